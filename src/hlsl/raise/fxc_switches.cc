#include "hlsl/raise/fxc_switches.h"

#include <utility>

#include "ir/builder.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// A switch between an instruction and its nearest loop.
struct EnclosingSwitch {
  Builder::Cursor before;
  Value continues;
};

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

void RaiseBlock(Module& m, BlockId block, EnclosingSwitch* enclosing) {
  Builder b(m);
  b.PrependTo(block);
  for (Value value = m[block].first; value; value = m[value].next) {
    if (m[value].Is(Op::kContinue) && enclosing != nullptr) {
      if (!enclosing->continues) {
        Builder outside(m);
        outside.cursor = enclosing->before;
        enclosing->continues = outside.Var("continues", kBool);
      }
      b.Store(enclosing->continues, m.Bool(true));
      m.SetOp(value, Op::kBreak);
    }
    EnclosingSwitch own{b.cursor, {}};
    const Op op = m[value].op;
    if (op == Op::kSwitch && m[value].block_count == 1) AddUnusedCase(m, value);
    EnclosingSwitch* inner = op == Op::kSwitch ? &own : op == Op::kLoop ? nullptr : enclosing;
    for (uint32_t i = 0; i < m[value].block_count; ++i) RaiseBlock(m, m[value].block(i), inner);
    b.cursor.previous = value;
    if (own.continues) {
      // The walk comes to this next, in case it is in another switch.
      Builder after = b;
      after.IfThen(after.Load(own.continues), [&] { after.Continue(); });
    }
  }
}

}  // namespace

void RaiseFxcSwitches(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kSwitch)) return;
  for (const FunctionId function : m.functions()) RaiseBlock(m, m[function].body, nullptr);
  context.Finished("fxc switches");
}

}  // namespace woad::hlsl
