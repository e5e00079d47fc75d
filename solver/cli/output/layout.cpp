#include "solver/cli/output/layout.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "bullcow/analysis/count.h"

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

void printTable(std::ostream& out, std::string_view alignment, std::span<const Row> rows) {
    std::vector<int> widths(alignment.size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column]));
        }
    }
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - displayWidth(row[column]), ' ');
            line += widths[column] > 0 ? "  " : "";
            line += alignment[column] == '>' ? padding + row[column] : row[column] + padding;
        }
        out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    }
}

void printGrid(std::ostream& out, std::span<const std::string> items) {
    constexpr int kLineWidth = 78;
    int widest = 0;
    for (const std::string& item : items) {
        widest = std::max(widest, displayWidth(item));
    }
    // Items with spaces of their own would run together.
    const bool spaced = !items.empty() && items.front().find(' ') != std::string::npos;
    const std::size_t perLine = spaced ? 1 : std::max(1, kLineWidth / (widest + 2));
    for (std::size_t index = 0; index < items.size(); ++index) {
        const bool endsLine = (index + 1) % perLine == 0 || index + 1 == items.size();
        out << "  " << items[index] << (endsLine ? "\n" : "");
    }
}

std::string listInWords(std::span<const std::string> items, std::string_view conjunction) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) {
            text += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        }
        text += items[index];
    }
    return text;
}

std::string grouped(std::uint64_t number) { return Count::exactly(number).toString(); }

std::string guessCount(std::uint64_t guesses) {
    return grouped(guesses) + (guesses == 1 ? " guess" : " guesses");
}

std::string secretCount(std::uint64_t secrets) {
    return grouped(secrets) + (secrets == 1 ? " secret" : " secrets");
}

std::string duration(Seconds time) {
    return fmt::format("{:.{}f} s", time.count(), time < Seconds(1) ? 3 : 1);
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

}  // namespace bullcow::cli
