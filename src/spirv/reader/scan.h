#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Orders the functions that entry points reach, and finds out how they use each variable,
// parameter and struct member. SPIR-V's types do not say which textures are compared or which
// integers are atomic, and the IR's do.
void Scan(Reader& r);

// Fails and gives null if `id` is not a function with a body.
FunctionInfo* FunctionOf(Reader& r, uint32_t id);

}  // namespace woad::spirv::reader
