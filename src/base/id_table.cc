#include "base/id_table.h"

#include <bit>

namespace woad {

IdTable::IdTable(Arena& arena, uint32_t expected_count)
    : arena_(arena),
      // Address-space randomization is the source of the secret.
      seed_(HashWord(0x243F6A8885A308D3, reinterpret_cast<uintptr_t>(this))),
      mask_(std::bit_ceil(2 * expected_count + 2) - 1),
      slots_(arena.Array<Slot>(mask_ + size_t{1}).data()) {}

void IdTable::Grow() {
  const std::span<const Slot> old(slots_, mask_ + size_t{1});
  mask_ = mask_ * 2 + 1;
  slots_ = arena_.Array<Slot>(mask_ + size_t{1}).data();
  for (const Slot& slot : old) {
    if (slot.index != 0) Place(slot);
  }
}

}  // namespace woad
