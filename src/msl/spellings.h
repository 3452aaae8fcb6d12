// How MSL writes types, builtin functions and builtin values.
//
// A function's spelling is its name, if it takes the IR's operands as they are. Otherwise it is a
// postfix expression in which `#` stands for the next operand, `@` for the next as a postfix
// expression, `$` for the type of the result, and `%` for "committed" or "candidate", as the last
// operand says. With no operands it is written as it is.
#pragma once

#include <string_view>

#include "ir/module.h"
#include "msl/intrinsics.h"

namespace woad::msl {

std::string_view ScalarName(ir::Scalar scalar);

// Not for textures and barriers.
std::string_view SpellingOf(ir::Op op);
// Only a name for those that give pointers.
std::string_view SpellingOf(Intrinsic intrinsic);
// Where a ray query's two intersections need different forms.
std::string_view SpellingOf(ir::Op op, bool is_committed);
// For the text form.
std::string_view IntrinsicName(uint32_t intrinsic);

// Empty if it is no attribute.
std::string_view AttributeOf(BuiltinValue builtin);
// Empty for the default.
std::string_view InterpolationOf(const ir::IoAttributes& io);

}  // namespace woad::msl
