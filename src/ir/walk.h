// The two ways through a module's instructions. Both recurse only into nested blocks, whose depth
// the readers bound.
#pragma once

#include "ir/builder.h"
#include "ir/module.h"

namespace woad::ir {

// Calls `visit(value)` for each instruction, in order, an `if`, `switch` or `loop` before its
// blocks.
template <typename Visit>
[[gnu::noinline]] void Walk(const Module& m, BlockId block, Visit&& visit) {
  for (const Value value : m.Instructions(block)) {
    visit(value);
    for (uint32_t i = 0; i < m[value].block_count; ++i) Walk(m, m[value].block(i), visit);
  }
}

// What becomes of an instruction that a rule replaces.
enum class Replacing : uint8_t {
  // Its uses are changed, in this walk and all later ones, as they are reached.
  kUses,
  // If the rule built the result last, the instruction turns into that and keeps its id. This is
  // quicker, but the rule must hold on to neither.
  kInPlace,
};

// Flags the instruction kPrecise if it computes a float.
void MakePrecise(Module& m, Value value);

// `b` has built `result` between `previous` and the instruction that it replaces, which is next.
// If that is precise, so is what was built. Afterwards the cursor follows whichever is left.
void ReplaceNext(Builder& b, Value previous, Value result, Replacing how);

// Calls `rule(builder, value)` for each instruction in the same order, with the builder just before
// the instruction, and with its operands up to date. The rule returns
//   - `value`, to keep it, perhaps changed in place;
//   - another value, which takes over its uses; or
//   - none, to remove an instruction that has no uses.
// What a rule builds is not shown to it, and neither are the blocks of what it does not keep.
template <typename Rule>
[[gnu::noinline]] void Rewrite(Module& m, BlockId block, Rule&& rule,
                               Replacing how = Replacing::kUses) {
  Builder b(m);
  b.PrependTo(block);
  for (Value value = m[block].first; value;) {
    if (m.has_replacements()) m.ApplyReplacements(m[value]);
    const Value previous = b.cursor.previous;
    b.source = m[value].source;
    const Value result = rule(b, value);
    const Value next = m[value].next;
    if (result == value) [[likely]] {
      for (uint32_t i = 0; i < m[value].block_count; ++i) Rewrite(m, m[value].block(i), rule, how);
      b.cursor.previous = value;
    } else {
      ReplaceNext(b, previous, result, how);
    }
    value = next;
  }
}

// Over every function that the module has at the start. Those that the rule adds are left out.
template <typename Rule>
void Rewrite(Module& m, Rule&& rule, Replacing how = Replacing::kUses) {
  for (const FunctionId function : m.functions()) Rewrite(m, m[function].body, rule, how);
}

// The variable, parameter or other source that `pointer` is a part of.
inline Value RootOf(const Module& m, Value pointer) {
  while (m[pointer].Is(Op::kAccess) || m[pointer].Is(Op::kConvert) ||
         m[pointer].Is(Op::kBufferView) || m[pointer].Is(Op::kBufferArrayView)) {
    pointer = m[pointer].arg(0);
  }
  return pointer;
}

inline bool EndsInTerminator(const Module& m, BlockId block) {
  return m[block].last && Has(m[m[block].last].op, kTerminator);
}

}  // namespace woad::ir
