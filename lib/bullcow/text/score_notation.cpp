#include "bullcow/text/score_notation.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <string>
#include <utility>

#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Form = ScoreNotation::Form;
using Tokens = std::span<const std::string_view>;

constexpr std::string_view kBullLabels =
    "+ a s h r bull bulls black blacks red reds strike strikes hit hits exact placed fermi ● ⚫ 🐂";
constexpr std::string_view kCowLabels =
    "- c w cow cows white whites ball balls blow blows misplaced partial pico ○ ⚪ 🐄";
constexpr std::string_view kNothingWords = "none nothing out miss bagels";
constexpr std::string_view kWinWords = "correct win won solved";
constexpr std::string_view kFillerWords = "and & peg pegs score result → ⇒";
constexpr std::string_view kPunctuation = ",;:/|.!=>\"'`()[]{}*";
constexpr std::array<std::string_view, 11> kNumberWords = {"zero", "one",   "two",   "three", "four", "five",
                                                           "six",  "seven", "eight", "nine",  "ten"};
constexpr std::size_t kMostTokens = kMaxLength + 1;

// A dash between two parts, spaced alike on both sides, is no sign: `1-2`, `1A - 2B`, `->`.
bool isJoiningDash(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + 1);
    if (after.starts_with('>') || after.starts_with("->")) {
        return true;
    }
    return !trimmed(before).empty() && !trimmed(after).empty() && isAlphanumeric(trimmed(before).back()) &&
           isAlphanumeric(trimmed(after).front()) && isBlank(before.back()) == isBlank(after.front()) &&
           text.find('+') == std::string_view::npos;
}

// Runs of digits, runs of letters, and any other character that is not punctuation.
std::vector<std::string_view> tokenize(std::string_view text) {
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0; at < text.size() && tokens.size() <= kMostTokens;) {
        const std::string_view rest = text.substr(at);
        const char first = rest.front();
        std::string_view token = firstCharacter(rest).bytes;
        if (isAlphanumeric(first)) {
            const auto sameKind = isDigit(first) ? isDigit : isAsciiLetter;
            token = rest.substr(0, std::ranges::find_if_not(rest, sameKind) - rest.begin());
        }
        const bool punctuation = isBlank(first) || kPunctuation.find(first) != std::string_view::npos ||
                                 (first == '-' && isJoiningDash(text, at));
        if (!punctuation && !isOneOf(token, kFillerWords)) {
            tokens.push_back(token);
        }
        at += token.size();
    }
    return tokens;
}

std::optional<int> countOf(std::string_view token) {
    if (isNumber(token)) {
        return numberOf(token);
    }
    const auto word = std::ranges::find(kNumberWords, token) - kNumberWords.begin();
    return word < std::ssize(kNumberWords) ? std::optional(static_cast<int>(word)) : std::nullopt;
}

Score inOrder(int first, int second, ScoreOrder order) {
    return order == ScoreOrder::BullsFirst ? Score{first, second} : Score{second, first};
}

std::vector<Score> eitherKind(int count) {
    return count == 0 ? std::vector<Score>{{0, 0}} : std::vector<Score>{{count, 0}, {0, count}};
}

// A lone number counts one kind, or is two numbers run together.
std::vector<Score> meaningsOfNumber(std::string_view digits, ScoreOrder order) {
    const auto unpadded = [](std::string_view number) { return number.size() == 1 || number[0] != '0'; };
    std::vector<Score> meanings;
    for (std::size_t cut = 1; cut < digits.size() && digits.size() <= 4; ++cut) {
        if (unpadded(digits.substr(0, cut)) && unpadded(digits.substr(cut))) {
            meanings.push_back(inOrder(numberOf(digits.substr(0, cut)), numberOf(digits.substr(cut)), order));
        }
    }
    if (unpadded(digits) || meanings.empty()) {
        std::ranges::copy(eitherKind(numberOf(digits)), std::back_inserter(meanings));
    }
    return meanings;
}

struct Part {
    Label label = Label::Bull;
    int count = 0;
};

std::optional<ScoreNotation> fromParts(Form form, std::vector<Part> parts) {
    std::ranges::sort(parts, {}, &Part::label);
    if (parts.size() == 1) {
        const auto [label, count] = parts[0];
        if (label == Label::Bull || label == Label::Cow) {
            return ScoreNotation{form, {label == Label::Bull ? Score{count, 0} : Score{0, count}}};
        }
        return ScoreNotation{form, eitherKind(count)};
    }
    if (parts.size() != 2 || parts[0].label == parts[1].label) {
        return std::nullopt;
    }
    if (parts[0].label == Label::Bull && parts[1].label != Label::Correct) {
        return ScoreNotation{form, {{parts[0].count, parts[1].count}}};
    }
    if (parts[0].label == Label::Cow) {
        return ScoreNotation{form, {{parts[1].count, parts[0].count}}};
    }
    return std::nullopt;
}

