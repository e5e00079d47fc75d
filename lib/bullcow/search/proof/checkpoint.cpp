// The layout is described in docs/optimal.md.

#include "bullcow/search/proof/checkpoint.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <cstdint>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/game/notation.h"
#include "bullcow/search/bounds.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

constexpr std::string_view kName = "bullcow-checkpoint ";
constexpr int kVersion = 2;
constexpr int kWord = 4;
constexpr const char* kDamaged = "the checkpoint is damaged; name another file, or remove it to start again";

/// Whatever the answer depends on. The width is not among it: a later run may go wider.
struct Problem {
    Rules rules;
    std::vector<Clue> clues;
    std::optional<int> maxGuesses;
    Objective objective = Objective::Total;
    bool consistent = false;

    friend bool operator==(const Problem&, const Problem&) = default;
};

Problem problemOf(const Rules& rules, const OptimizeOptions& options) {
    return {rules, options.clues, options.maxGuesses, options.objective, options.consistent};
}

std::string inWords(const Problem& problem) {
    std::string clues;
    for (const Clue& clue : problem.clues) {
        clues += (clues.empty() ? "; clues: " : " ") + spellClue(clue, problem.rules);
    }
    return printable(rulesInWords(problem.rules)) + printable(clues) +
           (problem.maxGuesses ? fmt::format("; at most {} guesses", *problem.maxGuesses) : "") +
           (problem.objective == Objective::Worst ? "; the objective is the worst case" : "") +
           (problem.consistent ? "; only consistent guesses" : "");
}

class Writer {
public:
    void number(std::uint64_t value, int width = kWord) {
        for (int byte = 0; byte < width; ++byte, value >>= 8U) {
            bytes += static_cast<char>(value & 0xFFU);
        }
    }
    void flag(bool value, int width = kWord) { number(value ? 1 : 0, width); }
    void code(const Code& code) { bytes.append(code.begin(), code.end()); }

    void problem(const Problem& problem) {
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

    void opening(const Opening& opening) {
        flag(opening.guess.has_value());
        code(opening.guess.value_or(Code()));
        for (const Job& job : opening.jobs) {
            number(job.lower);
            number(job.widthDone);
            flag(job.tree.has_value());
            if (job.tree) {
                tree(*job.tree);
            }
        }
    }

    std::string bytes;

private:
    // The guesses alone, parents first: the secrets say which branches there are.
    void tree(const StrategyTree& node) {
        code(node.guess);
        for (const Branch& branch : node.next) {
            tree(branch.tree);
        }
    }
};

void require(bool condition) {
    if (!condition) {
        throw InputError(kDamaged);
    }
}

std::string checksumOf(std::string_view payload) {
    boost::crc_32_type crc;
    crc.process_bytes(payload.data(), payload.size());
    Writer out;
    out.number(crc.checksum());
    return out.bytes;
}

class Reader {
public:
    /// Checks the header and the checksum.
    Reader(const ListedGame& game, bool consistent, std::string_view bytes)
        : game_(game), consistent_(consistent), rest_(bytes) {
        if (!isCheckpoint(bytes)) {
            throw InputError("the file is not a bullcow checkpoint; name another file");
        }
        take(kName.size());
        const std::string_view line = take(2);
        version_ = line[0] - '0';
        if (version_ < 1 || version_ > kVersion || line[1] != '\n') {
            throw InputError(
                "this release does not know the checkpoint's format version; use a newer release");
        }
        const std::string_view checksum = take(kWord);
        require(checksum == checksumOf(rest_));
    }

    [[nodiscard]] int version() const { return version_; }
    [[nodiscard]] bool done() const { return rest_.empty(); }

    std::uint64_t number(int width) {
        std::uint64_t value = 0;
        for (int shift = 0; const unsigned char byte : take(width)) {
            value |= std::uint64_t{byte} << std::exchange(shift, shift + 8);
        }
        return value;
    }

    int atMost(Cost most, int width = kWord) {
        const std::uint64_t value = number(width);
        require(std::cmp_less_equal(value, most));
        return static_cast<int>(value);
    }

    bool flag(int width = kWord) { return atMost(1, width) == 1; }

    std::optional<int> cap(int most) {
        const int guesses = atMost(most);
        return guesses > 0 ? std::optional(guesses) : std::nullopt;
    }

    // A message about a damaged problem would quote its raw bytes.
    Problem problem() try {
        const Variant variant{flag(1), flag(1), flag(1), flag(1)};
        Problem problem{.rules = Rules(), .consistent = flag(1)};
        problem.objective = flag(1) ? Objective::Worst : Objective::Total;
        const int length = atMost(kMaxLength);
        problem.maxGuesses = cap(kNoCap);
        std::vector<std::string> names(atMost(kMaxSymbols));
        std::ranges::generate(names, [&] { return take(atMost(std::ssize(rest_))); });
        std::vector<Code> words(version_ > 1 ? atMost(kMaxOptimizeCodes) : 0);
        std::ranges::generate(words, [&] { return code(length); });
        problem.rules =
            words.empty() ? Rules(length, Alphabet(names), variant) : Rules(words, Alphabet(names), variant);
        for (int left = atMost(std::ssize(rest_)); left > 0; --left) {
            const auto kind =
                static_cast<Clue::Kind>(version_ > 1 ? atMost(static_cast<int>(Clue::Kind::Pattern)) : 0);
            const Code guess = code(version_ > 1 ? atMost(kMaxLength) : length);
            problem.clues.push_back({guess, {atMost(length, 1), atMost(length, 1)}, kind});
            problem.rules.check(problem.clues.back());
        }
        return problem;
    } catch (const InputError&) {
        throw InputError(kDamaged);
    }

