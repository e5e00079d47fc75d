#include "solver/cluster/mpi_network.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace bullcow::cli {
namespace {

// An answer often follows a message at once. After a while without one, fewer looks cost less.
constexpr std::chrono::microseconds kShortestPause{50};
constexpr std::chrono::microseconds kLongestPause{1000};

bool isDone(MPI_Request& request) {
    int done = 0;
    MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    return done != 0;
}

}  // namespace

MpiNetwork::MpiNetwork() {
    int threading = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
    if (threading < MPI_THREAD_SERIALIZED) {
        throw std::runtime_error(
            "this MPI library does not allow threads; use one that does, such as Open MPI");
    }
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranksHere_);
    MPI_Comm_free(&machine);
}

// A long message is sent only when it is received. So late results are read and dropped, until
// no rank has one left.
MpiNetwork::~MpiNetwork() {
    while (!outgoing_.empty()) {
        std::ignore = receive();
    }
    MPI_Request barrier = MPI_REQUEST_NULL;
    MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    while (!isDone(barrier)) {
        std::ignore = receive();
    }
    MPI_Finalize();
}

void MpiNetwork::send(int rank, std::string bytes) {
    const std::scoped_lock lock(mutex_);
    Outgoing& out = outgoing_.emplace_back(Outgoing{.bytes = std::move(bytes)});
    MPI_Isend(out.bytes.data(), static_cast<int>(out.bytes.size()), MPI_BYTE, rank, 0, MPI_COMM_WORLD,
              &out.request);
    pause_ = {};
    sent_.notify_one();
}

std::optional<Network::Message> MpiNetwork::receive() {
    std::unique_lock lock(mutex_);
    for (auto out = outgoing_.begin(); out != outgoing_.end();) {
        out = isDone(out->request) ? outgoing_.erase(out) : std::next(out);
    }

    // The first look may only fetch a message, which the second then finds.
    int arrived = 0;
    MPI_Status status;
    for (int look = 0; look < 2 && arrived == 0; ++look) {
        MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status);
    }
    if (arrived == 0) {
        pause_ = std::clamp(pause_ * 5 / 4, kShortestPause, kLongestPause);
        sent_.wait_for(lock, pause_);
        return std::nullopt;
    }
    int length = 0;
    MPI_Get_count(&status, MPI_BYTE, &length);
    Message message{.rank = status.MPI_SOURCE, .bytes = std::string(length, '\0')};
    MPI_Recv(message.bytes.data(), length, MPI_BYTE, message.rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return message;
}

}  // namespace bullcow::cli
