#include "spirv/reader/instructions.h"

#include "spirv/reader/arithmetic.h"
#include "spirv/reader/atomics.h"
#include "spirv/reader/barriers.h"
#include "spirv/reader/calls.h"
#include "spirv/reader/composites.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/glsl_std_450.h"
#include "spirv/reader/images.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/refusals.h"
#include "spirv/reader/subgroups.h"

namespace woad::spirv::reader {
namespace {

void LowerByFamily(Reader& r, Instruction inst) {
  const uint32_t op = inst.op();
  if (op >= SpvOpSampledImage && op <= SpvOpImageQuerySamples) return LowerImage(r, inst);
  if (op >= SpvOpAtomicLoad && op <= SpvOpAtomicXor) return LowerAtomic(r, inst);
  if (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap) {
    return r.Define(inst, LowerSubgroup(r, inst));
  }
  r.Define(inst, IsComposite(op) ? LowerComposite(r, inst) : LowerArithmetic(r, inst));
}

[[gnu::noinline]] void LowerDemote(Reader& r) {
  r.traits |= ir::kFragmentOnly;
  r.b.Emit(Op::kDiscard, ir::kVoid, {});
}

[[gnu::noinline]] void LowerUndef(Reader& r, Instruction inst) {
  const TypeId type = r.ResultType(inst);
  if (type != ir::kVoid && r.CheckData(type)) r.Define(inst, r.m.Zero(type));
}

}  // namespace

void LowerInstruction(Reader& r, Instruction inst) {
  switch (inst.op()) {
    case SpvOpLoad:
      return LowerLoad(r, inst);
    case SpvOpStore:
      return LowerStore(r, inst);
    case SpvOpCopyMemory:
      return LowerCopyMemory(r, inst);
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
      return LowerAccessChain(r, inst);
    case SpvOpVariable:
      return LowerVariable(r, inst);
    case SpvOpCopyObject:
      return LowerCopyObject(r, inst);
    case SpvOpCopyLogical:
      return r.Define(inst, LowerCopyLogical(r, inst));
    case SpvOpArrayLength:
      return r.Define(inst, LowerArrayLength(r, inst));
    case SpvOpUndef:
      return LowerUndef(r, inst);
    case SpvOpFunctionCall:
      return LowerCall(r, inst);
    case SpvOpControlBarrier:
    case SpvOpMemoryBarrier:
      return LowerBarrier(r, inst);
    case SpvOpDemoteToHelperInvocation:
      return LowerDemote(r);
    case SpvOpPhi:
    case SpvOpLoopMerge:
    case SpvOpSelectionMerge:
      return;
    case SpvOpExtInst:
      if (r[inst[3]].kind == Kind::kGlslSet) return r.Define(inst, LowerGlslStd450(r, inst));
      [[fallthrough]];
    case SpvOpLine:
    case SpvOpNoLine:
    case SpvOpNop:
      if (!ReadDebugInstruction(r, inst)) RefuseInstruction(r, inst);
      return;
    default:
      return LowerByFamily(r, inst);
  }
}

}  // namespace woad::spirv::reader
