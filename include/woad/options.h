// What a caller can ask of reading and of writing. Every default is the safe choice.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "woad/capability.h"
#include "woad/limits.h"
#include "woad/shader.h"

namespace woad {

struct BindingMove {
  BindingPoint from;
  BindingPoint to;
};

// In WESL, a condition, whose value is "true" or "false".
struct Definition {
  std::string name;
  std::string value = "true";
};

// kWgpu also accepts what wgpu adds to WGSL: see docs/wgpu-dialect.md.
enum class WgslDialect : uint8_t { kStandard, kWgpu };

struct ReadOptions {
  Limits limits;
  // WGSL: the extensions that a shader may enable, and the language features that it may use.
  FeatureSet features = FeatureSet::All();
  // SPIR-V: where the sampler half of the combined image-sampler at `from` goes.
  std::vector<BindingMove> sampler_mapping;
  // A module that needs one of these is refused.
  std::vector<Capability> withheld_capabilities;
  // Of two with one name, the later holds.
  std::vector<Definition> definitions;
  WgslDialect wgsl_dialect = WgslDialect::kStandard;
};

enum class Format : uint8_t { kSpirv, kGlsl, kHlsl, kHlslFxc, kWgsl, kIr, kMsl };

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

  // Internal values that the host writes into the immediate data, at offsets past the shader's own.
  // Any others stay in the uniform buffer.
  std::vector<InternalValue> immediate_values;
  // As `array_lengths_from_uniform`, for these storage buffers only.
  std::vector<BindingPoint> array_length_buffers;
  // Buffers and textures that get no bounds checks, because the driver checks them.
  std::vector<BindingPoint> unchecked_resources;
  // A free location, given to both stages. The vertex stage passes its depth there, and a fragment
  // stage that shades each sample has `position` from that, exactly at the pixel's centre.
  std::optional<uint32_t> pixel_center_location;
};

// kAuto is 1.3, or the later one that the module needs.
enum class SpirvVersion : uint8_t { k1_3, k1_4, k1_5, k1_6, kAuto };

struct SpirvOptions {
  SpirvVersion version = SpirvVersion::kAuto;
  // Overrides that are given no value become specialization constants.
  bool keep_overrides = false;

  // Each of these needs the Vulkan feature that it is named after.
  bool demote_to_helper_invocation = false;
  bool zero_initialize_workgroup_memory = false;
  bool vulkan_memory_model = false;
  bool integer_dot_product = false;
  bool storage_input_output_16 = false;
  bool maximal_reconvergence = false;
  bool subgroup_uniform_control_flow = false;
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
  // 300, 310 or 320 for GLSL ES; 330, or 400 to 460, for desktop GLSL. 0 leaves it to `desktop`.
  uint32_t version = 0;
  // GLSL 4.60 for Vulkan, with sets, separate samplers, and push and specialization constants.
  bool vulkan = false;
  // The halves of `convert_coordinates`. Each is done only if that is set too, and not for Vulkan.
  bool flip_y = true;
  bool remap_depth = true;
};

enum class ShaderModel : uint8_t {
  k6_0,
  k6_2,
  k6_4,
  k6_6,
  k5_0,
  k5_1,
  k6_1,
  k6_3,
  k6_5,
  k6_7,
  k6_8
};
enum class HlslVersion : uint8_t { k2018, k2021 };

struct HlslOptions {
  // FXC has 5.0, for Direct3D 11, and takes any other as 5.1. DXC has 6.0 and later.
  ShaderModel shader_model = ShaderModel::k6_0;
  // The language that DXC is told to read.
  HlslVersion version = HlslVersion::k2021;
  // Numbers each class of register from zero in space 0, over the stages of a pipeline.
  bool pack_bindings = false;
  // The sampler half of a SPIR-V combined image-sampler has its texture's number and space.
  bool pair_samplers = false;
  // Storage buffers whose view starts before the bound range. The range's offset and size become
  // internal values.
  std::vector<BindingPoint> dynamic_offsets;
};

enum class MslVersion : uint8_t { k2_3, k2_4, k3_0, k3_1, k3_2 };

struct MslOptions {
  // The newest that the output may need. `Output::least_version` says what it does need.
  MslVersion version = MslVersion::k3_2;
  // Groups, after `PipelineOptions::bindings`, that are each bound as one argument buffer.
  std::vector<uint32_t> argument_buffers;
};

// The format of a storage texture or texel buffer that declares none.
struct TexelFormatChoice {
  // With none, it is for every storage texture that has no choice of its own.
  std::optional<BindingPoint> binding;
  // As WGSL spells it.
  std::string format;
};

// The length of an unsized descriptor array.
struct BindingArraySize {
  BindingPoint binding;
  uint32_t count = 0;
};

struct WgslOptions {
  bool minify = false;
  bool allow_non_uniform_derivatives = false;
  std::vector<TexelFormatChoice> texel_formats;
  std::vector<BindingArraySize> binding_array_sizes;
};

// Ways around a driver's fault that cost something on other drivers. See docs/drivers.md.
enum class Workaround : uint8_t {
  kScalarMinMaxClamp,
  kDirectHandles,
  kMatricesByPointer,
  kSwitchAsIf,
  kPolyfillNormalizedPacking,
  kPolyfillPackedDots,
  kPolyfillReflect,
  kPolyfillNegateAbs,
  kF16BroadcastAsF32,
  kAtomicStoreAsExchange,
  kWholeBoolVectorStores,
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

  // A new name for the entry point. There must be only one in each output.
  std::string rename_entry_point;
  std::vector<Workaround> workarounds;
  MslOptions msl;
  // Accepts what cannot be kept in bounds, such as device addresses and unsized descriptor arrays.
  bool allow_unchecked_memory = false;
};

}  // namespace woad
