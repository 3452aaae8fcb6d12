#include "raise/loop_shapes.h"

#include "ir/walk.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;

bool Leaves(const ir::Module& m, ir::BlockId block) {
  const ir::Inst& last = m[m[block].last];
  return last.Is(Op::kBreak) || last.Is(Op::kReturn);
}

Value WithoutLet(const ir::Module& m, Value value) {
  return m[value].Is(Op::kLet) ? m[value].arg(0) : value;
}

}  // namespace

LoopShapes::LoopShapes(ir::Module& m) : m_(m), shapes_(m.arena) {
  if (m.MayHold(Op::kLoop)) notes_ = m.arena.Array<Note>(m.value_bound());
}

void LoopShapes::Scan(ir::BlockId block, Loop& loop) {
  const bool replace = m_.has_replacements();
  for (const Value value : m_.Instructions(block)) {
    const ir::Inst& inst = m_[value];
    if (replace) m_.ApplyReplacements(inst);
    if (inst.Is(Op::kLoad)) {
      notes_[value.index].time = ++time_;
    } else if (inst.Is(Op::kStore) || inst.Is(Op::kVar) || inst.Is(Op::kCall)) {
      NoteWrites(value, block);
    } else if (inst.Is(Op::kContinue)) {
      if (loop.continue_count++ == 0) loop.first_continue_time = ++time_;
    } else if (inst.block_count != 0) {
      ScanNested(value, block, loop);
    }
  }
}

void LoopShapes::ScanNested(Value value, ir::BlockId parent, Loop& loop) {
  const ir::Inst& inst = m_[value];
  if (inst.Is(Op::kLoop)) return ScanLoop(value, parent);
  Note& note = notes_[value.index];
  note.time = ++time_;
  note.continues = 0;
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    const uint32_t before = loop.continue_count;
    Scan(inst.block(i), loop);
    if (inst.Is(Op::kIf) && loop.continue_count != before) note.continues |= 1U << i;
  }
}

void LoopShapes::NoteWrites(Value value, ir::BlockId block) {
  const ir::Inst& inst = m_[value];
  notes_[value.index] = {++time_, {block.index}, value.index, value.index};
  if (inst.Is(Op::kStore)) {
    NoteWrite(inst.arg(0), value);
  } else if (inst.Is(Op::kCall)) {
    for (const Value arg : inst.args()) NoteWrite(arg, value);
  }
}

void LoopShapes::NoteWrite(Value pointer, Value writer) {
  if (!m_[pointer].Is(Op::kVar)) return;
  Note& note = notes_[pointer.index];
  note.earlier_write = note.last_write;
  note.last_write = writer.index;
}

void LoopShapes::ScanLoop(Value value, ir::BlockId parent) {
  const ir::Inst& inst = m_[value];
  Loop loop{value, parent};
  Scan(inst.initializer(), loop);
  loop.start_time = ++time_;
  Scan(inst.body(), loop);
  Scan(inst.continuing(), loop);

  LoopShape shape;
  shape.runs_once = loop.continue_count == 0 && Leaves(m_, inst.body());
  bool first_branch = true;
  for (const Value test : m_.Instructions(inst.body())) {
    const ir::Inst& branch = m_[test];
    if (!branch.Is(Op::kIf) || branch.type != ir::kVoid) continue;
    // A `continue` would skip this test.
    if (notes_[test.index].time > loop.first_continue_time || shape.counter) break;
    const ir::Block& stay = m_[branch.then_block()];
    if (first_branch && stay.empty() && m_[m_[branch.else_block()].first].Is(Op::kBreak)) {
      shape.own_condition = test;
    }
    first_branch = false;
    for (uint32_t exit = 0; exit < 2; ++exit) {
      const bool may_continue = (notes_[test.index].continues >> exit & 1) != 0;
      if (!may_continue && Leaves(m_, branch.block(exit)))
        FindCounter(loop, test, exit == 1, shape);
    }
  }
  const Value last = m_[inst.continuing()].last;
  if (m_[last].Is(Op::kBreakIf)) FindCounter(loop, last, false, shape);
  notes_[value.index].shape = static_cast<uint32_t>(shapes_.size());
  shapes_.push_back(shape);
}

void LoopShapes::FindCounter(const Loop& loop, Value test, bool stays_if, LoopShape& shape) {
  ForEachComparison(m_, m_[test].arg(0), stays_if, [&](const Comparison& stays) {
    if (!shape.counter && !TryCounter(loop, test, stays, shape)) {
      TryCounter(loop, test, stays.Mirrored(), shape);
    }
  });
}

// The `var` that `value` is read from anew in each iteration, or none.
Value LoopShapes::LoadedIn(const Loop& loop, Value value) const {
  value = WithoutLet(m_, value);
  const ir::Inst& inst = m_[value];
  const bool fresh = inst.Is(Op::kLoad) && m_[inst.arg(0)].Is(Op::kVar) &&
                     notes_[value.index].time > loop.start_time;
  return fresh ? inst.arg(0) : Value{};
}

bool LoopShapes::TryCounter(const Loop& loop, Value test, const Comparison& stays,
                            LoopShape& shape) {
  // What is tested is the variable, or the value that the step gives it.
  const ir::Inst& tested = m_[WithoutLet(m_, stays.left)];
  const bool tests_stepped = ir::IsBinaryOperator(tested.op);
  const Value counter = LoadedIn(loop, tests_stepped ? tested.arg(0) : stays.left);
  if (!counter) return false;

  const Value store{notes_[counter.index].last_write};
  const Value earlier{notes_[counter.index].earlier_write};
  const Note& stored = notes_[store.index];
  const ir::Inst& blocks = m_[loop.value];
  const bool always_steps =
      stored.block == blocks.continuing().index ||
      (stored.block == blocks.body().index && stored.time < loop.first_continue_time);
  if (!m_[store].Is(Op::kStore) || !always_steps || notes_[earlier.index].time > loop.start_time) {
    return false;
  }

  const ir::Inst& step = m_[WithoutLet(m_, m_[store].arg(1))];
  if (!ir::IsBinaryOperator(step.op) || (tests_stepped && &step != &tested)) return false;
  const bool commutes = step.Is(Op::kAdd) || step.Is(Op::kMultiply);
  const size_t side = commutes && LoadedIn(loop, step.arg(1)) == counter ? 1 : 0;
  if (LoadedIn(loop, step.arg(side)) != counter) return false;

  // With fewer bits, a step could be rounded away.
  for (const Value value : {counter, stays.left, m_[store].arg(1), step.arg(side)}) {
    m_[value].flags &= ~ir::kRelaxedPrecision;
    m_[WithoutLet(m_, value)].flags &= ~ir::kRelaxedPrecision;
  }
  shape.counter = counter;
  shape.test = test;
  shape.stays = stays;
  shape.step_op = step.op;
  shape.step = step.arg(1 - side);
  // A write in another block might not have run, or might have run before an earlier visit.
  const uint32_t start_block = notes_[earlier.index].block;
  const bool just_set =
      start_block == loop.parent.index || start_block == blocks.initializer().index;
  shape.tests_first =
      !tests_stepped && m_[test].Is(Op::kIf) && notes_[test.index].time < stored.time;
  if (!just_set || !shape.tests_first) return true;
  const ir::Inst& set = m_[earlier];
  if (set.Is(Op::kStore) || (set.Is(Op::kVar) && set.arg_count != 0)) {
    shape.start = set.args().back();
  } else if (set.Is(Op::kVar) && !set.HasFlag(ir::kUninitialized)) {
    shape.start = m_.Zero(m_[stays.left].type);
  }
  return true;
}

}  // namespace woad::raise
