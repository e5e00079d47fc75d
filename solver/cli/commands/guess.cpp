#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/generators/strategies.h"
#include "bullcow/referee/referee.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/game_json.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/score_text.h"
#include "solver/cli/commands/command.h"
#include "solver/cli/dialogue/dialogue.h"
#include "solver/cli/options/game_options.h"
#include "solver/cli/options/strategy_options.h"
#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {
namespace {

constexpr Option kPlain{"plain", "", "for programs: print only the guesses on standard output"};

/// The referee's scorer when a person holds the secret: shows each guess, and reads lines until
/// one of them changes the clues or ends the game.
class HumanScorer {
public:
    HumanScorer(const Session& session, const Generator& generator)
        : session_(session),
          generator_(generator),
          plain_(session.arguments.has(kPlain)),
          dialogue_(session, plain_),
          report_(talk(), dialogue_.style(), rules()) {}

    [[nodiscard]] std::ostream& talk() const { return dialogue_.talk(); }

    /// Says how to score, and shows the rows that the game starts from.
    void greet() const {
        talk() << fmt::format("{}\nScore each guess with {}. Type help for more.\n", explainScores(rules()),
                              rules().variant().bullsOnly ? "its bulls, such as 1"
                                                          : "its bulls and then its cows, such as 1 0");
        if (!clues().empty()) {
            report_.printRows(clues());
        }
        talk().flush();
    }

    Reply reply(const std::optional<Code>& guess) {
        present(guess);
        amended_.reset();
        return dialogue_.ask(question(), [this] { return amended_.has_value(); }) ? Reply(Amend{*amended_})
                                                                                  : Leave{};
    }

    /// After the winning score. Points out earlier scores that do not agree with it.
    void conclude() const {
        const Code& secret = clues().back().guess;
        talk() << fmt::format("The secret is {}, found in {}.\n",
                              dialogue_.style().strong(report_.spell(secret)),
                              guessCount(countRows(clues())));
        if (!rules().fits(secret, clues())) {
            report_.printWrongRows(clues(), secret);
        }
    }

private:
    [[nodiscard]] const Rules& rules() const { return generator_.rules(); }
    [[nodiscard]] const std::vector<Clue>& clues() const { return generator_.clues(); }

    Question question() {
        const auto fact = [this](Clue::Kind kind) {
            return
                [this, kind](const std::string& rest) { add(readFact(kind, rest, OpenRules::of(rules()))); };
        };
        const auto secret = [this](const std::string& code) {
            report_.printWrongRows(clues(), readCode(code, rules().alphabet(), rules().length()));
        };
        return {
            .prompt = shown_ ? "Score? " : "Correction? ",
            .help = fmt::format(
                "{}\n{}If you played another guess, type it before its score.\n", explainScores(rules()),
                rules().variant().bullsOnly
                    ? "Type the number of bulls.\n"
                    : "Type the bulls, then the cows: 1 2, 1A2B, +1 -2 and BWW all say the same.\n"
                      "If you know only a part of the score, type 1,? or ?,2 or total=3.\n"),
            .verbs = {{"without", "SYMBOLS", "say that the secret has none of these",
                       fact(Clue::Kind::Without)},
                      {"with", "SYMBOLS", "say that it has these", fact(Clue::Kind::With)},
                      {"pattern", "CODE", "say what is in some places, with ? for the others",
                       fact(Clue::Kind::Pattern)},
                      {"undo", "", "take back the last score or fact", [this](auto&) { undo(); }},
                      {"edit", "ROW SCORE", "change the score of a row", [this](auto& rest) { edit(rest); }},
                      {"drop", "ROW|FACT", "remove a row or a fact",
                       [this](auto& rest) { drop(readRowOrFact(rest)); }},
                      {"list", "[N]", "show the codes that fit", [this](auto& rest) { list(rest); }},
                      {"history", "", "show the rows so far", [this](auto&) { report_.printRows(clues()); }},
                      {"secret", "CODE", "tell the secret, and see which scores were wrong", secret}},
            .move = [this](auto& line) { takeScore(line); }};
    }

