// A compute entry point's sizes, as WebGPU counts them against a device's limits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "ir/module.h"

namespace woad::api {

// 0 for a dimension that depends on an override.
inline std::array<uint32_t, 3> WorkgroupSize(const ir::Module& m, const ir::Function& function) {
  std::array<uint32_t, 3> size = {};
  for (size_t i = 0; i < 3 && function.stage == Stage::kCompute; ++i) {
    const ir::Value value = function.workgroup_size[i];
    if (m.IsConstant(value)) size[i] = static_cast<uint32_t>(m[value].number().i());
  }
  return size;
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
