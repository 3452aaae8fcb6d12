#include "hlsl/raise/fxc_switches.h"

#include <utility>

#include "ir/walk.h"
#include "raise/switch_continues.h"

namespace woad::hlsl {

using namespace ir;

namespace {

bool HasWorkgroupAtomics(const Module& m) {
  bool found = false;
  for (const GlobalId id : m.globals()) {
    const Type& pointer = m.TypeOf(m[id].value);
    found |= pointer.space == AddressSpace::kWorkgroup && m[pointer.element].Has(kHasAtomic);
  }
  return found;
}

bool MayLoseCode(const Module& m, const Inst& inst, bool has_workgroup_atomics) {
  bool at_risk = inst.block_count == 1;
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    const Block& block = m[inst.block(i)];
    at_risk |= block.is_default ? has_workgroup_atomics && !block.empty()
                                : block.selectors.size() > 1 ||
                                      (m[block.selectors[0]].constant_bits >> 31 & 1) != 0;
  }
  return at_risk;
}

void NumberCases(Builder& b, Value value) {
  Module& m = b.m;
  const Inst old = m[value];
  const BlockId first = m.AddBlocks(old.block_count + 1);
  Value chosen = m.U32(0);
  for (uint32_t i = 0; i < old.block_count; ++i) {
    const Block block = std::exchange(m[old.block(i)], {});
    const Value number = m.U32(block.is_default ? 0 : i + 1);
    for (const Value label : block.is_default ? std::span<const Value>() : block.selectors) {
      const Value matches = b.Apply(Op::kEqual, {old.arg(0), label});
      chosen = b.Apply(Op::kSelect, {chosen, number, matches});
    }
    m[BlockId{first.index + i}] = {block.first, block.last, {m.arena.New(number), 1}};
  }
  Inst& inst = m[value];
  inst.immediate = first.index;
  inst.arg(0) = chosen;
  m[inst.block(inst.block_count++)].is_default = true;
}

}  // namespace

void RaiseFxcSwitches(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kSwitch)) return;
  raise::FlagContinuesInSwitches(context, 0);
  const bool has_workgroup_atomics = HasWorkgroupAtomics(m);
  Rewrite(m, [&](Builder& b, Value value) {
    if (m[value].Is(Op::kSwitch) && MayLoseCode(m, m[value], has_workgroup_atomics))
      NumberCases(b, value);
    return value;
  });
  context.Finished("fxc switches");
}

}  // namespace woad::hlsl
