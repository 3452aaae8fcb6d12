#include "targets.h"

#include <cstdio>
#include <cstdlib>
#include <string>

#include <absl/strings/str_format.h>
#include "bench/wesl_bundle.h"
#include "generator/generate.h"
#include "generator/numbers.h"
#include "generator/oracle.h"
#include "generator/raised.h"
#include "ir/parse.h"
#include "ir/print.h"
#include "ir/validate.h"
#include "woad/formats.h"
#include "woad/json.h"
#include "woad/link.h"
#include "woad/reflection.h"
#include "woad/render.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad::fuzz {
namespace {

// Uses something of everything that an option can change.
constexpr std::string_view kShaderForOptions = R"(
override gain = 1.0;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f, @location(1) shade: f32 }
struct Result { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
@group(0) @binding(0) var<storage> weights: array<f32>;
@group(0) @binding(1) var video: texture_external;
@group(0) @binding(2) var linear: sampler;
@group(0) @binding(3) var image: texture_2d<f32>;
@group(1) @binding(0) var canvas: texture_storage_2d<bgra8unorm, write>;
var<immediate> scale: f32;
@vertex fn vertex(@location(0) corner: vec4f, @location(1) id: u32, @builtin(vertex_index) v: u32,
                  @builtin(instance_index) i: u32) -> Varyings {
  return Varyings(corner * scale, corner.xy, weights[v + i + id]);
}
@fragment fn fragment(varyings: Varyings) -> Result {
  let color = textureSampleBaseClampToEdge(video, linear, varyings.uv);
  return Result(color * gain, varyings.shade * f32(textureNumLevels(image)));
}
@compute @workgroup_size(8) fn compute(@builtin(num_workgroups) count: vec3u) {
  textureStore(canvas, count.xy, vec4f(f32(arrayLength(&weights))));
})";

[[noreturn]] void Fail(std::string_view invariant, const std::string& details) {
  absl::FPrintF(stderr, "broken invariant: %s\n%s\n", invariant, details);
  std::abort();
}

void CheckDiagnostics(bool ok, const std::vector<Diagnostic>& diagnostics, std::string_view text) {
  bool has_error = false;
  for (const Diagnostic& diagnostic : diagnostics)
    has_error |= diagnostic.severity == Severity::kError;
  const std::string rendered = RenderDiagnostics(diagnostics, "input", text);
  if (ok == has_error) Fail("a refusal, and nothing else, has an error", rendered);
  if (!diagnostics.empty()) DiagnosticsToJson(diagnostics, "input");
}

void CheckWrite(const Module& module, const WriteOptions& options) {
  const WriteResult result = Write(module, options);
  CheckDiagnostics(result.ok(), result.diagnostics, {});
  for (const Output& output : result.outputs) {
    std::vector<Diagnostic> errors;
    if (options.format == Format::kSpirv &&
        !tools::ValidateSpirv(output.spirv, options.spirv.version, errors) &&
        errors.back().message.find("is too old") == std::string::npos) {
      Fail("SPIR-V output is valid", RenderDiagnostics(errors, "output", {}));
    }
    if (options.format != Format::kWgsl) continue;
    if (const ReadResult again = ReadWgsl("output", output.text); !again.module) {
      Fail("WGSL output is valid", RenderDiagnostics(again.diagnostics, "output", output.text));
    }
  }
}

void WriteToAll(const Module& module, WriteOptions options) {
  // Lowered so that the validators stay quick.
  options.limits.output_instructions = 100000;
  options.limits.output_bytes = 1 << 20;
  const ShaderModel model = options.hlsl.shader_model;
  for (const Format format : NamedValues<Format>()) {
    if (format == Format::kIr) continue;
    options.format = format;
    // FXC gets its older model when DXC does.
    const bool is_direct3d_11 = format == Format::kHlslFxc && model == ShaderModel::k6_2;
    options.hlsl.shader_model = is_direct3d_11 ? ShaderModel::k5_0 : model;
    CheckWrite(module, options);
  }
}

// All that suit any shader, but for maximal reconvergence, which older validators lack.
void AskForHostOptions(WriteOptions& options) {
  SpirvOptions& spirv = options.spirv;
  if (spirv.version == SpirvVersion::k1_4) spirv.version = SpirvVersion::k1_6;
  spirv.demote_to_helper_invocation = spirv.zero_initialize_workgroup_memory = true;
  spirv.vulkan_memory_model = spirv.integer_dot_product = spirv.storage_input_output_16 = true;
  options.workarounds = NamedValues<Workaround>();
  options.pipeline.array_length_buffers = {{0, 0}};
  options.pipeline.unchecked_resources = {{0, 1}};
  options.pipeline.immediate_values = {{InternalValue::Kind::kBufferBytes, {0, 0}, 128}};
  options.pipeline.pixel_center_location = 15;
}

