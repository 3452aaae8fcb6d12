// Removes dead code. WebGPU defines a shader's interface by what its source names, so an entry
// point goes on naming the resources and overrides that only dead code used.
//
//   fn main() @compute {                 fn main() @compute {
//     %1 = load %buffer                    intrinsic phony %buffer @writes      (`_ = &buffer;`)
//   }                                    }
#pragma once

#include "ir/usage.h"
#include "raise/context.h"

namespace woad::wgsl {

// Brings the static uses up to date. The result counts one more use of each global that is to be
// declared.
ir::Usage RemoveDeadCodeButKeepUses(raise::Context& context);

}  // namespace woad::wgsl
