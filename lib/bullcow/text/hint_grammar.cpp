// A hint is a row of claims. Each is a count and what holds for that many symbols of the guess:
// they are in the secret or not, and in their place or not.
//
//     Three digits are correct,     one of them well placed    and the others not.
//     3: present                    1: placed                  rest: not placed
//
// The claims give the total, the bulls or the cows. Two of these three make a whole score.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "bullcow/text/quoting.h"
#include "bullcow/text/score_notation.h"
#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

using Kind = Clue::Kind;
using Meanings = std::vector<Clue>;

struct Claim {
    std::optional<int> count;
    bool all = false;    // of the correct symbols if they were counted, and else of the guess
    bool rest = false;   // all that no other claim counts
    bool other = false;  // not among those that were counted before
    std::optional<bool> present;
    std::optional<bool> placed;

    [[nodiscard]] bool hasCount() const { return count || all || rest; }
    [[nodiscard]] bool saysSomething() const { return present.has_value() || placed.has_value(); }
};

// Turns known words into claims.
class ClaimReader {
public:
    ClaimReader(const std::vector<Token>& tokens, int length) : tokens_(tokens), length_(length) {}

    // Empty if the words make no sense in this order.
    std::vector<Claim> read() {
        for (; at_ < std::ssize(tokens_) && sensible_; ++at_) {
            if (!takeCount()) {
                takeQuality();
            }
        }
        endClaim();
        claims_.pop_back();
        return sensible_ ? claims_ : std::vector<Claim>();
    }

private:
    [[nodiscard]] Token word(int offset) const {
        return at_ + offset >= 0 && at_ + offset < std::ssize(tokens_) ? tokens_[at_ + offset] : Token();
    }

    [[nodiscard]] bool isVerdict(int offset) const {
        return word(offset).roleIn(Role::Good, Role::Bad).has_value();
    }

    // `the right place`, `a wrong spot`.
    [[nodiscard]] bool leadsToPlace() const { return word(isVerdict(1) ? 2 : 1).is(Role::Place); }

    bool takeCount() {
        const Token here = word(0);
        const bool awaitsQuality = claims_.back().hasCount() && !claims_.back().saysSomething();
        const bool afterOf = word(-1).is(Role::Of) || (word(-2).is(Role::Of) && word(-1).is(Role::Filler));
        if (here.number && afterOf) {  // `two of the three digits`
            sensible_ = here.number == length_ || here.number == claims_.front().count;
        } else if (here.number) {
            // `The 7 is right` and `digit 2 is right` speak of one symbol, and count nothing.
            const bool names = word(-1).is(Role::Noun) || word(-1).text == "the" ||
                               (here.number != 1 && word(1).text == "is") ||
                               (word(-1).is(Role::Is) && claims_.back().saysSomething());
            sensible_ = !isNumber(here.text) || !names;
            begin({.count = here.number, .other = word(-1).is(Role::Other)});
        } else if (here.is(Role::Zero)) {
            begin({.count = 0});
        } else if (here.is(Role::Not) && !claims_.back().hasCount() &&
                   (word(1).number == 1 || word(1).is(Role::Article))) {
            ++at_;
            begin({.count = 0});
        } else if (!here.roleIn(Role::All, Role::Rest)) {
            return false;
        } else if (awaitsQuality) {  // `two other digits`, `two are both right`
            claims_.back().other = claims_.back().other || here.is(Role::Other);
        } else if (!word(1).number) {  // and else the number follows: `all three`
            takeVagueCount(here);
        }
        return true;
    }

    void takeVagueCount(const Token& here) {
        const bool plural = word(1).is(Role::Noun) && word(1).text.ends_with('s');
        const bool startsPhrase = !claims_.back().hasCount() || word(-1).is(Role::Joiner);
        if (here.is(Role::Rest) || (here.text == "other" && plural)) {
            begin({.rest = true});
        } else if (here.is(Role::Other) && !leadsToPlace()) {
            sensible_ = here.text != "different";
            begin({.count = 1, .rest = here.text == "other", .other = true});
        } else if (here.is(Role::Other)) {  // `in another place`
            negated_ = !negated_;
        } else if (here.is(Role::All) && !word(2).is(Role::Other) &&
                   !word(1).roleIn(Role::Other, Role::Rest)) {
            sensible_ =
                !word(1).is(Role::Good) || !word(2).is(Role::Noun);  // `all correct digits` has no number
            begin(here.text == "both" ? Claim{.count = 2} : Claim{.all = true});
        } else if (here.is(Role::Article) && startsPhrase && !leadsToPlace() && !word(1).is(Role::Other) &&
                   !word(2).number) {
            begin({.count = 1});
        }
    }

