// From a file's bytes to a module.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "cli/settings.h"
#include "woad/wesl.h"

namespace woad::cli {

struct Input {
  // The file name in diagnostics.
  std::string name;
  InputFormat format = InputFormat::kWgsl;
  // Text has no byte-order mark.
  std::string bytes;
  // The other files that reading it has opened.
  std::set<std::string> dependencies;

  // The source that diagnostics quote. Empty for a binary.
  std::string_view text() const {
    return format == InputFormat::kSpirv ? std::string_view() : bytes;
  }
};

std::string InputName(const std::string& path);

// Throws FileError.
Input LoadInput(const std::string& path, const Settings& settings);

// A file that `input` imports or includes, or nothing if there is none. Throws FileError.
std::optional<ModuleText> ReadDependency(const std::filesystem::path& file,
                                         const Settings& settings, Input& input);

// With --parse-only, WGSL gives no module even if it is accepted. Throws FileError.
ReadResult ReadInput(Input& input, const Settings& settings);

}  // namespace woad::cli
