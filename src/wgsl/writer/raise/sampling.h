// Turns each call with a sampler that WGSL cannot make into those that it can, or refuses it.
//
//   A sample of integers                       a load, from the texel that the sampler would choose
//   A depth sample with a level or gradients   one at the nearest level, since it is never filtered
//   textureQueryLevel                          Vulkan's formula
//
// What a shader cannot learn of a sampler is in internal values. No call lists its roles
// afterwards.
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

// It follows RaiseTextureKinds, RaiseTexelStorage and ExpandGatherOffsets.
void RaiseSampling(raise::Context& context);

}  // namespace woad::wgsl
