#include "raise/row_reader.h"

#include "ir/resources.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

// Either may be none, which counts as 0.
Value Sum(Builder& b, Value x, Value y) { return !x ? y : !y ? x : b.Apply(Op::kAdd, {x, y}); }

Value Sum(Builder& b, Value x, uint32_t y) { return x && y == 0 ? x : Sum(b, x, b.m.U32(y)); }

Value Times(Builder& b, Value x, uint32_t factor) {
  return !x || factor == 1 ? x : b.Apply(Op::kMultiply, {x, b.m.U32(factor)});
}

}  // namespace

TypeId RowArray(Module& m, uint64_t bytes) {
  const auto count = static_cast<uint32_t>(RoundUp(bytes, kRowBytes) / kRowBytes);
  return m.types.Array(VectorOf(Scalar::kU32, 4), count);
}

void RowReader::SetAddress(Value pointer, const RowAddress& address) {
  if (pointer.index >= addresses_.size()) addresses_.resize(m_.value_bound());
  addresses_[pointer.index] = m_.arena.New(address);
}

Value RowReader::Rewrite(Builder& b, Value value) {
  const Inst& inst = m_[value];
  if (!inst.Is(Op::kAccess) && !inst.Is(Op::kLoad)) return value;
  const uint32_t base = inst.arg(0).index;
  if (base >= addresses_.size() || addresses_[base] == nullptr) return value;
  if (inst.Is(Op::kLoad)) return Load(b, *addresses_[base]);
  RowAddress address = *addresses_[base];
  const bool picks_buffer = PicksResource(m_, inst);
  if (picks_buffer) address.element = inst.arg(1);
  SetAddress(value, picks_buffer ? address : Part(b, address, inst.arg(1)));
  return {};
}

RowAddress RowReader::Part(Builder& b, RowAddress address, Value index) {
  const uint32_t stride = m_[address.type].stride;
  const auto i = static_cast<uint32_t>(m_.IsConstant(index) ? m_[index].constant_bits : 0);
  if (m_.IsConstant(index)) {
    address.offset += m_.types.OffsetOf(address.type, i);
  } else if (stride % kRowBytes == 0) {
    address.row = Sum(b, address.row, Times(b, AsU32(b, index), stride / kRowBytes));
  } else {
    address.byte = Sum(b, address.byte, Times(b, AsU32(b, index), stride));
  }
  address.type = m_.types.Part(address.type, i);
  return address;
}

Value RowReader::Load(Builder& b, const RowAddress& address) {
  const Type type = m_[address.type];
  if (type.Is(TypeKind::kScalar)) return LoadScalar(b, address);
  if (!type.IsNumeric()) return CallHelper(b, address);
  const uint32_t lane = address.offset % kRowBytes / 4;
  const bool in_one_row = type.Is(TypeKind::kVector) && ByteWidth(type.scalar) == 4 &&
                          !address.byte && lane + type.width <= 4;
  if (!in_one_row || (address.rows->last_is_partial && lane + type.width < 4)) {
    return LoadParts(b, address);
  }
  Value words = b.Load(RowPointer(b, address, Sum(b, address.row, address.offset / kRowBytes)));
  if (type.width < 4) {
    constexpr uint32_t kInOrder = 0 | 1 << 2 | 2 << 4 | 3 << 6;
    words = b.Emit(Op::kSwizzle, VectorOf(Scalar::kU32, type.width), {words},
                   kInOrder >> 2 * lane & ((1U << 2 * type.width) - 1));
  }
  return b.Bitcast(words, address.type);
}

Value RowReader::LoadParts(Builder& b, const RowAddress& address) {
  return BuildFromParts(b, address.type, "elements", [&](Value index, TypeId /*part*/) {
    return Load(b, Part(b, address, index));
  });
}

Value RowReader::LoadScalar(Builder& b, const RowAddress& address) {
  const Term byte(b, Sum(b, address.byte, address.offset));
  // `byte / unit`, modulo `count` unless that is 0.
  const auto field = [&](uint32_t unit_log2, uint32_t count) -> Value {
    if (!address.byte) return m_.U32(address.offset >> unit_log2 & (count - 1));
    const Term units = unit_log2 == 0 ? byte : byte >> unit_log2;
    return count == 0 ? units : units & (count - 1);
  };
  const Value row_index = address.byte ? Sum(b, address.row, field(4, 0))
                                       : Sum(b, address.row, address.offset / kRowBytes);
  const Value row = RowPointer(b, address, row_index);
  const Value lane = field(2, 4);
  const Term word(b, b.Load(b.Access(row, lane, kUnguarded)));
  const Scalar scalar = m_[address.type].scalar;
  if (ByteWidth(scalar) == 4) return b.Bitcast(word, address.type);
  if (ByteWidth(scalar) == 8) {
    // It is aligned, so it starts at an even word.
    const Value next = address.byte ? word.With(lane) | 1 : m_.U32(address.offset / 4 % 4 | 1);
    const Value high = b.Load(b.Access(row, next, kUnguarded));
    return b.Bitcast(b.Construct(VectorOf(Scalar::kU32, 2), {word, high}), address.type);
  }
  if (IsInteger(scalar)) {
    const Value shift = address.byte ? word.With(field(0, 4)) * 8 : m_.U32(address.offset % 4 * 8);
    return (word >> shift).To(scalar);
  }
  const Value halves = b.Bitcast(word, VectorOf(Scalar::kF16, 2));
  return b.Access(halves, field(1, 2), kUnguarded);
}

// A helper is given a row if the offset within the row is known, and otherwise a byte.
Value RowReader::CallHelper(Builder& b, const RowAddress& address) {
  const TypeId type = address.type;
  // Each array of rows has helpers of its own, so many buffers of one large type multiply.
  if (m_.value_bound() > context_.instruction_limit && !context_.failed()) {
    context_.diagnostics.Error(b.source, "loading ", m_.types.Name(type),
                               " from uniform memory would pass the limit output_instructions");
  }
  if (context_.failed()) return m_.Zero(type);
  const uint32_t in_row = address.byte ? kRowBytes : address.offset % kRowBytes;
  // Some targets can pick a buffer only by a constant.
  const bool passes_element = address.element && !m_.IsConstant(address.element);
  const uint32_t variant = in_row + (passes_element ? 0 : address.element.index * 2 * kRowBytes);
  const FunctionId helper = helpers_.Get(variant, type, address.rows->id, [&] {
    HelperFunction f(m_, HelperName(m_, "load_", type), type);
    RowAddress start{address.rows, type, address.byte ? 0 : in_row};
    (address.byte ? start.byte : start.row) = f.Param(address.byte ? "byte" : "row", kU32);
    start.element = passes_element ? f.Param("element", kU32) : address.element;
    f.b.Return(LoadParts(f.b, start));
    return f.id;
  });
  Value start;
  if (address.byte) {
    const Value byte = Sum(b, Times(b, address.row, kRowBytes), address.byte);
    start = Sum(b, byte, address.offset);
  } else {
    start = Sum(b, address.row, address.offset / kRowBytes);
  }
  return passes_element ? b.Call(helper, {start, AsU32(b, address.element)})
                        : b.Call(helper, {start});
}

Value RowReader::RowPointer(Builder& b, const RowAddress& address, Value row) {
  const Rows& rows = *address.rows;
  const Value buffer =
      address.element ? b.Access(rows.global, address.element, kUnguarded) : rows.global;
  return b.Access(rows.member ? b.Access(buffer, *rows.member) : buffer, row, kUnguarded);
}

}  // namespace woad::raise
