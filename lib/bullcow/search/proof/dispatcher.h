#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "bullcow/search/optimize.h"
#include "bullcow/search/proof/forecast.h"
#include "bullcow/search/proof/proof_state.h"

namespace bullcow {

/// Decides which job each worker does next: one of a pass, one of the proof, or a probe for the
/// forecast. It shares the work among the three by counted steps. It knows no threads and no ranks.
class Dispatcher final : public JobSource {
public:
    /// `mutex` is held for every change to the state, and `changed` is called after it.
    Dispatcher(ProofState& state, SearchContext& context, std::mutex& mutex, std::function<void()> changed)
        : state_(state), context_(context), mutex_(mutex), changed_(std::move(changed)) {}

    /// The work from now on is this one pass. The caller holds the mutex.
    void startPass(int opening, SearchMode mode, std::optional<int> cap);

    /// The work from now on is the proof, with wider and wider passes beside it. There is a tree.
    /// The caller holds the mutex.
    void startProof();

    [[nodiscard]] std::optional<Job> next(int worker) override;
    void finish(int worker, JobResult result) override;
    [[nodiscard]] bool isWithdrawn(int worker) const override { return workers_.at(worker).batch.expired(); }

    /// Of the pass, while passes have the first claim to the workers.
    [[nodiscard]] std::optional<int> width() const;
    [[nodiscard]] std::optional<OptimizeStatus::Forecast> forecast() const { return shown_; }

private:
    using Clock = std::chrono::steady_clock;
    enum class Purpose : std::uint8_t { Pass, Proof, Probe };

    struct Worker {
        Purpose purpose = Purpose::Pass;
        std::weak_ptr<Batch> batch;
        std::vector<Clue> lastPath;
        News news;
        bool spare = false;  // it has no job, or only one of a pass that is not due
        Clock::time_point since;
    };

    bool findPassJob(Errand& errand);
    bool findProofJob(Errand& errand);
    bool findProbe(Errand& errand);
    void update();
    void updatePass(News& news);
    void chooseNextPass();
    void updateForecast();
    [[nodiscard]] bool isPassDue() const;
    [[nodiscard]] bool isProbeDue() const;
    [[nodiscard]] double stepsForPasses() const;
    [[nodiscard]] std::int64_t stepsForJob(int spare) const;

    ProofState& state_;
    SearchContext& context_;
    std::mutex& mutex_;
    std::function<void()> changed_;
    std::map<int, Worker> workers_;
    std::int64_t steps_ = 0;  // of this run

    Pass* pass_ = nullptr;
    int width_ = 1;         // no narrower pass is left to do
    int gainingWidth_ = 0;  // of the last pass that lowered the total

    std::shared_ptr<Batch> proof_;  // set while the proof is under way; it owns the probes
    Forecast forecast_;
    std::int64_t probes_ = 0;
    std::int64_t probeSteps_ = 0;
    std::int64_t forecastAt_ = 0;  // the steps when the forecast was last worked out
    std::optional<double> stepsLeft_;
    std::optional<OptimizeStatus::Forecast> shown_;
    std::chrono::duration<double> proofTime_{};  // of the jobs of this run, and their steps
    std::int64_t timedSteps_ = 0;
};

}  // namespace bullcow
