#include "glsl/raise/bitcast.h"

#include <algorithm>
#include <array>

#include "glsl/intrinsics.h"
#include "raise/parts.h"

namespace woad::glsl {

using namespace ir;

namespace {

struct Reinterpretation {
  Scalar integer;
  Intrinsic from_float;
  Intrinsic to_float;
};

constexpr Reinterpretation kReinterpretations[] = {
    {Scalar::kI32, Intrinsic::kFloatBitsToInt, Intrinsic::kIntBitsToFloat},
    {Scalar::kU32, Intrinsic::kFloatBitsToUint, Intrinsic::kUintBitsToFloat},
    {Scalar::kI16, Intrinsic::kFloat16BitsToInt16, Intrinsic::kInt16BitsToFloat16},
    {Scalar::kU16, Intrinsic::kFloat16BitsToUint16, Intrinsic::kUint16BitsToFloat16},
    {Scalar::kI64, Intrinsic::kDoubleBitsToInt64, Intrinsic::kInt64BitsToDouble},
    {Scalar::kU64, Intrinsic::kDoubleBitsToUint64, Intrinsic::kUint64BitsToDouble},
};

// `pack` makes one `wide` of a vector of `narrow`, whose first component is the lowest.
struct Packing {
  Scalar narrow;
  Scalar wide;
  Intrinsic pack;
  Intrinsic unpack;
};

constexpr Packing kPackings[] = {
    {Scalar::kU8, Scalar::kU16, Intrinsic::kPack16, Intrinsic::kUnpack8},
    {Scalar::kU8, Scalar::kU32, Intrinsic::kPack32, Intrinsic::kUnpack8},
    {Scalar::kU16, Scalar::kU32, Intrinsic::kPackUint2x16, Intrinsic::kUnpackUint2x16},
    {Scalar::kF16, Scalar::kU32, Intrinsic::kPackFloat2x16, Intrinsic::kUnpackFloat2x16},
    {Scalar::kU32, Scalar::kU64, Intrinsic::kPackUint2x32, Intrinsic::kUnpackUint2x32},
    {Scalar::kU32, Scalar::kF64, Intrinsic::kPackDouble2x32, Intrinsic::kUnpackDouble2x32},
};

// The row for these widths. It has the scalars themselves where GLSL allows.
const Packing& PackingFor(Scalar narrow, Scalar wide) {
  const auto as_packed = [](Scalar scalar, Scalar kept) {
    return scalar == kept ? scalar : FindScalar(ScalarKind::kUnsigned, InfoOf(scalar).bits);
  };
  const auto fits = [&](const Packing& row) {
    return row.narrow == as_packed(narrow, Scalar::kF16) &&
           row.wide == as_packed(wide, Scalar::kF64);
  };
  return *std::ranges::find_if(kPackings, fits);
}

// Between scalars of one width.
Value Reinterpret(Builder& b, Value value, Scalar to) {
  const Scalar from = b.m.TypeOf(value).scalar;
  if (IsFloat(from) == IsFloat(to)) return b.Convert(value, to);
  const Reinterpretation& row =
      *std::ranges::find(kReinterpretations, IsFloat(to) ? from : to, &Reinterpretation::integer);
  return b.Intrinsic(IsFloat(to) ? row.to_float : row.from_float, WithScalar(b.m[value].type, to),
                     {value});
}

// To scalars of the width of `to`, by one row of kPackings.
Value Repack(Builder& b, Value value, Scalar to) {
  const Type from = b.m.TypeOf(value);
  const bool packs = ByteWidth(from.scalar) < ByteWidth(to);
  const Packing& row = packs ? PackingFor(from.scalar, to) : PackingFor(to, from.scalar);
  const uint32_t ratio = ByteWidth(row.wide) / ByteWidth(row.narrow);
  const uint32_t count = packs ? from.width / ratio : from.width;
  value = Reinterpret(b, value, packs ? row.narrow : row.wide);
  // Two at most, since no vector has over four components.
  std::array<Value, 2> parts;
  for (uint32_t i = 0; i < count; ++i) {
    const Value part = count == 1 ? value
                       : packs    ? b.Swizzle(value, {2 * i, 2 * i + 1})
                                  : b.Access(value, i);
    parts[i] = packs ? b.Intrinsic(row.pack, ScalarOf(row.wide), {part})
                     : b.Intrinsic(row.unpack, VectorOf(row.narrow, ratio), {part});
  }
  if (count == 1) return parts[0];
  return b.Construct(packs ? VectorOf(row.wide, 2) : VectorOf(row.narrow, 4), parts);
}

// The bit functions take no cooperative matrix.
Value ReinterpretElements(Builder& b, Value matrix, TypeId type) {
  const Value result = raise::UninitializedVar(b, "bits", type);
  const Value length = b.Convert(b.Intrinsic(Intrinsic::kLength, kI32, {matrix}), Scalar::kU32);
  raise::ForEachIndex(b, length, [&](Value i) {
    const Value element = Reinterpret(b, b.Access(matrix, i, kUnguarded), b.m[type].scalar);
    b.Store(b.Access(result, i, kUnguarded), element);
  });
  return b.Load(result);
}

}  // namespace

Value RaiseBitcast(Builder& b, Value value) {
  const TypeId type = b.m[value].type;
  const Scalar to = b.m[type].scalar;
  Value operand = b.m[value].arg(0);
  const Scalar from = b.m.TypeOf(operand).scalar;
  if (b.m[type].Is(TypeKind::kCooperativeMatrix)) {
    return IsFloat(from) == IsFloat(to) ? b.Emit(Op::kConvert, type, {operand})
                                        : ReinterpretElements(b, operand, type);
  }
  // Between 16 and 64 bits, the way is through 32.
  if (ByteWidth(from) * ByteWidth(to) == 16 && ByteWidth(from) != 4) {
    operand = Repack(b, operand, Scalar::kU32);
  }
  if (ByteWidth(from) != ByteWidth(to)) operand = Repack(b, operand, to);
  return Reinterpret(b, operand, to);
}

}  // namespace woad::glsl
