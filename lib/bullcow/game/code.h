#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace bullcow {

inline constexpr int kMaxLength = 32;
inline constexpr int kMaxSymbols = 36;

/// A position in an Alphabet, not a character.
using Symbol = std::uint8_t;

/// A row of up to kMaxLength symbols. Codes of one length compare in dictionary order.
/// Making a longer one throws InputError.
class Code {
public:
    Code() = default;

    Code(std::initializer_list<int> symbols) {
        for (const int symbol : symbols) {
            append(symbol);
        }
    }

    [[nodiscard]] static Code filled(int length, int symbol = 0) {
        checkPlace(length, kMaxLength + 1);
        Code code;
        code.length_ = static_cast<std::uint8_t>(length);
        if (symbol != 0) {
            std::fill_n(code.symbols_.begin(), length, static_cast<Symbol>(symbol));
        }
        return code;
    }

    void append(int symbol) {
        checkPlace(length_, kMaxLength);
        symbols_[length_++] = static_cast<Symbol>(symbol);
    }

    void set(int place, int symbol) {
        assert(place < length_);
        symbols_[place] = static_cast<Symbol>(symbol);
    }

    /// Steps to the next higher order of the same symbols. False after the last.
    bool rearrange() { return std::next_permutation(symbols_.begin(), symbols_.begin() + length_); }

    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] Symbol operator[](int place) const { return symbols_[place]; }
    [[nodiscard]] const Symbol* begin() const { return symbols_.data(); }
    [[nodiscard]] const Symbol* end() const { return symbols_.data() + length_; }

    friend auto operator<=>(const Code&, const Code&) = default;

private:
    static void checkPlace(int place, int limit) {
        if (place < 0 || place >= limit) {
            refuseLength();
        }
    }
    [[noreturn]] static void refuseLength();

    std::array<Symbol, kMaxLength> symbols_{};  // zero past the length
    std::uint8_t length_ = 0;
};

}  // namespace bullcow
