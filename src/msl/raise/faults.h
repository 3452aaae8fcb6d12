// Ways around the faults of Apple's compilers and GPUs that docs/msl.md lists.
//
//   divide %a, %b                   divide (add %a, opaque_zero), %b        Of u32.
//   case 1 { return %x }            case 1 { if opaque_zero == 0 { return %x } }
#pragma once

#include "ir/builder.h"

namespace woad::msl {

// Each returns the instruction, or what replaces it.
ir::Value HideDividend(ir::Builder& b, ir::Value division);
ir::Value HideReturnFromSwitch(ir::Builder& b, ir::Value exit);

}  // namespace woad::msl
