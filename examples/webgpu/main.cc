// webgpu-example tartan.wgsl OUT.png computes a texture, prints its texels, and draws it on a quad.
#include <png.h>

#include <cstdio>
#include <fstream>
#include <iterator>

#include "shaders.h"

namespace {

constexpr uint32_t kTexelsAcross = 8;
constexpr uint32_t kTile = 4;
constexpr uint32_t kPictureSize = 256;

gpu::Buffer Weave(gpu::Device& device, const webgpu::ShaderModule& shader) {
  const gpu::Pipeline pipeline = webgpu::CreateComputePipeline(
      device, {shader, "weave", {{"texels_across", kTexelsAcross}, {"tile", kTile}}});
  const gpu::BindGroupEntry texels{
      0, 0, device.CreateBuffer(std::vector<std::byte>(kTexelsAcross * kTexelsAcross * 4))};
  device.Dispatch(pipeline, {&texels, 1}, kTexelsAcross / kTile, kTexelsAcross / kTile);
  return texels.buffer;
}

gpu::Buffer Paint(gpu::Device& device, const webgpu::ShaderModule& shader,
                  const gpu::Buffer& texels) {
  const gpu::Pipeline pipeline =
      webgpu::CreateRenderPipeline(device, {shader, "", {{"0", 0.75}}}, {shader}, kPictureSize);
  const float look[] = {0, 0.125F, 0, 0, 1, 1, 0.8F, 1};
  const gpu::BindGroupEntry resources[] = {
      {.group = 0, .binding = 1, .buffer = device.CreateBuffer(std::as_bytes(std::span(look)))},
      {.group = 1, .binding = 0, .texture = device.CreateTexture(kTexelsAcross, texels)},
      {.group = 1, .binding = 1, .sampler = device.CreateSampler()}};
  return device.Draw(pipeline, resources, 4, kPictureSize);
}

void Run(const std::string& shader_path, const std::string& picture_path) {
  std::ifstream file(shader_path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + shader_path);
  const webgpu::ShaderModule shader =
      webgpu::CreateShaderModule(shader_path, {std::istreambuf_iterator<char>(file), {}});
  for (const webgpu::CompilationMessage& message : shader.messages) {
    std::fprintf(stderr, "%zu:%zu %s: %s\n", message.line_num, message.line_pos,
                 message.type.c_str(), message.message.c_str());
  }

  gpu::Device device;
  const gpu::Buffer texels = Weave(device, shader);
  for (size_t i = 1; i <= texels.bytes.size(); ++i) {
    const char* const after = i % (4 * kTexelsAcross) == 0 ? "\n" : i % 4 == 0 ? " " : "";
    std::printf("%02x%s", static_cast<unsigned>(texels.bytes[i - 1]), after);
  }

  png_image png{.version = PNG_IMAGE_VERSION,
                .width = kPictureSize,
                .height = kPictureSize,
                .format = PNG_FORMAT_RGBA};
  const gpu::Buffer pixels = Paint(device, shader, texels);
  if (png_image_write_to_file(&png, picture_path.c_str(), 0, pixels.bytes.data(), 0, {}) == 0) {
    throw std::runtime_error("cannot write " + picture_path + ": " + png.message);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: webgpu-example tartan.wgsl OUT.png\n", stderr);
    return 2;
  }
  try {
    Run(argv[1], argv[2]);
    return 0;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
