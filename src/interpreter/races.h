// Finds data races by WGSL's memory model, whatever order the invocations were run in: two accesses
// are ordered only if one invocation makes both, or a barrier of their workgroup lies between them.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "interpreter/ordering.h"

namespace woad::interpreter {

enum class AccessKind : uint8_t { kWrite, kRead, kAtomicWrite, kAtomicRead };

constexpr bool Writes(AccessKind kind) {
  return kind == AccessKind::kWrite || kind == AccessKind::kAtomicWrite;
}

constexpr bool Conflict(AccessKind a, AccessKind b) {
  const auto is_plain = [](AccessKind kind) {
    return kind == AccessKind::kWrite || kind == AccessKind::kRead;
  };
  return (Writes(a) || Writes(b)) && (is_plain(a) || is_plain(b));
}

struct Race {
  MemoryAccess earlier;
  AccessKind kind;
};

// What has been done to each cell of one buffer, variable or texture. Threads may record the
// accesses to different cells at once.
class AccessHistory {
 public:
  AccessHistory() = default;
  // Workgroups do not race on their own memory, nor on coherent memory, which they may share with
  // synchronization of their own.
  AccessHistory(size_t cells, bool workgroups_race)
      : workgroups_race_(workgroups_race), pages_(cells / kCellsInPage + 1) {}

  bool empty() const { return pages_.empty(); }

  // Calls `report` with an earlier access that races with this one, if there is one.
  template <typename Report>
  void Record(size_t cell, AccessKind kind, const MemoryAccess& access, const Ordering& ordering,
              Report report) {
    const auto ordered = [&](const MemoryAccess& earlier) {
      if (earlier.workgroup == access.workgroup) return ordering.Orders(earlier, access);
      return earlier.workgroup == 0 || !workgroups_race_;
    };
    std::array<Page, 4>& pages = pages_[cell / kCellsInPage];
    for (size_t other = 0; other < pages.size(); ++other) {
      const Cell* const cells = pages[other].cells;
      if (cells == nullptr || !Conflict(kind, static_cast<AccessKind>(other))) continue;
      const auto& [first, second] = cells[cell % kCellsInPage];
      if (ordered(first) && ordered(second)) continue;
      report({ordered(second) ? first : second, static_cast<AccessKind>(other)});
      break;
    }
    auto& [first, second] = pages[static_cast<size_t>(kind)].Use()[cell % kCellsInPage];
    if (ordered(first)) {
      first = access;
    } else if (ordered(second) ||
               (ordering.InOneSubgroup(first, second) && !ordering.InOneSubgroup(first, access))) {
      second = access;
    }
  }

 private:
  // Two unordered accesses of a kind are enough to keep: an access that is ordered after both is
  // past a barrier of their workgroup, and so is ordered after all others too. The two are from
  // different subgroups if possible.
  using Cell = std::array<MemoryAccess, 2>;
  static constexpr size_t kCellsInPage = 256;

  // It has no cells until it is used.
  struct Page {
    ~Page() { delete[] cells; }

    Cell* Use() {
      Cell* held = cells;
      if (held != nullptr) return held;
      auto made = std::make_unique<Cell[]>(kCellsInPage);
      return cells.compare_exchange_strong(held, made.get()) ? made.release() : held;
    }

    std::atomic<Cell*> cells = nullptr;
  };

  bool workgroups_race_ = true;
  // By page, then by kind.
  std::vector<std::array<Page, 4>> pages_;
};

}  // namespace woad::interpreter
