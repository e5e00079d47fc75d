#pragma once

#include <optional>
#include <stop_token>

#include "bullcow/candidates/domain.h"
#include "bullcow/monitors/monitors.h"

namespace bullcow {

/// The domain without what the clues rule out by deduction alone, in some milliseconds at most.
/// It keeps every candidate. Empty if the deductions show that there is none.
[[nodiscard]] std::optional<Domain> narrow(const Monitors& monitors, const Domain& domain,
                                           const std::stop_token& stop = {});

}  // namespace bullcow
