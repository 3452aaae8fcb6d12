// Decoding, and the instructions at module scope. decorations.cc, types.cc and constants.cc each
// read one section.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// The one pass over all words that follow the header. It declares types and constants, lists
// variables and entry points, and splits functions into blocks.
Declarations Decode(Reader& r, std::span<const uint32_t> words);

// The string that starts at word `at`, which moves past it.
std::string_view LiteralString(Reader& r, Instruction inst, uint32_t& at);

// Whether `inst` only carries debug information. If that is a line, it becomes the current one.
bool ReadDebugInstruction(Reader& r, Instruction inst);

// Notes a name or decoration on its target. Those that mean nothing to any target are ignored.
void ReadDecoration(Reader& r, Instruction inst);

// Adds what `from` sets to `to`.
void MergeDecorations(Decorations& to, const Decorations& from);

// False if `inst` declares no type. A type that the IR lacks is refused only where it is used.
bool DeclareType(Reader& r, Instruction inst);

using OverridesBySpecId = ArenaMap<uint32_t, ir::GlobalId>;

constexpr bool IsConstantDeclaration(uint32_t op) {
  return op == SpvOpUndef || op == SpvOpConstantCompositeReplicateEXT ||
         op == SpvOpSpecConstantCompositeReplicateEXT ||
         (op >= SpvOpConstantTrue && op <= SpvOpSpecConstantOp && op != SpvOpConstantSampler &&
          op != SpvOpConstantNull + 1);
}

// A scalar specialization constant or operation is an override. A composite that holds one, and an
// infinity or NaN, is deferred: each function or override that uses it builds it in its prologue.
void DeclareConstant(Reader& r, Instruction inst, OverridesBySpecId& overrides);

Value DeferredConstant(Reader& r, uint32_t id);

// An integer constant of any width as a positive u32, or an override as an i32 or u32.
Value SizeOperand(Reader& r, uint32_t id);

// One component of an integer vector at module scope, as a constant or an override.
Value ConstantComponent(Reader& r, uint32_t id, uint32_t component);

}  // namespace woad::spirv::reader
