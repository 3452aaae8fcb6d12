#include "glsl/spellings.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>

#include "base/concat.h"

namespace woad::glsl {

using namespace ir;

namespace {

struct Row {
  Op op;
  // Empty where it is WGSL's.
  std::string_view text;
  Extension extension = Extension::kNone;
  bool gives_int = false;
};

// An operation with no row has WGSL's spelling, unless a pass replaces it.
constexpr Row kRows[] = {
    {Op::kEqual, "equal"},
    {Op::kNotEqual, "notEqual"},
    {Op::kLess, "lessThan"},
    {Op::kLessEqual, "lessThanEqual"},
    {Op::kGreater, "greaterThan"},
    {Op::kGreaterEqual, "greaterThanEqual"},
    {Op::kSelect, "mix"},
    {Op::kAtan2, "atan"},
    {Op::kFaceForward, "faceforward"},
    {Op::kInverseSqrt, "inversesqrt"},
    {Op::kRound, "roundEven"},
    {Op::kReverseBits, "bitfieldReverse"},
    {Op::kPack4x8Snorm, "packSnorm4x8"},
    {Op::kPack4x8Unorm, "packUnorm4x8"},
    {Op::kPack2x16Snorm, "packSnorm2x16"},
    {Op::kPack2x16Unorm, "packUnorm2x16"},
    {Op::kPack2x16Float, "packHalf2x16"},
    {Op::kUnpack4x8Snorm, "unpackSnorm4x8"},
    {Op::kUnpack4x8Unorm, "unpackUnorm4x8"},
    {Op::kUnpack2x16Snorm, "unpackSnorm2x16"},
    {Op::kUnpack2x16Unorm, "unpackUnorm2x16"},
    {Op::kUnpack2x16Float, "unpackHalf2x16"},
    {Op::kDpdx, "dFdx"},
    {Op::kDpdxCoarse, "dFdxCoarse"},
    {Op::kDpdxFine, "dFdxFine", Extension::kFineDerivatives},
    {Op::kDpdy, "dFdy"},
    {Op::kDpdyCoarse, "dFdyCoarse"},
    {Op::kDpdyFine, "dFdyFine", Extension::kFineDerivatives},
    {Op::kFwidthFine, {}, Extension::kFineDerivatives},
    {Op::kAtomicStoreMax, "atomicMax", Extension::kInt64Atomics},
    {Op::kAtomicStoreMin, "atomicMin", Extension::kInt64Atomics},
    {Op::kSubgroupAdd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveAdd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveAdd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupMul, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveMul, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveMul, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupMax, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupMin, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupAnd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupOr, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupXor, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupAll, {}, Extension::kSubgroupVote},
    {Op::kSubgroupAny, {}, Extension::kSubgroupVote},
    {Op::kSubgroupBallot, {}, Extension::kSubgroupBallot},
    {Op::kSubgroupElect, {}, Extension::kSubgroupBasic},
    {Op::kSubgroupBroadcast, {}, Extension::kSubgroupBallot},
    {Op::kSubgroupBroadcastFirst, {}, Extension::kSubgroupBallot},
    {Op::kSubgroupShuffle, {}, Extension::kSubgroupShuffle},
    {Op::kSubgroupShuffleXor, {}, Extension::kSubgroupShuffle},
    {Op::kSubgroupShuffleDown, {}, Extension::kSubgroupShuffleRelative},
    {Op::kSubgroupShuffleUp, {}, Extension::kSubgroupShuffleRelative},
    {Op::kQuadBroadcast, "subgroupQuadBroadcast", Extension::kSubgroupQuad},
    {Op::kQuadSwapDiagonal, "subgroupQuadSwapDiagonal", Extension::kSubgroupQuad},
    {Op::kQuadSwapX, "subgroupQuadSwapHorizontal", Extension::kSubgroupQuad},
    {Op::kQuadSwapY, "subgroupQuadSwapVertical", Extension::kSubgroupQuad},
    {Op::kSubgroupInclusiveMin, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveMax, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveAnd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveOr, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveXor, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveMin, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveMax, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveAnd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveOr, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveXor, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupClusteredAdd, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupClusteredMul, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupClusteredMin, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupClusteredMax, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupClusteredAnd, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupClusteredOr, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupClusteredXor, {}, Extension::kSubgroupClustered},
    {Op::kSubgroupRotate, {}, Extension::kSubgroupRotate},
    {Op::kSubgroupClusteredRotate, {}, Extension::kSubgroupRotate},
    {Op::kQuadAll, "subgroupQuadAll", Extension::kQuadControl},
    {Op::kQuadAny, "subgroupQuadAny", Extension::kQuadControl},
    {Op::kAtomicFloatExchange, "atomicExchange"},
    {Op::kAtomicFloatAdd, "atomicAdd"},
    {Op::kAtomicFloatMin, "atomicMin", Extension::kMoreFloatAtomics},
    {Op::kAtomicFloatMax, "atomicMax", Extension::kMoreFloatAtomics},
    {Op::kTexelsResident, "sparseTexelsResidentARB", Extension::kSparse},
    {Op::kInterpolateAtCentroid, {}, Extension::kSampleInterpolation},
    {Op::kInterpolateAtSample, {}, Extension::kSampleInterpolation},
    {Op::kInterpolateAtOffset, {}, Extension::kSampleInterpolation},
    {Op::kIsHelperInvocation, "gl_HelperInvocation"},
    {Op::kBeginInterlock, "beginInvocationInterlockARB", Extension::kInterlocks},
    {Op::kEndInterlock, "endInvocationInterlockARB", Extension::kInterlocks},
    {Op::kSubgroupClock, "clock2x32ARB", Extension::kSubgroupClock},
    {Op::kDeviceClock, "clockRealtime2x32EXT", Extension::kDeviceClock},
    {Op::kEmitVertex, "EmitStreamVertex", Extension::kGeometryStreams},
    {Op::kEndPrimitive, "EndStreamPrimitive", Extension::kGeometryStreams},
    {Op::kSetMeshOutputs, "SetMeshOutputsEXT"},
    {Op::kEmitMeshTasks, "EmitMeshTasksEXT"},
    {Op::kTraceRay, "traceRayEXT"},
    {Op::kExecuteCallable, "executeCallableEXT"},
    {Op::kReportIntersection, "reportIntersectionEXT"},
    {Op::kIgnoreIntersection, "ignoreIntersectionEXT"},
    {Op::kTerminateRay, "terminateRayEXT"},
    {Op::kRayQueryInitialize, "rayQueryInitializeEXT"},
    {Op::kRayQueryProceed, "rayQueryProceedEXT"},
    {Op::kRayQueryTerminate, "rayQueryTerminateEXT"},
    {Op::kRayQueryGenerate, "rayQueryGenerateIntersectionEXT"},
    {Op::kRayQueryConfirm, "rayQueryConfirmIntersectionEXT"},
    {Op::kRayQueryTMin, "rayQueryGetRayTMinEXT"},
    {Op::kRayQueryFlags, "rayQueryGetRayFlagsEXT"},
    {Op::kRayQueryWorldOrigin, "rayQueryGetWorldRayOriginEXT"},
    {Op::kRayQueryWorldDirection, "rayQueryGetWorldRayDirectionEXT"},
    {Op::kRayQueryIsOpaqueBox, "rayQueryGetIntersectionCandidateAABBOpaqueEXT"},
    {Op::kRayQueryType, "rayQueryGetIntersectionTypeEXT"},
    {Op::kRayQueryT, "rayQueryGetIntersectionTEXT"},
    {Op::kRayQueryInstanceCustomIndex, "rayQueryGetIntersectionInstanceCustomIndexEXT",
     Extension::kRayQuery, true},
    {Op::kRayQueryInstanceIndex, "rayQueryGetIntersectionInstanceIdEXT", Extension::kRayQuery,
     true},
    {Op::kRayQueryRecordOffset, "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT"},
    {Op::kRayQueryGeometryIndex, "rayQueryGetIntersectionGeometryIndexEXT", Extension::kRayQuery,
     true},
    {Op::kRayQueryPrimitiveIndex, "rayQueryGetIntersectionPrimitiveIndexEXT", Extension::kRayQuery,
     true},
    {Op::kRayQueryBarycentrics, "rayQueryGetIntersectionBarycentricsEXT"},
    {Op::kRayQueryFrontFace, "rayQueryGetIntersectionFrontFaceEXT"},
    {Op::kRayQueryObjectOrigin, "rayQueryGetIntersectionObjectRayOriginEXT"},
    {Op::kRayQueryObjectDirection, "rayQueryGetIntersectionObjectRayDirectionEXT"},
    {Op::kRayQueryObjectToWorld, "rayQueryGetIntersectionObjectToWorldEXT"},
    {Op::kRayQueryWorldToObject, "rayQueryGetIntersectionWorldToObjectEXT"},
};

// Counting from 1.
constexpr auto kRowNumbers = [] {
  std::array<uint8_t, kOpCount> numbers = {};
  uint8_t number = 0;
  for (const Row& row : kRows) numbers[static_cast<size_t>(row.op)] = ++number;
  return numbers;
}();

constexpr ScalarSpelling SpellingOfScalar(Scalar scalar) {
  using enum Extension;
  // clang-format off
  switch (scalar) {
    case Scalar::kBool: return {"bool",      "b"};
    case Scalar::kI32:  return {"int",       "i"};
    case Scalar::kU32:  return {"uint",      "u"};
    case Scalar::kF32:  return {"float",     ""};
    case Scalar::kF64:  return {"double",    "d",   "lf"};
    case Scalar::kF16:  return {"float16_t", "f16", "hf", kFloat16, kSubgroupFloat16};
    case Scalar::kI8:   return {"int8_t",    "i8",  "",   kInt8,    kSubgroupInt8};
    case Scalar::kU8:   return {"uint8_t",   "u8",  "",   kInt8,    kSubgroupInt8};
    case Scalar::kI16:  return {"int16_t",   "i16", "",   kInt16,   kSubgroupInt16};
    case Scalar::kU16:  return {"uint16_t",  "u16", "",   kInt16,   kSubgroupInt16};
    case Scalar::kI64:  return {"int64_t",   "i64", "l",  kInt64,   kSubgroupInt64};
    case Scalar::kU64:  return {"uint64_t",  "u64", "ul", kInt64,   kSubgroupInt64};
    case Scalar::kNone:
    case Scalar::kAbstractInt:
    case Scalar::kAbstractFloat: break;
  }
  // clang-format on
  return {"void", ""};
}

std::string NameOf(const Type& type) {
  const ScalarSpelling& scalar = SpellingOf(type.scalar);
  const uint32_t rows = type.width;
  if (type.Is(TypeKind::kVector)) return Concat(scalar.prefix, "vec", rows);
  if (!type.Is(TypeKind::kMatrix)) return std::string(scalar.name);
  return Concat(scalar.prefix, "mat", type.count, type.count == rows ? "" : Concat('x', rows));
}

}  // namespace

Spelling FunctionFor(Op op) {
  const uint8_t number = kRowNumbers[static_cast<size_t>(op)];
  if (number == 0) return {Info(op).spelling};
  const Row& row = kRows[number - 1];
  return {row.text.empty() ? Info(op).spelling : row.text, row.extension, row.gives_int};
}

const ScalarSpelling& SpellingOf(Scalar scalar) {
  static constexpr auto kScalars = Tabulate<Scalar>(SpellingOfScalar);
  return kScalars[static_cast<size_t>(scalar)];
}

std::string_view NumericTypeName(TypeId type) {
  static const auto kNames = [] {
    std::array<std::string, kFixedTypeCount> names;
    for (uint32_t i = 0; i < kFixedTypeCount; ++i) names[i] = NameOf(kFixedTypes[i]);
    return names;
  }();
  return kNames[type.index];
}

bool IsImageFormatName(std::string_view name) {
  return name.starts_with('r') &&
         std::ranges::any_of(kEnumerators<TexelFormat>,
                             [&](TexelFormat format) { return InfoOf(format).qualifier == name; });
}

}  // namespace woad::glsl
