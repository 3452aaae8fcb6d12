#include "execution/harness/vulkan_rays.h"

#include <algorithm>
#include <cstring>

namespace woad::test {
namespace {

// Enough for any device's shader groups and scratch memory.
constexpr uint32_t kAlignment = 256;

struct Structure {
  VkAccelerationStructureKHR handle;
  VkDeviceAddress address;
};

VkDeviceAddress Upload(Submission& s, Bytes bytes) {
  const size_t size = bytes.size();
  bytes.resize(size + kAlignment);
  const Submission::HostBuffer buffer = s.MakeBuffer(bytes);
  const VkDeviceAddress start = s.AddressOf(buffer);
  const VkDeviceAddress aligned = (start + kAlignment - 1) / kAlignment * kAlignment;
  std::memcpy(static_cast<uint8_t*>(buffer.memory) + (aligned - start), bytes.data(), size);
  return aligned;
}

Structure Build(Submission& s, VkGeometryTypeKHR type,
                const VkAccelerationStructureGeometryDataKHR& data, uint32_t count) {
  const VkAccelerationStructureGeometryKHR geometry = {
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR, nullptr, type, data,
      VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR};
  VkAccelerationStructureBuildGeometryInfoKHR info = {
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
      .type = type == VK_GEOMETRY_TYPE_INSTANCES_KHR
                  ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR
                  : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
      .geometryCount = 1,
      .pGeometries = &geometry};
  VkAccelerationStructureBuildSizesInfoKHR sizes = {
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
  WOAD_VK(s, vkGetAccelerationStructureBuildSizesKHR)
  (s.device, VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info, &count, &sizes);
  info.dstAccelerationStructure = s.Make(
      WOAD_VK(s, vkCreateAccelerationStructureKHR), WOAD_VK(s, vkDestroyAccelerationStructureKHR),
      {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
       .buffer = s.MakeBuffer(Bytes(sizes.accelerationStructureSize)).buffer,
       .size = sizes.accelerationStructureSize,
       .type = info.type});
  info.scratchData.deviceAddress = Upload(s, Bytes(sizes.buildScratchSize));
  const VkAccelerationStructureBuildRangeInfoKHR range = {count};
  const VkAccelerationStructureBuildRangeInfoKHR* const ranges = &range;
  WOAD_VK(s, vkCmdBuildAccelerationStructuresKHR)(s.commands, 1, &info, &ranges);
  s.Barrier();
  const VkAccelerationStructureDeviceAddressInfoKHR which = {
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, nullptr,
      info.dstAccelerationStructure};
  return {info.dstAccelerationStructure,
          WOAD_VK(s, vkGetAccelerationStructureDeviceAddressKHR)(s.device, &which)};
}

VkAccelerationStructureInstanceKHR Place(Structure what, uint32_t number, float scale,
                                         std::array<float, 3> at, uint32_t hit_group,
                                         VkGeometryInstanceFlagsKHR flags) {
  return {{{{scale, 0, 0, at[0]}, {0, scale, 0, at[1]}, {0, 0, scale, at[2]}}},
          10 + number,
          0xFF,
          hit_group,
          flags,
          what.address};
}

}  // namespace

VkAccelerationStructureKHR MakeRayScene(Submission& s) {
  const std::vector<float> corners = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0};
  const Structure square = Build(
      s, VK_GEOMETRY_TYPE_TRIANGLES_KHR,
      {.triangles = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
                     .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
                     .vertexData = {Upload(s, Pack(corners))},
                     .vertexStride = 3 * sizeof(float),
                     .maxVertex = 5,
                     .indexType = VK_INDEX_TYPE_NONE_KHR}},
      2);
  const Structure box =
      Build(s, VK_GEOMETRY_TYPE_AABBS_KHR,
            {.aabbs = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR,
                       nullptr,
                       {Upload(s, Pack<float>({-1, -1, -1, 1, 1, 1}))},
                       sizeof(VkAabbPositionsKHR)}},
            1);
  const std::vector instances = {
      Place(square, 0, 0.8F, {0.01F, 0, 4}, 0, VK_GEOMETRY_INSTANCE_FORCE_OPAQUE_BIT_KHR),
      Place(square, 1, 0.4F, {-0.4F, -0.3F, 3}, 0, 0),
      Place(box, 2, 0.4F, {0.4F, 0.4F, 1.5F}, 1, 0)};
  return Build(s, VK_GEOMETRY_TYPE_INSTANCES_KHR,
               {.instances = {VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
                              nullptr,
                              VK_FALSE,
                              {Upload(s, Pack(instances))}}},
               3)
      .handle;
}

