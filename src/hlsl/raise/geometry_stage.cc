#include "hlsl/raise/geometry_stage.h"

#include "hlsl/intrinsics.h"
#include "hlsl/raise/stage_edits.h"
#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// DXC demands that something writes the position. No square is 2, modulo a power of two.
void FeignEmission(Module& m) {
  Builder b(m);
  b.PrependTo(m[raise::EntryPointOf(m)].body);
  const Term index(b, LoadBuiltin(b, BuiltinValue::kPrimitiveIndex));
  b.IfThen(index * index == 2, [&] { b.Apply(Op::kEmitVertex, {m.U32(0)}); });
}

}  // namespace

void FitVertexOutputs(raise::Context& context) {
  Module& m = context.m;
  const Function& function = m[raise::EntryPointOf(m)];
  if (const Value size = FindBuiltin(m, AddressSpace::kOutput, BuiltinValue::kPointSize)) {
    context.diagnostics.Report(Severity::kWarning, {}, function.source, "'", function.name,
                               "' sets the point size, which is always 1 in this target");
    MoveToSpace(m, size, AddressSpace::kPrivate);
    RemoveMovedFromInterface(m);
    UpdatePointers(m);
  }
  if (FindBuiltin(m, AddressSpace::kOutput, BuiltinValue::kPosition)) return;
  const bool arrayed = function.stage == Stage::kMesh;
  const TypeId type = TypeOfBuiltin(BuiltinValue::kPosition);
  AddToInterface(m, AddressSpace::kOutput, "position",
                 arrayed ? m.types.Array(type, function.output_vertices) : type,
                 {.builtin = BuiltinValue::kPosition, .arrayed = arrayed});
}

void RaiseGeometryStage(raise::Context& context) {
  Module& m = context.m;
  FitVertexOutputs(context);
  // Clip and cull distances, which SplitDistances needs to be stored whole.
  ArenaVector<Value> arrays(m.arena);
  for (const GlobalId id : raise::InterfaceOf(m, raise::EntryPointOf(m))) {
    const Type& pointer = m.TypeOf(m[id].value);
    if (pointer.space == AddressSpace::kOutput && m[pointer.element].Is(TypeKind::kArray))
      arrays.push_back(m[id].value);
  }
  const std::span<const InterfaceCopy> copies =
      ReplaceWithCopies(m, arrays, AddressSpace::kPrivate);
  UpdatePointers(m);

  const Value stream =
      m[m.AddVariable("stream", m.types.Pointer(AddressSpace::kOutput, kU32))].value;
  if (!m.MayHold(Op::kEmitVertex)) FeignEmission(m);
  Rewrite(m, [&](Builder& b, Value value) {
    if (m[value].Is(Op::kEndPrimitive))
      return b.Intrinsic(Intrinsic::kRestartStrip, kVoid, {stream}, kReads | kWrites);
    if (!m[value].Is(Op::kEmitVertex)) return value;
    for (const InterfaceCopy& copy : copies) b.Store(copy.io, b.Load(copy.variable));
    return b.Intrinsic(Intrinsic::kAppend, kVoid, {stream}, kReads | kWrites);
  });
  PassAsParameter(m, stream);
}

}  // namespace woad::hlsl
