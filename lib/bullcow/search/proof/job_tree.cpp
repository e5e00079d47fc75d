#include "bullcow/search/proof/job_tree.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace bullcow {
namespace {

/// What a branch is to a worker, in the order in which it looks at them. It stays where its memo
/// helps, then takes over what others have left, and joins others only if nothing new can start.
enum class Claim : std::uint8_t { Own, Free, Others };

Claim claimOf(bool wasThere, bool busy) { return wasThere ? Claim::Own : busy ? Claim::Others : Claim::Free; }

/// The clue that followed the present position in the worker's last job, if that job was below it.
const Clue* lastStep(const Errand& errand) {
    const std::vector<Clue>& path = errand.job.path;
    return errand.lastPath.size() > path.size() &&
                   std::ranges::equal(path, errand.lastPath.first(path.size()))
               ? &errand.lastPath[path.size()]
               : nullptr;
}

}  // namespace

// An attempt that nothing beats shows that the tree which the goal came with is the best.
void Goal::update(Cost limit, News& news) {
    attempt->least = std::max(attempt->least, lower);
    attempt->limit = std::min({attempt->limit, limit, upper + 1});
    const bool done = attempt->update(news);
    const std::optional<Attempt::Best>& best = attempt->best;
    const bool found = done && best && best->total < attempt->limit;
    if (found || (best && best->total < upper && !attempt->mode.anyTree)) {
        tree = StrategyTree(best->tree);
        upper = best->total;
    }
    if (done) {
        solved = found || attempt->least > upper;
        lower = std::min(attempt->least, upper);
        attempt.reset();
    }
}

Line Line::of(const std::optional<Code>& guess, int secrets, std::vector<SplitPart> parts) {
    std::ranges::sort(parts, {}, &SplitPart::score);
    Line line{.guess = guess, .secrets = secrets};
    for (const SplitPart& part : parts) {
        line.goals.push_back({.score = part.score, .secrets = part.secrets, .lower = part.lower});
    }
    return line;
}

Cost Line::sum(Cost Goal::* bound) const {
    Cost total = guess ? secrets : 0;
    for (const Goal& goal : goals) {
        total += goal.*bound;
    }
    return std::min(total, kImpossible);
}

StrategyTree Line::tree() const {
    if (!guess) {
        return goals.front().tree.value();
    }
    StrategyTree root{.guess = *guess, .next = {}};
    for (const Goal& goal : goals) {
        root.next.push_back({.score = goal.score, .tree = goal.tree.value()});
    }
    return root;
}

std::vector<Clue> Line::pathTo(const Goal& goal, std::vector<Clue> path) const {
    if (guess) {
        path.push_back({*guess, goal.score});
    }
    return path;
}

bool Line::isDone() const { return lower() >= target || std::ranges::all_of(goals, &Goal::solved); }

Cost Line::expectedRise() const {
    Cost rise = 0;
    for (const Goal& goal : goals) {
        rise += goal.attempt ? std::min(goal.attempt->limit, goal.upper) - goal.lower : 0;
    }
    return rise;
}

// A bound costs more and more as it nears the truth. So each goal is first asked only for its share
// of what is missing, and after that for all of it. A pass seldom gives a guess up early, so it asks for
// all at once. Any limit is sound: it only says how far to search.
Cost Line::limitOf(const Goal& goal, SearchMode mode) const {
    if (goal.attempt) {
        return goal.attempt->limit;
    }
    Cost share = target - lower();
    if (!mode.width && !goal.asked) {
        Cost room = 0;
        for (const Goal& other : goals) {
            room += other.solved || other.asked ? 0 : other.room();
        }
        const Cost missing = share - expectedRise();
        share = room == 0 ? missing : std::min(missing, 1 + (missing * goal.room() / room));
    }
    return std::min(isUnlimited(target) ? kImpossible : goal.lower + share, goal.upper + 1);
}

void Line::update(Cost aim, News& news) {
    target = aim;

    // A goal that ends leaves less room for the others, so the walk is repeated.
    for (Cost before = -1; before != lower();) {
        before = lower();
        for (Goal& goal : goals) {
            if (goal.attempt) {
                goal.update(isUnlimited(aim) && before < aim ? aim : goal.lower + aim - before, news);
            }
        }
    }
    busy = std::ranges::any_of(goals, [](const Goal& goal) { return goal.attempt && goal.attempt->busy; });
}

