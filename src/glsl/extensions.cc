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
    "#ifdef GL_EXT_texture_shadow_lod\n"
    "#extension GL_EXT_texture_shadow_lod : require\n"
    "#define textureBaseLevel(s, p, compare) textureLod(s, p, compare, 0.0)\n"
    "#else\n"
    "#define textureBaseLevel(s, p, compare) texture(s, p, compare)\n"
    "#endif\n",
    "#extension GL_EXT_texture_cube_map_array : require\n",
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
