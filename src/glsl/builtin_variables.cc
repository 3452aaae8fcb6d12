#include "glsl/builtin_variables.h"

namespace woad::glsl {

Spelling BuiltinVariable(BuiltinValue builtin, Stage stage, bool is_input, const Version& version) {
  using enum BuiltinValue;
  using E = Extension;
  const bool is_fragment = stage == Stage::kFragment;
  const bool is_geometry = stage == Stage::kGeometry;
  const E point_size = is_geometry                          ? E::kGeometryPointSize
                       : stage_sets::kOfVertices.Has(stage) ? E::kTessellationPointSize
                                                            : E::kNone;
  const E layer_output = is_geometry || stage == Stage::kMesh ? E::kNone : E::kVertexLayer;
  // clang-format off
  switch (builtin) {
    case kVertexIndex:             return {version.is_vulkan ? "gl_VertexIndex" : "gl_VertexID"};
    case kInstanceIndex:           return {version.is_vulkan ? "gl_InstanceIndex" : "gl_InstanceID"};
    case kBaseVertex:              return {"gl_BaseVertex"};
    case kBaseInstance:            return {"gl_BaseInstance"};
    case kDrawIndex:               return {"gl_DrawID"};
    case kViewIndex:               return {"gl_ViewIndex", E::kMultiview};
    case kDeviceIndex:             return {"gl_DeviceIndex", E::kDeviceGroups};
    case kPosition:                return {is_fragment ? "gl_FragCoord" : "gl_Position"};
    case kPointSize:               return {"gl_PointSize", point_size};
    case kClipDistances:           return {"gl_ClipDistance", E::kClipDistances};
    case kCullDistances:           return {"gl_CullDistance", E::kCullDistances};
    case kLayer:                   return {"gl_Layer", is_input ? E::kFragmentLayer : layer_output};
    case kViewportIndex:           return {"gl_ViewportIndex", is_input ? E::kFragmentViewport : layer_output};
    case kPrimitiveShadingRate:    return {"gl_PrimitiveShadingRateEXT", E::kShadingRates};
    case kPrimitiveIndex:          return {is_geometry && is_input ? "gl_PrimitiveIDIn" : "gl_PrimitiveID", is_fragment ? E::kGeometry : E::kNone};

    case kFrontFacing:             return {"gl_FrontFacing"};
    case kFragDepth:               return {"gl_FragDepth"};
    case kPointCoord:              return {"gl_PointCoord"};
    case kSampleIndex:             return {"gl_SampleID", E::kSampleVariables};
    case kSamplePosition:          return {"gl_SamplePosition", E::kSampleVariables};
    case kSampleMask:              return is_input ? Spelling{"gl_SampleMaskIn[0]", E::kSampleMaskInput} : Spelling{"gl_SampleMask[0]", E::kSampleVariables};
    case kBarycentric:             return {"gl_BaryCoordEXT", E::kBarycentrics};
    case kBarycentricLinear:       return {"gl_BaryCoordNoPerspEXT", E::kBarycentrics};
    case kStencilReference:        return {"gl_FragStencilRefARB", E::kStencilExport};
    case kShadingRate:             return {"gl_ShadingRateEXT", E::kShadingRates};
    case kFragmentSize:            return {"gl_FragSizeEXT", E::kFragmentDensity};
    case kFragmentInvocationCount: return {"gl_FragInvocationCountEXT", E::kFragmentDensity};
    case kFullyCovered:            return {"gl_FragFullyCoveredNV", E::kFullyCovered};

    case kLocalInvocationId:       return {"gl_LocalInvocationID"};
    case kLocalInvocationIndex:    return {"gl_LocalInvocationIndex"};
    case kGlobalInvocationId:      return {"gl_GlobalInvocationID"};
    case kWorkgroupId:             return {"gl_WorkGroupID"};
    case kNumWorkgroups:           return {"gl_NumWorkGroups"};
    case kSubgroupInvocationId:    return {"gl_SubgroupInvocationID", E::kSubgroupBasic};
    case kSubgroupSize:            return {"gl_SubgroupSize", E::kSubgroupBasic};
    case kSubgroupId:              return {"gl_SubgroupID", E::kSubgroupBasic};
    case kNumSubgroups:            return {"gl_NumSubgroups", E::kSubgroupBasic};

    case kInvocationId:            return {"gl_InvocationID", is_geometry ? E::kGeometryInvocations : E::kNone};
    case kPatchVertices:           return {"gl_PatchVerticesIn"};
    case kTessCoord:               return {"gl_TessCoord"};
    case kTessLevelOuter:          return {"gl_TessLevelOuter"};
    case kTessLevelInner:          return {"gl_TessLevelInner"};
    case kPointIndices:            return {"gl_PrimitivePointIndicesEXT"};
    case kLineIndices:             return {"gl_PrimitiveLineIndicesEXT"};
    case kTriangleIndices:         return {"gl_PrimitiveTriangleIndicesEXT"};
    case kCullPrimitive:           return {"gl_CullPrimitiveEXT"};

    case kLaunchId:                return {"gl_LaunchIDEXT"};
    case kLaunchSize:              return {"gl_LaunchSizeEXT"};
    case kWorldRayOrigin:          return {"gl_WorldRayOriginEXT"};
    case kWorldRayDirection:       return {"gl_WorldRayDirectionEXT"};
    case kObjectRayOrigin:         return {"gl_ObjectRayOriginEXT"};
    case kObjectRayDirection:      return {"gl_ObjectRayDirectionEXT"};
    case kRayTMin:                 return {"gl_RayTminEXT"};
    case kRayTMax:                 return {"gl_RayTmaxEXT"};
    case kRayFlags:                return {"gl_IncomingRayFlagsEXT"};
    case kRayCullMask:             return {"gl_CullMaskEXT", E::kRayCullMask};
    case kHitInstanceIndex:        return {"gl_InstanceID"};
    case kHitInstanceCustomIndex:  return {"gl_InstanceCustomIndexEXT"};
    case kHitGeometryIndex:        return {"gl_GeometryIndexEXT"};
    case kHitKind:                 return {"gl_HitKindEXT"};
    case kHitVertexPositions:      return {"gl_HitTriangleVertexPositionsEXT", E::kRayPositionFetch};
    case kObjectToWorld:           return {"gl_ObjectToWorldEXT"};
    case kWorldToObject:           return {"gl_WorldToObjectEXT"};

    // The shared passes compute these.
    case kGlobalInvocationIndex:
    case kWorkgroupIndex:
    case kNone:                    break;
  }
  // clang-format on
  return {};
}

BuiltinBlock BlockOf(const ir::IoAttributes& io, Stage stage, bool is_input) {
  using enum BuiltinValue;
  constexpr EnumSet<BuiltinValue> kOfVertex = {kPosition, kPointSize, kClipDistances,
                                               kCullDistances};
  constexpr EnumSet<BuiltinValue> kOfPrimitive = {kPrimitiveIndex, kLayer, kViewportIndex,
                                                  kCullPrimitive, kPrimitiveShadingRate};
  if (stage == Stage::kMesh && kOfPrimitive.Has(io.builtin)) {
    return {"gl_MeshPerPrimitiveEXT", "gl_MeshPrimitivesEXT"};
  }
  if (stage == Stage::kFragment || !kOfVertex.Has(io.builtin)) return {};
  if (stage == Stage::kMesh) return {"gl_MeshPerVertexEXT", "gl_MeshVerticesEXT"};
  return {"gl_PerVertex", !io.arrayed ? "" : is_input ? "gl_in" : "gl_out"};
}

}  // namespace woad::glsl
