// Storage buffers are read and written by byte offset. Arrays and structs go through one helper
// function for each buffer and type, part by part, which leaves their padding alone.
//
//   %p = access %points, %i          %o = multiply %i, 16u
//   %v = load %p               =>    %w = intrinsic Load3 %points, %o
//                                    %v = bitcast<vec3f> %w
#pragma once

#include "ir/builder.h"
#include "raise/helper_functions.h"

namespace woad::hlsl {

// For a `load`, `store` or `arrayLength` of a pointer into storage. Returns what replaces it.
ir::Value RaiseStorageAccess(ir::Builder& b, ir::Value value, raise::HelperCache& helpers);

}  // namespace woad::hlsl
