// The vocabulary of a shader's interface, shared by options, outputs and reflection.
#pragma once

#include <cstdint>

namespace woad {

enum class Stage : uint8_t {
  kNone,
  kVertex,
  kFragment,
  kCompute,
  kTessControl,
  kTessEvaluation,
  kGeometry,
  kTask,
  kMesh,
  kRayGeneration,
  kIntersection,
  kAnyHit,
  kClosestHit,
  kMiss,
  kCallable,
};

enum class ScalarType : uint8_t {
  kNone,
  kBool,
  kI32,
  kU32,
  kF32,
  kF16,
  kI8,
  kU8,
  kI16,
  kU16,
  kI64,
  kU64,
  kF64
};

struct BindingPoint {
  uint32_t group = 0;
  uint32_t binding = 0;

  friend bool operator==(BindingPoint, BindingPoint) = default;
};

// Something that the target cannot work out, and that the host writes at `offset`.
struct InternalValue {
  enum class Kind : uint8_t {
    kNumWorkgroups,   // Three u32.
    kFirstVertex,     // u32
    kFirstInstance,   // u32
    kMinDepth,        // f32
    kMaxDepth,        // f32
    kBufferBytes,     // u32: the bound size of `resource`.
    kTextureLevels,   // u32, of `resource`.
    kTextureSamples,  // u32, of `resource`.
    kBufferOffset,    // u32: the dynamic offset of `resource`.
    kDrawIndex,       // u32
    kViewIndex,       // u32
    kSampleCount,     // u32, of the render target.
    kTextureSize,     // Three u32, of `resource`: its width, its height, and its depth or layers.
    // These describe the sampler `resource`.
    kMinLevel,  // f32
    kMaxLevel,  // f32
    // u32. Bytes 0 to 2 are the address modes of u, v and w: 0 clamps to the edge, 1 repeats and
    // 2 mirrors. Byte 3 is 0 if the nearest level is sampled, and otherwise the largest anisotropy.
    kSamplerModes,
  };

  Kind kind = Kind::kNumWorkgroups;
  BindingPoint resource;
  uint32_t offset = 0;
};

enum class Access : uint8_t { kNone, kRead, kWrite, kReadWrite };

enum class TextureKind : uint8_t {
  kSampled,
  kMultisampled,
  kDepth,
  kDepthMultisampled,
  kStorage,
  kExternal,
  kStorageMultisampled,
};

enum class TextureDim : uint8_t {
  k1D,
  k2D,
  k2DArray,
  k3D,
  kCube,
  kCubeArray,
  k1DArray,
  kBuffer,   // A texel buffer.
  kSubpass,  // An input attachment.
};

// clang-format off
enum class TexelFormat : uint8_t {
  kNone,
  kRgba8Unorm, kRgba8Snorm, kRgba8Uint, kRgba8Sint, kRgba16Uint, kRgba16Sint, kRgba16Float,
  kR32Uint, kR32Sint, kR32Float, kRg32Uint, kRg32Sint, kRg32Float,
  kRgba32Uint, kRgba32Sint, kRgba32Float, kBgra8Unorm,
  // These need texture_formats_tier1.
  kRgba16Unorm, kRgba16Snorm, kRg8Unorm, kRg8Snorm, kRg8Uint, kRg8Sint,
  kRg16Unorm, kRg16Snorm, kRg16Uint, kRg16Sint, kRg16Float,
  kR8Unorm, kR8Snorm, kR8Uint, kR8Sint, kR16Unorm, kR16Snorm, kR16Uint, kR16Sint, kR16Float,
  kRgb10A2Unorm, kRgb10A2Uint, kRg11B10Ufloat,
  // Not in WGSL.
  kR64Uint, kR64Sint,
};
// clang-format on

enum class BuiltinValue : uint8_t {
  kNone,
  kVertexIndex,
  kInstanceIndex,
  kClipDistances,
  kPosition,
  kFrontFacing,
  kFragDepth,
  kPrimitiveIndex,
  kSampleIndex,
  kSampleMask,
  kLocalInvocationId,
  kLocalInvocationIndex,
  kGlobalInvocationId,
  kGlobalInvocationIndex,
  kWorkgroupId,
  kWorkgroupIndex,
  kNumWorkgroups,
  kSubgroupInvocationId,
  kSubgroupSize,
  kSubgroupId,
  kNumSubgroups,
  // The rest are not in WGSL.
  kPointSize,
  kCullDistances,
  kPointCoord,
  kSamplePosition,
  kLayer,
  kViewportIndex,
  kViewIndex,
  kDeviceIndex,
  kBaseVertex,
  kBaseInstance,
  kDrawIndex,
  kBarycentric,
  kBarycentricLinear,
  kStencilReference,
  kPrimitiveShadingRate,
  kShadingRate,
  kFragmentSize,
  kFragmentInvocationCount,
  kFullyCovered,
  kInvocationId,
  kPatchVertices,
  kTessCoord,
  kTessLevelOuter,
  kTessLevelInner,
  kPointIndices,
  kLineIndices,
  kTriangleIndices,
  kCullPrimitive,
  kLaunchId,
  kLaunchSize,
  kWorldRayOrigin,
  kWorldRayDirection,
  kObjectRayOrigin,
  kObjectRayDirection,
  kRayTMin,
  kRayTMax,
  kRayFlags,
  kRayCullMask,
  kHitInstanceIndex,
  kHitInstanceCustomIndex,
  kHitGeometryIndex,
  kHitKind,
  kHitVertexPositions,
  kObjectToWorld,
  kWorldToObject,
};

// kNone stands for an attribute that was not written.
enum class Interpolation : uint8_t { kNone, kPerspective, kLinear, kFlat };
enum class Sampling : uint8_t { kNone, kCenter, kCentroid, kSample, kFirst, kEither };
enum class DepthMode : uint8_t { kNone, kLess, kGreater };

// WGSL's enable extensions, then its language extensions.
enum class Feature : uint8_t {
  kNone,
  kF16,
  kClipDistances,
  kDualSourceBlending,
  kSubgroups,
  kPrimitiveIndex,
  kAtomicVec2uMinMax,
  kSubgroupSizeControl,
  kReadonlyAndReadwriteStorageTextures,
  kPacked4x8IntegerDotProduct,
  kUnrestrictedPointerParameters,
  kPointerCompositeAccess,
  kUniformBufferStandardLayout,
  kSubgroupId,
  kSubgroupUniformity,
  kTextureAndSamplerLet,
  kTextureFormatsTier1,
  kLinearIndexing,
  kImmediateAddressSpace,
  kFragmentDepth,
  kSwizzleAssignment,
  kBufferView,
};

class FeatureSet {
 public:
  static constexpr FeatureSet All() {
    FeatureSet set;
    set.bits_ = ~0U;
    return set;
  }

  constexpr bool Has(Feature feature) const {
    return feature == Feature::kNone || (bits_ & Bit(feature)) != 0;
  }
  constexpr void Add(Feature feature) { bits_ |= Bit(feature); }
  constexpr void Remove(Feature feature) { bits_ &= ~Bit(feature); }

 private:
  static constexpr uint32_t Bit(Feature feature) { return 1U << static_cast<uint32_t>(feature); }

  uint32_t bits_ = 0;
};

}  // namespace woad
