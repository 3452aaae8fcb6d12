#include "hlsl/raise/mesh_stages.h"

#include <algorithm>

#include "hlsl/raise/geometry_stage.h"
#include "hlsl/raise/stage_edits.h"
#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"
#include "raise/parts.h"
#include "raise/terminate.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Makes each `op` store its first `width` operands. Returns those of the workgroup's first
// invocation, which are the ones that count, after a barrier at `end`.
Term CollectCounts(Builder& end, Op op, uint32_t width) {
  Module& m = end.m;
  const TypeId type = VectorOf(Scalar::kU32, width);
  const Value own = raise::AddPrivate(m, "counts", type);
  Rewrite(m, [&](Builder& b, Value value) -> Value {
    if (!m[value].Is(op)) return value;
    b.Store(own, b.Construct(type, m[value].args().first(width)));
    return {};
  });
  const Value first =
      m[m.AddVariable("first_counts", m.types.Pointer(AddressSpace::kWorkgroup, type))].value;
  const Term index(end, LoadBuiltin(end, BuiltinValue::kLocalInvocationIndex));
  end.IfThen(index == 0, [&] { end.Store(first, end.Load(own)); });
  end.Apply(Op::kWorkgroupBarrier, {});
  return {end, end.Load(first)};
}

// Whether DXC can take this use of a pointer to an output.
bool IsPlainUse(const Module& m, const Inst& inst) {
  const Value global = RootOf(m, inst.arg(0));
  if (inst.Is(Op::kStore)) return inst.arg(0) != global;
  if (!inst.Is(Op::kAccess)) return false;
  if (inst.arg(0) == global) return !m[m.PointeeOf(global).element].Is(TypeKind::kArray);
  return m[m[global].global()].io.has_location() && m.IsConstant(inst.arg(1));
}

bool CanWriteDirectly(Module& m) {
  uint32_t settings = 0;
  bool is_set = false;
  bool is_plain = true;
  // DXC demands a store to it.
  const Value position = FindBuiltin(m, AddressSpace::kOutput, BuiltinValue::kPosition);
  bool has_position = false;
  const auto visit = [&](Value value) {
    const Inst& inst = m[value];
    m.ApplyReplacements(inst);
    settings += inst.Is(Op::kSetMeshOutputs) ? 1 : 0;
    if (inst.arg_count == 0 || m.TypeOf(inst.arg(0)).space != AddressSpace::kOutput) return;
    is_plain &= is_set && IsPlainUse(m, inst);
    has_position |= inst.Is(Op::kStore) && RootOf(m, inst.arg(0)) == position;
  };
  for (const FunctionId id : m.functions()) {
    if (!m[id].is_entry_point()) Walk(m, m[id].body, visit);
  }
  for (const Value value : m.Instructions(m[raise::EntryPointOf(m)].body)) {
    is_set |= m[value].Is(Op::kSetMeshOutputs);
    visit(value);
    for (uint32_t i = 0; i < m[value].block_count; ++i) Walk(m, m[value].block(i), visit);
  }
  return is_plain && has_position && settings == 1;
}

void WriteAtEnd(Module& m) {
  const FunctionId entry_point = raise::EntryPointOf(m);
  ArenaVector<Value> outputs(m.arena);
  for (const GlobalId id : raise::InterfaceOf(m, entry_point)) {
    if (m.TypeOf(m[id].value).space == AddressSpace::kOutput) outputs.push_back(m[id].value);
  }
  const std::span<const InterfaceCopy> copies =
      ReplaceWithCopies(m, outputs, AddressSpace::kWorkgroup);
  UpdatePointers(m);

  Builder b = WrapEntryPoint(m);
  const Term counts = CollectCounts(b, Op::kSetMeshOutputs, 2);
  const Value vertices = counts[0];
  const Value primitives = counts[1];
  b.Apply(Op::kSetMeshOutputs, {vertices, primitives});
  uint32_t invocations = 1;
  for (const Value size : m[entry_point].workgroup_size)
    invocations *= static_cast<uint32_t>(m[size].constant_bits);
  for (const bool of_primitives : {false, true}) {
    const Value first = LoadBuiltin(b, BuiltinValue::kLocalInvocationIndex);
    const Value end = of_primitives ? primitives : vertices;
    b.CountedLoop("i", first, end, m.U32(invocations), [&](Value i) {
      for (const InterfaceCopy& copy : copies) {
        const IoAttributes& io = m[m[copy.io].global()].io;
        if ((io.per_primitive || IsIndices(io)) != of_primitives) continue;
        const Value element = b.Load(b.Access(copy.variable, i, kUnguarded));
        b.Store(b.Access(copy.io, i, kUnguarded), element);
      }
    });
  }
}

}  // namespace

bool IsIndices(const IoAttributes& io) {
  return io.builtin == BuiltinValue::kLineIndices || io.builtin == BuiltinValue::kTriangleIndices;
}

void RaiseTaskStage(raise::Context& context) {
  Module& m = context.m;
  WrapPayloadsInStructs(m);
  const Value payload = FindOrAddPayload(m, AddressSpace::kTaskPayload, "no_payload", kU32);
  raise::ReturnFromCallersAfter(m, {Op::kEmitMeshTasks});
  Builder b = WrapEntryPoint(m);
  const Term counts = CollectCounts(b, Op::kEmitMeshTasks, 3);
  const Value x = counts[0];
  const Value y = counts[1];
  b.Emit(Op::kEmitMeshTasks, kVoid, {x, y, counts[2], payload});
}

void RaiseMeshStage(raise::Context& context) {
  Module& m = context.m;
  const Function& function = m[raise::EntryPointOf(m)];
  FitVertexOutputs(context);
  const BuiltinValue indices = function.modes.Has(ExecutionMode::kOutputLines)
                                   ? BuiltinValue::kLineIndices
                                   : BuiltinValue::kTriangleIndices;
  if (!FindBuiltin(m, AddressSpace::kOutput, indices)) {
    AddToInterface(m, AddressSpace::kOutput, Spelling(indices),
                   m.types.Array(TypeOfBuiltin(indices), function.output_primitives),
                   {.builtin = indices, .arrayed = true});
  }
  if (!CanWriteDirectly(m)) WriteAtEnd(m);
  WrapPayloadsInStructs(m);
  for (const GlobalId id : m.globals()) {
    if (m.TypeOf(m[id].value).space == AddressSpace::kTaskPayload)
      return PassAsParameter(m, m[id].value);
  }
}

}  // namespace woad::hlsl
