// From text to a syntax tree.
#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "wgsl/reader/symbols.h"
#include "wgsl/reader/wesl_syntax.h"
#include "woad/options.h"

namespace woad::wgsl {

// What exists only while a module is read.
struct Syntax {
  Syntax(size_t bytes, WgslDialect dialect)
      : symbols(arena, static_cast<uint32_t>(bytes / kBytesPerSymbol + 63)), ast(arena) {
    ast.allows_wgpu = dialect == WgslDialect::kWgpu;
  }

  // Adds what `padded_text` has from `begin` on. It is WESL if `wesl` is not null.
  bool Parse(std::string_view padded_text, uint32_t begin, const Limits& limits, WeslSyntax* wesl,
             Diagnostics& diagnostics);

  // A first guess, from real shaders.
  static constexpr size_t kBytesPerSymbol = 64;

  Arena arena;
  Symbols symbols;
  Ast ast;
  size_t token_count = 0;
};

}  // namespace woad::wgsl
