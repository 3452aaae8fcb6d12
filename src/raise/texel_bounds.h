// The bounds of the operands that say which texel a call loads, stores or points to.
#pragma once

#include "ir/formula.h"
#include "ir/texture_call.h"

namespace woad::raise {

// Calls `visit(operand, count_op)` for each one that the call has, with the query that bounds it.
// The level is first, since the size depends on it. An input attachment cannot be queried.
template <typename Visit>
void ForEachTexelIndex(const ir::Module& m, ir::TextureCall& call, Visit visit) {
  if (m.TypeOf(call.texture).dim == TextureDim::kSubpass) return;
  if (call.level) visit(call.level, ir::Op::kTextureNumLevels);
  if (call.coords) visit(call.coords, ir::Op::kTextureDimensions);
  if (call.layer) visit(call.layer, ir::Op::kTextureNumLayers);
  if (call.sample_index) visit(call.sample_index, ir::Op::kTextureNumSamples);
}

// What each component of that operand must be under.
inline ir::Term CountOfTexelIndex(ir::Builder& b, const ir::TextureCall& call, ir::Op count_op) {
  const ir::Term texture(b, call.texture);
  if (count_op != ir::Op::kTextureDimensions) return texture.Apply(count_op);
  const ir::Term size = call.level ? texture.Apply(count_op, call.level) : texture.Apply(count_op);
  const TextureDim dim = b.m.TypeOf(call.texture).dim;
  if (!ir::IsCube(dim)) return size;
  const ir::Value faces =
      ir::IsArrayed(dim) ? texture.Apply(ir::Op::kTextureNumLayers) * 6 : b.m.U32(6);
  return size.With(b.Construct(ir::VectorOf(ir::Scalar::kU32, 3), {size, faces}));
}

// Whether the texel exists. None if `is_zero(operand)` holds for all that say which it is.
template <typename IsZero>
ir::Value IsTexelInside(ir::Builder& b, ir::TextureCall call, IsZero is_zero) {
  ir::Value inside;
  ForEachTexelIndex(b.m, call, [&](ir::Value operand, ir::Op count_op) {
    if (is_zero(operand)) return;
    const ir::Term count = CountOfTexelIndex(b, call, count_op);
    ir::Term fits = ir::Term(b, operand).To(ir::Scalar::kU32) < count;
    if (fits.width() > 1) fits = fits.Apply(ir::Op::kAll);
    inside = inside ? fits & inside : fits;
  });
  return inside;
}

}  // namespace woad::raise
