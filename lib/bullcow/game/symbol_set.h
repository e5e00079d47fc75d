#pragma once

#include <bit>
#include <cstdint>

#include "bullcow/game/code.h"

namespace bullcow {

/// A set of numbers below 64, in one word. Iterates in ascending order.
class SmallSet {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr int operator*() const { return std::countr_zero(rest_); }
        constexpr void operator++() { rest_ &= rest_ - 1; }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint64_t rest_;
    };

    constexpr SmallSet() = default;
    explicit constexpr SmallSet(std::uint64_t bits) : bits_(bits) {}

    static constexpr SmallSet only(int member) { return SmallSet(std::uint64_t{1} << member); }
    static constexpr SmallSet below(int limit) { return SmallSet(only(limit).bits_ - 1); }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool hasSeveral() const { return (bits_ & (bits_ - 1)) != 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr int lowest() const { return std::countr_zero(bits_); }
    [[nodiscard]] constexpr bool contains(int member) const { return ((bits_ >> member) & 1) != 0; }
    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

    constexpr void insert(int member) { bits_ |= only(member).bits_; }
    constexpr void erase(int member) { bits_ &= ~only(member).bits_; }

    /// Without a branch, for loops in which the condition is unpredictable.
    constexpr void insertIf(bool condition, int member) {
        bits_ |= static_cast<std::uint64_t>(condition) << member;
    }

    friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return SmallSet(a.bits_ | b.bits_); }
    friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return SmallSet(a.bits_ & b.bits_); }
    friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return SmallSet(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(SmallSet, SmallSet) = default;

private:
    std::uint64_t bits_ = 0;
};

using SymbolSet = SmallSet;
using PlaceSet = SmallSet;

[[nodiscard]] inline SymbolSet symbolsOf(const Code& code) {
    SymbolSet symbols;
    for (const Symbol symbol : code) {
        symbols.insert(symbol);
    }
    return symbols;
}

}  // namespace bullcow
