#include "solver/cli/system/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "bullcow/text/quoting.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kReadWrite = 0666;

int createNew(const fs::path& path) { return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, kReadWrite); }

/// A hidden file beside `target`, which takes its place when it is complete, or else is removed.
class Draft {
public:
    Draft(const fs::path& target, std::string name)
        : target_(target),
          name_(std::move(name)),
          path_(target.parent_path() / fmt::format(".bullcow-{:08x}.tmp", std::random_device()())),
          file_(createNew(path_), "cannot write " + name_) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(path_.c_str()); }

    void publish(std::string_view bytes) {
        if (struct stat old{}; stat(target_.c_str(), &old) == 0) {
            fchmod(file_.number(), old.st_mode);
        }
        writeAll(file_.number(), bytes, name_);
        if (fsync(file_.number()) != 0 || rename(path_.c_str(), target_.c_str()) != 0) {
            throwSystemError("cannot write " + name_);
        }
    }

private:
    fs::path target_;
    std::string name_;
    fs::path path_;
    Descriptor file_;
};

/// Whether the path is a device or a pipe. Throws if it is a folder, or may not be written.
bool isWrittenInPlace(const fs::path& path, const std::string& name) {
    struct stat status{};
    const bool exists = stat(path.c_str(), &status) == 0;
    if (!path.has_filename() || S_ISDIR(status.st_mode)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory), "cannot write " + name);
    }
    if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT) {
        throwSystemError("cannot write " + name);
    }
    return exists && !S_ISREG(status.st_mode);
}

/// Also follows a link to a file that does not exist yet. stat(2) has ruled out a loop.
fs::path followLinks(fs::path path) {
    while (fs::is_symlink(path)) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return fs::weakly_canonical(fs::absolute(path));
}

}  // namespace

std::string describePath(const fs::path& path) { return "'" + printable(path.string()) + "'"; }

// Without O_NONBLOCK, opening a named pipe would wait for a writer where no stop can reach it.
InputFile::InputFile(const fs::path& path, std::stop_token stop)
    : file_(open(path.c_str(), O_RDONLY | O_NONBLOCK), "cannot read " + describePath(path)),
      stream_(file_.number(), describePath(path), std::move(stop)) {}

OutputFile::OutputFile(const fs::path& path)
    : name_(describePath(path)),
      inPlace_(isWrittenInPlace(path, name_)),
      target_(inPlace_ ? path : followLinks(path)) {
    if (!inPlace_) {
        const Draft trial(target_, name_);
    }
}

void OutputFile::replace(std::string_view bytes) const {
    if (inPlace_) {
        const Descriptor file(open(target_.c_str(), O_WRONLY), "cannot write " + name_);
        writeAll(file.number(), bytes, name_);
    } else {
        Draft(target_, name_).publish(bytes);
    }
}

fs::path saveUnderFreshName(const fs::path& folder, const std::string& stem, std::string_view bytes) {
    fs::path path = folder / (stem + ".json");
    for (int copy = 2; fs::exists(fs::symlink_status(path)); ++copy) {
        path = folder / fmt::format("{}-{}.json", stem, copy);
    }
    const Descriptor claim(createNew(path), "cannot write " + describePath(path));
    try {
        Draft(path, describePath(path)).publish(bytes);
    } catch (const std::system_error&) {
        unlink(path.c_str());
        throw;
    }
    return path;
}

}  // namespace bullcow::cli
