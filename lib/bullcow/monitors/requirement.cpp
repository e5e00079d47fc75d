#include "bullcow/monitors/requirement.h"

#include <algorithm>
#include <array>

namespace bullcow {

std::string Requirement::name() const { return "PMSAN"[static_cast<int>(kind)] + std::to_string(clue + 1); }

std::string_view Requirement::word() const {
    return std::array{"placed", "misplaced", "shared", "absent", "not misplaced"}[static_cast<int>(kind)];
}

void addRequirements(const Rules& rules, const Clue& clue, int index,
                     std::vector<Requirement>& requirements) {
    using enum Requirement::Kind;
    const auto require = [&](int count, Requirement::Kind kind) {
        Requirement& added = requirements.emplace_back();
        added.clue = index;
        added.kind = kind;
        added.count = count;
    };
    const auto [bulls, cows] = clue.score;
    const int length = rules.length();
    switch (clue.kind) {
        case Clue::Kind::Scored:
            require(bulls, Placed);
            if (!rules.variant().bullsOnly) {
                rules.secrets().distinct ? require(cows, Misplaced) : require(bulls + cows, Shared);
                require(length - bulls - cows, Absent);
            }
            break;
        case Clue::Kind::Bulls:
            require(bulls, Placed);
            break;
        case Clue::Kind::Cows:
            require(length - cows, NotMisplaced);
            break;
        case Clue::Kind::Total:
            require(bulls + cows, Shared);
            break;
        case Clue::Kind::Without:
            require(0, Shared);
            break;
        case Clue::Kind::With:
            require(clue.guess.length(), Shared);
            break;
        case Clue::Kind::Pattern:
            require(length - static_cast<int>(std::ranges::count(clue.guess, kAnySymbol)), Placed);
            break;
    }
}

}  // namespace bullcow
