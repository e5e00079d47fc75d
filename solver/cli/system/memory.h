#pragma once

#include <cstdint>

namespace bullcow::cli {

/// The bytes that this process may use: the least of the machine's memory, a container's limit,
/// `ulimit -v` and `ulimit -d`.
[[nodiscard]] std::uint64_t memoryLimit();

}  // namespace bullcow::cli
