#include "bullcow/listed/set_shape.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "bullcow/game/random.h"

namespace bullcow {
namespace {

constexpr auto kPickKeys = [] {
    std::array<std::array<std::uint64_t, kMaxSymbols>, kMaxLength> keys{};
    std::uint64_t counter = 0;
    for (auto& ofPlace : keys) {
        std::ranges::generate(ofPlace, [&] { return scramble(++counter); });
    }
    return keys;
}();

Relabelling compose(const Relabelling& first, Relabelling then, const CodeSpace& space) {
    const std::array<Symbol, kMaxSymbols> name = then.name;
    std::transform(then.from.begin(), then.from.begin() + space.length, then.from.begin(),
                   [&](int place) { return first.from[place]; });
    std::transform(first.name.begin(), first.name.begin() + space.symbolCount, then.name.begin(),
                   [&](int symbol) { return name[symbol]; });
    return then;
}

}  // namespace

Relabelling::Relabelling() {
    std::iota(from.begin(), from.end(), 0);
    std::iota(name.begin(), name.end(), 0);
}

SetShape::SetShape(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates)
    : guesses_(guesses), secrets_(secrets), candidates_(candidates) {
    std::for_each_n(counts_.begin(), guesses.length, [](auto& counts) { counts.fill(0); });
    const int length = guesses.length;
    for (const std::uint32_t id : candidates) {
        for (int place = 0; place < length; ++place) {
            ++counts_[place][secrets[id][place]];
        }
    }
    for (int symbol = 0; symbol < guesses.symbolCount; ++symbol) {
        std::uint64_t profile = 0;
        for (int place = 0; place < length; ++place) {
            profile += counts_[place][symbol] * (kPickKeys[place][0] >> 24U);
        }
        profiles_[symbol] = profile;
        symbols_.insertIf(profile > 0, symbol);
    }
}

SymbolSet SetShape::twinsOfLowest(SymbolSet symbols) const {
    const SymbolSet lowest = SymbolSet::only(symbols.lowest());
    SymbolSet alike;
    for (const int symbol : symbols - lowest) {
        alike.insertIf(profiles_[symbol] == profiles_[lowest.lowest()], symbol);
    }
    if (guesses_.barredFirst) {
        alike = lowest.contains(*guesses_.barredFirst) ? SymbolSet()
                                                       : alike - SymbolSet::only(*guesses_.barredFirst);
    }
    SymbolSet twins = lowest;
    for (const int symbol : alike) {
        twins.insertIf(canRotate(lowest | SymbolSet::only(symbol)), symbol);
        // One swap of neighbours and a rotation make every order of the symbols.
        if (symbol == alike.lowest() && twins.hasSeveral() && (alike - twins).hasSeveral() &&
            canRotate(lowest | alike)) {
            return lowest | alike;
        }
    }
    return twins;
}

bool SetShape::canRotate(SymbolSet symbols) const {
    Relabelling rotation;
    int last = symbols.lowest();
    for (const int symbol : symbols) {
        std::swap(rotation.name[last], rotation.name[symbol]);
        last = symbol;
    }
    return keepsTheSet(rotation);
}

bool SetShape::canSwapPlaces(int one, int other) const {
    if (counts_[one] != counts_[other]) {
        return false;
    }
    Relabelling swap;
    std::swap(swap.from[one], swap.from[other]);
    return isSymmetry(swap);
}

bool SetShape::isSymmetry(const Relabelling& relabelling) const {
    const auto& [from, name] = relabelling;
    if (guesses_.barredFirst && (from[0] != 0 || name[*guesses_.barredFirst] != *guesses_.barredFirst)) {
        return false;
    }
    for (int place = 0; place < guesses_.length; ++place) {
        for (int symbol = 0; symbol < guesses_.symbolCount; ++symbol) {
            if (counts_[from[place]][symbol] != counts_[place][name[symbol]]) {
                return false;
            }
        }
    }
    return keepsTheSet(relabelling);
}

bool SetShape::keepsTheSet(const Relabelling& relabelling) const {
    if (static_cast<double>(candidates_.size()) == guesses_.size()) {
        return true;  // the set of all legal guesses
    }
    if (!ownFingerprint_) {
        ownFingerprint_ = fingerprint({});
    }
    return fingerprint(relabelling) == ownFingerprint_;
}

// Of the set's image, in any order. Different sets agree by a chance of 2^-64.
std::uint64_t SetShape::fingerprint(const Relabelling& relabelling) const {
    std::uint64_t sum = 0;
    for (const std::uint32_t id : candidates_) {
        std::uint64_t key = 0;
        for (int place = 0; place < guesses_.length; ++place) {
            key += kPickKeys[place][relabelling.name[secrets_[id][relabelling.from[place]]]];
        }
        sum += scramble(key);
    }
    return sum;
}

/// Tries orders of the places, one place at a time. A symbol's profile is a hash of its counts in
/// the places so far; an order lives while its symbols' profiles are those of the original order.
class SetShape::Finder {
public:
    Finder(const SetShape& shape, const std::array<int, kMaxLength>& twinClass)
        : shape_(shape), twinClass_(twinClass) {}

