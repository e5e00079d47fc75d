#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/clue_row.h"
#include "bullcow/text/files/list_files.h"
#include "bullcow/text/files/list_lines.h"
#include "bullcow/text/files/table_header.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// `2031-01-02` would pass for the guess 2031 scoring 1,2.
bool startsWithDate(std::string_view text) {
    std::string shape(trimmed(text).substr(0, 10));
    std::ranges::replace_if(shape, isDigit, '0');
    return isOneOf(shape, "0000-00-00 0000/00/00 00/00/0000 00-00-0000 00.00.0000");
}

// `Word CowCount BullCount` does; the game's name, `Cows and Bulls`, does not.
bool putsCowsFirst(std::string_view title) {
    const std::size_t cows = std::min(title.find("cow"), title.find("white"));
    const std::size_t bulls = std::min(title.find("bull"), title.find("black"));
    return cows < bulls && bulls != std::string_view::npos &&
           std::min(title.find(" and ", cows), title.find('&', cows)) > bulls;
}

// Lines above the first row are titles for the time being. Once the rows have settled the length,
// a title that resembles a clue is refused, so that a mistyped first row is never dropped.
class ClueFileReader {
public:
    explicit ClueFileReader(const OpenRules& rules) : rules_(rules), reader_(rules) {}

    ClueFile read(std::istream& in) {
        ListLines(in, reader_.codes()).forEach([this](ListLines& line) { take(line); });
        if (rows_.empty() && !headerAboveRows_ && !titles_.empty()) {
            const auto row =
                std::ranges::find_if(titles_, [this](const Title& title) { return startsLikeCode(title); });
            refuseAsRow(row == titles_.end() ? titles_.front() : *row, rules_.length);
        }
        std::vector<Clue> clues =
            reader_.readAll(rows_, [this](std::size_t row) { return fmt::format("line {}", lineOf_[row]); });
        const int length = clues.empty() ? rules_.length.value_or(Rules().length()) : clues[0].guess.length();
        for (const Title& title : titles_) {
            if (trimmed(title.text) != std::to_string(clues.size()) && !startsWithDate(title.text)) {
                checkTitle(title, length);
            }
        }
        return {.clues = std::move(clues), .titles = forDisplay(titles_)};
    }

private:
    void take(ListLines& line) {
        const std::string_view text = line.content();
        if (text.empty()) {
            takeComment(line);
            return;
        }
        const bool isDate = rows_.empty() && !header_ && startsWithDate(text);

        // Where letters are symbols, `guess,black,white` is also a clue; above the rows it is a header.
        const bool isClue =
            !isDate && reader_.isClue({.text = std::string(text), .number = rows_.size() + 1});
        if ((rows_.empty() || !isClue) && takeHeader(text)) {
            headerAboveRows_ = true;
            line.skip();
        } else if (header_ && header_->isUnused(text)) {
            line.skip();
        } else if (isClue || headerAboveRows_ || !rows_.empty()) {
            addRow(text, line.number());
        } else {
            line.addTitleTo(titles_);
        }
    }

    // `#2 614 0 1` is the second row, and `# guess cows bulls` still orders the columns.
    void takeComment(ListLines& line) {
        const std::string text = fmt::format("#{}", line.comment());
        const bool numbered = text.size() > 1 && isDigit(text[1]);
        if (numbered && reader_.isClue({.text = text, .number = rows_.size() + 1})) {
            addRow(text, line.number());
            return;
        }
        if (rows_.empty() && !header_ && line.number() <= kMaxTitles && !trimmed(line.comment()).empty()) {
            try {
                takeHeader(line.comment());
            } catch (const InputError&) {
                header_.reset();  // it was prose
            }
        }
        line.skip();
    }

    bool takeHeader(std::string_view text) {
        std::optional<TableHeader> header =
            TableHeader::ofClues(text, reader_.codes(), rules_.variant.bullsOnly);
        if (header) {
            header_ = header;
        }
        return header.has_value();
    }

    void addRow(std::string_view text, std::size_t line) {
        checkRoom(rows_.size(), kMaxClues, "clues");
        rows_.push_back(header_ ? header_->clueIn(text) : ClueRow{.text = std::string(text)});
        rows_.back().number = rows_.size();
        lineOf_.push_back(line);
    }

    [[nodiscard]] bool startsLikeCode(const Title& title) const {
        std::string_view text = title.text;
        return reader_.codes().resemblesCode(reader_.codes().takeWord(text));
    }

    void checkTitle(const Title& title, int length) const {
        if (!headerAboveRows_ && !startsLikeCode(title) && putsCowsFirst(fold(title.text))) {
            throw InputError(
                atLine(title.line, fmt::format("{} may be a header that puts cows first; name the "
                                               "columns Guess, Cows and Bulls, or remove it",
                                               inQuotes(title.text))));
        }
        if (reader_.resemblesClue(title.text, length)) {
            refuseAsRow(title, length);
        }
    }

    void refuseAsRow(const Title& title, std::optional<int> length) const {
        try {
            std::ignore = reader_.read({.text = title.text, .number = 1}, length);
        } catch (const InputError& error) {
            throw InputError(atLine(title.line, fmt::format("{} (put # before a title)", error.what())));
        }
    }

    OpenRules rules_;
    ClueReader reader_;
    std::optional<TableHeader> header_;
    bool headerAboveRows_ = false;  // unlike one in a comment, which a title may follow
    std::vector<Title> titles_;
    std::vector<ClueRow> rows_;
    std::vector<std::size_t> lineOf_;
};

}  // namespace

ClueFile readClueFile(std::istream& in, const OpenRules& rules) { return ClueFileReader(rules).read(in); }

}  // namespace bullcow
