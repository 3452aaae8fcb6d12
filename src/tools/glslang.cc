#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include "base/float_environment.h"
#include "woad/tools.h"

namespace woad::tools {

namespace {

EShLanguage LanguageOf(Stage stage) {
  switch (stage) {
    case Stage::kVertex:
      return EShLangVertex;
    case Stage::kFragment:
      return EShLangFragment;
    case Stage::kCompute:
    case Stage::kNone:
      break;
  }
  return EShLangCompute;
}

}  // namespace

bool ValidateGlsl(const std::string& text, Stage stage, std::vector<Diagnostic>& diagnostics) {
  const DefaultFloatEnvironment float_environment;
  // glslang keeps its tables of builtins for the life of the process.
  [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
  glslang::TShader shader(LanguageOf(stage));
  const char* const source = text.c_str();
  shader.setStrings(&source, 1);
  if (shader.parse(GetDefaultResources(), 310, false, EShMsgDefault)) return true;
  diagnostics.emplace_back().message =
      std::string("glslang rejects the output:\n") + shader.getInfoLog();
  return false;
}

}  // namespace woad::tools
