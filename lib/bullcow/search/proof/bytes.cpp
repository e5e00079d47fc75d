#include "bullcow/search/proof/bytes.h"

#include <algorithm>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/search/bounds.h"

namespace bullcow {
namespace {

constexpr const char* kDamaged = "the checkpoint is damaged; name another file, or remove it to start again";

}  // namespace

void ByteWriter::number(std::uint64_t value, int width) {
    for (int byte = 0; byte < width; ++byte, value >>= 8U) {
        bytes += static_cast<char>(value & 0xFFU);
    }
}

void ByteWriter::problem(const SearchProblem& problem) {
    const Rules& rules = problem.rules;
    const auto [distinct, noLeadingZero, freeGuesses, bullsOnly] = rules.variant();
    for (const bool value : {distinct, noLeadingZero, freeGuesses, bullsOnly, problem.consistent,
                             problem.objective == Objective::Worst}) {
        flag(value, 1);
    }
    number(rules.length());
    number(problem.maxGuesses.value_or(0));
    number(rules.symbolCount());
    for (const std::string& name : rules.alphabet().names()) {
        number(name.size());
        bytes += name;
    }
    number(rules.hasWords() ? rules.guesses().words->size() : 0);
    if (rules.hasWords()) {
        rules.guesses().forEach([&](const Code& word) { code(word); });
    }
    number(problem.clues.size());
    for (const Clue& clue : problem.clues) {
        number(static_cast<std::uint64_t>(clue.kind));
        number(clue.guess.length());
        code(clue.guess);
        number(clue.score.bulls, 1);
        number(clue.score.cows, 1);
    }
}

void ByteReader::require(bool condition) {
    if (!condition) {
        throw InputError(kDamaged);
    }
}

std::string_view ByteReader::take(std::size_t count) {
    require(count <= rest.size());
    return std::exchange(rest, rest.substr(count)).substr(0, count);
}

std::uint64_t ByteReader::number(int width) {
    std::uint64_t value = 0;
    for (int shift = 0; const unsigned char byte : take(width)) {
        value |= std::uint64_t{byte} << std::exchange(shift, shift + 8);
    }
    return value;
}

int ByteReader::atMost(Cost most, int width) {
    const std::uint64_t value = number(width);
    require(std::cmp_less_equal(value, most));
    return static_cast<int>(value);
}

std::optional<int> ByteReader::ifAny(int most) {
    const int value = atMost(most);
    return value > 0 ? std::optional(value) : std::nullopt;
}

Code ByteReader::code(int length) {
    Code code;
    for (const unsigned char symbol : take(length)) {
        code.append(symbol);
    }
    return code;
}

// A message about a damaged problem would quote its raw bytes.
SearchProblem ByteReader::problem(int version) try {
    const Variant variant{flag(1), flag(1), flag(1), flag(1)};
    SearchProblem problem{.rules = Rules(), .consistent = flag(1)};
    problem.objective = flag(1) ? Objective::Worst : Objective::Total;
    const int length = atMost(kMaxLength);
    problem.maxGuesses = ifAny(kNoCap);
    std::vector<std::string> names(atMost(kMaxSymbols));
    std::ranges::generate(names, [&] { return take(count()); });
    std::vector<Code> words(version > 1 ? atMost(kMaxOptimizeCodes) : 0);
    std::ranges::generate(words, [&] { return code(length); });
    problem.rules =
        words.empty() ? Rules(length, Alphabet(names), variant) : Rules(words, Alphabet(names), variant);
    for (int left = count(); left > 0; --left) {
        const auto kind =
            static_cast<Clue::Kind>(version > 1 ? atMost(static_cast<int>(Clue::Kind::Pattern)) : 0);
        const Code guess = code(version > 1 ? atMost(kMaxLength) : length);
        problem.clues.push_back({guess, {atMost(length, 1), atMost(length, 1)}, kind});
        problem.rules.check(problem.clues.back());
    }
    return problem;
} catch (const InputError&) {
    throw InputError(kDamaged);
}

}  // namespace bullcow
