#include "bullcow/text/files/strategy_outline.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/files/json_source.h"
#include "bullcow/text/files/list_files.h"
#include "bullcow/text/quoting.h"
#include "bullcow/text/strategy_json.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

// Every place at which the format has a value.
// clang-format off
enum class Slot : std::uint8_t {
    Outside, File, Format, Version,
    Rules, Length, Symbols, Symbol, Distinct, NoLeadingZero, FreeGuesses, BullsOnly,
    Clues, Clue, ClueGuess, Bulls, Cows,
    Node, Guess, Next,
};
// clang-format on

enum class Type : std::uint8_t { Object, List, Text, Number, Flag };

constexpr std::array<std::string_view, 5> kTypeNames = {"an object", "a list", "a string",
                                                        "a whole number from 0 to 32", "true or false"};

struct Field {
    Slot parent;
    std::string_view key;  // empty: each element of a list, or the value of any key
    Slot slot;
    Type type;
    bool required = false;
};

constexpr auto kFields = std::to_array<Field>({
    {Slot::Node, "guess", Slot::Guess, Type::Text, true},
    {Slot::Node, "next", Slot::Next, Type::Object},
    {Slot::Next, "", Slot::Node, Type::Object},
    {Slot::Outside, "", Slot::File, Type::Object},
    {Slot::File, "format", Slot::Format, Type::Text, true},
    {Slot::File, "version", Slot::Version, Type::Number, true},
    {Slot::File, "rules", Slot::Rules, Type::Object, true},
    {Slot::File, "clues", Slot::Clues, Type::List},
    {Slot::File, "tree", Slot::Node, Type::Object, true},
    {Slot::Rules, "length", Slot::Length, Type::Number, true},
    {Slot::Rules, "symbols", Slot::Symbols, Type::List, true},
    {Slot::Rules, "distinct", Slot::Distinct, Type::Flag},
    {Slot::Rules, "no_leading_zero", Slot::NoLeadingZero, Type::Flag},
    {Slot::Rules, "free_guesses", Slot::FreeGuesses, Type::Flag},
    {Slot::Rules, "bulls_only", Slot::BullsOnly, Type::Flag},
    {Slot::Symbols, "", Slot::Symbol, Type::Text},
    {Slot::Clues, "", Slot::Clue, Type::Object},
    {Slot::Clue, "guess", Slot::ClueGuess, Type::Text, true},
    {Slot::Clue, "bulls", Slot::Bulls, Type::Number, true},
    {Slot::Clue, "cows", Slot::Cows, Type::Number},
});

void checkLimit(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit) {
        throw InputError(fmt::format("there are more {} than the limit of {}", what, limit));
    }
}

// Checks each event of the parser against kFields, and keeps the values. No document is built.
class OutlineBuilder final : public nlohmann::json::json_sax_t {
public:
    OutlineBuilder(JsonSource& source, StrategyOutline& outline) : source_(&source), outline_(&outline) {}

