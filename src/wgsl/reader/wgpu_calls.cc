// Calls of wgpu's own functions, and of standard ones with operands that only wgpu has.
#include "ir/barrier.h"
#include "ir/texture_call.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

// No target has these for f64.
constexpr ir::OpSet kTranscendentals = {
    Op::kAcos, Op::kAcosh,   Op::kAsin,    Op::kAsinh, Op::kAtan, Op::kAtan2, Op::kAtanh,
    Op::kCos,  Op::kCosh,    Op::kDegrees, Op::kExp,   Op::kExp2, Op::kLog,   Op::kLog2,
    Op::kPow,  Op::kRadians, Op::kSin,     Op::kSinh,  Op::kTan,  Op::kTanh};

Op OnFloats(Op atomic) {
  // clang-format off
  switch (atomic) {
    case Op::kAtomicLoad:     return Op::kAtomicFloatLoad;
    case Op::kAtomicStore:    return Op::kAtomicFloatStore;
    case Op::kAtomicExchange: return Op::kAtomicFloatExchange;
    case Op::kAtomicAdd:
    case Op::kAtomicSub:      return Op::kAtomicFloatAdd;
    default:                  return atomic;
  }
  // clang-format on
}

Operand CallFloatAtomic(Context& c, Op op, const Operand& callee, Operands args) {
  if (args.size() == 2 && !ExpectConversion(c, args[1], ir::kF32)) return {};
  if (args.size() == 2 && op == Op::kAtomicSub) {
    args[1] = Compute(c, Op::kNegate, ir::kF32, args.last(1));
    if (!args[1].ok()) return {};
  }
  return CallBuiltin(c, OnFloats(op), callee, args);
}

}  // namespace

Operand CallWgpuFunction(Context& c, const Operand& callee, Operands args) {
  const Op op = c.MeaningOf(callee).op();
  if (Has(op, ir::kIsAtomic)) return CallTextureAtomic(c, op, args);
  if (op != Op::kSubgroupBarrier) return CallRayQuery(c, op, callee, args);
  if (!args.empty()) return c.Error(c.node(), c.Quote(callee), " takes no arguments");
  c.Require(Feature::kSubgroups, callee);
  c.module_scope.RestrictStages(ir::kComputeOnly, c.RangeOf(callee));
  c.b.Emit(op, ir::kVoid, {},
           ir::BarrierImmediate(ir::Scope::kSubgroup, ir::kWorkgroupMemory | ir::kStorageMemory),
           c.filters.subgroup);
  return {.kind = Operand::Kind::kVoid};
}

Operand CallWgpuBuiltin(Context& c, Op op, const Operand& callee, Operands args) {
  if (op == Op::kSubgroupBallot && args.empty()) {
    Operand all = c.MakeValue(c.m.Bool(true), Phase::kConst);
    return CallBuiltin(c, op, callee, {&all, 1});
  }
  // wgpu takes any constant, though a quad has four invocations.
  if (op == Op::kQuadBroadcast && args.size() == 2 && args[1].phase == Phase::kConst &&
      c.IsIntegerScalar(args[1].type)) {
    args[1].value = c.m.Constant(args[1].type, ir::Number::Int(c.IntegerOf(args[1]) & 3));
  }
  const ir::Type first = c.m[args.empty() ? ir::kVoid : args[0].type];
  if (Has(op, ir::kIsAtomic) && c.m[first.element].Has(ir::kHasFloatAtomic))
    return CallFloatAtomic(c, op, callee, args);

  const Operand result = CallBuiltin(c, op, callee, args);
  if (!result.ok() || result.phase == Phase::kConst) return result;
  if (kTranscendentals.Has(op) && c.m[result.type].scalar == Scalar::kF64)
    return c.Error(callee, c.Quote(callee), " takes an f64 only in a const-expression");
  if ((op == Op::kTextureLoad || op == Op::kTextureStore) && !ir::IsWgslTexture(first)) {
    ir::Inst& call = c.m[result.value];
    call.immediate = ir::TextureCall::Arguments(ir::TextureCall(c.m, call)).roles;
    c.m.may_list_roles = true;
  }
  return result;
}

}  // namespace woad::wgsl
