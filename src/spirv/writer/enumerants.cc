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
    case kR64Uint:       return SpvImageFormatR64ui;
    case kR64Sint:       return SpvImageFormatR64i;
    case kNone:          break;
  }
  return SpvImageFormatUnknown;
}

}  // namespace

SpvCapability CapabilityOf(ir::Scalar scalar) {
  using enum ir::Scalar;
  switch (scalar) {
    case kBool: case kI32: case kU32: case kF32:        return SpvCapabilityShader;
    case kF16:                                          return SpvCapabilityFloat16;
    case kF64:                                          return SpvCapabilityFloat64;
    case kI8: case kU8:                                 return SpvCapabilityInt8;
    case kI16: case kU16:                               return SpvCapabilityInt16;
    case kI64: case kU64:                               return SpvCapabilityInt64;
    case kNone: case kAbstractInt: case kAbstractFloat: break;
  }
  return SpvCapabilityMax;
}

Capable<SpvExecutionModel> ModelOf(Stage stage) {
  using enum Stage;
  switch (stage) {
    case kVertex:         return {SpvExecutionModelVertex};
    case kFragment:       return {SpvExecutionModelFragment};
    case kCompute:        return {SpvExecutionModelGLCompute};
    case kTessControl:    return {SpvExecutionModelTessellationControl, SpvCapabilityTessellation};
    case kTessEvaluation: return {SpvExecutionModelTessellationEvaluation, SpvCapabilityTessellation};
    case kGeometry:       return {SpvExecutionModelGeometry, SpvCapabilityGeometry};
    case kTask:           return {SpvExecutionModelTaskEXT, SpvCapabilityMeshShadingEXT};
    case kMesh:           return {SpvExecutionModelMeshEXT, SpvCapabilityMeshShadingEXT};
    case kRayGeneration:  return {SpvExecutionModelRayGenerationKHR, SpvCapabilityRayTracingKHR};
    case kIntersection:   return {SpvExecutionModelIntersectionKHR, SpvCapabilityRayTracingKHR};
    case kAnyHit:         return {SpvExecutionModelAnyHitKHR, SpvCapabilityRayTracingKHR};
    case kClosestHit:     return {SpvExecutionModelClosestHitKHR, SpvCapabilityRayTracingKHR};
    case kMiss:           return {SpvExecutionModelMissKHR, SpvCapabilityRayTracingKHR};
    case kCallable:       return {SpvExecutionModelCallableKHR, SpvCapabilityRayTracingKHR};
    case kNone:           break;
  }
  return {SpvExecutionModelMax};
}

