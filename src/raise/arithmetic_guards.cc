#include "raise/arithmetic_guards.h"

#include <algorithm>

#include "ir/formula.h"
#include "ir/integers.h"
#include "ir/scalar_math.h"
#include "raise/integer_workarounds.h"
#include "raise/parts.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Scalar;
using ir::Term;
using ir::Value;

Term Quotient(Term x, Term y, bool by_component) {
  return by_component ? ApplyByComponent(Op::kDivide, x, y) : x / y;
}

// GLSL, HLSL and Vulkan define % only for operands that are not negative.
Term SignedRemainder(Term x, Term y, bool by_component) {
  return x - y * Quotient(x, y, by_component);
}

ir::FunctionId SignedDivisionHelper(ir::Module& m, Op op, ir::TypeId type, bool by_component) {
  HelperFunction f(m, op == Op::kDivide ? "divide" : "remainder", type);
  const Term x = f.Param("x", type);
  const Term y = f.Param("y", type);
  // The divisor does not depend on `x`, so a driver can find its reciprocal once for a whole loop.
  const Term is_zero = y == 0;
  const Term negates = y == -1;
  const Term divisor = Select(y, 1, is_zero | negates);
  if (op == Op::kRemainder) {
    f.b.Return(SignedRemainder(x, divisor, by_component));
  } else {
    const Term quotient = Quotient(x, divisor, by_component);
    const Term negated = -x;
    f.b.Return(Select(quotient, negated, negates));
  }
  return f.id;
}

// An integer of another width has no range. This one says the same of 0, -1, the sign and MIN.
Range RangeForDivision(const ir::Module& m, Value value, const Ranges& ranges) {
  if (IsIntegerType(m[value].type)) return ranges.Of(value);
  const ir::Type& type = m.TypeOf(value);
  const bool is_signed = ir::IsSignedInteger(type.scalar);
  if (!m.IsConstant(value)) return Range::Full(is_signed ? Scalar::kI32 : Scalar::kU32);
  Range range = {INT32_MAX, INT32_MIN};
  for (uint32_t lane = 0; lane < type.width; ++lane) {
    int64_t number = m.Lane(value, lane).i();
    number = number > 0 || (number < 0 && !is_signed) ? 1 : number < -1 ? INT32_MIN : number;
    range = {std::min(range.low, number), std::max(range.high, number)};
  }
  return range;
}

Term ClampedForInteger(Term x, Scalar integer) {
  const auto [low, high] = ir::SharedRange(x.builder().m[x.type()].scalar, integer);
  return Clamp(x, low, high);
}

// It takes the instruction's operands, and gives the last one with each element made harmless.
ir::FunctionId CooperativeGuardHelper(ir::Module& m, const ir::Inst& inst) {
  const ir::TypeId type = m[inst.arg(0)].type;
  const bool divides = inst.Is(Op::kDivide);
  HelperFunction f(m, divides ? "safe_divisors" : "clamp_elements", type);
  const Term x = f.Param("x", type);
  const Value guarded = f.b.Var("guarded", type, divides ? f.Param("y", type) : x);
  ForEachIndex(f.b, f.b.Emit(Op::kCooperativeLength, ir::kU32, {x}), [&](Value i) {
    const Value pointer = f.b.Access(guarded, i, ir::kUnguarded);
    const Term element = x.With(f.b.Load(pointer));
    f.b.Store(pointer, divides ? SafeDivisor(x.With(f.b.Access(x, i, ir::kUnguarded)), element)
                               : ClampedForInteger(element, m[inst.type].scalar));
  });
  f.b.Return(f.b.Load(guarded));
  return f.id;
}

}  // namespace

Term SafeDivisor(Term x, Term y) {
  const Scalar scalar = x.builder().m[x.type()].scalar;
  Term harmful = y == 0;
  if (ir::IsSignedInteger(scalar)) {
    const Term lowest = x == SmallestOf(scalar);
    harmful = harmful | (lowest & (y == -1));
  }
  return Select(y, 1, harmful);
}

void GuardCooperativeMatrix(ir::Builder& b, Value value, HelperCache& helpers) {
  const ir::Inst inst = b.m[value];
  if (inst.Is(Op::kConvert) && !ir::IsFloat(b.m.TypeOf(inst.arg(0)).scalar)) return;
  const ir::FunctionId helper = helpers.Get(inst.op, inst.type, b.m[inst.arg(0)].type.index,
                                            [&] { return CooperativeGuardHelper(b.m, inst); });
  inst.args().back() = b.Call(helper, std::span<const Value>(inst.args()));
}

