#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "bullcow/generators/generator.h"
#include "bullcow/tree/replay.h"

namespace bullcow {

struct TreeOptions {
    bool consistent = false;   ///< leave the tree where its guess cannot be the secret
    bool despiteFacts = true;  ///< stay in the tree when facts are added, though it was made without them
    std::stop_token stop;
};

/// Plays from a tree while the clues follow it, and asks another generator everywhere else.
/// It serves strategy files, opening books, and a fixed opening, which is a tree of one guess.
class TreeGenerator final : public Generator {
public:
    TreeGenerator(std::shared_ptr<const Strategy> strategy, std::unique_ptr<Generator> offTree,
                  TreeOptions options);

    [[nodiscard]] std::string toString() const override { return offTree_->toString(); }

private:
    std::optional<Code> chooseGuess() override;
    void onClueAdded() override { offTree_->tell(clues().back()); }
    void onClueRemoved() override { offTree_->retractScore(); }

    std::shared_ptr<const Strategy> strategy_;
    std::unique_ptr<Generator> offTree_;
    TreeOptions options_;
};

}  // namespace bullcow
