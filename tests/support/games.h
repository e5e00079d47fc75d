#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/rules.h"

// Seeded games and positions, and plain ways to answer questions about them.

namespace bullcow {

inline void PrintTo(const Code& code, std::ostream* out) { *out << Alphabet(kMaxSymbols).spell(code); }

namespace test {

inline constexpr int kVariants = 16;

inline Variant variantNumber(int number) {
    return {.distinct = (number & 1) != 0,
            .noLeadingZero = (number & 2) != 0,
            .freeGuesses = (number & 4) != 0,
            .bullsOnly = (number & 8) != 0};
}

inline Code codeOf(std::string_view digits) {
    Code code;
    for (const char digit : digits) {
        code.append(digit - '0');
    }
    return code;
}

/// A game of the variant with at most so many legal guesses.
inline Rules randomRules(int variant, double mostCodes, Random& random) {
    while (true) {
        const int length = 1 + random.below(7);
        const int symbols = 2 + random.below(8);
        if (length <= symbols || !variantNumber(variant).distinct) {
            Rules rules(length, Alphabet(symbols), variantNumber(variant));
            if (rules.guesses().size() <= mostCodes && rules.guesses().size() * 20 >= mostCodes) {
                return rules;
            }
        }
    }
}

/// Any code at all of the game's length and symbols, as a person may report it.
inline Code anyCode(const Rules& rules, Random& random) {
    return CodeSpace{.length = rules.length(), .symbolCount = rules.symbolCount()}.draw(random);
}

/// True clues about a secret, with guesses that may break the rules.
inline std::vector<Clue> cluesAbout(const Rules& rules, const Code& secret, int count, Random& random) {
    std::vector<Clue> clues;
    while (std::ssize(clues) < count) {
        const Code guess = random.below(3) == 0 ? anyCode(rules, random) : rules.guesses().draw(random);
        clues.push_back({.guess = guess, .score = rules.score(secret, guess)});
    }
    return clues;
}

/// A true clue of any kind about a secret: a score, a part of one, or a fact.
inline Clue anyClueAbout(const Rules& rules, const Code& secret, Random& random) {
    using Kind = Clue::Kind;
    const auto kind = static_cast<Kind>(random.below(static_cast<int>(Kind::Pattern) + 1));
    const SymbolSet absent = SymbolSet::below(rules.symbolCount()) - symbolsOf(secret);
    if (kind < Kind::Without) {
        const Code guess = anyCode(rules, random);
        return Clue::told(rules.variant().bullsOnly ? Kind::Scored : kind, guess, rules.score(secret, guess));
    }
    if (kind == Kind::Without && !absent.empty()) {
        return Clue::fact(kind, {random.memberOf(absent), random.memberOf(absent)});
    }
    Code pattern = Code::filled(secret.length(), kAnySymbol);
    Code some;
    for (int place = 0, sure = random.below(secret.length()); place < secret.length(); ++place) {
        if (place == sure || random.below(5) == 0) {
            pattern.set(place, secret[place]);
            some.append(secret[place]);
        }
    }
    return kind == Kind::With ? Clue::fact(kind, some) : Clue::fact(Kind::Pattern, pattern);
}

/// The same game, kept to a list of at most so many words.
inline Rules withRandomWords(const Rules& rules, int words, Random& random) {
    std::vector<Code> list{rules.secrets().draw(random)};
    while (std::ssize(list) < words) {
        list.push_back(rules.guesses().draw(random));
    }
    return {list, rules.alphabet(), rules.variant()};
}

inline std::vector<Code> plainCandidates(const Rules& rules, std::span<const Clue> clues) {
    std::vector<Code> codes = rules.secrets().list();
    std::erase_if(codes, [&](const Code& code) { return !rules.fits(code, clues); });
    return codes;
}

inline std::string describe(const Rules& rules, std::span<const Clue> clues = {}) {
    const auto [distinct, noLeadingZero, freeGuesses, bullsOnly] = rules.variant();
    std::string text = fmt::format("{} x {}{}{}{}{}", rules.length(), rules.symbolCount(),
                                   distinct ? " distinct" : "", noLeadingZero ? " no-leading-zero" : "",
                                   freeGuesses ? " free-guesses" : "", bullsOnly ? " bulls-only" : "");
    for (const auto& [guess, score, kind] : clues) {
        text +=
            fmt::format(" {}:{},{}{}", rules.alphabet().spell(guess), score.bulls, score.cows,
                        kind == Clue::Kind::Scored ? "" : fmt::format("(kind {})", static_cast<int>(kind)));
    }
    return text;
}

/// Runs the body on each vector target that this CPU has.
inline void onEveryTarget(const std::function<void()>& body) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        body();
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace test
}  // namespace bullcow
