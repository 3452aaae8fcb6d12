// The instructions on images and samplers.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// The opcode that reads the same texels with no residency code. Any other is its own.
constexpr uint32_t DenseOpcode(uint32_t op) {
  if (op >= SpvOpImageSparseSampleImplicitLod && op <= SpvOpImageSparseDrefGather)
    return op - SpvOpImageSparseSampleImplicitLod + SpvOpImageSampleImplicitLod;
  return op == SpvOpImageSparseRead ? uint32_t{SpvOpImageRead} : op;
}

constexpr bool IsImageOperation(uint32_t op) {
  return (DenseOpcode(op) >= SpvOpSampledImage && DenseOpcode(op) <= SpvOpImageQuerySamples) ||
         op == SpvOpImageSparseTexelsResident || op == SpvOpImageTexelPointer;
}

// The eight opcodes that sample are consecutive, with one bit each for these.
enum SampleVariant : uint8_t { kExplicitLevel = 1, kDepthReference = 2, kProjective = 4 };

constexpr bool IsVariant(uint32_t dense_op, SampleVariant variant) {
  return dense_op <= SpvOpImageSampleProjDrefExplicitLod &&
         ((dense_op - SpvOpImageSampleImplicitLod) & variant) != 0;
}

// The word of the image operands' mask, in an instruction that reads or writes texels.
constexpr uint32_t ImageOperandsAt(uint32_t dense_op) {
  if (dense_op == SpvOpImageWrite) return 4;
  const bool gathers = dense_op == SpvOpImageGather || dense_op == SpvOpImageDrefGather;
  return gathers || IsVariant(dense_op, kDepthReference) ? 6 : 5;
}

void LowerImage(Reader& r, Instruction inst);

// The IR's pointer for an OpImageTexelPointer.
Value TexelPointer(Reader& r, const Handle& texel);

}  // namespace woad::spirv::reader
