// Finds data races by WGSL's memory model, whatever order the invocations were run in: two accesses
// are ordered only if one invocation makes both, or a barrier of their workgroup lies between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/source.h"

namespace woad::interpreter {

enum class AccessKind : uint8_t { kWrite, kRead, kAtomicWrite, kAtomicRead };

struct MemoryAccess {
  // Workgroups are numbered from 1 as they run, so that 0 is no access.
  uint32_t workgroup = 0;
  uint32_t invocation = 0;
  // How many barriers the workgroup had passed for this kind of memory.
  uint32_t epoch = 0;
  SourcePoint source;
};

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
                             const MemoryAccess& access);
  void Clear() { pages_ = {}; }

 private:
  // Two accesses of a kind that are not ordered with each other stand for all: whatever comes after
  // both is in their workgroup and past a barrier, and so comes after every other one too.
  using Cell = std::array<MemoryAccess, 2>;
  static constexpr size_t kCellsInPage = 256;

  // By kind, then by page. A page is empty until it is used.
  std::array<std::vector<std::vector<Cell>>, 4> pages_;
};

}  // namespace woad::interpreter
