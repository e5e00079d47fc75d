#include "bullcow/answers/steps.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

/// In the order of SearchStep::Kind.
constexpr std::array kKindKeys{"pick", "used_up", "out_of_reach", "look_ahead", "dead_end", "step_back"};

std::string drawsInWords(const MonitorTable& table, const SearchStep& step) {
    const auto draws = listOf(step.drawsOn, [&](int index) {
        return fmt::format("{} ({} left)", table.requirements[index].name(), step.left[index]);
    });
    return draws.empty() ? "" : fmt::format(" It draws on {}.", inSeries(draws, "and"));
}

Json stepToJson(const Rules& rules, const MonitorTable& table, const SearchStep& step) {
    return {{"kind", kKindKeys.at(static_cast<std::size_t>(step.kind))},
            {"place", step.place},
            {"symbol",
             step.kind == SearchStep::Kind::DeadEnd ? Json() : Json(rules.alphabet().name(step.symbol))},
            {"draws_on", step.drawsOn},
            {"refused_by", step.refusedBy < 0 ? Json() : Json(step.refusedBy)},
            {"prefix", listOf(step.prefix, [&](Symbol symbol) { return rules.alphabet().name(symbol); })},
            {"left", step.left},
            {"text", stepInWords(rules, table, step)}};
}

}  // namespace

std::string stepInWords(const Rules& rules, const MonitorTable& table, const SearchStep& step) {
    const std::string& symbol = rules.alphabet().name(step.symbol);
    const std::string pick = fmt::format("{} in place {}", symbol, step.place + 1);
    const std::string refuser = step.refusedBy < 0 ? "" : table.requirements[step.refusedBy].name();
    switch (step.kind) {
        case SearchStep::Kind::Pick:
            return fmt::format("Pick {}.{}", pick, drawsInWords(table, step));
        case SearchStep::Kind::UsedUp:
            return fmt::format("Refuse {}: {} is used up.", pick, refuser);
        case SearchStep::Kind::OutOfReach:
            return fmt::format("Refuse {}: {} could not be met after that.", pick, refuser);
        case SearchStep::Kind::LookAhead:
            return fmt::format("Refuse {}: a look ahead finds no code that starts this way.", pick);
        case SearchStep::Kind::DeadEnd:
            return fmt::format("Dead end: no symbol is left for place {}.", step.place + 1);
        case SearchStep::Kind::StepBack:
            return fmt::format("Step back: take {} out of place {}.", symbol, step.place + 1);
    }
    return {};
}

Json stepsAnswer(const Rules& rules, std::span<const Clue> clues, std::size_t mostSteps,
                 const std::stop_token& stop) {
    const SearchTrace trace = traceSearch(rules, clues, mostSteps, stop);
    const auto requirement = [](const Requirement& one) {
        return Json{{"name", one.name()}, {"word", one.word()}, {"clue", one.clue}, {"count", one.count}};
    };
    const auto cell = [](const MonitorTable::Cell& one) {
        return Json{{"draws_on", one.drawsOn}, {"ruled_out", one.ruledOut}};
    };
    return {
        {"requirements", listOf(trace.table.requirements, requirement)},
        {"monitors", listOf(trace.table.monitors, [&](const auto& places) { return listOf(places, cell); })},
        {"steps",
         listOf(trace.steps, [&](const auto& step) { return stepToJson(rules, trace.table, step); })},
        {"step_count", trace.stepCount},
        {"guess", trace.guess ? Json(rules.alphabet().spell(*trace.guess)) : Json()}};
}

}  // namespace bullcow
