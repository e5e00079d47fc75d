#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

#include "bullcow/game/code_space.h"

namespace bullcow {

/// Some symbols in the Monitors' order: those that the code has not used yet, ascending, and then
/// the others, ascending.
struct InOrder {
    SymbolSet symbols;
    SymbolSet used;

    [[nodiscard]] InOrder among(SymbolSet some) const { return {.symbols = symbols & some, .used = used}; }

    // It is its own iterator.
    [[nodiscard]] InOrder begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    int operator*() const { return ((symbols - used).empty() ? symbols : symbols - used).lowest(); }
    void operator++() { symbols.erase(**this); }
    bool operator==(std::default_sentinel_t /*end*/) const { return symbols.empty(); }
};

// Both take sorted words that are equal before the place.
[[nodiscard]] SymbolSet lettersAt(int place, std::span<const Code> words);
[[nodiscard]] std::span<const Code> wordsWith(int letter, int place, std::span<const Code> words);

/// The picks made so far, and the symbols with which the rules of the game let them go on.
template <bool kDistinct>
class Prefix {
public:
    /// Given `from`, the codes that come before it in the Monitors' order are left out.
    Prefix(const CodeSpace& space, const Code* from)
        : space_(space), from_(from), code_(Code::filled(space.length)) {
        if (space.words) {
            wordsAt_.assign(space.length + 1, *space.words);
        }
    }

    [[nodiscard]] const Code& code() const { return code_; }
    [[nodiscard]] int copiesOf(int symbol) const { return kDistinct ? 0 : copies_[symbol]; }

    /// For the first place that is not filled.
    [[nodiscard]] InOrder choicesAt(int place) const {
        SymbolSet legal = kDistinct ? space_.symbolsAt(place) - used_ : space_.symbolsAt(place);
        if (!wordsAt_.empty()) [[unlikely]] {
            legal = lettersAt(place, wordsAt_[place]);
        }
        return {.symbols = from_ == nullptr ? legal : legal - symbolsBefore((*from_)[place]), .used = used_};
    }

    void pick(int symbol, int place) {
        if (from_ != nullptr && symbol != (*from_)[place]) {
            from_ = nullptr;
        }
        if (!wordsAt_.empty()) [[unlikely]] {
            wordsAt_[place + 1] = wordsWith(symbol, place, wordsAt_[place]);
        }
        code_.set(place, symbol);
        used_.insert(symbol);
        copies_[symbol] += kDistinct ? 0 : 1;
    }

    void takeBack(int symbol, SymbolSet usedBefore) {
        used_ = usedBefore;
        copies_[symbol] -= kDistinct ? 0 : 1;
    }

private:
    [[nodiscard]] SymbolSet symbolsBefore(int symbol) const {
        const SymbolSet lower = SymbolSet::below(symbol);
        return used_.contains(symbol) ? lower | (SymbolSet::below(kMaxSymbols) - used_) : lower - used_;
    }

    const CodeSpace& space_;
    const Code* from_;  // null once the picks have left it behind
    Code code_;
    SymbolSet used_;
    std::array<std::int16_t, kMaxSymbols> copies_{};  // not counted where symbols are distinct
    std::vector<std::span<const Code>> wordsAt_;      // entry p: the words that start with the first p picks
};

}  // namespace bullcow
