#include "bullcow/answers/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "bullcow/analysis/census.h"
#include "bullcow/answers/wording.h"
#include "bullcow/game/errors.h"
#include "bullcow/generators/strategies.h"
#include "bullcow/referee/tournament.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/game_json.h"

namespace bullcow {
namespace {

/// What `best` needs in a few games that start from the clues, where those games are quick.
std::optional<double> sampledPar(const Rules& rules, std::span<const Clue> start,
                                 const std::stop_token& stop) {
    constexpr double kMostCodes = 1e8;
    constexpr int kMostPlaces = 12;
    constexpr int kGames = 12;
    if (rules.secrets().size() > kMostCodes || rules.length() > kMostPlaces) {
        return std::nullopt;
    }
    try {
        const TournamentOptions options{.clues = {start.begin(), start.end()}, .stop = stop};
        return playSample(rules, makeFactory("best", rules, {.stop = stop}), kGames, 0, options)
            .tally.average();
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

std::optional<GameVerdict> judge(const Rules& rules, std::span<const Clue> clues,
                                 std::span<const ClueReview> reviews, const std::stop_token& stop) {
    if (clues.empty() || clues.back().score != rules.winningScore() || reviews.back().left.is(0)) {
        return std::nullopt;
    }
    const std::size_t first = std::ranges::find_if_not(clues, &Clue::isFact) - clues.begin();
    const std::optional<GuessCost>& opening = reviews[first].cost;
    const std::optional<double> par =
        opening ? opening->averageWithBest : sampledPar(rules, clues.first(first), stop);
    if (!par) {
        return std::nullopt;
    }
    GameVerdict verdict{
        .guesses = static_cast<int>(countRows(clues)), .par = *par, .exact = opening && opening->exact};
    double choice = 0;
    for (std::size_t index = first; index + 1 < clues.size(); ++index) {  // a win costs nothing
        if (const std::optional<GuessCost>& cost = reviews[index].cost) {
            choice += cost->loss();
            verdict.exact = verdict.exact && cost->exact;
        } else if (!clues[index].isFact()) {
            return verdict;
        }
    }
    verdict.choice = choice;
    return verdict;
}

Json toJson(const GameVerdict& verdict) {
    return {{"guesses", verdict.guesses},     {"par", verdict.par},     {"choice", orNull(verdict.choice)},
            {"luck", orNull(verdict.luck())}, {"exact", verdict.exact}, {"text", verdictInWords(verdict)}};
}

}  // namespace

std::vector<ClueReview> reviewClues(const Rules& rules, std::span<const Clue> clues,
                                    std::span<const Count> left,
                                    std::span<const std::optional<GuessCost>> costs) {
    std::vector<ClueReview> reviews;
    reviews.reserve(clues.size());
    for (std::size_t index = 0; index < clues.size(); ++index) {
        reviews.push_back(
            {.left = left[index],
             .candidate = !clues[index].isFact() && rules.fits(clues[index].guess, clues.first(index)),
             .cost = costs.empty() ? std::nullopt : costs[index]});
    }
    return reviews;
}

Json rowsAnswer(const Rules& rules, std::span<const Clue> clues, std::span<const ClueReview> reviews) {
    Json answer{{"rows", Json::array()}};
    for (std::size_t index = 0; index < clues.size(); ++index) {
        const auto& [left, candidate, cost] = reviews[index];
        Json entry = clueToJson(clues[index], rules);
        entry["count"] = toJson(left);
        entry["exact"] = left.exact();
        if (clues[index].isFact()) {
            entry["text"] = writeClue(clues[index], rules);
        } else {
            entry["candidate"] = candidate;
        }
        if (cost) {
            entry["cost"] = {{"guesses", cost->loss()},
                             {"best", rules.alphabet().spell(cost->best)},
                             {"exact", cost->exact}};
        }
        answer[clues[index].isFact() ? "facts" : "rows"].push_back(std::move(entry));
    }
    return answer;
}

std::string verdictInWords(const GameVerdict& verdict) {
    // In tenths of a guess, so that the figures shown add up.
    const long par = std::lround(10 * verdict.par);
    const long over = (10L * verdict.guesses) - par;
    const auto figure = [](long tenths) {
        return fmt::format("{}.{}", std::abs(tenths) / 10, std::abs(tenths) % 10);
    };
    const std::string standing = fmt::format(
        "Par is {}{} guesses: the best play needs that many on average. You needed {}, which is {}.",
        verdict.exact ? "" : "about ", figure(par), verdict.guesses,
        over == 0 ? "par" : figure(over) + (over > 0 ? " over par" : " under par"));
    if (!verdict.choice) {
        return standing + " This game is too large to tell luck from choice.";
    }
    const long choice = std::lround(10 * *verdict.choice);
    const long luck = over - choice;
    return fmt::format("{} Your choices cost {}, and {}.", standing,
                       choice == 0 ? "nothing" : figure(choice) + " guesses",
                       luck == 0 ? "your luck was average"
                                 : (luck < 0 ? "good luck saved " : "bad luck cost ") + figure(luck));
}

Review reviewPlay(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    CensusOptions quick{.listed = 0, .stop = stop};
    quick.stepsToSettle = quick.steps;
    const std::vector<Count> left =
        countAfterEachClue(rules, clues, takeCensus(rules, clues, quick).count, stop);
    Review review{.clues =
                      reviewClues(rules, clues, left, costOfEachGuess(rules, clues, Effort::Thorough, stop))};
    review.verdict = judge(rules, clues, review.clues, stop);
    return review;
}

Json reviewAnswer(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    const Review review = reviewPlay(rules, clues, stop);
    Json answer = rowsAnswer(rules, clues, review.clues);
    answer["verdict"] = review.verdict ? toJson(*review.verdict) : Json();
    return answer;
}

}  // namespace bullcow
