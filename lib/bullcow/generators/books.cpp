#include "bullcow/generators/books.h"

#include "bullcow/text/strategy_json.h"

namespace bullcow {
namespace {

const BookFile* fileFor(const Rules& rules) {
    for (const BookFile& file : bookFiles()) {
        if (file.length != rules.length() || file.symbolCount != rules.symbolCount()) {
            continue;
        }
        if (const Rules booked(file.length, Alphabet(file.symbolCount), file.variant);
            booked.secrets() == rules.secrets() && booked.guesses() == rules.guesses() &&
            file.variant.bullsOnly == rules.variant().bullsOnly) {
            return &file;
        }
    }
    return nullptr;
}

}  // namespace

std::optional<Strategy> findBook(const Rules& rules) {
    const BookFile* const file = fileFor(rules);
    if (file == nullptr) {
        return std::nullopt;
    }
    Strategy book = readStrategy(file->text);
    book.rules = rules;
    return book;
}

bool hasProvenBook(const Rules& rules) {
    const BookFile* const file = fileFor(rules);
    return file != nullptr && file->proven;
}

}  // namespace bullcow
