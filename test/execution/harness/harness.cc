#include "execution/harness/harness.h"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <utility>

#include <absl/strings/match.h>
#include "base/concat.h"
#include "execution/harness/hlsl_gaps.h"
#include "hlsl_stand_in/compile.h"
#include "woad/tools.h"

// LeakSanitizer calls this. Mesa's drivers keep memory that it takes for leaked, though not on
// every machine.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libvulkan_*.so\nleak:*_dri.so\nleak:libEGL_mesa.so\nleak:libLLVM\n";
}

namespace woad::test {
namespace {

struct PipelineRow {
  const char* name;
  Format format;
};

// In the order of Pipeline.
constexpr PipelineRow kPipelines[] = {{"Spirv", Format::kSpirv}, {"Spirv14", Format::kSpirv},
                                      {"Glsl", Format::kGlsl},   {"GlslDesktop", Format::kGlsl},
                                      {"Hlsl", Format::kHlsl},   {"HlslFxc", Format::kHlslFxc}};

bool IsHlsl(Pipeline pipeline) {
  return pipeline == Pipeline::kHlsl || pipeline == Pipeline::kHlslFxc;
}

Driver& DriverOf(Pipeline pipeline) {
  const bool gl = FormatOf(pipeline) == Format::kGlsl;
  // Never destroyed, since drivers unload at exit in an unspecified order.
  static std::array<Driver*, std::size(kPipelines)> drivers = {};
  Driver*& driver = drivers[gl ? static_cast<size_t>(pipeline) : 0];
  if (driver == nullptr) {
    const bool real_gpu = OnRealGpu();
    driver = (gl ? OpenGl(real_gpu, pipeline == Pipeline::kGlslDesktop) : OpenVulkan(real_gpu))
                 .release();
    std::fprintf(stderr, "[ DRIVER   ] %s\n", driver->Name().c_str());
  }
  return *driver;
}

void Report(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    ADD_FAILURE() << "line " << diagnostic.location.line << ": " << diagnostic.message;
  }
}

// Returns whether the output is valid, and so safe to give to the driver.
bool Prepare(Output& output, Pipeline pipeline, const WriteOptions& options,
             std::vector<Diagnostic>& diagnostics) {
  if (options.format == Format::kSpirv) {
    return tools::ValidateSpirv(output.spirv, options.spirv.version, diagnostics);
  }
  if (!IsHlsl(pipeline)) return true;
  const OutputEntryPoint& entry_point = output.entry_points.front();
  try {
    output.spirv = CompileHlsl(output.text, entry_point.stage, entry_point.output_name);
    return true;
  } catch (const std::runtime_error& error) {
    diagnostics.push_back({.message = Concat(error.what(), '\n', output.text)});
    return false;
  }
}

template <typename Resource>
Resource* Find(std::vector<Resource>& list, BindingPoint binding, BindingRole role) {
  for (Resource& resource : list) {
    if (resource.binding == binding && resource.role == role) return &resource;
  }
  return nullptr;
}

const Sampler* FindSampler(const Resources& resources, BindingPoint binding) {
  for (const Sampler& sampler : resources.samplers) {
    if (sampler.binding == binding) return &sampler;
  }
  return nullptr;
}

std::vector<StageCode> StagesOf(const Program& program) {
  std::vector<StageCode> stages;
  for (const Output& output : program.outputs) {
    for (const OutputEntryPoint& entry_point : output.entry_points) {
      stages.push_back({entry_point.stage, entry_point.output_name, &output});
    }
  }
  return stages;
}

// Acts as the host: binds resources where the outputs say, and fills in internal values.
class Host {
 public:
  Host(const Program& program, Resources& resources, DrawCall* call,
       std::array<uint32_t, 3> workgroups)
      : program_(program), resources_(resources), asked_(call != nullptr ? *call : DrawCall{}) {
    work_ = {.resources = &resources, .draw = call, .workgroups = workgroups};
    // GLSL ES has no base instance.
    if (call != nullptr && FormatOf(program.pipeline) == Format::kGlsl) SkipFirst(*call, true);
    for (const Output& output : program.outputs) {
      for (const InternalValue& value : output.internal_values) {
        if (value.kind == InternalValue::Kind::kFirstVertex) SkipFirst(*call, false);
        if (value.kind == InternalValue::Kind::kFirstInstance) SkipFirst(*call, true);
      }
    }
  }

