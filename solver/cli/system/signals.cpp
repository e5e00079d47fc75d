#include "solver/cli/system/signals.h"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#include "solver/cli/system/exit.h"

namespace bullcow::cli {
namespace {

void watch(sigset_t signals, std::stop_source stop) {
    int number = 0;
    sigwait(&signals, &number);
    stop.request_stop();

    // One request can arrive twice: timeout(1) signals the process and then its group.
    const auto patienceEnds = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    while (std::chrono::steady_clock::now() < patienceEnds) {
        sigwait(&signals, &number);
    }
    std::_Exit(static_cast<int>(Exit::Interrupted));
}

bool isIgnored(int number) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

}  // namespace

void routeSignalsTo(std::stop_source stop) {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    if (!isIgnored(SIGHUP)) {  // as it is under nohup
        sigaddset(&signals, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread(watch, signals, std::move(stop)).detach();
}

}  // namespace bullcow::cli
