// Texture builtins become methods of the texture. The layer, and for a load the level, join the
// coordinates. Sizes and counts come from helper functions around GetDimensions.
//
//   %r = textureSample %t, %s, %uv, %layer          %l = convert f32 %layer
//                                             =>    %c = construct vec3<f32> %uv, %l
//                                                   %r = intrinsic Sample %t, %s, %c
//
// The residency code of a sparse call is 1 if CheckAccessFullyMapped holds, and otherwise 0.
#pragma once

#include "ir/builder.h"
#include "raise/context.h"
#include "raise/helper_functions.h"

namespace woad::hlsl {

ir::Value RaiseTextureCall(raise::Context& context, ir::Builder& b, ir::Value call,
                           raise::HelperCache& helpers);

}  // namespace woad::hlsl