  void Run(Picture* picture) {
    if (program_.outputs.empty()) return;
    work_.picture = picture;
    try {
      if (program_.precompiled) BindAsGiven();
      work_.stages = StagesOf(program_);
      for (const Output& output : program_.outputs) {
        for (const OutputBinding& row : output.bindings) {
          Slot& slot = work_.slots.emplace_back(Bind(output, row));
          if (output.binds_by_name) slot.name = row.output_name;
          if (slot.texture != nullptr) slot.painter = PainterOf(*slot.texture);
        }
      }
      DriverOf(program_.pipeline).Run(work_);
    } catch (const std::runtime_error& error) {
      ADD_FAILURE() << error.what();
    }
  }

 private:
  static void SkipFirst(DrawCall& call, bool instances) {
    const uint32_t count = std::exchange(instances ? call.first_instance : call.first_vertex, 0);
    for (VertexBuffer& buffer : call.vertex_buffers) {
      if (buffer.per_instance != instances) continue;
      buffer.bytes.erase(buffer.bytes.begin(), buffer.bytes.begin() + count * buffer.stride);
    }
  }

  std::vector<StageCode> PainterOf(const Texture& texture) {
    if (texture.painter.empty()) return {};
    const Pipeline pipeline = IsHlsl(program_.pipeline) ? Pipeline::kSpirv : program_.pipeline;
    const Program& painter = painters_.emplace_back(Compile(pipeline, texture.painter));
    if (painter.outputs.empty()) throw std::runtime_error("a texture's painter is refused");
    return StagesOf(painter);
  }

  void BindAsGiven() {
    for (Buffer& buffer : resources_.buffers) work_.slots.push_back({buffer.binding, &buffer});
    for (Texture& texture : resources_.textures) {
      work_.slots.push_back(
          {texture.binding, nullptr, &texture, FindSampler(resources_, texture.binding)});
    }
    for (const Sampler& sampler : resources_.samplers) {
      if (Find(resources_.textures, sampler.binding, BindingRole::kResource) != nullptr) continue;
      work_.slots.push_back({.at = sampler.binding, .sampler = &sampler});
    }
  }

  Slot Bind(const Output& output, const OutputBinding& row) {
    if (row.role == BindingRole::kImmediateData) return {row.output, &immediate_buffer_};
    if (row.role == BindingRole::kInternalValues) {
      return {row.output, &internal_buffers_.emplace_back(Uniform(InternalValues(output)))};
    }
    Slot slot = {row.output, Find(resources_.buffers, row.source, row.role),
                 Find(resources_.textures, row.source, row.role)};
    // HLSL declares a read-only storage texture as it does a sampled one.
    if (slot.texture != nullptr && slot.texture->storage &&
        absl::StrContains(output.text, Concat(' ', row.output_name, " : register(t"))) {
      slot.texture = &sampled_copies_.emplace_back(*slot.texture);
      slot.texture->storage = false;
    }
    // SPIR-V may declare an image and a sampler apart, at one binding.
    if (slot.texture != nullptr && FormatOf(program_.pipeline) == Format::kSpirv)
      slot.sampler = FindSampler(resources_, row.source);
    if (slot.buffer != nullptr || (slot.texture != nullptr && !row.source_sampler)) return slot;
    slot.sampler = FindSampler(resources_, row.source_sampler.value_or(row.source));
    if (slot.sampler != nullptr) return slot;
    throw std::runtime_error(
        Concat("nothing is given for group ", row.source.group, ", binding ", row.source.binding));
  }

  static Buffer Uniform(Bytes bytes) {
    bytes.resize((bytes.size() + 15) / 16 * 16);
    return {{}, std::move(bytes), true};
  }

  Bytes InternalValues(const Output& output) {
    std::vector<uint32_t> words;
    for (const InternalValue& value : output.internal_values) {
      const std::vector<uint32_t> more = WordsOf(value);
      words.resize(std::max(words.size(), value.offset / 4 + more.size()));
      std::copy(more.begin(), more.end(), words.begin() + value.offset / 4);
    }
    return Pack(words);
  }

