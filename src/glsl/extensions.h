// What a shader can need beyond GLSL ES 3.10 or GLSL 4.60.
#pragma once

#include <cstdint>
#include <string>

namespace woad::glsl {

enum class Extension : uint8_t {
  kNone,
  kFloat16,
  kSubgroupBasic,
  kSubgroupVote,
  kSubgroupArithmetic,
  kSubgroupBallot,
  kSubgroupShuffle,
  kSubgroupShuffleRelative,
  kSubgroupQuad,
  kSubgroupFloat16,
  kShadowLod,
  kInt64Atomics,
  kControlFlowHints,
  // Desktop GLSL has the rest built in.
  kCubeMapArray,
  kFineDerivatives,
  kPrecise,
  kSampleVariables,
  kSampleInterpolation,
  kNoPerspective,
  kPrimitiveId,
  kDualSourceBlending,
};

class Extensions {
 public:
  void Add(Extension extension) { bits_ |= 1U << static_cast<uint32_t>(extension); }
  // `#version` and the `#extension` lines.
  std::string Directives(bool desktop) const;

 private:
  uint32_t bits_ = 0;
};

}  // namespace woad::glsl
