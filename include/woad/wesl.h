// WESL: WGSL with imports and conditions. The library opens no file, and asks for each module.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "woad/woad.h"

namespace woad {

struct ModuleText {
  // The file name in messages and debug information.
  std::string name;
  std::string text;
};

struct ModuleLoader {
  // Gives the module at a path such as "package::lights::spot", or nothing if there is none. It is
  // asked once for a path, and only if the shader uses a name that leads through there. What it
  // throws passes to the caller.
  std::function<std::optional<ModuleText>(const std::string& path)> load;
  // Gives the first segment of the paths of the package that `importer` calls `name`, or nothing if
  // it knows of none. Without this, it is `name`.
  std::function<std::optional<std::string>(const std::string& importer, const std::string& name)>
      find_package;
  // Where the shader itself is, for `super`.
  std::string main_path = "package::main";
};

// `ReadOptions::definitions` are the conditions.
WOAD_API ReadResult ReadWesl(std::string_view name, std::string_view text,
                             const ModuleLoader& modules, const ReadOptions& options = {});

// Checks the grammar of one module and nothing else. Its conditions need no values.
WOAD_API std::vector<Diagnostic> CheckWeslSyntax(std::string_view text,
                                                 const ReadOptions& options = {});

}  // namespace woad
