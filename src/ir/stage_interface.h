// The rows of the stages, and of what their inputs and outputs can be.
#pragma once

#include <array>
#include <string_view>

#include "base/enum_set.h"
#include "ir/scalars.h"
#include "woad/shader.h"

namespace woad {

WOAD_UNORDERED(Stage);
WOAD_UNORDERED(BuiltinValue);
WOAD_UNORDERED(Interpolation);
WOAD_UNORDERED(Sampling);
WOAD_UNORDERED(DepthMode);

struct StageInfo {
  std::string_view spelling;
  Capability capability = Capability::kNone;
  // It has a workgroup size, workgroup memory and barriers.
  bool has_workgroups = false;
};

constexpr std::optional<StageInfo> RowOf(Stage stage) {
  // clang-format off
  switch (stage) {
    case Stage::kNone:           return StageInfo{};
    case Stage::kVertex:         return StageInfo{"vertex",          Capability::kNone};
    case Stage::kFragment:       return StageInfo{"fragment",        Capability::kNone};
    case Stage::kCompute:        return StageInfo{"compute",         Capability::kComputeStage, true};
    case Stage::kTessControl:    return StageInfo{"tess_control",    Capability::kTessellationStages};
    case Stage::kTessEvaluation: return StageInfo{"tess_evaluation", Capability::kTessellationStages};
    case Stage::kGeometry:       return StageInfo{"geometry",        Capability::kGeometryStage};
    case Stage::kTask:           return StageInfo{"task",            Capability::kMeshStages, true};
    case Stage::kMesh:           return StageInfo{"mesh",            Capability::kMeshStages, true};
    case Stage::kRayGeneration:  return StageInfo{"ray_generation",  Capability::kRayStages};
    case Stage::kIntersection:   return StageInfo{"intersection",    Capability::kRayStages};
    case Stage::kAnyHit:         return StageInfo{"any_hit",         Capability::kRayStages};
    case Stage::kClosestHit:     return StageInfo{"closest_hit",     Capability::kRayStages};
    case Stage::kMiss:           return StageInfo{"miss",            Capability::kRayStages};
    case Stage::kCallable:       return StageInfo{"callable",        Capability::kRayStages};
  }
  // clang-format on
  return std::nullopt;
}

using StageSet = EnumSet<Stage>;

constexpr bool HasWorkgroups(Stage stage) { return InfoOf(stage).has_workgroups; }

// For the tables of modes, builtin values and operations.
namespace stage_sets {
constexpr StageSet kAll = StageSet::All();
constexpr StageSet kVertex = {Stage::kVertex}, kFragment = {Stage::kFragment};
constexpr StageSet kControl = {Stage::kTessControl}, kEvaluation = {Stage::kTessEvaluation};
constexpr StageSet kGeometry = {Stage::kGeometry}, kTask = {Stage::kTask}, kMesh = {Stage::kMesh};
constexpr StageSet kWgslStages = kVertex | kFragment | StageSet{Stage::kCompute};
constexpr StageSet kWorkgroups = StageSet::Where(HasWorkgroups);
// Those that are given vertices, that make them, and that may be the last before the rasterizer.
constexpr StageSet kOfVertices = kControl | kEvaluation | kGeometry;
constexpr StageSet kVertexMakers = kVertex | kOfVertices | kMesh;
constexpr StageSet kLastMakers = kVertexMakers - kControl;
constexpr StageSet kGraphics = kVertexMakers | kTask | kFragment;
// Those that run for a hit, for an object that a ray meets, and for a ray.
constexpr StageSet kOfHit = {Stage::kAnyHit, Stage::kClosestHit};
constexpr StageSet kOfObject = kOfHit | StageSet{Stage::kIntersection};
constexpr StageSet kOfRay = kOfObject | StageSet{Stage::kMiss};
constexpr StageSet kRayStages = kOfRay | StageSet{Stage::kRayGeneration, Stage::kCallable};
}  // namespace stage_sets

namespace ir {

// What SPIR-V can say of an entry point, and WGSL cannot.
enum class ExecutionMode : uint8_t {
  // Depth and stencil tests come before the shader, which has no depth output.
  kEarlyFragmentTests,
  // The shader promises to output the depth that it was given.
  kDepthUnchanged,
  // Vulkan's two promises, weaker and stronger, of where invocations reconverge.
  kSubgroupUniformControlFlow,
  kMaximallyReconverges,
  // The rest mean what SPIR-V's modes of like names do.
  kPostDepthCoverage,
  kPixelInterlockOrdered,
  kPixelInterlockUnordered,
  kSampleInterlockOrdered,
  kSampleInterlockUnordered,
  kShadingRateInterlockOrdered,
  kShadingRateInterlockUnordered,
  kQuadDerivatives,
  kFullQuads,
  kDerivativeGroupQuads,
  kDerivativeGroupLinear,
  kDenormPreserve16,
  kDenormPreserve32,
  kDenormPreserve64,
  kDenormFlushToZero16,
  kDenormFlushToZero32,
  kDenormFlushToZero64,
  kSignedZeroInfNanPreserve16,
  kSignedZeroInfNanPreserve32,
  kSignedZeroInfNanPreserve64,
  kRoundToEven16,
  kRoundToEven32,
  kRoundToEven64,
  kRoundToZero16,
  kRoundToZero32,
  kRoundToZero64,
  kInputPoints,
  kInputLines,
  kInputLinesAdjacency,
  kInputTriangles,
  kInputTrianglesAdjacency,
  kOutputLineStrip,
  kOutputTriangleStrip,
  kOutputPoints,
  kOutputLines,
  kOutputTriangles,
  kTriangles,
  kQuads,
  kIsolines,
  kSpacingEqual,
  kSpacingFractionalEven,
  kSpacingFractionalOdd,
  kClockwise,
  kCounterclockwise,
  kPointMode,
};
WOAD_UNORDERED(ExecutionMode);

struct ExecutionModeInfo {
  std::string_view spelling;
  Capability capability;
  // It means nothing in the others.
  StageSet stages;
};

constexpr std::optional<ExecutionModeInfo> RowOf(ExecutionMode mode) {
  using enum ExecutionMode;
  using namespace stage_sets;
  using Info = ExecutionModeInfo;
  // clang-format off
  switch (mode) {
    case kEarlyFragmentTests:           return Info{"early_fragment_tests",             Capability::kNone, kFragment};
    case kDepthUnchanged:               return Info{"depth_unchanged",                  Capability::kNone, kFragment};
    case kSubgroupUniformControlFlow:   return Info{"subgroup_uniform_control_flow",    Capability::kNone, kAll};
    case kMaximallyReconverges:         return Info{"maximally_reconverges",            Capability::kNone, kAll};
    case kPostDepthCoverage:            return Info{"post_depth_coverage",              Capability::kPostDepthCoverage, kFragment};
    case kPixelInterlockOrdered:        return Info{"pixel_interlock_ordered",          Capability::kInterlocks, kFragment};
    case kPixelInterlockUnordered:      return Info{"pixel_interlock_unordered",        Capability::kInterlocks, kFragment};
    case kSampleInterlockOrdered:       return Info{"sample_interlock_ordered",         Capability::kInterlocks, kFragment};
    case kSampleInterlockUnordered:     return Info{"sample_interlock_unordered",       Capability::kInterlocks, kFragment};
    case kShadingRateInterlockOrdered:  return Info{"shading_rate_interlock_ordered",   Capability::kInterlocks, kFragment};
    case kShadingRateInterlockUnordered:return Info{"shading_rate_interlock_unordered", Capability::kInterlocks, kFragment};
    case kQuadDerivatives:              return Info{"quad_derivatives",                 Capability::kQuadControl, kAll};
    case kFullQuads:                    return Info{"full_quads",                       Capability::kQuadControl, kFragment};
    case kDerivativeGroupQuads:         return Info{"derivative_group_quads",           Capability::kComputeDerivatives, kWorkgroups};
    case kDerivativeGroupLinear:        return Info{"derivative_group_linear",          Capability::kComputeDerivatives, kWorkgroups};
    case kDenormPreserve16:             return Info{"denorm_preserve_16",               Capability::kFloatControls, kAll};
    case kDenormPreserve32:             return Info{"denorm_preserve_32",               Capability::kFloatControls, kAll};
    case kDenormPreserve64:             return Info{"denorm_preserve_64",               Capability::kFloatControls, kAll};
    case kDenormFlushToZero16:          return Info{"denorm_flush_to_zero_16",          Capability::kFloatControls, kAll};
    case kDenormFlushToZero32:          return Info{"denorm_flush_to_zero_32",          Capability::kFloatControls, kAll};
    case kDenormFlushToZero64:          return Info{"denorm_flush_to_zero_64",          Capability::kFloatControls, kAll};
    case kSignedZeroInfNanPreserve16:   return Info{"signed_zero_inf_nan_preserve_16",  Capability::kNone, kAll};
    case kSignedZeroInfNanPreserve32:   return Info{"signed_zero_inf_nan_preserve_32",  Capability::kNone, kAll};
    case kSignedZeroInfNanPreserve64:   return Info{"signed_zero_inf_nan_preserve_64",  Capability::kNone, kAll};
    case kRoundToEven16:                return Info{"round_to_even_16",                 Capability::kFloatControls, kAll};
    case kRoundToEven32:                return Info{"round_to_even_32",                 Capability::kFloatControls, kAll};
    case kRoundToEven64:                return Info{"round_to_even_64",                 Capability::kFloatControls, kAll};
    case kRoundToZero16:                return Info{"round_to_zero_16",                 Capability::kFloatControls, kAll};
    case kRoundToZero32:                return Info{"round_to_zero_32",                 Capability::kFloatControls, kAll};
    case kRoundToZero64:                return Info{"round_to_zero_64",                 Capability::kFloatControls, kAll};
    case kInputPoints:                  return Info{"input_points",                     Capability::kNone, kGeometry};
    case kInputLines:                   return Info{"input_lines",                      Capability::kNone, kGeometry};
    case kInputLinesAdjacency:          return Info{"input_lines_adjacency",            Capability::kNone, kGeometry};
    case kInputTriangles:               return Info{"input_triangles",                  Capability::kNone, kGeometry};
    case kInputTrianglesAdjacency:      return Info{"input_triangles_adjacency",        Capability::kNone, kGeometry};
    case kOutputLineStrip:              return Info{"output_line_strip",                Capability::kNone, kGeometry};
    case kOutputTriangleStrip:          return Info{"output_triangle_strip",            Capability::kNone, kGeometry};
    case kOutputPoints:                 return Info{"output_points",                    Capability::kNone, kGeometry | kMesh};
    case kOutputLines:                  return Info{"output_lines",                     Capability::kNone, kMesh};
    case kOutputTriangles:              return Info{"output_triangles",                 Capability::kNone, kMesh};
    case kTriangles:                    return Info{"triangles",                        Capability::kNone, kControl | kEvaluation};
    case kQuads:                        return Info{"quads",                            Capability::kNone, kControl | kEvaluation};
    case kIsolines:                     return Info{"isolines",                         Capability::kNone, kControl | kEvaluation};
    case kSpacingEqual:                 return Info{"spacing_equal",                    Capability::kNone, kControl | kEvaluation};
    case kSpacingFractionalEven:        return Info{"spacing_fractional_even",          Capability::kNone, kControl | kEvaluation};
    case kSpacingFractionalOdd:         return Info{"spacing_fractional_odd",           Capability::kNone, kControl | kEvaluation};
    case kClockwise:                    return Info{"clockwise",                        Capability::kNone, kControl | kEvaluation};
    case kCounterclockwise:             return Info{"counterclockwise",                 Capability::kNone, kControl | kEvaluation};
    case kPointMode:                    return Info{"point_mode",                       Capability::kNone, kControl | kEvaluation};
  }
  // clang-format on
  return std::nullopt;
}

}  // namespace ir

struct BuiltinValueInfo {
  std::string_view spelling;
  // Its type. A width of 0 is an array: docs/ir.md says of what.
  ir::Scalar scalar = ir::Scalar::kNone;
  uint8_t width = 1;
  StageSet input_of;
  StageSet output_of;
  Capability capability = Capability::kNone;
  // What WGSL asks for besides the capability's feature. It needs no `enable`.
  Feature language_feature = Feature::kNone;
  bool in_wgsl = true;
  uint8_t columns = 1;