    std::vector<Relabelling> run() {
        extend(0, PlaceSet::below(shape_.guesses_.length), {}, {});
        std::vector<Relabelling>
            found;  // by their keys, which is as good as shuffled: the filter then drops a guess soonest
        for (const auto& [order, relabelling] : group_) {
            if (order != identity_) {
                found.push_back(relabelling);
            }
        }
        return found;
    }

private:
    // A symmetry that is missed costs only time, so the search for them is bounded. Each one found
    // makes the filter stronger and slower. The benchmarks `allSecrets` and `proof` show the effect.
    static constexpr std::size_t kMostFound = 720;
    static constexpr int kMostSteps = 5000;
    static constexpr int kStepsForACheck = 100;

    void extend(int place, PlaceSet unused, const Profiles& original, const Profiles& reordered) {
        if (unused.empty()) {
            matchSymbols(original, reordered);
            return;
        }
        const auto [wanted, wantedSum] = withPlace(original, place);
        SmallSet triedClasses;
        for (const int source : unused) {
            if (triedClasses.contains(twinClass_[source]) || --stepsLeft_ < 0 ||
                group_.size() >= kMostFound) {
                continue;
            }
            triedClasses.insert(twinClass_[source]);
            if (const auto [profiles, sum] = withPlace(reordered, source); sum == wantedSum) {
                trial_.from[place] = static_cast<std::uint8_t>(source);
                extend(place + 1, unused - PlaceSet::only(source), wanted, profiles);
            }
        }
    }

    [[nodiscard]] std::pair<Profiles, std::uint64_t> withPlace(Profiles profiles, int place) const {
        std::uint64_t sum = 0;
        for (const int symbol : shape_.symbols_) {
            sum += profiles[symbol] = scramble(profiles[symbol] + shape_.counts_[place][symbol] + 1);
        }
        return {profiles, sum};
    }

    // Symbols with one profile are matched in ascending order. That is right when they are twins;
    // otherwise a symmetry may be missed, which costs only time.
    void matchSymbols(const Profiles& original, const Profiles& reordered) {
        if (const std::uint64_t order = keyOf(trial_); order == identity_ || group_.contains(order)) {
            return;
        }
        SymbolSet unmatched = shape_.symbols_;
        for (const int symbol : shape_.symbols_) {
            for (const int image : unmatched) {
                if (original[image] == reordered[symbol]) {
                    trial_.name[symbol] = static_cast<Symbol>(image);
                    unmatched.erase(image);
                    break;
                }
            }
        }
        stepsLeft_ -= kStepsForACheck;
        if (unmatched.empty() && shape_.isSymmetry(trial_)) {
            addGenerator();
        }
    }

    /// Stands for the order of the places. If two agreed, a symmetry would be missed.
    [[nodiscard]] std::uint64_t keyOf(const Relabelling& relabelling) const {
        std::uint64_t key = 0;
        for (int place = 0; place < shape_.guesses_.length; ++place) {
            key += kPickKeys[place][relabelling.from[place]];
        }
        return key;
    }

    // Products of symmetries are symmetries, and need no pass over the set.
    void addGenerator() {
        generators_.push_back(trial_);
        std::vector<const Relabelling*> members;
        for (const auto& [order, relabelling] : group_) {
            members.push_back(&relabelling);
        }
        const std::size_t old = members.size();  // these are closed under the earlier generators
        members.push_back(&group_.emplace(keyOf(trial_), trial_).first->second);
        for (std::size_t next = 0; next < members.size() && group_.size() < kMostFound; ++next) {
            for (const Relabelling& generator :
                 std::span(generators_).last(next < old ? 1 : generators_.size())) {
                const Relabelling product = compose(*members[next], generator, shape_.guesses_);
                if (const auto [member, isNew] = group_.try_emplace(keyOf(product), product); isNew) {
                    members.push_back(&member->second);
                }
            }
        }
    }

    const SetShape& shape_;
    const std::array<int, kMaxLength>& twinClass_;
    int stepsLeft_ = kMostSteps;
    Relabelling trial_;
    std::vector<Relabelling> generators_;
    std::uint64_t identity_ = keyOf(trial_);
    std::map<std::uint64_t, Relabelling> group_;
};

std::vector<Relabelling> SetShape::findOthers(const std::array<int, kMaxLength>& twinClass) const {
    return Finder(*this, twinClass).run();
}

}  // namespace bullcow
