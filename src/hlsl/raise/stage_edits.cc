#include "hlsl/raise/stage_edits.h"

#include <algorithm>
#include <utility>

#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"
#include "raise/stem.h"

namespace woad::hlsl {

using namespace ir;

namespace {

std::span<const GlobalId>& Interface(Module& m) {
  return m[raise::EntryPointOf(m)].static_uses.globals;
}

TypeId StructAround(Module& m, std::string_view variable, TypeId type) {
  const Member member = {"value", type};
  return m.types.NaturalStruct(raise::JoinName(m.arena, {raise::Stem(variable), "_block"}),
                               {&member, 1});
}

}  // namespace

Value FindBuiltin(const Module& m, AddressSpace space, BuiltinValue builtin) {
  for (const GlobalId id : raise::InterfaceOf(m, raise::EntryPointOf(m))) {
    if (m[id].io.builtin == builtin && m.TypeOf(m[id].value).space == space) return m[id].value;
  }
  return {};
}

Value AddToInterface(Module& m, AddressSpace space, std::string_view name, TypeId type,
                     const IoAttributes& io) {
  const GlobalId added = m.AddVariable(name, m.types.Pointer(space, type));
  m[added].io = io;
  std::span<const GlobalId>& all = Interface(m);
  const std::span<GlobalId> longer = m.arena.Array<GlobalId>(all.size() + 1);
  *std::ranges::copy(all, longer.begin()).out = added;
  all = longer;
  return m[added].value;
}

Value LoadBuiltin(Builder& b, BuiltinValue builtin) {
  const Value input = FindBuiltin(b.m, AddressSpace::kInput, builtin);
  return b.Load(input ? input
                      : AddToInterface(b.m, AddressSpace::kInput, InfoOf(builtin).spelling,
                                       TypeOfBuiltin(builtin), {.builtin = builtin}));
}

void MoveToSpace(Module& m, Value global, AddressSpace space) {
  m[global].type = m.types.Pointer(space, m.TypeOf(global).element);
  m[m[global].global()].io = {};
  m[m[global].global()].qualifiers = 0;
}

void UpdatePointers(Module& m) {
  Rewrite(m, [&](Builder&, Value value) {
    if (!m[value].Is(Op::kAccess) || !m.TypeOf(value).Is(TypeKind::kPointer)) return value;
    const Type base = m.TypeOf(m[value].arg(0));
    m[value].type = m.types.Pointer(base.space, m.TypeOf(value).element, base.access);
    return value;
  });
}

std::span<const InterfaceCopy> ReplaceWithCopies(Module& m, std::span<const Value> globals,
                                                 AddressSpace space) {
  const std::span<InterfaceCopy> copies = m.arena.Array<InterfaceCopy>(globals.size());
  const std::span<GlobalId> all = m.arena.Copy<GlobalId>(Interface(m));
  size_t done = 0;
  for (GlobalId& id : all) {
    const Global& old = m[id];
    if (done == globals.size() || old.value != globals[done]) continue;
    id = m.AddVariable(old.name, m[old.value].type);
    m[id].io = old.io;
    m[m[id].value].source = m[old.value].source;
    MoveToSpace(m, old.value, space);
    copies[done++] = {old.value, m[id].value};
  }
  Interface(m) = all;
  return copies;
}

void RemoveMovedFromInterface(Module& m) {
  const std::span<GlobalId> all = m.arena.Copy<GlobalId>(Interface(m));
  const auto end = std::remove_if(
      all.begin(), all.end(), [&](GlobalId id) { return !IsStageIo(m.TypeOf(m[id].value).space); });
  Interface(m) = {all.begin(), end};
}

Builder WrapEntryPoint(Module& m) {
  Function& entry_point = m[raise::EntryPointOf(m)];
  const FunctionId id =
      m.AddFunction(raise::JoinName(m.arena, {raise::Stem(entry_point.name), "_body"}), kVoid);
  std::swap(m[id].body, entry_point.body);
  m[id].source = entry_point.source;
  Builder b(m, entry_point.body);
  b.source = entry_point.source;
  b.Call(id, {});
  return b;
}

void PassAsParameter(Module& m, Value global) {
  // By function.
  const std::span<Value> params = m.arena.Array<Value>(m.functions().bound);
  const auto param_of = [&](FunctionId id) {
    Value& param = params[id.index];
    return param ? param : param = m.AddParam(id, m.NameOf(global), m[global].type);
  };
  for (const FunctionId id : CalleesFirst(m, m.arena)) {
    Rewrite(m, m[id].body, [&](Builder&, Value value) {
      for (Value& arg : m[value].args()) {
        if (arg == global) arg = param_of(id);
      }
      if (!m[value].Is(Op::kCall) || !params[m[value].callee().index]) return value;
      const std::span<Value> args = m.arena.Array<Value>(m[value].arg_count + 1U);
      *std::ranges::copy(m[value].args(), args.begin()).out = param_of(id);
      m.SetArgs(value, args);
      return value;
    });
  }
  const FunctionId entry_point = raise::EntryPointOf(m);
  param_of(entry_point);
  m[entry_point].param_io = m.arena.Array<IoAttributes>(m[entry_point].params.size());
}

void WrapPayloadsInStructs(Module& m) {
  // By global.
  const std::span<bool> is_wrapped = m.arena.Array<bool>(m.globals().bound);
  for (const GlobalId id : m.globals()) {
    const Type pointer = m.TypeOf(m[id].value);
    if (InfoOf(pointer.space).kind != MemoryKind::kPayload ||
        m[pointer.element].Is(TypeKind::kStruct)) {
      continue;
    }
    const TypeId block = StructAround(m, m[id].name, pointer.element);
    m[m[id].value].type = m.types.Pointer(pointer.space, block, pointer.access);
    is_wrapped[id.index] = true;
  }
  // Whatever takes a payload as a whole takes it last, after other operands.
  Rewrite(m, [&](Builder& b, Value value) {
    if (m[value].arg_count == 0) return value;
    Value& first = m[value].arg(0);
    if (m[first].Is(Op::kGlobal) && is_wrapped[m[first].global().index])
      first = b.Access(first, 0U);
    return value;
  });
}

Value FindOrAddPayload(Module& m, AddressSpace space, std::string_view name, TypeId type) {
  for (const GlobalId id : m.globals()) {
    if (m.TypeOf(m[id].value).space == space) return m[id].value;
  }
  return m[m.AddVariable(name, m.types.Pointer(space, StructAround(m, name, type)))].value;
}

}  // namespace woad::hlsl
