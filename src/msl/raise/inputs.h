// Rewrites the reads of inputs that Metal lacks, or gives in another form:
//
//   load $sample_position             get_sample_position(load $sample_index)
//   load $sample_mask                 and (load $sample_mask), 1 << sample_index    For each
//   sample. load $device_index                0 interpolateAtOffset $uv, %o interpolateAtOffset
//   $uv, %o + 0.5     From the pixel's corner. load $uv interpolate_at_center $uv             If it
//   is an interpolant.
#pragma once

#include "raise/context.h"

namespace woad::msl {

// On an input's value: it is read only through Metal's interpolation functions.
constexpr uint16_t kInterpolant = ir::kFirstTargetFlag;

// The pointer to the entry point's own input, or to a new one. Any function may load it.
ir::Value BuiltinInput(ir::Module& m, BuiltinValue builtin);

void RaiseInputs(raise::Context& context);

}  // namespace woad::msl