    // A count starts a claim. In `correct: 2, well placed: 1`, it ends one.
    void begin(Claim claim) {
        if (!claims_.back().hasCount() && claims_.back().saysSomething()) {
            claim.present = claims_.back().present;
            claim.placed = claims_.back().placed;
            claims_.back() = claim;
            endClaim();
        } else {
            endClaim();
            claims_.back() = claim;
        }
    }

    void endClaim() {
        Claim& claim = claims_.back();
        if (negated_ && claims_.size() > 1 && claim.hasCount() && !claim.saysSomething()) {
            const Claim& before = claims_[claims_.size() - 2];  // `one is in place, and one is not`
            before.placed ? say(claim.placed, *before.placed) : say(claim.present, before.present == true);
        }
        const bool absentYetPlaced = claim.present == false && claim.placed;
        sensible_ = sensible_ && !negated_ && !absentYetPlaced && claim.hasCount() == claim.saysSomething();
        if (claim.hasCount()) {
            claims_.emplace_back();
        }
        afterIs_ = false;
    }

    void takeQuality() {
        const Token here = word(0);
        Claim& claim = claims_.back();
        afterIs_ = afterIs_ || here.is(Role::Is);
        if (here.is(Role::Not) || (here.text == "out" && word(2).is(Role::Place))) {
            negated_ = !negated_;
        } else if (isVerdict(0) && word(1).is(Role::Place)) {
            say(claim.placed, here.is(Role::Good));
            ++at_;
        } else if (here.is(Role::Place)) {  // `in place`, `placed wrongly`, `the position is wrong`
            const int next = word(1).is(Role::Is) && !word(1).is(Role::Not) ? 2 : 1;
            const bool judged = isVerdict(next) && !word(next + 1).is(Role::Noun);
            say(claim.placed, !judged || word(next).is(Role::Good));
            at_ += judged ? next : 0;
        } else if (here.is(Role::InPlace) || here.is(Role::Misplaced)) {
            say(claim.placed, here.is(Role::InPlace));
        } else if (isVerdict(0)) {
            say(claim.present, here.is(Role::Good));
        } else if (here.is(Role::Secret) && afterIs_ && !claim.saysSomething()) {  // `is in the code`
            say(claim.present, true);
        }
    }

    void say(std::optional<bool>& quality, bool holds) {
        holds = holds != std::exchange(negated_, false);
        sensible_ = sensible_ && quality.value_or(holds) == holds;
        quality = holds;
    }

    const std::vector<Token>& tokens_;
    int length_;
    int at_ = 0;
    std::vector<Claim> claims_{Claim()};  // the last one is open
    bool negated_ = false;
    bool afterIs_ = false;
    bool sensible_ = true;
};

// What the claims say in numbers.
struct Counts {
    std::optional<int> total;
    std::optional<int> bulls;
    std::optional<int> cows;
    std::optional<int> absent;
    bool complete = false;   // no correct symbol is left unmentioned
    bool totalLast = false;  // it came after the bulls or the cows
    bool apart = false;      // the claims count different symbols

    // False if that number was told before.
    bool add(const Claim& claim, int length) {
        const int whole = total.value_or(length);
        const int counted = claim.placed ? bulls.value_or(0) + cows.value_or(0) : 0;
        const bool singular = claim.count && !total;
        const int count = (claim.rest && !singular) || claim.all ? whole - (claim.rest ? counted : 0)
                                                                 : claim.count.value_or(0);
        apart = apart || claim.other;
        if (claim.rest && claim.present == false) {
            complete = true;
            return total || bulls || cows;
        }
        if (claim.rest && !bulls && !cows) {
            return false;
        }
        if (claim.placed == false && !claim.present && !total && (claim.all || claim.rest)) {
            // Symbols that are not in their place need not be in the secret at all.
            return claim.rest || !std::exchange(bulls, 0);
        }
        if (!claim.placed) {
            totalLast = totalLast || (claim.present == true && (bulls || cows));
            return !claim.rest &&
                   !std::exchange(claim.present == true ? total : absent, claim.all ? length : count);
        }
        // `One is right and well placed` says how many are right. `One is well placed` does not.
        complete = complete || (claim.present && count > 0);
        return count >= 0 && !std::exchange(*claim.placed ? bulls : cows, count);
    }
};

