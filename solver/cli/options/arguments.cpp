#include "solver/cli/options/arguments.h"

#define BOOST_NO_CXX98_FUNCTION_BASE  // older Boost uses std::unary_function, which libc++ has removed

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>

#include "bullcow/text/quoting.h"
#include "solver/cli/output/layout.h"

namespace bullcow::cli {
namespace {

namespace po = boost::program_options;

bool looksLikeOption(const std::string& word) { return word.starts_with('-'); }

/// The command with --symbols in the place of --colors, which is how Mastermind players say it.
std::optional<std::string> withSymbolsForColours(std::string_view command,
                                                 std::span<const std::string> words) {
    std::string line = fmt::format("bullcow {}", command);
    bool found = false;
    for (const std::string& word : words) {
        const std::string name = word.substr(0, word.find('='));
        const bool isColours = name == "--colors" || name == "--colours";
        line += " " + printable(shellWord(isColours ? "--symbols" + word.substr(name.size()) : word));
        found = found || isColours;
    }
    return found ? std::optional(line) : std::nullopt;
}

/// All values are taken as text: Boost's own conversions wrap negative numbers.
po::options_description describe(std::span<const OptionGroup> groups) {
    po::options_description description;
    for (const OptionGroup& group : groups) {
        for (const Option& option : group.options) {
            const std::string names =
                std::string(option.name) + (option.letter != 0 ? std::string{',', option.letter} : "");
            description.add_options()(names.c_str(), new po::untyped_value(option.value.empty()));
        }
    }
    return description;
}

/// Takes a run of operands at once. Boost would take them one by one, in quadratic time.
std::vector<po::option> takeOperands(std::vector<std::string>& words) {
    std::vector<po::option> operands;
    if (words.size() > 1) {  // a lone word is Boost asking whether an option's value is an option
        for (std::size_t next = 0; next < words.size() && !looksLikeOption(words[next]); ++next) {
            operands.emplace_back("", std::vector{words[next]});
        }
        words.erase(words.begin(), words.begin() + std::ssize(operands));
    }
    return operands;
}

std::vector<po::option> parse(std::string_view command, std::span<const std::string> words,
                              std::span<const OptionGroup> groups) {
    const auto refusal = [&](const std::string& reason) {
        return InputError(fmt::format("{}; see 'bullcow {} --help'", reason, command));
    };
    try {
        const po::options_description description = describe(groups);
        return po::command_line_parser(std::vector(words.begin(), words.end()))
            .options(description)
            .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
            .extra_style_parser(takeOperands)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        if (const auto working = withSymbolsForColours(command, words)) {
            throw InputError("colours are given with --symbols; type: " + *working);
        }
        throw refusal("there is no option " + inQuotes(error.get_option_name()));
    } catch (const po::error& error) {
        throw refusal(printable(error.what()));
    }
}

}  // namespace

std::uint64_t readNumber(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
        throw InputError(fmt::format("{} is not a whole number from {} to {}", inQuotes(text), grouped(least),
                                     grouped(most)));
    }
    return number;
}

Arguments::Arguments(std::string_view command, std::span<const std::string> words,
                     std::span<const OptionGroup> groups)
    : command_(command) {
    const auto repeats = [&](const std::string& name) {
        return std::ranges::any_of(groups, [&](const OptionGroup& group) {
            return std::ranges::any_of(group.options,
                                       [&](const Option& one) { return one.name == name && one.repeats; });
        });
    };
    for (po::option& given : parse(command, words, groups)) {
        const auto value = given.value.empty() ? std::nullopt : std::optional(std::move(given.value.front()));
        if (given.string_key.empty()) {
            operands_.push_back(value.value_or(""));
        } else if (const Setting* earlier = find(given.string_key);
                   earlier == nullptr || repeats(given.string_key)) {
            settings_.push_back({given.string_key, value, operands_.size()});
        } else if (earlier->value != value) {
            throw InputError(fmt::format("--{} is given twice, as {} and {}; give it once", earlier->name,
                                         inQuotes(*earlier->value), inQuotes(*value)));
        }
    }
}

const Arguments::Setting* Arguments::find(std::string_view name) const {
    const auto setting = std::ranges::find(settings_, name, &Setting::name);
    return setting == settings_.end() ? nullptr : &*setting;
}

std::optional<std::string> Arguments::text(const Option& option) const {
    const Setting* setting = find(option.name);
    return setting != nullptr ? setting->value : std::nullopt;
}

std::vector<std::string> Arguments::texts(const Option& option) const {
    std::vector<std::string> values;
    for (const Setting& setting : settings_) {
        if (setting.name == option.name && setting.value) {
            values.push_back(*setting.value);
        }
    }
    return values;
}

std::optional<int> Arguments::choice(const Option& option) const {
    return read(option, [&](const std::string& given) {
        const std::vector<std::string> choices = split(option.value, '|');
        const auto chosen =
            std::ranges::find_if(choices, [&](const std::string& one) { return boost::iequals(one, given); });
        if (chosen == choices.end()) {
            throw InputError(fmt::format("{} is not one of the choices; choose {}", inQuotes(given),
                                         inSeries(choices, "or")));
        }
        return static_cast<int>(chosen - choices.begin());
    });
}

void Arguments::refuseTogether(const Option& one, const Option& other) const {
    if (has(one) && has(other)) {
        throw InputError(
            fmt::format("--{} and --{} exclude each other; give only one of them", one.name, other.name));
    }
}

std::string shellWords(std::span<const Arguments::Setting> settings, std::span<const std::string> operands) {
    std::string line;
    for (const Arguments::Setting& setting : settings) {
        line += " --" + setting.name;
        if (setting.value) {
            line += (looksLikeOption(*setting.value) ? "=" : " ") + shellWord(*setting.value);
        }
    }
    line += std::ranges::any_of(operands, looksLikeOption) ? " --" : "";
    for (const std::string& operand : operands) {
        line += " " + shellWord(operand);
    }
    return line;
}

}  // namespace bullcow::cli
