// Rewrites the HLSL that DXC and FXC have, and that glslang lacks or mistakes.
#pragma once

#include <string>

namespace woad::test {

// Lines keep their numbers.
std::string RespellForGlslang(std::string hlsl);

// Macros for the functions that glslang lacks.
extern const char kGlslangPreamble[];

}  // namespace woad::test