    Census census(std::size_t listed) const {
        const SearchLimit limit(session_.stop(), session_.timeLimit());
        CensusOptions options{.listed = listed, .stop = limit.token()};
        options.stepsToSettle = options.steps;
        return takeCensus(rules(), clues(), options);
    }

    void present(const std::optional<Code>& guess) {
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

    void explainContradiction() const {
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
            "Type '{}', 'drop ROW' or 'undo' to go on.\nIf you type 'secret CODE', you will see which clues "
            "are "
            "wrong.\n",
            correction);
    }

    void takeScore(const std::string& line) {
        const ScoreLine told = readScoreLine(line, rules());
        if (!told.guess && !shown_) {
            throw InputError("no guess is waiting for a score; correct a row with edit, drop or undo");
        }
        add(told.clueFor(shown_.value_or(Code())));
    }

    void add(const Clue& clue) {
        if (clues().size() >= kMaxClues) {
            throw InputError(fmt::format("a game can have at most {} clues; drop some", grouped(kMaxClues)));
        }
        rules().check(clue);
        talk() << (clue.isFact()
                       ? fmt::format("Noted: {}.\n", clueInWords(clue, rules()))
                       : fmt::format("{} has {}.\n", report_.spell(clue.guess), clueInWords(clue, rules())));
        amended_.emplace(clues()).push_back(clue);
    }

    /// The index among the clues of the row with that number.
    std::size_t readRow(const std::string& text) const {
        if (countRows(clues()) == 0) {
            throw InputError("no guess has been scored yet, so there is no row to change");
        }
        std::uint64_t rowsLeft = naming("row", [&] { return readNumber(text, 1, countRows(clues())); });
        return std::ranges::find_if(clues(),
                                    [&](const Clue& clue) { return !clue.isFact() && --rowsLeft == 0; }) -
               clues().begin();
    }

    std::size_t readRowOrFact(const std::string& text) const {
        if (splitFirstWord(text).second.empty()) {
            return readRow(text);
        }
        const auto found = std::ranges::find(clues(), readClue(text, rules()));
        if (found == clues().end()) {
            throw InputError(inQuotes(text) + " is not a clue of this game; history shows the clues");
        }
        return found - clues().begin();
    }

    void undo() {
        if (clues().empty()) {
            throw InputError("no guess has been scored yet, so there is nothing to undo");
        }
        drop(clues().size() - 1);
    }

    void edit(const std::string& operands) {
        const auto [rowText, scoreText] = splitFirstWord(operands);
        const std::size_t index = readRow(rowText);
        const std::size_t row = rowNumber(clues(), index);
        if (scoreText.empty()) {
            throw InputError(fmt::format("give the new score too, as in: edit {} {}", row,
                                         writeScore(clues()[index], rules())));
        }
        const Clue clue = readScoreOf(clues()[index].guess, scoreText, rules());
        const bool changes = clue != clues()[index];
        talk() << fmt::format("Row {}: {} {} has {}.\n", row, report_.spell(clue.guess),
                              changes ? "now" : "already", clueInWords(clue, rules()));
        if (changes) {
            amended_.emplace(clues())[index] = clue;
            // A win ends the game there, unless a later row says otherwise: then it is one more slip.
            if (clue.score == rules().winningScore() && rules().fits(clue.guess, *amended_)) {
                amended_->resize(index + 1);
            }
        }
    }

    void drop(std::size_t index) {
        const Clue& clue = clues()[index];
        talk() << fmt::format("{} is gone: {}\n",
                              clue.isFact() ? "This fact" : fmt::format("Row {}", rowNumber(clues(), index)),
                              writeClue(clue, rules()));
        amended_ = clues();
        amended_->erase(amended_->begin() + static_cast<std::ptrdiff_t>(index));
    }

