// What WGSL has or can stand in for, and the way out of the rest.
#include "wgsl/writer/write.h"

namespace woad::wgsl {

namespace {

using enum Capability;

// The passes of wgsl/writer/vulkan_features.h lower these, or refuse the uses that they cannot.
constexpr ir::CapabilitySet kLowered = {kInt8,
                                        kInt16,
                                        kInt64,
                                        kFloatAtomics,
                                        kFloatAtomicMinMax,
                                        kTexelBuffers,
                                        kInputAttachments,
                                        kArray1DTextures,
                                        kCubeStorageTextures,
                                        kFormatlessStorageTextures,
                                        kTextureAtomics,
                                        kIntegerSampling,
                                        kExtendedSampling,
                                        kGatherOffsets,
                                        kLevelQueries,
                                        kBindingArrays,
                                        kUnsizedBindingArrays,
                                        kNonUniformIndexing,
                                        kSamplePosition,
                                        kLayers,
                                        kViewports,
                                        kMultiview,
                                        kDeviceGroups,
                                        kDrawBases,
                                        kDrawIndex,
                                        kShadingRates,
                                        kFragmentDensity,
                                        kExtendedSubgroups};

std::string_view WayOut(Capability capability) {
  // clang-format off
  switch (capability) {
    case kFloat64:                     return "use 32 bits";
    case kInt64Atomics:                return "use atomics of 32 bits";
    case kMultisampledArrays:          return "bind a multisampled texture for each layer";
    case kMultisampledStorageTextures: return "keep the samples in a storage buffer";
    case kMinLevel:                    return "set the sampler's lodMinClamp, or give the level";
    case kSparseResidency:             return "keep a table of the resident tiles in a texture";
    case kDeviceAddresses:             return "bind the buffer and pass an index";
    case kCooperativeMatrices:         return "multiply in workgroup memory";
    case kCullDistances:               return "use clip distances";
    case kPointCoord:                  return "draw each point as a quad, with coordinates of its own";
    case kHelperInvocations:           return "remove the test, since a helper's writes have no effect";
    case kInterpolationFunctions:      return "declare the input 'centroid' or 'sample'";
    case kBarycentrics:                return "draw without indices, and pass them from the vertex shader";
    case kStencilExport:               return "draw once for each value, with setStencilReference";
    case kInterlocks:                  return "use atomics, or separate passes";
    case kTransformFeedback:           return "write the vertices from a compute shader";
    case kClocks:                      return "use timestamp queries";
    case kQuadControl:                 return "use the quad swaps";
    case kComputeDerivatives:          return "give the level or the gradients";
    case kGeometryStage:
    case kTessellationStages:
    case kMeshStages:                  return "make the primitives in a compute shader";
    default:                           return {};
  }
  // clang-format on
}

}  // namespace

raise::TargetSupport Support(const WriteOptions& /*options*/) {
  return {.capabilities = ir::kWgslCapabilities | kLowered,
          .keeps_in_bounds = {kUnsizedBindingArrays},
          .way_out = WayOut};
}

}  // namespace woad::wgsl
