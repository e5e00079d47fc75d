#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string_view>

#include "bullcow/game/errors.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

// The messages for JSON that has the wrong shape.

namespace bullcow {

using Json = nlohmann::ordered_json;

inline void expect(bool holds, std::string_view name, std::string_view wanted, const Json& found) {
    if (!holds) {
        const std::string what = found.is_object()   ? "an object"
                                 : found.is_array()  ? "a list"
                                 : found.is_string() ? "a string"
                                                     : found.dump();
        throw InputError(fmt::format("{} must be {}, not {}", name, wanted, what));
    }
}

/// `known` has the keys between spaces.
inline void checkKey(std::string_view key, std::string_view known) {
    if (!isOneOf(key, known)) {
        throw InputError(
            fmt::format("the key {} is unknown; the keys allowed here are: {}", inQuotes(key), known));
    }
}

inline void checkPresent(bool present, std::string_view key) {
    if (!present) {
        throw InputError(fmt::format("the key '{}' is missing", key));
    }
}

}  // namespace bullcow
