#include <gmock/gmock.h>

#include <string>

#include "solver/process.h"

namespace bullcow::cli {
namespace {

using testing::HasSubstr;
using Cluster = InScratchFolder;

/// Ranks that talk only through shared memory and loopback. Each leaves its process number in a file.
std::string onRanks(int ranks, const std::string& words) {
    return MPIEXEC
           " --quiet --allow-run-as-root --oversubscribe --bind-to none --mca pml ob1 --mca btl self,vader"
           " --mca oob_tcp_if_include lo -n " +
           std::to_string(ranks) + " sh -c 'echo $$ >rank$OMPI_COMM_WORLD_RANK; exec bullcow-mpi " + words +
           "' </dev/null";
}

/// Its proof takes far longer than any test.
constexpr const char* kEndless = "optimize -n 5 --symbols 9 --distinct --checkpoint state ";

TEST_F(Cluster, GivesTheTreeOfOneProcess) {
    for (const auto& [ranks, words] : {std::pair{1, "--game mastermind"},
                                       {3, "-n 4 --symbols 7"},
                                       {2, "--game moo --width 4 --threads 2"},
                                       {3, "--game mastermind --objective worst 1123:0,1"}}) {
        ASSERT_EQ(shell(std::string("rm -f *.json; bullcow optimize -o alone.json ") + words).exit, 0);
        const Outcome outcome = shell(onRanks(ranks, std::string("optimize -o ranks.json ") + words));
        EXPECT_EQ(outcome.exit, 0) << outcome.err;
        EXPECT_EQ(readFile("ranks.json"), readFile("alone.json")) << words;
    }
}

TEST_F(Cluster, FillsATable) {
    const std::string words = "optimize -n 2-4 --symbol-counts 3-5";
    EXPECT_EQ(shell(onRanks(2, words)).out, shell("bullcow " + words).out);
}

TEST_F(Cluster, ResumesOnAnyNumberOfRanksOrInOneProcess) {
    const std::string words = "optimize -n 4 --symbols 8 --checkpoint state ";
    ASSERT_EQ(shell("bullcow optimize -n 4 --symbols 8 -o alone.json").exit, 0);
    for (const int ranks : {3, 2}) {
        shell("bullcow " + words + "--time-limit 0.05");
        EXPECT_THAT(shell(onRanks(ranks, words + "--time-limit 0.1")).exit, testing::AnyOf(0, 3));
    }
    EXPECT_THAT(shell("bullcow " + words + "-o resumed.json").out, HasSubstr("Proven optimal"));
    EXPECT_EQ(readFile("resumed.json"), readFile("alone.json"));
}

TEST_F(Cluster, SavesItsWorkAtCtrlCAndWhenARankIsKilled) {
    for (const char* blow : {"kill -INT $!", "kill -KILL $(cat rank2)"}) {
        Process job(
            "rm -f state log *.json; set -m; " + onRanks(3, std::string(kEndless) + "-o best.json") +
            " 2>log & until grep -qs 'best total [0-9]' log; do kill -0 $! || exit 0; sleep 0.05; done; " +
            blow + "; wait $!");
        EXPECT_NE(job.finish().exit, 0) << readFile("log");
        EXPECT_EQ(shell("bullcow verify best.json").exit, 0) << blow;
        EXPECT_THAT(readFile("state"), testing::StartsWith("bullcow-checkpoint"));

        // The narrowest pass is done already, so this only opens the checkpoint.
        EXPECT_EQ(shell(std::string("bullcow ") + kEndless + "--width 1 -o kept.json").exit, 0);
        EXPECT_EQ(readFile("kept.json"), readFile("best.json")) << blow;
    }
}

TEST_F(Cluster, RefusesABadOptionOnce) {
    const Outcome outcome = shell(onRanks(3, "optimize --width none"));
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_THAT(linesOf(outcome.err), testing::ElementsAre(HasSubstr("--width")));
}

}  // namespace
}  // namespace bullcow::cli
