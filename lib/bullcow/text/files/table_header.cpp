// How the words of a header name the columns of a table.

#include <algorithm>
#include <cstdint>

#include "bullcow/text/files/table.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Indices = std::vector<std::size_t>;

// What the title of one column says that it holds.
enum class Kind : std::uint8_t { Unknown, Empty, Aside, Guess, Code, Try, Secret, Score, Letter, Labelled };

struct Heading {
    Kind kind = Kind::Unknown;
    std::vector<Role> labels;  // of cows, say, or of bulls and of cows
};

// Folded, with `CowCount` as two words.
std::string wordsIn(std::string_view cell) {
    std::string text;
    for (const char byte : cell) {
        const bool startsWord =
            byte != toLower(byte) && !text.empty() && text.back() >= 'a' && text.back() <= 'z';
        text += startsWord ? std::string{' ', byte} : std::string{byte};
    }
    return fold(text);
}

Heading headingOf(std::string_view cell) {
    const std::string text = wordsIn(cell);
    std::vector<Token> words = tokenize(text);
    std::erase_if(words, [](const Token& word) {
        return isOneOf(word.text, "my your our") ||
               (word.text.size() == 1 && !isAlphanumeric(word.text[0]) && word.text != "#");
    });
    if (words.empty() || hasDigit(text)) {  // `Bulls: 1` belongs to a row
        return {.kind = words.empty() ? Kind::Empty : Kind::Unknown};
    }
    if (hasRole(words, Role::Place) && (hasRole(words, Role::Good) || hasRole(words, Role::Bad))) {
        const bool wrong = hasRole(words, Role::Bad) || hasRole(words, Role::Not);
        return {.kind = Kind::Labelled, .labels = {wrong ? Role::Cow : Role::Bull}};
    }
    Heading labelled{.kind = Kind::Labelled};
    Heading lettered{.kind = Kind::Letter};
    for (const Token& word : words) {
        std::vector<Role>& labels = (word.text.size() == 1 ? lettered : labelled).labels;
        if (const auto label = word.roleIn(Role::Bull, Role::Total);
            label && std::ranges::count(labels, *label) == 0) {
            labels.push_back(*label);  // once for `Bulls (black)`
        }
    }
    if (!labelled.labels.empty()) {
        return labelled;
    }
    if (!lettered.labels.empty() &&
        lettered.labels.size() + (hasRole(words, Role::ScoreHeading) ? 1 : 0) == words.size()) {
        return lettered;
    }
    if (hasRole(words, Role::AsideHeading) ||
        (words.size() == 2 && words[1].text == "number" && words[0].is(Role::RowLabel))) {
        return {.kind = Kind::Aside};
    }
    for (const auto& [role, kind] : {std::pair{Role::GuessHeading, Kind::Guess},
                                     {Role::SecretHeading, Kind::Secret},
                                     {Role::CodeHeading, Kind::Code},
                                     {Role::TryHeading, Kind::Try},
                                     {Role::ScoreHeading, Kind::Score}}) {
        if (hasRole(words, role) && words.size() <= 2) {
            return {.kind = kind};
        }
    }
    return {};
}

class Header {
public:
    Header(std::string_view line, char separator)
        : separator_(separator),
          cells_(withoutEmptyTail(splitCells(line, separator))),
          headings_(listOf(cells_, headingOf)) {}

    [[nodiscard]] std::optional<Table> ofClues(bool bullsOnly) const {
        const Indices score = columnsOf({Kind::Labelled, Kind::Letter, Kind::Score});
        const Indices named = columnsOf({Kind::Guess, Kind::Code, Kind::Try});
        Indices unknown = columnsOf({Kind::Unknown});
        if (!score.empty() && headings_[score[0]].kind == Kind::Labelled) {
            std::ranges::copy(columnsOf({Kind::Letter}), std::back_inserter(unknown));  // A,B,C,White,Black
            std::ranges::sort(unknown);
        }
        const bool series = isSeries(unknown);
        const bool holdsNumber =
            std::ranges::any_of(unknown, [&](std::size_t at) { return isNumber(trimmed(cells_[at])); });
        const bool isSentence = separator_ == ' ' && !unknown.empty() && !series;
        if (score.empty() || isSentence || (holdsNumber && !series) ||
            (named.empty() && (unknown.empty() || score.size() < 2 || (!series && mayBePegs(score))))) {
            return std::nullopt;
        }
        Table table{.columns = Columns(cells_.size(), Column::Ignored), .separator = separator_};
        Indices guess = columnsOf({Kind::Guess, Kind::Code});
        if (guess.empty()) {  // `Try` may be the guess or only its number, so it counts as an unknown title
            guess = unknown;
            std::ranges::copy(series ? Indices() : named, std::back_inserter(guess));
        }
        if (series ? guess != unknown : guess.size() > 1) {
            table.doubt = "which columns hold the guess";
        }
        for (const std::size_t at : guess) {
            table.columns[at] = Column::Guess;
        }
        if (!nameScore(score, bullsOnly, table.columns)) {
            table.doubt = "which column holds the bulls and which the cows";
        }
        for (std::size_t at = 1; at < cells_.size(); ++at) {  // a title may span several columns
            const Column before = table.columns[at - 1];
            if (headings_[at].kind == Kind::Empty && (before == Column::Guess || before >= Column::Score)) {
                table.columns[at] = before;
            }
        }
        return table;
    }

