// The spellings that the IR's printer and parser share.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "ir/module.h"

namespace woad::ir {

// By bit of InstFlag.
constexpr std::string_view kFlagSpellings[16] = {
    "override", "unguarded", "uniformity_warning", "uniformity_info", "uniformity_off",
    "reads",    "writes",    "convergent",         "uninitialized",   "precise",
    "relaxed",  "flatten",   "dont_flatten",       "nontemporal",     "target0",
    "target1"};

// By bit of Qualifier.
constexpr std::string_view kQualifierSpellings[] = {
    "coherent",         "volatile",         "aliased",    "restrict",
    "zero_initialized", "combined_sampler", "non_uniform"};

constexpr std::pair<std::string_view, uint32_t Function::*> kStageCounts[] = {
    {"output_vertices", &Function::output_vertices},
    {"output_primitives", &Function::output_primitives},
    {"invocations", &Function::invocations}};

// The bit that `word` spells, or 0.
constexpr uint32_t BitNamed(std::span<const std::string_view> spellings, std::string_view word) {
  for (size_t bit = 0; bit < spellings.size(); ++bit) {
    if (spellings[bit] == word) return 1U << bit;
  }
  return 0;
}

// By ResultStruct.
constexpr std::string_view kResultStructSpellings[] = {"", "frexp_result", "modf_result",
                                                       "compare_exchange_result", "sparse_result"};

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsNameLetter(char c) {
  return IsDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace woad::ir
