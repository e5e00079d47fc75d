#include "bullcow/search/fingerprint.h"

#include <algorithm>
#include <array>
#include <numeric>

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
    std::array<std::uint64_t, kMaxSymbols> profile{};  // of a symbol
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
    if (guesses.barredFirst) {
        profile[*guesses.barredFirst] = 0;  // so that the other names do not depend on it
    }
    std::array<int, kMaxSymbols> name{};
    for (int symbol = 0; symbol < symbols; ++symbol) {
        for (int lower = 0; lower < symbol; ++lower) {
            ++name[profile[lower] <= profile[symbol] ? symbol : lower];
        }
    }
    if (guesses.barredFirst) {
        std::swap(name[*guesses.barredFirst], *std::ranges::find(name, *guesses.barredFirst));
    }

    Fingerprint sum;
    for (const std::uint32_t id : ids) {
        sum += fingerprintOf(length, [&](int place) { return name[secrets[id][from[place]]]; });
    }
    return sum;
}

}  // namespace bullcow
