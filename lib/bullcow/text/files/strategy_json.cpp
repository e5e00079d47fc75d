#include "bullcow/text/strategy_json.h"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include "bullcow/text/clue_text.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/files/json_checks.h"
#include "bullcow/text/game_json.h"
#include "bullcow/text/score_text.h"

namespace bullcow {
namespace {

constexpr std::string_view kFile = "a strategy file";

// The text of a file, fetched as the parser asks for it, so that endless input is refused early.
class FileText final : public std::streambuf {
public:
    explicit FileText(std::istream& in) : in_(&in) {}

    void rewind() { setg(eback(), eback(), egptr()); }
    void stopKeeping() { keeps_ = false; }
    void noteValue() { valueEnd_ = bytesDropped_ + (gptr() - eback()); }
    [[nodiscard]] bool ended() const { return ended_; }
    [[nodiscard]] std::size_t line() const {
        return 1 + linesDropped_ + std::count(eback(), gptr() - (gptr() > eback() ? 1 : 0), '\n');
    }

private:
    int_type underflow() override {
        constexpr std::size_t kBlock = 16'384;
        if (!keeps_ && in_->peek() != traits_type::eof()) {
            linesDropped_ += std::ranges::count(text_, '\n');
            bytesDropped_ += text_.size();
            text_.clear();
            setg(nullptr, nullptr, nullptr);
        }
        const std::size_t size = text_.size();
        checkLimit(bytesDropped_ + size, kMaxStrategyBytes, kFile, "bytes");
        if (bytesDropped_ + size - valueEnd_ > 1U << 20U) {
            throw InputError("a value, or the space before it, is longer than the limit of 1 MiB");
        }
        text_.resize(size + kBlock);
        text_.resize(size + in_->read(&text_[size], kBlock).gcount());
        setg(text_.data(), &text_[size], text_.data() + text_.size());
        if (in_->bad()) {
            throw InputError("the file cannot be read");
        }
        if (text_.find('\0', size) != std::string::npos) {  // the parser would take it for the end
            throw InputError("the file contains zero bytes, so it is damaged or not UTF-8 text");
        }
        ended_ = text_.size() == size;
        return ended_ ? traits_type::eof() : traits_type::to_int_type(text_[size]);
    }

    std::istream* in_;
    std::string text_;
    bool keeps_ = true;  // all the text, for a second pass
    std::size_t linesDropped_ = 0;
    std::size_t bytesDropped_ = 0;
    std::size_t valueEnd_ = 0;
    bool ended_ = false;
};

Score scoreOfKey(std::string_view key, const Rules& rules) {
    const bool bullsOnly = rules.variant().bullsOnly;
    const std::size_t comma = key.find(',');
    const std::string_view bulls = trimmed(key.substr(0, comma));
    const std::string_view cows = comma == std::string_view::npos ? "0" : trimmed(key.substr(comma + 1));
    if (!isNumber(bulls) || !isNumber(cows) || bullsOnly != (comma == std::string_view::npos)) {
        throw InputError(fmt::format("the key {} is not a score; write {}", inQuotes(key),
                                     bullsOnly ? "the bulls alone, such as 1" : "bulls,cows such as 1,0"));
    }
    const Score score{.bulls = numberOf(bulls), .cows = numberOf(cows)};
    if (!rules.isPossible(score) || score == rules.winningScore()) {
        throw InputError(fmt::format("the score {} {}; remove its branch", inQuotes(key),
                                     rules.isPossible(score) ? "ends the game" : "is impossible"));
    }
    return score;
}

// Takes the parser's events. All but the tree becomes a JSON document. The tree may have millions
// of nodes, so it is built directly. It and the clues need the rules: where they come before the
// rules, they are passed over, and a second pass reads them.
class StrategyReader final : public Json::json_sax_t {
public:
    explicit StrategyReader(std::istream& in) : text_(in) {}

    Strategy read() {
        const auto thisLine = [this] { return fmt::format("line {}", text_.line()); };
        do {
            passedOver_ = false;
            clues_.clear();
            nodes_ = 0;
            text_.rewind();
            std::istream stream(&text_);
            naming(thisLine, [&] { Json::sax_parse(stream, this); });
        } while (passedOver_);
        return {.rules = rules_.value(), .clues = std::move(clues_), .tree = std::move(tree_)};
    }

