// A SPIR-V function becomes one IR function for each way in which it is called.
//
// The same parameter may be given a depth texture here and a color one there. And so that no two
// pointers alias, a global is named by the callee rather than passed, any other variable is passed
// once and whole, and the indices of an access chain are passed beside it. glslang passes
// everything by pointer, so a small local that the callee only reads is passed by value. An
// element of a descriptor array is passed like a part of any global.
#pragma once

#include <array>

#include "spirv/reader/builtins.h"
#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

struct Instance {
  FunctionInfo* source = nullptr;
  ir::FunctionId id;
  // What each SPIR-V parameter is here.
  std::span<Definition> params;
  std::array<Value, kPassedBuiltinCount> builtins;

  // For an entry point: a block in no function that gathers its outputs, and their value. Where it
  // returns more than once, that block is the body of `outputs_function`.
  ir::BlockId outputs_block;
  Value outputs;
  ir::FunctionId outputs_function;
};

// A new callee is added to `r.cache.instances`.
void LowerCall(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
