#include "msl/raise/instructions.h"

#include "ir/integers.h"
#include "ir/walk.h"
#include "msl/raise/builtins.h"
#include "msl/raise/faults.h"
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
