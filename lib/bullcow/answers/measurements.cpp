#include "bullcow/answers/measurements.h"

#include <nlohmann/json.hpp>

namespace bullcow {

Json benchAnswer(const Rules& rules, std::string_view strategy, const TournamentResult& result,
                 double seconds) {
    Json answer{{"length", rules.length()}, {"strategy", strategy}, {"exact", result.exact}};
    answer.update(toJson(result.tally));
    if (!result.exact) {
        answer["ci95"] = orNull(result.margin95());
    }
    answer["seconds"] = seconds;
    return answer;
}

Json comparisonAnswer(const Rules& rules, const TournamentResult& result, std::optional<double> optimum) {
    Json hardest = Json::array();
    for (const Code& secret : result.hardest) {
        hardest.push_back(rules.alphabet().spell(secret));
    }
    return {{"optimum", orNull(optimum)},
            {"above_optimum", optimum ? Json(result.tally.average() - *optimum) : Json()},
            {"hardest", hardest}};
}

Json optimizeAnswer(const OptimizeResult& result, const std::optional<std::string>& file, double seconds) {
    const OptimizeStatus& status = result.status;
    const auto ofTree = [&](const Json& value) { return result.tree ? value : Json(); };
    const std::uint64_t total = status.total.value_or(0);
    return {{"games", status.games},
            {"total", ofTree(total)},
            {"average", ofTree(static_cast<double>(total) / static_cast<double>(status.games))},
            {"worst", ofTree(result.worst)},
            {"proven", result.proven},
            {"lower_bound", status.lowerBound},
            {"max_guesses", orNull(status.maxGuesses)},
            {"file", orNull(file)},
            {"seconds", seconds},
            {"share_done", status.forecast ? Json(status.forecast->shareDone) : Json()},
            {"seconds_left", status.forecast ? Json(status.forecast->secondsLeft) : Json()}};
}

Json verifyAnswer(const Rules& rules, const Verdict& verdict, std::optional<bool> optimal) {
    const std::optional<Flaw>& flaw = verdict.flaw;
    Json answer{{"valid", !flaw}};
    answer.update(flaw ? Json{{"flaw", flaw->message}} : toJson(verdict.tally));
    if (flaw && flaw->kind != Flaw::Kind::NoSecret) {
        answer[flaw->kind == Flaw::Kind::LostSecret ? "secret" : "guess"] =
            rules.alphabet().spell(flaw->code);
    }
    if (optimal) {
        answer["optimal"] = *optimal;
    }
    return answer;
}

}  // namespace bullcow
