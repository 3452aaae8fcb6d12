// GLSL takes the two ends of an interlock, and a tessellation control shader's `barrier`, only
// at the top level of `main`, before any `return`. An interlock that is elsewhere
// widens to the whole shader, which orders no less. A barrier that is elsewhere is an error.
//
//   fn main() { if %c { beginInterlock ... } }     fn body() { if %c { ... } }
//                                                  fn main() { beginInterlock; call body;
//                                                  endInterlock }
#pragma once

#include "raise/context.h"

namespace woad::glsl {

void PlaceMainOnlyCalls(raise::Context& context, ir::FunctionId entry_point);

}  // namespace woad::glsl
