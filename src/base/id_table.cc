#include "base/id_table.h"

#include <bit>

#ifdef __wasm__
#include <unistd.h>

#include <cstdlib>
#endif

namespace woad {
namespace {

// Address-space randomization is the source of the secret, except in WebAssembly, which has none.
uint64_t Salt() {
#ifdef __wasm__
  static const uint64_t salt = [] {
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) std::abort();
    return bits;
  }();
  return salt;
#else
  return 0x243F6A8885A308D3;
#endif
}

}  // namespace

IdTable::IdTable(Arena& arena, uint32_t expected_count)
    : arena_(arena),
      seed_(HashWord(Salt(), reinterpret_cast<uintptr_t>(this))),
      mask_(std::bit_ceil(2 * expected_count + 2) - 1),
      slots_(arena.Array<Slot>(mask_ + size_t{1}).data()) {}

void IdTable::Grow() {
  const std::span<const Slot> old(slots_, mask_ + size_t{1});
  mask_ = mask_ * 2 + 1;
  slots_ = arena_.Array<Slot>(mask_ + size_t{1}).data();
  for (const Slot& slot : old) {
    if (slot.index == 0) continue;
    uint32_t at = slot.hash & mask_;
    while (slots_[at].index != 0) at = (at + 1) & mask_;
    slots_[at] = slot;
  }
}

}  // namespace woad
