#include "bullcow/kernels/scoring_plan.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/game/random.h"

namespace bullcow {
namespace {

/// Stands for a code's symbols, whatever their order.
std::uint64_t multisetKey(const Code& code) {
    static constexpr auto kKeys = [] {
        std::array<std::uint64_t, kMaxSymbols> keys{};
        for (std::uint64_t symbol = 0; symbol < keys.size(); ++symbol) {
            keys[symbol] = scramble(symbol + 1);
        }
        return keys;
    }();
    std::uint64_t key = 0;
    for (const Symbol symbol : code) {
        key += kKeys[symbol];
    }
    return key;
}

/// The ids with equal multisets side by side. A key keeps enough bits to sort by.
std::vector<std::uint32_t> byMultiset(std::span<const Code> secrets, SecretIds ids) {
    std::vector<std::uint64_t> keyed(ids.size());
    std::ranges::transform(ids, keyed.begin(),
                           [&](std::uint32_t id) { return (multisetKey(secrets[id]) << 32U) | id; });
    std::ranges::sort(keyed);
    return {keyed.begin(), keyed.end()};
}

std::uint32_t offsetOf(int row) { return static_cast<std::uint32_t>(row * sizeof(LaneBlock)); }

}  // namespace

ScoringPlan::ScoringPlan(const ScoreTable& table, SecretIds ids) : length(table.guesses().length()) {
    const std::span<const Code> secrets = table.secrets();
    const bool countsCows = table.index().countsCows();

    // With few guesses, sorting would cost more than it saves.
    constexpr int kWorthSorting = 32;
    order = countsCows && table.guesses().blocks() >= kWorthSorting ? byMultiset(secrets, ids)
                                                                    : std::vector(ids.begin(), ids.end());

    std::array<std::uint8_t, kMaxSymbols> mostCopies{};
    for (const std::uint32_t id : ids) {
        std::array<std::uint8_t, kMaxSymbols> copies{};
        for (const Symbol symbol : secrets[id]) {
            mostCopies[symbol] = std::max(mostCopies[symbol], ++copies[symbol]);
        }
    }
    std::array<int, kMaxSymbols> firstRow{};
    int rows = 0;
    symbols.reserve(kMaxSymbols);
    for (int symbol = 0; symbol < kMaxSymbols; ++symbol) {
        if (mostCopies[symbol] > 0) {
            symbols.push_back({.symbol = symbol, .copies = countsCows ? mostCopies[symbol] : 0});
            firstRow[symbol] = std::exchange(rows, rows + length + symbols.back().copies);
        }
    }
    firstMultisetRow = rows;

    secretTerms.reserve(ids.size() * (length + 1));
    multisetTerms.reserve(ids.size() * length);
    std::uint64_t lastKey = 0;
    for (const std::uint32_t id : order) {
        const Code& secret = secrets[id];
        if (batches.empty() || batches.back().secrets == kBatch) {
            batches.push_back({.firstMultisetTerm = multisetTerms.size()});
        }
        Batch& batch = batches.back();
        const std::uint64_t key = multisetKey(secret);
        if (countsCows && (std::exchange(lastKey, key) != key || batch.secrets == 0)) {
            ++batch.multisets;
            std::array<std::uint8_t, kMaxSymbols> copies{};
            for (const Symbol symbol : secret) {
                multisetTerms.push_back(offsetOf(firstRow[symbol] + length + copies[symbol]++));
            }
        }
        ++batch.secrets;

        // Without cows no multiset is written, and the first one's row stays zero.
        secretTerms.push_back(offsetOf(firstMultisetRow + std::max(batch.multisets - 1, 0)));
        for (int place = 0; place < length; ++place) {
            secretTerms.push_back(offsetOf(firstRow[secret[place]] + place));
        }
    }
}

}  // namespace bullcow
