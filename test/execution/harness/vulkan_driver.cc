// Builds a Vulkan pipeline for one dispatch or draw, and runs it.
#include <algorithm>

#include "base/spirv.h"
#include "execution/harness/driver.h"
#include "execution/harness/vulkan_device.h"
#include "execution/harness/vulkan_rays.h"

namespace woad::test {
namespace {

uint32_t Count(const auto& list) { return static_cast<uint32_t>(list.size()); }

VkDescriptorType DescriptorTypeOf(const Slot& slot) {
  if (slot.buffer != nullptr) {
    return slot.buffer->uniform ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  }
  if (slot.is_ray_scene) return VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR;
  if (slot.texture == nullptr) return VK_DESCRIPTOR_TYPE_SAMPLER;
  if (slot.texture->dim == TextureDim::kBuffer) {
    return slot.texture->storage ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER
                                 : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
  }
  if (slot.texture->storage) return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
  return slot.sampler != nullptr ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
                                 : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
}

VkFormat FormatOf(const Attribute& attribute) {
  constexpr VkFormat kFormats[4][4] = {
      {VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32_SFLOAT,
       VK_FORMAT_R32G32B32A32_SFLOAT},
      {VK_FORMAT_R32_UINT, VK_FORMAT_R32G32_UINT, VK_FORMAT_R32G32B32_UINT,
       VK_FORMAT_R32G32B32A32_UINT},
      {VK_FORMAT_R32_SINT, VK_FORMAT_R32G32_SINT, VK_FORMAT_R32G32B32_SINT,
       VK_FORMAT_R32G32B32A32_SINT},
      {VK_FORMAT_R8_UNORM, VK_FORMAT_R8G8_UNORM, VK_FORMAT_R8G8B8_UNORM, VK_FORMAT_R8G8B8A8_UNORM}};
  return kFormats[static_cast<size_t>(attribute.type)][attribute.components - 1];
}

// In the order of Stage.
constexpr VkShaderStageFlagBits kStages[] = {VK_SHADER_STAGE_ALL,
                                             VK_SHADER_STAGE_VERTEX_BIT,
                                             VK_SHADER_STAGE_FRAGMENT_BIT,
                                             VK_SHADER_STAGE_COMPUTE_BIT,
                                             VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT,
                                             VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT,
                                             VK_SHADER_STAGE_GEOMETRY_BIT,
                                             VK_SHADER_STAGE_TASK_BIT_EXT,
                                             VK_SHADER_STAGE_MESH_BIT_EXT,
                                             VK_SHADER_STAGE_RAYGEN_BIT_KHR,
                                             VK_SHADER_STAGE_INTERSECTION_BIT_KHR,
                                             VK_SHADER_STAGE_ANY_HIT_BIT_KHR,
                                             VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR,
                                             VK_SHADER_STAGE_MISS_BIT_KHR,
                                             VK_SHADER_STAGE_CALLABLE_BIT_KHR};

// Changes each address within `size` bytes of `from` to the like one from `to`.
void Relocate(void* bytes, size_t count, uint64_t from, uint64_t to, size_t size) {
  for (size_t at = 0; size != 0 && at + sizeof(uint64_t) <= count; at += sizeof(uint32_t)) {
    uint64_t address = 0;
    std::memcpy(&address, static_cast<uint8_t*>(bytes) + at, sizeof(address));
    if (address - from >= size) continue;
    address += to - from;
    std::memcpy(static_cast<uint8_t*>(bytes) + at, &address, sizeof(address));
  }
}

// By binding and element.
using Group = std::map<uint32_t, std::map<uint32_t, Slot>>;
using Stages = std::vector<VkPipelineShaderStageCreateInfo>;

bool Has(const Stages& stages, VkShaderStageFlagBits stage) {
  return std::ranges::count(stages, stage, &VkPipelineShaderStageCreateInfo::stage) != 0;
}

class VulkanRun : Submission {
 public:
  VulkanRun(const VulkanDevice& gpu, const Work& work) : Submission(gpu), work_(work) {}

