#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Finds out how the code uses each variable, parameter and struct member. SPIR-V's types do not say
// which textures are compared or which integers are atomic, and the IR's do. Returns the functions
// that entry points reach, each after those that it calls.
ArenaVector<FunctionInfo*> Scan(Reader& r, std::span<const EntryPoint> entry_points);

}  // namespace woad::spirv::reader
