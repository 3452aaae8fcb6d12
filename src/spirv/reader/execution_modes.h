#pragma once

#include <array>

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// What the execution modes of an entry point say.
struct Modes {
  std::array<Value, 3> workgroup_size;
  DepthMode depth_mode = DepthMode::kNone;
  EnumSet<ir::ExecutionMode> others;
  // Transform feedback is on.
  bool captures = false;
  uint32_t output_vertices = 0;
  uint32_t output_primitives = 0;
  uint32_t invocations = 1;
  // The fast-math flags that floats of 16, 32 and 64 bits have by default, if any of them has some.
  bool has_fast_math_defaults = false;
  std::array<uint32_t, 3> fast_math = {};
};

Modes ModesOf(Reader& r, const Declarations& module, const EntryPoint& entry);

// Gives the function, which has its stage, the modes that mean something there.
void SetModes(ir::Function& function, const Modes& modes);

// What a set of fast-math flags allows.
bool MayRearrange(uint32_t flags);
bool KeepsSpecialFloats(uint32_t flags);

// After lowering. The IR has no fast-math flags, so what lacks one is made stricter than it asks:
// it keeps signed zeros, infinities and NaNs together, and all arithmetic of its width is precise.
void ApplyFastMathFlags(Reader& r, std::span<const ir::FunctionId> entry_points,
                        std::span<const Modes> modes);

}  // namespace woad::spirv::reader
