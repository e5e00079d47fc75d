#include "solver/cli/system/signals.h"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#include "solver/cli/system/clock.h"
#include "solver/cli/system/host.h"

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

void maskTerminalSignals(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCONT);
    sigaddset(&signals, SIGWINCH);
    pthread_sigmask(how, &signals, nullptr);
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
    maskTerminalSignals(SIG_BLOCK);
    std::thread(watch, signals, std::move(stop)).detach();
}

TerminalWait::TerminalWait(const std::stop_token& stop) {
    // A signal with a handler, and without SA_RESTART, makes a read fail.
    struct sigaction wake{};
    wake.sa_handler = [](int) {};
    sigaction(SIGURG, &wake, nullptr);
    waker_ = std::jthread([stop, reader = pthread_self()](const std::stop_token& done) {
        // It is sent again and again, because one may come just before the read begins.
        while (sleepFor(kGlance, done)) {
            if (stop.stop_requested()) {
                pthread_kill(reader, SIGURG);
            }
        }
    });
    maskTerminalSignals(SIG_UNBLOCK);
}

TerminalWait::~TerminalWait() { maskTerminalSignals(SIG_BLOCK); }

}  // namespace bullcow::cli
