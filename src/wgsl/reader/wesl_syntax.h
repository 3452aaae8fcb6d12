// What the parser reads, and records, only in WESL.
#pragma once

#include <cstdint>
#include <span>

#include "base/arena_map.h"
#include "wgsl/reader/ast.h"
#include "woad/options.h"

namespace woad::wgsl {

// A path is named by its last segment, so that the items of an import share what comes before them.
struct PathSegment {
  Name name;
  // An index of `WeslSyntax::segments`, or 0 for the first of a path.
  uint32_t previous = 0;
  uint32_t depth = 1;
};

struct Import {
  // What it is called in the importing module.
  Name name;
  uint32_t path = 0;
};

struct WeslSyntax {
  WeslSyntax(Arena& arena, std::span<const Definition> definitions)
      : conditions(arena), segments(1, arena), imports(arena), inline_paths(arena) {
    segments.reserve(kUsualNames);
    for (const Definition& definition : definitions) conditions[definition.name] = definition.value;
  }

  // A first guess at how many names all of the modules import and declare.
  static constexpr uint32_t kUsualNames = 127;

  ArenaMap<std::string_view, std::string_view> conditions;
  // Only the grammar is being checked.
  bool ignores_conditions = false;
  ArenaVector<PathSegment> segments;
  ArenaVector<Import> imports;
  // Each path in a declaration has a symbol of its own.
  ArenaMap<Symbol, uint32_t> inline_paths;
};

}  // namespace woad::wgsl
