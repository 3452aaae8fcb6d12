// The happens-before order that a workgroup's barriers give the accesses to one class of memory.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/source.h"
#include "ir/barrier.h"

namespace woad::interpreter {

struct MemoryAccess {
  // Workgroups are numbered from 1 as they run, so that 0 is no access.
  uint32_t workgroup = 0;
  uint32_t invocation = 0;
  // Ordering::epoch at the time.
  uint32_t epoch = 0;
  SourcePoint source;
};

class Ordering {
 public:
  void StartWorkgroup(uint32_t invocations, uint32_t subgroup_size);
  // `names_this_memory` is whether the barrier lists this class. One that does not can still make
  // invocations wait for what an earlier memory barrier released.
  void PassBarrier(ir::Barrier barrier, bool names_this_memory, std::span<const uint32_t> active);

  uint32_t epoch() const { return epoch_; }
  bool InOneSubgroup(const MemoryAccess& a, const MemoryAccess& b) const {
    return a.workgroup == b.workgroup && (a.invocation ^ b.invocation) < subgroup_size_;
  }
  // `later` is of the running workgroup, and `earlier` of the same one.
  bool Orders(const MemoryAccess& earlier, const MemoryAccess& later) const {
    return earlier.invocation == later.invocation || earlier.epoch < ordered_in_workgroup_ ||
           (InOneSubgroup(earlier, later) &&
            earlier.epoch < ordered_in_subgroup_[later.invocation / subgroup_size_]);
  }

 private:
  // A power of two.
  uint32_t subgroup_size_ = 1;
  // How many barriers have named this memory.
  uint32_t epoch_ = 0;
  // Each of these holds for all accesses before that epoch.
  uint32_t released_to_workgroup_ = 0;
  uint32_t ordered_in_workgroup_ = 0;
  std::vector<uint32_t> ordered_in_subgroup_;
};

}  // namespace woad::interpreter
