// The edits by which the passes for each stage fit its globals to HLSL, where inputs, outputs and
// payloads are parameters of the entry point.
#pragma once

#include <span>
#include <string_view>

#include "ir/builder.h"

namespace woad::hlsl {

// The first input or output of the entry point that is `builtin`, or none.
ir::Value FindBuiltin(const ir::Module& m, ir::AddressSpace space, BuiltinValue builtin);

// Adds an input or output at the end of the interface.
ir::Value AddToInterface(ir::Module& m, ir::AddressSpace space, std::string_view name,
                         ir::TypeId type, const ir::IoAttributes& io);

// Loads an input, which is added if the entry point lacks it.
ir::Value LoadBuiltin(ir::Builder& b, BuiltinValue builtin);

// Makes a global an ordinary variable of `space`. UpdatePointers must follow.
void MoveToSpace(ir::Module& m, ir::Value global, ir::AddressSpace space);
// Gives each `access` the space of its base.
void UpdatePointers(ir::Module& m);

// The code goes on using `variable`, and `io` has taken its place in the interface.
struct InterfaceCopy {
  ir::Value variable;
  ir::Value io;
};
// Moves each of these inputs or outputs, which are in the order of the interface, to `space`.
std::span<const InterfaceCopy> ReplaceWithCopies(ir::Module& m, std::span<const ir::Value> globals,
                                                 ir::AddressSpace space);
// Takes those that were moved out of the interface.
void RemoveMovedFromInterface(ir::Module& m);

// Moves the entry point's body to a function. Returns a builder that follows the call of that.
ir::Builder WrapEntryPoint(ir::Module& m);

// Makes `global` a parameter of the entry point, and of each function that leads to a use of it.
void PassAsParameter(ir::Module& m, ir::Value global);

// HLSL takes only structs as payloads, so each other one becomes the sole member of one.
void WrapPayloadsInStructs(ir::Module& m);

// The payload of `space`. If there is none, one is added that holds a `type`.
ir::Value FindOrAddPayload(ir::Module& m, ir::AddressSpace space, std::string_view name,
                           ir::TypeId type);

}  // namespace woad::hlsl
