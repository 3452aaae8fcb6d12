#include "raise/unread_stores.h"

#include <algorithm>

#include "ir/walk.h"

namespace woad::raise {

using ir::Op;
using ir::Value;

void UnreadStores::RemoveFrom(ir::FunctionId function) {
  variables_.resize(m_.value_bound());
  Visit(m_[function].body);
  // Backwards, so that each cursor still follows an instruction that is there.
  ir::Builder b(m_);
  for (; !stores_.empty(); stores_.pop_back()) {
    const Store& store = stores_.back();
    b.cursor = store.before;
    if (variables_[store.variable.index].last_read < store.visible_from) b.RemoveNext();
  }
}

void UnreadStores::Visit(ir::BlockId block) {
  const size_t outer_refreshes = refreshes_.size();
  Value previous;
  for (const Value value : m_.Instructions(block)) {
    const ir::Inst& inst = m_[value];
    ++time_;
    if (m_.has_replacements()) m_.ApplyReplacements(inst);
    if (inst.Is(Op::kVar)) {
      variables_[value.index].fresh_since = time_;
    } else if (inst.Is(Op::kStore)) {
      NoteStore({block, previous}, inst.arg(0));
    } else if (inst.Is(Op::kLoop)) {
      Visit(inst.initializer());
      loops_.push_back(++time_);
      Visit(inst.body());
      Visit(inst.continuing());
      loops_.pop_back();
    } else if (!inst.Is(Op::kAccess)) {
      NoteOperands(inst);
      for (uint32_t i = 0; i < inst.block_count; ++i) Visit(inst.block(i));
    }
    previous = value;
  }
  for (; refreshes_.size() > outer_refreshes; refreshes_.pop_back()) {
    variables_[refreshes_.back().variable.index].fresh_since = refreshes_.back().was_fresh_since;
  }
}

void UnreadStores::NoteOperands(const ir::Inst& inst) {
  for (const Value arg : inst.args()) {
    if (m_.TypeOf(arg).Is(ir::TypeKind::kPointer)) {
      variables_[ir::RootOf(m_, arg).index].last_read = time_;
    }
  }
}

void UnreadStores::NoteStore(ir::Builder::Cursor before, Value pointer) {
  if (m_[pointer].Is(Op::kVar)) return NoteWholeStore(pointer);
  bool is_indexed = false;
  for (; m_[pointer].Is(Op::kAccess); pointer = m_[pointer].arg(0)) {
    is_indexed |= !m_.IsConstant(m_[pointer].arg(1));
  }
  if (is_indexed && m_[pointer].Is(Op::kVar))
    stores_.push_back({before, pointer, VisibleFrom(pointer)});
}

void UnreadStores::NoteWholeStore(Value variable) {
  Variable& known = variables_[variable.index];
  if (known.last_read >= VisibleFrom(variable)) return;
  refreshes_.push_back({variable, known.fresh_since});
  known.fresh_since = time_;
}

// The next iteration of a loop sees a store, unless it starts the variable afresh.
uint32_t UnreadStores::VisibleFrom(Value variable) const {
  const auto loop = std::ranges::upper_bound(loops_, variables_[variable.index].fresh_since);
  return loop != loops_.end() ? *loop : time_;
}

}  // namespace woad::raise
