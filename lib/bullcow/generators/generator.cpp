#include "bullcow/generators/generator.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "bullcow/game/notation.h"

namespace bullcow {

Generator::Generator(Rules rules) : rules_(std::move(rules)) {
    constexpr std::size_t kUsualTurns = 12;
    clues_.reserve(kUsualTurns);
    choices_.reserve(kUsualTurns + 1);
    choices_.emplace_back();
}

std::optional<Code> Generator::nextGuess() {
    if (!choices_.back()) {
        choices_.back() = chooseGuess();
    }
    pending_ = choices_.back();
    return pending_;
}

void Generator::tellScore(Score score) {
    if (!pending_) {
        throw std::logic_error("tellScore: no guess is waiting for a score; call nextGuess first");
    }
    tellScore(*pending_, score);
}

void Generator::tellScore(const Code& guess, Score score) { tell({.guess = guess, .score = score}); }

void Generator::tell(const Clue& clue) {
    rules_.check(clue);
    clues_.push_back(clue);
    choices_.emplace_back();
    pending_.reset();
    onClueAdded();
}

void Generator::retractScore() {
    if (clues_.empty()) {
        throw std::logic_error("retractScore: no score has been told");
    }
    pending_ = clues_.back().isFact() ? std::nullopt : std::optional(clues_.back().guess);
    clues_.pop_back();
    choices_.pop_back();
    onClueRemoved();
}

void Generator::setClues(std::span<const Clue> clues) {
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(clues, clues_).in1 - clues.begin());
    for (const Clue& clue : clues.subspan(shared)) {
        rules_.check(clue);
    }
    while (clues_.size() > shared) {
        retractScore();
    }
    for (const Clue& clue : clues.subspan(shared)) {
        tell(clue);
    }
}

std::string Generator::toString() const {
    std::string text;
    for (const Clue& clue : clues_) {
        text += spellClue(clue, rules_) + '\n';
    }
    return text;
}

}  // namespace bullcow
