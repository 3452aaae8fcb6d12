// What a caller can ask of reading and of writing. Every default is the safe choice.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "woad/limits.h"
#include "woad/shader.h"

namespace woad {

struct BindingMove {
  BindingPoint from;
  BindingPoint to;
};

struct ReadOptions {
  Limits limits;
  // WGSL: the extensions that a shader may enable, and the language features that it may use.
  FeatureSet features = FeatureSet::All();
  // SPIR-V: where the sampler half of the combined image-sampler at `from` goes.
  std::vector<BindingMove> sampler_mapping;
};

enum class Format : uint8_t { kSpirv, kGlsl, kHlsl, kHlslFxc, kWgsl, kIr };

struct OverrideValue {
  // The override's name, or its id in decimal.
  std::string key;
  double value = 0;
};

// Turn one off only where the driver promises the same check.
struct BoundsChecks {
  bool uniform_buffers = true;
  bool storage_buffers = true;
  bool textures = true;
  // Function, private and workgroup memory, immediate data, and values.
  bool variables = true;
};

// Makes the external texture at `texture` two planes and a uniform buffer of conversion
// parameters. One that is not listed is a single RGBA texture.
struct MultiPlanarTexture {
  BindingPoint texture;
  BindingPoint second_plane;
  BindingPoint parameters;
};

struct PulledAttribute {
  uint32_t location = 0;
  uint32_t offset = 0;
  // A GPUVertexFormat, such as "float32x3" or "unorm8x4-bgra".
  std::string format;
};

// A vertex buffer that the shader reads as a storage buffer.
struct PulledVertexBuffer {
  BindingPoint binding;
  uint32_t stride = 0;
  bool per_instance = false;
  std::vector<PulledAttribute> attributes;
};

// What a WebGPU implementation needs in order to fit a shader to its pipeline. Binding points
// that name the shader's own resources are those of the source, before `bindings` moves them.
struct PipelineOptions {
  std::vector<BindingMove> bindings;
  // Where the uniform buffer of internal values goes, if one is needed. By default, a free binding.
  std::optional<BindingPoint> internal_buffer;
  // Makes immediate data a uniform buffer here. Targets without immediate data pick a free binding.
  std::optional<BindingPoint> immediate_buffer;
  // Each of these reads internal values, which the output lists.
  bool add_first_vertex = false;
  bool add_first_instance = false;
  bool clamp_frag_depth = false;
  bool array_lengths_from_uniform = false;
  bool texture_levels_from_uniform = false;

  std::vector<MultiPlanarTexture> multi_planar_textures;
  // Vertex inputs whose red and blue arrive swapped.
  std::vector<uint32_t> bgra_vertex_locations;
  // For a host that binds bgra8unorm storage textures through rgba8unorm views.
  bool swizzle_bgra_storage = false;
  // The locations that the fragment stage reads. Other vertex outputs are dropped.
  std::optional<std::vector<uint32_t>> fragment_input_locations;
  std::vector<PulledVertexBuffer> vertex_pulling;
  // Writes a point size of 1, which Vulkan and GL need in order to draw points.
  bool emit_point_size = false;
};

enum class SpirvVersion : uint8_t { k1_3, k1_4 };

struct SpirvOptions {
  SpirvVersion version = SpirvVersion::k1_3;
  // Overrides that are given no value become specialization constants.
  bool keep_overrides = false;
};

struct GlslOptions {
  // GLSL 4.60 rather than GLSL ES 3.10.
  bool desktop = false;
  // Flips y, and maps depth from 0..1 to -1..1.
  bool convert_coordinates = true;
  // The host promises that flat inputs come from the first vertex of a primitive.
  bool first_vertex = false;
  // Numbers each class of binding from zero, instead of keeping the numbers of group 0.
  bool pack_bindings = false;
};

enum class ShaderModel : uint8_t { k6_0, k6_2, k6_4, k6_6 };

struct HlslOptions {
  ShaderModel shader_model = ShaderModel::k6_0;
};

struct WgslOptions {
  bool minify = false;
  bool allow_non_uniform_derivatives = false;
};

struct WriteOptions {
  Format format = Format::kSpirv;
  // Empty for every entry point.
  std::string entry_point;
  // Keeps only the entry points of this stage. SPIR-V lets several stages share a name.
  Stage stage = Stage::kNone;
  std::vector<OverrideValue> overrides;

  BoundsChecks bounds_checks;
  bool zero_workgroup_memory = true;
  bool rename_all = false;
  bool debug_info = false;
  // Collects the IR after each pass.
  bool dump_ir = false;
  Limits limits;

  PipelineOptions pipeline;
  SpirvOptions spirv;
  GlslOptions glsl;
  HlslOptions hlsl;
  WgslOptions wgsl;
};

}  // namespace woad
