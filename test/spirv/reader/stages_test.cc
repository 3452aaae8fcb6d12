// The stages, builtins and execution modes that WGSL lacks, as the IR holds them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include "ir/validate.h"
#include "woad/link.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using Edits = std::vector<std::pair<std::string, std::string>>;

// A shader of expectations/from_spirv/, with each edit made wherever it fits.
std::string Sample(const std::string& name, const Edits& edits = {}) {
  std::stringstream file;
  file << std::ifstream(WOAD_SOURCE_DIR "/expectations/from_spirv/" + name + ".spvasm").rdbuf();
  std::string text = file.str();
  for (const auto& [from, to] : edits)
    EXPECT_NE(absl::StrReplaceAll({{from, to}}, &text), 0) << from;
  return text;
}

// `head` has the entry points, modes and decorations, and `body` is that of %main.
std::string Shader(const std::string& head, const std::string& declarations,
                   const std::string& body) {
  return absl::StrCat("OpCapability Shader OpMemoryModel Logical GLSL450\n", head, R"(
      %void = OpTypeVoid %action = OpTypeFunction %void
      %uint = OpTypeInt 32 0 %float = OpTypeFloat 32 %vec2 = OpTypeVector %float 2
      %u0 = OpConstant %uint 0 %u1 = OpConstant %uint 1 %u2 = OpConstant %uint 2
      %u32 = OpConstant %uint 32 %f1 = OpConstant %float 1 %f2 = OpConstant %float 2
      %in_float = OpTypePointer Input %float %out_float = OpTypePointer Output %float
      %in_uint = OpTypePointer Input %uint
      )",
                      declarations, "\n%main = OpFunction %void None %action %entry = OpLabel\n",
                      body, "\nOpReturn OpFunctionEnd");
}

std::vector<uint32_t> Assemble(const std::string& text) {
  std::vector<uint32_t> words;
  std::vector<Diagnostic> diagnostics;
  EXPECT_TRUE(tools::Assemble(text, words, diagnostics)) << diagnostics[0].message;
  return words;
}

ReadResult Read(const std::vector<uint32_t>& words) {
  return ReadSpirv("", {reinterpret_cast<const char*>(words.data()), words.size() * 4});
}

std::string IrOf(const Module& module) {
  EXPECT_EQ(ir::Validate(module.contents()), "");
  WriteOptions options;
  options.format = Format::kIr;
  return Write(module, options).outputs.at(0).text;
}

// The IR, or why there is none.
std::string Ir(const std::string& text) {
  const ReadResult read = Read(Assemble(text));
  return read.module ? IrOf(*read.module) : "refused: " + read.diagnostics.back().message;
}

constexpr const char* kControl =
    "OpEntryPoint TessellationControl %main \"main\" %a %b OpExecutionMode %main OutputVertices 2 "
    "OpName %a \"a\" OpName %b \"b\" ";

TEST(Stages, WholeArraysOfVerticesAreCopied) {
  const std::string ir =
      Ir(Shader(absl::StrCat(kControl, "OpDecorate %a Location 0 OpDecorate %b Location 0"),
                R"(%all = OpTypeArray %float %u32 %two = OpTypeArray %float %u2
         %in = OpTypePointer Input %all %out = OpTypePointer Output %two
         %a = OpVariable %in Input %b = OpVariable %out Output)",
                R"(%x = OpLoad %all %a %last = OpCompositeExtract %float %x 31
         %y = OpCompositeConstruct %two %f1 %last OpStore %b %y)"));
  EXPECT_THAT(ir, AllOf(ContainsRegex("less %[0-9]+, 32u"), HasSubstr("access %b.1, 0u"),
                        HasSubstr("access %b.1, 1u"), ContainsRegex("store %[0-9]+, 1f")));
}

TEST(Stages, EachInvocationInitializesItsVertexAndTheFirstThePatch) {
  const std::string ir = Ir(
      Shader(absl::StrCat(kControl,
                          "OpDecorate %a Location 0 OpDecorate %b Location 0 OpDecorate %b Patch"),
             R"(%two = OpTypeArray %float %u2 %out = OpTypePointer Output %two
         %both = OpConstantComposite %two %f1 %f2
         %a = OpVariable %out Output %both %b = OpVariable %out_float Output %f2)",
             ""));
  EXPECT_THAT(ir, AllOf(ContainsRegex("access %a.1, %[0-9]+ @unguarded"),
                        HasSubstr("f32 @location(0) @per_patch"),
                        HasSubstr(" {\n    store %b.1, 2f\n  }\n  workgroupBarrier")));
}

