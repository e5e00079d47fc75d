#include <cstddef>
#include <string>
#include <tuple>

#include "bullcow/search/optimize.h"
#include "bullcow/search/proof/checkpoint.h"
#include "bullcow/search/proof/scheduler.h"
#include "bullcow/search/proof/workshop.h"
#include "bullcow/tree/checker.h"
#include "fuzzing.h"

namespace bullcow {
namespace {

const Rules& tinyGame() {
    static const Rules rules(3, Alphabet(3));
    return rules;
}

// That of a run which splits every job, and is stopped after so many of them.
std::string genuinePayload(int jobsLeft) {
    std::string bytes;
    OptimizeOptions options;
    options.checkpoint = [&](std::string_view checkpoint) { bytes = checkpoint; };
    constexpr SearchTuning kTuning{.leastJobSteps = 1, .mostJobSteps = 1};
    const ListedGame game(tinyGame());
    const Candidates secrets = game.candidates({});
    SearchContext context(game, false, secrets.size(), 0, {});
    Workshop workshop(context, secrets, 1);

    std::ignore = runSchedule(game, secrets, options, kTuning, [&](JobSource& jobs) {
        while (const std::optional<Job> job = jobs.next(0)) {
            if (--jobsLeft < 0) {
                throw Stopped();
            }
            jobs.finish(0, workshop.run(*job));
        }
    });
    return bytes.substr(sealCheckpoint("").size());
}

// Random bytes would never get past the description of the game, so the input is a list of edits,
// three bytes each: two for a position and one to put there. A byte left over cuts the end off.
std::string edited(std::string payload, std::string_view edits) {
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(edits[at]); };
    for (; edits.size() >= 3; edits.remove_prefix(3)) {
        payload[((byte(0) << 8U) + byte(1)) % payload.size()] = edits[2];
    }
    if (edits.size() == 1) {
        payload.resize(payload.size() * byte(0) / 256);
    }
    return payload;
}

}  // namespace

// Bounds cannot be checked, so a forged checkpoint may spoil the optimum, but never the tree.
void fuzz(std::string_view input) {
    static const std::string early = genuinePayload(30);
    static const std::string late = genuinePayload(1000);
    for (const std::string& bytes :
         {std::string(input), sealCheckpoint(edited(early, input)), sealCheckpoint(edited(late, input))}) {
        const auto result = unlessRefused([&] { return optimize(tinyGame(), {.resumeFrom = bytes}); });
        if (result && result->tree) {
            const Verdict verdict = checkStrategy({.rules = tinyGame(), .tree = *result->tree});
            require(!verdict.flaw && verdict.tally.total() == result->status.total);
        }
    }
}

}  // namespace bullcow
