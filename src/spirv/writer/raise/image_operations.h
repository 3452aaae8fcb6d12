// Turns texture builtins into SPIR-V's image instructions, in which the layer is a coordinate, a
// mask announces the optional operands, and a depth texture gives four components.
//
//   textureSampleLevel depth_array, s, uv, layer, level, offset
//
//   uvw = construct(uv, convert(layer): f32)
//   texel = OpImageSampleExplicitLod depth_array, s, uvw, Lod|ConstOffset, convert(level), offset
//   access texel, 0
#pragma once

#include "ir/builder.h"

namespace woad::spirv::writer {

constexpr bool IsImageOperation(ir::Op op) {
  return ir::Has(op, ir::kTexture) && op != ir::Op::kTextureNumLevels &&
         op != ir::Op::kTextureNumSamples;
}

// A rule for ir::Rewrite.
ir::Value NativeImageOperation(ir::Builder& b, ir::Value value);

}  // namespace woad::spirv::writer
