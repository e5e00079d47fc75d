#include "bullcow/referee/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

#include "bullcow/game/errors.h"
#include "bullcow/referee/fair_play.h"
#include "bullcow/referee/referee.h"
#include "bullcow/referee/walk.h"
#include "bullcow/tree/replay.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

// Secrets that are played together. More would share more positions, and take more memory.
constexpr std::size_t kBatch = 1U << 18U;

/// A code of a game small enough to play in full fits in one word, a quarter of a Code's room.
class Packer {
public:
    explicit Packer(const Rules& rules)
        : blank_(Code::filled(rules.length())),
          bits_(static_cast<int>(std::bit_width(rules.symbolCount() - 1U))) {}

    [[nodiscard]] SecretId pack(const Code& code) const {
        SecretId word = 0;
        for (int place = 0; place < code.length(); ++place) {
            word |= SecretId{code[place]} << (place * bits_);
        }
        return word;
    }

    void unpack(SecretId word, Code& code) const {
        code = blank_;
        for (int place = 0; place < blank_.length(); ++place, word >>= bits_) {
            code.set(place, static_cast<int>(word & ((1U << bits_) - 1)));
        }
    }

private:
    Code blank_;
    int bits_;
};

void checkGames(double games, const TournamentOptions& options) {
    const std::uint64_t limit = options.keepTree ? kMaxGamesInTree : kMaxGames;
    if (games > static_cast<double>(limit)) {
        throw InputError(fmt::format("{:.9g} games are past the limit of {}{}; play a smaller sample", games,
                                     limit, options.keepTree ? " for a saved tree" : ""));
    }
    if (options.keepTree && options.seedPerGame) {
        throw InputError("a strategy with a seed for each game has no one tree; choose another strategy");
    }
}

/// Plays games `first`, `first` + 1, ... each with a generator of its own.
std::vector<std::vector<Clue>> playApart(const GeneratorFactory& factory, std::uint64_t first,
                                         std::size_t games, const SecretLookup& secretOf,
                                         const TournamentOptions& options, Progress& progress) {
    std::vector<std::vector<Clue>> turns(games);
    parallelFor(games, [&](std::size_t game) {
        throwIfStopped(options.stop);
        Code secret;
        secretOf(game, secret);
        const std::unique_ptr<Generator> generator = factory(first + game);
        generator->setClues(options.clues);
        playGame(*generator, scorerFor(*generator, secret));
        turns[game].assign(generator->clues().begin() + std::ssize(options.clues), generator->clues().end());
        progress.add(1);
    });
    return turns;
}

TournamentResult playIds(const Rules& rules, const GeneratorFactory& factory, std::vector<SecretId> ids,
                         const SecretLookup& secretOf, const TournamentOptions& options, Progress& progress) {
    if (!options.seedPerGame) {
        return playTogether(rules, factory, ids, secretOf, options, progress);
    }
    TournamentResult result;
    for (std::size_t first = 0; first < ids.size(); first += kBatch) {
        const auto inBatch = [&](SecretId game, Code& secret) { secretOf(ids[first + game], secret); };
        for (const auto& turns :
             playApart(factory, first, std::min(kBatch, ids.size() - first), inBatch, options, progress)) {
            result.tally.add(static_cast<int>(turns.size()));
        }
    }
    return result;
}

std::vector<SecretId> firstIds(std::size_t count) {
    std::vector<SecretId> ids(count);
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}

std::vector<Clue> turnsIn(const Strategy& strategy, const Code& secret) {
    std::vector<Clue> turns;
    replay(strategy, secret, [&](const StrategyTree& node, Score score) {
        turns.push_back({.guess = node.guess, .score = score});
    });
    return turns;
}

}  // namespace

std::optional<double> TournamentResult::margin95() const {
    const auto games = static_cast<double>(tally.games());
    if (exact || games < 2) {
        return std::nullopt;
    }
    return boost::math::quantile(boost::math::students_t(games - 1), 0.975) * tally.deviation() /
           std::sqrt(games);
}

TournamentResult playAll(const Rules& rules, const GeneratorFactory& factory,
                         const TournamentOptions& options) {
    checkGames(rules.secrets().size(), options);
    const Packer packer(rules);
    std::vector<SecretId> ids;
    ids.reserve(static_cast<std::size_t>(rules.secrets().size()));
    rules.secrets().forEach([&](const Code& secret) {
        throwIfStopped(options.stop);
        if (options.clues.empty() || rules.fits(secret, options.clues)) {
            ids.push_back(packer.pack(secret));
        }
    });
    Progress progress(ids.size(), options);
    TournamentResult result = playIds(
        rules, factory, std::move(ids), [&](SecretId id, Code& secret) { packer.unpack(id, secret); },
        options, progress);
    result.exact = !options.seedPerGame;
    return result;
}

TournamentResult playSample(const Rules& rules, const GeneratorFactory& factory, std::uint64_t games,
                            std::uint64_t seed, const TournamentOptions& options) {
    checkGames(static_cast<double>(games), options);
    if (!options.clues.empty()) {
        throw InputError("a sample cannot start from clues; play all the secrets that fit them");
    }
    // The complement keeps the secrets apart from what a generator draws from the same seed.
    const auto draw = [&](SecretId game, Code& secret) {
        Random random(~seed, game);
        secret = rules.secrets().draw(random);
    };
    Progress progress(games, options);
    return playIds(rules, factory, firstIds(games), draw, options, progress);
}

void playEach(const Rules& rules, const GeneratorFactory& factory, std::span<const Code> secrets,
              const std::function<void(const Code&, std::span<const Clue>)>& report,
              const TournamentOptions& options) {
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

    // Batches start small and grow, so that slow games are reported as they end.
    for (std::size_t first = 0, size = 2; first < secrets.size();
         first += size, size = std::min(4 * size, kBatch)) {
        const auto batch = secrets.subspan(first, std::min(size, secrets.size() - first));
        const auto secretOf = [&](SecretId game, Code& secret) { secret = batch[game]; };
        if (options.seedPerGame) {
            const auto turns = playApart(factory, first, batch.size(), secretOf, options, progress);
            for (std::size_t game = 0; game < batch.size(); ++game) {
                report(batch[game], turns[game]);
            }
        } else {
            const Strategy played{
                .rules = rules,
                .clues = options.clues,
                .tree = playIds(rules, factory, firstIds(batch.size()), secretOf, withTree, progress)
                            .tree.value()};
            for (const Code& secret : batch) {
                report(secret, turnsIn(played, secret));
            }
        }
    }
}

}  // namespace bullcow
