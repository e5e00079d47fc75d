#include "bullcow/answers/json.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

// Json has no integer past 2^64. Such a count is held as a string of a NUL and the digits; no name
// or message starts with a NUL.
constexpr std::string_view kDumpedMark = R"("\u0000)";

std::string plainText(const Json& value) {
    if (value.is_array()) {
        return joined(listOf(value, plainText), " ");
    }
    if (value.is_string() && !value.get_ref<const std::string&>().starts_with('\0')) {
        return value.get<std::string>();
    }
    return value.is_null() ? "" : writeJson(value);
}

}  // namespace

std::string writeJson(const Json& answer) {
    std::string text = answer.dump(-1, ' ', false, Json::error_handler_t::replace);
    for (auto at = text.find(kDumpedMark); at != std::string::npos; at = text.find(kDumpedMark, at + 1)) {
        if (at == 0 || text[at - 1] != '\\') {  // or else the quote is inside a string
            text.erase(at, kDumpedMark.size());
            text.erase(text.find('"', at), 1);
        }
    }
    return text;
}

Json toJson(const Count& count) { return count.value() ? Json(*count.value()) : Json('\0' + count.digits()); }

Json toJson(const Tally& tally) {
    return {{"games", tally.games()},
            {"total", tally.total()},
            {"average", tally.average()},
            {"worst", tally.worst()},
            {"histogram", tally.histogram()}};
}

std::string csvHeader(const Json& row) {
    return joined(listOf(row.items(), [](const auto& item) { return item.key(); }), ",") + '\n';
}

std::string csvRow(const Json& row) {
    const auto field = [](const Json& value) {
        return value.is_number() ? writeJson(value) : csvField(plainText(value));
    };
    return joined(listOf(row, field), ",") + '\n';
}

void CsvWriter::write(const Json& row) {
    out_ << (std::exchange(headerWritten_, true) ? "" : csvHeader(row)) << csvRow(row);
}

}  // namespace bullcow
