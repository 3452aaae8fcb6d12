#include <algorithm>
#include <cmath>

#include "spirv/reader/composites.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/names.h"

namespace woad::spirv::reader {
namespace {

// Composites nest less deeply than this, so only a chain of operations on them can reach it.
constexpr uint32_t kMaxDeferredDepth = 128;

Value ScalarConstant(Reader& r, Instruction inst, TypeId type) {
  if (inst.op() != SpvOpConstant && inst.op() != SpvOpSpecConstant) {
    return Checked(
        r, r.m.Bool(inst.op() == SpvOpConstantTrue || inst.op() == SpvOpSpecConstantTrue), type);
  }
  const bool is_wide = r.m[type].size == 8;
  if (!r.errors.Expect(r.m[type].Is(TypeKind::kScalar) && type != ir::kBool &&
                       inst.size() == (is_wide ? 5 : 4))) {
    return {};
  }
  const ir::Number number = ir::FromMemoryBits(r.m[type].scalar, uint64_t{inst[4]} << 32 | inst[3]);
  return ir::IsFloat(r.m[type].scalar) && !std::isfinite(number.f()) ? Value{}
                                                                     : r.m.Constant(type, number);
}

// WGSL refuses an infinity or NaN that it can compute early, but not one behind a `let`.
Value NonFinite(Reader& r, TypeId type, Instruction inst) {
  Value bits = r.m.U32(inst[3]);
  if (r.m[type].size == 8)
    bits = Construct(r, ir::VectorOf(Scalar::kU32, 2), {bits, r.m.U32(inst[4])});
  const Value hidden = r.b.Let({}, bits);
  if (type != ir::kF16) return r.b.Bitcast(hidden, type);
  return r.b.Access(r.b.Bitcast(hidden, ir::VectorOf(Scalar::kF16, 2)), 0);
}

bool IsCompositeConstant(uint32_t op) {
  return op == SpvOpConstantComposite || op == SpvOpSpecConstantComposite || Replicates(op);
}

// Those of its operands that are ids.
std::span<const uint32_t> OperandIds(Instruction inst) {
  const uint32_t op = inst.op();
  if (op == SpvOpConstant || op == SpvOpSpecConstant) return {};
  const std::span<const uint32_t> operands = inst.From(3);
  const size_t count = op == SpvOpCompositeExtract ? 1 : IsComposite(op) ? 2 : operands.size();
  return operands.first(std::min(count, operands.size()));
}

// What a cooperative matrix holds, and how much, is known only where the shader runs.
bool MayDependOnCooperativeMatrix(const Reader& r, Instruction inst) {
  return r.facts.has_cooperative_matrices &&
         (inst.op() == SpvOpCooperativeMatrixLengthKHR ||
          std::ranges::any_of(OperandIds(inst), [&](uint32_t id) {
            return r.ids[id].kind == Kind::kDeferred ||
                   r.m.TypeOf(r.ids[id].value).Has(ir::kHasCooperativeMatrix);
          }));
}

// The operations that SPIR-V allows in a shader's OpSpecConstantOp.
bool IsSpecOperation(uint32_t op) {
  switch (op) {
    case SpvOpSConvert:
    case SpvOpUConvert:
    case SpvOpFConvert:
    case SpvOpQuantizeToF16:
    case SpvOpSNegate:
    case SpvOpIAdd:
    case SpvOpISub:
    case SpvOpIMul:
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpSRem:
    case SpvOpSMod:
    case SpvOpVectorShuffle:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpCooperativeMatrixLengthKHR:
      return true;
    default:
      return (op >= SpvOpLogicalEqual && op <= SpvOpSLessThanEqual) ||
             (op >= SpvOpShiftRightLogical && op <= SpvOpNot);
  }
}

// The instruction that an OpSpecConstantOp wraps.
Instruction Unwrap(Reader& r, Instruction inst) {
  const std::span<uint32_t> words = r.arena.Copy(inst.From(1));
  words[0] = (inst.size() - 1) << SpvWordCountShift | inst[3];
  words[1] = inst.type_id();
  words[2] = inst.result_id();
  return {words.data()};
}

Value Compute(Reader& r, Instruction inst) {
  const Instruction outer = r.errors.instruction();
  r.errors.SetInstruction(inst);
  const TypeId type = ResultType(r, inst);
  Value value;
  if (inst.op() == SpvOpConstant || inst.op() == SpvOpSpecConstant) {
    value = NonFinite(r, type, inst);
  } else if (IsCompositeConstant(inst.op())) {
    value = LowerConstruct(r, inst);
  } else {
    value = IsComposite(inst.op()) ? LowerComposite(r, inst) : LowerArithmetic(r, inst);
  }
  value = Coerce(r, value, type);
  r.errors.SetInstruction(outer);
  return value;
}

// A nameless override for what `compute` gives, unless that is a constant or override already.
template <typename ComputeValue>
Value DeriveOverride(Reader& r, ComputeValue compute, std::string_view name = {}) {
  const ir::BlockId block = r.m.AddBlocks(1);
  r.function.Start(block, nullptr);
  const Value value = compute();
  r.b.Yield(value);
  r.function.Finish();
  if (name.empty() && (r.m.IsConstant(value) || r.m[value].Is(Op::kOverride))) return value;
  ir::Global& global = r.m[r.m.AddOverride(name, r.TypeOf(value))];
  global.default_value = block;
  r.m[global.value].source = r.b.source;
  return global.value;
}

// glslang gives one id to both a workgroup size and a constant that is declared with it. The two
// take the same bits from the host, but each has its own default.
Value SharedOverride(Reader& r, ir::GlobalId first_id, Value fallback, TypeId type) {
  const ir::Global& first = r.m[first_id];
  const Value first_default = r.m[r.m[first.default_value].last].arg(0);
  const ir::Type first_type = r.m.TypeOf(first.value);
  const bool are_numbers = IsNumber(first_type.scalar) && IsNumber(r.m[type].scalar);
  const auto shared_bits = [&] {
    if (are_numbers && first_type.size == r.m[type].size) return r.b.Bitcast(first.value, type);
    return r.TypeOf(first.value) == type ? first.value : Coerce(r, first.value, type);
  };
  if (!fallback || !r.m.IsConstant(first_default) ||
      ToMemoryBits(first_type.scalar, r.m[first_default].number()) ==
          ToMemoryBits(r.m[type].scalar, r.m[fallback].number())) {
    return DeriveOverride(r, shared_bits);
  }
  // An output that keeps the override has one constant for the id, and cannot tell its default from
  // the same value given by the host.
  const Value value = DeriveOverride(r, [&] {
    const Value is_default = Apply(r, Op::kEqual, {first.value, first_default});
    return Apply(r, Op::kSelect, {shared_bits(), fallback, is_default});
  });
  if (r.failed()) return value;
  r.m[r.m[value].global()].shares_id_of = first_id;
  r.errors.Warn("specialization constants with id ", first.override_id,
                " have different defaults; to set them all to that of '", first.name,
                "', use --overrides and not the pipeline");
  return value;
}

Value DeclareSpecConstant(Reader& r, Instruction inst, TypeId type, OverridesBySpecId& overrides) {
  const Value fallback = ScalarConstant(r, inst, type);
  const uint32_t spec_id = r.ids.DecorationsOf(inst.result_id()).spec_id;
  if (spec_id == kAbsent || r.failed()) return fallback;
  ir::GlobalId& global = overrides[spec_id];
  if (global) return SharedOverride(r, global, fallback, type);
  std::string_view name = r.ids.DecorationsOf(inst.result_id()).name;
  if (name.empty()) name = r.m.arena.CopyText(Concat("constant_", spec_id));
  const Value value = DeriveOverride(
      r, [&] { return fallback ? fallback : Compute(r, inst); }, name);
  global = r.m[value].global();
  r.m[global].override_id = spec_id;
  return value;
}

// None if it is deferred.
Value ConstantValue(Reader& r, Instruction inst, TypeId type, OverridesBySpecId& overrides) {
  switch (inst.op()) {
    case SpvOpUndef:
    case SpvOpConstantNull:
      return r.m.Zero(type);
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite:
    case SpvOpConstantCompositeReplicateEXT:
    case SpvOpSpecConstantCompositeReplicateEXT:
      if (r.m[type].Is(TypeKind::kCooperativeMatrix) ||
          (Replicates(inst.op()) && r.m[type].Has(ir::kOverrideSized))) {
        return {};
      }
      for (const uint32_t id : inst.From(3)) {
        if (r.ids[id].kind == Kind::kDeferred || r.m[r.ids[id].value].Is(Op::kOverride)) return {};
      }
      // Without a part for each component, it would need an instruction.
      if (r.m[type].Is(TypeKind::kVector) && !Replicates(inst.op()) &&
          !r.errors.Expect(inst.size() - 3 == r.m[type].count))
        return {};
      return LowerConstruct(r, inst);
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
    case SpvOpConstant:
      return ScalarConstant(r, inst, type);
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
    case SpvOpSpecConstant:
      return DeclareSpecConstant(r, inst, type, overrides);
    default:
      if (!r.m[type].Is(TypeKind::kScalar) || MayDependOnCooperativeMatrix(r, inst)) return {};
      return DeriveOverride(r, [&] { return Compute(r, inst); });
  }
}

}  // namespace

void DeclareConstant(Reader& r, Instruction inst, OverridesBySpecId& overrides) {
  const uint32_t op = inst.op();
  TypeInfo* type = &r.ids.Type(inst.type_id());
  if (op == SpvOpSpecConstantOp) {
    if (!r.errors.Expect(inst.size() >= 5)) return;
    if (r.ids[inst[4]].kind == Kind::kUnsupported) type = r.ids[inst[4]].type;
    if (type->value && !IsSpecOperation(inst[3])) {
      r.errors.Unsupported("OpSpecConstantOp with ", OpcodeName(inst[3]));
    }
  }
  if (!type->value) {
    r.ids.Declare(inst.result_id(), Kind::kUnsupported).type = type;
    return;
  }
  if (!CheckStorable(r, type->value)) return;
  if (op == SpvOpSpecConstantOp) inst = Unwrap(r, inst);
  const Value value = ConstantValue(r, inst, type->value, overrides);
  Definition& definition =
      r.ids.Declare(inst.result_id(), value ? Kind::kConstant : Kind::kDeferred);
  definition.value = value;
  definition.instruction = inst;
}

Value DeferredConstant(Reader& r, uint32_t id) {
  Definition& definition = r.ids.Edit(id);
  if (definition.scope == r.function.prologue_scope()) return definition.value;
  r.errors.CheckLimit(r.function.prologue_depth() + 1, kMaxDeferredDepth,
                      "specialization constants nest", "levels");
  if (!r.errors.Spend(definition.instruction.size())) return {};
  // The constant is built in the prologue, so it must not use the function's own values.
  const Instruction inst = definition.instruction;
  for (const uint32_t operand : OperandIds(inst)) {
    if (!r.ids[operand].is_at_module_scope())
      return r.errors.Invalid("constant ", id, " is not constant");
  }
  r.function.InPrologue([&] { definition.value = Compute(r, inst); });
  definition.scope = r.function.prologue_scope();
  return definition.value;
}

Value SizeOperand(Reader& r, uint32_t id) {
  const Definition& size = r.ids[id];
  if (size.kind == Kind::kDeferred && r.facts.has_cooperative_matrices)
    return r.errors.Unsupported("a size that may depend on a cooperative matrix");
  const ir::Type& type = r.m.TypeOf(size.value);
  if (!r.errors.Expect(size.kind == Kind::kConstant && type.Is(TypeKind::kScalar) &&
                       ir::IsInteger(type.scalar)))
    return {};
  if (r.m.IsConstant(size.value)) {
    const int64_t count = r.m[size.value].number().i();
    return r.errors.Expect(count > 0 && count <= UINT32_MAX) ? r.m.U32(static_cast<uint32_t>(count))
                                                             : Value{};
  }
  if (type.size == 4) return size.value;
  return DeriveOverride(r, [&] { return AsIndex(r, size.value); });
}

Value ConstantComponent(Reader& r, uint32_t id, uint32_t component) {
  return DeriveOverride(r, [&] { return Index(r, Operand(r, id), component); });
}

}  // namespace woad::spirv::reader
