#pragma once

#include "bullcow/text/lists.h"

namespace bullcow {

struct Title {
    std::size_t line = 0;
    std::string text;
};

struct ClueFile {
    std::vector<Clue> clues;
    std::vector<Title> titles;
};

struct SecretList {
    std::vector<Code> secrets;
    std::vector<Title> titles;
};

inline ClueFile readClueFile(std::istream& in, const OpenRules& rules) {
    return {readClueList(in, rules).clues, {}};
}
inline SecretList readSecretList(std::istream& in, const OpenRules& rules) {
    return {readSecrets(in, rules).secrets, {}};
}

}  // namespace bullcow
