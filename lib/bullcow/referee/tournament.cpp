#include "bullcow/referee/tournament.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/referee/fair_play.h"
#include "bullcow/referee/secrets.h"
#include "bullcow/referee/walk.h"
#include "bullcow/tree/replay.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

// Secrets that are played together. More would share more positions, and take more memory.
constexpr std::size_t kBatch = 1U << 18U;

using Report = std::function<void(const Code& secret, std::span<const Clue> turns)>;

std::uint64_t mostGames(const TournamentOptions& options) {
    if (options.keepTree && options.seedPerGame) {
        throw InputError("a random strategy has no tree to keep; choose another strategy");
    }
    return options.keepTree ? kMaxGamesInTree : kMaxGames;
}

/// Offers a secret to the list of the hardest. Call it before the tally counts the game.
void noteIfHardest(TournamentResult& result, const Code& secret, int guesses) {
    constexpr std::size_t kMostKept = 5;
    std::vector<Code>& hardest = result.hardest;
    if (guesses < result.tally.worst()) {
        return;
    }
    if (guesses > result.tally.worst()) {
        hardest.clear();
    }
    if (const auto place = std::ranges::lower_bound(hardest, secret);
        place == hardest.end() || *place != secret) {
        hardest.insert(place, secret);
        hardest.resize(std::min(hardest.size(), kMostKept));
    }
}

std::vector<Clue> playGameNumber(std::size_t game, const GeneratorFactory& factory, const SecretList& secrets,
                                 const TournamentOptions& options, Progress& progress) {
    throwIfStopped(options.stop);
    Code secret;
    secrets.lookUp(secrets.ids[game], secret);
    std::vector<Clue> turns = playAgainst(*factory(game), secret, options);
    progress.add(1);
    return turns;
}

/// Plays some of the games at once, each with a generator of its own, and reports them in order.
void playApart(const GeneratorFactory& factory, const SecretList& secrets, std::size_t first,
               std::size_t games, const TournamentOptions& options, Progress& progress,
               const Report& report) {
    std::vector<std::vector<Clue>> played(games);
    parallelFor(games, [&](std::size_t game) {
        played[game] = playGameNumber(first + game, factory, secrets, options, progress);
    });
    for (const std::vector<Clue>& turns : played) {
        Code secret;
        secrets.lookUp(secrets.ids[first++], secret);
        report(secret, turns);
    }
}

/// Adds a game to the tree of the earlier ones. False if they guessed differently in some position.
bool graft(StrategyTree& tree, std::span<const Clue> turns) {
    if (tree.guess.length() > 0 && tree.guess != turns.front().guess) {
        return false;
    }
    tree.guess = turns.front().guess;
    if (turns.size() == 1) {
        return true;
    }
    auto branch = std::ranges::lower_bound(tree.next, turns.front().score, {}, &Branch::score);
    if (branch == tree.next.end() || branch->score != turns.front().score) {
        branch = tree.next.insert(branch, {.score = turns.front().score, .tree = {}});
    }
    return graft(branch->tree, turns.subspan(1));
}

/// Plays one game at a time. The result has a tree if all the games lie in one.
TournamentResult playShuffled(const GeneratorFactory& factory, SecretList secrets,
                              const TournamentOptions& options, Progress& progress) {
    Random random(options.shuffleSeed.value(), kMaxGames);  // a stream that no game uses
    for (std::size_t left = secrets.ids.size(); left > 1; --left) {
        std::swap(secrets.ids[left - 1], secrets.ids[random.below(static_cast<int>(left))]);
    }
    TournamentResult result{.tree = StrategyTree()};
    std::uint64_t guesses = 0;
    for (std::size_t game = 0; game < secrets.ids.size(); ++game) {
        const std::vector<Clue> turns = playGameNumber(game, factory, secrets, options, progress);
        result.add(turns.back().guess, static_cast<int>(turns.size()));
        guesses += turns.size();
        // The two limits keep the tree from filling the stack or the memory.
        if (result.tree &&
            (turns.size() > kLongGame || guesses > 4 * kMaxGamesInTree || !graft(*result.tree, turns))) {
            result.tree.reset();
        }
    }
    return result;
}

