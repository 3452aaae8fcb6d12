// Function declarations, and calls of them.
#include <bit>
#include <utility>

#include "ir/walk.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using enum AttributeKind;
using ir::TypeId;
using ir::TypeKind;

// kNone aside.
constexpr size_t kStageCount = kEnumCount<Stage> - 1;

void Resolver::ResolveFunction(const Declaration& declaration, Entity& entity) {
  const Variable& header = declaration.variable;
  entity.function = m_.AddFunction(TextOf(header.name), ir::kVoid);
  entity.conflicts = scratch_.Array<StageConflict>(kStageCount).data();
  ir::Function& function = m_[entity.function];
  function.source = header.name.range.point();
  const Filters outer = filters_;
  if (!header.attributes.empty()) {
    const AttributeSet attributes = Collect(
        header.attributes,
        {kCompute, kFragment, kVertex, kWorkgroupSize, kSubgroupSize, kMustUse, kDiagnostic},
        "a function");
    ResolveStage(attributes, declaration, function);
    if (attributes[kDiagnostic] != nullptr) ApplyFilters(header.attributes, false);
    entity.must_use = attributes[kMustUse] != nullptr;
    if (entity.must_use && !header.type)
      Error(attributes[kMustUse]->name.range, "'@must_use' needs a function that has a result");
  }
  const uint32_t errors = diagnostics_.error_count();
  const bool typed = ResolveSignature(declaration, function);
  const bool clean = typed && errors == diagnostics_.error_count();

  const Behaviors behaviors = ResolveBlockInto(function.body, *declaration.body);
  if (header.type && (behaviors & kNext) != 0) {
    Error(declaration.body->parts->closing_brace, Quote(header.name.range),
          " can reach its end without returning a value");
  }
  if (header.type && !EndsInTerminator(m_, function.body)) {
    b_.In(function.body, [&] { b_.Emit(ir::Op::kUnreachable, ir::kVoid, {}); });
  }
  filters_ = outer;
  function.static_uses = TakeStaticUses();
  if (typed) entity.operand = {.kind = Operand::Kind::kFunction, .value = {declaration_}};
  if (clean && function.is_entry_point()) CheckEntryPoint(declaration, entity);
}

void Resolver::ResolveStage(const AttributeSet& attributes, const Declaration& declaration,
                            ir::Function& function) {
  for (const auto& [kind, stage] : {std::pair{kVertex, Stage::kVertex},
                                    {kFragment, Stage::kFragment},
                                    {kCompute, Stage::kCompute}}) {
    if (attributes[kind] == nullptr) continue;
    if (function.is_entry_point())
      Error(attributes[kind]->name.range, "a function can be the entry point of only one stage");
    function.stage = stage;
  }
  if (function.stage == Stage::kCompute && attributes[kWorkgroupSize] == nullptr) {
    Error(declaration.variable.name.range, "a compute shader needs '@workgroup_size'");
  }
  const auto resolve_sizes = [&](const Attribute& attribute, std::span<Value> sizes) {
    if (function.stage != Stage::kCompute)
      Error(attribute.name.range, "'@", TextOf(attribute.name), "' is only for compute shaders");
    std::array<Operand, 3> operands;
    TypeId common = ir::kAbstractInt;
    for (size_t i = 0; i < sizes.size() && attribute.expressions[i]; ++i) {
      StartOverrideExpression();
      Operand& size = operands[i] = EvaluateValue(attribute.expressions[i]);
      if (!size.ok() || !ExpectPhase(size, Phase::kOverride, "a size")) return;
      if (!IsIntegerScalar(size.type) ||
          (size.type != ir::kAbstractInt && !Converts(common, size.type))) {
        Error(RangeOf(size), "sizes must be all i32 or all u32, but this one is ", Describe(size));
        return;
      }
      if (size.type != ir::kAbstractInt) common = size.type;
      size.value = FinishOverrideExpression(size);
    }
    common = Concrete(common);
    for (size_t i = 0; i < sizes.size(); ++i) {
      Operand& size = operands[i];
      sizes[i] = size.ok() && Convert(size, common) ? size.value : m_.Splat(common, 1);
      if (size.ok() && size.phase == Phase::kConst && IntegerOf(size) <= 0) {
        Error(RangeOf(size), "a size must be positive, not ", IntegerOf(size));
      }
    }
  };
  if (attributes[kWorkgroupSize] != nullptr)
    resolve_sizes(*attributes[kWorkgroupSize], function.workgroup_size);
  if (const Attribute* attribute = attributes[kSubgroupSize]) {
    Require(Feature::kSubgroupSizeControl, attribute->name.range, "'@subgroup_size'");
    Value& size = function.subgroup_size;
    resolve_sizes(*attribute, {&size, 1});
    if (size && m_.IsConstant(size) && m_[size].number().i() > 0 &&
        !std::has_single_bit(m_[size].constant_bits)) {
      Error(attribute->name.range, "'@subgroup_size' must be a power of two");
    }
  }
}

