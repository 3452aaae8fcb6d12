#include "hlsl/raise/fxc_returns.h"

#include "ir/builder.h"

namespace woad::hlsl {

using namespace ir;

namespace {

class ReturnFlagger {
 public:
  ReturnFlagger(Module& m, FunctionId function) : m_(m), function_(function) {}

  // `depth` loops and switches enclose the block. Returns whether it leaves the innermost by flag.
  bool RaiseBlock(BlockId block, uint32_t depth) {
    Builder b(m_);
    b.PrependTo(block);
    bool leaves = false;
    for (Value value = m_[block].first; value; value = m_[b.cursor.previous].next) {
      if (m_[value].Is(Op::kReturn) && depth > 1) {
        TurnIntoBreak(b, value);
        leaves = true;
      }
      const bool takes_breaks = m_[value].Is(Op::kLoop) || m_[value].Is(Op::kSwitch);
      bool is_left = false;
      for (uint32_t i = 0; i < m_[value].block_count; ++i) {
        is_left |= RaiseBlock(m_[value].block(i), depth + (takes_breaks ? 1 : 0));
      }
      b.cursor.previous = value;
      if (is_left && takes_breaks) GoOnLeaving(b, depth);
      leaves |= is_left && (!takes_breaks || depth > 1);
    }
    return leaves;
  }

 private:
  void TurnIntoBreak(Builder& b, Value exit) {
    if (!returns_) {
      Builder top(m_);
      top.PrependTo(m_[function_].body);
      returns_ = top.Var("returns", kBool);
      if (m_[exit].arg_count != 0) result_ = top.Var("result", m_[function_].return_type);
    }
    if (result_) b.Store(result_, m_[exit].arg(0));
    b.Store(returns_, m_.Bool(true));
    m_.SetArgs(exit, {});
    m_.SetOp(exit, Op::kBreak);
  }

  void GoOnLeaving(Builder& b, uint32_t depth) const {
    b.IfThen(b.Load(returns_), [&] {
      if (depth > 1) return b.Break();
      return result_ ? b.Return(b.Load(result_)) : b.Return();
    });
  }

  Module& m_;
  FunctionId function_;
  Value returns_;
  Value result_;
};

}  // namespace

void RaiseFxcReturns(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kLoop) && !m.MayHold(Op::kSwitch)) return;
  for (const FunctionId id : m.functions()) ReturnFlagger(m, id).RaiseBlock(m[id].body, 0);
  context.Finished("fxc returns");
}

}  // namespace woad::hlsl
