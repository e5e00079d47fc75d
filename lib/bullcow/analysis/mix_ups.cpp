
#include <algorithm>
#include <utility>

#include "bullcow/analysis/causes.h"
#include "bullcow/analysis/queries.h"

namespace bullcow {
namespace {

using enum Clue::Kind;

// It trades time against mix-ups left unsettled in the longest games; see analyzeSlip.
constexpr std::int64_t kStepsForEach = 10'000'000;

/// Whether counting a cow for every place could have changed what the clue tells.
bool dependsOnRepeats(const Clue& clue) {
    return !clue.isFact() && clue.kind != Bulls && symbolsOf(clue.guess).size() < clue.guess.length();
}

Clue onlyBulls(const Code& guess, int bulls) { return Clue::told(Bulls, guess, {.bulls = bulls}); }

/// The clue as it was meant; empty if it cannot have been meant so.
std::optional<Clue> clueMeant(MixUp mixUp, const Rules& rules, Clue clue) {
    if (mixUp == MixUp::Swapped) {
        clue = clue.swapped();
    } else if (mixUp == MixUp::SecondIsTotal && clue.kind == Scored) {
        clue.score.cows -= clue.score.bulls;
    } else if (mixUp == MixUp::SecondIsTotal && clue.kind == Cows) {
        clue.kind = Total;
    }
    return rules.isPossible(clue.score) ? std::optional(clue) : std::nullopt;
}

std::optional<Reading> withLooserRules(const Rules& rules, std::span<const Clue> clues, bool repeats,
                                       bool leadingZero) {
    if ((repeats && !rules.secrets().distinct) || (leadingZero && !rules.secrets().barredFirst)) {
        return std::nullopt;
    }
    Variant variant = rules.variant();
    variant.distinct &= !repeats;
    variant.noLeadingZero &= !leadingZero;
    return Reading{.rules = rules.hasWords() ? Rules(*rules.guesses().words, rules.alphabet(), variant)
                                             : Rules(rules.length(), rules.alphabet(), variant),
                   .clues = {clues.begin(), clues.end()}};
}

/// Counts the codes that fit under one mix-up.
class CodeCounter {
public:
    CodeCounter(const Rules& rules, const std::stop_token& stop)
        : rules_(rules), queries_(stepsFor(rules, kStepsForEach), stop) {}

    [[nodiscard]] std::uint64_t atLeast() const { return codes_; }
    [[nodiscard]] bool settled() const { return settled_; }

    void add(std::span<const Clue> clues) {
        const Monitors monitors = queries_.monitorsOf(rules_, clues);
        const std::uint64_t before = codes_;
        if (!queries_.visitAll(monitors, kRounds.front(), [&](const Code&) { ++codes_; }) &&
            codes_ == before) {
            const Finding finding = queries_.find(monitors, Domain(monitors), kStepsForEach);
            settled_ &= finding.settled;
            codes_ += finding.code ? 1 : 0;
        }
    }

    /// With a cow for every place, bulls plus cows depend only on which symbols the secret has. So
    /// this decides that for each `open` symbol in turn, and what remains of the clues is their bulls.
    void addWithCowsPerPlace(std::span<const Clue> clues, SymbolSet open, SymbolSet in, SymbolSet out) {
        queries_.charge(std::ssize(clues));
        settled_ &= !queries_.exhausted();
        const auto canBeTold = [&](const Clue& clue) {
            const int total = clue.score.bulls + clue.score.cows;
            return !dependsOnRepeats(clue) || (total <= placesWith(in | open, clue) &&
                                               (clue.kind == Cows || total >= placesWith(in, clue)));
        };
        if (queries_.exhausted() || in.size() > rules_.length() || !std::ranges::all_of(clues, canBeTold)) {
            return;
        }
        if (open.empty()) {
            add(bullsAndFacts(clues, in, out));
            return;
        }
        const SymbolSet next = SymbolSet::only(open.lowest());
        addWithCowsPerPlace(clues, open - next, in | next, out);
        addWithCowsPerPlace(clues, open - next, in, out | next);
    }

private:
    static int placesWith(SymbolSet symbols, const Clue& clue) {
        return static_cast<int>(
            std::ranges::count_if(clue.guess, [&](Symbol symbol) { return symbols.contains(symbol); }));
    }

    static std::vector<Clue> bullsAndFacts(std::span<const Clue> clues, SymbolSet in, SymbolSet out) {
        std::vector<Clue> known;
        for (const Clue& clue : clues) {
            if (!dependsOnRepeats(clue)) {
                known.push_back(clue);
            } else if (clue.kind != Total) {
                known.push_back(onlyBulls(clue.guess, clue.kind == Cows
                                                          ? placesWith(in, clue) - clue.score.cows
                                                          : clue.score.bulls));
            }
        }
        for (const int symbol : in | out) {
            known.push_back(Clue::fact(in.contains(symbol) ? With : Without, {symbol}));
        }
        return known;
    }

    const Rules& rules_;
    BudgetedQueries queries_;
    std::uint64_t codes_ = 0;
    bool settled_ = true;
};

SymbolSet symbolsInRepeats(std::span<const Clue> clues) {
    SymbolSet symbols;
    for (const Clue& clue : clues) {
        symbols = dependsOnRepeats(clue) ? symbols | symbolsOf(clue.guess) : symbols;
    }
    return symbols;
}

}  // namespace

std::optional<Reading> readAs(MixUp mixUp, const Rules& rules, std::span<const Clue> clues) {
    for (const Clue& clue : clues) {
        rules.check(clue);
    }
    if (mixUp <= MixUp::RepeatsAndLeadingZero) {
        return withLooserRules(rules, clues, mixUp != MixUp::LeadingZero, mixUp != MixUp::Repeats);
    }
    if (rules.variant().bullsOnly) {
        return std::nullopt;
    }
    std::vector<Clue> meant;
    for (const Clue& clue : clues) {
        if (mixUp == MixUp::CowsPerPlace && dependsOnRepeats(clue)) {
            meant.insert(meant.end(), clue.kind == Scored ? 1 : 0, onlyBulls(clue.guess, clue.score.bulls));
        } else if (const std::optional<Clue> corrected = clueMeant(mixUp, rules, clue)) {
            meant.push_back(*corrected);
        } else {
            return std::nullopt;
        }
    }
    return std::ranges::equal(meant, clues)
               ? std::nullopt
               : std::optional(Reading{.rules = rules, .clues = std::move(meant)});
}

void findMixUps(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop,
                Diagnosis& diagnosis) {
    using enum MixUp;
    for (const MixUp mixUp : kMixUps) {
        const bool oneRuleMayDo = mixUp == RepeatsAndLeadingZero &&
                                  !(diagnosis.mixUps.empty() && diagnosis.unsettledMixUps.empty());
        const std::optional<Reading> reading = oneRuleMayDo ? std::nullopt : readAs(mixUp, rules, clues);
        if (!reading) {
            continue;
        }
        CodeCounter codes(reading->rules, stop);
        if (mixUp == CowsPerPlace) {
            codes.addWithCowsPerPlace(clues, symbolsInRepeats(clues), {}, {});
        } else {
            codes.add(reading->clues);
        }
        if (codes.atLeast() > 0) {
            diagnosis.mixUps.push_back(mixUp);
            diagnosis.explanations.push_back(
                {.mixUp = mixUp, .chance = likelihoodOfMixUp(mixUp, rules, *reading, codes.atLeast())});
        } else if (!codes.settled()) {
            diagnosis.unsettledMixUps.push_back(mixUp);
        }
    }
}

}  // namespace bullcow
