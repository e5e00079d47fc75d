#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bullcow/game/code.h"

namespace bullcow {

/// The names of a game's symbols, in order. Cheap to copy.
class Alphabet {
public:
    /// The first `count` of 0-9a-z.
    explicit Alphabet(int count = 10);

    /// Throws InputError unless there are 2 to kMaxSymbols names, all different and none empty.
    explicit Alphabet(std::vector<std::string> names);

    [[nodiscard]] int size() const { return static_cast<int>(names_->size()); }
    [[nodiscard]] const std::vector<std::string>& names() const { return *names_; }
    [[nodiscard]] const std::string& name(int symbol) const { return (*names_)[symbol]; }

    /// The symbol named "0".
    [[nodiscard]] std::optional<Symbol> zero() const { return zero_; }

    /// Whether some name is longer than one character, so that codes are spelled with spaces.
    [[nodiscard]] bool hasLongNames() const { return hasLongNames_; }

    [[nodiscard]] std::string spell(const Code& code) const;
    void append(std::string& text, const Code& code) const;

    /// For output only: one other text for each name, such as the name in colour. Codes keep their spacing.
    [[nodiscard]] Alphabet shownAs(std::vector<std::string> texts) const;

    friend bool operator==(const Alphabet& a, const Alphabet& b) { return a.names() == b.names(); }

private:
    std::shared_ptr<const std::vector<std::string>> names_;
    std::optional<Symbol> zero_;
    bool hasLongNames_ = false;
};

}  // namespace bullcow
