// Ray tracing for the Vulkan driver: one fixed scene, and pipelines that trace it.
#pragma once

#include "execution/harness/vulkan_device.h"

namespace woad::test {

// Around the z axis, from z = 1 to 4, with custom indices from 10:
//
//   instance 0   a square of two opaque triangles, for the first hit group
//   instance 1   the same, smaller, nearer and not opaque
//   instance 2   a box, for the second hit group
VkAccelerationStructureKHR MakeRayScene(Submission& submission);

// There is one shader of each ray stage. The first hit group has the closest-hit and any-hit
// shaders, and the second the closest-hit and intersection shaders. Each shader record holds four
// floats that count up from its group's number.
void TraceRays(Submission& submission, const std::vector<VkPipelineShaderStageCreateInfo>& stages,
               VkPipelineLayout layout, std::array<uint32_t, 3> size);

}  // namespace woad::test