// `1A2B` or `B1C2`: every label on the same side of its number.
std::optional<ScoreNotation> parseLabelled(Tokens tokens) {
    if (tokens.size() % 2 != 0) {
        return std::nullopt;
    }
    const std::size_t labelSide = labelOf(tokens[0]) ? 0 : 1;
    std::vector<Part> parts;
    for (; !tokens.empty(); tokens = tokens.subspan(2)) {
        const std::string_view number = tokens[1 - labelSide];
        const std::optional<int> count = isOneOf(number, "no none") ? 0 : countOf(number);
        const std::optional<Label> label = labelOf(tokens[labelSide]);
        if (!count || !label) {
            return std::nullopt;
        }
        parts.push_back({*label, *count});
    }
    return fromParts(Form::Labelled, std::move(parts));
}

// `BWW`, `+ - -` or `bull cow cow`. Letters and words do not mix: `a bull` is not two bulls.
std::optional<ScoreNotation> parsePegs(Tokens tokens) {
    const bool words = std::ranges::all_of(tokens, [](std::string_view token) {
        return token.size() > 1 && labelOf(token) && labelOf(token) != Label::Correct &&
               !token.ends_with('s');
    });
    std::vector<Part> parts;
    std::vector<std::string_view> pegsSeen;
    for (std::string_view token : tokens) {
        while (!token.empty()) {
            const std::string_view peg = words ? token : firstCharacter(token).bytes;
            const std::optional<Label> label = labelOf(peg);
            if (!label) {
                return std::nullopt;
            }
            const auto kind = std::ranges::find(pegsSeen, peg) - pegsSeen.begin();
            if (kind == std::ssize(pegsSeen)) {
                pegsSeen.push_back(peg);
                parts.push_back({*label, 0});
            }
            ++parts[kind].count;
            token.remove_prefix(peg.size());
        }
    }
    return fromParts(Form::Pegs, std::move(parts));
}

std::optional<ScoreNotation> parseOneToken(std::string_view token, ScoreOrder order) {
    if (isNumber(token)) {
        return ScoreNotation{Form::Number, meaningsOfNumber(token, order), numberOf(token)};
    }
    if (const std::optional<int> count = countOf(token)) {
        return ScoreNotation{Form::Number, eitherKind(*count), *count};
    }
    if (isOneOf(token, kNothingWords)) {
        return ScoreNotation{Form::Nothing, {{0, 0}}};
    }
    if (isOneOf(token, kWinWords)) {
        return ScoreNotation{Form::Win, {}};
    }
    if (token == "-") {
        return ScoreNotation{Form::Pegs, {{0, 0}, {0, 1}}};  // also how a table shows nothing
    }
    return parsePegs({&token, 1});
}

}  // namespace

std::optional<Label> labelOf(std::string_view word) {
    if (word == "b") {
        return Label::B;
    }
    if (isOneOf(word, "correct right")) {
        return Label::Correct;
    }
    if (isOneOf(word, kBullLabels)) {
        return Label::Bull;
    }
    return isOneOf(word, kCowLabels) ? std::optional(Label::Cow) : std::nullopt;
}

std::vector<Score> ScoreNotation::meaningsUnder(const Rules& rules) const {
    if (form == Form::Win) {
        return {rules.winningScore()};
    }
    std::vector<Score> possible = meanings;
    if (rules.variant().bullsOnly && form == Form::Pair) {
        return {};
    }
    if (rules.variant().bullsOnly && form == Form::Number) {
        possible = {{.bulls = number, .cows = 0}};
    }
    std::erase_if(possible, [&](Score score) { return !rules.isPossible(score); });
    return possible;
}

std::optional<ScoreNotation> parseScore(std::string_view text, ScoreOrder order) {
    constexpr std::string_view kCheer = "that's ";  // as `play` answers a win
    const std::string folded = fold(trimmed(text));
    const std::vector<std::string_view> tokens =
        tokenize(std::string_view(folded).substr(folded.starts_with(kCheer) ? kCheer.size() : 0));
    if (tokens.empty() || tokens.size() > kMostTokens) {
        return std::nullopt;
    }
    if (tokens.size() == 1) {
        return parseOneToken(tokens[0], order);
    }
    const std::optional<int> first = countOf(tokens[0]);
    const std::optional<int> second = countOf(tokens[1]);
    if (tokens.size() == 2 && first && second) {
        return ScoreNotation{Form::Pair, {inOrder(*first, *second, order)}};
    }
    const std::optional<ScoreNotation> labelled = parseLabelled(tokens);
    return labelled ? labelled : parsePegs(tokens);
}

}  // namespace bullcow
