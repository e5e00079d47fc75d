#include "solver/cli/commands/tree_saving.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <system_error>
#include <utility>

#include "bullcow/text/strategy_json.h"
#include "bullcow/tree/checker.h"
#include "bullcow/tree/trim.h"
#include "solver/cli/options/output_options.h"
#include "solver/cli/output/tally_report.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

/// The strategy in the file, if it is one for the same secrets under the same rules.
std::optional<Strategy> earlierStrategy(const OutputFile& file, const Strategy& found) {
    if (!file.hasContents()) {
        return std::nullopt;
    }
    try {
        std::ifstream in(file.target(), std::ios::binary);
        Strategy earlier = readStrategy(in);
        const Rules& rules = found.rules;
        bool same = earlier.rules == rules;
        rules.secrets().forEachWhile([&](const Code& secret) {
            return same = same && rules.fits(secret, earlier.clues) == rules.fits(secret, found.clues);
        });
        return same ? std::optional(std::move(earlier)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool guessesOnlyCandidates(const StrategyTree& tree, const Rules& rules, std::vector<Clue> clues) {
    const bool candidate = rules.fits(tree.guess, clues);
    clues.push_back({.guess = tree.guess});
    return candidate && std::ranges::all_of(tree.next, [&](const Branch& branch) {
               clues.back().score = branch.score;
               return guessesOnlyCandidates(branch.tree, rules, clues);
           });
}

/// What the output holds, compared with the tree that was found.
enum class Rival : std::uint8_t { None, Better, Unknown };

Rival judgeRival(const Session& session, const OutputFile& output, const Strategy& found,
                 const OptimizeOptions& asked, const OptimizeResult& result) {
    const std::optional<Strategy> earlier = earlierStrategy(output, found);
    if (!earlier ||
        (asked.consistent && !guessesOnlyCandidates(earlier->tree, found.rules, earlier->clues))) {
        return Rival::None;
    }
    const std::string name = describePath(*session.arguments.text(kOutput));
    const auto [tally, flaw] = checkStrategy(*earlier);
    if (flaw) {
        if (result.proven || flaw->kind != Flaw::Kind::LostSecret) {
            return Rival::None;
        }
        session.err << fmt::format(
            "bullcow: {} is kept, because it holds a trimmed tree for the same problem, "
            "which may be better than this unproven one\n",
            name);
        return Rival::Unknown;
    }
    const auto rank = [&](std::uint64_t total, int worst) {
        return std::tuple(asked.objective == Objective::Worst ? worst : 0, total, worst);
    };
    if (tally.worst() > asked.maxGuesses.value_or(tally.worst()) ||
        rank(tally.total(), tally.worst()) >= rank(result.status.total.value(), result.worst)) {
        return Rival::None;
    }
    session.err << fmt::format(
        "bullcow: {} is kept, because it holds a better tree for the same problem: {}\n", name,
        summarize(tally));
    return Rival::Better;
}

}  // namespace

bool saveTree(const Session& session, std::optional<OutputFile>& output, const OptimizeOptions& asked,
              std::optional<int> trim, OptimizeReport& report) {
    const OptimizeResult& result = report.result;
    const Strategy found{.rules = report.rules, .clues = asked.clues, .tree = result.tree.value()};
    const bool provenBook = trim && result.proven;  // it is wanted for its size, and loses nothing
    const Rival rival =
        output && !provenBook ? judgeRival(session, *output, found, asked, result) : Rival::None;
    if (rival == Rival::Better) {
        return true;
    }
    const std::string json = writeStrategy(trim ? trimStrategy(found, *trim) : found);
    const auto attempt = [&](const std::function<fs::path()>& write) {
        try {
            report.file = write().string();
        } catch (const std::system_error& error) {
            session.err << fmt::format("bullcow: {}\n", error.what());
        }
        return report.file.has_value();
    };
    const auto writeOutput = [&] {
        output->replace(json);
        return *session.arguments.text(kOutput);
    };
    const bool toOutput = output && rival == Rival::None;
    if (toOutput && attempt(writeOutput)) {
        return true;
    }
    const std::string stem = fmt::format("bullcow-{}x{}-{}", found.rules.length(), found.rules.symbolCount(),
                                         result.status.total.value());
    const bool kept = attempt([&] { return saveUnderFreshName("", stem, json); }) ||
                      attempt([&] { return saveUnderFreshName(fs::temp_directory_path(), stem, json); });
    return kept && !toOutput;
}

}  // namespace bullcow::cli
