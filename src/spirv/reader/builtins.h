// SPIR-V's builtin variables.
//
// Most inputs are copied to private variables. Those of compute shaders and subgroups are passed
// from function to function instead: WGSL takes any private variable to be non-uniform, so a
// barrier under a test of the workgroup's id would be refused.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

struct BuiltinInfo {
  uint32_t spirv;
  BuiltinValue builtin;
};

// The passed ones are the first of BuiltinInputs(), and each has that bit of a PassedBuiltins.
constexpr uint32_t kPassedLaneId = 0;
constexpr uint32_t kPassedLaneCount = 1;

std::span<const BuiltinInfo> BuiltinInputs();
// Fails if the stage has no such input or output.
BuiltinValue FindBuiltin(Reader& r, uint32_t spirv, Stage stage, bool as_output);

// What a function must be passed in order to read this variable, or to do this subgroup operation.
PassedBuiltins BuiltinsNeededBy(const Variable& variable);
PassedBuiltins BuiltinsNeededBy(Instruction inst);

Value PassedBuiltin(Reader& r, uint32_t which);
Value PassedBuiltinValue(Reader& r, const Variable& variable);

// A vec4<u32> whose lowest `count` bits are set.
Value LanesBelow(Reader& r, Value count);

}  // namespace woad::spirv::reader