Value GuardDivision(ir::Builder& b, Value value, const Ranges& ranges, HelperCache& helpers,
                    bool by_component) {
  const ir::Inst inst = b.m[value];
  const Term x(b, inst.arg(0));
  Term y(b, inst.arg(1));
  const Range dividend = RangeForDivision(b.m, x, ranges);
  const Range divisor = RangeForDivision(b.m, y, ranges);
  const bool guarded = !inst.HasFlag(ir::kUnguarded);
  const bool may_overflow = dividend.low == INT32_MIN && divisor.Holds(-1);
  if (guarded && (may_overflow || (divisor.low < 0 && divisor.Holds(0)))) {
    const ir::FunctionId helper = helpers.Get(inst.op, inst.type, [&] {
      return SignedDivisionHelper(b.m, inst.op, inst.type, by_component);
    });
    const uint32_t width = b.m[inst.type].width;
    return b.Call(helper, {x.Splat(width), y.Splat(width)});
  }
  if (guarded && divisor.low == 0) y = Max(y, 1);
  if (inst.Is(Op::kRemainder) && (dividend.low < 0 || divisor.low < 0)) {
    return SignedRemainder(x, y, by_component);
  }
  if (by_component && b.m[inst.type].width > 1) return ApplyByComponent(inst.op, x, y);
  inst.arg(1) = y;
  return value;
}

void MaskLastOperand(ir::Builder& b, Value value, const Ranges& ranges, uint32_t mask) {
  Value& operand = b.m[value].args().back();
  if (b.m[value].HasFlag(ir::kUnguarded) || ranges.Of(operand).Within(0, mask)) return;
  operand = Term(b, operand) & mask;
}

void GuardConversion(ir::Builder& b, Value value) {
  const ir::Inst inst = b.m[value];
  const Scalar from = b.m.TypeOf(inst.arg(0)).scalar;
  if (!ir::IsFloat(from) || inst.HasFlag(ir::kUnguarded)) return;
  inst.arg(0) = ClampedForInteger({b, inst.arg(0)}, b.m[inst.type].scalar);
}

void GuardBitField(ir::Builder& b, Value value, const Ranges& ranges) {
  const std::span<Value> field = b.m[value].args().last(2);
  const Range offset = ranges.Of(field[0]);
  const Range count = ranges.Of(field[1]);
  if (b.m[value].HasFlag(ir::kUnguarded) || offset.high + count.high <= 32) return;
  if (offset.low == offset.high) {
    const auto room = static_cast<uint32_t>(32 - std::min<int64_t>(offset.low, 32));
    field[0] = b.m.U32(32 - room);
    field[1] = count.low >= room ? b.m.U32(room) : Min(Term(b, field[1]), room);
    return;
  }
  if (offset.high > 32) field[0] = Min(Term(b, field[0]), 32);
  field[1] = Min(Term(b, field[1]), 32 - Term(b, field[0]));
}

void GuardBias(ir::Builder& b, Value value) {
  constexpr float kLeast = -16.0F;
  constexpr float kMost = 15.99F;
  const ir::Inst inst = b.m[value];
  Value& bias = inst.arg(ir::IsArrayed(b.m.TypeOf(inst.arg(0)).dim) ? 4 : 3);
  if (b.m.IsConstant(bias)) {
    bias = b.m.F32(std::clamp(static_cast<float>(b.m[bias].number().f()), kLeast, kMost));
  } else {
    bias = Clamp(Term(b, bias), kLeast, kMost);
  }
}

bool AreOrdered(const ir::Module& m, Value low, Value high, bool or_equal, const Ranges& ranges) {
  if (IsIntegerType(m[low].type)) {
    return ranges.Of(low).high < ranges.Of(high).low + (or_equal ? 1 : 0);
  }
  if (!m.IsConstant(low) || !m.IsConstant(high)) return false;
  for (uint32_t lane = 0; lane < m.TypeOf(low).width; ++lane) {
    const ir::Number ordered =
        ir::ScalarMath().Apply(or_equal ? Op::kLessEqual : Op::kLess, m.TypeOf(low).scalar,
                               m.Lane(low, lane), m.Lane(high, lane));
    if (ordered.i() == 0) return false;
  }
  return true;
}

}  // namespace woad::raise
