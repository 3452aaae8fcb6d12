// Finds data races by WGSL's memory model, whatever order the invocations were run in: two accesses
// are ordered only if one invocation makes both, or a barrier of their workgroup lies between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "interpreter/ordering.h"

namespace woad::interpreter {

enum class AccessKind : uint8_t { kWrite, kRead, kAtomicWrite, kAtomicRead };

struct Race {
  MemoryAccess earlier;
  AccessKind kind;
  size_t cell;
};

// What has been done to each cell of one buffer, variable or texture.
class AccessHistory {
 public:
  // Returns an earlier access that races with this one, if there is one.
  std::optional<Race> Record(size_t first_cell, size_t end_cell, AccessKind kind,
                             const MemoryAccess& access, const Ordering& ordering);
  // For coherent memory, which workgroups may share by ways of their own.
  void AllowSharingBetweenWorkgroups() { is_shared_ = true; }
  void Clear() { pages_ = {}; }

 private:
  // Two accesses of a kind that are not ordered with each other stand for all: whatever comes after
  // both is in their workgroup and past a barrier, and so comes after every other one too.
  // They are from different subgroups if any are.
  using Cell = std::array<MemoryAccess, 2>;
  static constexpr size_t kCellsInPage = 256;

  bool Ordered(const MemoryAccess& earlier, const MemoryAccess& later,
               const Ordering& ordering) const;

  bool is_shared_ = false;
  // By kind, then by page. A page is empty until it is used.
  std::array<std::vector<std::vector<Cell>>, 4> pages_;
};

}  // namespace woad::interpreter
