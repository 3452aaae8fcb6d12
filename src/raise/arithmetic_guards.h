// Makes operations mean what they mean in WGSL where targets leave them undefined. With no ranges
// known:
//
//   x / y, x % y, unsigned    x / max(y, 1), x % max(y, 1)
//   x / y, signed             select(x / select(y, 1, y == 0 | y == -1), -x, y == -1), in a helper
//   x % y, signed             x - y * (x / y) with the same divisor, in a helper
//   x << n                    x << (n & 31), or whatever x's width less one is
//   i32(f)                    i32(clamp(f, -2147483648.0, 2147483520.0))
//   extractBits(e, o, c)      extractBits(e, min(o, 32), min(c, 32 - min(o, 32)))
//   subgroupShuffle(e, id)    subgroupShuffle(e, id & 127)
//   textureSampleBias(.., b)  textureSampleBias(.., clamp(b, -16.0, 15.99))
//
// Each is a rule as ir/walk.h describes. Those that return nothing change operands in place.
#pragma once

#include "ir/builder.h"
#include "raise/helper_functions.h"
#include "raise/ranges.h"

namespace woad::raise {

// The divisor for which any target's quotient is the IR's.
ir::Term SafeDivisor(ir::Term x, ir::Term y);
// For a `divide` or `convert` that gives a cooperative matrix of integers.
void GuardCooperativeMatrix(ir::Builder& b, ir::Value value, HelperCache& helpers);
// With `by_component`, no vector is divided.
ir::Value GuardDivision(ir::Builder& b, ir::Value value, const Ranges& ranges, HelperCache& helpers,
                        bool by_component);
// Keeps only the bits of `mask`, which is one less than a power of two, in the last operand.
void MaskLastOperand(ir::Builder& b, ir::Value value, const Ranges& ranges, uint32_t mask);
void GuardConversion(ir::Builder& b, ir::Value value);
void GuardBitField(ir::Builder& b, ir::Value value, const Ranges& ranges);
void GuardBias(ir::Builder& b, ir::Value value);

// Whether each component of `low` is sure to be under that of `high`, or with `or_equal` not over.
bool AreOrdered(const ir::Module& m, ir::Value low, ir::Value high, bool or_equal,
                const Ranges& ranges);

}  // namespace woad::raise
