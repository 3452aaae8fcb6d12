// Texture builtins become GLSL's, on combined samplers. The layer and the depth reference join the
// coordinates, integers are signed, and in GLSL ES a 1D texture is a 2D one with one row. A version
// with no gathers samples four times: see raise/gather_footprint.h. In GL an input attachment is
// a 2D texture, fetched at the fragment's position.
//
//   %c = textureSampleLevel %t, %s, %uv, %layer, %lod
//                                    %1 = convert<f32> %layer
//                                    %2 = construct<vec3f> %uv, %1
//                                    %c = intrinsic<vec4f> textureLod %t_s, %2, %lod
#pragma once

#include "glsl/raise/combined_samplers.h"
#include "raise/context.h"

namespace woad::glsl {

ir::Value RaiseTextureBuiltin(raise::Context& context, ir::FunctionId entry_point,
                              CombinedSamplers& samplers, ir::Builder& b, ir::Value value);

}  // namespace woad::glsl
