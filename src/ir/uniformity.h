// WGSL's uniformity analysis. It runs on the IR, which keeps the shape of the source, so that it
// also tells whether a module from elsewhere would be accepted as WGSL.
#pragma once

#include "base/diagnostics.h"
#include "ir/module.h"

namespace woad::ir {

struct UniformityRules {
  // The traits of the operations that need uniform control flow.
  uint32_t builtins = kIsDerivative | kIsBarrier | kIsSubgroup;
  // The language feature subgroup_uniformity.
  bool subgroup_scope = false;
  // A load from workgroup memory is as uniform as its pointer. WGSL never assumes that.
  bool trusts_workgroup_loads = false;
};

// Reports each function's first derivative, barrier or subgroup operation that may run in
// non-uniform control flow, at the severity that the instruction's flags give. The rule of the
// diagnostic is "derivative_uniformity", "subgroup_uniformity", or for a barrier empty.
// Returns false, with an error, if the work passes `step_limit` and a few steps for each
// instruction.
bool CheckUniformity(const Module& m, UniformityRules rules, uint32_t step_limit,
                     Diagnostics& diagnostics);

}  // namespace woad::ir
