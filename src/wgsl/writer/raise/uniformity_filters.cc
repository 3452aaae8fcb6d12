#include "wgsl/writer/raise/uniformity_filters.h"

#include "ir/uniformity.h"
#include "wgsl/writer/raise/uniform_loads.h"

namespace woad::wgsl {

using namespace ir;

void FilterUniformity(raise::Context& context) {
  Module& m = context.m;
  uint32_t exempt = kIsSubgroup;
  if (context.options.wgsl.allow_non_uniform_derivatives) exempt |= kIsDerivative;
  if (m.MayHoldAny(exempt)) {
    for (Value value{1}; value.index < m.value_bound(); ++value.index) {
      if (Has(m[value].op, exempt)) m[value].flags |= kUniformityOff;
    }
    context.Finished("uniformity filters");
  }
  if (!m.MayHoldAny((kIsDerivative | kIsBarrier) & ~exempt)) return;

  // A trial tells which rule is broken, and so whether the option would help.
  Diagnostics trial(m.source, context.options.limits.diagnostics);
  CheckUniformity(m, false, trial);
  if (!trial.has_errors()) return;
  MakeLoadsAfterBarriersUniform(context);
  CheckUniformity(m, false, context.diagnostics);
  if (!context.failed()) return;
  for (const Diagnostic& diagnostic : trial.Take()) {
    if (diagnostic.rule != "derivative_uniformity") continue;
    return context.diagnostics.AddNote(
        SourcePoint{}, "--allow-non-uniform-derivatives turns WGSL's rule for derivatives off");
  }
}

}  // namespace woad::wgsl