ModeSpelling SpellingOf(ir::ExecutionMode mode) {
  using enum ir::ExecutionMode;
  switch (mode) {
    case kEarlyFragmentTests:            return {SpvExecutionModeEarlyFragmentTests};
    case kDepthUnchanged:                return {SpvExecutionModeDepthUnchanged};
    case kSubgroupUniformControlFlow:    return {SpvExecutionModeSubgroupUniformControlFlowKHR};
    case kMaximallyReconverges:          return {SpvExecutionModeMaximallyReconvergesKHR};
    case kPostDepthCoverage:             return {SpvExecutionModePostDepthCoverage, SpvCapabilitySampleMaskPostDepthCoverage};
    case kPixelInterlockOrdered:         return {SpvExecutionModePixelInterlockOrderedEXT, SpvCapabilityFragmentShaderPixelInterlockEXT};
    case kPixelInterlockUnordered:       return {SpvExecutionModePixelInterlockUnorderedEXT, SpvCapabilityFragmentShaderPixelInterlockEXT};
    case kSampleInterlockOrdered:        return {SpvExecutionModeSampleInterlockOrderedEXT, SpvCapabilityFragmentShaderSampleInterlockEXT};
    case kSampleInterlockUnordered:      return {SpvExecutionModeSampleInterlockUnorderedEXT, SpvCapabilityFragmentShaderSampleInterlockEXT};
    case kShadingRateInterlockOrdered:   return {SpvExecutionModeShadingRateInterlockOrderedEXT, SpvCapabilityFragmentShaderShadingRateInterlockEXT};
    case kShadingRateInterlockUnordered: return {SpvExecutionModeShadingRateInterlockUnorderedEXT, SpvCapabilityFragmentShaderShadingRateInterlockEXT};
    case kQuadDerivatives:               return {SpvExecutionModeQuadDerivativesKHR, SpvCapabilityQuadControlKHR};
    case kFullQuads:                     return {SpvExecutionModeRequireFullQuadsKHR, SpvCapabilityQuadControlKHR};
    case kDerivativeGroupQuads:          return {SpvExecutionModeDerivativeGroupQuadsKHR, SpvCapabilityComputeDerivativeGroupQuadsKHR};
    case kDerivativeGroupLinear:         return {SpvExecutionModeDerivativeGroupLinearKHR, SpvCapabilityComputeDerivativeGroupLinearKHR};
    case kDenormPreserve16:              return {SpvExecutionModeDenormPreserve, SpvCapabilityDenormPreserve, 16};
    case kDenormPreserve32:              return {SpvExecutionModeDenormPreserve, SpvCapabilityDenormPreserve, 32};
    case kDenormPreserve64:              return {SpvExecutionModeDenormPreserve, SpvCapabilityDenormPreserve, 64};
    case kDenormFlushToZero16:           return {SpvExecutionModeDenormFlushToZero, SpvCapabilityDenormFlushToZero, 16};
    case kDenormFlushToZero32:           return {SpvExecutionModeDenormFlushToZero, SpvCapabilityDenormFlushToZero, 32};
    case kDenormFlushToZero64:           return {SpvExecutionModeDenormFlushToZero, SpvCapabilityDenormFlushToZero, 64};
    case kSignedZeroInfNanPreserve16:    return {SpvExecutionModeSignedZeroInfNanPreserve, SpvCapabilitySignedZeroInfNanPreserve, 16};
    case kSignedZeroInfNanPreserve32:    return {SpvExecutionModeSignedZeroInfNanPreserve, SpvCapabilitySignedZeroInfNanPreserve, 32};
    case kSignedZeroInfNanPreserve64:    return {SpvExecutionModeSignedZeroInfNanPreserve, SpvCapabilitySignedZeroInfNanPreserve, 64};
    case kRoundToEven16:                 return {SpvExecutionModeRoundingModeRTE, SpvCapabilityRoundingModeRTE, 16};
    case kRoundToEven32:                 return {SpvExecutionModeRoundingModeRTE, SpvCapabilityRoundingModeRTE, 32};
    case kRoundToEven64:                 return {SpvExecutionModeRoundingModeRTE, SpvCapabilityRoundingModeRTE, 64};
    case kRoundToZero16:                 return {SpvExecutionModeRoundingModeRTZ, SpvCapabilityRoundingModeRTZ, 16};
    case kRoundToZero32:                 return {SpvExecutionModeRoundingModeRTZ, SpvCapabilityRoundingModeRTZ, 32};
    case kRoundToZero64:                 return {SpvExecutionModeRoundingModeRTZ, SpvCapabilityRoundingModeRTZ, 64};
    case kInputPoints:                   return {SpvExecutionModeInputPoints};
    case kInputLines:                    return {SpvExecutionModeInputLines};
    case kInputLinesAdjacency:           return {SpvExecutionModeInputLinesAdjacency};
    case kInputTriangles:                return {SpvExecutionModeTriangles};
    case kInputTrianglesAdjacency:       return {SpvExecutionModeInputTrianglesAdjacency};
    case kOutputLineStrip:               return {SpvExecutionModeOutputLineStrip};
    case kOutputTriangleStrip:           return {SpvExecutionModeOutputTriangleStrip};
    case kOutputPoints:                  return {SpvExecutionModeOutputPoints};
    case kOutputLines:                   return {SpvExecutionModeOutputLinesEXT};
    case kOutputTriangles:               return {SpvExecutionModeOutputTrianglesEXT};
    case kTriangles:                     return {SpvExecutionModeTriangles};
    case kQuads:                         return {SpvExecutionModeQuads};
    case kIsolines:                      return {SpvExecutionModeIsolines};
    case kSpacingEqual:                  return {SpvExecutionModeSpacingEqual};
    case kSpacingFractionalEven:         return {SpvExecutionModeSpacingFractionalEven};
    case kSpacingFractionalOdd:          return {SpvExecutionModeSpacingFractionalOdd};
    case kClockwise:                     return {SpvExecutionModeVertexOrderCw};
    case kCounterclockwise:              return {SpvExecutionModeVertexOrderCcw};
    case kPointMode:                     return {SpvExecutionModePointMode};
  }
  return {};
}

