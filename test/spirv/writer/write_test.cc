// WGSL in, validated and disassembled SPIR-V out.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include "base/concat.h"
#include "support/text.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// The diagnostics, then the assembly.
std::string Assembly(const std::string& wgsl, const WriteOptions& options = {}) {
  const ReadResult read = ReadWgsl("a.wgsl", wgsl);
  WriteResult written =
      read.module ? Write(*read.module, options) : WriteResult{{}, read.diagnostics};
  std::string assembly;
  if (written.ok() &&
      tools::ValidateSpirv(written.outputs[0].spirv, options.spirv.version, written.diagnostics)) {
    tools::Disassemble(written.outputs[0].spirv, assembly, written.diagnostics);
  }
  std::string text;
  for (const Diagnostic& diagnostic : written.diagnostics) {
    Append(text,
           diagnostic.severity == Severity::kError ? "error: " : "warning: ", diagnostic.message,
           '\n');
  }
  return text + assembly;
}

std::string Compute(std::string_view declarations, std::string_view body) {
  return Concat(declarations, "\nvar<private> p: f32;\n@compute @workgroup_size(1) fn main() {\n",
                body, "\n}");
}

// What follows each `start`, up to the end of its line.
std::string Each(const std::string& text, const std::string& start) {
  std::vector<std::string> found;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    const std::vector<std::string> parts = absl::StrSplit(line, absl::MaxSplits(start, 1));
    if (parts.size() == 2) found.push_back(parts[1]);
  }
  return absl::StrJoin(found, "; ");
}

WriteOptions Named(SpirvVersion version = SpirvVersion::k1_3) {
  WriteOptions options = {.debug_info = true};
  options.spirv.version = version;
  return options;
}

TEST(SpirvWriter, EveryBlockOfAContinueConstructLeadsToTheBackEdge) {
  for (const char* stuck : {"switch i32(p) { default { if p > 0 { break; } else { break; } } }",
                            "loop { if p > 0 { break; } else { continue; } }"}) {
    const std::string body = Concat("loop { continuing { ", stuck, " p += 1; break if p > 3; } }");
    EXPECT_THAT(Assembly(Compute("", body)),
                AllOf(StartsWith("; SPIR-V"), Not(HasSubstr("OpUnreachable"))));
  }
}

TEST(SpirvWriter, SpellsOutZeroMatricesAndColumns) {
  for (const char* matrix : {"mat2x2f()", "mat2x2f(0, 0, 1, 2)"}) {
    EXPECT_THAT(Assembly(Compute("", Concat("p = (", matrix, " * vec2(p)).x;"))),
                AllOf(HasSubstr("OpConstantComposite %v2float %float_0 %float_0"),
                      Not(HasSubstr("OpConstantNull"))));
  }
}

TEST(SpirvWriter, AsksOnlyForTheCapabilitiesInUse) {
  const auto bound = [](const char* declaration) {
    return Concat("enable f16; @group(0) @binding(0) ", declaration);
  };
  const std::pair<std::string, const char*> cases[] = {
      {Compute(bound("var t: texture_1d<f32>;"), "_ = t;"), "Shader"},
      {Compute("enable f16;", "p = f32(f16(p));"), "Shader; Float16"},
      {Compute(bound("var<storage> s: f16;"), "p = f32(s);"), "Shader; StorageBuffer16BitAccess"},
      {Compute(bound("var<uniform> u: f16;"), "p = f32(u);"),
       "Shader; UniformAndStorageBuffer16BitAccess"},
      {Compute(bound("var t: texture_1d<f32>;"), "p = f32(textureDimensions(t));"),
       "Shader; Sampled1D; ImageQuery"},
      {Compute(bound("var t: texture_storage_1d<rg32float, write>;"),
               "textureStore(t, 0, vec4(p));"),
       "Shader; StorageImageExtendedFormats; Image1D"},
      {Compute(bound("var t: texture_storage_2d<bgra8unorm, write>;"),
               "textureStore(t, vec2(0), vec4(p));"),
       "Shader; StorageImageWriteWithoutFormat"},
      {Compute("enable subgroups;", "p = quadSwapX(subgroupAdd(p));"),
       "Shader; GroupNonUniformArithmetic; GroupNonUniformQuad"},
      {"enable subgroups; @compute @workgroup_size(1) fn f(@builtin(subgroup_size) unread: u32) {}",
       "Shader"},
      {"@fragment fn f(@builtin(sample_index) unread: u32) {}", "Shader; SampleRateShading"},
      {"@fragment fn f(@location(0) x: f32) -> @location(0) f32 { return dpdxFine(x); }",
       "Shader; DerivativeControl"},
      {"enable f16; @fragment fn f(@location(0) x: f16) -> @location(0) f16 { return x * x; }",
       "Shader; Float16"},
  };
  for (const auto& [source, capabilities] : cases) {
    EXPECT_EQ(Each(Assembly(source), "OpCapability "), capabilities) << source;
  }
}

