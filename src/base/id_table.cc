#include "base/id_table.h"

#include <bit>

#ifdef __wasm__
#include <unistd.h>

#include <cstdlib>
#endif

namespace woad {
namespace {

// At most half of the slots are full.
uint32_t MaskFor(uint32_t count) { return std::bit_ceil(2 * count + 2) - 1; }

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
