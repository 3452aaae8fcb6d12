// The formats that woad writes, and the names that the command and JSON give to choices.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "woad/export.h"
#include "woad/options.h"

namespace woad {

struct FormatInfo {
  // Whether the code is in `Output::text` or `Output::spirv`.
  enum class Code : uint8_t { kText, kWords };
  // What one output holds. A whole module includes what no entry point uses, and may have none.
  enum class Unit : uint8_t { kEntryPoint, kAllEntryPoints, kWholeModule };

  std::string_view name;
  // With its dot.
  std::string_view extension;
  Code code;
  Unit unit;
};

// Also for a format that this build leaves out.
WOAD_API FormatInfo Describe(Format format);

// Each is empty for Stage::kNone, and for a value that is no enumerator.
WOAD_API std::string_view NameOf(Format format);
WOAD_API std::string_view NameOf(Stage stage);
WOAD_API std::string_view NameOf(Capability capability);
WOAD_API std::string_view NameOf(SpirvVersion version);
WOAD_API std::string_view NameOf(ShaderModel model);
WOAD_API std::string_view NameOf(HlslVersion version);
WOAD_API std::string_view NameOf(MslVersion version);
WOAD_API std::string_view NameOf(Workaround workaround);

// The enumerators that have a name.
template <typename Enum>
std::vector<Enum> NamedValues() {
  static_assert(sizeof(Enum) == 1);
  std::vector<Enum> values;
  for (int i = 0; i <= UINT8_MAX; ++i) {
    if (!NameOf(static_cast<Enum>(i)).empty()) values.push_back(static_cast<Enum>(i));
  }
  return values;
}

}  // namespace woad
