// Draws two variants of a WESL shader and a GLSL one with Vulkan, and prints the pictures as text.
#include <cstdio>
#include <stdexcept>

#include "../webgpu/device.h"
#include "ball.clear.spv.h"
#include "ball.foggy.spv.h"
#include "ball.h"
#include "glow.frag.clear.spv.h"
#include "glow.frag.h"

namespace {

constexpr uint32_t kSize = 24;

gpu::Code CodeOf(std::span<const uint32_t> spirv, const char* entry_point) {
  return {{spirv.begin(), spirv.end()}, entry_point};
}

template <typename Uniforms>
void Draw(gpu::Device& device, const gpu::Code& fragment, uint32_t group, uint32_t binding,
          const Uniforms& uniforms) {
  const gpu::Pipeline pipeline = device.CreateRenderPipeline(
      {{group, binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_SHADER_STAGE_FRAGMENT_BIT}},
      CodeOf(ball_clear_spv, "cover"), fragment, {kSize});
  const gpu::BindGroupEntry entry{group, binding,
                                  device.CreateBuffer(std::as_bytes(std::span(&uniforms, 1)))};
  const gpu::Buffer pixels = device.Draw(pipeline, {{&entry, 1}}, ball_clear_corners, 1).pixels;
  // A character is about twice as high as it is wide.
  for (size_t y = 0; y < kSize; y += 2) {
    for (size_t x = 0; x < kSize; ++x) {
      std::putchar(" .:+#"[std::to_integer<int>(pixels.bytes[(y * kSize + x) * 4]) * 5 / 256]);
    }
    std::puts("|");
  }
}

}  // namespace

int main() try {
  gpu::Device device;
  const ball_clear_Scene clear{.radius = 0.9F,
                               .sun = {.direction = {0.6F, 0, 0.8F}, .color = {1, 1, 1}}};
  Draw(device, CodeOf(ball_clear_spv, "paint"), ball_clear_scene_group, ball_clear_scene_binding,
       clear);

  const ball_foggy_Scene foggy{.radius = 0.9F,
                               .sun = {.direction = {0.6F, 0, 0.8F}, .color = {1, 1, 1}},
                               .fog = {.density = 0.5F, .color = {0.5F, 0.5F, 0.5F}}};
  Draw(device, CodeOf(ball_foggy_spv, "paint"), ball_foggy_scene_group, ball_foggy_scene_binding,
       foggy);

  const glow_frag_clear_Glow glow{.centre = {-0.5F, 0}, .reach = 1.2F};
  Draw(device, CodeOf(glow_frag_clear_spv, "main"), glow_frag_clear_glow_group,
       glow_frag_clear_glow_binding, glow);
  return 0;
} catch (const std::runtime_error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
