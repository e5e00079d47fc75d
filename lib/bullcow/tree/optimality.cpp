// Write T(S) for the least total of a set S of secrets. By definition,
//
//     T(S) = the least, over all guesses g, of |S| + the sum of T(P),
//
// where P runs over the parts into which the scores of g split S, without the secret g itself. The
// search below follows this formula, and remembers what it has found for each set. It gives a guess up
// when lower bounds for its parts reach the total to beat. It relies on five lemmas:
//
//   1. Of symmetric guesses, one is enough. See Symmetries.
//   2. The size of a set gives a lower bound. See roomsBelow.
//   3. A guess that leaves the set whole only adds to the total. So no best tree is deeper than |S|.
//   4. Of guesses that make the same parts, one is enough. See splitOf.
//   5. T(S) is at least 2|S| - 1, and the set's own secrets tell if it is just that. See boundOnSight.

#include "bullcow/tree/optimality.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

using Total = std::int64_t;
using Set = std::vector<int>;  // ascending numbers of secrets

constexpr Total kNoTree = Total{1} << 40;  // the total where no tree meets the cap
constexpr int kWin = 0;                    // the number of the winning score

/// Lemma 1. Reorder the places and rename the symbols so that every guess so far stays the same.
/// That keeps all scores, so it maps the secrets that are left onto themselves, and every tree to
/// one with the same total. So of the guesses that it maps to each other, the lowest is enough.
/// It must also keep the legal guesses and any facts, so the lemma is not used with words or facts.
class Symmetries {
public:
    explicit Symmetries(const Rules& rules) : apply_(!rules.hasWords()) {
        constexpr int kMostReordered = 7;  // longer codes have too many orders; leaving some out is safe
        const std::optional<Symbol> zero = rules.secrets().barredFirst;
        Relabelling next{.from = std::vector<int>(rules.length())};
        std::iota(next.from.begin(), next.from.end(), 0);
        next.name.fill(kFree);
        if (zero) {  // the rule against a leading zero must stay the same too
            next.name[*zero] = *zero;
        }
        free_ = SymbolSet::below(rules.symbolCount()) - (zero ? SymbolSet::only(*zero) : SymbolSet());
        do {
            all_.push_back(next);
        } while (rules.length() <= kMostReordered &&
                 std::next_permutation(next.from.begin() + (zero ? 1 : 0), next.from.end()));
    }

    /// Those that also keep this clue.
    [[nodiscard]] Symmetries after(const Clue& clue) const {
        Symmetries kept = *this;
        kept.all_.clear();
        kept.apply_ = apply_ && !clue.isFact();
        for (Relabelling relabelling : all_) {
            if (kept.apply_ && extendToKeep(clue.guess, relabelling)) {
                kept.all_.push_back(relabelling);
            }
        }
        kept.free_ = free_ - symbolsOf(clue.guess);
        return kept;
    }

    [[nodiscard]] bool mapToLower(const Code& guess) const {
        return apply_ && std::ranges::any_of(all_, [&](const Relabelling& relabelling) {
                   std::array<int, kMaxSymbols> name = relabelling.name;
                   SymbolSet unused = free_;
                   Code image;
                   for (const int place : relabelling.from) {
                       if (name[guess[place]] == kFree) {  // any free symbol will do, so take the lowest
                           name[guess[place]] = unused.lowest();
                           unused.erase(unused.lowest());
                       }
                       image.append(name[guess[place]]);
                   }
                   return image < guess;
               });
    }

private:
    static constexpr int kFree = -1;

    /// Place p takes the symbol of place from[p], under a new name. The symbols that no guess has
    /// used are free: they may be renamed among themselves in any way.
    struct Relabelling {
        std::vector<int> from;
        std::array<int, kMaxSymbols> name{};
    };

    bool extendToKeep(const Code& guess, Relabelling& relabelling) const {
        SymbolSet unused = free_;
        for (int place = 0; place < guess.length(); ++place) {
            int& name = relabelling.name[guess[relabelling.from[place]]];
            if (name == kFree && unused.contains(guess[place])) {
                name = guess[place];
                unused.erase(name);
            }
            if (name != guess[place]) {
                return false;
            }
        }
        return true;
    }

    bool apply_;  // whether the lemma is used
    SymbolSet free_;
    std::vector<Relabelling> all_;
};

/// What a set inherits from the one that it is a part of.
struct Context {
    int cap;        ///< the most guesses that a secret may still take
    int mostParts;  ///< no guess makes more parts of that set, and so of this one; a win is no part
};

