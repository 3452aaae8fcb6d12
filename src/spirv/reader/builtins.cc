#include "spirv/reader/builtins.h"

#include <bit>

#include "base/spirv.h"
#include "ir/formula.h"
#include "spirv/reader/calls.h"
#include "spirv/reader/names.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

// clang-format off
constexpr BuiltinInfo kBuiltins[] = {
    {SpvBuiltInSubgroupLocalInvocationId, BuiltinValue::kSubgroupInvocationId},
    {SpvBuiltInSubgroupSize,         BuiltinValue::kSubgroupSize},
    {SpvBuiltInSubgroupId,           BuiltinValue::kSubgroupId},
    {SpvBuiltInNumSubgroups,         BuiltinValue::kNumSubgroups},
    {SpvBuiltInGlobalInvocationId,   BuiltinValue::kGlobalInvocationId},
    {SpvBuiltInLocalInvocationId,    BuiltinValue::kLocalInvocationId},
    {SpvBuiltInLocalInvocationIndex, BuiltinValue::kLocalInvocationIndex},
    {SpvBuiltInWorkgroupId,          BuiltinValue::kWorkgroupId},
    {SpvBuiltInNumWorkgroups,        BuiltinValue::kNumWorkgroups},
    {SpvBuiltInVertexIndex,          BuiltinValue::kVertexIndex},
    {SpvBuiltInInstanceIndex,        BuiltinValue::kInstanceIndex},
    {SpvBuiltInFragCoord,            BuiltinValue::kPosition},
    {SpvBuiltInFrontFacing,          BuiltinValue::kFrontFacing},
    {SpvBuiltInPrimitiveId,          BuiltinValue::kPrimitiveIndex},
    {SpvBuiltInSampleId,             BuiltinValue::kSampleIndex},
    {SpvBuiltInSampleMask,           BuiltinValue::kSampleMask},
    {SpvBuiltInPosition,             BuiltinValue::kPosition},
    {SpvBuiltInPointSize,            BuiltinValue::kPointSize},
    {SpvBuiltInClipDistance,         BuiltinValue::kClipDistances},
    {SpvBuiltInCullDistance,         BuiltinValue::kCullDistances},
    {SpvBuiltInFragDepth,            BuiltinValue::kFragDepth},
    {SpvBuiltInPointCoord,           BuiltinValue::kPointCoord},
    {SpvBuiltInSamplePosition,       BuiltinValue::kSamplePosition},
    {SpvBuiltInLayer,                BuiltinValue::kLayer},
    {SpvBuiltInViewportIndex,        BuiltinValue::kViewportIndex},
    {SpvBuiltInViewIndex,            BuiltinValue::kViewIndex},
    {SpvBuiltInDeviceIndex,          BuiltinValue::kDeviceIndex},
    {SpvBuiltInBaseVertex,           BuiltinValue::kBaseVertex},
    {SpvBuiltInBaseInstance,         BuiltinValue::kBaseInstance},
    {SpvBuiltInDrawIndex,            BuiltinValue::kDrawIndex},
    {SpvBuiltInBaryCoordKHR,         BuiltinValue::kBarycentric},
    {SpvBuiltInBaryCoordNoPerspKHR,  BuiltinValue::kBarycentricLinear},
    {SpvBuiltInFragStencilRefEXT,    BuiltinValue::kStencilReference},
    {SpvBuiltInPrimitiveShadingRateKHR, BuiltinValue::kPrimitiveShadingRate},
    {SpvBuiltInShadingRateKHR,       BuiltinValue::kShadingRate},
    {SpvBuiltInFragSizeEXT,          BuiltinValue::kFragmentSize},
    {SpvBuiltInFragInvocationCountEXT, BuiltinValue::kFragmentInvocationCount},
    {SpvBuiltInFullyCoveredEXT,      BuiltinValue::kFullyCovered},
    {SpvBuiltInInvocationId,         BuiltinValue::kInvocationId},
    {SpvBuiltInPatchVertices,        BuiltinValue::kPatchVertices},
    {SpvBuiltInTessCoord,            BuiltinValue::kTessCoord},
    {SpvBuiltInTessLevelOuter,       BuiltinValue::kTessLevelOuter},
    {SpvBuiltInTessLevelInner,       BuiltinValue::kTessLevelInner},
    {SpvBuiltInPrimitivePointIndicesEXT, BuiltinValue::kPointIndices},
    {SpvBuiltInPrimitiveLineIndicesEXT, BuiltinValue::kLineIndices},
    {SpvBuiltInPrimitiveTriangleIndicesEXT, BuiltinValue::kTriangleIndices},
    {SpvBuiltInCullPrimitiveEXT,     BuiltinValue::kCullPrimitive},
    {SpvBuiltInLaunchIdKHR,          BuiltinValue::kLaunchId},
    {SpvBuiltInLaunchSizeKHR,        BuiltinValue::kLaunchSize},
    {SpvBuiltInWorldRayOriginKHR,    BuiltinValue::kWorldRayOrigin},
    {SpvBuiltInWorldRayDirectionKHR, BuiltinValue::kWorldRayDirection},
    {SpvBuiltInObjectRayOriginKHR,   BuiltinValue::kObjectRayOrigin},
    {SpvBuiltInObjectRayDirectionKHR, BuiltinValue::kObjectRayDirection},
    {SpvBuiltInRayTminKHR,           BuiltinValue::kRayTMin},
    {SpvBuiltInRayTmaxKHR,           BuiltinValue::kRayTMax},
    {SpvBuiltInIncomingRayFlagsKHR,  BuiltinValue::kRayFlags},
    {SpvBuiltInCullMaskKHR,          BuiltinValue::kRayCullMask},
    {SpvBuiltInInstanceId,           BuiltinValue::kHitInstanceIndex},
    {SpvBuiltInInstanceCustomIndexKHR, BuiltinValue::kHitInstanceCustomIndex},
    {SpvBuiltInRayGeometryIndexKHR,  BuiltinValue::kHitGeometryIndex},
    {SpvBuiltInHitKindKHR,           BuiltinValue::kHitKind},
    {SpvBuiltInHitTriangleVertexPositionsKHR, BuiltinValue::kHitVertexPositions},
    {SpvBuiltInObjectToWorldKHR,     BuiltinValue::kObjectToWorld},
    {SpvBuiltInWorldToObjectKHR,     BuiltinValue::kWorldToObject},
};
// clang-format on

