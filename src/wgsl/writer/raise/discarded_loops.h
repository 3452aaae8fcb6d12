// WGSL's `discard` ends nothing: the invocation runs on as a helper. A
// `return` would make every later derivative non-uniform, so only the loops that might then go on
// for ever are left:
//
//   if %c { terminate }                  if %c { discard; store %killed, true }
//   loop { ... }                         loop { if (load %killed) { break } ... }
//
// A loop with a derivative is left only after many iterations, since its quad needs the helper.
// Where there is no
// derivative, or a subgroup operation might notice the helper, every caller returns instead.
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

// Leaves no `terminate`. Returns whether it changed anything.
bool EndLoopsAfterTerminate(raise::Context& context);

}  // namespace woad::wgsl