/// Lemma 2. If no guess makes more than k parts, each node of a tree wins at most one secret and has
/// at most k children. So at most 0, 1, 1 + k, 1 + k + k * k, ... secrets are won within d = 0, 1, 2,
/// 3, ... guesses. Call that room[d]. Of n secrets, at least n - room[d] take more than d guesses, and
/// a total is the sum of those counts over all d.
std::vector<int> roomsBelow(const Set& set, const Context& context) {
    std::vector<int> rooms;
    for (int room = 0; room < std::ssize(set); room = 1 + (room * context.mostParts)) {
        rooms.push_back(room);
    }
    return rooms;
}

Total boundBySize(const Set& set, const Context& context) {
    const std::vector<int> rooms = roomsBelow(set, context);
    return std::ssize(rooms) > context.cap
               ? kNoTree
               : (std::ssize(set) * std::ssize(rooms)) - std::reduce(rooms.begin(), rooms.end());
}

/// A number for each of several guesses. A compiler does the same step for many of them at once.
constexpr std::size_t kColumns = 128;
template <class Number>
using Row = std::array<Number, kColumns>;

/// Lemma 2 for the parts of each guess, from a row of scores for each secret. Row d of the result
/// is the sum, over the parts, of max(0, size - room[d]).
template <class Count>
void countBeyondRooms(const std::vector<Row<std::uint8_t>>& rows, int scoreCount,
                      const std::vector<int>& rooms, std::vector<Row<Count>>& beyond) {
    beyond.assign(rooms.size(), {});
    for (int score = kWin + 1; score < scoreCount; ++score) {
        Row<Count> sizes{};
        for (const Row<std::uint8_t>& row : rows) {
            for (std::size_t column = 0; column < kColumns; ++column) {
                sizes[column] += static_cast<Count>(row[column] == static_cast<std::uint8_t>(score));
            }
        }
        for (std::size_t depth = 0; depth < rooms.size(); ++depth) {
            const auto room = static_cast<Count>(rooms[depth]);
            Row<Count> counts = beyond[depth];
            for (std::size_t column = 0; column < kColumns; ++column) {
                counts[column] += static_cast<Count>(std::max(sizes[column], room) - room);
            }
            beyond[depth] = counts;
        }
    }
}

class PlainSearch {
public:
    PlainSearch(const Rules& rules, const std::vector<Code>& secrets, OptimalityOptions options)
        : options_(std::move(options)), guesses_(rules.guesses().list()) {
        std::map<Score, std::size_t> numbers{{rules.winningScore(), kWin}};
        for (const Code& secret : secrets) {
            throwIfStopped(options_.stop);
            asGuess_.push_back(
                static_cast<int>(std::ranges::lower_bound(guesses_, secret) - guesses_.begin()));
            std::vector<std::uint8_t>& row = scores_.emplace_back();
            row.reserve(guesses_.size());
            for (const Code& guess : guesses_) {
                row.push_back(static_cast<std::uint8_t>(
                    numbers.try_emplace(rules.score(secret, guess), numbers.size()).first->second));
            }
        }
        scoreCount_ = static_cast<int>(numbers.size());
        if (scoreCount_ > kMostScores) {
            throw InputError("the second search takes games with up to 256 different scores");
        }
    }

    Total run(const Symmetries& symmetries, Total limit) {
        Set secrets(scores_.size());
        std::iota(secrets.begin(), secrets.end(), 0);
        return solve(secrets, {options_.maxGuesses.value_or(static_cast<int>(secrets.size())), scoreCount_},
                     symmetries, limit);
    }

private:
    static constexpr int kMostScores = 256;
    static constexpr std::size_t kMostRemembered = 10'000'000;

    struct Known {
        Total least = 0;
        bool exact = false;
    };
    /// What Lemma 2 says about the guesses for a set.
    struct Outlook {
        Total least = kNoTree;
        int mostParts = 1;
        std::vector<std::pair<Total, int>> hopeful;  ///< each bound that is below a limit, with its guess
    };

    /// T(set) if that is below the limit. Otherwise a number from the limit up to T(set).
    Total solve(const Set& set, const Context& context, const Symmetries& symmetries, Total limit) {
        const Known known = bound(set, context);
        if (known.exact || known.least >= limit) {
            return known.least;
        }
        Outlook outlook = lookAhead(set, context, limit);
        std::ranges::sort(outlook.hopeful);  // only saves time
        const Context below{context.cap - 1, outlook.mostParts};
        std::set<std::u8string> tried;
        Total best = limit;
        for (const auto& [least, guess] : outlook.hopeful) {
            if (best > std::max(known.least, least) && !symmetries.mapToLower(guesses_[guess]) &&
                tried.insert(splitOf(set, guess)).second) {
                best = std::min(best, totalAfter(set, guess, below, symmetries, best));
            }
        }
        return remember(set, context, {.least = best, .exact = best < limit}).least;
    }

