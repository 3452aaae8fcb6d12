// Constants, operators and calls.
#include <cmath>
#include <utility>

#include "ir/barrier.h"
#include "ir/resources.h"
#include "msl/global_uses.h"
#include "msl/printer.h"
#include "msl/spellings.h"

namespace woad::msl {

using namespace ir;

namespace {

constexpr ScalarSet kNarrowIntegers = {Scalar::kI8, Scalar::kU8, Scalar::kI16, Scalar::kU16};
constexpr ScalarSet kSizedIntegers = kNarrowIntegers | ScalarSet{Scalar::kI64, Scalar::kU64};

bool IsShift(const Inst& inst) { return inst.Is(Op::kShiftLeft) || inst.Is(Op::kShiftRight); }

// The SPIR-V reader gives an infinity or a NaN as a `bitcast` of a `let`.
bool MakesNonFinite(const Module& m, const Inst& bitcast) {
  const Scalar scalar = m[bitcast.type].scalar;
  const Inst& operand = m[bitcast.arg(0)];
  if (!IsFloat(scalar) || !operand.Is(Op::kLet) || operand.type != kU32) return false;
  const Inst& bits = m[operand.arg(0)];
  return bits.Is(Op::kConstant) && !std::isfinite(FromMemoryBits(scalar, bits.constant_bits).f());
}

}  // namespace

void Printer::ScalarConstant(Scalar scalar, Number number, Precedence parent) {
  const bool is_f16 = scalar == Scalar::kF16;
  if (kNarrowIntegers.Has(scalar)) {
    out << ScalarName(scalar) << '(';
    out.Integer(number.i()) << ')';
    return;
  }
  if (HasLiteral(scalar, number)) {
    const std::string_view suffix = scalar == Scalar::kU64 ? "ul" : "l";
    return Literal(scalar, number, !IsFloat(scalar) ? suffix : is_f16 ? "h" : "f", parent);
  }
  if (!IsFloat(scalar)) {
    out << (scalar == Scalar::kI32 ? "(-2147483647 - 1)" : "(-9223372036854775807l - 1)");
    return;
  }
  needs_non_finite_ = true;
  out << std::string_view(is_f16 ? "as_type<half>(ushort(" : "as_type<float>(")
      << static_cast<uint32_t>(ToMemoryBits(scalar, number))
      << std::string_view(is_f16 ? "u))" : "u)");
}

void Printer::Constant(Value value, Precedence parent) {
  const Inst& inst = m[value];
  if (inst.Is(Op::kConstant)) return ScalarConstant(m[inst.type].scalar, inst.number(), parent);
  if (inst.Is(Op::kZero)) return Zero(inst.type);
  Construct(inst.type, IsSplat(inst) ? inst.args().first(1) : inst.args());
}

void Printer::Zero(TypeId id) {
  const ir::Type& type = m[id];
  if (type.Is(TypeKind::kScalar)) return ScalarConstant(type.scalar, {}, Precedence::kAny);
  if (type.Is(TypeKind::kCooperativeMatrix)) return Construct(id, {});
  Type(id);
  if (!type.IsNumeric()) {
    out << "{}";
    return;
  }
  out << '(';
  ScalarConstant(type.scalar, {}, Precedence::kAny);
  out << ')';
}

void Printer::Construct(TypeId type, std::span<const Value> parts) {
  if (m[type].Is(TypeKind::kCooperativeMatrix)) {
    out << "make_filled_simdgroup_matrix<" << ScalarName(m[type].scalar) << ", 8, 8>(";
    parts.empty() ? Zero(m[type].element) : Expression(parts[0]);
    out << ')';
    return;
  }
  Type(type);
  if (m[type].IsNumeric()) return Arguments(parts);
  out << '{';
  for (uint32_t i = 0; i < parts.size(); ++i) {
    if (i != 0) out << ", ";
    if (layout_.PaddingBefore(type, i) != 0) out << "{}, ";
    Expression(parts[i]);
  }
  out << '}';
}

// Neither a matrix nor a packed vector has all of them.
bool Printer::HasCompoundAssignment(const Inst& operation) {
  const ir::Type& type = m[operation.type];
  if (type.Is(TypeKind::kMatrix) || m.TypeOf(operation.arg(1)).Is(TypeKind::kMatrix)) return false;
  if (IsShift(operation) && kSizedIntegers.Has(type.scalar)) return false;
  return type.scalar != Scalar::kBool &&
         !(IsNumericVec3(type) && layout_.IsPacked(m[operation.arg(0)].arg(0)));
}

void Printer::Call(const Inst& inst) {
  out << FunctionName(inst.callee()) << '(';
  std::string_view separator;
  for (const Value arg : inst.args()) {
    out << std::exchange(separator, ", ");
    Expression(arg);
  }
  for (const GlobalId global : global_uses_[inst.callee().index]) {
    if (out.overflowed()) break;
    out << std::exchange(separator, ", ")
        << (IsInInputStruct(m, m[global]) ? inputs_.name : NameOf(m[global].value));
  }
  out << ')';
}

void Printer::Spelled(std::string_view spelling, const Inst& inst) {
  if (spelling.starts_with(kHelperPrefix)) helpers_.Use(spelling);
  if (spelling.back() != ')') {
    out << spelling;
    if (inst.arg_count != 0) Arguments(inst.args());
    return;
  }
  if (inst.arg_count != 0 && m[inst.arg(0)].Is(Op::kTexelPointer))
    return TexelAtomic(spelling, inst);
  size_t next = 0;
  for (const char c : spelling) {
    if (c == '#' || c == '@') {
      Expression(inst.arg(next++), c == '#' ? Precedence::kAny : Precedence::kPostfix);
    } else if (c == '$') {
      Type(inst.type);
    } else if (c == '%') {
      out << std::string_view(m[inst.args().back()].constant_bits != 0 ? "committed" : "candidate");
    } else {
      out << c;
    }
  }
}

void Printer::IntrinsicOperation(const Inst& inst, Precedence parent) {
  const auto intrinsic = static_cast<Intrinsic>(inst.immediate);
  if (!m[inst.type].Is(TypeKind::kPointer)) return Spelled(SpellingOf(intrinsic), inst);
  const bool is_packed = intrinsic == Intrinsic::kAsPacked;
  {
    const text::Parentheses parentheses(out, Precedence::kUnary,
                                        is_packed ? parent : Precedence::kPostfix);
    out << std::string_view(is_packed ? "*(" : "(");
    if (intrinsic == Intrinsic::kVolatileComponent) out << "volatile ";
    SpaceOf(inst.arg(0));
    if (is_packed) out << "packed_";
    Type(m[inst.type].element);
    out << "*)&";
    Expression(inst.arg(0), Precedence::kPostfix);
  }
  if (is_packed) return;
  out << '[';
  Expression(inst.arg(1));
  out << ']';
}

void Printer::BarrierCall(const Inst& inst) {
  // By bit of MemoryClass.
  constexpr std::string_view kFlags[] = {"mem_threadgroup", "mem_device", "mem_texture"};
  const Barrier barrier = BarrierOf(inst);
  out << std::string_view(barrier.execution == Scope::kNone       ? "atomic_thread_fence("
                          : barrier.execution == Scope::kSubgroup ? "simdgroup_barrier("
                                                                  : "threadgroup_barrier(");
  if (barrier.memory == 0) out << "mem_flags::mem_none";
  std::string_view separator;
  for (uint32_t bit = 0; bit < std::size(kFlags); ++bit) {
    if ((barrier.memory >> bit & 1) != 0)
      out << std::exchange(separator, " | ") << "mem_flags::" << kFlags[bit];
  }
  if (barrier.execution == Scope::kNone) {
    Require(MslVersion::k3_2, "a memory barrier with no control barrier next to it", inst.source);
    out << ", memory_order_seq_cst, thread_scope_"
        << std::string_view(barrier.visibility == Scope::kDevice      ? "device"
                            : barrier.visibility == Scope::kWorkgroup ? "threadgroup"
                                                                      : "simdgroup");
  }
  out << ')';
}

// C++ computes on a narrow scalar as an int, and shifts a vector only by one of its own size.
void Printer::SizedOperator(const Inst& inst, Precedence parent) {
  const ir::Type& type = m[inst.type];
  if (type.width == 1 && kNarrowIntegers.Has(type.scalar)) {
    out << ScalarName(type.scalar) << '(';
    CommonOperation(inst, Precedence::kAny);
    out << ')';
  } else if (type.width > 1 && IsShift(inst)) {
    const text::Parentheses parentheses(out, Precedence::kShift, parent);
    Expression(inst.arg(0), Precedence::kUnary);
    out << ' ' << OperatorSymbol(inst.op) << ' ';
    Converted(inst.arg(1), type.scalar);
  } else {
    CommonOperation(inst, parent);
  }
}

void Printer::DevicePointer(Value value, Precedence parent) {
  const bool dereferences = IsReference(m.PointeeOf(value));
  const bool is_pair = m.TypeOf(m[value].arg(0)).Is(TypeKind::kVector);
  const text::Parentheses parentheses(out, dereferences ? Precedence::kUnary : Precedence::kPostfix,
                                      parent);
  out << std::string_view(dereferences ? "*reinterpret_cast<" : "reinterpret_cast<");
  PointeeType(value);
  out << "*>";
  Spelled(is_pair ? "(as_type<ulong>(#))" : "(#)", m[value]);
}

void Printer::Operation(Value value, const Inst& inst, Precedence parent) {
  switch (inst.op) {
    case Op::kAccess:
      if (m[inst.arg(0)].Is(Op::kGlobal) && PicksResource(m, inst))
        return PickResource(inst, parent);
      [[fallthrough]];
    case Op::kLoad:
      if (!IsNumericVec3(m[inst.type]) ||
          !layout_.IsPacked(inst.Is(Op::kLoad) ? inst.arg(0) : value))
        break;
      // A packed vector lacks some operators, and matches no template.
      Type(inst.type);
      out << '(';
      CommonOperation(inst, Precedence::kAny);
      out << ')';
      return;
    case Op::kBitcast:
      if (!IsInteger(m[inst.type].scalar) || !IsInteger(m.TypeOf(inst.arg(0)).scalar) ||
          m[inst.type].width != m.TypeOf(inst.arg(0)).width) {
        needs_non_finite_ |= MakesNonFinite(m, inst);
        return Spelled(SpellingOf(inst.op), inst);
      }
      [[fallthrough]];
    case Op::kConstruct:
    case Op::kConvert:
      return Construct(inst.type, inst.args());
    case Op::kCall:
      return Call(inst);
    case Op::kIntrinsic:
      return IntrinsicOperation(inst, parent);
    case Op::kDevicePointer:
      return DevicePointer(value, parent);
    case Op::kRayQueryT:
    case Op::kRayQueryType:
      return Spelled(SpellingOf(inst.op, m[inst.arg(1)].constant_bits != 0), inst);
    case Op::kSelect:
      if (m[inst.arg(2)].type != kBool) return Spelled(SpellingOf(inst.op), inst);
      return Conditional(inst, parent, [&](Value arg, Precedence side) { Expression(arg, side); });
    case Op::kAnd:
    case Op::kOr:
      // `&` would make an int of two bools.
      if (inst.type != kBool) break;
      return Logical(inst.Is(Op::kAnd), inst.arg(0), inst.arg(1), parent);
    case Op::kIsNan:
    case Op::kIsInf:
    case Op::kMinNumber:
    case Op::kMaxNumber:
      needs_non_finite_ = true;
      [[fallthrough]];
    default:
      if (Has(inst.op, kTexture)) return TextureOperation(inst);
      if (Has(inst.op, kOrdersMemory)) return BarrierCall(inst);
      if (IsBuiltinFunction(inst.op)) return Spelled(SpellingOf(inst.op), inst);
  }
  if (Has(inst.op, kIsLanewise) && kSizedIntegers.Has(m[inst.type].scalar))
    return SizedOperator(inst, parent);
  CommonOperation(inst, parent);
}

}  // namespace woad::msl
