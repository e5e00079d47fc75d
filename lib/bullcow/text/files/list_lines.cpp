#include "bullcow/text/files/list_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "bullcow/game/errors.h"
#include "bullcow/text/lists.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// A spreadsheet writes an error such as `#N/A` in place of a cell, which makes a bad row.
bool startsComment(std::string_view text) {
    const auto isError = [&] {
        return text.starts_with("#N/A") || isOneOf(text.substr(0, text.find_first_of("!?")),
                                                   "#VALUE #REF #NAME #NUM #NULL #DIV/0 #ERROR #SPILL");
    };
    return text.starts_with("//") || (text.starts_with('#') && !isError());
}

// The `#` of `Guess #2`, which has words but no number before it.
bool isRowNumber(std::string_view line, std::size_t at) {
    const std::string_view before = line.substr(0, at);
    return line[at] == '#' && isNumber(trimmed(line.substr(at + 1)).substr(0, 1)) && !hasDigit(before) &&
           std::ranges::any_of(before, isAsciiLetter);
}

// A comment starts the line, or follows a blank. A spreadsheet may have put it in quotes.
ListLine cutAtComment(std::string_view text, const CodeReader& codes) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        const bool startsWord = at == 0 || isBlank(text[at - 1]) || (at == 1 && text[0] == '"');
        if (startsWord && startsComment(rest) && !codes.usesCharacter(rest[0]) && !isRowNumber(text, at)) {
            return {
                .whole = text, .content = text.substr(0, at), .comment = rest.substr(rest[0] == '#' ? 1 : 2)};
        }
    }
    return {.whole = text, .content = text};
}

bool isDecoration(std::string_view text, const CodeReader& codes) {
    return std::ranges::all_of(text, [&](char byte) {
        return !codes.usesCharacter(byte) && (isBlank(byte) || isAmong(byte, ",;:|\"-=_+*`>\x1a"));
    });
}

}  // namespace

std::optional<std::string> readLine(std::istream& in, std::size_t mostBytes) {
    constexpr int kEnd = std::istream::traits_type::eof();
    const std::istream::sentry ready(in, true);  // flushes a prompt on the tied stream
    try {
        int byte = ready ? in.rdbuf()->sbumpc() : kEnd;
        if (byte == kEnd) {
            in.setstate(std::ios::eofbit);
            return std::nullopt;
        }
        std::string line;
        for (; byte != kEnd && byte != '\n' && byte != '\r'; byte = in.rdbuf()->sbumpc()) {
            if (line.size() == mostBytes) {
                throw InputError(
                    fmt::format("a line may have at most {} bytes; put one row on each line", mostBytes));
            }
            line += static_cast<char>(byte);
        }
        if (byte == '\r' && in.rdbuf()->sgetc() == '\n') {
            in.rdbuf()->sbumpc();
        }
        return line;
    } catch (const std::ios::failure& failure) {
        throw InputError("the input cannot be read: " + failure.code().message());
    }
}

void forEachLine(std::istream& in, const CodeReader& codes,
                 const std::function<LineUse(const ListLine&)>& take) {
    constexpr std::size_t kLeastCharge = 30;  // so that endless short lines are refused as soon as long ones
    std::size_t number = 1;
    std::size_t titles = 0;
    std::size_t skippedBytes = 0;
    const auto thisLine = [&] { return fmt::format("line {}", number); };
    naming(thisLine, [&] {
        for (; const std::optional<std::string> raw = readLine(in); ++number) {
            const std::string text = normalize(*raw);
            ListLine line = cutAtComment(text, codes);
            line.number = number;
            line.content = isDecoration(line.content, codes) ? "" : line.content;
            const LineUse use = line.content.empty() && line.comment.empty() ? LineUse::Skipped : take(line);
            if (use == LineUse::Title && ++titles > kMaxTitles) {
                throw InputError(
                    fmt::format("no row was found in {} lines, up to {}; check the file and the symbols",
                                kMaxTitles, inQuotes(line.content)));
            }
            if (use == LineUse::Skipped &&
                (skippedBytes += std::max(text.size(), kLeastCharge)) > kMaxSkippedBytes) {
                throw InputError(
                    fmt::format("the blank lines and comments are over the limit of {} lines or {} bytes",
                                kMaxSkippedBytes / kLeastCharge, kMaxSkippedBytes));
            }
        }
    });
}

std::string noteOnSkipped(std::size_t line, std::string_view asWhat, std::string_view text) {
    return fmt::format("line {} was skipped as {}: {}", line, asWhat, printable(trimmed(text), 80));
}

}  // namespace bullcow
