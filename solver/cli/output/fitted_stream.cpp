#include "solver/cli/output/fitted_stream.h"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

namespace bullcow::cli {

int displayWidth(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        if (text.front() == '\x1b') {
            text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
            continue;
        }
        utf8proc_int32_t character = 0;
        const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                            std::ssize(text), &character);
        width += bytes > 0 ? utf8proc_charwidth(character) : 1;
        text.remove_prefix(bytes > 0 ? bytes : 1);
    }
    return width;
}

FittedStream::FittedStream(std::ostream& raw, int columns)
    : std::ostream(this), raw_(raw), columns_(columns) {
    exceptions(raw.exceptions());
}

void FittedStream::placeWord() {
    if (word_.empty()) {
        return;
    }
    const int width = displayWidth(word_);
    if (column_ > 0 && column_ + gap_ + width > columns_) {
        ready_ += '\n';
        column_ = 0;
        gap_ = indent_;
    }
    if (column_ == 0 || (gap_ > 1 && column_ + gap_ + kNarrowestText <= columns_)) {
        indent_ = column_ + gap_;
    }
    ready_.append(gap_, ' ').append(word_);
    column_ += std::exchange(gap_, 0) + width;
    word_.clear();
}

std::streambuf::int_type FittedStream::overflow(std::streambuf::int_type byte) {
    const std::scoped_lock lock(mutex_);
    if (byte == ' ') {
        placeWord();
        ++gap_;
    } else if (byte == '\n') {
        placeWord();
        gap_ = column_ = 0;
        raw_ << std::exchange(ready_, "") + '\n';
    } else {
        word_ += static_cast<char>(byte);
    }
    return byte;
}

int FittedStream::sync() {
    const std::scoped_lock lock(mutex_);
    placeWord();
    column_ += gap_;  // a prompt ends with a space
    raw_ << std::exchange(ready_, "").append(std::exchange(gap_, 0), ' ');
    return raw_.flush() ? 0 : -1;
}

int columnsOf(std::ostream& out) {
    const auto* fitted = dynamic_cast<const FittedStream*>(&out);
    return fitted != nullptr ? fitted->columns_ : 0;
}

std::ostream& unwrapped(std::ostream& out) {
    const auto* fitted = dynamic_cast<const FittedStream*>(&out);
    return fitted != nullptr ? fitted->raw_ : out;
}

}  // namespace bullcow::cli