  void Run() {
    Specialize();
    stages_ = MakeStages(work_.stages);
    if (Bytes& memory = work_.resources->device_memory; !memory.empty()) Share(memory);
    BindResources();
    if (work_.draw != nullptr) {
      Draw(*work_.draw, *work_.picture);
    } else if (Has(stages_, VK_SHADER_STAGE_RAYGEN_BIT_KHR)) {
      TraceRays(*this, stages_, layout_, work_.workgroups);
    } else {
      Dispatch();
    }
    for (const auto& [image, texture] : storage_images_) {
      ReadBack(image, *texture, texture->levels[0].data(), texture->levels[0].size());
    }
    SubmitAndWait();
    for (Bytes* bytes : shared_) {
      Relocate(bytes->data(), bytes->size(), device_memory_, kDeviceMemoryStart,
               work_.resources->device_memory.size());
    }
  }

 private:
  VkPipelineBindPoint bind_point() const {
    if (Has(stages_, VK_SHADER_STAGE_RAYGEN_BIT_KHR)) return VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR;
    return work_.draw != nullptr ? VK_PIPELINE_BIND_POINT_GRAPHICS : VK_PIPELINE_BIND_POINT_COMPUTE;
  }

  void UseRealAddresses(void* bytes, size_t count) const {
    Relocate(bytes, count, kDeviceMemoryStart, device_memory_,
             work_.resources->device_memory.size());
  }

  // A buffer that starts as `bytes`, and is read back into them.
  HostBuffer Share(Bytes& bytes) {
    const HostBuffer buffer = MakeBuffer(bytes);
    if (&bytes == &work_.resources->device_memory) device_memory_ = AddressOf(buffer);
    UseRealAddresses(buffer.memory, bytes.size());
    ReadBack(buffer, bytes.data(), bytes.size());
    shared_.push_back(&bytes);
    return buffer;
  }

  void BindResources() {
    // Stages that were written separately may each list the same slot.
    std::vector<Group> groups;
    for (const Slot& slot : work_.slots) {
      groups.resize(std::max<size_t>(groups.size(), slot.at.group + 1));
      Slot& first =
          groups[slot.at.group][slot.at.binding].emplace(slot.element, slot).first->second;
      // An image and a sampler at one binding are one descriptor.
      if (first.texture == nullptr) first.texture = slot.texture;
      if (first.sampler == nullptr) first.sampler = slot.sampler;
    }
    std::vector<VkDescriptorSetLayout> set_layouts;
    std::vector<VkDescriptorSet> sets;
    sets.reserve(groups.size());
    for (const auto& group : groups) sets.push_back(MakeSet(group, set_layouts.emplace_back()));

    Bytes immediate = work_.resources->immediate_data;
    UseRealAddresses(immediate.data(), immediate.size());
    const VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0, Count(immediate)};
    layout_ = Make(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                   {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, Count(set_layouts),
                    set_layouts.data(), immediate.empty() ? 0U : 1U, &range});
    if (!sets.empty()) {
      vkCmdBindDescriptorSets(commands, bind_point(), layout_, 0, Count(sets), sets.data(), 0,
                              nullptr);
    }
    if (!immediate.empty()) {
      vkCmdPushConstants(commands, layout_, range.stageFlags, 0, range.size, immediate.data());
    }
    Barrier();
  }

