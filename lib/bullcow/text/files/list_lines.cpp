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

void ListLines::forEach(const std::function<void(ListLines&)>& take) {
    try {
        while (advance()) {
            take(*this);
        }
    } catch (const InputError& error) {
        throw InputError(atLine(number_, error.what()));
    }
}

void ListLines::countTitle() {
    if (++titles_ > kMaxTitles) {
        throw InputError(fmt::format("no row was found in {} lines, up to {}; check the file and the symbols",
                                     kMaxTitles, inQuotes(content())));
    }
}

bool ListLines::advance() {
    while (true) {
        ++number_;
        const std::optional<std::string> line = readLine(*in_);
        if (!line) {
            return false;
        }
        line_ = normalize(*line);
        findComment();
        if (isDecoration(content())) {
            contentSize_ = 0;
        }
        if (!content().empty() || !comment().empty()) {
            return true;
        }
        skip();
    }
}

void ListLines::skip() {
    constexpr std::size_t kLeastCharge = 30;  // so that endless short lines are refused as soon as long ones
    skippedBytes_ += std::max(line_.size(), kLeastCharge);
    if (skippedBytes_ > kMaxSkippedBytes) {
        throw InputError(
            fmt::format("the blank lines and comments are over the limit of {} lines or {} bytes",
                        kMaxSkippedBytes / kLeastCharge, kMaxSkippedBytes));
    }
}

// A comment starts the line, or follows a blank. A spreadsheet may have put it in quotes.
void ListLines::findComment() {
    contentSize_ = commentStart_ = line_.size();
    for (std::size_t at = 0; at < line_.size(); ++at) {
        const std::string_view rest = std::string_view(line_).substr(at);
        const bool startsWord = at == 0 || isBlank(line_[at - 1]) || (at == 1 && line_[0] == '"');
        if (startsWord && startsComment(rest) && !codes_->usesCharacter(rest[0]) && !isRowNumber(line_, at)) {
            contentSize_ = at;
            commentStart_ = at + (rest[0] == '#' ? 1 : 2);
            return;
        }
    }
}

bool ListLines::isDecoration(std::string_view text) const {
    constexpr std::string_view kDecoration = ",;:|\"-=_+*`>\x1a";
    return std::ranges::all_of(text, [&](char byte) {
        return !codes_->usesCharacter(byte) && (isBlank(byte) || isAmong(byte, kDecoration));
    });
}

void checkRoom(std::size_t count, std::size_t limit, std::string_view what) {
    if (count == limit) {
        throw InputError(fmt::format("a list may have at most {} {}", limit, what));
    }
}

std::string noteOnSkipped(std::size_t line, std::string_view asWhat, std::string_view text) {
    return fmt::format("line {} was skipped as {}: {}", line, asWhat, printable(trimmed(text), 80));
}

}  // namespace bullcow
