// The instructions that compute a value from others.
#include <cmath>
#include <functional>

#include "interpreter/machine.h"
#include "ir/integers.h"

namespace woad::interpreter {

using ir::Op;
using ir::Scalar;
using ir::TypeKind;

namespace {

uint32_t ByteOffset(const ir::Type& type, uint32_t lane) {
  if (!type.Is(TypeKind::kMatrix)) return lane * ByteWidth(type.scalar);
  return lane / type.width * type.stride + lane % type.width * ByteWidth(type.scalar);
}

uint64_t TakeBits(const uint8_t* from, uint32_t bytes) {
  if (bytes == 4) return Take<uint32_t>(from);
  return bytes == 8 ? Take<uint64_t>(from) : bytes == 2 ? Take<uint16_t>(from) : *from;
}

// Whether an operation on i32 wraps. One with a single operand ignores `b`.
bool Overflows(Op op, int64_t a, int64_t b) {
  if (op == Op::kNegate || op == Op::kAbs) return a == INT32_MIN;
  return !std::in_range<int32_t>(op == Op::kAdd ? a + b : op == Op::kSubtract ? a - b : a * b);
}

template <typename T, typename Function>
void ApplyEach(Slot out, Slot a, Slot b, Active active) {
  for (const uint32_t i : active) {
    // The plus makes a bool as wide as it is in memory.
    Put(out.At(i), +Function()(Take<T>(a.At(i)), Take<T>(b.At(i))));
  }
}

// An i32 wraps as a u32 does.
template <typename T, typename Wrapping = T>
Operator OperatorOn(Op op) {
  // clang-format off
  switch (op) {
    case Op::kAdd:          return ApplyEach<Wrapping, std::plus<>>;
    case Op::kSubtract:     return ApplyEach<Wrapping, std::minus<>>;
    case Op::kMultiply:     return ApplyEach<Wrapping, std::multiplies<>>;
    case Op::kEqual:        return ApplyEach<Wrapping, std::equal_to<>>;
    case Op::kNotEqual:     return ApplyEach<Wrapping, std::not_equal_to<>>;
    case Op::kLess:         return ApplyEach<T, std::less<>>;
    case Op::kLessEqual:    return ApplyEach<T, std::less_equal<>>;
    case Op::kGreater:      return ApplyEach<T, std::greater<>>;
    case Op::kGreaterEqual: return ApplyEach<T, std::greater_equal<>>;
    case Op::kAnd:          return ApplyEach<uint32_t, std::bit_and<>>;
    case Op::kOr:           return ApplyEach<uint32_t, std::bit_or<>>;
    case Op::kXor:          return ApplyEach<uint32_t, std::bit_xor<>>;
    default:                return nullptr;
  }
  // clang-format on
}

}  // namespace

Operator NativeOperator(Op op, Scalar scalar) {
  if (scalar == Scalar::kU32) return OperatorOn<uint32_t>(op);
  if (scalar == Scalar::kI32) return OperatorOn<int32_t, uint32_t>(op);
  if (scalar != Scalar::kF32) return nullptr;
  return op == Op::kDivide ? ApplyEach<float, std::divides<>> : OperatorOn<float>(op);
}

void Machine::ReadInto(ir::Lanes& lanes, const uint8_t* from) {
  const ir::Type& shape = lanes.shape();
  for (uint32_t i = 0, count = lanes.count(); i < count; ++i) {
    const uint64_t bits = TakeBits(from + ByteOffset(shape, i), ByteWidth(shape.scalar));
    lanes.at[i] = FromMemoryBits(shape.scalar, bits);
  }
}

void Machine::Write(uint8_t* to, const ir::Lanes& lanes) {
  const ir::Type& shape = lanes.shape();
  for (uint32_t i = 0, count = lanes.count(); i < count; ++i) {
    const uint64_t bits = ToMemoryBits(shape.scalar, lanes.at[i]);
    CopyBytes(to + ByteOffset(shape, i), &bits, ByteWidth(shape.scalar));
  }
}

// A swizzle or a `construct`.
void Machine::Assemble(Value value, const ir::Inst& inst, Active active) {
  const ir::Type& type = m_[inst.type];
  const Slot out = StartResult(value, active);
  for (uint32_t i = 0, part = 0; part < type.count; ++i) {
    // One scalar fills a vector.
    const Value arg = inst.arg(i % inst.arg_count);
    const Slot to = out.From(m_.types.OffsetOf(inst.type, part));
    if (inst.Is(Op::kSwizzle)) {
      CopyEach(to, SlotOf(arg).From(inst.swizzle(part++) * type.stride), type.stride, active);
    } else {
      CopyEach(to, SlotOf(arg), m_.TypeOf(arg).size, active);
      part += type.Is(TypeKind::kVector) ? m_.TypeOf(arg).width : 1;
    }
  }
}

void Machine::Compute(Value value, const ir::Inst& inst, Active active) {
  const Slot out = StartResult(value, active);
  if (const Operator native = plans_[value.index].native) {
    for (uint32_t component = 0; component < m_[inst.type].width; ++component) {
      const auto part = [&](Value arg) {
        return SlotOf(arg).From(m_.TypeOf(arg).width == 1 ? 0 : 4 * component);
      };
      native(out.From(4 * component), part(inst.arg(0)), part(inst.arg(1)), active);
    }
    return;
  }
  const std::span<ir::Lanes> args(operands_.data(), inst.arg_count);
  for (uint32_t i = 0; i < inst.arg_count; ++i) args[i].type = m_[inst.arg(i)].type;
  const std::span<const ir::Member> members = m_.types.Members(inst.type);
  results_[0].type = inst.type;
  for (size_t i = 0; i < members.size(); ++i) results_[i].type = members[i].type;
  for (const uint32_t invocation : active) {
    for (uint32_t i = 0; i < inst.arg_count; ++i) ReadInto(args[i], At(inst.arg(i), invocation));
    if (target_semantics_) CheckDefined(inst, args, invocation);
    Evaluate(inst.op, args, results_);
    Write(out.At(invocation), results_[0]);
    if (!members.empty()) Write(out.At(invocation) + members[1].offset, results_[1]);
  }
}

// Reports operands that the guards should have ruled out: see raise/shared_passes.h.
void Machine::CheckDefined(const ir::Inst& inst, std::span<const ir::Lanes> args,
                           uint32_t invocation) {
  const Scalar from = args[0].shape().scalar;
  const Scalar to = m_[inst.type].scalar;
  for (uint32_t lane = 0; lane < m_[inst.type].width; ++lane) {
    std::array<ir::Number, 4> n;
    for (size_t i = 0; i < args.size(); ++i) n[i] = args[i].at[args[i].count() == 1 ? 0 : lane];
    const auto holds = [&](Op op, size_t a, size_t b) {
      return ir::ScalarMath().Apply(op, from, n[a], n[b]).i() != 0;
    };
    bool defined = true;
    switch (inst.op) {
      case Op::kAdd:
      case Op::kSubtract:
      case Op::kMultiply:
      case Op::kNegate:
      case Op::kAbs:
        defined = from != Scalar::kI32 || !inst.HasFlag(ir::kUnguarded) ||
                  !Overflows(inst.op, n[0].i(), n[1].i());
        break;
      case Op::kDivide:
      case Op::kRemainder: {
        ir::ScalarMath math;
        math.Apply(inst.op, from, n[0], n[1]);
        const bool has_negative = IsSignedInteger(from) && (n[0].i() < 0 || n[1].i() < 0);
        defined = IsFloat(from) ||
                  (math.fault() == ir::Fault::kNone && !(has_negative && inst.Is(Op::kRemainder)));
        break;
      }
      case Op::kShiftLeft:
      case Op::kShiftRight:
        defined = n[1].i() < InfoOf(from).bits;
        break;
      case Op::kExtractBits:
      case Op::kInsertBits:
        defined = n[args.size() - 2].i() + n[args.size() - 1].i() <= 32;
        break;
      case Op::kClamp:
        defined = holds(Op::kLessEqual, 1, 2);
        break;
      case Op::kSmoothstep:
        defined = holds(Op::kLess, 0, 1);
        break;
      case Op::kConvert:
        if (IsFloat(from) && IsInteger(to)) {
          // In GLSL, not even -0.5 may become a uint.
          const double low = IsSignedInteger(to) ? SmallestOf(to) : 0;
          defined = n[0].f() >= low && n[0].f() < low + std::ldexp(1.0, InfoOf(to).bits);
        }
        break;
      default:
        break;
    }
    if (!defined)
      Report(inst, invocation, '\'', Info(inst.op).spelling,
             "' has operands for which targets leave it undefined");
  }
}

}  // namespace woad::interpreter
