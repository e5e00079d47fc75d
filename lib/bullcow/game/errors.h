#pragma once

#include <stdexcept>
#include <stop_token>
#include <string>
#include <type_traits>

namespace bullcow {

/// Bad input, or a size past a stated limit. The message names the value, and says what to do.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The result of `read()`. An InputError from it gets `source: ` in front. `source` is a string, or
/// a function that gives one when it is needed.
template <typename Source, typename Read>
auto naming(const Source& source, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        if constexpr (std::is_invocable_v<Source>) {
            throw InputError(source() + ": " + error.what());
        } else {
            throw InputError(std::string(source) + ": " + error.what());
        }
    }
}

/// The caller's stop token ended a search that had no answer yet.
class Stopped : public std::runtime_error {
public:
    Stopped() : std::runtime_error("the search was stopped") {}
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Stopped();
    }
}

}  // namespace bullcow
