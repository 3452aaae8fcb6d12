// Finds each loop's counter: a scalar `var` that every iteration tests, and steps exactly once.
// Whether the counter must reach its bound depends on ranges, and is for raise/loop_guards.h.
#pragma once

#include <cstdint>
#include <span>

#include "raise/conditions.h"

namespace woad::raise {

struct LoopShape {
  // The `if condition {} else { break }` of a `for` or `while`, or none.
  ir::Value own_condition;
  // No iteration can reach the next.
  bool runs_once = false;

  // The rest is set only if there is a counter.
  ir::Value counter;
  // The `if` or `break_if` that leaves the loop unless `stays` holds. The left side of `stays` is
  // the counter's value.
  ir::Value test;
  Comparison stays;
  // Each iteration ends up with `counter = counter step_op step`.
  ir::Op step_op = ir::Op::kAdd;
  ir::Value step;
  // The test sees the counter before the step.
  bool tests_first = false;
  // The counter's value as the loop starts, if that is known and the test comes first.
  ir::Value start;
};

// Serves a walk through the module, and looks ahead of it only within loops.
class LoopShapes {
 public:
  explicit LoopShapes(ir::Module& m);

  // For each `var`, `store` and `call` that the walk meets outside all loops.
  void NoteWrites(ir::Value value, ir::BlockId block);
  // For a loop that is in no other. It finds the shapes of the nested loops too.
  void ScanLoop(ir::Value value, ir::BlockId parent);

  const LoopShape& operator[](ir::Value loop) const { return shapes_[notes_[loop.index].shape]; }

 private:
  // Only writes, `if`s, loops and the loads in loops have one. Time counts these in order, from 1.
  struct Note {
    uint32_t time;
    union {
      uint32_t block;      // Of a write.
      uint32_t shape;      // Of a loop.
      uint32_t continues;  // Of an `if`: a bit for each block that holds a `continue`.
    };
    // Of a variable: each is a `store`, a `call`, or the `var` itself.
    uint32_t last_write;
    uint32_t earlier_write;
  };
  struct Loop {
    ir::Value value;
    ir::BlockId parent;
    uint32_t start_time;
    uint32_t first_continue_time = UINT32_MAX;
    uint32_t continue_count = 0;
  };

  void Scan(ir::BlockId block, Loop& loop);
  void ScanNested(ir::Value value, ir::BlockId parent, Loop& loop);
  void NoteWrite(ir::Value pointer, ir::Value writer);
  void FindCounter(const Loop& loop, ir::Value test, bool stays_if, LoopShape& shape);
  bool TryCounter(const Loop& loop, ir::Value test, const Comparison& stays, LoopShape& shape);
  ir::Value LoadedIn(const Loop& loop, ir::Value value) const;

  ir::Module& m_;
  std::span<Note> notes_;
  ArenaVector<LoopShape> shapes_;
  uint32_t time_ = 0;
};

}  // namespace woad::raise
