#include "spirv/writer/words.h"

#include <algorithm>

namespace woad::spirv::writer {

size_t Words::Start(SpvOp op, std::initializer_list<uint32_t> operands) {
  const size_t start = size();
  Emit(op, operands);
  return start;
}

void Words::AddString(std::string_view text) {
  uint32_t* words = Extend(text.size() / 4 + 1);
  const auto byte = [&](size_t at) { return uint32_t{static_cast<uint8_t>(text[at])}; };
  size_t at = 0;
  for (; at + 4 <= text.size(); at += 4) {
    *words++ = byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24;
  }
  for (*words = 0; at < text.size(); ++at) *words |= byte(at) << (at % 4 * 8);
}

void Words::End(size_t start) {
  const size_t count = size() - start;
  overflowed_ |= count > kMaxInstructionWords;
  begin_[start] =
      static_cast<uint32_t>(count) << SpvWordCountShift | (begin_[start] & SpvOpCodeMask);
}

void Words::EmitWithString(SpvOp op, std::initializer_list<uint32_t> operands,
                           std::string_view text) {
  const size_t start = Start(op, operands);
  AddString(text);
  End(start);
}

void Words::Grow(size_t count) {
  const size_t capacity = 2 * size() + count + 64;
  auto* storage = arena_.Uninitialized<uint32_t>(capacity);
  next_ = std::copy(begin_, next_, storage);
  begin_ = storage;
  end_ = storage + capacity;
}

}  // namespace woad::spirv::writer
