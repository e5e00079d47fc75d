#include "bullcow/generators/books.h"

#include <utility>

#include "bullcow/text/strategy_json.h"

namespace bullcow {

std::optional<Strategy> findBook(const Rules& rules) {
    for (const BookFile& file : bookFiles()) {
        if (file.length != rules.length() || file.symbolCount != rules.symbolCount()) {
            continue;
        }
        Strategy book = readStrategy(file.text);
        if (book.rules.secrets() == rules.secrets() && book.rules.guesses() == rules.guesses() &&
            book.rules.variant().bullsOnly == rules.variant().bullsOnly) {
            book.rules = rules;
            return book;
        }
    }
    return std::nullopt;
}

}  // namespace bullcow
