// Where a value is kept, in its memory layout. There is no recursion, and no value outlives the
// loop or branch that makes it, so each has one slot. A slot may show part of another value.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

#include "ir/ids.h"

namespace woad::interpreter {

// Local invocation indices, in rising order.
using Active = std::span<const uint32_t>;

struct Slot {
  uint8_t* At(uint32_t invocation) const { return data + size_t{stride} * invocation; }
  Slot From(uint32_t offset) const { return {data + offset, stride}; }

  uint8_t* data = nullptr;
  // From one invocation's copy to the next. 0 if they share one.
  uint32_t stride = 0;
  // Of a pointer: the stride of its variable. An invocation adds its own multiple, so that all can
  // share one pointer to their own copies.
  uint32_t spread = 0;
  // Of a pointer or a handle. None for a function's variables.
  ir::GlobalId global;
};

struct Pointer {
  uint8_t* data;
  // How far the variable, or the view of it, reaches from `data`.
  uint32_t bytes;
  // It comes from a view that is out of bounds, and points to no part of the variable.
  bool is_stray;
};

template <typename T>
T Take(const uint8_t* from) {
  T result;
  std::memcpy(&result, from, sizeof result);
  return result;
}

template <typename T>
void Put(uint8_t* to, const T& contents) {
  std::memcpy(to, &contents, sizeof contents);
}

// The usual size needs no call.
inline void CopyBytes(void* to, const void* from, size_t bytes) {
  if (bytes == 4) {
    std::memcpy(to, from, 4);
  } else {
    std::memcpy(to, from, bytes);
  }
}

template <typename To, typename From>
void CopyEach(To to, From from, size_t bytes, Active active) {
  for (const uint32_t i : active) CopyBytes(to.At(i), from.At(i), bytes);
}

// Whether all of `active` have the same four bytes.
inline bool IsSame(Slot slot, Active active) {
  const auto first = Take<uint32_t>(slot.At(active[0]));
  return slot.stride == 0 || std::all_of(active.begin(), active.end(), [&](uint32_t i) {
           return Take<uint32_t>(slot.At(i)) == first;
         });
}

}  // namespace woad::interpreter
