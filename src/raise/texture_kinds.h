// Gives textures that a target lacks the nearest kind that it has, and tells the host in `form`.
//
//   An input attachment         a 2D texture, read at the fragment's position
//   A storage cube, or array    a 2D array, with a layer for each face
//   A 1D array                  a 2D array with one row
//   A 1D texture that is sampled as only a 2D one can be, or has depth: a 2D texture with one row
#pragma once

#include "ir/resources.h"
#include "raise/context.h"

namespace woad::raise {

// The four are lowered if `lacking` has kInputAttachments, kCubeStorageTextures, kArray1DTextures
// and kExtendedSampling, in that order. It runs while entry points still have parameters.
void RaiseTextureKinds(Context& context, ir::CapabilitySet lacking);

// Like `texture`, with these dimensions.
ir::TypeId WithDimensions(ir::Module& m, const ir::Type& texture, TextureDim dim);

// The global that a texture or sampler was loaded from, once no parameter is a handle.
inline ir::GlobalId ResourceOf(const ir::Module& m, ir::Value handle) {
  return m[RootOfHandle(m, handle)].global();
}

}  // namespace woad::raise
