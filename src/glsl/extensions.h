// What a shader can need beyond the oldest version of GLSL.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"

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
  kCubeMapArray,
  kFineDerivatives,
  kPrecise,
  kSampleVariables,
  kSampleInterpolation,
  kNoPerspective,
  kPrimitiveId,
  kDualSourceBlending,
};

// The lines that ask for it.
constexpr std::optional<std::string_view> RowOf(Extension extension) {
  switch (extension) {
    case Extension::kNone:
      return "";
    case Extension::kFloat16:
      // GL drivers have the first, and compilers to SPIR-V the second.
      return "#ifdef GL_AMD_gpu_shader_half_float\n"
             "#extension GL_AMD_gpu_shader_half_float : require\n"
             "#else\n"
             "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"
             "#endif\n";
    case Extension::kSubgroupBasic:
      return "#extension GL_KHR_shader_subgroup_basic : require\n";
    case Extension::kSubgroupVote:
      return "#extension GL_KHR_shader_subgroup_vote : require\n";
    case Extension::kSubgroupArithmetic:
      return "#extension GL_KHR_shader_subgroup_arithmetic : require\n";
    case Extension::kSubgroupBallot:
      return "#extension GL_KHR_shader_subgroup_ballot : require\n";
    case Extension::kSubgroupShuffle:
      return "#extension GL_KHR_shader_subgroup_shuffle : require\n";
    case Extension::kSubgroupShuffleRelative:
      return "#extension GL_KHR_shader_subgroup_shuffle_relative : require\n";
    case Extension::kSubgroupQuad:
      return "#extension GL_KHR_shader_subgroup_quad : require\n";
    case Extension::kSubgroupFloat16:
      return "#extension GL_EXT_shader_subgroup_extended_types_float16 : require\n";
    case Extension::kShadowLod:
      return "#extension GL_EXT_texture_shadow_lod : require\n";
    case Extension::kInt64Atomics:
      // GL drivers have the first, and compilers to SPIR-V the second.
      return "#extension GL_ARB_gpu_shader_int64 : require\n"
             "#ifdef GL_NV_shader_atomic_int64\n"
             "#extension GL_NV_shader_atomic_int64 : require\n"
             "#else\n"
             "#extension GL_EXT_shader_atomic_int64 : require\n"
             "#endif\n";
    case Extension::kControlFlowHints:
      return "#ifdef GL_EXT_control_flow_attributes\n"
             "#extension GL_EXT_control_flow_attributes : require\n"
             "#define HINT_UNROLL [[unroll]]\n"
             "#define HINT_DONT_UNROLL [[dont_unroll]]\n"
             "#define HINT_FLATTEN [[flatten]]\n"
             "#define HINT_DONT_FLATTEN [[dont_flatten]]\n"
             "#else\n"
             "#define HINT_UNROLL\n"
             "#define HINT_DONT_UNROLL\n"
             "#define HINT_FLATTEN\n"
             "#define HINT_DONT_FLATTEN\n"
             "#endif\n";
    case Extension::kCubeMapArray:
      return "#extension GL_EXT_texture_cube_map_array : require\n";
    case Extension::kFineDerivatives:
      // The difference to the quad's neighbour, signed by the side on which that lies.
      return "#ifdef GL_KHR_shader_subgroup_quad\n"
             "#extension GL_KHR_shader_subgroup_quad : require\n"
             "#define dFdxFine(v) ((subgroupQuadSwapHorizontal(v) - (v)) * "
             "sign(subgroupQuadSwapHorizontal(gl_FragCoord.x) - gl_FragCoord.x))\n"
             "#define dFdyFine(v) ((subgroupQuadSwapVertical(v) - (v)) * "
             "sign(subgroupQuadSwapVertical(gl_FragCoord.y) - gl_FragCoord.y))\n"
             "#else\n"
             "#define dFdxFine(v) dFdx(v)\n"
             "#define dFdyFine(v) dFdy(v)\n"
             "#endif\n"
             "#define fwidthFine(v) (abs(dFdxFine(v)) + abs(dFdyFine(v)))\n";
    case Extension::kPrecise:
      return "#extension GL_EXT_gpu_shader5 : require\n";
    case Extension::kSampleVariables:
      return "#extension GL_OES_sample_variables : require\n";
    case Extension::kSampleInterpolation:
      return "#extension GL_OES_shader_multisample_interpolation : require\n";
    case Extension::kNoPerspective:
      return "#extension GL_NV_shader_noperspective_interpolation : require\n";
    case Extension::kPrimitiveId:
      return "#extension GL_EXT_geometry_shader : require\n";
    case Extension::kDualSourceBlending:
      return "#extension GL_EXT_blend_func_extended : require\n";
  }
  return std::nullopt;
}

using ExtensionSet = EnumSet<Extension>;

}  // namespace woad::glsl
