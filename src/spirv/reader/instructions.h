// Lowers the instructions of a block, with one function and one file for each family of opcodes.
// Those of memory.h, images.h, composites.h and calls.h are declared there.
#pragma once

#include "ir/formula.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {

// Any instruction of a block but its terminator.
void LowerInstruction(Reader& r, Instruction inst);

// Operators, comparisons, conversions and derivatives. Refuses an opcode that it does not know.
Value LowerArithmetic(Reader& r, Instruction inst);
// The f32 that an f16 holds exactly, rounded from `x` in an SpvFPRoundingMode. A conversion then
// has nothing to round, so each target gives the same.
ir::Term RoundToHalf(ir::Term x, uint32_t mode);

// An OpExtInst of the set GLSL.std.450.
Value LowerGlslStd450(Reader& r, Instruction inst);
// One of SPV_AMD_shader_trinary_minmax.
bool IsTrinaryMinMax(const Reader& r, Instruction inst);
Value LowerTrinaryMinMax(Reader& r, Instruction inst);

constexpr bool IsSubgroupOperation(uint32_t op) {
  if (op <= SpvOpGroupNonUniformQuadSwap) return op >= SpvOpGroupNonUniformElect;
  return op == SpvOpSubgroupBallotKHR || op == SpvOpSubgroupFirstInvocationKHR ||
         (op >= SpvOpSubgroupAllKHR && op <= SpvOpSubgroupReadInvocationKHR) ||
         op == SpvOpGroupNonUniformQuadAllKHR || op == SpvOpGroupNonUniformQuadAnyKHR;
}
Value LowerSubgroup(Reader& r, Instruction inst);

constexpr bool IsFloatAtomic(uint32_t op) {
  return op == SpvOpAtomicFAddEXT || op == SpvOpAtomicFMinEXT || op == SpvOpAtomicFMaxEXT;
}
constexpr bool IsAtomic(uint32_t op) {
  return op <= SpvOpAtomicXor ? op >= SpvOpAtomicLoad : IsFloatAtomic(op);
}
void LowerAtomic(Reader& r, Instruction inst);
// After all functions are lowered: makes each discard set the cache's flag, if there is one.
void FlagDiscards(Reader& r);

// OpControlBarrier and OpMemoryBarrier. A memory barrier merges with an adjacent barrier.
void LowerBarrier(Reader& r, Instruction inst);
// The IR's atomics are relaxed, so one that releases needs a memory barrier before it, and one
// that acquires needs one after it. Both operands are ids.
void ReleaseBefore(Reader& r, uint32_t scope, uint32_t semantics);
void AcquireAfter(Reader& r, uint32_t scope, uint32_t semantics);

}  // namespace woad::spirv::reader