    bool start_object(std::size_t /*size*/) override { return open(accept(Type::Object, "an object")); }
    bool start_array(std::size_t /*size*/) override { return open(accept(Type::List, "a list")); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool null() override { refuse("null"); }
    bool binary(binary_t& /*bytes*/) override { refuse("binary data"); }
    bool number_integer(number_integer_t value) override { refuse(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        refuse(printable(text, 20));
    }

    bool key(string_t& key) override {
        source_->noteProgress();
        key_ = key;
        return true;
    }

    bool string(string_t& text) override {
        const Slot slot = accept(Type::Text, "a string");
        if (slot == Slot::Guess) {
            outline_->nodes[frames_.back().node].guess = keep(text);
        } else if (slot == Slot::ClueGuess) {
            outline_->clues.back().guess = keep(text);
        } else if (slot == Slot::Symbol) {
            outline_->symbols.push_back(text);
            checkLimit(outline_->symbols.size(), kMaxSymbols, "symbols");
        } else if (text != kStrategyFormat) {
            throw InputError(fmt::format("the format is {}, not '{}'", inQuotes(text), kStrategyFormat));
        }
        return true;
    }

    bool number_unsigned(number_unsigned_t value) override {
        if (field().slot == Slot::Version && value != kStrategyVersion) {
            throw InputError(fmt::format("the file is of version {}, and only version {} can be read", value,
                                         kStrategyVersion));
        }
        if (value > kMaxLength) {
            refuse(std::to_string(value));
        }
        const Slot slot = accept(Type::Number, "a number");
        if (slot == Slot::Length) {
            outline_->length = static_cast<int>(value);
        } else if (slot == Slot::Bulls) {
            outline_->clues.back().score.bulls = static_cast<int>(value);
        } else if (slot == Slot::Cows) {
            outline_->clues.back().score.cows = static_cast<int>(value);
            outline_->clues.back().hasCows = true;
        }
        return true;
    }

    bool boolean(bool value) override {
        const Slot slot = accept(Type::Flag, value ? "true" : "false");
        Variant& variant = outline_->variant;
        variant.distinct |= value && slot == Slot::Distinct;
        variant.noLeadingZero |= value && slot == Slot::NoLeadingZero;
        variant.freeGuesses |= value && slot == Slot::FreeGuesses;
        variant.bullsOnly |= value && slot == Slot::BullsOnly;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override {
        if (!source_->exhausted() || (frames_.size() == 1 && !token.empty())) {
            // The token runs from the last value to the fault, with line breaks spelled out.
            constexpr std::string_view kBreak = "<U+000A>";
            const std::size_t lastBreak = token.rfind(kBreak);
            const std::string lastLine =
                token.substr(lastBreak == std::string::npos ? 0 : lastBreak + kBreak.size());
            throw InputError(fmt::format("this is not valid JSON, near {}", inQuotes(trimmed(lastLine))));
        }
        throw InputError(frames_.size() == 1 ? "the file is empty"
                                             : "the file is truncated: it ends before its JSON does");
    }

private:
    struct Frame {
        Slot slot = Slot::Outside;
        SmallSet seen;         // indices into kFields
        std::size_t node = 0;  // the innermost that is open
    };

    // The field whose value comes next.
    [[nodiscard]] const Field& field() const {
        const Slot parent = frames_.back().slot;
        for (const Field& field : kFields) {
            if (field.parent == parent && (field.key.empty() || field.key == key_)) {
                return field;
            }
        }
        std::vector<std::string_view> keys;
        for (const Field& field : kFields) {
            if (field.parent == parent) {
                keys.push_back(field.key);
            }
        }
        throw InputError(fmt::format("the key {} is unknown; a strategy file has only these here: {}",
                                     inQuotes(key_), fmt::join(keys, ", ")));
    }

    [[noreturn]] void refuse(std::string_view found) const {
        const Field& expected = field();
        std::string name = inQuotes(key_);
        if (expected.slot == Slot::File) {
            name = "a strategy file";
        } else if (expected.slot == Slot::Symbol || expected.slot == Slot::Clue) {
            name = expected.slot == Slot::Symbol ? "a symbol" : "a clue";
        }
        throw InputError(
            fmt::format("{} must be {}, not {}", name, kTypeNames[static_cast<int>(expected.type)], found));
    }

    Slot accept(Type type, std::string_view found) {
        source_->noteProgress();
        const Field& expected = field();
        if (expected.type != type) {
            refuse(found);
        }
        const auto index = static_cast<int>(&expected - kFields.data());
        if (!expected.key.empty() && frames_.back().seen.contains(index)) {
            throw InputError(fmt::format("the key {} appears twice; keep one", inQuotes(key_)));
        }
        frames_.back().seen.insert(index);
        return expected.slot;
    }

    StrategyOutline::Text keep(const std::string& text) {
        outline_->texts += text;
        return {.start = static_cast<std::uint32_t>(outline_->texts.size() - text.size()),
                .size = static_cast<std::uint32_t>(text.size())};
    }

    bool open(Slot slot) {
        std::size_t node = frames_.back().node;
        if (slot == Slot::Node) {
            StrategyOutline::Node opened{.line = source_->line()};
            if (frames_.back().slot == Slot::Next) {
                opened.score = keep(key_);
                ++outline_->nodes[node].branches;
            }
            node = outline_->nodes.size();
            outline_->nodes.push_back(opened);
            checkLimit(outline_->nodes.size(), kMaxStrategyNodes, "guesses in the tree");
            checkLimit(frames_.size() / 2, kMaxStrategyDepth,
                       "levels in the tree");  // a Node and a Next each
        } else if (slot == Slot::Clue) {
            outline_->clues.push_back({.line = source_->line()});
            checkLimit(outline_->clues.size(), kMaxClues, "clues");
        }
        frames_.push_back({.slot = slot, .node = node});
        return true;
    }

    bool close() {
        source_->noteProgress();
        const Frame& frame = frames_.back();
        for (int index = 0; index < std::ssize(kFields); ++index) {
            const Field& field = kFields[index];
            if (field.parent == frame.slot && field.required && !frame.seen.contains(index)) {
                throw InputError(fmt::format("the object that ends here lacks the key '{}'", field.key));
            }
        }
        frames_.pop_back();
        return true;
    }

    JsonSource* source_;
    StrategyOutline* outline_;
    std::vector<Frame> frames_{Frame{}};
    std::string key_;
};

}  // namespace

StrategyOutline readOutline(std::istream& in) {
    JsonSource source(in, kMaxStrategyBytes);
    StrategyOutline outline;
    OutlineBuilder builder(source, outline);
    try {
        nlohmann::json::sax_parse(source.begin(), source.end(), &builder);
    } catch (const InputError& error) {
        throw InputError(atLine(source.line(), error.what()));
    }
    return outline;
}

}  // namespace bullcow
