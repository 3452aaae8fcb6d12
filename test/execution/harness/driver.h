// The harness's interface to a graphics API.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "execution/harness/job.h"

namespace woad::test {

// Optional features of a driver.
enum class Ability : uint8_t { kF16, kSubgroups, kSubgroupShuffles };

struct StageCode {
  Stage stage = Stage::kNone;
  std::string entry_point;
  const Output* output = nullptr;
};

// A buffer, a texture, a sampler, or a texture with a sampler, at its binding in the code.
struct Slot {
  BindingPoint at;
  Buffer* buffer = nullptr;
  Texture* texture = nullptr;
  const Sampler* sampler = nullptr;
  // The translation of the texture's painter.
  std::vector<StageCode> painter;
  // Set if the code does not hold the binding, so that GL must be told.
  std::string name;
  // Vulkan: its index in a descriptor array, and whether it is the scene of vulkan_rays.h.
  uint32_t element = 0;
  bool is_ray_scene = false;
};

struct Work {
  std::vector<StageCode> stages;
  std::vector<Slot> slots;
  Resources* resources = nullptr;
  // A draw, or else a dispatch of workgroups or rays.
  const DrawCall* draw = nullptr;
  Picture* picture = nullptr;
  // Of a compute, task or mesh shader, or the size of a launch of rays.
  std::array<uint32_t, 3> workgroups = {};
  // Vulkan: each workgroup of a dispatch ends before the next starts, so that they cannot race.
  bool serializes_workgroups = false;
};

// Failures are thrown as std::runtime_error.
class Driver {
 public:
  virtual ~Driver() = default;

  virtual std::string Name() = 0;
  virtual bool Supports(Ability ability) = 0;
  // Vulkan: names what the module needs and the device lacks, if anything.
  virtual std::string Lacks(const Output& /*module*/) { return {}; }
  virtual void Run(const Work& work) = 0;
};

std::unique_ptr<Driver> OpenVulkan(bool real_gpu);
std::unique_ptr<Driver> OpenGl(bool real_gpu, bool desktop);

}  // namespace woad::test
