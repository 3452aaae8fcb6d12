// A compute entry point's sizes, as WebGPU counts them against a device's limits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "ir/module.h"

namespace woad::api {

// 0 for a size that is absent, or that depends on an override.
inline uint32_t KnownSize(const ir::Module& m, ir::Value size) {
  return size && m.IsConstant(size) ? static_cast<uint32_t>(m[size].number().i()) : 0;
}

inline std::array<uint32_t, 3> WorkgroupSize(const ir::Module& m, const ir::Function& function) {
  const auto [x, y, z] = function.workgroup_size;
  return {KnownSize(m, x), KnownSize(m, y), KnownSize(m, z)};
}

inline bool IsWorkgroupVariable(const ir::Module& m, ir::GlobalId id) {
  return m.TypeOf(m[id].value).space == ir::AddressSpace::kWorkgroup;
}

// `total` with the workgroup variable `id` added. It saturates.
inline uint32_t AddWorkgroupBytes(uint32_t total, const ir::Module& m, ir::GlobalId id) {
  const uint64_t sum = total + ir::RoundUp(m.PointeeOf(m[id].value).size, 16);
  return static_cast<uint32_t>(std::min<uint64_t>(sum, UINT32_MAX));
}

}  // namespace woad::api
