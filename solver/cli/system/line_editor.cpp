#include "solver/cli/system/line_editor.h"

#include <clocale>
#include <cwchar>
#include <new>
#include <utility>

namespace bullcow::cli {
namespace {

constexpr int kHistoryLines = 1000;

EditLine* openEditor(std::FILE* screen) {
    std::setlocale(LC_CTYPE, "");  // libedit decodes and draws by the locale
    return el_init("bullcow", stdin, screen, stderr);
}

/// Bytes that are no character in the locale are passed over.
std::optional<wchar_t> readCharacter(std::istream& in) {
    std::mbstate_t state{};
    for (char byte = 0; in.get(byte);) {
        wchar_t character = 0;
        const std::size_t used = std::mbrtowc(&character, &byte, 1, &state);
        if (used <= 1) {
            return character;
        }
        if (used == static_cast<std::size_t>(-1)) {
            state = {};
        }
    }
    return std::nullopt;
}

}  // namespace

LineEditor::LineEditor(std::istream& keys, std::FILE* screen)
    : keys_(keys), history_(history_init(), history_end), editor_(openEditor(screen), el_end) {
    if (!history_ || !editor_) {
        throw std::bad_alloc();
    }
    HistEvent event;
    history(history_.get(), &event, H_SETSIZE, kHistoryLines);
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_PROMPT, showPrompt);
    el_set(editor_.get(), EL_GETCFN, readKey);
    el_set(editor_.get(), EL_SIGNAL, 1);  // for Ctrl-Z and resized windows
    el_set(editor_.get(), EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
}

std::optional<std::string> LineEditor::readLine(std::string prompt) {
    prompt_ = std::move(prompt);
    el_set(editor_.get(), EL_PREP_TERM, 1);  // before the prompt shows, or the first keys may go unedited
    int length = 0;
    const char* typed = el_gets(editor_.get(), &length);
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    if (typed == nullptr) {
        return std::nullopt;
    }
    std::string line = typed;
    line.erase(line.find_last_not_of("\r\n") + 1);
    if (!line.empty()) {
        HistEvent event;
        history(history_.get(), &event, H_ENTER, line.c_str());
    }
    return line;
}

LineEditor& LineEditor::owner(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
}

char* LineEditor::showPrompt(EditLine* editor) { return owner(editor).prompt_.data(); }

int LineEditor::readKey(EditLine* editor, wchar_t* key) {
    LineEditor& self = owner(editor);
    try {
        const std::optional<wchar_t> character = readCharacter(self.keys_);
        *key = character.value_or(0);
        return character ? 1 : 0;
    } catch (...) {
        self.failure_ = std::current_exception();
        return 0;
    }
}

}  // namespace bullcow::cli
