#pragma once

#include <cstdint>
#include <filesystem>

namespace bullcow::cli {

/// The bytes that this process may use: the least of the machine's memory, `ulimit -v`, `ulimit -d`
/// and the limits of its control groups, which containers, systemd and Slurm set.
/// /proc and /sys are looked for in `root`.
[[nodiscard]] std::uint64_t memoryLimit(const std::filesystem::path& root = "/");

}  // namespace bullcow::cli
