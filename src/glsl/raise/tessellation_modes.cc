#include "glsl/raise/tessellation_modes.h"

#include "raise/render_stages.h"

namespace woad::glsl {

using namespace ir;

namespace {

using Modes = EnumSet<ExecutionMode>;

constexpr Modes kDomains = {ExecutionMode::kTriangles, ExecutionMode::kQuads,
                            ExecutionMode::kIsolines};
constexpr Modes kSpacings = {ExecutionMode::kSpacingEqual, ExecutionMode::kSpacingFractionalEven,
                             ExecutionMode::kSpacingFractionalOdd};
constexpr Modes kWindings = {ExecutionMode::kClockwise, ExecutionMode::kCounterclockwise};
constexpr Modes kPointMode = {ExecutionMode::kPointMode};

// Null unless there is exactly one.
const Function* SoleEntryPoint(const raise::Context& context, Stage stage) {
  const Function* found = nullptr;
  for (const Module* m : raise::PipelineModules(raise::WholeModule(context))) {
    for (const FunctionId id : raise::EntryPointsOf(*m, {stage})) {
      if (found != nullptr) return nullptr;
      found = &(*m)[id];
    }
  }
  return found;
}

void RaiseControl(raise::Context& context, Function& control) {
  const Function* evaluation = SoleEntryPoint(context, Stage::kTessEvaluation);
  if (control.output_vertices == 0 && evaluation != nullptr) {
    control.output_vertices = evaluation->output_vertices;
  }
  if (control.output_vertices == 0) {
    return context.diagnostics.Error(
        control.source, "GLSL needs the size of the patch that '", control.name,
        "' makes; put its evaluation stage in the same module, as with spirv-link");
  }
  constexpr Modes kOfTessellator = kDomains | kSpacings | kWindings | kPointMode;
  if (evaluation == nullptr && !(control.modes & kOfTessellator).empty()) {
    context.diagnostics.Report(
        Severity::kWarning, {}, control.source, "'", control.name,
        "' has modes of the tessellator, which GLSL takes only from the "
        "evaluation stage; they move there if both are in one module, as after spirv-link");
  }
  control.modes = control.modes - kOfTessellator;
}

void RaiseEvaluation(raise::Context& context, Function& evaluation, bool flips_y) {
  Modes& modes = evaluation.modes;
  if (const Function* control = SoleEntryPoint(context, Stage::kTessControl)) {
    for (const Modes group : {kDomains, kSpacings, kWindings, kPointMode}) {
      if ((modes & group).empty()) modes = modes | (control->modes & group);
    }
  }
  if ((modes & kDomains).empty()) {
    return context.diagnostics.Error(
        evaluation.source, "GLSL needs the domain that '", evaluation.name,
        "' evaluates; put its control stage in the same module, as with spirv-link");
  }
  if (flips_y && !(modes & kWindings).empty()) modes = (modes - kWindings) | (kWindings - modes);
}

}  // namespace

void RaiseTessellationModes(raise::Context& context, FunctionId entry_point, bool flips_y) {
  Function& function = context.m[entry_point];
  if (function.stage == Stage::kTessControl) return RaiseControl(context, function);
  RaiseEvaluation(context, function, flips_y);
}

}  // namespace woad::glsl
