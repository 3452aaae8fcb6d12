// Value numbering: tells which integers are equal because they are computed alike, so that what a
// condition says of one holds for the others. It changes no instruction.
//
//   if id.x < 64 { tile[id.x] }              Both `id.x` get one number.
//   var i = base + 1; if i < n { a[i] }      Both loads get the number of `base + 1`.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/arena_map.h"
#include "raise/outline.h"

namespace woad::raise {

// Of i32, u32 and their vectors. The analyses follow no integer of another width.
inline bool IsIntegerType(ir::TypeId type) {
  constexpr ir::ScalarSet kWords = {ir::Scalar::kI32, ir::Scalar::kU32};
  return type.index < ir::kFixedTypeCount && kWords.Has(ir::kFixedTypes[type.index].scalar);
}

// A scalar, whatever `index` is, or one component of a vector.
struct Lane {
  ir::Value value;
  uint32_t index = 0;
};

// Whether what `pointer` points to stays the same while the shader runs.
bool PointsToFixedMemory(const ir::Module& m, ir::Value pointer);
// Whether the shader at least cannot change it.
bool PointsToReadOnlyStorage(const ir::Module& m, ir::Value pointer);

class ValueNumbers {
 public:
  ValueNumbers(ir::Module& m, const Outline& outline);

  // For each instruction of integer type, in order. `loop` is the innermost one around it.
  void Define(ir::Value value, const Outline::Loop* loop);
  // A value's number is the first value that is computed like it. That one need not be visible.
  ir::Value operator[](ir::Value value) const {
    return value.index < table_.size() && table_[value.index].number ? table_[value.index].number
                                                                     : value;
  }

  // The value that a load is known to find in the whole variable, or none.
  ir::Value StoredBefore(ir::Value load) const {
    return load.index < table_.size() ? table_[load.index].stored : ir::Value{};
  }
  // Goes back through a name, a variable, or the making or picking of components. The result is
  // visible wherever `lane` is, and is none if the lane is computed where it stands.
  Lane StepBack(Lane lane) const;
  // Steps back as far as it can, within a limit.
  Lane Trace(Lane lane) const;
  // Whether the load gives the same value anywhere in the loop, and would just before it.
  bool IsSteadyIn(const Outline::Loop& loop, ir::Value load) const;

 private:
  struct Entry {
    ir::Value number;
    ir::Value stored;
  };

  ir::Value Intern(ir::Value value, ir::Op op, ir::TypeId type, uint32_t first, uint32_t second);
  ir::Value NumberOfLoad(ir::Value load, const Outline::Loop* loop);
  ir::Value NumberOfPart(ir::Value value);
  Lane PartOf(ir::Value composite, ir::Value index, uint32_t lane) const;

  ir::Module& m_;
  const Outline& outline_;
  std::span<Entry> table_;
  ArenaMap<std::array<uint32_t, 3>, ir::Value> numbers_;
};

// The innermost loop, from `loop` outwards, that writes the variable of `before` after `position`
// and so can bring a later value round to there. Null if there is none.
const Outline::Loop* CarryingLoop(const Outline::Loop* loop, const Outline::Write& before,
                                  uint32_t position);

}  // namespace woad::raise
