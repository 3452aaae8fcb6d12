#include "hlsl/cbuffer_layout.h"

#include "raise/row_reader.h"

namespace woad::hlsl {

using namespace ir;
using raise::kRowBytes;

namespace {

// Padding for wider gaps would let a short shader produce a huge output.
constexpr uint32_t kWidestGap = 64;

}  // namespace

uint32_t CbufferLayout::PaddingBefore(TypeId type, uint32_t member) const {
  if (type.index >= sizes_.size() || sizes_[type.index] == 0 || sizes_[type.index] == kDoesNotFit) {
    return 0;
  }
  const std::span<const Member> members = types_.Members(type);
  const uint32_t end =
      member == 0 ? 0 : members[member - 1].offset + sizes_[members[member - 1].type.index];
  const uint32_t offset = members[member].offset;
  return NextOffset(members[member].type, end) == offset ? 0 : (offset - end) / 4;
}

uint32_t CbufferLayout::PackedSize(TypeId type) {
  if (sizes_.empty()) sizes_ = arena_.Array<uint32_t>(types_.size());
  uint32_t& size = sizes_[type.index];
  if (size == 0) size = Measure(type);
  return size;
}

uint32_t CbufferLayout::Measure(TypeId id) {
  const Type& type = types_[id];
  // The rules below are for scalars of one word.
  constexpr ScalarSet kOtherWidths = ScalarSet::Where([](Scalar s) { return ByteWidth(s) != 4; });
  if (type.Has(kRuntimeSized) || !(type.scalars & kOtherWidths).empty()) return kDoesNotFit;
  if (type.IsScalarOrVector()) return type.size;
  if (type.Is(TypeKind::kStruct)) return MeasureStruct(id);
  const uint32_t element = PackedSize(type.element);
  if (element == kDoesNotFit) return kDoesNotFit;
  if (type.count > 1 && type.stride != RoundUp(element, kRowBytes)) return kDoesNotFit;
  return (type.count - 1) * type.stride + element;
}

uint32_t CbufferLayout::MeasureStruct(TypeId type) {
  uint32_t end = 0;
  for (const Member& member : types_.Members(type)) {
    const uint32_t size = PackedSize(member.type);
    if (size == kDoesNotFit || member.offset < end || member.offset - end > kWidestGap ||
        NextOffset(member.type, member.offset) != member.offset) {
      return kDoesNotFit;
    }
    end = member.offset + size;
  }
  return end;
}

uint32_t CbufferLayout::NextOffset(TypeId id, uint32_t first_free_byte) const {
  const Type& type = types_[id];
  const bool shares_row =
      type.IsScalarOrVector() && first_free_byte % kRowBytes + type.size <= kRowBytes;
  return static_cast<uint32_t>(RoundUp(first_free_byte, shares_row ? 4 : kRowBytes));
}

}  // namespace woad::hlsl
