#include "spirv/writer/raise/native_operations.h"

#include <algorithm>
#include <utility>

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/nested_extremes.h"
#include "raise/origins.h"
#include "raise/parts.h"
#include "spirv/writer/intrinsics.h"
#include "spirv/writer/raise/image_operations.h"
#include "spirv/writer/raise/index_through_memory.h"
#include "spirv/writer/version.h"

namespace woad::spirv::writer {
namespace {

using ir::Builder;
using ir::Inst;
using ir::Op;
using ir::Scalar;
using ir::TypeKind;
using ir::Value;

// The matrix of `type` whose column i is `column(i)`.
template <typename Column>
Value ByColumn(Builder& b, ir::TypeId type, Column column) {
  std::array<Value, 4> columns;
  const uint32_t count = b.m[type].count;
  for (uint32_t i = 0; i < count; ++i) columns[i] = column(i);
  return b.Construct(type, std::span<const Value>(columns).first(count));
}

Value SplatScalars(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const uint32_t width = b.m[inst.type].width;
  for (Value& arg : inst.args()) arg = b.Splat(arg, width);
  return value;
}

Value BecomeIntrinsic(ir::Module& m, Value value, Intrinsic intrinsic) {
  m.SetOp(value, Op::kIntrinsic);
  m[value].immediate = static_cast<uint32_t>(intrinsic);
  return value;
}

// Of floats, with a matrix or with operands of two shapes.
Value Product(ir::Module& m, Value value) {
  const Inst& inst = m[value];
  if (m.TypeOf(inst.arg(0)).Is(TypeKind::kScalar)) std::swap(inst.arg(0), inst.arg(1));
  const bool left_matrix = m.TypeOf(inst.arg(0)).Is(TypeKind::kMatrix);
  switch (m.TypeOf(inst.arg(1)).kind) {
    case TypeKind::kScalar:
      return BecomeIntrinsic(
          m, value, left_matrix ? Intrinsic::kMatrixTimesScalar : Intrinsic::kVectorTimesScalar);
    case TypeKind::kVector:
      return BecomeIntrinsic(m, value, Intrinsic::kMatrixTimesVector);
    default:
      return BecomeIntrinsic(
          m, value, left_matrix ? Intrinsic::kMatrixTimesMatrix : Intrinsic::kVectorTimesMatrix);
  }
}

Value MixedArithmetic(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const ir::Type& type = b.m[inst.type];
  if (type.Is(TypeKind::kCooperativeMatrix))
    return BecomeIntrinsic(b.m, value, Intrinsic::kMatrixTimesScalar);
  if (inst.Is(Op::kMultiply) && IsFloat(type.scalar)) return Product(b.m, value);
  if (!type.Is(TypeKind::kMatrix)) return SplatScalars(b, value);
  return ByColumn(b, inst.type, [&](uint32_t i) {
    return b.Apply(inst.op, {b.Access(inst.arg(0), i), b.Access(inst.arg(1), i)});
  });
}

Value CompareExchange(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const Value expected = inst.arg(1);
  const Value old = b.Intrinsic(Intrinsic::kAtomicCompareExchange, b.m[expected].type,
                                {inst.arg(0), inst.arg(2), expected}, ir::kReads | ir::kWrites);
  return b.Construct(inst.type, {old, b.Apply(Op::kEqual, {old, expected})});
}

Value UnsignedInvocationId(Builder& b, Value value) {
  Value& id = b.m[value].arg(1);
  id = raise::AsU32(b, id);
  return value;
}

// OpUConvert gives only unsigned integers.
Value ZeroExtend(Builder& b, Value value, ir::TypeId to) {
  const Scalar wide = FindScalar(ir::ScalarKind::kUnsigned, InfoOf(b.m[to].scalar).bits);
  const ir::TypeId type = b.m[to].Is(TypeKind::kCooperativeMatrix)
                              ? b.m.types.CooperativeMatrix(wide, b.m.types.ShapeOf(to))
                              : WithScalar(to, wide);
  return b.Emit(Op::kConvert, to, {b.Emit(Op::kConvert, type, {value})});
}

// Intel's Mesa driver gets `saturate` of f16 wrong.
Value SaturateByMinMax(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const bool saturates = b.m[inst.type].scalar == Scalar::kF16 &&
                         inst.arg(1) == b.m.Zero(inst.type) &&
                         inst.arg(2) == b.m.Splat(inst.type, 1);
  return saturates ? Min(Max(ir::Term(b, inst.arg(0)), 0), 1) : value;
}

// NVIDIA turns a conversion to 64 bits and a narrowing of it into one conversion, which saturates.
// No float is as near to the top as this limit, so the `min` changes nothing.
Value KeepWideConversion(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const Scalar to = b.m[inst.type].scalar;
  if (!IsInteger(to) || InfoOf(to).bits != 64 || !IsFloat(b.m.TypeOf(inst.arg(0)).scalar) ||
      b.m[inst.type].Is(TypeKind::kCooperativeMatrix)) {
    return NativeConversion(b, value);
  }
  const int64_t ceiling = (IsSignedInteger(to) ? INT64_MAX : -1) - 2;
  const Value wide = b.Emit(Op::kConvert, inst.type, {inst.arg(0)});
  const Value limit = b.m.Constant(WithScalar(ir::kU32, to), ir::Number::Int(ceiling));
  return b.Apply(Op::kMin, {wide, b.Splat(limit, b.m[inst.type].width)});
}

bool MayNegateNarrowInteger(ir::Module& m, const Inst& inst) {
  const ir::Type& type = m[inst.type];
  if (!IsSignedInteger(type.scalar) || InfoOf(type.scalar).bits >= 32 || !type.IsScalarOrVector())
    return false;
  const auto is_minus_one = [&](Value operand) {
    const Value origin = raise::OriginOf(m, operand);
    return m.IsConstant(origin) && m.TypeOf(origin).IsScalarOrVector() &&
           origin == m.Splat(m[origin].type, -1);
  };
  if (inst.Is(Op::kMultiply)) return std::ranges::any_of(inst.args(), is_minus_one);
  return inst.Is(Op::kNegate) || inst.Is(Op::kSubtract) || inst.Is(Op::kDivide);
}

// NVIDIA moves a negation past a later widening, so that -(-128) becomes 128. It does not see
// through a bit field.
Value KeepNegationNarrow(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const ir::Type type = b.m[inst.type];
  const Value left = b.Splat(inst.arg(0), type.width);
  const Value result = inst.Is(Op::kNegate)
                           ? b.Apply(inst.op, {left})
                           : b.Apply(inst.op, {left, b.Splat(inst.arg(1), type.width)});
  const uint32_t bits = InfoOf(type.scalar).bits;
  const Value wide =
      ir::Term(b, result).As(FindScalar(ir::ScalarKind::kUnsigned, bits)).To(Scalar::kU32);
  const Value offset = b.m.U32(0);
  const Value field = b.Apply(Op::kExtractBits, {wide, offset, b.m.U32(bits)});
  return b.Emit(Op::kConvert, inst.type, {field});
}

}  // namespace

Value NativeConversion(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const ir::Term from(b, inst.arg(0));
  const ir::Type& to = b.m[inst.type];
  if (from.type() == inst.type) return from;
  if (to.Is(TypeKind::kMatrix)) {
    return ByColumn(b, inst.type, [&](uint32_t i) { return from[i].To(to.scalar); });
  }
  if (to.scalar == Scalar::kBool) return from != 0;
  const Scalar source = b.m[from.type()].scalar;
  if (InfoOf(source).kind == ir::ScalarKind::kUnsigned && IsSignedInteger(to.scalar) &&
      ByteWidth(source) < ByteWidth(to.scalar)) {
    return ZeroExtend(b, from, inst.type);
  }
  if (source != Scalar::kBool) return value;
  return b.Emit(Op::kSelect, inst.type, {b.m.Zero(inst.type), b.m.Splat(inst.type, 1), from});
}

NativeOperationsResult UseNativeOperations(raise::Context& context) {
  ir::Module& m = context.m;
  const bool selects_by_scalar = VersionOf(context).selects_by_scalar();
  NativeOperationsResult result;
  ir::Rewrite(
      m,
      [&](Builder& b, Value value) {
        const Inst& inst = m[value];
        switch (inst.op) {
          case Op::kAccess:
            result.indexes_values |= IndexesValueDynamically(m, inst);
            return value;
          case Op::kNegate:
            return MayNegateNarrowInteger(m, inst) ? KeepNegationNarrow(b, value) : value;
          case Op::kAdd:
          case Op::kSubtract:
          case Op::kMultiply:
          case Op::kDivide:
          case Op::kRemainder:
            if (MayNegateNarrowInteger(m, inst)) return KeepNegationNarrow(b, value);
            if (m[inst.arg(0)].type == m[inst.arg(1)].type && !m[inst.type].Is(TypeKind::kMatrix)) {
              return value;
            }
            return MixedArithmetic(b, value);
          case Op::kSelect:
            return selects_by_scalar ? value : SplatScalars(b, value);
          case Op::kMix:
            return SplatScalars(b, value);
          case Op::kClamp:
            return SaturateByMinMax(b, value);
          case Op::kSubgroupMin:
          case Op::kSubgroupMax:
            return raise::CollapseSubgroupExtremes(m, value);
          case Op::kConvert:
            return KeepWideConversion(b, value);
          case Op::kAtomicCompareExchangeWeak:
            return CompareExchange(b, value);
          case Op::kSubgroupBroadcast:
          case Op::kSubgroupShuffle:
          case Op::kQuadBroadcast:
            return UnsignedInvocationId(b, value);
          default:
            return IsImageOperation(inst.op) ? NativeImageOperation(b, value) : value;
        }
      },
      ir::Replacing::kInPlace);
  return result;
}

}  // namespace woad::spirv::writer
