#pragma once

#include <filesystem>
#include <istream>
#include <stop_token>
#include <string>
#include <string_view>

#include "solver/cli/system/descriptors.h"

// Every failure here is a std::system_error that names the file.

namespace bullcow::cli {

/// A path for a message.
[[nodiscard]] std::string describePath(const std::filesystem::path& path);

class InputFile {
public:
    InputFile(const std::filesystem::path& path, std::stop_token stop);

    [[nodiscard]] std::istream& stream() { return stream_; }

private:
    Descriptor file_;
    DescriptorInput stream_;
};

/// A file to be written later. It is always replaced whole: a reader, or a run after a crash,
/// finds the old bytes or the new. A device or a pipe is simply written to.
class OutputFile {
public:
    /// Throws now if writing is bound to fail, so that no work is done in vain. Changes nothing.
    explicit OutputFile(const std::filesystem::path& path);

    void replace(std::string_view bytes) const;

    /// With symbolic links followed.
    [[nodiscard]] const std::filesystem::path& target() const { return target_; }

private:
    std::string name_;
    bool inPlace_;
    std::filesystem::path target_;
};

/// Saves as STEM.json in the folder, or as STEM-2.json and so on if that is taken.
std::filesystem::path saveUnderFreshName(const std::filesystem::path& folder, const std::string& stem,
                                         std::string_view bytes);

}  // namespace bullcow::cli
