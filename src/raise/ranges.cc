#include "raise/ranges.h"

#include <algorithm>
#include <bit>

#include "raise/conditions.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;

// Fits neither type, and so is stored as the full range.
constexpr Range kUnknown = {INT32_MIN, UINT32_MAX};

Range Union(Range a, Range b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }
Range Min(Range a, Range b) { return {std::min(a.low, b.low), std::min(a.high, b.high)}; }
Range Max(Range a, Range b) { return {std::max(a.low, b.low), std::max(a.high, b.high)}; }

Range Product(Range a, Range b) {
  if (a.high > INT32_MAX && b.high > INT32_MAX) return kUnknown;
  if (a.low >= 0 && b.low >= 0) return {a.low * b.low, a.high * b.high};
  const auto [low, high] =
      std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return {low, high};
}

Range Quotient(Range a, Range b) {
  if (b.low < 0) return kUnknown;
  // Dividing by 0 is dividing by 1.
  b = Max(b, {1, 1});
  return {a.low / (a.low < 0 ? b.low : b.high), a.high / (a.high < 0 ? b.high : b.low)};
}

Range Remainder(Range a, Range b) {
  const int64_t most = std::max({b.high - 1, -b.low - 1, int64_t{0}});
  return {std::clamp<int64_t>(a.low, -most, 0), std::clamp<int64_t>(a.high, 0, most)};
}

Range BitwiseAnd(Range a, Range b) {
  if (a.low < 0 && b.low < 0) return kUnknown;
  return {0, a.low < 0 ? b.high : b.low < 0 ? a.high : std::min(a.high, b.high)};
}

Range BitwiseOr(Range a, Range b) {
  if (a.low < 0 || b.low < 0) return kUnknown;
  return {0, (int64_t{1} << std::bit_width(static_cast<uint64_t>(a.high | b.high))) - 1};
}

Range ShiftCount(Range count) { return count.high < 32 ? count : Range{0, 31}; }

Range ShiftedLeft(Range a, Range count) {
  return Product(a, {int64_t{1} << count.low, int64_t{1} << count.high});
}

Range ShiftedRight(Range a, Range count) {
  return {a.low >> (a.low < 0 ? count.low : count.high),
          a.high >> (a.high < 0 ? count.high : count.low)};
}

// The values that the left side of `op` can have.
Range Allowed(Op op, Range right) {
  switch (op) {
    case Op::kEqual:
      return right;
    case Op::kLess:
      return {kUnknown.low, right.high - 1};
    case Op::kLessEqual:
      return {kUnknown.low, right.high};
    case Op::kGreater:
      return {right.low + 1, kUnknown.high};
    case Op::kGreaterEqual:
      return {right.low, kUnknown.high};
    default:
      return kUnknown;
  }
}

ir::Scalar ScalarIn(ir::TypeId integer_type) { return ir::kFixedTypes[integer_type.index].scalar; }

}  // namespace

Ranges::Ranges(ir::Module& m)
    : m_(m), table_(m.arena.Array<Margins>(m.value_bound())), assumptions_(m.arena) {}

Range Ranges::Stored(Value value, ir::Scalar scalar) const {
  const Range full = Range::Full(scalar);
  if (value.index >= table_.size()) return full;
  return {full.low + table_[value.index].below, full.high - table_[value.index].above};
}

bool Ranges::Store(Value value, ir::Scalar scalar, Range range) {
  const Range full = Range::Full(scalar);
  if (!range.Within(full.low, full.high) || range.low > range.high) return false;
  table_[value.index] = {static_cast<uint32_t>(range.low - full.low),
                         static_cast<uint32_t>(full.high - range.high)};
  return true;
}

Range Ranges::Of(Value value) const {
  const ir::Inst& inst = m_[value];
  if (!ir::IsConstant(inst.op)) return Stored(value, ScalarIn(inst.type));
  if (inst.Is(Op::kConstant)) return {inst.number().i(), inst.number().i()};
  if (inst.Is(Op::kZero)) return {};
  Range range = {kUnknown.high, kUnknown.low};
  for (const Value part : inst.args()) {
    range = Union(range, {m_[part].number().i(), m_[part].number().i()});
  }
  return range;
}

bool Ranges::Define(Value value) {
  const ir::Inst& inst = m_[value];
  return Store(value, ScalarIn(inst.type), Compute(inst));
}

