#include "woad/formats.h"

#include "api/targets.h"
#include "hlsl/target.h"
#include "ir/enums.h"
#include "msl/version.h"

namespace woad {

FormatInfo Describe(Format format) { return api::TargetFor(format).info; }

std::string_view NameOf(Format format) { return api::TargetFor(format).info.name; }

std::string_view NameOf(Stage stage) { return RowOf(stage).value_or(StageInfo{}).spelling; }

// clang-format off
std::string_view NameOf(Capability capability) { return RowOf(capability).value_or(CapabilityInfo{}).spelling; }

std::string_view NameOf(SpirvVersion version) {
  switch (version) {
    case SpirvVersion::k1_3: return "1.3";
    case SpirvVersion::k1_4: return "1.4";
    case SpirvVersion::k1_5: return "1.5";
    case SpirvVersion::k1_6: return "1.6";
    case SpirvVersion::kAuto: return "auto";
  }
  return {};
}

std::string_view NameOf(HlslVersion version) {
  switch (version) {
    case HlslVersion::k2018: return "2018";
    case HlslVersion::k2021: return "2021";
  }
  return {};
}

std::string_view NameOf(Workaround workaround) {
  using enum Workaround;
  switch (workaround) {
    case kScalarMinMaxClamp: return "scalar_min_max_clamp";
    case kDirectHandles: return "direct_handles";
    case kMatricesByPointer: return "matrices_by_pointer";
    case kSwitchAsIf: return "switch_as_if";
    case kPolyfillNormalizedPacking: return "polyfill_normalized_packing";
    case kPolyfillPackedDots: return "polyfill_packed_dots";
    case kPolyfillReflect: return "polyfill_reflect";
    case kPolyfillNegateAbs: return "polyfill_negate_abs";
    case kF16BroadcastAsF32: return "f16_broadcast_as_f32";
    case kAtomicStoreAsExchange: return "atomic_store_as_exchange";
    case kWholeBoolVectorStores: return "whole_bool_vector_stores";
  }
  return {};
}
// clang-format on

std::string_view NameOf(MslVersion version) {
  return RowOf(version).value_or(MslVersionInfo{}).name;
}

std::string_view NameOf(ShaderModel model) { return RowOf(model).value_or(ShaderModelInfo{}).name; }

}  // namespace woad
