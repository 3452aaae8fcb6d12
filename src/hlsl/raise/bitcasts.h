// asint, asuint and asfloat keep the width of each component, and doubles have only asdouble and
// an asuint with two results. Any other bitcast goes by way of 32-bit words.
//
//   %r = bitcast<f64> %words    =>    %r = intrinsic AsDouble %words[0], %words[1]
#pragma once

#include "ir/formula.h"
#include "raise/helper_functions.h"

namespace woad::hlsl {

// Whether HLSL can do it in one call or cast.
bool IsPlainBitcast(const ir::Type& from, const ir::Type& to);

// Builds any other.
ir::Value BitcastThroughWords(ir::Term x, ir::TypeId to, raise::HelperCache& helpers);

// Two 16-bit halves to each word, the first in the low bits. Both are of u32, and SplitHalves
// leaves the high bits unmasked, since f16tof32 and 16-bit types ignore them.
ir::Term JoinHalves(ir::Term halves);
ir::Term SplitHalves(ir::Term words);

}  // namespace woad::hlsl
