// What the WebAssembly module exports, and the one function of Highway that its headers call.

#include <hwy/base.h>

#include <cstdlib>

#include "solver/web/engine/bridge.h"

/// The result stays valid until the next call.
extern "C" const char* answerQuestion(const char* topic, const char* rules, const char* question) {
    static std::string last;
    last = bullcow::web::reply(topic, rules, question);
    return last.c_str();
}

#ifdef __EMSCRIPTEN__
void hwy::Abort(const char* /*file*/, int /*line*/, const char* /*format*/, ...) { std::abort(); }
#endif
