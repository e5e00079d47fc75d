#pragma once

#include <stdexcept>
#include <stop_token>

namespace bullcow {

/// Bad input, or a size past a stated limit. The message names the value and the mend.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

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
