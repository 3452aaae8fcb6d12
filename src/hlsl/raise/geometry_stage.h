// A geometry shader's outputs are one static struct, which `emitVertex` appends to a stream. The
// stream is a parameter, of the type ptr<output, u32>.
//
//   fn f() { emitVertex 0u }    =>    fn f(%stream) { intrinsic Append %stream }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// For the geometry and mesh stages: the point size goes, with a warning, and there is a position.
void FitVertexOutputs(raise::Context& context);

void RaiseGeometryStage(raise::Context& context);

}  // namespace woad::hlsl
