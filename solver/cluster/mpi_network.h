#pragma once

#include <mpi.h>

#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>

#include "bullcow/search/network.h"

namespace bullcow::cli {

/// The ranks that mpirun or srun has started. MPI's own waits keep a core busy, so this uses only
/// calls that return at once, and sleeps between them. A failure of MPI ends all ranks.
class MpiNetwork final : public Network {
public:
    MpiNetwork();
    MpiNetwork(const MpiNetwork&) = delete;
    MpiNetwork& operator=(const MpiNetwork&) = delete;

    /// Waits until all ranks have come this far.
    ~MpiNetwork() override;

    [[nodiscard]] int rank() const { return rank_; }
    [[nodiscard]] int ranksOnThisMachine() const { return ranksHere_; }

    [[nodiscard]] int size() const override { return size_; }
    void send(int rank, std::string bytes) override;
    [[nodiscard]] std::optional<Message> receive() override;

private:
    struct Outgoing {
        std::string bytes;
        MPI_Request request = MPI_REQUEST_NULL;
    };

    int rank_ = 0;
    int size_ = 1;
    int ranksHere_ = 1;
    std::mutex mutex_;  // held for all below, and for every call of MPI
    std::condition_variable sent_;
    std::list<Outgoing> outgoing_;
    std::chrono::microseconds pause_{};
};

}  // namespace bullcow::cli
