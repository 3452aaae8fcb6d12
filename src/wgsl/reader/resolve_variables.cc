// Declarations of variables and values, and what each address space may hold.
#include <algorithm>

#include "ir/walk.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using enum AttributeKind;
using ir::AddressSpace;
using ir::TypeId;
using ir::TypeKind;

namespace {

constexpr uint32_t kOverrideIdCount = 65536;

// Why the address space cannot hold the type, or null. `viewable` allows what only a buffer view
// can point to.
const char* StoreTypeProblem(AddressSpace space, Access access, const ir::Type& type,
                             bool viewable) {
  const bool shared = ir::IsBufferSpace(space);
  const bool buffers = !ir::IsInvocationMemory(space) && space != AddressSpace::kImmediate;
  if (type.Is(TypeKind::kPointer)) return "a pointer cannot be stored";
  if (type.IsHandle())
    return "textures and samplers are declared at module scope, with no address space";
  if (type.Is(TypeKind::kBuffer) && !buffers)
    return "a buffer must be in storage, uniform or workgroup memory";
  if (type.Has(ir::kHasWideAtomic) &&
      (space != AddressSpace::kStorage || access != Access::kReadWrite))
    return "an 'atomic<vec2u>' can be only in 'var<storage, read_write>'";
  if (type.Has(ir::kHasAtomic) && space != AddressSpace::kWorkgroup &&
      !(space == AddressSpace::kStorage && access == Access::kReadWrite)) {
    return "atomics must be in 'var<workgroup>' or 'var<storage, read_write>'";
  }
  if (type.Has(ir::kOverrideSized) && space != AddressSpace::kWorkgroup) {
    return "only workgroup memory can have a size that is an override-expression";
  }
  if (type.Has(ir::kRuntimeSized) && space != AddressSpace::kStorage &&
      !(viewable && buffers && type.Has(ir::kHostShareable) && !type.Has(ir::kHasAtomic))) {
    return "only a storage buffer can be runtime-sized";
  }
  if (shared && !type.Has(ir::kHostShareable))
    return "a bool cannot be shared with the host; use a u32";
  if (space == AddressSpace::kImmediate && type.Has(ir::kHasArray))
    return "immediate data cannot hold arrays";
  return nullptr;
}

}  // namespace

bool Resolver::CheckStoreType(AddressSpace space, Access access, TypeId type, SourceRange range,
                              bool of_pointer) {
  const bool viewable = of_pointer && available_.Has(Feature::kBufferView);
  if (const char* problem = StoreTypeProblem(space, access, m_[type], viewable)) {
    Error(range, Describe(type), " cannot be in the '", Spelling(space),
          "' address space: ", problem);
    if (!diagnostics_.full()) NoteMemberAtFault(space, access, type, viewable);
    return false;
  }
  if (space == AddressSpace::kUniform && !available_.Has(Feature::kUniformBufferStandardLayout)) {
    CheckUniformLayout(type, range);
  }
  return of_pointer || !ir::IsShaderMemory(space) || CheckValueSize(type, range);
}

// Points at the innermost member that has the problem which `type` has.
void Resolver::NoteMemberAtFault(AddressSpace space, Access access, TypeId type, bool viewable) {
  const char* const problem = StoreTypeProblem(space, access, m_[type], viewable);
  const auto has_problem = [&](TypeId part) {
    return StoreTypeProblem(space, access, m_[part], viewable) == problem;
  };
  const Variable* at_fault = nullptr;
  while (true) {
    if (m_[type].Is(TypeKind::kArray) && has_problem(m_[type].element)) {
      type = m_[type].element;
      continue;
    }
    const Declaration* declaration = DeclarationOf(type);
    if (declaration == nullptr) break;
    const std::span<const ir::Member> members = m_.types.Members(type);
    const auto member = std::ranges::find_if(members, has_problem, &ir::Member::type);
    if (member == members.end()) break;
    at_fault = &declaration->members[static_cast<size_t>(member - members.begin())];
    type = member->type;
  }
  if (at_fault == nullptr) return;
  diagnostics_.AddNote(at_fault->name.range, "it holds ", Quote(at_fault->name.range),
                       ", whose type is ", Quote(ast_.RangeOf(at_fault->type)));
}

bool Resolver::CheckValueSize(TypeId type, SourceRange range) {
  if (m_[type].size <= options_.limits.value_bytes) return true;
  Error(range, "a value of ", m_[type].size, " bytes outside a buffer passes the limit of ",
        options_.limits.value_bytes);
  return false;
}

