// Makes each untyped buffer an array of words, and each pointer into it an offset in bytes:
//
//   var<storage> b: buffer;                  var<storage> b: array<u32>;
//   let p = bufferView<vec2f>(&b, o);   =>   let at = o & ~7;
//   let y = p.y;                             let y = bitcast<f32>(b[(at + 4) >> 2]);
//
// A uniform buffer's words come in fours. Those of a buffer that may be written as f16 are atomic,
// since another invocation may own the other half. Matrices, arrays and structs are read and
// written by one helper function for each type.
//
// Offsets may wrap or pass the end: the bounds check on the word is what keeps a view in its
// buffer. No parameter may point into a buffer.
#pragma once

#include <span>

#include "raise/context.h"

namespace woad::raise {

void RaiseBufferViews(Context& context);

constexpr auto kLessThanAWord =
    ir::ScalarSet::Where([](ir::Scalar s) { return InfoOf(s).bits < 32; });

struct WordBuffer {
  ir::Value variable;
  bool is_atomic = false;
};

// Does the same to buffers that have types, whose sizes must not depend on overrides.
void ViewAsWords(Context& context, std::span<const WordBuffer> buffers);

// Makes the writable storage buffers at one binding views of one array of words, which is atomic if
// any of them holds an atomic, or a scalar of less than a word. Call it after RaiseBufferViews.
//
//   var<storage> f: array<f32, 4>;           var<storage> f: array<u32>;
//   var<storage> u: array<u32, 4>;      =>
//   u[1] = 0; let y = f[1];                  f[1] = 0; let y = bitcast<f32>(f[1]);
void MergeAliasedBuffers(Context& context);

}  // namespace woad::raise
