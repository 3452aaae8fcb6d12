#include "cli/settings.h"

#include <CLI/StringTools.hpp>
#include <algorithm>
#include <filesystem>

#include "cli/embed.h"

namespace woad::cli {
namespace {

// The format when no flag names one.
std::string ImpliedFormat(const Settings& settings) {
  if (settings.write.format != kUnsetFormat) return std::string(NameOf(settings.write.format));
  const std::string extension = LowerCaseExtension(settings.output_name);
  if (extension.empty()) {
    if (settings.parse_only || (settings.reflect && settings.output_name.empty()) ||
        (!settings.host_header.empty() && settings.writes_to_standard_output() &&
         settings.embed.empty()))
      return "none";
    return settings.is_batch() || !settings.embed.empty() ? "spirv" : "spvasm";
  }
  for (const Target& target : AllTargets()) {
    if (target.info.extension == extension) return std::string(target.info.name);
  }
  if (extension == ".vert" || extension == ".frag" || extension == ".comp") return "glsl";
  if (!settings.embed.empty()) return "spirv";
  throw WrongUsage("the extension of '" + settings.output_name +
                   "' names no format, so give --format");
}

void ChooseTargets(Settings& settings) {
  std::vector<std::string> names;
  for (const std::string& list : settings.format_lists) {
    // Where only one format can be written, the last flag holds.
    if (!settings.is_batch()) names.clear();
    for (const std::string& name : SplitList(list, ',')) {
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
  if (settings.inputs.empty()) throw WrongUsage("no input file is given");
  if (!settings.embed.empty() && !IsCIdentifier(settings.embed)) {
    throw WrongUsage("--embed takes a C identifier, not '" + settings.embed + "'");
  }
  if (!settings.depfile.empty() && settings.depfile_target.empty() &&
      settings.writes_to_standard_output() && settings.host_header.empty()) {
    throw WrongUsage("--depfile needs an output file, or --depfile-target");
  }
  if (settings.is_batch()) {
    if (!settings.output_name.empty()) throw WrongUsage("give either -o or --output-dir, not both");
    return;
  }
  if (settings.targets.size() > 1) throw WrongUsage("several formats need --output-dir");
  if ((settings.inputs.size() > 1 || settings.variants.size() > 1) && !settings.parse_only &&
      (!settings.targets.empty() || settings.reflect)) {
    throw WrongUsage(
        std::string(settings.inputs.size() > 1 ? "several inputs" : "several variants") +
        " need --output-dir or --format none");
  }
}

void CheckPipeline(const Settings& settings) {
  if (!settings.link) {
    if (settings.vertex_entry_point.empty() && settings.fragment_entry_point.empty()) return;
    throw WrongUsage("--vertex-entry-point and --fragment-entry-point need --link");
  }
  if (settings.inputs.size() > 2) {
    throw WrongUsage("--link takes a vertex and a fragment shader, in one file or two");
  }
  if (settings.inputs.size() == 2 &&
      (!settings.write.entry_point.empty() || settings.write.stage != Stage::kNone)) {
    throw WrongUsage(
        "to link two files, choose with --vertex-entry-point and --fragment-entry-point");
  }
}

}  // namespace

void ResolveTargets(Settings& settings) {
  ChooseTargets(settings);
  CheckPipeline(settings);
  CheckDestinations(settings);
}

std::vector<Settings> ExpandVariants(const Settings& settings) {
  if (settings.variants.empty()) return {settings};
  std::vector<Settings> all(settings.variants.size(), settings);
  for (size_t i = 0; i < all.size(); ++i) {
    const Variant& variant = settings.variants[i];
    all[i].variant = variant.name;
    std::ranges::copy(variant.definitions, std::back_inserter(all[i].read.definitions));
  }
  return all;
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
  return CLI::detail::to_lower(std::filesystem::path(path).extension().string());
}

}  // namespace woad::cli
