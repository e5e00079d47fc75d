#include "solver/cli/dialogue/human_scorer.h"

#include <fmt/core.h>

#include <utility>

#include "bullcow/analysis/diagnosis.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/files/list_files.h"
#include "bullcow/text/score_text.h"
#include "solver/cli/options/clue_options.h"

namespace bullcow::cli {

HumanScorer::HumanScorer(const Session& session, Dialogue& dialogue, const Generator& generator, bool plain)
    : session_(session),
      dialogue_(dialogue),
      generator_(generator),
      plain_(plain),
      report_(dialogue.talk(), dialogue.style(), generator.rules()),
      verbs_(makeVerbs()) {}

std::vector<Verb> HumanScorer::makeVerbs() {
    return {
        {"undo", "", "take back the last score", [this](auto&) { undo(); }},
        {"edit", "ROW SCORE", "change the score of a row", [this](auto& rest) { edit(rest); }},
        {"drop", "ROW", "remove a row", [this](auto& rest) { drop(readRow(rest)); }},
        {"list", "[N]", "show the codes that fit", [this](auto& rest) { list(rest); }},
        {"history", "", "show the rows so far", [this](auto&) { report_.printRows(clues()); }},
        {"secret", "CODE", "tell the secret, and see which scores were wrong",
         [this](auto& rest) { checkAgainstSecret(rest); }},
        {"help", "", "show this", [this](auto&) { help(); }},
        {"quit", "", "leave, with the command that resumes the game", [this](auto&) { reply_ = Leave{}; }},
    };
}

void HumanScorer::greet() const {
    talk() << fmt::format(
        "Score each guess with {}. Type help for more.\n",
        rules().variant().bullsOnly ? "its bulls, such as 1" : "bulls and cows, such as 1 0");
    if (!clues().empty()) {
        report_.printRows(clues());
    }
    talk().flush();
}

Reply HumanScorer::reply(const std::optional<Code>& guess) {
    present(guess);
    const auto answer = [this](const std::string& line) {
        dispatch(line, verbs_, [this](const std::string& move) { takeScore(move); });
    };
    while (!reply_) {
        if (!dialogue_.ask(shown_ ? "Score? " : "Correction? ", answer)) {
            return Leave{};
        }
    }
    talk().flush();
    return *std::exchange(reply_, std::nullopt);
}

Census HumanScorer::census(std::size_t listed) const {
    const SearchLimit limit(session_.stop(), session_.timeLimit());
    CensusOptions options{.listed = listed, .stop = limit.token()};
    options.stepsToSettle = options.steps;
    return takeCensus(rules(), clues(), options);
}

void HumanScorer::present(const std::optional<Code>& guess) {
    // A strategy may offer a probe before it knows that no code fits; the count may know better.
    const Count left = guess ? census(0).count : Count::exactly(0);
    throwIfStopped(session_.stop());
    shown_ = left.is(0) ? std::nullopt : guess;
    if (!shown_) {
        explainContradiction();
        return;
    }
    talk() << fmt::format("{}Guess {}: {}\n", left.value() == 0 ? "" : codesThatFit(left) + ". ",
                          clues().size() + 1, report_.describeGuess(*shown_, clues()));
    if (plain_) {
        session_.out << rules().alphabet().spell(*shown_) << '\n' << std::flush;
    }
}

void HumanScorer::explainContradiction() const {
    const SearchLimit limit(session_.stop(), session_.timeLimit());
    const Diagnosis diagnosis = diagnose(rules(), clues(), limit.token());
    throwIfStopped(session_.stop());
    report_.printDiagnosis(clues(), diagnosis);
    std::string edit = "edit ROW SCORE";
    if (!diagnosis.suspects.empty()) {
        const Suspect& likeliest = diagnosis.suspects.front();
        edit = fmt::format("edit {} {}", likeliest.row + 1, writeScore(likeliest.scores.front(), rules()));
    }
    talk() << fmt::format("Go on with '{}', 'drop ROW' or 'undo'. 'secret CODE' shows the wrong rows.\n",
                          edit);
}

void HumanScorer::takeScore(const std::string& line) {
    const auto [own, score, kind, inWords] = readScoreLine(line, rules());
    if (!own && !shown_) {
        throw InputError("no guess is waiting for a score; mend a row with edit, drop or undo");
    }
    if (clues().size() >= kMaxClues) {
        throw InputError(fmt::format("a game holds at most {} rows; drop some", grouped(kMaxClues)));
    }
    const Clue clue{.guess = own ? *own : *shown_, .score = score};
    talk() << fmt::format("{} has {}.\n", report_.spell()(clue.guess), scoreInWords(score, rules()));
    if (own) {
        Amend longer{clues()};
        longer.clues.push_back(clue);
        reply_ = std::move(longer);
    } else {
        reply_ = score;
    }
}

std::size_t HumanScorer::readRow(const std::string& text) const {
    if (clues().empty()) {
        throw InputError("no guess has been scored yet, so there is no row to change");
    }
    return naming("row", [&] { return readNumber(text, 1, clues().size()) - 1; });
}

void HumanScorer::undo() {
    if (clues().empty()) {
        throw InputError("no guess has been scored yet, so there is nothing to undo");
    }
    drop(clues().size() - 1);
}

void HumanScorer::edit(const std::string& operands) {
    const auto [rowText, scoreText] = splitFirstWord(operands);
    const std::size_t row = readRow(rowText);
    if (scoreText.empty()) {
        throw InputError(fmt::format("give the new score too, as in: edit {} {}", row + 1,
                                     writeScore(clues()[row].score, rules())));
    }
    const Score score = readScore(scoreText, rules());
    const bool changes = score != clues()[row].score;
    talk() << fmt::format("Row {}: {} {} has {}.\n", row + 1, report_.spell()(clues()[row].guess),
                          changes ? "now" : "already", scoreInWords(score, rules()));
    if (changes) {
        Amend edited{clues()};
        edited.clues[row].score = score;
        // A win ends the game there, unless a later row says otherwise: then it is one more slip.
        if (score == rules().winningScore() && rules().fits(edited.clues[row].guess, edited.clues)) {
            edited.clues.resize(row + 1);
        }
        reply_ = std::move(edited);
    }
}

void HumanScorer::drop(std::size_t row) {
    talk() << fmt::format("Row {} is gone: {}\n", row + 1, writeClue(clues()[row], rules()));
    Amend shorter{clues()};
    shorter.clues.erase(shorter.clues.begin() + static_cast<std::ptrdiff_t>(row));
    reply_ = std::move(shorter);
}

void HumanScorer::list(const std::string& operands) const {
    const std::size_t listed =
        operands.empty() ? CensusOptions().listed : readNumber(operands, 1, kMaxListed);
    report_.printCensus(shown_ ? census(listed) : Census{.count = Count::exactly(0)});
}

void HumanScorer::checkAgainstSecret(const std::string& operands) const {
    report_.printWrongRows(clues(), readCode(operands, rules().alphabet(), rules().length()));
}

void HumanScorer::help() const {
    talk() << (rules().variant().bullsOnly
                   ? "Type the number of bulls: symbols of the guess that are in their place.\n"
                   : "Type the bulls (symbols in their place), then the cows (in another place).\n"
                     "1 2, 1A2B, +1 -2, BWW and '1 bull and 2 cows' all say the same.\n")
           << "If you played another guess, type it before its score.\n";
    printVerbs(talk(), verbs_);
}

void HumanScorer::conclude() const {
    const Code& secret = clues().back().guess;
    talk() << fmt::format("The secret is {}, found in {}.\n",
                          dialogue_.style().strong(report_.spell()(secret)), guessCount(clues().size()));
    if (!rules().fits(secret, clues())) {
        report_.printWrongRows(clues(), secret);
    }
}

}  // namespace bullcow::cli
