// DXC takes signed overflow to be impossible, so what might overflow is computed as unsigned.
//
//   %r = add %a, 1i           %u = bitcast u32 %a
//                       =>    %s = add %u, 1u
//                             %r = bitcast i32 %s
#pragma once

#include "ir/builder.h"

namespace woad::hlsl {

// For an add, subtract, multiply, negate or abs of i32.
ir::Value WrapSigned(ir::Builder& b, ir::Value value);

}  // namespace woad::hlsl
