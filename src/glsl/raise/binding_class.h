// GL has no groups, and a separate range of binding numbers for each class of resource.
#pragma once

#include <algorithm>
#include <cstdint>

#include "glsl/version.h"
#include "ir/resources.h"
#include "raise/open_overrides.h"

namespace woad::glsl {

enum class BindingClass : uint8_t { kUniformBuffer, kStorageBuffer, kImage, kTexture, kNone };
WOAD_UNORDERED(BindingClass);

struct BindingClassInfo {
  std::string_view noun;
  uint32_t BindingLimits::*limit = nullptr;
};

constexpr std::optional<BindingClassInfo> RowOf(BindingClass kind) {
  using Info = BindingClassInfo;
  // clang-format off
  switch (kind) {
    case BindingClass::kUniformBuffer: return Info{"uniform buffer binding", &BindingLimits::uniform_buffers};
    case BindingClass::kStorageBuffer: return Info{"storage buffer binding", &BindingLimits::storage_buffers};
    case BindingClass::kImage:         return Info{"image unit",             &BindingLimits::images};
    case BindingClass::kTexture:       return Info{"texture unit",           &BindingLimits::textures};
    case BindingClass::kNone:          return Info{};
  }
  // clang-format on
  return std::nullopt;
}

// For sorting, where any order of the classes will do.
constexpr int SortKey(BindingClass kind) { return static_cast<int>(kind); }

// A sampler has none, since it is bound at its texture's unit.
inline BindingClass BindingClassOf(const ir::Module& m, ir::Value resource) {
  const ir::Type& pointer = m.TypeOf(resource);
  if (pointer.space == ir::AddressSpace::kUniform) return BindingClass::kUniformBuffer;
  if (pointer.space == ir::AddressSpace::kStorage) return BindingClass::kStorageBuffer;
  if (pointer.space != ir::AddressSpace::kHandle) return BindingClass::kNone;
  const ir::Type& handle = m[ir::ResourceType(m, pointer.element)];
  if (!handle.Is(ir::TypeKind::kTexture)) return BindingClass::kNone;
  return handle.IsStorageTexture() ? BindingClass::kImage : BindingClass::kTexture;
}

// How many numbers in a row it takes. Before specialization, an override has its default.
inline uint32_t BindingCount(const ir::Module& m, ir::GlobalId id) {
  const ir::Type& type = m.PointeeOf(m[id].value);
  if (!type.Is(ir::TypeKind::kBindingArray)) return 1;
  if (!type.count_override) return std::max(type.count, 1U);
  const ir::Global& size = m[m[type.count_override].global()];
  return raise::IsSettable(m, size) ? static_cast<uint32_t>(raise::DefaultOf(m, size, true).bits)
                                    : 1;
}

inline BindingClass BindingClassOf(const ir::Module& m, ir::GlobalId id) {
  return BindingClassOf(m, m[id].value);
}

}  // namespace woad::glsl
