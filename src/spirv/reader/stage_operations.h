// The instructions of particular stages, of ray queries, and of clocks.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Also the terminators of task and any-hit shaders. False if `inst` is none of these.
bool LowerStageOperation(Reader& r, Instruction inst);

// The word of the payload or ray query that such an instruction is given, or 0.
uint32_t PointerOperandAt(uint32_t opcode);

// GLSL.std.450's InterpolateAtCentroid, InterpolateAtSample and InterpolateAtOffset.
Value LowerInterpolation(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
