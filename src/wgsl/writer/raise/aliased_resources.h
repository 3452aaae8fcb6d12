// In WGSL no two resources of an entry point share a binding. Where none of them is written, all
// but the first get new ones, and the host binds the same thing there.
//
//   var<storage> %a @binding(0, 1)        var<storage> %a @binding(0, 1)
//   var<storage> %b @binding(0, 1)        var<storage> %b @binding(0, 31)
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

// Buffers that are written become one array of words instead. This precedes AssignBindings.
void MergeWrittenAliases(raise::Context& context);

// It follows AssignBindings.
void SeparateAliasedResources(raise::Context& context);

}  // namespace woad::wgsl
