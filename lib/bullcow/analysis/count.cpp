#include "bullcow/analysis/count.h"

#ifndef BOOST_NO_CXX98_FUNCTION_BASE
#define BOOST_NO_CXX98_FUNCTION_BASE  // older Boost uses std::unary_function, which libc++ has removed
#endif

#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>

namespace bullcow {

Count Count::of(const CodeSpace& space) {
    if (space.words) {
        return exactly(space.words->size());
    }
    boost::multiprecision::uint256_t codes = space.symbolsAt(0).size();
    for (int place = 1; place < space.length; ++place) {
        codes *= space.distinct ? space.symbolCount - place : space.symbolCount;
    }
    return {codes.str(), true};
}

std::optional<std::uint64_t> Count::value() const {
    std::uint64_t codes = 0;
    const auto result = std::from_chars(digits_.data(), digits_.data() + digits_.size(), codes);
    return result.ec == std::errc() ? std::optional(codes) : std::nullopt;
}

std::string Count::toString() const {
    std::string text = digits_;
    for (std::size_t end = text.size(); end > 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return exact_ ? text : "at least " + text;
}

}  // namespace bullcow
