// DXC demands one SetMeshOutputCounts, before every store to an output, and one DispatchMesh that
// every path reaches. It cannot read an output back. Unless a mesh shader is like that already, its
// outputs are kept in workgroup memory and written at the end.
//
//   fn main() @mesh {                 fn main() @mesh {
//     if %c { setMeshOutputs .. }       call main_body       // stores the counts
//     call f                      =>    workgroupBarrier
//   }                                   setMeshOutputs ..
//                                       loop { store %out[i], (load %copy[i]) }
//                                     }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseTaskStage(raise::Context& context);

// Afterwards only the entry point uses the outputs, and only stores to them.
void RaiseMeshStage(raise::Context& context);

// Whether this output of a mesh shader lists the vertices of each primitive.
bool IsIndices(const ir::IoAttributes& io);

}  // namespace woad::hlsl
