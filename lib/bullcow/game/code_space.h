#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "bullcow/game/code.h"
#include "bullcow/game/random.h"
#include "bullcow/game/symbol_set.h"

namespace bullcow {

/// The codes that a game allows as secrets, or as guesses.
struct CodeSpace {
    int length = 0;
    int symbolCount = 0;
    bool distinct = false;
    std::optional<Symbol> barredFirst;  ///< no code starts with this symbol

    /// If set, only these codes are allowed. They keep the rules above, and are ascending.
    std::shared_ptr<const std::vector<Code>> words;

    [[nodiscard]] SymbolSet symbolsAt(int place) const {
        const SymbolSet all = SymbolSet::below(symbolCount);
        return place == 0 && barredFirst ? all - SymbolSet::only(*barredFirst) : all;
    }

    [[nodiscard]] bool contains(const Code& code) const;

    /// The number of codes: exact up to 2^53, rounded beyond.
    [[nodiscard]] double size() const;

    /// Every code, in ascending order. The caller checks size() first.
    void forEach(const std::function<void(const Code&)>& visit) const;
    [[nodiscard]] std::vector<Code> list() const;

    /// The same, while `visit` returns true.
    void forEachWhile(const std::function<bool(const Code&)>& visit) const;

    /// One code, each as likely as any other.
    [[nodiscard]] Code draw(Random& random) const;

    friend bool operator==(const CodeSpace& one, const CodeSpace& other);
};

}  // namespace bullcow
