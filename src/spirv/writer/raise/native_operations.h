// Gives operations the operands that SPIR-V's instructions take. One walk applies these rules and
// those of image_operations.h.
//
//   add v, s                     add v, construct(s)
//   multiply s, v                OpVectorTimesScalar v, s
//   add m, n                     construct(add m[0], n[0]; add m[1], n[1]; ...)
//   convert b: f32               select 0.0, 1.0, b
//   convert x: bool              not_equal x, 0
//   subgroupShuffle x, id        subgroupShuffle x, convert(id): u32
//   atomicCompareExchangeWeak p, expected, x
//                                old = OpAtomicCompareExchange p, x, expected
//                                construct(old, equal old, expected)
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::spirv::writer {

struct NativeOperationsResult {
  // Whether index_through_memory.h has work to do.
  bool indexes_values = false;
};

NativeOperationsResult UseNativeOperations(raise::Context& context);

// The rule for `convert`.
ir::Value NativeConversion(ir::Builder& b, ir::Value value);

}  // namespace woad::spirv::writer
