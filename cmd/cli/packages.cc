#include "cli/packages.h"

#include "cli/files.h"

namespace woad::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOwnPackage = "package";

// With no separator at its end.
fs::path Canonical(const fs::path& folder) {
  return (fs::weakly_canonical(fs::absolute(folder / ".")) / "").parent_path();
}

fs::path Join(const fs::path& folder, const fs::path& relative) {
  return (folder == "." ? "" : folder) / relative.lexically_normal();
}

// `folder` and those above it. They stay relative if it is, so that output names no more than the
// command line does.
std::vector<fs::path> FoldersUpFrom(const fs::path& folder) {
  std::vector<fs::path> folders;
  for (fs::path at = Canonical(folder);; at = at.parent_path()) {
    folders.push_back(folder.is_absolute() ? at : fs::proximate(at));
    if (!at.has_relative_path()) return folders;
  }
}

}  // namespace

Packages::Packages(Input& input, const Settings& settings) : input_(input), settings_(settings) {
  const fs::path folder = fs::path(input.name).parent_path();
  Package& own = packages_[kOwnPackage] = {.root = folder};
  for (const fs::path& above :
       FoldersUpFrom(settings.root.empty() ? folder : fs::path(settings.root))) {
    if (std::optional<Package> found = ReadManifest(above)) {
      own = std::move(*found);
      names_[Canonical(above)] = kOwnPackage;
      break;
    }
  }
  if (!settings.root.empty()) own.root = settings.root;
}

ModuleLoader Packages::Loader() {
  ModuleLoader loader{
      [this](const std::string& path) { return Load(path); },
      [this](const std::string& importer, const std::string& name) { return Find(importer, name); },
      kOwnPackage};
  const fs::path file = input_.name;
  const fs::path place = (Canonical(file.parent_path()) / file.stem())
                             .lexically_relative(Canonical(packages_[kOwnPackage].root));
  if (place.empty() || *place.begin() == "..") {
    // It is outside the root, so no path may lead to it.
    loader.main_path += "::<input>";
  } else if (place != "package" && place != "lib" && place != ".") {
    for (const fs::path& segment : place) loader.main_path += "::" + segment.string();
  }
  return loader;
}

std::optional<Packages::Package> Packages::ReadManifest(const fs::path& folder) {
  const std::optional<ModuleText> file =
      ReadDependency(Join(folder, "wesl.toml"), settings_, input_);
  if (!file) return std::nullopt;
  Manifest manifest = ParseManifest(file->text, file->name);
  fs::path root = Join(folder, manifest.root);
  if (root.extension() == ".wesl" || root.extension() == ".wgsl") root.replace_extension();
  return Package{folder, root, std::move(manifest)};
}

std::optional<ModuleText> Packages::Load(const std::string& path) {
  const std::vector<std::string> segments = SplitList(path, ':');
  fs::path stem = packages_.at(segments[0]).root;
  for (size_t i = 1; i < segments.size(); ++i) stem /= segments[i];
  std::vector<fs::path> stems = {stem};
  // The specification puts a package's own module beside its folder, and other linkers inside it.
  if (segments.size() == 1) {
    if (!stem.has_filename()) stem = stem.parent_path();
    stems = {stem / "package", stem / "lib", stem};
  }
  for (const fs::path& candidate : stems) {
    for (const char* extension : {".wesl", ".wgsl"}) {
      if (auto file = ReadDependency(candidate.string() + extension, settings_, input_))
        return file;
    }
  }
  return std::nullopt;
}

std::optional<fs::path> Packages::FolderOf(const Package& importer, const std::string& name) const {
  if (const auto given = settings_.packages.find(name); given != settings_.packages.end())
    return given->second;
  const Manifest& manifest = importer.manifest;
  const auto listed = manifest.dependencies.find(name);
  if (listed == manifest.dependencies.end() && !manifest.finds_dependencies) return std::nullopt;
  const Dependency dependency =
      listed == manifest.dependencies.end() ? Dependency{.package = name} : listed->second;
  if (!dependency.path.empty()) return Join(importer.folder, dependency.path);
  for (const fs::path& above : FoldersUpFrom(importer.folder)) {
    const fs::path installed = Join(above / "node_modules", dependency.package);
    if (fs::is_directory(installed)) return installed;
  }
  return std::nullopt;
}

std::optional<std::string> Packages::Find(const std::string& importer, const std::string& name) {
  const std::optional<fs::path> folder = FolderOf(packages_.at(importer), name);
  if (!folder) return std::nullopt;
  std::string& id = names_[Canonical(*folder)];
  if (!id.empty()) return id;
  // Two importers may mean different packages by one name.
  id = packages_.contains(name) ? name + '#' + std::to_string(packages_.size()) : name;
  packages_[id] = ReadManifest(*folder).value_or(Package{.root = *folder});
  return id;
}

}  // namespace woad::cli
