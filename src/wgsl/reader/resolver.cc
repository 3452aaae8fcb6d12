#include "wgsl/reader/resolver.h"

namespace woad::wgsl {
namespace {

// The spellings of the extensions of one kind, with the others left empty.
constexpr auto FeatureNames(bool needs_enable) {
  return Tabulate<Feature>([needs_enable](Feature feature) {
    return InfoOf(feature).needs_enable == needs_enable ? ir::Spelling(feature) : "";
  });
}

}  // namespace

Resolver::Resolver(const Ast& ast, Symbols& symbols, Arena& scratch, const ReadOptions& options,
                   Diagnostics& diagnostics, ir::Module& module)
    : ast_(ast),
      symbols_(symbols),
      scratch_(scratch),
      options_(options),
      diagnostics_(diagnostics),
      m_(module),
      b_(module, module.AddBlocks(1)),
      folder_(module, options.limits.evaluation_steps),
      available_(options.features),
      entities_(scratch.Array<Entity>(ast.declarations.size())),
      locals_(scratch.Array<Operand>(ast.locals.size())),
      structs_(scratch),
      member_table_(scratch, 31),
      member_keys_(scratch),
      override_ids_(scratch, 1),
      dead_blocks_(scratch),
      used_globals_(scratch),
      used_functions_(scratch),
      stack_(scratch),
      logicals_(scratch),
      values_(scratch) {}

void Resolver::ResolveModule(std::span<const uint32_t> order) {
  ResolveDirectives();
  for (const uint32_t index : order) {
    if (diagnostics_.full() && diagnostics_.has_errors()) return;
    ResolveDeclaration(index);
  }
  if (!diagnostics_.has_errors()) CheckResources();
}

void Resolver::ResolveDirectives() {
  for (const Feature feature : kEnumerators<Feature>) {
    if (InfoOf(feature).needs_enable) available_.Remove(feature);
  }
  const auto find = [&](const Name& name, bool enable) {
    const std::optional<Feature> feature = ir::ParseSpelling<Feature>(TextOf(name));
    if (!feature) {
      ReportUnknownWord(name, enable ? "extension" : "language feature", FeatureNames(enable));
      return Feature::kNone;
    }
    if (InfoOf(*feature).needs_enable != enable) {
      Error(name.range, '\'', TextOf(name), "' goes with '", enable ? "requires" : "enable", '\'');
    } else if (!options_.features.Has(*feature)) {
      Error(name.range, '\'', TextOf(name), "' is not allowed in this environment");
    }
    return *feature;
  };
  const auto enable = [&](Feature feature) {
    available_.Add(feature);
    m_.enabled.Add(feature);
  };
  for (const Name& name : ast_.enables) {
    const Feature feature = find(name, true);
    enable(feature);
    if (feature == Feature::kSubgroupSizeControl) enable(Feature::kSubgroups);
  }
  for (const Name& name : ast_.requirements) find(name, false);
  ApplyFilters(ast_.filters, true);
}

bool Resolver::ReportMissing(Feature feature, SourceRange range, std::string_view what) {
  const std::string subject = what.empty() ? Quote(range) : std::string(what);
  if (InfoOf(feature).needs_enable) {
    Error(range, subject, " needs 'enable ", ir::Spelling(feature), ";' at the top of the module");
  } else {
    Error(range, subject, " needs the language feature '", ir::Spelling(feature),
          "', which is not allowed in this environment");
  }
  // One message is enough: all other uses have the same cure.
  available_.Add(feature);
  return true;
}

void Resolver::ResolveDeclaration(uint32_t index) {
  const Declaration& declaration = *ast_.declarations[index];
  const Variable& variable = declaration.variable;
  Entity& entity = entities_[index];
  declaration_ = index;
  used_globals_.clear();
  used_functions_.clear();
  TypeId type;
  switch (declaration.kind) {
    case Declaration::Kind::kVariable:
      if (variable.kind == Variable::Kind::kConst) entity.operand = ResolveConst(variable);
      if (variable.kind == Variable::Kind::kOverride) ResolveOverride(variable, entity);
      if (variable.kind == Variable::Kind::kVar) ResolveGlobalVar(variable, entity);
      break;
    case Declaration::Kind::kAlias:
      type = ResolveType(variable.type);
      break;
    case Declaration::Kind::kStruct:
      type = ResolveStruct(declaration);
      break;
    case Declaration::Kind::kFunction:
      ResolveFunction(declaration, entity);
      break;
    case Declaration::Kind::kAssert:
      ResolveAssertion(variable.initializer);
      break;
  }
  if (!type) return;
  entity.operand = {.kind = Operand::Kind::kType, .type = type};
  // Naming the type statically uses the override that sizes it.
  const ir::Type& sized = m_[m_[type].Is(ir::TypeKind::kPointer) ? m_[type].element : type];
  if (sized.count_override) entity.global = m_[sized.count_override].global();
}

ir::StaticUses Resolver::TakeStaticUses() {
  return {m_.arena.Copy<ir::GlobalId>(used_globals_),
          m_.arena.Copy<ir::FunctionId>(used_functions_)};
}

}  // namespace woad::wgsl
