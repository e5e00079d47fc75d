#include "bullcow/search/proof/crew.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <new>
#include <stdexcept>
#include <thread>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/search/network.h"
#include "bullcow/search/proof/bytes.h"
#include "bullcow/search/proof/messages.h"
#include "bullcow/work/parallel.h"

namespace bullcow {

Crew::Crew(const Rules& rules, const OptimizeOptions& options, std::stop_token stop)
    : network_(options.network),
      threads_(network_ != nullptr ? options.threadsPerRank : threadCount()),
      search_(std::chrono::steady_clock::now().time_since_epoch().count()),
      stop_(std::move(stop)),
      news_(network_ != nullptr ? network_->size() : 1) {
    for (int rank = 0; rank < (network_ != nullptr ? network_->size() : 1); ++rank) {
        for (int thread = 0; thread < threads_; ++thread) {
            seats_.push_back({.rank = rank, .thread = thread});
        }
        if (rank > 0) {
            ByteWriter problem;
            problem.problem(SearchProblem::of(rules, options));
            network_->send(
                rank, encode({Letter::Kind::Start, search_, threads_, options.memoBytes, problem.bytes}));
        }
    }
}

Crew::~Crew() {
    try {
        for (int rank = 1; network_ != nullptr && rank < network_->size(); ++rank) {
            network_->send(rank, encode({Letter::Kind::End}));
        }
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): their next letter ends the search too
    }
}

void Crew::work(JobSource& jobs, Workshop& workshop) {
    jobs_ = &jobs;
    seated_ = 0;
    over_ = false;
    {
        std::jthread listener;
        if (std::ssize(seats_) > threads_) {
            listener = std::jthread([this](const std::stop_token& done) { listen(done); });
        }
        parallelFor(threads_, [&](std::size_t /*thread*/) { workHere(workshop); });
    }
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

// A thread waits only while a job is out, so the work also ends if the threads run one by one.
void Crew::workHere(Workshop& workshop) {
    std::unique_lock lock(mutex_);
    const int worker = seated_++;
    const Seat& seat = seats_[worker];
    try {
        for (bool hasNews = true; !over_;) {
            const std::optional<Job> job = nextJob(worker);
            if (hasNews) {
                tellOthers();
            }
            hasNews = job.has_value();
            if (job) {
                lock.unlock();
                JobResult result = workshop.run(*job, seat.withdrawal.get_token());
                lock.lock();
                finish(worker, std::move(result));
            } else if (std::ranges::any_of(seats_, &Seat::busy)) {
                changed_.wait(lock);
            } else {
                over_ = true;
                changed_.notify_all();
            }
        }
    } catch (...) {
        if (!lock.owns_lock()) {
            lock.lock();
        }
        fail();
    }
}

void Crew::listen(const std::stop_token& done) {
    try {
        while (!done.stop_requested()) {
            throwIfStopped(stop_);
            const std::optional<Network::Message> message = network_->receive();
            Letter letter = message ? decode(message->bytes) : Letter();
            if (!message || letter.search != search_) {
                continue;
            }
            if (letter.kind == Letter::Kind::OutOfMemory) {
                throw std::bad_alloc();
            }
            if (letter.kind == Letter::Kind::Failure) {
                throw std::runtime_error(fmt::format("rank {}: {}", message->rank, letter.text));
            }
            const std::scoped_lock lock(mutex_);
            const int worker = (message->rank * threads_) + letter.thread;
            letter.result.steps += kStepsOfRoundTrip;
            finish(worker, std::move(letter.result));
            sendJob(worker);
            tellOthers();
        }
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        fail();
    }
}

// After a failure the state may be in the middle of a change, so no result goes into it.
void Crew::finish(int worker, JobResult result) {
    seats_.at(worker).busy = false;
    if (!over_) {
        news_.takeFrom(result, seats_[worker].rank);
        jobs_->finish(worker, std::move(result));
    }
}

std::optional<Job> Crew::nextJob(int worker) {
    std::optional<Job> job = over_ ? std::nullopt : jobs_->next(worker);
    if (job) {
        Seat& seat = seats_[worker];
        seat.busy = true;
        seat.withdrawal = {};
        news_.addTo(*job, seat.rank);
    }
    return job;
}

bool Crew::sendJob(int worker) {
    std::optional<Job> job = nextJob(worker);
    if (job) {
        const Seat& seat = seats_[worker];
        network_->send(seat.rank,
                       encode({.kind = Letter::Kind::Job, .thread = seat.thread, .job = std::move(*job)}));
    }
    return job.has_value();
}

// The worker that has just finished has chosen first, as the new jobs are most likely in its memo.
void Crew::tellOthers() {
    bool jobsLeft = true;
    for (int worker = 0; worker < std::ssize(seats_) && !over_; ++worker) {
        Seat& seat = seats_[worker];
        if (!seat.busy) {
            jobsLeft = jobsLeft && (seat.rank == 0 || sendJob(worker));
        } else if (jobs_->isWithdrawn(worker) && seat.withdrawal.request_stop() && seat.rank > 0) {
            network_->send(seat.rank, encode({.kind = Letter::Kind::Withdraw, .thread = seat.thread}));
        }
    }
    changed_.notify_all();
}

void Crew::fail() {
    failure_ = failure_ ? failure_ : std::current_exception();
    over_ = true;
    for (Seat& seat : seats_) {
        seat.withdrawal.request_stop();
    }
    changed_.notify_all();
}

}  // namespace bullcow
