#include "wgsl/writer/write.h"

#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/terminate.h"
#include "raise/uniformity_repair.h"
#include "wgsl/writer/interface_rules.h"
#include "wgsl/writer/printer.h"
#include "wgsl/writer/raise/behavior.h"
#include "wgsl/writer/raise/buffer_layouts.h"
#include "wgsl/writer/raise/dual_source.h"
#include "wgsl/writer/raise/immediate_arrays.h"
#include "wgsl/writer/raise/local_variables.h"
#include "wgsl/writer/raise/memory_model.h"
#include "wgsl/writer/raise/non_finite_overrides.h"
#include "wgsl/writer/raise/point_size.h"
#include "wgsl/writer/raise/runtime_expressions.h"
#include "wgsl/writer/raise/static_uses.h"
#include "wgsl/writer/raise/uniformity_filters.h"
#include "wgsl/writer/raise/varying_shuffles.h"
#include "wgsl/writer/sample_position.h"

namespace woad::wgsl {

namespace {

// Only the text tells, since `for`, `while`, `else if` and `&&` each stand for a block.
void RefuseDeepBraces(raise::Context& context, DeepestStatement deepest) {
  constexpr uint32_t kDeepestBraces = 127;
  constexpr uint32_t kMostBracesOfAStatement = 2;
  if (deepest.depth + kMostBracesOfAStatement <= kDeepestBraces) return;
  uint32_t depth = 0;
  for (const char c : context.output.text) {
    if (c == '}') --depth;
    if (c != '{' || ++depth <= kDeepestBraces) continue;
    return context.diagnostics.Error(deepest.source, "WGSL cannot nest statements more than ",
                                     kDeepestBraces, " deep");
  }
}

void WarnOfPrecise(raise::Context& context, const ir::Usage& usage) {
  const ir::Module& m = context.m;
  if (!m.may_be_precise) return;
  ir::Value first;
  for (const ir::FunctionId id : usage.functions) {
    Walk(m, m[id].body, [&](ir::Value value) {
      if (!first && m[value].HasFlag(ir::kPrecise)) first = value;
    });
  }
  if (!first) return;
  context.diagnostics.Report(Severity::kWarning, {}, m[first].source,
                             "WGSL has no 'precise' (NoContraction), so an implementation may fuse "
                             "or reorder this arithmetic");
}

// What the printer needs of any module, and needs again once a pass has changed it.
struct Tidied {
  DeepestStatement deepest;
  ir::Usage usage;
};

Tidied Tidy(raise::Context& context) {
  KeepExpressionsAtRunTime(context);
  const DeepestStatement deepest = FitBehaviors(context);
  return {deepest, RemoveDeadCodeButKeepUses(context)};
}

// For a module that was not read as WGSL, and so need not obey its rules.
Tidied FitToWgsl(raise::Context& context) {
  const bool widened_barriers = FitMemoryModel(context);
  for (const auto pass : {CheckSamplePositions, FitBufferLayouts, SpreadImmediateArrays,
                          ComputeShuffleIds, LocalizeVariables, DropPointSize, MatchBlendSources}) {
    if (!context.failed()) pass(context);
  }
  if (context.failed()) return {};
  Tidied tidied = Tidy(context);
  if (ReplaceNonFiniteDefaults(context)) tidied = Tidy(context);
  CheckInterfaces(context);
  WarnOfPrecise(context, tidied.usage);
  FilterUniformity(context);
  const ir::UniformityRules rules = RulesAfterFilters(context);
  if (!PassesUniformityAnalysis(context, rules)) {
    if (!RepairUniformity(context, rules)) {
      RefuseNonUniformity(context);
      if (widened_barriers) {
        context.diagnostics.AddNote(SourcePoint{},
                                    "WGSL has no memory barrier or subgroup barrier, so here those "
                                    "become barriers of the whole workgroup");
      }
      return {};
    }
    tidied = Tidy(context);
  }
  if (raise::LowerTerminate(context.m, !context.options.wgsl.allow_non_uniform_derivatives)) {
    context.Finished("terminate");
    tidied = Tidy(context);
    // Only a discarded invocation leaves early, and SPIR-V promises no derivative beside one.
    if (!PassesUniformityAnalysis(context, rules)) ExemptDerivatives(context);
  }
  return tidied;
}

}  // namespace

void Write(raise::Context& context) {
  if (context.options.pipeline.immediate_buffer) raise::MoveImmediateDataToUniform(context);
  raise::AssignBindings(context);
  if (context.failed()) return;
  const Tidied tidied = context.m.uniformity_checked ? Tidy(context) : FitToWgsl(context);
  if (context.failed()) return;
  Printer(context, tidied.usage).Run();
  RefuseDeepBraces(context, tidied.deepest);
}

}  // namespace woad::wgsl
