// Which version of SPIR-V and which memory model a module is written in, and what they have.
#pragma once

#include <cstdint>

#include "base/enum_table.h"
#include "raise/context.h"
#include "raise/target_support.h"

namespace woad {
WOAD_UNORDERED(SpirvVersion);
}

namespace woad::spirv::writer {

struct Version {
  // As the module's header gives it.
  constexpr uint32_t word() const { return 0x10000 | minor << 8; }

  constexpr bool has_copy_logical() const { return minor >= 4; }
  // A scalar condition can choose between vectors.
  constexpr bool selects_by_scalar() const { return minor >= 4; }
  // An entry point's interface has every variable that it reaches.
  constexpr bool lists_all_variables() const { return minor >= 4; }
  // ShaderLayer and ShaderViewportIndex, in place of one capability for both.
  constexpr bool has_shader_layer() const { return minor >= 5; }
  // Vulkan allows offsets and strides only on the types of buffers.
  constexpr bool separates_layouts() const { return minor >= 5; }
  // In favour of OpTerminateInvocation.
  constexpr bool deprecates_kill() const { return minor >= 6; }

  uint32_t minor = 3;
};

// The one that was asked for, or else the oldest that the module fits. After the shared passes.
Version VersionOf(const raise::Context& context);

// It is asked for, or cooperative matrices need it.
bool UsesVulkanMemoryModel(const raise::Context& context);

raise::TargetSupport SupportOf(SpirvVersion version);

}  // namespace woad::spirv::writer
