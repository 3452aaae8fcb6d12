#include "spirv/reader/memory.h"

#include "ir/walk.h"
#include "spirv/reader/builtins.h"
#include "spirv/reader/descriptor_arrays.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/names.h"
#include "spirv/reader/variable_pointers.h"
#include "spirv/reader/words.h"

namespace woad::spirv::reader {
namespace {

using Form = Layout::Form;

// A heavier layout is converted by a function, since structs may double at each level.
constexpr uint32_t kMaxInlineWeight = 64;

// Each use of a pointer repeats its chain. Links beyond these count towards the limit.
constexpr uint32_t kFreePointerDepth = 4;

constexpr Pointer kNoPointer;

bool IsEmpty(const Layout* layout) { return layout != nullptr && layout->form == Form::kEmpty; }

const Layout::Field* FieldAt(Reader& r, const Layout& layout, Value index) {
  const bool known = r.m[index].Is(Op::kConstant) && ir::IsInteger(r.m.TypeOf(index).scalar);
  if (!r.errors.Expect(known && r.m[index].constant_bits < layout.fields.size())) return nullptr;
  return &layout.fields[r.m[index].constant_bits];
}

Lvalue ScatteredPart(Reader& r, Lvalue lvalue, Value index) {
  const Layout& layout = *lvalue.layout;
  uint32_t stride = layout.stride;
  lvalue.layout = layout.element;
  if (!layout.fields.empty()) {
    const Layout::Field* field = FieldAt(r, layout, index);
    if (field == nullptr) return {};
    lvalue.layout = field->layout;
    index = r.m.U32(1);
    stride = field->position;
  }
  if (!r.errors.Expect(lvalue.layout != nullptr)) return {};
  if (layout.form == Form::kAddress) return Advance(r, lvalue, index, stride);
  lvalue.pending = AddScaled(r, lvalue.pending, AsOffset(r, index), stride);
  return lvalue;
}

TypeId ValueTypeAt(const Reader& r, const Lvalue& lvalue) {
  const Layout& layout = *lvalue.layout;
  return layout.form == Form::kRowMajor && lvalue.pending ? r.m[layout.value].element
                                                          : layout.value;
}

bool IsLooped(const ir::Type& type) {
  return type.Is(TypeKind::kArray) && (type.count_override || type.count > kMaxUnrolledLength);
}

template <typename Visit>
void ForEachElement(Reader& r, const ir::Type& array, Visit visit) {
  const Value count = array.count_override
                          ? AsInt(r, r.b.Let({}, array.count_override), Scalar::kU32)
                          : r.m.U32(array.count);
  const Value first = r.m.U32(0);
  r.b.CountedLoop("i", first, count, r.m.U32(1), visit);
}

Value LoadParts(Reader& r, const Lvalue& lvalue) {
  const TypeId id = ValueTypeAt(r, lvalue);
  const ir::Type& type = r.m[id];
  if (!r.errors.Spend(type.Is(TypeKind::kStruct) ? type.count * 16 : 64)) return {};
  if (IsLooped(type)) {
    const Value result = r.b.Var("elements", id);
    ForEachElement(r, type, [&](Value i) {
      const Value element = LoadFrom(r, Part(r, lvalue, i));
      r.b.Store(r.b.Access(result, i), element);
    });
    return r.b.Load(result);
  }
  const std::span<Value> parts = r.arena.Array<Value>(type.count);
  for (uint32_t i = 0; i < type.count; ++i) parts[i] = LoadFrom(r, Part(r, lvalue, r.m.U32(i)));
  if (!type.Has(ir::kOverrideSized)) return Construct(r, id, parts);
  const Value result = r.b.Var("members", id);
  for (uint32_t i = 0; i < type.count; ++i) r.b.Store(r.b.Access(result, i), parts[i]);
  return r.b.Load(result);
}

void StoreParts(Reader& r, const Lvalue& lvalue, Value value) {
  const ir::Type& type = r.m.TypeOf(value);
  if (!r.errors.Spend(type.Is(TypeKind::kStruct) ? type.count * 16 : 64)) return;
  if (IsLooped(type)) {
    const Value source = r.b.Var("elements", r.TypeOf(value), value);
    return ForEachElement(r, type, [&](Value i) {
      const Value element = r.b.Load(r.b.Access(source, i));
      StoreTo(r, Part(r, lvalue, i), element);
    });
  }
  for (uint32_t i = 0; i < type.count; ++i) {
    const Value part = Index(r, value, i);
    StoreTo(r, Part(r, lvalue, r.m.U32(i)), part);
  }
}

bool HasConverter(const Reader& r, const Layout& layout, TypeId stored) {
  return layout.weight > kMaxInlineWeight && layout.form == Form::kParts &&
         r.m[stored].Has(ir::kConstructible) && r.m[stored].size <= r.limits.value_bytes;
}

// A function from the stored type to the value, or with `to_stored` the other way.
ir::FunctionId Converter(Reader& r, const Layout& layout, TypeId stored, bool to_stored) {
  ir::FunctionId& id = layout.converters[to_stored ? 1 : 0];
  if (id) return id;
  id = to_stored ? r.m.AddFunction("to_memory", stored)
                 : r.m.AddFunction("from_memory", layout.value);
  const Value param = r.m.AddParam(id, "value", to_stored ? layout.value : stored);
  r.b.In(r.m[id].body, [&] {
    const Lvalue memory{r.b.Var("memory", stored, to_stored ? Value{} : param), &layout};
    if (to_stored) StoreParts(r, memory, param);
    r.b.Return(to_stored ? r.b.Load(memory.base) : LoadParts(r, memory));
  });
  return id;
}

bool HoldsFloat(const Reader& r, const Lvalue& atomic) {
  return r.m.PointeeOf(atomic.base).Has(ir::kHasFloatAtomic);
}

[[gnu::noinline]] Value LoadWithLayout(Reader& r, const Lvalue& lvalue) {
  const Layout& layout = *lvalue.layout;
  if (!CheckStorable(r, layout.value)) return {};
  if (layout.form == Form::kEmpty) return r.m.Zero(layout.value);
  if (layout.form == Form::kAtomic) {
    const Op op = HoldsFloat(r, lvalue) ? Op::kAtomicFloatLoad : Op::kAtomicLoad;
    return r.b.Bitcast(Apply(r, op, {lvalue.base}), layout.value);
  }
  if (layout.form == Form::kAddress && IsAccessedWhole(r, lvalue)) {
    const Value loaded = r.b.Load(DevicePointer(r, lvalue, layout.value));
    return (lvalue.qualifiers & ir::kVolatile) != 0 ? r.b.Let({}, loaded) : loaded;
  }
  if (layout.form == Form::kRowMajor && !lvalue.pending) {
    return Apply(r, Op::kTranspose, {LoadFrom(r, {lvalue.base, layout.element})});
  }
  if (r.m[layout.value].Is(TypeKind::kScalar)) {
    return LoadFromWords(r, lvalue);
  }
  const TypeId stored = r.m.TypeOf(lvalue.base).element;
  if (!HasConverter(r, layout, stored)) return LoadParts(r, lvalue);
  const ir::FunctionId converter = Converter(r, layout, stored, false);
  return r.b.Call(converter, {r.b.Load(lvalue.base)});
}

[[gnu::noinline]] void StoreWithLayout(Reader& r, const Lvalue& lvalue, Value value) {
  if (!Checked(r, value, ValueTypeAt(r, lvalue)) || r.failed()) return;
  const Layout& layout = *lvalue.layout;
  if (layout.form == Form::kAtomic) {
    Apply(r, HoldsFloat(r, lvalue) ? Op::kAtomicFloatStore : Op::kAtomicStore,
          {lvalue.base, r.b.Bitcast(value, r.m.PointeeOf(lvalue.base).element)});
  } else if (layout.form == Form::kAddress && IsAccessedWhole(r, lvalue)) {
    r.b.Store(DevicePointer(r, lvalue, layout.value), value);
  } else if (layout.form == Form::kRowMajor && !lvalue.pending) {
    StoreTo(r, {lvalue.base, layout.element}, Apply(r, Op::kTranspose, {value}));
  } else if (r.m[layout.value].Is(TypeKind::kScalar)) {
    StoreToWords(r, lvalue, value);
  } else if (const TypeId stored = r.m.TypeOf(lvalue.base).element;
             HasConverter(r, layout, stored)) {
    r.b.Store(lvalue.base, r.b.Call(Converter(r, layout, stored, true), {value}));
  } else {
    StoreParts(r, lvalue, value);
  }
}

[[gnu::cold, gnu::noinline]] const Pointer& NoPointer(Reader& r, uint32_t id) {
  if (r.ids[id].kind == Kind::kUnsupported) ValueType(r, *r.ids[id].type);
  if (IsVariablePointer(r, id)) {
    r.errors.Unsupported("a variable pointer as an operand of ",
                         OpcodeName(r.errors.instruction().op()));
  }
  r.errors.Invalid("id ", id, " is not a pointer to data that is defined before this use");
  return kNoPointer;
}

[[gnu::noinline]] Lvalue FollowChain(Reader& r, const Pointer& pointer) {
  if (pointer.parent == nullptr) return {PassedBuiltinValue(r, *pointer.builtin)};
  if (pointer.depth > kFreePointerDepth && !r.errors.Spend(1)) return {};
  const Lvalue parent = Follow(r, *pointer.parent);
  const Value index = IndexOf(r, pointer);
  if (r.failed()) return {};
  return parent.layout == nullptr ? Lvalue{Index(r, parent.base, index)} : Part(r, parent, index);
}

// A `let` keeps a load from moving to its use. A volatile load must not pass other loads, and one
// of coherent memory must not pass a barrier, even if this shader never writes there. Nor may one
// of a read-only buffer pass a store through a device address, which may lead into it.
Value PinLoad(Reader& r, const Lvalue& lvalue, Value loaded) {
  if (!r.facts.has_coherent_or_volatile || r.failed()) return loaded;
  const ir::Inst& root = r.m[ir::RootOf(r.m, lvalue.base)];
  if (!root.Is(Op::kGlobal)) return loaded;
  const ir::Global& global = r.m[root.global()];
  const ir::Type& pointer = r.m[root.type];
  const bool may_change =
      global.Has(ir::kCoherent) ||
      (pointer.space == ir::AddressSpace::kStorage && (r.facts.address_uses & kWritten) != 0);
  const bool stays = global.Has(ir::kVolatile) || (may_change && pointer.access == Access::kRead);
  return stays ? r.b.Let({}, loaded) : loaded;
}

void ApplyAccessHint(Reader& r, uint32_t memory_operands) {
  if ((memory_operands & SpvMemoryAccessNontemporalMask) == 0) return;
  for (Value built = r.function.instruction_start(); built.index < r.m.value_bound();
       ++built.index) {
    if (r.m[built].Is(Op::kLoad) || r.m[built].Is(Op::kStore)) r.m[built].flags |= ir::kNontemporal;
  }
}

Value Load(Reader& r, uint32_t id, MemoryOperands operands) {
  if (!IsPointerValue(r, id)) [[likely]] {
    const Lvalue lvalue = Follow(r, PointerOf(r, id));
    return PinLoad(r, lvalue, LoadFrom(r, lvalue));
  }
  const TypeInfo* type = TypeOfPointerValue(r, id);
  if (type == nullptr) return {};
  return AccessThrough(r, id, 0, ValueType(r, *type->element), [&](const Lvalue& lvalue) {
    return PinLoad(r, lvalue, LoadFrom(r, WithOperands(r, lvalue, operands)));
  });
}

[[gnu::noinline]] void StoreThrough(Reader& r, uint32_t id, MemoryOperands operands, Value value) {
  AccessThrough(r, id, kWritten, ir::kVoid, [&](const Lvalue& lvalue) {
    StoreTo(r, WithOperands(r, lvalue, operands), value);
    return Value{};
  });
}

[[gnu::noinline]] void LowerChainOfValue(Reader& r, Instruction inst, bool has_element) {
  TypeInfo* type = TypeOfPointerValue(r, inst[3]);
  if (type == nullptr) return;
  if (IsAddressType(*type)) return LowerAddressChain(r, inst, *type, has_element);
  Define(r, inst, StepVariablePointer(r, inst, *type, has_element));
}

}  // namespace

TypeInfo* TypeOfPointerValue(Reader& r, uint32_t id) {
  const Definition& definition = r.ids[id];
  TypeInfo* type =
      definition.kind == Kind::kConstant   ? &r.ids.Type(definition.instruction.type_id())
      : definition.kind == Kind::kVariable ? &r.ids.Type(definition.variable->declaration.type_id())
                                           : r.cache.pointer_values.Get(id).type;
  if (type != nullptr && type->op() == SpvOpTypePointer && type->value) return type;
  if (!IsPointerValue(r, id)) r.errors.Unsupported(kUnsupportedPointers);
  r.errors.Invalid("id ", id, " is not a pointer to data that is defined before this use");
  return nullptr;
}

const Pointer& PointerOf(Reader& r, uint32_t id) {
  const Definition& definition = r.ids[id];
  if (definition.kind == Kind::kPointer && definition.scope == r.function.prologue_scope()) {
    return *definition.pointer;
  }
  if (definition.kind == Kind::kVariable && definition.variable->pointer != nullptr) {
    if (definition.variable->storage_class() == SpvStorageClassWorkgroup) {
      r.function.AddTraits(ir::kComputeOnly);
    }
    return *definition.variable->pointer;
  }
  return NoPointer(r, id);
}

void DefinePointer(Reader& r, uint32_t id, const Pointer& pointer) {
  Definition& definition = r.ids.DeclareLocal(id, Kind::kPointer);
  definition.scope = r.function.prologue_scope();
  definition.pointer = &pointer;
}

const Pointer& Extend(Reader& r, const Pointer& base, std::span<const uint32_t> indices) {
  const Pointer* pointer = &base;
  for (const uint32_t index : indices) {
    if (!r.errors.Expect(pointer->depth < r.limits.type_depth)) break;
    pointer =
        r.arena.New<Pointer>({.parent = pointer, .index_id = index, .depth = pointer->depth + 1});
  }
  return *pointer;
}

Value IndexOf(Reader& r, const Pointer& link) {
  if (link.value) return link.value;
  // As a value, a pointer would follow its own indices in turn.
  return r.ids[link.index_id].kind != Kind::kPointer ? Operand(r, link.index_id)
                                                     : r.errors.BadOperands();
}

Lvalue Part(Reader& r, const Lvalue& lvalue, Value index) {
  if (lvalue.layout == nullptr) return {Index(r, lvalue.base, index)};
  const Layout& layout = *lvalue.layout;
  switch (layout.form) {
    case Form::kParts: {
      if (layout.fields.empty()) return {Index(r, lvalue.base, index), layout.element};
      const Layout::Field* field = FieldAt(r, layout, index);
      if (field == nullptr) return {};
      if (IsEmpty(field->layout)) return {lvalue.base, field->layout};
      return {Index(r, lvalue.base, field->position), field->layout};
    }
    case Form::kRowMajor:
      if (!lvalue.pending) return {lvalue.base, &layout, index};
      return Part(r, Part(r, {lvalue.base, layout.element}, index), lvalue.pending);
    case Form::kWords:
    case Form::kAddress:
      return ScatteredPart(r, lvalue, index);
    case Form::kBindings:
      return PickResource(r, lvalue, index);
    case Form::kEmpty: {
      const TypeId part = r.TypeOf(Index(r, r.m.Zero(layout.value), index));
      return {lvalue.base, NewLayout(r, Form::kEmpty, part)};
    }
    case Form::kAtomic:
      break;
  }
  return {r.errors.BadOperands()};
}

Lvalue Follow(Reader& r, const Pointer& pointer) {
  const bool whole = pointer.parent == nullptr && pointer.builtin == nullptr;
  return whole ? Lvalue{pointer.value, pointer.layout} : FollowChain(r, pointer);
}

Lvalue LvalueOf(Reader& r, uint32_t id) {
  TypeInfo* type = IsPointerValue(r, id) ? TypeOfPointerValue(r, id) : nullptr;
  if (type != nullptr && IsAddressType(*type)) return MemoryAt(r, id, *type);
  return Follow(r, PointerOf(r, id));
}

Value LoadFrom(Reader& r, const Lvalue& lvalue) {
  if (lvalue.layout != nullptr) return LoadWithLayout(r, lvalue);
  const ir::Type& pointer = r.m.TypeOf(lvalue.base);
  if (!pointer.Is(TypeKind::kPointer)) return lvalue.base;
  if (pointer.element.index >= ir::kFixedTypeCount && !CheckStorable(r, pointer.element))
      [[unlikely]]
    return {};
  return r.b.Emit(Op::kLoad, pointer.element, {lvalue.base});
}

void StoreTo(Reader& r, const Lvalue& lvalue, Value value) {
  if (IsEmpty(lvalue.layout)) return;
  const ir::Type& pointer = r.m.TypeOf(lvalue.base);
  if (pointer.access != Access::kReadWrite && !IsAddress(lvalue)) {
    r.errors.Invalid("a store is to memory that is read-only");
    return;
  }
  if (lvalue.layout != nullptr) return StoreWithLayout(r, lvalue, value);
  if (Checked(r, value, pointer.element)) r.b.Store(lvalue.base, value);
}

bool CheckVariableType(Reader& r, TypeId type, bool has_initializer) {
  const ir::Type& t = r.m[type];
  if (!t.Has(ir::kHasRayQuery)) return CheckStorable(r, type);
  return r.errors.Expect(!has_initializer && !t.Has(ir::kRuntimeSized)) &&
         r.errors.CheckLimit(t.size, r.limits.value_bytes, "a variable is", "bytes");
}

void LowerVariable(Reader& r, Instruction inst) {
  const TypeInfo& pointer = r.ids.Type(inst.type_id());
  if (!r.errors.Expect(pointer.op() == SpvOpTypePointer && inst[3] == SpvStorageClassFunction))
    return;
  // Some compilers declare one for the result of a function that has none.
  if (pointer.element->value == ir::kVoid) return;
  const bool initialized = inst.size() > 4;
  const TypeId type = ValueType(r, *pointer.element);
  if (!CheckVariableType(r, type, initialized) ||
      !r.errors.Expect(!initialized || r.ids[inst[4]].is_at_module_scope()))
    return;
  const Value initializer = initialized ? Operand(r, inst[4], type) : Value{};
  const bool zero = !initializer || initializer == r.m.Zero(type);
  const Decorations& decorations = r.ids.DecorationsOf(inst.result_id());
  const Value variable =
      r.function.AddVariable(decorations.name, type, zero ? Value{} : initializer);
  r.m[variable].flags = PrecisionFlag(r, decorations.flags, type);
  DefinePointer(r, inst.result_id(), *r.arena.New<Pointer>({.value = variable}));
}

void LowerAccessChain(Reader& r, Instruction inst) {
  if (inst.size() == 4) return LowerCopyObject(r, inst);
  if (IsPointerValue(r, inst[3])) return LowerChainOfValue(r, inst, false);
  if (IsHandle(r, inst[3])) return LowerHandleAccess(r, inst);
  DefinePointer(r, inst.result_id(), Extend(r, PointerOf(r, inst[3]), inst.From(4)));
}

void LowerPtrAccessChain(Reader& r, Instruction inst) { LowerChainOfValue(r, inst, true); }

void LowerLoad(Reader& r, Instruction inst) {
  if (IsHandle(r, inst[3])) return DefineHandle(r, inst.result_id(), HandleOf(r, inst[3]));
  Define(r, inst, Load(r, inst[3], {inst, 4}));
  ApplyAccessHint(r, inst[4]);
}

void LowerStore(Reader& r, Instruction inst) {
  if (IsPointerValue(r, inst[1])) {
    StoreThrough(r, inst[1], {inst, 3}, Operand(r, inst[2]));
  } else {
    const Lvalue lvalue = Follow(r, PointerOf(r, inst[1]));
    StoreTo(r, lvalue, Operand(r, inst[2]));
  }
  ApplyAccessHint(r, inst[3]);
}

void LowerCopyMemory(Reader& r, Instruction inst) {
  const MemoryOperands operands{inst, 3};
  StoreThrough(r, inst[1], operands, Load(r, inst[2], operands.OfSource()));
  ApplyAccessHint(r, inst[3]);
}

void LowerCopyObject(Reader& r, Instruction inst) {
  if (IsHandle(r, inst[3])) return DefineHandle(r, inst.result_id(), HandleOf(r, inst[3]));
  if (r.ids.Type(inst.type_id()).op() != SpvOpTypePointer)
    return Define(r, inst, Operand(r, inst[3]));
  if (IsPointerValue(r, inst[3])) return LowerChainOfValue(r, inst, false);
  DefinePointer(r, inst.result_id(), PointerOf(r, inst[3]));
}

Value LowerArrayLength(Reader& r, Instruction inst) {
  const Value length = AccessThrough(r, inst[3], 0, ir::kU32, [&](const Lvalue& block) {
    return Apply(r, Op::kArrayLength, {Part(r, block, r.m.U32(inst[4])).base});
  });
  return AsInt(r, length, r.m[ResultType(r, inst)].scalar);
}

Value LowerCopyLogical(Reader& r, Instruction inst) {
  const Value value = Operand(r, inst[3]);
  const Layout* layout = LogicalLayout(r, r.TypeOf(value), ResultType(r, inst));
  if (layout == nullptr || r.failed()) return value;
  if (HasConverter(r, *layout, r.TypeOf(value)) && CheckStorable(r, layout->value)) {
    return r.b.Call(Converter(r, *layout, r.TypeOf(value), false), {value});
  }
  return LoadFrom(r, {r.b.Var("original", r.TypeOf(value), value), layout});
}

}  // namespace woad::spirv::reader
