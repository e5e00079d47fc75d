#pragma once

#include <functional>
#include <optional>

#include "bullcow/monitors/monitors.h"
#include "bullcow/monitors/observer.h"

namespace bullcow {

/// Help from outside for the search. None of it changes the result.
struct SearchAids {
    /// A code that no candidate comes before. The search resumes from there.
    const Code* from = nullptr;

    /// A pick in one of the first `lookAheadPlaces` is made only if this says that some candidate
    /// starts with the `filled` symbols of `code`.
    int lookAheadPlaces = 0;
    std::function<bool(const Code& code, int filled)> canBeCompleted;

    Observer* observer = nullptr;
};

/// The Monitors algorithm. It returns the first candidate in this order: at each place the symbols
/// that the code has not used yet, ascending, and then the used ones, ascending.
[[nodiscard]] std::optional<Code> backtrack(const Monitors& monitors, const SearchAids& aids = {});

}  // namespace bullcow
