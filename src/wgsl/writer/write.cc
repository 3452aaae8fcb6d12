#include "wgsl/writer/write.h"

#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/float_atomics.h"
#include "raise/passes.h"
#include "raise/polyfills.h"
#include "raise/reconvergence_modes.h"
#include "raise/repair_uniformity.h"
#include "raise/subgroup_polyfills.h"
#include "raise/terminate.h"
#include "wgsl/writer/interface_rules.h"
#include "wgsl/writer/printer.h"
#include "wgsl/writer/raise/aliased_resources.h"
#include "wgsl/writer/raise/behaviors.h"
#include "wgsl/writer/raise/blend_sources.h"
#include "wgsl/writer/raise/buffer_layouts.h"
#include "wgsl/writer/raise/immediate_arrays.h"
#include "wgsl/writer/raise/local_variables.h"
#include "wgsl/writer/raise/lone_members.h"
#include "wgsl/writer/raise/memory_model.h"
#include "wgsl/writer/raise/non_finite_overrides.h"
#include "wgsl/writer/raise/point_size.h"
#include "wgsl/writer/raise/runtime_expressions.h"
#include "wgsl/writer/raise/sample_positions.h"
#include "wgsl/writer/raise/static_uses.h"
#include "wgsl/writer/raise/uniformity_filters.h"
#include "wgsl/writer/raise/varying_shuffles.h"
#include "wgsl/writer/vulkan_features.h"

namespace woad::wgsl {

namespace {

// Counts braces in the text, since `for`, `while`, `else if` and `&&` each stand for a block.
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

void CheckPrecise(raise::Context& context, const ir::Usage& usage) {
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

// Computed by PrepareToPrint, which must run again after any pass that changes the module.
struct PrinterInput {
  DeepestStatement deepest;
  ir::Usage usage;
};

void PrepareToPrint(raise::Context& context, PrinterInput& input) {
  const auto behaviors = [&](raise::Context& c) { input.deepest = RaiseBehaviors(c); };
  const auto sweep = [&](raise::Context& c) { input.usage = RemoveDeadCodeButKeepUses(c); };
  RunPasses(context, {{"runtime expressions", KeepRuntimeExpressions},
                      {"behaviors", behaviors},
                      {"static uses", sweep}});
}

void RaiseUniformity(raise::Context& context, PrinterInput& input, bool widened_barriers) {
  const ir::UniformityRules rules = RulesAfterFilters(context);
  if (PassesUniformityAnalysis(context, rules)) return;
  if (RepairUniformity(context, rules)) return PrepareToPrint(context, input);
  RefuseNonUniformity(context);
  if (widened_barriers) {
    context.diagnostics.AddNote(SourcePoint{},
                                "WGSL has no memory barrier or subgroup barrier, so here those "
                                "become barriers of the whole workgroup");
  }
}

void RaiseTerminateAndPrepare(raise::Context& context, PrinterInput& input) {
  if (!raise::RaiseTerminate(context.m, !context.options.wgsl.allow_non_uniform_derivatives))
    return;
  PrepareToPrint(context, input);
  // Only discarded invocations exit early, and SPIR-V leaves derivatives next to those undefined.
  if (!PassesUniformityAnalysis(context, RulesAfterFilters(context))) ExemptDerivatives(context);
}

// For a module that was not read as WGSL, and so need not obey its rules.
void RaiseToWgsl(raise::Context& context, PrinterInput& input, bool beyond_wgsl) {
  using enum raise::Guarantee;
  bool widened_barriers = false;
  const auto memory_model = [&](raise::Context& c) { widened_barriers = RaiseMemoryModel(c); };
  const auto polyfills = [](raise::Context& c) {
    if (c.m.MayHoldAny(ir::kNotInWgsl))
      raise::ExpandPolyfills(c.m, raise::kNotInWgslOps | raise::kExtendedSubgroupOps);
  };
  const auto prepare = [&](raise::Context& c) { PrepareToPrint(c, input); };
  const auto defaults = [&](raise::Context& c) {
    if (RaiseNonFiniteOverrides(c)) PrepareToPrint(c, input);
  };
  const auto precise = [&](raise::Context& c) { CheckPrecise(c, input.usage); };
  const auto uniformity = [&](raise::Context& c) { RaiseUniformity(c, input, widened_barriers); };
  const auto terminate = [&](raise::Context& c) { RaiseTerminateAndPrepare(c, input); };
  // clang-format off
  RunPasses(context, {
      {"reconvergence modes",  raise::CheckReconvergenceModes},
      {"aliased resources",    SeparateAliasedResources, {.needs = {kOutputBindings}}},
      {"memory model",         memory_model},
      {"sample positions",     RaiseSamplePositions},
      {"float atomics",        raise::RaiseFloatAtomics, {.when = beyond_wgsl}},
      {"polyfills",            polyfills},
      {"vulkan integers",      RaiseVulkanIntegers, {.when = beyond_wgsl}},
      {"lone members",         UnwrapLoneMembers},
      {"buffer layouts",       RaiseBufferLayouts},
      {"immediate arrays",     SpreadImmediateArrays},
      {"varying shuffles",     RaiseVaryingShuffles},
      {"local variables",      UseLocalVariables},
      {"point size",           RemovePointSize},
      {"blend sources",        MatchBlendSources},
      {"prepare to print",     prepare,             {.gives = {kNoDeadCode}}},
      {"non finite overrides", defaults,            {.needs = {kNoDeadCode}}},
      {"interface rules",      CheckInterfaceRules, {.needs = {kNoDeadCode, kOutputBindings}}},
      {"precise",              precise,             {.needs = {kNoDeadCode}}},
      {"uniformity filters",   AddUniformityFilters},
      {"uniformity",           uniformity,          {.needs = {kNoDeadCode}, .precedes = {kNoTerminate}}},
      {"terminate",            terminate,           {.gives = {kNoTerminate}}},
  });
  // clang-format on
}

}  // namespace

void Write(raise::Context& context) {
  const bool moves_immediate = context.options.pipeline.immediate_buffer.has_value();
  const bool beyond_wgsl = !context.m.uniformity_checked && MayGoBeyondWgsl(context);
  if (beyond_wgsl) {
    RaiseVulkanResources(context);
  } else {
    RunPasses(
        context,
        {{"immediate data", raise::MoveImmediateDataToUniform, {.when = moves_immediate}},
         {"bindings", raise::AssignBindings, {.gives = {raise::Guarantee::kOutputBindings}}}});
  }
  if (context.failed()) return;
  PrinterInput input;
  context.m.uniformity_checked ? PrepareToPrint(context, input)
                               : RaiseToWgsl(context, input, beyond_wgsl);
  if (context.failed()) return;
  Printer(context, input.usage).Run();
  RefuseDeepBraces(context, input.deepest);
}

}  // namespace woad::wgsl