    void list(const std::string& operands) const {
        const std::size_t listed =
            operands.empty() ? CensusOptions().listed : readNumber(operands, 1, kMaxListed);
        report_.printCensus(shown_ ? census(listed) : Census{.count = Count::exactly(0)});
    }

    const Session& session_;
    const Generator& generator_;
    bool plain_;  // each guess also goes to standard output, alone on its line
    Dialogue dialogue_;
    ClueReport report_;
    std::optional<Code> shown_;                 // the guess that waits for a score
    std::optional<std::vector<Clue>> amended_;  // set by the line that ends the turn
};

/// Every clue becomes an operand, so the options that gave clues are left out.
void offerToGoOn(const Session& session, const Generator& generator) {
    const Rules& rules = generator.rules();
    std::vector<Option> clueOptions = factOptions().options;
    clueOptions.insert(clueOptions.end(), {kFile, kColumns});
    offerToResume(session, clueOptions, rules.length(), std::nullopt,
                  listOf(generator.clues(), [&](const Clue& clue) { return writeClue(clue, rules); }));
}

/// `bench` tells its bots the rules, so `guess --plain` needs no options to be one.
OpenRules rulesOfReferee(const Session& session) {
    if (!session.arguments.has(kPlain) || session.host.rules.empty()) {
        return {};
    }
    return naming("BULLCOW_RULES", [&] {
        return OpenRules::of(rulesFromJson(Json::parse(session.host.rules, nullptr, false)));
    });
}

Exit guess(const Session& session) {
    const StrategyChoice choice(session);
    const Position start = readPosition(session, choice.rules(rulesOfReferee(session)), choice.storedClues());
    SearchLimit limit(session.stop(), session.timeLimit());
    const Player player = choice.player(start.rules, defaultStrategy(start.rules), limit.token());
    const std::unique_ptr<Generator> generator = player.factory(0);
    generator->setClues(start.clues);

    HumanScorer person(session, *generator);
    const bool isQuickest = !session.arguments.has(kStrategy) && player.name == "monitors";
    person.talk() << fmt::format("The game: {}.\nStrategy: {}.{}\n", rulesInWords(start.rules), player.name,
                                 isQuickest ? " With -s best, it needs fewer guesses." : "");
    person.greet();

    bool offTree = false;
    const Scorer scorer = [&](const std::optional<Code>& next) {
        limit.pause();
        if (next && !std::exchange(offTree, choice.isOffTree(generator->clues())) && offTree) {
            person.talk() << "The saved strategy has no guess for this position, so best takes over.\n";
        }
        Reply reply = person.reply(next);
        limit.restart();
        return reply;
    };
    if (!playOrRescue([&] { return playGame(*generator, scorer); },
                      [&] { offerToGoOn(session, *generator); })) {
        return Exit::No;
    }
    person.conclude();
    return Exit::Done;
}

}  // namespace

Command guessCommand() {
    return {.name = "guess",
            .operands = "[CLUE...]",
            .summary = "it guesses your secret, and you give the scores",
            .description =
                "Type each score as the bulls and then the cows: 1 2, 1A2B, +1 -2 or BWW. A bull is a "
                "right symbol in the right place, and a cow is a right symbol in a wrong place. If the "
                "scores contradict each other, it says which one is probably wrong. Type help to see undo, "
                "edit and the other commands. Clues such as 0123:1,2 start it in the middle of a game.",
            .options = withSharedOptions({kFile, kColumns, kPlain}),
            .examples = {{"", "think of four digits"},
                         {"--game moo -s best", "no repeats, and the fewest guesses"},
                         {"--symbols red,green,blue,yellow", "coloured pegs"},
                         {"--words /usr/share/dict/words -n 5", "think of a word"},
                         {"0123:1,1 4567:0,1", "go on from two rows"}},
            .execute = guess,
            .isDialogue = true};
}

}  // namespace bullcow::cli
