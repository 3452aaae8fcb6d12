#include <algorithm>
#include <cmath>

#include "glsl/intrinsics.h"
#include "glsl/printer.h"
#include "glsl/spellings.h"
#include "ir/walk.h"

namespace woad::glsl {

using ir::Inst;
using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using ir::Value;
using text::Precedence;

namespace {

bool MayWriteBeyondFunction(const ir::Module& m, const Inst& inst) {
  if (inst.Is(Op::kStore)) return !m[RootOf(m, inst.arg(0))].Is(Op::kVar);
  return inst.Is(Op::kCall) || (inst.effects() & ir::kWrites) != 0;
}

}  // namespace

void Printer::ElementType(TypeId id) {
  while (m[id].Is(TypeKind::kArray)) id = m[id].element;
  // Where nothing operates on it, a uvec2 has the same layout and needs no extension.
  if (m[id].IsWideAtomic() && (m.MayHold(Op::kAtomicStoreMax) || m.MayHold(Op::kAtomicStoreMin))) {
    extensions_.Add(Extension::kInt64Atomics);
    out << "uint64_t";
    return;
  }
  if (m[id].Is(TypeKind::kAtomic)) id = m[id].element;
  if (m[id].Is(TypeKind::kStruct)) {
    needs_declaration_[id.index] = true;
    out << struct_names_[id.index];
    return;
  }
  if (m[id].scalar == ir::Scalar::kF16) extensions_.Add(Extension::kFloat16);
  out << NumericTypeName(id);
}

void Printer::ArraySizes(TypeId id) {
  for (; m[id].Is(TypeKind::kArray); id = m[id].element) {
    out << '[';
    if (m[id].count != 0) out << m[id].count;
    out << ']';
  }
}

void Printer::Type(TypeId type) {
  ElementType(type);
  ArraySizes(type);
}

void Printer::Declarator(TypeId type, std::string_view name) {
  ElementType(type);
  out << ' ' << name;
  ArraySizes(type);
}

void Printer::RelaxedPrecision(bool is_relaxed, TypeId type) {
  if (!is_relaxed || !version_.has_precision) return;
  while (m[type].Is(TypeKind::kPointer) || m[type].Is(TypeKind::kArray)) type = m[type].element;
  if (m[type].scalar == ir::Scalar::kF32) out << "mediump ";
}

void Printer::PrecisionQualifiers(const Inst& inst) {
  if (inst.HasFlag(ir::kPrecise)) {
    extensions_.Add(Extension::kPrecise);
    out << "precise ";
  }
  RelaxedPrecision(inst.HasFlag(ir::kRelaxedPrecision), inst.type);
}

void Printer::ControlHint(const Inst& inst) {
  extensions_.Add(Extension::kControlFlowHints);
  out << std::string_view(inst.HasFlag(ir::kDontFlatten) ? "HINT_DONT_" : "HINT_")
      << std::string_view(inst.Is(Op::kLoop) ? "UNROLL " : "FLATTEN ");
}

void Printer::Scalar(ir::Scalar scalar, ir::Number number, Precedence place) {
  if (scalar == ir::Scalar::kU32) {
    out << static_cast<uint32_t>(number.bits) << 'u';
  } else if (scalar == ir::Scalar::kBool) {
    out << std::string_view(number.bits != 0 ? "true" : "false");
  } else if (scalar == ir::Scalar::kI32 && number.i() == INT32_MIN) {
    out << "(-2147483647 - 1)";
  } else if (scalar == ir::Scalar::kI32) {
    const text::Brackets brackets(out, number.i() < 0 ? Precedence::kUnary : Precedence::kPostfix,
                                  place);
    if (number.i() < 0) out << '-';
    out << static_cast<uint32_t>(std::abs(number.i()));
  } else if (!std::isfinite(number.f())) {
    if (scalar == ir::Scalar::kF16) Type(ir::kF16);
    const text::Brackets brackets(
        out, scalar == ir::Scalar::kF16 ? Precedence::kAny : Precedence::kPostfix,
        Precedence::kPostfix);
    out << "uintBitsToFloat(" << ToMemoryBits(ir::Scalar::kF32, number) << "u)";
  } else {
    const text::Brackets brackets(
        out, std::signbit(number.f()) ? Precedence::kUnary : Precedence::kPostfix, place);
    out.Float(static_cast<float>(number.f()));
    if (scalar != ir::Scalar::kF16) return;
    extensions_.Add(Extension::kFloat16);
    out << "hf";
  }
}

void Printer::Constant(Value value, Precedence place) {
  const Inst& inst = m[value];
  if (inst.Is(Op::kConstant)) return Scalar(m[inst.type].scalar, inst.number(), place);
  if (inst.Is(Op::kZero)) return Zero(inst.type);
  const std::span<const Value> parts = inst.args();
  const bool is_splat =
      m[inst.type].Is(TypeKind::kVector) &&
      std::all_of(parts.begin(), parts.end(), [&](Value part) { return part == parts[0]; });
  Type(inst.type);
  Arguments(is_splat ? parts.first(1) : parts);
}

void Printer::Zero(TypeId id) {
  const ir::Type& type = m[id];
  if (type.Is(TypeKind::kScalar)) return Scalar(type.scalar, {}, Precedence::kAny);
  Type(id);
  out << '(';
  if (type.IsNumeric()) {
    Scalar(type.scalar, {}, Precedence::kAny);
  } else {
    for (uint32_t i = 0; i < type.count; ++i) {
      if (i != 0) out << ", ";
      Zero(m.types.Part(id, i));
    }
  }
  out << ')';
}

void Printer::BuiltinCall(const Inst& inst) {
  const Spelling function = FunctionFor(inst.op);
  extensions_.Add(function.extension);
  if (Has(inst.op, ir::kIsSubgroup)) {
    extensions_.Add(Extension::kSubgroupBasic);
    if (m[inst.type].scalar == ir::Scalar::kF16) extensions_.Add(Extension::kSubgroupFloat16);
  }
  out << function.text;
  if (function.extension != Extension::kInt64Atomics) return Arguments(inst.args());
  out << '(';
  Expression(inst.arg(0));
  out << ", packUint2x32";
  Arguments(inst.args().last(1));
  out << ')';
}

void Printer::IntrinsicCall(const Inst& inst) {
  const auto intrinsic = static_cast<Intrinsic>(inst.immediate);
  if (intrinsic == Intrinsic::kLength) {
    Expression(inst.arg(0), Precedence::kPostfix);
    out << ".length()";
    return;
  }
  if (intrinsic == Intrinsic::kShadowTextureLod) extensions_.Add(Extension::kShadowLod);
  if (intrinsic == Intrinsic::kSubgroupBarrier) extensions_.Add(Extension::kSubgroupBasic);
  if (intrinsic == Intrinsic::kUnpackFloat2x16) extensions_.Add(Extension::kFloat16);
  out << IntrinsicName(inst.immediate);
  Arguments(inst.args());
}

// NVIDIA's GL driver (580) takes a vector's component at a run-time index only once, before the
// loop. And it runs the step once more after a `return`, which shows if that writes beyond the
// function.
bool Printer::SuitsLoopHeader(Value value, bool is_step) const {
  const Inst& inst = m[value];
  if (inst.Is(Op::kAccess) && !m.IsConstant(inst.arg(1))) {
    const ir::Type& base = m.TypeOf(inst.arg(0));
    if ((base.Is(TypeKind::kPointer) ? m[base.element] : base).Is(TypeKind::kVector)) return false;
  }
  if (is_step && MayWriteBeyondFunction(m, inst)) return false;
  const auto suits = [&](Value part) {
    return !plan.IsInlined(part) || SuitsLoopHeader(part, is_step);
  };
  if (inst.Is(Op::kIf) && !suits(text::LogicalOperator(m, inst).right)) return false;
  return std::ranges::all_of(inst.args(), suits);
}

void Printer::Operation(Value /*value*/, const Inst& inst, Precedence place) {
  switch (inst.op) {
    case Op::kConstruct:
    case Op::kConvert:
      Type(inst.type);
      return Arguments(inst.args());
    case Op::kIntrinsic:
      return IntrinsicCall(inst);
    case Op::kSelect:
      if (m[inst.arg(2)].type != ir::kBool) return BuiltinCall(inst);
      return Conditional(inst.arg(2), inst.arg(1), inst.arg(0), place);
    case Op::kAnd:
      if (inst.type != ir::kBool) break;
      return Binary(inst.arg(0), "&&", inst.arg(1), Precedence::kLogicalAnd, place);
    case Op::kOr:
      if (inst.type != ir::kBool) break;
      return Binary(inst.arg(0), "||", inst.arg(1), Precedence::kLogicalOr, place);
    default:
      if (IsBuiltinFunction(inst.op) ||
          ((IsComparison(inst.op) || inst.Is(Op::kNot)) && inst.type != ir::kBool)) {
        return BuiltinCall(inst);
      }
  }
  CommonOperation(inst, place);
}

}  // namespace woad::glsl
