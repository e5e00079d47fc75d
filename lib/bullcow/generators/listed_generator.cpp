#include "bullcow/generators/listed_generator.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bullcow {

ListedGenerator::ListedGenerator(std::shared_ptr<const ListedGame> game, Choose choose)
    : Generator(game->rules()),
      game_(std::move(game)),
      choose_(std::move(choose)),
      all_(game_->candidates({})) {
    levels_.push_back({.splitter = Splitter(rules()), .candidates = all_});
}

std::string ListedGenerator::toString() const {
    return fmt::format("{}Candidates: {}\n", Generator::toString(),
                       levels_[clues().size()].candidates.size());
}

std::optional<Code> ListedGenerator::chooseGuess() {
    const SecretIds candidates = levels_[clues().size()].candidates;
    return candidates.empty() ? std::nullopt : std::optional(choose_(candidates));
}

void ListedGenerator::onClueAdded() {
    if (levels_.size() == clues().size()) {
        levels_.push_back({.splitter = Splitter(rules())});
    }
    const Clue& clue = clues().back();
    Level& before = levels_[clues().size() - 1];
    Level& after = levels_[clues().size()];
    after.splitBy.reset();
    if (clue.kind != Clue::Kind::Scored) {
        before.splitBy.reset();
        before.parts = game_->agreeing({before.candidates.begin(), before.candidates.end()}, clue);
        after.candidates = before.parts;
        return;
    }
    if (before.splitBy != clue.guess) {
        before.splitter.count(
            GuessScorer(rules(), clue.guess), before.candidates.size(),
            [&](std::size_t index) -> const Code& { return game_->secrets()[before.candidates[index]]; });
        before.parts.resize(std::max(before.parts.size(), before.candidates.size()));
        before.splitter.sortInto(before.candidates, before.parts.data());
        before.splitBy = clue.guess;
    }
    const auto parts = before.splitter.parts();
    const auto part = std::ranges::find(parts, clue.score, &Splitter::Part::score);
    after.candidates =
        part == parts.end() ? SecretIds() : SecretIds(before.parts).subspan(part->first, part->size);
}

}  // namespace bullcow
