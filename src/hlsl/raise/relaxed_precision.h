// In the IR relaxed precision belongs to an operation, while in HLSL the operands' types decide. So
// relaxed arithmetic casts its operands to `min16float`, and all else casts such a result back:
//
//   %1 = multiply %a, %b @relaxed         sqrt(float(min16float(a) * min16float(b)))
//   %2 = sqrt %1
//
// Variables stay `float`. No interface changes, and nothing that is not relaxed loses precision. A
// shader that has precise values keeps full precision throughout.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseRelaxedPrecision(raise::Context& context);

}  // namespace woad::hlsl
