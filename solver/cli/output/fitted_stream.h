#pragma once

#include <mutex>
#include <ostream>
#include <string>
#include <string_view>

namespace bullcow::cli {

/// Text is not squeezed into a column narrower than this.
inline constexpr int kNarrowestText = 24;

/// The columns that the text takes on a terminal. Colours take none, and an emoji two.
[[nodiscard]] int displayWidth(std::string_view text);

/// Passes text on to another stream, and breaks long lines between words. The rest of a line goes
/// on under the start of its last column, where columns are set apart by two or more spaces.
class FittedStream : private std::streambuf, public std::ostream {
public:
    FittedStream(std::ostream& raw, int columns);

    friend int columnsOf(std::ostream& out);
    friend std::ostream& unwrapped(std::ostream& out);

private:
    std::streambuf::int_type overflow(std::streambuf::int_type byte) override;
    int sync() override;
    void placeWord();

    std::ostream& raw_;
    int columns_;
    std::mutex mutex_;   // any thread may write to standard error
    std::string ready_;  // placed, but not yet passed on
    std::string word_;
    int gap_ = 0;  // the spaces before word_
    int column_ = 0;
    int indent_ = 0;
};

/// The width that the stream keeps to, or 0 if it has none.
[[nodiscard]] int columnsOf(std::ostream& out);

/// The same destination, for text that must stay on its line: data, and commands to copy.
[[nodiscard]] std::ostream& unwrapped(std::ostream& out);

}  // namespace bullcow::cli
