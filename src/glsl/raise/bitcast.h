// GLSL has a bitcast function for each pair of a float and an integer type of one width, and
// functions that pack and unpack between widths. Between integers of one width a conversion keeps
// the bits.
//
//   %b = bitcast<f32> %halves        %1 = intrinsic<u32> packFloat2x16 %halves
//                                    %b = intrinsic<f32> uintBitsToFloat %1
#pragma once

#include "ir/builder.h"

namespace woad::glsl {

ir::Value RaiseBitcast(ir::Builder& b, ir::Value value);

}  // namespace woad::glsl