  VkDescriptorSet MakeSet(const Group& group, VkDescriptorSetLayout& layout) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    std::vector<VkDescriptorPoolSize> sizes = {{VK_DESCRIPTOR_TYPE_SAMPLER, 1}};
    for (const auto& [binding, slots] : group) {
      const VkDescriptorType type = DescriptorTypeOf(slots.begin()->second);
      bindings.push_back({binding, type, Count(slots), VK_SHADER_STAGE_ALL});
      sizes.push_back({type, Count(slots)});
    }
    layout = Make(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                  {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, Count(bindings),
                   bindings.data()});
    VkDescriptorPool pool = Make(
        vkCreateDescriptorPool, vkDestroyDescriptorPool,
        {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, Count(sizes), sizes.data()});
    const VkDescriptorSetAllocateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                              nullptr, pool, 1, &layout};
    VkDescriptorSet set = {};
    Check(vkAllocateDescriptorSets(device, &info, &set));
    for (const auto& [binding, slots] : group) {
      for (const auto& [element, slot] : slots) Describe(set, slot);
    }
    return set;
  }

  void Describe(VkDescriptorSet set, const Slot& slot) {
    VkDescriptorBufferInfo buffer_info = {.range = VK_WHOLE_SIZE};
    VkDescriptorImageInfo image_info = {.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
    VkBufferView texels = {};
    if (slot.is_ray_scene && ray_scene_ == VK_NULL_HANDLE) ray_scene_ = MakeRayScene(*this);
    const VkWriteDescriptorSetAccelerationStructureKHR scene = {
        VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR, nullptr, 1, &ray_scene_};
    if (slot.buffer != nullptr) buffer_info.buffer = Share(slot.buffer->bytes).buffer;
    if (slot.texture != nullptr && slot.texture->dim == TextureDim::kBuffer) {
      texels = MakeTexelView(Share(slot.texture->levels.at(0)), *slot.texture);
    } else if (slot.texture != nullptr) {
      const bool storage = slot.texture->storage;
      const VkImageUsageFlags usage =
          storage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
      const Image image = slot.painter.empty() ? MakeImage(*slot.texture, usage) : Paint(slot);
      if (storage && slot.texture->samples == 1) storage_images_.emplace_back(image, slot.texture);
      image_info.imageView = image.view;
    }
    if (slot.sampler != nullptr) image_info.sampler = MakeSampler(*slot.sampler);
    const VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                        .pNext = slot.is_ray_scene ? &scene : nullptr,
                                        .dstSet = set,
                                        .dstBinding = slot.at.binding,
                                        .dstArrayElement = slot.element,
                                        .descriptorCount = 1,
                                        .descriptorType = DescriptorTypeOf(slot),
                                        .pImageInfo = &image_info,
                                        .pBufferInfo = &buffer_info,
                                        .pTexelBufferView = &texels};
    vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
  }

  void Specialize() {
    for (const auto& [id, bits] : work_.resources->specialization) {
      constants_.push_back({id, 4 * Count(constants_), 4});
      constant_bits_.push_back(bits);
    }
    specialization_ = {Count(constants_), constants_.data(), 4 * constants_.size(),
                       constant_bits_.data()};
  }

  Stages MakeStages(const std::vector<StageCode>& codes) {
    Stages stages;
    for (const StageCode& code : codes) {
      const std::vector<uint32_t>& words = code.output->spirv;
      stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                        .stage = kStages[static_cast<size_t>(code.stage)],
                        .module = Make(vkCreateShaderModule, vkDestroyShaderModule,
                                       {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0,
                                        4 * words.size(), words.data()}),
                        .pName = code.entry_point.c_str(),
                        .pSpecializationInfo = &specialization_});
    }
    return stages;
  }

  void Dispatch() {
    const VkComputePipelineCreateInfo info = {
        VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, nullptr,
        work_.serializes_workgroups ? uint32_t{VK_PIPELINE_CREATE_DISPATCH_BASE} : 0, stages_.at(0),
        layout_};
    VkPipeline pipeline = {};
    Check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    vkCmdBindPipeline(commands, bind_point(), Own(pipeline, vkDestroyPipeline));
    const auto [width, height, depth] = work_.workgroups;
    if (!work_.serializes_workgroups) return vkCmdDispatch(commands, width, height, depth);
    for (uint32_t i = 0; i < width * height * depth; ++i) {
      vkCmdDispatchBase(commands, i % width, i / width % height, i / width / height, 1, 1, 1);
      Barrier();
    }
  }

  static Texture TargetOf(const DrawCall& call, PixelFormat format, uint32_t samples) {
    return {.format = format, .size = {call.width, call.height, 1}, .samples = samples};
  }

  Image MakeTarget(const DrawCall& call, PixelFormat format, uint32_t samples,
                   VkImageUsageFlags usage = 0) {
    usage |= IsDepth(format) ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                             : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    return MakeImage(TargetOf(call, format, samples), usage);
  }

  Image Paint(const Slot& slot) {
    const Texture& texture = *slot.texture;
    DrawCall call = {.width = texture.size[0],
                     .height = texture.size[1],
                     .samples = texture.samples,
                     .targets = {}};
    std::vector<Image> targets = {
        MakeTarget(call, texture.format, call.samples, VK_IMAGE_USAGE_SAMPLED_BIT)};
    if (!IsDepth(texture.format)) {
      call.targets = {texture.format};
      targets.push_back(MakeTarget(call, PixelFormat::kDepth32Float, call.samples));
    }
    Render(call, targets, MakeStages(slot.painter),
           Make(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO}));
    return targets[0];
  }

  void Draw(const DrawCall& call, Picture& picture) {
    const size_t count = call.targets.size();
    const bool resolves = call.samples > 1;
    std::vector<Image> targets;
    targets.reserve(2 * count + 1);
    for (const PixelFormat format : call.targets)
      targets.push_back(MakeTarget(call, format, call.samples));
    targets.push_back(MakeTarget(call, PixelFormat::kDepth32Float, call.samples));
    for (size_t i = 0; resolves && i < count; ++i)
      targets.push_back(MakeTarget(call, call.targets[i], 1));
    Render(call, targets, stages_, layout_);

    for (size_t i = 0; i < count; ++i) {
      ReadBack(targets[resolves ? count + 1 + i : i], TargetOf(call, call.targets[i], 1),
               picture.targets[i].data(), picture.targets[i].size());
    }
    if (resolves) return;
    ReadBack(targets[count], TargetOf(call, PixelFormat::kDepth32Float, 1), picture.depths.data(),
             picture.depths.size() * sizeof(float));
  }

  // The targets are the colors, the depth, and then the resolved colors, if any.
  void Render(const DrawCall& call, const std::vector<Image>& targets, const Stages& stages,
              VkPipelineLayout layout) {
    Barrier();
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                      MakePipeline(call, BeginPass(call, targets), stages, layout));
    for (uint32_t i = 0; i < call.vertex_buffers.size(); ++i) {
      const HostBuffer buffer = MakeBuffer(call.vertex_buffers[i].bytes);
      const VkDeviceSize offset = 0;
      vkCmdBindVertexBuffers(commands, i, 1, &buffer.buffer, &offset);
    }
    if (Has(stages, VK_SHADER_STAGE_MESH_BIT_EXT)) {
      const auto [width, height, depth] = work_.workgroups;
      WOAD_VK(*this, vkCmdDrawMeshTasksEXT)(commands, width, height, depth);
    } else {
      vkCmdDraw(commands, call.vertex_count, call.instance_count, call.first_vertex,
                call.first_instance);
    }
    vkCmdEndRenderPass(commands);
  }

  VkRenderPass BeginPass(const DrawCall& call, const std::vector<Image>& targets) {
    const uint32_t colors = Count(call.targets);
    std::vector<VkAttachmentDescription> attachments;
    std::vector<VkAttachmentReference> references;
    std::vector<VkImageView> views;
    for (uint32_t i = 0; i < targets.size(); ++i) {
      attachments.push_back(
          {.format = targets[i].format,
           .samples = static_cast<VkSampleCountFlagBits>(i <= colors ? call.samples : 1),
           .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
           .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
           .finalLayout = VK_IMAGE_LAYOUT_GENERAL});
      references.push_back({i, VK_IMAGE_LAYOUT_GENERAL});
      views.push_back(targets[i].view);
    }
    const VkSubpassDescription subpass = {
        .colorAttachmentCount = colors,
        .pColorAttachments = references.data(),
        .pResolveAttachments = targets.size() > colors + 1 ? &references[colors + 1] : nullptr,
        .pDepthStencilAttachment = &references[colors]};
    VkRenderPass pass = Make(vkCreateRenderPass, vkDestroyRenderPass,
                             {VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO, nullptr, 0,
                              Count(attachments), attachments.data(), 1, &subpass});
    std::vector<VkClearValue> clears(targets.size());
    for (VkClearValue& clear : clears) std::ranges::copy(call.clear, clear.color.float32);
    clears[colors].depthStencil = {1, 0};
    const VkRenderPassBeginInfo begin = {
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
        .renderPass = pass,
        .framebuffer = Make(vkCreateFramebuffer, vkDestroyFramebuffer,
                            {VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, nullptr, 0, pass,
                             Count(views), views.data(), call.width, call.height, 1}),
        .renderArea = {{}, {call.width, call.height}},
        .clearValueCount = Count(targets),
        .pClearValues = clears.data()};
    vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    return pass;
  }

  VkPipeline MakePipeline(const DrawCall& call, VkRenderPass pass, const Stages& stages,
                          VkPipelineLayout layout) {
    std::vector<VkVertexInputBindingDescription> buffers;
    std::vector<VkVertexInputAttributeDescription> attributes;
    for (const VertexBuffer& buffer : call.vertex_buffers) {
      for (const Attribute& a : buffer.attributes) {
        attributes.push_back({a.location, Count(buffers), FormatOf(a), a.offset});
      }
      buffers.push_back(
          {Count(buffers), buffer.stride,
           buffer.per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX});
    }
    const VkPipelineVertexInputStateCreateInfo input = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = Count(buffers),
        .pVertexBindingDescriptions = buffers.data(),
        .vertexAttributeDescriptionCount = Count(attributes),
        .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = Has(stages, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT)
                        ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST
                    : call.points ? VK_PRIMITIVE_TOPOLOGY_POINT_LIST
                                  : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineTessellationStateCreateInfo patches = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
        .patchControlPoints = 3};
    // A negative height makes y point up, as in WebGPU.
    const auto height = static_cast<float>(call.height);
    const VkViewport viewport = {0,       height,         static_cast<float>(call.width),
                                 -height, call.min_depth, call.max_depth};
    const VkRect2D scissor = {{}, {call.width, call.height}};
    const VkPipelineViewportStateCreateInfo viewports = {
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        nullptr,
        0,
        1,
        &viewport,
        1,
        &scissor};
    const VkPipelineRasterizationStateCreateInfo raster = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .depthClampEnable = call.clamps_depth ? VK_TRUE : VK_FALSE,
        .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = static_cast<VkSampleCountFlagBits>(call.samples)};
    const VkPipelineDepthStencilStateCreateInfo depth = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = VK_COMPARE_OP_ALWAYS};
    VkPipelineColorBlendAttachmentState target = {.colorWriteMask = 0xF};
    if (call.dual_source_blending) {
      target.blendEnable = VK_TRUE;
      target.srcColorBlendFactor = target.srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE;
      target.dstColorBlendFactor = target.dstAlphaBlendFactor = VK_BLEND_FACTOR_SRC1_COLOR;
    }
    const std::vector targets(call.targets.size(), target);
    const VkPipelineColorBlendStateCreateInfo blend = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = Count(targets),
        .pAttachments = targets.data()};
    const VkGraphicsPipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .stageCount = Count(stages),
        .pStages = stages.data(),
        .pVertexInputState = &input,
        .pInputAssemblyState = &assembly,
        .pTessellationState = &patches,
        .pViewportState = &viewports,
        .pRasterizationState = &raster,
        .pMultisampleState = &samples,
        .pDepthStencilState = &depth,
        .pColorBlendState = &blend,
        .layout = layout,
        .renderPass = pass};
    VkPipeline pipeline = {};
    Check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    return Own(pipeline, vkDestroyPipeline);
  }

  const Work& work_;
  VkPipelineLayout layout_ = {};
  std::vector<std::pair<Image, Texture*>> storage_images_;
  std::vector<VkSpecializationMapEntry> constants_;
  std::vector<uint32_t> constant_bits_;
  VkSpecializationInfo specialization_ = {};
  Stages stages_;
  std::vector<Bytes*> shared_;
  VkDeviceAddress device_memory_ = 0;
  VkAccelerationStructureKHR ray_scene_ = {};
};

