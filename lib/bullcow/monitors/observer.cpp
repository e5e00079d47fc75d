#include "bullcow/monitors/observer.h"

#include <algorithm>
#include <utility>

namespace bullcow {
namespace {

/// A Requirement that the pick draws on twice is listed twice.
std::vector<int> drawnOn(const Monitors& monitors, int symbol, int place, int copies) {
    std::vector<int> drawn;
    for (int lane = 0; lane < monitors.laneCount(); ++lane) {
        drawn.insert(drawn.end(),
                     monitors.byPlace(symbol, place)[lane] + monitors.byCopy(symbol, copies)[lane], lane);
    }
    return drawn;
}

}  // namespace

MonitorTable tableOf(const Monitors& monitors) {
    const CodeSpace& secrets = monitors.rules().secrets();
    MonitorTable table{.requirements = monitors.requirements()};
    for (int symbol = 0; symbol < secrets.symbolCount; ++symbol) {
        std::vector<MonitorTable::Cell>& cells = table.monitors.emplace_back();
        for (int place = 0; place < secrets.length; ++place) {
            MonitorTable::Cell cell{.drawsOn = drawnOn(monitors, symbol, place, 0)};
            cell.ruledOut =
                !secrets.symbolsAt(place).contains(symbol) ||
                std::ranges::any_of(cell.drawsOn, [&](int lane) { return monitors.counts()[lane] == 0; });
            cells.push_back(std::move(cell));
        }
    }
    return table;
}

void Observer::see(SearchStep::Kind kind, const Code& code, int place, int symbol, Row left, int refusedBy) {
    if (stepCount_++ >= mostSteps_) {
        return;
    }
    SearchStep step{.kind = kind,
                    .place = place,
                    .symbol = static_cast<Symbol>(symbol),
                    .refusedBy = refusedBy,
                    .left = {left, left + monitors_.laneCount()}};
    for (int earlier = 0; earlier < place; ++earlier) {
        step.prefix.append(code[earlier]);
    }
    if (kind != SearchStep::Kind::DeadEnd) {
        step.drawsOn = drawnOn(monitors_, symbol, place, countOccurrences(step.prefix, step.symbol));
    }
    if (kind == SearchStep::Kind::Pick) {
        step.prefix.append(symbol);
    }
    steps_.push_back(std::move(step));
}

}  // namespace bullcow
