#include "bullcow/referee/secrets.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/referee/fact_space.h"
#include "bullcow/referee/tournament.h"

namespace bullcow {
namespace {

/// Without facts or words, a game that is small enough to play in full has codes that fit in an id.
class Packer {
public:
    explicit Packer(const Rules& rules)
        : blank_(Code::filled(rules.length())),
          bits_(static_cast<int>(std::bit_width(rules.symbolCount() - 1U))) {}

    [[nodiscard]] bool fits() const {
        return blank_.length() * bits_ <= std::numeric_limits<SecretId>::digits;
    }

    [[nodiscard]] SecretId pack(const Code& code) const {
        SecretId word = 0;
        for (int place = 0; place < code.length(); ++place) {
            word |= SecretId{code[place]} << (place * bits_);
        }
        return word;
    }

    void operator()(SecretId word, Code& code) const {
        code = blank_;
        for (int place = 0, length = blank_.length(), bits = bits_; place < length; ++place, word >>= bits) {
            code.set(place, static_cast<int>(word & ((1U << bits) - 1)));
        }
    }

private:
    Code blank_;
    int bits_;
};

std::vector<SecretId> firstIds(std::size_t count) {
    std::vector<SecretId> ids(count);
    std::iota(ids.begin(), ids.end(), SecretId{0});
    return ids;
}

/// The codes that agree with the facts, if there are facts and no word list.
std::optional<FactSpace> factSpaceOf(const Rules& rules, std::span<const Clue> clues) {
    for (const Clue& clue : clues) {
        rules.check(clue);
    }
    if (rules.hasWords() || std::ranges::none_of(clues, &Clue::isFact)) {
        return std::nullopt;
    }
    return FactSpace(rules.secrets(), clues);
}

bool onlyFacts(std::span<const Clue> clues) { return std::ranges::all_of(clues, &Clue::isFact); }

}  // namespace

void checkGames(double games, std::uint64_t most) {
    if (games > static_cast<double>(most)) {
        throw InputError(fmt::format("{:.9g} games are too many: the limit is {}{}; play a smaller sample",
                                     games, most, most == kMaxGamesInTree ? " for a saved tree" : ""));
    }
}

SecretList allSecrets(const Rules& rules, std::span<const Clue> clues, std::uint64_t most,
                      const std::stop_token& stop) {
    const std::optional<FactSpace> facts = factSpaceOf(rules, clues);
    const double size = facts ? facts->size() : rules.secrets().size();
    checkGames(size, most);
    SecretList list;
    if (facts) {
        list = {firstIds(static_cast<std::size_t>(size)),
                [space = *facts](SecretId id, Code& secret) { secret = space.at(id); }};
    } else if (rules.hasWords()) {
        list = givenSecrets(rules, *rules.secrets().words);
    } else {
        const Packer packer(rules);
        list.lookUp = packer;
        list.ids.reserve(static_cast<std::size_t>(size));
        rules.secrets().forEach([&](const Code& secret) {
            throwIfStopped(stop);
            list.ids.push_back(packer.pack(secret));
        });
    }
    if (facts ? !onlyFacts(clues) : !clues.empty()) {
        Code secret;
        std::erase_if(list.ids, [&](SecretId id) {
            throwIfStopped(stop);
            list.lookUp(id, secret);
            return !rules.fits(secret, clues);
        });
    }
    return list;
}

SecretList sampleSecrets(const Rules& rules, std::span<const Clue> clues, std::size_t count,
                         std::uint64_t seed, const std::stop_token& stop) {
    const auto drawnBy = [&](bool anyFits, auto draw) {
        return SecretList{firstIds(anyFits ? count : 0), [seed, draw](SecretId game, Code& secret) {
                              // The complement keeps these numbers apart from those of a generator.
                              Random random(~seed, game);
                              secret = draw(random);
                          }};
    };
    if (clues.empty()) {
        return drawnBy(true, [space = rules.secrets()](Random& random) { return space.draw(random); });
    }
    if (const std::optional<FactSpace> facts = factSpaceOf(rules, clues); facts && onlyFacts(clues)) {
        return drawnBy(facts->size() > 0, [space = *facts](Random& random) { return space.draw(random); });
    }
    const SecretList all = allSecrets(rules, clues, kMaxGames, stop);
    return drawnBy(!all.ids.empty(), [all](Random& random) {
        Code secret;
        all.lookUp(all.ids[random.below(static_cast<int>(all.ids.size()))], secret);
        return secret;
    });
}

SecretList givenSecrets(const Rules& rules, std::span<const Code> secrets) {
    if (const Packer packer(rules); packer.fits()) {  // which spares the cache
        SecretList list{std::vector<SecretId>(secrets.size()), packer};
        std::ranges::transform(secrets, list.ids.begin(),
                               [&](const Code& secret) { return packer.pack(secret); });
        return list;
    }
    return {firstIds(secrets.size()),
            [secrets](SecretId id, Code& secret) { secret = secrets[static_cast<std::size_t>(id)]; }};
}

double countSecrets(const Rules& rules, std::span<const Clue> clues, const std::stop_token& stop) {
    if (clues.empty()) {
        return rules.secrets().size();
    }
    const std::optional<FactSpace> facts = factSpaceOf(rules, clues);
    return facts && onlyFacts(clues)
               ? facts->size()
               : static_cast<double>(allSecrets(rules, clues, kMaxGames, stop).ids.size());
}

}  // namespace bullcow
