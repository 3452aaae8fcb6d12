// Operators, comparisons, conversions and derivatives.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Refuses an instruction that it does not know.
Value LowerArithmetic(Reader& r, Instruction inst);

// A float scalar or vector.
Value FloatOperand(Reader& r, uint32_t id);

Value IsNan(Reader& r, Value x);

// The instruction's result, which is a struct of two members.
Value ResultPair(Reader& r, Instruction inst, Value first, Value second);

}  // namespace woad::spirv::reader
