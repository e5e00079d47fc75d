#pragma once

#include <stop_token>

namespace bullcow::cli {

/// Turns Ctrl-C, SIGTERM and a hang-up into a stop request, so that work is saved first; if one
/// comes again a second later, the process ends at once. A closed pipe and a file size limit become
/// failed writes. Call it before any other thread starts.
void routeSignalsTo(std::stop_source stop);

}  // namespace bullcow::cli