    bool null() override { return take(nullptr); }
    bool boolean(bool value) override { return take(value); }
    bool number_integer(number_integer_t value) override { return take(value); }
    bool number_unsigned(number_unsigned_t value) override { return take(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return take(value); }
    bool binary(binary_t& /*bytes*/) override { return take(nullptr); }
    bool start_array(std::size_t /*size*/) override { return take(Json::array()); }
    bool end_array() override { return close(); }
    bool end_object() override { return path_.empty() ? close() : closeInTree(); }

    bool key(string_t& key) override {
        key_ = key;
        return true;
    }

    bool string(string_t& text) override {
        if (path_.empty() || path_.back().inNext || key_ != "guess") {
            return take(text);
        }
        checkNew(!std::exchange(path_.back().hasGuess, true));
        path_.back().node->guess = codes_.value().read(normalize(text), rules_.value().length());
        text_.noteValue();
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        if (!path_.empty() && path_.back().inNext) {
            const Score score = scoreOfKey(key_, rules_.value());
            StrategyTree& parent = *path_.back().node;
            checkNew(parent.after(score) == nullptr);
            openNode(parent.next.emplace_back(Branch{.score = score}).tree);
        } else if (!path_.empty() && key_ == "next") {
            checkNew(!std::exchange(path_.back().hasNext, true));
            path_.back().inNext = true;
        } else {
            return take(Json::object());
        }
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const Json::exception& /*error*/) override {
        if (text_.ended() && (!open_.empty() || token.empty())) {
            throw InputError(open_.empty() ? "the file is empty"
                                           : "the file is truncated: it ends before its JSON does");
        }
        // The token runs from the last value to the fault, with line breaks spelled out.
        constexpr std::string_view kBreak = "<U+000A>";
        const std::size_t lastBreak = token.rfind(kBreak);
        const std::string near = token.substr(lastBreak == std::string::npos ? 0 : lastBreak + kBreak.size());
        throw InputError(fmt::format("this is not valid JSON, near {}", inQuotes(trimmed(near))));
    }

private:
    struct OpenNode {
        StrategyTree* node = nullptr;
        bool hasGuess = false;
        bool hasNext = false;
        bool inNext = false;
    };

    struct OpenValue {
        Json* value = nullptr;  // null while it is passed over
        std::string key;        // of the member of the file that it is, or is in
    };

    void checkNew(bool isNew) const {
        if (!isNew) {
            throw InputError(fmt::format("the key {} appears twice; keep one", inQuotes(key_)));
        }
    }

    void openNode(StrategyTree& node) {
        path_.push_back({.node = &node});
        checkLimit(path_.size(), kMaxStrategyDepth, kFile, "levels in the tree");
        checkLimit(++nodes_, kMaxStrategyNodes, kFile, "guesses in the tree");
    }

    bool closeInTree() {
        if (!std::exchange(path_.back().inNext, false)) {
            checkPresent(path_.back().hasGuess, "guess");
            std::ranges::sort(path_.back().node->next, {}, &Branch::score);
            path_.pop_back();
        }
        return true;
    }

    // Any value that is not a right part of the tree. An object or a list comes empty.
    bool take(Json value) {
        text_.noteValue();
        if (!path_.empty()) {
            const bool inNode = !path_.back().inNext;
            if (inNode) {
                checkKey(key_, "guess next");
            }
            expect(false, inQuotes(key_), inNode && key_ == "guess" ? "a string" : "an object", value);
        }
        if (open_.empty()) {
            expect(value.is_object(), kFile, "an object", value);
            open_.push_back({.value = &(file_ = std::move(value))});
            return true;
        }
        const bool atTop = open_.size() == 1;
        if (atTop) {
            checkMemberOfFile(value);
        }
        const bool opens = value.is_structured();
        Json* const kept = open_.back().value == nullptr ? nullptr : &add(std::move(value));
        const bool waits = atTop && !rules_ && (key_ == "tree" || key_ == "clues");
        passedOver_ = passedOver_ || waits;
        if (atTop && key_ == "tree" && !waits) {
            if (!passedOver_) {
                text_.stopKeeping();
            }
            openNode(tree_ = {});
        } else if (opens) {
            open_.push_back({.value = waits ? nullptr : kept, .key = atTop ? key_ : open_.back().key});
            checkLimit(open_.size() / 2, kMaxStrategyDepth + 1, kFile, "levels");
        } else if (kept != nullptr && open_.size() == 2 && open_.back().key == "clues") {
            expect(false, "a clue", "an object", *kept);
        }
        return true;
    }

    Json& add(Json value) {
        constexpr std::size_t kMostKeys = 100;
        Json& parent = *open_.back().value;
        checkLimit(parent.size() + 1, parent.is_array() ? kMaxWords : kMostKeys, kFile,
                   "values in one place");
        if (parent.is_array()) {
            return parent.emplace_back(std::move(value));
        }
        checkNew(!parent.contains(key_));
        return parent[key_] = std::move(value);
    }

    void checkMemberOfFile(const Json& value) const {
        checkKey(key_, "format version rules clues tree");
        if (key_ == "format") {
            expect(value.is_string(), "'format'", "a string", value);
            if (const auto& format = value.get_ref<const std::string&>(); format != kStrategyFormat) {
                throw InputError(
                    fmt::format("the format is {}, not '{}'", inQuotes(format), kStrategyFormat));
            }
        } else if (key_ == "version") {
            expect(value.is_number_unsigned(), "'version'", "a whole number", value);
            if (const auto version = value.get<std::uint64_t>(); version < 1 || version > kStrategyVersion) {
                throw InputError(
                    fmt::format("the file has version {}, and this program reads versions 1 to {}", version,
                                kStrategyVersion));
            }
        } else {
            const bool list = key_ == "clues";
            expect(list ? value.is_array() : value.is_object(), inQuotes(key_), list ? "a list" : "an object",
                   value);
        }
    }

    bool close() {
        const OpenValue closed = std::move(open_.back());
        open_.pop_back();
        if (open_.empty()) {
            for (const char* key : {"format", "version", "rules", "tree"}) {
                checkPresent(file_.contains(key), key);
            }
        } else if (open_.size() == 1 && closed.key == "rules") {
            codes_.emplace(rules_.emplace(rulesFromJson(*closed.value)).alphabet());
        } else if (open_.size() == 2 && closed.key == "clues" && closed.value != nullptr) {
            clues_.push_back(clueFromJson(*closed.value, rules_.value()));
            checkLimit(clues_.size(), kMaxClues, kFile, "clues");
        }
        return true;
    }

    FileText text_;
    std::string key_;
    Json file_;
    std::vector<OpenValue> open_;
    std::vector<OpenNode> path_;
    std::size_t nodes_ = 0;
    bool passedOver_ = false;
    std::optional<Rules> rules_;
    std::optional<CodeReader> codes_;
    std::vector<Clue> clues_;
    StrategyTree tree_;
};

// A line for each guess, so that a message can point at it and a diff is readable.
void writeTree(std::string& out, const StrategyTree& tree, const Rules& rules, std::size_t depth) {
    const std::string guess = rules.alphabet().spell(tree.guess);
    out += R"({"guess": )";
    out += std::ranges::all_of(guess, isAlphanumeric) ? '"' + guess + '"' : Json(guess).dump();
    for (const Branch& branch : tree.next) {
        out += &branch == tree.next.data() ? ", \"next\": {\n" : ",\n";
        out.append(depth + 1, ' ');
        out += '"';
        out += writeScore(branch.score, rules);
        out += "\": ";
        writeTree(out, branch.tree, rules, depth + 1);
    }
    out += tree.next.empty() ? "}" : "}}";
}

}  // namespace

std::string writeStrategy(const Strategy& strategy) {
    const Rules& rules = strategy.rules;
    const bool needsNewest = rules.hasWords() || std::ranges::any_of(strategy.clues, [](const Clue& clue) {
                                 return clue.kind != Clue::Kind::Scored;
                             });
    const auto clues =
        listOf(strategy.clues, [&](const Clue& clue) { return clueToJson(clue, rules).dump(); });
    std::string out =
        fmt::format("{{\"format\": \"{}\", \"version\": {},\n \"rules\": {},\n", kStrategyFormat,
                    needsNewest ? kStrategyVersion : 1, rulesToJson(rules).dump());
    if (!clues.empty()) {
        out += fmt::format(" \"clues\": [{}],\n", joined(clues, ",\n           "));
    }
    out += R"( "tree": )";
    writeTree(out, strategy.tree, rules, 1);
    out += "}\n";
    return out;
}

Strategy readStrategy(std::istream& in) { return StrategyReader(in).read(); }

Strategy readStrategy(std::string_view json) {
    std::istringstream in{std::string(json)};
    return readStrategy(in);
}

}  // namespace bullcow
