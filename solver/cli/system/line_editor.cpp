#include "solver/cli/system/line_editor.h"

#include <clocale>
#include <new>
#include <utility>

#include "bullcow/game/errors.h"
#include "solver/cli/system/signals.h"

namespace bullcow::cli {
namespace {

constexpr int kHistoryLines = 1000;

// libedit decodes and draws by the locale. All of the program's text is UTF-8, whatever the user's is.
EditLine* openEditor(std::FILE* screen) {
    std::setlocale(LC_CTYPE, "");
    std::setlocale(LC_CTYPE, "C.UTF-8");  // changes nothing on a system that lacks it
    return el_init("bullcow", stdin, screen, stderr);
}

}  // namespace

LineEditor::LineEditor(std::FILE* screen, std::stop_token stop)
    : stop_(std::move(stop)), history_(history_init(), history_end), editor_(openEditor(screen), el_end) {
    if (!history_ || !editor_) {
        throw std::bad_alloc();
    }
    HistEvent event;
    history(history_.get(), &event, H_SETSIZE, kHistoryLines);
    el_set(editor_.get(), EL_CLIENTDATA, &prompt_);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_PROMPT, showPrompt);
    el_set(editor_.get(), EL_SIGNAL, 1);  // for Ctrl-Z and resized windows
    el_set(editor_.get(), EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_set(editor_.get(), EL_BIND, "^W", "ed-delete-prev-word", nullptr);
}

std::optional<std::string> LineEditor::readLine(std::string prompt) {
    prompt_ = std::move(prompt);
    const TerminalWait wait(stop_);
    el_set(editor_.get(), EL_PREP_TERM, 1);  // before the prompt shows, or the first keys may go unedited
    int length = 0;
    const char* typed = el_gets(editor_.get(), &length);
    throwIfStopped(stop_);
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

char* LineEditor::showPrompt(EditLine* editor) {
    void* prompt = nullptr;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return static_cast<std::string*>(prompt)->data();
}

}  // namespace bullcow::cli
