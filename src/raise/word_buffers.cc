#include "raise/word_buffers.h"

#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/direct_variable_access.h"
#include "raise/float_atomics.h"
#include "raise/internal_values.h"
#include "raise/parts.h"
#include "raise/retyping.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr uint32_t kWordBytes = 4;
constexpr SpaceSet kBuffers = {AddressSpace::kUniform, AddressSpace::kStorage,
                               AddressSpace::kImmediate};
constexpr ScalarSet kLessThanAWord = ScalarSet::Where([](Scalar s) { return InfoOf(s).bits < 32; });

// A `type` at the byte `offset + word * 4 + byte` of `words`. Those two values may be none.
struct Address {
  Value words;
  TypeId type;
  uint32_t offset = 0;
  Value word = {};
  Value byte = {};
};

class WordBuffers {
 public:
  WordBuffers(Context& context, ScalarSet scalars)
      : context_(context), m_(context.m), scalars_(scalars) {}

  bool IsAffected(Value pointer) const {
    const Type& type = m_.TypeOf(pointer);
    return kBuffers.Has(type.space) && !(type.scalars & scalars_).empty();
  }

  void Run() {
    Rewrite(m_, [&](Builder& b, Value value) { return Prepare(b, value); });
    RetypeVariables(context_, kBuffers, [&](GlobalId id, TypeId original) {
      return IsAffected(m_[id].value) ? NewType(id, original) : original;
    });
    Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
  }

 private:
  // Finds the buffers whose words must be atomic, and the lengths that whole words would round up.
  Value Prepare(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (!inst.Is(Op::kStore) && !inst.Is(Op::kArrayLength)) return value;
    const Value root = RootOf(m_, inst.arg(0));
    if (!IsAffected(root)) return value;
    if (inst.Is(Op::kStore)) {
      if (!(m_.TypeOf(inst.arg(1)).scalars & kLessThanAWord).empty()) shares_words_.Add(root);
      return value;
    }
    const uint32_t stride = m_.PointeeOf(inst.arg(0)).stride;
    if (stride >= kWordBytes) return value;
    // The array is the buffer, or its last member.
    Value buffer = inst.arg(0);
    uint32_t offset = 0;
    if (buffer != root && !PicksResource(m_, m_[buffer])) {
      buffer = m_[buffer].arg(0);
      offset = m_.types.Members(m_.TypeOf(buffer).element).back().offset;
    }
    if (buffer != root && m_.PointeeOf(root).count == 0) return value;
    const Value bytes =
        LoadInternalValue(context_, b, InternalValue::Kind::kBufferBytes, m_[root].global(),
                          buffer == root ? Value{} : m_[buffer].arg(1));
    return Length({b, bytes}, offset, stride);
  }

  static Value Length(Term bytes, uint32_t offset, uint32_t stride) {
    if (offset != 0) bytes = Max(bytes, offset) - offset;
    return stride == 1 ? bytes : bytes / stride;
  }

