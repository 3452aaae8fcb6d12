#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include "ir/validate.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// One entry point, by default a fragment shader. Locals come first in `body`.
struct Shader {
  std::string head;
  std::string declarations;
  std::string body;
  std::string functions;
  std::string interface = "%out";
  std::string stage = "Fragment";

  std::vector<uint32_t> Words() const {
    const std::string text = R"(
      OpCapability Shader
      %glsl = OpExtInstImport "GLSL.std.450"
      OpMemoryModel Logical GLSL450
      OpEntryPoint )" + stage +
                             " %main \"main\" " + interface + "\n" + head + R"(
      OpName %out "out"
      OpDecorate %out Location 0
      %void = OpTypeVoid
      %bool = OpTypeBool
      %int = OpTypeInt 32 1
      %float = OpTypeFloat 32
      %vec2 = OpTypeVector %float 2
      %vec4 = OpTypeVector %float 4
      %action = OpTypeFunction %void
      %out_ptr = OpTypePointer Output %float
      %local_ptr = OpTypePointer Function %int
      %out = OpVariable %out_ptr Output
      %i0 = OpConstant %int 0
      %i1 = OpConstant %int 1
      %i2 = OpConstant %int 2
      %f1 = OpConstant %float 1
      %uv = OpConstantComposite %vec2 %f1 %f1
      %true = OpConstantTrue %bool
      )" + declarations + "\n%main = OpFunction %void None %action\n%entry = OpLabel\n" +
                             body + "\nOpReturn\nOpFunctionEnd\n" + functions;
    std::vector<uint32_t> words;
    std::vector<Diagnostic> diagnostics;
    EXPECT_TRUE(tools::Assemble(text, words, diagnostics)) << diagnostics[0].message;
    return words;
  }
};

std::string_view BytesOf(const std::vector<uint32_t>& words) {
  return {reinterpret_cast<const char*>(words.data()), words.size() * 4};
}

ReadResult Read(const Shader& shader, const ReadOptions& options = {}) {
  return ReadSpirv("test.spv", BytesOf(shader.Words()), options);
}

std::string Messages(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.message + '\n';
  return text;
}

// The WGSL and any warnings, or why there is none. What is written must be accepted again.
std::string Wgsl(const ReadResult& read, WriteOptions options = {}) {
  if (!read.module) return "refused: " + Messages(read.diagnostics);
  EXPECT_EQ(ir::Validate(read.module->contents()), "");
  options.format = Format::kWgsl;
  const WriteResult written = Write(*read.module, options);
  if (!written.ok()) return "not written: " + Messages(written.diagnostics);
  const std::string& text = written.outputs[0].text;
  EXPECT_EQ(Messages(ReadWgsl("again", text).diagnostics), "") << text;
  return text + Messages(written.diagnostics);
}
std::string Wgsl(const Shader& shader) { return Wgsl(Read(shader)); }

Shader CountingLoop() {
  return {.head = R"(OpName %i "i"
                     OpName %limit "limit"
                     OpName %half "half"
                     OpDecorate %limit SpecId 7)",
          .declarations = "%limit = OpSpecConstant %int 4",
          .body = R"(
      %i = OpVariable %local_ptr Function
      OpStore %i %i0
      OpBranch %header
      %header = OpLabel
      OpLoopMerge %after %continue None
      OpBranch %test
      %test = OpLabel
      %a = OpLoad %int %i
      %small = OpSLessThan %bool %a %limit
      %large = OpLogicalNot %bool %small
      OpSelectionMerge %tested None
      OpBranchConditional %large %second %tested
      %second = OpLabel
      %b = OpLoad %int %i
      %other = OpIEqual %bool %b %i2
      OpBranch %tested
      %tested = OpLabel
      %either = OpPhi %bool %small %test %other %second
      OpBranchConditional %either %body %after
      %body = OpLabel
      %c = OpLoad %int %i
      %half = OpSDiv %int %c %i2
      %real = OpConvertSToF %float %half
      OpStore %out %real
      OpBranch %continue
      %continue = OpLabel
      %d = OpLoad %int %i
      %next = OpIAdd %int %d %i1
      OpStore %i %next
      OpBranch %header
      %after = OpLabel)"};
}

