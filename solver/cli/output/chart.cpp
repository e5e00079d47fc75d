
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "bullcow/text/quoting.h"
#include "solver/cli/output/bench_report.h"
#include "solver/cli/output/sweep_report.h"

namespace bullcow::cli {
namespace {

constexpr double kWidth = 640;
constexpr double kLeft = 56;
constexpr double kRight = 616;
constexpr double kTop = 68;
constexpr double kBottom = 330;
constexpr double kLegendTop = 394;
constexpr double kLineHeight = 20;
constexpr int kLongestLabel = 80;

/// The colours of Okabe and Ito, which colour-blind readers can tell apart.
constexpr std::array kColours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"};

struct Point {
    int x = 0;
    double y = 0;
    bool exact = true;
    double margin = 0;
};

struct Series {
    std::string name;
    std::vector<Point> points;
};

struct Chart {
    std::string title;
    std::string across;  // what the x axis counts
    bool bars = false;   // of percentages; otherwise lines
    std::vector<Series> series;
};

/// Maps a range of values to a range of pixels.
struct Axis {
    double low = 0;
    double high = 0;
    double from = 0;
    double to = 0;

    [[nodiscard]] double operator()(double value) const {
        return from + ((to - from) * (value - low) / (high - low));
    }

    /// 1, 2 or 5 times a power of ten, so that at most `most` steps cover the range.
    [[nodiscard]] double step(int most, double least) const {
        const double rough = std::max((high - low) / most, least);
        const double unit = std::pow(10, std::floor(std::log10(rough)));
        return unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
    }
};

std::string label(double x, double y, std::string_view text, std::string_view anchor,
                  std::string_view more = "") {
    return fmt::format(
        "<text x='{:.1f}' y='{:.1f}' text-anchor='{}'{}>{}</text>\n", x, y, anchor, more,
        escaped(printable(text, kLongestLabel), {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}}));
}

std::string box(double x, double y, double width, double height) {
    return fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.2f}' height='{:.1f}' stroke='none'/>\n", x, y,
                       width, height);
}

Chart histograms(std::span<const Measurement> measurements) {
    Chart chart{.title = "Games won in each number of guesses", .across = "guesses", .bars = true};
    for (const Measurement& one : measurements) {
        const Tally& tally = one.result.tally;
        Series series{.name = fmt::format("{}: {:.4f} on average{}", printable(one.player, kLongestLabel / 2),
                                          tally.average(), one.result.exact ? "" : " in a sample")};
        for (int guesses = 1; guesses <= tally.worst(); ++guesses) {
            if (const auto games = static_cast<double>(tally.histogram()[guesses - 1]); games > 0) {
                series.points.push_back(
                    {.x = guesses, .y = 100 * games / static_cast<double>(tally.games())});
            }
        }
        chart.series.push_back(series);
    }
    return chart;
}

Chart averages(std::span<const Measurement> measurements) {
    const Rules& first = measurements.front().rules;
    const bool bySymbols =
        !first.hasWords() && std::ranges::any_of(measurements, [&](const Measurement& one) {
            return one.rules.symbolCount() != first.symbolCount();
        });
    const bool anySample =
        std::ranges::any_of(measurements, [](const Measurement& one) { return !one.result.exact; });
    const bool severalLengths = first.length() != measurements.back().rules.length();
    Chart chart{.title = anySample ? "Average guesses (a hollow point is a sample, with its 95% interval)"
                                   : "Average guesses",
                .across = bySymbols ? "symbols" : "places"};
    for (const auto& [rules, player, result, time, optimum] : measurements) {
        const std::string name = printable(player, kLongestLabel - 20) +
                                 (bySymbols && severalLengths ? ", " + counted(rules.length(), "place") : "");
        auto series = std::ranges::find(chart.series, name, &Series::name);
        if (series == chart.series.end()) {
            series = chart.series.insert(series, {.name = name});
        }
        series->points.push_back({.x = bySymbols ? rules.symbolCount() : rules.length(),
                                  .y = result.tally.average(),
                                  .exact = result.exact,
                                  .margin = result.margin95().value_or(0)});
    }
    return chart;
}

/// The axes that hold all points. The y axis starts and ends on a step.
std::pair<Axis, Axis> axesOf(const Chart& chart) {
    Axis across{.low = HUGE_VAL, .from = kLeft, .to = kRight};
    Axis up{.low = chart.bars ? 0 : HUGE_VAL, .from = kBottom, .to = kTop};
    for (const Series& series : chart.series) {
        for (const Point& point : series.points) {
            across.low = std::min(across.low, point.x - 0.5);
            across.high = std::max(across.high, point.x + 0.5);
            up.low = std::min(up.low, std::max(point.y - point.margin, 0.0));
            up.high = std::max(up.high, point.y + point.margin);
        }
    }
    const double step = up.step(8, 0.5);
    up.low = std::floor(up.low / step) * step;
    up.high = (std::floor(up.high / step) + 1) * step;
    return {across, up};
}

