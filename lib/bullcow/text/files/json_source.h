#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <iterator>
#include <string>

namespace bullcow {

/// Feeds a JSON parser from a stream. It counts lines, and throws InputError where the parser
/// would buffer without end: in a file, or in one token, that is too long.
class JsonSource {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        explicit Iterator(JsonSource* source) : source_(source) {}
        char operator*() const { return source_->block_[source_->at_]; }

        Iterator& operator++() {
            source_->line_ += static_cast<std::uint32_t>(**this == '\n');
            ++source_->at_;
            return *this;
        }

        /// Only ever compared with the end.
        bool operator==(const Iterator& /*end*/) const {
            return source_->at_ == source_->block_.size() && !source_->refill();
        }

    private:
        JsonSource* source_;
    };

    JsonSource(std::istream& in, std::size_t mostBytes) : in_(&in), mostBytes_(mostBytes) {}

    [[nodiscard]] Iterator begin() { return Iterator(this); }
    [[nodiscard]] Iterator end() { return Iterator(this); }

    /// The parser has finished a token.
    void noteProgress() { blocksInToken_ = 0; }

    [[nodiscard]] std::uint32_t line() const { return line_; }
    [[nodiscard]] bool exhausted() const { return block_.empty(); }

private:
    bool refill();

    std::istream* in_;
    std::size_t mostBytes_;
    std::size_t bytesRead_ = 0;
    std::string block_;
    std::size_t at_ = 0;
    int blocksInToken_ = 0;
    std::uint32_t line_ = 1;
};

}  // namespace bullcow
