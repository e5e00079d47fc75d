#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "bullcow/search/proof/job.h"

namespace bullcow {

/// A message between rank 0 and another rank. Only the fields of its kind are set.
struct Letter {
    enum class Kind : std::uint8_t {
        Start,        ///< to a rank: `text` is the problem, and `thread` the number of threads
        Job,          ///< to a rank
        Withdraw,     ///< to a rank
        End,          ///< to a rank: the search is over
        Dismiss,      ///< to a rank: no other search will come
        Result,       ///< to rank 0
        OutOfMemory,  ///< to rank 0
        Failure,      ///< to rank 0: `text` says what happened
    };

    Kind kind = Kind::Dismiss;
    std::int64_t search = 0;  ///< tells a late result of an earlier search from those of this one
    int thread = 0;
    std::size_t memoBytes = 0;
    std::string text;
    Job job;
    JobResult result;
};

[[nodiscard]] std::string encode(Letter letter);
[[nodiscard]] Letter decode(std::string_view bytes);

}  // namespace bullcow
