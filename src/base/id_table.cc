#include "base/id_table.h"

#include <bit>

namespace woad {
namespace {

// At most half of the slots are full.
uint32_t MaskFor(uint32_t count) { return std::bit_ceil(2 * count + 2) - 1; }

}  // namespace

IdTable::IdTable(Arena& arena, uint32_t expected_count)
    : arena_(arena),
      // Address-space randomization is the source of the secret.
      seed_(HashWord(0x243F6A8885A308D3, reinterpret_cast<uintptr_t>(this))),
      mask_(MaskFor(expected_count)),
      slots_(arena.Array<Slot>(mask_ + size_t{1}).data()) {}

[[gnu::noinline]] void IdTable::Reserve(uint32_t count) {
  if (MaskFor(count) <= mask_) return;
  const std::span<const Slot> old(slots_, mask_ + size_t{1});
  mask_ = MaskFor(count);
  slots_ = arena_.Array<Slot>(mask_ + size_t{1}).data();
  for (const Slot& slot : old) {
    if (slot.index != 0) Place(slot);
  }
}

}  // namespace woad
