#include "differential/pipelines.h"

#include <gtest/gtest-spi.h>

#include <algorithm>
#include <cstdio>
#include <spirv-tools/optimizer.hpp>

#include "api/json.h"
#include "base/concat.h"
#include "execution/harness/harness.h"
#include "execution/vulkan_input.h"
#include "generator/numbers.h"
#include "generator/raised.h"
#include "ir/capability_uses.h"
#include "woad/render.h"
#include "woad/tools.h"

namespace woad::differential {
namespace {

using fuzz::Oracle;

std::string Refusal(const std::vector<Diagnostic>& diagnostics, std::string_view text = {}) {
  return "refused: " + RenderDiagnostics(diagnostics, "program", text);
}

std::string OnDriver(const Oracle& oracle, const Module& module, test::Pipeline pipeline,
                     Component& running) {
  test::Resources resources;
  for (const Oracle::Buffer& buffer : oracle.buffers())
    resources.buffers.push_back({buffer.binding, buffer.before, buffer.uniform});
  testing::TestPartResultArray failures;
  const testing::ScopedFakeTestPartResultReporter collector(&failures);
  const test::Program program = Compile(pipeline, module);
  if (failures.size() != 0) return Concat("invalid: ", failures.GetTestPartResult(0).message());
  running = Component::kDriver;
  Dispatch(program, resources);
  running = Component::kWoad;
  if (failures.size() != 0) return Concat(kDriverFails, failures.GetTestPartResult(0).message());
  Bindings results;
  bool blank = true;
  for (test::Buffer& buffer : resources.buffers) {
    blank &= std::ranges::all_of(buffer.bytes, [](uint8_t byte) { return byte == 0; });
    results.buffers.push_back({buffer.binding, std::move(buffer.bytes)});
  }
  std::string difference = oracle.Compare(results);
  // Blank buffers are the only sign of a lost GL context.
  return blank && !difference.empty() ? Concat(kDriverFails, "every buffer is blank") : difference;
}

template <test::Pipeline kPipeline>
std::string Direct(const Oracle& oracle, Component& running) {
  return OnDriver(oracle, oracle.module(), kPipeline, running);
}

std::string Raised(const Oracle& oracle, const Module& module) {
  for (const bool polyfill : {false, true}) {
    Bindings bindings = oracle.Inputs();
    const std::string errors = fuzz::RunRaised(module, polyfill, bindings);
    if (!errors.empty()) return "undefined: " + errors;
    if (std::string difference = oracle.Compare(bindings); !difference.empty()) return difference;
  }
  return {};
}

std::string Validate(const Module& module) {
  WriteResult written = Write(module, {.format = Format::kSpirv});
  const bool valid = written.ok() && tools::ValidateSpirv(written.outputs[0].spirv,
                                                          SpirvVersion::k1_3, written.diagnostics);
  return valid ? "" : Refusal(written.diagnostics);
}

// Writes WGSL, reads it again, and interprets that. If the results agree, returns what `then` does.
template <typename Check>
std::string ThroughWgsl(const Oracle& oracle, const Module& module, bool minify, Check then) {
  const WriteResult written = Write(module, {.format = Format::kWgsl, .wgsl = {.minify = minify}});
  if (!written.ok()) return Refusal(written.diagnostics);
  const std::string& text = written.outputs[0].text;
  const ReadResult again = ReadWgsl("program", text);
  if (!again.module) return Refusal(again.diagnostics, text);
  std::string difference = oracle.Check(*again.module);
  if (difference.empty() && !minify) difference = Raised(oracle, *again.module);
  if (!difference.empty() || minify) return difference;
  return then(*again.module);
}

std::string Wgsl(const Oracle& oracle, Component& /*running*/) {
  // WGSL output has no guards, so where it holds numbers in words a stray index reaches others.
  const ir::CapabilitySet lowered = MayNeed(oracle.module().contents()) & fuzz::kNumberCapabilities;
  if (oracle.strays() && !lowered.empty()) return {};
  const std::string difference = ThroughWgsl(oracle, oracle.module(), false, Validate);
  return difference.empty() ? ThroughWgsl(oracle, oracle.module(), true, Validate) : difference;
}

ReadResult Reread(std::span<const uint32_t> words) {
  return ReadSpirv("program", {reinterpret_cast<const char*>(words.data()), words.size_bytes()});
}

template <bool kOptimize, bool kOnDriver>
std::string RoundTrip(const Oracle& oracle, Component& running) {
  WriteResult written = Write(oracle.module(), {.format = Format::kSpirv});
  if (!written.ok()) return Refusal(written.diagnostics);
  std::vector<uint32_t>& words = written.outputs[0].spirv;
  if (kOptimize) {
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_1);
    std::string log;
    optimizer.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&,
                                     const char* message) { log += message; });
    running = Component::kOptimizer;
    std::vector<uint32_t> optimized;
    if (!optimizer.RegisterPerformancePasses().Run(words.data(), words.size(), &optimized))
      return "spirv-opt fails: " + log;
    running = Component::kWoad;
    // Debian 12's can fold an integer of another width into a constant of the wrong length.
    if (tools::ValidateSpirv(optimized, SpirvVersion::k1_3, written.diagnostics)) {
      words = std::move(optimized);
    } else {
      std::puts("NOTE spirv-opt makes invalid SPIR-V, so the program is not optimized");
    }
  }
  const ReadResult read = Reread(words);
  if (!read.module) return Refusal(read.diagnostics);
  if (std::string difference = oracle.Check(*read.module); !difference.empty()) return difference;
  if (MayNeed(read.module->contents()).Has(Capability::kFloat64)) return {};
  return ThroughWgsl(oracle, *read.module, false, [&](const Module& again) {
    return kOnDriver ? OnDriver(oracle, again, test::Pipeline::kSpirv, running) : Validate(again);
  });
}

