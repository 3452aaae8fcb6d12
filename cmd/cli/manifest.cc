#include "cli/manifest.h"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "cli/files.h"

namespace woad::cli {

Manifest ParseManifest(const std::string& text, const std::string& file) {
  const auto error_at = [&](const toml::source_region& where, std::string_view message) {
    return FileError(file + ':' + std::to_string(where.begin.line) + ": " + std::string(message));
  };
  toml::table table;
  try {
    table = toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw error_at(error.source(), error.description());
  }
  const auto read = [&](toml::node_view<toml::node> owner, const std::string& key,
                        std::string& value) {
    if (!owner[key]) return;
    if (!owner[key].is_string())
      throw error_at(owner[key].node()->source(), '\'' + key + "' must be a string");
    value = owner[key].as_string()->get();
  };

  Manifest manifest;
  // Files from before the table `package` have its keys at the top.
  const toml::node_view<toml::node> package =
      table.contains("package") ? table["package"] : toml::node_view<toml::node>(table);
  read(package, "root", manifest.root);
  manifest.finds_dependencies =
      table["dependencies"] == "auto" || package["dependencies"] == "auto";
  if (toml::table* const dependencies = table["dependencies"].as_table()) {
    for (auto&& [name, entry] : *dependencies) {
      if (!entry.is_table())
        throw error_at(entry.source(), "a dependency is a table, such as { path = \"../lib\" }");
      Dependency& dependency =
          manifest.dependencies[std::string(name)] = {.package = std::string(name)};
      read(toml::node_view<toml::node>(entry), "path", dependency.path);
      read(toml::node_view<toml::node>(entry), "package", dependency.package);
    }
  }
  return manifest;
}

}  // namespace woad::cli
