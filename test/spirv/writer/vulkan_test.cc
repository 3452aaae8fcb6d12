// What the writer declares for the features that WGSL lacks.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/concat.h"
#include "base/spirv.h"
#include "woad/render.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad::spirv {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

using Operands = std::vector<uint32_t>;

constexpr std::string_view kMain =
    "fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(1u, 1u, 1u)";

struct Written {
  std::vector<Operands> All(uint32_t op) const {
    std::vector<Operands> found;
    const Operands& words = output.spirv;
    for (size_t at = 5; at < words.size(); at += words[at] >> 16) {
      const uint32_t* first = &words[at];
      if ((*first & 0xFFFF) == op) found.emplace_back(first + 1, first + (*first >> 16));
    }
    return found;
  }
  // Operand `index` of each such instruction.
  Operands Each(uint32_t op, size_t index) const {
    Operands found;
    for (const Operands& operands : All(op)) found.push_back(operands.at(index));
    return found;
  }
  Operands capabilities() const { return Each(SpvOpCapability, 0); }

  Output output;
  std::string messages;
};

// The output is valid, unless the validator is too old to say.
Written WriteIr(const std::string& text, WriteOptions options = {}) {
  options.allow_unchecked_memory = true;
  const ReadResult read = ReadIr(text);
  EXPECT_TRUE(read.module) << RenderDiagnostics(read.diagnostics, "", "");
  if (!read.module) return {};
  WriteResult result = Write(*read.module, options);
  if (!result.ok()) return {{}, RenderDiagnostics(result.diagnostics, "", "")};
  const bool is_valid =
      tools::ValidateSpirv(result.outputs[0].spirv, SpirvVersion::kAuto, result.diagnostics);
  const std::string messages = RenderDiagnostics(result.diagnostics, "", "");
  if (!is_valid) {
    EXPECT_THAT(messages, HasSubstr("is too old to know SPV_"));
  }
  return {result.outputs[0], messages};
}

TEST(SpirvVersions, RiseOnlyAsFarAsNeeded) {
  EXPECT_EQ(WriteIr(Concat(kMain, "{}")).output.least_version, "1.3");
  const Written rays = WriteIr("fn main() @miss {}");
  EXPECT_EQ(rays.output.least_version, "1.4");
  EXPECT_EQ(rays.output.spirv.at(1), 0x10400U);
  EXPECT_THAT(rays.output.extensions, ElementsAre("SPV_KHR_ray_tracing"));
  EXPECT_EQ(WriteIr("fn main() @miss {}", {.spirv = {SpirvVersion::k1_6}}).output.least_version,
            "1.6");
  EXPECT_THAT(
      WriteIr("fn main() @miss {}", {.spirv = {SpirvVersion::k1_3}}).messages,
      AllOf(HasSubstr("SPIR-V 1.3 has no ray tracing pipelines"), HasSubstr("--spirv-version")));
}

TEST(SpirvVersions, From15OnlyBuffersHaveLayouts) {
  const std::string text =
      Concat("var<storage, read_write> %all: array<array<u32, 4>, 2> @binding(0, 0)\n", kMain,
             "{ %from = access %all, 0u; %row = load %from; %copy = var %row; %p = access %copy, "
             "%i; store %p, 1u\n",
             "%changed = load %copy; %to = access %all, 1u; store %to, %changed }");
  EXPECT_THAT(WriteIr(text, {.spirv = {SpirvVersion::k1_4}}).All(SpvOpCopyLogical), IsEmpty());
  const Written written = WriteIr(text, {.spirv = {SpirvVersion::k1_5}});
  const uint32_t local = written.Each(SpvOpCopyLogical, 0).at(0);
  const uint32_t stored = written.Each(SpvOpCopyLogical, 0).at(1);
  EXPECT_THAT(written.Each(SpvOpDecorate, 0), AllOf(Contains(stored), Not(Contains(local))));
}

TEST(SpirvCapabilities, NarrowNumbersThatAreOnlyStoredNeedNoArithmetic) {
  const auto kernel = [](std::string_view step) {
    return Concat("var<storage, read_write> %a: array<u8, 4> @binding(0, 0)\n",
                  "var<storage, read_write> %b: array<i16, 4> @binding(0, 1)\n", kMain,
                  "{ %p = access %a, %i; %byte = load %p; ", step,
                  "; %half = convert<i16> %wide; %q = access %b, %i; store %q, %half }");
  };
  const Written stored = WriteIr(kernel("%wide = convert<i32> %byte"));
  EXPECT_THAT(stored.capabilities(),
              UnorderedElementsAre(SpvCapabilityShader, SpvCapabilityStorageBuffer8BitAccess,
                                   SpvCapabilityStorageBuffer16BitAccess));
  EXPECT_EQ(stored.All(SpvOpUConvert).size(), 1U) << "an unsigned byte is extended with zeros";
  EXPECT_THAT(WriteIr(kernel("%sum = add %byte, %byte; %wide = convert<i32> %sum")).capabilities(),
              AllOf(Contains(SpvCapabilityInt8), Not(Contains(SpvCapabilityInt16))));
}

