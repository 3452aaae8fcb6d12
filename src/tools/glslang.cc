#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include "base/float_environment.h"
#include "woad/tools.h"

namespace woad::tools {

bool ValidateGlsl(const std::string& text, Stage stage, std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  // glslang keeps its tables of builtins for the life of the process.
  [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
  glslang::TShader shader(stage == Stage::kVertex     ? EShLangVertex
                          : stage == Stage::kFragment ? EShLangFragment
                                                      : EShLangCompute);
  const char* const source = text.c_str();
  shader.setStrings(&source, 1);
  if (shader.parse(GetDefaultResources(), 310, false, EShMsgDefault)) return true;
  diagnostics.emplace_back().message =
      std::string("glslang rejects the output:\n") + shader.getInfoLog();
  return false;
}

}  // namespace woad::tools
