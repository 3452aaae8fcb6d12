// The optional library woad::tools, over SPIRV-Tools and glslang. Translation never uses it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "woad/diagnostic.h"
#include "woad/export.h"
#include "woad/options.h"
#include "woad/shader.h"

namespace woad::tools {

// Each returns false, and adds to `diagnostics`, if it fails.

WOAD_API bool Assemble(std::string_view text, std::vector<uint32_t>& spirv,
                       std::vector<Diagnostic>& diagnostics);
WOAD_API bool Disassemble(std::span<const uint32_t> spirv, std::string& text,
                          std::vector<Diagnostic>& diagnostics);

// By Vulkan's rules. With kAuto, those for the version in the module's header.
WOAD_API bool ValidateSpirv(std::span<const uint32_t> spirv, SpirvVersion version,
                            std::vector<Diagnostic>& diagnostics);
WOAD_API bool ValidateGlsl(const std::string& text, Stage stage,
                           std::vector<Diagnostic>& diagnostics);
WOAD_API bool ValidateVulkanGlsl(const std::string& text, Stage stage,
                                 std::vector<Diagnostic>& diagnostics);

}  // namespace woad::tools