TEST(Stages, ALevelThatStartsAtZeroIsWritten) {
  EXPECT_THAT(Ir(Shader(R"(OpEntryPoint TessellationControl %main "main" %a
                           OpDecorate %a BuiltIn TessLevelInner)",
                        R"(%two = OpTypeArray %float %u2 %out = OpTypePointer Output %two
                           %zero = OpConstantNull %two %a = OpVariable %out Output %zero)",
                        "")),
              HasSubstr("store %tess_level_inner, array<f32, 2>()"));
}

TEST(Stages, AnIndexStaysWithinItsOwnComponents) {
  const std::string ir = Ir(Shader(
      R"(OpEntryPoint TessellationEvaluation %main "main" %a %i OpName %a "a"
         OpDecorate %a Location 0 OpDecorate %a Component 1 OpDecorate %i BuiltIn PrimitiveId)",
      "%out = OpTypePointer Output %vec2 %a = OpVariable %out Output %i = OpVariable %in_uint "
      "Input",
      R"(%n = OpLoad %uint %i %p = OpAccessChain %out_float %a %n OpStore %p %f1
         %q = OpAccessChain %out_float %a %u1 OpStore %q %f2)"));
  EXPECT_THAT(ir, AllOf(HasSubstr("%a.1: vec3f @location(0)"),
                        HasSubstr("%2 = min %1, 1u\n  %3 = add %2, 1u\n  %4 = access %a.1, %3"),
                        HasSubstr("%5 = access %a.1, 2u\n  store %5, 2f")));
}

TEST(Stages, EntryPointsShareNoInputOrOutput) {
  const std::string ir = Ir(Shader(
      R"(OpEntryPoint Vertex %main "first" %a OpEntryPoint TessellationEvaluation %main "second" %a
         OpEntryPoint TessellationEvaluation %main "third" %a OpName %a "a" OpDecorate %a Location 0)",
      R"(%a = OpVariable %out_float Output
         %set = OpFunction %void None %action %start = OpLabel OpStore %a %f1 OpReturn OpFunctionEnd)",
      "%call = OpFunctionCall %void %set"));
  EXPECT_THAT(ir, AllOf(HasSubstr("store %a, 1f"), HasSubstr("store %a.1, 1f"),
                        HasSubstr("store %a.2, 1f")));
}

TEST(Stages, AFlatFloatTravelsBesideAnInteger) {
  const auto shader = [](const std::string& flat) {
    return Shader(R"(OpEntryPoint Fragment %main "main" %a %b OpDecorate %a Location 0
                     OpDecorate %b Location 0 OpDecorate %b Component 1 OpDecorate %b Flat )" +
                      flat,
                  "%a = OpVariable %in_float Input %b = OpVariable %in_uint Input",
                  "%x = OpLoad %float %a");
  };
  EXPECT_THAT(Ir(shader("OpDecorate %a Flat")),
              AllOf(HasSubstr("vec2u @location(0) @interpolate(flat)"), HasSubstr("bitcast<f32>")));
  EXPECT_THAT(Ir(shader("")), HasSubstr("does not fit beside the others"));
}

TEST(Stages, EachBlockOfAnArrayIsCapturedToItsOwnBuffer) {
  const auto shader = [](const std::string& mode) {
    return Shader(R"(OpEntryPoint Vertex %main "main" %a )" + mode + R"(
        OpDecorate %a Location 0 OpDecorate %a XfbBuffer 1 OpDecorate %a XfbStride 8
        OpMemberDecorate %block 0 Offset 4)",
                  R"(%block = OpTypeStruct %float %two = OpTypeArray %block %u2
        %out = OpTypePointer Output %two %a = OpVariable %out Output)",
                  "");
  };
  EXPECT_THAT(
      Ir(shader("OpExecutionMode %main Xfb")),
      AllOf(HasSubstr("@location(0) @xfb(1, 4, 8)"), HasSubstr("@location(1) @xfb(2, 4, 8)")));
  EXPECT_THAT(Ir(shader("")), AllOf(HasSubstr("@location(1)"), Not(HasSubstr("@xfb"))));
}

TEST(Stages, WhatChangesMeanwhileIsLoadedWhereItIsRead) {
  EXPECT_THAT(Ir(Sample("ray_intersection")),
              ContainsRegex("ray_t_max.*@volatile|@volatile.*ray_t_max"));
  EXPECT_THAT(
      Ir(Shader(R"(OpEntryPoint RayGenerationKHR %main "main" %a
                           OpDecorate %a BuiltIn SubgroupLocalInvocationId)",
                "%a = OpVariable %in_uint Input", "%x = OpLoad %uint %a")),
      AllOf(HasSubstr("@volatile"), HasSubstr("load %subgroup_invocation_id\n  %2 = let %1")));
}

