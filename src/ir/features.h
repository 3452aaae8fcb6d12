// The rows of WGSL's extensions.
#pragma once

#include <string_view>

#include "base/enum_table.h"
#include "woad/shader.h"

namespace woad {

WOAD_UNORDERED(Feature);

struct FeatureInfo {
  std::string_view spelling;
  // A module must `enable` it. The others are language features, which `requires` may name.
  bool needs_enable = false;
};

constexpr std::optional<FeatureInfo> RowOf(Feature feature) {
  using Info = FeatureInfo;
  // clang-format off
  switch (feature) {
    case Feature::kNone:                                return Info{};
    case Feature::kF16:                                 return Info{"f16", true};
    case Feature::kClipDistances:                       return Info{"clip_distances", true};
    case Feature::kDualSourceBlending:                  return Info{"dual_source_blending", true};
    case Feature::kSubgroups:                           return Info{"subgroups", true};
    case Feature::kPrimitiveIndex:                      return Info{"primitive_index", true};
    case Feature::kAtomicVec2uMinMax:                   return Info{"atomic_vec2u_min_max", true};
    case Feature::kSubgroupSizeControl:                 return Info{"subgroup_size_control", true};
    case Feature::kReadonlyAndReadwriteStorageTextures: return Info{"readonly_and_readwrite_storage_textures"};
    case Feature::kPacked4x8IntegerDotProduct:          return Info{"packed_4x8_integer_dot_product"};
    case Feature::kUnrestrictedPointerParameters:       return Info{"unrestricted_pointer_parameters"};
    case Feature::kPointerCompositeAccess:              return Info{"pointer_composite_access"};
    case Feature::kUniformBufferStandardLayout:         return Info{"uniform_buffer_standard_layout"};
    case Feature::kSubgroupId:                          return Info{"subgroup_id"};
    case Feature::kSubgroupUniformity:                  return Info{"subgroup_uniformity"};
    case Feature::kTextureAndSamplerLet:                return Info{"texture_and_sampler_let"};
    case Feature::kTextureFormatsTier1:                 return Info{"texture_formats_tier1"};
    case Feature::kLinearIndexing:                      return Info{"linear_indexing"};
    case Feature::kImmediateAddressSpace:               return Info{"immediate_address_space"};
    case Feature::kFragmentDepth:                       return Info{"fragment_depth"};
    case Feature::kSwizzleAssignment:                   return Info{"swizzle_assignment"};
    case Feature::kBufferView:                          return Info{"buffer_view"};
  }
  // clang-format on
  return std::nullopt;
}
static_assert(kEnumCount<Feature> <= 32, "FeatureSet has 32 bits");

}  // namespace woad