    /// The total after one guess, under the same contract as solve(). It adds up lower bounds for
    /// the parts and raises them, until the sum is exact or has reached the limit.
    Total totalAfter(const Set& set, int guess, const Context& below, const Symmetries& symmetries,
                     Total limit) {
        std::vector<Set> parts(scoreCount_);
        for (const int secret : set) {
            parts[scores_[secret][guess]].push_back(secret);
        }
        parts[kWin].clear();
        std::ranges::stable_sort(parts, {}, &Set::size);
        if (parts.back().size() == set.size()) {
            return kNoTree;  // Lemma 3
        }

        std::vector<Total> bounds(parts.size());
        std::ranges::transform(parts, bounds.begin(),
                               [&](const Set& part) { return boundBySize(part, below); });
        const auto sum = [&] { return std::reduce(bounds.begin(), bounds.end(), Total{std::ssize(set)}); };

        for (std::size_t index = 0; index < parts.size() && sum() < limit; ++index) {
            bounds[index] = std::max(bounds[index], boundOnSight(parts[index], below).least);
        }
        for (std::size_t index = 0; index < parts.size() && sum() < limit; ++index) {
            bounds[index] = std::max(bounds[index], bound(parts[index], below).least);
        }
        if (sum() >= limit) {
            return sum();
        }
        // The first round asks each part only for its share of what is missing, which is often
        // enough. In the second, each part is exact or takes the sum to the limit.
        const Symmetries after = symmetries.after({.guess = guesses_[guess]});
        for (const bool shared : {true, false}) {
            Total rest = std::ssize(set);
            for (std::size_t index = 0; index < parts.size() && sum() < limit; ++index) {
                const Total size = std::ssize(parts[index]);
                const Total missing = limit - sum();
                const Total asked = shared && size < rest ? 1 + (missing * size / rest) : missing;
                bounds[index] =
                    std::max(bounds[index], solve(parts[index], below, after, bounds[index] + asked));
                rest -= size;
            }
        }
        return sum();
    }

    /// Lemma 5. A clash is a secret that gives the same score as an earlier one. n secrets take 2n - 1
    /// guesses if one of them, as the guess, has no clash. If not, they take 2n at the least. They take
    /// just that if one of them has a single clash, and the cap allows that pair a third guess.
    [[nodiscard]] Known boundOnSight(const Set& set, const Context& context) const {
        const Total size = std::ssize(set);
        if (context.cap < std::min<Total>(size, 2)) {
            return {.least = kNoTree, .exact = true};
        }
        int fewestClashes = size == 0 ? 0 : 2;
        for (const int guess : set) {
            std::bitset<kMostScores> seen;
            int clashes = 0;
            for (auto secret = set.begin(); secret != set.end() && clashes < fewestClashes; ++secret) {
                const int score = scores_[*secret][asGuess_[guess]];
                clashes += seen[score] ? 1 : 0;
                seen[score] = true;
            }
            fewestClashes = std::min(fewestClashes, clashes);
        }
        return fewestClashes == 0 ? Known{.least = std::max<Total>(0, (2 * size) - 1), .exact = true}
                                  : Known{.least = 2 * size, .exact = fewestClashes == 1 && context.cap > 2};
    }

    /// A lower bound that looks one guess ahead. For n secrets, a result up to 2n is exact: then no
    /// part has more than two secrets, and for such parts Lemma 2 is exact, also under a cap.
    Known bound(const Set& set, const Context& context) {
        if (const Known known = boundOnSight(set, context); known.exact) {
            return known;
        }
        throwIfStopped(options_.stop);
        if (const auto found = memo_.find(keyOf(set, context)); found != memo_.end()) {
            return found->second;
        }
        const Total least = lookAhead(set, context, 0).least;
        return remember(set, context, {.least = least, .exact = least <= 2 * std::ssize(set)});
    }

    /// For three secrets or more. Smaller counts are quicker.
    [[nodiscard]] Outlook lookAhead(const Set& set, const Context& context, Total limit) const {
        static_assert(kMaxOptimalityScores < 1.0 * UINT16_MAX * UINT16_MAX);  // each secret is a guess too
        return set.size() <= UINT8_MAX ? lookAheadWith<std::uint8_t>(set, context, limit)
                                       : lookAheadWith<std::uint16_t>(set, context, limit);
    }