Meanings meaningsOfTotal(int total, const Rules& rules) {
    return {total == 0 || rules.variant().bullsOnly ? Clue{{}, {total, 0}}
                                                    : Clue{{}, {0, total}, Kind::Total}};
}

Meanings meaningsOf(const Counts& counts, bool linked, const Rules& rules) {
    const auto [total, bulls, cows, absent, complete, totalLast, apart] = counts;
    const int told = bulls.value_or(0) + cows.value_or(0);
    if (!bulls && !cows) {
        const int correct = total.value_or(rules.length() - absent.value_or(0));
        const bool addsUp = correct >= 0 && (!absent || correct + *absent == rules.length());
        return addsUp ? meaningsOfTotal(correct, rules) : Meanings();
    }
    if ((absent && total.value_or(told) + *absent != rules.length()) ||
        (bulls && cows && total.value_or(told) != told)) {
        return {};
    }
    if (!total || (bulls && cows)) {
        const Kind part = bulls ? Kind::Bulls : Kind::Cows;
        const bool whole = complete || absent || (bulls && cows) || told == rules.length();
        return {{{}, {bulls.value_or(0), cows.value_or(0)}, whole ? Kind::Scored : part}};
    }
    // In `two are correct, one is misplaced`, the one may be among the two, or a third.
    const auto beside = [&](int others) { return Clue{{}, {bulls.value_or(others), cows.value_or(others)}}; };
    Meanings meanings;
    if (!apart && told <= *total) {
        meanings.push_back(beside(*total - told));
    }
    if (apart || (!linked && !absent && told > 0 && (cows || totalLast))) {
        meanings.push_back(beside(*total));
    }
    return meanings;
}

// "the word 'even' in 'it is even'".
std::string describeUnknown(const std::vector<Token>& tokens, std::size_t unknown) {
    std::size_t first = unknown;
    std::size_t last = unknown;
    while (first > 0 && !tokens[first - 1].is(Role::Joiner)) {
        --first;
    }
    while (last + 1 < tokens.size() && !tokens[last + 1].is(Role::Joiner)) {
        ++last;
    }
    const std::string_view phrase(tokens[first].text.data(),
                                  tokens[last].text.data() + tokens[last].text.size());
    return fmt::format("the word {}{} is not understood", inQuotes(tokens[unknown].text),
                       first == last ? "" : " in " + inQuotes(phrase));
}

}  // namespace

ScoreNotation parseHint(std::vector<Token> tokens, const Rules& rules) {
    const auto isProse = [](const Token& token) {
        return token.roleIn(Role::Good, Role::Place) || token.is(Role::Noun) || token.is(Role::Is);
    };
    if (tokens.size() < 2 || std::ranges::none_of(tokens, isProse)) {
        return {};
    }
    std::erase_if(tokens, [](const Token& token) { return isOneOf(token.text, "- > \" ' * | → ⇒"); });
    ScoreNotation hint{.form = ScoreNotation::Form::Hint};
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool outOf = tokens[at].text == "out" && at + 1 < tokens.size() && tokens[at + 1].is(Role::Of);
        if (!tokens[at].number && !tokens[at].roleIn(Role::Good, Role::Filler) && !outOf) {
            hint.problem = describeUnknown(tokens, at);
            return hint;
        }
    }
    const std::vector<Claim> claims = ClaimReader(tokens, rules.length()).read();
    Counts counts;
    if (claims.empty()) {
        hint.problem = "it is not clear what is counted";
    } else if (std::ranges::all_of(claims,
                                   [&](const Claim& claim) { return counts.add(claim, rules.length()); })) {
        hint.meanings = meaningsOf(counts, hasRole(tokens, Role::Link), rules);
    }
    if (hint.meanings.empty() && hint.problem.empty()) {
        hint.problem = "the numbers do not add up";
    }
    return hint;
}

}  // namespace bullcow
