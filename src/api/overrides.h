#pragma once

#include <span>
#include <vector>

#include "base/diagnostics.h"
#include "ir/specialize.h"
#include "woad/options.h"

namespace woad::api {

// Finds the overrides that `values` name, and converts each value as WebGPU converts a pipeline
// constant. Of two values for one override, the later holds.
std::vector<ir::OverrideSetting> ResolveOverrides(const ir::Module& m,
                                                  std::span<const OverrideValue> values,
                                                  Diagnostics& diagnostics);

}  // namespace woad::api
