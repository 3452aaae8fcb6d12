// Hashing for IdTable. Each table has its own seed, which a shader cannot know, so
// names cannot be chosen to collide. Nothing observable may depend on a hash.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace woad {

inline uint64_t HashWord(uint64_t state, uint64_t word) {
  constexpr uint64_t kOdd = 0x9E3779B97F4A7C15;
  // WebAssembly has the type, but multiplies it in a library call.
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
  const __uint128_t product = static_cast<__uint128_t>(state ^ word) * kOdd;
  return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
#else
  uint64_t mixed = (state ^ word) * kOdd;
  mixed = (mixed ^ (mixed >> 32)) * kOdd;
  return mixed ^ (mixed >> 29);
#endif
}

inline uint64_t HashText(uint64_t state, std::string_view text) {
  const auto load = [&]<typename Word>(Word word, size_t at) -> uint64_t {
    std::memcpy(&word, text.data() + at, sizeof word);
    return word;
  };
  const size_t size = text.size();
  state += size;
  if (size >= 8) {
    for (size_t at = 0; at + 8 < size; at += 8) state = HashWord(state, load(uint64_t{}, at));
    return HashWord(state, load(uint64_t{}, size - 8));
  }
  if (size >= 4) return HashWord(state, load(uint32_t{}, 0) << 32 | load(uint32_t{}, size - 4));
  if (size == 0) return state;
  return HashWord(
      state, load(uint8_t{}, 0) << 16 | load(uint8_t{}, size / 2) << 8 | load(uint8_t{}, size - 1));
}

}  // namespace woad
