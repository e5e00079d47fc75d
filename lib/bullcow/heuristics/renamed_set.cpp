#include "bullcow/heuristics/renamed_set.h"

#include <span>

namespace bullcow {

RenamedSet::RenamedSet(const ListedGame& game, SecretIds candidates, const PartCost& partCost,
                       const Symmetry& symmetry, std::pmr::memory_resource* memory)
    : multisets(game.multisets()),
      cost(partCost),
      length(game.rules().length()),
      size(candidates.size()),
      symbols(size * length, memory),
      needed(symmetry.neededSymbols()),
      copies(length, needed.size() + 1, size, memory),
      leastCosts(isSmall() ? (length + 1) * (size + 1) : 0, memory) {
    const CodeSpace& guesses = game.rules().guesses();
    const int lowestName = guesses.symbolCount - needed.size();
    skippedBytes = static_cast<std::ptrdiff_t>(copies.offsetOfFirstCopy(lowestName));
    firstMultiset = multisets.size() - Multisets::count(guesses, needed.size());
    std::array<Symbol, kMaxSymbols> name;
    name.fill(static_cast<Symbol>(guesses.symbolCount));
    for (int next = lowestName; const int symbol : needed) {
        original[next] = static_cast<Symbol>(symbol);
        name[symbol] = static_cast<Symbol>(next++);
    }
    for (const int symbol : needed) {
        for (const int twin : symmetry.nextTwin(symbol) & needed) {
            twins[twinCount++] = {copies.offsetOfFirstCopy(name[symbol]),
                                  copies.offsetOfFirstCopy(name[twin])};
        }
    }
    if (guesses.barredFirst) {
        barredFirst = name[*guesses.barredFirst];
    }

    PlaceSet varying;
    const Code first = game.secrets()[candidates.front()];
    std::uint32_t* word = symbols.data();
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Code& secret = game.secrets()[candidates[index]];
        std::array<Symbol, kMaxLength> renamed;
        const int places = length;
        for (int place = 0; place < places; ++place) {
            varying.insertIf(secret[place] != first[place], place);
            const Symbol symbol = name[secret[place]];
            renamed[place] = static_cast<Symbol>(symbol - lowestName);
            *word++ = symbol * 0x01010101U;
        }
        copies.set(index, std::span(renamed).first(places));
    }
    varyingPlaces = varying.size();

    for (int present = 0; present <= length && isSmall(); ++present) {
        const std::span<Cost> row = std::span(leastCosts).subspan(present * (size + 1), size + 1);
        cost.fillEvenSplits(row.subspan(present == length ? 1 : 0), partsOf(present));
    }

    // With few places a multiset has few orders, and with few symbols bulls are common.
    // The benchmark `allSecrets` has games on both sides.
    constexpr double kWorthScreening = 8000;  // scores of one multiset
    constexpr int kFewest = 5;                // places, and symbols
    if (cost.sums() && !cost.isLinear() && length >= kFewest && guesses.symbolCount >= kFewest &&
        guesses.symbolCount <= BullsScreen::kMostSymbols &&
        static_cast<double>(size) * Multisets::mostArrangements(guesses) >= kWorthScreening) {
        screen.emplace(cost, length, symbols, memory);
    }
}

}  // namespace bullcow
