#include "spirv/reader/values.h"

#include <algorithm>
#include <array>

#include "ir/fold.h"
#include "ir/operand_rules.h"
#include "ir/overloads.h"
#include "spirv/reader/cooperative_matrices.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/names.h"
#include "spirv/reader/variable_pointers.h"

namespace woad::spirv::reader {
namespace {

[[gnu::noinline]] void DefineWithChecks(Reader& r, Instruction inst, Value value) {
  const TypeId type = ResultType(r, inst);
  value =
      ir::IsInteger(r.m.TypeOf(value).scalar) ? Coerce(r, value, type) : Checked(r, value, type);
  Definition& definition = r.ids.DeclareLocal(inst.result_id(), Kind::kValue);
  const Decorations* decorations = definition.decorations;
  if (decorations != nullptr && !r.failed()) {
    if (decorations->flags != 0) ApplyResultDecorations(r, *decorations, value);
    if (!decorations->name.empty() && !r.m.IsConstant(value)) {
      value = r.b.Let(decorations->name, value);
      r.m[value].flags = PrecisionFlag(r, decorations->flags, type);
    }
  }
  r.function.Bind(definition, value);
}

// SPIR-V has no const-expressions, so an operand that WGSL's rules would catch goes into a `let`.
void MakeOperandsRuntime(Reader& r, Op op, TypeId type, std::span<Value> args) {
  bool any_constant = false;
  for (Value& arg : args) {
    if (r.m[arg].Is(Op::kOverride) && r.function.instance() != nullptr) arg = r.b.Let({}, arg);
    any_constant |= r.m.IsConstant(arg);
  }
  if (!any_constant) return;
  if (const ir::OperandError error = ir::CheckConstantOperands(r.m, op, type, args)) {
    if (ir::Has(op, ir::kTexture) || op == Op::kQuadBroadcast || op == Op::kSubgroupBroadcast) {
      r.errors.Unsupported("a call of '", ir::Info(op).spelling, "' where ", error.message);
    }
    args[error.operand] = r.b.Let({}, args[error.operand]);
  }
}

}  // namespace

Value WrongType(Reader& r, Value value, TypeId expected) {
  return r.errors.Invalid(OpcodeName(r.errors.instruction().op()), " has '",
                          r.m.types.Name(r.TypeOf(value)), "' where '", r.m.types.Name(expected),
                          "' belongs");
}

TypeId RefuseValueType(Reader& r, const TypeInfo& type) {
  if (!type.unsupported.empty()) {
    r.errors.Unsupported(type.unsupported);
  } else if (type.op() == SpvOpTypePointer) {
    r.errors.Unsupported(kUnsupportedPointers);
  } else {
    r.errors.Unsupported("an image or sampler that is copied, chosen or returned as a value");
  }
  return {};
}

Value OutOfScopeOperand(Reader& r, uint32_t id) {
  const Definition& found = r.ids[id];
  if (found.kind == Kind::kDeferred) return DeferredConstant(r, id);
  if (found.kind == Kind::kPointer || found.kind == Kind::kVariable || found.kind == Kind::kHandle)
    return AsVariablePointer(r, id);
  if (found.kind == Kind::kUnsupported) {
    RefuseValueType(r, *found.type);
    return {};
  }
  if (found.kind != Kind::kValue || found.scope < r.function.prologue_scope()) {
    return r.errors.Invalid("id ", id, " is not a value that is defined before this use");
  }
  if (r.m.IsConstant(found.value) && found.value) return found.value;
  return r.function.LoadSpilled(r.ids.Edit(id), r.ids.DecorationsOf(id).name);
}

Value ConvertInteger(Reader& r, Value value, Scalar as) {
  const ir::Type& type = r.m.TypeOf(value);
  if (!type.IsScalarOrVector() || !ir::IsInteger(type.scalar) || !ir::IsInteger(as)) {
    return r.errors.BadOperands();
  }
  const TypeId to = ir::VectorOf(as, type.width);
  const Scalar read_as = IntegerLike(type.scalar, ir::IsSignedInteger(as));
  if (r.m.IsConstant(value)) {
    ir::Lanes lanes{to, {}};
    for (uint32_t i = 0; i < type.width; ++i) {
      lanes.at[i] = FromMemoryBits(as, FromMemoryBits(read_as, r.m.Lane(value, i).bits).bits);
    }
    return ir::ConstantOf(r.m, lanes);
  }
  if (ByteWidth(as) < ByteWidth(type.scalar)) return r.b.Convert(value, as);
  if (read_as != as) return r.b.Convert(AsInt(r, value, read_as), as);
  if (r.m[value].Is(Op::kBitcast) && r.TypeOf(r.m[value].arg(0)) == to) return r.m[value].arg(0);
  return r.b.Bitcast(value, to);
}

Value AsIndex(Reader& r, Value value) {
  return AsInt(r, value,
               ir::IsSignedInteger(r.m.TypeOf(value).scalar) ? Scalar::kI32 : Scalar::kU32);
}

Value FloatOperand(Reader& r, uint32_t id) {
  const Value value = Operand(r, id);
  const ir::Type& type = r.m.TypeOf(value);
  return type.IsScalarOrVector() && ir::IsFloat(type.scalar) ? value : r.errors.BadOperands();
}

Value Coerce(Reader& r, Value value, TypeId type) {
  const Scalar scalar = r.m[type].scalar;
  const bool may_differ_in_sign = ir::IsInteger(scalar) && r.TypeOf(value) != type;
  return Checked(r, may_differ_in_sign ? WithSign(r, value, ir::IsSignedInteger(scalar)) : value,
                 type);
}

uint32_t ConstantBits(const Reader& r, uint32_t id) {
  const Definition& definition = r.ids[id];
  const ir::Inst& inst = r.m[definition.value];
  const Scalar scalar = r.m[inst.type].scalar;
  if (definition.kind != Kind::kConstant || !inst.Is(Op::kConstant) || !ir::IsInteger(scalar))
    return kAbsent;
  return static_cast<uint32_t>(std::min<uint64_t>(ToMemoryBits(scalar, inst.number()), kAbsent));
}

void Define(Reader& r, Instruction inst, Value value) {
  const Definition& type = r.ids[inst.type_id()];
  const bool plain = type.kind == Kind::kType && type.type->value == r.TypeOf(value) && value &&
                     r.ids.IsFresh(inst.result_id());
  if (!plain) return DefineWithChecks(r, inst, value);
  Definition& definition = r.ids.Edit(inst.result_id());
  definition.kind = Kind::kValue;
  r.function.Bind(definition, value);
}

Value Apply(Reader& r, Op op, ir::Values given) {
  if (r.failed()) return {};
  std::array<TypeId, ir::kMaxBuiltinArguments> types;
  std::array<Value, ir::kMaxBuiltinArguments> values;
  for (size_t i = 0; i < given.size(); ++i) types[i] = r.TypeOf(values[i] = given[i]);
  const std::span<Value> args = std::span(values).first(given.size());
  ir::Match match;
  if (!ir::Resolve(r.m.types, op, std::span(types).first(args.size()), false, match)) {
    return r.errors.BadOperands();
  }
  const TypeId type = match.ResultType(r.m.types);
  if (ir::HasOperandRules(op)) MakeOperandsRuntime(r, op, type, args);
  r.function.AddTraits(ir::TraitsOf(op));
  return r.b.Emit(op, type, args);
}

Value Index(Reader& r, Value base, Value index) {
  const bool pointer = r.m.TypeOf(base).Is(TypeKind::kPointer);
  const ir::Type& type = pointer ? r.m.PointeeOf(base) : r.m.TypeOf(base);
  if (r.TypeOf(index) != ir::kU32 && r.TypeOf(index) != ir::kI32) {
    index = AsIndex(r, index);
    if (!r.errors.Expect(r.m.TypeOf(index).width == 1)) return {};
  }
  if (!type.IsComposite()) {
    const bool cooperative = type.Is(TypeKind::kCooperativeMatrix);
    return r.errors.Expect(cooperative) && MayUseCooperativeMatrix(r) ? r.b.Access(base, index)
                                                                      : Value{};
  }
  const bool known = r.m.IsConstant(index);
  const uint64_t bits = known ? r.m[index].constant_bits : UINT64_MAX;
  if (bits < type.count) {
    const auto part = static_cast<uint32_t>(bits);
    const ir::Inst& whole = r.m[base];
    if (r.m.IsConstant(base)) return r.m.Part(base, part);
    if (whole.Is(Op::kConstruct) && whole.arg_count == type.count) return whole.arg(part);
    if (whole.Is(Op::kSwizzle)) return Index(r, whole.arg(0), whole.swizzle(part));
    return r.b.Access(base, type.Is(TypeKind::kStruct) ? r.m.U32(part) : index);
  }
  if (type.Is(TypeKind::kStruct)) return r.errors.BadOperands();
  // Such an index may be out of bounds on a path that is never taken.
  const bool in_any_array = bits == 0 || (bits <= INT32_MAX && type.Has(ir::kRuntimeSized));
  if ((known && !in_any_array) || r.m[index].Is(Op::kOverride)) index = r.b.Let({}, index);
  return r.b.Access(base, index);
}

Value Construct(Reader& r, TypeId type, ir::Values parts) {
  if (r.failed()) return {};
  const bool constant =
      parts.size() == r.m[type].count &&
      std::all_of(parts.begin(), parts.end(), [&](Value part) { return r.m.IsConstant(part); });
  return constant ? r.m.Composite(type, parts) : r.b.Construct(type, parts);
}

bool CheckStorable(Reader& r, TypeId type) {
  const ir::Type& t = r.m[type];
  if (!t.Has(ir::kConstructible | ir::kOverrideSized) || t.Has(ir::kRuntimeSized)) {
    r.errors.Invalid("no value or variable can have the type '", r.m.types.Name(type), '\'');
  } else if (t.size > r.limits.value_bytes) {
    r.errors.Fail("a value of ", t.size, " bytes is past the limit of ", r.limits.value_bytes);
  }
  return !r.failed();
}

}  // namespace woad::spirv::reader
