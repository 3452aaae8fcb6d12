#include "raise/operation_rules.h"

#include "raise/arithmetic_guards.h"
#include "raise/integer_workarounds.h"

namespace woad::raise {

using ir::Op;
using ir::Value;

namespace {

Value LoadBetweenBarriers(ir::Builder& b, Value pointer) {
  b.Emit(Op::kWorkgroupBarrier, ir::kVoid, {});
  const bool atomic = b.m.PointeeOf(pointer).Is(ir::TypeKind::kAtomic);
  const Value loaded = atomic ? b.Apply(Op::kAtomicLoad, {pointer}) : b.Load(pointer);
  b.Emit(Op::kWorkgroupBarrier, ir::kVoid, {});
  return loaded;
}

bool HasLocalInvocationId(const ir::Module& m) {
  for (const ir::GlobalId id : m.globals()) {
    const BuiltinValue builtin = m[id].io.builtin;
    if (builtin == BuiltinValue::kLocalInvocationId ||
        builtin == BuiltinValue::kLocalInvocationIndex)
      return true;
  }
  return false;
}

}  // namespace

OperationRules::OperationRules(ir::Module& m, const TargetNeeds& needs, Ranges& ranges,
                               BoundsChecker& bounds)
    : m_(m),
      needs_(needs),
      may_shift_id_(needs.runs_on_driver() && m.MayHold(Op::kShiftRight) &&
                    HasLocalInvocationId(m)),
      ranges_(ranges),
      bounds_(bounds),
      helpers_(m),
      polyfills_(needs, helpers_) {}

OpSet OperationRules::ops() const {
  // clang-format off
  constexpr OpSet kAlways = {
      Op::kConvert, Op::kDivide, Op::kRemainder, Op::kShiftLeft, Op::kShiftRight,
      Op::kAll, Op::kAny, Op::kAbs, Op::kClamp, Op::kSmoothstep, Op::kExtractBits, Op::kInsertBits,
      Op::kTextureDimensions, Op::kTextureLoad, Op::kTextureStore, Op::kTextureSampleBias,
      Op::kTextureSampleBaseClampToEdge, Op::kWorkgroupUniformLoad, Op::kSubgroupShuffle,
      Op::kSubgroupShuffleDown, Op::kSubgroupShuffleUp, Op::kSubgroupShuffleXor};
  // clang-format on
  constexpr OpSet kOnGl = {Op::kComplement, Op::kXor};
  return kAlways | needs_.polyfills | needs_.integer_polyfills | needs_.int64_polyfills |
         (needs_.runs_on_gl ? kOnGl : OpSet{});
}

Value OperationRules::Apply(ir::Builder& b, Value value) {
  const ir::Inst inst = m_[value];
  const ir::TypeId operand_type = m_[inst.arg(0)].type;
  const ir::Type& type = m_[inst.type];
  if (type.Is(ir::TypeKind::kCooperativeMatrix)) {
    if (ir::IsInteger(type.scalar) && (inst.Is(Op::kConvert) || inst.Is(Op::kDivide)))
      GuardCooperativeMatrix(b, value, helpers_);
    return value;
  }
  const bool is_integer = ir::IsInteger(type.scalar);
  bool expand = false;
  switch (inst.op) {
    case Op::kConvert:
      if (is_integer) GuardConversion(b, value);
      break;
    case Op::kDivide:
    case Op::kRemainder:
      if (is_integer) {
        return GuardDivision(b, value, ranges_, helpers_, needs_.runs_on_vulkan);
      }
      break;
    case Op::kShiftLeft:
    case Op::kShiftRight:
      if (!needs_.shifts_wrap || !IsIntegerType(inst.type))
        MaskLastOperand(b, value, ranges_, InfoOf(type.scalar).bits - 1U);
      if (may_shift_id_ && inst.Is(Op::kShiftRight)) KeepMaskOutOfShift(b, value);
      break;
    case Op::kComplement:
    case Op::kXor:
      return ComplementBySubtraction(b, value);
    case Op::kSubgroupShuffle:
    case Op::kSubgroupShuffleDown:
    case Op::kSubgroupShuffleUp:
    case Op::kSubgroupShuffleXor:
      MaskLastOperand(b, value, ranges_, 127);
      break;
    case Op::kAll:
    case Op::kAny:
      return operand_type == ir::kBool ? inst.arg(0) : value;
    case Op::kAbs:
      if (is_integer && !ir::IsSignedInteger(type.scalar)) return inst.arg(0);
      break;
    case Op::kClamp:
      expand = !AreOrdered(m_, inst.arg(1), inst.arg(2), true, ranges_);
      break;
    case Op::kSmoothstep:
      expand = !AreOrdered(m_, inst.arg(0), inst.arg(1), false, ranges_);
      break;
    case Op::kExtractBits:
    case Op::kInsertBits:
      GuardBitField(b, value, ranges_);
      if (needs_.runs_on_driver() && inst.Is(Op::kExtractBits)) {
        ShiftBeforeExtracting(b, value, ranges_.Of(inst.arg(1)).high < 32);
      }
      break;
    case Op::kTextureDimensions:
    case Op::kTextureLoad:
      if (inst.arg_count > 1) bounds_.CheckTexel(b, value);
      break;
    case Op::kTextureStore:
      return needs_.skips_stray_texel_stores ? value : bounds_.CheckTexelStore(b, value);
    case Op::kTextureSampleBias:
      GuardBias(b, value);
      break;
    case Op::kTextureSampleBaseClampToEdge:
      expand = true;
      break;
    case Op::kWorkgroupUniformLoad:
      return LoadBetweenBarriers(b, inst.arg(0));
    default:
      break;
  }
  if (!expand && !polyfills_.TargetLacks(inst.op, operand_type)) return value;
  return polyfills_.Expand(b, inst.op, inst.type, inst.args());
}

}  // namespace woad::raise
