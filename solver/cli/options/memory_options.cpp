#include "solver/cli/options/memory_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "bullcow/text/quoting.h"
#include "solver/cli/system/memory.h"

namespace bullcow::cli {
namespace {

constexpr std::uint64_t kMebibyte = 1U << 20U;

/// `500M`, `1.5G`, `64KiB`. A bare number counts mebibytes.
std::uint64_t readSize(const std::string& text) {
    char* end = nullptr;
    double number = std::strtod(text.c_str(), &end);
    std::string unit = end;
    std::ranges::transform(unit, unit.begin(), [](unsigned char letter) { return std::toupper(letter); });
    double bytes = unit.empty() ? number * kMebibyte : 0;
    for (const std::string prefix : {"K", "M", "G", "T"}) {
        number *= 1024;
        bytes = unit == prefix || unit == prefix + "B" || unit == prefix + "IB" ? number : bytes;
    }
    if (bytes >= 0x1p10 && bytes <= 0x1p50) {
        return static_cast<std::uint64_t>(bytes);
    }
    throw InputError(inQuotes(text) + " is not a size from 1K to 1024T; write one such as 500M or 4G");
}

}  // namespace

std::size_t memoBytes(const Session& session) {
    const std::uint64_t limit = memoryLimit();
    const std::uint64_t asked =
        session.arguments.read(kMemory, readSize).value_or(std::min(2048 * kMebibyte, limit / 4));
    if (asked > limit / 2) {
        session.err << fmt::format(
            "bullcow: --memory is lowered to {}M, which is half of the available memory\n",
            limit / 2 / kMebibyte);
    }
    return std::min(asked, limit / 2);
}

}  // namespace bullcow::cli
