#include "bullcow/text/vocabulary.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>

#include "bullcow/text/unicode.h"

namespace bullcow {
namespace {

constexpr auto kWords = std::to_array<std::pair<Role, std::string_view>>({
    {Role::Bull,
     "+ a s h r bull bulls black blacks red reds strike strikes hit hits exact placed fermi ● ⚫ 🐂"},
    {Role::Cow, "- c w cow cows white whites ball balls blow blows misplaced partial pico ○ ⚪ 🐄"},
    {Role::B, "b"},
    {Role::Correct, "correct right"},
    {Role::Likeness, "likeness"},
    {Role::Total, "total"},
    {Role::Miss, "o out outs miss misses bagel bagels"},
    {Role::Nothing, "none nothing out miss bagel bagels"},
    {Role::Win, "correct win won solved"},
    {Role::Padding, "and & peg pegs score result that's you have got entry denied → ⇒"},

    // Korean
    {Role::Bull, "스트라이크 스트 황소"},
    {Role::Cow, "볼 암소 젖소"},
    {Role::Miss, "아웃"},
    {Role::Nothing, "아웃 낫싱"},
    {Role::Padding, "개"},
    {Role::GuessHeading, "추측 숫자"},
    // Japanese
    {Role::Bull, "ヒット イート ストライク ブル eat eats"},
    {Role::Cow, "ブロー ブロウ バイト ボール カウ bite bites"},
    {Role::Nothing, "なし アウト"},
    {Role::GuessHeading, "予想 推測 コール"},
    // Chinese
    {Role::Bull, "公牛"},
    {Role::Cow, "母牛 奶牛"},
    {Role::Padding, "个 個 头 頭 只 隻 和 。"},
    {Role::GuessHeading, "猜测 猜測 数字 數字"},
    // Russian
    {Role::Bull, "б бык быка быки быков"},
    {Role::Cow, "к корова коровы корову коров"},
    {Role::Nothing, "ничего"},
    {Role::Padding, "и"},
    {Role::GuessHeading, "догадка число"},
    {Role::TryHeading, "попытка ход"},
    // Spanish
    {Role::Bull, "toro toros fija fijas fama famas muerto muertos negra negras"},
    {Role::Cow, "vaca vacas pica picas toque toques herido heridos blanca blancas"},
    {Role::Nothing, "nada"},
    {Role::Padding, "y"},
    {Role::TryHeading, "intento jugada número"},
    // French
    {Role::Bull, "taureau taureaux noir noirs"},
    {Role::Cow, "vache vaches blanc blancs"},
    {Role::Nothing, "rien"},
    {Role::Padding, "et"},
    {Role::GuessHeading, "proposition"},
    {Role::TryHeading, "essai nombre"},
    // German
    {Role::Bull, "bulle bullen stier stiere ochse ochsen schwarz schwarze"},
    {Role::Cow, "kuh kühe kuehe weiß weiße"},
    {Role::Nothing, "nichts"},
    {Role::Padding, "und"},
    {Role::GuessHeading, "tipp"},
    {Role::TryHeading, "versuch zahl"},

    {Role::Good,
     "correct correctly right rightly well good proper properly exact true valid match matches "
     "matched matching present included used appear appears occur occurs belong belongs"},
    {Role::Bad, "wrong wrongly incorrect incorrectly bad badly ill improperly false invalid absent"},
    {Role::Place,
     "place places placed placement position positions positioned spot spots slot slots location "
     "locations located"},
    {Role::InPlace, "bull bulls"},
    {Role::Misplaced, "misplaced mispositioned displaced elsewhere else cow cows"},
    {Role::Secret, "code secret password passcode pin combination answer solution key"},
    {Role::Not, "not isn't aren't isnt arent don't doesn't"},
    {Role::Zero, "no none nothing neither"},
    {Role::All, "all everything every each both"},
    {Role::Article, "a an"},
    {Role::Other, "other another different"},
    {Role::Rest, "others rest remaining"},
    {Role::Of, "of /"},
    {Role::Is, "is are was were it's they're there's isn't aren't isnt arent"},
    {Role::Noun,
     "digit digits number numbers numeral numerals figure figures letter letters colour colours color "
     "colors symbol symbols character characters peg pegs value values ones"},
    {Role::Joiner, "and & but yet though although however while with , ; . : ! ( ) [ ] = …"},
    {Role::Link, "them which those but yet though although however only both neither total altogether"},
    {Role::Filler,
     "the this these that in at on its their own it they there here has have contains you got "
     "guessed exactly just also too single do does should be somewhere part entry denied"},

    {Role::RowLabel, "guess clue hint row line turn try attempt round move step code number no"},
    {Role::GuessHeading, "guess guesses guessed"},
    {Role::CodeHeading, "code codes combination word words digits password"},
    {Role::TryHeading, "try attempt clue number numbers"},
    {Role::SecretHeading, "secret secrets"},
    {Role::ScoreHeading, "score scores result feedback response reply answer hint pegs"},
    {Role::AsideHeading,
     "# № n no nr id index row turn round move step date time note notes comment comments"},
    {Role::Ordinal, "first second third fourth fifth sixth thousands hundreds tens units ones"},
    {Role::Month,
     "january february march april may june july august september october november december "
     "jan feb mar apr jun jul aug sep sept oct nov dec"},
});

// The words for 0, for 1, and so on.
constexpr auto kNumbers =
    std::to_array<std::string_view>({"zero ноль cero zéro 零", "one один одна un una uno une ein eine 一",
                                     "two два две dos deux zwei 二 两 兩", "three три tres trois drei 三",
                                     "four четыре cuatro quatre vier 四", "five пять cinco cinq fünf 五",
                                     "six", "seven", "eight", "nine", "ten"});

using Table = std::unordered_map<std::string, Token>;

Table makeTable() {
    Table table;
    const auto forEach = [&](std::string_view words, const auto& change) {
        for (; !words.empty(); takeWhile(words, isBlank)) {
            change(table[fold(takeWhile(words, std::not_fn(isBlank)))]);
        }
    };
    for (const auto& row : kWords) {
        forEach(row.second, [&](Token& token) { token.roles.insert(static_cast<int>(row.first)); });
    }
    for (int number = 0; number < std::ssize(kNumbers); ++number) {
        forEach(kNumbers[number], [&](Token& token) { token.number = number; });
    }
    return table;
}

// The letters at the start of the text, with their accents and inner apostrophes.
std::string_view leadingWord(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        const Character next = firstCharacter(text.substr(size));
        const char32_t codePoint = next.codePoint.value_or(0);
        const bool apostrophe = codePoint == '\'' && size + 1 < text.size() && isAsciiLetter(text[size + 1]);
        if (!isLetter(codePoint) && (size == 0 || !(isMark(codePoint) || apostrophe))) {
            break;
        }
        size += next.bytes.size();
    }
    return text.substr(0, size);
}

// Korean, Japanese and Chinese need no spaces, so there a word is the longest one that is known.
Token firstWordOf(std::string_view letters) {
    constexpr char32_t kFirstHangulLetter = 0x1100;
    constexpr std::size_t kLongestWord = 40;
    const bool unspaced = firstCharacter(letters).codePoint >= kFirstHangulLetter;
    for (std::size_t size = std::min(letters.size(), kLongestWord); unspaced && size > 0; --size) {
        if (const Token token = lookUp(letters.substr(0, size)); !token.roles.empty() || token.number) {
            return token;
        }
    }
    return lookUp(letters);
}

}  // namespace

