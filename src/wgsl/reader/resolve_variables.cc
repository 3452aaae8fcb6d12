// Declarations of variables and values, and assertions.
#include "wgsl/reader/resolve_declarations.h"

namespace woad::wgsl {
namespace {

using enum AttributeKind;
using ir::AddressSpace;

constexpr uint32_t kOverrideIdCount = 65536;

// That of a `var`, which is `implied` if it has no template list.
std::optional<SpaceAndAccess> ResolveVarSpace(Context& c, const Variable& variable,
                                              SpaceAndAccess implied) {
  if (!variable.address_space) return implied;
  const Operand space = Evaluate(c, variable.address_space);
  const Operand access = variable.access ? Evaluate(c, variable.access) : Operand{};
  return ResolveSpace(c, space, variable.access ? &access : nullptr);
}

// `declared` is the resolved `variable.type`, if there is one.
Operand ResolveInitializer(Context& c, const Variable& variable, TypeId declared, Phase latest) {
  Operand operand = EvaluateValue(c, variable.initializer);
  if (!operand.ok() || (variable.type && !declared)) return {};
  if (!ExpectPhase(c, operand, latest, "this initializer")) return {};
  const bool ok = declared ? ExpectConversion(c, operand, declared, variable.type)
                           : variable.kind == Variable::Kind::kConst || Concretize(c, operand);
  return ok ? operand : Operand{};
}

// Of a `var` or `override`, which needs a type or an initializer. Even an error result has the
// variable's type, if that is known.
Operand ResolveTypeAndInitializer(Context& c, const Variable& variable, Phase latest) {
  const TypeId declared = ResolveType(c, variable.type);
  Operand initializer;
  if (variable.initializer) {
    if (latest == Phase::kOverride) StartOverrideExpression(c);
    initializer = ResolveInitializer(c, variable, declared, latest);
  } else if (!variable.type) {
    c.Error(variable.name, variable.kind == Variable::Kind::kVar ? "a 'var'" : "an 'override'",
            " needs a type or an initializer");
  }
  if (variable.type) initializer.type = declared;
  return initializer;
}

}  // namespace

Operand ResolveConst(Context& c, const Variable& variable) {
  return ResolveInitializer(c, variable, ResolveType(c, variable.type), Phase::kConst);
}

Operand ResolveLet(Context& c, const Variable& variable) {
  Operand operand = ResolveInitializer(c, variable, ResolveType(c, variable.type), Phase::kRuntime);
  if (!operand.ok()) return {};
  const ir::Type& type = c.m[operand.type];
  if (type.IsHandle()) {
    c.Require(Feature::kTextureAndSamplerLet, variable.name, "a 'let' of a texture or sampler");
  } else if (!type.Is(TypeKind::kPointer)) {
    c.b.source = variable.name.range.point();
    operand.value = c.b.EmitInline(Op::kLet, operand.type, {operand.value},
                                   c.m.AddName(c.TextOf(variable.name)));
  }
  operand.phase = Phase::kRuntime;
  return operand;
}

Operand ResolveLocalVar(Context& c, const Variable& variable) {
  const auto memory = ResolveVarSpace(c, variable, {AddressSpace::kFunction, Access::kReadWrite});
  if (!memory) return {};
  if (memory->space != AddressSpace::kFunction)
    return c.Error(variable.address_space, "a '", Spelling(memory->space),
                   "' variable must be declared at module scope");
  const Operand initializer = ResolveTypeAndInitializer(c, variable, Phase::kRuntime);
  const TypeId type = initializer.type;
  if (!type || !CheckStoreType(c, *memory, type, variable.name.range, false)) return {};
  c.b.source = variable.name.range.point();
  return {Operand::Kind::kReference, Phase::kRuntime, type,
          c.b.Var(c.TextOf(variable.name), type, initializer.value)};
}

void ResolveOverride(Context& c, const Variable& variable, DeclarationInfo& info,
                     OverridesById& overrides) {
  const AttributeSet attributes = CheckAttributes(c, variable.attributes, {kId}, "an override");
  uint32_t id = ir::Global::kNoOverrideId;
  if (const Attribute* attribute = attributes[kId]) {
    const std::optional<uint32_t> given = AttributeNumber(c, *attribute, 0);
    id = given.value_or(id);
    if (given >= kOverrideIdCount) {
      c.Error(attribute->name, "'@id' must be less than ", kOverrideIdCount);
    } else if (const Variable* other = overrides.Get(id)) {
      c.Error(attribute->name, "the id ", id, " is used twice");
      c.NoteAt(other->name, "this override has it too");
    }
  }
  const Operand initializer = ResolveTypeAndInitializer(c, variable, Phase::kOverride);
  const TypeId type = initializer.type;
  ir::BlockId default_value;
  if (variable.initializer) {
    c.b.Yield(initializer.value);
    default_value = c.b.cursor.block;
    StartOverrideExpression(c);
  }
  if (!type) return;
  if (!c.m[type].Is(TypeKind::kScalar)) {
    c.Error(variable.name, "an 'override' must be a scalar, not ",
            Describe(c, type, variable.type));
    return;
  }
  info.global = c.m.AddOverride(c.TextOf(variable.name), type);
  ir::Global& global = c.m[info.global];
  global.override_id = id;
  global.default_value = default_value;
  global.static_uses = c.module_scope.CopyStaticUses(c.m.arena);
  c.m[global.value].source = variable.name.range.point();
  info.operand = c.MakeValue(global.value, Phase::kOverride);
  if (id < kOverrideIdCount) overrides.Add(id, &variable);
}

void ResolveGlobalVar(Context& c, const Variable& variable, DeclarationInfo& info) {
  const SourceRange name = variable.name.range;
  const auto memory = ResolveVarSpace(c, variable, {AddressSpace::kHandle, Access::kRead});
  if (!memory) return;
  const AddressSpace space = memory->space;
  if (space == AddressSpace::kFunction)
    c.Error(variable.address_space, "a 'function' variable must be declared in a function");
  const Operand initializer = ResolveTypeAndInitializer(c, variable, Phase::kOverride);
  const TypeId type = initializer.type;
  const Value initial = initializer.ok() ? FinishOverrideExpression(c, initializer) : Value{};
  if (variable.initializer && !ir::IsInvocationMemory(space) && space != AddressSpace::kHandle) {
    c.Error(variable.initializer, "a '", Spelling(space), "' variable cannot have an initializer");
  }
  if (!type) return;
  const bool resource = space == AddressSpace::kUniform || space == AddressSpace::kStorage ||
                        space == AddressSpace::kHandle;
  const TypeId stored = resource ? ResourceOf(c.m, type) : type;
  if (space != AddressSpace::kHandle) {
    if (!CheckStoreType(c, *memory, stored, variable.type ? c.RangeOf(variable.type) : name, false))
      return;
  } else if (!c.m[stored].IsHandle()) {
    c.Error(name, "a module-scope variable of ", Describe(c, type, variable.type),
            " needs an address space, as in 'var<private>'");
    return;
  }

  BindingPoint binding;
  if (resource) {
    const AttributeSet attributes =
        CheckAttributes(c, variable.attributes, {kGroup, kBinding}, "a variable");
    if (attributes[kGroup] == nullptr || attributes[kBinding] == nullptr) {
      c.Error(name, "the resource ", c.Quote(name), " needs both '@group' and '@binding'");
    } else {
      binding.group = AttributeNumber(c, *attributes[kGroup], 0).value_or(0);
      binding.binding = AttributeNumber(c, *attributes[kBinding], 0).value_or(0);
    }
  } else if (!variable.attributes.empty()) {
    CheckAttributes(c, variable.attributes, {},
                    "a variable that is not a buffer, texture or sampler");
  }
  info.global =
      c.m.AddVariable(c.TextOf(variable.name), c.m.types.Pointer(space, type, memory->access));
  ir::Global& global = c.m[info.global];
  global.has_binding = resource;
  global.binding = binding;
  global.initializer = initial;
  global.static_uses = c.module_scope.CopyStaticUses(c.m.arena);
  c.m[global.value].source = name.point();
  info.operand = {Operand::Kind::kReference, Phase::kRuntime, type, global.value};
}

void ResolveAssertion(Context& c, Expr condition) {
  Operand operand = EvaluateValue(c, condition);
  if (ExpectBool(c, operand, "an assertion") &&
      ExpectPhase(c, operand, Phase::kConst, "an assertion") && c.IntegerOf(operand) == 0) {
    c.Error(operand, "this assertion is false");
  }
}

}  // namespace woad::wgsl
