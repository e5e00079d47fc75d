// All ranks run the same build, so plain values travel as they lie in memory. One list of fields
// serves both directions.

#include "bullcow/search/proof/messages.h"

#include <cstring>
#include <stdexcept>
#include <type_traits>

namespace bullcow {
namespace {

template <class Derived>
struct Archive {
    template <class... Values>
    void all(Values&... values) {
        (one(values), ...);
    }

    void one(Letter& it) { all(it.kind, it.search, it.thread, it.memoBytes, it.text, it.job, it.result); }
    void one(Job& it) {
        all(it.path, it.cap, it.mode, it.limit, it.guesses, it.isTrial, it.steps, it.probeSeed,
            it.probeWeight, it.news, it.newsFrom);
    }
    void one(JobResult& it) { all(it.steps, it.totals, it.tree, it.position, it.parts, it.probe, it.news); }
    void one(SplitPosition& it) { all(it.guesses, it.trialWidth, it.key); }
    void one(Probe& it) { all(it.path, it.steps); }
    void one(StrategyTree& it) { all(it.guess, it.next); }
    void one(Branch& it) { all(it.score, it.tree); }

    template <class Value>
    void one(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            static_cast<Derived*>(this)->copy(&value, sizeof value);
        } else if constexpr (requires { value.has_value(); }) {
            bool present = value.has_value();
            one(present);
            if (present) {
                one(value ? *value : value.emplace());
            }
        } else {
            std::size_t size = value.size();
            one(size);
            value.resize(size);
            for (auto& item : value) {
                one(item);
            }
        }
    }
};

struct Encoder : Archive<Encoder> {
    void copy(const void* value, std::size_t size) { bytes.append(static_cast<const char*>(value), size); }

    std::string bytes;
};

struct Decoder : Archive<Decoder> {
    void copy(void* value, std::size_t size) {
        if (size > rest.size()) {
            throw std::runtime_error(
                "the ranks do not understand each other; run the same build on all of them");
        }
        std::memcpy(value, rest.data(), size);
        rest.remove_prefix(size);
    }

    std::string_view rest;
};

}  // namespace

std::string encode(Letter letter) {
    Encoder out;
    out.one(letter);
    return std::move(out.bytes);
}

Letter decode(std::string_view bytes) {
    Letter letter;
    Decoder{{}, bytes}.one(letter);
    return letter;
}

}  // namespace bullcow