    [[nodiscard]] std::optional<Table> ofSecrets() const {
        const Indices named = columnsOf({Kind::Secret, Kind::Code, Kind::Try});
        if (named.size() != 1) {
            return std::nullopt;
        }
        Table table{.columns = Columns(cells_.size(), Column::Ignored),
                    .separator = cells_.size() == 1 ? ' ' : separator_};
        table.columns[named[0]] = Column::Guess;
        return table;
    }

private:
    // The columns of the first of these kinds that has any.
    [[nodiscard]] Indices columnsOf(std::initializer_list<Kind> kinds) const {
        Indices columns;
        for (const Kind kind : kinds) {
            for (std::size_t at = 0; at < headings_.size(); ++at) {
                if (headings_[at].kind == kind && (columns.empty() || headings_[columns[0]].kind == kind)) {
                    columns.push_back(at);
                }
            }
        }
        return columns;
    }

    // `D1,D2,D3`, `A,B,C` or `First,Second`: each title is the one before it, counted on by one.
    [[nodiscard]] bool isSeries(const Indices& columns) const {
        const auto breaks = [&](std::size_t one, std::size_t next) {
            const std::string before = fold(trimmed(cells_[one]));
            const std::string after = fold(trimmed(cells_[next]));
            if (hasRole(tokenize(before), Role::Ordinal) && hasRole(tokenize(after), Role::Ordinal)) {
                return false;
            }
            std::string counted = before;
            const std::size_t last = counted.find_last_not_of("\" ");
            if (last != std::string::npos) {
                ++counted[last];
            }
            return counted != after;
        };
        return columns.size() > 1 && std::ranges::adjacent_find(columns, breaks) == columns.end();
    }

    // `58x,Fermi,Pico` is a mistyped row. Pegs are never plural.
    [[nodiscard]] bool mayBePegs(const Indices& score) const {
        return std::ranges::none_of(score, [&](std::size_t at) {
            const std::string_view cell = cells_[at];
            return toLower(cell[cell.find_last_not_of("\" ")]) == 's';
        });
    }

    // False if the labels leave doubt.
    bool nameScore(const Indices& score, bool bullsOnly, Columns& columns) const {
        std::vector<Role> labels;
        for (const std::size_t at : score) {
            labels.insert(labels.end(), headings_[at].labels.begin(), headings_[at].labels.end());
        }
        const auto has = [&](Role role) { return std::ranges::count(labels, role) == 1; };
        // `B` and `Correct` mean what the other label leaves open.
        const auto columnOf = [&](Role label) {
            if (label == Role::Cow || (label == Role::B && has(Role::Bull))) {
                return Column::Cows;
            }
            return label == Role::Total ? Column::Total : Column::Bulls;
        };
        if (score.size() == 1 && labels.size() != 1) {
            const bool cowsFirst = !labels.empty() && columnOf(labels[0]) == Column::Cows;
            columns[score[0]] = cowsFirst ? Column::ScoreCowsFirst : Column::Score;
            return labels.empty() ||
                   (labels.size() == 2 && !has(Role::Total) && columnOf(labels[0]) != columnOf(labels[1]));
        }
        if (labels.size() != score.size()) {
            return false;
        }
        for (std::size_t at = 0; at < score.size(); ++at) {
            const bool isSum = labels[at] == Role::Total && labels.size() == 3;
            columns[score[at]] = isSum ? Column::Ignored : columnOf(labels[at]);
        }
        const auto count = [&](Column column) { return std::ranges::count(columns, column); };
        if (labels.size() == 1) {
            return has(Role::Likeness) || (bullsOnly && count(Column::Bulls) == 1);
        }
        return count(Column::Total) == 1 ? has(Role::Bull) || has(Role::Cow)
                                         : count(Column::Bulls) == 1 && count(Column::Cows) == 1;
    }

    char separator_;
    Cells cells_;
    std::vector<Heading> headings_;
};

}  // namespace

std::optional<Table> Table::ofClueHeader(std::string_view line, bool bullsOnly) {
    std::optional<Table> table = Header(line, separatorOf(line)).ofClues(bullsOnly);
    return table ? table : Header(line, ' ').ofClues(bullsOnly);  // `Guess Cows,Bulls`
}

std::optional<Table> Table::ofSecretHeader(std::string_view line) {
    const char separator = separatorOf(line);
    return Header(line, separator == ' ' ? '\n' : separator).ofSecrets();
}

}  // namespace bullcow
