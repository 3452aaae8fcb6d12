// For a target whose gathers take only one constant offset, from -8 to 7. Four offsets become four
// gathers. Any other is added to the coordinates, since a gather reads only the first level.
//
//   textureGather(0, t, s, uv, offset)    textureGather(0, t, s, uv + vec2f(offset) / vec2f(size))
#pragma once

#include "raise/context.h"

namespace woad::raise {

void ExpandGatherOffsets(Context& context);

}  // namespace woad::raise
