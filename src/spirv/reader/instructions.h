#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Any instruction of a block but its terminator.
void LowerInstruction(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
