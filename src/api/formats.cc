#include "woad/formats.h"

#include "api/targets.h"
#include "ir/enums.h"

namespace woad {

FormatInfo Describe(Format format) { return api::TargetFor(format).info; }

std::string_view NameOf(Format format) { return api::TargetFor(format).info.name; }

std::string_view NameOf(Stage stage) {
  return static_cast<size_t>(stage) < ir::Spellings(stage).size() ? ir::Spelling(stage) : "";
}

// clang-format off
std::string_view NameOf(SpirvVersion version) {
  switch (version) {
    case SpirvVersion::k1_3: return "1.3";
    case SpirvVersion::k1_4: return "1.4";
  }
  return {};
}

std::string_view NameOf(ShaderModel model) {
  switch (model) {
    case ShaderModel::k6_0: return "6.0";
    case ShaderModel::k6_2: return "6.2";
    case ShaderModel::k6_4: return "6.4";
    case ShaderModel::k6_6: return "6.6";
  }
  return {};
}
// clang-format on

}  // namespace woad
