// A module's interface: all that `layout: "auto"` and pipeline validation need. The names and
// bindings of a translation are in its Output.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "woad/capability.h"
#include "woad/export.h"
#include "woad/shader.h"
#include "woad/woad.h"

namespace woad {

// An index into `Reflection::types`.
using TypeIndex = uint32_t;

struct MemberLayout {
  std::string name;
  TypeIndex type = 0;
  uint32_t offset = 0;
};

struct TypeLayout {
  enum class Kind : uint8_t { kScalar, kVector, kMatrix, kArray, kStruct, kAtomic, kBuffer };

  Kind kind = Kind::kScalar;
  // As WGSL spells it.
  std::string name;
  // A runtime-sized array counts as one element.
  uint32_t size = 0;
  uint32_t align = 0;
  // Of a scalar, vector, matrix or atomic.
  ScalarType scalar = ScalarType::kNone;
  // Of a vector, matrix or array: its components, columns or elements. The count of an array is 0
  // if it is not known until the pipeline is made or the buffer is bound.
  TypeIndex element = 0;
  uint32_t count = 0;
  uint32_t stride = 0;
  std::vector<MemberLayout> members;
};

enum class ResourceKind : uint8_t {
  kUniformBuffer,
  kStorageBuffer,
  kSampler,
  kComparisonSampler,
  kTexture,
  kAccelerationStructure,
};

// What an entry point does with a texture, also through parameters.
struct TextureUses {
  bool loaded = false;
  bool stored = false;
  // With a sampler, and with a comparison sampler. Gathers count.
  bool sampled = false;
  bool compared = false;
  // By textureDimensions or textureNumLayers, by textureNumLevels, and by textureNumSamples.
  bool size_queried = false;
  bool levels_queried = false;
  bool samples_queried = false;
};

struct Resource {
  std::string name;
  BindingPoint binding;
  ResourceKind kind = ResourceKind::kUniformBuffer;
  Access access = Access::kRead;

  // Buffers.
  TypeIndex type = 0;
  uint32_t min_binding_size = 0;

  // Textures. The format is that of a storage texture.
  TextureKind texture = TextureKind::kSampled;
  TextureDim dimension = TextureDim::k2D;
  ScalarType sample_type = ScalarType::kNone;
  TexelFormat format = TexelFormat::kNone;
  TextureUses uses;

  // Of a descriptor array. It is 0 if unsized, or if it depends on an override.
  std::optional<uint32_t> count;
  // An index into `Reflection::overrides`, if the count is just that override.
  std::optional<uint32_t> count_override;
  // Of an input attachment.
  std::optional<uint32_t> attachment_index;
  // Of "coherent", "volatile", "aliased", "restrict", "combined_sampler" and "non_uniform".
  std::vector<std::string> qualifiers;

  bool is_buffer() const {
    return kind == ResourceKind::kUniformBuffer || kind == ResourceKind::kStorageBuffer;
  }
};

struct TextureSamplerPair {
  BindingPoint texture;
  BindingPoint sampler;

  friend bool operator==(TextureSamplerPair, TextureSamplerPair) = default;
};

// Where transform feedback writes an output.
struct Capture {
  uint32_t buffer = 0;
  uint32_t offset = 0;
  uint32_t stride = 0;
};

// An input or output of a stage. It has either a location or a builtin.
struct StageVariable {
  std::string name;
  TypeIndex type = 0;
  std::optional<uint32_t> location;
  std::optional<uint32_t> blend_src;
  BuiltinValue builtin = BuiltinValue::kNone;
  // Set, with WGSL's defaults filled in, for locations that pass between stages.
  Interpolation interpolation = Interpolation::kNone;
  Sampling sampling = Sampling::kNone;
  bool invariant = false;
  // Its type is an array, with an element for each vertex or primitive.
  bool arrayed = false;
  bool per_patch = false;
  bool per_primitive = false;
  uint32_t stream = 0;
  std::optional<Capture> capture;
};

struct Override {
  std::string name;
  std::optional<uint32_t> id;
  ScalarType type = ScalarType::kNone;
  bool has_default = false;
  // Absent also where the default is computed from other overrides.
  std::optional<double> default_value;
};

struct ByteRange {
  uint32_t offset = 0;
  uint32_t size = 0;

  friend bool operator==(ByteRange, ByteRange) = default;
};

struct ImmediateData {
  std::string name;
  TypeIndex type = 0;
  uint32_t size = 0;
  // All but the padding, in order. WebGPU wants these set before a draw or a dispatch.
  std::vector<ByteRange> used_bytes;
};

// Memory that passes between task and mesh shaders or between ray shaders, or a shader record.
struct Payload {
  std::string name;
  // Such as "task_payload" or "hit_attribute".
  std::string space;
  TypeIndex type = 0;
};

// Lists what the entry point statically uses, in WGSL's sense.
struct EntryPoint {
  std::string name;
  Stage stage = Stage::kNone;
  // A dimension that depends on an override is 0, and such memory is absent. OutputEntryPoint has
  // both with the overrides applied.
  std::array<uint32_t, 3> workgroup_size = {};
  std::optional<uint32_t> workgroup_memory_bytes;
  std::vector<StageVariable> inputs;
  std::vector<StageVariable> outputs;
  // By group, then binding.
  std::vector<Resource> resources;
  std::vector<TextureSamplerPair> texture_sampler_pairs;
  // Indices into `Reflection::overrides`.
  std::vector<uint32_t> overrides;
  std::optional<ImmediateData> immediate_data;
  // Whether it calls dpdxFine, dpdyFine or fwidthFine, which WebGPU's compatibility mode forbids.
  bool uses_fine_derivatives = false;

  // Indices into `Reflection::overrides`, for each dimension that is just one override.
  std::array<std::optional<uint32_t>, 3> workgroup_size_overrides;
  // SPIR-V's execution modes, such as "early_fragment_tests" or "output_triangles".
  std::vector<std::string> modes;
  // Of a tessellation, geometry or mesh shader, where it gives them. Otherwise 0.
  uint32_t output_vertices = 0;
  uint32_t output_primitives = 0;
  uint32_t invocations = 0;
  std::vector<Payload> payloads;
};

struct Reflection {
  std::vector<EntryPoint> entry_points;
  std::vector<Override> overrides;
  // A type's parts come before it.
  std::vector<TypeLayout> types;
  // The extensions that WGSL source enables.
  std::vector<Feature> extensions;
  // What the module may need, even in code that never runs.
  std::vector<Capability> capabilities;
};

WOAD_API Reflection Reflect(const Module& module);

// A module-scope `const` of WGSL that holds no struct.
struct Constant {
  std::string name;
  ScalarType scalar = ScalarType::kNone;
  // The counts of its arrays, columns and components, outermost first. None for a scalar.
  std::vector<uint32_t> dimensions;
  // One of these has its numbers, in order. A bool is 0 or 1.
  std::vector<int64_t> integers;
  std::vector<double> floats;
};

// It leaves out those that would take it past a million numbers.
WOAD_API std::vector<Constant> ReflectConstants(const Module& module);

}  // namespace woad
