#include "raise/ranges.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "ir/walk.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;

// Fits neither type, and so is stored as the full range.
constexpr Range kUnknown = {INT32_MIN, UINT32_MAX};

// These bound the work for one load, and for one call.
constexpr int kMostWritesRead = 8;
constexpr uint32_t kMostCalleeInstructions = 48;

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

// Of a bool, or of an integer of fewer than 32 bits.
std::optional<Range> RangeOfNarrow(ir::Scalar scalar) {
  if (scalar == ir::Scalar::kBool) return Range{0, 1};
  if (!ir::IsInteger(scalar) || InfoOf(scalar).bits >= 32) return std::nullopt;
  const int64_t count = int64_t{1} << InfoOf(scalar).bits;
  return ir::IsSignedInteger(scalar) ? Range{-count / 2, count / 2 - 1} : Range{0, count - 1};
}

ir::Scalar ScalarIn(ir::TypeId integer_type) { return ir::kFixedTypes[integer_type.index].scalar; }

}  // namespace

Ranges::Ranges(ir::Module& m, const Outline& outline, const ValueNumbers& numbers)
    : m_(m),
      outline_(outline),
      numbers_(numbers),
      table_(m.arena.Array<Entry>(m.value_bound())),
      assumptions_(m.arena),
      arguments_(m.arena.Array<std::span<Range>>(m.functions().bound)) {}

Range Ranges::RangeOf(Margins margins, ir::TypeId type) {
  const Range full = Range::Full(ScalarIn(type));
  return {full.low + margins.below, full.high - margins.above};
}

bool Ranges::Store(Margins& margins, ir::TypeId type, Range range) {
  const Range full = Range::Full(ScalarIn(type));
  const bool fits = range.Within(full.low, full.high) && range.low <= range.high;
  margins = fits ? Margins{static_cast<uint32_t>(range.low - full.low),
                           static_cast<uint32_t>(full.high - range.high)}
                 : Margins{};
  return fits;
}

Range Ranges::OfConstant(const ir::Inst& constant) const {
  if (constant.Is(Op::kConstant)) return {constant.number().i(), constant.number().i()};
  if (constant.Is(Op::kZero)) return {};
  Range range = {kUnknown.high, kUnknown.low};
  for (const Value part : constant.args()) range = Union(range, OfConstant(m_[part]));
  return range;
}

Range Ranges::Defined(Value value) const {
  const ir::Inst& inst = m_[value];
  if (ir::IsConstant(inst.op)) return OfConstant(inst);
  return RangeOf(value.index < table_.size() ? table_[value.index].defined : Margins{}, inst.type);
}

Range Ranges::Of(Value value) const {
  const ir::Inst& inst = m_[value];
  const Value number = numbers_[value];
  if (ir::IsConstant(inst.op) || number.index >= table_.size()) return Defined(value);
  const Margins defined = table_[value.index].defined;
  const Margins assumed = table_[number.index].assumed;
  const Range range = RangeOf(
      {std::max(defined.below, assumed.below), std::max(defined.above, assumed.above)}, inst.type);
  // They contradict each other only in code that never runs.
  return range.low <= range.high ? range : RangeOf(defined, inst.type);
}

void Ranges::EnterFunction(ir::FunctionId function) {
  function_ = &m_[function];
  const std::span<const Range> arguments = arguments_[function.index];
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Value param = function_->params[i];
    if (IsIntegerType(m_[param].type))
      Store(table_[param.index].defined, m_[param].type, arguments[i]);
  }
}

void Ranges::NoteCall(Value call) {
  const ir::Inst& inst = m_[call];
  std::span<Range>& arguments = arguments_[inst.callee().index];
  const bool is_first = arguments.empty();
  if (is_first) arguments = m_.arena.Array<Range>(inst.arg_count);
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!IsIntegerType(m_[inst.arg(i)].type)) continue;
    arguments[i] = is_first ? Of(inst.arg(i)) : Union(arguments[i], Of(inst.arg(i)));
  }
}

bool Ranges::Define(Value value, const Outline::Loop* loop) {
  callee_budget_ = kMostCalleeInstructions;
  return Store(table_[value.index].defined, m_[value].type, Compute(value, loop));
}

// Goes through a small callee with this call's arguments. The walk has not reached the callee yet,
// and will replace the ranges that this leaves there.
Range Ranges::OfResult(const ir::Inst& call) {
  const ir::Function& callee = m_[call.callee()];
  const Outline::Function& outline = outline_[call.callee()];
  if (outline.size() > callee_budget_ || (outline.contents & Outline::kLoops) != 0) return kUnknown;
  callee_budget_ -= outline.size();
  for (size_t i = 0; i < callee.params.size(); ++i) {
    const ir::TypeId type = m_[callee.params[i]].type;
    if (IsIntegerType(type)) Store(table_[callee.params[i].index].defined, type, Of(call.arg(i)));
  }
  Range result = {kUnknown.high, kUnknown.low};
  ir::Walk(m_, callee.body, [&](Value value) {
    const ir::Inst& inst = m_[value];
    if (IsIntegerType(inst.type))
      Store(table_[value.index].defined, inst.type, Compute(value, nullptr));
    if (inst.Is(Op::kReturn)) result = Union(result, Of(inst.arg(0)));
    if (inst.Is(Op::kUnreachable)) result = kUnknown;
  });
  return result;
}