TEST(SpirvWriter, DecoratesInputsAndOutputs) {
  const std::string text = Assembly(R"(
    struct Out { @location(0) color: vec4f, @builtin(frag_depth, less) depth: f32 }
    @fragment fn f(@location(1) @interpolate(linear, centroid) a: f32,
                   @location(2) @interpolate(perspective, sample) b: f32, @builtin(sample_index) i: u32) -> Out {
      return Out(vec4(a), b);
    })",
                                    Named());
  EXPECT_EQ(Each(text, "OpExecutionMode %f "), "OriginUpperLeft; DepthReplacing; DepthLess");
  EXPECT_EQ(Each(text, "OpDecorate %a "), "Location 1; NoPerspective; Centroid");
  EXPECT_EQ(Each(text, "OpDecorate %b "), "Location 2; Sample");
  EXPECT_THAT(text, ContainsRegex("BuiltIn SampleId\n *OpDecorate %[a-z_]+ Flat"));
}

TEST(SpirvWriter, ListsWhatEachEntryPointReachesInTheNewerVersion) {
  const std::string source = R"(
    var<private> a: i32; var<private> b: i32;
    fn deep() { a++; }
    fn middle() { deep(); }
    @compute @workgroup_size(1) fn first() { middle(); }
    @compute @workgroup_size(2) fn second() { b++; deep(); }
    @compute @workgroup_size(3) fn third() {})";
  EXPECT_EQ(Each(Assembly(source, Named(SpirvVersion::k1_4)), "OpEntryPoint GLCompute "),
            R"(%first "first" %a; %second "second" %a %b; %third "third")");
  EXPECT_EQ(Each(Assembly(source, Named()), "OpEntryPoint GLCompute "),
            R"(%first "first"; %second "second"; %third "third")");
}

TEST(SpirvWriter, LaysOutOnlyWhatBuffersHold) {
  const std::string text = Assembly(Compute(R"(
    struct Shared { x: f32 }
    struct Whole { m: array<mat2x4f, 2>, inner: Shared }
    struct Local { x: f32 }
    @group(0) @binding(0) var<uniform> u: Whole;
    @group(0) @binding(1) var<storage> s: Shared;
    var<workgroup> w: Shared;)",
                                            "var local = Local(u.m[1][1].y + s.x); w.x = local.x;"),
                                    Named());
  EXPECT_EQ(Each(text, "OpMemberDecorate %Whole "),
            "0 Offset 0; 0 ColMajor; 0 MatrixStride 16; 1 Offset 64");
  EXPECT_THAT(
      text, AllOf(HasSubstr("OpDecorate %Whole Block"), Not(HasSubstr("OpDecorate %Shared Block")),
                  HasSubstr("OpDecorate %s NonWritable"),
                  HasSubstr("%w = OpVariable %_ptr_Workgroup_Shared_plain"),
                  Not(ContainsRegex("Decorate %(Local|Shared_plain)")),
                  HasSubstr("OpAccessChain %_ptr_Uniform_float %u %uint_0 %int_1 %int_1 %uint_1")));
}

TEST(SpirvWriter, MemoryIsCoherentWhereABarrierOrdersIt) {
  constexpr char kBuffer[] = "@group(0) @binding(0) var<storage, read_write> s: f32;";
  EXPECT_THAT(Assembly(Compute(kBuffer, "s = 1; storageBarrier();")), HasSubstr("Coherent"));
  EXPECT_THAT(Assembly(Compute(kBuffer, "s = 1; workgroupBarrier();")),
              AllOf(HasSubstr("OpControlBarrier"), Not(HasSubstr("Coherent"))));
}

