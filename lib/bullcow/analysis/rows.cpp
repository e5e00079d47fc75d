#include "bullcow/analysis/rows.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace bullcow {

Rows allRows(std::span<const Clue> clues) {
    Rows rows(clues.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Rows without(Rows rows, std::span<const std::size_t> group) {
    std::erase_if(rows, [&](std::size_t row) { return std::ranges::binary_search(group, row); });
    return rows;
}

std::vector<Clue> cluesIn(const Rows& rows, std::span<const Clue> clues) {
    std::vector<Clue> chosen;
    chosen.reserve(rows.size());
    for (const std::size_t row : rows) {
        chosen.push_back(clues[row]);
    }
    return chosen;
}

Rows distinctRows(const Rules& rules, std::span<const Clue> clues) {
    std::set<Clue> seen;
    Rows rows;
    for (std::size_t row = 0; row < clues.size(); ++row) {
        rules.check(clues[row]);
        if (seen.insert(clues[row]).second) {
            rows.push_back(row);
        }
    }
    return rows;
}

Score toldBy(const Rules& rules, const Code& code, const Clue& clue) {
    return clue.isFact() ? Score() : Clue::told(clue.kind, clue.guess, rules.score(code, clue.guess)).score;
}

std::vector<Score> scoresLike(const Rules& rules, const Clue& clue) {
    std::vector<Score> scores = rules.scores();
    if (clue.kind == Clue::Kind::Scored) {
        return scores;
    }
    for (Score& score : scores) {
        score = clue.isFact() ? Score() : Clue::told(clue.kind, clue.guess, score).score;
    }
    std::ranges::sort(scores);
    scores.erase(std::unique(scores.begin(), scores.end()), scores.end());
    return scores;
}

}  // namespace bullcow