constexpr PassedBuiltins kLaneIdAndCount = 1 << kPassedLaneId | 1 << kPassedLaneCount;

bool IsLaneMask(uint32_t builtin) {
  return builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask;
}

Value LaneMask(Reader& r, uint32_t builtin) {
  const Term lane(r.b, PassedBuiltin(r, kPassedLaneId));
  const Value count = PassedBuiltin(r, kPassedLaneCount);
  if (r.failed()) return {};
  const bool with_own = builtin == SpvBuiltInSubgroupLeMask || builtin == SpvBuiltInSubgroupGtMask;
  const Term lower(r.b, LanesBelow(r, with_own ? lane + 1 : lane));
  if (builtin == SpvBuiltInSubgroupLeMask || builtin == SpvBuiltInSubgroupLtMask) return lower;
  return lower ^ LanesBelow(r, builtin == SpvBuiltInSubgroupEqMask ? Value(lane + 1) : count);
}

}  // namespace

std::span<const BuiltinInfo> BuiltinInputs() { return kBuiltins; }

BuiltinValue FindBuiltin(Reader& r, uint32_t spirv, Stage stage, bool as_output) {
  // The IR has one name for both positions.
  const bool misplaced =
      spirv == (stage == Stage::kFragment ? SpvBuiltInPosition : SpvBuiltInFragCoord);
  for (const BuiltinInfo& row : kBuiltins) {
    if (row.spirv == spirv && !misplaced && InfoOf(row.builtin).IsIn(stage, as_output))
      return row.builtin;
  }
  r.errors.Unsupported("the builtin ", BuiltinName(spirv), " as an ",
                       as_output ? "output" : "input", " of a ", ir::Spelling(stage), " shader");
  return BuiltinValue::kNone;
}

PassedBuiltins BuiltinsNeededBy(const Variable& variable) {
  const uint32_t builtin = variable.decorations->builtin;
  if (builtin == kAbsent || variable.storage_class() != SpvStorageClassInput) return 0;
  for (uint32_t i = 0; i < kPassedBuiltinCount; ++i) {
    if (kBuiltins[i].spirv == builtin) return static_cast<PassedBuiltins>(1U << i);
  }
  return IsLaneMask(builtin) ? kLaneIdAndCount : 0;
}

PassedBuiltins BuiltinsNeededBy(Instruction inst) {
  switch (inst.op()) {
    case SpvOpGroupNonUniformInverseBallot:
    case SpvOpGroupNonUniformBallotBitCount:
    case SpvOpGroupNonUniformBallotFindLSB:
    case SpvOpGroupNonUniformBallotFindMSB:
      return kLaneIdAndCount;
    default:
      return 0;
  }
}

Value PassedBuiltin(Reader& r, uint32_t which) {
  if (const Value global = r.cache.builtin_globals[which]) {
    const Value loaded = r.b.Load(global);
    return r.m[r.m[global].global()].Has(ir::kVolatile) ? r.b.Let({}, loaded) : loaded;
  }
  const Value value = r.function.instance()->builtins[which];
  return value ? value : r.errors.BadOperands();
}

Value PassedBuiltinValue(Reader& r, const Variable& variable) {
  const Value value = IsLaneMask(variable.decorations->builtin)
                          ? LaneMask(r, variable.decorations->builtin)
                          : PassedBuiltin(r, std::countr_zero(BuiltinsNeededBy(variable)));
  const TypeId type = variable.type->value;
  return Checked(r, AsInt(r, value, r.m[type].scalar), type);
}

Value LanesBelow(Reader& r, Value count) {
  const TypeId type = ir::VectorOf(Scalar::kU32, 4);
  const Term starts(r.b, Construct(r, type, {r.m.U32(0), r.m.U32(32), r.m.U32(64), r.m.U32(96)}));
  const Term bits = Max(Term(r.b, count).Splat(4), starts) - starts;
  const Term partial = (bits.Literal(1) << bits) - 1;
  return Select(partial, UINT32_MAX, bits >= 32);
}

}  // namespace woad::spirv::reader
