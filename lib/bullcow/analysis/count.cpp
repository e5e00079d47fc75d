#include "bullcow/analysis/count.h"

#include <charconv>
#include <ranges>

namespace bullcow {
namespace {

void multiply(std::string& digits, int factor) {
    int carry = 0;
    for (char& digit : std::views::reverse(digits)) {
        carry += (digit - '0') * factor;
        digit = static_cast<char>('0' + (carry % 10));
        carry /= 10;
    }
    if (carry > 0) {
        digits.insert(0, std::to_string(carry));
    }
}

}  // namespace

Count Count::of(const CodeSpace& space) {
    if (space.words) {
        return exactly(space.words->size());
    }
    Count count = exactly(space.symbolsAt(0).size());
    for (int place = 1; place < space.length; ++place) {
        multiply(count.digits_, space.distinct ? space.symbolCount - place : space.symbolCount);
    }
    return count;
}

std::optional<std::uint64_t> Count::value() const {
    std::uint64_t codes = 0;
    const auto result = std::from_chars(digits_.data(), digits_.data() + digits_.size(), codes);
    return result.ec == std::errc() ? std::optional(codes) : std::nullopt;
}

std::string Count::toString() const {
    std::string text = exact_ ? "" : "at least ";
    for (std::size_t at = 0; at < digits_.size(); ++at) {
        if (at > 0 && (digits_.size() - at) % 3 == 0) {
            text += ',';
        }
        text += digits_[at];
    }
    return text;
}

}  // namespace bullcow
