#include "spirv/reader/addresses.h"

#include <algorithm>
#include <bit>

#include "ir/formula.h"
#include "ir/resources.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

constexpr TypeId kTwoWords = ir::VectorOf(Scalar::kU32, 2);
constexpr TypeId kU64 = ir::ScalarOf(Scalar::kU64);
// That of the widest vector.
constexpr uint32_t kMaxAlignment = 32;

uint16_t AlignmentAfter(uint32_t alignment, uint64_t bytes) {
  return alignment == 0 ? 0 : 1U << std::countr_zero(alignment | bytes | kMaxAlignment);
}

Value AddWords(Reader& r, Value address, Value low, Value high) {
  const Term words(r.b, address);
  const Term new_low = words[0] + low;
  const Term carry = (new_low < low).To(Scalar::kU32);
  Term new_high = words[1] + carry;
  if (high != r.m.U32(0)) new_high = new_high + high;
  return r.b.Construct(kTwoWords, {new_low, new_high});
}

Value AddBytes(Reader& r, Value address, uint64_t bytes) {
  if (bytes == 0) return address;
  if (r.m.IsConstant(address)) address = r.b.Let({}, address);
  if (r.TypeOf(address) == kU64) return Term(r.b, address) + r.m.Constant(kU64, ir::Number{bytes});
  const Value low = r.m.U32(static_cast<uint32_t>(bytes));
  return AddWords(r, address, low, r.m.U32(static_cast<uint32_t>(bytes >> 32)));
}

// Without 64-bit integers, each half of the stride is multiplied by each half of the index.
Value AddProduct(Reader& r, Value address, Value index, uint32_t stride) {
  if (r.TypeOf(address) == kU64) {
    const Term offset = Term(r.b, AsInt(r, index, Scalar::kI64)).As(Scalar::kU64) * stride;
    return Term(r.b, address) + offset;
  }
  const Term signed_index(r.b, AsInt(r, index, Scalar::kI32));
  const Term bits = signed_index.As(Scalar::kU32);
  for (const uint32_t shift : {0U, 16U}) {
    const uint32_t factor = stride >> shift & 0xFFFF;
    if (factor == 0) continue;
    const Term carried = (((bits & 0xFFFF) * factor) >> 16U).As(Scalar::kI32);
    const Term upper = (signed_index >> 16U) * factor + carried;
    const Value high = (shift == 0 ? upper >> 16U : upper).As(Scalar::kU32);
    address = AddWords(r, address, bits * (factor << shift), high);
  }
  return address;
}

uint64_t PendingBytes(const Reader& r, const Lvalue& lvalue) {
  return lvalue.pending ? r.m[lvalue.pending].constant_bits : 0;
}

Value AddressOf(Reader& r, const Lvalue& lvalue) {
  return AddBytes(r, lvalue.base, PendingBytes(r, lvalue));
}

uint8_t QualifiersOf(bool is_coherent, bool is_volatile) {
  return (is_coherent ? ir::kCoherent : 0) | (is_volatile ? ir::kVolatile : 0);
}

}  // namespace

Lvalue MemoryAt(Reader& r, uint32_t id, TypeInfo& pointer) {
  const Value address = Operand(r, id, pointer.value);
  TypeInfo& pointee = *pointer.element;
  if (!ValueType(r, pointee) || r.failed()) return {};
  PointerValue& known = r.cache.pointer_values[id];
  if (known.layout == nullptr) {
    known.layout = Scatter(r, pointee, nullptr, Layout::Form::kAddress, 1).layout;
    // As in a buffer, a member's qualifiers apply to its whole block.
    known.qualifiers = QualifiersOf((pointee.member_flags & Decorations::kCoherent) != 0,
                                    (pointee.member_flags & Decorations::kVolatile) != 0);
  }
  if (known.layout == nullptr) {
    r.errors.Unsupported("the address of a '", r.m.types.Name(pointee.value),
                         "' that lacks an offset or stride, or holds a bool");
    return {};
  }
  return {.base = address, .layout = known.layout, .qualifiers = known.qualifiers};
}