TEST(SpirvCapabilities, OnlyAnIndexThatVariesIsNonUniform) {
  const auto kernel = [](std::string_view index) {
    return Concat(
        "var<storage, read_write> %a: binding_array<array<u32>, 4> @binding(0, 0) @non_uniform\n",
        kMain, "{ %one = access %a, ", index,
        "; %n = arrayLength %one; %p = access %one, 0u; store %p, %n }");
  };
  EXPECT_THAT(WriteIr(kernel("1u")).capabilities(), ElementsAre(SpvCapabilityShader));
  const Written varying = WriteIr(kernel("%i"));
  EXPECT_THAT(varying.capabilities(), Contains(SpvCapabilityStorageBufferArrayNonUniformIndexing));
  for (const uint32_t pointer :
       {varying.Each(SpvOpStore, 0).at(0), varying.Each(SpvOpArrayLength, 2).at(0)})
    EXPECT_THAT(varying.All(SpvOpDecorate), Contains(Operands{pointer, SpvDecorationNonUniform}));
}

TEST(SpirvCapabilities, AHelperTestNeedsDemotionOnlyWhereThatIsUsed) {
  const std::string text =
      "fn main() -> f32 @location(0) @fragment { %1 = isHelperInvocation; %2 = convert<f32> %1; "
      "return %2 }";
  EXPECT_THAT(WriteIr(text).capabilities(), ElementsAre(SpvCapabilityShader));
  EXPECT_EQ(WriteIr(text, {.spirv = {.demote_to_helper_invocation = true}})
                .All(SpvOpIsHelperInvocationEXT)
                .size(),
            1U);
}

TEST(SpirvStreams, AreNamedOnlyIfThereAreSeveral) {
  const auto shader = [](std::string_view stream) {
    return Concat(
        "fn main() @geometry @input_points @output_points @output_vertices(2) { emitVertex 0u; "
        "endPrimitive ",
        stream, " }");
  };
  EXPECT_EQ(WriteIr(shader("0u")).All(SpvOpEmitVertex).size(), 1U);
  const Written several = WriteIr(shader("1u"));
  EXPECT_THAT(several.All(SpvOpEmitVertex), IsEmpty());
  EXPECT_EQ(several.All(SpvOpEmitStreamVertex).size(), 1U);
}

TEST(SpirvOverrides, AnUnsignedOneIsWidenedWithZeros) {
  const Written written = WriteIr(
      Concat("override %small: u8 = 200bu @id(0)\noverride %.1: u32 { %1 = convert<u32> %small; "
             "yield %1 }\n",
             "var<storage, read_write> %out: u32 @binding(0, 0)\n", kMain, "{ store %out, %.1 }"),
      {.spirv = {.keep_overrides = true}});
  EXPECT_THAT(written.Each(SpvOpSpecConstantOp, 2), ElementsAre(SpvOpSConvert, SpvOpBitwiseAnd));
  EXPECT_THAT(written.Each(SpvOpConstant, 2), Contains(0xFFU));
}

TEST(Validators, SayWhenTheyAreTooOld) {
  std::vector<Diagnostic> diagnostics;
  std::vector<uint32_t> words;
  ASSERT_TRUE(tools::Assemble(
      "OpCapability Shader\nOpExtension \"SPV_KHR_next_year\"\nOpMemoryModel Logical GLSL450",
      words, diagnostics));
  words.at(6) = 0xFFF0;
  EXPECT_FALSE(tools::ValidateSpirv(words, SpirvVersion::kAuto, diagnostics));
  EXPECT_THAT(diagnostics.at(0).message, HasSubstr("is too old to know SPV_KHR_next_year;"));
  EXPECT_FALSE(tools::ValidateVulkanGlsl(
      "#version 460\n#extension GL_KHR_next_year : require\nvoid main() {}", Stage::kCompute,
      diagnostics));
  EXPECT_THAT(diagnostics.at(1).message, HasSubstr("is too old to know GL_KHR_next_year;"));
}

}  // namespace
}  // namespace woad::spirv