// A combined image-sampler at binding 1, which `body` uses as %both.
Shader WithImage(const std::string& image, const std::string& body, const std::string& head = "") {
  return {
      .head = "OpName %map \"map\"\nOpDecorate %map DescriptorSet 0\nOpDecorate %map Binding 1\n" +
              head,
      .declarations = "%image = OpTypeImage %float " + image + R"(
            %sampled = OpTypeSampledImage %image
            %map_ptr = OpTypePointer UniformConstant %sampled
            %map = OpVariable %map_ptr UniformConstant
            %second = OpVariable %map_ptr UniformConstant)",
      .body = "%both = OpLoad %sampled %map\n" + body};
}

constexpr const char* kPlain2D = "2D 0 0 0 1 Unknown";
constexpr const char* kSample = "%texel = OpImageSampleImplicitLod %vec4 %both %uv\n";
constexpr const char* kCompare = "%lit = OpImageSampleDrefImplicitLod %float %both %uv %f1\n";

TEST(SpirvReader, RecoversTheShapeOfTheSource) {
  EXPECT_THAT(Wgsl(CountingLoop()),
              AllOf(HasSubstr("@id(7) override limit"), HasSubstr("for (var i = 0"),
                    HasSubstr("i < limit || i == 2"), HasSubstr("let half = i / 2")));
}

TEST(SpirvReader, ALocalThatTheCalleeOnlyReadsIsPassedByValue) {
  EXPECT_THAT(Wgsl({.head = "OpName %from \"source\"\nOpName %to \"result\"",
                    .declarations = "%type = OpTypeFunction %void %local_ptr %local_ptr",
                    .body = R"(%a = OpVariable %local_ptr Function
                               %b = OpVariable %local_ptr Function
                               %none = OpFunctionCall %void %copy %a %b)",
                    .functions = R"(%copy = OpFunction %void None %type
                                    %from = OpFunctionParameter %local_ptr
                                    %to = OpFunctionParameter %local_ptr
                                    %start = OpLabel
                                    OpCopyMemory %to %from
                                    OpReturn
                                    OpFunctionEnd)"}),
              HasSubstr("(source: i32, result: ptr<function, i32>)"));
}

TEST(SpirvReader, TakesEitherByteOrderAtAnyAlignment) {
  const std::string native(BytesOf(CountingLoop().Words()));
  std::string swapped = ' ' + native;
  for (auto word = swapped.begin() + 1; word != swapped.end(); word += 4)
    std::reverse(word, word + 4);
  EXPECT_EQ(Wgsl(ReadSpirv("", std::string_view(swapped).substr(1))), Wgsl(ReadSpirv("", native)));
}

TEST(SpirvReader, RefusesBadHeaders) {
  const auto with = [](size_t at, uint32_t word) {
    std::vector<uint32_t> words = Shader{}.Words();
    words.at(at) = word;
    return Wgsl(ReadSpirv("", BytesOf(words)));
  };
  EXPECT_THAT(with(0, 1), HasSubstr("magic number"));
  EXPECT_THAT(with(1, 0x10700), HasSubstr("SPIR-V 1.7"));
  EXPECT_THAT(with(3, UINT32_MAX), HasSubstr("id bound is past the limit"));
  EXPECT_THAT(with(3, 2), HasSubstr("outside the module's bound"));
  EXPECT_THAT(with(5, 0), HasSubstr("wrong length"));
}

TEST(SpirvReader, WhateverItAcceptsIsValid) {
  std::mt19937 random(1);
  size_t accepted = 0;
  for (const Shader& shader :
       {CountingLoop(), WithImage(kPlain2D, std::string(kSample) + kCompare)}) {
    const std::vector<uint32_t> original = shader.Words();
    for (size_t size = 0; size < original.size() * 4; size += 3) {
      EXPECT_FALSE(ReadSpirv("", BytesOf(original).substr(0, size)).module);
    }
    for (int round = 0; round < 3000; ++round) {
      std::vector<uint32_t> words = original;
      uint32_t& word = words[5 + random() % (words.size() - 5)];
      word = (word & 0xFFFF0000) | random() % (word > 0xFFFF ? 260 : original[3]);
      const ReadResult read = ReadSpirv("", BytesOf(words));
      EXPECT_TRUE(read.module || !read.diagnostics.empty());
      if (!read.module) continue;
      ++accepted;
      ASSERT_EQ(ir::Validate(read.module->contents()), "");
    }
  }
  EXPECT_GT(accepted, 100U);
}

