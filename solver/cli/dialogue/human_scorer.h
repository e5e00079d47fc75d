#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bullcow/analysis/census.h"
#include "bullcow/generators/generator.h"
#include "bullcow/referee/referee.h"
#include "solver/cli/dialogue/dialogue.h"
#include "solver/cli/output/clue_report.h"

namespace bullcow::cli {

/// The referee's scorer when a person holds the secret: shows each guess, and reads lines until
/// one of them changes the clues or ends the game.
class HumanScorer {
public:
    /// With `plain`, each guess also goes to standard output, alone on its line.
    HumanScorer(const Session& session, Dialogue& dialogue, const Generator& generator, bool plain);
    HumanScorer(const HumanScorer&) = delete;
    HumanScorer& operator=(const HumanScorer&) = delete;
    ~HumanScorer() = default;

    /// Says how to score, and shows the rows that the game starts from.
    void greet() const;

    [[nodiscard]] Reply reply(const std::optional<Code>& guess);

    /// After the winning score. Points out earlier scores that do not agree with it.
    void conclude() const;

private:
    [[nodiscard]] const Rules& rules() const { return generator_.rules(); }
    [[nodiscard]] const std::vector<Clue>& clues() const { return generator_.clues(); }
    [[nodiscard]] std::ostream& talk() const { return dialogue_.talk(); }
    [[nodiscard]] std::vector<Verb> makeVerbs();
    [[nodiscard]] Census census(std::size_t listed) const;

    /// The index among the clues of the row with that number.
    [[nodiscard]] std::size_t readRow(const std::string& text) const;
    [[nodiscard]] std::size_t readRowOrFact(const std::string& text) const;

    void present(const std::optional<Code>& guess);
    void explainContradiction() const;
    void takeScore(const std::string& line);
    void add(const Clue& clue);
    void undo();
    void edit(const std::string& operands);
    void drop(std::size_t index);
    void list(const std::string& operands) const;
    void checkAgainstSecret(const std::string& operands) const;
    void help() const;

    const Session& session_;
    Dialogue& dialogue_;
    const Generator& generator_;
    bool plain_;
    ClueReport report_;
    std::vector<Verb> verbs_;
    std::optional<Code> shown_;   // the guess that waits for a score
    std::optional<Reply> reply_;  // set by the line that ends the turn
};

}  // namespace bullcow::cli
