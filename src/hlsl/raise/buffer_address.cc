#include "hlsl/raise/buffer_address.h"

#include "hlsl/cbuffer_layout.h"
#include "hlsl/raise/reinterpret.h"

namespace woad::hlsl {

using namespace ir;

namespace {

Value AddProduct(Builder& b, Value sum, Value value, uint32_t factor) {
  if (factor != 1) value = b.Emit(Op::kMultiply, kU32, {value, b.m.U32(factor)});
  return sum ? b.Emit(Op::kAdd, kU32, {sum, value}) : value;
}

}  // namespace

Value AddConstant(Builder& b, Value value, uint32_t constant) {
  if (!value) return b.m.U32(constant);
  return constant == 0 ? value : b.Emit(Op::kAdd, kU32, {value, b.m.U32(constant)});
}

// A chain is no longer than its type is deep.
BufferAddress BufferAddress::Of(Builder& b, Value pointer) {
  const Module& m = b.m;
  if (!m[pointer].Is(Op::kAccess)) return {pointer};
  const Value base = m[pointer].arg(0);
  const Value index = m[pointer].arg(1);
  const BufferAddress outer = Of(b, base);
  const TypeId type = m.TypeOf(base).element;
  if (!m[type].Is(TypeKind::kStruct)) return outer.Indexed(b, index, m[type].stride);
  return outer.Plus(m.types.Members(type)[m[index].constant_bits].offset);
}

BufferAddress BufferAddress::Indexed(Builder& b, Value index, uint32_t stride) const {
  if (b.m.IsConstant(index)) return Plus(static_cast<uint32_t>(b.m[index].constant_bits) * stride);
  BufferAddress result = *this;
  index = Reinterpret(b, index, Scalar::kU32);
  if (stride % kRowBytes == 0 && b.m.TypeOf(buffer).space == AddressSpace::kUniform) {
    result.rows = AddProduct(b, rows, index, stride / kRowBytes);
  } else {
    result.bytes = AddProduct(b, bytes, index, stride);
  }
  return result;
}

Value BufferAddress::InBytes(Builder& b) const {
  return AddConstant(b, rows ? AddProduct(b, bytes, rows, kRowBytes) : bytes, offset);
}

}  // namespace woad::hlsl
