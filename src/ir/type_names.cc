// Types as messages spell them.
#include "base/abridge.h"
#include "base/concat.h"
#include "ir/types.h"

namespace woad::ir {
namespace {

std::string TextureName(const Type& type) {
  const TextureKindInfo& kind = InfoOf(type.texture);
  const std::string name = Concat("texture_", kind.prefix,
                                  type.texture == TextureKind::kExternal ? "" : Spelling(type.dim));
  if (type.IsStorageTexture()) {
    return Concat(name, '<',
                  type.format == TexelFormat::kNone ? Spelling(type.scalar) : Spelling(type.format),
                  ", ", Spelling(type.access), '>');
  }
  return kind.is_generic ? Concat(name, '<', Spelling(type.scalar), '>') : name;
}

}  // namespace

std::string Types::Name(TypeId id) const {
  const Type& type = (*this)[id];
  const std::string count = type.count_override ? "override" : Concat(type.count);
  switch (type.kind) {
    case TypeKind::kVoid:
      break;
    case TypeKind::kScalar:
      return std::string(Spelling(type.scalar));
    case TypeKind::kVector:
      return Concat("vec", count, '<', Spelling(type.scalar), '>');
    case TypeKind::kMatrix:
      return Concat("mat", count, 'x', uint32_t{type.width}, '<', Spelling(type.scalar), '>');
    case TypeKind::kArray:
      if (type.Has(kRuntimeSized)) return Concat("array<", Name(type.element), '>');
      return Concat("array<", Name(type.element), ", ", count, '>');
    case TypeKind::kStruct:
      return Abridged(Info(id).name);
    case TypeKind::kAtomic:
      return Concat("atomic<", Name(type.element), '>');
    case TypeKind::kPointer: {
      std::string name = Concat("ptr<", Spelling(type.space), ", ", Name(type.element));
      if (type.access != DefaultAccess(type.space)) Append(name, ", ", Spelling(type.access));
      return name + '>';
    }
    case TypeKind::kTexture:
      return TextureName(type);
    case TypeKind::kSampler:
      return type.comparison ? "sampler_comparison" : "sampler";
    case TypeKind::kBuffer:
      return type.Has(kRuntimeSized) ? "buffer" : Concat("buffer<", count, '>');
    case TypeKind::kBindingArray:
      return Concat("binding_array<", Name(type.element), count == "0" ? "" : ", " + count, '>');
    case TypeKind::kAccelerationStructure:
      return "acceleration_structure";
    case TypeKind::kRayQuery:
      return "ray_query";
    case TypeKind::kCooperativeMatrix:
      return Concat("cooperative_matrix<", Spelling(type.scalar), ", ", Spelling(ShapeOf(id).use),
                    '>');
  }
  return "void";
}

}  // namespace woad::ir
