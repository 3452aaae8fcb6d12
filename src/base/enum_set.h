#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "base/enum_table.h"

namespace woad {

// A set of enumerators, with a bit for each that kEnumCount knows of.
template <typename Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) Add(value);
  }

  template <typename Predicate>
  static constexpr EnumSet Where(Predicate holds) {
    EnumSet set;
    for (const Enum value : kEnumerators<Enum>) {
      if (holds(value)) set.Add(value);
    }
    return set;
  }
  static constexpr EnumSet All() {
    return Where([](Enum /*value*/) { return true; });
  }

  constexpr bool Has(Enum value) const { return (words_[WordOf(value)] >> BitOf(value) & 1) != 0; }
  constexpr bool empty() const { return *this == EnumSet(); }
  template <typename Predicate>
  constexpr bool Any(Predicate holds) const {
    for (size_t i = 0; i < kWords; ++i) {
      for (Word left = words_[i]; left != 0; left &= left - 1) {
        if (holds(static_cast<Enum>(i * kWordBits + std::countr_zero(left)))) return true;
      }
    }
    return false;
  }
  constexpr void Add(Enum value) { words_[WordOf(value)] |= Word{1} << BitOf(value); }

  friend constexpr EnumSet operator|(EnumSet a, EnumSet b) {
    for (size_t i = 0; i < kWords; ++i) a.words_[i] |= b.words_[i];
    return a;
  }
  friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return a - (a - b); }
  friend constexpr EnumSet operator-(EnumSet a, EnumSet b) {
    for (size_t i = 0; i < kWords; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  friend constexpr bool operator==(EnumSet, EnumSet) = default;

 private:
  using Word = std::conditional_t<kEnumCount<Enum> <= 16, uint16_t, uint64_t>;
  static constexpr size_t kWordBits = sizeof(Word) * 8;
  static constexpr size_t kWords = (kEnumCount<Enum> + kWordBits - 1) / kWordBits;

  static constexpr size_t WordOf(Enum value) {
    return kWords == 1 ? 0 : static_cast<size_t>(value) / kWordBits;
  }
  static constexpr size_t BitOf(Enum value) {
    return kWords == 1 ? static_cast<size_t>(value) : static_cast<size_t>(value) % kWordBits;
  }

  std::array<Word, kWords> words_ = {};
};

}  // namespace woad