SpvStorageClass StorageClassOf(ir::AddressSpace space) {
  using enum ir::AddressSpace;
  switch (space) {
    case kFunction:             return SpvStorageClassFunction;
    case kPrivate:              return SpvStorageClassPrivate;
    case kWorkgroup:            return SpvStorageClassWorkgroup;
    case kUniform:              return SpvStorageClassUniform;
    case kStorage:              return SpvStorageClassStorageBuffer;
    case kImmediate:            return SpvStorageClassPushConstant;
    case kHandle:               return SpvStorageClassUniformConstant;
    case kInput:                return SpvStorageClassInput;
    case kOutput:               return SpvStorageClassOutput;
    case kDevice:               return SpvStorageClassPhysicalStorageBuffer;
    case kTexel:                return SpvStorageClassImage;
    case kTaskPayload:          return SpvStorageClassTaskPayloadWorkgroupEXT;
    case kRayPayload:           return SpvStorageClassRayPayloadKHR;
    case kIncomingRayPayload:   return SpvStorageClassIncomingRayPayloadKHR;
    case kCallableData:         return SpvStorageClassCallableDataKHR;
    case kIncomingCallableData: return SpvStorageClassIncomingCallableDataKHR;
    case kHitAttribute:         return SpvStorageClassHitAttributeKHR;
    case kShaderRecord:         return SpvStorageClassShaderRecordBufferKHR;
    case kNone:                 break;
  }
  return SpvStorageClassMax;
}

SpvDim DimOf(TextureDim dim) {
  using enum TextureDim;
  switch (dim) {
    case k1D: case k1DArray:     return SpvDim1D;
    case k2D: case k2DArray:     return SpvDim2D;
    case k3D:                    return SpvDim3D;
    case kCube: case kCubeArray: return SpvDimCube;
    case kBuffer:                return SpvDimBuffer;
    case kSubpass:               return SpvDimSubpassData;
  }
  return SpvDimMax;
}

