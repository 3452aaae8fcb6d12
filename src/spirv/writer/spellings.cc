#include "spirv/writer/spellings.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <string_view>

namespace woad::spirv::writer {
namespace {

using ir::Op;
using ir::Scalar;
using ir::ScalarKind;

// The opcodes for floats, signed and unsigned integers, and bools.
struct Codes {
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr Codes(uint16_t all) : Codes(all, all, all, all) {}
  constexpr Codes(uint16_t floats, uint16_t ints, uint16_t uints, uint16_t bools = 0) {
    const auto set = [&](ScalarKind kind, uint16_t code) {
      by_kind[static_cast<size_t>(kind)] = code;
    };
    set(ScalarKind::kNone, floats);
    set(ScalarKind::kFloat, floats);
    set(ScalarKind::kSigned, ints);
    set(ScalarKind::kUnsigned, uints);
    set(ScalarKind::kBool, bools);
  }

  CodesByKind by_kind = {};
};

constexpr Spelling Spell(Form form, Codes codes, SpvCapability capability = SpvCapabilityShader,
                         uint16_t detail = 0) {
  return {form, static_cast<uint16_t>(capability), detail, codes.by_kind};
}
constexpr Spelling Core(Codes codes, SpvCapability capability = SpvCapabilityShader) {
  return Spell(Form::kCore, codes, capability);
}
constexpr Spelling Extended(Codes codes) { return Spell(Form::kExtended, codes); }
constexpr Spelling Atomic(Codes codes, uint16_t semantics_count = 1) {
  return Spell(Form::kAtomic, codes, SpvCapabilityShader, semantics_count);
}
constexpr Spelling kBarrier = {Form::kBarrier};
constexpr Spelling Group(SpvOp op, SpvCapability capability) {
  return Spell(Form::kGroup, op, capability);
}
constexpr Spelling Scan(Codes codes, SpvGroupOperation operation = SpvGroupOperationReduce) {
  return Spell(Form::kScan, codes, SpvCapabilityGroupNonUniformArithmetic, operation);
}
constexpr Spelling Clustered(Codes codes) {
  return Spell(Form::kScan, codes, SpvCapabilityGroupNonUniformClustered,
               SpvGroupOperationClusteredReduce);
}
constexpr Spelling Interpolant(GLSLstd450 code) {
  return Spell(Form::kInterpolant, code, SpvCapabilityInterpolationFunction);
}
// The type of its first argument asks for the capability.
constexpr Spelling RayQuery(SpvOp op) { return Spell(Form::kPointers, op); }
constexpr Spelling QuadSwap(uint16_t direction) {
  return Spell(Form::kQuadSwap, SpvOpGroupNonUniformQuadSwap, SpvCapabilityGroupNonUniformQuad,
               direction);
}
constexpr Spelling Query(Form form, SpvOp op) { return Spell(form, op, SpvCapabilityImageQuery); }
constexpr Spelling Image(Form form, SpvOp op, uint16_t mask_argument) {
  return Spell(form, op, SpvCapabilityShader, mask_argument);
}

constexpr Codes kGroupAdd = {SpvOpGroupNonUniformFAdd, SpvOpGroupNonUniformIAdd,
                             SpvOpGroupNonUniformIAdd};
constexpr Codes kGroupMul = {SpvOpGroupNonUniformFMul, SpvOpGroupNonUniformIMul,
                             SpvOpGroupNonUniformIMul};
constexpr Codes kGroupMax = {SpvOpGroupNonUniformFMax, SpvOpGroupNonUniformSMax,
                             SpvOpGroupNonUniformUMax};
constexpr Codes kGroupMin = {SpvOpGroupNonUniformFMin, SpvOpGroupNonUniformSMin,
                             SpvOpGroupNonUniformUMin};

struct Row {
  Op op;
  Spelling spelling;
};

// clang-format off
constexpr Row kRows[] = {
    {Op::kNegate,       Core({SpvOpFNegate, SpvOpSNegate, SpvOpSNegate})},
    {Op::kNot,          Core(SpvOpLogicalNot)},
    {Op::kComplement,   Core(SpvOpNot)},
    {Op::kAdd,          Core({SpvOpFAdd, SpvOpIAdd, SpvOpIAdd})},
    {Op::kSubtract,     Core({SpvOpFSub, SpvOpISub, SpvOpISub})},
    {Op::kMultiply,     Core({SpvOpFMul, SpvOpIMul, SpvOpIMul})},
    {Op::kDivide,       Core({SpvOpFDiv, SpvOpSDiv, SpvOpUDiv})},
    {Op::kRemainder,    Core({SpvOpFRem, SpvOpSRem, SpvOpUMod})},
    {Op::kAnd,          Core({0, SpvOpBitwiseAnd, SpvOpBitwiseAnd, SpvOpLogicalAnd})},
    {Op::kOr,           Core({0, SpvOpBitwiseOr, SpvOpBitwiseOr, SpvOpLogicalOr})},
    {Op::kXor,          Core(SpvOpBitwiseXor)},
    {Op::kShiftLeft,    Core(SpvOpShiftLeftLogical)},
    {Op::kShiftRight,   Core({0, SpvOpShiftRightArithmetic, SpvOpShiftRightLogical})},
    {Op::kEqual,        Core({SpvOpFOrdEqual, SpvOpIEqual, SpvOpIEqual, SpvOpLogicalEqual})},
    {Op::kNotEqual,     Core({SpvOpFUnordNotEqual, SpvOpINotEqual, SpvOpINotEqual, SpvOpLogicalNotEqual})},
    {Op::kLess,         Core({SpvOpFOrdLessThan, SpvOpSLessThan, SpvOpULessThan})},
    {Op::kLessEqual,    Core({SpvOpFOrdLessThanEqual, SpvOpSLessThanEqual, SpvOpULessThanEqual})},
    {Op::kGreater,      Core({SpvOpFOrdGreaterThan, SpvOpSGreaterThan, SpvOpUGreaterThan})},
    {Op::kGreaterEqual, Core({SpvOpFOrdGreaterThanEqual, SpvOpSGreaterThanEqual, SpvOpUGreaterThanEqual})},

    {Op::kBitcast,       Core(SpvOpBitcast)},
    {Op::kAll,           Core(SpvOpAll)},
    {Op::kAny,           Core(SpvOpAny)},
    {Op::kSelect,        Spell(Form::kReversed, SpvOpSelect)},
    {Op::kDot,           Core(SpvOpDot)},
    {Op::kQuantizeToF16, Core(SpvOpQuantizeToF16)},
    {Op::kTranspose,     Core(SpvOpTranspose)},
    {Op::kIsNan,         Core(SpvOpIsNan)},
    {Op::kIsInf,         Core(SpvOpIsInf)},
    {Op::kMod,           Core(SpvOpFMod)},
    {Op::kOuterProduct,  Core(SpvOpOuterProduct)},

    {Op::kAbs,         Extended({GLSLstd450FAbs, GLSLstd450SAbs, 0})},
    {Op::kAcos,        Extended(GLSLstd450Acos)},
    {Op::kAcosh,       Extended(GLSLstd450Acosh)},
    {Op::kAsin,        Extended(GLSLstd450Asin)},
    {Op::kAsinh,       Extended(GLSLstd450Asinh)},
    {Op::kAtan,        Extended(GLSLstd450Atan)},
    {Op::kAtanh,       Extended(GLSLstd450Atanh)},
    {Op::kAtan2,       Extended(GLSLstd450Atan2)},
    {Op::kCeil,        Extended(GLSLstd450Ceil)},
    {Op::kClamp,       Extended({GLSLstd450NClamp, GLSLstd450SClamp, GLSLstd450UClamp})},
    {Op::kCos,         Extended(GLSLstd450Cos)},
    {Op::kCosh,        Extended(GLSLstd450Cosh)},
    {Op::kCross,       Extended(GLSLstd450Cross)},
    {Op::kDegrees,     Extended(GLSLstd450Degrees)},
    {Op::kDeterminant, Extended(GLSLstd450Determinant)},
    {Op::kDistance,    Extended(GLSLstd450Distance)},
    {Op::kExp,         Extended(GLSLstd450Exp)},
    {Op::kExp2,        Extended(GLSLstd450Exp2)},
    {Op::kFaceForward, Extended(GLSLstd450FaceForward)},
    {Op::kFloor,       Extended(GLSLstd450Floor)},
    {Op::kFma,         Extended(GLSLstd450Fma)},
    {Op::kFract,       Extended(GLSLstd450Fract)},
    {Op::kFrexp,       Extended(GLSLstd450FrexpStruct)},
    {Op::kInverse,     Extended(GLSLstd450MatrixInverse)},
    {Op::kInverseSqrt, Extended(GLSLstd450InverseSqrt)},
    {Op::kLdexp,       Extended(GLSLstd450Ldexp)},
    {Op::kLength,      Extended(GLSLstd450Length)},
    {Op::kLog,         Extended(GLSLstd450Log)},
    {Op::kLog2,        Extended(GLSLstd450Log2)},
    {Op::kMax,         Extended({GLSLstd450FMax, GLSLstd450SMax, GLSLstd450UMax})},
    {Op::kMaxNumber,   Extended(GLSLstd450NMax)},
    {Op::kMin,         Extended({GLSLstd450FMin, GLSLstd450SMin, GLSLstd450UMin})},
    {Op::kMinNumber,   Extended(GLSLstd450NMin)},
    {Op::kMix,         Extended(GLSLstd450FMix)},
    {Op::kModf,        Extended(GLSLstd450ModfStruct)},
    {Op::kNormalize,   Extended(GLSLstd450Normalize)},
    {Op::kPow,         Extended(GLSLstd450Pow)},
    {Op::kRadians,     Extended(GLSLstd450Radians)},
    {Op::kReflect,     Extended(GLSLstd450Reflect)},
    {Op::kRefract,     Extended(GLSLstd450Refract)},
    {Op::kRound,       Extended(GLSLstd450RoundEven)},
    {Op::kSign,        Extended({GLSLstd450FSign, GLSLstd450SSign, 0})},
    {Op::kSin,         Extended(GLSLstd450Sin)},
    {Op::kSinh,        Extended(GLSLstd450Sinh)},
    {Op::kSmoothstep,  Extended(GLSLstd450SmoothStep)},
    {Op::kSqrt,        Extended(GLSLstd450Sqrt)},
    {Op::kStep,        Extended(GLSLstd450Step)},
    {Op::kTan,         Extended(GLSLstd450Tan)},
    {Op::kTanh,        Extended(GLSLstd450Tanh)},
    {Op::kTrunc,       Extended(GLSLstd450Trunc)},

    {Op::kCountOneBits,     Core(SpvOpBitCount)},
    {Op::kExtractBits,      Core({0, SpvOpBitFieldSExtract, SpvOpBitFieldUExtract})},
    {Op::kFirstLeadingBit,  Extended({0, GLSLstd450FindSMsb, GLSLstd450FindUMsb})},
    {Op::kFirstTrailingBit, Extended(GLSLstd450FindILsb)},
    {Op::kInsertBits,       Core(SpvOpBitFieldInsert)},
    {Op::kReverseBits,      Core(SpvOpBitReverse)},

    {Op::kPack4x8Snorm,    Extended(GLSLstd450PackSnorm4x8)},
    {Op::kPack4x8Unorm,    Extended(GLSLstd450PackUnorm4x8)},
    {Op::kPack2x16Snorm,   Extended(GLSLstd450PackSnorm2x16)},
    {Op::kPack2x16Unorm,   Extended(GLSLstd450PackUnorm2x16)},
    {Op::kPack2x16Float,   Extended(GLSLstd450PackHalf2x16)},
    {Op::kUnpack4x8Snorm,  Extended(GLSLstd450UnpackSnorm4x8)},
    {Op::kUnpack4x8Unorm,  Extended(GLSLstd450UnpackUnorm4x8)},
    {Op::kUnpack2x16Snorm, Extended(GLSLstd450UnpackSnorm2x16)},
    {Op::kUnpack2x16Unorm, Extended(GLSLstd450UnpackUnorm2x16)},
    {Op::kUnpack2x16Float, Extended(GLSLstd450UnpackHalf2x16)},

    {Op::kDot4I8Packed, Spell(Form::kPackedDot, SpvOpSDot, SpvCapabilityDotProduct)},
    {Op::kDot4U8Packed, Spell(Form::kPackedDot, SpvOpUDot, SpvCapabilityDotProduct)},

    {Op::kDpdx,         Core(SpvOpDPdx)},
    {Op::kDpdxCoarse,   Core(SpvOpDPdxCoarse, SpvCapabilityDerivativeControl)},
    {Op::kDpdxFine,     Core(SpvOpDPdxFine, SpvCapabilityDerivativeControl)},
    {Op::kDpdy,         Core(SpvOpDPdy)},
    {Op::kDpdyCoarse,   Core(SpvOpDPdyCoarse, SpvCapabilityDerivativeControl)},
    {Op::kDpdyFine,     Core(SpvOpDPdyFine, SpvCapabilityDerivativeControl)},
    {Op::kFwidth,       Core(SpvOpFwidth)},
    {Op::kFwidthCoarse, Core(SpvOpFwidthCoarse, SpvCapabilityDerivativeControl)},
    {Op::kFwidthFine,   Core(SpvOpFwidthFine, SpvCapabilityDerivativeControl)},

    {Op::kTextureNumLevels,  Query(Form::kImage, SpvOpImageQueryLevels)},
    {Op::kTextureNumSamples, Query(Form::kImage, SpvOpImageQuerySamples)},

    {Op::kAtomicLoad,     Atomic(SpvOpAtomicLoad)},
    {Op::kAtomicStore,    Atomic(SpvOpAtomicStore)},
    {Op::kAtomicAdd,      Atomic(SpvOpAtomicIAdd)},
    {Op::kAtomicSub,      Atomic(SpvOpAtomicISub)},
    {Op::kAtomicMax,      Atomic({0, SpvOpAtomicSMax, SpvOpAtomicUMax})},
    {Op::kAtomicMin,      Atomic({0, SpvOpAtomicSMin, SpvOpAtomicUMin})},
    {Op::kAtomicAnd,      Atomic(SpvOpAtomicAnd)},
    {Op::kAtomicOr,       Atomic(SpvOpAtomicOr)},
    {Op::kAtomicXor,      Atomic(SpvOpAtomicXor)},
    {Op::kAtomicExchange, Atomic(SpvOpAtomicExchange)},
    {Op::kAtomicStoreMax, Atomic(SpvOpAtomicUMax)},
    {Op::kAtomicStoreMin, Atomic(SpvOpAtomicUMin)},

    {Op::kStorageBarrier,   kBarrier},
    {Op::kTextureBarrier,   kBarrier},
    {Op::kWorkgroupBarrier, kBarrier},
    {Op::kMemoryBarrier,    kBarrier},
    {Op::kSubgroupBarrier,  kBarrier},
    {Op::kControlBarrier,   kBarrier},

    {Op::kSubgroupAdd,            Scan(kGroupAdd)},
    {Op::kSubgroupExclusiveAdd,   Scan(kGroupAdd, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupInclusiveAdd,   Scan(kGroupAdd, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupMul,            Scan(kGroupMul)},
    {Op::kSubgroupExclusiveMul,   Scan(kGroupMul, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupInclusiveMul,   Scan(kGroupMul, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupMax,            Scan(kGroupMax)},
    {Op::kSubgroupMin,            Scan(kGroupMin)},
    {Op::kSubgroupAnd,            Scan(SpvOpGroupNonUniformBitwiseAnd)},
    {Op::kSubgroupOr,             Scan(SpvOpGroupNonUniformBitwiseOr)},
    {Op::kSubgroupXor,            Scan(SpvOpGroupNonUniformBitwiseXor)},
    {Op::kSubgroupAll,            Group(SpvOpGroupNonUniformAll, SpvCapabilityGroupNonUniformVote)},
    {Op::kSubgroupAny,            Group(SpvOpGroupNonUniformAny, SpvCapabilityGroupNonUniformVote)},
    {Op::kSubgroupBallot,         Group(SpvOpGroupNonUniformBallot, SpvCapabilityGroupNonUniformBallot)},
    {Op::kSubgroupElect,          Group(SpvOpGroupNonUniformElect, SpvCapabilityGroupNonUniform)},
    {Op::kSubgroupBroadcast,      Group(SpvOpGroupNonUniformBroadcast, SpvCapabilityGroupNonUniformBallot)},
    {Op::kSubgroupBroadcastFirst, Group(SpvOpGroupNonUniformBroadcastFirst, SpvCapabilityGroupNonUniformBallot)},
    {Op::kSubgroupShuffle,        Group(SpvOpGroupNonUniformShuffle, SpvCapabilityGroupNonUniformShuffle)},
    {Op::kSubgroupShuffleDown,    Group(SpvOpGroupNonUniformShuffleDown, SpvCapabilityGroupNonUniformShuffleRelative)},
    {Op::kSubgroupShuffleUp,      Group(SpvOpGroupNonUniformShuffleUp, SpvCapabilityGroupNonUniformShuffleRelative)},
    {Op::kSubgroupShuffleXor,     Group(SpvOpGroupNonUniformShuffleXor, SpvCapabilityGroupNonUniformShuffle)},
    {Op::kQuadBroadcast,          Group(SpvOpGroupNonUniformQuadBroadcast, SpvCapabilityGroupNonUniformQuad)},
    {Op::kQuadSwapX,              QuadSwap(0)},
    {Op::kQuadSwapY,              QuadSwap(1)},
    {Op::kQuadSwapDiagonal,       QuadSwap(2)},

    {Op::kSubgroupInclusiveMin,    Scan(kGroupMin, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupInclusiveMax,    Scan(kGroupMax, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupInclusiveAnd,    Scan(SpvOpGroupNonUniformBitwiseAnd, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupInclusiveOr,     Scan(SpvOpGroupNonUniformBitwiseOr, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupInclusiveXor,    Scan(SpvOpGroupNonUniformBitwiseXor, SpvGroupOperationInclusiveScan)},
    {Op::kSubgroupExclusiveMin,    Scan(kGroupMin, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupExclusiveMax,    Scan(kGroupMax, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupExclusiveAnd,    Scan(SpvOpGroupNonUniformBitwiseAnd, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupExclusiveOr,     Scan(SpvOpGroupNonUniformBitwiseOr, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupExclusiveXor,    Scan(SpvOpGroupNonUniformBitwiseXor, SpvGroupOperationExclusiveScan)},
    {Op::kSubgroupClusteredAdd,    Clustered(kGroupAdd)},
    {Op::kSubgroupClusteredMul,    Clustered(kGroupMul)},
    {Op::kSubgroupClusteredMin,    Clustered(kGroupMin)},
    {Op::kSubgroupClusteredMax,    Clustered(kGroupMax)},
    {Op::kSubgroupClusteredAnd,    Clustered(SpvOpGroupNonUniformBitwiseAnd)},
    {Op::kSubgroupClusteredOr,     Clustered(SpvOpGroupNonUniformBitwiseOr)},
    {Op::kSubgroupClusteredXor,    Clustered(SpvOpGroupNonUniformBitwiseXor)},
    {Op::kSubgroupRotate,          Group(SpvOpGroupNonUniformRotateKHR, SpvCapabilityGroupNonUniformRotateKHR)},
    {Op::kSubgroupClusteredRotate, Group(SpvOpGroupNonUniformRotateKHR, SpvCapabilityGroupNonUniformRotateKHR)},
    {Op::kQuadAll,                 Core(SpvOpGroupNonUniformQuadAllKHR, SpvCapabilityQuadControlKHR)},
    {Op::kQuadAny,                 Core(SpvOpGroupNonUniformQuadAnyKHR, SpvCapabilityQuadControlKHR)},

    {Op::kAtomicFloatLoad,     Atomic(SpvOpAtomicLoad)},
    {Op::kAtomicFloatStore,    Atomic(SpvOpAtomicStore)},
    {Op::kAtomicFloatExchange, Atomic(SpvOpAtomicExchange)},
    {Op::kAtomicFloatAdd,      Atomic(SpvOpAtomicFAddEXT)},
    {Op::kAtomicFloatMin,      Atomic(SpvOpAtomicFMinEXT)},
    {Op::kAtomicFloatMax,      Atomic(SpvOpAtomicFMaxEXT)},

    {Op::kTexelsResident,        Core(SpvOpImageSparseTexelsResident, SpvCapabilitySparseResidency)},
    {Op::kInterpolateAtCentroid, Interpolant(GLSLstd450InterpolateAtCentroid)},
    {Op::kInterpolateAtSample,   Interpolant(GLSLstd450InterpolateAtSample)},
    {Op::kInterpolateAtOffset,   Interpolant(GLSLstd450InterpolateAtOffset)},
    {Op::kIsHelperInvocation,    Core(SpvOpIsHelperInvocationEXT, SpvCapabilityDemoteToHelperInvocation)},
    {Op::kBeginInterlock,        Core(SpvOpBeginInvocationInterlockEXT)},
    {Op::kEndInterlock,          Core(SpvOpEndInvocationInterlockEXT)},
    {Op::kSubgroupClock,         Spell(Form::kClock, SpvOpReadClockKHR, SpvCapabilityShaderClockKHR, SpvScopeSubgroup)},
    {Op::kDeviceClock,           Spell(Form::kClock, SpvOpReadClockKHR, SpvCapabilityShaderClockKHR, SpvScopeDevice)},

    {Op::kEmitVertex,              Spell(Form::kStream, SpvOpEmitVertex, SpvCapabilityGeometry, SpvOpEmitStreamVertex)},
    {Op::kEndPrimitive,            Spell(Form::kStream, SpvOpEndPrimitive, SpvCapabilityGeometry, SpvOpEndStreamPrimitive)},
    {Op::kSetMeshOutputs,          Core(SpvOpSetMeshOutputsEXT)},
    {Op::kEmitMeshTasks,           Core(SpvOpEmitMeshTasksEXT)},
    {Op::kTraceRay,                Core(SpvOpTraceRayKHR)},
    {Op::kExecuteCallable,         Core(SpvOpExecuteCallableKHR)},
    {Op::kReportIntersection,      Core(SpvOpReportIntersectionKHR)},
    {Op::kIgnoreIntersection,      Core(SpvOpIgnoreIntersectionKHR)},
    {Op::kTerminateRay,            Core(SpvOpTerminateRayKHR)},
    {Op::kAccelerationStructureAt, Core(SpvOpConvertUToAccelerationStructureKHR)},

    {Op::kRayQueryInitialize,          RayQuery(SpvOpRayQueryInitializeKHR)},
    {Op::kRayQueryProceed,             RayQuery(SpvOpRayQueryProceedKHR)},
    {Op::kRayQueryTerminate,           RayQuery(SpvOpRayQueryTerminateKHR)},
    {Op::kRayQueryGenerate,            RayQuery(SpvOpRayQueryGenerateIntersectionKHR)},
    {Op::kRayQueryConfirm,             RayQuery(SpvOpRayQueryConfirmIntersectionKHR)},
    {Op::kRayQueryTMin,                RayQuery(SpvOpRayQueryGetRayTMinKHR)},
    {Op::kRayQueryFlags,               RayQuery(SpvOpRayQueryGetRayFlagsKHR)},
    {Op::kRayQueryWorldOrigin,         RayQuery(SpvOpRayQueryGetWorldRayOriginKHR)},
    {Op::kRayQueryWorldDirection,      RayQuery(SpvOpRayQueryGetWorldRayDirectionKHR)},
    {Op::kRayQueryIsOpaqueBox,         RayQuery(SpvOpRayQueryGetIntersectionCandidateAABBOpaqueKHR)},
    {Op::kRayQueryType,                RayQuery(SpvOpRayQueryGetIntersectionTypeKHR)},
    {Op::kRayQueryT,                   RayQuery(SpvOpRayQueryGetIntersectionTKHR)},
    {Op::kRayQueryInstanceCustomIndex, RayQuery(SpvOpRayQueryGetIntersectionInstanceCustomIndexKHR)},
    {Op::kRayQueryInstanceIndex,       RayQuery(SpvOpRayQueryGetIntersectionInstanceIdKHR)},
    {Op::kRayQueryRecordOffset,        RayQuery(SpvOpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR)},
    {Op::kRayQueryGeometryIndex,       RayQuery(SpvOpRayQueryGetIntersectionGeometryIndexKHR)},
    {Op::kRayQueryPrimitiveIndex,      RayQuery(SpvOpRayQueryGetIntersectionPrimitiveIndexKHR)},
    {Op::kRayQueryBarycentrics,        RayQuery(SpvOpRayQueryGetIntersectionBarycentricsKHR)},
    {Op::kRayQueryFrontFace,           RayQuery(SpvOpRayQueryGetIntersectionFrontFaceKHR)},
    {Op::kRayQueryObjectOrigin,        RayQuery(SpvOpRayQueryGetIntersectionObjectRayOriginKHR)},
    {Op::kRayQueryObjectDirection,     RayQuery(SpvOpRayQueryGetIntersectionObjectRayDirectionKHR)},
    {Op::kRayQueryObjectToWorld,       RayQuery(SpvOpRayQueryGetIntersectionObjectToWorldKHR)},
    {Op::kRayQueryWorldToObject,       RayQuery(SpvOpRayQueryGetIntersectionWorldToObjectKHR)},
    {Op::kRayQueryVertexPositions,     Spell(Form::kPointers, SpvOpRayQueryGetIntersectionTriangleVertexPositionsKHR, SpvCapabilityRayQueryPositionFetchKHR)},
};
// clang-format on

constexpr std::array<Spelling, ir::kOpCount> IndexRows() {
  std::array<Spelling, ir::kOpCount> spellings{};
  for (const Row& row : kRows) spellings[static_cast<size_t>(row.op)] = row.spelling;
  return spellings;
}

}  // namespace

constexpr std::array<Spelling, ir::kOpCount> kSpellings = IndexRows();

struct IntrinsicRow {
  std::string_view name;
  Spelling spelling;
};

constexpr std::optional<IntrinsicRow> RowOf(Intrinsic intrinsic) {
#define WOAD_ROW(name, spelling) \
  case Intrinsic::k##name:       \
    return IntrinsicRow { "Op" #name, spelling }
  // clang-format off
  switch (intrinsic) {
    WOAD_ROW(VectorTimesScalar,          Core(SpvOpVectorTimesScalar));
    WOAD_ROW(MatrixTimesScalar,          Core(SpvOpMatrixTimesScalar));
    WOAD_ROW(VectorTimesMatrix,          Core(SpvOpVectorTimesMatrix));
    WOAD_ROW(MatrixTimesVector,          Core(SpvOpMatrixTimesVector));
    WOAD_ROW(MatrixTimesMatrix,          Core(SpvOpMatrixTimesMatrix));
    WOAD_ROW(CopyLogical,                Core(SpvOpCopyLogical));
    WOAD_ROW(AtomicCompareExchange,      Atomic(SpvOpAtomicCompareExchange, 2));
    WOAD_ROW(ImageSampleImplicitLod,     Image(Form::kSampled, SpvOpImageSampleImplicitLod, 3));
    WOAD_ROW(ImageSampleExplicitLod,     Image(Form::kSampled, SpvOpImageSampleExplicitLod, 3));
    WOAD_ROW(ImageSampleDrefImplicitLod, Image(Form::kSampled, SpvOpImageSampleDrefImplicitLod, 4));
    WOAD_ROW(ImageSampleDrefExplicitLod, Image(Form::kSampled, SpvOpImageSampleDrefExplicitLod, 4));
    WOAD_ROW(ImageGather,                Image(Form::kSampled, SpvOpImageGather, 4));
    WOAD_ROW(ImageDrefGather,            Image(Form::kSampled, SpvOpImageDrefGather, 4));
    WOAD_ROW(ImageFetch,                 Image(Form::kImage, SpvOpImageFetch, 2));
    WOAD_ROW(ImageRead,                  Image(Form::kImage, SpvOpImageRead, 2));
    WOAD_ROW(ImageWrite,                 Image(Form::kImage, SpvOpImageWrite, 3));
    WOAD_ROW(ImageQuerySize,             Query(Form::kImage, SpvOpImageQuerySize));
    WOAD_ROW(ImageQuerySizeLod,          Query(Form::kImage, SpvOpImageQuerySizeLod));
    WOAD_ROW(ImageQueryLod,              Query(Form::kSampled, SpvOpImageQueryLod));
    WOAD_ROW(ImageTexelPointer,          Spell(Form::kPointers, SpvOpImageTexelPointer));
  }
  // clang-format on
#undef WOAD_ROW
  return std::nullopt;
}

const Spelling& SpellingOf(Intrinsic intrinsic) { return InfoOf(intrinsic).spelling; }

std::string_view IntrinsicName(uint32_t intrinsic) {
  return intrinsic < kEnumCount<Intrinsic> ? kEnumRows<Intrinsic>[intrinsic].name : "";
}

SpvOp ConversionOf(Scalar from, Scalar to) {
  if (IsFloat(from) && IsFloat(to)) return SpvOpFConvert;
  if (IsFloat(from)) return IsSignedInteger(to) ? SpvOpConvertFToS : SpvOpConvertFToU;
  if (IsFloat(to)) return IsSignedInteger(from) ? SpvOpConvertSToF : SpvOpConvertUToF;
  if (ByteWidth(from) == ByteWidth(to)) return SpvOpBitcast;
  return IsSignedInteger(from) || IsSignedInteger(to) ? SpvOpSConvert : SpvOpUConvert;
}

}  // namespace woad::spirv::writer
