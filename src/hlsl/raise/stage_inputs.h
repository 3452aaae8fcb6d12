// Inputs are parameters of the entry point. One that another function reads, or that is an array,
// is copied to a private variable first. So is one that Direct3D lacks, and that can be computed.
//
//   fn f() { %v = load %uv }          fn f() { %v = load %uv.copy }
//   fn main() { call f }        =>    fn main() { store %uv.copy, (load %uv); call f }
//
// Afterwards an arrayed input is only loaded by whole elements.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// Whether the reader left any input or output as a global, which any function may use.
bool HasSharedIo(const ir::Module& m);

// Before the shared passes, which compute the counts of workgroups and subgroups only for
// parameters.
void TakeCountsAsParameters(raise::Context& context);

// It also raises the interpolateAt builtins, whose operand both compilers trace to the input.
void CopyInputs(raise::Context& context);

void ComputeMissingInputs(raise::Context& context);

}  // namespace woad::hlsl
