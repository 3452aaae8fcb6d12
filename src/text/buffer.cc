#include "text/buffer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "base/parse_float.h"

namespace woad::text {

Buffer::Buffer(size_t expected_bytes, size_t limit)
    : begin_(new char[expected_bytes]),
      next_(begin_),
      end_(begin_ + expected_bytes),
      limit_(limit) {}

Buffer::~Buffer() { delete[] begin_; }

void Buffer::Grow(size_t bytes) {
  if (size() > limit_) {
    overflowed_ = true;
    next_ = begin_;
    if (bytes <= static_cast<size_t>(end_ - next_)) return;
  }
  const size_t used = size();
  const size_t capacity = used + std::max(used, bytes);
  char* larger = new char[capacity + reserved_];
  std::memcpy(larger, begin_, used);
  delete[] begin_;
  begin_ = larger;
  next_ = larger + used;
  end_ = larger + capacity;
}

Buffer& Buffer::Integer(int64_t number) {
  constexpr size_t kLongest = 20;
  char* start = Extend(kLongest);
  next_ = std::to_chars(start, start + kLongest, number).ptr;
  return *this;
}

Buffer& Buffer::Unsigned(uint64_t number) {
  constexpr size_t kLongest = 20;
  char* start = Extend(kLongest);
  next_ = std::to_chars(start, start + kLongest, number).ptr;
  return *this;
}

Buffer& Buffer::Double(double value) {
  constexpr size_t kLongest = 32;
  char* start = Extend(kLongest);
  next_ = std::to_chars(start, start + kLongest, value, std::chars_format::general).ptr;
  const bool is_integer = std::none_of(start, next_, [](char c) { return c == '.' || c == 'e'; });
  return is_integer ? *this << ".0" : *this;
}

// Nine significant digits identify a float, so this needs at most twelve decimals. With so few,
// rounding to a double first cannot change which float is read.
Buffer& Buffer::Fixed(float value) {
  int64_t scale = 1;
  int64_t digits = 0;
  do {
    scale *= 10;
    digits = std::llrint(static_cast<double>(value) * static_cast<double>(scale));
  } while (static_cast<float>(static_cast<double>(digits) / static_cast<double>(scale)) != value);
  *this << static_cast<uint32_t>(digits / scale);
  // Adding `scale` keeps the fraction's leading zeros. The point then overwrites that 1.
  const size_t point = size();
  Integer(scale + digits % scale);
  if (point < size()) begin_[point] = '.';
  return *this;
}

Buffer& Buffer::Float(float value) {
  if (std::signbit(value)) *this << '-';
  value = std::abs(value);
  if (value < 1e7F && static_cast<float>(static_cast<uint32_t>(value)) == value) {
    return *this << static_cast<uint32_t>(value) << ".0";
  }
  if (value >= 1e-4F && value < 1e7F) return Fixed(value);
  constexpr size_t kLongest = 32;
  char* start = Extend(kLongest);
  // Compilers round to a double first. For a few floats of extreme size that gives a neighbour, or
  // a number that seems too large.
  next_ = std::to_chars(start, start + kLongest, value, std::chars_format::scientific).ptr;
  const double read = ParseFloat<double>({start, next_}).value_or(0);
  if (read > std::numeric_limits<float>::max() || static_cast<float>(read) != value) {
    next_ = std::to_chars(start, start + kLongest, static_cast<double>(value),
                          std::chars_format::scientific)
                .ptr;
  }
  return *this;
}

}  // namespace woad::text
