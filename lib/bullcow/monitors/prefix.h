#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bullcow/game/code_space.h"

namespace bullcow {

/// Some symbols in the Monitors' order: those that the code has not used yet, ascending, and then
/// the others, ascending.
struct InOrder {
    SymbolSet rest;
    SymbolSet used;

    [[nodiscard]] int operator*() const { return ((rest - used).empty() ? rest : rest - used).lowest(); }
    void operator++() { rest.erase(**this); }
    bool operator==(std::default_sentinel_t /*end*/) const { return rest.empty(); }
    [[nodiscard]] InOrder begin() const { return *this; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
};

/// The picks made so far, and the symbols with which the rules of the game let them go on.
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
    [[nodiscard]] SymbolSet used() const { return used_; }
    [[nodiscard]] int copiesOf(int symbol) const { return copies_[symbol]; }
    [[nodiscard]] InOrder inOrder(SymbolSet symbols) const { return {.rest = symbols, .used = used_}; }

    /// For the first place that is not filled.
    [[nodiscard]] SymbolSet choicesAt(int place) const {
        const SymbolSet legal = wordsAt_.empty()
                                    ? space_.symbolsAt(place) - (space_.distinct ? used_ : SymbolSet())
                                    : lettersAt(place);
        return from_ == nullptr ? legal : legal - symbolsBefore((*from_)[place]);
    }

    void pick(int symbol, int place) {
        if (from_ != nullptr && symbol != (*from_)[place]) {
            from_ = nullptr;
        }
        if (!wordsAt_.empty()) {
            wordsAt_[place + 1] = having(symbol, place, wordsAt_[place]);
        }
        code_.set(place, symbol);
        used_.insert(symbol);
        ++copies_[symbol];
    }

    void takeBack(int symbol) {
        used_.erase(symbol);
        used_.insertIf(--copies_[symbol] > 0, symbol);
    }

private:
    using Words = std::span<const Code>;

    [[nodiscard]] SymbolSet symbolsBefore(int symbol) const {
        const SymbolSet lower = SymbolSet::below(symbol);
        return used_.contains(symbol) ? lower | (SymbolSet::below(kMaxSymbols) - used_) : lower - used_;
    }

    // The list is sorted, so the words that share a prefix lie together, sorted by their next letter.
    [[nodiscard]] static Words having(int letter, int place, Words words) {
        const auto found =
            std::ranges::equal_range(words, letter, {}, [=](const Code& word) -> int { return word[place]; });
        return {found.begin(), found.end()};
    }

    [[nodiscard]] SymbolSet lettersAt(int place) const {
        SymbolSet letters;
        for (Words rest = wordsAt_[place]; !rest.empty();) {
            letters.insert(rest.front()[place]);
            rest = rest.subspan(having(rest.front()[place], place, rest).size());
        }
        return letters;
    }

    const CodeSpace& space_;
    const Code* from_;  // null once the picks have left it behind
    Code code_;
    SymbolSet used_;
    std::array<std::int16_t, kMaxSymbols> copies_{};
    std::vector<Words> wordsAt_;  // entry p: the listed words that start with the first p picks
};

}  // namespace bullcow
