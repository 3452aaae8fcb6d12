// Runs a compute or fragment shader on the CPU, and reports the mistakes that a GPU would hide.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "woad/diagnostic.h"
#include "woad/export.h"
#include "woad/options.h"
#include "woad/reflection.h"
#include "woad/woad.h"

namespace woad {

struct BoundBuffer {
  BindingPoint binding;
  std::vector<uint8_t> bytes;
};

// The bits of four f32, i32 or u32, as the shader sees them.
using Texel = std::array<uint32_t, 4>;

struct BoundTexture {
  BindingPoint binding;
  // The third is the depth, or the number of layers, of which a cube has six.
  std::array<uint32_t, 3> size = {1, 1, 1};
  uint32_t levels = 1;
  uint32_t samples = 1;
  // By level, then layer or slice, row, column and sample.
  std::vector<Texel> texels;
};

// As WebGPU's GPUSamplerDescriptor, without anisotropy.
struct BoundSampler {
  enum class Address : uint8_t { kClampToEdge, kRepeat, kMirrorRepeat };
  enum class Filter : uint8_t { kNearest, kLinear };
  // Has a bit each for a reference that is less than, equal to and greater than the texel.
  enum class Compare : uint8_t {
    kNever,
    kLess,
    kEqual,
    kLessEqual,
    kGreater,
    kNotEqual,
    kGreaterEqual,
    kAlways,
  };

  BindingPoint binding;
  std::array<Address, 3> address = {};
  Filter mag_filter = Filter::kNearest;
  Filter min_filter = Filter::kNearest;
  Filter mipmap_filter = Filter::kNearest;
  float lod_min = 0;
  float lod_max = 32;
  // Given for a comparison sampler, and for no other.
  std::optional<Compare> compare;
};

// A run reads and updates these. One that stops early, or throws, leaves them partly updated.
struct Bindings {
  std::vector<BoundBuffer> buffers;
  std::vector<BoundTexture> textures;
  std::vector<uint8_t> immediate_data;
  std::vector<BoundSampler> samplers;
  // The run of a fragment shader makes a picture of each of `EntryPoint::outputs`. An f16 is held
  // as an f32, and a pixel that is discarded is zero.
  std::vector<BoundTexture> pictures;
};

struct RunOptions {
  // May be empty if the module has one entry point of the stage.
  std::string entry_point;
  std::vector<OverrideValue> overrides;
  std::array<uint32_t, 3> dispatch = {1, 1, 1};
  // A power of two from 4 to 128. The attribute @subgroup_size takes precedence.
  uint32_t subgroup_size = 32;
  // Work, added up over the invocations of one workgroup. A step is a loop iteration, a call, 8
  // instructions, or 256 bytes that are zeroed or copied.
  uint64_t step_limit = 50'000'000;
  // Finding races takes about `kRaceMemoryFactor` times the memory of what invocations share.
  bool find_races = true;
  // Bytes for the values and variables of one workgroup, and for finding the races in its memory.
  uint64_t memory_limit = uint64_t{512} << 20;
  // With a width and a height, a fragment shader is run for each pixel, and `dispatch` is ignored.
  std::optional<std::array<uint32_t, 2>> size;
  // The library starts no threads. To lend it some, call `work` on up to `most` at once, and return
  // when all have. `work` does not throw. The results and diagnostics are those of one thread.
  std::function<void(uint32_t most, const std::function<void()>& work)> on_threads;
  // Told how many workgroups or tiles are done, on one thread at a time. The count starts again
  // if the threads' work must be redone in order.
  std::function<void(uint32_t done, uint32_t total)> on_progress;

  static constexpr uint64_t kRaceMemoryFactor = 16;
};

struct RunResult {
  // Whether every invocation ran to its end, so that the bindings hold the results. An access out
  // of bounds or a race is an error, but does not stop the run.
  bool finished = false;
  std::vector<Diagnostic> diagnostics;

  bool ok() const { return finished && diagnostics.empty(); }
};

WOAD_API RunResult Run(const Module& module, const RunOptions& options, Bindings& bindings);

// JSON in the shape of a WGSL type; docs/run.md gives the forms. The two that parse return what is
// wrong with the text, or nothing.
WOAD_API std::string BufferFromJson(const Reflection& reflection, TypeIndex type,
                                    std::string_view json, std::vector<uint8_t>& bytes);
WOAD_API std::string TextureFromJson(const Resource& resource, std::string_view json,
                                     BoundTexture& texture);
// An object with a member for each of `resources`.
WOAD_API std::string BindingsToJson(const Reflection& reflection,
                                    std::span<const Resource> resources, const Bindings& bindings);
// The value of one such member.
WOAD_API std::string BindingToJson(const Reflection& reflection, const Resource& resource,
                                   const Bindings& bindings);

}  // namespace woad
