// The SPIR-V instructions that the IR has no operation for. Raise passes make them, with their
// operands in SPIR-V's order.
#pragma once

#include <cstdint>
#include <string_view>

namespace woad::spirv::writer {

enum class Intrinsic : uint8_t {
  kVectorTimesScalar,
  kMatrixTimesScalar,
  kVectorTimesMatrix,
  kMatrixTimesVector,
  kMatrixTimesMatrix,
  kCopyLogical,
  // (pointer, value, comparator), giving the old value.
  kAtomicCompareExchange,
  // Where SPIR-V takes a sampled image, these take a texture and a sampler, or a combined texture
  // twice. The mask of image operands is a u32 constant. With a struct as its type, one is sparse.
  kImageSampleImplicitLod,
  kImageSampleExplicitLod,
  kImageSampleDrefImplicitLod,
  kImageSampleDrefExplicitLod,
  kImageGather,
  kImageDrefGather,
  kImageFetch,
  kImageRead,
  kImageWrite,
  kImageQuerySize,
  kImageQuerySizeLod,
  kImageQueryLod,
  kImageTexelPointer,
};

// For the IR's text form.
std::string_view IntrinsicName(uint32_t intrinsic);

}  // namespace woad::spirv::writer
