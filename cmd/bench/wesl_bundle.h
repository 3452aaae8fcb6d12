// A WESL shader and its modules in one text, for benchmarks and fuzzers. The shader comes first,
// and each module follows a line such as `//# package::lights`.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "woad/wesl.h"

namespace woad::bench {

inline ReadResult ReadWeslBundle(std::string_view name, std::string_view text,
                                 const ReadOptions& options = {}) {
  constexpr std::string_view kMark = "\n//# ";
  const std::string_view shader = text.substr(0, text.find(kMark));
  std::map<std::string_view, std::string_view> modules;
  for (text.remove_prefix(shader.size()); !text.empty();) {
    text.remove_prefix(kMark.size());
    const std::string_view part = text.substr(0, text.find(kMark));
    const std::string_view path = part.substr(0, part.find('\n'));
    modules[path] = part.substr(path.size());
    text.remove_prefix(part.size());
  }
  const auto load = [&](const std::string& path) -> std::optional<ModuleText> {
    const auto found = modules.find(path);
    if (found == modules.end()) return std::nullopt;
    return ModuleText{path, std::string(found->second)};
  };
  return ReadWesl(name, shader, {load}, options);
}

}  // namespace woad::bench
