#pragma once

#include "bullcow/candidates/domain.h"
#include "bullcow/game/random.h"
#include "bullcow/monitors/monitors.h"

namespace bullcow {

/// A legal guess that is sure to make progress, for when no candidate can be found in time.
/// `narrowed` comes from narrow(), and leaves some place open.
///
/// Call the open picks of a clue's guess its group. A probe counts a symbol that no probe has
/// counted or, whatever it scores, lets narrow() rule out a pick or find a smaller group. None of
/// these can go on for ever, so that probes alone end any game.
[[nodiscard]] Code chooseProbe(const Monitors& monitors, const Domain& narrowed, Random& random);

}  // namespace bullcow
