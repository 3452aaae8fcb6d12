// Keeps each 64-bit integer in a vec2u, low word first, and a vector of them in an array of those.
// Buffers keep their layout.
//
//   fn f(%a: u64, %b: u64) -> u64 {      fn f(%a: vec2u, %b: vec2u) -> vec2u {
//     %1 = add %a, %b                      %1 = call add_64 %a, %b
//
// An override of such a type is fixed at its default, with a warning.
#pragma once

#include "raise/context.h"

namespace woad::raise {

constexpr ir::ScalarSet kWideIntegers = {ir::Scalar::kI64, ir::Scalar::kU64};

// It runs before narrow integers, guards, polyfills and layouts, while entry points still have
// parameters. No atomic or texel may have 64 bits.
void UseIntegerPairs(Context& context);

}  // namespace woad::raise
