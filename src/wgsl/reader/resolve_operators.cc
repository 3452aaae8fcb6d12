// Operators, indexing and members.
#include <algorithm>

#include "ir/operand_rules.h"
#include "wgsl/reader/resolve_expressions.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using Kind = Operand::Kind;

[[gnu::noinline]] Operand ConvertAndApply(Context& c, Op op, Operands args) {
  const bool left_ok = ExpectValue(c, args[0]);
  if (!ExpectValue(c, args[1]) || !left_ok) return {};
  // Arithmetic and comparisons on scalars and vectors need no overload resolution.
  const ir::Type& left = c.m[args[0].type];
  const ir::Type& right = c.m[args[1].type];
  const bool arithmetic = Has(op, ir::kIsArithmetic);
  const Scalar scalar = ir::CommonScalar(left.scalar, right.scalar);
  if (!(arithmetic || IsComparison(op)) || !left.IsScalarOrVector() || !right.IsScalarOrVector() ||
      !ir::IsNumber(scalar) ||
      (left.width != right.width && !(arithmetic && std::min(left.width, right.width) == 1))) {
    return ApplyOperator(c, op, args);
  }
  if (!Convert(c, args[0], VectorOf(scalar, left.width)) ||
      !Convert(c, args[1], VectorOf(scalar, right.width)))
    return {};
  return Compute(c, op,
                 VectorOf(arithmetic ? scalar : Scalar::kBool, std::max(left.width, right.width)),
                 args);
}

[[gnu::noinline]] Operand AccessBuiltinMember(Context& c, Operand& base, Symbol name) {
  if (!c.m[base.type].Is(TypeKind::kStruct)) return ReportNoMember(c, base, name);
  const ir::StructInfo& info = c.m.types.Info(base.type);
  for (uint32_t i = 0; info.result_of != ir::ResultStruct::kNone && i < info.members.size(); ++i) {
    if (info.members[i].name == c.symbols[name].text)
      return AccessPart(c, base, i, info.members[i].type);
  }
  return AccessRayMember(c, base, name);
}

[[gnu::noinline]] bool DereferenceBase(Context& c, Operand& base) {
  if (base.Is(Kind::kSwizzleView)) return true;
  if (!ExpectValue(c, base)) return false;
  c.Require(Feature::kPointerCompositeAccess, base, "using a pointer here without '*'");
  base = Dereference(c, base);
  return true;
}

// Makes `base` a reference, a swizzle view, or a value that is not a pointer.
bool PrepareBase(Context& c, Operand& base) {
  return base.Is(Kind::kReference) ||
         (base.Is(Kind::kValue) && !c.m[base.type].Is(TypeKind::kPointer)) ||
         DereferenceBase(c, base);
}

}  // namespace

Operand Binary(Context& c, Op op, Operands args) {
  // Most are run-time arithmetic on one type.
  const Operand& left = args[0];
  const Operand& right = args[1];
  if (left.Is(Kind::kValue) && right.Is(Kind::kValue) && left.type == right.type &&
      Later(left.phase, right.phase) == Phase::kRuntime && Has(op, ir::kIsArithmetic) &&
      !HasOperandRules(op) && c.m[left.type].IsScalarOrVector() &&
      ir::IsNumber(c.m[left.type].scalar)) {
    return EmitAtRuntime(c, op, left.type, {left.value, right.value});
  }
  return ConvertAndApply(c, op, args);
}

Operand AddressOf(Context& c, const Operand& operand) {
  if (!operand.Is(Kind::kReference))
    return operand.ok() ? ReportNotReference(c, operand, "take the address of") : Failure{};
  const ir::Inst& inst = c.m[operand.value];
  if (c.m[operand.type].IsHandle())
    return c.Error(operand, "cannot take the address of a texture or sampler; pass it as it is");
  if (c.m[operand.type].Is(TypeKind::kBindingArray))
    return c.Error(operand, "cannot take the address of a binding array; pick an element");
  if (inst.Is(Op::kAccess) && c.m.PointeeOf(inst.arg(0)).Is(TypeKind::kVector))
    return c.Error(operand, "cannot take the address of a vector's component");
  return c.MakeValue(operand.value, Phase::kRuntime);
}

Operand Dereference(Context& c, Operand& operand) {
  if (!ExpectValue(c, operand)) return {};
  const ir::Type& type = c.m[operand.type];
  if (!type.Is(TypeKind::kPointer))
    return c.Error(operand, "'*' needs a pointer, not ", Describe(c, operand));
  return {Kind::kReference, Phase::kRuntime, type.element, operand.value, operand.node};
}

