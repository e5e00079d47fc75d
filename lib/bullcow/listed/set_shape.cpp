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

Relabelling compose(const Relabelling& first, const Relabelling& then) {
    Relabelling both;
    std::ranges::transform(then.from, both.from.begin(), [&](int place) { return first.from[place]; });
    std::ranges::transform(first.name, both.name.begin(), [&](int symbol) { return then.name[symbol]; });
    return both;
}

}  // namespace

Relabelling::Relabelling() {
    std::iota(from.begin(), from.end(), 0);
    std::iota(name.begin(), name.end(), 0);
}

SetShape::SetShape(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates)
    : guesses_(guesses), secrets_(secrets), candidates_(candidates) {
    std::for_each_n(counts_.begin(), guesses.length, [](auto& counts) { counts.fill(0); });
    for (const std::uint32_t id : candidates) {
        for (int place = 0; place < guesses.length; ++place) {
            ++counts_[place][secrets[id][place]];
            symbols_.insert(secrets[id][place]);
        }
    }
}

bool SetShape::canSwapSymbols(int one, int other) const {
    if (counts_[0][one] != counts_[0][other]) {
        return false;
    }
    Relabelling swap;
    std::swap(swap.name[one], swap.name[other]);
    return isSymmetry(swap);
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
    std::array<Profiles, kMaxLength> keys;
    for (int place = 0; place < guesses_.length; ++place) {
        for (const int symbol : symbols_) {
            keys[relabelling.from[place]][symbol] = kPickKeys[place][relabelling.name[symbol]];
        }
    }
    std::uint64_t sum = 0;
    for (const std::uint32_t id : candidates_) {
        std::uint64_t key = 0;
        for (int place = 0; place < guesses_.length; ++place) {
            key += keys[place][secrets_[id][place]];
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
        std::vector<Relabelling> found;
        for (const auto& [order, relabelling] : group_) {
            if (order != Relabelling().from) {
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
        if (trial_.from == Relabelling().from || group_.contains(trial_.from)) {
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

    // Products of symmetries are symmetries, and need no pass over the set.
    void addGenerator() {
        generators_.push_back(trial_);
        group_.emplace(trial_.from, trial_);
        std::vector<Relabelling> waiting;
        for (const auto& [order, relabelling] : group_) {
            waiting.push_back(relabelling);
        }
        for (std::size_t next = 0; next < waiting.size() && group_.size() < kMostFound; ++next) {
            for (const Relabelling& generator : generators_) {
                const Relabelling product = compose(waiting[next], generator);
                if (group_.emplace(product.from, product).second) {
                    waiting.push_back(product);
                }
            }
        }
    }

    const SetShape& shape_;
    const std::array<int, kMaxLength>& twinClass_;
    int stepsLeft_ = kMostSteps;
    Relabelling trial_;
    std::vector<Relabelling> generators_;
    std::map<decltype(Relabelling::from), Relabelling> group_;
};

std::vector<Relabelling> SetShape::findOthers(const std::array<int, kMaxLength>& twinClass) const {
    return Finder(*this, twinClass).run();
}

}  // namespace bullcow
