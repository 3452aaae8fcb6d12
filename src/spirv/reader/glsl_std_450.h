#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// An OpExtInst of the set GLSL.std.450.
Value LowerGlslStd450(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
