// GLSL's own functions, where they differ from the IR's operations. Each takes GLSL's arguments.
#pragma once

#include <cstdint>
#include <string_view>

#include "glsl/extensions.h"

namespace woad::glsl {

// `length` is a method of arrays. `combine` is the constructor of a combined sampler, such as
// `sampler2D(t, s)`. `texelAddress` is a pointer, written as the first arguments of an image
// atomic.
// clang-format off
enum class Intrinsic : uint8_t {
  kFloatBitsToInt, kFloatBitsToUint, kIntBitsToFloat, kUintBitsToFloat, kFloat16BitsToInt16,
  kFloat16BitsToUint16, kInt16BitsToFloat16, kUint16BitsToFloat16, kDoubleBitsToInt64,
  kDoubleBitsToUint64, kInt64BitsToDouble, kUint64BitsToDouble, kPackFloat2x16, kUnpackFloat2x16,
  kPackUint2x16, kUnpackUint2x16, kPackUint2x32, kUnpackUint2x32, kPackDouble2x32,
  kUnpackDouble2x32, kPack16, kPack32, kUnpack8, kBitCount, kFindLsb, kFindMsb, kBitfieldExtract,
  kBitfieldInsert, kFrexp, kLength, kAtomicCompSwap, kAtomicLoad, kBarrier, kSubgroupBarrier,
  kMemoryBarrier, kGroupMemoryBarrier, kMemoryBarrierShared, kMemoryBarrierBuffer,
  kMemoryBarrierImage, kCombine, kTexelAddress, kTextureSize, kTextureQueryLevels, kTextureQueryLod,
  kTextureSamples, kImageSize, kImageSamples, kImageStore, kSubpassLoad, kCoopMatLoad,
  kCoopMatStore, kCoopMatMulAdd, kRayQueryVertexPositions, kImageLoad, kTexelFetch, kTexture,
  kTextureOffset, kTextureLod, kTextureLodOffset, kTextureGrad, kTextureGradOffset, kTextureGather,
  kTextureGatherOffset, kTextureGatherOffsets, kTextureClamp, kTextureOffsetClamp,
  kTextureGradClamp, kTextureGradOffsetClamp, kSparseImageLoad, kSparseTexelFetch, kSparseTexture,
  kSparseTextureOffset, kSparseTextureLod, kSparseTextureLodOffset, kSparseTextureGrad,
  kSparseTextureGradOffset, kSparseTextureGather, kSparseTextureGatherOffset,
  kSparseTextureGatherOffsets, kSparseTextureClamp, kSparseTextureOffsetClamp,
  kSparseTextureGradClamp, kSparseTextureGradOffsetClamp,
};
// clang-format on

struct IntrinsicInfo {
  std::string_view name;
  Extension extension = Extension::kNone;
  // The function that also tells whether the texels are resident.
  std::optional<Intrinsic> sparse = {};
};

constexpr std::optional<IntrinsicInfo> RowOf(Intrinsic intrinsic) {
  using enum Intrinsic;
  using Info = IntrinsicInfo;
  // clang-format off
  switch (intrinsic) {
    case kFloatBitsToInt:                return Info{"floatBitsToInt"};
    case kFloatBitsToUint:               return Info{"floatBitsToUint"};
    case kIntBitsToFloat:                return Info{"intBitsToFloat"};
    case kUintBitsToFloat:               return Info{"uintBitsToFloat"};
    case kFloat16BitsToInt16:            return Info{"float16BitsToInt16"};
    case kFloat16BitsToUint16:           return Info{"float16BitsToUint16"};
    case kInt16BitsToFloat16:            return Info{"int16BitsToFloat16"};
    case kUint16BitsToFloat16:           return Info{"uint16BitsToFloat16"};
    case kDoubleBitsToInt64:             return Info{"doubleBitsToInt64"};
    case kDoubleBitsToUint64:            return Info{"doubleBitsToUint64"};
    case kInt64BitsToDouble:             return Info{"int64BitsToDouble"};
    case kUint64BitsToDouble:            return Info{"uint64BitsToDouble"};
    case kPackFloat2x16:                 return Info{"packFloat2x16"};
    case kUnpackFloat2x16:               return Info{"unpackFloat2x16"};
    case kPackUint2x16:                  return Info{"packUint2x16"};
    case kUnpackUint2x16:                return Info{"unpackUint2x16"};
    case kPackUint2x32:                  return Info{"packUint2x32"};
    case kUnpackUint2x32:                return Info{"unpackUint2x32"};
    case kPackDouble2x32:                return Info{"packDouble2x32"};
    case kUnpackDouble2x32:              return Info{"unpackDouble2x32"};
    case kPack16:                        return Info{"pack16"};
    case kPack32:                        return Info{"pack32"};
    case kUnpack8:                       return Info{"unpack8"};
    case kBitCount:                      return Info{"bitCount"};
    case kFindLsb:                       return Info{"findLSB"};
    case kFindMsb:                       return Info{"findMSB"};
    case kBitfieldExtract:               return Info{"bitfieldExtract"};
    case kBitfieldInsert:                return Info{"bitfieldInsert"};
    case kFrexp:                         return Info{"frexp"};
    case kLength:                        return Info{"length"};
    case kAtomicCompSwap:                return Info{"atomicCompSwap"};
    case kAtomicLoad:                    return Info{"atomicLoad", Extension::kMemoryScopes};
    case kBarrier:                       return Info{"barrier"};
    case kSubgroupBarrier:               return Info{"subgroupBarrier", Extension::kSubgroupBasic};
    case kMemoryBarrier:                 return Info{"memoryBarrier"};
    case kGroupMemoryBarrier:            return Info{"groupMemoryBarrier"};
    case kMemoryBarrierShared:           return Info{"memoryBarrierShared"};
    case kMemoryBarrierBuffer:           return Info{"memoryBarrierBuffer"};
    case kMemoryBarrierImage:            return Info{"memoryBarrierImage"};
    case kCombine:                       return Info{"combine"};
    case kTexelAddress:                  return Info{"texelAddress"};
    case kTextureSize:                   return Info{"textureSize"};
    case kTextureQueryLevels:            return Info{"textureQueryLevels"};
    case kTextureQueryLod:               return Info{"textureQueryLod"};
    case kTextureSamples:                return Info{"textureSamples"};
    case kImageSize:                     return Info{"imageSize", Extension::kImageSize};
    case kImageSamples:                  return Info{"imageSamples"};
    case kImageStore:                    return Info{"imageStore"};
    case kSubpassLoad:                   return Info{"subpassLoad"};
    case kCoopMatLoad:                   return Info{"coopMatLoad"};
    case kCoopMatStore:                  return Info{"coopMatStore"};
    case kCoopMatMulAdd:                 return Info{"coopMatMulAdd"};
    case kRayQueryVertexPositions:       return Info{"rayQueryGetIntersectionTriangleVertexPositionsEXT", Extension::kRayPositionFetch};
    case kImageLoad:                     return Info{"imageLoad", {}, kSparseImageLoad};
    case kTexelFetch:                    return Info{"texelFetch", {}, kSparseTexelFetch};
    case kTexture:                       return Info{"texture", {}, kSparseTexture};
    case kTextureOffset:                 return Info{"textureOffset", {}, kSparseTextureOffset};
    case kTextureLod:                    return Info{"textureLod", {}, kSparseTextureLod};
    case kTextureLodOffset:              return Info{"textureLodOffset", {}, kSparseTextureLodOffset};
    case kTextureGrad:                   return Info{"textureGrad", {}, kSparseTextureGrad};
    case kTextureGradOffset:             return Info{"textureGradOffset", {}, kSparseTextureGradOffset};
    case kTextureGather:                 return Info{"textureGather", {}, kSparseTextureGather};
    case kTextureGatherOffset:           return Info{"textureGatherOffset", {}, kSparseTextureGatherOffset};
    case kTextureGatherOffsets:          return Info{"textureGatherOffsets", {}, kSparseTextureGatherOffsets};
    case kTextureClamp:                  return Info{"textureClampARB", Extension::kMinLevel, kSparseTextureClamp};
    case kTextureOffsetClamp:            return Info{"textureOffsetClampARB", Extension::kMinLevel, kSparseTextureOffsetClamp};
    case kTextureGradClamp:              return Info{"textureGradClampARB", Extension::kMinLevel, kSparseTextureGradClamp};
    case kTextureGradOffsetClamp:        return Info{"textureGradOffsetClampARB", Extension::kMinLevel, kSparseTextureGradOffsetClamp};
    case kSparseImageLoad:               return Info{"sparseImageLoadARB", Extension::kSparse};
    case kSparseTexelFetch:              return Info{"sparseTexelFetchARB", Extension::kSparse};
    case kSparseTexture:                 return Info{"sparseTextureARB", Extension::kSparse};
    case kSparseTextureOffset:           return Info{"sparseTextureOffsetARB", Extension::kSparse};
    case kSparseTextureLod:              return Info{"sparseTextureLodARB", Extension::kSparse};
    case kSparseTextureLodOffset:        return Info{"sparseTextureLodOffsetARB", Extension::kSparse};
    case kSparseTextureGrad:             return Info{"sparseTextureGradARB", Extension::kSparse};
    case kSparseTextureGradOffset:       return Info{"sparseTextureGradOffsetARB", Extension::kSparse};
    case kSparseTextureGather:           return Info{"sparseTextureGatherARB", Extension::kSparse};
    case kSparseTextureGatherOffset:     return Info{"sparseTextureGatherOffsetARB", Extension::kSparse};
    case kSparseTextureGatherOffsets:    return Info{"sparseTextureGatherOffsetsARB", Extension::kSparse};
    case kSparseTextureClamp:            return Info{"sparseTextureClampARB", Extension::kMinLevel};
    case kSparseTextureOffsetClamp:      return Info{"sparseTextureOffsetClampARB", Extension::kMinLevel};
    case kSparseTextureGradClamp:        return Info{"sparseTextureGradClampARB", Extension::kMinLevel};
    case kSparseTextureGradOffsetClamp:  return Info{"sparseTextureGradOffsetClampARB", Extension::kMinLevel};
  }
  // clang-format on
  return std::nullopt;
}

// Empty past the last one.
inline std::string_view IntrinsicName(uint32_t intrinsic) {
  if (intrinsic >= kEnumCount<Intrinsic>) return {};
  return InfoOf(static_cast<Intrinsic>(intrinsic)).name;
}

}  // namespace woad::glsl
