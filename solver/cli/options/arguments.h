#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bullcow/game/errors.h"

namespace bullcow::cli {

struct Option {
    std::string_view name;
    std::string_view value;  ///< as help shows it: `N`, or the choices `total|worst`. Empty for a flag
    std::string_view help;
    char letter = 0;
    bool repeats = false;  ///< it may be given several times, with different values
};

struct OptionGroup {
    std::string_view title;
    std::vector<Option> options;
};

/// A whole number from `least` to `most`. Throws InputError.
[[nodiscard]] std::uint64_t readNumber(std::string_view text, std::uint64_t least, std::uint64_t most);

/// The words after a command's name. Every refusal is an InputError that names the option.
class Arguments {
public:
    /// An option as it was given. A flag has no value.
    struct Setting {
        std::string name;
        std::optional<std::string> value;
        std::size_t operandsBefore = 0;
    };

    Arguments(std::string_view command, std::span<const std::string> words,
              std::span<const OptionGroup> groups);

    [[nodiscard]] const std::string& command() const { return command_; }
    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
    [[nodiscard]] const std::vector<Setting>& settings() const { return settings_; }

    [[nodiscard]] bool has(const Option& option) const { return find(option.name) != nullptr; }
    [[nodiscard]] std::optional<std::string> text(const Option& option) const;

    /// Every value of an option that repeats, in the order given.
    [[nodiscard]] std::vector<std::string> texts(const Option& option) const;

    /// What `reader` makes of the option's text, if it was given.
    template <typename Reader>
    [[nodiscard]] auto read(const Option& option, Reader reader) const
        -> std::optional<decltype(reader(std::string()))> {
        if (!has(option)) {
            return std::nullopt;
        }
        return naming("--" + std::string(option.name), [&] { return reader(*text(option)); });
    }

    template <typename Number>
    [[nodiscard]] std::optional<Number> number(const Option& option, Number least, Number most) const {
        return read(option, [&](std::string_view digits) {
            return static_cast<Number>(readNumber(digits, least, most));
        });
    }

    /// Which of the choices in option.value was given, counted from 0.
    [[nodiscard]] std::optional<int> choice(const Option& option) const;

    void refuseTogether(const Option& one, const Option& other) const;

private:
    [[nodiscard]] const Setting* find(std::string_view name) const;

    std::string command_;
    std::vector<std::string> operands_;
    std::vector<Setting> settings_;
};

/// The words of a shell command for these settings and operands, each with a space before it.
[[nodiscard]] std::string shellWords(std::span<const Arguments::Setting> settings,
                                     std::span<const std::string> operands);

}  // namespace bullcow::cli
