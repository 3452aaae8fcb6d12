// Finds WESL modules in the file system, from --root, --package and wesl.toml.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "cli/input.h"
#include "cli/manifest.h"
#include "woad/wesl.h"

namespace woad::cli {

// For one shader. It adds each file that it reads to the input's dependencies, and throws
// FileError.
class Packages {
 public:
  Packages(Input& input, const Settings& settings);

  // It refers to this object.
  ModuleLoader Loader();

 private:
  struct Package {
    // Where its wesl.toml is, if it has one.
    std::filesystem::path folder;
    // Where its modules are.
    std::filesystem::path root;
    Manifest manifest;
  };

  std::optional<Package> ReadManifest(const std::filesystem::path& folder);
  std::optional<ModuleText> Load(const std::string& path);
  std::optional<std::string> Find(const std::string& importer, const std::string& name);
  std::optional<std::filesystem::path> FolderOf(const Package& importer,
                                                const std::string& name) const;

  Input& input_;
  const Settings& settings_;
  // By the first segment of their modules' paths.
  std::map<std::string, Package> packages_;
  // That segment, by the canonical path of the folder that a package was found at.
  std::map<std::filesystem::path, std::string> names_;
};

}  // namespace woad::cli
