#pragma once

#include "bullcow/game/random.h"
#include "bullcow/monitors/domain.h"
#include "bullcow/monitors/monitors.h"

namespace bullcow {

/// A legal guess that is sure to make progress, for when no candidate can be found in time.
/// `narrowed` comes from narrow(), and leaves some place open.
///
/// Call the open picks of a clue's guess its group. Whatever the probe scores, narrow() will rule
/// out a pick or find a smaller group. Neither can go on for ever, so that probes alone end a game.
[[nodiscard]] Code chooseProbe(const Monitors& monitors, const Domain& narrowed, Random& random);

}  // namespace bullcow
