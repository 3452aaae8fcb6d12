// GLSL is compiled by Vulkan's rules if it can be, and otherwise as OpenGL's, linked with the other
// stages. The SPIR-V reader takes it from there.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/build_info.h>

#include <algorithm>
#include <deque>
#include <memory>

#include "base/float_environment.h"
#include "tools/glsl_reader/includer.h"
#include "tools/glsl_reader/messages.h"
#include "tools/glslang_stages.h"

#if GLSLANG_VERSION_MAJOR < 15
// clang-format off
#include <glslang/MachineIndependent/localintermediate.h>
#include <glslang/MachineIndependent/iomapper.h>
// clang-format on
#endif

namespace woad::tools {
namespace {

constexpr auto kRules =
    static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgDebugInfo);

// Empty if a definition would be more than one line.
std::string Preamble(const std::vector<Definition>& definitions) {
  std::string text = "#extension GL_GOOGLE_include_directive : enable\n";
  for (const auto& [name, value] : definitions) {
    const std::string line = name + ' ' + (value == "true" ? "1" : value == "false" ? "0" : value);
    if (line.find_first_of(std::string_view("\n\r\\\0", 4)) != std::string::npos ||
        line.find("/*") != std::string::npos)
      return {};
    text += "#undef " + name.substr(0, name.find('(')) + "\n#define " + line + '\n';
  }
  return text;
}

// Vulkan takes GLSL ES from 3.10, which has all of 3.00.
std::string WithVulkanVersion(std::string text) {
  const auto version = FindDirective(text, "version");
  if (version && text.compare(version->second, 3, "300") == 0) text[version->second + 1] = '1';
  return text;
}

// Gives bindings and locations to what has none, the same for one name in every stage.
bool MapByName(glslang::TProgram& program, EShLanguage language) {
#if GLSLANG_VERSION_MAJOR < 15
  glslang::TDefaultGlslIoResolver resolver(*program.getIntermediate(language));
  glslang::TGlslIoMapper mapper;
  return program.mapIO(&resolver, &mapper);
#else
  const std::unique_ptr<glslang::TIoMapResolver> resolver(program.getGlslIoResolver(language));
  const std::unique_ptr<glslang::TIoMapper> mapper(glslang::GetGlslIoMapper());
  return program.mapIO(resolver.get(), mapper.get());
#endif
}

class Compilation {
 public:
  Compilation(const GlslLoader& loader, const Limits& limits, const std::string& preamble,
              bool is_opengl)
      : loader_(loader), limits_(limits), preamble_(preamble), is_opengl_(is_opengl) {}

  bool Parse(const GlslStage& stage) {
    const EShLanguage language = *LanguageOf(stage.stage);
    Unit& unit = units_.emplace_back(language, stage.source);
    glslang::TShader& shader = unit.shader;
    shader.setStringsWithLengthsAndNames(&unit.bytes, &unit.size, &unit.name, 1);
    shader.setPreamble(preamble_.c_str());
    shader.setEnvInput(glslang::EShSourceGlsl, language, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
    if (is_opengl_) {
      shader.setEnvInputVulkanRulesRelaxed();
      shader.setGlobalUniformBlockName("Uniforms");
      shader.setAutoMapBindings(true);
      shader.setAutoMapLocations(true);
    }
    std::exception_ptr thrown;
    Includer includer(loader_, limits_, thrown);
    const bool parsed = shader.parse(GetDefaultResources(), 450, false, kRules, includer);
    if (thrown) std::rethrow_exception(thrown);
    // Another stage's warnings are shown when that is read.
    if (!parsed || units_.size() == 1) AddMessages(shader.getInfoLog(), diagnostics);
    program_.addShader(&shader);
    return parsed;
  }

  // The SPIR-V of the first stage that was parsed, or nothing.
  std::vector<uint32_t> Link() {
    const EShLanguage language = units_.front().shader.getStage();
    const bool linked = program_.link(kRules) && (!is_opengl_ || MapByName(program_, language));
    AddMessages(program_.getInfoLog(), diagnostics);
    std::vector<uint32_t> words;
    glslang::SpvOptions options;
    options.generateDebugInfo = true;
    spv::SpvBuildLogger logger;
    if (linked)
      glslang::GlslangToSpv(*program_.getIntermediate(language), words, &logger, &options);
    // glslang leaves out what it cannot compile, and says so only here.
    const std::string log = logger.getAllMessages();
    if (log.find("Missing functionality") == std::string::npos &&
        log.find("error") == std::string::npos)
      return words;
    diagnostics.push_back({.message = "glslang cannot compile this shader: " + log});
    return {};
  }

  std::vector<Diagnostic> diagnostics;

 private:
  // glslang keeps pointers to these.
  struct Unit {
    Unit(EShLanguage language, const ModuleText& file)
        : source{file.name, WithVulkanVersion(file.text)}, shader(language) {}

    ModuleText source;
    const char* name = source.name.c_str();
    const char* bytes = source.text.data();
    int size = static_cast<int>(source.text.size());
    glslang::TShader shader;
  };

  const GlslLoader& loader_;
  const Limits& limits_;
  const std::string& preamble_;
  bool is_opengl_;
  std::deque<Unit> units_;
  // It must end before its shaders do.
  glslang::TProgram program_;
};

ReadResult Refuse(std::string message) {
  return {.diagnostics = {{.message = std::move(message)}}};
}

ReadResult Finish(Compilation& compilation, bool parsed, const std::string& name,
                  const ReadOptions& options) {
  const std::vector<uint32_t> words = parsed ? compilation.Link() : std::vector<uint32_t>();
  ReadResult result;
  if (!words.empty())
    result =
        ReadSpirv(name, {reinterpret_cast<const char*>(words.data()), words.size() * 4}, options);
  std::vector<Diagnostic>& all = result.diagnostics;
  all.insert(all.begin(), compilation.diagnostics.begin(), compilation.diagnostics.end());
  if (!result.module && std::ranges::count(all, Severity::kError, &Diagnostic::severity) == 0) {
    all.push_back({.message = "glslang refuses the shader"});
  }
  return result;
}

}  // namespace

ReadResult ReadGlsl(const GlslStage& shader, const GlslLoader& loader, const ReadOptions& options) {
  const DefaultFloatEnvironment float_environment;
  [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
  const std::string preamble = Preamble(options.definitions);
  if (preamble.empty())
    return Refuse("a macro's definition cannot have a line break, a '\\' or '/*'");
  if (!LanguageOf(shader.stage))
    return Refuse("GLSL needs a stage: give --stage, or an extension such as .frag");
  if (shader.source.text.size() > options.limits.input_bytes) {
    return Refuse("the size of the input passes the limit of " +
                  std::to_string(options.limits.input_bytes) + " bytes");
  }
  if (Compilation vulkan(loader, options.limits, preamble, false); vulkan.Parse(shader)) {
    return Finish(vulkan, true, shader.source.name, options);
  }
  Compilation opengl(loader, options.limits, preamble, true);
  bool parsed = opengl.Parse(shader);
  if (parsed && loader.other_stages) {
    for (const GlslStage& other : loader.other_stages()) {
      if (LanguageOf(other.stage)) parsed = parsed && opengl.Parse(other);
    }
  }
  return Finish(opengl, parsed, shader.source.name, options);
}

}  // namespace woad::tools