  constexpr std::array<Feature, 2> features() const {
    return {InfoOf(capability).feature, language_feature};
  }
  constexpr bool IsIn(Stage stage, bool as_output) const {
    return (as_output ? output_of : input_of).Has(stage);
  }
  // WGSL's fragment stage cannot read clip distances, and its vertex stage has no subgroups.
  constexpr bool IsInWgsl(Stage stage, bool as_output) const {
    return in_wgsl && IsIn(stage, as_output) && (as_output || width != 0) &&
           (stage != Stage::kVertex || capability != Capability::kSubgroups);
  }
};

constexpr std::optional<BuiltinValueInfo> RowOf(BuiltinValue builtin) {
  using enum BuiltinValue;
  using Info = BuiltinValueInfo;
  constexpr ir::Scalar kBool = ir::Scalar::kBool;
  constexpr ir::Scalar kU32 = ir::Scalar::kU32;
  constexpr ir::Scalar kF32 = ir::Scalar::kF32;
  using namespace stage_sets;
  constexpr StageSet kCompute = kWorkgroups;
  const auto vulkan = [](std::string_view spelling, ir::Scalar scalar, uint8_t width, StageSet in,
                         StageSet out, Capability capability = Capability::kNone) {
    return Info{spelling, scalar, width, in, out, capability, {}, false};
  };
  // clang-format off
  switch (builtin) {
    case kNone:                  return Info{};
    case kVertexIndex:           return Info{"vertex_index",            kU32,  1, kVertex,   {}};
    case kInstanceIndex:         return Info{"instance_index",          kU32,  1, kVertex,   {}};
    case kClipDistances:         return Info{"clip_distances",          kF32,  0, kFragment | kOfVertices, kVertexMakers, Capability::kClipDistances};
    case kPosition:              return Info{"position",                kF32,  4, kFragment | kOfVertices, kVertexMakers};
    case kPointSize:             return Info{"point_size",              kF32,  1, kOfVertices, kVertexMakers, {}, {}, false};
    case kFrontFacing:           return Info{"front_facing",            kBool, 1, kFragment, {}};
    case kFragDepth:             return Info{"frag_depth",              kF32,  1, {},        kFragment};
    case kPrimitiveIndex:        return Info{"primitive_index",         kU32,  1, kFragment | kOfVertices | kOfObject, kGeometry | kMesh, Capability::kPrimitiveIndex};
    case kSampleIndex:           return Info{"sample_index",            kU32,  1, kFragment, {}};
    case kSampleMask:            return Info{"sample_mask",             kU32,  1, kFragment, kFragment};
    case kLocalInvocationId:     return Info{"local_invocation_id",     kU32,  3, kCompute,  {}};
    case kLocalInvocationIndex:  return Info{"local_invocation_index",  kU32,  1, kCompute,  {}};
    case kGlobalInvocationId:    return Info{"global_invocation_id",    kU32,  3, kCompute,  {}};
    case kGlobalInvocationIndex: return Info{"global_invocation_index", kU32,  1, kCompute,  {}, {}, Feature::kLinearIndexing};
    case kWorkgroupId:           return Info{"workgroup_id",            kU32,  3, kCompute,  {}};
    case kWorkgroupIndex:        return Info{"workgroup_index",         kU32,  1, kCompute,  {}, {}, Feature::kLinearIndexing};
    case kNumWorkgroups:         return Info{"num_workgroups",          kU32,  3, kCompute,  {}};
    case kSubgroupInvocationId:  return Info{"subgroup_invocation_id",  kU32,  1, kAll,      {}, Capability::kSubgroups};
    case kSubgroupSize:          return Info{"subgroup_size",           kU32,  1, kAll,      {}, Capability::kSubgroups};
    case kSubgroupId:            return Info{"subgroup_id",             kU32,  1, kCompute,  {}, Capability::kSubgroups, Feature::kSubgroupId};
    case kNumSubgroups:          return Info{"num_subgroups",           kU32,  1, kCompute,  {}, Capability::kSubgroups, Feature::kSubgroupId};
    case kCullDistances:           return vulkan("cull_distances",            kF32,  0, kFragment | kOfVertices, kVertexMakers, Capability::kCullDistances);
    case kPointCoord:              return vulkan("point_coord",               kF32,  2, kFragment, {}, Capability::kPointCoord);
    case kSamplePosition:          return vulkan("sample_position",           kF32,  2, kFragment, {}, Capability::kSamplePosition);
    case kLayer:                   return vulkan("layer",                     kU32,  1, kFragment, kLastMakers, Capability::kLayers);
    case kViewportIndex:           return vulkan("viewport_index",            kU32,  1, kFragment, kLastMakers, Capability::kViewports);
    case kViewIndex:               return vulkan("view_index",                kU32,  1, kGraphics, {}, Capability::kMultiview);
    case kDeviceIndex:             return vulkan("device_index",              kU32,  1, kAll, {}, Capability::kDeviceGroups);
    case kBaseVertex:              return vulkan("base_vertex",               kU32,  1, kVertex, {}, Capability::kDrawBases);
    case kBaseInstance:            return vulkan("base_instance",             kU32,  1, kVertex, {}, Capability::kDrawBases);
    case kDrawIndex:               return vulkan("draw_index",                kU32,  1, kVertex | kTask | kMesh, {}, Capability::kDrawIndex);
    case kBarycentric:             return vulkan("barycentric",               kF32,  3, kFragment, {}, Capability::kBarycentrics);
    case kBarycentricLinear:       return vulkan("barycentric_linear",        kF32,  3, kFragment, {}, Capability::kBarycentrics);
    case kStencilReference:        return vulkan("stencil_reference",         kU32,  1, {}, kFragment, Capability::kStencilExport);
    case kPrimitiveShadingRate:    return vulkan("primitive_shading_rate",    kU32,  1, {}, kVertex | kGeometry | kMesh, Capability::kShadingRates);
    case kShadingRate:             return vulkan("shading_rate",              kU32,  1, kFragment, {}, Capability::kShadingRates);
    case kFragmentSize:            return vulkan("fragment_size",             kU32,  2, kFragment, {}, Capability::kFragmentDensity);
    case kFragmentInvocationCount: return vulkan("fragment_invocation_count", kU32,  1, kFragment, {}, Capability::kFragmentDensity);
    case kFullyCovered:            return vulkan("fully_covered",             kBool, 1, kFragment, {}, Capability::kFullyCovered);
    case kInvocationId:            return vulkan("invocation_id",             kU32,  1, kControl | kGeometry, {});
    case kPatchVertices:           return vulkan("patch_vertices",            kU32,  1, kControl | kEvaluation, {});
    case kTessCoord:               return vulkan("tess_coord",                kF32,  3, kEvaluation, {});
    case kTessLevelOuter:          return vulkan("tess_level_outer",          kF32,  0, kEvaluation, kControl);
    case kTessLevelInner:          return vulkan("tess_level_inner",          kF32,  0, kEvaluation, kControl);
    case kPointIndices:            return vulkan("point_indices",             kU32,  1, {}, kMesh);
    case kLineIndices:             return vulkan("line_indices",              kU32,  2, {}, kMesh);
    case kTriangleIndices:         return vulkan("triangle_indices",          kU32,  3, {}, kMesh);
    case kCullPrimitive:           return vulkan("cull_primitive",            kBool, 1, {}, kMesh);
    case kLaunchId:                return vulkan("launch_id",                 kU32,  3, kRayStages, {});
    case kLaunchSize:              return vulkan("launch_size",               kU32,  3, kRayStages, {});
    case kWorldRayOrigin:          return vulkan("world_ray_origin",          kF32,  3, kOfRay, {});
    case kWorldRayDirection:       return vulkan("world_ray_direction",       kF32,  3, kOfRay, {});
    case kObjectRayOrigin:         return vulkan("object_ray_origin",         kF32,  3, kOfObject, {});
    case kObjectRayDirection:      return vulkan("object_ray_direction",      kF32,  3, kOfObject, {});
    case kRayTMin:                 return vulkan("ray_t_min",                 kF32,  1, kOfRay, {});
    case kRayTMax:                 return vulkan("ray_t_max",                 kF32,  1, kOfRay, {});
    case kRayFlags:                return vulkan("ray_flags",                 kU32,  1, kOfRay, {});
    case kRayCullMask:             return vulkan("ray_cull_mask",             kU32,  1, kOfRay, {});
    case kHitInstanceIndex:        return vulkan("hit_instance_index",        kU32,  1, kOfObject, {});
    case kHitInstanceCustomIndex:  return vulkan("hit_instance_custom_index", kU32,  1, kOfObject, {});
    case kHitGeometryIndex:        return vulkan("hit_geometry_index",        kU32,  1, kOfObject, {});
    case kHitKind:                 return vulkan("hit_kind",                  kU32,  1, kOfHit, {});
    case kHitVertexPositions:      return vulkan("hit_vertex_positions",      kF32,  0, kOfHit, {}, Capability::kRayPositionFetch);
    case kObjectToWorld:           return Info{"object_to_world",             kF32,  3, kOfObject, {}, {}, {}, false, 4};
    case kWorldToObject:           return Info{"world_to_object",             kF32,  3, kOfObject, {}, {}, {}, false, 4};
  }
  // clang-format on
  return std::nullopt;
}

// The row of an enumeration that has nothing else to say.
struct Spelled {
  std::string_view spelling;
};

// clang-format off
constexpr std::optional<Spelled> RowOf(Interpolation interpolation) {
  switch (interpolation) {
    case Interpolation::kNone:        return Spelled{};
    case Interpolation::kPerspective: return Spelled{"perspective"};
    case Interpolation::kLinear:      return Spelled{"linear"};
    case Interpolation::kFlat:        return Spelled{"flat"};
  }
  return std::nullopt;
}

struct SamplingInfo {
  std::string_view spelling;
  // It names a vertex, and so goes with flat interpolation.
  bool is_flat = false;
};

constexpr std::optional<SamplingInfo> RowOf(Sampling sampling) {
  switch (sampling) {
    case Sampling::kNone:     return SamplingInfo{};
    case Sampling::kCenter:   return SamplingInfo{"center"};
    case Sampling::kCentroid: return SamplingInfo{"centroid"};
    case Sampling::kSample:   return SamplingInfo{"sample"};
    case Sampling::kFirst:    return SamplingInfo{"first", true};
    case Sampling::kEither:   return SamplingInfo{"either", true};
  }
  return std::nullopt;
}

constexpr std::optional<Spelled> RowOf(DepthMode mode) {
  switch (mode) {
    case DepthMode::kNone:    return Spelled{};
    case DepthMode::kLess:    return Spelled{"less"};
    case DepthMode::kGreater: return Spelled{"greater"};
  }
  return std::nullopt;
}
// clang-format on

}  // namespace woad
