#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "solver/cli/system/host.h"
#include "solver/process.h"

namespace bullcow::cli {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Runs the program in process. Words are split at spaces, and "double quotes" keep them together.
Outcome call(const std::string& words, const std::string& input = "", const Host& host = {});

/// The objects that a call with --format json prints. It must end with `exit`.
std::vector<Json> callForAll(const std::string& words, const std::string& input = "", int exit = 0);
Json callForOne(const std::string& words, int exit = 0);

/// Expects exit code 2, no output, and one line that holds `cause`.
void expectRefusal(const std::string& words, std::string_view cause, const std::string& input = "");
void expectOneLine(const std::string& text, std::string_view part);
void expectInOrder(const std::string& text, const std::vector<std::string>& parts);

}  // namespace bullcow::cli
