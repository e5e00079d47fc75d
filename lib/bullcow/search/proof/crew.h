#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <mutex>
#include <stop_token>

#include "bullcow/search/optimize.h"
#include "bullcow/search/proof/news_desk.h"
#include "bullcow/search/proof/workshop.h"

namespace bullcow {

/// The workers of one search: the threads of this process, and those of the other ranks.
class Crew {
public:
    /// Tells the other ranks the problem, and at its end that the search is over.
    Crew(const Rules& rules, const OptimizeOptions& options, std::stop_token stop);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// Returns when all work is done. If a job throws on any rank, this throws too, and it then
    /// does not wait for the other ranks: one of them may be dead.
    void work(JobSource& jobs, Workshop& workshop);

private:
    struct Seat {
        int rank = 0;
        int thread = 0;
        bool busy = false;
        std::stop_source withdrawal;
    };

    void workHere(Workshop& workshop);
    void listen(const std::stop_token& done);
    void finish(int worker, JobResult result);
    std::optional<Job> nextJob(int worker);
    bool sendJob(int worker);
    void tellOthers();
    void fail();

    Network* network_;
    int threads_;
    std::int64_t search_;
    std::stop_token stop_;

    std::mutex mutex_;  // held for all below, and for every call of the source
    std::condition_variable changed_;
    NewsDesk news_;
    JobSource* jobs_ = nullptr;
    std::deque<Seat> seats_;  // by worker: this process first
    int seated_ = 0;          // threads of this process that have joined
    bool over_ = false;
    std::exception_ptr failure_;
};

}  // namespace bullcow
