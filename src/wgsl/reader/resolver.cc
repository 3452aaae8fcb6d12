#include "wgsl/reader/resolver.h"

#include "wgsl/reader/resolve_declarations.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

// The spellings of the extensions of one kind, with the others left empty.
constexpr auto FeatureNames(bool needs_enable) {
  return Tabulate<Feature>([needs_enable](Feature feature) {
    return InfoOf(feature).needs_enable == needs_enable ? ir::Spelling(feature) : "";
  });
}

void ResolveDirectives(Context& c) {
  for (const Feature feature : kEnumerators<Feature>) {
    if (InfoOf(feature).needs_enable) c.available.Remove(feature);
  }
  const auto find = [&](const Name& name, bool enable) {
    const std::optional<Feature> feature = ir::ParseSpelling<Feature>(c.TextOf(name));
    if (!feature) {
      if (enable && EnableWgpuExtension(c, name)) return Feature::kNone;
      ReportUnknownWord(c, name, enable ? "extension" : "language feature", FeatureNames(enable));
      return Feature::kNone;
    }
    if (InfoOf(*feature).needs_enable != enable) {
      c.Error(name, '\'', c.TextOf(name), "' goes with '", enable ? "requires" : "enable", '\'');
    } else if (!c.options.features.Has(*feature)) {
      c.Error(name, '\'', c.TextOf(name), "' is not allowed in this environment");
    }
    return *feature;
  };
  const auto enable = [&](Feature feature) {
    c.available.Add(feature);
    c.m.enabled.Add(feature);
  };
  for (const Name& name : c.ast.enables) {
    const Feature feature = find(name, true);
    enable(feature);
    if (feature == Feature::kSubgroupSizeControl) enable(Feature::kSubgroups);
  }
  for (const Name& name : c.ast.requirements) find(name, false);
  // wgpu does not enforce these two rules.
  if (c.ast.allows_wgpu) c.filters = {ir::kUniformityWarning, ir::kUniformityOff};
  ApplyFilters(c, c.ast.filters, true);
}

void ResolveDeclaration(Context& c, uint32_t index, OverridesById& overrides,
                        EntryPointChecker& entry_points) {
  const Declaration& declaration = *c.ast.declarations[index];
  const Variable& variable = declaration.variable;
  DeclarationInfo& info = c.module_scope.Start(index);
  TypeId type;
  switch (declaration.kind) {
    case Declaration::Kind::kVariable:
      if (variable.kind == Variable::Kind::kConst) {
        info.operand = ResolveConst(c, variable);
        if (info.operand.ok())
          c.m.named_constants.push_back({c.TextOf(variable.name), info.operand.value});
      }
      if (variable.kind == Variable::Kind::kOverride) ResolveOverride(c, variable, info, overrides);
      if (variable.kind == Variable::Kind::kVar) ResolveGlobalVar(c, variable, info);
      break;
    case Declaration::Kind::kAlias:
      type = ResolveType(c, variable.type);
      break;
    case Declaration::Kind::kStruct:
      type = ResolveStruct(c, declaration);
      break;
    case Declaration::Kind::kFunction:
      if (!ResolveFunction(c, declaration, info) || !c.m[info.function].is_entry_point()) break;
      entry_points.Check(declaration, info);
      if (IsMeshStage(c.m[info.function].stage)) entry_points.FinishMeshStage(declaration, info);
      break;
    case Declaration::Kind::kAssert:
      ResolveAssertion(c, variable.initializer);
      break;
  }
  if (!type) return;
  info.operand = {.kind = Operand::Kind::kType, .type = type};
  // Naming the type statically uses the override that sizes it.
  const ir::Type& sized = c.m[c.m[type].Is(TypeKind::kPointer) ? c.m[type].element : type];
  if (sized.count_override) info.global = c.m[sized.count_override].global();
}

}  // namespace

void ResolveModule(Context& c) {
  const std::span<const uint32_t> order = OrderDeclarations(c);
  ResolveDirectives(c);
  OverridesById overrides(c.scratch);
  EntryPointChecker entry_points(c);
  for (const uint32_t index : order) {
    if (c.diagnostics.full() && c.diagnostics.has_errors()) return;
    ResolveDeclaration(c, index, overrides, entry_points);
  }
  if (!c.diagnostics.has_errors()) CheckResources(c);
  if (c.uses_wgpu && !c.diagnostics.has_errors()) CheckPayloadUses(c);
}

}  // namespace woad::wgsl
