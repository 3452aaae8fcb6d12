// woad-meaning JOB runs SPIR-V on Vulkan for check.py, with WOAD_TEST_GPU=1 on a real GPU.
//
// JOB is a JSON file, which resources.py describes. Each of its "runs" starts from the bytes in
// "input". It writes them, as it leaves them and with any picture after them, to its "output", and
// prints a line: "ran", "lacks WHAT" or "fails WHY". With no JOB it prints the device's name.
#include <cstdlib>
#include <deque>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "execution/harness/driver.h"

namespace woad::test {
namespace {

using nlohmann::json;

Bytes ReadBytes(const std::string& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (!file) throw std::runtime_error("cannot read " + path);
  Bytes bytes(static_cast<size_t>(file.tellg()));
  file.seekg(0).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  return bytes;
}

class Run {
 public:
  Run(const json& job, Bytes memory) : memory_(std::move(memory)) {
    work_ = {.resources = &resources_,
             .workgroups = job.at("workgroups"),
             .serializes_workgroups = true};
    Take(resources_.immediate_data, job.at("push_constants"));
    Take(resources_.device_memory, job.at("device_memory"));
    for (const json& descriptor : job.at("descriptors")) work_.slots.push_back(SlotOf(descriptor));
    if (const uint32_t side = job.at("picture_side"); side != 0) {
      call_ = {.width = side, .height = side, .vertex_count = 6, .instance_count = 2};
      picture_.targets = {Bytes(size_t{side} * side * sizeof(Color))};
      picture_.depths.resize(size_t{side} * side);
      work_.draw = &call_;
      work_.picture = &picture_;
    }
  }

  Bytes On(Driver& driver, const json& shaders) {
    std::deque<Output> modules;
    for (const json& shader : shaders) {
      Output& module = modules.emplace_back();
      module.spirv = Unpack<uint32_t>(ReadBytes(shader.at("path")));
      if (const std::string lacks = driver.Lacks(module); !lacks.empty()) throw Unsupported(lacks);
      work_.stages.push_back({shader.at("stage"), shader.at("entry_point"), &module});
    }
    driver.Run(work_);
    for (const auto& [bytes, offset] : parts_) std::ranges::copy(*bytes, memory_.data() + offset);
    for (const Bytes& target : picture_.targets)
      memory_.insert(memory_.end(), target.begin(), target.end());
    return memory_;
  }

 private:
  void Take(Bytes& part, const json& range) {
    const uint8_t* first = memory_.data() + range.at(0).get<size_t>();
    part.assign(first, first + range.at(1).get<size_t>());
    parts_.emplace_back(&part, range.at(0));
  }

  Slot SlotOf(const json& descriptor) {
    Slot slot = {.at = {descriptor.at("set"), descriptor.at("binding")},
                 .element = descriptor.at("element"),
                 .is_ray_scene = descriptor.contains("ray_scene")};
    if (descriptor.contains("buffer")) {
      slot.buffer = &buffers_.emplace_back(Buffer{.uniform = descriptor.at("uniform")});
      Take(slot.buffer->bytes, descriptor.at("buffer"));
    }
    if (descriptor.contains("compares")) {
      slot.sampler = &samplers_.emplace_back(
          Sampler{.linear = descriptor.at("linear"), .comparison = descriptor.at("compares")});
    }
    if (descriptor.contains("levels")) slot.texture = &TextureOf(descriptor);
    return slot;
  }

  Texture& TextureOf(const json& descriptor) {
    const json& levels = descriptor.at("levels");
    Texture& texture = textures_.emplace_back(Texture{
        .dim = descriptor.at("dim"),
        .format = descriptor.at("depth") ? PixelFormat::kDepth32Float : PixelFormat::kRgba32Float,
        .size = descriptor.at("size"),
        .levels = std::vector<Bytes>(levels.size()),
        .storage = descriptor.at("storage"),
        .samples = descriptor.at("samples"),
        .vulkan_format = descriptor.at("format")});
    for (size_t i = 0; i < levels.size(); ++i) Take(texture.levels[i], levels[i]);
    return texture;
  }

  Bytes memory_;
  std::vector<std::pair<const Bytes*, size_t>> parts_;
  Resources resources_;
  std::deque<Buffer> buffers_;
  std::deque<Texture> textures_;
  std::deque<Sampler> samplers_;
  DrawCall call_;
  Picture picture_;
  Work work_;
};

void RunAll(Driver& driver, const json& job) {
  const Bytes input = ReadBytes(job.at("input"));
  for (const json& run : job.at("runs")) {
    try {
      const Bytes output = Run(job, input).On(driver, run.at("shaders"));
      std::ofstream(run.at("output").get<std::string>(), std::ios::binary)
          .write(reinterpret_cast<const char*>(output.data()), std::ssize(output));
      std::cout << "ran";
    } catch (const Unsupported& lack) {
      std::cout << "lacks " << lack.what();
    } catch (const std::runtime_error& error) {
      std::cout << "fails " << error.what();
    }
    // The next run may crash the driver.
    std::cout << '\n' << std::flush;
  }
}

}  // namespace
}  // namespace woad::test

int main(int argc, char** argv) try {
  const auto driver = woad::test::OpenVulkan(std::getenv("WOAD_TEST_GPU") != nullptr);
  if (argc < 2) {
    std::cout << driver->Name() << '\n';
    return 0;
  }
  woad::test::RunAll(*driver, nlohmann::json::parse(woad::test::ReadBytes(argv[1])));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
