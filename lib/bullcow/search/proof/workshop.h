#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "bullcow/search/proof/job.h"

namespace bullcow {

/// Where the jobs of one process run. Its workers share the memo and the tables of scores.
class Workshop {
public:
    /// All paths start from `secrets`. It keeps a few tables for each of `workers`.
    Workshop(SearchContext& context, const Candidates& secrets, int workers)
        : context_(context), secrets_(secrets), mostTables_(4 * static_cast<std::size_t>(workers)) {}

    /// Stays on this thread. The result is empty if the job is withdrawn meanwhile. Throws Stopped
    /// if the whole search is stopped.
    [[nodiscard]] JobResult run(const Job& job, const std::stop_token& withdrawn = {});

    /// What is known of the total of a job's position, without a search.
    [[nodiscard]] Cost lowerBound(const Job& job);

private:
    struct Table {
        std::vector<Clue> path;
        std::shared_ptr<const Subgame> subgame;
    };

    [[nodiscard]] JobResult search(const Job& job, const std::stop_token& withdrawn);
    [[nodiscard]] JobResult probe(Job job, const std::stop_token& withdrawn);
    [[nodiscard]] std::shared_ptr<const Subgame> subgameAt(const std::vector<Clue>& path,
                                                           std::int64_t& steps);
    void keep(Table table);

    SearchContext& context_;
    const Candidates& secrets_;
    std::size_t mostTables_;
    std::mutex mutex_;
    std::list<Table> tables_;  // of positions that were split, the latest first
};

}  // namespace bullcow
