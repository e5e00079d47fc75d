// The layout is described in docs/proofs.md.

#include "bullcow/search/proof/checkpoint.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <cstdint>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/game/notation.h"
#include "bullcow/search/bounds.h"
#include "bullcow/search/proof/bytes.h"
#include "bullcow/text/open_rules.h"
#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

constexpr std::string_view kName = "bullcow-checkpoint ";
constexpr int kVersion = 3;
constexpr int kFirstWithTodaysMemo = 3;  // in older files, the keys or the totals of passes differ
constexpr int kLong = 2 * kWordBytes;

// A score is linear in a secret's symbols by place and by copy. So each guess that splits a set lowers
// its dimension, and no tree of the search is deeper than this.
constexpr int kDeepest = (2 * kMaxLength * kMaxSymbols) + 1;

std::string inWords(const SearchProblem& problem) {
    std::string clues;
    for (const Clue& clue : problem.clues) {
        clues += (clues.empty() ? "; clues: " : " ") + spellClue(clue, problem.rules);
    }
    return printable(rulesInWords(problem.rules)) + printable(clues) +
           (problem.maxGuesses ? fmt::format("; at most {} guesses", *problem.maxGuesses) : "") +
           (problem.objective == Objective::Worst ? "; the objective is the worst case" : "") +
           (problem.consistent ? "; only consistent guesses" : "");
}

std::string checksumOf(std::string_view payload) {
    boost::crc_32_type crc;
    crc.process_bytes(payload.data(), payload.size());
    ByteWriter out;
    out.number(crc.checksum());
    return out.bytes;
}

// The secrets say which goals a line has and which branches a tree has, so those are not written.
// A job that is out is written as not started.
struct StateWriter : ByteWriter {
    void state(const ProofState& state) {
        number(state.cap.value_or(0));
        flag(state.capIsLeast);
        number(state.openings.size());
        for (const Line& opening : state.openings) {
            flag(opening.guess.has_value());
            code(opening.guess.value_or(Code()));
            line(opening);
        }
        number(state.passSteps, kLong);
        number(state.proofSteps, kLong);
        number(state.passes.size());
        for (const Pass& pass : state.passes) {
            number(pass.opening);
            number(pass.mode.width.value_or(0));
            flag(pass.mode.anyTree);
            number(pass.cap.value_or(0));
            line(pass.line);
        }
    }

    void line(const Line& line) {
        number(line.target);
        for (const Goal& goal : line.goals) {
            number(goal.lower);
            number(goal.widthDone);
            flag(goal.tree.has_value());
            if (goal.tree) {
                tree(*goal.tree);
            }
            const bool isSplit = goal.attempt && goal.attempt->split;
            flag(goal.solved);
            flag(goal.asked && (isSplit || !goal.attempt));
            flag(isSplit);
            if (isSplit) {
                attempt(*goal.attempt, goal.attempt->split.value());
            }
        }
    }

    void attempt(const Attempt& attempt, const SplitPosition& split) {
        number(attempt.limit);
        number(split.trialWidth.value_or(0));
        number(split.guesses.size());
        for (std::size_t rank = 0; rank < split.guesses.size(); ++rank) {
            code(split.guesses[rank]);
            number(attempt.totals[rank]);
        }
        number(attempt.best ? attempt.best->rank + 1 : 0);
        if (attempt.best) {
            tree(attempt.best->tree);
        }
        number(attempt.lines.size());
        for (const auto& [rank, open] : attempt.lines) {
            number(rank);
            line(open);
        }
    }

    void tree(const StrategyTree& node) {
        code(node.guess);
        for (const Branch& branch : node.next) {
            tree(branch.tree);
        }
    }
};

class StateReader : public ByteReader {
public:
    /// Checks the header and the checksum.
    StateReader(const ListedGame& game, bool consistent, std::string_view bytes)
        : ByteReader{bytes}, game_(game), consistent_(consistent) {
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
        const std::string_view checksum = take(kWordBytes);
        require(checksum == checksumOf(rest));
    }

    [[nodiscard]] int version() const { return version_; }

    ProofState state(const Candidates& secrets, std::optional<int> maxGuesses) {
        ProofState state{.cap = ifAny(maxGuesses.value_or(kNoCap))};
        require(state.cap || !maxGuesses);
        state.capIsLeast = flag() && version_ > 1;
        for (int left = count(); left > 0; --left) {
            const std::optional<Code> first = flag() ? std::optional(guess(secrets)) : std::nullopt;
            state.openings.push_back(line(first, {secrets, depthOf(state.cap), {}}));
        }
        require(state.openings.size() == 1 ||
                (!state.openings.empty() &&
                 std::ranges::all_of(state.openings, [](const Line& one) { return one.guess.has_value(); })));
        if (version_ < 3) {
            return state;
        }
        constexpr int kStepBits = 62;
        for (std::int64_t* steps : {&state.passSteps, &state.proofSteps}) {
            const std::uint64_t value = number(kLong);
            require(value >> kStepBits == 0);
            *steps = static_cast<std::int64_t>(value);
        }
        for (int left = count(); left > 0; --left) {
            Pass pass{.opening = atMost(std::ssize(state.openings) - 1),
                      .mode = {.width = ifAny(kImpossible), .anyTree = flag()},
                      .cap = ifAny(kNoCap)};
            pass.line = line(state.openings[pass.opening].guess, {secrets, depthOf(pass.cap), pass.mode});
            state.passes.push_back(std::move(pass));
        }
        return state;
    }

private:
    struct Place {
        const Candidates& secrets;
        int guessesLeft = 0;
        SearchMode mode;
    };

