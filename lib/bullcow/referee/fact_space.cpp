#include "bullcow/referee/fact_space.h"

#include <algorithm>

#include "bullcow/game/scoring.h"

namespace bullcow {
namespace {

/// kSubsets[n][k] counts the ways to choose k of n places.
constexpr auto kSubsets = [] {
    std::array<std::array<double, kMaxLength + 1>, kMaxLength + 1> table{};
    for (int places = 0; places <= kMaxLength; ++places) {
        table[places][0] = 1;
        for (int chosen = 1; chosen <= places; ++chosen) {
            table[places][chosen] = table[places - 1][chosen - 1] + table[places - 1][chosen];
        }
    }
    return table;
}();

/// The options at one step of making a code, and how many codes each of them leads to.
struct Choice {
    SmallSet options;
    std::array<double, kMaxSymbols> codes;

    void offer(int option, double count) {
        if (count > 0) {
            options.insert(option);
            codes[option] = count;
        }
    }
};

}  // namespace

FactSpace::FactSpace(const CodeSpace& space, std::span<const Clue> clues) : symbolCount_(space.symbolCount) {
    Code pattern = Code::filled(space.length, kAnySymbol);
    Copies least{};
    Copies most{};
    most.fill(space.distinct ? 1 : space.length);
    for (const auto& [symbols, score, kind] : clues) {
        for (int place = 0; place < symbols.length(); ++place) {
            const Symbol symbol = symbols[place];
            if (kind == Clue::Kind::Without) {
                most[symbol] = 0;
            } else if (kind == Clue::Kind::With) {
                least[symbol] = std::max(least[symbol], countOccurrences(symbols, symbol));
            } else if (kind == Clue::Kind::Pattern && symbol != kAnySymbol) {
                if (pattern[place] != kAnySymbol && pattern[place] != symbol) {
                    return;
                }
                pattern.set(place, symbol);
            }
        }
    }
    // The first place may have a rule of its own, so each symbol there starts a family.
    const Symbol fixedFirst = pattern[0];
    for (const int first : space.symbolsAt(0)) {
        if (fixedFirst == kAnySymbol || fixedFirst == first) {
            pattern.set(0, first);
            addFamily(pattern, least, most);
        }
    }
}

void FactSpace::addFamily(const Code& pattern, const Copies& least, const Copies& most) {
    Family family{.pattern = pattern, .openPlaces = countOccurrences(pattern, kAnySymbol)};
    family.ways[symbolCount_][0] = 1;
    for (int symbol = symbolCount_ - 1; symbol >= 0; --symbol) {
        const int fixed = countOccurrences(pattern, static_cast<Symbol>(symbol));
        family.least[symbol] = std::max(least[symbol] - fixed, 0);
        family.most[symbol] = most[symbol] - fixed;
        for (int places = 0; places <= family.openPlaces; ++places) {
            for (int copies = family.least[symbol]; copies <= std::min(family.most[symbol], places);
                 ++copies) {
                family.ways[symbol][places] +=
                    kSubsets[places][copies] * family.ways[symbol + 1][places - copies];
            }
        }
    }
    if (family.size() > 0) {
        families_.push_back(family);
    }
}

double FactSpace::size() const {
    double codes = 0;
    for (const Family& family : families_) {
        codes += family.size();
    }
    return codes;
}

template <class Choose>
Code FactSpace::build(Choose choose) const {
    Choice ofFamily;
    for (int index = 0; index < std::ssize(families_); ++index) {
        ofFamily.offer(index, families_[index].size());
    }
    const Family& family = families_[choose(ofFamily)];
    Code code = family.pattern;
    for (int symbol = 0, open = family.openPlaces; open > 0; ++symbol) {
        const auto& laterWays = family.ways[symbol + 1];
        Choice ofCopies;
        for (int copies = family.least[symbol]; copies <= std::min(family.most[symbol], open); ++copies) {
            ofCopies.offer(copies, kSubsets[open][copies] * laterWays[open - copies]);
        }
        int copies = choose(ofCopies);
        int openAhead = open;
        open -= copies;
        for (int place = 0; copies > 0; ++place) {
            if (code[place] != kAnySymbol) {
                continue;
            }
            --openAhead;
            Choice ofPlace;
            ofPlace.offer(0, kSubsets[openAhead][copies] * laterWays[open]);
            ofPlace.offer(1, kSubsets[openAhead][copies - 1] * laterWays[open]);
            if (choose(ofPlace) == 1) {
                code.set(place, symbol);
                --copies;
            }
        }
    }
    return code;
}

Code FactSpace::at(std::uint64_t index) const {
    auto toSkip = static_cast<double>(index);
    return build([&](const Choice& choice) {
        auto option = choice.options.begin();
        for (; toSkip >= choice.codes[*option]; ++option) {
            toSkip -= choice.codes[*option];
        }
        return *option;
    });
}

Code FactSpace::draw(Random& random) const {
    return build([&](const Choice& choice) { return random.weighted(choice.options, choice.codes).first; });
}

}  // namespace bullcow