// False if a type is in error, so that calls cannot be checked.
bool Resolver::ResolveSignature(const Declaration& declaration, ir::Function& function) {
  const bool entry_point = function.is_entry_point();
  const auto resolve_io = [&](Attributes attributes, TypeId type, SourceRange where) {
    if (attributes.empty()) return ir::IoAttributes{};
    if (entry_point) {
      return ResolveIo(Collect(attributes, {kBuiltin, kLocation, kInterpolate, kInvariant},
                               "a parameter or result"),
                       type, where);
    }
    Collect(attributes, {}, "a parameter or result of a function that is not an entry point");
    return ir::IoAttributes{};
  };
  bool typed = true;
  function.params = m_.arena.Array<Value>(declaration.members.size());
  if (entry_point) function.param_io = m_.arena.Array<ir::IoAttributes>(declaration.members.size());
  for (size_t i = 0; i < declaration.members.size(); ++i) {
    const Variable& parameter = declaration.members[i];
    TypeId id = ResolveType(parameter.type);
    const ir::Type& type = m_[id];
    if (type.Is(TypeKind::kPointer)) {
      if (!ir::IsInvocationMemory(type.space)) {
        Require(Feature::kUnrestrictedPointerParameters, ast_.RangeOf(parameter.type),
                "a parameter in this address space");
      }
    } else if (id && !type.Has(ir::kConstructible) && !type.IsHandle()) {
      id = Error(ast_.RangeOf(parameter.type), "a parameter cannot have the type ",
                 Describe(id, parameter.type), "; pass a pointer")
               .type;
    }
    typed &= static_cast<bool>(id);
    if (!id) continue;
    const ir::IoAttributes io = resolve_io(parameter.attributes, id, parameter.name.range);
    if (entry_point) function.param_io[i] = io;
    function.params[i] = m_.MakeParam(TextOf(parameter.name), id);
    m_[function.params[i]].source = parameter.name.range.point();
    locals_[parameter.local] = MakeValue(function.params[i], Phase::kRuntime);
  }
  const Expr result = declaration.variable.type;
  if (!result) return typed;
  function.return_type = ResolveType(result);
  if (function.return_type && !m_[function.return_type].Has(ir::kConstructible)) {
    function.return_type = Error(ast_.RangeOf(result), "a function cannot return ",
                                 Describe(function.return_type, result))
                               .type;
  }
  if (!function.return_type) return false;
  function.return_io =
      resolve_io(declaration.result_attributes, function.return_type, ast_.RangeOf(result));
  return typed;
}

void Resolver::ForbidStages(std::initializer_list<Stage> stages, SourceRange range,
                            const char* what) {
  StageConflict* const conflicts = entities_[declaration_].conflicts;
  if (conflicts == nullptr) return;
  for (const Stage stage : stages) {
    StageConflict& conflict = conflicts[static_cast<size_t>(stage) - 1];
    if (conflict.what == nullptr) conflict = {range, 0, what};
  }
}

// False if the pointer cannot become one of the parameter's type.
bool Resolver::PassPointer(Operand& arg, TypeId parameter) {
  if (m_[arg.value].Is(ir::Op::kAccess)) {
    Require(Feature::kUnrestrictedPointerParameters, RangeOf(arg),
            "passing a pointer to part of a variable");
  }
  if (arg.type == parameter) return true;
  const ir::Type& from = m_[arg.type];
  const ir::Type& to = m_[parameter];
  if (!to.Is(TypeKind::kPointer) || from.space != to.space || from.access != to.access)
    return false;
  const ir::Type& given = m_[from.element];
  const ir::Type& wanted = m_[to.element];
  if (!given.Is(TypeKind::kBuffer) || !wanted.Is(TypeKind::kBuffer)) return false;
  if (!wanted.Has(ir::kRuntimeSized) && (wanted.count == 0 || wanted.count > given.count))
    return false;
  arg.value = b_.Emit(ir::Op::kConvert, parameter, {arg.value});
  return true;
}

Operand Resolver::CallFunction(const Operand& callee, Operands args) {
  const uint32_t index = callee.value.index;
  const Entity& entity = entities_[index];
  const Declaration& declaration = *ast_.declarations[index];
  const ir::Function& function = m_[entity.function];
  const SourceRange name = RangeOf(callee);
  result_must_be_used_ = entity.must_use;
  if (function.is_entry_point())
    return Error(name, Quote(name), " is an entry point, so it cannot be called");
  if (args.size() != function.params.size()) {
    Error(ast_.nodes[node_].range, Quote(name), " takes ", function.params.size(),
          function.params.size() == 1 ? " argument" : " arguments", ", not ", args.size());
    diagnostics_.AddNote(declaration.variable.name.range, "it is declared here");
    return {};
  }
  const std::span<Value> values = ValueSlots(args.size());
  Value last_root;
  for (size_t i = 0; i < args.size(); ++i) {
    Operand& arg = args[i];
    const TypeId wanted = m_[function.params[i]].type;
    if (m_[arg.type].Is(TypeKind::kPointer) ? PassPointer(arg, wanted)
                                            : Converts(arg.type, wanted)) {
      if (m_[arg.type].Has(ir::kAbstract)) Convert(arg, wanted);
    } else {
      ReportMismatch(arg, wanted, declaration.members[i].type);
      diagnostics_.AddNote(declaration.members[i].name.range, "argument ", i + 1,
                           " is for this parameter");
    }
    values[i] = arg.value;
    if (m_[arg.type].Is(TypeKind::kPointer)) {
      // Roots in rising order, as they mostly are, are sure to differ.
      const Value root = RootOf(m_, arg.value);
      may_alias_ |=
          m_[root].Is(ir::Op::kGlobal) || std::exchange(last_root, root).index >= root.index;
    }
  }
  StageConflict* const conflicts = entities_[declaration_].conflicts;
  for (size_t stage = 0; conflicts != nullptr && stage < kStageCount; ++stage) {
    if (conflicts[stage].what == nullptr)
      conflicts[stage] = {name, index, entity.conflicts[stage].what};
  }
  Operand result = MakeValue(b_.Call(entity.function, values), Phase::kRuntime);
  if (result.type == ir::kVoid) result.kind = Operand::Kind::kNothing;
  return result;
}

}  // namespace woad::wgsl
