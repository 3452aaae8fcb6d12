// The passes that the SPIR-V, GLSL and HLSL writers all start with. Afterwards, on top of what
// raise/interface_needs.h promises:
//
// Arithmetic, in every width and in cooperative matrices. It wraps in its own width, so a target
// that promotes narrow integers must convert each result back.
//   - No integer `divide` or `remainder` meets a zero divisor or MIN / -1, and no operand of an
//     integer `remainder` is negative. Float `remainder` still truncates; signed overflow wraps.
//   - An i32 add, subtract, multiply, negate or abs that cannot wrap is flagged kUnguarded.
//   - A shift's count is under the width of what is shifted, unless that is 32 and `shifts_wrap`.
//   - A float that `convert` makes an integer is within that integer's range.
//   - extractBits and insertBits have offset + count <= 32. The count may be 0 or 32.
//   - clamp has low <= high, and smoothstep has low < high.
//   - A scalar may still meet a vector in an operator, in `mix` and in `select`.
// Memory, unless the options turn the check off
//   - Every `access` is in bounds, and so are the coordinates, level, layer and sample of
//     textureLoad and the level of textureDimensions. The checks call arrayLength,
//     textureDimensions and textureNumLevels, Layers and Samples, and may make these operands u32.
//   - A textureStore that would be out of bounds is skipped, unless `skips_stray_texel_stores`.
// Control flow
//   - Every loop ends. One that might not has a tighter bound, or a `var` before the loop and a
//     count-down at the start of its body, usually after the loop's own condition.
//   - With `discard_terminates`, a `discard` may end the invocation. It is then the last
//     instruction of a block of an `if` that has no type, and is in no continuing block.
// Gone
//   - The operations in `polyfills` and `integer_polyfills`.
//   - abs of an unsigned integer; all and any of a scalar; workgroupUniformLoad;
//   textureSampleBaseClampToEdge.
//   - External textures; buffer types and their builtins; `convert` of a pointer.
//   - The bgra8unorm format, if `lacks_bgra_storage` or the options ask. It becomes rgba8unorm.
// Also, a sample's bias is within [-16, 15.99], and a shuffle's id, mask or delta is under 128.
#pragma once

#include "raise/context.h"
#include "raise/interface_needs.h"

namespace woad::raise {

// Polyfills, as sets to build `TargetNeeds::polyfills` from. Any one of them can be named alone.
constexpr OpSet kZeroCounts = {ir::Op::kCountLeadingZeros, ir::Op::kCountTrailingZeros};
constexpr OpSet kBitFields = {ir::Op::kExtractBits, ir::Op::kInsertBits};
constexpr OpSet kPackedDots = {ir::Op::kDot4I8Packed, ir::Op::kDot4U8Packed};
constexpr OpSet kIntegerPacking = {ir::Op::kPack4xI8,      ir::Op::kPack4xU8,
                                   ir::Op::kPack4xI8Clamp, ir::Op::kPack4xU8Clamp,
                                   ir::Op::kUnpack4xI8,    ir::Op::kUnpack4xU8};
constexpr OpSet kNormalizedPacking = {ir::Op::kPack4x8Snorm,    ir::Op::kPack4x8Unorm,
                                      ir::Op::kPack2x16Snorm,   ir::Op::kPack2x16Unorm,
                                      ir::Op::kUnpack4x8Snorm,  ir::Op::kUnpack4x8Unorm,
                                      ir::Op::kUnpack2x16Snorm, ir::Op::kUnpack2x16Unorm};
constexpr OpSet kInverseHyperbolics = {ir::Op::kAcosh, ir::Op::kAsinh, ir::Op::kAtanh};

struct TargetNeeds {
  // What the target lacks. Besides the sets above, these have polyfills:
  //   saturate, smoothstep, fma, modf;
  //   remainder, which means that of floats: x - y * trunc(x / y);
  //   quantizeToF16, through pack2x16float and unpack2x16float;
  //   fwidthFine and fwidthCoarse, through dpdx and dpdy of the same kind;
  //   subgroupInclusiveAdd and Mul, through the exclusive ones;
  //   those of raise/subgroup_polyfills.h.
  OpSet polyfills;
  // What it lacks only for integers, such as dot.
  OpSet integer_polyfills;
  // The subgroup reductions and scans that it lacks only for 64-bit integers.
  OpSet int64_polyfills;
  // The target uses the count of a 32-bit shift modulo 32 by itself.
  bool shifts_wrap = false;
  // The target ignores a textureStore that is out of bounds, as GL and Direct3D do.
  bool skips_stray_texel_stores = false;
  // The target's discard may end the invocation, rather than make it a helper.
  bool discard_terminates = true;
  // With that, an invocation may also run on and still write to buffers and textures (Metal).
  bool discard_may_keep_writes = false;
  bool lacks_bgra_storage = false;
  // Whose faults to work around: docs/drivers.md lists them.
  bool runs_on_vulkan = false;
  bool runs_on_gl = false;
  // Its compilers refuse an index that unrolling makes a constant out of bounds, even in code that
  // never runs. The copy of a loop then keeps its clamps on arrays of a fixed size.
  bool refuses_constant_overruns = false;
  // For the loops whose iterations NVIDIA's GL driver would count wrongly: see docs/drivers.md.
  uint16_t miscounted_loop_flag = 0;
  // For tests: copy each loop that could then lose a check, however little that gains.
  bool versions_every_loop = false;
  InterfaceNeeds interface_needs;

  bool runs_on_driver() const { return runs_on_vulkan || runs_on_gl; }
};

// Returns whether there was no error.
bool RunSharedPasses(Context& context, const TargetNeeds& needs);

}  // namespace woad::raise
