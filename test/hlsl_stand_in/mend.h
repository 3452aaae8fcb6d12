// Where glslang lacks or mistakes something that DXC and FXC have, and a plain rewrite makes up for
// it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace woad::test {

// The same HLSL, in words that glslang understands. Lines keep their numbers.
std::string RespellForGlslang(const std::string& hlsl);

// Macros for the functions that glslang lacks.
extern const char kGlslangPreamble[];

std::vector<uint32_t> MendGlslangSpirv(const std::vector<uint32_t>& words);

}  // namespace woad::test
