// Write T(S) for the least total of a set S of secrets. By definition,
//
//     T(S) = the least, over all guesses g, of |S| + the sum of T(P),
//
// where P runs over the parts into which the scores of g split S, without the secret g itself. The
// search below follows this formula. It skips a guess only by one of four lemmas.

#include "bullcow/tree/optimality.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <string>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <vector>

#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

using Total = std::int64_t;
using Set = std::vector<int>;  // ascending numbers of secrets, or of guesses

constexpr Total kNoTree = Total{1} << 40;  // the total where no tree meets the cap
constexpr int kWin = 0;                    // the number of the winning score

/// Lemma 1. Reorder the places and rename the symbols so that every guess so far stays the same.
/// That keeps all scores, so it maps the secrets that are left onto themselves, and every tree to
/// one with the same total. So of the guesses that it maps to each other, the lowest is enough.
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

    bool apply_;
    SymbolSet free_;
    std::vector<Relabelling> all_;
};

/// Lemma 2. If no guess makes more than k parts of a set, the same holds for its subsets. Each node
/// of a tree then wins at most one secret and has at most k children. So at most one secret takes
/// one guess, k take two, k * k take three, and so on. Entry i is the least that the secret with
/// the (i + 1)-th fewest guesses takes.
std::vector<Total> leastGuesses(std::size_t secrets, std::size_t mostParts, int cap) {
    std::vector<Total> guesses;
    for (std::size_t room = 1, depth = 1; guesses.size() < secrets; room *= mostParts, ++depth) {
        guesses.resize(std::min(secrets, guesses.size() + room),
                       std::cmp_less_equal(depth, cap) ? static_cast<Total>(depth) : kNoTree);
    }
    return guesses;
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
        scoreCount_ = numbers.size();
        if (scoreCount_ > kMostScores) {
            throw InputError("the second search takes games with up to 256 different scores");
        }
    }

    Total run(const Symmetries& symmetries, Total limit) {
        Set secrets(scores_.size());
        Set guesses(guesses_.size());
        std::iota(secrets.begin(), secrets.end(), 0);
        std::iota(guesses.begin(), guesses.end(), 0);
        return solve(secrets,
                     {guesses, options_.maxGuesses.value_or(static_cast<int>(secrets.size())), scoreCount_},
                     symmetries, limit);
    }

