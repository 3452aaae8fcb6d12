// A descriptor array is one binding in Vulkan, and a range of registers in Direct3D. One whose
// range would cover another binding gets a space of its own. docs/hlsl.md has the rules.
//
//   var<handle> %a: binding_array<texture_2d<f32>, 4> @binding(0, 1)          t0, space1001
//   var<handle> %b: texture_2d<f32> @binding(0, 2)                      =>    t2, space0
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// If the registers are to be renumbered, only those move that no number would make fit.
void MoveOverlappingArrays(raise::Context& context, bool renumbers);

// Whether that has moved it.
bool HasOwnSpace(const ir::Module& m, const ir::Global& resource);

// How many registers it takes. 0 if it is unsized, or sized by an override.
uint32_t CountRegisters(const ir::Module& m, const ir::Global& resource);

}  // namespace woad::hlsl
