#include "cli/settings.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "cli/embed.h"
#include "cli/files.h"
#include "cli/system.h"
#include "woad/json.h"

namespace woad::cli {
namespace {

// No JSON names it, so it shows that the options file chose no format.
constexpr auto kUnsetFormat = static_cast<Format>(UINT8_MAX);

std::vector<std::string> Split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::min(text.find_first_of(separators, at), text.size());
    if (end > at) parts.emplace_back(text.substr(at, end - at));
    at = end + 1;
  }
  return parts;
}

std::string Trim(const std::string& text) {
  const size_t first = text.find_first_not_of(' ');
  return first == text.npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

template <typename T>
using Choices = std::vector<std::pair<std::string_view, T>>;

template <typename T>
T Choose(std::string_view flag, const std::string& value, const Choices<T>& choices) {
  std::string message = std::string(flag) + " cannot be '" + value + "'; the choices are";
  for (const auto& [name, choice] : choices) {
    if (name == value) return choice;
    message.append(" ").append(name);
  }
  throw WrongUsage(message);
}

// Leaves `setting` as it is if the flag was not given.
template <typename Enum>
void SetByName(std::string_view flag, const std::string& value, Enum& setting) {
  if (value.empty()) return;
  Choices<Enum> choices;
  for (const Enum choice : NamedValues<Enum>()) choices.emplace_back(NameOf(choice), choice);
  setting = Choose(flag, value, choices);
}

OverrideValue ParseOverride(const std::string& text) {
  const size_t equals = text.rfind('=');
  if (equals == text.npos || equals == 0) {
    throw WrongUsage("--overrides takes NAME=VALUE, not '" + text + "'");
  }
  OverrideValue result{Trim(text.substr(0, equals))};
  const std::string value = Trim(text.substr(equals + 1));
  if (value == "true" || value == "false") return {result.key, value == "true" ? 1.0 : 0.0};
  // The command never leaves the C locale. A value too large for a double is refused as infinite.
  char* end = nullptr;
  result.value = std::strtod(value.c_str(), &end);
  if (value.empty() || *end != '\0' || value.find_first_not_of("0123456789+-.eE") != value.npos) {
    throw WrongUsage("the value of override '" + result.key +
                     "' must be a decimal number, true or false, not '" + value + "'");
  }
  return result;
}

// From "GROUP,BINDING".
std::optional<BindingPoint> ParseBindingPoint(std::string_view text) {
  BindingPoint point;
  const char* const end = text.data() + text.size();
  const auto group = std::from_chars(text.data(), end, point.group);
  if (group.ec != std::errc() || group.ptr == end || *group.ptr != ',') return std::nullopt;
  const auto binding = std::from_chars(group.ptr + 1, end, point.binding);
  if (binding.ec != std::errc() || binding.ptr != end) return std::nullopt;
  return point;
}

BindingMove ParseSamplerMapping(const std::string& text) {
  if (const size_t colon = text.find(':'); colon != text.npos) {
    const std::optional<BindingPoint> from = ParseBindingPoint(text.substr(0, colon));
    const std::optional<BindingPoint> to = ParseBindingPoint(text.substr(colon + 1));
    if (from && to) return {*from, *to};
  }
  throw WrongUsage("--sampler-mapping takes GROUP,BINDING:GROUP,BINDING, not '" + text + "'");
}

BindingPoint ParseImmediateBuffer(const std::string& text) {
  if (const std::optional<BindingPoint> point = ParseBindingPoint(text)) return *point;
  throw WrongUsage("--immediate-buffer takes GROUP,BINDING, not '" + text + "'");
}

void ReadOptionsFile(const std::string& path, Settings& settings) {
  const std::string text = ReadFile(path, Limits{}.input_bytes);
  const std::string error =
      IsUtf16(text) ? kSaveAsUtf8 : ParseOptions(text, settings.read, settings.write);
  if (!error.empty()) throw WrongUsage(path + ": " + error);
}

void ApplyFlags(const Arguments& a, ReadOptions& read, WriteOptions& write) {
  for (const std::string& list : a.sampler_mapping) {
    for (const std::string& item : Split(list, " ")) {
      read.sampler_mapping.push_back(ParseSamplerMapping(item));
    }
  }
  for (const std::string& list : a.overrides) {
    for (const std::string& item : Split(list, ",")) write.overrides.push_back(ParseOverride(item));
  }
  if (!a.entry_point.empty()) write.entry_point = a.entry_point;
  SetByName("--stage", a.stage, write.stage);
  if (!a.immediate_buffer.empty()) {
    write.pipeline.immediate_buffer = ParseImmediateBuffer(a.immediate_buffer);
  }
  if (a.disable_robustness) write.bounds_checks = {false, false, false, false};
  write.zero_workgroup_memory &= !a.disable_workgroup_init;
  write.rename_all |= a.rename_all;
  write.debug_info |= a.debug_info;
  write.dump_ir = a.dump_ir;
  SetByName("--spirv-version", a.spirv_version, write.spirv.version);
  write.spirv.keep_overrides |= a.keep_overrides;
  write.glsl.desktop |= a.glsl_desktop;
  write.glsl.convert_coordinates &= !a.glsl_keep_coordinates;
  write.glsl.first_vertex |= a.glsl_first_vertex;
  write.glsl.pack_bindings |= a.glsl_pack_bindings;
  SetByName("--hlsl-shader-model", a.shader_model, write.hlsl.shader_model);
  write.wgsl.minify |= a.minify;
  write.wgsl.allow_non_uniform_derivatives |= a.allow_non_uniform_derivatives;
}

// The format when no flag names one.
std::string ImpliedFormat(const Settings& settings) {
  const Arguments& a = settings.arguments;
  if (settings.write.format != kUnsetFormat) return std::string(NameOf(settings.write.format));
  const std::string extension = LowerCaseExtension(a.output_name);
  if (extension.empty()) {
    if (a.parse_only || (a.reflect && a.output_name.empty())) return "none";
    return settings.is_batch() || !a.embed.empty() ? "spirv" : "spvasm";
  }
  for (const Target& target : AllTargets()) {
    if (target.info.extension == extension) return std::string(target.info.name);
  }
  if (extension == ".vert" || extension == ".frag" || extension == ".comp") return "glsl";
  if (!a.embed.empty()) return "spirv";
  throw WrongUsage("the extension of '" + a.output_name + "' names no format, so give --format");
}

void ChooseTargets(Settings& settings) {
  std::vector<std::string> names;
  for (const std::string& list : settings.arguments.formats) {
    // Where only one format can be written, the last flag holds.
    if (!settings.is_batch()) names.clear();
    for (const std::string& name : Split(list, ",")) {
      if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
  }
  if (names.empty()) names.push_back(ImpliedFormat(settings));
  Choices<std::optional<Target>> choices;
  for (const Target& target : AllTargets()) choices.emplace_back(target.info.name, target);
  choices.emplace_back("none", std::nullopt);
  for (const std::string& name : names) {
    if (const auto target = Choose("--format", name, choices)) settings.targets.push_back(*target);
  }
}

void CheckDestinations(const Settings& settings) {
  const Arguments& a = settings.arguments;
  if (a.inputs.empty()) throw WrongUsage("no input file is given");
  if (!a.embed.empty() && !IsCIdentifier(a.embed)) {
    throw WrongUsage("--embed takes a C identifier, not '" + a.embed + "'");
  }
  if (settings.is_batch()) {
    if (!a.output_name.empty()) throw WrongUsage("give either -o or --output-dir, not both");
    return;
  }
  if (settings.targets.size() > 1) throw WrongUsage("several formats need --output-dir");
  if (a.inputs.size() > 1 && !a.parse_only && (!settings.targets.empty() || a.reflect)) {
    throw WrongUsage("several inputs need --output-dir or --format none");
  }
}

bool WantsColor(const Arguments& a) {
  if (a.no_color || a.color) return !a.no_color;
  const char* const no_color = std::getenv("NO_COLOR");
  return (no_color == nullptr || *no_color == '\0') && IsTerminal(stderr);
}

}  // namespace

Settings ResolveSettings(const Arguments& arguments) {
  Settings settings{arguments};
  settings.write.format = kUnsetFormat;
  if (!arguments.options_file.empty()) ReadOptionsFile(arguments.options_file, settings);
  ApplyFlags(arguments, settings.read, settings.write);
  if (!arguments.input_format.empty()) {
    settings.input_format = Choose<InputFormat>("--input-format", arguments.input_format,
                                                {{"wgsl", InputFormat::kWgsl},
                                                 {"spirv", InputFormat::kSpirv},
                                                 {"spvasm", InputFormat::kSpirvAssembly},
                                                 {"ir", InputFormat::kIr}});
  }
  settings.json_diagnostics = !arguments.diagnostics_format.empty() &&
                              Choose<bool>("--diagnostics-format", arguments.diagnostics_format,
                                           {{"plain", false}, {"json", true}});
  settings.color = WantsColor(arguments);
  ChooseTargets(settings);
  CheckDestinations(settings);
  return settings;
}

std::vector<Target> AllTargets() {
  std::vector<Target> targets;
  for (const Format format : NamedValues<Format>()) targets.push_back({format, Describe(format)});
  targets.push_back(
      {Format::kSpirv,
       {"spvasm", ".spvasm", FormatInfo::Code::kText, Describe(Format::kSpirv).unit}});
  return targets;
}

std::string LowerCaseExtension(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

}  // namespace woad::cli
