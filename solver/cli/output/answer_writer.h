#pragma once

#include <cstdint>
#include <ostream>

#include "bullcow/answers/json.h"
#include "solver/cli/output/fitted_stream.h"

namespace bullcow::cli {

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

}  // namespace bullcow::cli
