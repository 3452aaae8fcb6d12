// Guards the accesses that cannot be clamped: an atomic on a texel, which would then change
// another, and the load or store of a cooperative matrix, which may be larger than its array. One
// that strays is skipped, and gives zero.
//
//   %p = texelPointer %t, %xy       %old = if all(vec2u(%xy) < textureDimensions(%t)) {
//   %old = atomicAdd %p, 1u           yield atomicAdd (texelPointer %t, %xy), 1u
//                                   } else { yield 0u }
#pragma once

#include "raise/context.h"

namespace woad::raise {

void SkipStrayAccesses(Context& context);

}  // namespace woad::raise
