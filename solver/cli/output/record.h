#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/cli/output/answer_writer.h"

// Results for programs. A command builds a Record once, and it prints as JSON or as CSV.

namespace bullcow::cli {

[[nodiscard]] std::string jsonString(std::string_view text);

class Value;
using Record = std::vector<std::pair<std::string_view, Value>>;

/// One field, in both notations. In CSV a list is its items with spaces between them.
class Value {
public:
    // NOLINTBEGIN(google-explicit-constructor): a record reads as a table of keys and values
    Value(std::string_view text);
    Value(const std::string& text) : Value(std::string_view(text)) {}
    Value(const char* text) : Value(std::string_view(text)) {}
    Value(bool truth) : Value(number(truth ? "true" : "false")) {}
    Value(double figure);
    Value(std::integral auto whole) : Value(number(std::to_string(whole))) {}
    Value(std::nullopt_t /*none*/) : json_("null") {}
    Value(const Record& object);

    template <typename T>
    Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value(std::nullopt)) {}
    // NOLINTEND(google-explicit-constructor)

    /// Digits as they stand, however many.
    [[nodiscard]] static Value number(const std::string& digits) { return {digits, digits}; }

    /// The list of `convert(item)` for each item.
    template <typename Items, typename Convert>
    [[nodiscard]] static Value list(const Items& items, Convert convert) {
        Value joined("", "");
        for (const auto& item : items) {
            joined.append(convert(item));
        }
        joined.json_ = "[" + joined.json_ + "]";
        return joined;
    }

    template <typename Items>
    [[nodiscard]] static Value list(const Items& items) {
        return list(items, [](const auto& item) { return Value(item); });
    }

    [[nodiscard]] const std::string& json() const { return json_; }
    [[nodiscard]] const std::string& plain() const { return plain_; }

private:
    Value(std::string json, std::string plain) : json_(std::move(json)), plain_(std::move(plain)) {}
    void append(const Value& item);

    std::string json_;
    std::string plain_;
};

/// Prints each record as a line of JSON, or as a CSV row under one header.
class RecordWriter {
public:
    RecordWriter(std::ostream& out, Format format) : out_(out), format_(format) {}

    void write(const Record& record);

    /// In JSON the parts are a list under `key`. In CSV each is a row that starts with `whole`.
    void write(Record whole, std::string_view key, std::span<const Record> parts);

private:
    std::ostream& out_;
    Format format_;
    bool headerWritten_ = false;
};

}  // namespace bullcow::cli
