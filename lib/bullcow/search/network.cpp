#include "bullcow/search/network.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <new>
#include <thread>
#include <utility>
#include <vector>

#include "bullcow/search/proof/bytes.h"
#include "bullcow/search/proof/messages.h"
#include "bullcow/search/proof/workshop.h"
#include "bullcow/work/parallel.h"

namespace bullcow {
namespace {

Letter awaitLetter(Network& network) {
    for (;;) {
        if (const std::optional<Network::Message> message = network.receive()) {
            return decode(message->bytes);
        }
    }
}

/// What a rank other than 0 does in one search.
class Service {
public:
    Service(Network& network, Letter start)
        : network_(network), start_(std::move(start)), withdrawals_(start_.thread) {}

    /// Returns the letter that ended the search.
    Letter run() {
        Letter last;
        std::jthread listener([&] { last = listen(); });
        reportFailure([&] {
            const SearchProblem problem = ByteReader{start_.text}.problem();
            const ListedGame game(problem.rules);
            const Candidates secrets = game.candidates(problem.clues);
            SearchContext context(game, problem.consistent, secrets.size(), start_.memoBytes, {});
            Workshop workshop(context, secrets, start_.thread);
            parallelFor(start_.thread,
                        [&](std::size_t /*thread*/) { reportFailure([&] { work(workshop); }); });
        });
        listener.join();
        return last;
    }

private:
    Letter listen() {
        for (;;) {
            Letter letter = awaitLetter(network_);
            const std::scoped_lock lock(mutex_);
            if (letter.kind == Letter::Kind::Job) {
                withdrawals_.at(letter.thread) = {};
                waiting_.push_back(std::move(letter));
                changed_.notify_one();
            } else if (letter.kind == Letter::Kind::Withdraw) {
                withdrawals_.at(letter.thread).request_stop();
            } else {
                for (std::stop_source& withdrawal : withdrawals_) {
                    withdrawal.request_stop();
                }
                over_ = true;
                changed_.notify_all();
                return letter;
            }
        }
    }

    void work(Workshop& workshop) {
        for (;;) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return over_ || !waiting_.empty(); });
            if (over_) {
                return;
            }
            const Letter letter = std::move(waiting_.front());
            waiting_.pop_front();
            const std::stop_token withdrawn = withdrawals_[letter.thread].get_token();
            lock.unlock();
            reply({.kind = Letter::Kind::Result,
                   .thread = letter.thread,
                   .result = workshop.run(letter.job, withdrawn)});
        }
    }

    // Rank 0 then ends the search, and saves what it has.
    template <class Work>
    void reportFailure(const Work& body) {
        try {
            body();
        } catch (const std::bad_alloc&) {
            reply({.kind = Letter::Kind::OutOfMemory});
        } catch (const std::exception& error) {
            reply({.kind = Letter::Kind::Failure, .text = error.what()});
        }
    }

    void reply(Letter letter) {
        letter.search = start_.search;
        network_.send(0, encode(std::move(letter)));
    }

    Network& network_;
    Letter start_;
    std::mutex mutex_;  // held for all below
    std::condition_variable changed_;
    std::deque<Letter> waiting_;
    std::vector<std::stop_source> withdrawals_;  // by the thread that rank 0 gave the job to
    bool over_ = false;
};

}  // namespace

void serveSearches(Network& network) {
    for (Letter letter = awaitLetter(network); letter.kind != Letter::Kind::Dismiss;) {
        letter = letter.kind == Letter::Kind::Start ? Service(network, letter).run() : awaitLetter(network);
    }
}

void dismissRanks(Network& network) {
    for (int rank = 1; rank < network.size(); ++rank) {
        network.send(rank, encode({Letter::Kind::Dismiss}));
    }
}

}  // namespace bullcow
