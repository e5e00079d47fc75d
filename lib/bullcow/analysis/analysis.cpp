#include "bullcow/analysis/analysis.h"

#include <algorithm>
#include <cstdint>

#include "bullcow/analysis/queries.h"

namespace bullcow {
namespace {

// It trades time against conjectures left open; see analyzeHalfPlayed.
constexpr std::int64_t kSteps = 6'000'000;

// Whatever one candidate shows may be true of all. Each such conjecture is either refuted by
// another candidate, or proven by a search for one that finds none.
class Conjectures {
public:
    Conjectures(const Monitors& monitors, const Code& witness)
        : witness_(witness),
          in_(symbolsOf(witness)),
          out_(SymbolSet::below(monitors.rules().symbolCount()) - in_),
          fixed_(PlaceSet::below(witness.length())),
          domain_(monitors),
          proven_{.fixed = std::vector<std::optional<Symbol>>(witness.length())} {}

    void refuteBy(const Code& candidate) {
        in_ = in_ & symbolsOf(candidate);
        out_ = out_ - symbolsOf(candidate);
        for (const int place : fixed_) {
            if (candidate[place] != witness_[place]) {
                fixed_.erase(place);
            }
        }
    }

    /// `hasNone(domain)` says whether it is proven that no candidate in the domain is left to see.
    template <typename HasNone>
    void prove(HasNone hasNone) {
        const auto proveEach = [&](SmallSet& open, auto deny, auto affirm) {
            for (const int member : open) {
                Domain counterexamples = domain_;
                deny(counterexamples, member);
                if (open.contains(member) && hasNone(counterexamples)) {
                    open.erase(member);
                    affirm(member);
                }
            }
        };
        proveEach(
            out_, [](Domain& domain, int symbol) { domain.fewestCopies[symbol] = 1; },
            [&](int symbol) {
                proven_.out.insert(symbol);
                domain_.mostCopies[symbol] = 0;
            });
        proveEach(
            in_, [](Domain& domain, int symbol) { domain.mostCopies[symbol] = 0; },
            [&](int symbol) {
                proven_.in.insert(symbol);
                domain_.fewestCopies[symbol] = 1;
            });
        proveEach(
            fixed_, [&](Domain& domain, int place) { domain.symbolsAt[place].erase(witness_[place]); },
            [&](int place) {
                proven_.fixed[place] = witness_[place];
                proven_.in.insert(witness_[place]);
                in_.erase(witness_[place]);
                domain_.symbolsAt[place] = SymbolSet::only(witness_[place]);
            });
        proven_.complete = (in_ | out_ | fixed_).empty();
    }

    [[nodiscard]] const Certainties& proven() const { return proven_; }

private:
    Code witness_;
    SymbolSet in_;  // these three are neither refuted nor proven
    SymbolSet out_;
    PlaceSet fixed_;
    Domain domain_;  // narrowed by what is proven, which shortens later proofs
    Certainties proven_;
};

}  // namespace

Certainties findCertainties(const Rules& rules, std::span<const Clue> clues, const Census& census,
                            const std::stop_token& stop) {
    const Rows rows = distinctRows(rules, clues);
    if (census.codes.empty()) {
        return {.fixed = std::vector<std::optional<Symbol>>(rules.length()), .complete = census.count.is(0)};
    }
    const Monitors monitors(rules, cluesIn(rows, clues));
    Conjectures conjectures(monitors, census.codes.front());
    for (const Code& code : census.codes) {
        conjectures.refuteBy(code);
    }
    if (census.count.is(census.codes.size())) {
        conjectures.prove([](const Domain&) { return true; });
        return conjectures.proven();
    }
    BudgetedQueries queries(kSteps, stop);
    for (const std::int64_t allowance : kRounds) {
        conjectures.prove([&](const Domain& domain) {
            const Finding finding = queries.find(monitors, domain, allowance);
            if (finding.code) {
                conjectures.refuteBy(*finding.code);
            }
            return provesNone(finding);
        });
    }
    return conjectures.proven();
}

Analysis analyze(const Rules& rules, std::span<const Clue> clues, const CensusOptions& options) {
    // A short list that is complete settles what is certain without another search.
    constexpr std::size_t kFewestListed = 200;
    CensusOptions longerList = options;
    longerList.listed = std::max(options.listed, kFewestListed);

    Analysis analysis{.census = takeCensus(rules, clues, longerList)};
    Census& census = analysis.census;
    analysis.certainties = findCertainties(rules, clues, census, options.stop);
    census.codes.resize(std::min(census.codes.size(), options.listed));
    if (census.count.is(0)) {
        analysis.diagnosis = diagnose(rules, clues, options.stop);
    }
    analysis.countAfter = countAfterEachClue(rules, clues, census.count, options.stop);
    return analysis;
}

}  // namespace bullcow