std::optional<Role> Token::roleIn(Role first, Role last) const {
    const SmallSet range =
        SmallSet::below(static_cast<int>(last) + 1) - SmallSet::below(static_cast<int>(first));
    return (roles & range).empty() ? std::nullopt
                                   : std::optional(static_cast<Role>((roles & range).lowest()));
}

Token lookUp(std::string_view foldedWord) {
    if (isNumber(foldedWord)) {
        return {.text = foldedWord, .number = numberOf(foldedWord)};
    }
    static const Table table = makeTable();
    const auto found = table.find(std::string(foldedWord));
    Token token = found == table.end() ? Token() : found->second;
    token.text = foldedWord;
    return token;
}

std::vector<Token> tokenize(std::string_view folded) {
    std::vector<Token> tokens;
    tokens.reserve(std::min(folded.size(), kMaxTokens));
    for (takeWhile(folded, isBlank); !folded.empty() && tokens.size() < kMaxTokens;
         takeWhile(folded, isBlank)) {
        std::string_view rest = folded;
        const std::string_view digits = takeWhile(rest, isDigit);
        const std::string_view letters = digits.empty() ? leadingWord(folded) : "";
        tokens.push_back(!letters.empty() ? firstWordOf(letters)
                                          : lookUp(digits.empty() ? firstCharacter(folded).bytes : digits));
        folded.remove_prefix(tokens.back().text.size());
    }
    return tokens;
}

bool hasRole(const std::vector<Token>& tokens, Role role) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(role); });
}

}  // namespace bullcow
