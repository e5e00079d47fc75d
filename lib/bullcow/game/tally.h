#pragma once

#include <cstdint>
#include <vector>

namespace bullcow {

/// How many guesses a number of games took.
class Tally {
public:
    void add(int guesses, std::uint64_t games = 1);
    void add(const Tally& other);

    /// Games won in 1, 2, ... guesses, up to the worst.
    [[nodiscard]] const std::vector<std::uint64_t>& histogram() const { return histogram_; }
    [[nodiscard]] int worst() const { return static_cast<int>(histogram_.size()); }
    [[nodiscard]] std::uint64_t games() const;
    [[nodiscard]] std::uint64_t total() const;
    [[nodiscard]] double average() const;

    /// The sample standard deviation; 0 for fewer than two games.
    [[nodiscard]] double deviation() const;

    friend bool operator==(const Tally&, const Tally&) = default;

private:
    std::vector<std::uint64_t> histogram_;
};

}  // namespace bullcow
