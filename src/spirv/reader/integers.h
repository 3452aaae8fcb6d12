// Integer instructions that take several of the IR's, and integers of other widths where the IR
// takes only 32 bits.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// OpIAddCarry, OpISubBorrow, OpUMulExtended and OpSMulExtended.
Value LowerExtendedArithmetic(Reader& r, Instruction inst);

// OpSDot to OpSUDotAccSat.
Value LowerIntegerDot(Reader& r, Instruction inst);

// As Apply, for a builtin that counts, finds, reverses, extracts or inserts bits, in any width.
// A count or position is as wide as the IR gives it, and signed if the operand is.
Value ApplyToBits(Reader& r, Op op, ir::Values args);

}  // namespace woad::spirv::reader
