#include "wgsl/reader/read.h"

#include <cstring>

#include "ir/uniformity.h"
#include "wgsl/reader/lexer.h"
#include "wgsl/reader/link_modules.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {
namespace {

// The ratios are those of real shaders.
ir::Module::Sizes ExpectedSizes(const Ast& ast) {
  return {.instructions = ast.nodes.size() * 3 / 4 + ast.locals.size() + 32,
          .blocks = ast.nodes.size() / 16 + 8,
          .names = ast.locals.size() + 1,
          .constants = ast.numbers.size() + 15};
}

std::string_view PaddedCopy(std::string_view text, Arena& arena) {
  char* copy = arena.Uninitialized<char>(text.size() + kLexerPadding);
  text.copy(copy, text.size());
  std::memset(copy + text.size(), 0, kLexerPadding);
  return {copy, text.size()};
}

[[gnu::cold]] void ReportSize(const Limits& limits, std::vector<Diagnostic>& diagnostics) {
  diagnostics.push_back({.message = Concat("the size of the input passes the limit of ",
                                           limits.input_bytes, " bytes")});
}

bool CheckSize(std::string_view text, const Limits& limits, std::vector<Diagnostic>& diagnostics) {
  if (text.size() > limits.input_bytes) ReportSize(limits, diagnostics);
  return text.size() <= limits.input_bytes;
}

// The syntax tree is freed on return, before the uniformity analysis needs its own memory.
void Lower(std::string_view name, std::string_view text, const ModuleLoader* modules,
           const ReadOptions& options, ir::Module& m, Diagnostics& diagnostics) {
  // A root module may be little more than its imports, and says nothing of their size.
  constexpr size_t kUsualImportedSize = 16384;
  Syntax syntax(text.size() + (modules != nullptr ? kUsualImportedSize : 0), options.wgsl_dialect);
  if (modules != nullptr) {
    if (!LinkModules(name, text, *modules, options, syntax, m, diagnostics)) return;
  } else {
    m.source = {m.arena.CopyText(name), PaddedCopy(text, m.arena)};
    if (!syntax.Parse(m.source.text, 0, options.limits, nullptr, diagnostics)) return;
  }
  m.Reserve(ExpectedSizes(syntax.ast));
  Context c{syntax.ast, syntax.symbols, syntax.arena, options, diagnostics, m};
  ResolveModule(c);
  if (diagnostics.has_errors()) return;
  m.callees_come_first = true;
  // Read sees to that. The writers take it to mean standard WGSL.
  m.uniformity_checked = !c.uses_wgpu;
  if (!c.alias_input.may_alias) return;
  CheckAliasing(m, c.alias_input.dead_blocks, options.limits.evaluation_steps, c.scratch,
                diagnostics);
}

bool Finish(Diagnostics& found, std::vector<Diagnostic>& out) {
  found.MoveTo(out);
  return !found.has_errors();
}

}  // namespace

std::unique_ptr<ir::Module> Read(std::string_view name, std::string_view text,
                                 const ModuleLoader* modules, const ReadOptions& options,
                                 std::vector<Diagnostic>& diagnostics) {
  if (!CheckSize(text, options.limits, diagnostics)) return nullptr;
  auto m = std::make_unique<ir::Module>(ir::Module::Sizes{});
  Diagnostics found(m->source, options.limits.diagnostics);
  Lower(name, text, modules, options, *m, found);
  if (!found.has_errors()) {
    ir::CheckUniformity(*m, {.subgroup_scope = options.features.Has(Feature::kSubgroupUniformity)},
                        options.limits.evaluation_steps, found);
  }
  return Finish(found, diagnostics) ? std::move(m) : nullptr;
}

bool CheckSyntax(std::string_view text, bool is_wesl, const ReadOptions& options,
                 std::vector<Diagnostic>& diagnostics) {
  if (!CheckSize(text, options.limits, diagnostics)) return false;
  Syntax syntax(text.size(), options.wgsl_dialect);
  const Source source{.text = PaddedCopy(text, syntax.arena)};
  Diagnostics found(source, options.limits.diagnostics);
  WeslSyntax wesl(syntax.arena, {});
  wesl.ignores_conditions = true;
  syntax.Parse(source.text, 0, options.limits, is_wesl ? &wesl : nullptr, found);
  return Finish(found, diagnostics);
}

}  // namespace woad::wgsl
