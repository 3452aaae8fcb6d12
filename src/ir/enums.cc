#include "ir/enums.h"

#include <iterator>

namespace woad::ir {

#define WOAD_SPELLINGS(Enum, kLast, ...)                                     \
  SpellingList Spellings(Enum) {                                             \
    static constexpr std::string_view kList[] = {__VA_ARGS__};               \
    static_assert(std::size(kList) == static_cast<size_t>(Enum::kLast) + 1); \
    return kList;                                                            \
  }

WOAD_SPELLINGS(Scalar, kAbstractFloat, "", "bool", "i32", "u32", "f32", "f16", "abstract-int",
               "abstract-float")
WOAD_SPELLINGS(AddressSpace, kOutput, "", "function", "private", "workgroup", "uniform", "storage",
               "immediate", "handle", "input", "output")
WOAD_SPELLINGS(Access, kReadWrite, "", "read", "write", "read_write")
WOAD_SPELLINGS(Stage, kCompute, "", "vertex", "fragment", "compute")
WOAD_SPELLINGS(TextureDim, kCubeArray, "1d", "2d", "2d_array", "3d", "cube", "cube_array")
WOAD_SPELLINGS(TexelFormat, kRg11B10Ufloat, "", "rgba8unorm", "rgba8snorm", "rgba8uint",
               "rgba8sint", "rgba16uint", "rgba16sint", "rgba16float", "r32uint", "r32sint",
               "r32float", "rg32uint", "rg32sint", "rg32float", "rgba32uint", "rgba32sint",
               "rgba32float", "bgra8unorm", "rgba16unorm", "rgba16snorm", "rg8unorm", "rg8snorm",
               "rg8uint", "rg8sint", "rg16unorm", "rg16snorm", "rg16uint", "rg16sint", "rg16float",
               "r8unorm", "r8snorm", "r8uint", "r8sint", "r16unorm", "r16snorm", "r16uint",
               "r16sint", "r16float", "rgb10a2unorm", "rgb10a2uint", "rg11b10ufloat")
WOAD_SPELLINGS(BuiltinValue, kPointSize, "", "vertex_index", "instance_index", "clip_distances",
               "position", "front_facing", "frag_depth", "primitive_index", "sample_index",
               "sample_mask", "local_invocation_id", "local_invocation_index",
               "global_invocation_id", "global_invocation_index", "workgroup_id", "workgroup_index",
               "num_workgroups", "subgroup_invocation_id", "subgroup_size", "subgroup_id",
               "num_subgroups", "point_size")
WOAD_SPELLINGS(Interpolation, kFlat, "", "perspective", "linear", "flat")
WOAD_SPELLINGS(Sampling, kEither, "", "center", "centroid", "sample", "first", "either")
WOAD_SPELLINGS(DepthMode, kGreater, "", "less", "greater")
WOAD_SPELLINGS(Feature, kBufferView, "", "f16", "clip_distances", "dual_source_blending",
               "subgroups", "primitive_index", "atomic_vec2u_min_max", "subgroup_size_control",
               "readonly_and_readwrite_storage_textures", "packed_4x8_integer_dot_product",
               "unrestricted_pointer_parameters", "pointer_composite_access",
               "uniform_buffer_standard_layout", "subgroup_id", "subgroup_uniformity",
               "texture_and_sampler_let", "texture_formats_tier1", "linear_indexing",
               "immediate_address_space", "fragment_depth", "swizzle_assignment", "buffer_view")

#undef WOAD_SPELLINGS

Scalar ChannelType(TexelFormat format) {
  const std::string_view name = Spelling(format);
  if (name.ends_with("uint")) return Scalar::kU32;
  return name.ends_with("sint") ? Scalar::kI32 : Scalar::kF32;
}

}  // namespace woad::ir
