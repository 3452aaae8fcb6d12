#include "raise/terminate.h"

#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/discarded_loops.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

class Unwinder {
 public:
  Unwinder(Module& m, OpSet exits, LazyPrivate& killed)
      : m_(m),
        exits_(exits),
        killed_(killed),
        terminates_(m.arena.Array<bool>(m.functions().bound)) {}

  void Run() {
    for (const FunctionId id : CalleesFirst(m_, m_.arena)) {
      function_ = &m_[id];
      terminates_[id.index] = Visit(function_->body, true);
    }
  }

 private:
  // Returns whether the block can terminate.
  bool Visit(BlockId block, bool may_return) {
    bool terminates = false;
    Builder b(m_);
    for (Value value = m_[block].first; value; value = m_[b.cursor.previous].next) {
      const Inst inst = m_[value];
      b.cursor = {block, value};
      b.source = inst.source;
      if (exits_.Has(inst.op)) {
        terminates = true;
        if (inst.Is(Op::kTerminate)) m_.SetOp(value, Op::kDiscard);
        Leave(b, may_return, !inst.next);
      } else if (inst.Is(Op::kCall) && terminates_[inst.callee().index]) {
        terminates = true;
        if (may_return) ReturnIfTerminated(b);
      } else if (inst.Is(Op::kLoop)) {
        terminates |= VisitLoop(inst, may_return);
      } else {
        for (uint32_t i = 0; i < inst.block_count; ++i)
          terminates |= Visit(inst.block(i), may_return);
      }
    }
    return terminates;
  }

  // Only the body may return, so it starts by testing whether the other two blocks terminated.
  bool VisitLoop(const Inst& loop, bool may_return) {
    const bool in_initializer = Visit(loop.initializer(), false);
    const bool in_body = Visit(loop.body(), may_return);
    const bool in_continuing = Visit(loop.continuing(), false);
    if (in_initializer || in_continuing || (in_body && !may_return)) {
      Builder b(m_);
      b.PrependTo(loop.body());
      b.source = loop.source;
      b.IfThen(b.Load(killed_.Get(m_)), [&] { may_return ? Return(b) : b.Break(); });
    }
    return in_initializer || in_body || in_continuing;
  }

  void Leave(Builder& b, bool may_return, bool ends_block) {
    const bool returns_at_once = may_return && ends_block;
    if (!returns_at_once || !function_->is_entry_point()) b.Store(killed_.Get(m_), m_.Bool(true));
    if (returns_at_once) {
      Return(b);
    } else if (may_return) {
      ReturnIfTerminated(b);
    }
  }

  Value Return(Builder& b) const {
    const TypeId type = function_->return_type;
    return type == kVoid ? b.Return() : b.Return(m_.Zero(type));
  }

  void ReturnIfTerminated(Builder& b) {
    if (m_[m_[b.cursor.previous].next].Is(Op::kReturn)) return;
    b.IfThen(b.Load(killed_.Get(m_)), [&] { Return(b); });
  }

  Module& m_;
  OpSet exits_;
  LazyPrivate& killed_;
  std::span<bool> terminates_;
  const Function* function_ = nullptr;
};

}  // namespace

void ReturnFromCallersAfter(Module& m, OpSet exits) {
  LazyPrivate ended{"ended", kBool};
  Unwinder(m, exits, ended).Run();
}

bool RaiseTerminate(Module& m, bool derivatives_are_uniform) {
  if (!m.MayHold(Op::kTerminate)) return false;
  LazyPrivate killed{"killed", kBool};
  const bool has_subgroups = m.MayHoldAny(kIsSubgroup);
  if (has_subgroups || (m.MayHold(Op::kLoop) && !m.MayHoldAny(kIsDerivative))) {
    Unwinder(m, {Op::kTerminate}, killed).Run();
    return true;
  }
  if (m.MayHold(Op::kLoop)) LeaveLoopsIfKilled(m, killed, derivatives_are_uniform);
  const bool added = static_cast<bool>(killed.pointer);
  if (added) {
    Rewrite(m, [&](Builder& b, Value value) {
      if (m[value].Is(Op::kTerminate)) b.Store(killed.pointer, m.Bool(true));
      return value;
    });
  }
  for (const Value value : m.values()) {
    if (m[value].Is(Op::kTerminate)) m.SetOp(value, Op::kDiscard);
  }
  return added;
}

}  // namespace woad::raise
