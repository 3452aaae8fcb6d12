// wesl.toml.
#pragma once

#include <map>
#include <string>

namespace woad::cli {

struct Dependency {
  // A folder, or if that is empty the name of an installed package.
  std::string path;
  std::string package;
};

// Paths are relative to the file.
struct Manifest {
  std::string root = "shaders";
  std::map<std::string, Dependency> dependencies;
  // `dependencies = "auto"`: any installed package.
  bool finds_dependencies = false;
};

// Throws FileError.
Manifest ParseManifest(const std::string& text, const std::string& file);

}  // namespace woad::cli
