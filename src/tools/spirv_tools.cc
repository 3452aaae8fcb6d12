#include <algorithm>
#include <spirv-tools/libspirv.hpp>

#include "base/float_environment.h"
#include "woad/tools.h"

namespace woad::tools {
namespace {

spvtools::MessageConsumer Collect(std::vector<Diagnostic>& diagnostics, const char* prefix,
                                  std::string_view text = {}) {
  return [&diagnostics, prefix, text](spv_message_level_t level, const char* /*source*/,
                                      const spv_position_t& position, const char* message) {
    if (level == SPV_MSG_WARNING || level == SPV_MSG_INFO || level == SPV_MSG_DEBUG) return;
    Diagnostic& diagnostic = diagnostics.emplace_back();
    diagnostic.message = std::string(prefix) + message;
    if (text.empty()) return;
    diagnostic.location = {.offset = static_cast<uint32_t>(std::min(position.index, text.size())),
                           .length = 1,
                           .line = static_cast<uint32_t>(position.line + 1),
                           .column = static_cast<uint32_t>(position.column + 1)};
  };
}

// The assembler takes the version from its environment, and skips the comment that records it.
spv_target_env EnvironmentOf(std::string_view text) {
  constexpr std::string_view kMark = "; Version: 1.";
  constexpr spv_target_env kByMinorVersion[] = {
      SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2, SPV_ENV_UNIVERSAL_1_3,
      SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5, SPV_ENV_UNIVERSAL_1_6};
  const size_t at = text.find(kMark);
  if (at == text.npos || at + kMark.size() == text.size()) return SPV_ENV_UNIVERSAL_1_3;
  return kByMinorVersion[std::clamp(text[at + kMark.size()] - '0', 0, 6)];
}

spv_target_env VulkanEnvironment(SpirvVersion version) {
  switch (version) {
    case SpirvVersion::kAuto:
    case SpirvVersion::k1_3:
      return SPV_ENV_VULKAN_1_1;
    case SpirvVersion::k1_4:
      return SPV_ENV_VULKAN_1_1_SPIRV_1_4;
    case SpirvVersion::k1_5:
      return SPV_ENV_VULKAN_1_2;
    case SpirvVersion::k1_6:
      break;
  }
  return SPV_ENV_VULKAN_1_3;
}

}  // namespace

bool Assemble(std::string_view text, std::vector<uint32_t>& spirv,
              std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  const auto assemble = [&](spv_target_env environment, std::vector<Diagnostic>& errors) {
    spvtools::SpirvTools tools(environment);
    tools.SetMessageConsumer(Collect(errors, "", text));
    return tools.Assemble(text.data(), text.size(), &spirv,
                          SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS);
  };
  // Text need not state its version, and may use what only a later one has.
  std::vector<Diagnostic> ignored;
  return assemble(EnvironmentOf(text), ignored) || assemble(SPV_ENV_UNIVERSAL_1_6, diagnostics);
}

bool Disassemble(std::span<const uint32_t> spirv, std::string& text,
                 std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
  tools.SetMessageConsumer(Collect(diagnostics, "cannot disassemble the SPIR-V: "));
  return tools.Disassemble(
      spirv.data(), spirv.size(), &text,
      SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES);
}

bool ValidateSpirv(std::span<const uint32_t> spirv, SpirvVersion version,
                   std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  spvtools::SpirvTools tools(VulkanEnvironment(version));
  tools.SetMessageConsumer(Collect(diagnostics, "SPIRV-Tools rejects the output: "));
  return tools.Validate(spirv.data(), spirv.size());
}

}  // namespace woad::tools