TEST(SpirvWriter, ControlFlowThatNothingReachesIsValid) {
  for (const char* body :
       {"if p > 0 { return; } else { return; } p = 1;",
        "loop { let x = p; return; continuing { p = x; } }",
        "loop { if p > 0 { break; } else { break; } let x = p; continuing { break if x > 0; } }",
        "loop { switch i32(p) { default: { continue; } } continuing { loop { if p > 0 { break; } } "
        "break if p > 1; } }",
        "switch i32(p) { case 1: { return; } default: { return; } } p = 1;",
        "if p > 0 {} else {}"}) {
    EXPECT_THAT(Assembly(Compute("", body)), StartsWith("; SPIR-V")) << body;
  }
}

TEST(SpirvWriter, NamesAndLinesComeOnlyWithDebugInfo) {
  const std::string source =
      Compute("struct S { größe: f32 }", "var s = S(p);\nlet twice = s.größe * 2;\np = twice;");
  EXPECT_THAT(Assembly(source),
              AllOf(HasSubstr("OpFMul"), Not(ContainsRegex("OpName|OpLine|OpSource"))));
  WriteOptions options = Named();
  EXPECT_THAT(Assembly(source, options),
              AllOf(HasSubstr("OpString \"a.wgsl\""), HasSubstr(source),
                    HasSubstr("OpMemberName %S 0 \"größe\""),
                    ContainsRegex("OpLine %1 5 0\n[^L]*OpLoad[^L]*%twice = OpFMul")));
  options.rename_all = true;
  EXPECT_THAT(Assembly(source, options), AllOf(HasSubstr("OpLine"), Not(HasSubstr("twice"))));
}

TEST(SpirvWriter, LongSourceIsSplitBetweenCodePoints) {
  std::string comment = "//.";
  comment += test::Repeat("ö", 40000);
  EXPECT_THAT(Assembly(Compute(comment, ""), Named()),
              HasSubstr("ö\"\n               OpSourceContinued \"ö"));
}

TEST(SpirvWriter, OpenOverrides) {
  WriteOptions options = Named();
  options.spirv.keep_overrides = true;
  EXPECT_THAT(
      Assembly(Compute("override a = 1.0; override b = a * 2;", "p = b;"), options),
      AllOf(StartsWith("warning: override 'b' follows"), HasSubstr("OpDecorate %a SpecId 0")));
  EXPECT_THAT(
      Assembly(Compute("override a = 1.0; var<workgroup> w: array<f32, i32(a)>;", "p = w[0];"),
               options),
      StartsWith("error: a size that stays open"));
  EXPECT_THAT(
      Assembly(Compute("override a: u32; override b: u32; var<workgroup> w: array<f32, a>;",
                       "p = w[b];"),
               options),
      AllOf(HasSubstr("%a = OpSpecConstant %uint 1"), HasSubstr("%b = OpSpecConstant %uint 0")));
  const std::string two_sizes =
      "override n = 1; @compute @workgroup_size(2) fn a() {} @compute @workgroup_size(n) fn b() {}";
  EXPECT_THAT(Assembly(two_sizes, options),
              AllOf(StartsWith("error: "), HasSubstr("--entry-point")));
  options.overrides = {{"n", 3}};
  EXPECT_EQ(Each(Assembly(two_sizes, options), "LocalSize "), "2 1 1; 3 1 1");
}

TEST(SpirvWriter, ListsSpecializationConstants) {
  const ReadResult read =
      ReadWgsl("a.wgsl", Compute("override a: f32; @id(0) override b: f32; override given: f32;",
                                 "p = a + b + given;"));
  WriteOptions options = {.overrides = {{"given", 1}}};
  options.spirv.keep_overrides = true;
  EXPECT_THAT(
      Write(read.module.value(), options).outputs.at(0).specialization_constants,
      testing::UnorderedElementsAre(testing::FieldsAre("a", 1), testing::FieldsAre("b", 0)));
}

TEST(SpirvWriter, RefusesWhatPassesALimit) {
  EXPECT_THAT(
      Assembly(Concat("@compute @workgroup_size(1) fn ", std::string(300000, 'x'), "() {}")),
      StartsWith("error: a name or a list is too long"));
  WriteOptions options;
  options.limits.spirv_id_bound = 6;
  EXPECT_THAT(Assembly(Compute("", "p += 1;"), options),
              HasSubstr("the limit spirv_id_bound is 6"));
  options.limits = {.output_bytes = 100};
  EXPECT_THAT(Assembly(Compute("", "p += 1;"), options),
              HasSubstr("the limit output_bytes is 100"));
}

}  // namespace
}  // namespace woad
