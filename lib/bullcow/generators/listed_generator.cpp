#include "bullcow/generators/listed_generator.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bullcow {
namespace {

std::uint16_t keyOf(Score score) {
    return static_cast<std::uint16_t>((score.bulls * (kMaxLength + 1)) + score.cows);
}

}  // namespace

ListedGenerator::ListedGenerator(std::shared_ptr<const ListedGame> game, Choose choose)
    : Generator(game->rules()), game_(std::move(game)), choose_(std::move(choose)), levels_(1) {
    levels_.front().candidates = game_->candidates({});
}

std::string ListedGenerator::toString() const {
    return fmt::format("{}Candidates: {}\n", Generator::toString(),
                       levels_[clues().size()].candidates.size());
}

std::optional<Code> ListedGenerator::chooseGuess() {
    const Candidates& candidates = levels_[clues().size()].candidates;
    return candidates.empty() ? std::nullopt : std::optional(choose_(candidates));
}

void ListedGenerator::onClueAdded() {
    levels_.resize(std::max(levels_.size(), clues().size() + 1));
    const auto& [guess, score, kind] = clues().back();
    Level& before = levels_[clues().size() - 1];
    Level& after = levels_[clues().size()];
    after.scoredGuess.reset();
    if (kind != Clue::Kind::Scored) {
        after.candidates = game_->agreeing(before.candidates, clues().back());
        return;
    }
    if (before.scoredGuess != guess) {
        before.scores.resize(before.candidates.size());
        std::ranges::transform(before.candidates, before.scores.begin(), [&](std::uint32_t id) {
            return keyOf(rules().score(game_->secrets()[id], clues().back().guess));
        });
        before.scoredGuess = guess;
    }

    // Each id is written and only the fitting ones are kept, which spares a branch.
    const std::uint16_t key = keyOf(score);
    after.candidates.resize(std::ranges::count(before.scores, key));
    for (std::size_t index = 0, kept = 0; kept < after.candidates.size(); ++index) {
        after.candidates[kept] = before.candidates[index];
        kept += static_cast<std::size_t>(before.scores[index] == key);
    }
}

}  // namespace bullcow
