#pragma once

#include <cstdint>
#include <vector>

#include "bullcow/search/proof/job.h"

namespace bullcow {

/// Passes the costliest records of each rank's memo on to the other ranks, with their next jobs.
class NewsDesk {
public:
    explicit NewsDesk(int ranks) : unread_(ranks) {}

    // Every record goes to every rank, so with more ranks fewer records are worth that.
    void addTo(Job& job, int rank) {
        constexpr std::int64_t kStepsPerReader = 250;  // simulate_cluster shows what it saves
        job.newsFrom = kStepsPerReader * (std::ssize(unread_) - 1);
        job.news.insert(job.news.end(), unread_[rank].begin(), unread_[rank].end());
        unread_[rank].clear();
    }

    void takeFrom(const JobResult& result, int rank) {
        constexpr std::size_t kMostUnread = 100'000;  // by a rank that gets no jobs
        for (std::vector<Memo::Record>& unread : unread_) {
            if (&unread != &unread_[rank] && unread.size() < kMostUnread) {
                unread.insert(unread.end(), result.news.begin(), result.news.end());
            }
        }
    }

private:
    std::vector<std::vector<Memo::Record>> unread_;  // by rank
};

}  // namespace bullcow