std::string WithFloatModes(const std::string& head, uint32_t flags = 0) {
  return Ir(
      Shader(R"(OpEntryPoint Fragment %main "main" %a OpDecorate %a Location 0 )" + head,
             absl::StrCat("%flags = OpConstant %uint ", flags, " %a = OpVariable %in_float Input"),
             "%x = OpLoad %float %a %sum = OpFAdd %float %x %x"));
}

TEST(Stages, FloatControlsKeepTheirWidths) {
  EXPECT_THAT(WithFloatModes("OpExecutionMode %main DenormPreserve 16 "
                             "OpExecutionMode %main RoundingModeRTZ 64"),
              HasSubstr("@denorm_preserve_16 @round_to_zero_64"));
  EXPECT_THAT(WithFloatModes("OpExecutionMode %main DenormPreserve 8"), HasSubstr("refused"));
}

TEST(Stages, FastMathFlagsOnlyGetStricter) {
  // FPFastMathDefault, which older assemblers lack.
  const std::string mode = "OpExecutionModeId %main !6028 %float %flags";
  const auto precise = HasSubstr("@precise");
  const auto preserves = HasSubstr("@signed_zero_inf_nan_preserve_32");
  EXPECT_THAT(WithFloatModes(mode, 0x7000F), AllOf(HasSubstr("add"), Not(precise), Not(preserves)));
  EXPECT_THAT(WithFloatModes(mode, 0x7000E), AllOf(Not(precise), preserves));
  EXPECT_THAT(WithFloatModes(mode, 0x1000F), AllOf(precise, Not(preserves)));
  EXPECT_THAT(WithFloatModes("OpDecorate %sum FPFastMathMode NotNaN"), AllOf(precise, preserves));
}

TEST(Stages, RefusesWhatAStageCannotHave) {
  const auto in = [](const std::string& model, const std::string& body,
                     const std::string& declarations = "") {
    return Shader(absl::StrCat("OpEntryPoint ", model, " %main \"main\""), declarations, body);
  };
  const auto compute = [](const std::string& mode, const std::string& body) {
    return Shader(
        "OpEntryPoint GLCompute %main \"main\" OpExecutionMode %main LocalSize 2 2 1 " + mode, "",
        body);
  };
  const std::string quads = "OpExecutionMode %main DerivativeGroupQuadsNV";
  const std::string slope = "%slope = OpDPdx %float %f1";
  EXPECT_THAT(Ir(compute(quads, slope)),
              AllOf(HasSubstr("@derivative_group_quads"), HasSubstr("dpdx")));
  const std::pair<std::string, const char*> cases[] = {
      {in("Vertex", "OpEmitVertex"), "'emitVertex' in the vertex shader 'main'"},
      {in("MissKHR", "OpTerminateRayKHR %next = OpLabel"), "'terminateRay' in the miss shader"},
      {in("TessellationEvaluation", "OpControlBarrier %u2 %u2 %u0"), "barriers in the tess_eval"},
      {in("TessellationControl", "OpStore %a %f1",
          "%shared = OpTypePointer Workgroup %float %a = OpVariable %shared Workgroup"),
       "workgroup memory in the tess_control shader"},
      {in("Fragment", "OpStore %a %f1",
          "%payload = OpTypePointer RayPayloadKHR %float %a = OpVariable %payload RayPayloadKHR"),
       "ray_payload memory in the fragment shader"},
      {in("Geometry", ""), "does not say what its primitives are"},
      {Sample("ray_intersection", {{"RayTracingKHR", "RayTracingNV"}}), "SPV_NV_ray_tracing"},
      {in("MeshNV", ""), "the MeshNV stage"},
      {compute("", slope), "derivatives and implicit levels of detail in the compute shader"},
      {compute(quads, "OpKill %next = OpLabel"), "discard in the compute shader"},
      {Sample("tess_evaluation", {{"VertexOrderCw", "Quads"}}), "Quads contradicts another"},
      {Sample("tess_evaluation", {{"OpDecorate %tallest Patch", ""}}),
       "an element for each vertex"},
      {Sample("tess_evaluation", {{"BuiltIn TessCoord", "BuiltIn PrimitiveId"}}),
       "PrimitiveId cannot be a 'vec3<f32>'"},
      {Sample("tess_evaluation", {{"BuiltIn TessCoord", "BuiltIn FragCoord"}}),
       "FragCoord as an input of a tess_evaluation shader"},
      {Sample("transform_feedback", {{"XfbStride 48", "XfbStride 24"}}), "XfbStride to hold it"},
      {Sample("barycentrics", {{"PerVertexKHR", "ExplicitInterpAMD"}}),
       "the decoration ExplicitInterpAMD"},
      {Sample("wide_varyings", {{"%depth Location 0", "%depth Location 2"}}),
       "second location of a 64-bit vector"},
  };
  for (const auto& [shader, message] : cases) {
    EXPECT_THAT(Ir(shader), AllOf(HasSubstr("refused"), HasSubstr(message)));
  }
}

