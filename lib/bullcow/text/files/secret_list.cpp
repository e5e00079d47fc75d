#include <fmt/format.h>

#include <optional>
#include <tuple>
#include <utility>

#include "bullcow/game/errors.h"
#include "bullcow/text/code_reader.h"
#include "bullcow/text/code_text.h"
#include "bullcow/text/files/list_files.h"
#include "bullcow/text/files/list_lines.h"
#include "bullcow/text/files/table_header.h"
#include "bullcow/text/quoting.h"

namespace bullcow {
namespace {

class SecretListReader {
public:
    explicit SecretListReader(const OpenRules& rules) : rules_(rules), codes_(rules.alphabet) {}

    SecretList read(std::istream& in) {
        ListLines(in, codes_).forEach([this](ListLines& line) { take(line); });
        if (secrets_.empty() && !header_ && !titles_.empty()) {
            try {
                std::ignore = codes_.read(titles_.front().text);
            } catch (const InputError& error) {
                throw InputError(atLine(titles_.front().line, error.what()));
            }
        }
        return {.secrets = std::move(secrets_), .titles = forDisplay(titles_)};
    }

private:
    void take(ListLines& line) {
        const std::string_view text = line.content();
        if (text.empty()) {
            line.skip();
        } else if (header_) {
            add(header_->secretIn(text), line.number());
        } else if (!secrets_.empty() || codes_.tryRead(text)) {
            add(text, line.number());
        } else {
            takeLineAboveSecrets(line);
        }
    }

    void takeLineAboveSecrets(const ListLines& line) {
        header_ = TableHeader::ofSecrets(line.content());
        if (header_) {
            return;
        }
        if (codes_.resemblesCode(line.content())) {
            add(line.content(), line.number());  // refuses it, with the reason
        }
        line.addTitleTo(titles_);
    }

    void add(std::string_view text, std::size_t line) {
        checkRoom(secrets_.size(), kMaxSecrets, "secrets");
        const Code secret = codes_.read(text, rules_.length);
        if (secrets_.empty()) {
            space_ = rules_.withLength(secret.length()).secrets();
            firstLine_ = line;
        } else if (secret.length() != space_.length) {
            refuseOtherLength(secret);
        }
        if (const std::optional<std::string> why = whyIllegal(secret, space_, rules_.alphabet)) {
            throw InputError(*why);
        }
        secrets_.push_back(secret);
    }

    [[noreturn]] void refuseOtherLength(const Code& secret) const {
        if (secret.length() < space_.length) {
            throw InputError(fmt::format("secrets share the length of line {}, but {}", firstLine_,
                                         describeWrongLength(secret, space_.length, rules_.alphabet)));
        }
        throw InputError(
            fmt::format("secrets share one length, but beside {} here, line {}'s {}",
                        inQuotes(rules_.alphabet.spell(secret)), firstLine_,
                        describeWrongLength(secrets_.front(), secret.length(), rules_.alphabet)));
    }

    OpenRules rules_;
    CodeReader codes_;
    std::optional<TableHeader> header_;
    std::vector<Title> titles_;
    std::vector<Code> secrets_;
    CodeSpace space_;  // once there is a secret
    std::size_t firstLine_ = 0;
};

}  // namespace

SecretList readSecretList(std::istream& in, const OpenRules& rules) {
    return SecretListReader(rules).read(in);
}

}  // namespace bullcow
