#include <algorithm>
#include <array>
#include <optional>

#include "bullcow/candidates/candidates.h"

namespace bullcow {
namespace {

using Choices = std::array<SymbolSet, kMaxLength>;

/// Some legal guess with one of its choices in each place. Distinct symbols make that a matching.
class Filler {
public:
    Filler(const CodeSpace& guesses, const Choices& choices, Random& random)
        : guesses_(guesses), choices_(choices), random_(random), code_(Code::filled(guesses.length)) {}

    std::optional<Code> fill() {
        for (int place = 0; place < guesses_.length; ++place) {
            SymbolSet tried;
            if (!seat(place, tried)) {
                return std::nullopt;
            }
        }
        return code_;
    }

private:
    bool seat(int place, SymbolSet& tried) {
        const SymbolSet choices = choices_[place] & guesses_.symbolsAt(place);
        while (!(choices - tried).empty()) {
            const int symbol = random_.memberOf(choices - tried);
            tried.insert(symbol);
            const std::optional<int> holder = holders_[symbol];
            if (!guesses_.distinct || !holder || seat(*holder, tried)) {
                holders_[symbol] = place;
                code_.set(place, symbol);
                return true;
            }
        }
        return false;
    }

    const CodeSpace& guesses_;
    const Choices& choices_;
    Random& random_;
    Code code_;
    std::array<std::optional<int>, kMaxSymbols> holders_;
};

// One symbol throughout tells its copies. That pays while the copies of many are unknown.
std::optional<Code> countCopies(const Monitors& monitors, const Domain& domain) {
    constexpr int kMany = 6;  // with fewer, halving a group tells more; see moves/best_32x36
    const Rules& rules = monitors.rules();
    SymbolSet uncounted;
    for (int symbol = 0; symbol < rules.symbolCount(); ++symbol) {
        const Code probe = Code::filled(rules.length(), symbol);
        uncounted.insertIf(domain.fewestCopies[symbol] < domain.mostCopies[symbol] &&
                               rules.guesses().contains(probe) &&
                               std::ranges::count(monitors.clues(), probe, &Clue::guess) == 0,
                           symbol);
    }
    const bool pays = uncounted.size() >= kMany && !rules.variant().bullsOnly && !rules.secrets().distinct;
    return pays ? std::optional(Code::filled(rules.length(), uncounted.lowest())) : std::nullopt;
}

/// After narrow(), a group holds at least one bull and at least one miss.
struct Group {
    const Code* guess = nullptr;
    PlaceSet places;
    int bulls = 0;
};

bool isOpen(const Domain& domain, int place) { return domain.symbolsAt[place].size() > 1; }

std::optional<Group> smallestGroup(const Monitors& monitors, const Domain& domain) {
    std::optional<Group> smallest;
    for (const Clue& clue : monitors.clues()) {
        const Code& guess = clue.guess;
        Group group{.guess = &guess, .places = {}, .bulls = clue.score.bulls};
        for (int place = 0; tellsBulls(clue) && place < guess.length(); ++place) {
            if (domain.symbolsAt[place].contains(guess[place])) {
                isOpen(domain, place) ? group.places.insert(place) : static_cast<void>(--group.bulls);
            }
        }
        if (!group.places.empty() && monitors.rules().guesses().contains(guess) &&
            (!smallest || group.places.size() <= smallest->places.size())) {
            smallest = group;
        }
    }
    return smallest;
}

// A part of the group, about as likely to hold a bull as not, among picks whose outcome is known.
// With no bull the part is ruled out; otherwise it is a smaller group, or is all bulls.
std::optional<Code> halve(const Group& group, const CodeSpace& guesses, const Domain& domain,
                          Random& random) {
    Choices choices;
    for (int place = 0; place < guesses.length; ++place) {
        choices[place] = SymbolSet::below(guesses.symbolCount) -
                         (isOpen(domain, place) ? domain.symbolsAt[place] : SymbolSet());
    }
    PlaceSet rest = group.places;
    const int size = std::max(1, group.places.size() / (group.bulls + 1));

    // Places with no known pick yet can only be in the part.
    for (const int place : group.places) {
        if (choices[place].empty()) {
            rest.erase(place);
        }
    }
    while (group.places.size() - rest.size() < size) {
        rest.erase(random.memberOf(rest));
    }
    for (const int place : group.places - rest) {
        choices[place] = SymbolSet::only((*group.guess)[place]);
    }
    return rest.empty() ? std::nullopt : Filler(guesses, choices, random).fill();
}

// The group's guess with another open symbol in one place, swapped in if symbols may not repeat.
// More bulls rule out the old pick there, and no more rule out the new one.
std::optional<Code> alter(const Group& group, const CodeSpace& guesses, const Domain& domain,
                          Random& random) {
    for (const int place : group.places) {
        Code probe = *group.guess;
        const int symbol = random.memberOf(domain.symbolsAt[place] - SymbolSet::only(probe[place]));
        if (const auto* holder = std::ranges::find(probe, symbol);
            guesses.distinct && holder != probe.end()) {
            probe.set(static_cast<int>(holder - probe.begin()), probe[place]);
        }
        probe.set(place, symbol);
        if (guesses.contains(probe)) {
            return probe;
        }
    }
    return std::nullopt;
}

// A guess with open picks: they are ruled out, or become a group.
Code openGroup(const CodeSpace& guesses, const Domain& domain, Random& random) {
    if (const std::optional<Code> allOpen = Filler(guesses, domain.symbolsAt, random).fill()) {
        return *allOpen;
    }
    Choices choices;
    choices.fill(SymbolSet::below(guesses.symbolCount));
    int place = 0;
    while (!isOpen(domain, place)) {
        ++place;
    }
    choices[place] = domain.symbolsAt[place];
    return Filler(guesses, choices, random).fill().value();
}

}  // namespace

Code chooseProbe(const Monitors& monitors, const Domain& narrowed, Random& random) {
    const CodeSpace& guesses = monitors.rules().guesses();
    std::optional<Code> probe = countCopies(monitors, narrowed);
    if (const std::optional<Group> group = probe ? std::nullopt : smallestGroup(monitors, narrowed)) {
        probe = halve(*group, guesses, narrowed, random);
        probe = probe ? probe : alter(*group, guesses, narrowed, random);
    }
    return probe ? *probe : openGroup(guesses, narrowed, random);
}

}  // namespace bullcow