// glslang makes SPIR-V of it, which is read and interpreted.
std::string VulkanGlsl(const Oracle& oracle, Component& /*running*/) {
  const WriteResult written =
      Write(oracle.module(), {.format = Format::kGlsl, .glsl = {.vulkan = true}});
  if (!written.ok()) return Refusal(written.diagnostics);
  // FromGlsl writes the first line, which is the version.
  const std::string& text = written.outputs[0].text;
  testing::TestPartResultArray failures;
  const testing::ScopedFakeTestPartResultReporter collector(&failures);
  const test::VulkanShader compiled =
      test::FromGlsl(Stage::kCompute, text.substr(text.find('\n')), false);
  if (failures.size() != 0) return Concat("invalid: ", failures.GetTestPartResult(0).message());
  const ReadResult read = Reread(compiled.words);
  return read.module ? oracle.Check(*read.module) : Refusal(read.diagnostics);
}

constexpr ir::CapabilitySet kDoubles = {Capability::kFloat64};
constexpr ir::CapabilitySet kNarrowIntegers = {Capability::kInt8, Capability::kInt16};

// clang-format off
constexpr Pipeline kPipelines[] = {
    {"raised", [](const Oracle& oracle, Component&) { return Raised(oracle, oracle.module()); }},
    {"wgsl", Wgsl, kDoubles},
    {"reread", RoundTrip<false, false>},
    {"optimized", RoundTrip<true, false>, {}, RoundTrip<false, false>},
    {"spirv", Direct<test::Pipeline::kSpirv>},
    {"glsl", Direct<test::Pipeline::kGlsl>, fuzz::kNumberCapabilities},
    {"glsl-desktop", Direct<test::Pipeline::kGlslDesktop>, kNarrowIntegers},
    {"glsl-vulkan", VulkanGlsl},
    {"roundtrip", RoundTrip<true, true>, kDoubles, RoundTrip<false, true>},
};
// clang-format on

api::Json ContentsJson(const std::vector<uint8_t>& bytes,
                       const std::vector<bool>& zero_has_any_sign) {
  using Kind = api::Json::Kind;
  api::Json values(Kind::kArray);
  for (const uint32_t word : test::Unpack<uint32_t>(bytes)) {
    const size_t index = values.items.size();
    api::Json& value = values.items.emplace_back(word);
    if (index >= zero_has_any_sign.size() || !zero_has_any_sign[index] || word << 1 != 0) continue;
    value = Kind::kObject;
    api::Json zeros(Kind::kArray);
    zeros.items = {0U, 1U << 31};
    value.Set("any", zeros);
  }
  api::Json runs(Kind::kArray);
  api::Json& run = runs.items.emplace_back(Kind::kObject);
  run.Set("type", "u32");
  run.Set("values", values);
  return runs;
}

}  // namespace

std::span<const Pipeline> Pipelines() { return kPipelines; }

std::string CaseLine(std::string_view id, std::string_view program, const Oracle& oracle) {
  api::Json buffers(api::Json::Kind::kArray);
  for (const Oracle::Buffer& buffer : oracle.buffers()) {
    api::Json& row = buffers.items.emplace_back(api::Json::Kind::kObject);
    row.Set("binding", buffer.binding.binding);
    row.Set("kind", buffer.uniform ? "uniform" : "storage");
    row.Set("init", ContentsJson(buffer.before, {}));
    if (!buffer.uniform) row.Set("expect", ContentsJson(buffer.after, buffer.is_float));
  }
  api::Json row(api::Json::Kind::kObject);
  row.Set("id", id);
  row.Set("source", program);
  row.Set("buffers", buffers);
  return api::PrintJson(row, false);
}

}  // namespace woad::differential
