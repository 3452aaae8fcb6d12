// The state that the parts of the resolver share. resolver.h lists the parts.
#pragma once

#include <concepts>
#include <string>

#include "base/diagnostics.h"
#include "ir/builder.h"
#include "ir/fold.h"
#include "wgsl/reader/alias_analysis.h"
#include "wgsl/reader/module_scope.h"
#include "wgsl/reader/symbols.h"
#include "woad/options.h"

namespace woad::wgsl {

// The flags that the diagnostic filters in effect give to calls.
struct DiagnosticFilters {
  uint16_t derivative = 0;
  uint16_t subgroup = 0;
};

// Of the expression that is being evaluated.
struct ExpressionState {
  // An open && or ||, with the counts below as they were before it.
  struct ShortCircuit {
    ir::Builder::Cursor cursor;
    ir::BlockId blocks;
    uint32_t unevaluated;
    uint32_t suppressed;
  };

  ir::Folder folder;
  ArenaVector<ShortCircuit> short_circuits;
  Operands stack = {};
  // Not 0 on the side of && or || that a constant skips, where evaluation errors are only counted.
  uint32_t unevaluated = 0;
  uint32_t suppressed = 0;
  uint32_t node = 0;
  // The latest pointer to a component that was reached through a swizzle view.
  Value component_of_view = {};
  bool in_type = false;
};

// What Error returns: false, no type or an error operand, whichever the caller returns.
struct Failure {
  template <typename T>
  requires std::same_as<T, bool> || std::same_as<T, TypeId> || std::same_as<T, Operand>
  operator T() const {  // NOLINT(google-explicit-constructor)
    return {};
  }
};

struct Context {
  // `at` is a range, an operand, an expression, or a name, node or statement.
  [[gnu::cold]] Failure Error(const auto& at, const auto&... pieces) {
    diagnostics.Error(RangeOf(at), pieces...);
    return {};
  }
  [[gnu::cold]] void NoteAt(const auto& at, const auto&... pieces) {
    diagnostics.AddNote(RangeOf(at), pieces...);
  }
  [[gnu::cold]] void Note(const auto&... pieces) { diagnostics.AddNote(SourcePoint{}, pieces...); }
  // The source text, shortened and in quotes.
  std::string Quote(const auto& at) const { return Quote(RangeOf(at)); }
  [[gnu::cold]] std::string Quote(SourceRange range) const;

  // Reports the first use of a feature that is not available. `what` defaults to the quoted text.
  void Require(Feature feature, const auto& at, std::string_view what = {}) {
    if (!available.Has(feature)) ReportMissing(feature, RangeOf(at), what);
  }
  [[gnu::cold]] void ReportMissing(Feature feature, SourceRange range, std::string_view what);
  // The same for what only wgpu has. False if it reports.
  [[gnu::cold]] bool RequireWgpu(SourceRange range, std::string_view what = {});

  static SourceRange RangeOf(SourceRange range) { return range; }
  static SourceRange RangeOf(const auto& syntax) { return syntax.range; }
  SourceRange RangeOf(Expr expr) const { return ast.RangeOf(expr); }
  SourceRange RangeOf(const Operand& operand) const { return ast.nodes[operand.node].range; }
  const Node& node() const { return ast.nodes[expression.node]; }
  std::string_view TextOf(const Name& name) const { return symbols[name.symbol].text; }
  Predeclared MeaningOf(const Operand& name) const {
    return symbols[Symbol{name.value.index}].predeclared;
  }
  Operand MakeValue(Value value, Phase phase) const {
    return {Operand::Kind::kValue, phase, m[value].type, value, expression.node};
  }
  int64_t IntegerOf(const Operand& constant) const { return m[constant.value].number().i(); }
  // Not of 64 bits.
  bool IsIntegerScalar(TypeId type) const {
    return m[type].Is(TypeKind::kScalar) && IsInteger(m[type].scalar) && m[type].size == 4;
  }

  const Ast& ast;
  Symbols& symbols;
  Arena& scratch;
  const ReadOptions& options;
  Diagnostics& diagnostics;
  ir::Module& m;
  ir::Builder b{m, m.AddBlocks(1)};
  // Enabled extensions and allowed language features.
  FeatureSet available = options.features;
  DiagnosticFilters filters = {};
  ModuleScope module_scope{ast.declarations.size(), scratch};
  StructTable structs{symbols.size(), scratch};
  // By index in Ast::locals.
  std::span<Operand> locals = scratch.Array<Operand>(ast.locals.size());
  ExpressionState expression{ir::Folder(m, options.limits.evaluation_steps),
                             ArenaVector<ExpressionState::ShortCircuit>(scratch)};
  AliasInput alias_input{ArenaVector<DeadBlock>(scratch)};
  bool allows_wgpu = ast.allows_wgpu;
  bool uses_wgpu = ast.uses_wgpu;
  // wgpu's predeclared structs, once they are named.
  TypeId ray_desc = {};
  TypeId ray_intersection = {};
};

}  // namespace woad::wgsl
