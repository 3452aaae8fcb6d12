// A growing run of SPIR-V instructions.
#pragma once

#include "base/spirv.h"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "base/arena.h"

namespace woad::spirv::writer {

using SpvId = uint32_t;

// An instruction's first word gives its length in 16 bits.
constexpr size_t kMaxInstructionWords = 0xFFFF;

class Words {
 public:
  Words(Arena& arena, size_t expected_words)
      : arena_(arena),
        begin_(arena.Uninitialized<uint32_t>(expected_words)),
        next_(begin_),
        end_(begin_ + expected_words) {}

  size_t size() const { return static_cast<size_t>(next_ - begin_); }
  std::span<const uint32_t> words() const { return {begin_, next_}; }
  // Whether some instruction was too long.
  bool overflowed() const { return overflowed_; }

  // A braced list is evaluated in order, so its items may themselves declare things.
  void Emit(SpvOp op, std::initializer_list<uint32_t> operands) {
    uint32_t* word = Reserve(op, operands.size());
    for (const uint32_t operand : operands) *word++ = operand;
  }

  // Returns room for the operands, which lasts until more is added here.
  uint32_t* Reserve(SpvOp op, size_t operand_count) {
    uint32_t* first = Extend(operand_count + 1);
    overflowed_ |= operand_count >= kMaxInstructionWords;
    *first = static_cast<uint32_t>(operand_count + 1) << SpvWordCountShift | op;
    return first + 1;
  }

  // For an instruction whose length is not known ahead: Start, then Add, then End.
  size_t Start(SpvOp op, std::initializer_list<uint32_t> operands);
  void Add(uint32_t word) { *Extend(1) = word; }
  void AddString(std::string_view text);
  void End(size_t start);

  void EmitWithString(SpvOp op, std::initializer_list<uint32_t> operands, std::string_view text);

 private:
  uint32_t* Extend(size_t count) {
    if (count > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      Grow(count);
    }
    uint32_t* first = next_;
    next_ += count;
    return first;
  }
  void Grow(size_t count);

  Arena& arena_;
  uint32_t* begin_;
  uint32_t* next_;
  uint32_t* end_;
  bool overflowed_ = false;
};

}  // namespace woad::spirv::writer
