#include "solver/cli/output/record.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Value::Value(std::string_view text) : json_(jsonString(text)), plain_(text) {}

Value::Value(double figure) : Value(number(nlohmann::json(figure).dump())) {}

Value::Value(const Record& object) {
    for (const auto& [key, value] : object) {
        append({fmt::format("\"{}\":{}", key, value.json_), value.plain_});
    }
    json_ = "{" + json_ + "}";
}

void Value::append(const Value& item) {
    if (!json_.empty()) {
        json_ += ',';
        plain_ += ' ';
    }
    json_ += item.json_;
    plain_ += item.plain_;
}

void RecordWriter::write(const Record& record) {
    if (format_ == Format::Json) {
        out_ << Value(record).json() << '\n';
        return;
    }
    std::vector<std::string_view> keys;
    std::vector<std::string> fields;
    for (const auto& [key, value] : record) {
        keys.push_back(key);
        fields.push_back(csvField(value.plain()));
    }
    if (!std::exchange(headerWritten_, true)) {
        out_ << fmt::format("{}\n", fmt::join(keys, ","));
    }
    out_ << fmt::format("{}\n", fmt::join(fields, ","));
}

void RecordWriter::write(Record whole, std::string_view key, std::span<const Record> parts) {
    if (format_ == Format::Json) {
        whole.emplace_back(key, Value::list(parts));
        write(whole);
        return;
    }
    for (const Record& part : parts) {
        Record row = whole;
        row.insert(row.end(), part.begin(), part.end());
        write(row);
    }
}

}  // namespace bullcow::cli
