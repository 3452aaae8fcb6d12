// For compilers in which signed overflow is undefined, such as DXC: computes signed arithmetic that
// might overflow in the unsigned type of its width, which wraps.
//
//   %r = add %a, 1i           %u = bitcast u32 %a
//                       =>    %s = add %u, 1u
//                             %r = bitcast i32 %s
#pragma once

#include "ir/builder.h"

namespace woad::raise {

// For an add, subtract, multiply, negate or abs of a signed scalar or vector.
ir::Value WrapSigned(ir::Builder& b, ir::Value value);

}  // namespace woad::raise