  TypeId NewType(GlobalId id, TypeId original) {
    const Value global = m_[id].value;
    const Type type = m_[original];
    if (type.Has(kOverrideSized | kHasWideAtomic | kHasInt64Atomic | kHasFloatAtomic)) {
      context_.diagnostics.Error(m_[global].source, "'", m_[id].name,
                                 "' holds 8- or 16-bit integers, so it cannot also hold an array "
                                 "of open length, or atomics other than of 32-bit integers");
    }
    addresses_.Add(global, {global, m_.TypeOf(global).element});
    if (context_.binding_state.assigned && m_[id].has_binding)
      BindingRow(context_, id).form = BindingForm::kWords;
    const bool is_atomic = type.Has(kHasAtomic) || shares_words_.Has(global);
    const uint64_t count =
        type.Has(kRuntimeSized) ? 0 : RoundUp(type.size, kWordBytes) / kWordBytes;
    return m_.types.Array(is_atomic ? m_.types.Atomic(kU32) : kU32, static_cast<uint32_t>(count));
  }

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    const Address* found = inst.arg_count == 0 ? nullptr : addresses_.Find(inst.arg(0));
    if (found == nullptr) return value;
    const Address address = *found;
    if (inst.Is(Op::kLoad)) return Load(b, address);
    if (Has(inst.op, kIsAtomic)) return Atomic(b, inst, WordPointer(b, address));
    if (inst.Is(Op::kArrayLength)) {
      const Term words(b, b.Apply(Op::kArrayLength, {address.words}));
      return Length(words * kWordBytes, address.offset, m_[address.type].stride);
    }
    if (inst.Is(Op::kAccess)) {
      addresses_.Add(value, Part(b, address, inst.arg(1)));
    } else if (inst.Is(Op::kStore)) {
      Store(b, address, inst.arg(1));
    } else {
      context_.diagnostics.Error(inst.source, '\'', Info(inst.op).spelling,
                                 "' cannot use a buffer that holds 8- or 16-bit integers");
    }
    return {};
  }

  Address Part(Builder& b, Address address, Value index) {
    const Type type = m_[address.type];
    if (type.Is(TypeKind::kBindingArray)) return {b.Access(address.words, index), type.element};
    const auto i = static_cast<uint32_t>(m_.IsConstant(index) ? m_[index].constant_bits : 0);
    if (m_.IsConstant(index)) {
      address.offset += m_.types.OffsetOf(address.type, i);
    } else {
      const bool in_words = type.stride % kWordBytes == 0;
      const uint32_t step = in_words ? type.stride / kWordBytes : type.stride;
      Term distance(b, AsU32(b, index));
      if (step != 1) distance = distance * step;
      Value& sum = in_words ? address.word : address.byte;
      sum = sum ? distance + sum : distance;
    }
    address.type = m_.types.Part(address.type, i);
    return address;
  }

  static Term Plus(Term x, uint32_t y) { return y == 0 ? x : x + y; }

  Value WordPointer(Builder& b, const Address& address, uint32_t further = 0) {
    Value index = address.word;
    const uint32_t constant = address.offset / kWordBytes + further;
    if (address.byte) {
      const Term words = Plus({b, address.byte}, address.offset % kWordBytes) >> 2;
      index = index ? words + index : words;
    }
    return b.Access(address.words, index ? Plus({b, index}, constant) : m_.U32(constant));
  }

  // How many bits of its word come before a scalar.
  Value Shift(Builder& b, const Address& address) {
    const uint32_t offset = address.offset % kWordBytes;
    return address.byte ? (Plus({b, address.byte}, offset) & 3) * 8 : m_.U32(offset * 8);
  }

  Term LoadWord(Builder& b, const Address& address, uint32_t further = 0) {
    const Value pointer = WordPointer(b, address, further);
    return {b, m_.PointeeOf(pointer).Has(kHasAtomic) ? b.Apply(Op::kAtomicLoad, {pointer})
                                                     : b.Load(pointer)};
  }

  void StoreWord(Builder& b, const Address& address, uint32_t further, Value bits) {
    const Value pointer = WordPointer(b, address, further);
    m_.PointeeOf(pointer).Has(kHasAtomic) ? b.Apply(Op::kAtomicStore, {pointer, bits})
                                          : b.Store(pointer, bits);
  }

  bool WithinLimit(Builder& b) {
    if (m_.value_bound() > context_.instruction_limit && !context_.failed()) {
      context_.diagnostics.Error(b.source,
                                 "copying a value that holds 8- or 16-bit integers would "
                                 "pass the limit output_instructions");
    }
    return !context_.failed();
  }

  Value Load(Builder& b, const Address& address) {
    const Type type = m_[address.type];
    if (!WithinLimit(b)) return m_.Zero(address.type);
    if (type.IsComposite()) {
      return BuildFromParts(b, address.type, "elements", [&](Value index, TypeId /*part*/) {
        return Load(b, Part(b, address, index));
      });
    }
    Term bits = LoadWord(b, address);
    if (type.size > kWordBytes)
      bits = bits.With(b.Construct(VectorOf(Scalar::kU32, 2), {bits, LoadWord(b, address, 1)}));
    if (type.size >= kWordBytes) return b.Bitcast(bits, address.type);
    if (const Value shift = Shift(b, address); shift != m_.U32(0)) bits = bits >> shift;
    return IsFloat(type.scalar) ? HalfFromBits(bits) : bits.To(type.scalar);
  }

  void Store(Builder& b, const Address& address, Value value) {
    const Type type = m_[address.type];
    if (!WithinLimit(b)) return;
    if (type.IsComposite()) {
      return ForEachPart(b, type, [&](Value index) {
        const Address part = Part(b, address, index);
        Store(b, part, b.Access(value, index));
      });
    }
    if (type.size == kWordBytes) return StoreWord(b, address, 0, b.Bitcast(value, kU32));
    if (type.size > kWordBytes) {
      const Value pair = b.Bitcast(value, VectorOf(Scalar::kU32, 2));
      for (uint32_t i = 0; i < 2; ++i) StoreWord(b, address, i, b.Access(pair, i));
      return;
    }
    const Term bits = NarrowBits({b, value}, type.scalar);
    const Value pointer = WordPointer(b, address);
    const Value shift = Shift(b, address);
    b.Apply(Op::kAtomicAnd, {pointer, ~(bits.Literal((1U << 8 * type.size) - 1) << shift)});
    b.Apply(Op::kAtomicOr, {pointer, bits << shift});
  }

  Value Atomic(Builder& b, const Inst& inst, Value pointer) {
    if (inst.type == kI32 && (inst.Is(Op::kAtomicMin) || inst.Is(Op::kAtomicMax)))
      return UpdateWord(b, inst.Is(Op::kAtomicMin) ? Op::kMin : Op::kMax, pointer, inst.arg(1));
    inst.arg(0) = pointer;
    for (Value& arg : inst.args().subspan(1)) arg = b.Bitcast(arg, kU32);
    const Term result(b, b.Apply(inst.op, std::span<const Value>(inst.args())));
    if (inst.type == kVoid) return {};
    if (inst.type == result.type() || inst.type == kI32) return b.Bitcast(result, inst.type);
    // A target may be unable to construct the builtin's own struct.
    const TypeId type = m_.types.NaturalStruct("Exchange", m_.types.Members(inst.type));
    return b.Construct(type, {result[0].As(Scalar::kI32), result[1]});
  }

  Context& context_;
  Module& m_;
  ScalarSet scalars_;
  ArenaSet<Value> shares_words_{m_.arena};
  ArenaMap<Value, Address> addresses_{m_.arena};
};

}  // namespace

Term NarrowBits(Term x, Scalar scalar) {
  Builder& b = x.builder();
  if (IsFloat(scalar))
    return x.With(b.Bitcast(b.Construct(VectorOf(scalar, 2), {x, x.Literal(0)}), kU32));
  const Term bits = x.To(Scalar::kU32);
  return IsSignedInteger(scalar) ? bits & ((1U << InfoOf(scalar).bits) - 1) : bits;
}

void UseWordBuffers(Context& context, ScalarSet scalars) {
  WordBuffers buffers(context, scalars);
  bool any = false;
  for (const GlobalId id : context.m.globals()) any |= buffers.IsAffected(context.m[id].value);
  if (!any) return;
  UseDirectVariableAccess(context, kBuffers);
  if (!context.failed()) buffers.Run();
}

}  // namespace woad::raise
