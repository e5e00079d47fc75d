#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <ostream>
#include <string>

#include "bullcow/analysis/count.h"
#include "bullcow/game/tally.h"

// An answer is a result as JSON. It is built once, in this folder, for every front end.

namespace bullcow {

using Json = nlohmann::ordered_json;

/// The answer on one line. Unlike Json::dump, it writes a count past 2^64 as a number.
[[nodiscard]] std::string writeJson(const Json& answer);

/// The number, whether or not it is exact.
[[nodiscard]] Json toJson(const Count& count);

/// `games`, `total`, `average`, `worst` and `histogram`.
[[nodiscard]] Json toJson(const Tally& tally);

template <typename Value, typename Result = Json>
[[nodiscard]] Result orNull(const std::optional<Value>& maybe) {
    return maybe ? Result(*maybe) : Result();
}

/// The keys of an object, and its values, as lines of CSV. A list is written as its items with
/// spaces between them, and null as an empty field.
[[nodiscard]] std::string csvHeader(const Json& row);
[[nodiscard]] std::string csvRow(const Json& row);

/// Prints objects that have the same keys, under one header.
class CsvWriter {
public:
    explicit CsvWriter(std::ostream& out) : out_(out) {}

    void write(const Json& row);

private:
    std::ostream& out_;
    bool headerWritten_ = false;
};

}  // namespace bullcow
