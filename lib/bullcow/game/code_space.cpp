#include "bullcow/game/code_space.h"

#include <algorithm>

namespace bullcow {
namespace {

template <class Visit>
bool fillFrom(int place, const CodeSpace& space, SymbolSet taken, Code& code, const Visit& visit) {
    for (const int symbol : space.symbolsAt(place) - taken) {
        code.set(place, symbol);
        const SymbolSet nowTaken = space.distinct ? taken | SymbolSet::only(symbol) : taken;
        if (!(place + 1 == space.length ? visit(code) : fillFrom(place + 1, space, nowTaken, code, visit))) {
            return false;
        }
    }
    return true;
}

template <class Visit>
bool forEachIn(const CodeSpace& space, const Visit& visit) {
    Code code = Code::filled(space.length);
    return space.words ? std::ranges::all_of(*space.words, std::cref(visit))
                       : fillFrom(0, space, {}, code, visit);
}

}  // namespace

bool CodeSpace::contains(const Code& code) const {
    SymbolSet seen;
    bool legal = code.length() == length && code[0] != barredFirst;
    for (const Symbol symbol : code) {
        if (symbol >= symbolCount) {
            return false;
        }
        legal &= !distinct || !seen.contains(symbol);
        seen.insert(symbol);
    }
    return legal && (!words || std::ranges::binary_search(*words, code));
}

double CodeSpace::size() const {
    if (words) {
        return static_cast<double>(words->size());
    }
    double codes = symbolsAt(0).size();
    for (int place = 1; place < length; ++place) {
        codes *= distinct ? symbolCount - place : symbolCount;
    }
    return codes;
}

void CodeSpace::forEach(const std::function<void(const Code&)>& visit) const {
    forEachIn(*this, [&](const Code& next) {
        visit(next);
        return true;
    });
}

void CodeSpace::forEachWhile(const std::function<bool(const Code&)>& visit) const { forEachIn(*this, visit); }

std::vector<Code> CodeSpace::list() const {
    std::vector<Code> codes;
    codes.reserve(static_cast<std::size_t>(size()));
    forEach([&](const Code& code) { codes.push_back(code); });
    return codes;
}

// Uniform, because the number of choices at a place does not depend on the earlier picks.
Code CodeSpace::draw(Random& random) const {
    if (words) {
        return (*words)[random.below(static_cast<int>(words->size()))];
    }
    Code code;
    for (int place = 0; place < length; ++place) {
        code.append(random.memberOf(symbolsAt(place) - (distinct ? symbolsOf(code) : SymbolSet())));
    }
    return code;
}

bool operator==(const CodeSpace& one, const CodeSpace& other) {
    return one.length == other.length && one.symbolCount == other.symbolCount &&
           one.distinct == other.distinct && one.barredFirst == other.barredFirst &&
           (one.words == other.words || (one.words && other.words && *one.words == *other.words));
}

}  // namespace bullcow