bool Resolver::ResolveSpace(const Operand& space, const Operand* access, AddressSpace& out_space,
                            Access& out_access) {
  out_space = static_cast<AddressSpace>(
      ExpectEnumerant(space, Predeclared::Kind::kAddressSpace).value_or(0));
  out_access = DefaultAccess(out_space);
  if (out_space == AddressSpace::kNone) return false;
  if (out_space == AddressSpace::kImmediate)
    Require(Feature::kImmediateAddressSpace, RangeOf(space), {});
  if (access == nullptr) return true;
  out_access =
      static_cast<Access>(ExpectEnumerant(*access, Predeclared::Kind::kAccess).value_or(0));
  if (out_access == Access::kNone) return false;
  if (out_space == AddressSpace::kStorage && out_access != Access::kWrite) return true;
  Error(RangeOf(*access), out_space == AddressSpace::kStorage
                              ? "a storage buffer is 'read' or 'read_write'"
                              : "only the 'storage' address space takes an access mode");
  return false;
}

// `declared` is the resolved `variable.type`, if there is one.
Operand Resolver::ResolveInitializer(const Variable& variable, TypeId declared, Phase latest) {
  Operand operand = EvaluateValue(variable.initializer);
  if (!operand.ok() || (variable.type && !declared)) return {};
  if (!ExpectPhase(operand, latest, "this initializer")) return {};
  if (!declared)
    return variable.kind == Variable::Kind::kConst || Concretize(operand) ? operand : Operand{};
  if (Converts(operand.type, declared)) return Convert(operand, declared) ? operand : Operand{};
  ReportMismatch(operand, declared, variable.type);
  return {};
}

Operand Resolver::ResolveConst(const Variable& variable) {
  return ResolveInitializer(variable, variable.type ? ResolveType(variable.type) : TypeId{},
                            Phase::kConst);
}

Operand Resolver::ResolveLet(const Variable& variable) {
  Operand operand = ResolveInitializer(
      variable, variable.type ? ResolveType(variable.type) : TypeId{}, Phase::kRuntime);
  if (!operand.ok()) return {};
  const ir::Type& type = m_[operand.type];
  if (type.IsHandle()) {
    Require(Feature::kTextureAndSamplerLet, variable.name.range, "a 'let' of a texture or sampler");
  } else if (!type.Is(TypeKind::kPointer)) {
    b_.source = variable.name.range.point();
    operand.value = b_.Let(TextOf(variable.name), operand.value);
  }
  operand.phase = Phase::kRuntime;
  return operand;
}

Operand Resolver::ResolveLocalVar(const Variable& variable) {
  if (variable.address_space) {
    const Operand given = Evaluate(variable.address_space);
    const Operand access = variable.access ? Evaluate(variable.access) : Operand{};
    AddressSpace space{};
    Access mode{};
    if (!ResolveSpace(given, variable.access ? &access : nullptr, space, mode)) return {};
    if (space != AddressSpace::kFunction) {
      return Error(RangeOf(given), "a '", Spelling(space),
                   "' variable must be declared at module scope");
    }
  }
  TypeId type = variable.type ? ResolveType(variable.type) : TypeId{};
  Operand initializer;
  if (variable.initializer) {
    initializer = ResolveInitializer(variable, type, Phase::kRuntime);
    if (!variable.type) type = initializer.type;
  } else if (!variable.type) {
    Error(variable.name.range, "a 'var' needs a type or an initializer");
  }
  if (!type || !CheckStoreType(AddressSpace::kFunction, Access::kReadWrite, type,
                               variable.name.range, false))
    return {};
  b_.source = variable.name.range.point();
  return {Operand::Kind::kReference, Phase::kRuntime, type,
          b_.Var(TextOf(variable.name), type, initializer.value)};
}

void Resolver::StartOverrideExpression() { b_.AppendTo(m_.AddBlocks(1)); }

// Makes what was built since StartOverrideExpression a nameless override, unless it is no more than
// a constant or an override's name.
ir::Value Resolver::FinishOverrideExpression(const Operand& operand) {
  if (m_.IsConstant(operand.value)) return operand.value;
  if (m_[operand.value].Is(ir::Op::kOverride)) return operand.value;
  b_.Yield(operand.value);
  const ir::GlobalId id = m_.AddOverride({}, operand.type);
  ir::Global& global = m_[id];
  global.default_value = b_.cursor.block;
  m_[global.value].source = RangeOf(operand).point();
  ArenaVector<ir::GlobalId> used(m_.arena);
  ir::Walk(m_, global.default_value, [&](Value value) {
    for (const Value arg : m_[value].args()) {
      if (m_[arg].Is(ir::Op::kOverride)) used.push_back(m_[arg].global());
    }
  });
  global.static_uses.globals = m_.arena.Copy<ir::GlobalId>(used);
  used_globals_.push_back(id);
  StartOverrideExpression();
  return global.value;
}

