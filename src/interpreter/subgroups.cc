#include <algorithm>

#include "interpreter/machine.h"

namespace woad::interpreter {

using ir::Op;

namespace {

Op CombinationOf(Op op) {
  // clang-format off
  switch (op) {
    case Op::kSubgroupAdd: case Op::kSubgroupExclusiveAdd: case Op::kSubgroupInclusiveAdd: return Op::kAdd;
    case Op::kSubgroupMul: case Op::kSubgroupExclusiveMul: case Op::kSubgroupInclusiveMul: return Op::kMultiply;
    case Op::kSubgroupMax:                         return Op::kMax;
    case Op::kSubgroupMin:                         return Op::kMin;
    case Op::kSubgroupAnd: case Op::kSubgroupAll:  return Op::kAnd;
    case Op::kSubgroupOr: case Op::kSubgroupAny:   return Op::kOr;
    default:                                       return Op::kXor;
  }
  // clang-format on
}

// The subgroup invocation id that `own` reads from.
uint64_t PartnerOf(Op op, uint64_t own, uint64_t operand) {
  // clang-format off
  switch (op) {
    case Op::kSubgroupShuffleDown: return own + operand;
    case Op::kSubgroupShuffleUp:   return own - operand;
    case Op::kSubgroupShuffleXor:  return own ^ operand;
    case Op::kQuadBroadcast:       return (own & ~uint64_t{3}) + operand;
    case Op::kQuadSwapX:           return own ^ 1;
    case Op::kQuadSwapY:           return own ^ 2;
    case Op::kQuadSwapDiagonal:    return own ^ 3;
    default:                       return operand;
  }
  // clang-format on
}

}  // namespace

// `members` are the active invocations of one subgroup.
void Machine::RunSubgroup(Value value, const ir::Inst& inst, std::span<const uint32_t> members) {
  const Op op = inst.op;
  const uint32_t base = members[0] / subgroup_size_ * subgroup_size_;
  if (op == Op::kSubgroupElect) {
    for (const uint32_t member : members)
      Set<uint32_t>(value, member, member == members[0] ? 1 : 0);
    return;
  }
  const Value arg = inst.arg(0);
  if (op == Op::kSubgroupBallot) {
    std::array<uint32_t, 4> ballot{};
    for (const uint32_t member : members)
      ballot[(member - base) / 32] |= Get<uint32_t>(arg, member) << ((member - base) % 32);
    for (const uint32_t member : members) Set(value, member, ballot);
    return;
  }
  if (Has(op, ir::kReadsOneInvocation)) {
    for (const uint32_t member : members) {
      const uint32_t operand =
          inst.arg_count == 2 ? Get<uint32_t>(inst.arg(1), member) : members[0] - base;
      const uint64_t partner = base + PartnerOf(op, member - base, operand);
      // From an invocation that is not active the value is indeterminate, and here zero.
      const bool active = std::binary_search(members.begin(), members.end(), partner);
      Write(At(value, member), active ? Read(inst.type, At(arg, static_cast<uint32_t>(partner)))
                                      : ir::Lanes{inst.type, {}});
    }
    return;
  }

  const Op combine = CombinationOf(op);
  const bool exclusive = op == Op::kSubgroupExclusiveAdd || op == Op::kSubgroupExclusiveMul;
  ir::Lanes total{inst.type, {}};
  if (combine == Op::kMultiply)
    total.at.fill(IsFloat(total.shape().scalar) ? ir::Number::Float(1) : ir::Number::Int(1));
  for (const uint32_t member : members) {
    if (exclusive) Write(At(value, member), total);
    const std::array<ir::Lanes, 2> operands = {total, Read(inst.type, At(arg, member))};
    if (member == members[0]) {
      total = operands[1];
    } else {
      Evaluate(combine, operands, {&total, 1});
    }
    if (!exclusive) Write(At(value, member), total);
  }
  if (!Has(op, ir::kSameAcrossSubgroup)) return;
  for (const uint32_t member : members) Write(At(value, member), total);
}

}  // namespace woad::interpreter
