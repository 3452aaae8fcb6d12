#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"
#include "ir/capabilities.h"
#include "woad/shader.h"

namespace woad::ir {

enum class AddressSpace : uint8_t {
  kNone,
  kFunction,
  kPrivate,
  kWorkgroup,
  kUniform,
  kStorage,
  kImmediate,
  kHandle,
  kInput,
  kOutput,
  // What `device_pointer` and `texel_pointer` point into. No variable is there.
  kDevice,
  kTexel,
  kTaskPayload,
  kRayPayload,
  kIncomingRayPayload,
  kCallableData,
  kIncomingCallableData,
  kHitAttribute,
  kShaderRecord,
};
WOAD_UNORDERED(AddressSpace);

enum class MemoryKind : uint8_t {
  kNone,
  kInvocation,
  kWorkgroup,
  kBuffer,
  kHandle,
  kStageIo,
  kTexel,
  // It passes between shaders, in a layout that the driver chooses.
  kPayload,
};

struct AddressSpaceInfo {
  std::string_view spelling;
  MemoryKind kind = MemoryKind::kNone;
  Access default_access = Access::kReadWrite;
  Capability capability = Capability::kNone;
};

constexpr std::optional<AddressSpaceInfo> RowOf(AddressSpace space) {
  using Info = AddressSpaceInfo;
  // clang-format off
  switch (space) {
    case AddressSpace::kNone:      return Info{};
    case AddressSpace::kFunction:  return Info{"function",  MemoryKind::kInvocation, Access::kReadWrite};
    case AddressSpace::kPrivate:   return Info{"private",   MemoryKind::kInvocation, Access::kReadWrite};
    case AddressSpace::kWorkgroup: return Info{"workgroup", MemoryKind::kWorkgroup,  Access::kReadWrite};
    case AddressSpace::kUniform:   return Info{"uniform",   MemoryKind::kBuffer,     Access::kRead};
    case AddressSpace::kStorage:   return Info{"storage",   MemoryKind::kBuffer,     Access::kRead, Capability::kStorageBuffers};
    case AddressSpace::kImmediate: return Info{"immediate", MemoryKind::kBuffer,     Access::kRead};
    case AddressSpace::kHandle:    return Info{"handle",    MemoryKind::kHandle,     Access::kRead};
    case AddressSpace::kInput:     return Info{"input",     MemoryKind::kStageIo,    Access::kRead};
    case AddressSpace::kOutput:    return Info{"output",    MemoryKind::kStageIo,    Access::kReadWrite};
    case AddressSpace::kDevice:    return Info{"device",    MemoryKind::kBuffer,     Access::kReadWrite, Capability::kDeviceAddresses};
    case AddressSpace::kTexel:     return Info{"texel",     MemoryKind::kTexel,      Access::kReadWrite, Capability::kTextureAtomics};
    case AddressSpace::kTaskPayload:          return Info{"task_payload",           MemoryKind::kPayload, Access::kReadWrite, Capability::kMeshStages};
    case AddressSpace::kRayPayload:           return Info{"ray_payload",            MemoryKind::kPayload, Access::kReadWrite, Capability::kRayStages};
    case AddressSpace::kIncomingRayPayload:   return Info{"incoming_ray_payload",   MemoryKind::kPayload, Access::kReadWrite, Capability::kRayStages};
    case AddressSpace::kCallableData:         return Info{"callable_data",          MemoryKind::kPayload, Access::kReadWrite, Capability::kRayStages};
    case AddressSpace::kIncomingCallableData: return Info{"incoming_callable_data", MemoryKind::kPayload, Access::kReadWrite, Capability::kRayStages};
    case AddressSpace::kHitAttribute:         return Info{"hit_attribute",          MemoryKind::kPayload, Access::kReadWrite, Capability::kRayStages};
    case AddressSpace::kShaderRecord:         return Info{"shader_record",          MemoryKind::kBuffer,  Access::kRead,      Capability::kRayStages};
  }
  // clang-format on
  return std::nullopt;
}

using SpaceSet = EnumSet<AddressSpace>;

constexpr Access DefaultAccess(AddressSpace space) { return InfoOf(space).default_access; }

// Each invocation has its own.
constexpr bool IsInvocationMemory(AddressSpace space) {
  return InfoOf(space).kind == MemoryKind::kInvocation;
}
// The shader allocates it, and the host never sees it.
constexpr bool IsShaderMemory(AddressSpace space) {
  return IsInvocationMemory(space) || InfoOf(space).kind == MemoryKind::kWorkgroup;
}
// The host lays out its bytes.
constexpr bool IsBufferSpace(AddressSpace space) {
  return InfoOf(space).kind == MemoryKind::kBuffer;
}
constexpr bool IsStageIo(AddressSpace space) { return InfoOf(space).kind == MemoryKind::kStageIo; }

}  // namespace woad::ir
