// For SPIR-V and Vulkan GLSL, in which a combined image-sampler stays one descriptor unless the
// caller has placed its sampler. Afterwards:
//
//   - A texture that is kCombinedSampler is declared together with its sampler.
//   - A sampler that is kCombinedSampler has no binding, and is not declared. It is only ever used
//     with its own texture, which such a call passes alone.
//   - An image and a sampler that the source declared apart at one binding share it again.
#pragma once

#include "raise/context.h"

namespace woad::raise {

// Runs before the shared passes. Returns whether any texture stays combined: handles then need
// direct variable access.
bool KeepSamplersCombined(Context& context);

// The global that a texture or sampler was loaded from. Null for a parameter.
const ir::Global* VariableOfHandle(const ir::Module& m, ir::Value handle);

inline bool IsCombined(const ir::Module& m, ir::Value handle) {
  const ir::Global* variable = VariableOfHandle(m, handle);
  return variable != nullptr && variable->Has(ir::kCombinedSampler);
}

}  // namespace woad::raise
