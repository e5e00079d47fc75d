#pragma once

#include <cstdint>
#include <span>

#include "bullcow/kernels/score_table.h"

namespace bullcow {

/// Stands for a set of secrets, as the sum of a random number for each, and for whatever else its
/// total depends on. Two different ones agree by a chance of 2^-128.
struct Fingerprint {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    Fingerprint& operator+=(const Fingerprint& other) {
        high += other.high;
        low += other.low;
        return *this;
    }
    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

[[nodiscard]] Fingerprint fingerprintOf(const Code& secret);

/// The fingerprint of the set after its places are reordered and its symbols are renamed. Two sets
/// that differ only in those ways nearly always get the same one.
///
/// Any relabelling keeps the least total, if it maps legal guesses to legal ones. So a poor choice
/// of labels only loses a hit in the memo. Under the rule against a leading zero, the first place and
/// the zero stay as they are. Not for word lists.
[[nodiscard]] Fingerprint relabelledFingerprint(const CodeSpace& guesses, std::span<const Code> secrets,
                                                SecretIds ids);

/// The same, but each place's symbols are renamed separately. That keeps the total only where cows
/// are not told and guesses may repeat a symbol.
[[nodiscard]] Fingerprint fingerprintByPlaces(const CodeSpace& guesses, std::span<const Code> secrets,
                                              SecretIds ids);

}  // namespace bullcow
