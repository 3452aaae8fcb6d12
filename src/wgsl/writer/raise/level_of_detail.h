// Vulkan's formulas for the level that a call samples.
#pragma once

#include "ir/formula.h"
#include "ir/texture_call.h"

namespace woad::wgsl {

// Before any clamp. It is the call's own level, or comes from its gradients or from the derivatives
// of its coordinates, and its bias. `anisotropy` is the sampler's largest, as an f32, or none.
ir::Term LevelOfDetail(ir::Builder& b, const ir::TextureCall& call, ir::Value anisotropy = {});

// A half rounds down.
inline ir::Term NearestLevel(ir::Term level) { return (level - 0.5).Apply(ir::Op::kCeil); }

}  // namespace woad::wgsl
