#include "raise/binding_arrays.h"

#include <algorithm>

#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/constant_binding_indices.h"
#include "raise/direct_variable_access.h"
#include "raise/new_bindings.h"
#include "raise/stem.h"

namespace woad::raise {

using namespace ir;

namespace {

// As the shader declares it.
BindingPoint DeclaredBinding(const Global& array) {
  return array.split_from.value_or(array.binding);
}

void GiveSize(Module& m, const Global& array, std::span<const BindingArraySize> sizes) {
  const Type pointer = m.TypeOf(array.value);
  const auto size = std::ranges::find(sizes, DeclaredBinding(array), &BindingArraySize::binding);
  if (m[pointer.element].count != 0 || size == sizes.end()) return;
  const TypeId sized = m.types.BindingArray(m[pointer.element].element, size->count);
  m[array.value].type = m.types.Pointer(pointer.space, sized, pointer.access);
}

void RefuseUnboundedIndices(Context& context) {
  Module& m = context.m;
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst& inst = m[value];
    if (context.failed() || !inst.Is(Op::kAccess) || !IsBindingArray(m, inst.arg(0)) ||
        m.PointeeOf(inst.arg(0)).count != 0 || m.IsConstant(inst.arg(1))) {
      return value;
    }
    const Global& array = m[m[inst.arg(0)].global()];
    context.diagnostics.Error(
        b.source, "the unsized descriptor array '", array.name,
        "' has an index that is no constant, and each element needs a binding "
        "of its own; give its length with --binding-array-size ",
        DeclaredBinding(array).group, ',', DeclaredBinding(array).binding, "=N");
    return value;
  });
}

Value AddElement(Context& context, NewBindings& bindings, const BindingMoves& moves,
                 const Global& array, uint32_t index) {
  Module& m = context.m;
  const Inst whole = m[array.value];
  const Type pointer = m[whole.type];
  const BindingPoint source = bindings.For(array.binding, index);
  const GlobalId id =
      AddResource(context, JoinName(m.arena, {Stem(array.name), "_", Concat(index)}),
                  m.types.Pointer(pointer.space, m[pointer.element].element, pointer.access),
                  BindingRole::kResource, source, moves.Apply(source));
  Global& element = m[id];
  element.qualifiers = array.qualifiers & ~kNonUniform;
  element.attachment_index = array.attachment_index + index;
  if (array.split_from) element.split_from = bindings.For(*array.split_from, index);
  m[element.value].flags = whole.flags;
  m[element.value].source = whole.source;
  BindingRow(context, id).split_from = array.binding;
  BindingRow(context, id).element = index;
  return element.value;
}

}  // namespace

void SplitBindingArrays(Context& context, std::span<const BindingArraySize> sizes) {
  Module& m = context.m;
  ArenaVector<GlobalId> arrays(m.arena);
  for (const GlobalId id : m.globals()) {
    if (IsBindingArray(m, m[id].value)) arrays.push_back(id);
  }
  if (arrays.empty()) return;
  for (const GlobalId id : arrays) GiveSize(m, m[id], sizes);
  UseDirectVariableAccess(context,
                          {AddressSpace::kUniform, AddressSpace::kStorage, AddressSpace::kHandle});
  RefuseUnboundedIndices(context);
  if (!context.failed()) UseConstantBindingIndices(context);
  if (context.failed()) return;

  NewBindings bindings(context);
  const BindingMoves moves(context.options.pipeline);
  ArenaMap<std::array<Value, 2>, Value> elements(m.arena);
  Rewrite(m, [&](Builder& /*b*/, Value value) {
    const Inst inst = m[value];
    if (!inst.Is(Op::kAccess) || !IsBindingArray(m, inst.arg(0))) return value;
    return elements.GetOrAdd({inst.arg(0), inst.arg(1)}, [&] {
      return AddElement(context, bindings, moves, m[m[inst.arg(0)].global()],
                        static_cast<uint32_t>(m[inst.arg(1)].constant_bits));
    });
  });
  for (const GlobalId id : arrays) RetireResource(m, id);
}

}  // namespace woad::raise
