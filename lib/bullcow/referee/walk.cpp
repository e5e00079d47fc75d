#include "bullcow/referee/walk.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "bullcow/kernels/splitter.h"
#include "bullcow/referee/fair_play.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

struct Part {
    Score score;
    std::span<SecretId> secrets;
    StrategyTree* tree = nullptr;  // where its guesses go, if they are kept
};

/// What one thread plays with.
struct alignas(64) Seat {
    std::unique_ptr<Generator> generator;
    TournamentResult games;
    std::vector<Part> parts;  // of every position on the way down
    std::optional<Splitter> splitter;
    std::vector<SecretId> unsorted;
};

class Walk {
public:
    Walk(const Rules& rules, const GeneratorFactory& factory, const SecretList& secrets,
         const TournamentOptions& options, Progress& progress)
        : rules_(rules),
          factory_(factory),
          secrets_(secrets),
          options_(options),
          progress_(progress),
          taskSize_(std::clamp<std::size_t>(secrets.ids.size() / kTasks, 1, kLargestTask)) {}

    /// Hands the parts of a large position to any thread, which brings its generator there.
    void share(const std::vector<Clue>& clues, const Part& position) {
        Seat& seat = seats_[threadIndex()];
        Code guess;
        std::vector<Part> parts;
        // While a generator waits for its own threads, this one must not take its seat again.
        runIsolated([&] {
            if (!seat.generator) {
                seat.generator = factory_(0);
                seat.splitter.emplace(rules_);
            }
            seat.generator->setClues(clues);
            if (position.secrets.size() <= taskSize_) {
                descend(seat, position);
            } else {
                guess = playTurn(seat, position);
                parts = std::exchange(seat.parts, {});
            }
        });
        std::size_t finished = position.secrets.size();
        for (const Part& part : parts) {
            finished -= part.secrets.size();
        }
        progress_.add(finished);
        parallelFor(parts.size(), [&](std::size_t index) {
            std::vector<Clue> deeper = clues;
            deeper.push_back({.guess = guess, .score = parts[index].score});
            share(deeper, parts[index]);
        });
    }

    void addGamesTo(TournamentResult& result) const {
        for (const Seat& seat : seats_) {
            result.add(seat.games);
        }
    }

private:
    static constexpr std::size_t kTasks = 64;
    static constexpr std::size_t kLargestTask = 20'000;

    void descend(Seat& seat, Part position) {
        const std::size_t first = seat.parts.size();
        playTurn(seat, position);
        while (seat.parts.size() > first) {
            const Part part = seat.parts.back();
            seat.parts.pop_back();
            seat.generator->tellScore(part.score);
            descend(seat, part);
            seat.generator->retractScore();
        }
    }

    /// Asks for a guess, counts the games that it wins, and adds the other parts to the seat's.
    Code playTurn(Seat& seat, const Part& position) {
        throwIfStopped(options_.stop);
        const Code guess = checkedGuess(*seat.generator, seat.generator->nextGuess(), options_);
        const std::size_t first = seat.parts.size();
        split(seat, position.secrets, guess);
        if (seat.parts.back().score == rules_.winningScore()) {
            const std::size_t turns = seat.generator->clues().size() + 1 - options_.clues.size();
            seat.games.add(guess, static_cast<int>(turns), seat.parts.back().secrets.size());
            seat.parts.pop_back();
        }
        if (position.tree != nullptr) {
            position.tree->guess = guess;
            position.tree->next.resize(seat.parts.size() - first);
            for (std::size_t index = first; index < seat.parts.size(); ++index) {
                Branch& branch = position.tree->next[index - first];
                branch.score = seat.parts[index].score;
                seat.parts[index].tree = &branch.tree;
            }
        }
        return guess;
    }

    void split(Seat& seat, std::span<SecretId> secrets, const Code& guess) const {
        const auto poll = [&] { throwIfStopped(options_.stop); };
        Code secret;
        const auto secretAt = [&](std::size_t index) -> const Code& {
            poll();
            secrets_.lookUp(secrets[index], secret);
            return secret;
        };
        if (secrets.size() == 1) {
            seat.parts.push_back(
                {.score = secretAt(0) == guess ? rules_.winningScore() : rules_.score(secret, guess),
                 .secrets = secrets});
            return;
        }
        Splitter& splitter = seat.splitter.value();
        splitter.count(GuessScorer(rules_, guess), secrets.size(), secretAt);
        constexpr std::size_t kMostCopied = 1U << 17U;  // bounds the memory
        if (secrets.size() <= kMostCopied) {
            seat.unsorted.assign(secrets.begin(), secrets.end());
            splitter.sortInto<SecretId>(seat.unsorted, secrets.data());
        } else {
            splitter.sortInPlace(secrets, poll);
        }
        for (const auto& [score, first, size] : splitter.parts()) {
            seat.parts.push_back({.score = score, .secrets = secrets.subspan(first, size)});
        }
    }

    const Rules& rules_;
    const GeneratorFactory& factory_;
    const SecretList& secrets_;
    const TournamentOptions& options_;
    Progress& progress_;
    std::size_t taskSize_;  // positions with no more secrets stay on one thread
    std::vector<Seat> seats_ = std::vector<Seat>(threadCount());
};

}  // namespace

TournamentResult playTogether(const Rules& rules, const GeneratorFactory& factory, SecretList secrets,
                              const TournamentOptions& options, Progress& progress) {
    TournamentResult result;
    if (!secrets.ids.empty()) {
        Walk walk(rules, factory, secrets, options, progress);
        const Part all{
            .score = {}, .secrets = secrets.ids, .tree = options.keepTree ? &result.tree.emplace() : nullptr};
        parallelFor(1, [&](std::size_t) { walk.share(options.clues, all); });  // gives this thread a seat
        walk.addGamesTo(result);
    }
    return result;
}

}  // namespace bullcow
