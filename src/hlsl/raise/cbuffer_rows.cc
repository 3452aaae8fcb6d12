#include "hlsl/raise/cbuffer_rows.h"

#include "hlsl/cbuffer_layout.h"
#include "hlsl/intrinsics.h"
#include "ir/formula.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr TypeId kRow = VectorOf(Scalar::kU32, 4);

Value LoadRow(Builder& b, Value buffer, Value index) {
  const TypeId pointer = b.m.types.Pointer(AddressSpace::kUniform, kRow);
  return b.Load(b.Emit(Op::kAccess, pointer, {buffer, index}));
}

Value LoadWithinRow(Builder& b, const BufferAddress& address, TypeId type) {
  Module& m = b.m;
  const uint32_t width = m[type].width;
  const uint32_t lane_bytes = ByteWidth(m[type].scalar);
  const Value index = AddConstant(b, address.rows, address.offset / kRowBytes);
  Value words = LoadRow(b, address.buffer, index);

  uint32_t swizzle = 0;
  std::array<uint32_t, 4> shifts = {};
  for (uint32_t i = 0; i < width; ++i) {
    const uint32_t at = address.offset % kRowBytes + i * lane_bytes;
    swizzle |= at / 4 << (2 * i);
    shifts[i] = at % 4 * 8;
  }
  const TypeId word_type = VectorOf(Scalar::kU32, width);
  if (width == 1) {
    words = b.Access(words, swizzle);
  } else if (m[type].size != kRowBytes) {
    words = b.Emit(Op::kSwizzle, word_type, {words}, swizzle);
  }
  if (lane_bytes == 4) return b.Bitcast(words, type);

  std::array<Value, 4> counts;
  for (uint32_t i = 0; i < width; ++i) counts[i] = m.U32(shifts[i]);
  if (width > 1) {
    words = Term(b, words) >> m.Composite(word_type, std::span(counts).first(width));
  } else if (shifts[0] != 0) {
    words = Term(b, words) >> counts[0];
  }
  return b.Intrinsic(Intrinsic::kAsFloat16, type, {words});
}

// For when the place within the row is known only at run time.
Value LoadScalarAt(Builder& b, Value buffer, Term at, TypeId type) {
  const Value row = LoadRow(b, buffer, at / kRowBytes);
  const Term word(b, b.Access(row, at / 4 % 4));
  if (type != kF16) return b.Bitcast(word, type);
  return b.Intrinsic(Intrinsic::kAsFloat16, type, {word >> Value(at % 4 * 8)});
}

}  // namespace

TypeId RowsFor(Types& types, TypeId type) {
  const auto count = static_cast<uint32_t>(RoundUp(types[type].size, kRowBytes) / kRowBytes);
  return types.Array(kRow, count);
}

Value LoadFromRows(Builder& b, const BufferAddress& address, TypeId id) {
  const Type type = b.m[id];
  if (!address.bytes && address.offset % kRowBytes + type.size <= kRowBytes) {
    return LoadWithinRow(b, address, id);
  }
  const TypeId scalar = ScalarOf(type.scalar);
  const Value start = address.bytes ? address.InBytes(b) : Value{};
  std::array<Value, 4> lanes;
  for (uint32_t i = 0; i < type.width; ++i) {
    const uint32_t step = i * ByteWidth(type.scalar);
    lanes[i] = start ? LoadScalarAt(b, address.buffer, {b, AddConstant(b, start, step)}, scalar)
                     : LoadWithinRow(b, address.Plus(step), scalar);
  }
  return type.width == 1 ? lanes[0] : b.Construct(id, std::span(lanes).first(type.width));
}

}  // namespace woad::hlsl
