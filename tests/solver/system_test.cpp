#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "solver/cli/system/files.h"
#include "solver/cli/system/host.h"
#include "solver/harness.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;
using Files = InScratchFolder;
using Memory = InScratchFolder;

constexpr uid_t kOwner = 12345;
constexpr uid_t kStranger = 12346;

TEST_F(Files, AFreshNameOverwritesNothing) {
    EXPECT_EQ(saveUnderFreshName("", "tree", "first"), "tree.json");
    EXPECT_EQ(saveUnderFreshName("", "tree", "second"), "tree-2.json");
    EXPECT_EQ(readFile("tree.json"), "first");
    EXPECT_EQ(readFile("tree-2.json"), "second");
}

TEST_F(Files, ALockLeavesNoFileOfItsOwn) {
    EXPECT_TRUE(OutputFile("state").lock());
    EXPECT_THAT(fileNames(), IsEmpty());
}

TEST_F(Files, AReplacedFileKeepsItsOwnerOrIsRefusedAtOnce) {
    writeFile("tree", "old");
    if (chown("tree", kOwner, kOwner) != 0) {
        GTEST_SKIP() << "only root can make a file for another user";
    }
    OutputFile("tree").replace("new");
    struct stat status{};
    ASSERT_EQ(stat("tree", &status), 0);
    EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(kOwner, kOwner));

    fs::permissions("tree", fs::perms::all);
    fs::permissions(".", fs::perms::all | fs::perms::sticky_bit);
    ASSERT_EQ(seteuid(kStranger), 0);
    EXPECT_THAT([] { OutputFile("tree"); },
                testing::ThrowsMessage<std::system_error>(HasSubstr("another user")));
    ASSERT_EQ(seteuid(0), 0);
    EXPECT_THAT(fileNames(), ElementsAre("tree"));
}

TEST_F(Memory, TheLimitIsTheLeastOfAllGroupsAroundTheProcess) {
    const auto put = [](const fs::path& path, const char* text) {
        fs::create_directories(path.parent_path());
        writeFile(path, text);
    };
    put("proc/self/cgroup", "0::/user.slice/job:1/step\n");
    put("sys/fs/cgroup/user.slice/memory.max", "9000000\n");
    put("sys/fs/cgroup/user.slice/job:1/memory.max", "7000000\n");
    put("sys/fs/cgroup/user.slice/job:1/step/memory.max", "max\n");
    put("sys/fs/cgroup/other/memory.max", "1000\n");
    EXPECT_EQ(memoryLimit("."), 7'000'000U);

    put("proc/self/cgroup", "5:cpu:/other\n4:memory:/slurm/job\n");
    put("sys/fs/cgroup/memory/slurm/job/memory.limit_in_bytes", "5000000\n");
    EXPECT_EQ(memoryLimit("."), 5'000'000U);

    // A container sees its own group as the root, whatever the path says.
    put("proc/self/cgroup", "0::/docker/abc\n");
    put("sys/fs/cgroup/memory.max", "3000000\n");
    EXPECT_EQ(memoryLimit("."), 3'000'000U);
}

}  // namespace
}  // namespace bullcow::cli
