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

constexpr size_t kHeaderWords = 5;

spv_target_env VulkanEnvironment(SpirvVersion version, std::span<const uint32_t> spirv) {
  constexpr spv_target_env kFrom13[] = {SPV_ENV_VULKAN_1_1, SPV_ENV_VULKAN_1_1_SPIRV_1_4,
                                        SPV_ENV_VULKAN_1_2, SPV_ENV_VULKAN_1_3};
  if (version != SpirvVersion::kAuto) return kFrom13[static_cast<size_t>(version)];
  return kFrom13[std::clamp(spirv.size() > 1 ? spirv[1] >> 8 & 0xFF : 0, 3U, 6U) - 3];
}

// The validator warns of an extension that it has never heard of, but only if it can parse the
// module. So it is shown each OpExtension alone.
std::string FindUnknownExtension(std::span<const uint32_t> spirv) {
  constexpr uint32_t kOpExtension = 10;
  constexpr uint32_t kOpCapability = 17;
  for (size_t at = kHeaderWords; at < spirv.size();) {
    const uint32_t op = spirv[at] & 0xFFFF;
    const size_t size = spirv[at] >> 16;
    if ((op != kOpExtension && op != kOpCapability) || size == 0 || size > spirv.size() - at) break;
    const std::span<const uint32_t> instruction = spirv.subspan(at, size);
    at += size;
    if (op != kOpExtension) continue;
    std::vector<uint32_t> alone(spirv.begin(), spirv.begin() + kHeaderWords);
    alone.insert(alone.end(), instruction.begin(), instruction.end());
    std::string unknown;
    spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, std::string_view text) {
          constexpr std::string_view kMark = "unrecognized extension ";
          const size_t mark = text.find(kMark);
          if (mark == text.npos) return;
          text.remove_prefix(mark + kMark.size());
          unknown = text.substr(0, text.find_first_of(" \n"));
        });
    tools.Validate(alone);
    if (!unknown.empty()) return unknown;
  }
  return {};
}

// After a failure, whose diagnostics start at `first`. Returns false.
bool BlameOldTools(std::span<const uint32_t> spirv, const char* action, size_t first,
                   std::vector<Diagnostic>& diagnostics) {
  std::string unknown = FindUnknownExtension(spirv);
  // Vulkan now lets a mesh shader declare this builtin as an array, as it does the others.
  const std::string message = diagnostics.size() > first ? diagnostics[first].message : "";
  if (message.find("PrimitiveShadingRateKHR-04486") != message.npos &&
      message.find("%_ptr_Output__arr_") != message.npos) {
    unknown = "an array of PrimitiveShadingRateKHR";
  }
  if (unknown.empty()) return false;
  diagnostics.resize(first);
  diagnostics.emplace_back().message =
      std::string("cannot ") + action + " the output: SPIRV-Tools " + spvSoftwareVersionString() +
      " is too old to know " + unknown + "; build woad with a newer one";
  return false;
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
  const size_t first = diagnostics.size();
  return tools.Disassemble(
             spirv.data(), spirv.size(), &text,
             SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES) ||
         BlameOldTools(spirv, "disassemble", first, diagnostics);
}

bool ValidateSpirv(std::span<const uint32_t> spirv, SpirvVersion version,
                   std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  spvtools::SpirvTools tools(VulkanEnvironment(version, spirv));
  tools.SetMessageConsumer(Collect(diagnostics, "SPIRV-Tools rejects the output: "));
  const size_t first = diagnostics.size();
  return tools.Validate(spirv.data(), spirv.size()) ||
         BlameOldTools(spirv, "validate", first, diagnostics);
}

}  // namespace woad::tools
