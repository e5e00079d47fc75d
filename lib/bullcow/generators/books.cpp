#include "bullcow/generators/books.h"

#include "bullcow/text/strategy_json.h"

namespace bullcow {

std::optional<Strategy> findBook(const Rules& rules) {
    for (const BookFile& file : bookFiles()) {
        if (file.length != rules.length() || file.symbolCount != rules.symbolCount()) {
            continue;
        }
        if (const Rules booked(file.length, Alphabet(file.symbolCount), file.variant);
            booked.secrets() == rules.secrets() && booked.guesses() == rules.guesses() &&
            file.variant.bullsOnly == rules.variant().bullsOnly) {
            Strategy book = readStrategy(file.text);
            book.rules = rules;
            return book;
        }
    }
    return std::nullopt;
}

}  // namespace bullcow
