// Function declarations.
#include "ir/walk.h"
#include "wgsl/reader/resolve_declarations.h"
#include "wgsl/reader/resolve_statements.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using enum AttributeKind;

// False if a type is in error, so that calls cannot be checked.
bool ResolveSignature(Context& c, const Declaration& declaration, ir::Function& function) {
  const bool entry_point = function.is_entry_point();
  const auto resolve_io = [&](Attributes attributes, TypeId type, SourceRange where) {
    if (attributes.empty()) return ir::IoAttributes{};
    if (entry_point) {
      constexpr EnumSet<AttributeKind> kAllowed = {kBuiltin, kLocation, kInterpolate, kInvariant,
                                                   kPerPrimitive};
      return ResolveIo(c, CheckAttributes(c, attributes, kAllowed, "a parameter or result"), type,
                       where);
    }
    CheckAttributes(c, attributes, {},
                    "a parameter or result of a function that is not an entry point");
    return ir::IoAttributes{};
  };
  bool typed = true;
  function.params = c.m.arena.Array<Value>(declaration.members.size());
  if (entry_point)
    function.param_io = c.m.arena.Array<ir::IoAttributes>(declaration.members.size());
  for (size_t i = 0; i < declaration.members.size(); ++i) {
    const Variable& parameter = declaration.members[i];
    TypeId id = ResolveType(c, parameter.type);
    const ir::Type& type = c.m[id];
    if (type.Is(TypeKind::kPointer)) {
      if (!ir::IsInvocationMemory(type.space)) {
        c.Require(Feature::kUnrestrictedPointerParameters, parameter.type,
                  "a parameter in this address space");
      }
    } else if (id && !type.Has(ir::kConstructible) && !type.IsHandle()) {
      id = c.Error(parameter.type, "a parameter cannot have the type ",
                   Describe(c, id, parameter.type), "; pass a pointer");
    }
    typed &= static_cast<bool>(id);
    if (!id) continue;
    const ir::IoAttributes io = resolve_io(parameter.attributes, id, parameter.name.range);
    if (entry_point) function.param_io[i] = io;
    function.params[i] = c.m.MakeParam(c.TextOf(parameter.name), id);
    c.m[function.params[i]].source = parameter.name.range.point();
    c.locals[parameter.local] = c.MakeValue(function.params[i], Phase::kRuntime);
  }
  const Expr result = declaration.variable.type;
  if (!result) return typed;
  function.return_type = ResolveType(c, result);
  if (function.return_type && !c.m[function.return_type].Has(ir::kConstructible)) {
    function.return_type =
        c.Error(result, "a function cannot return ", Describe(c, function.return_type, result));
  }
  if (!function.return_type) return false;
  function.return_io =
      resolve_io(declaration.result_attributes, function.return_type, c.RangeOf(result));
  return typed;
}

}  // namespace

bool ResolveFunction(Context& c, const Declaration& declaration, DeclarationInfo& info) {
  const Variable& header = declaration.variable;
  info.function = c.m.AddFunction(c.TextOf(header.name), ir::kVoid);
  info.conflicts = c.scratch.Array<StageConflict>(kStages.size());
  ir::Function& function = c.m[info.function];
  function.source = header.name.range.point();
  const DiagnosticFilters outer = c.filters;
  AttributeSet attributes;
  if (!header.attributes.empty()) {
    constexpr EnumSet<AttributeKind> kAllowed = {
        kCompute,    kFragment, kVertex, kWorkgroupSize, kSubgroupSize,  kMustUse,
        kDiagnostic, kTask,     kMesh,   kPayload,       kEarlyDepthTest};
    attributes = CheckAttributes(c, header.attributes, kAllowed, "a function");
    ResolveStage(c, attributes, declaration, function);
    if (attributes[kDiagnostic] != nullptr) ApplyFilters(c, header.attributes, false);
    info.must_use = attributes[kMustUse] != nullptr;
    if (info.must_use && !header.type)
      c.Error(attributes[kMustUse]->name, "'@must_use' needs a function that has a result");
  }
  const uint32_t errors = c.diagnostics.error_count();
  const bool typed = ResolveSignature(c, declaration, function);
  if (c.uses_wgpu) ResolveWgpuFunctionAttributes(c, attributes, function);
  const bool clean = typed && errors == c.diagnostics.error_count();

  const Behaviors behaviors = BodyResolver(c, info.function, header.type)
                                  .ResolveBlockInto(function.body, *declaration.body);
  if (header.type && (behaviors & kNext) != 0) {
    c.Error(declaration.body->parts->closing_brace, c.Quote(header.name),
            " can reach its end without returning a value");
  }
  if (header.type && !EndsInTerminator(c.m, function.body)) {
    c.b.In(function.body, [&] { c.b.Emit(Op::kUnreachable, ir::kVoid, {}); });
  }
  c.filters = outer;
  function.static_uses = c.module_scope.CopyStaticUses(c.m.arena);
  if (typed) info.operand = {.kind = Operand::Kind::kFunction, .value = {c.module_scope.current()}};
  return clean;
}

}  // namespace woad::wgsl
