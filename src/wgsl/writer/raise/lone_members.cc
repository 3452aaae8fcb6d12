#include "wgsl/writer/raise/lone_members.h"

#include "ir/walk.h"
#include "raise/direct_variable_access.h"
#include "raise/retyping.h"

namespace woad::wgsl {

using namespace ir;

namespace {

constexpr SpaceSet kBuffers = {AddressSpace::kUniform, AddressSpace::kStorage};

bool PadsLoneMember(const Module& m, Value global) {
  const Type& pointer = m.TypeOf(global);
  if (!kBuffers.Has(pointer.space)) return false;
  const std::span<const Member> members = m.types.Members(pointer.element);
  return members.size() == 1 && members[0].offset == 0 &&
         m[members[0].type].size < m[pointer.element].size;
}

}  // namespace

void UnwrapLoneMembers(raise::Context& context) {
  Module& m = context.m;
  ArenaSet<Value> unwrapped(m.arena);
  for (const GlobalId id : m.globals()) {
    if (PadsLoneMember(m, m[id].value)) unwrapped.Add(m[id].value);
  }
  if (unwrapped.empty()) return;
  raise::UseDirectVariableAccess(context, kBuffers);
  // An `access` becomes the global itself, so the uses of the whole struct are found first.
  ArenaSet<Value> uses(m.arena);
  Rewrite(m, [&](Builder& /*b*/, Value value) {
    if (m[value].arg_count != 0 && unwrapped.Has(m[value].arg(0))) uses.Add(value);
    return value;
  });
  const auto member = [&](GlobalId id, TypeId type) {
    return unwrapped.Has(m[id].value) ? m.types.Part(type, 0) : type;
  };
  if (!RetypeVariables(context, kBuffers, member)) return;
  Rewrite(m, [&](Builder& b, Value value) {
    if (!uses.Has(value)) return value;
    const Inst inst = m[value];
    if (inst.Is(Op::kAccess)) return inst.arg(0);
    if (inst.Is(Op::kLoad)) return b.Construct(inst.type, {b.Load(inst.arg(0))});
    inst.arg(1) = b.Access(inst.arg(1), 0);
    return value;
  });
}

}  // namespace woad::wgsl
