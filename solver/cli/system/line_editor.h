#pragma once

#include <histedit.h>

#include <cstdio>
#include <exception>
#include <istream>
#include <memory>
#include <optional>
#include <string>

namespace bullcow::cli {

/// Arrow keys and history at the terminal, from libedit. Keys are read from `keys`, so that a stop
/// request ends the wait as it does for any other input.
class LineEditor {
public:
    LineEditor(std::istream& keys, std::FILE* screen);
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor() = default;

    /// Empty at the end of the input.
    [[nodiscard]] std::optional<std::string> readLine(std::string prompt);

private:
    static LineEditor& owner(EditLine* editor);
    static char* showPrompt(EditLine* editor);
    static int readKey(EditLine* editor, wchar_t* key);

    std::istream& keys_;
    std::string prompt_;
    std::exception_ptr failure_;  // carried around libedit's C frames
    std::unique_ptr<History, decltype(&history_end)> history_;
    std::unique_ptr<EditLine, decltype(&el_end)> editor_;
};

}  // namespace bullcow::cli
