#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/answers/json.h"
#include "bullcow/game/tally.h"
#include "solver/cli/output/fitted_stream.h"
#include "solver/cli/output/style.h"
#include "solver/cli/system/clock.h"

// Columns, lists and figures for people, and lines of data for programs.

namespace bullcow::cli {

using Row = std::vector<std::string>;

/// Rows in columns. Where the stream is too narrow for them all, the last columns go on a line of
/// their own under each row, with their headings as labels.
class Table {
public:
    /// `alignment` has a '<' or a '>' for each column. The headings come before the first row.
    Table(std::ostream& out, std::string_view alignment, Row headings = {}, int indent = 2);

    /// Makes the columns wide enough for this row.
    void fit(const Row& row);
    void print(const Row& row);

private:
    [[nodiscard]] std::size_t columnsThatFit() const;
    void printColumns(const Row& row, std::size_t columns) const;

    std::ostream& out_;
    std::string alignment_;
    Row headings_;
    int indent_;
    std::vector<int> widths_;
    bool started_ = false;
};

void printTable(std::ostream& out, std::string_view alignment, Row headings, std::span<const Row> rows);

inline void printTable(std::ostream& out, std::string_view alignment, std::span<const Row> rows) {
    printTable(out, alignment, {}, rows);
}

/// Prints indented items side by side, as many to a line as fit.
void printGrid(std::ostream& out, std::span<const std::string> items);

/// Prints sentences in lines of a width that is easy to read, also into a pipe.
void printParagraph(std::ostream& out, std::string_view text);

/// The terminal's width, or less where that would make lines hard to read.
[[nodiscard]] int readingWidth(std::ostream& out);

/// `26,274`.
[[nodiscard]] std::string grouped(std::uint64_t number);

/// `1 guess`, `26,274 guesses`.
[[nodiscard]] std::string guessCount(std::uint64_t guesses);

/// `1 secret`, `5,040 secrets`.
[[nodiscard]] std::string secretCount(std::uint64_t secrets);

/// `0.004 s`, `12.3 s`.
[[nodiscard]] std::string duration(Seconds time);

[[nodiscard]] std::string repeated(std::string_view text, int times);

enum class Format : std::uint8_t { Text, Json, Csv };

/// Prints each answer as a line of JSON, or as a CSV row under one header. Lines are never wrapped.
class AnswerWriter {
public:
    AnswerWriter(std::ostream& out, Format format) : out_(unwrapped(out)), format_(format), csv_(out_) {}

    void write(const Json& answer) {
        if (format_ == Format::Csv) {
            csv_.write(answer);
        } else {
            out_ << writeJson(answer) << '\n';
        }
    }

private:
    std::ostream& out_;
    Format format_;
    CsvWriter csv_;
};

/// `26,274 guesses in all, 5.2131 on average, 7 at worst`.
[[nodiscard]] std::string summarize(std::uint64_t games, std::uint64_t total, int worst);
[[nodiscard]] std::string summarize(const Tally& tally);

/// A bar for each number of guesses, or for each range of them if games differ widely.
void printHistogram(std::ostream& out, const Tally& tally, const Style& style);

/// The histogram in one line: a character for each bar, from 1 guess to the worst.
[[nodiscard]] std::string sparkline(const Tally& tally);

}  // namespace bullcow::cli
