#include <fmt/format.h>

#include "bullcow/game/errors.h"
#include "bullcow/text/lists.h"

namespace bullcow {
namespace {

constexpr int kEnd = std::istream::traits_type::eof();

std::optional<std::string> takeLine(std::streambuf& bytes, std::size_t mostBytes) {
    std::string line;
    int byte = bytes.sbumpc();
    if (byte == kEnd) {
        return std::nullopt;
    }
    for (; byte != kEnd && byte != '\n' && byte != '\r'; byte = bytes.sbumpc()) {
        if (line.size() == mostBytes) {
            throw InputError(
                fmt::format("a line may have at most {} bytes; put one row on each line", mostBytes));
        }
        line += static_cast<char>(byte);
    }
    if (byte == '\r' && bytes.sgetc() == '\n') {
        bytes.sbumpc();
    }
    return line;
}

}  // namespace

std::optional<std::string> readLine(std::istream& in, std::size_t mostBytes) {
    const std::istream::sentry ready(in, true);  // flushes a prompt on the tied stream
    if (!ready) {
        return std::nullopt;
    }
    try {
        std::optional<std::string> line = takeLine(*in.rdbuf(), mostBytes);
        if (!line) {
            in.setstate(std::ios::eofbit);
        }
        return line;
    } catch (const std::ios::failure& failure) {
        throw InputError("the input cannot be read: " + failure.code().message());
    }
}

}  // namespace bullcow
