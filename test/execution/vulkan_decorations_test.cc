// What Vulkan's SPIR-V says about memory, precision and hints survives a trip through woad.
#include <absl/strings/str_split.h>
#include "execution/vulkan_input.h"
#include "woad/tools.h"

namespace woad::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

ReadResult Read(const VulkanShader& shader) {
  return ReadSpirv("test.spv",
                   {reinterpret_cast<const char*>(shader.words.data()), shader.words.size() * 4});
}

// The messages, then the validated assembly with its names.
std::string Rewritten(const VulkanShader& shader, WriteOptions options = {}) {
  ReadResult read = Read(shader);
  std::string assembly;
  if (read.module) {
    options.debug_info = true;
    const Program program = Compile(Pipeline::kSpirv, *read.module, options);
    if (!program.outputs.empty()) {
      tools::Disassemble(program.outputs[0].spirv, assembly, read.diagnostics);
    }
  }
  std::string messages;
  for (const Diagnostic& diagnostic : read.diagnostics) messages += diagnostic.message + '\n';
  return messages + assembly;
}

std::string Compute(const std::string& glsl, const WriteOptions& options = {}) {
  return Rewritten(FromGlsl(Stage::kCompute, glsl, false), options);
}
std::string Fragment(const std::string& glsl) {
  return Rewritten(FromGlsl(Stage::kFragment, glsl, false));
}

// A compute shader with the f32 buffer %data, whose element type is %word.
VulkanShader Assembled(const std::string& head, const std::string& declarations,
                       const std::string& body, const std::string& model = "GLSL450") {
  const std::vector<std::string> parts = absl::StrSplit(head, absl::MaxSplits(';', 1));
  return FromAssembly("OpCapability Shader\n" + parts.front() + "\nOpMemoryModel Logical " + model +
                      R"(
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    )" + parts.back() +
                      R"(
    OpName %data "data"
    OpDecorate %floats ArrayStride 4
    OpDecorate %Data Block
    OpMemberDecorate %Data 0 Offset 0
    OpDecorate %data DescriptorSet 0
    OpDecorate %data Binding 0
    %void = OpTypeVoid
    %action = OpTypeFunction %void
    %uint = OpTypeInt 32 0
    %float = OpTypeFloat 32
    %u0 = OpConstant %uint 0
    %u1 = OpConstant %uint 1
    %u2 = OpConstant %uint 2
    %u5 = OpConstant %uint 5
    %floats = OpTypeRuntimeArray %float
    %Data = OpTypeStruct %floats
    %to_data = OpTypePointer StorageBuffer %Data
    %word = OpTypePointer StorageBuffer %float
    %data = OpVariable %to_data StorageBuffer
    )" + declarations +
                      R"(
    %main = OpFunction %void None %action
    %entry = OpLabel
    %first = OpAccessChain %word %data %u0 %u0
    )" + body + "\nOpReturn\nOpFunctionEnd");
}

TEST(VulkanDecorations, MemoryQualifiers) {
  EXPECT_THAT(Compute(R"(
layout(binding = 0) buffer A { int plain; coherent int shared_with_others; } a;
layout(binding = 1) volatile buffer B { int x; } b;
layout(binding = 2) restrict buffer C { int x; } c;
layout(binding = 3, r32f) uniform coherent image2D d;
void main() { a.plain = b.x; c.x = 1; imageStore(d, ivec2(0), vec4(1)); })"),
              AllOf(HasSubstr("%a Coherent"), HasSubstr("%b Volatile"), HasSubstr("%c Restrict"),
                    HasSubstr("%d Coherent"), Not(HasSubstr("%c Coherent")),
                    Not(HasSubstr("NonWritable"))));
}

TEST(VulkanDecorations, MemoryOperandsOfVulkansModel) {
  const std::string model =
      "OpCapability VulkanMemoryModel\nOpExtension \"SPV_KHR_vulkan_memory_model\";";
  const auto stored = [&](const std::string& operands) {
    return Rewritten(Assembled(model, "%one = OpConstant %float 1",
                               "OpStore %first %one " + operands, "Vulkan"));
  };
  EXPECT_THAT(stored("MakePointerAvailable|NonPrivatePointer %u5"), HasSubstr("%data Coherent"));
  EXPECT_THAT(stored("Aligned|MakePointerAvailable|NonPrivatePointer 4 %u2"),
              AllOf(HasSubstr("OpStore"), Not(HasSubstr("Coherent"))));
  EXPECT_THAT(stored("Volatile"), HasSubstr("%data Volatile"));
  EXPECT_THAT(stored("Nontemporal"), HasSubstr("%float_1 Nontemporal"));
}

