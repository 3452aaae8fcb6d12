// Computes the builtin inputs that WGSL lacks. Some are internal values, and others can have only
// one value in WebGPU.
//
//   fn main(%first: u32 @builtin(base_vertex))       fn main() { %first = load <first_vertex>
//   fn main(%layer: u32 @builtin(layer))             fn main() { %layer = let 0u
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::wgsl {

void ComputeBuiltinInputs(raise::Context& context);

// Where in its pixel the sample is that this fragment entry point shades.
ir::Value SamplePosition(raise::Context& context, ir::Builder& b, ir::FunctionId entry_point);

}  // namespace woad::wgsl
