#include "cli/validate.h"

#include <algorithm>
#include <utility>

#include "cli/files.h"
#include "cli/system.h"
#include "woad/render.h"
#include "woad/tools.h"

namespace woad::cli {
namespace {

// The ray stages are compiled as a library.
std::string ProfilePrefix(Stage stage) {
  // clang-format off
  switch (stage) {
    case Stage::kVertex:         return "vs_";
    case Stage::kFragment:       return "ps_";
    case Stage::kCompute:        return "cs_";
    case Stage::kTessControl:    return "hs_";
    case Stage::kTessEvaluation: return "ds_";
    case Stage::kGeometry:       return "gs_";
    case Stage::kTask:           return "as_";
    case Stage::kMesh:           return "ms_";
    default:                     return "lib_";
  }
  // clang-format on
}

// Runs the command with a file of the output as its last word. Like those below, it returns an
// error message, which is empty on success.
std::string RunCompiler(std::vector<std::string> words, const Output& output) {
  const std::string program = words.front();
  const std::filesystem::path folder = std::filesystem::temp_directory_path();
  const TemporaryFile source(folder, output.text);
  const TemporaryFile log(folder, "");
  words.push_back(source.path().string());
  if (RunProgram(words, log.path().string())) return {};
  const std::string error = ReadFile(log.path().string(), Limits{}.input_bytes);
  if (error.empty()) return "cannot run '" + program + "', or it failed without a message";
  return "'" + program + "' rejects the output:\n" + error;
}

std::string CompileHlsl(const Output& output, Format format, const Settings& settings) {
  const bool fxc = format == Format::kHlslFxc;
  const std::string& program = fxc ? settings.fxc : settings.dxc;
  if (program.empty()) {
    return fxc ? "cannot validate HLSL without FXC; name one with --fxc PATH"
               : "cannot validate HLSL without DXC; name one with --dxc PATH";
  }
  const ShaderModel model = settings.write.hlsl.shader_model;
  const OutputEntryPoint& entry = output.entry_points.front();
  std::string profile = ProfilePrefix(entry.stage);
  profile.append(NameOf(fxc && model != ShaderModel::k5_0 ? ShaderModel::k5_1 : model));
  std::replace(profile.begin(), profile.end(), '.', '_');
  std::vector<std::string> words = {program, "-T", profile};
  if (!profile.starts_with("lib_")) words.insert(words.end(), {"-E", entry.output_name});
  if (!fxc) words.insert(words.end(), {"-HV", std::string(NameOf(settings.write.hlsl.version))});
  const bool has_16_bit_types = model != ShaderModel::k6_0 && model != ShaderModel::k6_1;
  if (!fxc && has_16_bit_types) words.emplace_back("-enable-16bit-types");
  if (fxc && model != ShaderModel::k5_0) words.emplace_back("-enable_unbounded_descriptor_tables");
  words.insert(words.end(), output.compiler_flags.begin(), output.compiler_flags.end());

  return RunCompiler(std::move(words), output);
}

std::string CompileMsl(const Output& output) {
  // Before Metal 3 each platform had its own language.
  const std::string language = output.least_version < "3" ? "-std=macos-metal" : "-std=metal";
  std::vector<std::string> words = {"xcrun", "-sdk",          "macosx",
                                    "metal", "-fsyntax-only", language + output.least_version};
  words.insert(words.end(), output.compiler_flags.begin(), output.compiler_flags.end());
  words.insert(words.end(), {"-x", "metal"});
  return RunCompiler(std::move(words), output);
}

std::string ReadAgain(const Output& output) {
  const ReadResult result = ReadWgsl("output", output.text);
  if (result.module) return {};
  return "the output is not valid WGSL:\n" +
         RenderDiagnostics(result.diagnostics, "output", output.text);
}

}  // namespace

bool ValidateOutput(const Output& output, Format format, const Settings& settings,
                    std::vector<Diagnostic>& diagnostics) {
  std::string error;
  switch (format) {
    case Format::kSpirv:
      return tools::ValidateSpirv(output.spirv, settings.write.spirv.version, diagnostics);
    case Format::kGlsl:
      return (settings.write.glsl.vulkan ? tools::ValidateVulkanGlsl : tools::ValidateGlsl)(
          output.text, output.entry_points.front().stage, diagnostics);
    case Format::kHlsl:
    case Format::kHlslFxc:
      error = CompileHlsl(output, format, settings);
      break;
    case Format::kMsl:
      error = CompileMsl(output);
      break;
    case Format::kWgsl:
      error = ReadAgain(output);
      break;
    case Format::kIr:
      break;
  }
  if (error.empty()) return true;
  diagnostics.push_back({.message = std::move(error)});
  return false;
}

}  // namespace woad::cli
