// Checks a syntax tree against WGSL's rules and builds its IR, in one pass: an expression is typed,
// folded or emitted as its node is reached, so no typed tree is ever stored.
//
// The parts share a Context. Each builds on those listed below it. The exceptions are that bodies
// hold declarations, and expressions hold types.
//   resolve_declarations.h   variables, structs, functions, and the rules for entry points
//   resolve_statements.h     a function's body
//   resolve_attributes.h     attributes and diagnostic filters
//   resolve_types.h          type specifiers, and what each address space may hold
//   resolve_expressions.h    the evaluation loop, operators, calls and conversions
//   wgpu.h                   what wgpu adds to each of those
//   explain.h                the longer messages
#pragma once

#include "wgsl/reader/context.h"

namespace woad::wgsl {

void ResolveModule(Context& c);

// Binds module-scope names, and lists the declarations so that each follows those that it uses.
// Reports names declared twice, and cycles; a declaration in a cycle precedes one that it uses.
std::span<const uint32_t> OrderDeclarations(Context& c);

}  // namespace woad::wgsl
