// Direct3D takes clip or cull distances as one or two vectors, of up to four each. They must be
// loaded or stored whole, or for one whole vertex.
//
//   var<output> %clip: array<f32, 5>          var<output> %clip: vec4f
//   store %clip, %a                     =>    var<output> %clip.1: f32
//                                             store %clip, (construct %a[0], %a[1], %a[2], %a[3])
//                                             store %clip.1, %a[4]
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void SplitClipDistances(raise::Context& context);

}  // namespace woad::hlsl
