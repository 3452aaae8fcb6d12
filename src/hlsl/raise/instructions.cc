#include "hlsl/raise/instructions.h"

#include "hlsl/intrinsics.h"
#include "hlsl/raise/atomics.h"
#include "hlsl/raise/barriers.h"
#include "hlsl/raise/builtins.h"
#include "hlsl/raise/fxc_literals.h"
#include "hlsl/raise/large_zeros.h"
#include "hlsl/raise/storage_buffers.h"
#include "hlsl/raise/textures.h"
#include "hlsl/target.h"
#include "ir/resources.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/signed_wrapping.h"

namespace woad::hlsl {

using namespace ir;

namespace {

class Rules {
 public:
  explicit Rules(raise::Context& context)
      : context_(context), m_(context.m), target_(context.options), helpers_(m_) {}

  Value operator()(Builder& b, Value value) {
    const Inst& inst = m_[value];
    switch (inst.op) {
      case Op::kVar:
        return zeros_.RaiseVariable(b, value);
      case Op::kAccess:
        // Its uses will read the chain, and then none is left.
        return IsInStorage(value) && !PicksResource(m_, inst) ? Value{} : value;
      case Op::kLoad:
      case Op::kArrayLength:
        return IsInStorage(inst.arg(0)) ? ApplyToStorage(b, value) : value;
      case Op::kStore:
        if (IsInStorage(inst.arg(0))) return ApplyToStorage(b, value);
        return zeros_.RaiseStore(b, value);
      case Op::kMultiply:
        if (IsMatrixProduct(inst)) {
          return b.Intrinsic(Intrinsic::kMul, inst.type, {inst.arg(1), inst.arg(0)});
        }
        [[fallthrough]];
      case Op::kAdd:
      case Op::kSubtract:
      case Op::kNegate:
      case Op::kAbs:
        if (target_.fxc) return FoldLiterals(m_, value);
        return IsSignedInteger(m_[inst.type].scalar) ? raise::WrapSigned(b, value) : value;
      default:
        if (Has(inst.op, kOrdersMemory)) return RaiseBarrier(b, value, stage_);
        if (target_.fxc) {
          if (const Value folded = FoldLiterals(m_, value); folded != value) return folded;
        }
        return IsBuiltinFunction(inst.op) ? ApplyToBuiltin(b, value) : value;
    }
  }

 private:
  // Each buffer has helpers of its own, so many buffers of one large type multiply.
  Value ApplyToStorage(Builder& b, Value value) {
    if (m_.value_bound() <= context_.instruction_limit)
      return RaiseStorageAccess(b, value, helpers_);
    if (!context_.failed()) {
      context_.diagnostics.Error(b.source,
                                 "addressing storage would pass the limit output_instructions");
    }
    return value;
  }

  Value ApplyToBuiltin(Builder& b, Value value) {
    const Op op = m_[value].op;
    if (Has(op, kTexture)) return RaiseTextureCall(context_, b, value, helpers_);
    if (op == Op::kAtomicStoreMax || op == Op::kAtomicStoreMin) return RaiseWideAtomic(b, value);
    if (Has(op, kIsAtomic) && Has(op, kNotInWgsl)) return RaiseFloatTexelAtomic(context_, b, value);
    if (Has(op, kIsAtomic)) return RaiseAtomic(b, value);
    return RaiseBuiltin(b, value, helpers_, target_.fxc);
  }

  bool IsInStorage(Value value) const { return m_.TypeOf(value).space == AddressSpace::kStorage; }

  bool IsMatrixProduct(const Inst& inst) const {
    const TypeKind left = m_.TypeOf(inst.arg(0)).kind;
    const TypeKind right = m_.TypeOf(inst.arg(1)).kind;
    return (left == TypeKind::kMatrix && right != TypeKind::kScalar) ||
           (right == TypeKind::kMatrix && left != TypeKind::kScalar);
  }

  raise::Context& context_;
  Module& m_;
  const Target target_;
  raise::HelperCache helpers_;
  raise::LargeZeros zeros_{m_, kLargeZeros};
  const Stage stage_ = raise::StageOf(m_);
};

}  // namespace

void RaiseInstructions(raise::Context& context) {
  context.m.intrinsic_name = IntrinsicName;
  Rewrite(context.m, Rules(context), Replacing::kInPlace);
}

}  // namespace woad::hlsl
