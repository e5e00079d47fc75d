#include "solver/cli/system/descriptors.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "bullcow/game/errors.h"
#include "solver/cli/system/clock.h"

namespace bullcow::cli {
namespace {

using Traits = std::char_traits<char>;

bool becomesReady(int descriptor, short event) {
    pollfd request{.fd = descriptor, .events = event};
    return poll(&request, 1, static_cast<int>(kGlance.count())) > 0;
}

bool isWorthRetrying() { return errno == EINTR || errno == EAGAIN; }

}  // namespace

void throwSystemError(const std::string& what) {
    throw std::system_error(errno, std::generic_category(), what);
}

Descriptor::Descriptor(int number, const std::string& failure) : number_(number) {
    if (number < 0) {
        throwSystemError(failure);
    }
}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

void countWait(int& waits, const std::string& name, const std::stop_token& stop) {
    if (stop.stop_requested() && ++waits * kGlance > Seconds(1)) {
        throw std::system_error(std::make_error_code(std::errc::broken_pipe),
                                "cannot write " + name + ", because nothing reads from it");
    }
}

void writeAll(int descriptor, std::string_view bytes, const std::string& name, const std::stop_token& stop) {
    for (int waits = 0; !bytes.empty();) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (!isWorthRetrying()) {
            throwSystemError("cannot write " + name);
        } else if (!becomesReady(descriptor, POLLOUT)) {
            countWait(waits, name, stop);
        }
    }
}

DescriptorInput::DescriptorInput(int descriptor, std::string name, std::stop_token stop)
    : std::istream(this), descriptor_(descriptor), name_(std::move(name)), stop_(std::move(stop)) {
    exceptions(badbit);
}

std::streambuf::int_type DescriptorInput::underflow() {
    while (true) {
        throwIfStopped(stop_);
        if (!becomesReady(descriptor_, POLLIN)) {
            continue;
        }
        const ssize_t count = ::read(descriptor_, buffer_.data(), buffer_.size());
        if (count >= 0) {
            setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
            return count == 0 ? Traits::eof() : Traits::to_int_type(buffer_.front());
        }
        if (!isWorthRetrying()) {
            throwSystemError("cannot read " + name_);
        }
    }
}

DescriptorOutput::DescriptorOutput(int descriptor, std::string name)
    : std::ostream(this), descriptor_(descriptor), name_(std::move(name)) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    exceptions(badbit);
}

std::streambuf::int_type DescriptorOutput::overflow(std::streambuf::int_type byte) {
    sync();
    return byte == Traits::eof() ? 0 : sputc(Traits::to_char_type(byte));
}

int DescriptorOutput::sync() {
    const std::string_view pending(pbase(), pptr());
    setp(pbase(), epptr());
    writeAll(descriptor_, pending, name_);
    return 0;
}

}  // namespace bullcow::cli
