#include "raise/word_array.h"

#include "ir/fold.h"
#include "raise/float_atomics.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr uint32_t kWordBytes = 4;
constexpr TypeId kTwoWords = VectorOf(Scalar::kU32, 2);

// How many bits of its word come before a byte.
Term ShiftOf(Term offset) {
  return FoldOffsets(Op::kMultiply, FoldOffsets(Op::kAnd, offset, 3), 8);
}

}  // namespace

Term FoldOffsets(Op op, Term x, Value y) {
  Module& m = x.builder().m;
  if (op == Op::kAdd && y == m.U32(0)) return x;
  if (op == Op::kAdd && static_cast<Value>(x) == m.U32(0)) return x.With(y);
  if (!m.IsConstant(x) || !m.IsConstant(y)) return x.Apply(op, y);
  const Lanes operands[] = {LanesOf(m, x), LanesOf(m, y)};
  Lanes result{.type = kU32};
  Evaluate(op, operands, {&result, 1});
  return x.With(ConstantOf(m, result));
}
Term FoldOffsets(Op op, Term x, uint32_t y) { return FoldOffsets(op, x, x.builder().m.U32(y)); }

Term NarrowBits(Term x, Scalar scalar) {
  Builder& b = x.builder();
  if (IsFloat(scalar))
    return x.With(b.Bitcast(b.Construct(VectorOf(scalar, 2), {x, x.Literal(0)}), kU32));
  const Term bits = x.To(Scalar::kU32);
  return IsSignedInteger(scalar) ? bits & ((1U << InfoOf(scalar).bits) - 1) : bits;
}

Value WordArray::Load(TypeId id, Term offset) {
  if (m_[id].Is(TypeKind::kScalar)) return LoadScalar(id, offset);
  if (!UsesHelper(id)) return LoadParts(id, offset);
  const FunctionId helper = helpers_.Get(Op::kLoad, id, array_.index, [&] {
    HelperFunction f(m_, "load_view", id);
    f.b.Return(LoadParts(id, f.Param("offset", kU32)));
    return f.id;
  });
  return offset.builder().Call(helper, {offset});
}

void WordArray::Store(Term offset, Value value) {
  const TypeId id = m_[value].type;
  if (m_[id].Is(TypeKind::kScalar)) return StoreScalar(offset, value);
  if (!UsesHelper(id)) return StoreParts(offset, value);
  const FunctionId helper = helpers_.Get(Op::kStore, id, array_.index, [&] {
    HelperFunction f(m_, "store_view", kVoid);
    const Term at = f.Param("offset", kU32);
    StoreParts(at, f.Param("value", id));
    return f.id;
  });
  offset.builder().Call(helper, {offset, value});
}

Value WordArray::Atomic(const Inst& inst, Term offset) {
  Builder& b = offset.builder();
  inst.arg(0) = WordAt(offset);
  if (inst.type == kI32 && (inst.Is(Op::kAtomicMin) || inst.Is(Op::kAtomicMax)))
    return UpdateWord(b, inst.Is(Op::kAtomicMin) ? Op::kMin : Op::kMax, inst.arg(0), inst.arg(1));
  for (Value& operand : inst.args().subspan(1)) operand = b.Bitcast(operand, kU32);
  const Term result(b, b.Apply(inst.op, inst.args()));
  if (inst.type == kVoid) return {};
  if (inst.type == result.type() || inst.type == kI32) return b.Bitcast(result, inst.type);
  // WGSL cannot construct the builtin's own struct.
  const TypeId type = m_.types.NaturalStruct("Exchange", m_.types.Members(inst.type));
  return b.Construct(type, {result[0].As(Scalar::kI32), result[1]});
}

// Each buffer has helpers of its own, so many buffers viewed as one large type multiply.
bool WordArray::WithinLimit(Builder& b) {
  if (m_.value_bound() > context_.instruction_limit && !context_.failed())
    context_.diagnostics.Error(b.source,
                               "viewing buffers would pass the limit output_instructions");
  return !context_.failed();
}

