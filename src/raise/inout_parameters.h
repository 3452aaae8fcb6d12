// GLSL and HLSL have no pointers, but copy an `inout` argument in and back out.
//
// Only a parameter that is written through becomes one. WGSL lets one that is never accessed point
// anywhere, so copying it back could undo a write to the same variable by another name. And FXC and
// Mesa evaluate an argument's indices again after the call, so those get a `let`.
//
//   fn f(%p: ptr<private, i32>, %q: ptr<private, i32>) {      void f(inout int p, int q)
//     store %p, 1i
//   }
//   call f %a[load %i], %b                                    int _1 = i; f(a[_1], b);
#pragma once

#include <cstddef>
#include <cstdint>

#include "raise/context.h"

namespace woad::raise {

// On a parameter.
constexpr uint16_t kInOut = ir::kFirstTargetFlag;

void UseInOutParameters(Context& context);

// Afterwards: whether the callee writes through this argument of `call`.
inline bool IsInOutArgument(const ir::Module& m, const ir::Inst& call, size_t index) {
  return m[m[call.callee()].params[index]].HasFlag(kInOut);
}

}  // namespace woad::raise
