#include "bullcow/referee/tournament.h"
namespace bullcow {
std::optional<std::uint64_t> quickSampleSize(const Rules& rules, std::string_view) {
    return rules.secrets().size() <= 1e6 ? std::nullopt : std::optional<std::uint64_t>(500);
}
}  // namespace bullcow
