// Constants and operations.
#include <algorithm>
#include <cmath>

#include "hlsl/printer.h"
#include "hlsl/spellings.h"

namespace woad::hlsl {

using namespace ir;
using text::Brackets;

namespace {

constexpr std::string_view kBitcastNames[] = {"", "", "asint", "asuint", "asfloat"};

bool IsSplat(const Module& m, const Inst& inst) {
  if (!inst.Is(Op::kComposite) || !m[inst.type].Is(TypeKind::kVector)) return false;
  return std::ranges::all_of(inst.args(), [&](Value lane) { return lane == inst.arg(0); });
}

// The scalar in a constant such as (2, 2, 2), which means the same beside a vector.
Value Unsplat(const Module& m, Value operand, Value other) {
  const bool beside_vector = !m.IsConstant(other) && m.TypeOf(other).Is(TypeKind::kVector);
  return beside_vector && IsSplat(m, m[operand]) ? m[operand].arg(0) : operand;
}

}  // namespace

void Printer::Constant(Value value, Precedence place) {
  const Inst& inst = m[value];
  const ir::Type& type = m[inst.type];
  if (inst.Is(Op::kConstant)) return Literal(type.scalar, inst.number(), place);
  if (inst.Is(Op::kComposite)) return Construct(inst, place);
  if (type.Has(kHasArray)) {
    out << NamedZero(inst.type);
    return;
  }
  const Brackets brackets(out, Precedence::kUnary, place);
  Zero(inst.type);
}

void Printer::Literal(Scalar scalar, Number number, Precedence place) {
  if (scalar == Scalar::kF16) RequireF16();
  if (scalar == Scalar::kBool) {
    out << std::string_view(number.bits != 0 ? "true" : "false");
  } else if (scalar == Scalar::kU32) {
    out << static_cast<uint32_t>(number.bits) << 'u';
  } else if (scalar == Scalar::kI32 && number.i() == INT32_MIN) {
    out << "asint(0x80000000u)";
  } else if (IsFloat(scalar) && !std::isfinite(number.f())) {
    const bool half = scalar == Scalar::kF16;
    out << std::string_view(half ? "asfloat16(uint16_t(" : "asfloat(")
        << ToMemoryBits(scalar, number) << std::string_view(half ? "u))" : "u)");
  } else {
    // For a float too, this is the sign bit.
    const Brackets brackets(out, number.i() < 0 ? Precedence::kUnary : Precedence::kPostfix, place);
    if (scalar == Scalar::kI32) {
      out.Integer(number.i());
    } else {
      out.Float(static_cast<float>(number.f())) << (scalar == Scalar::kF16 ? 'h' : 'f');
    }
  }
}

void Printer::Operation(Value /*value*/, const Inst& inst, Precedence place) {
  switch (inst.op) {
    case Op::kConstruct:
      return Construct(inst, place);
    case Op::kConvert:
      Type(out, inst.type);
      return Arguments(inst.args());
    case Op::kBitcast:
      out << kBitcastNames[static_cast<size_t>(m[inst.type].scalar)];
      return TypedArguments(inst.args());
    case Op::kSelect:
      return Select(inst, place);
    case Op::kIntrinsic:
      return Builtin(kIntrinsics[inst.immediate], inst);
    case Op::kNegate:
    case Op::kComplement: {
      const Brackets brackets(out, Precedence::kUnary, place);
      out << OperatorSymbol(inst.op);
      return TypedOperand(inst.arg(0), Precedence::kPostfix);
    }
    default:
      if (IsBinaryOperator(inst.op)) return BinaryOperator(inst, place);
      if (IsBuiltinFunction(inst.op)) return Builtin(SpellingOf(inst.op), inst);
      return CommonOperation(inst, place);
  }
}

// Of a `construct` or a composite constant.
void Printer::Construct(const Inst& inst, Precedence place) {
  if (!m[inst.type].IsNumeric()) return InitializerList(inst);
  if (inst.arg_count == 1 || IsSplat(m, inst)) {
    const Brackets brackets(out, Precedence::kUnary, place);
    out << '(';
    Type(out, inst.type);
    out << ')';
    return Expression(inst.arg(0), Precedence::kPostfix);
  }
  Type(out, inst.type);
  Arguments(inst.args());
}

void Printer::InitializerList(const Inst& inst) {
  const bool is_struct = m[inst.type].Is(TypeKind::kStruct);
  out << '{';
  for (uint32_t i = 0; i < inst.arg_count; ++i) {
    if (i != 0) out << ", ";
    for (uint32_t j = is_struct ? layout_.PaddingBefore(inst.type, i) : 0; j > 0; --j)
      out << "0u, ";
    Expression(inst.arg(i));
  }
  out << '}';
}

void Printer::BinaryOperator(const Inst& inst, Precedence place) {
  const Value left = inst.arg(0);
  const Value right = inst.arg(1);
  const ir::Type& type = m[inst.type];
  if (type.scalar == Scalar::kBool && !IsComparison(inst.op)) {
    const bool is_and = inst.Is(Op::kAnd);
    if (type.width == 1 || target_.fxc) {
      return Binary(left, is_and ? "&&" : "||", right,
                    is_and ? Precedence::kLogicalAnd : Precedence::kLogicalOr, place);
    }
    out << Info(inst.op).spelling;
    return Arguments(inst.args());
  }
  const Precedence precedence = text::PrecedenceOf(inst.op);
  const Brackets brackets(out, precedence, place);
  if (!m.IsConstant(left)) {
    Expression(left, LeftOf(precedence));
  } else if (precedence == Precedence::kShift || m.IsConstant(right)) {
    TypedOperand(left, LeftOf(precedence));
  } else {
    Expression(Unsplat(m, left, right), LeftOf(precedence));
  }
  out << ' ' << OperatorSymbol(inst.op) << ' ';
  Expression(m.IsConstant(right) ? Unsplat(m, right, left) : right, RightOf(precedence));
}

void Printer::Select(const Inst& inst, Precedence place) {
  const Value condition = inst.arg(2);
  if (m[condition].type != kBool && !target_.fxc) {
    out << "select";
    return Arguments(std::array{condition, inst.arg(1), inst.arg(0)});
  }
  const Brackets brackets(out, Precedence::kConditional, place);
  Expression(condition, Precedence::kRelational);
  out << " ? ";
  if (m.IsConstant(inst.arg(0))) {
    TypedOperand(inst.arg(1), Precedence::kAdditive);
  } else {
    Expression(inst.arg(1), Precedence::kAdditive);
  }
  out << " : ";
  Expression(inst.arg(0), Precedence::kAdditive);
}

void Printer::Builtin(const Spelling& spelling, const Inst& inst) {
  std::span<const Value> args = inst.args();
  switch (spelling.form) {
    case Form::kFunction:
      break;
    case Form::kConverted:
      Type(out, inst.type);
      out << '(';
      Builtin({spelling.name}, inst);
      out << ')';
      return;
    case Form::kNarrowed:
      RequireF16();
      out << spelling.name << "(uint16_t";
      if (m[inst.type].width > 1) out << uint32_t{m[inst.type].width};
      Arguments(args);
      out << ')';
      return;
    case Form::kCast:
      out << spelling.name;
      if (m[inst.type].width > 1) out << uint32_t{m[inst.type].width};
      return Arguments(args);
    case Form::kOperand:
      return Expression(args[0]);
    case Form::kAssignment:
      Expression(args[0]);
      out << " = ";
      return Expression(args[1]);
    case Form::kWideMethod:
      Expression(args[0]);
      out << '.' << spelling.name << '(';
      Expression(args[1]);
      out << ", uint64_t";
      Arguments(args.subspan(2, 1));
      out << " | uint64_t";
      Arguments(args.subspan(3, 1));
      out << " << 32u)";
      return;
    case Form::kSubscript:
      Expression(args[0]);
      out << '[';
      Expression(args[1]);
      out << ']';
      if (args.size() == 2) return;
      out << " = ";
      return Expression(args[2]);
    case Form::kInterlocked:
      if (m.TypeOf(args[0]).space == AddressSpace::kWorkgroup) break;
      [[fallthrough]];
    case Form::kMethod:
    case Form::kTypedMethod:
      Expression(args[0]);
      out << '.';
      args = args.subspan(1);
  }
  out << spelling.name;
  if (spelling.form == Form::kTypedMethod) {
    out << '<';
    Type(out, inst.type == kVoid ? m[args.back()].type : inst.type);
    out << '>';
  }
  TypedArguments(args);
}

// To DXC `1` has no type of its own. Where nothing beside it gives it one, it may get 64 bits.
void Printer::TypedOperand(Value value, Precedence place) {
  if (m[value].type != kI32 || !m[value].Is(Op::kConstant)) return Expression(value, place);
  out << "int(";
  Expression(value);
  out << ')';
}

void Printer::TypedArguments(std::span<const Value> values) {
  out << '(';
  for (size_t i = 0; i < values.size(); ++i) {
    if (i != 0) out << ", ";
    TypedOperand(values[i]);
  }
  out << ')';
}

}  // namespace woad::hlsl
