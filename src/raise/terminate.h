// Spells `terminate` with `discard`, after which an invocation runs on as a helper. Where a loop
// might then never end, or a subgroup operation might notice the helper, every caller returns.
//
//   fn f() { if %c { terminate } }       fn f() { if %c { discard; store %terminated, true; return
//   } } call f                               call f; if (load %terminated) { return }
#pragma once

#include "ir/module.h"

namespace woad::raise {

// Returns whether it changed anything.
bool ReturnAfterTerminate(ir::Module& m);

}  // namespace woad::raise
