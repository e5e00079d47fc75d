#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <streambuf>
#include <string>
#include <utility>

#include "bullcow/game/errors.h"

namespace bullcow {

/// The message of the InputError that `read` throws, which must be one short line.
template <typename Read>
std::string refusalOf(Read read) {
    try {
        static_cast<void>(read());
    } catch (const InputError& error) {
        std::string message = error.what();
        EXPECT_LT(message.size(), 500);
        EXPECT_TRUE(std::ranges::none_of(message, [](unsigned char byte) { return byte < ' '; })) << message;
        return message;
    }
    return "(accepted)";
}

/// Input that starts with one text and then repeats another for ever.
class EndlessInput : public std::streambuf {
public:
    EndlessInput(std::string start, std::string repeated)
        : block_(std::move(start)), repeated_(std::move(repeated)) {
        show();
    }

protected:
    int_type underflow() override {
        block_ = repeated_;
        show();
        return traits_type::to_int_type(block_.front());
    }

private:
    void show() { setg(block_.data(), block_.data(), block_.data() + block_.size()); }

    std::string block_;
    std::string repeated_;
};

}  // namespace bullcow