// Small goals come first, and what they fail to give is then asked of the large ones. A large goal
// that started too early would have to be searched twice, so it waits until the goals before it
// are done or have proved to be long. Where only a cap can rule the line out, the largest goal is
// the most likely to do that.
Goal* Line::nextToAsk(SearchMode mode) {
    const auto order = [&](const Goal& goal) {
        return std::pair(goal.asked, mode.anyTree ? -goal.secrets : goal.secrets);
    };
    Goal* next = nullptr;
    int largest = 0;
    bool resultsSoon = false;
    for (Goal& goal : goals) {
        largest = std::max(largest, goal.secrets);
        resultsSoon = resultsSoon || (goal.attempt && !goal.attempt->split && !goal.tree);
        if (!goal.attempt && !goal.solved && (next == nullptr || order(goal) < order(*next))) {
            next = &goal;
        }
    }
    if (next == nullptr || isUnlimited(target) || mode.width) {
        return next;
    }
    const bool waits = resultsSoon && !next->asked && 2 * next->secrets > largest;
    const bool sharesMayDo =
        lower() + expectedRise() >= target && !std::ranges::any_of(goals, &Goal::askedForAll);
    return waits || sharesMayDo || limitOf(*next, mode) <= next->lower ? nullptr : next;
}

bool Line::findJob(Errand& errand, SearchMode mode) {
    const Clue* last = lastStep(errand);
    const auto enter = [&](const Goal& goal) {
        const std::size_t depth = errand.job.path.size();
        errand.job.path = pathTo(goal, std::move(errand.job.path));
        if (goal.attempt->findJob(errand)) {
            return busy = true;
        }
        errand.job.path.resize(depth);
        return false;
    };
    if (isDone()) {
        return false;
    }
    for (const Claim claim : {Claim::Own, Claim::Free, Claim::Others}) {
        if (Goal* goal = claim == Claim::Others ? nextToAsk(mode) : nullptr) {
            const Cost limit = limitOf(*goal, mode);
            goal->attempt = std::make_shared<Attempt>(
                Attempt{.mode = mode, .secrets = goal->secrets, .least = goal->lower, .limit = limit});
            goal->askedForAll = std::exchange(goal->asked, true);
            return enter(*goal);
        }
        for (const Goal& goal : goals) {
            const bool wasThere = last != nullptr && last->guess == guess && last->score == goal.score;
            if (goal.attempt && claimOf(wasThere, goal.attempt->busy) == claim && enter(goal)) {
                return true;
            }
        }
    }
    return false;
}

// What may fail comes first, so that a checkpoint never finds half of a change.
void Attempt::setGuesses(SplitPosition position) {
    std::vector<Cost> none(position.guesses.size());
    taken = std::vector<bool>(none.size());
    totals = std::move(none);
    split = std::move(position);
    firstUntried = 0;
}

void Attempt::take(const Batch& batch, JobResult result) {
    const int first = batch.first;
    const int end = first + batch.count;
    std::erase_if(batches, [&](const std::shared_ptr<Batch>& held) { return held.get() == &batch; });
    if (result.position) {
        setGuesses(std::move(*result.position));
        return;
    }
    if (result.tree) {
        const auto lowest = std::ranges::min_element(result.totals);
        offer({*lowest, first + static_cast<int>(lowest - result.totals.begin()), std::move(*result.tree)});
    }
    if (!split) {
        least = std::max(least, std::min(result.totals.at(0), kImpossible));
        return;
    }
    stepsPerGuess = result.steps / (result.parts ? 1 : std::max<std::int64_t>(1, std::ssize(result.totals)));
    int rank = first;
    for (const Cost total : result.totals) {
        totals.at(rank++) = std::min(total, kImpossible);
    }
    if (result.parts) {
        lines.emplace(rank, Line::of(split->guesses.at(rank), secrets, *result.parts));
        ++rank;
    }
    std::fill(taken.begin() + rank, taken.begin() + end, false);
}

SearchMode Attempt::modeOfGuesses() const {
    return isTrial() ? SearchMode{.width = split->trialWidth} : mode;
}

// Of two guesses with one total the earlier wins, as it would if they were tried in turn.
Cost Attempt::limitAt(int rank) const {
    if (isTrial()) {
        return kImpossible;
    }
    if (!best) {
        return limit;
    }
    const bool earlier = rank < best->rank;
    return mode.anyTree ? (earlier ? limit : 0) : std::min(limit, best->total + (earlier ? 1 : 0));
}

