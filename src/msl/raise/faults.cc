#include "msl/raise/faults.h"

#include <bit>

#include "ir/formula.h"
#include "msl/intrinsics.h"

namespace woad::msl {

using namespace ir;

namespace {

Term OpaqueZero(Builder& b) { return {b, b.Intrinsic(Intrinsic::kOpaqueZero, kU32, {})}; }

// Whether the compiler can know none of its bits: it comes from a buffer, less some constant.
bool IsOpaque(const Module& m, Value value) {
  if (m[value].Is(Op::kSubtract) && m.IsConstant(m[value].arg(1))) value = m[value].arg(0);
  if (m[value].Is(Op::kLet)) value = m[value].arg(0);
  const Inst& load = m[value];
  return load.Is(Op::kLoad) && m.TypeOf(load.arg(0)).space == AddressSpace::kUniform;
}

}  // namespace

Value HideDividend(Builder& b, Value division) {
  const Inst inst = b.m[division];
  // A power of two becomes a shift or a mask before the fault can arise.
  bool is_shift = b.m.IsConstant(inst.arg(1));
  for (uint32_t i = 0; i < b.m[inst.type].width && is_shift; ++i)
    is_shift = std::has_single_bit(b.m.Lane(inst.arg(1), i).bits);
  if (!is_shift && !IsOpaque(b.m, inst.arg(0))) inst.arg(0) = Term(b, inst.arg(0)) + OpaqueZero(b);
  return division;
}

Value HideReturnFromSwitch(Builder& b, Value exit) {
  const Block& block = b.m[b.cursor.block];
  if (!block.is_default && block.selectors.empty()) return exit;
  b.IfThen(OpaqueZero(b) == 0, [&] { b.Clone(exit); });
  return {};
}

}  // namespace woad::msl
