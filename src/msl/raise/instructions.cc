#include "msl/raise/instructions.h"

#include <bit>

#include "ir/formula.h"
#include "ir/integers.h"
#include "ir/walk.h"
#include "msl/raise/builtins.h"
#include "msl/raise/memory.h"
#include "msl/spellings.h"
#include "raise/parts.h"
#include "raise/reinterpret.h"
#include "raise/signed_wrapping.h"

namespace woad::msl {

using namespace ir;

namespace {

// C++14 leaves it undefined to shift a negative number left, or a bit out.
Value ShiftLeftUnsigned(Builder& b, Inst shift) {
  const Scalar to = IntegerLike(b.m[shift.type].scalar, false);
  const Value bits = raise::Reinterpret(b, shift.arg(0), to);
  return b.Bitcast(b.Emit(shift.op, b.m[bits].type, {bits, shift.arg(1)}), shift.type);
}

// C++ would multiply as int, which two unsigned factors of 16 bits can overflow.
Value MultiplyInU32(Builder& b, Inst product) {
  const Value left = raise::AsU32(b, product.arg(0));
  const Value right = raise::AsU32(b, product.arg(1));
  return b.Convert(b.Apply(Op::kMultiply, {left, right}), b.m[product.type].scalar);
}

Term OpaqueZero(Builder& b) { return {b, b.Intrinsic(Intrinsic::kOpaqueZero, kU32, {})}; }

// Whether the compiler can know none of its bits: it comes from a buffer, less some constant.
bool IsOpaque(const Module& m, Value value) {
  if (m[value].Is(Op::kSubtract) && m.IsConstant(m[value].arg(1))) value = m[value].arg(0);
  if (m[value].Is(Op::kLet)) value = m[value].arg(0);
  const Inst& load = m[value];
  return load.Is(Op::kLoad) && m.TypeOf(load.arg(0)).space == AddressSpace::kUniform;
}

// Apple's GPUs can divide wrongly if their compiler knows something of the dividend.
Value HideDividend(Builder& b, Value division) {
  const Inst inst = b.m[division];
  // A power of two becomes a shift or a mask before the fault can arise.
  bool is_shift = b.m.IsConstant(inst.arg(1));
  for (uint32_t i = 0; i < b.m[inst.type].width && is_shift; ++i)
    is_shift = std::has_single_bit(b.m.Lane(inst.arg(1), i).bits);
  if (!is_shift && !IsOpaque(b.m, inst.arg(0))) inst.arg(0) = Term(b, inst.arg(0)) + OpaqueZero(b);
  return division;
}

// Dawn reports a fault in a case that ends in a `return`.
Value HideReturnFromSwitch(Builder& b, Value exit) {
  const Block& block = b.m[b.cursor.block];
  if (!block.is_default && block.selectors.empty()) return exit;
  b.IfThen(OpaqueZero(b) == 0, [&] { b.Clone(exit); });
  return {};
}

}  // namespace

void RaiseInstructions(raise::Context& context) {
  Module& m = context.m;
  m.intrinsic_name = IntrinsicName;
  MemoryRules memory(context);
  const auto rule = [&](Builder& b, Value value) {
    const Inst& inst = m[value];
    const auto scalar = [&] { return m[inst.type].scalar; };
    switch (inst.op) {
      case Op::kLoad:
        return memory.RaiseLoad(b, value);
      case Op::kStore:
        return memory.RaiseStore(b, value);
      case Op::kMultiply:
        if (scalar() == Scalar::kI16 || scalar() == Scalar::kU16) return MultiplyInU32(b, inst);
        [[fallthrough]];
      case Op::kAdd:
      case Op::kSubtract:
      case Op::kNegate:
      case Op::kAbs:
        return IsSignedInteger(scalar()) ? raise::WrapSigned(b, value) : value;
      case Op::kShiftLeft:
        return IsSignedInteger(scalar()) ? ShiftLeftUnsigned(b, inst) : value;
      case Op::kDivide:
      case Op::kRemainder:
        return scalar() == Scalar::kU32 ? HideDividend(b, value) : value;
      case Op::kReturn:
        return HideReturnFromSwitch(b, value);
      case Op::kBeginInterlock:
      case Op::kEndInterlock:
        return Value{};
      case Op::kDiscard:
        return b.Intrinsic(Intrinsic::kDiscardFragment, kVoid, {}, kReads | kWrites);
      default:
        if (Has(inst.op, kOrdersMemory)) return memory.RaiseBarrier(b, value);
        return IsBuiltinFunction(inst.op) ? RaiseBuiltin(b, value) : value;
    }
  };
  Rewrite(m, rule, Replacing::kInPlace);
}

}  // namespace woad::msl
