// What each version of SPIR-V has.
#pragma once

#include <cstdint>

#include "base/enum_table.h"
#include "woad/options.h"

namespace woad {
WOAD_UNORDERED(SpirvVersion);
}

namespace woad::spirv::writer {

struct Version {
  // As the module's header gives it.
  uint32_t word = 0;
  bool has_copy_logical = false;
  // A scalar condition can choose between vectors.
  bool selects_by_scalar = false;
  // An entry point's interface has every variable that it reaches.
  bool lists_all_variables = false;
  // These need no extension.
  bool has_vulkan_memory_model = false;
  bool has_demote_and_dot_product = false;
  // In favour of OpTerminateInvocation.
  bool deprecates_kill = false;
};

constexpr Version VersionOf(const WriteOptions& options) {
  switch (options.spirv.version) {
    case SpirvVersion::kAuto:
    case SpirvVersion::k1_3:
      return {0x10300, false, false, false};
    case SpirvVersion::k1_4:
      return {0x10400, true, true, true};
    case SpirvVersion::k1_5:
      return {0x10500, true, true, true, true};
    case SpirvVersion::k1_6:
      return {0x10600, true, true, true, true, true, true};
  }
  return {};
}

}  // namespace woad::spirv::writer
