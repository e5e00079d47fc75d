#include "bullcow/referee/walk.h"

#include <algorithm>
#include <utility>
#include <vector>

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
    std::vector<std::uint16_t> keys;
    std::vector<std::uint32_t> ends;
    std::vector<std::uint32_t> cursors;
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

    /// A counting sort by score, in place.
    void split(Seat& seat, std::span<SecretId> secrets, const Code& guess) const {
        Code secret;
        const auto scoreOfId = [&](SecretId id) {
            secrets_.lookUp(id, secret);
            return rules_.score(secret, guess);
        };
        if (secrets.size() == 1) {
            seat.parts.push_back({.score = scoreOfId(secrets[0]), .secrets = secrets});
            return;
        }
        const int base = rules_.length() + 1;
        seat.keys.resize(secrets.size());
        seat.ends.assign((rules_.length() * base) + 1, 0);
        seat.cursors.resize(seat.ends.size());
        for (std::size_t index = 0; index < secrets.size(); ++index) {
            throwIfStopped(options_.stop);
            const Score score = scoreOfId(secrets[index]);
            seat.keys[index] = static_cast<std::uint16_t>((score.bulls * base) + score.cows);
            ++seat.ends[seat.keys[index]];
        }
        std::uint32_t start = 0;
        for (int key = 0; key < std::ssize(seat.ends); ++key) {
            if (seat.ends[key] > 0) {
                seat.parts.push_back(
                    {.score = {key / base, key % base}, .secrets = secrets.subspan(start, seat.ends[key])});
            }
            seat.cursors[key] = start;
            start = seat.ends[key] += start;
        }
        for (int key = 0; key < std::ssize(seat.ends); ++key) {
            while (seat.cursors[key] < seat.ends[key]) {
                throwIfStopped(options_.stop);
                const std::uint32_t from = seat.cursors[key];
                const std::uint32_t to = seat.cursors[seat.keys[from]]++;
                std::swap(secrets[from], secrets[to]);
                std::swap(seat.keys[from], seat.keys[to]);
            }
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
