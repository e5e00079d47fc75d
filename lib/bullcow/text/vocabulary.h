#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bullcow/game/symbol_set.h"

// The one table of words for scores, hints, the labels of rows and the headers of tables.

namespace bullcow {

/// What a word can do. It may have several roles: `a` counts bulls in `1A2B`, and is an article.
enum class Role : std::uint8_t {
    // In a short score. The first seven are labels, which stand beside a number.
    Bull,
    Cow,
    B,         ///< bulls beside a label for cows, and balls or blows beside one for bulls
    Correct,   ///< bulls beside a label for cows; alone, it may count cows too
    Likeness,  ///< bulls, and nothing is said of cows
    Total,
    Miss,
    Nothing,
    Win,
    Padding,

    // In a hint.
    Good,
    Bad,
    Place,
    InPlace,
    Misplaced,
    Secret,
    Not,
    Zero,
    All,
    Article,
    Other,
    Rest,
    Of,
    Is,
    Noun,
    Joiner,
    Link,  ///< shows that a count is a part of another count
    Filler,

    // Before a row, or above a column.
    RowLabel,
    GuessHeading,
    CodeHeading,
    TryHeading,  ///< the guess, or only its number
    SecretHeading,
    ScoreHeading,
    AsideHeading,
    Ordinal,
    Month,
};

struct Token {
    std::string_view text;
    SmallSet roles;
    std::optional<int> number;  ///< of digits, or of a word such as `two`

    [[nodiscard]] bool is(Role role) const { return roles.contains(static_cast<int>(role)); }

    /// Its first role from `first` to `last`, if it has one.
    [[nodiscard]] std::optional<Role> roleIn(Role first, Role last) const;
    [[nodiscard]] std::optional<Role> label() const { return roleIn(Role::Bull, Role::Miss); }
};

/// More than any score or heading has.
inline constexpr std::size_t kMaxTokens = 100;

[[nodiscard]] Token lookUp(std::string_view foldedWord);

/// Runs of digits, runs of letters, and each other character but blanks; at most kMaxTokens.
[[nodiscard]] std::vector<Token> tokenize(std::string_view folded);

[[nodiscard]] bool hasRole(const std::vector<Token>& tokens, Role role);

}  // namespace bullcow