private:
    static constexpr std::size_t kMostScores = 256;
    static constexpr std::size_t kMostRemembered = 10'000'000;

    /// What a set inherits from the one that it is a part of.
    struct Context {
        const Set& guesses;  ///< every other guess splits the set as one of these does
        int cap;
        std::size_t mostParts;
    };
    struct Known {
        Total least = 0;
        bool exact = false;
    };

    /// T(set) if that is below the limit. Otherwise a number from the limit up to T(set).
    Total solve(const Set& set, const Context& context, const Symmetries& symmetries, Total limit) {
        const Known known = bound(set, context);
        if (known.exact || known.least >= limit) {
            return known.least;
        }
        // Work saved in a small set is less than the work to find it.
        const Set guesses = options_.consistent            ? asGuesses(set)
                            : set.size() > 3 * scoreCount_ ? oneForEachSplit(set, context.guesses)
                                                           : context.guesses;
        const Context below{guesses, context.cap - 1, mostParts(set, guesses)};
        const std::vector<Total> bySize = leastGuesses(set.size(), below.mostParts, below.cap);

        std::vector<std::tuple<Total, int, Total>> queue;  // even splits first, which only saves time
        std::vector<Total> rank(set.size());
        std::iota(rank.begin(), rank.end(), 1);
        for (const int guess : guesses) {
            if (const Total least = sumOverParts(set, guess, bySize, limit); least < limit) {
                queue.emplace_back(sumOverParts(set, guess, rank, kNoTree), guess, least);
            }
        }
        std::ranges::sort(queue);

        Total best = limit;
        for (const auto& [evenness, guess, least] : queue) {
            if (best > std::max(known.least, least) && !symmetries.mapToLower(guesses_[guess])) {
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
            return kNoTree;  // Lemma 3. A guess that tells nothing only adds to the total.
        }

        std::vector<Total> least = leastGuesses(parts.back().size(), below.mostParts, below.cap);
        least.insert(least.begin(), 0);
        std::partial_sum(least.begin(), least.end(), least.begin());
        std::vector<Total> bounds(parts.size());
        std::ranges::transform(parts, bounds.begin(), [&](const Set& part) { return least[part.size()]; });
        const auto sum = [&] { return std::reduce(bounds.begin(), bounds.end(), Total{std::ssize(set)}); };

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

    /// A lower bound that looks one guess ahead. For n secrets, a result up to 2n is exact: then no
    /// part has more than two secrets, and for such parts Lemma 2 is exact.
    Known bound(const Set& set, const Context& context) {
        const Total size = std::ssize(set);
        if (context.cap < std::min<Total>(size, 2)) {
            return {.least = kNoTree, .exact = true};
        }
        if (size <= 2) {
            return {.least = std::max<Total>(0, (2 * size) - 1), .exact = true};
        }
        throwIfStopped(options_.stop);
        if (const auto found = memo_.find(keyOf(set, context)); found != memo_.end()) {
            return found->second;
        }
        const std::vector<Total> bySize = leastGuesses(set.size(), context.mostParts, context.cap - 1);
        Total least = kNoTree;
        for (const int secret : set) {
            least = std::min(least, sumOverParts(set, asGuess_[secret], bySize, least));
        }
        if (least <= 2 * size) {
            return {.least = least, .exact = true};  // any other guess takes two guesses for each secret
        }
        for (auto guess = context.guesses.begin();
             !options_.consistent && least > 2 * size && guess != context.guesses.end(); ++guess) {
            least = std::min(least, sumOverParts(set, *guess, bySize, least));
        }
        return remember(set, context, {.least = least, .exact = least == 2 * size});
    }

    /// One for each secret, plus `step[i]` for the (i + 1)-th secret of each part. The first step is 1,
    /// and none is less. It may stop with a smaller number, once that is at least `limit`.
    [[nodiscard]] Total sumOverParts(const Set& set, int guess, const std::vector<Total>& step,
                                     Total limit) const {
        std::array<int, kMostScores> sizes;
        std::fill_n(sizes.begin(), scoreCount_, 0);
        Total sum = (2 * std::ssize(set)) - 1;  // as if one secret were won, and all steps were 1
        for (const int secret : set) {
            sum += step[sizes[scores_[secret][guess]]++] - 1;
            if (sum >= limit) {
                return sum;
            }
        }
        return sizes[kWin] > 0 ? sum : sum + 1;
    }

    /// Lemma 4. Two guesses that give every secret of a set the same score do so in all its subsets.
    /// The lowest is kept, as in Lemma 1, so that the two lemmas never drop each other's choice.
    [[nodiscard]] Set oneForEachSplit(const Set& set, const Set& guesses) const {
        std::unordered_set<std::string> seen;
        Set kept;
        for (const int guess : guesses) {
            std::string scores(set.size(), 0);
            std::ranges::transform(set, scores.begin(),
                                   [&](int secret) { return static_cast<char>(scores_[secret][guess]); });
            if (seen.insert(std::move(scores)).second) {
                kept.push_back(guess);
            }
        }
        return kept;
    }

    [[nodiscard]] std::size_t mostParts(const Set& set, const Set& guesses) const {
        std::size_t most = 1;
        for (const int guess : guesses) {
            std::array<bool, kMostScores> occurs{};
            for (const int secret : set) {
                occurs[scores_[secret][guess]] = true;
            }
            most =
                std::max<std::size_t>(most, std::count(&occurs[kWin + 1], occurs.data() + scoreCount_, true));
        }
        return most;
    }

    [[nodiscard]] Set asGuesses(Set set) const {
        std::ranges::transform(set, set.begin(), [&](int secret) { return asGuess_[secret]; });
        return set;
    }

    // By Lemma 3, no tree for n secrets is deeper than n, so all larger caps are the same.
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
    std::size_t scoreCount_ = 0;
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
