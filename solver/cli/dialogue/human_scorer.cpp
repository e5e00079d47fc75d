#include "solver/cli/dialogue/human_scorer.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bullcow/analysis/diagnosis.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"

namespace bullcow::cli {

HumanScorer::HumanScorer(const Session& session, Dialogue& dialogue, const Generator& generator, bool plain)
    : session_(session),
      dialogue_(dialogue),
      generator_(generator),
      plain_(plain),
      report_(dialogue.talk(), dialogue.style(), generator.rules()),
      verbs_(makeVerbs()) {}

std::vector<Verb> HumanScorer::makeVerbs() {
    const auto fact = [this](Clue::Kind kind) {
        return [this, kind](const std::string& rest) { add(readFact(kind, rest, OpenRules::of(rules()))); };
    };
    return {
        {"without", "SYMBOLS", "say that the secret has none of these", fact(Clue::Kind::Without)},
        {"with", "SYMBOLS", "say that it has these", fact(Clue::Kind::With)},
        {"pattern", "CODE", "say what is in some places, with ? for the others", fact(Clue::Kind::Pattern)},
        {"undo", "", "take back the last score or fact", [this](auto&) { undo(); }},
        {"edit", "ROW SCORE", "change the score of a row", [this](auto& rest) { edit(rest); }},
        {"drop", "ROW|FACT", "remove a row or a fact", [this](auto& rest) { drop(readRowOrFact(rest)); }},
        {"list", "[N]", "show the codes that fit", [this](auto& rest) { list(rest); }},
        {"history", "", "show the rows so far", [this](auto&) { report_.printRows(clues()); }},
        {"secret", "CODE", "tell the secret, and see which scores were wrong",
         [this](auto& rest) { checkAgainstSecret(rest); }},
        {"help", "", "show this text", [this](auto&) { help(); }},
        {"quit", "", "leave, and show the command that resumes the game",
         [this](auto&) { reply_ = Leave{}; }},
    };
}

void HumanScorer::greet() const {
    talk() << fmt::format(
        "{}\nScore each guess with {}. Type help for more.\n", explainScores(rules()),
        rules().variant().bullsOnly ? "its bulls, such as 1" : "its bulls and then its cows, such as 1 0");
    if (!clues().empty()) {
        report_.printRows(clues());
    }
    talk().flush();
}

Reply HumanScorer::reply(const std::optional<Code>& guess) {
    present(guess);
    const auto answer = [this](const std::string& line) {
        dialogue_.dispatch(line, verbs_, [this](const std::string& move) { takeScore(move); });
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
                          countRows(clues()) + 1, report_.describeGuess(*shown_, clues()));
    if (plain_) {
        unwrapped(session_.out) << rules().alphabet().spell(*shown_) << '\n' << std::flush;
    }
}

void HumanScorer::explainContradiction() const {
    const SearchLimit limit(session_.stop(), session_.timeLimit());
    const Diagnosis diagnosis = diagnose(rules(), clues(), limit.token());
    throwIfStopped(session_.stop());
    report_.printDiagnosis(clues(), diagnosis);
    std::string correction = "edit ROW SCORE";
    const auto slip =
        std::ranges::find_if(diagnosis.explanations, [](const Explanation& one) { return !one.mixUp; });
    if (slip != diagnosis.explanations.end()) {
        const Clue& clue = clues()[slip->row];
        correction = slip->score ? fmt::format("edit {} {}", rowNumber(clues(), slip->row),
                                               writeScore(withScore(clue, *slip->score), rules()))
                                 : "drop " + writeClue(clue, rules());
    }
    talk() << fmt::format(
        "Type '{}', 'drop ROW' or 'undo' to go on.\nIf you type 'secret CODE', you will see which clues are "
        "wrong.\n",
        correction);
}

void HumanScorer::takeScore(const std::string& line) {
    const ScoreLine told = readScoreLine(line, rules());
    if (!told.guess && !shown_) {
        throw InputError("no guess is waiting for a score; correct a row with edit, drop or undo");
    }
    add(told.clueFor(shown_.value_or(Code())));
}

void HumanScorer::add(const Clue& clue) {
    if (clues().size() >= kMaxClues) {
        throw InputError(fmt::format("a game can have at most {} clues; drop some", grouped(kMaxClues)));
    }
    rules().check(clue);
    talk() << (clue.isFact()
                   ? fmt::format("Noted: {}.\n", clueInWords(clue, rules()))
                   : fmt::format("{} has {}.\n", report_.spell()(clue.guess), clueInWords(clue, rules())));
    Amend longer{clues()};
    longer.clues.push_back(clue);
    reply_ = std::move(longer);
}

std::size_t HumanScorer::readRow(const std::string& text) const {
    if (countRows(clues()) == 0) {
        throw InputError("no guess has been scored yet, so there is no row to change");
    }
    std::uint64_t rowsLeft = naming("row", [&] { return readNumber(text, 1, countRows(clues())); });
    return std::ranges::find_if(clues(),
                                [&](const Clue& clue) { return !clue.isFact() && --rowsLeft == 0; }) -
           clues().begin();
}

std::size_t HumanScorer::readRowOrFact(const std::string& text) const {
    if (splitFirstWord(text).second.empty()) {
        return readRow(text);
    }
    const auto found = std::ranges::find(clues(), readClue(text, rules()));
    if (found == clues().end()) {
        throw InputError(inQuotes(text) + " is not a clue of this game; history shows the clues");
    }
    return found - clues().begin();
}

void HumanScorer::undo() {
    if (clues().empty()) {
        throw InputError("no guess has been scored yet, so there is nothing to undo");
    }
    drop(clues().size() - 1);
}

void HumanScorer::edit(const std::string& operands) {
    const auto [rowText, scoreText] = splitFirstWord(operands);
    const std::size_t index = readRow(rowText);
    const std::size_t row = rowNumber(clues(), index);
    if (scoreText.empty()) {
        throw InputError(fmt::format("give the new score too, as in: edit {} {}", row,
                                     writeScore(clues()[index], rules())));
    }
    const Clue clue = readScoreOf(clues()[index].guess, scoreText, rules());
    const bool changes = clue != clues()[index];
    talk() << fmt::format("Row {}: {} {} has {}.\n", row, report_.spell()(clue.guess),
                          changes ? "now" : "already", clueInWords(clue, rules()));
    if (changes) {
        Amend edited{clues()};
        edited.clues[index] = clue;
        // A win ends the game there, unless a later row says otherwise: then it is one more slip.
        if (clue.score == rules().winningScore() && rules().fits(clue.guess, edited.clues)) {
            edited.clues.resize(index + 1);
        }
        reply_ = std::move(edited);
    }
}

void HumanScorer::drop(std::size_t index) {
    const Clue& clue = clues()[index];
    talk() << fmt::format("{} is gone: {}\n",
                          clue.isFact() ? "This fact" : fmt::format("Row {}", rowNumber(clues(), index)),
                          writeClue(clue, rules()));
    Amend shorter{clues()};
    shorter.clues.erase(shorter.clues.begin() + static_cast<std::ptrdiff_t>(index));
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
    talk() << explainScores(rules()) << '\n'
           << (rules().variant().bullsOnly
                   ? "Type the number of bulls.\n"
                   : "Type the bulls, then the cows: 1 2, 1A2B, +1 -2 and BWW all say the same.\n"
                     "If you know only a part of the score, type 1,? or ?,2 or total=3.\n")
           << "If you played another guess, type it before its score.\n";
    printVerbs(talk(), verbs_);
}

void HumanScorer::conclude() const {
    const Code& secret = clues().back().guess;
    talk() << fmt::format("The secret is {}, found in {}.\n",
                          dialogue_.style().strong(report_.spell()(secret)), guessCount(countRows(clues())));
    if (!rules().fits(secret, clues())) {
        report_.printWrongRows(clues(), secret);
    }
}

}  // namespace bullcow::cli
