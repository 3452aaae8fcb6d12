#include <algorithm>
#include <bit>

#include "interpreter/machine.h"
#include "ir/subgroup_families.h"

namespace woad::interpreter {

using ir::Op;

namespace {

// An operation on bools combines as the one on integers does.
const ir::SubgroupFamily& FamilyOf(Op op) {
  if (op == Op::kSubgroupAll || op == Op::kQuadAll) return ir::SubgroupFamilyOf(Op::kAnd);
  return ir::SubgroupFamilyOf(op == Op::kSubgroupAny || op == Op::kQuadAny ? Op::kOr : op);
}

bool Rotates(Op op) { return op == Op::kSubgroupRotate || op == Op::kSubgroupClusteredRotate; }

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
void Machine::RunSubgroup(Value value, const ir::Inst& inst, Active members) {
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
  if (Has(op, ir::kReadsOneInvocation) || Rotates(op)) return RunShuffle(value, inst, members);
  uint32_t cluster = op == Op::kQuadAll || op == Op::kQuadAny ? 4 : subgroup_size_;
  if (inst.arg_count == 2) cluster = ClusterSize(inst, members[0]);
  ForEachCluster(members, cluster, [&](Active part) { RunCombination(value, inst, part); });
}

uint32_t Machine::ClusterSize(const ir::Inst& inst, uint32_t invocation) {
  const auto size = Get<uint32_t>(inst.args().back(), invocation);
  if (std::has_single_bit(size) && size <= subgroup_size_) return size;
  Report(inst, invocation, "a subgroup of ", subgroup_size_, " has no clusters of ", size);
  return subgroup_size_;
}

void Machine::RunShuffle(Value value, const ir::Inst& inst, Active members) {
  const uint32_t base = members[0] / subgroup_size_ * subgroup_size_;
  const uint32_t size = inst.arg_count == 3 ? ClusterSize(inst, members[0]) : subgroup_size_;
  for (const uint32_t member : members) {
    const uint32_t operand =
        inst.arg_count > 1 ? Get<uint32_t>(inst.arg(1), member) : members[0] - base;
    const uint64_t partner = Rotates(inst.op) ? member / size * size + (member + operand) % size
                                              : base + PartnerOf(inst.op, member - base, operand);
    // From an invocation that is not active the value is indeterminate, and here zero.
    const bool active = std::binary_search(members.begin(), members.end(), partner);
    Write(At(value, member), active
                                 ? Read(inst.type, At(inst.arg(0), static_cast<uint32_t>(partner)))
                                 : ir::Lanes{inst.type, {}});
  }
}

// A reduction or scan of all `members`.
void Machine::RunCombination(Value value, const ir::Inst& inst, Active members) {
  const ir::SubgroupFamily& family = FamilyOf(inst.op);
  const bool exclusive = inst.op == family.exclusive;
  ir::Lanes total{inst.type, {}};
  total.at.fill(IdentityOf(family.combiner, total.shape().scalar));
  for (const uint32_t member : members) {
    if (exclusive) Write(At(value, member), total);
    const std::array<ir::Lanes, 2> operands = {total, Read(inst.type, At(inst.arg(0), member))};
    if (member == members[0]) {
      total = operands[1];
    } else {
      Evaluate(family.combiner, operands, {&total, 1});
    }
    if (!exclusive) Write(At(value, member), total);
  }
  if (exclusive || inst.op == family.inclusive) return;
  for (const uint32_t member : members) Write(At(value, member), total);
}

}  // namespace woad::interpreter