TEST(Stages, DroppingDebugPrintfIsAWarning) {
  const ReadResult read = Read(Assemble(
      Shader(R"(%set = OpExtInstImport "NonSemantic.DebugPrintf" OpEntryPoint Vertex %main "main"
                %text = OpString "%f")",
             "", "%call = OpExtInst %void %set 1 %text %f1")));
  ASSERT_TRUE(read.module);
  EXPECT_THAT(read.diagnostics.at(0).message, HasSubstr("debugPrintf"));
}

TEST(SpirvReader, AnIntegerAndAFloatMayShareASpecializationId) {
  const ReadResult read = Read(Assemble(Shader(
      R"(OpEntryPoint Vertex %main "main" %a OpName %a "a" OpDecorate %a Location 0
         OpDecorate %whole SpecId 0 OpDecorate %real SpecId 0 OpName %whole "whole")",
      R"(%whole = OpSpecConstant %uint 1 %real = OpSpecConstant %float 2
         %a = OpVariable %out_float Output)",
      "OpStore %a %real")));
  ASSERT_TRUE(read.module);
  WriteOptions options;
  options.format = Format::kGlsl;
  EXPECT_THAT(Write(*read.module, options).outputs.at(0).text, HasSubstr("a = 2.0"));
  options.overrides = {{"whole", 0x40400000}};
  EXPECT_THAT(Write(*read.module, options).outputs.at(0).text, HasSubstr("a = 3.0"));
}

TEST(SpirvReader, ConstantsThatShareAnIdKeepTheirOwnDefaults) {
  const ReadResult read = Read(Assemble(Shader(
      R"(OpEntryPoint Vertex %main "main" %a OpName %a "a" OpDecorate %a Location 0
         OpDecorate %first SpecId 0 OpDecorate %second SpecId 0)",
      R"(%first = OpSpecConstant %float 1 %second = OpSpecConstant %float 128
         %a = OpVariable %out_float Output)",
      "OpStore %a %second")));
  ASSERT_TRUE(read.module);
  const auto written = [&](std::vector<OverrideValue> overrides) {
    return Write(*read.module, {.format = Format::kGlsl, .overrides = std::move(overrides)})
        .outputs.at(0)
        .text;
  };
  EXPECT_THAT(written({}), HasSubstr("a = 128.0"));
  EXPECT_THAT(written({{"0", 1}}), HasSubstr("a = 1.0"));
  EXPECT_THAT(written({{"0", 5}}), HasSubstr("a = 5.0"));
}

TEST(Stages, LinkingKeepsWhatIsCapturedOrInterpolated) {
  const ReadResult vertex = Read(Assemble(Sample("transform_feedback")));
  const auto link = [&](const std::string& fragment) {
    return Link({*vertex.module}, {*Read(Assemble(fragment)).module});
  };
  const LinkResult linked = link(Sample("barycentrics"));
  ASSERT_TRUE(linked.vertex.module);
  EXPECT_THAT(IrOf(*linked.vertex.module), HasSubstr("vec2f @location(2) @xfb(1, 24, 48)"));
  const LinkResult unmatched =
      link(Sample("barycentrics", {{"%height Location 0", "%height Location 7"}}));
  ASSERT_FALSE(unmatched.fragment.module);
  EXPECT_THAT(unmatched.fragment.diagnostics[0].message,
              HasSubstr("'height' at location 7 has no output"));
}

TEST(Stages, WhateverIsAcceptedIsValid) {
  std::mt19937 random(1);
  size_t accepted = 0;
  for (const char* name : {"geometry_stage", "geometry_streams", "tess_control", "tess_evaluation",
                           "task_stage", "mesh_stage", "ray_generation", "ray_any_hit", "ray_query",
                           "interpolate_at", "barycentrics", "transform_feedback", "clocks"}) {
    const std::vector<uint32_t> original = Assemble(Sample(name));
    for (int round = 0; round < 1000; ++round) {
      std::vector<uint32_t> words = original;
      uint32_t& word = words[5 + random() % (words.size() - 5)];
      word = (word & 0xFFFF0000) | random() % (word > 0xFFFF ? 260 : original[3]);
      const ReadResult read = Read(words);
      if (!read.module) continue;
      ++accepted;
      ASSERT_EQ(ir::Validate(read.module->contents()), "") << name << ", round " << round;
    }
  }
  EXPECT_GT(accepted, 1000U);
}

}  // namespace
}  // namespace woad
