#include "raise/gather_offsets.h"

#include "ir/formula.h"
#include "ir/texture_call.h"
#include "ir/walk.h"

namespace woad::raise {

using namespace ir;

namespace {

Value GatherAtOneOffset(Builder& b, TextureCall call, const Inst& original) {
  Module& m = b.m;
  if (call.offset && !IsImmediateOffset(m, call.offset)) {
    const Term size = Term(b, call.texture).Apply(Op::kTextureDimensions).To(Scalar::kF32);
    const Term shift = Term(b, call.offset).To(Scalar::kF32) / size;
    call.coords = Term(b, call.coords) + shift;
    call.offset = {};
  }
  if (call.offset == m.Zero(VectorOf(Scalar::kI32, 2))) call.offset = {};
  const bool is_plain =
      IsWgslTexture(m.TypeOf(call.texture)) && !m[original.type].Is(TypeKind::kStruct);
  return is_plain ? b.Emit(original.op, original.type, TextureCall::Arguments(call).list())
                  : call.Emit(b, original.op, original.type);
}

}  // namespace

void ExpandGatherOffsets(Context& context) {
  Module& m = context.m;
  if (!m.may_list_roles) return;
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!ListsRoles(inst) || (!inst.Is(Op::kTextureGather) && !inst.Is(Op::kTextureGatherCompare)))
      return value;
    const TextureCall call(m, inst);
    if (!call.offset || IsImmediateOffset(m, call.offset)) return value;
    const auto gather = [&](const TextureCall& one) { return GatherAtOneOffset(b, one, inst); };
    if (!m.TypeOf(call.offset).Is(TypeKind::kArray)) return gather(call);
    if (!m[inst.type].Is(TypeKind::kStruct)) return GatherEachOffset(b, call, gather);
    context.diagnostics.Error(inst.source, "this target has no sparse gather with four offsets");
    return value;
  });
}

}  // namespace woad::raise
