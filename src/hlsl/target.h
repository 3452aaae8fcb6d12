// One row for each shader model that woad writes. Code asks for a feature, not for a model.
#pragma once

#include <optional>

#include "ir/types.h"
#include "woad/options.h"

namespace woad {

struct ShaderModelInfo {
  std::string_view name;
  // What it has or polyfills. The rest is refused.
  ir::CapabilitySet capabilities;
  bool has_packed_dots = false;
  bool is_for_fxc = false;
  // Direct3D 11 has no register spaces, and few registers.
  bool has_spaces = true;
  // See FeignAtomicInitializers.
  bool checks_atomics_are_stored = false;
};

constexpr ShaderModelInfo kFxcModel = {
    "5.1",
    ir::kCommonCapabilities |
        ir::CapabilitySet{ir::Capability::kExtendedStorageFormats, ir::Capability::kClipDistances},
    false, true};

constexpr std::optional<ShaderModelInfo> RowOf(ShaderModel model) {
  using enum ir::Capability;
  using Set = ir::CapabilitySet;
  constexpr Set k60 = kFxcModel.capabilities | Set{kSubgroups};
  constexpr Set k62 = k60 | Set{kFloat16};
  constexpr Set k66 = k62 | Set{kAtomicVec2uMinMax, kSubgroupSizeControl};
  // clang-format off
  switch (model) {
    case ShaderModel::k5_0: return ShaderModelInfo{"5.0", kFxcModel.capabilities, false, true, false, true};
    case ShaderModel::k5_1: return kFxcModel;
    case ShaderModel::k6_0: return ShaderModelInfo{"6.0", k60, false};
    case ShaderModel::k6_1: return ShaderModelInfo{"6.1", k60, false};
    case ShaderModel::k6_2: return ShaderModelInfo{"6.2", k62, false};
    case ShaderModel::k6_3: return ShaderModelInfo{"6.3", k62, false};
    case ShaderModel::k6_4: return ShaderModelInfo{"6.4", k62, true};
    case ShaderModel::k6_5: return ShaderModelInfo{"6.5", k62, true};
    case ShaderModel::k6_6: return ShaderModelInfo{"6.6", k66, true};
    case ShaderModel::k6_7: return ShaderModelInfo{"6.7", k66, true};
    case ShaderModel::k6_8: return ShaderModelInfo{"6.8", k66, true};
  }
  // clang-format on
  return std::nullopt;
}
WOAD_UNORDERED(ShaderModel);

}  // namespace woad

namespace woad::hlsl {

// What some shader model has.
constexpr ir::CapabilitySet kAllCapabilities = [] {
  ir::CapabilitySet all;
  for (const ShaderModelInfo& row : kEnumRows<ShaderModel>) all = all | row.capabilities;
  return all;
}();

constexpr uint32_t kRenderTargets = 8;

// The compiler that will read the output.
struct Target {
  explicit Target(const WriteOptions& options)
      : fxc(options.format == Format::kHlslFxc),
        is_2021(!fxc && options.hlsl.version != HlslVersion::k2018),
        model(RowOf(options.hlsl.shader_model).value_or(kFxcModel)) {
    if (fxc && !model.is_for_fxc) model = kFxcModel;
  }

  bool fxc;
  // Before HLSL 2021, `&&`, `||` and `?:` take vectors and evaluate every operand, and a loop's
  // variable outlives the loop.
  bool is_2021;
  ShaderModelInfo model;
};

// Whether a texture's texel is a scalar in HLSL. Direct3D can always load from a writable texture
// of one 32-bit channel, but only if it is declared with one.
inline bool HasScalarTexel(const ir::Type& texture) {
  const bool one_word = InfoOf(texture.format).IsOneWord();
  return texture.IsDepth() || (one_word && texture.access == Access::kReadWrite);
}

}  // namespace woad::hlsl
