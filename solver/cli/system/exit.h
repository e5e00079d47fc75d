#pragma once

namespace bullcow::cli {

enum class Exit : int {
    Done = 0,
    No = 1,       ///< no code fits, the game is unfinished, the strategy is wrong, or there is none
    Refused = 2,  ///< bad usage or input, a size past a limit, or a failure of the system
    OutOfTime = 3,
    Interrupted = 130,
};

}  // namespace bullcow::cli
