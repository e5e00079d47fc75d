#include <fmt/format.h>

#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/files/list_lines.h"
#include "bullcow/text/files/table.h"
#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

class SecretListReader {
public:
    explicit SecretListReader(const OpenRules& rules)
        : rules_(rules), codes_(rules.length ? rules.settled().alphabet() : rules.alphabet) {}

    Secrets read(std::istream& in) {
        forEachLine(in, codes_, [this](const ListLine& line) { return take(line.content, line.number); });
        if (list_.secrets.empty() && !table_ && firstLine_ > 0) {  // says why the first title is no secret
            naming(fmt::format("line {}", firstLine_), [&] { return codes_.read(firstTitle_); });
        }
        return std::move(list_);
    }

private:
    LineUse take(std::string_view text, std::size_t line) {
        if (text.empty() || (table_ && table_->isUnused(text))) {
            return LineUse::Skipped;
        }
        if (table_ || !list_.secrets.empty()) {
            return table_ ? add(table_->rowIn(text).text, line) : add(text, line);
        }
        const std::optional<Code> code = codes_.tryRead(text);
        const bool isSecret = code && code->length() == rules_.length.value_or(code->length());
        table_ = isSecret ? std::nullopt : Table::ofSecretHeader(text);
        if (!table_ && codes_.resemblesCode(text)) {
            return add(text, line);  // or refuses it, with the reason
        }
        list_.notes.push_back(noteOnSkipped(line, table_ ? "a header" : "a title", text));
        if (firstLine_ == 0) {
            firstLine_ = line;
            firstTitle_ = text;
        }
        return table_ ? LineUse::Skipped : LineUse::Title;
    }

    LineUse add(std::string_view text, std::size_t line) {
        checkLimit(list_.secrets.size() + 1, kMaxSecrets, "a list", "secrets");
        if (list_.secrets.empty()) {
            const Rules rules = rulesForCode(text, rules_);
            codes_ = CodeReader(rules.alphabet());
            space_ = rules.secrets();
            firstLine_ = line;
        }
        const Code secret = codes_.read(text, rules_.length);
        if (secret.length() != space_.length) {
            refuseOtherLength(secret);
        }
        if (const std::optional<std::string> why = whyIllegal(secret, space_, codes_.alphabet())) {
            throw InputError(*why);
        }
        list_.secrets.push_back(secret);
        return LineUse::Row;
    }

    // The shorter one gets the blame: symbols get lost more often than gained.
    [[noreturn]] void refuseOtherLength(const Code& secret) const {
        const bool shorter = secret.length() < space_.length;
        throw InputError(
            fmt::format("this secret and the one on line {} must have the same length, but {}", firstLine_,
                        describeWrongLength(shorter ? secret : list_.secrets.front(),
                                            shorter ? space_.length : secret.length(), codes_.alphabet())));
    }

    OpenRules rules_;
    CodeReader codes_;
    std::optional<Table> table_;
    Secrets list_;
    CodeSpace space_;            // once there is a secret
    std::size_t firstLine_ = 0;  // of a secret, or until then of a title
    std::string firstTitle_;
};

}  // namespace

Secrets readSecrets(std::istream& in, const OpenRules& rules) { return SecretListReader(rules).read(in); }

}  // namespace bullcow
