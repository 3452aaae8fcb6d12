// What a writer returns: the code, and the names and bindings that it chose.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "woad/shader.h"

namespace woad {

enum class BindingRole : uint8_t {
  kResource,         // The shader's own buffer, texture or sampler.
  kImmediateData,    // Immediate data that became a uniform buffer.
  kInternalValues,   // The uniform buffer that holds `Output::internal_values`.
  kSecondPlane,      // Of the external texture at `source`.
  kPlaneParameters,  // Likewise.
  kVertexBuffer,     // A pulled vertex buffer.
};

// What the host binds in place of a resource that the target lacks.
enum class BindingForm : uint8_t {
  kAsDeclared,
  kTexture2D,       // For an input attachment, or with one row for a 1D texture.
  kTexture2DArray,  // With one row for an array of 1D textures, or with six layers for each cube.
  kTexelRows,       // A 2D texture of any width, which holds a texel buffer row after row.
  kStorageBuffer,   // Texels in order. Each row of a texture is padded to a multiple of 256 bytes.
  kWords,           // The same buffer, with its size rounded up to a multiple of 4 bytes.
};

struct OutputBinding {
  BindingRole role = BindingRole::kResource;
  BindingPoint source;
  // The sampler that this texture is combined with. It is `source` for a combined image-sampler
  // that stays one in SPIR-V or Vulkan GLSL.
  std::optional<BindingPoint> source_sampler;
  // In GLSL and MSL the group is 0, and each kind of resource is numbered by itself.
  BindingPoint output;
  std::string output_name;
  // MSL: the buffer index of the argument buffer that holds it. `output.binding` is then its id.
  std::optional<uint32_t> argument_buffer;
  // Where the shader has it, if it could not stay there: it is one `element` of a descriptor array,
  // or it shared the binding. `source` is then a new binding, by which options can name it.
  std::optional<BindingPoint> split_from;
  std::optional<uint32_t> element;
  BindingForm form = BindingForm::kAsDeclared;
  // GLSL: which sampler that is, if `source_sampler` is a descriptor array that is not the
  // texture's own.
  std::optional<uint32_t> source_sampler_element;
};

struct OutputEntryPoint {
  std::string source_name;
  std::string output_name;
  Stage stage = Stage::kNone;
  // With overrides applied. A dimension that still depends on an override is 0.
  std::array<uint32_t, 3> workgroup_size = {};
  uint32_t workgroup_memory_bytes = 0;
  // What a Vulkan host must require of the pipeline. 0 if the shader asks for none.
  uint32_t subgroup_size = 0;
};

// An override that SPIR-V output kept. One with no id in the source is given a free one.
struct SpecializationConstant {
  std::string name;
  uint32_t id = 0;
};

// One file's worth. SPIR-V and WGSL hold any number of entry points; the others hold one.
struct Output {
  std::string text;
  std::vector<uint32_t> spirv;
  std::vector<OutputEntryPoint> entry_points;
  std::vector<OutputBinding> bindings;
  std::vector<InternalValue> internal_values;
  std::vector<SpecializationConstant> specialization_constants;
  // With `WriteOptions::dump_ir`.
  std::string ir_dump;
  // Those of `PipelineOptions::immediate_values` that the code reads.
  std::vector<InternalValue> immediate_values;
  // The extensions of GLSL or SPIR-V that the code requires. Where either of two will do, they are
  // joined by " or ".
  std::vector<std::string> extensions;
  // GLSL: the version has no `layout(binding)`, so the host gives each of `bindings` its number, by
  // `output_name`.
  bool binds_by_name = false;
  // MSL and SPIR-V: the oldest version that takes the code, such as "2.3".
  std::string least_version;
  // MSL: what Metal's compiler must be given for the code to keep its meaning.
  std::vector<std::string> compiler_flags;
};

}  // namespace woad
