// The spellings that the IR's printer and parser share.
#pragma once

#include <string_view>

namespace woad::ir {

// By bit of InstFlag.
constexpr std::string_view kFlagSpellings[16] = {
    "override",        "unguarded",      "uniformity_warning",
    "uniformity_info", "uniformity_off", "reads",
    "writes",          "convergent",     "uninitialized",
    "flag9",           "flag10",         "flag11",
    "target0",         "target1",        "target2",
    "target3"};

// By ResultStruct.
constexpr std::string_view kResultStructSpellings[] = {"", "frexp_result", "modf_result",
                                                       "compare_exchange_result"};

// By Scalar: what ends a literal, or a short type name such as `vec3f`.
constexpr std::string_view kScalarSuffixes[] = {"", "", "i", "u", "f", "h", "", ""};

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsNameLetter(char c) {
  return IsDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace woad::ir
