// Clues are written in random layouts. They must be read back exactly, or refused.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/lists.h"
#include "support/games.h"
#include "text/refusal.h"

namespace bullcow {
namespace {

using Texts = std::vector<std::string>;

class Layout {
public:
    Layout(const Rules& rules, Random& random) : rules_(rules), random_(random) {}

    std::string write(std::span<const Clue> clues) {
        Texts lines = random_.below(2) == 0 ? table(clues) : notes(clues);
        if (random_.below(3) == 0) {
            lines.insert(lines.begin(),
                         oneOf({"Friday puzzle", "2031-01-02", "Cows and Bulls", "# a note", "Puzzle 7"}));
        }
        if (random_.below(3) == 0) {
            const std::string old =
                fmt::format("{} 0 0", rules_.alphabet().spell(test::anyCode(rules_, random_)));
            lines.insert(lines.begin() + random_.below(static_cast<int>(lines.size())),
                         oneOf({"", "# " + old, "//" + old, "#" + old}));
        }
        return fmt::format("{}{}", fmt::join(lines, oneOf({"\n", "\r\n", "\n\n"})), oneOf({"", "\n"}));
    }

private:
    std::string oneOf(const Texts& choices) {
        return choices[random_.below(static_cast<int>(choices.size()))];
    }

    [[nodiscard]] Texts namesOf(const Code& code) const {
        Texts names;
        for (const Symbol symbol : code) {
            names.push_back(rules_.alphabet().name(symbol));
        }
        return names;
    }

    // Rows without a header: a label, the guess and its score.
    Texts notes(std::span<const Clue> clues) {
        const std::string label =
            oneOf({"", "", "{}. ", "{}) ", "#{} ", "Guess #{}: ", "Clue {}: ", "- ", "> "});
        const std::string gap =
            rules_.alphabet().hasLongNames() ? oneOf({" ", ","}) : oneOf({"", "", " ", ",", "-"});
        const std::string mark = oneOf({" ", ":", ": ", ",", "\t", " -> ", " - ", ";", " | "});
        const std::string score =
            oneOf({"{0} {1}", "{0},{1}", "{0}A{1}B", "+{0} -{1}", "{1} cows, {0} bulls", "({0}, {1})", "{2}",
                   "{0} well placed and {1} misplaced", "Bulls: {0}, Cows: {1}"});
        const std::string pegGap = oneOf({" ", ", ", "\t"});
        const int first = random_.below(3);
        Texts lines;
        for (const auto& [guess, told, kind] : clues) {
            Texts pegs(told.cows, "Pico");
            pegs.insert(pegs.end(), told.bulls, "Fermi");
            const std::string words = pegs.empty() ? "Bagels" : fmt::format("{}", fmt::join(pegs, pegGap));
            lines.push_back(fmt::format(fmt::runtime(label), first + lines.size()) +
                            fmt::format("{}{}", fmt::join(namesOf(guess), gap), mark) +
                            fmt::format(fmt::runtime(score), told.bulls, told.cows, words));
        }
        return lines;
    }

    // Columns in any order, under titles that may be unknown.
    Texts table(std::span<const Clue> clues) {
        const std::string separator = oneOf({",", ";", "\t", " | "});
        const std::string quote = oneOf({"", "", "\""});
        const bool spread = random_.below(4) == 0;
        Texts places;
        for (int place = 1; place <= rules_.length(); ++place) {
            places.push_back(fmt::format("D{}", place));
        }
        std::vector<Texts> rows{{spread ? fmt::format("{}", fmt::join(places, separator))
                                        : oneOf({"Guess", "Code", "Tipp", "Pick"}),
                                 oneOf({"Bulls", "# Bulls", "Black", "Right place", "Bullen", "Orange"}),
                                 oneOf({"Cows", "# Cows", "White", "Wrong place", "Kühe", "Purple"}),
                                 oneOf({"Turn", "Turn #", "#", "Attempt", "Hint", "Stage"})}};
        for (const auto& [guess, score, kind] : clues) {
            rows.push_back({spread ? fmt::format("{}", fmt::join(namesOf(guess), separator))
                                   : fmt::format("{0}{1}{0}", quote, rules_.alphabet().spell(guess)),
                            std::to_string(score.bulls), std::to_string(score.cows),
                            std::to_string(rows.size())});
        }
        std::vector<int> order(3 + random_.below(2));
        std::iota(order.begin(), order.end(), 0);
        for (int steps = random_.below(24); steps > 0; --steps) {
            std::ranges::next_permutation(order);
        }
        Texts lines;
        for (const Texts& row : rows) {
            Texts cells;
            for (const int column : order) {
                cells.push_back(row[column]);
            }
            lines.push_back(fmt::format("{}", fmt::join(cells, separator)));
        }
        return lines;
    }

    const Rules& rules_;
    Random& random_;
};

TEST(Layout, AMistypedRowIsNeverSkipped) {
    const Texts slips{"x", "l", "!", "?", " ", ".", "\x1b", "é"};
    const Texts scores{" 1 0", ",1,0", ": 1 bull", "\tFermi\tPico", " One digit is right", " none", " BW"};
    Random random(12);
    for (int file = 0; file < 2000; ++file) {
        const Rules rules(3 + random.below(3), file % 3 == 0 ? readAlphabet("RGBYOP") : Alphabet());
        const std::string& score = scores[file % scores.size()];
        std::string row = rules.alphabet().spell(test::anyCode(rules, random)) + score;
        const int at = random.below(static_cast<int>(row.size()));
        row.replace(at, random.below(2), slips[random.below(static_cast<int>(slips.size()))]);
        const std::string text = row + '\n' + rules.alphabet().spell(test::anyCode(rules, random)) + score;
        ClueList list;
        if (refusalOf([&] { return list = readClueList(text, {.alphabet = rules.alphabet()}); }) ==
            "(accepted)") {
            EXPECT_EQ(list.clues.size(), 2) << text;
        }
    }
}

TEST(Layout, CluesAreReadBackExactlyOrRefused) {
    constexpr int kFiles = 3000;
    Random random(11);
    const std::vector alphabets{Alphabet(),          Alphabet(),
                                readAlphabet("1-6"), readAlphabet("RGBYOP"),
                                readAlphabet("a-z"), readAlphabet("red,green,black,white")};
    int read = 0;
    for (int file = 0; file < kFiles; ++file) {
        const Rules rules(2 + random.below(5), alphabets[file % alphabets.size()]);
        const std::vector<Clue> clues =
            test::cluesAbout(rules, rules.secrets().draw(random), 1 + random.below(5), random);
        const std::string text = Layout(rules, random).write(clues);
        OpenRules open = OpenRules::of(rules);
        open.length = random.below(2) == 0 ? open.length : std::nullopt;
        ClueList list;
        if (refusalOf([&] { return list = readClueList(text, open); }) == "(accepted)") {
            ++read;
            EXPECT_TRUE(list.clues == clues)
                << writeAlphabet(rules.alphabet()) << ' ' << open.length.value_or(0) << '\n'
                << text;
        }
    }
    EXPECT_GT(read, kFiles * 2 / 3);  // refusing everything is no way to pass
}

}  // namespace
}  // namespace bullcow
