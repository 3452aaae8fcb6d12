#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "base/float_environment.h"
#include "tools/glslang_stages.h"
#include "woad/tools.h"

namespace woad::tools {

namespace {

// glslang takes these extensions only for SPIR-V 1.4.
bool NeedsSpirv14(std::string_view text) {
  return text.find("#extension GL_EXT_ray_") != text.npos ||
         text.find("#extension GL_EXT_mesh_shader") != text.npos;
}

std::string Explain(std::string_view log) {
  constexpr std::string_view kMark = "ERROR: ";
  constexpr std::string_view kUnknown = "extension not supported: ";
  const size_t error = std::min(log.find(kMark), log.size());
  const std::string_view line = log.substr(error, log.find('\n', error) - error);
  const size_t unknown = line.find(kUnknown);
  if (unknown == line.npos) return std::string("glslang rejects the output:\n").append(log);
  return "cannot validate the output: glslang " + std::to_string(glslang::GetVersion().major) +
         " is too old to know " + std::string(line.substr(unknown + kUnknown.size())) +
         "; build woad with a newer one";
}

// glslang lacks these extensions of GLSL ES. Desktop GLSL has what they add, so a shader that asks
// for one is checked as that. It has the sample variables only from ES 3.10.
std::string WithoutUnknownExtensions(std::string text) {
  constexpr std::string_view kEs300 = "#version 300 es";
  if (text.starts_with(kEs300) && text.find("GL_OES_sample_variables") != std::string::npos) {
    text.replace(0, kEs300.size(), "#version 310 es");
  }
  bool is_changed = false;
  for (const std::string_view line : {"#extension GL_EXT_clip_cull_distance : require",
                                      "#extension GL_NV_image_formats : require"}) {
    const size_t at = text.find(line);
    if (at == std::string::npos) continue;
    text.erase(at, line.size());
    is_changed = true;
  }
  if (is_changed && text.starts_with("#version ")) text.replace(0, text.find('\n'), "#version 460");
  return text;
}

bool Parse(const std::string& text, Stage stage, bool for_vulkan,
           std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  // glslang keeps its tables of builtins for the life of the process.
  [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
  const std::optional<EShLanguage> language = LanguageOf(stage);
  if (!language) {
    diagnostics.emplace_back().message = "cannot validate GLSL without its stage";
    return false;
  }
  glslang::TShader shader(*language);
  const char* const source = text.c_str();
  shader.setStrings(&source, 1);
  auto rules = EShMsgDefault;
  if (for_vulkan) {
    rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    shader.setEnvInput(glslang::EShSourceGlsl, *language, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
    shader.setEnvTarget(glslang::EShTargetSpv,
                        NeedsSpirv14(text) ? glslang::EShTargetSpv_1_4 : glslang::EShTargetSpv_1_3);
  }
  if (shader.parse(GetDefaultResources(), 310, false, rules)) return true;
  diagnostics.emplace_back().message = Explain(shader.getInfoLog());
  return false;
}

}  // namespace

bool ValidateGlsl(const std::string& text, Stage stage, std::vector<Diagnostic>& diagnostics) {
  return Parse(WithoutUnknownExtensions(text), stage, false, diagnostics);
}

bool ValidateVulkanGlsl(const std::string& text, Stage stage,
                        std::vector<Diagnostic>& diagnostics) {
  return Parse(text, stage, true, diagnostics);
}

}  // namespace woad::tools