Capable<SpvBuiltIn> BuiltInOf(BuiltinValue builtin) {
  using enum BuiltinValue;
  switch (builtin) {
    case kVertexIndex:             return {SpvBuiltInVertexIndex};
    case kInstanceIndex:           return {SpvBuiltInInstanceIndex};
    case kClipDistances:           return {SpvBuiltInClipDistance, SpvCapabilityClipDistance};
    case kCullDistances:           return {SpvBuiltInCullDistance, SpvCapabilityCullDistance};
    case kPosition:                return {SpvBuiltInPosition};
    case kPointSize:               return {SpvBuiltInPointSize};
    case kFrontFacing:             return {SpvBuiltInFrontFacing};
    case kFragDepth:               return {SpvBuiltInFragDepth};
    case kPrimitiveIndex:          return {SpvBuiltInPrimitiveId, SpvCapabilityGeometry};
    case kSampleIndex:             return {SpvBuiltInSampleId, SpvCapabilitySampleRateShading};
    case kSampleMask:              return {SpvBuiltInSampleMask};
    case kLocalInvocationId:       return {SpvBuiltInLocalInvocationId};
    case kLocalInvocationIndex:    return {SpvBuiltInLocalInvocationIndex};
    case kGlobalInvocationId:      return {SpvBuiltInGlobalInvocationId};
    case kWorkgroupId:             return {SpvBuiltInWorkgroupId};
    case kNumWorkgroups:           return {SpvBuiltInNumWorkgroups};
    case kSubgroupInvocationId:    return {SpvBuiltInSubgroupLocalInvocationId, SpvCapabilityGroupNonUniform};
    case kSubgroupSize:            return {SpvBuiltInSubgroupSize, SpvCapabilityGroupNonUniform};
    case kSubgroupId:              return {SpvBuiltInSubgroupId, SpvCapabilityGroupNonUniform};
    case kNumSubgroups:            return {SpvBuiltInNumSubgroups, SpvCapabilityGroupNonUniform};
    case kPointCoord:              return {SpvBuiltInPointCoord};
    case kSamplePosition:          return {SpvBuiltInSamplePosition, SpvCapabilitySampleRateShading};
    case kLayer:                   return {SpvBuiltInLayer, SpvCapabilityGeometry};
    case kViewportIndex:           return {SpvBuiltInViewportIndex, SpvCapabilityMultiViewport};
    case kViewIndex:               return {SpvBuiltInViewIndex, SpvCapabilityMultiView};
    case kDeviceIndex:             return {SpvBuiltInDeviceIndex, SpvCapabilityDeviceGroup};
    case kBaseVertex:              return {SpvBuiltInBaseVertex, SpvCapabilityDrawParameters};
    case kBaseInstance:            return {SpvBuiltInBaseInstance, SpvCapabilityDrawParameters};
    case kDrawIndex:               return {SpvBuiltInDrawIndex, SpvCapabilityDrawParameters};
    case kBarycentric:             return {SpvBuiltInBaryCoordKHR, SpvCapabilityFragmentBarycentricKHR};
    case kBarycentricLinear:       return {SpvBuiltInBaryCoordNoPerspKHR, SpvCapabilityFragmentBarycentricKHR};
    case kStencilReference:        return {SpvBuiltInFragStencilRefEXT, SpvCapabilityStencilExportEXT};
    case kPrimitiveShadingRate:    return {SpvBuiltInPrimitiveShadingRateKHR, SpvCapabilityFragmentShadingRateKHR};
    case kShadingRate:             return {SpvBuiltInShadingRateKHR, SpvCapabilityFragmentShadingRateKHR};
    case kFragmentSize:            return {SpvBuiltInFragSizeEXT, SpvCapabilityFragmentDensityEXT};
    case kFragmentInvocationCount: return {SpvBuiltInFragInvocationCountEXT, SpvCapabilityFragmentDensityEXT};
    case kFullyCovered:            return {SpvBuiltInFullyCoveredEXT, SpvCapabilityFragmentFullyCoveredEXT};
    case kInvocationId:            return {SpvBuiltInInvocationId};
    case kPatchVertices:           return {SpvBuiltInPatchVertices};
    case kTessCoord:               return {SpvBuiltInTessCoord};
    case kTessLevelOuter:          return {SpvBuiltInTessLevelOuter};
    case kTessLevelInner:          return {SpvBuiltInTessLevelInner};
    case kPointIndices:            return {SpvBuiltInPrimitivePointIndicesEXT};
    case kLineIndices:             return {SpvBuiltInPrimitiveLineIndicesEXT};
    case kTriangleIndices:         return {SpvBuiltInPrimitiveTriangleIndicesEXT};
    case kCullPrimitive:           return {SpvBuiltInCullPrimitiveEXT};
    case kLaunchId:                return {SpvBuiltInLaunchIdKHR};
    case kLaunchSize:              return {SpvBuiltInLaunchSizeKHR};
    case kWorldRayOrigin:          return {SpvBuiltInWorldRayOriginKHR};
    case kWorldRayDirection:       return {SpvBuiltInWorldRayDirectionKHR};
    case kObjectRayOrigin:         return {SpvBuiltInObjectRayOriginKHR};
    case kObjectRayDirection:      return {SpvBuiltInObjectRayDirectionKHR};
    case kRayTMin:                 return {SpvBuiltInRayTminKHR};
    case kRayTMax:                 return {SpvBuiltInRayTmaxKHR};
    case kRayFlags:                return {SpvBuiltInIncomingRayFlagsKHR};
    case kRayCullMask:             return {SpvBuiltInCullMaskKHR, SpvCapabilityRayCullMaskKHR};
    case kHitInstanceIndex:        return {SpvBuiltInInstanceId};
    case kHitInstanceCustomIndex:  return {SpvBuiltInInstanceCustomIndexKHR};
    case kHitGeometryIndex:        return {SpvBuiltInRayGeometryIndexKHR};
    case kHitKind:                 return {SpvBuiltInHitKindKHR};
    case kHitVertexPositions:      return {SpvBuiltInHitTriangleVertexPositionsKHR, SpvCapabilityRayTracingPositionFetchKHR};
    case kObjectToWorld:           return {SpvBuiltInObjectToWorldKHR};
    case kWorldToObject:           return {SpvBuiltInWorldToObjectKHR};
    case kNone: case kGlobalInvocationIndex: case kWorkgroupIndex: break;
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