Range Ranges::Compute(const ir::Inst& inst) const {
  const auto arg = [&](size_t index) { return Of(inst.arg(index)); };
  switch (inst.op) {
    case Op::kLet:
    case Op::kSwizzle:
      return arg(0);
    case Op::kLoad:
      return OfLoad(inst);
    case Op::kAccess:
      return IsIntegerType(m_[inst.arg(0)].type) ? OfComponent(inst) : kUnknown;
    case Op::kConstruct: {
      Range range = arg(0);
      for (const Value part : inst.args().subspan(1)) range = Union(range, Of(part));
      return range;
    }
    case Op::kConvert:
      if (m_.TypeOf(inst.arg(0)).scalar == ir::Scalar::kBool) return {0, 1};
      [[fallthrough]];
    case Op::kBitcast:
      return IsIntegerType(m_[inst.arg(0)].type) ? arg(0) : kUnknown;
    case Op::kNegate:
      return Product(arg(0), {-1, -1});
    case Op::kAbs:
      return Max(Max(arg(0), Product(arg(0), {-1, -1})), {0, 0});
    case Op::kSelect:
      return Union(arg(0), arg(1));
    case Op::kClamp:
      return Min(Max(arg(0), arg(1)), arg(2));
    case Op::kCountLeadingZeros:
    case Op::kCountOneBits:
    case Op::kCountTrailingZeros:
      return {0, 32};
    case Op::kExtractBits:
      if (ScalarIn(inst.type) == ir::Scalar::kI32 || arg(2).high >= 32) return kUnknown;
      return {0, (int64_t{1} << arg(2).high) - 1};
    case Op::kArrayLength:
      return {0, UINT32_MAX / m_.PointeeOf(inst.arg(0)).stride};
    default:
      break;
  }
  if (!ir::IsBinaryOperator(inst.op) && !inst.Is(Op::kMin) && !inst.Is(Op::kMax)) return kUnknown;
  const Range a = arg(0);
  const Range b = arg(1);
  switch (inst.op) {
    case Op::kAdd:
      return {a.low + b.low, a.high + b.high};
    case Op::kSubtract:
      return {a.low - b.high, a.high - b.low};
    case Op::kMultiply:
      return Product(a, b);
    case Op::kDivide:
      return Quotient(a, b);
    case Op::kRemainder:
      return Remainder(a, b);
    case Op::kAnd:
      return BitwiseAnd(a, b);
    case Op::kOr:
    case Op::kXor:
      return BitwiseOr(a, b);
    case Op::kShiftLeft:
      return ShiftedLeft(a, ShiftCount(b));
    case Op::kShiftRight:
      return ShiftedRight(a, ShiftCount(b));
    case Op::kMin:
      return Min(a, b);
    case Op::kMax:
      return Max(a, b);
    default:
      return kUnknown;
  }
}

Range Ranges::OfLoad(const ir::Inst& load) const {
  const ir::Inst& pointer = m_[load.arg(0)];
  if (pointer.Is(Op::kVar)) return Stored(load.arg(0), ScalarIn(load.type));
  return pointer.Is(Op::kGlobal) ? OfBuiltin(m_[pointer.global()].io.builtin) : kUnknown;
}

// Each axis of the local invocation id has a bound of its own.
Range Ranges::OfComponent(const ir::Inst& access) const {
  const ir::Inst* vector = &m_[access.arg(0)];
  const ir::Inst& index = m_[access.arg(1)];
  if (vector->Is(Op::kLet)) vector = &m_[vector->arg(0)];
  if (vector->Is(Op::kLoad) && index.Is(Op::kConstant) && index.constant_bits < 3) {
    const ir::Inst& pointer = m_[vector->arg(0)];
    if (pointer.Is(Op::kGlobal) &&
        m_[pointer.global()].io.builtin == BuiltinValue::kLocalInvocationId) {
      return OfWorkgroupAxis(index.constant_bits);
    }
  }
  return Of(access.arg(0));
}

Range Ranges::OfWorkgroupAxis(size_t axis) const {
  const Value size = function_->workgroup_size[axis];
  return size && m_[size].Is(Op::kConstant) ? Range{0, m_[size].number().i() - 1} : kUnknown;
}

Range Ranges::OfBuiltin(BuiltinValue builtin) const {
  switch (builtin) {
    case BuiltinValue::kLocalInvocationId:
      return Union(OfWorkgroupAxis(0), Union(OfWorkgroupAxis(1), OfWorkgroupAxis(2)));
    case BuiltinValue::kLocalInvocationIndex: {
      int64_t count = 1;
      for (size_t axis = 0; axis < 3; ++axis) {
        count *= OfWorkgroupAxis(axis).high + 1;
        if (count > INT32_MAX) return kUnknown;
      }
      return {0, count - 1};
    }
    // Every API bounds a subgroup at 128 invocations.
    case BuiltinValue::kSubgroupInvocationId:
      return {0, 127};
    case BuiltinValue::kSubgroupSize:
      return {1, 128};
    default:
      return kUnknown;
  }
}

void Ranges::Assume(Value condition, bool truth) {
  ForEachComparison(m_, condition, truth, [&](const Comparison& comparison) {
    if (!IsIntegerType(m_[comparison.left].type)) return;
    for (const Comparison& side : {comparison, comparison.Mirrored()}) {
      if (m_.IsConstant(side.left)) continue;
      const Range right = Of(side.right);
      const bool excludes_lowest =
          side.op == Op::kNotEqual && right.low == right.high && right.low == Of(side.left).low;
      Narrow(side.left, Allowed(excludes_lowest ? Op::kGreater : side.op, right));
    }
  });
}

void Ranges::Narrow(Value value, Range range) {
  if (value.index >= table_.size()) return;
  const Range known = Of(value);
  if (known.Within(range.low, range.high)) return;
  assumptions_.push_back({value, table_[value.index]});
  Store(value, ScalarIn(m_[value].type),
        {std::max(known.low, range.low), std::min(known.high, range.high)});
}

void Ranges::SetContents(Value var, Range range) { Store(var, m_.PointeeOf(var).scalar, range); }

}  // namespace woad::raise
