#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/spirv.h"

namespace woad::spirv::reader {

// The words of one instruction, whose length the decoder has checked.
struct Instruction {
  explicit operator bool() const { return words != nullptr; }
  uint32_t op() const { return words[0] & SpvOpCodeMask; }
  uint32_t size() const { return words[0] >> SpvWordCountShift; }
  Instruction next() const { return {words + size()}; }

  // A missing word reads as 0, which is no id, and so is refused where it is used as one.
  uint32_t operator[](uint32_t index) const { return index < size() ? words[index] : 0; }
  std::span<const uint32_t> From(uint32_t index) const {
    return {words + std::min(index, size()), words + size()};
  }

  // Of an instruction that has both.
  uint32_t type_id() const { return (*this)[1]; }
  uint32_t result_id() const { return (*this)[2]; }

  const uint32_t* words;
};

inline constexpr uint32_t kNopWord = 1U << SpvWordCountShift;
constexpr Instruction kNop = {&kNopWord};

}  // namespace woad::spirv::reader