void TraceRays(Submission& s, const std::vector<VkPipelineShaderStageCreateInfo>& stages,
               VkPipelineLayout layout, std::array<uint32_t, 3> size) {
  constexpr uint32_t kUnused = VK_SHADER_UNUSED_KHR;
  constexpr auto kGroup = VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR;
  const auto find = [&](VkShaderStageFlagBits stage) {
    const auto found = std::ranges::find(stages, stage, &VkPipelineShaderStageCreateInfo::stage);
    return found == stages.end() ? kUnused : static_cast<uint32_t>(found - stages.begin());
  };
  const uint32_t closest_hit = find(VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR);
  std::vector<VkRayTracingShaderGroupCreateInfoKHR> groups;
  for (const auto stage : {VK_SHADER_STAGE_RAYGEN_BIT_KHR, VK_SHADER_STAGE_MISS_BIT_KHR,
                           VK_SHADER_STAGE_CALLABLE_BIT_KHR}) {
    groups.push_back({kGroup, nullptr, VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR, find(stage),
                      kUnused, kUnused, kUnused});
  }
  groups.push_back({kGroup, nullptr, VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR,
                    kUnused, closest_hit, find(VK_SHADER_STAGE_ANY_HIT_BIT_KHR), kUnused});
  groups.push_back({kGroup, nullptr, VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR,
                    kUnused, closest_hit, kUnused, find(VK_SHADER_STAGE_INTERSECTION_BIT_KHR)});
  const VkRayTracingPipelineCreateInfoKHR info = {
      .sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
      .stageCount = static_cast<uint32_t>(stages.size()),
      .pStages = stages.data(),
      .groupCount = static_cast<uint32_t>(groups.size()),
      .pGroups = groups.data(),
      .maxPipelineRayRecursionDepth = 1,
      .layout = layout};
  VkPipeline pipeline = {};
  Check(WOAD_VK(s, vkCreateRayTracingPipelinesKHR)(s.device, {}, {}, 1, &info, nullptr, &pipeline));
  vkCmdBindPipeline(s.commands, VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR,
                    s.Own(pipeline, vkDestroyPipeline));

  // Vulkan fixes this size.
  constexpr size_t kHandleBytes = 32;
  Bytes table(groups.size() * kAlignment);
  for (uint32_t i = 0; i < groups.size(); ++i) {
    uint8_t* record = &table[size_t{i} * kAlignment];
    Check(WOAD_VK(s, vkGetRayTracingShaderGroupHandlesKHR)(s.device, pipeline, i, 1, kHandleBytes,
                                                           record));
    const auto first = static_cast<float>(i);
    std::ranges::copy(Pack<float>({first, first + 1, first + 2, first + 3}), record + kHandleBytes);
  }
  const VkDeviceAddress start = Upload(s, table);
  const auto region = [&](VkDeviceSize first, VkDeviceSize count) {
    return VkStridedDeviceAddressRegionKHR{start + first * kAlignment, kAlignment,
                                           count * kAlignment};
  };
  const std::array regions = {region(0, 1), region(1, 1), region(3, 2), region(2, 1)};
  WOAD_VK(s, vkCmdTraceRaysKHR)
  (s.commands, regions.data(), &regions[1], &regions[2], &regions[3], size[0], size[1], size[2]);
}

}  // namespace woad::test