TEST(SpirvReader, RefusesByName) {
  const auto of_type = [&](const std::string& type) {
    return Shader{.declarations = type + "\n%null = OpConstantNull %type",
                  .body = "%copy = OpCopyObject %type %null"};
  };
  const std::pair<Shader, const char*> cases[] = {
      {{.stage = "MeshNV"}, "the MeshNV stage"},
      {of_type("%type = OpTypeFloat 8"), "floats other than"},
      {of_type("%type = OpTypePointer Private %int"), "variable pointers"},
      {{.head = "OpDecorate %at BuiltIn BaryCoordSmoothAMD",
        .declarations = "%ptr = OpTypePointer Input %vec2\n%at = OpVariable %ptr Input",
        .body = "%copy = OpLoad %vec2 %at",
        .interface = "%at"},
       "the builtin BaryCoordSmoothAMD"},
      {{.body = "%slope = OpDPdx %float %f1", .stage = "Vertex"}, "derivatives"},
      {WithImage("Rect 0 0 0 1 Unknown", ""), "rectangle and tile images"},
      {WithImage(kPlain2D, "%copy = OpSelect %sampled %true %both %both"),
       "an image or sampler that is copied"},
      {{.body = "%sum = OpFAdd %float %f1 %i1"}, "has 'i32' where 'f32' belongs"},
      {{.body = "%sum = OpFAdd %float %f1 %sum"}, "defined before this use"},
      {{.body = "%none = OpFunctionCall %void %main"}, "is recursive"},
      {{.body = "OpBranch %again\n%again = OpLabel\nOpBranchConditional %true %again %on\n%on = "
                "OpLabel"},
       "heads no loop"},
      {{.body = "OpBranch %on\n%on = OpLabel\n%phi = OpPhi %int %i0 %on"}, "predecessors"},
  };
  for (const auto& [shader, message] : cases) {
    EXPECT_THAT(Wgsl(shader), AllOf(HasSubstr("refused: "), HasSubstr(message)));
  }
}

TEST(SpirvReader, ARefusalHasTheSourceLine) {
  const ReadResult read = Read({.head = "%file = OpString \"water.frag\"",
                                .declarations = "%tiny = OpTypeFloat 8",
                                .body = "OpLine %file 12 3\n%narrow = OpFConvert %tiny %f1"});
  ASSERT_EQ(read.diagnostics.size(), 1U);
  EXPECT_EQ(read.diagnostics[0].location.file, "water.frag");
  EXPECT_EQ(read.diagnostics[0].location.line, 12U);
}

TEST(SpirvReader, HintsAndDebugInformationChangeNothing) {
  const Shader plain = {.body = "%sum = OpFAdd %float %f1 %f1\nOpStore %out %sum"};
  EXPECT_EQ(Wgsl({.head = R"(%printf = OpExtInstImport "NonSemantic.DebugPrintf"
                             %text = OpString "%f"
                             OpDecorate %sum RelaxedPrecision
                             OpDecorate %out Volatile
                             OpDecorate %out Coherent)",
                  .declarations = "%unused = OpTypeFloat 64",
                  .body = R"(OpLine %text 1 1
                             %sum = OpFAdd %float %f1 %f1
                             %said = OpExtInst %void %printf 1 %text %sum
                             OpNoLine
                             OpStore %out %sum Volatile)"}),
            Wgsl(plain));
}

TEST(SpirvReader, UnusedPerVertexMembersAreDropped) {
  EXPECT_THAT(Wgsl({.head = R"(OpMemberDecorate %PerVertex 0 BuiltIn Position
                               OpMemberDecorate %PerVertex 1 BuiltIn PointSize
                               OpMemberDecorate %PerVertex 2 BuiltIn ClipDistance
                               OpMemberDecorate %PerVertex 3 BuiltIn CullDistance)",
                    .declarations = R"(%one = OpTypeArray %float %i1
                                       %PerVertex = OpTypeStruct %vec4 %float %one %one
                                       %ptr = OpTypePointer Output %PerVertex
                                       %vertex = OpVariable %ptr Output)",
                    .body = "%size = OpAccessChain %out_ptr %vertex %i1\nOpStore %size %f1",
                    .interface = "%vertex",
                    .stage = "Vertex"}),
              AllOf(HasSubstr("@builtin(position)"), Not(HasSubstr("clip_distances")),
                    Not(HasSubstr("point"))));
}

