#include "bullcow/search/fingerprint.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>

#include "bullcow/game/random.h"

namespace bullcow {
namespace {

// Checkpoints hold sums of these, so a change here needs a new format version.
template <class SymbolAt>
Fingerprint fingerprintOf(int length, const SymbolAt& symbolAt) {
    std::uint64_t number = 0;
    for (int place = 0; place < length; ++place) {
        number = scramble(number + symbolAt(place) + 1);
    }
    Random random(number);
    return {.high = random.next(), .low = random.next()};
}

using Profiles = std::array<std::uint64_t, kMaxSymbols>;
using Names = std::array<int, kMaxSymbols>;

/// By ascending profile. A barred symbol keeps its name, and the other names do not depend on it.
Names namesBy(Profiles profiles, int symbols, std::optional<Symbol> barred) {
    if (barred) {
        profiles[*barred] = 0;
    }
    Names names{};
    for (int symbol = 0; symbol < symbols; ++symbol) {
        for (int lower = 0; lower < symbol; ++lower) {
            ++names[profiles[lower] <= profiles[symbol] ? symbol : lower];
        }
    }
    if (barred) {
        std::swap(names[*barred], *std::ranges::find(names, *barred));
    }
    return names;
}

}  // namespace

Fingerprint fingerprintOf(const Code& secret) {
    return fingerprintOf(secret.length(), [&](int place) { return secret[place]; });
}

// The new labels follow from how often each symbol is in each place, which the old labels do not change.
Fingerprint relabelledFingerprint(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds ids) {
    const int length = guesses.length;
    const int symbols = guesses.symbolCount;
    std::array<std::array<std::uint32_t, kMaxSymbols>, kMaxLength> counts;
    std::fill_n(counts.begin(), length, std::array<std::uint32_t, kMaxSymbols>{});
    for (const std::uint32_t id : ids) {
        for (int place = 0; const Symbol symbol : secrets[id]) {
            ++counts[place++][symbol];
        }
    }
    Profiles profile{};  // of a symbol
    for (int place = 0; place < length; ++place) {
        for (int symbol = 0; symbol < symbols; ++symbol) {
            profile[symbol] += scramble(counts[place][symbol] + 1);
        }
    }

    // Each place that is chosen tells more symbols apart, and so settles ties among the other places.
    std::array<int, kMaxLength> from;
    std::iota(from.begin(), from.begin() + length, 0);
    for (int next = 0; next < length; ++next) {
        std::uint64_t least = ~std::uint64_t{0};
        const int end = next == 0 && guesses.barredFirst ? 1 : length;
        for (int other = next; other < end; ++other) {
            std::uint64_t sum = 0;
            for (int symbol = 0; symbol < symbols; ++symbol) {
                sum += scramble(profile[symbol] + counts[from[other]][symbol]);
            }
            if (sum < least) {
                least = sum;
                std::swap(from[next], from[other]);
            }
        }
        for (int symbol = 0; symbol < symbols; ++symbol) {
            profile[symbol] = scramble(profile[symbol] + counts[from[next]][symbol]);
        }
    }
    const Names name = namesBy(profile, symbols, guesses.barredFirst);

    Fingerprint sum;
    for (const std::uint32_t id : ids) {
        sum += fingerprintOf(length, [&](int place) { return name[secrets[id][from[place]]]; });
    }
    return sum;
}

// A symbol's profile in a place is a hash of the secrets that have it there, and a secret's is a hash of
// how often its symbols are in their places.
Fingerprint fingerprintByPlaces(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds ids) {
    const int length = guesses.length;
    std::array<Profiles, kMaxLength> counts;
    std::array<Profiles, kMaxLength> profiles;
    std::fill_n(counts.begin(), length, Profiles{});
    std::fill_n(profiles.begin(), length, Profiles{});
    for (const std::uint32_t id : ids) {
        for (int place = 0; place < length; ++place) {
            ++counts[place][secrets[id][place]];
        }
    }
    for (Profiles& ofPlace : std::span(counts).first(length)) {
        std::ranges::transform(std::span(ofPlace).first(guesses.symbolCount), ofPlace.begin(), scramble);
    }
    for (const std::uint32_t id : ids) {
        std::uint64_t ofSecret = 0;
        for (int place = 0; place < length; ++place) {
            ofSecret += counts[place][secrets[id][place]];
        }
        ofSecret = scramble(ofSecret);
        for (int place = 0; place < length; ++place) {
            profiles[place][secrets[id][place]] += ofSecret;
        }
    }

    std::array<std::pair<std::uint64_t, int>, kMaxLength> order;
    std::array<Names, kMaxLength> names;
    for (int place = 0; place < length; ++place) {
        const std::span used = std::span(profiles[place]).first(guesses.symbolCount);
        order[place] = {
            std::transform_reduce(used.begin(), used.end(), std::uint64_t{0}, std::plus(), scramble), place};
        names[place] =
            namesBy(profiles[place], guesses.symbolCount, place == 0 ? guesses.barredFirst : std::nullopt);
    }
    std::sort(order.begin() + (guesses.barredFirst ? 1 : 0), order.begin() + length);

    Fingerprint sum;
    for (const std::uint32_t id : ids) {
        sum += fingerprintOf(length, [&](int place) {
            const int from = order[place].second;
            return names[from][secrets[id][from]];
        });
    }
    return sum;
}

}  // namespace bullcow
