#include "hlsl/raise/dynamic_offsets.h"

#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/entry_point.h"
#include "raise/internal_values.h"
#include "raise/parts.h"
#include "raise/stem.h"

namespace woad::hlsl {

using namespace ir;

std::span<const Value> LoadDynamicOffsets(raise::Context& context) {
  Module& m = context.m;
  const WriteOptions& options = context.options;
  const std::span<Value> offsets = m.arena.Array<Value>(m.globals().bound);
  Builder b(m);
  b.PrependTo(m[raise::EntryPointOf(m)].body);
  for (const GlobalId id : m.globals()) {
    if (!IsListed(context, id, options.hlsl.dynamic_offsets)) continue;
    const Global& global = m[id];
    if (m.TypeOf(global.value).space != AddressSpace::kStorage) {
      context.diagnostics.Error(m[global.value].source, "'", global.name,
                                "' is in dynamic_offsets, but is no storage buffer");
    } else if (m.PointeeOf(global.value).Is(TypeKind::kBindingArray)) {
      context.diagnostics.Error(m[global.value].source, "'", global.name,
                                "' is in dynamic_offsets, but is a descriptor array");
    } else if (IsListed(context, id, options.pipeline.unchecked_resources)) {
      context.diagnostics.Error(m[global.value].source, "'", global.name,
                                "' cannot be in both dynamic_offsets and unchecked_resources: ",
                                "Direct3D checks the view, not the bound range");
    }
    const std::string_view name = raise::JoinName(m.arena, {raise::Stem(global.name), "_offset"});
    offsets[id.index] = raise::AddPrivate(m, name, kU32);
    b.Store(offsets[id.index],
            LoadInternalValue(context, b, InternalValue::Kind::kBufferOffset, id));
  }
  return offsets;
}

// Each method of a buffer takes an address first, but for GetDimensions, which these do not use.
void AddDynamicOffsets(raise::Context& context, std::span<const Value> offsets) {
  Module& m = context.m;
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!inst.Is(Op::kIntrinsic) || inst.arg_count < 2 || !m[inst.arg(0)].Is(Op::kGlobal)) {
      return value;
    }
    const uint32_t buffer = m[inst.arg(0)].global().index;
    if (buffer >= offsets.size() || !offsets[buffer]) return value;
    const Value offset = b.Load(offsets[buffer]);
    inst.arg(1) = inst.arg(1) == m.U32(0) ? offset : b.Emit(Op::kAdd, kU32, {offset, inst.arg(1)});
    return value;
  });
}

}  // namespace woad::hlsl