TEST(VulkanDecorations, ABufferThatNothingWritesIsReadOnly) {
  EXPECT_THAT(Compute(R"(
layout(binding = 0) buffer A { int x; } a;
layout(binding = 1) buffer B { int x; } b;
void main() { b.x = a.x; })"),
              AllOf(HasSubstr("%a NonWritable"), Not(HasSubstr("%b NonWritable"))));
}

TEST(VulkanDecorations, BarriersKeepTheirScopes) {
  const auto barriers = [](const std::string& calls) {
    return Compute(R"(
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer B { uint x; uint y; };
void main() { x = 1; )" +
                   calls + " y = 2; }");
  };
  EXPECT_THAT(barriers("memoryBarrierBuffer(); barrier();"),
              HasSubstr("OpControlBarrier %uint_2 %uint_1 %uint_328"));
  EXPECT_THAT(barriers("if (gl_LocalInvocationIndex == 0) memoryBarrierBuffer();"),
              AllOf(HasSubstr("OpMemoryBarrier %uint_1 %uint_72"), Not(HasSubstr("OpControl"))));
  EXPECT_THAT(barriers("groupMemoryBarrier();"), HasSubstr("OpMemoryBarrier %uint_2 %uint_328"));
  EXPECT_THAT(barriers("subgroupBarrier();"), HasSubstr("OpControlBarrier %uint_3 %uint_3"));
  EXPECT_THAT(barriers("atomicAdd(x, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, "
                       "gl_SemanticsRelease);"),
              ContainsRegex("OpMemoryBarrier %uint_1 %uint_72.*OpAtomicIAdd"));
  EXPECT_THAT(barriers("atomicAdd(x, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, "
                       "gl_SemanticsAcquire);"),
              ContainsRegex("OpAtomicIAdd.*OpMemoryBarrier %uint_1 %uint_72"));
}

TEST(VulkanDecorations, Hints) {
  EXPECT_THAT(Compute(R"(
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer B { int x; };
void main() {
  [[unroll]] for (int i = 0; i < 4; i++) x += i;
  [[dont_unroll]] for (int i = 0; i < 4; i++) x += i;
  [[flatten]] if (x > 0) x++;
  [[branch]] switch (x) { case 1: x++; }
  [[dependency_infinite]] for (int i = 0; i < 4; i++) x += i;
})"),
              AllOf(HasSubstr(" Unroll"), HasSubstr("DontUnroll"), HasSubstr(" Flatten"),
                    HasSubstr("DontFlatten"), Not(HasSubstr("DependencyInfinite")),
                    HasSubstr("loop hints other than Unroll and DontUnroll are not kept")));
}

TEST(VulkanDecorations, RelaxedPrecisionStaysOnFloats) {
  EXPECT_THAT(Fragment(R"(
layout(binding = 0) uniform mediump sampler2D picture;
layout(location = 0) in mediump vec2 uv;
layout(location = 0) out mediump vec4 color;
void main() {
  mediump float sum = 0;
  mediump int count = 0;
  for (mediump float x = 0; x < 4096; x += 1) { sum += x; count++; }
  color = texture(picture, uv) * sum * count;
})"),
              AllOf(HasSubstr("%picture RelaxedPrecision"), HasSubstr("%sum RelaxedPrecision"),
                    HasSubstr("%color RelaxedPrecision"), Not(HasSubstr("%count Relaxed")),
                    // The loop has no guard, and with 16 bits it would never end.
                    Not(HasSubstr("%x Relaxed"))));
}

TEST(VulkanDecorations, ExecutionModes) {
  EXPECT_THAT(Fragment(R"(
layout(early_fragment_tests) in;
layout(binding = 0) buffer B { int x; };
void main() { x = 1; gl_FragDepth = 0.5; })"),
              AllOf(HasSubstr("EarlyFragmentTests"), Not(HasSubstr("FragDepth\n"))));
  EXPECT_THAT(Fragment(R"(
layout(depth_unchanged) out float gl_FragDepth;
void main() { gl_FragDepth = gl_FragCoord.z; })"),
              HasSubstr("DepthUnchanged"));
  EXPECT_THAT(Compute(R"(
#extension GL_EXT_subgroup_uniform_control_flow : require
void main() [[subgroup_uniform_control_flow]] {})"),
              HasSubstr("SubgroupUniformControlFlowKHR"));
}

