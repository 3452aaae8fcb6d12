#include "hlsl/raise/reinterpret.h"

namespace woad::hlsl {

using namespace ir;

Value Reinterpret(Builder& b, Value value, Scalar to) {
  Module& m = b.m;
  const Inst& inst = m[value];
  const Type& from = m[inst.type];
  if (from.scalar == to) return value;
  const TypeId type = VectorOf(to, from.width);
  if (inst.Is(Op::kBitcast) && m[inst.arg(0)].type == type) return inst.arg(0);
  if (!IsConstant(inst.op) || !IsInteger(from.scalar) || !IsInteger(to)) {
    return b.Bitcast(value, type);
  }
  std::array<Value, 4> lanes;
  for (uint32_t i = 0; i < from.width; ++i) {
    const auto bits = static_cast<uint32_t>(m.Lane(value, i).bits);
    lanes[i] = m.Constant(ScalarOf(to), FromMemoryBits(to, bits));
  }
  return from.width == 1 ? lanes[0] : m.Composite(type, std::span(lanes).first(from.width));
}

}  // namespace woad::hlsl
