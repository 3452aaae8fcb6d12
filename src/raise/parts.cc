#include "raise/parts.h"

#include <array>

#include "ir/scalar_math.h"

namespace woad::raise {

using namespace ir;

Value ConvertInteger(Builder& b, Value value, Scalar to) {
  Module& m = b.m;
  if (!value || m.TypeOf(value).scalar == to) return value;
  if (!m.IsConstant(value)) return b.Convert(value, to);
  const Scalar from = m.TypeOf(value).scalar;
  const uint32_t width = m.TypeOf(value).width;
  std::array<Value, 4> lanes;
  for (uint32_t i = 0; i < width; ++i) {
    lanes[i] = m.Constant(ScalarOf(to), ScalarMath().Convert(from, to, m.Lane(value, i)));
  }
  return width == 1 ? lanes[0] : m.Composite(VectorOf(to, width), std::span(lanes).first(width));
}

}  // namespace woad::raise
