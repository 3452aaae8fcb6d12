#include "wgsl/writer/raise/uniformity_filters.h"

#include "ir/uniformity.h"

namespace woad::wgsl {

using namespace ir;

bool FilterUniformity(raise::Context& context) {
  Module& m = context.m;
  uint32_t exempt = kIsSubgroup;
  if (context.options.wgsl.allow_non_uniform_derivatives) exempt |= kIsDerivative;
  if (m.MayHoldAny(exempt)) {
    for (Value value{1}; value.index < m.value_bound(); ++value.index) {
      if (Has(m[value].op, exempt)) m[value].flags |= kUniformityOff;
    }
    context.Finished("uniformity filters");
  }
  if (!m.MayHoldAny((kIsDerivative | kIsBarrier) & ~exempt)) return true;
  Diagnostics trial(m.source, 1);
  CheckUniformity(m, false, context.options.limits.evaluation_steps, trial);
  return !trial.has_errors();
}

void RefuseNonUniformity(raise::Context& context) {
  const Limits& limits = context.options.limits;
  // A trial tells which rule is broken, and so whether the option would help.
  Diagnostics trial(context.m.source, limits.diagnostics);
  CheckUniformity(context.m, false, limits.evaluation_steps, trial);
  if (!trial.has_errors()) return;
  if (!CheckUniformity(context.m, false, limits.evaluation_steps, context.diagnostics)) return;
  for (const Diagnostic& diagnostic : trial.Take()) {
    if (diagnostic.rule != "derivative_uniformity") continue;
    return context.diagnostics.AddNote(
        SourcePoint{}, "--allow-non-uniform-derivatives turns WGSL's rule for derivatives off");
  }
}

}  // namespace woad::wgsl
