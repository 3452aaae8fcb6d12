#include "hlsl/spellings.h"

#include <array>

#include "hlsl/target.h"
#include "raise/narrow_integers.h"

namespace woad::hlsl {

using ir::Op;

namespace {

struct Row {
  Op op;
  Spelling spelling;
};

// A builtin that has no row is spelled as in WGSL.
constexpr Row kRows[] = {
    {Op::kFaceForward, {"faceforward"}},
    {Op::kFma, {"mad"}},
    {Op::kFract, {"frac"}},
    {Op::kInverseSqrt, {"rsqrt"}},
    // Direct3D's give the other operand if one is a NaN.
    {Op::kMaxNumber, {"max"}},
    {Op::kMinNumber, {"min"}},
    {Op::kMix, {"lerp"}},
    {Op::kSign, {"sign", Form::kConverted}},

    {Op::kCountOneBits, {"countbits"}},
    {Op::kFirstLeadingBit, {"firstbithigh", Form::kConverted}},
    {Op::kFirstTrailingBit, {"firstbitlow"}},
    {Op::kReverseBits, {"reversebits"}},

    {Op::kDpdx, {"ddx"}},
    {Op::kDpdxCoarse, {"ddx_coarse"}},
    {Op::kDpdxFine, {"ddx_fine"}},
    {Op::kDpdy, {"ddy"}},
    {Op::kDpdyCoarse, {"ddy_coarse"}},
    {Op::kDpdyFine, {"ddy_fine"}},

    {Op::kSubgroupAdd, {"WaveActiveSum"}},
    {Op::kSubgroupExclusiveAdd, {"WavePrefixSum"}},
    {Op::kSubgroupMul, {"WaveActiveProduct"}},
    {Op::kSubgroupExclusiveMul, {"WavePrefixProduct"}},
    {Op::kSubgroupMax, {"WaveActiveMax"}},
    {Op::kSubgroupMin, {"WaveActiveMin"}},
    {Op::kSubgroupAnd, {"WaveActiveBitAnd"}},
    {Op::kSubgroupOr, {"WaveActiveBitOr"}},
    {Op::kSubgroupXor, {"WaveActiveBitXor"}},
    {Op::kSubgroupAll, {"WaveActiveAllTrue"}},
    {Op::kSubgroupAny, {"WaveActiveAnyTrue"}},
    {Op::kSubgroupBallot, {"WaveActiveBallot"}},
    {Op::kSubgroupElect, {"WaveIsFirstLane"}},
    {Op::kSubgroupBroadcast, {"WaveReadLaneAt"}},
    {Op::kSubgroupBroadcastFirst, {"WaveReadLaneFirst"}},
    {Op::kSubgroupShuffle, {"WaveReadLaneAt"}},
    {Op::kQuadBroadcast, {"QuadReadLaneAt"}},
    {Op::kQuadSwapDiagonal, {"QuadReadAcrossDiagonal"}},
    {Op::kQuadSwapX, {"QuadReadAcrossX"}},
    {Op::kQuadSwapY, {"QuadReadAcrossY"}},
    {Op::kQuadAll, {"QuadAll"}},
    {Op::kQuadAny, {"QuadAny"}},
    {Op::kIsHelperInvocation, {"IsHelperLane"}},

    {Op::kSetMeshOutputs, {"SetMeshOutputCounts"}},
    {Op::kEmitMeshTasks, {"DispatchMesh"}},
    {Op::kTraceRay, {"TraceRay", Form::kTrace}},
    {Op::kExecuteCallable, {"CallShader"}},
    {Op::kIgnoreIntersection, {"IgnoreHit"}},
    {Op::kTerminateRay, {"AcceptHitAndEndSearch"}},

    // Direct3D numbers ray flags and the types of intersections as SPIR-V does.
    {Op::kRayQueryInitialize, {"TraceRayInline", Form::kTrace}},
    {Op::kRayQueryProceed, {"Proceed", Form::kMethod}},
    {Op::kRayQueryTerminate, {"Abort", Form::kMethod}},
    {Op::kRayQueryGenerate, {"CommitProceduralPrimitiveHit", Form::kMethod}},
    {Op::kRayQueryConfirm, {"CommitNonOpaqueTriangleHit", Form::kMethod}},
    {Op::kRayQueryTMin, {"RayTMin", Form::kMethod}},
    {Op::kRayQueryFlags, {"RayFlags", Form::kMethod}},
    {Op::kRayQueryWorldOrigin, {"WorldRayOrigin", Form::kMethod}},
    {Op::kRayQueryWorldDirection, {"WorldRayDirection", Form::kMethod}},
    {Op::kRayQueryIsOpaqueBox, {"CandidateProceduralPrimitiveNonOpaque", Form::kNegatedMethod}},
    {Op::kRayQueryType, {"Status", Form::kOfHit, "Type"}},
    {Op::kRayQueryT, {"RayT", Form::kOfHit, "TriangleRayT"}},
    {Op::kRayQueryInstanceCustomIndex, {"InstanceID", Form::kOfHit}},
    {Op::kRayQueryInstanceIndex, {"InstanceIndex", Form::kOfHit}},
    {Op::kRayQueryRecordOffset, {"InstanceContributionToHitGroupIndex", Form::kOfHit}},
    {Op::kRayQueryGeometryIndex, {"GeometryIndex", Form::kOfHit}},
    {Op::kRayQueryPrimitiveIndex, {"PrimitiveIndex", Form::kOfHit}},
    {Op::kRayQueryBarycentrics, {"TriangleBarycentrics", Form::kOfHit}},
    {Op::kRayQueryFrontFace, {"TriangleFrontFace", Form::kOfHit}},
    {Op::kRayQueryObjectOrigin, {"ObjectRayOrigin", Form::kOfHit}},
    {Op::kRayQueryObjectDirection, {"ObjectRayDirection", Form::kOfHit}},
    {Op::kRayQueryObjectToWorld, {"ObjectToWorld4x3", Form::kOfHit}},
    {Op::kRayQueryWorldToObject, {"WorldToObject4x3", Form::kOfHit}},
};

// By operation, one more than its row.
constexpr auto kRowNumbers = [] {
  std::array<uint8_t, ir::kOpCount> numbers = {};
  uint8_t count = 0;
  for (const Row& row : kRows) numbers[static_cast<size_t>(row.op)] = ++count;
  return numbers;
}();

constexpr std::string_view Name(ir::Scalar scalar) {
  // clang-format off
  switch (scalar) {
    case ir::Scalar::kBool: return "bool";
    case ir::Scalar::kI32:  return "int";
    case ir::Scalar::kU32:  return "uint";
    case ir::Scalar::kF32:  return "float";
    case ir::Scalar::kF16:  return "float16_t";
    case ir::Scalar::kI16:  return "int16_t";
    case ir::Scalar::kU16:  return "uint16_t";
    case ir::Scalar::kI64:  return "int64_t";
    case ir::Scalar::kU64:  return "uint64_t";
    case ir::Scalar::kF64:  return "double";
    default:                return "void";
  }
  // clang-format on
}
static_assert(!(ir::ScalarsWithin(kAllCapabilities) - raise::kBytes).Any([](ir::Scalar scalar) {
  return Name(scalar) == "void";
}),
              "Name lacks a scalar that a shader model lists");

}  // namespace

Spelling SpellingOf(Op op) {
  const uint8_t number = kRowNumbers[static_cast<size_t>(op)];
  return number == 0 ? Spelling{ir::Info(op).spelling} : kRows[number - 1].spelling;
}

std::string_view NameOfScalar(ir::Scalar scalar) { return Name(scalar); }

BuiltinSpelling SpellingOf(BuiltinValue builtin, Stage stage) {
  using enum BuiltinValue;
  const auto call = [](std::string_view text) { return BuiltinSpelling{{}, text}; };
  // clang-format off
  switch (builtin) {
    case kVertexIndex:            return {"SV_VertexID"};
    case kInstanceIndex:          return {"SV_InstanceID"};
    case kBaseVertex:             return {"SV_StartVertexLocation"};
    case kBaseInstance:           return {"SV_StartInstanceLocation"};
    case kClipDistances:          return {"SV_ClipDistance"};
    case kCullDistances:          return {"SV_CullDistance"};
    case kPosition:               return {"SV_Position"};
    case kFrontFacing:            return {"SV_IsFrontFace"};
    case kFragDepth:              return {"SV_Depth"};
    case kSampleIndex:            return {"SV_SampleIndex"};
    case kSampleMask:             return {"SV_Coverage"};
    case kFullyCovered:           return {"SV_InnerCoverage"};
    case kStencilReference:       return {"SV_StencilRef"};
    case kLayer:                  return {"SV_RenderTargetArrayIndex"};
    case kViewportIndex:          return {"SV_ViewportArrayIndex"};
    case kViewIndex:              return {"SV_ViewID"};
    case kBarycentric:
    case kBarycentricLinear:      return {"SV_Barycentrics"};
    case kShadingRate:
    case kPrimitiveShadingRate:   return {"SV_ShadingRate"};
    case kInvocationId:           return {"SV_GSInstanceID"};
    case kCullPrimitive:          return {"SV_CullPrimitive"};
    case kLocalInvocationId:      return {"SV_GroupThreadID"};
    case kLocalInvocationIndex:   return {"SV_GroupIndex"};
    case kGlobalInvocationId:     return {"SV_DispatchThreadID"};
    case kWorkgroupId:            return {"SV_GroupID"};
    case kPrimitiveIndex:
      return stage_sets::kRayStages.Has(stage) ? call("PrimitiveIndex()") : BuiltinSpelling{"SV_PrimitiveID"};
    case kSubgroupInvocationId:   return call("WaveGetLaneIndex()");
    case kSubgroupSize:           return call("WaveGetLaneCount()");
    case kLaunchId:               return call("DispatchRaysIndex()");
    case kLaunchSize:             return call("DispatchRaysDimensions()");
    case kWorldRayOrigin:         return call("WorldRayOrigin()");
    case kWorldRayDirection:      return call("WorldRayDirection()");
    case kObjectRayOrigin:        return call("ObjectRayOrigin()");
    case kObjectRayDirection:     return call("ObjectRayDirection()");
    case kRayTMin:                return call("RayTMin()");
    case kRayTMax:                return call("RayTCurrent()");
    case kRayFlags:               return call("RayFlags()");
    case kHitInstanceIndex:       return call("InstanceIndex()");
    case kHitInstanceCustomIndex: return call("InstanceID()");
    case kHitGeometryIndex:       return call("GeometryIndex()");
    case kHitKind:                return call("HitKind()");
    case kObjectToWorld:          return call("ObjectToWorld4x3()");
    case kWorldToObject:          return call("WorldToObject4x3()");
    // These are locations or parameters, or are computed.
    case kNone: case kPointSize: case kNumWorkgroups: case kGlobalInvocationIndex:
    case kWorkgroupIndex: case kSubgroupId: case kNumSubgroups: case kSamplePosition:
    case kDrawIndex: case kLineIndices: case kTriangleIndices:
    // These are refused.
    case kPointCoord: case kDeviceIndex: case kFragmentSize: case kFragmentInvocationCount:
    case kPatchVertices: case kTessCoord: case kTessLevelOuter: case kTessLevelInner:
    case kPointIndices: case kRayCullMask: case kHitVertexPositions:
      break;
  }
  // clang-format on
  return {};
}

}  // namespace woad::hlsl
