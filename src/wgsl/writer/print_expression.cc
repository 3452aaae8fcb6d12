// Expressions. A pointer is written as the reference that it points to, except by AddressOf.
//
// An i32 or f32 literal needs no suffix: every operation has an operand that is no constant, and so
// gives an abstract number its default type.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/parse_float.h"
#include "wgsl/writer/printer.h"

namespace woad::wgsl {

using namespace ir;
using text::Parentheses;

namespace {

// The f32 with the fewest digits that rounds to the f16 `value`.
float ShortestHalf(double value) {
  for (int digits = 0; digits < 5 && value != std::trunc(value); ++digits) {
    char text[32];
    char* const end =
        std::to_chars(text, text + sizeof text, value, std::chars_format::scientific, digits).ptr;
    const double read = ParseFloat<double>({text, end}).value_or(0);
    if (RoundTo(Scalar::kF16, read) == value) return static_cast<float>(read);
  }
  return static_cast<float>(value);
}

}  // namespace

void Printer::Literal(Scalar scalar, Number number, Precedence parent, bool typed) {
  if (scalar == Scalar::kBool) {
    out << std::string_view(number.i() != 0 ? "true" : "false");
    return;
  }
  const Parentheses parentheses(out, number.i() < 0 ? Precedence::kUnary : Precedence::kPostfix,
                                parent);
  if (!IsFloat(scalar)) {
    out.Integer(number.i());
    if (scalar == Scalar::kU32 && !typed) out << 'u';
    return;
  }
  const double value = number.f();
  if (!std::isfinite(value))
    return Refuse({}, "WGSL has no constant that is infinite or not a number");
  const bool whole =
      value == std::trunc(value) && std::abs(value) < 1e5 && (value != 0 || number.bits == 0);
  if (minify_ && whole && (typed || scalar == Scalar::kF16)) {
    out.Integer(static_cast<int64_t>(value));
  } else {
    out.Float(scalar == Scalar::kF16 ? ShortestHalf(value) : static_cast<float>(value));
  }
  if (scalar == Scalar::kF16 && !typed) {
    needed_.Add(Feature::kF16);
    out << 'h';
  }
}

void Printer::Operand(Value value, Precedence parent, bool typed) {
  if (!m[value].Is(Op::kConstant)) return Expression(value, parent);
  Literal(m.TypeOf(value).scalar, m[value].number(), parent, typed);
}

void Printer::Constant(Value value, Precedence parent) {
  const Inst& inst = m[value];
  const Type& type = m[inst.type];
  if (inst.Is(Op::kConstant)) return Literal(type.scalar, inst.number(), parent, false);
  if (inst.Is(Op::kZero)) return Zero(inst.type);
  if (type.Is(TypeKind::kStruct) && !CanBeNamed(inst.type)) return BuiltinResult(inst.type, value);
  const std::span<const Value> parts = inst.args();
  const bool splat =
      type.Is(TypeKind::kVector) && std::equal(parts.begin() + 1, parts.end(), parts.begin());
  Construct(inst.type, splat ? parts.first(1) : parts);
}

void Printer::Zero(TypeId id) {
  const Type& type = m[id];
  if (type.Is(TypeKind::kScalar)) return Literal(type.scalar, {}, Precedence::kAny, false);
  if (CanBeNamed(id)) {
    TypeName(id);
    out << "()";
  } else if (type.Is(TypeKind::kStruct)) {
    BuiltinResult(id, {});
  } else {
    out << "array(";
    for (uint32_t i = 0; i < type.count && !out.overflowed(); ++i) {
      if (i != 0) out << ", ";
      Zero(type.element);
    }
    out << ')';
  }
}

// Writes a builtin's result struct as the call that gives it. Without `constant` it is zero.
void Printer::BuiltinResult(TypeId type, Value constant) {
  const StructInfo& info = m.types.Info(type);
  if (info.result_of == ResultStruct::kCompareExchange) {
    return Refuse({}, "WGSL cannot construct the result of 'atomicCompareExchangeWeak'");
  }
  const bool is_frexp = info.result_of == ResultStruct::kFrexp;
  const Type& first = m[info.members[0].type];
  std::array<double, 4> lanes = {};
  bool exact = true;
  for (uint32_t i = 0; constant && i < first.width; ++i) {
    // The result of an abstract call may have been rounded, even up to 1.
    double fraction = m.Lane(m[constant].arg(0), i).f();
    if (std::abs(fraction) == 1) fraction *= 1 - 0x1p-30;
    const Number second = m.Lane(m[constant].arg(1), i);
    lanes[i] =
        is_frexp ? std::ldexp(fraction, static_cast<int>(second.i())) : second.f() + fraction;
    exact &= RoundTo(first.scalar, lanes[i]) == lanes[i];
  }
  out << std::string_view(is_frexp ? "frexp(" : "modf(");
  if (exact) {
    TypeName(info.members[0].type);
  } else if (first.width > 1) {
    out << "vec" << uint32_t{first.width};
  }
  out << '(';
  for (uint32_t i = 0; i < first.width; ++i) {
    char text[32];
    if (i != 0) out << ", ";
    out << std::string_view(
        text, std::to_chars(text, text + sizeof text, lanes[i], std::chars_format::scientific).ptr);
  }
  out << "))";
}

void Printer::Construct(TypeId id, std::span<const Value> parts) {
  const Type& type = m[id];
  if (out.overflowed()) return;
  const bool wraps = HasWrappedElements(type);
  // An array's type follows from its elements, unless they are abstract.
  const bool inferred =
      !CanBeNamed(id) || (type.Is(TypeKind::kArray) && m[type.element].width != 1);
  if (inferred && type.Is(TypeKind::kArray)) {
    out << "array";
  } else {
    TypeName(id);
  }
  out << '(';
  if (HasLeadingGap(id)) out << "0, ";
  for (size_t i = 0; wraps && i < parts.size(); ++i) {
    if (i != 0) out << ", ";
    out << DeclaredName(id) << '(';
    Operand(parts[i], Precedence::kAny, true);
    out << ')';
  }
  if (!wraps) ArgumentList(parts, true);
  out << ')';
}

bool Printer::MayEndInLessThan(Value value) const {
  const Inst& inst = m[value];
  return (inst.Is(Op::kLess) || inst.Is(Op::kIf) || inst.Is(Op::kOverride)) &&
         m[inst.type].scalar == Scalar::kBool && NameOf(value).empty();
}

// `a < b, c > d` would read as a template list, so brackets keep a later `>` apart.
void Printer::ArgumentList(std::span<const Value> values, bool typed) {
  Precedence parent = Precedence::kAny;
  for (size_t i = 0; i < values.size(); ++i) {
    if (i != 0) out << ", ";
    if (m.TypeOf(values[i]).Is(TypeKind::kPointer)) {
      AddressOf(values[i]);
    } else {
      Operand(values[i], parent, typed);
      if (MayEndInLessThan(values[i])) parent = Precedence::kAdditive;
    }
  }
}

void Printer::AddressOf(Value pointer) {
  while (m[pointer].Is(Op::kConvert)) pointer = m[pointer].arg(0);
  const Inst& inst = m[pointer];
  if (inst.Is(Op::kParam)) {
    out << param_names_[std::find(params_.begin(), params_.end(), pointer) - params_.begin()];
  } else if (inst.Is(Op::kBufferView) || inst.Is(Op::kBufferArrayView)) {
    out << Info(inst.op).spelling << '<';
    TypeName(m[inst.type].element);
    out << ">(";
    ArgumentList(inst.args(), false);
    out << ')';
  } else {
    if (inst.Is(Op::kAccess) && m.PointeeOf(inst.arg(0)).Is(TypeKind::kVector)) {
      Refuse(inst.source, "WGSL has no pointer to a component of a vector");
    }
    out << '&';
    Expression(pointer, Precedence::kUnary);
  }
}

void Printer::BinaryOperation(const Inst& inst, Precedence parent) {
  const Precedence precedence = text::PrecedenceOf(inst.op);
  const Parentheses parentheses(out, precedence, parent);
  Operand(inst.arg(0), text::LeftOf(precedence), minify_ && precedence != Precedence::kShift);
  out << ' ' << OperatorSymbol(inst.op) << ' ';
  // `a < b >> c` would read as a template list.
  Operand(inst.arg(1), inst.Is(Op::kLess) ? Precedence::kAdditive : text::RightOf(precedence),
          minify_);
}

void Printer::Operation(Value value, const Inst& inst, Precedence parent) {
  switch (inst.op) {
    case Op::kOverride:
      return Expression(Yielded(m[inst.global()].default_value), parent);
    case Op::kParam:
    case Op::kBufferView:
    case Op::kBufferArrayView: {
      const Parentheses parentheses(out, Precedence::kUnary, parent);
      out << '*';
      return AddressOf(value);
    }
    case Op::kAccess: {
      Access(inst);
      const Type& base = m.TypeOf(inst.arg(0));
      if (HasWrappedElements(base.Is(TypeKind::kPointer) ? m[base.element] : base))
        out << '.' << ElementName();
      return;
    }
    case Op::kConstruct:
      return Construct(inst.type, inst.args());
    case Op::kConvert:
      if (m[inst.type].Is(TypeKind::kPointer)) return Expression(inst.arg(0), parent);
      TypeName(inst.type);
      break;
    case Op::kBitcast:
      out << "bitcast<";
      TypeName(inst.type);
      out << '>';
      break;
    case Op::kCall:
      out << FunctionName(inst.callee());
      break;
    case Op::kIf: {
      if (text::LogicalOperator(m, inst)) return CommonOperation(inst, parent);
      // Only in a default, where there are no statements.
      out << "select(";
      ArgumentList(std::array{Yielded(inst.else_block()), Yielded(inst.then_block()), inst.arg(0)},
                   false);
      out << ')';
      return;
    }
    default:
      if (IsBinaryOperator(inst.op)) return BinaryOperation(inst, parent);
      if (!IsBuiltinFunction(inst.op)) return CommonOperation(inst, parent);
      needed_.Add(Info(inst.op).feature);
      out << Info(inst.op).spelling;
  }
  out << '(';
  ArgumentList(inst.args(), minify_ && inst.Is(Op::kCall));
  out << ')';
}

}  // namespace woad::wgsl
