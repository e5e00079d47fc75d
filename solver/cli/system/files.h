#pragma once

#include <filesystem>
#include <istream>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "solver/cli/system/descriptors.h"

// Every failure here is a std::system_error that names the file.

namespace bullcow::cli {

/// A path for a message.
[[nodiscard]] std::string describePath(const std::filesystem::path& path);

[[nodiscard]] Descriptor openInput(const std::filesystem::path& path);

/// A file to be written later. It is always replaced whole, and keeps its owner and mode: a reader,
/// or a run after a crash, finds the old bytes or the new. A device, a pipe or a file that the
/// shell opened for this process, such as /dev/stdout, is simply written to.
class OutputFile {
public:
    /// Throws now if writing is bound to fail, so that no work is done in vain. Changes nothing.
    /// After a stop, a write waits only a moment for the reader of a pipe.
    explicit OutputFile(const std::filesystem::path& path, std::stop_token stop = {});
    OutputFile(OutputFile&&) = default;
    OutputFile& operator=(OutputFile&&) = delete;
    ~OutputFile();

    /// Claims the file for as long as this object lives. False if another process has claimed it.
    /// A file that does not exist is made empty, and is removed at the end if it is still empty.
    [[nodiscard]] bool lock();

    void replace(std::string_view bytes);

    /// Whether there is a file with contents that replace() would destroy.
    [[nodiscard]] bool hasContents() const;

    /// With symbolic links followed.
    [[nodiscard]] const std::filesystem::path& target() const { return target_; }

private:
    std::string name_;
    std::stop_token stop_;
    std::filesystem::path target_;
    std::optional<int> inherited_;  // the descriptor of this process that leads to it
    bool inPlace_ = false;
    Descriptor lock_;
    bool madeForLock_ = false;
};

/// Saves as STEM.json in the folder, or as STEM-2.json and so on if that is taken.
std::filesystem::path saveUnderFreshName(const std::filesystem::path& folder, const std::string& stem,
                                         std::string_view bytes);

}  // namespace bullcow::cli