/// `whole` says that the list has every secret once.
TournamentResult playList(const Rules& rules, const GeneratorFactory& factory, SecretList secrets, bool whole,
                          const TournamentOptions& options) {
    const std::size_t games = secrets.ids.size();
    Progress progress(games, options);
    TournamentResult result;
    if (options.shuffleSeed) {
        result = playShuffled(factory, std::move(secrets), options, progress);
        result.exact = whole && result.tree;
        if (!options.keepTree || games == 0) {
            result.tree.reset();
        }
    } else if (options.seedPerGame) {
        for (std::size_t first = 0; first < games; first += kBatch) {
            playApart(
                factory, secrets, first, std::min(kBatch, games - first), options, progress,
                [&](const Code& secret, auto turns) { result.add(secret, static_cast<int>(turns.size())); });
        }
    } else {
        result = playTogether(rules, factory, std::move(secrets), options, progress);
        result.exact = whole;
    }
    return result;
}

}  // namespace

void TournamentResult::add(const Code& secret, int guesses, std::uint64_t games) {
    noteIfHardest(*this, secret, guesses);
    tally.add(guesses, games);
}

void TournamentResult::add(const TournamentResult& other) {
    for (const Code& secret : other.hardest) {
        add(secret, other.tally.worst(), 0);
    }
    tally.add(other.tally);
}

// Student's t assumes a bell curve, but games take a few whole numbers of guesses. In a small sample
// its interval alone holds the true average too rarely, so it is widened by one step of the average.
// The test Interval.CoversTheTrueAverage measures how often it holds it.
std::optional<double> TournamentResult::margin95() const {
    constexpr double kFewestGames = 10;
    constexpr double kSmallSample = 100;
    const auto games = static_cast<double>(tally.games());
    if (exact || games < kFewestGames || tally.deviation() == 0) {
        return std::nullopt;
    }
    const double student = boost::math::quantile(boost::math::students_t(games - 1), 0.975) *
                           tally.deviation() / std::sqrt(games);
    return games < kSmallSample ? student + (1 / games) : student;
}

TournamentResult playAll(const Rules& rules, const GeneratorFactory& factory,
                         const TournamentOptions& options) {
    return playList(rules, factory, allSecrets(rules, options.clues, mostGames(options), options.stop), true,
                    options);
}

TournamentResult playSample(const Rules& rules, const GeneratorFactory& factory, std::uint64_t games,
                            std::uint64_t seed, const TournamentOptions& options) {
    checkGames(static_cast<double>(games), mostGames(options));
    return playList(rules, factory,
                    sampleSecrets(rules, options.clues, static_cast<std::size_t>(games), seed, options.stop),
                    false, options);
}

void playEach(const Rules& rules, const GeneratorFactory& factory, std::span<const Code> secrets,
              const Report& report, const TournamentOptions& options) {
    for (const Code& secret : secrets) {
        checkSecret(rules, secret);
        if (!rules.fits(secret, options.clues)) {
            throw InputError("the secret " + rules.alphabet().spell(secret) +
                             " does not fit the starting clues");
        }
    }
    TournamentOptions withTree = options;
    withTree.keepTree = true;
    Progress progress(secrets.size(), options);
    const SecretList numbered = options.seedPerGame ? givenSecrets(rules, secrets) : SecretList();

    // Batches start small and grow, so that slow games are reported as they end.
    for (std::size_t first = 0, size = 2; first < secrets.size();
         first += size, size = std::min(4 * size, kBatch)) {
        const auto batch = secrets.subspan(first, std::min(size, secrets.size() - first));
        if (options.seedPerGame) {
            playApart(factory, numbered, first, batch.size(), options, progress, report);
            continue;
        }
        const Strategy played{
            .rules = rules,
            .clues = options.clues,
            .tree =
                playTogether(rules, factory, givenSecrets(rules, batch), withTree, progress).tree.value()};
        std::vector<Clue> turns;
        for (const Code& secret : batch) {
            turns.clear();
            replay(played, secret, [&](const StrategyTree& node, Score score) {
                turns.push_back({.guess = node.guess, .score = score});
            });
            report(secret, turns);
        }
    }
}

}  // namespace bullcow
