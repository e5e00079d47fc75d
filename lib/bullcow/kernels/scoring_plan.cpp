#include "bullcow/kernels/scoring_plan.h"

#include <algorithm>
#include <array>
#include <utility>

#include "bullcow/game/random.h"
#include "bullcow/game/symbol_set.h"

namespace bullcow {
namespace {

struct Keyed {
    std::uint64_t multiset = 0;
    std::uint32_t id = 0;
};

std::uint32_t offsetOf(int row) { return static_cast<std::uint32_t>(row * sizeof(LaneBlock)); }

}  // namespace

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

ScoringPlan::ScoringPlan(const ScoreTable& table, SecretIds ids) : length(table.guesses().length()) {
    const std::span<const Code> secrets = table.secrets();
    const bool countsCows = table.index().countsCows();
    const int places = length;

    std::vector<Keyed> keyed(ids.size());
    std::array<SymbolSet, kMaxLength + 1> withCopies{};  // entry j: some secret has more than j of these
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const Code& secret = secrets[ids[index]];
        keyed[index] = {.multiset = countsCows ? multisetKey(secret) : 0, .id = ids[index]};
        std::array<std::uint8_t, kMaxSymbols> copies{};
        for (const Symbol symbol : secret) {
            withCopies[copies[symbol]++].insert(symbol);
        }
    }
    // With few guesses, sorting would cost more than it saves.
    constexpr int kWorthSorting = 32;
    if (countsCows && table.guesses().blocks() >= kWorthSorting) {
        std::ranges::sort(keyed, {}, &Keyed::multiset);
    }

    std::array<std::uint32_t, kMaxSymbols> firstOffset{};
    symbols.reserve(withCopies[0].size());
    for (const int symbol : withCopies[0]) {
        int copies = 0;
        while (countsCows && withCopies[copies].contains(symbol)) {
            ++copies;
        }
        symbols.push_back({.symbol = symbol, .copies = copies});
        firstOffset[symbol] = offsetOf(std::exchange(firstMultisetRow, firstMultisetRow + places + copies));
    }

    order.resize(ids.size());
    secretTerms.resize(ids.size() * (places + 1));
    multisetTerms.resize(ids.size() * places);
    std::uint32_t* secretTerm = secretTerms.data();
    std::uint32_t* multisetTerm = multisetTerms.data();
    for (std::size_t first = 0; first < ids.size(); first += kBatch) {
        Batch batch{.secrets = static_cast<int>(std::min<std::size_t>(kBatch, ids.size() - first)),
                    .firstMultisetTerm = static_cast<std::size_t>(multisetTerm - multisetTerms.data())};
        for (std::size_t index = first; index < first + batch.secrets; ++index) {
            const Code& secret = secrets[order[index] = keyed[index].id];
            if (countsCows && (index == first || keyed[index].multiset != keyed[index - 1].multiset)) {
                ++batch.multisets;
                std::array<std::uint8_t, kMaxSymbols> copies{};
                for (const Symbol symbol : secret) {
                    *multisetTerm++ = firstOffset[symbol] + offsetOf(places + copies[symbol]++);
                }
            }
            // Without cows no multiset is written, and the first one's row stays zero.
            *secretTerm++ = offsetOf(firstMultisetRow + std::max(batch.multisets - 1, 0));
            for (int place = 0; place < places; ++place) {
                *secretTerm++ = firstOffset[secret[place]] + offsetOf(place);
            }
        }
        batches.push_back(batch);
    }
}

}  // namespace bullcow
