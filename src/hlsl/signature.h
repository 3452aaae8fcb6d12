// The inputs or outputs of an entry point, as a Direct3D signature.
#pragma once

#include <span>

#include "raise/context.h"

namespace woad::hlsl {

// The globals of `space` that have a semantic, in the order in which they must be declared.
std::span<const ir::Global*> SignatureOf(const raise::Context& context, ir::AddressSpace space);

// The type of an input or output, for one vertex or primitive.
ir::TypeId ElementOf(const ir::Module& m, const ir::Global& global);

// A stage that reads what the earlier one writes after the position must declare that too.
void AddPositionInput(raise::Context& context);

// Refuses an input or output that Direct3D lacks, and a signature that needs too many registers.
void CheckSignatures(raise::Context& context);

}  // namespace woad::hlsl
