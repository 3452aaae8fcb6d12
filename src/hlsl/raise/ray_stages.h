// What a ray's shader receives is a parameter, and what it sends is a static struct.
//
//   var<incoming_ray_payload> %color: vec3f       struct $color_block { value: vec3f }
//   fn main() @miss { store %color, %c }    =>    fn main(%color) { store %color.value, %c }
//
// HLSL copies a parameter back when its function returns, so IgnoreHit and AcceptHitAndEndSearch
// are called only by the entry point, after all others have.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseRayStage(raise::Context& context);

}  // namespace woad::hlsl
