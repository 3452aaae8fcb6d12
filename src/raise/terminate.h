// Replaces `terminate` (SPIR-V's OpKill) with `discard`, after which an invocation runs on as a
// helper. If derivatives may need the helper, it only leaves loops early: see
// raise/discarded_loops.h. Otherwise, where a loop might never end or a subgroup operation might
// notice the helper, every caller returns.
//
//   fn f() { if %c { terminate } }       fn f() { if %c { discard; store %killed, true; return } }
//   call f                               call f; if (load %killed) { return }
#pragma once

#include "ir/module.h"

namespace woad::raise {

// Returns whether it added instructions.
bool RaiseTerminate(ir::Module& m, bool derivatives_are_uniform);

// Makes every caller return after each of these operations, which stay.
void ReturnFromCallersAfter(ir::Module& m, ir::OpSet exits);

}  // namespace woad::raise
