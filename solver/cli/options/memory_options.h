#pragma once

#include <cstddef>

#include "solver/cli/options/session.h"

namespace bullcow::cli {

inline constexpr Option kMemory{"memory", "SIZE",
                                "memory for remembered positions, such as 500M or 4G (default: up to 2G)"};

/// What --memory asks for, or a safe default. Never more than half of the memory that there is: the
/// memo must leave room for its own growth, and for the rest of the search.
[[nodiscard]] std::size_t memoBytes(const Session& session);

}  // namespace bullcow::cli
