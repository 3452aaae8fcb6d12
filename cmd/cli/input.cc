#include "cli/input.h"

#include <algorithm>

#include "cli/files.h"
#include "cli/glsl_input.h"
#include "cli/packages.h"
#include "woad/tools.h"

namespace woad::cli {
namespace {

bool IsSpirv(std::string_view bytes) {
  return bytes.starts_with("\x03\x02\x23\x07") || bytes.starts_with("\x07\x23\x02\x03");
}

InputFormat FormatOf(const std::string& path, std::string_view bytes) {
  const std::string extension = LowerCaseExtension(path);
  if (extension == ".wgsl") return InputFormat::kWgsl;
  if (extension == ".wesl") return InputFormat::kWesl;
  if (extension == ".spvasm") return InputFormat::kSpirvAssembly;
  if (extension == ".ir") return InputFormat::kIr;
  if (extension == ".spv" || IsSpirv(bytes)) return InputFormat::kSpirv;
  return extension == ".glsl" || StageOfGlslFile(path) != Stage::kNone ? InputFormat::kGlsl
                                                                       : InputFormat::kWgsl;
}

// A hint if text that was refused as WGSL looks like another language, and otherwise empty.
std::string_view OtherLanguage(std::string_view text) {
  const auto holds = [&](std::initializer_list<std::string_view> marks) {
    return std::any_of(marks.begin(), marks.end(),
                       [&](std::string_view mark) { return text.find(mark) != text.npos; });
  };
  if (holds({"fn "})) return {};
  if (holds({"OpCapability "}))
    return "this looks like SPIR-V assembly; give --input-format spvasm";
  if (holds({"cbuffer ", "[numthreads", "SV_", ": register("})) {
    return "this looks like HLSL, which woad does not read; compile it with `dxc -spirv` first";
  }
  if (holds({"#version ", "void main(", "gl_Position", "gl_FragColor"})) {
    return "this looks like GLSL; give it an extension such as .frag, or --input-format glsl and "
           "--stage";
  }
  return {};
}

ReadResult Refuse(std::string_view message) {
  return {.diagnostics = {{.message = std::string(message)}}};
}

ReadResult ReadWgslInput(const Input& input, const Settings& settings) {
  if (IsSpirv(input.bytes)) return Refuse("this is SPIR-V, not WGSL; give --input-format spirv");
  ReadResult result = settings.parse_only
                          ? ReadResult{.diagnostics = CheckWgslSyntax(input.bytes, settings.read)}
                          : ReadWgsl(input.name, input.bytes, settings.read);
  if (result.module || result.diagnostics.empty()) return result;
  if (const std::string_view cause = OtherLanguage(input.bytes); !cause.empty()) {
    result.diagnostics.resize(1);
    result.diagnostics[0].notes.push_back({std::string(cause)});
  }
  return result;
}

ReadResult ReadWeslInput(Input& input, const Settings& settings) {
  if (settings.parse_only) return {.diagnostics = CheckWeslSyntax(input.bytes, settings.read)};
  Packages packages(input, settings);
  return ReadWesl(input.name, input.bytes, packages.Loader(), settings.read);
}

ReadResult ReadAssembly(const Input& input, const Settings& settings) {
  ReadResult failure;
  std::vector<uint32_t> words;
  if (!tools::Assemble(input.bytes, words, failure.diagnostics)) return failure;
  return ReadSpirv(input.name, {reinterpret_cast<const char*>(words.data()), words.size() * 4},
                   settings.read);
}

}  // namespace

std::string InputName(const std::string& path) { return path == "-" ? "<stdin>" : path; }

Input LoadInput(const std::string& path, const Settings& settings) {
  const size_t limit = settings.read.limits.input_bytes;
  Input input{.name = InputName(path),
              .bytes = settings.variants.size() > 1 ? settings.files->Read(path, limit)
                                                    : ReadFile(path, limit)};
  input.format = settings.input_format.value_or(FormatOf(path, input.bytes));
  input.bytes.erase(0, input.text().size() - WithoutByteOrderMark(input.text()).size());
  return input;
}

std::optional<ModuleText> ReadDependency(const std::filesystem::path& file,
                                         const Settings& settings, Input& input) {
  std::optional<std::string> text =
      settings.files->ReadText(file, settings.read.limits.input_bytes);
  if (!text) return std::nullopt;
  input.dependencies.insert(file.string());
  return ModuleText{file.string(), std::move(*text)};
}

ReadResult ReadInput(Input& input, const Settings& settings) {
  if (IsUtf16(input.text())) return Refuse(kSaveAsUtf8);
  switch (input.format) {
    case InputFormat::kWgsl:
      return ReadWgslInput(input, settings);
    case InputFormat::kWesl:
      return ReadWeslInput(input, settings);
    case InputFormat::kGlsl:
      return ReadGlslInput(input, settings);
    case InputFormat::kSpirv:
      return ReadSpirv(input.name, input.bytes, settings.read);
    case InputFormat::kSpirvAssembly:
      return ReadAssembly(input, settings);
    case InputFormat::kIr:
      break;
  }
  return ReadIr(input.bytes);
}

}  // namespace woad::cli
