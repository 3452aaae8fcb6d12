// Constants and operations.
#include <array>

#include "hlsl/printer.h"
#include "hlsl/spellings.h"

namespace woad::hlsl {

using namespace ir;
using text::Parentheses;

namespace {

std::string_view LiteralSuffix(Scalar scalar) {
  // clang-format off
  switch (scalar) {
    case Scalar::kF16: return "h";
    case Scalar::kF64: return "L";
    case Scalar::kI64: return "ll";
    case Scalar::kU64: return "ull";
    default:           return "f";
  }
  // clang-format on
}

}  // namespace

void Printer::Constant(Value value, Precedence parent) {
  const Inst& inst = m[value];
  const ir::Type& type = m[inst.type];
  if (inst.Is(Op::kConstant)) return ScalarConstant(type.scalar, inst.number(), parent);
  if (inst.Is(Op::kComposite)) return Construct(inst, parent);
  if (type.Has(kHasArray)) {
    out << NamedZero(inst.type);
    return;
  }
  const Parentheses parentheses(out, Precedence::kUnary, parent);
  Zero(inst.type);
}

void Printer::ScalarConstant(Scalar scalar, Number number, Precedence parent) {
  if (scalar == Scalar::kI16 || scalar == Scalar::kU16) {
    out << NameOfScalar(scalar) << '(';
    out.Integer(number.i()) << ')';
    return;
  }
  if (HasLiteral(scalar, number)) return Literal(scalar, number, LiteralSuffix(scalar), parent);
  const uint64_t bits = ToMemoryBits(scalar, number);
  const auto low = static_cast<uint32_t>(bits);
  if (scalar == Scalar::kI32) {
    out << "asint(0x80000000u)";
  } else if (scalar == Scalar::kI64) {
    out << "int64_t(0x8000000000000000ull)";
  } else if (scalar == Scalar::kF64) {
    out << "asdouble(" << low << "u, " << static_cast<uint32_t>(bits >> 32) << "u)";
  } else if (scalar == Scalar::kF16) {
    out << "asfloat16(uint16_t(" << low << "u))";
  } else {
    out << "asfloat(" << low << "u)";
  }
}

void Printer::Operation(Value /*value*/, const Inst& inst, Precedence parent) {
  switch (inst.op) {
    case Op::kConstruct:
      return Construct(inst, parent);
    case Op::kBitcast:
      if (const Scalar to = m[inst.type].scalar; ByteWidth(to) != 8) {
        // Such as asuint16, for uint16_t.
        const std::string_view name = NameOfScalar(to);
        out << "as" << name.substr(0, name.find('_'));
        return TypedArguments(inst.args());
      }
      [[fallthrough]];
    case Op::kConvert:
      Type(inst.type);
      return Arguments(inst.args());
    case Op::kAccess:
      if (m[inst.arg(0)].Is(Op::kGlobal)) return PartOfGlobal(inst, parent);
      return Access(inst);
    case Op::kLoad:
    case Op::kSwizzle:
      return CommonOperation(inst, parent);
    case Op::kSelect:
      return Select(inst, parent);
    case Op::kIntrinsic:
      return Builtin(kIntrinsics[inst.immediate], inst);
    case Op::kNegate:
    case Op::kComplement: {
      const Parentheses parentheses(out, Precedence::kUnary, parent);
      out << OperatorSymbol(inst.op);
      return TypedOperand(inst.arg(0), Precedence::kPostfix);
    }
    default:
      if (IsBinaryOperator(inst.op)) return BinaryOperator(inst, parent);
      if (IsBuiltinFunction(inst.op)) return Builtin(SpellingOf(inst.op), inst);
      return CommonOperation(inst, parent);
  }
}

// Of a `construct` or a composite constant.
void Printer::Construct(const Inst& inst, Precedence parent) {
  if (!m[inst.type].IsNumeric()) return InitializerList(inst);
  if (inst.arg_count == 1 || IsSplat(inst)) {
    const Parentheses parentheses(out, Precedence::kUnary, parent);
    out << '(';
    Type(inst.type);
    out << ')';
    return Expression(inst.arg(0), Precedence::kPostfix);
  }
  Type(inst.type);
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

void Printer::BinaryOperator(const Inst& inst, Precedence parent) {
  const Value left = inst.arg(0);
  const Value right = inst.arg(1);
  const ir::Type& type = m[inst.type];
  if (type.scalar == Scalar::kBool && !IsComparison(inst.op)) {
    if (type.width == 1 || !target_.is_2021) return Logical(inst.Is(Op::kAnd), left, right, parent);
    out << Info(inst.op).spelling;
    return Arguments(inst.args());
  }
  // Beside a vector, a constant such as (2, 2, 2) can be written as a scalar.
  const auto unsplat = [&](Value operand, Value other) {
    const bool beside_vector = !m.IsConstant(other) && m.TypeOf(other).Is(TypeKind::kVector);
    return beside_vector && IsSplat(m[operand]) ? m[operand].arg(0) : operand;
  };
  const Precedence precedence = text::PrecedenceOf(inst.op);
  const Parentheses parentheses(out, precedence, parent);
  if (!m.IsConstant(left)) {
    Expression(left, LeftOf(precedence));
  } else if (precedence == Precedence::kShift || m.IsConstant(right)) {
    TypedOperand(left, LeftOf(precedence));
  } else {
    Expression(unsplat(left, right), LeftOf(precedence));
  }
  out << ' ' << OperatorSymbol(inst.op) << ' ';
  if (precedence == Precedence::kShift && ByteWidth(type.scalar) == 2) {
    // A count of 32 bits would widen the result.
    Type(inst.type);
    return Arguments(inst.args().last(1));
  }
  Expression(m.IsConstant(right) ? unsplat(right, left) : right, RightOf(precedence));
}

bool Printer::HasCompoundAssignment(const Inst& operation) {
  const Scalar scalar = m[operation.type].scalar;
  return scalar != Scalar::kBool &&
         (ByteWidth(scalar) != 2 || text::PrecedenceOf(operation.op) != Precedence::kShift);
}

void Printer::Select(const Inst& inst, Precedence parent) {
  const Value condition = inst.arg(2);
  if (m[condition].type != kBool && target_.is_2021) {
    out << "select";
    return Arguments(std::array{condition, inst.arg(1), inst.arg(0)});
  }
  Conditional(inst, parent, [&](Value if_true, Precedence side) {
    m.IsConstant(inst.arg(0)) ? TypedOperand(if_true, side) : Expression(if_true, side);
  });
}

void Printer::Builtin(const Spelling& spelling, const Inst& inst) {
  std::span<const Value> args = inst.args();
  switch (spelling.form) {
    case Form::kFunction:
      break;
    case Form::kConverted:
      Type(inst.type);
      out << '(';
      Builtin({spelling.name}, inst);
      out << ')';
      return;
    case Form::kNarrowed:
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
    case Form::kSample:
      return Texel(args, spelling.form == Form::kSample);
    case Form::kEmit:
      Expression(args[0]);
      out << '.' << spelling.name << '(' << outputs_.variable << ')';
      return;
    case Form::kOfHit:
      return HitProperty(spelling, inst);
    case Form::kTrace:
      return Trace(spelling, inst);
    case Form::kNegatedMethod:
      out << "(!";
      Builtin({spelling.name, Form::kMethod}, inst);
      out << ')';
      return;
    case Form::kInterlocked:
      if (m.TypeOf(args[0]).space != AddressSpace::kStorage) break;
      Expression(args[0]);
      out << '.' << spelling.name;
      if (m.PointeeOf(args.back()).size == 8) out << "64";
      return TypedArguments(args.subspan(1));
    case Form::kMethod:
    case Form::kTypedMethod:
      Expression(args[0]);
      out << '.';
      args = args.subspan(1);
  }
  out << spelling.name;
  if (spelling.form == Form::kTypedMethod) {
    out << '<';
    Type(inst.type == kVoid ? m[args.back()].type : inst.type);
    out << '>';
  }
  TypedArguments(args);
}

void Printer::Texel(std::span<const Value> args, bool has_sample) {
  Expression(args[0]);
  if (has_sample) out << ".sample";
  const size_t subscripts = has_sample ? 2 : 1;
  for (const Value subscript : args.subspan(1, subscripts)) {
    out << '[';
    Expression(subscript);
    out << ']';
  }
  if (args.size() == 1 + subscripts) return;
  out << " = ";
  Expression(args.back());
}

void Printer::HitProperty(const Spelling& spelling, const Inst& inst) {
  const bool committed = m[inst.arg(1)].constant_bits != 0;
  Expression(inst.arg(0));
  out << std::string_view(committed ? ".Committed" : ".Candidate")
      << (committed || spelling.candidate_name.empty() ? spelling.name : spelling.candidate_name)
      << "()";
}

void Printer::Trace(const Spelling& spelling, const Inst& inst) {
  std::span<const Value> args = inst.args();
  const bool is_query = inst.Is(Op::kRayQueryInitialize);
  if (is_query) {
    Expression(args[0]);
    out << '.';
  }
  args = is_query ? args.subspan(1) : args.first(args.size() - 1);
  out << spelling.name << '(';
  for (const Value arg : args.first(args.size() - 4)) {
    Expression(arg);
    out << ", ";
  }
  out << make_ray_name_;
  Arguments(args.last(4));
  if (!is_query) {
    out << ", ";
    Expression(inst.args().back());
  }
  out << ')';
}

// In DXC `1` is an untyped literal, which may become 64 bits unless another operand gives it a
// type.
void Printer::TypedOperand(Value value, Precedence parent) {
  if (m[value].type != kI32 || !m[value].Is(Op::kConstant)) return Expression(value, parent);
  out << "int(";
  Expression(value);
  out << ')';
}

void Printer::TypedArguments(std::span<const Value> values) {
  List(values, [&](Value value) { TypedOperand(value); });
}

}  // namespace woad::hlsl
