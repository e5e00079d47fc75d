#include "bullcow/answers/position.h"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "bullcow/answers/wording.h"
#include "bullcow/game/errors.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/game_json.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"

namespace bullcow {
namespace {

Json nextToJson(const Rules& rules, std::span<const Clue> clues, const std::optional<Code>& guess,
                std::string_view strategy) {
    if (!guess) {
        return nullptr;
    }
    return {{"guess", rules.alphabet().spell(*guess)},
            {"candidate", rules.fits(*guess, clues)},
            {"strategy", strategy}};
}

Json certainToJson(const Certainties& known, const Alphabet& alphabet) {
    const auto name = [&](std::optional<int> symbol) {
        return symbol ? Json(alphabet.name(*symbol)) : Json();
    };
    return {{"in", listOf(known.in, name)},
            {"out", listOf(known.out, name)},
            {"fixed", listOf(known.fixed, name)},
            {"complete", known.complete}};
}

/// `[bulls, cows]` with null for a number that is not told, and a total as a third item.
Json scoreToJson(const Clue& clue, const Rules& rules) {
    Json told = clueToJson(clue, rules);
    Json score = Json::array({told["bulls"], told["cows"]});
    if (clue.kind == Clue::Kind::Total) {
        score.push_back(told["total"]);
    }
    return score;
}

/// Lists of clues have two keys: one for the rows, and one for the facts if there are any.
template <typename Items, typename IndexOf, typename RowToJson>
void addClues(Json& answer, const Findings& findings, const char* rowKey, const char* factKey,
              const Items& items, IndexOf indexOf, RowToJson rowToJson) {
    answer[rowKey] = Json::array();
    if (countRows(findings.clues) < findings.clues.size()) {
        answer[factKey] = Json::array();
    }
    for (const auto& item : items) {
        const std::size_t index = std::invoke(indexOf, item);
        if (findings.clues[index].isFact()) {
            answer[factKey].push_back(writeClue(findings.clues[index], findings.rules));
        } else {
            answer[rowKey].push_back(rowToJson(rowNumber(findings.clues, index), item));
        }
    }
}

Json explanationToJson(const Findings& findings, const Explanation& explanation, bool likely) {
    Json entry{{"text", explanationInWords(findings.rules, findings.clues, explanation)},
               {"likely", likely},
               {"chance", explanation.chance}};
    if (explanation.mixUp) {
        entry["mix_up"] = wordsFor(*explanation.mixUp).key;
        return entry;
    }
    const Clue& clue = findings.clues[explanation.row];
    entry["clue"] = explanation.row;
    entry["row"] = clue.isFact() ? Json() : Json(rowNumber(findings.clues, explanation.row));
    entry["correction"] =
        explanation.score ? clueToJson(withScore(clue, *explanation.score), findings.rules) : Json();
    return entry;
}

void addDiagnosis(Json& answer, const Findings& findings) {
    const Diagnosis diagnosis = findings.analysis.diagnosis.value_or(Diagnosis());
    const auto suspectToJson = [&](std::size_t row, const Suspect& suspect) {
        const auto corrected = [&](Score score) {
            return scoreToJson(withScore(findings.clues[suspect.row], score), findings.rules);
        };
        return Json{
            {"row", row}, {"scores", listOf(suspect.scores, corrected)}, {"complete", suspect.complete}};
    };
    const auto number = [](std::size_t row, std::size_t /*index*/) { return row; };
    const auto key = [](MixUp mixUp) { return wordsFor(mixUp).key; };
    addClues(answer, findings, "suspects", "suspect_facts", diagnosis.suspects, &Suspect::row, suspectToJson);
    addClues(answer, findings, "unsettled_rows", "unsettled_facts", diagnosis.unsettledRows, std::identity(),
             number);
    addClues(answer, findings, "conflict", "conflict_facts", diagnosis.conflict, std::identity(), number);
    answer["conflict_irreducible"] = diagnosis.conflictIrreducible;
    answer["mix_ups"] = listOf(diagnosis.mixUps, key);
    answer["unsettled_mix_ups"] = listOf(diagnosis.unsettledMixUps, key);
    if (findings.analysis.diagnosis) {
        std::size_t rank = 0;
        answer["explanations"] = listOf(diagnosis.explanations, [&](const Explanation& explanation) {
            return explanationToJson(findings, explanation, rank++ < diagnosis.likely);
        });
    }
}

}  // namespace

std::optional<Code> guessAfter(std::span<const Clue> clues, const GeneratorFactory& factory) {
    const std::unique_ptr<Generator> generator = factory(0);
    generator->setClues(clues);
    return generator->nextGuess();
}

Findings examine(const Rules& rules, std::span<const Clue> clues, const PositionRequest& request) {
    GeneratorOptions play = request.play;
    play.stop = request.census.stop;
    const GeneratorFactory factory =
        request.factory || !request.next ? request.factory : makeFactory(request.strategy, rules, play);
    Findings findings{.rules = rules,
                      .clues = {clues.begin(), clues.end()},
                      .analysis = analyze(rules, clues, request.census),
                      .strategy = request.strategy,
                      .secret = request.secret};
    const Census& census = findings.analysis.census;
    if (request.next && !census.count.is(0)) {
        try {
            const bool solved = census.count.is(1) && !census.codes.empty();
            findings.next = solved ? census.codes.front() : guessAfter(clues, factory);
        } catch (const Stopped&) {
            return findings;  // the count is still worth having
        }
    }
    return findings;
}

void addExtras(Findings& findings, const PositionRequest& request) {
    const Count& count = findings.analysis.census.count;
    const std::stop_token& stop = request.census.stop;
    if (request.ranked > 0 && !count.is(0) && !count.is(1)) {
        const bool isBuiltIn = std::ranges::count(strategies(), request.strategy, &StrategyInfo::name) > 0;
        findings.ranking =
            rankGuesses(findings.rules, findings.clues,
                        {.strategy = isBuiltIn ? std::string_view(request.strategy) : "entropy",
                         .consistent = request.play.consistent,
                         .count = request.ranked,
                         .effort = request.effort,
                         .stop = stop});
    }
    std::vector<std::optional<GuessCost>> costs;
    if (request.costs && !count.is(0)) {
        costs = costOfEachGuess(findings.rules, findings.clues, request.effort, stop);
    }
    findings.reviews = reviewClues(findings.rules, findings.clues, findings.analysis.countAfter, costs);
}

Json toJson(const Findings& findings) {
    const Rules& rules = findings.rules;
    const Census& census = findings.analysis.census;
    const auto spell = [&](const Code& code) { return rules.alphabet().spell(code); };
    Json answer{{"count", toJson(census.count)},
                {"exact", census.count.exact()},
                {"codes", nullptr},
                {"next", nextToJson(rules, findings.clues, findings.next, findings.strategy)}};
    answer.update(rowsAnswer(rules, findings.clues, findings.reviews));
    answer["certain"] = certainToJson(findings.analysis.certainties, rules.alphabet());
    answer["ranking"] = listOf(findings.ranking.guesses, [&](const RankedGuess& one) {
        return Json{
            {"guess", spell(one.guess)},         {"candidate", one.candidate}, {"worst_case", one.worstCase},
            {"expected_size", one.expectedSize}, {"bits", one.bits},           {"parts", one.parts}};
    });
    if (findings.ranking.sampled) {
        answer["ranking_sampled"] = true;
    }
    addDiagnosis(answer, findings);
    if (findings.secret) {
        addClues(answer, findings, "wrong_rows", "wrong_facts",
                 findWrongRows(rules, findings.clues, *findings.secret), &WrongRow::row,
                 [&](std::size_t row, const WrongRow& wrong) {
                     return Json{
                         {"row", row},
                         {"score", scoreToJson(withScore(findings.clues[wrong.row], wrong.right), rules)}};
                 });
    }
    answer["codes"] = listOf(census.codes, spell);  // last, because an object that grows copies its values
    return answer;
}

void writeCsv(std::ostream& out, const Findings& findings) {
    const Rules& rules = findings.rules;
    const Census& census = findings.analysis.census;
    Json row{{"count", toJson(census.count)},
             {"exact", census.count.exact()},
             {"code", nullptr},
             {"next", findings.next ? rules.alphabet().spell(*findings.next) : ""},
             {"suspect_row", nullptr},
             {"suspect_score", nullptr}};
    CsvWriter csv(out);
    for (const Code& code : census.codes) {
        row["code"] = rules.alphabet().spell(code);
        csv.write(row);
    }
    const std::vector<Suspect> suspects = findings.analysis.diagnosis.value_or(Diagnosis()).suspects;
    for (const Suspect& suspect : suspects) {
        const Clue& clue = findings.clues[suspect.row];
        row["suspect_row"] =
            clue.isFact() ? Json(writeClue(clue, rules)) : Json(rowNumber(findings.clues, suspect.row));
        row["suspect_score"] = nullptr;
        if (suspect.scores.empty()) {
            csv.write(row);
        }
        for (const Score score : suspect.scores) {
            row["suspect_score"] = writeScore(withScore(clue, score), rules);
            csv.write(row);
        }
    }
    if (census.codes.empty() && suspects.empty()) {
        csv.write(row);
    }
}

Json positionAnswer(const Rules& rules, std::span<const Clue> clues, const PositionRequest& request) {
    Findings findings = examine(rules, clues, request);
    addExtras(findings, request);
    return toJson(findings);
}

Json nextGuessAnswer(const Rules& rules, std::span<const Clue> clues, std::string_view strategy,
                     const GeneratorOptions& options) {
    const std::optional<Code> guess = guessAfter(clues, makeFactory(strategy, rules, options));
    Json answer = nextToJson(rules, clues, guess, strategy);
    if (const auto reason = guess ? whyNotSecret(rules, clues, *guess) : std::nullopt) {
        answer["why"] =
            "It cannot be the secret, because " + *reason + ". It is played for what its score will tell.";
    }
    return answer;
}

}  // namespace bullcow