Range Ranges::Compute(Value value, const Outline::Loop* loop) {
  const ir::Inst& inst = m_[value];
  const auto arg = [&](size_t index) { return Of(inst.arg(index)); };
  switch (inst.op) {
    case Op::kLet:
    case Op::kSwizzle:
      return arg(0);
    case Op::kLoad:
      return OfLoad(value, loop);
    case Op::kAccess:
      return OfLane(value);
    case Op::kCall:
      return OfResult(inst);
    case Op::kConstruct: {
      Range range = arg(0);
      for (const Value part : inst.args().subspan(1)) range = Union(range, Of(part));
      return range;
    }
    case Op::kConvert:
      if (const auto range = RangeOfNarrow(m_.TypeOf(inst.arg(0)).scalar)) return *range;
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

Range Ranges::OfLoad(Value load, const Outline::Loop* loop) const {
  const Value pointer = m_[load].arg(0);
  if (const Value stored = numbers_.StoredBefore(load)) {
    return m_[pointer].Is(Op::kAccess) ? OfLane(load) : Of(stored);
  }
  if (const Outline::Write* write = outline_.WriteBefore(load)) {
    const bool is_integer = IsIntegerType(m_.TypeOf(ir::RootOf(m_, pointer)).element);
    return is_integer ? OfWrites(write, outline_.PositionOf(load), loop) : kUnknown;
  }
  return m_[pointer].Is(Op::kGlobal) ? OfBuiltin(m_[m_[pointer].global()].io.builtin) : kUnknown;
}

// Of all that `write`, and the writes before it, can have left at `position`.
Range Ranges::OfWrites(const Outline::Write* write, uint32_t position,
                       const Outline::Loop* loop) const {
  const Outline::Loop* carrier = CarryingLoop(loop, *write, position);
  Range range = {kUnknown.high, kUnknown.low};
  for (int i = 0; i < kMostWritesRead; ++i, write = write->previous) {
    if (carrier != nullptr && write->position < carrier->body) break;
    const ir::Inst& writer = m_[write->writer];
    const Value whole = outline_.WholeValueOf(*write);
    if (!whole && !writer.Is(Op::kStore)) break;
    range = Union(range, Defined(whole ? whole : writer.arg(1)));
    if (write->previous == nullptr || (whole && outline_.Dominates(*write, position))) return range;
  }
  return kUnknown;
}

// Of a part of a composite. Each axis of the local invocation id has a bound of its own.
Range Ranges::OfLane(Value value) const {
  const bool is_scalar = m_.TypeOf(value).width == 1;
  const Lane lane = is_scalar ? numbers_.Trace({value}) : Lane{value};
  const ir::Inst& source = m_[lane.value];
  if (lane.value == value) {
    return source.Is(Op::kAccess) && IsIntegerType(m_[source.arg(0)].type) ? Of(source.arg(0))
                                                                           : kUnknown;
  }
  const bool converts = source.Is(Op::kConvert) && IsIntegerType(m_[source.arg(0)].type);
  const Lane origin = converts ? numbers_.Trace({source.arg(0), lane.index}) : lane;
  const ir::Inst& load = m_[origin.value];
  if (load.Is(Op::kLoad) && m_[load.arg(0)].Is(Op::kGlobal) &&
      m_[m_[load.arg(0)].global()].io.builtin == BuiltinValue::kLocalInvocationId) {
    return OfWorkgroupAxis(origin.index);
  }
  return Of(lane.value);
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

void Ranges::Assume(const Comparison& comparison) {
  for (const Comparison& side : {comparison, comparison.Mirrored()}) {
    if (m_.IsConstant(side.left)) continue;
    const Range right = Of(side.right);
    const bool excludes_lowest =
        side.op == Op::kNotEqual && right.low == right.high && right.low == Of(side.left).low;
    Narrow(side.left, Allowed(excludes_lowest ? Op::kGreater : side.op, right));
  }
}

void Ranges::Narrow(Value value, Range range) {
  const Value number = numbers_[value];
  if (number.index >= table_.size()) return;
  const Range known = Of(value);
  range = {std::max(known.low, range.low), std::min(known.high, range.high)};
  Margins& assumed = table_[number.index].assumed;
  Margins narrower;
  if (!Store(narrower, m_[value].type, range) ||
      (narrower.below == assumed.below && narrower.above == assumed.above)) {
    return;
  }
  assumptions_.push_back({number, assumed});
  assumed = narrower;
}

}  // namespace woad::raise
