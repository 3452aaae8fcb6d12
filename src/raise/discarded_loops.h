// After `discard` an invocation runs on as a helper, and a `return` would take it from the
// derivatives of its quad. So where `terminate` becomes `discard`, only the loops that might then
// go on for ever are left:
//
//   if %c { terminate }                  if %c { store %killed, true; terminate }
//   loop { ... }                         loop { if (load %killed) { break } ... }
//
// A loop with a derivative is left only after many iterations.
#pragma once

#include "ir/module.h"

namespace woad::raise {

// `derivatives_are_uniform` says that a quad runs each loop with a derivative equally often.
// Returns whether it changed anything.
bool LeaveLoopsAfterTerminate(ir::Module& m, bool derivatives_are_uniform);

}  // namespace woad::raise
