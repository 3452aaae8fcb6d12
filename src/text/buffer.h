// The text that a printer is writing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace woad::text {

class Buffer {
 public:
  // Text beyond `limit` bytes is dropped, and sets `overflowed`.
  Buffer(size_t expected_bytes, size_t limit);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  // For string literals only, whose length is known when woad is compiled.
  template <size_t kSize>
  Buffer& operator<<(const char (&literal)[kSize]) {
    std::memcpy(Extend(kSize - 1), literal, kSize - 1);
    return *this;
  }
  Buffer& operator<<(std::string_view text) {
    if (!text.empty()) std::memcpy(Extend(text.size()), text.data(), text.size());
    return *this;
  }
  Buffer& operator<<(char letter) {
    *Extend(1) = letter;
    return *this;
  }
  Buffer& operator<<(uint32_t number) {
    return number < 10 ? *this << static_cast<char>('0' + number) : Integer(number);
  }
  Buffer& Integer(int64_t number);
  Buffer& Unsigned(uint64_t number);
  // The shortest decimal that reads back as the finite `value`, even by way of a double. It has a
  // point or an exponent, and no suffix.
  Buffer& Float(float value);
  Buffer& Double(double value);

  // Reserves room for the `)`, so that a destructor can write it without allocating.
  void OpenParenthesis() {
    *Extend(2) = '(';
    --next_;
    --end_;
    ++reserved_;
  }
  void CloseParenthesis() {
    ++end_;
    --reserved_;
    *next_++ = ')';
  }

  // Starts a line, at the current indentation.
  Buffer& Line() {
    if (indentation_ > kShortIndentation) [[unlikely]] {
      std::memset(Extend(indentation_), ' ', indentation_);
    } else {
      std::memset(Extend(kShortIndentation), ' ', kShortIndentation);
      next_ -= kShortIndentation - indentation_;
    }
    return *this;
  }
  void Indent() { indentation_ += 2; }
  void Outdent() { indentation_ -= 2; }

  size_t size() const { return static_cast<size_t>(next_ - begin_); }
  std::string_view view() const { return {begin_, size()}; }
  bool overflowed() const { return overflowed_ || size() > limit_; }

 private:
  static constexpr size_t kShortIndentation = 16;

  char* Extend(size_t bytes) {
    if (bytes > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      Grow(bytes);
    }
    char* start = next_;
    next_ += bytes;
    return start;
  }
  [[gnu::cold]] void Grow(size_t bytes);
  Buffer& Fixed(float value);

  char* begin_;
  char* next_;
  char* end_;
  // Bytes past `end_`, one for each open parenthesis.
  size_t reserved_ = 0;
  size_t limit_;
  size_t indentation_ = 0;
  bool overflowed_ = false;
};

}  // namespace woad::text
