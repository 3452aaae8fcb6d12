#include "spirv/writer/enumerants.h"

namespace woad::spirv::writer {
namespace {

// clang-format off
SpvImageFormat NameOf(TexelFormat format) {
  using enum TexelFormat;
  switch (format) {
    case kRgba8Unorm:    return SpvImageFormatRgba8;
    case kRgba8Snorm:    return SpvImageFormatRgba8Snorm;
    case kRgba8Uint:     return SpvImageFormatRgba8ui;
    case kRgba8Sint:     return SpvImageFormatRgba8i;
    case kRgba16Uint:    return SpvImageFormatRgba16ui;
    case kRgba16Sint:    return SpvImageFormatRgba16i;
    case kRgba16Float:   return SpvImageFormatRgba16f;
    case kR32Uint:       return SpvImageFormatR32ui;
    case kR32Sint:       return SpvImageFormatR32i;
    case kR32Float:      return SpvImageFormatR32f;
    case kRg32Uint:      return SpvImageFormatRg32ui;
    case kRg32Sint:      return SpvImageFormatRg32i;
    case kRg32Float:     return SpvImageFormatRg32f;
    case kRgba32Uint:    return SpvImageFormatRgba32ui;
    case kRgba32Sint:    return SpvImageFormatRgba32i;
    case kRgba32Float:   return SpvImageFormatRgba32f;
    case kBgra8Unorm:    return SpvImageFormatUnknown;
    case kRgba16Unorm:   return SpvImageFormatRgba16;
    case kRgba16Snorm:   return SpvImageFormatRgba16Snorm;
    case kRg8Unorm:      return SpvImageFormatRg8;
    case kRg8Snorm:      return SpvImageFormatRg8Snorm;
    case kRg8Uint:       return SpvImageFormatRg8ui;
    case kRg8Sint:       return SpvImageFormatRg8i;
    case kRg16Unorm:     return SpvImageFormatRg16;
    case kRg16Snorm:     return SpvImageFormatRg16Snorm;
    case kRg16Uint:      return SpvImageFormatRg16ui;
    case kRg16Sint:      return SpvImageFormatRg16i;
    case kRg16Float:     return SpvImageFormatRg16f;
    case kR8Unorm:       return SpvImageFormatR8;
    case kR8Snorm:       return SpvImageFormatR8Snorm;
    case kR8Uint:        return SpvImageFormatR8ui;
    case kR8Sint:        return SpvImageFormatR8i;
    case kR16Unorm:      return SpvImageFormatR16;
    case kR16Snorm:      return SpvImageFormatR16Snorm;
    case kR16Uint:       return SpvImageFormatR16ui;
    case kR16Sint:       return SpvImageFormatR16i;
    case kR16Float:      return SpvImageFormatR16f;
    case kRgb10A2Unorm:  return SpvImageFormatRgb10A2;
    case kRgb10A2Uint:   return SpvImageFormatRgb10a2ui;
    case kRg11B10Ufloat: return SpvImageFormatR11fG11fB10f;
    case kNone:          break;
    default:  // UNSPELLED
      break;
  }
  return SpvImageFormatUnknown;
}

}  // namespace

ir::CapabilitySet Capabilities() { return ir::kWgslCapabilities; }

SpvCapability CapabilityOf(ir::Scalar scalar) {
  using enum ir::Scalar;
  switch (scalar) {
    case kBool: case kI32: case kU32: case kF32:        return SpvCapabilityShader;
    case kF16:                                          return SpvCapabilityFloat16;
    case kNone: case kAbstractInt: case kAbstractFloat: break;
    default:  // UNSPELLED
      break;
  }
  return SpvCapabilityMax;
}

Capable<SpvExecutionModel> ModelOf(Stage stage) {
  switch (stage) {
    case Stage::kVertex:   return {SpvExecutionModelVertex};
    case Stage::kFragment: return {SpvExecutionModelFragment};
    case Stage::kCompute:  return {SpvExecutionModelGLCompute};
    case Stage::kNone:     break;
    default:  // UNSPELLED
      break;
  }
  return {SpvExecutionModelMax};
}

ModeSpelling SpellingOf(ir::ExecutionMode mode) {
  using enum ir::ExecutionMode;
  // Newer than the oldest headers that woad builds with.
  constexpr auto kMaximallyReconvergesKhr = static_cast<SpvExecutionMode>(6023);
  switch (mode) {
    case kEarlyFragmentTests:         return {SpvExecutionModeEarlyFragmentTests};
    case kDepthUnchanged:             return {SpvExecutionModeDepthUnchanged};
    case kSubgroupUniformControlFlow: return {SpvExecutionModeSubgroupUniformControlFlowKHR, "SPV_KHR_subgroup_uniform_control_flow"};
    case kMaximallyReconverges:       return {kMaximallyReconvergesKhr, "SPV_KHR_maximal_reconvergence"};
    default:  // UNSPELLED
      break;
  }
  return {SpvExecutionModeMax};
}

SpvStorageClass StorageClassOf(ir::AddressSpace space) {
  using enum ir::AddressSpace;
  switch (space) {
    case kFunction:  return SpvStorageClassFunction;
    case kPrivate:   return SpvStorageClassPrivate;
    case kWorkgroup: return SpvStorageClassWorkgroup;
    case kUniform:   return SpvStorageClassUniform;
    case kStorage:   return SpvStorageClassStorageBuffer;
    case kImmediate: return SpvStorageClassPushConstant;
    case kHandle:    return SpvStorageClassUniformConstant;
    case kInput:     return SpvStorageClassInput;
    case kOutput:    return SpvStorageClassOutput;
    case kNone:      break;
    default:  // UNSPELLED
      break;
  }
  return SpvStorageClassMax;
}

SpvDim DimOf(TextureDim dim) {
  using enum TextureDim;
  switch (dim) {
    case k1D:                    return SpvDim1D;
    case k2D: case k2DArray:     return SpvDim2D;
    case k3D:                    return SpvDim3D;
    case kCube: case kCubeArray: return SpvDimCube;
    default:  // UNSPELLED
      break;
  }
  return SpvDimMax;
}

Capable<SpvBuiltIn> BuiltInOf(BuiltinValue builtin, ir::AddressSpace space) {
  using enum BuiltinValue;
  const bool is_input = space == ir::AddressSpace::kInput;
  switch (builtin) {
    case kVertexIndex:          return {SpvBuiltInVertexIndex};
    case kInstanceIndex:        return {SpvBuiltInInstanceIndex};
    case kClipDistances:        return {SpvBuiltInClipDistance, SpvCapabilityClipDistance};
    case kPosition:             return {is_input ? SpvBuiltInFragCoord : SpvBuiltInPosition};
    case kPointSize:            return {SpvBuiltInPointSize};
    case kFrontFacing:          return {SpvBuiltInFrontFacing};
    case kFragDepth:            return {SpvBuiltInFragDepth};
    case kPrimitiveIndex:       return {SpvBuiltInPrimitiveId, SpvCapabilityGeometry};
    case kSampleIndex:          return {SpvBuiltInSampleId, SpvCapabilitySampleRateShading};
    case kSampleMask:           return {SpvBuiltInSampleMask};
    case kLocalInvocationId:    return {SpvBuiltInLocalInvocationId};
    case kLocalInvocationIndex: return {SpvBuiltInLocalInvocationIndex};
    case kGlobalInvocationId:   return {SpvBuiltInGlobalInvocationId};
    case kWorkgroupId:          return {SpvBuiltInWorkgroupId};
    case kNumWorkgroups:        return {SpvBuiltInNumWorkgroups};
    case kSubgroupInvocationId: return {SpvBuiltInSubgroupLocalInvocationId, SpvCapabilityGroupNonUniform};
    case kSubgroupSize:         return {SpvBuiltInSubgroupSize, SpvCapabilityGroupNonUniform};
    case kSubgroupId:           return {SpvBuiltInSubgroupId, SpvCapabilityGroupNonUniform};
    case kNumSubgroups:         return {SpvBuiltInNumSubgroups, SpvCapabilityGroupNonUniform};
    case kNone: case kGlobalInvocationIndex: case kWorkgroupIndex: break;
    default:  // UNSPELLED
      break;
  }
  return {SpvBuiltInMax};
}
// clang-format on

Capable<SpvImageFormat> ImageFormatOf(TexelFormat format) {
  const bool extended = InfoOf(format).capability() == ir::Capability::kExtendedStorageFormats;
  return {NameOf(format),
          extended ? SpvCapabilityStorageImageExtendedFormats : SpvCapabilityShader};
}

}  // namespace woad::spirv::writer
