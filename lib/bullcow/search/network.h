#pragma once

#include <optional>
#include <string>

namespace bullcow {

/// Carries bytes between the processes of one search, which are numbered by rank from 0. All of
/// them run the same build. Any thread may call it, and messages to one rank keep their order.
class Network {
public:
    struct Message {
        int rank = 0;  ///< of the sender
        std::string bytes;
    };

    virtual ~Network() = default;

    [[nodiscard]] virtual int size() const = 0;

    /// Does not wait for the other rank.
    virtual void send(int rank, std::string bytes) = 0;

    /// Waits for a few milliseconds at most.
    [[nodiscard]] virtual std::optional<Message> receive() = 0;
};

/// On every rank but 0: works for each optimize() of rank 0, until that rank calls dismissRanks().
void serveSearches(Network& network);
void dismissRanks(Network& network);

}  // namespace bullcow