TEST(SpirvReader, TextureAndSamplerTypesFollowTheirUse) {
  EXPECT_THAT(Wgsl(WithImage(kPlain2D, kSample)),
              AllOf(HasSubstr("@binding(1) var map: texture_2d<f32>"),
                    HasSubstr("@binding(501) var map_sampler: sampler;")));
  EXPECT_THAT(Wgsl(WithImage(kPlain2D, kCompare)),
              AllOf(HasSubstr("map: texture_depth_2d"), HasSubstr(": sampler_comparison;"),
                    Not(HasSubstr(": sampler;"))));
  EXPECT_THAT(Wgsl(WithImage(kPlain2D, std::string(kSample) + kCompare)),
              AllOf(HasSubstr("@binding(501) var map_sampler: sampler;"),
                    HasSubstr("@binding(502) var map_sampler_1: sampler_comparison;")));
}

TEST(SpirvReader, SplitSamplersNeverCollide) {
  const Shader shader = WithImage(kPlain2D, kSample, "OpDecorate %second Binding 501");
  const auto place = [&](const std::vector<BindingMove>& mapping) {
    const ReadResult read = Read(shader, {.sampler_mapping = mapping});
    EXPECT_EQ(read.split_samplers.size(), read.module ? 1U : 0U);
    return read.module ? std::optional(read.split_samplers[0].to) : std::nullopt;
  };
  EXPECT_EQ(place({}), (BindingPoint{0, 502}));
  EXPECT_EQ(place({{{0, 1}, {2, 3}}}), (BindingPoint{2, 3}));
  EXPECT_EQ(place({{{0, 9}, {0, 502}}}), (BindingPoint{0, 503}));
  EXPECT_EQ(place({{{0, 1}, {0, 501}}}), std::nullopt);
}

TEST(SpirvReader, ASamplerAtTheBindingOfAnImageIsSplitFromIt) {
  Shader shader =
      WithImage(kPlain2D, "%used = OpLoad %sampler %half", "OpDecorate %half Binding 1");
  shader.declarations += R"(
    %sampler = OpTypeSampler
    %sampler_ptr = OpTypePointer UniformConstant %sampler
    %half = OpVariable %sampler_ptr UniformConstant)";
  const ReadResult read = Read(shader);
  ASSERT_EQ(read.split_samplers.size(), 2U);
  EXPECT_EQ(read.split_samplers[1].from, (BindingPoint{0, 1}));
  EXPECT_EQ(read.split_samplers[1].to, (BindingPoint{0, 502}));
}

TEST(SpirvReader, WhatIsNoErrorInSpirvIsNoneInWgsl) {
  const ReadResult read = Read({.head = "OpDecorate %zero SpecId 0",
                                .declarations = R"(%zero = OpSpecConstant %int 0
                                  %ratio = OpSpecConstantOp %int SDiv %i2 %zero
                                  %infinity = OpConstant %float 0x1p+128)",
                                .body = R"(%a = OpSDiv %int %ratio %zero
                                  %b = OpSRem %int %a %i0
                                  %c = OpConvertSToF %float %b
                                  %d = OpExtInst %float %glsl FMin %c %infinity
                                  %e = OpVectorExtractDynamic %float %uv %i2
                                  %f = OpFAdd %float %d %e
                                  OpStore %out %f)"});
  const ReadResult again = ReadWgsl("", Wgsl(read));
  ASSERT_TRUE(again.module);
  // Making the pipeline is when a division by an override of 0 would be an error.
  EXPECT_EQ(Messages(Write(*again.module, {}).diagnostics), "");
}

TEST(SpirvReader, AnIdThatWgslLacksNeedsAValue) {
  const ReadResult read = Read({.head = "OpDecorate %n SpecId 65536",
                                .declarations = "%n = OpSpecConstant %float 3",
                                .body = "OpStore %out %n"});
  EXPECT_THAT(Wgsl(read), StartsWith("not written: "));
  EXPECT_THAT(Wgsl(read, {.overrides = {{"65536", 5}}}), HasSubstr("5.0"));
}

