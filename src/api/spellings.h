// How JSON spells the public enumerations that WGSL has no words for. Indexed by enumerator.
#pragma once

#include <string_view>

namespace woad::api {

constexpr std::string_view kFormatNames[] = {"spirv", "glsl", "hlsl", "hlsl-fxc", "wgsl", "ir"};
constexpr std::string_view kSpirvVersionNames[] = {"1.3", "1.4"};
constexpr std::string_view kShaderModelNames[] = {"6.0", "6.2", "6.4", "6.6"};
constexpr std::string_view kSeverityNames[] = {"error", "warning", "info"};
constexpr std::string_view kScalarTypeNames[] = {"", "bool", "i32", "u32", "f32", "f16"};
constexpr std::string_view kTypeKindNames[] = {"scalar", "vector", "matrix", "array",
                                               "struct", "atomic", "buffer"};
constexpr std::string_view kResourceKindNames[] = {"uniform_buffer", "storage_buffer", "sampler",
                                                   "comparison_sampler", "texture"};
constexpr std::string_view kTextureKindNames[] = {
    "sampled", "multisampled", "depth", "depth_multisampled", "storage", "external"};
constexpr std::string_view kBindingRoleNames[] = {"resource",         "immediate_data",
                                                  "internal_values",  "second_plane",
                                                  "plane_parameters", "vertex_buffer"};
constexpr std::string_view kInternalValueNames[] = {
    "num_workgroups", "first_vertex", "first_instance", "min_depth",
    "max_depth",      "buffer_bytes", "texture_levels", "texture_samples"};

}  // namespace woad::api
