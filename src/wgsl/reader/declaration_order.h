#pragma once

#include <cstdint>
#include <span>

#include "base/diagnostics.h"
#include "wgsl/reader/ast.h"
#include "wgsl/reader/symbols.h"

namespace woad::wgsl {

// Binds module-scope names, and lists the declarations so that each follows those that it uses.
// Reports names declared twice, and cycles; a declaration in a cycle precedes one that it uses.
std::span<const uint32_t> OrderDeclarations(const Ast& ast, Symbols& symbols, Arena& arena,
                                            Diagnostics& diagnostics);

}  // namespace woad::wgsl
