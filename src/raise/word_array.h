// Reads and writes values of any type at byte offsets of one array of words. Those of a uniform
// buffer come in fours. To store less than a word, the words must be atomic.
#pragma once

#include "raise/context.h"
#include "raise/helper_functions.h"

namespace woad::raise {

// An operation on u32 offsets, folded if its operands are constants.
ir::Term FoldOffsets(ir::Op op, ir::Term x, ir::Value y);
ir::Term FoldOffsets(ir::Op op, ir::Term x, uint32_t y);

// A u32 with the bits of `x`, which stands for a scalar of fewer than 32, and zeros above them.
ir::Term NarrowBits(ir::Term x, ir::Scalar scalar);

// The f16 in the low half of a u32.
inline ir::Value HalfFromBits(ir::Term bits) {
  ir::Builder& b = bits.builder();
  return b.Access(b.Bitcast(bits, ir::VectorOf(ir::Scalar::kF16, 2)), 0);
}

class WordArray {
 public:
  // `array` is a global, or one element of a binding array.
  WordArray(Context& context, HelperCache& helpers, ir::Value array, uint32_t last_word)
      : context_(context), m_(context.m), helpers_(helpers), array_(array), last_word_(last_word) {}

  ir::Value Load(ir::TypeId id, ir::Term offset);
  void Store(ir::Term offset, ir::Value value);
  // `inst` is an atomic operation on a 32-bit integer.
  ir::Value Atomic(const ir::Inst& inst, ir::Term offset);

  uint32_t last_word() const { return last_word_; }

 private:
  bool IsAtomic() const { return m_.PointeeOf(array_).Has(ir::kHasAtomic); }
  // A helper function cannot name an element that its caller picks.
  bool UsesHelper(ir::TypeId id) const {
    return !m_[id].Is(ir::TypeKind::kVector) && m_[array_].Is(ir::Op::kGlobal);
  }
  bool WithinLimit(ir::Builder& b);
  ir::Value WordAt(ir::Term offset) const;
  ir::Term LoadWord(ir::Term offset) const;
  void StoreWord(ir::Term offset, ir::Value bits) const;
  ir::Value LoadScalar(ir::TypeId id, ir::Term offset) const;
  void StoreScalar(ir::Term offset, ir::Value value) const;
  ir::Value LoadParts(ir::TypeId id, ir::Term offset);
  void StoreParts(ir::Term offset, ir::Value value);

  Context& context_;
  ir::Module& m_;
  HelperCache& helpers_;
  ir::Value array_;
  uint32_t last_word_;
};

}  // namespace woad::raise
