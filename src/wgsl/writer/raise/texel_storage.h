// Finds a place for texels that no WGSL texture can hold as they are declared.
//
//   A storage texture with no format         gets the one that the options give
//   A texture that atomics use               is a storage buffer, with padded rows
//   A texel buffer of 32-bit channels        is a storage buffer
//   Any other texel buffer                   is a 2D texture: texel i is at (i % width, i / width)
//
// The size of a texture that is a buffer, and of a buffer that is a texture, is an internal value.
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

// It follows RaiseTextureKinds.
void RaiseTexelStorage(raise::Context& context);

}  // namespace woad::wgsl
