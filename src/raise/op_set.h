#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "ir/ops.h"

namespace woad::raise {

class OpSet {
 public:
  constexpr OpSet() = default;
  constexpr OpSet(std::initializer_list<ir::Op> ops) {
    for (const ir::Op op : ops) Add(op);
  }

  constexpr bool Has(ir::Op op) const { return (words_[Word(op)] & Bit(op)) != 0; }
  constexpr void Add(ir::Op op) { words_[Word(op)] |= Bit(op); }

  friend constexpr OpSet operator|(OpSet a, OpSet b) {
    for (size_t i = 0; i < a.words_.size(); ++i) a.words_[i] |= b.words_[i];
    return a;
  }

 private:
  static constexpr size_t Word(ir::Op op) { return static_cast<size_t>(op) / 64; }
  static constexpr uint64_t Bit(ir::Op op) { return uint64_t{1} << static_cast<size_t>(op) % 64; }

  std::array<uint64_t, (ir::kOpCount + 63) / 64> words_ = {};
};

}  // namespace woad::raise