  std::vector<uint32_t> WordsOf(const InternalValue& value) {
    using Kind = InternalValue::Kind;
    if (value.kind == Kind::kNumWorkgroups)
      return {work_.workgroups.begin(), work_.workgroups.end()};
    if (value.kind == Kind::kFirstVertex) return {asked_.first_vertex};
    if (value.kind == Kind::kFirstInstance) return {asked_.first_instance};
    if (value.kind == Kind::kMinDepth) return {std::bit_cast<uint32_t>(asked_.min_depth)};
    if (value.kind == Kind::kMaxDepth) return {std::bit_cast<uint32_t>(asked_.max_depth)};
    for (const Buffer& buffer : resources_.buffers) {
      if (buffer.binding == value.resource) return {static_cast<uint32_t>(buffer.bytes.size())};
    }
    const Texture* texture = Find(resources_.textures, value.resource, BindingRole::kResource);
    if (texture == nullptr) throw std::runtime_error("an internal value names no given resource");
    return {value.kind == Kind::kTextureSamples ? texture->samples
                                                : static_cast<uint32_t>(texture->levels.size())};
  }

  const Program& program_;
  Resources& resources_;
  DrawCall asked_;
  Buffer immediate_buffer_ = Uniform(resources_.immediate_data);
  std::deque<Buffer> internal_buffers_;
  std::deque<Texture> sampled_copies_;
  std::deque<Program> painters_;
  Work work_;
};

}  // namespace

Format FormatOf(Pipeline pipeline) { return kPipelines[static_cast<size_t>(pipeline)].format; }

Program Compile(Pipeline pipeline, std::string_view wgsl, const WriteOptions& options) {
  const ReadResult read = ReadWgsl("test.wgsl", wgsl);
  if (read.module) return Compile(pipeline, *read.module, options);
  Report(read.diagnostics);
  return {pipeline};
}

Program Compile(Pipeline pipeline, const Module& module, WriteOptions options) {
  options.format = FormatOf(pipeline);
  if (pipeline == Pipeline::kSpirv14) options.spirv.version = SpirvVersion::k1_4;
  options.glsl.desktop = pipeline == Pipeline::kGlslDesktop;
  WriteResult written = Write(module, options);
  const auto prepare = [&](Output& output) {
    return Prepare(output, pipeline, options, written.diagnostics);
  };
  if (written.ok() && std::ranges::all_of(written.outputs, prepare)) {
    return {pipeline, std::move(written.outputs)};
  }
  Report(written.diagnostics);
  return {pipeline};
}

Output PrecompiledSpirv(Stage stage, std::vector<uint32_t> words) {
  return {.spirv = std::move(words), .entry_points = {{"main", "main", stage}}};
}

Output PrecompiledGlsl(Stage stage, std::string text) {
  return {.text = std::move(text), .entry_points = {{"main", "main", stage}}};
}

void Dispatch(const Program& program, Resources& resources, std::array<uint32_t, 3> workgroups) {
  Host(program, resources, nullptr, workgroups).Run(nullptr);
}

Picture Draw(const Program& program, Resources& resources, DrawCall call) {
  const size_t pixels = call.width * call.height;
  Picture picture = {.width = call.width,
                     .depths = std::vector<float>(call.samples == 1 ? pixels : 0)};
  for (const PixelFormat format : call.targets) {
    picture.targets.emplace_back(pixels * (format == PixelFormat::kRgba16Float ? 8 : 16));
  }
  Host(program, resources, &call, {}).Run(&picture);
  if (!call.targets.empty() && call.targets[0] == PixelFormat::kRgba32Float) {
    picture.colors = Unpack<Color>(picture.targets[0]);
  }
  return picture;
}

bool Supports(Pipeline pipeline, Ability ability) {
  // FXC has none of the abilities, and glslang lacks float16_t and Load<T>.
  if (pipeline == Pipeline::kHlslFxc || (pipeline == Pipeline::kHlsl && ability == Ability::kF16))
    return false;
  return DriverOf(pipeline).Supports(ability);
}

void OnPipeline::SetUp() {
  const std::string_view gap = HlslGap(pipeline());
  if (!gap.empty()) GTEST_SKIP() << gap;
}

bool OnRealGpu() { return std::getenv("WOAD_TEST_GPU") != nullptr; }

std::string PipelineName(const testing::TestParamInfo<Pipeline>& info) {
  return kPipelines[static_cast<size_t>(info.param)].name;
}

}  // namespace woad::test
