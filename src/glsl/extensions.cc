#include "glsl/extensions.h"

#include <iterator>
#include <string_view>

namespace woad::glsl {
namespace {

constexpr std::string_view kDirectives[] = {
    "",
    // GL drivers have the first, and compilers to SPIR-V the second.
    "#ifdef GL_AMD_gpu_shader_half_float\n"
    "#extension GL_AMD_gpu_shader_half_float : require\n"
    "#else\n"
    "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"
    "#endif\n",
    "#extension GL_KHR_shader_subgroup_basic : require\n",
    "#extension GL_KHR_shader_subgroup_vote : require\n",
    "#extension GL_KHR_shader_subgroup_arithmetic : require\n",
    "#extension GL_KHR_shader_subgroup_ballot : require\n",
    "#extension GL_KHR_shader_subgroup_shuffle : require\n",
    "#extension GL_KHR_shader_subgroup_shuffle_relative : require\n",
    "#extension GL_KHR_shader_subgroup_quad : require\n",
    "#extension GL_EXT_shader_subgroup_extended_types_float16 : require\n",
    "#extension GL_EXT_texture_shadow_lod : require\n",
    // GL drivers have the first, and compilers to SPIR-V the second.
    "#extension GL_ARB_gpu_shader_int64 : require\n"
    "#ifdef GL_NV_shader_atomic_int64\n"
    "#extension GL_NV_shader_atomic_int64 : require\n"
    "#else\n"
    "#extension GL_EXT_shader_atomic_int64 : require\n"
    "#endif\n",
    "#ifdef GL_EXT_control_flow_attributes\n"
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
    "#endif\n",
    "#extension GL_EXT_texture_cube_map_array : require\n",
    // The difference to the quad's neighbour, signed by the side on which that lies.
    "#ifdef GL_KHR_shader_subgroup_quad\n"
    "#extension GL_KHR_shader_subgroup_quad : require\n"
    "#define dFdxFine(v) ((subgroupQuadSwapHorizontal(v) - (v)) * "
    "sign(subgroupQuadSwapHorizontal(gl_FragCoord.x) - gl_FragCoord.x))\n"
    "#define dFdyFine(v) ((subgroupQuadSwapVertical(v) - (v)) * "
    "sign(subgroupQuadSwapVertical(gl_FragCoord.y) - gl_FragCoord.y))\n"
    "#else\n"
    "#define dFdxFine(v) dFdx(v)\n"
    "#define dFdyFine(v) dFdy(v)\n"
    "#endif\n"
    "#define fwidthFine(v) (abs(dFdxFine(v)) + abs(dFdyFine(v)))\n",
    "#extension GL_EXT_gpu_shader5 : require\n",
    "#extension GL_OES_sample_variables : require\n",
    "#extension GL_OES_shader_multisample_interpolation : require\n",
    "#extension GL_NV_shader_noperspective_interpolation : require\n",
    "#extension GL_EXT_geometry_shader : require\n",
    "#extension GL_EXT_blend_func_extended : require\n",
};
static_assert(std::size(kDirectives) == static_cast<size_t>(Extension::kDualSourceBlending) + 1);

}  // namespace

std::string Extensions::Directives(bool desktop) const {
  std::string text = desktop ? "#version 460\n" : "#version 310 es\n";
  const size_t end =
      desktop ? static_cast<size_t>(Extension::kCubeMapArray) : std::size(kDirectives);
  for (size_t i = 1; i < end && bits_ >> i != 0; ++i) {
    if ((bits_ >> i & 1) != 0) text += kDirectives[i];
  }
  return text;
}

}  // namespace woad::glsl
