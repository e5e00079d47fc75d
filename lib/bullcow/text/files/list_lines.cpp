#include "bullcow/text/files/list_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "bullcow/game/errors.h"
#include "bullcow/text/files/lines.h"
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

}  // namespace

void ListLines::forEach(const std::function<void(ListLines&)>& take) {
    try {
        while (advance()) {
            take(*this);
        }
    } catch (const InputError& error) {
        throw InputError(atLine(number_, error.what()));
    }
}

void ListLines::addTitleTo(std::vector<Title>& titles) const {
    if (titles.size() == kMaxTitles) {
        throw InputError(
            fmt::format("none of the {} lines from {} on is a row; check the file and the symbols",
                        kMaxTitles, inQuotes(titles.front().text)));
    }
    titles.push_back({.line = number_, .text = std::string(content())});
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
        throw InputError(fmt::format("blank lines and comments pass the limit of {} lines or {} bytes",
                                     kMaxSkippedBytes / kLeastCharge, kMaxSkippedBytes));
    }
}

// A comment starts the line, or follows a blank. A spreadsheet may have put it in quotes.
void ListLines::findComment() {
    contentSize_ = commentStart_ = line_.size();
    for (std::size_t at = 0; at < line_.size(); ++at) {
        const std::string_view rest = std::string_view(line_).substr(at);
        const bool startsWord = at == 0 || isBlank(line_[at - 1]) || (at == 1 && line_[0] == '"');
        if (startsWord && startsComment(rest) && !codes_->usesCharacter(rest[0])) {
            contentSize_ = at;
            commentStart_ = at + (rest[0] == '#' ? 1 : 2);
            return;
        }
    }
}

bool ListLines::isDecoration(std::string_view text) const {
    constexpr std::string_view kDecoration = ",;:|\"-=_+*`\x1a";
    return std::ranges::all_of(text, [&](char byte) {
        return !codes_->usesCharacter(byte) &&
               (isBlank(byte) || kDecoration.find(byte) != std::string_view::npos);
    });
}

void checkRoom(std::size_t count, std::size_t limit, std::string_view what) {
    if (count == limit) {
        throw InputError(fmt::format("a list may have at most {} {}", limit, what));
    }
}

std::vector<Title> forDisplay(std::vector<Title> titles) {
    constexpr int kMostCharacters = 80;
    for (Title& title : titles) {
        title.text = printable(trimmed(title.text), kMostCharacters);
    }
    return titles;
}

}  // namespace bullcow