// The right side is built in a block of its own, which EndShortCircuit puts under an `if` or drops.
void BeginShortCircuit(Context& c, const Node& node, Operand& left) {
  const bool is_and = node.op() == Op::kAnd;
  ExpressionState::ShortCircuit logical{
      c.b.cursor, {}, c.expression.unevaluated, c.expression.suppressed};
  const bool known = ExpectBool(c, left, is_and ? "an operand of '&&'" : "an operand of '||'") &&
                     left.phase == Phase::kConst;
  if (!known || (c.IntegerOf(left) != 0) != is_and) {
    if (known) ++c.expression.unevaluated;
    logical.blocks = c.m.AddBlocks(2);
    c.b.AppendTo({logical.blocks.index + (is_and ? 0 : 1)});
  }
  c.expression.short_circuits.push_back(logical);
}

Operand EndShortCircuit(Context& c, const Node& node, Operand& left, Operand& right) {
  const bool is_and = node.op() == Op::kAnd;
  const ExpressionState::ShortCircuit logical = c.expression.short_circuits.back();
  c.expression.short_circuits.pop_back();
  c.expression.unevaluated = logical.unevaluated;
  const bool ok =
      ExpectBool(c, right, is_and ? "an operand of '&&'" : "an operand of '||'") && left.ok();
  if (!logical.blocks) return right;
  c.b.Yield(right.value);
  c.b.cursor = logical.cursor;
  if (!ok) return {};
  const Phase phase = Later(left.phase, right.phase);
  // Code with an evaluation error in it must not reach the IR, even where it cannot run.
  if (left.phase == Phase::kConst &&
      (phase != Phase::kRuntime || c.expression.suppressed != logical.suppressed)) {
    return c.MakeValue(left.value, phase);
  }
  c.b.In({logical.blocks.index + (is_and ? 1 : 0)}, [&] { c.b.Yield(c.m.Bool(!is_and)); });
  const uint16_t flags = phase == Phase::kOverride ? ir::kOverrideExpression : 0;
  const Value branch = c.b.Emit(Op::kIf, ir::kBool, {left.value}, logical.blocks.index, flags);
  c.m[branch].block_count = 2;
  return c.MakeValue(branch, phase);
}

Operand AccessPart(Context& c, const Operand& base, uint32_t index, TypeId type) {
  if (base.phase == Phase::kConst) return c.MakeValue(c.m.Part(base.value, index), Phase::kConst);
  Operand part = base;
  part.type = type;
  if (base.Is(Kind::kReference)) {
    const ir::Type& pointer = c.m.TypeOf(base.value);
    type = c.m.types.Pointer(pointer.space, type, pointer.access);
  }
  part.value = c.b.EmitInline(Op::kAccess, type, {base.value, c.m.U32(index)}, 0,
                              base.phase == Phase::kOverride ? ir::kOverrideExpression : 0);
  return part;
}

Operand AccessIndex(Context& c, Operands args) {
  Operand& base = args[0];
  Operand& index = args[1];
  const bool base_ok = PrepareBase(c, base);
  if (!ExpectValue(c, index) || !base_ok) return {};
  const bool indexable = c.m[base.type].IsIndexable();
  if (!indexable && !c.m[base.type].Is(TypeKind::kBindingArray))
    return c.Error(base, c.Quote(base), " of ", Describe(c, base), " cannot be indexed");
  if (!c.IsIntegerScalar(index.type))
    return c.Error(index, "an index must be an i32 or u32, not ", Describe(c, index));
  if (!Concretize(c, index) || (index.phase != Phase::kConst && !Concretize(c, base))) return {};
  if (!indexable) return PickResource(c, args);
  if (base.Is(Kind::kSwizzleView)) {
    if (c.node().keeps_reference) return IndexSwizzleView(c, args);
    LoadSwizzleView(c, base);
  }
  const TypeId element = c.m[base.type].element;
  if (base.Is(Kind::kValue)) return Compute(c, Op::kAccess, element, args);
  const ir::Type& pointer = c.m.TypeOf(base.value);
  const Operand part =
      Compute(c, Op::kAccess, c.m.types.Pointer(pointer.space, element, pointer.access), args);
  return part.ok() ? Operand{Kind::kReference, Phase::kRuntime, element, part.value} : part;
}

Operand AccessMember(Context& c, Operand& base, const Node& node) {
  if (!PrepareBase(c, base)) return {};
  const Symbol name{node.data};
  if (c.m[base.type].Is(TypeKind::kVector)) return Swizzle(c, base, node);
  // The structs that builtins return are not in the table.
  const uint32_t* const index = c.structs.FindMember(base.type, name);
  if (index == nullptr) return AccessBuiltinMember(c, base, name);
  return AccessPart(c, base, *index, c.m.types.Members(base.type)[*index].type);
}

}  // namespace woad::wgsl