    Opening opening(const Candidates& secrets, int cap) {
        Opening opening{.guess = flag() ? std::optional(guess(secrets)) : std::nullopt,
                        .secrets = static_cast<int>(secrets.size())};
        for (const auto& [score, part] : opening.parts(game_, secrets)) {
            opening.jobs.push_back(job(score, part, cap - opening.guessesSpent()));
        }
        return opening;
    }

private:
    std::string_view take(std::size_t count) {
        require(count <= rest_.size());
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    Code code(int length) {
        Code code;
        for (const unsigned char symbol : take(length)) {
            code.append(symbol);
        }
        return code;
    }

    Code guess(const Candidates& secrets) {
        const Code guess = code(game_.rules().length());
        require(game_.rules().guesses().contains(guess));
        require(!consistent_ ||
                std::ranges::any_of(secrets, [&](std::uint32_t id) { return game_.secrets()[id] == guess; }));
        return guess;
    }

    Job job(Score score, const Candidates& secrets, int guessesLeft) {
        Job job{.score = score, .secrets = static_cast<int>(secrets.size()), .lower = atMost(kImpossible)};
        job.widthDone = atMost(kImpossible);
        if (flag()) {
            constexpr int kDeepest = 256;
            job.upper = 0;
            job.tree = tree(secrets, std::min(guessesLeft, kDeepest), job.upper);
        }
        if (version_ == 1) {
            job.lower = job.widthDone = 0;
        }
        require(job.lower <= job.upper);
        return job;
    }

    StrategyTree tree(const Candidates& secrets, int guessesLeft, Cost& total) {
        require(guessesLeft > 0);
        total += std::ssize(secrets);
        StrategyTree node{.guess = guess(secrets), .next = {}};
        for (const auto& [score, part] : game_.losingParts(secrets, node.guess)) {
            node.next.push_back({.score = score, .tree = tree(part, guessesLeft - 1, total)});
        }
        return node;
    }

    const ListedGame& game_;
    bool consistent_;
    std::string_view rest_;
    int version_ = 0;
};

}  // namespace

bool isCheckpoint(std::string_view firstBytes) { return firstBytes.starts_with(kName); }

std::string sealCheckpoint(std::string_view payload) {
    return fmt::format("{}{}\n{}{}", kName, kVersion, checksumOf(payload), payload);
}

std::string writeCheckpoint(const Rules& rules, const OptimizeOptions& options,
                            const Checkpoint& checkpoint) {
    Writer out;
    out.problem(problemOf(rules, options));
    out.number(checkpoint.state.cap.value_or(0));
    out.flag(checkpoint.state.capIsLeast);
    out.number(checkpoint.state.openings.size());
    for (const Opening& opening : checkpoint.state.openings) {
        out.opening(opening);
    }
    for (const auto& [key, bound, secrets] : checkpoint.records) {
        out.number(key.high, 2 * kWord);
        out.number(key.low, 2 * kWord);
        out.number((2 * bound.value) + static_cast<Cost>(bound.exact));
        out.number(secrets);
    }
    return sealCheckpoint(out.bytes);
}

// The search that wrote version 1 could store bounds that it had not proved. Trees are replayed
// here, so they are kept. All else from that version is dropped, and proved again.
Checkpoint readCheckpoint(const ListedGame& game, const OptimizeOptions& options, std::string_view bytes) {
    Reader in(game, options.consistent, bytes);
    if (const Problem problem = in.problem(); problem != problemOf(game.rules(), options)) {
        throw InputError(
            fmt::format("the checkpoint belongs to another search ({}); use the same rules, clues and "
                        "options, or name another file",
                        inWords(problem)));
    }
    Checkpoint checkpoint;
    ProofState& state = checkpoint.state;
    state.cap = in.cap(options.maxGuesses.value_or(kNoCap));
    require(state.cap || !options.maxGuesses);
    state.capIsLeast = in.flag() && in.version() > 1;
    const Candidates secrets = game.candidates(options.clues);
    for (int left = in.atMost(kMaxOptimizeCodes); left > 0; --left) {
        state.openings.push_back(in.opening(secrets, state.cap.value_or(kNoCap)));
    }
    require(!state.openings.empty());
    while (!in.done() && in.version() > 1) {
        const Fingerprint key{.high = in.number(2 * kWord), .low = in.number(2 * kWord)};
        const int bound = in.atMost((2 * kImpossible) + 1);
        checkpoint.records.push_back({.key = key,
                                      .bound = {.value = bound / 2, .exact = bound % 2 == 1},
                                      .secrets = static_cast<std::size_t>(in.atMost(kMaxOptimizeCodes))});
    }
    return checkpoint;
}

}  // namespace bullcow
