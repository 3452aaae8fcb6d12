#include "wgsl/writer/raise/level_of_detail.h"

#include <limits>

namespace woad::wgsl {

using namespace ir;

namespace {

// How the point moves on its face of a cube of side 1, as `direction` changes.
Term ChangeOnFace(Term direction, Term change) {
  const Term sizes = direction.Apply(Op::kAbs);
  const Term x = sizes[0];
  const Term y = sizes[1];
  const Term z = sizes[2];
  const Term y_wins = y >= x;
  const Term z_wins = z >= Max(x, y);
  const auto major = [&](Term v) {
    const Term first = v[0];
    const Term flat = Select(first, v[1], y_wins);
    return Select(flat, v[2], z_wins);
  };
  const Term distance = major(direction);
  const Term along_ray = direction * (major(change) / distance);
  const Term side = distance * 2;
  return (change - along_ray) / side;
}

}  // namespace

Term LevelOfDetail(Builder& b, const TextureCall& call, Value anisotropy) {
  if (call.level) return Term(b, call.level).To(Scalar::kF32);
  const Term coords(b, call.coords);
  const Term size = Term(b, b.Apply(Op::kTextureDimensions, {call.texture})).To(Scalar::kF32);
  const auto texels_crossed = [&](Value gradient, Op derivative) {
    const Term change = gradient ? Term(b, gradient) : coords.Apply(derivative);
    if (!IsCube(b.m.TypeOf(call.texture).dim)) return (change * size).Apply(Op::kLength);
    const Term on_face = ChangeOnFace(coords, change).Apply(Op::kLength);
    return on_face * size[0];
  };
  const Term across = texels_crossed(call.ddx, Op::kDpdx);
  const Term down = texels_crossed(call.ddy, Op::kDpdy);
  Term scale = Max(across, down);
  if (anisotropy) {
    const Term shorter = Min(across, down);
    scale = Max(shorter, scale / anisotropy);
  }
  // WGSL leaves the logarithm of 0 open.
  const Term level = Max(scale, std::numeric_limits<float>::min()).Apply(Op::kLog2);
  return call.bias ? level + call.bias : level;
}

}  // namespace woad::wgsl
