#include "bullcow/search/look_ahead.h"

#include "bullcow/search/branch_and_bound.h"

namespace bullcow {

// The constants here say how the steps are best spent. The benchmark `moves` shows the guesses and times.
std::optional<Outlook> lookAhead(const ListedGame& game, SecretIds candidates, bool consistent,
                                 int leastWidth, std::int64_t steps, const std::stop_token& stop) {
    // A pass scans every secret against every guess some ten times for each guess that it tries.
    constexpr double kScoresInStep = 50;
    const double scores =
        static_cast<double>(candidates.size()) *
        (consistent ? static_cast<double>(candidates.size()) : game.rules().guesses().size());
    if (!canLookAhead(game.rules()) || scores * leastWidth / kScoresInStep > static_cast<double>(steps)) {
        return std::nullopt;
    }

    constexpr std::size_t kMemoBytes = 16U << 20U;
    SearchContext context(game, consistent, candidates.size(), kMemoBytes, stop);
    const Subgame subgame(context, game.secrets(), candidates);
    std::optional<Outlook> outlook;
    Budget budget(steps, stop);
    const auto searchAt = [&](std::optional<int> width, Budget& allowance) {
        try {
            BranchAndBound search(context, {.width = width}, &allowance);
            const Position position = search.start(subgame, kNoCap);
            const Cost limit = outlook ? outlook->total : kImpossible;
            const Cost total = search.solve(position, limit);
            outlook = total < limit ? Outlook{.guess = search.bestGuess(position, total), .total = total}
                                    : outlook.value();
            outlook->optimal = !width;
            return true;
        } catch (const OutOfBudget&) {
            return false;
        }
    };

    // Where a few guesses could split the candidates completely, the exact search is often quick.
    const bool small = std::ssize(candidates) <= 8L * game.index().losing();
    if (!small || !budget.lend(steps * 2 / 3, [&](Budget& part) { return searchAt(std::nullopt, part); })) {
        constexpr int kWidest = 256;
        for (int width = leastWidth; width <= kWidest && searchAt(width, budget); width *= 2) {
        }
    }
    if (outlook) {
        outlook->steps = steps - budget.left();
    }
    return outlook;
}

}  // namespace bullcow
