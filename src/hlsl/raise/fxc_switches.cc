#include "hlsl/raise/fxc_switches.h"

#include <utility>

#include "ir/walk.h"
#include "raise/switch_continues.h"

namespace woad::hlsl {

using namespace ir;

namespace {

void AddUnusedCase(Module& m, Value value) {
  const BlockId blocks = m.AddBlocks(2);
  const Value zero = m.U32(0);
  const Value one = m.U32(1);
  Inst& inst = m[value];
  m[blocks] = std::exchange(m[inst.block(0)], {});
  m[blocks].selectors = {};
  inst.immediate = blocks.index;
  inst.block_count = 2;
  inst.arg(0) = zero;
  m[inst.block(1)].selectors = {m.arena.New(one), 1};
}

bool MayLoseACase(const Module& m, const Inst& inst) {
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    const Block& block = m[inst.block(i)];
    if (block.is_default) continue;
    if (block.selectors.size() > 1 || (m[block.selectors[0]].constant_bits >> 31 & 1) != 0)
      return true;
  }
  return false;
}

void NumberCases(Builder& b, Value value) {
  Module& m = b.m;
  const Value selector = m[value].arg(0);
  Value chosen = m.U32(0);
  for (uint32_t i = 0; i < m[value].block_count; ++i) {
    const BlockId block = m[value].block(i);
    const std::span<const Value> selectors = std::exchange(m[block].selectors, {});
    if (m[block].is_default) continue;
    const Value number = m.U32(i + 1);
    for (const Value label : selectors) {
      const Value matches = b.Apply(Op::kEqual, {selector, label});
      chosen = b.Apply(Op::kSelect, {chosen, number, matches});
    }
    m[block].selectors = {m.arena.New(number), 1};
  }
  m[value].arg(0) = chosen;
}

}  // namespace

void RaiseFxcSwitches(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kSwitch)) return;
  raise::FlagContinuesInSwitches(context, 0);
  Rewrite(m, [&](Builder& b, Value value) {
    if (!m[value].Is(Op::kSwitch)) return value;
    if (m[value].block_count == 1) AddUnusedCase(m, value);
    if (MayLoseACase(m, m[value])) NumberCases(b, value);
    return value;
  });
  context.Finished("fxc switches");
}

}  // namespace woad::hlsl
