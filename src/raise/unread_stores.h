// NVIDIA's Vulkan driver (580) can crash on a store to a function's variable, at a run-time index,
// that nothing reads afterwards. Such stores are removed.
//
//   %a = var<array<f32, 4>>
//   %1 = load %a[0u]
//   store %a[%i], %x          <= this goes
#pragma once

#include <cstdint>

#include "ir/builder.h"

namespace woad::raise {

class UnreadStores {
 public:
  explicit UnreadStores(ir::Module& m)
      : m_(m), variables_(m.arena), loops_(m.arena), stores_(m.arena), refreshes_(m.arena) {}

  void RemoveFrom(ir::FunctionId function);

 private:
  // Time counts instructions, in order.
  struct Variable {
    // When it was declared or, if no read in between can see an older value, last stored whole.
    uint32_t fresh_since;
    uint32_t last_read;
  };
  struct Store {
    ir::Builder::Cursor before;
    ir::Value variable;
    uint32_t visible_from;
  };
  struct Refresh {
    ir::Value variable;
    uint32_t was_fresh_since;
  };

  void Visit(ir::BlockId block);
  void NoteOperands(const ir::Inst& inst);
  void NoteStore(ir::Builder::Cursor before, ir::Value pointer);
  void NoteWholeStore(ir::Value variable);
  // The earliest time of a read that could see what is stored now.
  uint32_t VisibleFrom(ir::Value variable) const;

  ir::Module& m_;
  // By value.
  ArenaVector<Variable> variables_;
  // When the bodies of the enclosing loops start.
  ArenaVector<uint32_t> loops_;
  ArenaVector<Store> stores_;
  // Each lasts until the end of its block.
  ArenaVector<Refresh> refreshes_;
  uint32_t time_ = 0;
};

}  // namespace woad::raise