TEST(VulkanDecorations, AnyVertexOutputCanBeInvariant) {
  EXPECT_THAT(Rewritten(FromGlsl(Stage::kVertex, R"(
layout(location = 0) invariant out float depth;
void main() { depth = 1; gl_Position = vec4(1); })",
                                 false)),
              ContainsRegex("%depth[_0-9]* Invariant"));
}

TEST(VulkanDecorations, AnInitializerOutlastsTheOptionThatSkipsZeroing) {
  EXPECT_THAT(Compute(R"(
#extension GL_EXT_null_initializer : require
layout(binding = 0) buffer B { uint x; };
shared uint asked = {};
shared uint unasked;
void main() { x = asked + unasked; })",
                      {.zero_workgroup_memory = false}),
              AllOf(HasSubstr("OpStore %asked %uint_0"), Not(HasSubstr("OpStore %unasked"))));
}

TEST(VulkanDecorations, OneThatIsNotKeptIsNamed) {
  EXPECT_THAT(Rewritten(Assembled(";OpDecorate %data BindlessImageNV", "", "")),
              HasSubstr("the decoration BindlessImageNV is not kept"));
}

class VulkanValues : public OnPipeline {
 protected:
  template <typename T>
  static std::vector<T> Run(const VulkanShader& shader, const std::vector<T>& data) {
    const ReadResult read = Read(shader);
    EXPECT_TRUE(read.module) << read.diagnostics[0].message;
    Resources resources = {.buffers = {{{0, 0}, Pack(data)}}};
    if (read.module) Dispatch(Compile(pipeline(), *read.module), resources);
    return Unpack<T>(resources.buffers[0].bytes);
  }
};
INSTANTIATE_TEST_SUITE_P(, VulkanValues, kEveryPipeline, PipelineName);

TEST_P(VulkanValues, PreciseArithmeticIsNotRearranged) {
  const VulkanShader shader = FromGlsl(Stage::kCompute, R"(
layout(binding = 0) buffer B { float x[]; };
void main() {
  precise float absorbed = (x[0] + x[1]) - x[0];
  precise vec2 both = (vec2(x[0]) + x[1]) - x[0];
  x[2] = absorbed;
  x[3] = both.y;
})",
                                       false);
  EXPECT_THAT(Run<float>(shader, {0x1p30F, 1, 9, 9}), ElementsAre(0x1p30F, 1, 0, 0));
}

TEST_P(VulkanValues, ALoadStaysBeforeAStoreToItsAlias) {
  const VulkanShader shader = FromGlsl(Stage::kCompute, R"(
layout(binding = 0) readonly buffer Old { int before[]; };
layout(binding = 0) buffer New { int after[]; };
void main() { after[1] = before[0] + (after[0] = 5); after[2] = before[0]; })",
                                       false);
  EXPECT_THAT(Run<int32_t>(shader, {100, 0, 0}), ElementsAre(5, 105, 5));
}

TEST_P(VulkanValues, ConversionsRoundAsTheyAreTold) {
  if (pipeline() != Pipeline::kSpirv || !Supports(pipeline(), Ability::kF16))
    GTEST_SKIP() << "needs f16";
  const auto rounded = [](const std::string& mode, float x) {
    const VulkanShader shader = Assembled(
        "OpCapability Float16;OpDecorate %h FPRoundingMode " + mode, "%half = OpTypeFloat 16", R"(
      %x = OpLoad %float %first
      %h = OpFConvert %half %x
      %back = OpFConvert %float %h
      OpStore %first %back)");
    return Run<float>(shader, {x})[0];
  };
  // Halves are 2 apart here.
  EXPECT_EQ(rounded("RTE", 2051), 2052);
  EXPECT_EQ(rounded("RTE", 2049), 2048);
  EXPECT_EQ(rounded("RTZ", -2051.5F), -2050);
  EXPECT_EQ(rounded("RTP", 2048.5F), 2050);
  EXPECT_EQ(rounded("RTN", -2048.5F), -2050);
  EXPECT_EQ(rounded("RTZ", 1e9F), 65504);
  EXPECT_EQ(rounded("RTP", -1e9F), -65504);
}

}  // namespace
}  // namespace woad::test
