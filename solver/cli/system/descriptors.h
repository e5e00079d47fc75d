#pragma once

#include <array>
#include <istream>
#include <ostream>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

// Streams on file descriptors. Unlike the standard ones they say why they failed, by throwing
// std::system_error, and a wait for input can be stopped. `name` is for messages.

namespace bullcow::cli {

/// Throws std::system_error for errno.
[[noreturn]] void throwSystemError(const std::string& what);

/// An open file, closed at the end of its scope.
class Descriptor {
public:
    Descriptor() = default;

    /// Takes what open(2) returned. Throws, saying `failure`, if that was an error.
    Descriptor(int number, const std::string& failure);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int number() const { return number_; }

private:
    int number_ = -1;
};

/// Counts one more wait of a kGlance for the reader of a pipe, and throws when it is time to give up.
/// A stop is often the reason for the write, so that is not at once, but a second after the stop.
void countWait(int& waits, const std::string& name, const std::stop_token& stop);

/// `stop` matters only if the descriptor does not block.
void writeAll(int descriptor, std::string_view bytes, const std::string& name,
              const std::stop_token& stop = {});

inline constexpr std::size_t kStreamBufferBytes = 1U << 16U;

class DescriptorInput : private std::streambuf, public std::istream {
public:
    /// Reading throws Stopped once `stop` is requested.
    DescriptorInput(int descriptor, std::string name, std::stop_token stop);

private:
    std::streambuf::int_type underflow() override;

    int descriptor_;
    std::string name_;
    std::stop_token stop_;
    std::array<char, kStreamBufferBytes> buffer_;
};

/// The owner flushes it: a destructor could not report a failure.
class DescriptorOutput : private std::streambuf, public std::ostream {
public:
    DescriptorOutput(int descriptor, std::string name);

private:
    std::streambuf::int_type overflow(std::streambuf::int_type byte) override;
    int sync() override;

    int descriptor_;
    std::string name_;
    std::array<char, kStreamBufferBytes> buffer_;
};

}  // namespace bullcow::cli