Value WordArray::WordAt(Term offset) const {
  Builder& b = offset.builder();
  Term word = FoldOffsets(Op::kShiftRight, offset, 2);
  if (m_.TypeOf(array_).space != AddressSpace::kUniform) return b.Access(array_, word);
  // The buffer may end within its last vec4.
  if (last_word_ % 4 != 3) word = FoldOffsets(Op::kMin, word, last_word_);
  const Value row = b.Access(array_, FoldOffsets(Op::kShiftRight, word, 2));
  return b.Access(row, FoldOffsets(Op::kAnd, word, 3));
}

Term WordArray::LoadWord(Term offset) const {
  return offset.With(
      offset.builder().Emit(IsAtomic() ? Op::kAtomicLoad : Op::kLoad, kU32, {WordAt(offset)}));
}

void WordArray::StoreWord(Term offset, Value bits) const {
  offset.builder().Emit(IsAtomic() ? Op::kAtomicStore : Op::kStore, kVoid, {WordAt(offset), bits});
}

Value WordArray::LoadScalar(TypeId id, Term offset) const {
  Builder& b = offset.builder();
  const Type type = m_[id];
  Term bits = LoadWord(offset);
  if (type.size > kWordBytes)
    bits = bits.With(
        b.Construct(kTwoWords, {bits, LoadWord(FoldOffsets(Op::kAdd, offset, kWordBytes))}));
  if (type.size >= kWordBytes) return b.Bitcast(bits, id);
  if (const Value shift = ShiftOf(offset); shift != m_.U32(0)) bits = bits >> shift;
  return IsFloat(type.scalar) ? HalfFromBits(bits) : bits.To(type.scalar);
}

void WordArray::StoreScalar(Term offset, Value value) const {
  Builder& b = offset.builder();
  const Type type = m_.TypeOf(value);
  if (type.size == kWordBytes) return StoreWord(offset, b.Bitcast(value, kU32));
  if (type.size > kWordBytes) {
    const Term words(b, b.Bitcast(value, kTwoWords));
    StoreWord(offset, words[0]);
    const Term next = FoldOffsets(Op::kAdd, offset, kWordBytes);
    return StoreWord(next, words[1]);
  }
  const Value word = WordAt(offset);
  const Term shift = ShiftOf(offset);
  const Term bits = NarrowBits({b, value}, type.scalar);
  const Term mask = FoldOffsets(Op::kShiftLeft, bits.Literal((1U << 8 * type.size) - 1), shift);
  b.Apply(Op::kAtomicAnd, {word, FoldOffsets(Op::kXor, mask, UINT32_MAX)});
  b.Apply(Op::kAtomicOr, {word, bits << shift});
}

Value WordArray::LoadParts(TypeId id, Term offset) {
  Builder& b = offset.builder();
  if (!WithinLimit(b)) return m_.Zero(id);
  const Type type = m_[id];
  if (type.Is(TypeKind::kArray)) {
    const Value result = b.Var("result", id);
    ForEachIndex(b, type.count, [&](Value i) {
      const Value element = Load(type.element, offset + Term(b, i) * type.stride);
      b.Store(b.Access(result, i), element);
    });
    return b.Load(result);
  }
  const std::span<Value> parts = m_.arena.Array<Value>(type.count);
  for (uint32_t i = 0; i < type.count; ++i) {
    parts[i] = Load(m_.types.Part(id, i), FoldOffsets(Op::kAdd, offset, m_.types.OffsetOf(id, i)));
  }
  return b.Construct(id, parts);
}

void WordArray::StoreParts(Term offset, Value value) {
  Builder& b = offset.builder();
  if (!WithinLimit(b)) return;
  const TypeId id = m_[value].type;
  const Type type = m_[id];
  if (type.Is(TypeKind::kArray)) {
    const Value elements = b.Var("elements", id, value);
    ForEachIndex(b, type.count, [&](Value i) {
      const Value element = b.Load(b.Access(elements, i));
      Store(offset + Term(b, i) * type.stride, element);
    });
    return;
  }
  for (uint32_t i = 0; i < type.count; ++i) {
    const Value part = AccessOrFold(b, value, i);
    Store(FoldOffsets(Op::kAdd, offset, m_.types.OffsetOf(id, i)), part);
  }
}

}  // namespace woad::raise
