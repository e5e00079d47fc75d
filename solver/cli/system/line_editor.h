#pragma once

#include <histedit.h>

#include <cstdio>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

namespace bullcow::cli {

/// Arrow keys and history at the terminal, from libedit. It reads standard input.
class LineEditor {
public:
    LineEditor(std::FILE* screen, std::stop_token stop);
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor() = default;

    /// Empty at the end of the input. Throws Stopped.
    [[nodiscard]] std::optional<std::string> readLine(std::string prompt);

private:
    static char* showPrompt(EditLine* editor);

    std::stop_token stop_;
    std::string prompt_;
    std::unique_ptr<History, decltype(&history_end)> history_;
    std::unique_ptr<EditLine, decltype(&el_end)> editor_;
};

}  // namespace bullcow::cli
