// DXC and FXC expand `(T)0` scalar by scalar, which takes them seconds for an array of a few
// thousand. A large variable is zeroed by a loop instead.
//
//   %a = var array<f32, 4000>    =>    %a = var array<f32, 4000> uninitialized
//                                      loop for %i in 0..4000 { store (access %a, %i), 0f }
#pragma once

#include "ir/builder.h"
#include "raise/helper_functions.h"

namespace woad::hlsl {

inline bool IsLarge(const ir::Type& type) { return type.size > 1024; }

// For a `var` of a large type, or a `store` of one outside any buffer. Returns what replaces it.
ir::Value RaiseLargeZero(ir::Builder& b, ir::Value value, raise::HelperCache& helpers);

}  // namespace woad::hlsl