// If one guess is not needed, no later one is.
bool Attempt::isNeeded(int rank) const { return rank < std::ssize(totals) && limitAt(rank) > least; }

void Attempt::offer(Best found) {
    if (!isTrial() && (!best || found.total < limitAt(found.rank))) {
        best = std::move(found);
    }
}

void Attempt::keepFinalists() {
    std::vector<int> ranks(totals.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    std::ranges::stable_sort(ranks, {}, [&](int rank) { return totals[rank]; });
    ranks.resize(
        std::min<std::size_t>(ranks.size(), BranchAndBound::finalistsOf(secrets, mode.width.value_or(0))));
    SplitPosition finalists{.key = split->key};
    for (const int rank : ranks) {
        finalists.guesses.push_back(split->guesses[rank]);
    }
    setGuesses(std::move(finalists));
}

bool Attempt::update(News& news) {
    if (least >= limit || !split) {
        busy = !batches.empty();
        return least >= limit || best.has_value();
    }

    // A better guess lowers the limits of the others, so the walk then starts again.
    for (auto entry = lines.begin(); entry != lines.end();) {
        auto& [rank, line] = *entry;
        line.update(limitAt(rank), news);
        if (!line.isDone() && isNeeded(rank)) {
            ++entry;
            continue;
        }
        const bool isBelow = line.isDone() && line.lower() < line.target;
        if (isBelow) {
            offer({line.upper(), rank, line.tree()});
        }
        totals[rank] = line.lower();
        entry = lines.erase(entry);
        entry = isBelow ? lines.begin() : entry;
    }
    std::erase_if(batches, [&](const std::shared_ptr<Batch>& batch) { return !isNeeded(batch->first); });
    busy =
        !batches.empty() || std::ranges::any_of(lines, [](const auto& entry) { return entry.second.busy; });

    while (firstUntried < std::ssize(totals) && totals[firstUntried] != 0) {
        ++firstUntried;
    }
    if (isNeeded(firstUntried)) {
        return false;
    }
    if (isTrial()) {
        keepFinalists();
        return update(news);
    }
    least = std::min(limit, best ? best->total : limit);
    if (split->key) {
        news.push_back({.key = *split->key,
                        .bound = {.value = least, .exact = least < limit},
                        .secrets = static_cast<std::size_t>(secrets)});
    }
    return true;
}

// A worker hands back the guesses that it had no time for. So a batch may be large, as long as it
// leaves enough for the others. Without a total to beat, the first guess is tried alone, and sets one.
bool Attempt::startBatch(Errand& errand) {
    constexpr int kMostGuesses = 1024;
    const auto first =
        static_cast<int>(std::find(taken.begin() + firstUntried, taken.end(), false) - taken.begin());
    const bool eldestOnly = split && firstUntried == 0 && isUnlimited(limit) && !isTrial();
    if (split ? !isNeeded(first) || (eldestOnly && first > 0) : !batches.empty()) {
        return false;
    }
    const auto rest = static_cast<int>(totals.size()) - first;
    Job& job = errand.job;
    const std::int64_t wanted = std::max<std::int64_t>(rest / (2 + (2 * errand.othersWaiting)),
                                                       stepsPerGuess > 0 ? job.steps / stepsPerGuess : 0);
    const int end =
        first +
        std::min(rest, eldestOnly ? 1 : static_cast<int>(std::clamp<std::int64_t>(wanted, 1, kMostGuesses)));

    for (int rank = first; rank < end && !taken[rank]; ++rank) {
        job.guesses.push_back(split->guesses[rank]);
        taken[rank] = true;
    }
    job.mode = modeOfGuesses();
    job.limit = limitAt(first);
    job.isTrial = isTrial();
    errand.batch = batches.emplace_back(std::make_shared<Batch>(
        Batch{.attempt = this, .first = first, .count = static_cast<int>(job.guesses.size())}));
    return true;
}

bool Attempt::findJob(Errand& errand) {
    const Clue* last = lastStep(errand);
    for (const Claim claim : {Claim::Own, Claim::Free, Claim::Others}) {
        if (claim == Claim::Others && startBatch(errand)) {
            return busy = true;
        }
        for (auto& [rank, line] : lines) {
            if (claimOf(last != nullptr && last->guess == line.guess, line.busy) == claim &&
                line.findJob(errand, modeOfGuesses())) {
                return busy = true;
            }
        }
    }
    return false;
}

}  // namespace bullcow
