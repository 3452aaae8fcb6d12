// Keeps 8- and 16-bit integers in i32 and u32, always extended from their own width.
//
//   fn f(%a: u8, %b: u8) -> u8 {         fn f(%a: u32, %b: u32) -> u32 {
//     %1 = add %a, %b                      %1 = add %a, %b
//     return %1                            %2 = and %1, 255u; return %2
//
// Buffers that hold them become words: see raise/word_buffers.h.
#pragma once

#include "raise/context.h"

namespace woad::raise {

constexpr ir::ScalarSet kBytes = {ir::Scalar::kI8, ir::Scalar::kU8};
constexpr ir::ScalarSet kNarrowIntegers =
    kBytes | ir::ScalarSet{ir::Scalar::kI16, ir::Scalar::kU16};

// `scalars` is kBytes or kNarrowIntegers. It runs before guards, polyfills and layouts, while entry
// points still have parameters.
void WidenNarrowIntegers(Context& context, ir::ScalarSet scalars);

}  // namespace woad::raise
