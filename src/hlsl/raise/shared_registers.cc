#include "hlsl/raise/shared_registers.h"

#include <array>

#include "base/arena_map.h"
#include "hlsl/intrinsics.h"
#include "hlsl/target.h"
#include "ir/resources.h"
#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/resource_types.h"
#include "raise/texture_operands.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// A depth texture can be read through the declaration of a texture of four floats.
bool CanShareDeclaration(const Type& declared, const Type& view, char register_class) {
  if (!declared.IsHandle() || !view.IsHandle()) return declared.IsHandle() == view.IsHandle();
  if (declared.kind != view.kind) return false;
  if (declared.Is(TypeKind::kSampler)) return declared.comparison == view.comparison;
  return declared.dim == view.dim && declared.scalar == view.scalar &&
         declared.IsMultisampled() == view.IsMultisampled() &&
         (register_class == 't' ||
          (declared.format == view.format && HasScalarTexel(declared) == HasScalarTexel(view)));
}

bool Compares(const Inst& call) {
  return kIntrinsics[call.immediate].name.starts_with("SampleCmp");
}

bool GivesLevel(const Inst& call) {
  return Calls(call, Intrinsic::kClampedLevel) || Calls(call, Intrinsic::kUnclampedLevel);
}

// This changes every depth texture, since any of them may be passed to a function.
void ReadDepthTexturesAsColor(Module& m) {
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!inst.Is(Op::kIntrinsic) || inst.type != kF32 || inst.arg_count == 0 ||
        !m.TypeOf(inst.arg(0)).IsDepth() || Compares(inst) || GivesLevel(inst)) {
      return value;
    }
    const Value color = b.Clone(value);
    m[color].type = VectorOf(Scalar::kF32, 4);
    return b.Access(color, 0U);
  });
  raise::ReplaceTextureTypes(m, [&](const Type& texture) {
    return texture.IsDepth() ? raise::ColorTextureFor(m, texture) : TypeId{};
  });
}

}  // namespace

char RegisterClass(const Module& m, Value resource) {
  const Type& pointer = m.TypeOf(resource);
  if (pointer.space == AddressSpace::kUniform) return 'b';
  if (m[ResourceType(m, pointer.element)].Is(TypeKind::kSampler)) return 's';
  return raise::IsWritableResource(m, resource) ? 'u' : 't';
}

ArenaVector<GlobalId> FindMixedTextureViews(Module& m) {
  // By binding: the access of its storage textures, or none if they differ.
  ArenaMap<uint64_t, Access> accesses(m.arena);
  ArenaVector<GlobalId> textures(m.arena);
  for (const GlobalId id : m.globals()) {
    const Type& type = m.PointeeOf(m[id].value);
    if (!type.IsStorageTexture()) continue;
    textures.push_back(id);
    Access& common = accesses.Add(raise::KeyOf(m[id].binding), type.access);
    if (common != type.access) common = Access::kNone;
  }
  std::erase_if(textures, [&](GlobalId id) {
    return accesses[raise::KeyOf(m[id].binding)] != Access::kNone;
  });
  return textures;
}

void UseReadWriteViews(raise::Context& context, std::span<const GlobalId> textures) {
  if (textures.empty()) return;
  Module& m = context.m;
  for (const GlobalId id : textures) {
    const Type type = m.PointeeOf(m[id].value);
    m[m[id].value].type = m.types.Pointer(
        AddressSpace::kHandle, m.types.StorageTexture(type.texture, type.dim, type.format,
                                                      Access::kReadWrite, type.scalar));
  }
  Rewrite(m, [&](Builder&, Value value) {
    if (m[value].Is(Op::kLoad)) m[value].type = m.TypeOf(m[value].arg(0)).element;
    return value;
  });
  // Some have changed their class of register.
  raise::RefuseCollisions(context);
}

std::span<const GlobalId> FindSharedRegisters(Module& m) {
  // By group, binding and class: the first global, or for a cbuffer the largest.
  ArenaMap<std::array<uint32_t, 3>, GlobalId> owners(m.arena);
  const auto owner_of = [&](GlobalId id) -> GlobalId& {
    const auto register_class = static_cast<uint8_t>(RegisterClass(m, m[id].value));
    return owners.Add({m[id].binding.group, m[id].binding.binding, register_class}, id);
  };
  bool any_shared = false;
  for (const GlobalId id : m.globals()) {
    if (!m[id].has_binding) continue;
    GlobalId& owner = owner_of(id);
    any_shared |= owner != id;
    if (m.TypeOf(m[id].value).space == AddressSpace::kUniform &&
        m.PointeeOf(m[id].value).size > m.PointeeOf(m[owner].value).size) {
      owner = id;
    }
  }
  if (!any_shared) return {};
  const std::span<GlobalId> declared = m.arena.Array<GlobalId>(m.globals().bound);
  for (const GlobalId id : m.globals()) {
    const GlobalId owner = m[id].has_binding ? owner_of(id) : id;
    if (owner != id) declared[id.index] = declared[owner.index] = owner;
  }
  return declared;
}

void MergeSharedRegisters(raise::Context& context, std::span<const GlobalId> declared) {
  if (declared.empty()) return;
  Module& m = context.m;
  const auto is_view = [&](GlobalId id) {
    return id.index < declared.size() && declared[id.index] && declared[id.index] != id;
  };
  bool mixes_depth = false;
  for (const GlobalId id : m.globals()) {
    if (!is_view(id)) continue;
    const Global& first = m[declared[id.index]];
    const Type& type = m.PointeeOf(m[id].value);
    mixes_depth |= type.IsDepth() != m.PointeeOf(first.value).IsDepth();
    if (CanShareDeclaration(m.PointeeOf(first.value), type, RegisterClass(m, first.value)))
      continue;
    return context.diagnostics.Error(
        m[m[id].value].source, '\'', first.name, "' and '", m[id].name, "' are both at @group(",
        first.binding.group, ") @binding(", first.binding.binding,
        "), but their types differ, and a Direct3D register has one: give each its own binding");
  }
  if (mixes_depth) ReadDepthTexturesAsColor(m);
  Rewrite(m, [&](Builder&, Value value) {
    for (Value& arg : m[value].args()) {
      if (!m[arg].Is(Op::kGlobal) || !is_view(m[arg].global())) continue;
      Global& first = m[declared[m[arg].global().index]];
      first.qualifiers |= m[m[arg].global()].qualifiers;
      arg = first.value;
      if (m[value].Is(Op::kLoad)) m[value].type = m.TypeOf(arg).element;
      if (!m[value].Is(Op::kAccess)) continue;
      const Type pointer = m.TypeOf(arg);
      m[value].type = m.types.Pointer(pointer.space, m[pointer.element].element, pointer.access);
    }
    return value;
  });
}

}  // namespace woad::hlsl