class VulkanDriver : public Driver {
 public:
  explicit VulkanDriver(bool real_gpu) : gpu_(real_gpu) {}

  std::string Name() override { return gpu_.name; }

  bool Supports(Ability ability) override {
    if (ability == Ability::kF16) {
      return gpu_.features->Has(SpvCapabilityFloat16) &&
             gpu_.features->Has(SpvCapabilityUniformAndStorageBuffer16BitAccess);
    }
    const VkSubgroupFeatureFlags needed =
        ability == Ability::kSubgroups
            ? VK_SUBGROUP_FEATURE_VOTE_BIT | VK_SUBGROUP_FEATURE_BALLOT_BIT |
                  VK_SUBGROUP_FEATURE_ARITHMETIC_BIT
            : VK_SUBGROUP_FEATURE_SHUFFLE_BIT | VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT |
                  VK_SUBGROUP_FEATURE_QUAD_BIT;
    return (gpu_.features->subgroup_operations & needed) == needed;
  }

  std::string Lacks(const Output& module) override { return gpu_.features->Lacks(module.spirv); }

  void Run(const Work& work) override { VulkanRun(gpu_, work).Run(); }

 private:
  VulkanDevice gpu_;
};

}  // namespace

std::unique_ptr<Driver> OpenVulkan(bool real_gpu) {
  return std::make_unique<VulkanDriver>(real_gpu);
}

}  // namespace woad::test
