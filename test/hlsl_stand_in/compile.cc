#include "hlsl_stand_in/compile.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <stdexcept>

#include "hlsl_stand_in/mend_spirv.h"
#include "hlsl_stand_in/respell.h"
#include "woad/tools.h"

namespace woad::test {

std::vector<uint32_t> CompileHlsl(const std::string& text, Stage stage,
                                  const std::string& entry_point) {
  [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
  const EShLanguage language = stage == Stage::kVertex     ? EShLangVertex
                               : stage == Stage::kFragment ? EShLangFragment
                                                           : EShLangCompute;
  const std::string adapted = RespellForGlslang(text);
  const char* const source = adapted.c_str();
  glslang::TShader shader(language);
  shader.setStrings(&source, 1);
  shader.setPreamble(kGlslangPreamble);
  shader.setEntryPoint(entry_point.c_str());
  shader.setEnvInput(glslang::EShSourceHlsl, language, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  shader.setDxPositionW(true);
  shader.setNoStorageFormat(true);

  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl |
                                              EShMsgHlslOffsets | EShMsgHlslLegalization);
  if (!shader.parse(GetDefaultResources(), 100, false, rules)) {
    throw std::runtime_error(std::string("glslang rejects the HLSL:\n") + shader.getInfoLog());
  }
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(rules)) {
    throw std::runtime_error(std::string("glslang cannot link the HLSL:\n") + program.getInfoLog());
  }

  // Only after the optimizer is what glslang makes of HLSL meant to be valid.
  glslang::SpvOptions options;
  options.disableOptimizer = false;
  std::vector<uint32_t> words;
  glslang::GlslangToSpv(*program.getIntermediate(language), words, &options);
  words = MendGlslangSpirv(words);
  std::vector<Diagnostic> diagnostics;
  if (!tools::ValidateSpirv(words, SpirvVersion::k1_3, diagnostics)) {
    throw std::runtime_error("glslang makes invalid SPIR-V of the HLSL:\n" +
                             diagnostics.front().message);
  }
  return words;
}

}  // namespace woad::test
