#pragma once

#include <string>

#include "ir/overloads.h"

namespace woad::wgsl {

// An overload as the specification would write it. A texture overload is shown for `texture`, which
// it must accept.
std::string DescribeOverload(const ir::Types& types, ir::Op op, const ir::Overload& overload,
                             ir::TypeId texture);

// The kinds of texture that some overload of `op` takes.
std::string DescribeTextures(ir::Op op);

}  // namespace woad::wgsl
