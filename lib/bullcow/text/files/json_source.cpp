#include "bullcow/text/files/json_source.h"

#include <fmt/format.h>

#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

constexpr std::streamsize kBlockBytes = 16'384;
constexpr int kMostBlocksInToken = 64;

}  // namespace

bool JsonSource::refill() {
    block_.resize(kBlockBytes);
    in_->read(block_.data(), kBlockBytes);
    block_.resize(in_->gcount());
    at_ = 0;
    bytesRead_ += block_.size();
    if (in_->bad()) {
        throw InputError("the file cannot be read");
    }
    if (bytesRead_ > mostBytes_) {
        throw InputError(fmt::format("the file is larger than the limit of {} MiB", mostBytes_ >> 20U));
    }
    if (++blocksInToken_ > kMostBlocksInToken) {
        throw InputError("a value, or the space before it, is longer than the limit of 1 MiB");
    }
    // The parser would take a zero byte for the end of the file.
    if (block_.find('\0') != std::string::npos) {
        throw InputError("the file holds zero bytes, so it is damaged or not UTF-8 text");
    }
    return !block_.empty();
}

}  // namespace bullcow
