#pragma once

#include <optional>
#include <string_view>

#include "bullcow/generators/strategies.h"
#include "bullcow/generators/tree_generator.h"
#include "bullcow/heuristics/measures.h"

// How each built-in strategy is put together. None of these heeds the opening.

namespace bullcow {

[[nodiscard]] GeneratorFactory monitorsFactory(const Rules& rules, const GeneratorOptions& options);
[[nodiscard]] GeneratorFactory randomFactory(const Rules& rules, const GeneratorOptions& options);
[[nodiscard]] GeneratorFactory oneStepFactory(Measure measure, const Rules& rules,
                                              const GeneratorOptions& options);
[[nodiscard]] GeneratorFactory bestFactory(const Rules& rules, const GeneratorOptions& options);
[[nodiscard]] GeneratorFactory withTree(Strategy strategy, GeneratorFactory offTree, TreeOptions options);

/// The measure of a one-step strategy; empty for any other. Throws as findStrategy does.
[[nodiscard]] std::optional<Measure> measureOf(std::string_view strategy);

}  // namespace bullcow