Lvalue WithOperands(const Reader& r, Lvalue lvalue, MemoryOperands operands) {
  const Uses uses = operands.uses(r);
  lvalue.alignment = AlignmentAfter(operands.alignment(), 0);
  lvalue.qualifiers |=
      QualifiersOf((uses & kAccessedCoherently) != 0, (uses & kAccessedAsVolatile) != 0);
  return lvalue;
}

Lvalue Advance(Reader& r, Lvalue lvalue, Value index, uint32_t stride) {
  const ir::Type& type = r.m.TypeOf(index);
  if (!r.errors.Expect(type.Is(TypeKind::kScalar) && ir::IsInteger(type.scalar))) return {};
  if (!r.m.IsConstant(index)) {
    if (r.m[index].Is(Op::kOverride)) index = r.b.Let({}, index);
    lvalue.base = AddProduct(r, lvalue.base, index, stride);
    lvalue.alignment = AlignmentAfter(lvalue.alignment, stride);
    return lvalue;
  }
  const uint64_t step = r.m[WithSign(r, index, true)].constant_bits * stride;
  const uint64_t bytes = PendingBytes(r, lvalue) + step;
  lvalue.alignment = AlignmentAfter(lvalue.alignment, step);
  if (bytes > UINT32_MAX) lvalue.base = AddBytes(r, lvalue.base, bytes);
  lvalue.pending = bytes > UINT32_MAX ? Value{} : r.m.U32(static_cast<uint32_t>(bytes));
  return lvalue;
}

// Some targets pad a vector of three.
bool IsAccessedWhole(const Reader& r, const Lvalue& lvalue) {
  const ir::Type& type = r.m[lvalue.layout->value];
  return type.Is(TypeKind::kScalar) ||
         (type.Is(TypeKind::kVector) && type.width != 3 && lvalue.layout->stride == type.stride &&
          lvalue.alignment >= type.size);
}

Value DevicePointer(Reader& r, const Lvalue& lvalue, TypeId pointee) {
  const ir::DeviceAccess access{std::max<uint32_t>(lvalue.alignment, r.m[pointee].align),
                                lvalue.qualifiers};
  return r.b.Emit(Op::kDevicePointer, r.m.types.Pointer(ir::AddressSpace::kDevice, pointee),
                  {AddressOf(r, lvalue)}, access.immediate());
}

void LowerAddressChain(Reader& r, Instruction inst, TypeInfo& base_type, bool has_element) {
  Lvalue lvalue = MemoryAt(r, inst[3], base_type);
  if (has_element && r.errors.Expect(base_type.decorations->stride != kAbsent)) {
    lvalue = Advance(r, lvalue, Operand(r, inst[4]), base_type.decorations->stride);
  }
  for (const uint32_t index : inst.From(has_element ? 5 : 4)) {
    if (!r.failed()) lvalue = Part(r, lvalue, Operand(r, index));
  }
  if (r.failed()) return;
  Define(r, inst, AddressOf(r, lvalue));
  // The result's type does not say how a matrix or its column is laid out.
  PointerValue& result = r.cache.pointer_values[inst.result_id()];
  result.layout = lvalue.layout;
  result.qualifiers = lvalue.qualifiers;
}

Value ConvertAddress(Reader& r, Instruction inst) {
  const Value value = Operand(r, inst[3]);
  const TypeId to = ResultType(r, inst);
  if (to == kTwoWords) {
    const Value low = Checked(r, AsInt(r, value, Scalar::kU32), ir::kU32);
    return Construct(r, to, {low, r.m.U32(0)});
  }
  const Value integer = r.TypeOf(value) == kTwoWords ? Index(r, value, 0U) : value;
  return AsInt(r, integer, IntegerLike(r.m[to].scalar, false));
}

}  // namespace woad::spirv::reader
