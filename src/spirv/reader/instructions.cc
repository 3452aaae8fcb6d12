#include "spirv/reader/instructions.h"

#include "spirv/reader/calls.h"
#include "spirv/reader/composites.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/images.h"
#include "spirv/reader/names.h"
#include "spirv/reader/stage_operations.h"
#include "spirv/reader/variable_pointers.h"

namespace woad::spirv::reader {
namespace {

void LowerByFamily(Reader& r, Instruction inst) {
  const uint32_t op = inst.op();
  if (IsImageOperation(op)) return LowerImage(r, inst);
  if (IsAtomic(op)) return LowerAtomic(r, inst);
  if (IsSubgroupOperation(op)) return Define(r, inst, LowerSubgroup(r, inst));
  if (op >= SpvOpEmitVertex && LowerStageOperation(r, inst)) return;
  Define(r, inst, IsComposite(op) ? LowerComposite(r, inst) : LowerArithmetic(r, inst));
}

[[gnu::noinline]] void LowerDemote(Reader& r) {
  r.function.AddTraits(ir::kFragmentOnly);
  r.b.Emit(Op::kDiscard, ir::kVoid, {});
}

[[gnu::noinline]] void LowerUndef(Reader& r, Instruction inst) {
  const TypeId type = ResultType(r, inst);
  if (type != ir::kVoid && CheckStorable(r, type)) Define(r, inst, r.m.Zero(type));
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
    case SpvOpPtrAccessChain:
    case SpvOpInBoundsPtrAccessChain:
      return LowerPtrAccessChain(r, inst);
    case SpvOpPtrEqual:
    case SpvOpPtrNotEqual:
    case SpvOpPtrDiff:
      return Define(r, inst, ComparePointers(r, inst));
    case SpvOpConvertPtrToU:
    case SpvOpConvertUToPtr:
      return Define(r, inst, ConvertAddress(r, inst));
    case SpvOpConvertUToAccelerationStructureKHR:
      return LowerSceneAddress(r, inst);
    case SpvOpCooperativeMatrixLoadKHR:
    case SpvOpCooperativeMatrixStoreKHR:
      return LowerCooperativeAccess(r, inst);
    case SpvOpVariable:
      return LowerVariable(r, inst);
    case SpvOpCopyObject:
      return LowerCopyObject(r, inst);
    case SpvOpCopyLogical:
      return Define(r, inst, LowerCopyLogical(r, inst));
    case SpvOpArrayLength:
      return Define(r, inst, LowerArrayLength(r, inst));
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
    // A false promise would let a driver drop a check.
    case SpvOpAssumeTrueKHR:
      return;
    case SpvOpExtInst:
      if (r.ids[inst[3]].kind == Kind::kGlslSet) return Define(r, inst, LowerGlslStd450(r, inst));
      if (IsTrinaryMinMax(r, inst)) return Define(r, inst, LowerTrinaryMinMax(r, inst));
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