TEST(SpirvReader, AnOverrideThatSizesALocalArrayIsFixedInWgsl) {
  const ReadResult read = Read({.head = "OpName %n \"n\"\nOpDecorate %n SpecId 0",
                                .declarations = R"(%n = OpSpecConstant %int 3
                                  %more = OpSpecConstantOp %int IAdd %n %i1
                                  %array = OpTypeArray %int %more
                                  %ptr = OpTypePointer Function %array)",
                                .body = R"(%all = OpVariable %ptr Function
                                  %one = OpAccessChain %local_ptr %all %i2
                                  OpStore %one %i1)"});
  EXPECT_THAT(Wgsl(read), AllOf(HasSubstr("array<i32, 4>"), HasSubstr("'n' sizes an array")));
  EXPECT_THAT(Wgsl(read, {.overrides = {{"0", 1}}}),
              AllOf(HasSubstr("array<i32, 2>"), Not(HasSubstr("sizes an array"))));
}

TEST(SpirvReader, ALoneMemoryBarrierNeedsUniformControlFlow) {
  const auto under = [](const std::string& value) {
    return Wgsl({.head = "OpExecutionMode %main LocalSize 4 1 1\n"
                         "OpDecorate %lane BuiltIn LocalInvocationIndex",
                 .declarations = R"(%ptr = OpTypePointer Input %int
                                    %lane = OpVariable %ptr Input
                                    %shared_ptr = OpTypePointer Workgroup %int
                                    %cell = OpVariable %shared_ptr Workgroup
                                    %semantics = OpConstant %int 264)",
                 .body = "%index = OpLoad %int %lane\n%taken = OpIEqual %bool %i1 " + value + R"(
                   OpStore %cell %index
                   OpSelectionMerge %merge None
                   OpBranchConditional %taken %then %merge
                   %then = OpLabel
                   OpMemoryBarrier %i2 %semantics
                   OpBranch %merge
                   %merge = OpLabel
                   %seen = OpLoad %int %cell
                   OpStore %cell %seen)",
                 .interface = "%lane",
                 .stage = "GLCompute"});
  };
  EXPECT_THAT(under("%i1"), HasSubstr("workgroupBarrier();"));
  EXPECT_THAT(under("%index"), AllOf(HasSubstr("not written: "), HasSubstr("uniform")));
}

// # stands for the number, and #+ for the next.
std::string Numbered(const char* pattern, int number) {
  return absl::StrReplaceAll(pattern,
                             {{"#+", absl::StrCat(number + 1)}, {"#", absl::StrCat(number)}});
}

// `opening` for 0 to count - 1, then `middle` for count, then `closing` backwards.
std::string Nested(int count, const char* opening, const char* middle, const char* closing) {
  std::string text;
  for (int i = 0; i < count; ++i) text += Numbered(opening, i);
  text += Numbered(middle, count);
  for (int i = count; i-- > 0;) text += Numbered(closing, i);
  return text;
}

TEST(SpirvReader, LongChainsTranslateAndDeepNestsAreRefused) {
  EXPECT_THAT(Wgsl({.body = Nested(1000,
                                   "OpSelectionMerge %m# None\nOpBranchConditional %true %t# %e#\n"
                                   "%t# = OpLabel\nOpStore %out %f1\nOpBranch %m#\n%e# = OpLabel\n",
                                   "", "OpBranch %m#\n%m# = OpLabel\n")}),
              HasSubstr("@fragment"));
  EXPECT_THAT(
      Wgsl({.body = "%r = OpFunctionCall %void %f_0",
            .functions = Nested(1000,
                                "%f_# = OpFunction %void None %action\n%b# = OpLabel\n"
                                "%r# = OpFunctionCall %void %f_#+\nOpReturn\nOpFunctionEnd\n",
                                "%f_# = OpFunction %void None %action\n%b# = OpLabel\n"
                                "OpReturn\nOpFunctionEnd\n",
                                "")}),
      HasSubstr("@fragment"));
  EXPECT_THAT(Wgsl({.body = Nested(200,
                                   "OpBranch %h#\n%h# = OpLabel\nOpLoopMerge %m# %h# None\n"
                                   "OpBranch %b#\n%b# = OpLabel\n",
                                   "", "OpBranchConditional %true %h# %m#\n%m# = OpLabel\n")}),
              HasSubstr("nests past the limit of 127"));
  EXPECT_THAT(Wgsl({.declarations = "%t0 = OpTypeStruct %int\n" +
                                    Nested(100, "%t#+ = OpTypeStruct %t#\n", "", "")}),
              HasSubstr("nests past the limit of 64"));
}

}  // namespace
}  // namespace woad
