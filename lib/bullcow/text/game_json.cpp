#include "bullcow/text/game_json.h"

#include <array>
#include <utility>

#include "bullcow/text/alphabet_text.h"
#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/files/json_checks.h"

namespace bullcow {
namespace {

using Kind = Clue::Kind;

constexpr std::array<std::pair<const char*, bool Variant::*>, 4> kFlags{
    {{"distinct", &Variant::distinct},
     {"no_leading_zero", &Variant::noLeadingZero},
     {"free_guesses", &Variant::freeGuesses},
     {"bulls_only", &Variant::bullsOnly}}};

void checkObject(const Json& json, std::string_view name, std::string_view keys) {
    expect(json.is_object(), name, "an object", json);
    for (const auto& member : json.items()) {
        checkKey(member.key(), keys);
    }
}

const Json& memberOf(const Json& object, const char* key) {
    checkPresent(object.contains(key), key);
    return object[key];
}

int numberAt(const Json& object, const char* key) {
    const Json& value = memberOf(object, key);
    expect(value.is_number_integer() && value.get<double>() >= 0 && value.get<double>() <= kMaxLength,
           inQuotes(key), "a whole number from 0 to 32", value);
    return value.get<int>();
}

const Json& listAt(const Json& object, const char* key) {
    const Json& value = memberOf(object, key);
    expect(value.is_array(), inQuotes(key), "a list", value);
    return value;
}

const std::string& textOf(const Json& value, std::string_view name) {
    expect(value.is_string(), name, "a string", value);
    return value.get_ref<const std::string&>();
}

Clue factFromJson(const Json& json, Kind kind, const CodeReader& codes) {
    const std::string key(factName(kind));
    checkObject(json, "a clue", key);
    Code symbols;
    for (const Json& name : listAt(json, key.c_str())) {
        symbols.append(name.is_null() && kind == Kind::Pattern
                           ? kAnySymbol
                           : codes.read(normalize(textOf(name, "a symbol")), 1)[0]);
    }
    return Clue::fact(kind, symbols);
}

Clue scoredFromJson(const Json& json, const Rules& rules, const CodeReader& codes) {
    checkObject(json, "a clue", "guess bulls cows total");
    const Code guess = codes.read(normalize(textOf(memberOf(json, "guess"), "'guess'")), rules.length());
    const auto told = [&](const char* key) { return json.contains(key) && !json[key].is_null(); };
    if (told("total")) {
        if (told("bulls") || told("cows")) {
            throw InputError("a clue that has a 'total' must have null for 'bulls' and 'cows'");
        }
        return {guess, {0, numberAt(json, "total")}, Kind::Total};
    }
    if (rules.variant().bullsOnly && !json.contains("cows")) {
        return {guess, {numberAt(json, "bulls"), 0}};
    }
    if (memberOf(json, "bulls").is_null()) {
        return {guess, {0, numberAt(json, "cows")}, Kind::Cows};
    }
    const bool whole = !memberOf(json, "cows").is_null();
    return {guess,
            {numberAt(json, "bulls"), whole ? numberAt(json, "cows") : 0},
            whole ? Kind::Scored : Kind::Bulls};
}

}  // namespace

Json rulesToJson(const Rules& rules) {
    Json json = {{"length", rules.length()}, {"symbols", rules.alphabet().names()}};
    for (const auto& [key, flag] : kFlags) {
        json[key] = rules.variant().*flag;
    }
    if (rules.hasWords()) {
        json["words"] =
            listOf(*rules.guesses().words, [&](const Code& word) { return rules.alphabet().spell(word); });
    }
    return json;
}

Rules rulesFromJson(const Json& json) {
    checkObject(json, "'rules'", "length symbols distinct no_leading_zero free_guesses bulls_only words");
    auto names = listOf(listAt(json, "symbols"), [](const Json& name) { return textOf(name, "a symbol"); });
    Variant variant;
    for (const auto& [key, flag] : kFlags) {
        const Json value = json.value(key, Json(false));
        expect(value.is_boolean(), inQuotes(key), "true or false", value);
        variant.*flag = value.get<bool>();
    }
    Rules rules(numberAt(json, "length"), alphabetOfNames(std::move(names)), variant);
    if (!json.contains("words")) {
        return rules;
    }
    const CodeReader codes(rules.alphabet());
    const auto read = [&](const Json& word) {
        return codes.read(normalize(textOf(word, "a word")), rules.length());
    };
    return {listOf(listAt(json, "words"), read), rules.alphabet(), variant};
}

Json clueToJson(const Clue& clue, const Rules& rules) {
    Json json;
    if (clue.isFact()) {
        Json& names = json[std::string(factName(clue.kind))];
        for (const Symbol symbol : clue.guess) {
            names.push_back(symbol == kAnySymbol ? Json() : Json(rules.alphabet().name(symbol)));
        }
        return json;
    }
    const bool whole = clue.kind == Kind::Scored;
    json["guess"] = rules.alphabet().spell(clue.guess);
    json["bulls"] = whole || clue.kind == Kind::Bulls ? Json(clue.score.bulls) : Json();
    json["cows"] = whole || clue.kind == Kind::Cows ? Json(clue.score.cows) : Json();
    if (clue.kind == Kind::Total) {
        json["total"] = clue.score.cows;
    }
    return json;
}

Clue clueFromJson(const Json& json, const Rules& rules) {
    const CodeReader codes(rules.alphabet());
    std::optional<Kind> fact;
    for (const Kind kind : kFactKinds) {
        fact = json.contains(std::string(factName(kind))) ? kind : fact;
    }
    const Clue clue = fact ? factFromJson(json, *fact, codes) : scoredFromJson(json, rules, codes);
    rules.check(clue);
    return clue;
}

}  // namespace bullcow
