#include "ir/usage.h"

#include "ir/walk.h"

namespace woad::ir {
namespace {

// Orders functions depth first, without recursing: call chains can be very long.
class CallOrder {
 public:
  CallOrder(const Module& m, Arena& arena)
      : states_(arena.Array<State>(m.functions().bound)),
        order_(arena.Array<FunctionId>(m.functions().bound)),
        stack_(arena) {}

  void AddCallee(FunctionId id) {
    if (states_[id.index] == State::kNew) stack_.push_back(id);
  }

  // `scan(function)` calls AddCallee for each call in it, last call first.
  template <typename Scan>
  void AddRoot(FunctionId root, Scan scan) {
    AddCallee(root);
    while (!stack_.empty()) {
      const FunctionId id = stack_.back();
      State& state = states_[id.index];
      if (state == State::kNew) {
        state = State::kScanned;
        scan(id);
        continue;
      }
      if (state == State::kScanned) order_[count_++] = id;
      state = State::kOrdered;
      stack_.pop_back();
    }
  }

  std::span<const FunctionId> order() const { return order_.first(count_); }

 private:
  enum class State : uint8_t { kNew, kScanned, kOrdered };

  std::span<State> states_;
  std::span<FunctionId> order_;
  size_t count_ = 0;
  ArenaVector<FunctionId> stack_;
};

class Sweeper {
 public:
  Sweeper(Module& m, CallOrder& calls)
      : m_(m), calls_(calls), counts_(m.arena.Array<uint32_t>(m.value_bound())) {}

  std::span<uint32_t> counts() const { return counts_; }

  void Sweep(BlockId id) {
    m_.has_replacements() ? Sweep<true>(id, stack_) : Sweep<false>(id, stack_);
  }

 private:
  // Goes backwards, so that every use is seen before its definition. `bottom` has room for the
  // instructions of the block and of those in it.
  template <bool kHasReplacements>
  [[gnu::noinline]] void Sweep(BlockId id, Value* const bottom) {
    uint32_t* const counts = counts_.data();
    Value* top = bottom;
    for (Value value = m_[id].first; value; value = m_[value].next) *top++ = value;
    while (top != bottom) {
      const Value value = *--top;
      const Inst& inst = m_[value];
      if (counts[value.index] == 0 && !inst.Is(Op::kStore) && (inst.effects() & kWrites) == 0) {
        const Value previous = top == bottom ? Value{} : top[-1];
        (previous ? m_[previous].next : m_[id].first) = inst.next;
        if (!inst.next) m_[id].last = previous;
        continue;
      }
      for (Value *arg = inst.arg_list, *end = arg + inst.arg_count; arg != end; ++arg) {
        if (kHasReplacements && m_[*arg].Is(Op::kReplaced)) m_.ApplyReplacement(*arg);
        ++counts[arg->index];
      }
      if (inst.block_count != 0 || inst.Is(Op::kCall)) [[unlikely]] {
        for (uint32_t i = inst.block_count; i-- > 0;) Sweep<kHasReplacements>(inst.block(i), top);
        if (inst.Is(Op::kCall)) calls_.AddCallee(inst.callee());
      }
    }
  }

  Module& m_;
  CallOrder& calls_;
  std::span<uint32_t> counts_;
  Arena scratch_;
  Value* const stack_ = scratch_.Uninitialized<Value>(m_.value_bound());
};

}  // namespace

Usage RemoveDeadCode(Module& m, Keep keep) {
  CallOrder calls(m, m.arena);
  Sweeper sweeper(m, calls);
  for (const FunctionId id : m.functions()) {
    if (keep == Keep::kAllFunctions || m[id].is_entry_point()) {
      calls.AddRoot(id, [&](FunctionId function) { sweeper.Sweep(m[function].body); });
    }
  }
  for (const GlobalId id : m.globals()) {
    if (m[id].default_value) sweeper.Sweep(m[id].default_value);
  }
  return {sweeper.counts(), calls.order()};
}

std::span<const FunctionId> CalleesFirst(const Module& m, Arena& arena) {
  CallOrder calls(m, arena);
  for (const FunctionId id : m.functions()) {
    calls.AddRoot(id, [&](FunctionId function) {
      if (!m.MayHold(Op::kCall)) return;
      Walk(m, m[function].body, [&](Value value) {
        if (m[value].Is(Op::kCall)) calls.AddCallee(m[value].callee());
      });
    });
  }
  return calls.order();
}

}  // namespace woad::ir