void CheckRead(const ReadResult& result, std::string_view text, size_t variant) {
  CheckDiagnostics(result.module.has_value(), result.diagnostics, text);
  if (!result.module) return;
  const auto chosen = [&](int bit) { return (variant * 0x9E3779B1 >> (16 + bit) & 1) != 0; };
  WriteOptions options;
  options.rename_all = options.wgsl.minify = chosen(0) && chosen(1);
  options.debug_info = chosen(2) && chosen(3);
  options.spirv.version = chosen(4) ? SpirvVersion::k1_4 : SpirvVersion::kAuto;
  options.allow_unchecked_memory = true;
  options.spirv.keep_overrides = chosen(5);
  options.glsl.desktop = chosen(6);
  if (chosen(15)) {
    options.glsl.vulkan = chosen(5) && chosen(6);
    options.glsl.version = options.glsl.vulkan ? 0 : chosen(6) ? 330 : 300;
  }
  options.glsl.first_vertex = !chosen(10) || !chosen(11);
  options.glsl.pack_bindings = options.hlsl.pack_bindings = chosen(12);
  options.hlsl.pair_samplers = chosen(10);
  options.hlsl.version = chosen(11) ? HlslVersion::k2018 : HlslVersion::k2021;
  options.hlsl.shader_model = chosen(7) ? ShaderModel::k6_6 : ShaderModel::k6_2;
  options.msl.version = chosen(7) ? MslVersion::k3_2 : MslVersion::k2_3;
  if (chosen(12)) options.msl.argument_buffers = {0, 2};
  options.wgsl.allow_non_uniform_derivatives = chosen(8);
  if (chosen(13) && chosen(14)) AskForHostOptions(options);
  const Reflection reflection = Reflect(*result.module);
  for (const Override& declared : reflection.overrides) {
    if (!declared.has_default && chosen(9)) options.overrides.push_back({declared.name, 1});
  }
  WriteToAll(*result.module, options);
  const LinkResult linked = Link({*result.module}, {*result.module});
  if (linked.ok()) WriteToAll(*linked.vertex.module, options);
}

}  // namespace

void Wgsl(std::string_view bytes, size_t variant) {
  const ReadResult standard = ReadWgsl("input", bytes);
  CheckRead(standard, bytes, variant);
  if (!standard.module)
    CheckRead(ReadWgsl("input", bytes, {.wgsl_dialect = WgslDialect::kWgpu}), bytes, variant);
  if (bytes.find("::") == bytes.npos && bytes.find("@if") == bytes.npos) return;
  CheckRead(bench::ReadWeslBundle("input", bytes, {.definitions = {{"A"}, {"B", "false"}}}), bytes,
            variant);
}

void Spirv(std::string_view bytes, size_t variant) {
  CheckRead(ReadSpirv("input", bytes), {}, variant);
}

void Ir(std::string_view bytes, size_t /*variant*/) {
  std::string error;
  const std::unique_ptr<ir::Module> module = ir::Parse(bytes, error);
  if (!module || !ir::Validate(*module).empty()) return;
  const std::string text = ir::Print(*module);
  const std::unique_ptr<ir::Module> again = ir::Parse(text, error);
  if (!again || ir::Print(*again) != text)
    Fail("printed IR parses to the same module", error + '\n' + text);
}

void Generated(std::string_view bytes, size_t variant) {
  Choices choices(bytes);
  const std::string program =
      variant % 5 == 4 ? GenerateNumberProgram(choices) : GenerateProgram(choices);
  const Oracle oracle(program, variant);
  if (!oracle.problem().empty())
    Fail("a generated program is valid, and runs", oracle.problem() + program);
  Bindings bindings = oracle.Inputs();
  std::string problem = RunRaised(oracle.module(), variant % 2 == 0, bindings);
  if (problem.empty()) problem = oracle.Compare(bindings);
  if (!problem.empty()) Fail("raise passes keep the meaning", problem + '\n' + program);
  CheckRead({oracle.module()}, program, variant);
}

void Options(std::string_view bytes, size_t /*variant*/) {
  ReadOptions read;
  WriteOptions write;
  if (!ParseOptions(bytes, read, write).empty()) return;
  const ReadResult result = ReadWgsl("input", kShaderForOptions, read);
  CheckDiagnostics(result.module.has_value(), result.diagnostics, kShaderForOptions);
  if (result.module) WriteToAll(*result.module, write);
}

}  // namespace woad::fuzz
