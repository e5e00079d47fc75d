// The layout is described in docs/optimal.md.

#include "bullcow/search/proof/checkpoint.h"

#include <algorithm>
#include <boost/crc.hpp>
#include <cstdint>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/search/bounds.h"

namespace bullcow {
namespace {

constexpr std::string_view kName = "bullcow-checkpoint ";
constexpr std::string_view kVersion = "1\n";
constexpr int kWord = 4;

class Writer {
public:
    void number(std::uint64_t value, int width = kWord) {
        for (int byte = 0; byte < width; ++byte, value >>= 8U) {
            bytes += static_cast<char>(value & 0xFFU);
        }
    }

    void code(const Code& code) { bytes.append(code.begin(), code.end()); }

    // The guesses alone, parents first: the secrets say which branches there are.
    void tree(const StrategyTree& node) {
        code(node.guess);
        for (const Branch& branch : node.next) {
            tree(branch.tree);
        }
    }

    std::string bytes;
};

void require(bool condition) {
    if (!condition) {
        throw InputError("the checkpoint is damaged; name another file, or remove it to start afresh");
    }
}

class Reader {
public:
    Reader(const ListedGame& game, bool consistent, std::string_view bytes)
        : game_(game), consistent_(consistent), rest_(bytes) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }

    std::uint64_t number(int width) {
        std::uint64_t value = 0;
        for (int shift = 0; const unsigned char byte : take(width)) {
            value |= std::uint64_t{byte} << std::exchange(shift, shift + 8);
        }
        return value;
    }

    int atMost(Cost most) {
        const std::uint64_t value = number(kWord);
        require(std::cmp_less_equal(value, most));
        return static_cast<int>(value);
    }

    Opening line(const Candidates& secrets, int cap) {
        Opening line;
        line.secrets = static_cast<int>(secrets.size());
        if (atMost(1) == 0) {
            line.jobs.push_back(job({}, secrets, cap));
            return line;
        }
        line.opening = guess(secrets);
        for (const auto& [score, part] : game_.losingParts(secrets, *line.opening)) {
            line.jobs.push_back(job(score, part, cap - 1));
        }
        return line;
    }

private:
    std::string_view take(std::size_t count) {
        require(count <= rest_.size());
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    Code guess(const Candidates& secrets) {
        Code code;
        for (const unsigned char symbol : take(game_.rules().length())) {
            code.append(symbol);
        }
        require(game_.rules().guesses().contains(code));
        require(!consistent_ ||
                std::ranges::any_of(secrets, [&](std::uint32_t id) { return game_.secrets()[id] == code; }));
        return code;
    }

    Job job(Score score, const Candidates& secrets, int guessesLeft) {
        Job job{.score = score,
                .secrets = static_cast<int>(secrets.size()),
                .lower = atMost(kImpossible),
                .tree = {}};
        job.widthDone = atMost(kImpossible);
        if (atMost(1) == 1) {
            constexpr int kDeepest = 256;
            job.upper = 0;
            job.tree = tree(secrets, std::min(guessesLeft, kDeepest), job.upper);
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
};

std::string checksumOf(std::string_view payload) {
    boost::crc_32_type crc;
    crc.process_bytes(payload.data(), payload.size());
    Writer out;
    out.number(crc.checksum());
    return out.bytes;
}

/// Whatever the answer depends on. The width is not among it: a later run may go wider.
std::string describeProblem(const Rules& rules, const OptimizeOptions& options) {
    Writer out;
    const auto [distinct, noLeadingZero, freeGuesses, bullsOnly] = rules.variant();
    for (const bool flag : {distinct, noLeadingZero, freeGuesses, bullsOnly, options.consistent,
                            options.objective == Objective::Worst}) {
        out.number(static_cast<std::uint64_t>(flag), 1);
    }
    out.number(rules.length());
    out.number(options.maxGuesses.value_or(0));
    out.number(rules.symbolCount());
    for (const std::string& name : rules.alphabet().names()) {
        out.number(name.size());
        out.bytes += name;
    }
    out.number(options.clues.size());
    for (const Clue& clue : options.clues) {
        out.code(clue.guess);
        out.number(clue.score.bulls, 1);
        out.number(clue.score.cows, 1);
    }
    return out.bytes;
}

std::string_view unseal(std::string_view bytes) {
    if (!bytes.starts_with(kName)) {
        throw InputError("the file is not a bullcow checkpoint; name another file");
    }
    bytes.remove_prefix(kName.size());
    require(bytes.size() >= kVersion.size() + kWord);
    if (!bytes.starts_with(kVersion)) {
        throw InputError(
            "the checkpoint is of a format version that this release does not know; use a newer one");
    }
    const std::string_view payload = bytes.substr(kVersion.size() + kWord);
    require(bytes.substr(kVersion.size(), kWord) == checksumOf(payload));
    return payload;
}

}  // namespace

std::string sealCheckpoint(std::string_view payload) {
    return std::string(kName).append(kVersion).append(checksumOf(payload)).append(payload);
}

std::string writeCheckpoint(const Rules& rules, const OptimizeOptions& options,
                            const Checkpoint& checkpoint) {
    Writer out{describeProblem(rules, options)};
    out.number(checkpoint.plan.cap.value_or(0));
    out.number(static_cast<std::uint64_t>(checkpoint.plan.capIsLeast));
    out.number(checkpoint.plan.lines.size());
    for (const Opening& line : checkpoint.plan.lines) {
        out.number(static_cast<std::uint64_t>(line.opening.has_value()));
        out.code(line.opening.value_or(Code()));
        for (const Job& job : line.jobs) {
            out.number(job.lower);
            out.number(job.widthDone);
            out.number(static_cast<std::uint64_t>(job.tree.has_value()));
            if (job.tree) {
                out.tree(*job.tree);
            }
        }
    }
    for (const auto& [key, bound, secrets] : checkpoint.records) {
        out.number(key.high, 2 * kWord);
        out.number(key.low, 2 * kWord);
        out.number((2 * bound.value) + static_cast<Cost>(bound.exact));
        out.number(secrets);
    }
    return sealCheckpoint(out.bytes);
}

Checkpoint readCheckpoint(const ListedGame& game, const OptimizeOptions& options, std::string_view bytes) {
    const std::string_view payload = unseal(bytes);
    const std::string problem = describeProblem(game.rules(), options);
    if (!payload.starts_with(problem)) {
        throw InputError(
            "the checkpoint is of other rules, clues or options; repeat those, or name another file");
    }
    Reader in(game, options.consistent, payload.substr(problem.size()));
    Checkpoint checkpoint;
    ProofState& plan = checkpoint.plan;
    if (const int cap = in.atMost(options.maxGuesses.value_or(kNoCap)); cap > 0) {
        plan.cap = cap;
    }
    require(plan.cap || !options.maxGuesses);
    plan.capIsLeast = in.atMost(1) == 1;
    const Candidates secrets = game.candidates(options.clues);
    for (int lines = in.atMost(kMostOpenings); lines > 0; --lines) {
        plan.lines.push_back(in.line(secrets, plan.cap.value_or(kNoCap)));
    }
    require(!plan.lines.empty());
    while (!in.done()) {
        const Fingerprint key{.high = in.number(2 * kWord), .low = in.number(2 * kWord)};
        const int bound = in.atMost((2 * kImpossible) + 1);
        checkpoint.records.push_back({.key = key,
                                      .bound = {.value = bound / 2, .exact = bound % 2 == 1},
                                      .secrets = static_cast<std::size_t>(in.atMost(kMaxOptimizeCodes))});
    }
    return checkpoint;
}

}  // namespace bullcow
