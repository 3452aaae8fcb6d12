#include "wgsl/writer/override_plan.h"

#include <algorithm>

namespace woad::wgsl {

using namespace ir;

namespace {

// In operations.
constexpr uint32_t kLargestRepeated = 8;
constexpr uint32_t kDeepestScalar = 100;
constexpr uint32_t kDeepest = 256;
constexpr uint32_t kLargest = 1U << 20;

}  // namespace

OverridePlan::OverridePlan(Module& m, const Usage& usage, Diagnostics& diagnostics)
    : m_(m), usage_(usage), diagnostics_(diagnostics) {
  if (!m.MayHold(Op::kOverride)) return;
  costs_ = m.arena.Array<Cost>(m.value_bound());
  type_uses_ = m.arena.Array<uint32_t>(m.types.size());
  CountOtherUses();
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    if (!global.default_value) continue;
    const Cost cost = PlanBlock(global.default_value);
    if (global.name.empty()) Settle(global.value, cost);
  }
}

void OverridePlan::CountOtherUses() {
  for (const GlobalId id : m_.globals()) {
    ++costs_[m_[id].initializer.index].uses;
    CountType(m_[m_[id].value].type);
  }
  for (const FunctionId id : usage_.functions) {
    for (const Value size : m_[id].workgroup_size) ++costs_[size.index].uses;
    ++costs_[m_[id].subgroup_size.index].uses;
    for (const Value param : m_[id].params) CountType(m_[param].type);
  }
}

void OverridePlan::CountType(TypeId id) {
  if (!m_[id].Is(TypeKind::kPointer)) return;
  const TypeId pointee = m_[id].element;
  const Value count = m_[pointee].count_override;
  if (count && m_.NameOf(count).empty() && type_uses_[pointee.index]++ == 0)
    ++costs_[count.index].uses;
}

OverridePlan::Cost OverridePlan::PlanBlock(BlockId block) {
  Cost cost;
  for (const Value value : m_.Instructions(block)) {
    const Inst& inst = m_[value];
    cost = {};
    const auto add = [&](const Cost& part) {
      cost.size = std::min(cost.size + part.size, kLargest);
      cost.depth = std::max(cost.depth, part.depth);
    };
    for (const Value arg : inst.args()) add(costs_[arg.index]);
    for (uint32_t i = 0; i < inst.block_count; ++i) add(PlanBlock(inst.block(i)));
    if (inst.Is(Op::kYield)) break;
    ++cost.size;
    ++cost.depth;
    Settle(value, cost);
  }
  return cost;
}

void OverridePlan::Settle(Value value, Cost cost) {
  // `usage_` counts the declaration of an override as a use.
  const uint32_t uses =
      usage_[value] + costs_[value.index].uses - (m_[value].Is(Op::kOverride) ? 1 : 0);
  if (m_.TypeOf(value).Is(TypeKind::kScalar) &&
      (cost.depth >= kDeepestScalar || (uses > 1 && cost.size > kLargestRepeated))) {
    cost = {.declared = true};
  } else if (cost.depth > kDeepest || cost.size >= kLargest) {
    diagnostics_.Error(m_[value].source,
                       "this override-expression is too large to write as WGSL; give its overrides "
                       "values with --overrides");
    cost = {};
  }
  costs_[value.index] = cost;
}

}  // namespace woad::wgsl
