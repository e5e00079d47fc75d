#pragma once

#include <string>
#include <string_view>

namespace bullcow::web {

/// Answers a question of the page; src/engine/protocol.ts lists them. The rules and the question
/// are JSON. So is the result: `{"answer": ...}`, or `{"refusal": "why"}` for bad input.
[[nodiscard]] std::string reply(std::string_view topic, std::string_view rules, std::string_view question);

}  // namespace bullcow::web
