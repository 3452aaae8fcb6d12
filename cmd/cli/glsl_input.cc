#include "cli/glsl_input.h"

#include <algorithm>

#include "cli/files.h"
#include "woad/glsl.h"

namespace woad::cli {
namespace {

namespace fs = std::filesystem;

struct StageExtension {
  std::string_view extension;
  Stage stage;
  // OpenGL links it with others.
  bool is_linked = false;
};

constexpr StageExtension kExtensions[] = {{".vert", Stage::kVertex, true},
                                          {".tesc", Stage::kTessControl, true},
                                          {".tese", Stage::kTessEvaluation, true},
                                          {".geom", Stage::kGeometry, true},
                                          {".frag", Stage::kFragment, true},
                                          {".task", Stage::kTask, true},
                                          {".mesh", Stage::kMesh, true},
                                          {".comp", Stage::kCompute},
                                          {".rgen", Stage::kRayGeneration},
                                          {".rint", Stage::kIntersection},
                                          {".rahit", Stage::kAnyHit},
                                          {".rchit", Stage::kClosestHit},
                                          {".rmiss", Stage::kMiss},
                                          {".rcall", Stage::kCallable}};

// The file without a last `.glsl`.
fs::path WithoutGlsl(const std::string& path) {
  return LowerCaseExtension(path) == ".glsl" ? fs::path(path).replace_extension() : fs::path(path);
}

// One file then has one name, unless a link makes `a/..` another folder than `.`.
fs::path Shortened(const fs::path& path) {
  std::error_code error;
  const fs::path normal = path.lexically_normal();
  return fs::equivalent(path, normal, error) ? normal : path;
}

// The inputs of --link, or else the files that differ from this one only in their stage.
std::vector<std::string> OtherStageFiles(const std::string& path, const Settings& settings) {
  std::vector<std::string> files;
  if (settings.link) return settings.inputs;
  const auto own = std::ranges::find(kExtensions, StageOfGlslFile(path), &StageExtension::stage);
  if (own == std::end(kExtensions) || !own->is_linked) return files;
  fs::path file = WithoutGlsl(path);
  const std::string suffix = path.substr(file.string().size());
  for (const StageExtension& other : kExtensions) {
    if (other.is_linked) files.push_back(file.replace_extension(other.extension).string() + suffix);
  }
  return files;
}

void Quote(const Input& input, const Settings& settings, Location& location) {
  if (location.line == 0) return;
  const bool is_input = location.file.empty() || location.file == input.name;
  // `#line` can name any file, and only those that were read may be shown.
  if (!is_input && !input.dependencies.contains(location.file)) return;
  const std::string_view text = is_input ? input.text()
                                         : WithoutByteOrderMark(settings.files->Read(
                                               location.file, settings.read.limits.input_bytes));
  size_t begin = 0;
  for (uint32_t line = 1; line < location.line; ++line) {
    begin = text.find('\n', begin);
    if (begin++ == std::string_view::npos) return;
  }
  const std::string_view line = text.substr(begin, text.find_first_of("\r\n", begin) - begin);
  const size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
  if (is_input) location.file = input.name;
  location.excerpt = line;
  location.excerpt_offset = static_cast<uint32_t>(begin);
  location.offset = static_cast<uint32_t>(begin + indent);
  location.length = static_cast<uint32_t>(line.size() - indent);
}

}  // namespace

Stage StageOfGlslFile(const std::string& path) {
  const auto found = std::ranges::find(kExtensions, LowerCaseExtension(WithoutGlsl(path).string()),
                                       &StageExtension::extension);
  return found == std::end(kExtensions) ? Stage::kNone : found->stage;
}

ReadResult ReadGlslInput(Input& input, const Settings& settings) {
  const Stage named = StageOfGlslFile(input.name);
  const Stage stage = named != Stage::kNone ? named
                      : settings.is_run     ? Stage::kCompute
                                            : settings.write.stage;
  tools::GlslLoader loader;
  loader.include = [&](const std::string& name, const std::string& includer,
                       bool is_quoted) -> std::optional<ModuleText> {
    std::vector<std::string> folders = settings.include_folders;
    if (is_quoted) folders.insert(folders.begin(), fs::path(includer).parent_path().string());
    for (const std::string& folder : folders) {
      if (std::optional<ModuleText> file =
              ReadDependency(Shortened(fs::path(folder) / name), settings, input))
        return file;
    }
    return std::nullopt;
  };
  loader.other_stages = [&] {
    std::vector<tools::GlslStage> stages;
    for (const std::string& path : OtherStageFiles(input.name, settings)) {
      const Stage other = StageOfGlslFile(path);
      if (other == stage || other == Stage::kNone) continue;
      if (std::optional<ModuleText> file = ReadDependency(path, settings, input))
        stages.push_back({other, std::move(*file)});
    }
    return stages;
  };
  return tools::ReadGlsl({stage, {input.name, input.bytes}}, loader, settings.read);
}

void QuoteGlslLines(const Input& input, const Settings& settings,
                    std::vector<Diagnostic>& diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    Quote(input, settings, diagnostic.location);
    for (Note& note : diagnostic.notes) Quote(input, settings, note.location);
  }
}

}  // namespace woad::cli
