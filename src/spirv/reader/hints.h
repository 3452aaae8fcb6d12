// Carries what decorations and control masks say about precision and code generation into the IR.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// kRelaxedPrecision, if the decorations ask for it and `type` is made of f32. Integers keep all of
// their bits, since bounds checks and loop guards count on their ranges.
uint16_t PrecisionFlag(Reader& r, uint16_t decoration_flags, TypeId type);

// For what the current instruction has built. `result` is its value.
void ApplyResultDecorations(Reader& r, const Decorations& decorations, Value result);

// Of OpSelectionMerge or OpLoopMerge, which may be missing.
uint16_t ControlFlags(Reader& r, Instruction merge);

uint16_t FunctionFlags(Reader& r, Instruction declaration);

}  // namespace woad::spirv::reader
