// Lets threads work on one buffer or texture only so far as their order cannot show. Each cell is
// used by one thread alone, or else all use it in one way: they read it, or they combine values
// into it with one atomic operation whose order does not matter.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "ir/ops.h"

namespace woad::interpreter {

class Claims {
 public:
  enum Outcome : uint8_t { kOwned, kShared, kRefused };

  static constexpr uint32_t kMostThreads = UINT16_MAX;
  // The ways to use a cell.
  static constexpr uint32_t kAnyUse = 1;
  static constexpr uint32_t kReading = 2;
  static constexpr uint32_t Combining(ir::Op op, bool is_signed) {
    return kReading + 1 + static_cast<uint32_t>(op) * 2 + (is_signed ? 1 : 0);
  }

  explicit Claims(size_t cells = 0) : cells_(cells) {}

  bool empty() const { return cells_.empty(); }

  // Threads count from 1. No data passes from one to another through a cell, so a claim needs to
  // order no other memory.
  Outcome Claim(size_t cell, uint32_t thread, uint32_t use) {
    uint32_t held = cells_[cell].load(std::memory_order_relaxed);
    while (true) {
      const bool is_own = held == 0 || held >> 16 == thread;
      const bool is_same_use = held == 0 || (held & UINT16_MAX) == use;
      if (!is_own && (!is_same_use || use == kAnyUse)) return kRefused;
      const uint32_t wanted = (is_own ? thread << 16 : 0) | (is_same_use ? use : kAnyUse);
      if (wanted == held ||
          cells_[cell].compare_exchange_weak(held, wanted, std::memory_order_relaxed))
        return is_own ? kOwned : kShared;
    }
  }

 private:
  // The high half is the only thread to have used it, or 0, and the low half is the use.
  std::vector<std::atomic<uint32_t>> cells_;
};

}  // namespace woad::interpreter