    template <class Count>
    [[nodiscard]] Outlook lookAheadWith(const Set& set, const Context& context, Total limit) const {
        const std::size_t guesses = options_.consistent ? set.size() : guesses_.size();
        const std::vector<int> rooms = roomsBelow(set, context);
        std::vector<Row<std::uint8_t>> rows(set.size());
        std::vector<Row<Count>> beyond;
        Outlook outlook;
        for (std::size_t first = 0; first < guesses; first += kColumns) {
            const std::size_t columns = std::min(kColumns, guesses - first);
            const auto guessAt = [&](std::size_t column) {
                return options_.consistent ? asGuess_[set[first + column]] : static_cast<int>(first + column);
            };
            for (std::size_t index = 0; index < set.size(); ++index) {
                const std::uint8_t* const scores = scores_[set[index]].data();
                if (options_.consistent) {
                    for (std::size_t column = 0; column < columns; ++column) {
                        rows[index][column] = scores[guessAt(column)];
                    }
                } else {
                    std::copy_n(scores + first, columns, rows[index].begin());
                }
            }
            countBeyondRooms(rows, scoreCount_, rooms, beyond);
            Row<int> further{};
            for (const Row<Count>& counts : beyond) {
                std::ranges::transform(further, counts, further.begin(), std::plus());
            }
            for (std::size_t column = 0; column < columns; ++column) {
                // Whether some part needs more than cap - 1 further guesses.
                const bool tooDeep = context.cap <= std::ssize(beyond) && beyond[context.cap - 1][column] > 0;
                const Total least = tooDeep ? kNoTree : std::ssize(set) + further[column];
                outlook.least = std::min(outlook.least, least);
                // One secret of each part is counted in row 0 and not in row 1.
                outlook.mostParts = std::max(outlook.mostParts, beyond[0][column] - beyond[1][column]);
                if (least < limit) {
                    outlook.hopeful.emplace_back(least, guessAt(column));
                }
            }
        }
        return outlook;
    }

    /// Lemma 4. The total after a guess depends only on its parts. So a guess is skipped if one with the
    /// same parts has been tried. This numbers the parts by their first secrets, and the won one as 0.
    [[nodiscard]] std::u8string splitOf(const Set& set, int guess) const {
        std::array<char8_t, kMostScores> numbers{};
        char8_t parts = 0;
        std::u8string split(set.size(), 0);
        std::ranges::transform(set, split.begin(), [&](int secret) {
            const int score = scores_[secret][guess];
            return score == kWin || numbers[score] != 0 ? numbers[score] : numbers[score] = ++parts;
        });
        return split;
    }

    // A record is a fact about a set and a cap alone. By Lemma 3, all caps from its size up are the same.
    static std::pair<int, Set> keyOf(const Set& set, const Context& context) {
        return {std::min(context.cap, static_cast<int>(set.size())), set};
    }

    Known remember(const Set& set, const Context& context, Known known) {
        if (memo_.size() >= kMostRemembered) {
            memo_.clear();  // costs time, never the answer
        }
        return memo_[keyOf(set, context)] = known;
    }

    OptimalityOptions options_;
    std::vector<Code> guesses_;
    std::vector<int> asGuess_;                       // the number of each secret among the guesses
    std::vector<std::vector<std::uint8_t>> scores_;  // by secret, then guess
    int scoreCount_ = 0;
    std::map<std::pair<int, Set>, Known> memo_;
};

}  // namespace

std::optional<std::uint64_t> leastTotalBelow(std::uint64_t bound, const Rules& rules,
                                             std::span<const Clue> clues, const OptimalityOptions& options) {
    constexpr double kMostGuesses = 1e7;
    const auto refuseIf = [](bool tooLarge) {
        if (tooLarge) {
            throw InputError(
                "the game is too large for the second search, which takes up to 1.1 billion pairs of a "
                "secret and a guess");
        }
    };
    refuseIf(rules.guesses().size() > kMostGuesses);
    Symmetries symmetries(rules);
    for (const Clue& clue : clues) {
        rules.check(clue);
        symmetries = symmetries.after(clue);
    }
    std::vector<Code> secrets = rules.secrets().list();
    std::erase_if(secrets, [&](const Code& secret) { return !rules.fits(secret, clues); });
    refuseIf(rules.guesses().size() * static_cast<double>(secrets.size()) > kMaxOptimalityScores);
    const auto limit = static_cast<Total>(std::min<std::uint64_t>(bound, kNoTree / 2));
    const Total least = PlainSearch(rules, secrets, options).run(symmetries, limit);
    return least < limit ? std::optional<std::uint64_t>(least) : std::nullopt;
}

}  // namespace bullcow
