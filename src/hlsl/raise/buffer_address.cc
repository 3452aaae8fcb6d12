#include "hlsl/raise/buffer_address.h"

#include "ir/resources.h"
#include "raise/reinterpret.h"

namespace woad::hlsl {

using namespace ir;

// The recursion is bounded by the type's depth.
BufferAddress BufferAddress::Of(Builder& b, Value pointer) {
  if (!b.m[pointer].Is(Op::kAccess) || PicksResource(b.m, b.m[pointer])) return {pointer};
  const Value base = b.m[pointer].arg(0);
  const Value index = b.m[pointer].arg(1);
  const TypeId type = b.m.TypeOf(base).element;
  return Of(b, base).Part(b, type, index);
}

BufferAddress BufferAddress::Part(Builder& b, TypeId type, Value index) const {
  Module& m = b.m;
  if (m.IsConstant(index)) {
    const auto i = static_cast<uint32_t>(m[index].constant_bits);
    return {buffer, variable, constant + m.types.OffsetOf(type, i)};
  }
  const Value count = raise::Reinterpret(b, index, Scalar::kU32);
  const Value bytes = b.Emit(Op::kMultiply, kU32, {count, m.U32(m[type].stride)});
  return {buffer, variable ? b.Emit(Op::kAdd, kU32, {variable, bytes}) : bytes, constant};
}

Value BufferAddress::Offset(Builder& b) const {
  if (!variable) return b.m.U32(constant);
  return constant == 0 ? variable : b.Emit(Op::kAdd, kU32, {variable, b.m.U32(constant)});
}

}  // namespace woad::hlsl
