// Whole games through the referee, the tuned Monitors beside the plain algorithm.

#include <benchmark/benchmark.h>

#include <chrono>
#include <vector>

#include "bullcow/generators/monitors_generator.h"
#include "bullcow/referee/referee.h"
#include "plain_monitors.h"

namespace bullcow::bench {
namespace {

std::vector<Code> drawSecrets(const Rules& rules) {
    Random random(1);
    std::vector<Code> secrets(rules.length() <= 6 ? 5000 : 200);
    for (Code& secret : secrets) {
        secret = rules.secrets().draw(random);
    }
    return secrets;
}

struct Round {
    double seconds = 0;
    std::size_t guesses = 0;
};

Round playRound(Generator& generator, const std::vector<Code>& secrets) {
    Round round;
    const auto start = std::chrono::steady_clock::now();
    for (const Code& secret : secrets) {
        round.guesses += playSecret(generator, secret).size();
    }
    round.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return round;
}

benchmark::Counter microsecondsAGame(double seconds, const std::vector<Code>& secrets) {
    return {seconds * 1e6 / static_cast<double>(secrets.size()), benchmark::Counter::kAvgIterations};
}

// The two take turns, so that both meet the same noise. Targets: 3 times at 4 digits, 20 at 10.
void monitorsBesidePlain(benchmark::State& state) {
    const Rules rules(static_cast<int>(state.range(0)), Alphabet(), {.distinct = true});
    const std::vector<Code> secrets = drawSecrets(rules);
    MonitorsGenerator tuned(rules);
    PlainMonitors plain(rules);
    double tunedSeconds = 0;
    double plainSeconds = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const Round tunedRound = playRound(tuned, secrets);
        const Round plainRound = playRound(plain, secrets);
        if (tunedRound.guesses != plainRound.guesses) {
            state.SkipWithError("the two generators played different games");
        }
        tunedSeconds += tunedRound.seconds;
        plainSeconds += plainRound.seconds;
    }
    state.counters["tuned_us"] = microsecondsAGame(tunedSeconds, secrets);
    state.counters["plain_us"] = microsecondsAGame(plainSeconds, secrets);
    state.counters["ratio"] = plainSeconds / tunedSeconds;
}
BENCHMARK(monitorsBesidePlain)->DenseRange(4, 10, 2)->Unit(benchmark::kMillisecond);

void monitorsWithRepeats(benchmark::State& state) {
    const Rules rules(static_cast<int>(state.range(0)));
    const std::vector<Code> secrets = drawSecrets(rules);
    MonitorsGenerator generator(rules);
    double seconds = 0;
    for ([[maybe_unused]] auto iteration : state) {
        seconds += playRound(generator, secrets).seconds;
    }
    state.counters["tuned_us"] = microsecondsAGame(seconds, secrets);
}
BENCHMARK(monitorsWithRepeats)->DenseRange(4, 12, 2)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bullcow::bench
