// Making, taking apart and changing vectors, matrices, arrays and structs.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

constexpr bool IsComposite(uint32_t op) {
  return (op >= SpvOpVectorExtractDynamic && op <= SpvOpCompositeInsert) ||
         op == SpvOpCompositeConstructReplicateEXT;
}

constexpr bool Replicates(uint32_t op) {
  return op >= SpvOpConstantCompositeReplicateEXT && op <= SpvOpCompositeConstructReplicateEXT;
}

Value LowerComposite(Reader& r, Instruction inst);

// For any instruction whose operands are the parts of its type, or whose one operand is each part.
Value LowerConstruct(Reader& r, Instruction inst);

// The instruction's result, which is a struct of two members.
Value ResultPair(Reader& r, Instruction inst, Value first, Value second);

// The first `width` components of a scalar or vector that has at least so many.
Value FirstComponents(Reader& r, Value value, uint32_t width);

}  // namespace woad::spirv::reader