void Resolver::ResolveOverride(const Variable& variable, Entity& entity) {
  const AttributeSet attributes = Collect(variable.attributes, {kId}, "an override");
  uint32_t id = ir::Global::kNoOverrideId;
  if (const Attribute* attribute = attributes[kId]) {
    id = AttributeNumber(*attribute, 0).value_or(id);
    const auto has_id = [&](uint32_t declaration) {
      return m_[entities_[declaration].global].override_id == id;
    };
    if (id >= kOverrideIdCount && id != ir::Global::kNoOverrideId) {
      Error(attribute->name.range, "'@id' must be less than ", kOverrideIdCount);
    } else if (const uint32_t other =
                   override_ids_.Find(HashWord(override_ids_.seed(), id), has_id)) {
      Error(attribute->name.range, "the id ", id, " is used twice");
      diagnostics_.AddNote(ast_.declarations[other]->variable.name.range,
                           "this override has it too");
    }
  }
  TypeId type = variable.type ? ResolveType(variable.type) : TypeId{};
  ir::BlockId default_value;
  if (variable.initializer) {
    StartOverrideExpression();
    const Operand initializer = ResolveInitializer(variable, type, Phase::kOverride);
    if (!variable.type) type = initializer.type;
    b_.Yield(initializer.value);
    default_value = b_.cursor.block;
    StartOverrideExpression();
  } else if (!variable.type) {
    Error(variable.name.range, "an 'override' needs a type or an initializer");
  }
  if (!type) return;
  if (!m_[type].Is(TypeKind::kScalar)) {
    Error(variable.name.range, "an 'override' must be a scalar, not ",
          Describe(type, variable.type));
    return;
  }
  entity.global = m_.AddOverride(TextOf(variable.name), type);
  ir::Global& global = m_[entity.global];
  global.override_id = id;
  global.default_value = default_value;
  global.static_uses = TakeStaticUses();
  m_[global.value].source = variable.name.range.point();
  entity.operand = MakeValue(global.value, Phase::kOverride);
  if (id < kOverrideIdCount) {
    override_ids_.Intern(
        HashWord(override_ids_.seed(), id), [](uint32_t) { return false; },
        [&] { return declaration_; });
  }
}

void Resolver::ResolveGlobalVar(const Variable& variable, Entity& entity) {
  const SourceRange name = variable.name.range;
  AddressSpace space = AddressSpace::kHandle;
  Access access = Access::kRead;
  if (variable.address_space) {
    const Operand given = Evaluate(variable.address_space);
    const Operand mode = variable.access ? Evaluate(variable.access) : Operand{};
    if (!ResolveSpace(given, variable.access ? &mode : nullptr, space, access)) return;
    if (space == AddressSpace::kFunction)
      Error(RangeOf(given), "a 'function' variable must be declared in a function");
  }
  TypeId type = variable.type ? ResolveType(variable.type) : TypeId{};
  Value initial;
  if (variable.initializer) {
    StartOverrideExpression();
    const Operand initializer = ResolveInitializer(variable, type, Phase::kOverride);
    if (!variable.type) type = initializer.type;
    if (initializer.ok()) initial = FinishOverrideExpression(initializer);
    if (space != AddressSpace::kPrivate && space != AddressSpace::kHandle &&
        space != AddressSpace::kFunction) {
      Error(ast_.RangeOf(variable.initializer), "a '", Spelling(space),
            "' variable cannot have an initializer");
    }
  } else if (!variable.type) {
    Error(name, "a 'var' needs a type or an initializer");
  }
  if (!type) return;
  if (space != AddressSpace::kHandle) {
    if (!CheckStoreType(space, access, type, variable.type ? ast_.RangeOf(variable.type) : name,
                        false))
      return;
  } else if (!m_[type].IsHandle()) {
    Error(name, "a module-scope variable of ", Describe(type, variable.type),
          " needs an address space, as in 'var<private>'");
    return;
  }

  const bool resource = space == AddressSpace::kUniform || space == AddressSpace::kStorage ||
                        space == AddressSpace::kHandle;
  BindingPoint binding;
  if (resource) {
    const AttributeSet attributes = Collect(variable.attributes, {kGroup, kBinding}, "a variable");
    if (attributes[kGroup] == nullptr || attributes[kBinding] == nullptr) {
      Error(name, "the resource ", Quote(name), " needs both '@group' and '@binding'");
    } else {
      binding.group = AttributeNumber(*attributes[kGroup], 0).value_or(0);
      binding.binding = AttributeNumber(*attributes[kBinding], 0).value_or(0);
    }
  } else if (!variable.attributes.empty()) {
    Collect(variable.attributes, {}, "a variable that is not a buffer, texture or sampler");
  }
  entity.global = m_.AddVariable(TextOf(variable.name), m_.types.Pointer(space, type, access));
  ir::Global& global = m_[entity.global];
  global.has_binding = resource;
  global.binding = binding;
  global.initializer = initial;
  global.static_uses = TakeStaticUses();
  m_[global.value].source = name.point();
  entity.operand = {Operand::Kind::kReference, Phase::kRuntime, type, global.value};
}

void Resolver::ResolveAssertion(Expr condition) {
  Operand operand = EvaluateValue(condition);
  if (ExpectBool(operand, "an assertion") && ExpectPhase(operand, Phase::kConst, "an assertion") &&
      IntegerOf(operand) == 0) {
    Error(RangeOf(operand), "this assertion is false");
  }
}

}  // namespace woad::wgsl
