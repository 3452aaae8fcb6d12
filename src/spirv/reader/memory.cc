#include "spirv/reader/memory.h"

#include "ir/walk.h"
#include "spirv/reader/builtins.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/layout.h"

namespace woad::spirv::reader {
namespace {

using Form = Layout::Form;

// A heavier layout is converted by a function, since structs may double at each level.
constexpr uint32_t kHeaviestInline = 64;

// Each use of a pointer repeats its chain. Links beyond these count towards the limit.
constexpr uint32_t kUsualPointerDepth = 4;

constexpr Pointer kNoPointer;
constexpr Handle kNoHandle;

Place Part(Reader& r, const Place& place, Value index);

const Layout::Field* FieldAt(Reader& r, const Layout& layout, Value index) {
  const bool known = r.m[index].Is(Op::kConstant) && ir::IsInteger(r.m.TypeOf(index).scalar);
  if (!r.Expect(known && r.m[index].constant_bits < layout.fields.size())) return nullptr;
  return &layout.fields[r.m[index].constant_bits];
}

Value AddWords(Reader& r, Value offset, Value index, uint32_t stride) {
  const auto bits = [&](Value value) { return static_cast<uint32_t>(r.m[value].constant_bits); };
  if (r.m.IsConstant(index)) {
    index = r.m.U32(bits(index) * stride);
  } else if (stride != 1) {
    index = r.Apply(Op::kMultiply, {index, r.m.U32(stride)});
  }
  if (!offset || offset == r.m.U32(0)) return index;
  if (r.m.IsConstant(offset) && r.m.IsConstant(index)) return r.m.U32(bits(offset) + bits(index));
  return r.Apply(Op::kAdd, {offset, index});
}

Place PartInWords(Reader& r, const Place& place, Value index) {
  const Layout& layout = *place.layout;
  if (!layout.fields.empty()) {
    const Layout::Field* field = FieldAt(r, layout, index);
    if (field == nullptr) return {};
    return {place.base, field->layout, AddWords(r, place.pending, r.m.U32(field->position), 1)};
  }
  index = r.Checked(r.AsInt(index, Scalar::kU32), ir::kU32);
  if (!r.Expect(layout.element != nullptr)) return {};
  return {place.base, layout.element, AddWords(r, place.pending, index, layout.stride)};
}

Place Part(Reader& r, const Place& place, Value index) {
  if (place.layout == nullptr) return {r.Access(place.base, index)};
  const Layout& layout = *place.layout;
  switch (layout.form) {
    case Form::kParts: {
      if (layout.fields.empty()) return {r.Access(place.base, index), layout.element};
      const Layout::Field* field = FieldAt(r, layout, index);
      if (field == nullptr) return {};
      return {r.Access(place.base, field->position), field->layout};
    }
    case Form::kRowMajor:
      if (!place.pending) return {place.base, &layout, index};
      return Part(r, Part(r, {place.base, layout.element}, index), place.pending);
    case Form::kWords:
      return PartInWords(r, place, index);
    case Form::kAtomic:
      break;
  }
  return {r.BadOperands()};
}

TypeId ValueTypeAt(const Reader& r, const Place& place) {
  const Layout& layout = *place.layout;
  return layout.form == Form::kRowMajor && place.pending ? r.m[layout.value].element : layout.value;
}

bool IsLooped(const ir::Type& type) {
  return type.Is(TypeKind::kArray) && (type.count_override || type.count > kLongestUnrolledArray);
}

template <typename Visit>
void ForEachElement(Reader& r, const ir::Type& array, Visit visit) {
  const Value count = array.count_override
                          ? r.AsInt(r.b.Let({}, array.count_override), Scalar::kU32)
                          : r.m.U32(array.count);
  const Value first = r.m.U32(0);
  r.b.CountedLoop("i", first, count, r.m.U32(1), visit);
}

Value LoadParts(Reader& r, const Place& place) {
  const TypeId id = ValueTypeAt(r, place);
  const ir::Type& type = r.m[id];
  if (!r.Spend(type.Is(TypeKind::kStruct) ? type.count * 16 : 64)) return {};
  if (IsLooped(type)) {
    const Value result = r.b.Var("elements", id);
    ForEachElement(r, type, [&](Value i) {
      const Value element = LoadFrom(r, Part(r, place, i));
      r.b.Store(r.b.Access(result, i), element);
    });
    return r.b.Load(result);
  }
  const std::span<Value> parts = r.arena.Array<Value>(type.count);
  for (uint32_t i = 0; i < type.count; ++i) parts[i] = LoadFrom(r, Part(r, place, r.m.U32(i)));
  if (!type.Has(ir::kOverrideSized)) return r.Construct(id, parts);
  const Value result = r.b.Var("members", id);
  for (uint32_t i = 0; i < type.count; ++i) r.b.Store(r.b.Access(result, i), parts[i]);
  return r.b.Load(result);
}

void StoreParts(Reader& r, const Place& place, Value value) {
  const ir::Type& type = r.m.TypeOf(value);
  if (!r.Spend(type.Is(TypeKind::kStruct) ? type.count * 16 : 64)) return;
  if (IsLooped(type)) {
    const Value source = r.b.Var("elements", r.TypeOf(value), value);
    return ForEachElement(r, type, [&](Value i) {
      const Value element = r.b.Load(r.b.Access(source, i));
      StoreTo(r, Part(r, place, i), element);
    });
  }
  for (uint32_t i = 0; i < type.count; ++i) {
    const Value part = r.Access(value, i);
    StoreTo(r, Part(r, place, r.m.U32(i)), part);
  }
}

bool HasConverter(const Reader& r, const Layout& layout, TypeId stored) {
  return layout.weight > kHeaviestInline && layout.form == Form::kParts &&
         r.m[stored].Has(ir::kConstructible) && r.m[stored].size <= r.options.limits.value_bytes;
}

// A function from the stored type to the value, or with `to_stored` the other way.
ir::FunctionId Converter(Reader& r, const Layout& layout, TypeId stored, bool to_stored) {
  ir::FunctionId& id = layout.converters[to_stored ? 1 : 0];
  if (id) return id;
  id = to_stored ? r.m.AddFunction("to_memory", stored)
                 : r.m.AddFunction("from_memory", layout.value);
  const Value param = r.m.AddParam(id, "value", to_stored ? layout.value : stored);
  r.b.In(r.m[id].body, [&] {
    const Place memory{r.b.Var("memory", stored, to_stored ? Value{} : param), &layout};
    if (to_stored) StoreParts(r, memory, param);
    r.b.Return(to_stored ? r.b.Load(memory.base) : LoadParts(r, memory));
  });
  return id;
}

[[gnu::noinline]] Value LoadWithLayout(Reader& r, const Place& place) {
  const Layout& layout = *place.layout;
  if (!r.CheckData(layout.value)) return {};
  if (layout.form == Form::kAtomic) {
    return r.b.Bitcast(r.Apply(Op::kAtomicLoad, {place.base}), layout.value);
  }
  if (layout.form == Form::kRowMajor && !place.pending) {
    return r.Apply(Op::kTranspose, {LoadFrom(r, {place.base, layout.element})});
  }
  if (r.m[layout.value].Is(TypeKind::kScalar)) {
    const Value word = r.Access(place.base, place.pending ? place.pending : r.m.U32(0));
    return r.b.Bitcast(r.b.Load(word), layout.value);
  }
  const TypeId stored = r.m.TypeOf(place.base).element;
  if (!HasConverter(r, layout, stored)) return LoadParts(r, place);
  const ir::FunctionId converter = Converter(r, layout, stored, false);
  return r.b.Call(converter, {r.b.Load(place.base)});
}

[[gnu::noinline]] void StoreWithLayout(Reader& r, const Place& place, Value value) {
  if (!r.Checked(value, ValueTypeAt(r, place))) return;
  const Layout& layout = *place.layout;
  if (layout.form == Form::kAtomic) {
    r.Apply(Op::kAtomicStore, {place.base, r.b.Bitcast(value, r.m.PointeeOf(place.base).element)});
  } else if (layout.form == Form::kRowMajor && !place.pending) {
    StoreTo(r, {place.base, layout.element}, r.Apply(Op::kTranspose, {value}));
  } else if (r.m[layout.value].Is(TypeKind::kScalar)) {
    const Value word = r.Access(place.base, place.pending ? place.pending : r.m.U32(0));
    r.b.Store(word, r.b.Bitcast(value, ir::kU32));
  } else if (const TypeId stored = r.m.TypeOf(place.base).element;
             HasConverter(r, layout, stored)) {
    r.b.Store(place.base, r.b.Call(Converter(r, layout, stored, true), {value}));
  } else {
    StoreParts(r, place, value);
  }
}

[[gnu::cold, gnu::noinline]] const Pointer& NoPointer(Reader& r, uint32_t id) {
  if (r[id].kind == Kind::kLacking) r.ValueType(*r[id].type);
  r.Invalid("id ", id, " is not a pointer to data that is defined before this use");
  return kNoPointer;
}

[[gnu::noinline]] Place FollowLinks(Reader& r, const Pointer& pointer) {
  if (pointer.parent == nullptr) return {PassedBuiltinValue(r, *pointer.builtin)};
  if (pointer.depth > kUsualPointerDepth && !r.Spend(1)) return {};
  const Place parent = Follow(r, *pointer.parent);
  const Value index = IndexOf(r, pointer);
  if (r.failed()) return {};
  return parent.layout == nullptr ? Place{r.Access(parent.base, index)} : Part(r, parent, index);
}

// A `let` keeps a load from moving to its use. A volatile load must not pass other loads, and one
// of coherent memory must not pass a barrier, even if this shader never writes there.
Value InOrder(Reader& r, const Place& place, Value loaded) {
  if (!r.has_coherent_or_volatile || r.failed()) return loaded;
  const ir::Inst& root = r.m[ir::RootOf(r.m, place.base)];
  if (!root.Is(Op::kGlobal)) return loaded;
  const ir::Global& global = r.m[root.global()];
  const bool stays = global.Has(ir::kVolatile) ||
                     (global.Has(ir::kCoherent) && r.m[root.type].access == Access::kRead);
  return stays ? r.b.Let({}, loaded) : loaded;
}

void CarryAccessHint(Reader& r, uint32_t memory_operands) {
  if ((memory_operands & SpvMemoryAccessNontemporalMask) == 0) return;
  for (Value built = r.first_of_current; built.index < r.m.value_bound(); ++built.index) {
    if (r.m[built].Is(Op::kLoad) || r.m[built].Is(Op::kStore)) r.m[built].flags |= ir::kNontemporal;
  }
}

}  // namespace

const Pointer& PointerOf(Reader& r, uint32_t id) {
  const Definition& definition = r[id];
  if (definition.kind == Kind::kPointer && definition.scope == r.prologue_scope()) {
    return *definition.pointer;
  }
  if (definition.kind == Kind::kVariable && definition.variable->pointer != nullptr) {
    if (definition.variable->storage_class() == SpvStorageClassWorkgroup) {
      r.traits |= ir::kComputeOnly;
    }
    return *definition.variable->pointer;
  }
  return NoPointer(r, id);
}

bool IsHandle(const Reader& r, uint32_t id) {
  const Definition& definition = r[id];
  return definition.kind == Kind::kVariable
             ? definition.variable->handle != nullptr
             : definition.kind == Kind::kHandle && definition.scope == r.prologue_scope();
}

const Handle& HandleOf(Reader& r, uint32_t id) {
  if (IsHandle(r, id)) return r[id].kind == Kind::kHandle ? *r[id].handle : *r[id].variable->handle;
  r.Invalid("id ", id, " is not an image or sampler that is defined before this use");
  return kNoHandle;
}

void DefinePointer(Reader& r, uint32_t id, const Pointer& pointer) {
  Definition& definition = r.DeclareLocal(id, Kind::kPointer);
  definition.scope = r.prologue_scope();
  definition.pointer = &pointer;
}

void DefineHandle(Reader& r, uint32_t id, const Handle& handle) {
  Definition& definition = r.DeclareLocal(id, Kind::kHandle);
  definition.scope = r.prologue_scope();
  definition.handle = &handle;
}

Value LoadHandlePart(Reader& r, Value part) {
  return r.m[part].Is(Op::kGlobal) ? r.b.Load(part) : part;
}

Value IndexOf(Reader& r, const Pointer& link) {
  return link.value ? link.value : r.Operand(link.index_id);
}

Place Follow(Reader& r, const Pointer& pointer) {
  const bool whole = pointer.parent == nullptr && pointer.builtin == nullptr;
  return whole ? Place{pointer.value, pointer.layout} : FollowLinks(r, pointer);
}

Place PlaceOf(Reader& r, uint32_t id) { return Follow(r, PointerOf(r, id)); }

Value LoadFrom(Reader& r, const Place& place) {
  if (place.layout != nullptr) return LoadWithLayout(r, place);
  const ir::Type& pointer = r.m.TypeOf(place.base);
  if (!pointer.Is(TypeKind::kPointer)) return place.base;
  if (pointer.element.index >= ir::kFixedTypeCount && !r.CheckData(pointer.element)) [[unlikely]]
    return {};
  return r.b.Emit(Op::kLoad, pointer.element, {place.base});
}

void StoreTo(Reader& r, const Place& place, Value value) {
  const ir::Type& pointer = r.m.TypeOf(place.base);
  if (!pointer.Is(TypeKind::kPointer) || pointer.access != Access::kReadWrite) {
    r.Invalid("a store is to memory that is read-only");
    return;
  }
  if (place.layout != nullptr) return StoreWithLayout(r, place, value);
  if (r.Checked(value, pointer.element)) r.b.Store(place.base, value);
}

void LowerVariable(Reader& r, Instruction inst) {
  const TypeInfo& pointer = r.TypeInfoOf(inst.type_id());
  if (!r.Expect(pointer.op() == SpvOpTypePointer && inst[3] == SpvStorageClassFunction)) return;
  const bool initialized = inst.size() > 4;
  const TypeId type = r.ValueType(*pointer.element);
  if (!r.CheckData(type) || !r.Expect(!initialized || r[inst[4]].is_at_module_scope())) return;
  Value variable;
  r.InPrologue([&] {
    const Value initializer = initialized ? r.Operand(inst[4], type) : Value{};
    const bool zero = !initializer || initializer == r.m.Zero(type);
    const Decorations& decorations = r.DecorationsOf(inst.result_id());
    variable = r.b.Var(decorations.name, type, zero ? Value{} : initializer);
    r.m[variable].flags = PrecisionFlag(r, decorations.flags, type);
  });
  DefinePointer(r, inst.result_id(), *r.arena.New<Pointer>({.value = variable}));
}

void LowerAccessChain(Reader& r, Instruction inst) {
  if (inst.size() == 4) return LowerCopyObject(r, inst);
  const Pointer* pointer = &PointerOf(r, inst[3]);
  for (const uint32_t index : inst.From(4)) {
    if (!r.Expect(pointer->depth < r.options.limits.type_depth)) return;
    pointer =
        r.arena.New<Pointer>({.parent = pointer, .index_id = index, .depth = pointer->depth + 1});
  }
  DefinePointer(r, inst.result_id(), *pointer);
}

void LowerLoad(Reader& r, Instruction inst) {
  if (IsHandle(r, inst[3])) return DefineHandle(r, inst.result_id(), HandleOf(r, inst[3]));
  const Place place = PlaceOf(r, inst[3]);
  r.Define(inst, InOrder(r, place, LoadFrom(r, place)));
  CarryAccessHint(r, inst[4]);
}

void LowerStore(Reader& r, Instruction inst) {
  const Place place = PlaceOf(r, inst[1]);
  StoreTo(r, place, r.Operand(inst[2]));
  CarryAccessHint(r, inst[3]);
}

void LowerCopyMemory(Reader& r, Instruction inst) {
  const Place place = PlaceOf(r, inst[1]);
  StoreTo(r, place, LoadFrom(r, PlaceOf(r, inst[2])));
  CarryAccessHint(r, inst[3]);
}

void LowerCopyObject(Reader& r, Instruction inst) {
  if (IsHandle(r, inst[3])) return DefineHandle(r, inst.result_id(), HandleOf(r, inst[3]));
  if (r.TypeInfoOf(inst.type_id()).op() == SpvOpTypePointer) {
    return DefinePointer(r, inst.result_id(), PointerOf(r, inst[3]));
  }
  r.Define(inst, r.Operand(inst[3]));
}

Value LowerArrayLength(Reader& r, Instruction inst) {
  const Place block = PlaceOf(r, inst[3]);
  return r.Apply(Op::kArrayLength, {Part(r, block, r.m.U32(inst[4])).base});
}

Value LowerCopyLogical(Reader& r, Instruction inst) {
  const Value value = r.Operand(inst[3]);
  const Layout* layout = LogicalLayout(r, r.TypeOf(value), r.ResultType(inst));
  if (layout == nullptr || r.failed()) return value;
  if (HasConverter(r, *layout, r.TypeOf(value)) && r.CheckData(layout->value)) {
    return r.b.Call(Converter(r, *layout, r.TypeOf(value), false), {value});
  }
  return LoadFrom(r, {r.b.Var("original", r.TypeOf(value), value), layout});
}

}  // namespace woad::spirv::reader