std::string drawAxes(const Chart& chart, const Axis& across, const Axis& up) {
    std::string svg = label((kLeft + kRight) / 2, kBottom + (2 * kLineHeight), chart.across, "middle");
    const double stepAcross = across.step(16, 1);
    for (int tick = static_cast<int>(std::ceil(across.low / stepAcross)); tick * stepAcross < across.high;
         ++tick) {
        const double x = tick * stepAcross;
        svg += label(across(x), kBottom + kLineHeight, fmt::format("{:g}", x), "middle");
    }
    const double stepUp = up.step(10, 0.5);
    for (int tick = static_cast<int>(std::ceil(up.low / stepUp)); tick * stepUp <= up.high; ++tick) {
        const double y = tick * stepUp;
        svg += fmt::format("<path d='M{} {:.1f}H{}' stroke='#ddd'/>\n", kLeft, up(y), kRight) +
               label(kLeft - 8, up(y) + 4, fmt::format("{:g}{}", y, chart.bars ? "%" : ""), "end");
    }
    return svg;
}

std::string drawLine(const Series& series, const Axis& across, const Axis& up) {
    std::string corners;
    std::string marks;
    for (const auto& [x, y, exact, margin] : series.points) {
        corners += fmt::format("{:.1f},{:.1f} ", across(x), up(y));
        if (margin > 0) {
            marks += fmt::format("<path d='M{:.1f} {:.1f}V{:.1f}' stroke-dasharray='none'/>\n", across(x),
                                 up(std::max(y - margin, 0.0)), up(y + margin));
        }
        marks += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.5' stroke-dasharray='none'{}/>\n",
                             across(x), up(y), exact ? "" : " fill='white'");
    }
    return fmt::format("<polyline points='{}' fill='none' stroke-width='2'/>\n", corners) + marks;
}

/// The bars of all series share the middle of the room that one number of guesses has.
std::string drawBars(const Chart& chart, std::size_t index, const Axis& across, const Axis& up) {
    constexpr double kShare = 0.8;
    const double width = kShare / static_cast<double>(chart.series.size());
    std::string svg;
    for (const Point& point : chart.series[index].points) {
        const double start = point.x - (kShare / 2) + (width * static_cast<double>(index));
        const double height = std::max(kBottom - up(point.y), 1.0);  // so that a single game shows
        svg += box(across(start), kBottom - height, across(start + width) - across(start), height);
    }
    return svg;
}

}  // namespace

std::string drawChart(std::span<const Measurement> measurements, std::span<const Clue> clues) {
    const std::vector<Rules> games = listOf(measurements, &Measurement::rules);
    const std::string rules =
        describeGames(games) + (clues.empty() ? "" : "; " + describeClues(clues, games.front()));
    const Chart chart = games.front() == games.back() ? histograms(measurements) : averages(measurements);
    const auto [across, up] = axesOf(chart);
    std::string svg = fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' width='{0}' height='{1}' "
        "font-family='sans-serif' font-size='13' fill='#333'>\n<rect width='{0}' height='{1}' "
        "fill='white'/>\n",
        kWidth, kLegendTop + (kLineHeight * static_cast<double>(chart.series.size())));
    svg += label(kLeft, 26, chart.title, "start", " font-weight='bold'") + label(kLeft, 46, rules, "start") +
           drawAxes(chart, across, up);
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        // When the colours are used up, they come again paler and with dashes.
        const std::size_t round = index / kColours.size();
        const double y = kLegendTop + (kLineHeight * static_cast<double>(index));
        svg += fmt::format("<g stroke='{0}' fill='{0}'{1}>\n", kColours[index % kColours.size()],
                           round > 0 ? fmt::format(" stroke-dasharray='{} 3' opacity='0.6'", 8 / round) : "");
        svg += chart.bars ? drawBars(chart, index, across, up) + box(kLeft, y - 10, 24, 11)
                          : drawLine(chart.series[index], across, up) +
                                fmt::format("<path d='M{} {}h24' stroke-width='3'/>\n", kLeft, y - 4);
        svg += "</g>\n" + label(kLeft + 32, y, chart.series[index].name, "start");
    }
    return svg + "</svg>\n";
}

}  // namespace bullcow::cli
