#pragma once

#include <cstdint>
#include <span>

#include "base/arena.h"
#include "base/hash.h"

namespace woad {

// A hash set of the indices of records that are stored elsewhere: the core of every interner. For a
// plain map or set, use base/arena_map.h.
class IdTable {
 public:
  explicit IdTable(Arena& arena, uint32_t expected_count = 8);

  // The state from which this table's hashes start.
  uint64_t seed() const { return seed_; }

  uint32_t size() const { return count_; }
  void Reserve(uint32_t count);

  // The index for which `equals(index)` holds, or 0.
  template <typename Equals>
  uint32_t Find(uint64_t hash, Equals equals) const {
    for (auto at = static_cast<uint32_t>(hash);; ++at) {
      const Slot& slot = slots_[at & mask_];
      if (slot.index == 0 || (slot.hash == static_cast<uint32_t>(hash) && equals(slot.index)))
        return slot.index;
    }
  }

  // Adds an index that Find does not find, and returns it.
  uint32_t Add(uint64_t hash, uint32_t index) {
    Place({static_cast<uint32_t>(hash), index});
    if (++count_ > mask_ / 2) Reserve(count_);
    return index;
  }

  // Finds the index, or adds `make()`.
  template <typename Equals, typename Make>
  uint32_t Intern(uint64_t hash, Equals equals, Make make) {
    const uint32_t found = Find(hash, equals);
    return found != 0 ? found : Add(hash, make());
  }

 private:
  struct Slot {
    uint32_t hash = 0;
    uint32_t index = 0;
  };

  void Place(Slot slot) {
    uint32_t at = slot.hash & mask_;
    while (slots_[at].index != 0) at = (at + 1) & mask_;
    slots_[at] = slot;
  }

  Arena& arena_;
  uint64_t seed_;
  uint32_t mask_;
  uint32_t count_ = 0;
  Slot* slots_;
};

}  // namespace woad
