// SPIR-V wraps every buffer in a struct, and WGSL rounds a struct's size up to its alignment. Where
// that would make the host bind more bytes than the only member has, the buffer is that member.
//
//   struct $Block { v: vec3f }
//   var<storage> %b: $Block               var<storage> %b: vec3f
//   %p = access %b, 0u; %v = load %p      %v = load %b
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

void UnwrapLoneMembers(raise::Context& context);

}  // namespace woad::wgsl
