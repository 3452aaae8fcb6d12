// Builtins and operators whose GLSL form takes or gives other types.
//
//   %n = countOneBits %u             %1 = intrinsic<i32> bitCount %u
//                                    %n = convert<u32> %1
//   %c = and %bools, %others         %1 = convert<vec2u> %bools
//                                    %2 = convert<vec2u> %others
//                                    %3 = and %1, %2
//                                    %c = convert<vec2<bool>> %3
//
// In GLSL ES some results are `lowp` or `mediump`, and so would be whatever is computed from them
// and from literals. A `let` makes them `highp`.
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::glsl {

ir::Value RaiseBuiltin(raise::Context& context, ir::Builder& b, ir::Value value);

// glslang has no constructor for an array of cooperative matrices, so a variable is filled.
ir::Value RaiseConstruct(ir::Builder& b, ir::Value value);

// The rule for the `load` of an input: some built-in variables are not `highp`.
ir::Value WidenInput(raise::Context& context, ir::Builder& b, ir::Value load);

}  // namespace woad::glsl
