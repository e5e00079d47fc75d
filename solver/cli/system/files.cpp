#include "solver/cli/system/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <thread>
#include <utility>

#include "bullcow/text/quoting.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {
namespace {

namespace fs = std::filesystem;

int openFile(const fs::path& path, int flags) {
    constexpr mode_t kReadWrite = 0666;
    return open(path.c_str(), flags | O_CLOEXEC, kReadWrite);
}

bool leadsTo(int descriptor, const fs::path& path) {
    struct stat opened{};
    struct stat named{};
    return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/// A file without a name, of which even a killed process leaves nothing. Not every system has them.
int openNameless([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    return fs::exists("/proc/self/fd") ? openFile(folder, O_WRONLY | O_TMPFILE) : -1;
#else
    return -1;
#endif
}

/// A hidden file beside `target`, which takes its place when it is complete, or else is removed.
class Draft {
public:
    Draft(const fs::path& target, const std::string& name)
        : target_(fs::absolute(target)),
          name_(name),
          failure_("cannot write " + name),
          path_(target_.parent_path() / fmt::format(".bullcow-{:08x}.tmp", std::random_device()())) {
        const int nameless = openNameless(target_.parent_path());
        named_ = nameless < 0;
        file_ = Descriptor(named_ ? openFile(path_, O_WRONLY | O_CREAT | O_EXCL) : nameless, failure_);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(path_.c_str()); }

    /// Who may give a file to the target's owner may also replace the target in a sticky folder.
    void takeOwnerAndMode() const {
        struct stat old{};
        struct stat own{};
        if (stat(target_.c_str(), &old) != 0 || fstat(file_.number(), &own) != 0) {
            return;
        }
        if (fchown(file_.number(), old.st_uid, old.st_gid) != 0 && own.st_uid != old.st_uid) {
            throwSystemError("cannot replace " + name_ + ", because it belongs to another user");
        }
        fchmod(file_.number(), old.st_mode);
    }

    /// Returns the new file. It is locked before it gets its name, so that a lock passes on to it.
    Descriptor publish(std::string_view bytes) {
        takeOwnerAndMode();
        writeAll(file_.number(), bytes, name_);
        flock(file_.number(), LOCK_EX | LOCK_NB);
        const std::string self = fmt::format("/proc/self/fd/{}", file_.number());
        if (fsync(file_.number()) != 0 ||
            (!named_ && linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) != 0) ||
            rename(path_.c_str(), target_.c_str()) != 0) {
            throwSystemError(failure_);
        }
        // The new name must survive a power cut too. Not every folder can be read and synced.
        if (const int folder = openFile(target_.parent_path(), O_RDONLY); folder >= 0) {
            fsync(Descriptor(folder, failure_).number());
        }
        return std::move(file_);
    }

private:
    fs::path target_;
    std::string name_;
    std::string failure_;
    fs::path path_;
    bool named_ = false;
    Descriptor file_;
};

/// Whether the path is a device or a pipe. Throws if it is a folder, or may not be written.
bool isDeviceOrPipe(const fs::path& path, const std::string& name) {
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

/// The descriptor by which this process already writes to the file, as after `>> log`. To replace
/// such a file would destroy what it holds, and all that is printed to it later.
std::optional<int> inheritedDescriptor(const fs::path& path) {
    std::error_code none;
    for (const fs::directory_entry& entry : fs::directory_iterator("/dev/fd", none)) {
        const int number = std::stoi(entry.path().filename());
        const bool ownFile = (fcntl(number, F_GETFD) & FD_CLOEXEC) != 0;
        if (!ownFile && (fcntl(number, F_GETFL) & O_ACCMODE) != O_RDONLY && leadsTo(number, path)) {
            return number;
        }
    }
    return std::nullopt;
}

/// Also follows a link to a file that does not exist yet. stat(2) has ruled out a loop.
fs::path followLinks(fs::path path) {
    while (fs::is_symlink(path)) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return fs::weakly_canonical(fs::absolute(path));
}

/// Opens a device, or waits until a pipe has a reader.
Descriptor openInPlace(const fs::path& path, const std::string& name, const std::stop_token& stop) {
    for (int waits = 0;;) {
        const int number = openFile(path, O_WRONLY | O_NONBLOCK);
        if (number >= 0 || errno != ENXIO || !fs::is_fifo(path)) {
            return {number, "cannot write " + name};
        }
        countWait(waits, name, stop);
        std::this_thread::sleep_for(kGlance);
    }
}

}  // namespace

std::string describePath(const fs::path& path) { return "'" + printable(path.string()) + "'"; }

// Without O_NONBLOCK, opening a named pipe would wait for a writer where no stop can reach it.
Descriptor openInput(const fs::path& path) {
    return {openFile(path, O_RDONLY | O_NONBLOCK), "cannot read " + describePath(path)};
}

OutputFile::OutputFile(const fs::path& path, std::stop_token stop)
    : name_(describePath(path)),
      stop_(std::move(stop)),
      target_(path),
      inherited_(inheritedDescriptor(path)) {
    inPlace_ = inherited_ || isDeviceOrPipe(path, name_);
    if (!inPlace_) {
        target_ = followLinks(path);
        Draft(target_, name_).takeOwnerAndMode();
    }
}

OutputFile::~OutputFile() {
    if (madeForLock_ && leadsTo(lock_.number(), target_)) {
        unlink(target_.c_str());
    }
}

bool OutputFile::lock() {
    if (inPlace_) {
        return true;
    }
    const bool existed = fs::exists(target_);
    Descriptor file(openFile(target_, O_RDWR | O_CREAT), "cannot write " + name_);
    // If the name now leads to another file, the holder of the lock has just replaced it.
    if ((flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        !leadsTo(file.number(), target_)) {
        return false;
    }
    lock_ = std::move(file);
    madeForLock_ = !existed && !hasContents();
    return true;
}

void OutputFile::replace(std::string_view bytes) {
    if (inherited_) {
        writeAll(*inherited_, bytes, name_);
    } else if (inPlace_) {
        writeAll(openInPlace(target_, name_, stop_).number(), bytes, name_, stop_);
    } else if (Descriptor file = Draft(target_, name_).publish(bytes); lock_.number() >= 0) {
        lock_ = std::move(file);
        madeForLock_ = false;
    }
}

bool OutputFile::hasContents() const { return !inPlace_ && fs::exists(target_) && !fs::is_empty(target_); }

fs::path saveUnderFreshName(const fs::path& folder, const std::string& stem, std::string_view bytes) {
    fs::path path = folder / (stem + ".json");
    for (int copy = 2;; path = folder / fmt::format("{}-{}.json", stem, copy++)) {
        if (fs::exists(fs::symlink_status(path))) {
            continue;
        }
        if (OutputFile file(path); file.lock() && !file.hasContents()) {
            file.replace(bytes);
            return path;
        }
    }
}

}  // namespace bullcow::cli
