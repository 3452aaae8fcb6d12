#include "spirv/reader/descriptor_arrays.h"

#include "spirv/reader/decode.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/words.h"

namespace woad::spirv::reader {

Stored InArrays(Reader& r, const TypeInfo& type, Stored resource) {
  if (!type.IsArray() || r.failed()) return resource;
  const Layout* outermost = nullptr;
  const Layout** link = &outermost;
  uint64_t count = 1;
  Value open_count;
  uint32_t depth = 0;
  for (const TypeInfo* array = &type; array->IsArray(); array = array->element) {
    const Value length =
        array->op() == SpvOpTypeArray ? SizeOperand(r, array->declaration[3]) : Value{};
    const bool is_known = length && r.m.IsConstant(length);
    if (!is_known && (array != &type || (length && array->element->IsArray()))) {
      r.errors.Unsupported("a descriptor array of several dimensions, unless constants size them");
    }
    Layout* dimension =
        r.arena.New<Layout>({.form = Layout::Form::kBindings, .element = resource.layout});
    dimension->stride = is_known ? static_cast<uint32_t>(r.m[length].constant_bits) : 0;
    if (!is_known) open_count = length;
    count *= dimension->stride;
    *link = dimension;
    link = &dimension->element;
    if (!r.errors.CheckLimit(++depth, r.limits.type_depth, "a type nests", "levels") ||
        !r.errors.CheckLimit(count, INT32_MAX, "a descriptor array is", "elements")) {
      return {};
    }
  }
  return {r.m.types.BindingArray(resource.type, static_cast<uint32_t>(count), open_count),
          outermost};
}

Lvalue PickResource(Reader& r, const Lvalue& lvalue, Value index) {
  const Layout& layout = *lvalue.layout;
  if (lvalue.pending)
    index = AddScaled(r, AsOffset(r, index), AsOffset(r, lvalue.pending), layout.stride);
  const Layout* element = layout.element;
  if (element != nullptr && element->form == Layout::Form::kBindings)
    return {lvalue.base, element, index};
  index = AsIndex(r, index);
  if (!r.errors.Expect(r.m.TypeOf(index).Is(TypeKind::kScalar))) return {};
  // A constant may be out of bounds on a path that is never taken.
  const ir::Type& array = r.m.PointeeOf(lvalue.base);
  const uint64_t end = array.count != 0 ? array.count : array.count_override ? 1 : INT32_MAX;
  if (r.m.IsConstant(index) ? r.m[index].constant_bits >= end : r.m[index].Is(Op::kOverride)) {
    index = r.b.Let({}, index);
  }
  return {r.b.Access(lvalue.base, index), element};
}

}  // namespace woad::spirv::reader
