#include "bullcow/listed/symmetry.h"

#include <algorithm>

namespace bullcow {

Symmetry::Symmetry(const CodeSpace& guesses, SymbolSet inCandidates)
    : guesses_(guesses), firstTwins_(SymbolSet::below(guesses.symbolCount)) {
    SymbolSet dead = guesses.words ? SymbolSet() : firstTwins_ - inCandidates;
    if (guesses.barredFirst) {
        dead.erase(*guesses.barredFirst);
    }
    for (const int symbol : firstTwins_) {
        twins_[symbol] = SymbolSet::only(symbol);
    }
    // Where guesses may repeat a symbol, the lowest dead one stands for them all.
    if (guesses.distinct) {
        makeTwins(dead);
    } else if (!dead.empty()) {
        firstTwins_ = (firstTwins_ - dead) | SymbolSet::only(dead.lowest());
    }
}

Symmetry::Symmetry(const CodeSpace& guesses, std::span<const Code> secrets, SecretIds candidates, Moves moves)
    : Symmetry(guesses, SetShape(guesses, secrets, candidates), moves) {}

Symmetry::Symmetry(const CodeSpace& guesses, const SetShape& shape, Moves moves)
    : Symmetry(guesses, shape.symbols()) {
    if (guesses.words) {
        return;
    }
    for (SymbolSet left = shape.symbols(); !left.empty();) {
        const SymbolSet twins = shape.twinsOfLowest(left);
        makeTwins(twins);
        hasLiveTwins_ = hasLiveTwins_ || twins.hasSeveral();
        left = left - twins;
    }
    if (moves == Moves::Symbols) {
        return;
    }
    std::array<int, kMaxLength> twinClass{};
    for (int place = 0; place < guesses.length; ++place) {
        twinClass[place] = place;
        for (int earlier = place - 1; earlier >= 0 && !earlierTwinPlace_[place]; --earlier) {
            if (shape.canSwapPlaces(earlier, place)) {
                earlierTwinPlace_[place] = static_cast<std::uint8_t>(earlier);
                twinClass[place] = twinClass[earlier];
                hasTwinPlaces_ = true;
            }
        }
    }
    others_ = shape.findOthers(twinClass);
}

void Symmetry::makeTwins(SymbolSet twins) {
    for (const int symbol : twins) {
        twins_[symbol] = twins;
        if (const SymbolSet higher = twins - SymbolSet::below(symbol + 1); !higher.empty()) {
            unlocks_[symbol] = SymbolSet::only(higher.lowest());
            firstTwins_.erase(higher.lowest());
        }
    }
}

// `open` holds the symbols that the places so far have unlocked, less those that may not repeat.
SymbolSet Symmetry::choicesAt(int place, const Code& code, SymbolSet open) const {
    const std::optional<std::uint8_t> twin = earlierTwinPlace_[place];
    return (guesses_.symbolsAt(place) & open) - SymbolSet::below(twin ? code[*twin] : 0);
}

SymbolSet Symmetry::openAfter(int symbol, SymbolSet open) const {
    return (guesses_.distinct ? open - SymbolSet::only(symbol) : open) | unlocks_[symbol];
}

bool Symmetry::keeps(const Code& guess) const {
    SymbolSet open = firstTwins_;
    for (int place = 0; place < guesses_.length; ++place) {
        if (!choicesAt(place, guess, open).contains(guess[place])) {
            return false;
        }
        open = openAfter(guess[place], open);
    }
    return isLowestKnown(guess);
}

SymbolSet Symmetry::neededSymbols() const {
    SymbolSet needed;
    for (const int first : firstTwins_) {
        SymbolSet twin = SymbolSet::only(first);
        for (int place = 0; place < guesses_.length && !twin.empty(); ++place) {
            needed = needed | twin;
            twin = unlocks_[twin.lowest()];
        }
    }
    return needed;
}

// The lower of two multisets has more copies of the first symbol in which they differ.
bool Symmetry::keepsMultisetOf(const Code& guess) const {
    std::array<std::uint8_t, kMaxSymbols> copies{};
    for (const Symbol symbol : guess) {
        ++copies[symbol];
    }
    for (const Symbol symbol : guess) {
        for (const int lowerTwin : twins_[symbol] & SymbolSet::below(symbol)) {
            if (copies[lowerTwin] < copies[symbol]) {
                return false;
            }
        }
    }
    return std::ranges::none_of(others_, [&](const Relabelling& other) {
        std::array<std::uint8_t, kMaxSymbols> image{};
        for (const Symbol symbol : guess) {
            ++image[other.name[symbol]];
        }
        return image > copies;
    });
}

void Symmetry::addKept(GuessTable& table) const {
    if (guesses_.words) {
        guesses_.forEach([&](const Code& word) { table.add(word); });
        return;
    }
    Code code = Code::filled(guesses_.length);
    addKeptFrom(0, firstTwins_, code, table);
}

void Symmetry::addKeptFrom(int place, SymbolSet open, Code& code, GuessTable& table) const {
    for (const int symbol : choicesAt(place, code, open)) {
        code.set(place, symbol);
        if (place + 1 < guesses_.length) {
            addKeptFrom(place + 1, openAfter(symbol, open), code, table);
        } else if (isLowestKnown(code)) {
            table.add(code);
        }
    }
}

bool Symmetry::isLowestKnown(const Code& guess) const {
    return !(hasTwinPlaces_ && fallsBySwap(guess)) && (others_.empty() || !hasLowerImage(guess));
}

// Twin symbols and twin places can each be in order while a swap of both is lower: 011 and 001.
bool Symmetry::fallsBySwap(const Code& guess) const {
    const SymbolSet symbols = symbolsOf(guess);
    for (const int symbol : symbols) {
        for (const int twin : unlocks_[symbol] & symbols) {
            Code image = guess;
            for (int place = 0; place < guesses_.length; ++place) {
                const int held = guess[place];
                const int swapped = held == symbol || held == twin ? symbol + twin - held : held;
                int slot = place;  // an insertion sort along the twin places
                for (auto earlier = earlierTwinPlace_[slot]; earlier && image[*earlier] > swapped;
                     earlier = earlierTwinPlace_[slot]) {
                    image.set(slot, image[*earlier]);
                    slot = *earlier;
                }
                image.set(slot, swapped);
            }
            if (image < guess) {
                return true;
            }
        }
    }
    return false;
}

// Each image has its twin symbols renamed to the lowest ones, in the order that they appear.
bool Symmetry::hasLowerImage(const Code& guess) const {
    return std::ranges::any_of(others_, [&](const Relabelling& other) {
        std::array<Symbol, kMaxSymbols> renamed;
        SymbolSet seen;
        SymbolSet taken;
        for (int place = 0; place < guesses_.length; ++place) {
            const Symbol symbol = other.name[guess[other.from[place]]];
            if (!seen.contains(symbol)) {
                renamed[symbol] = static_cast<Symbol>((twins_[symbol] - taken).lowest());
                seen.insert(symbol);
                taken.insert(renamed[symbol]);
            }
            if (renamed[symbol] != guess[place]) {
                return renamed[symbol] < guess[place];
            }
        }
        return false;
    });
}

double Symmetry::testedShare() const {
    double share = 1;
    double symbols = 0;
    for (const int symbol : firstTwins_) {
        // A guess holds only so many of a class, and the rest add no choice.
        const int twins = twins_[symbol].size();
        const int inGuess = std::min(twins, 1 + (twins * guesses_.length / guesses_.symbolCount));
        symbols += inGuess;
        for (int order = 2; order <= inGuess; ++order) {
            share /= order;
        }
    }
    for (int place = 0; place < guesses_.length; ++place) {
        share *= symbols / guesses_.symbolCount * (earlierTwinPlace_[place] ? 0.6 : 1);
    }
    return share;
}

SymbolSet symbolsIn(std::span<const Code> secrets, SecretIds ids) {
    SymbolSet symbols;
    for (const std::uint32_t id : ids) {
        symbols = symbols | symbolsOf(secrets[id]);
    }
    return symbols;
}

}  // namespace bullcow
