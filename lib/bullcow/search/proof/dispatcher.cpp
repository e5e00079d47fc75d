#include "bullcow/search/proof/dispatcher.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "bullcow/game/errors.h"

namespace bullcow {
namespace {

// These share out the work, and never change a proven tree. The benchmark `proof` tunes them.
constexpr double kProofPerPass = 32;  // a better tree to beat saves the proof only a small part of its work
constexpr std::int64_t kMostPassPerProof = 3;  // the forecast may be far too high
constexpr int kOpeningsInPass = 3;

/// Whether an opening is so far behind that a pass will not make it the best.
bool isBehind(const ProofState& state, const Line& opening, int width) {
    constexpr double kGainOfNarrowestPass = 0.005;  // as a share of the total, at the most
    const double mostGain = static_cast<double>(state.upper()) * kGainOfNarrowestPass / std::sqrt(width);
    return opening.lower() >= state.upper() ||
           (opening.upper() < kImpossible && static_cast<double>(opening.upper() - state.upper()) > mostGain);
}

}  // namespace

void Dispatcher::startPass(int opening, SearchMode mode, std::optional<int> cap) {
    pass_ = &state_.passFor(opening, mode, cap);
    update();
}

void Dispatcher::startProof() {
    proof_ = std::make_shared<Batch>();
    update();
}

std::optional<Job> Dispatcher::next(int worker) {
    throwIfStopped(context_.stop);
    const std::scoped_lock lock(mutex_);
    Worker& it = workers_[worker];
    it.spare = false;
    const auto spare = static_cast<int>(
        std::ranges::count_if(workers_, [](const auto& entry) { return entry.second.spare; }));
    Errand errand{.lastPath = it.lastPath, .othersWaiting = spare, .job = {.steps = stepsForJob(spare)}};
    const auto find = [&](Purpose purpose) {
        it.purpose = purpose;
        return purpose == Purpose::Pass    ? findPassJob(errand)
               : purpose == Purpose::Proof ? findProofJob(errand)
                                           : findProbe(errand);
    };
    const bool passFirst = isPassDue();
    if (!(isProbeDue() && find(Purpose::Probe)) && !find(passFirst ? Purpose::Pass : Purpose::Proof)) {
        it.spare = true;
        if (!find(passFirst ? Purpose::Proof : Purpose::Pass)) {
            return std::nullopt;
        }
    }
    Job& job = errand.job;
    if (it.purpose != Purpose::Probe) {
        it.lastPath = job.path;
    }
    job.cap = (it.purpose == Purpose::Pass ? pass_->cap : state_.cap).value_or(kNoCap);
    job.news = std::exchange(it.news, {});
    it.spare = it.purpose == Purpose::Pass && !passFirst;
    it.batch = errand.batch;
    it.since = Clock::now();
    return std::move(job);
}

void Dispatcher::finish(int worker, JobResult result) {
    const std::scoped_lock lock(mutex_);
    const Worker& it = workers_.at(worker);
    steps_ += result.steps;
    (it.purpose == Purpose::Pass    ? state_.passSteps
     : it.purpose == Purpose::Proof ? state_.proofSteps
                                    : probeSteps_) += result.steps;
    // The steps of a probe take longer than those of the proof.
    if (it.purpose == Purpose::Proof && result.steps > 0) {
        proofTime_ += Clock::now() - it.since;
        timedSteps_ += result.steps;
    }
    if (result.probe) {
        forecast_.add(std::move(*result.probe));
    } else if (const std::shared_ptr<Batch> batch = it.batch.lock()) {
        batch->attempt->take(*batch, std::move(result));
    }
    constexpr int kForecastsPerDoubling = 64;
    if (!stepsLeft_ || steps_ - forecastAt_ > forecastAt_ / kForecastsPerDoubling) {
        updateForecast();
    }
    update();
}

std::optional<int> Dispatcher::width() const {
    constexpr double kClearly = 2;  // so that the answer does not change with every job
    const bool leads = !proof_ || stepsForPasses() > kClearly * static_cast<double>(state_.passSteps);
    return pass_ != nullptr && leads ? pass_->mode.width : std::nullopt;
}

bool Dispatcher::findPassJob(Errand& errand) {
    if (proof_ && pass_ == nullptr) {
        chooseNextPass();
    }
    return pass_ != nullptr && pass_->line.findJob(errand, pass_->mode);
}

// The best openings come first, as they may lower the total that the others must beat.
bool Dispatcher::findProofJob(Errand& errand) {
    std::vector<Line*> openings(proof_ ? state_.openings.size() : 0);
    std::iota(openings.begin(), openings.end(), state_.openings.data());
    std::ranges::stable_sort(openings, {}, &Line::upper);
    return std::ranges::any_of(openings, [&](Line* opening) { return opening->findJob(errand, {}); });
}

bool Dispatcher::findProbe(Errand& errand) {
    Random random(++probes_);
    const std::optional<DrawnGoal> drawn = drawGoal(state_.openings, random);
    if (drawn) {
        errand.job = {.path = drawn->line->pathTo(*drawn->goal, {}),
                      .limit = drawn->line->limitOf(*drawn->goal, {}),
                      .steps = context_.tuning.leastJobSteps,
                      .probeSeed = random.next() | 1U,
                      .probeWeight = 1 / drawn->chance};
        errand.batch = proof_;
    }
    return drawn.has_value();
}

void Dispatcher::update() {
    News news;
    if (pass_ != nullptr) {
        updatePass(news);
    }
    for (bool settled = !proof_; !settled;) {
        for (Line& opening : state_.openings) {
            opening.update(state_.aimOf(opening), news);
        }
        settled = std::ranges::all_of(state_.openings,
                                      [&](const Line& it) { return it.target == state_.aimOf(it); });
    }
    if (proof_ && std::ranges::all_of(state_.openings, &Line::isDone)) {
        proof_.reset();
        shown_.reset();
        pass_ = nullptr;
        state_.passes.clear();
    }
    for (const Memo::Record& record : news) {
        context_.memo.store(record);  // for the checkpoint
        for (auto& [number, worker] : workers_) {
            worker.news.push_back(record);
        }
    }
    changed_();
}

void Dispatcher::updatePass(News& news) {
    const Cost before = state_.upper();
    pass_->line.update(kImpossible, news);
    state_.takeGains(*pass_);
    gainingWidth_ = state_.upper() < before ? width_ : gainingWidth_;
    const bool isRefuted = proof_ && state_.openings[pass_->opening].lower() >= state_.upper();
    if (isRefuted || pass_->line.isDone()) {
        if (isRefuted || pass_->line.upper() < kImpossible) {
            state_.passes.remove_if([&](const Pass& pass) { return &pass == pass_; });
        }
        pass_ = nullptr;
    }
}

// The state says which passes are done, so a resumed search goes on with the same one.
void Dispatcher::chooseNextPass() {
    const int openings = std::min(kOpeningsInPass, static_cast<int>(state_.openings.size()));
    for (width_ = std::max(width_, 2); width_ / 2 < context_.game.guesses().size(); width_ *= 2) {
        for (int index = 0; index < openings && pass_ == nullptr; ++index) {
            const Line& opening = state_.openings[index];
            const auto isOpen = [&](const Goal& goal) {
                return goal.widthDone < width_ && goal.lower < goal.upper;
            };
            if (!isBehind(state_, opening, width_) && std::ranges::any_of(opening.goals, isOpen)) {
                startPass(index, {.width = width_}, state_.cap);
            }
        }
        if (pass_ != nullptr || !proof_) {
            gainingWidth_ = gainingWidth_ == 0 ? width_ / 2 : gainingWidth_;
            return;
        }
    }
}

// Passes get a share of the work that the whole proof is expected to take, and they get it first.
// So a game that cannot be proven gets most of the time for its tree. Each width that gains
// nothing halves that share.
double Dispatcher::stepsForPasses() const {
    const double idleness = std::max(1, width_ / (2 * std::max(1, gainingWidth_)));
    return (static_cast<double>(state_.proofSteps) + stepsLeft_.value_or(0)) / (kProofPerPass * idleness);
}

bool Dispatcher::isPassDue() const {
    return !proof_ || (static_cast<double>(state_.passSteps) < stepsForPasses() &&
                       state_.passSteps / kMostPassPerProof < state_.proofSteps);
}

// The first probes are worth most, so their share of the work falls as they add up.
bool Dispatcher::isProbeDue() const {
    constexpr std::int64_t kFirstShare = 8;
    constexpr std::int64_t kLastShare = 128;
    const std::int64_t share = std::min(kFirstShare + (probes_ / 8), kLastShare);
    return proof_ && steps_ >= context_.tuning.forecastFrom &&
           (probes_ < Forecast::kLeastProbes || probeSteps_ < steps_ / share);
}

// Jobs grow with the search, so that neither the splits nor the wait for the last job is a large
// part of it. They are shorter while workers wait for one.
std::int64_t Dispatcher::stepsForJob(int spare) const {
    constexpr std::int64_t kJobsPerWorker = 16;
    constexpr std::int64_t kShorter = 16;
    const SearchTuning& tuning = context_.tuning;
    const std::int64_t least = tuning.leastJobSteps * (workers_.size() == 1 ? kShorter : 1);
    const std::int64_t usual = std::min<std::int64_t>(
        std::max(least, steps_ / kJobsPerWorker / std::ssize(workers_)), tuning.mostJobSteps);
    return std::max<std::int64_t>(tuning.leastJobSteps,
                                  usual / (1 + (kShorter * spare / std::ssize(workers_))));
}

void Dispatcher::updateForecast() {
    forecastAt_ = steps_;
    stepsLeft_ = proof_ ? forecast_.stepsLeft(state_.openings) : std::nullopt;
    if (stepsLeft_ && timedSteps_ > 0) {
        const auto done = static_cast<double>(state_.proofSteps);
        const double passesLeft = std::max(0.0, stepsForPasses() - static_cast<double>(state_.passSteps));
        const double stepsPerSecond =
            static_cast<double>(timedSteps_ * std::ssize(workers_)) / proofTime_.count();
        shown_ = {.shareDone = done / (1 + done + *stepsLeft_),
                  .secondsLeft = (*stepsLeft_ + passesLeft) / stepsPerSecond};
    }
}

}  // namespace bullcow
