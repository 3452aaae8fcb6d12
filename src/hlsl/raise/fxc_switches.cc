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

}  // namespace

void RaiseFxcSwitches(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kSwitch)) return;
  raise::FlagContinuesInSwitches(context, 0);
  for (const FunctionId function : m.functions()) {
    Walk(m, m[function].body, [&](Value value) {
      if (m[value].Is(Op::kSwitch) && m[value].block_count == 1) AddUnusedCase(m, value);
    });
  }
  context.Finished("fxc switches");
}

}  // namespace woad::hlsl