    [[nodiscard]] int depthOf(std::optional<int> cap) const {
        return std::min({cap.value_or(kDeepest), kDeepest, 1 + static_cast<int>(game_.secrets().size())});
    }

    Code guess(const Candidates& secrets) {
        const Code guess = code(game_.rules().length());
        require(game_.rules().guesses().contains(guess));
        require(!consistent_ ||
                std::ranges::any_of(secrets, [&](std::uint32_t id) { return game_.secrets()[id] == guess; }));
        return guess;
    }

    Line line(const std::optional<Code>& first, const Place& place) {
        require(place.guessesLeft > 0);
        Line line{.guess = first, .secrets = static_cast<int>(place.secrets.size())};
        line.target = version_ < 3 ? 0 : atMost(kImpossible);
        for (const auto& [score, part] : partsOf(game_, place.secrets, first)) {
            line.goals.push_back(goal(score, {part, place.guessesLeft - (first ? 1 : 0), place.mode}));
        }
        return line;
    }

    Goal goal(Score score, const Place& place) {
        Goal goal{
            .score = score, .secrets = static_cast<int>(place.secrets.size()), .lower = atMost(kImpossible)};
        const int widthDone = atMost(kImpossible);
        goal.widthDone = version_ >= kFirstWithTodaysMemo ? widthDone : 0;
        if (flag()) {
            goal.upper = 0;
            goal.tree = tree(place.secrets, place.guessesLeft, goal.upper);
        }
        if (version_ == 1) {
            goal.lower = 0;
        }
        goal.solved = version_ < 3 ? goal.tree && goal.lower == goal.upper : flag();
        goal.asked = version_ >= 3 && flag();
        if (version_ >= 3 && flag()) {
            goal.attempt = std::make_shared<Attempt>(attempt(place));
        }
        require(goal.lower <= goal.upper && (!goal.solved || (goal.tree && !goal.attempt)));
        return goal;
    }

    Attempt attempt(const Place& place) {
        Attempt attempt{.mode = place.mode,
                        .secrets = static_cast<int>(place.secrets.size()),
                        .limit = atMost(kImpossible)};
        SplitPosition split{.trialWidth = ifAny(kImpossible)};
        std::vector<Cost> totals;
        for (int left = count(); left > 0; --left) {
            split.guesses.push_back(guess(place.secrets));
            totals.push_back(atMost(kImpossible));
        }
        attempt.setGuesses(split);
        attempt.totals = totals;
        attempt.taken.assign(totals.begin(), totals.end());
        if (const std::optional<int> best = ifAny(static_cast<int>(totals.size()))) {
            Cost total = 0;
            StrategyTree found = tree(place.secrets, place.guessesLeft, total);
            attempt.best = {total, *best - 1, std::move(found)};
        }
        for (int left = count(); left > 0; --left) {
            const int rank = atMost(kImpossible);
            require(rank < std::ssize(totals) && !attempt.taken[rank]);
            attempt.taken[rank] = true;
            attempt.lines[rank] =
                line(split.guesses[rank], {place.secrets, place.guessesLeft, attempt.modeOfGuesses()});
        }
        return attempt;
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
    int version_ = 0;
};

}  // namespace

bool isCheckpoint(std::string_view firstBytes) { return firstBytes.starts_with(kName); }

std::string sealCheckpoint(std::string_view payload) {
    return fmt::format("{}{}\n{}{}", kName, kVersion, checksumOf(payload), payload);
}

std::string writeCheckpoint(const Rules& rules, const OptimizeOptions& options, const ProofState& state,
                            std::span<const Memo::Record> records) {
    StateWriter out;
    out.problem(SearchProblem::of(rules, options));
    out.state(state);
    for (const auto& [key, bound, secrets] : records) {
        out.number(key.high, kLong);
        out.number(key.low, kLong);
        out.number((2 * bound.value) + static_cast<Cost>(bound.exact));
        out.number(secrets);
    }
    return sealCheckpoint(out.bytes);
}

// The search that wrote version 1 could store bounds that it had not proved. Trees are replayed
// here, so they are kept, with the list of first guesses and the cap that they meet. Its bounds are
// dropped, and proved again.
Checkpoint readCheckpoint(const ListedGame& game, const OptimizeOptions& options, std::string_view bytes) {
    StateReader in(game, options.consistent, bytes);
    if (const SearchProblem problem = in.problem(in.version());
        problem != SearchProblem::of(game.rules(), options)) {
        throw InputError(
            fmt::format("the checkpoint belongs to another search ({}); use the same rules, clues and "
                        "options, or name another file",
                        inWords(problem)));
    }
    Checkpoint checkpoint{.state = in.state(game.candidates(options.clues), options.maxGuesses)};
    while (!in.rest.empty() && in.version() >= kFirstWithTodaysMemo) {
        const Fingerprint key{.high = in.number(kLong), .low = in.number(kLong)};
        const int bound = in.atMost((2 * kImpossible) + 1);
        checkpoint.records.push_back({.key = key,
                                      .bound = {.value = bound / 2, .exact = bound % 2 == 1},
                                      .secrets = static_cast<std::size_t>(in.atMost(kMaxOptimizeCodes))});
    }
    return checkpoint;
}

}  // namespace bullcow
