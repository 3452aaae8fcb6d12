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

// Override values are doubles, which hold every integer of up to 53 bits.
constexpr int64_t kLargestExactInteger = (int64_t{1} << 53) - 1;

inline bool FitsDouble(ir::Scalar type, ir::Number integer) {
  const int64_t least = IsSignedInteger(type) ? -kLargestExactInteger : 0;
  return integer.i() >= least && integer.i() <= kLargestExactInteger;
}

}  // namespace woad::api
