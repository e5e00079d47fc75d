#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "bullcow/generators/generator.h"

namespace bullcow::bench {

/// The Monitors algorithm as first stated, for distinct symbols: a counter for each requirement,
/// a list of them for each (symbol, place), and a fresh search for each guess. The yardstick.
class PlainMonitors final : public Generator {
public:
    explicit PlainMonitors(const Rules& rules)
        : Generator(rules),
          length_(rules.length()),
          symbols_(rules.symbolCount()),
          code_(Code::filled(length_)) {}

private:
    static constexpr int kMostClues = 32;
    using Monitor = std::array<std::uint8_t, kMostClues>;  // for each clue, an index into needs_

    void onClueAdded() override {
        const auto& [guess, score, kind] = clues().back();
        const int clue = clueCount_++;
        const int placed = 3 * clue;
        const int misplaced = placed + 1;
        const int absent = placed + 2;
        needs_.at(placed) = score.bulls;
        needs_.at(misplaced) = score.cows;
        needs_.at(absent) = length_ - score.bulls - score.cows;
        for (int symbol = 0; symbol < symbols_; ++symbol) {
            const int elsewhere = std::ranges::find(guess, symbol) != guess.end() ? misplaced : absent;
            for (int place = 0; place < length_; ++place) {
                monitors_[place][symbol][clue] =
                    static_cast<std::uint8_t>(guess[place] == symbol ? placed : elsewhere);
            }
        }
    }

    void onClueRemoved() override { --clueCount_; }

    std::optional<Code> chooseGuess() override { return fill(0) ? std::optional(code_) : std::nullopt; }

    bool fill(int place) {
        if (place == length_) {
            return true;
        }
        for (int symbol = 0; symbol < symbols_; ++symbol) {
            const Monitor& monitor = monitors_[place][symbol];
            if (used_[symbol] || !allows(monitor)) {
                continue;
            }
            code_.set(place, symbol);
            used_[symbol] = true;
            adjust(monitor, -1);
            const bool found = fill(place + 1);
            adjust(monitor, +1);
            used_[symbol] = false;
            if (found) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool allows(const Monitor& monitor) const {
        return std::all_of(monitor.begin(), monitor.begin() + clueCount_,
                           [&](int requirement) { return needs_[requirement] > 0; });
    }

    void adjust(const Monitor& monitor, int change) {
        for (int clue = 0, count = clueCount_; clue < count; ++clue) {
            needs_[monitor[clue]] += change;
        }
    }

    int length_;
    int symbols_;
    int clueCount_ = 0;
    Code code_;
    std::array<int, std::size_t{3} * kMostClues> needs_{};
    std::array<bool, kMaxSymbols> used_{};
    std::array<std::array<Monitor, kMaxSymbols>, kMaxLength> monitors_{};
};

}  // namespace bullcow::bench
