// WGSL in, and the HLSL that must or must not come out.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/concat.h"
#include "hlsl/reserved_words.h"
#include "woad/woad.h"

namespace woad::hlsl {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

WriteOptions For(Format format, ShaderModel model = ShaderModel::k6_0) {
  WriteOptions options;
  options.format = format;
  options.hlsl.shader_model = model;
  return options;
}

// A refusal comes back as the output's text.
Output Translate(std::string_view wgsl, const WriteOptions& options) {
  const ReadResult read = ReadWgsl("test.wgsl", wgsl);
  if (!read.module) return {"bad WGSL: " + read.diagnostics.front().message};
  const WriteResult written = Write(*read.module, options);
  return written.ok() ? written.outputs.front() : Output{written.diagnostics.front().message};
}

std::string Dxc(std::string_view wgsl, ShaderModel model = ShaderModel::k6_0) {
  return Translate(wgsl, For(Format::kHlsl, model)).text;
}
std::string Fxc(std::string_view wgsl) { return Translate(wgsl, For(Format::kHlslFxc)).text; }

// A compute shader with the buffers `o`, of i32, and `f`.
std::string Compute(std::string_view declarations, std::string_view body) {
  return Concat(declarations, R"(
@group(0) @binding(0) var<storage, read_write> o: array<i32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;
@compute @workgroup_size(4) fn main() {)",
                body, "}");
}

// Each call may pass a variable that it also writes by another name, since `p` is never accessed.
TEST(Hlsl, APointerThatIsNotWrittenThroughIsNotCopiedBack) {
  const std::string shader =
      Compute(R"(
    struct S { a: array<i32, 2> }
    var<private> g: i32;
    var<private> m: mat2x2f;
    fn global(p: ptr<private, i32>) { g = 5; }
    fn column(p: ptr<private, vec2f>) { m[0].x = 6; }
    fn second(p: ptr<function, i32>, q: ptr<function, S>) { (*q).a[0] = 7; })",
              "var s: S; global(&g); column(&m[o[0]]); second(&s.a[o[0]], &s);"
              "o[1] = g + s.a[0]; f[0] = m[0].x;");
  for (const std::string& text : {Dxc(shader), Fxc(shader)}) {
    EXPECT_THAT(text, AllOf(HasSubstr("global(int p)"), HasSubstr("column(float2 p)"),
                            HasSubstr("second(int p, inout S q)"), HasSubstr("  column(m[")));
  }
}

TEST(Hlsl, FxcNeverHasACallBehindAnOperatorThatShouldSkipIt) {
  const std::string shader =
      Compute("fn g() -> bool { o[1]++; return true; }", "if o[0] == 1 && g() { o[2] = 1; }");
  EXPECT_THAT(Dxc(shader), HasSubstr("&& g()"));
  EXPECT_THAT(Fxc(shader), AllOf(HasSubstr("= g();"), Not(HasSubstr("&&"))));
  EXPECT_THAT(
      Fxc(Compute("fn g(n: i32) -> bool { var i = n; while i != 0 { i -= 2; } return true; }",
                  "if (o[0] & 1) == 0 && g(o[0]) { o[2] = 1; }")),
      AllOf(HasSubstr("= g("), Not(HasSubstr("&& g("))));
}

TEST(Hlsl, LeftSideIsEvaluatedFirstAndOnce) {
  EXPECT_THAT(Fxc(Compute(R"(var<private> a: array<i32, 4>;
fn first() -> u32 { o[0]++; return 1; }
fn second() -> i32 { o[0] *= 2; return 1; })",
                          "a[first() & 3] += second(); o[1] = a[1];")),
              HasSubstr("uint _1 = first() & 3u;\n  int _2 = a[_1];\n  a[_1] = _2 + second();"));
}

TEST(Hlsl, VariablesInLoopsStartAtZeroEachTime) {
  EXPECT_THAT(Dxc(Compute("", "for (var i = 0; i < 4; i++) { var x: f32; x += 1; f[i] = x; }")),
              HasSubstr("for (int i = 0; i < 4; i++) {\n    float x = 0.0f;"));
}

TEST(Hlsl, FxcLoopVariablesOutliveTheirLoops) {
  const std::string shader =
      Compute("", "for (var i = 0; i < 4; i++) { f[i] = 1; } let i = o[0]; o[1] = i;");
  EXPECT_THAT(Dxc(shader), HasSubstr("int i = asint("));
  EXPECT_THAT(Fxc(shader), HasSubstr("int i_1 = asint("));
}

TEST(Hlsl, HelpersForManyBuffersAreLimited) {
  std::string declarations = "struct S {";
  std::string body;
  for (int i = 0; i < 50; ++i) Append(declarations, "m", i, ": f32,");
  declarations += "}";
  for (int i = 0; i < 50; ++i) {
    Append(declarations, "@group(1) @binding(", i, ") var<storage> b", i, ": S;");
    Append(body, "let s", i, " = b", i, "; f[0] += s", i, ".m1;");
  }
  WriteOptions options = For(Format::kHlsl);
  options.limits.output_instructions = 3000;
  EXPECT_EQ(Translate(Compute(declarations, body), options).text,
            "addressing storage would pass the limit output_instructions");
}

TEST(Hlsl, OnlyAnInvocationsOwnMemoryIsPassedInout) {
  const std::string code = Dxc(Compute(R"(var<workgroup> w: i32;
fn own(p: ptr<function, i32>) { *p = 1; }
fn common_(p: ptr<workgroup, i32>) { *p = 2; })",
                                       "var x = 0; own(&x); common_(&w); o[0] = x | w;"));
  EXPECT_THAT(code, AllOf(HasSubstr("void own(inout int p)"), HasSubstr("() {\n  w = 2;")));
}

TEST(Hlsl, SignedOverflowWraps) {
  EXPECT_THAT(Dxc(Compute("", "let x = o[0]; o[1] = -x; o[2] = x * x + 1;")),
              AllOf(HasSubstr("o.Store(4u, 0u - asuint(x));"),
                    HasSubstr("o.Store(8u, asuint(x) * asuint(x) + 1u);")));
}

TEST(Hlsl, IntegerLiteralsHaveATypeWhereDxcWouldGuessOne) {
  EXPECT_THAT(Dxc(Compute("", "let x = o[0]; o[1] = 1i << u32(x); o[2] = select(1, 2, x > 0);")),
              AllOf(HasSubstr("int(1) << uint(x)"), HasSubstr("x > 0 ? int(2) : 1")));
}

TEST(Hlsl, FloatRemainderTruncatesAndNegationsStayApart) {
  EXPECT_THAT(Dxc(Compute("", "let x = f[0]; f[1] = x % f[2]; f[3] = -(-x);")),
              AllOf(HasSubstr("trunc("), HasSubstr("-(-x)")));
}

TEST(Hlsl, CbuffersArePaddedToTheSourcesOffsets) {
  EXPECT_THAT(Dxc(Compute(R"(struct U { a: f32, b: vec3f, m: mat3x3f, c: f32, d: vec2f }
@group(2) @binding(3) var<uniform> u: U;)",
                          "f[0] = u.m[1].z; var v = U(f[1], u.b, u.m, 1, u.d); f[1] = v.c;")),
              AllOf(HasSubstr(R"(#pragma pack_matrix(row_major)

struct U {
  float a;
  uint _0_pad, _1_pad, _2_pad;
  float3 b;
  float3x3 m;
  uint _3_pad;
  float c;
  uint _4_pad;
  float2 d;
};)"),
                    HasSubstr("cbuffer u_cbuffer : register(b3, space2) {\n  U u;\n};"),
                    HasSubstr(", 0u, 0u, 0u, u.b, u.m, 0u, 1.0f, 0u, u.d};")));
}

TEST(Hlsl, ColumnsOfTwoAreEightBytesApartInACbuffer) {
  EXPECT_THAT(
      Dxc(Compute("@group(1) @binding(0) var<uniform> u: array<mat4x2f, 2>;", "f[0] = u[1][3].x;")),
      AllOf(HasSubstr("uint4 u[4];"), HasSubstr("u[3].z")));
}

TEST(Hlsl, ArraysAreReturnedByAnAliasAndLargeOnesZeroedInALoop) {
  EXPECT_THAT(Dxc(Compute("fn g() -> array<f32, 2> { return array(f[1], 2); }",
                          "var big: array<f32, 5000>; big[o[0]] = g()[0]; f[0] = big[7];")),
              AllOf(HasSubstr("typedef float Array[2];"), HasSubstr("Array g()"),
                    HasSubstr("float big[5000];\n  for (uint i = 0u; i < 5000u; i++)")));
}

TEST(Hlsl, VaryingsAreSortedAndPositionWIsInverted) {
  EXPECT_THAT(Dxc(R"(
@fragment fn shade(@builtin(front_facing) front: bool, @builtin(position) at: vec4f,
                   @location(3) @interpolate(flat) id: u32,
                   @location(1) @interpolate(linear, centroid) uv: vec2f) -> @location(2) vec4f {
  return at;
})"),
              AllOf(HasSubstr(R"(struct Inputs {
  noperspective centroid float2 uv : TEXCOORD1;
  nointerpolation uint id : TEXCOORD3;
  float4 position : SV_Position;
  bool front_facing : SV_IsFrontFace;
};)"),
                    HasSubstr(" : SV_Target2;"), HasSubstr("Outputs shade(Inputs input)"),
                    HasSubstr("1.0f / input.position.w")));
}

TEST(Hlsl, BlendSourcesAndDepthModes) {
  constexpr std::string_view kOut = R"(enable dual_source_blending;
struct Out {
  @location(0) @blend_src(1) b: vec4f,
  @location(0) @blend_src(0) a: vec4f,
  @builtin(frag_depth, greater) z: f32,
}
@fragment fn main()";
  EXPECT_THAT(Dxc(Concat(kOut, ") -> Out { return Out(); }")),
              HasSubstr("float4 a : SV_Target0;\n  float4 b : SV_Target1;\n"
                        "  float frag_depth : SV_DepthGreaterEqual;"));
  EXPECT_THAT(Dxc(Concat(kOut, "@builtin(position) p: vec4f) -> Out { return Out(p, p, 1); }")),
              HasSubstr("float frag_depth : SV_Depth;"));
}

TEST(Hlsl, DiscardKeepsDerivativesWorking) {
  constexpr std::string_view kShader = R"(
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0 { discard; }
  return dpdx(x);
})";
  const std::string dxc = Dxc(kShader);
  const std::string fxc = Fxc(kShader);
  // DXC's discard makes a helper by itself.
  ASSERT_THAT(dxc, AllOf(HasSubstr("discard;"), HasSubstr("ddx(")));
  ASSERT_THAT(fxc, AllOf(HasSubstr("discard;"), HasSubstr("ddx(")));
  EXPECT_LT(dxc.find("discard;"), dxc.find("ddx("));
  EXPECT_GT(fxc.find("discard;"), fxc.find("ddx("));
}

TEST(Hlsl, ReportsNamesAndRegisters) {
  const Output output = Translate(R"(
@group(1) @binding(2) var texture: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(0) var<storage> linear: vec4f;
@compute @workgroup_size(1) fn float4() { textureStore(texture, vec2(0), linear); })",
                                  For(Format::kHlsl));
  EXPECT_THAT(output.text,
              AllOf(HasSubstr("RWTexture2D<unorm float4> texture_1 : register(u2, space1);"),
                    HasSubstr("\nByteAddressBuffer linear_1 : register(t0, space0);"),
                    HasSubstr("void main()")));
  ASSERT_EQ(output.bindings.size(), 2U);
  for (const OutputBinding& row : output.bindings) {
    EXPECT_EQ(row.output_name, row.source.group == 1 ? "texture_1" : "linear_1");
  }
  EXPECT_EQ(output.entry_points.front().output_name, "main");
}

TEST(Hlsl, ReservedWords) {
  for (const char* word :
       {"sample", "line", "float", "float3", "min16uint2x4", "float16_t4x1", "uint64_t", "PASS",
        "Technique", "lerp", "WaveActiveSum", "RAY_FLAG_NONE", "Texture2DMSArray", "_Atomic"}) {
    EXPECT_TRUE(IsReserved(word)) << word;
  }
  for (const char* word :
       {"x", "x1", "float5", "float2x", "floatx2", "passes", "_MainTex", "main"}) {
    EXPECT_FALSE(IsReserved(word)) << word;
  }
}

TEST(Hlsl, RefusalsNameTheWayOut) {
  const std::string half = Compute("enable f16;", "f[0] = f32(f16(f[1]) * 2);");
  EXPECT_EQ(Dxc(half), "f16 needs shader model 6.2: use --hlsl-shader-model 6.2");
  EXPECT_EQ(
      Fxc(half),
      "f16 needs shader model 6.2, which FXC lacks: use --format hlsl --hlsl-shader-model 6.2");
  EXPECT_THAT(Dxc(half, ShaderModel::k6_2), HasSubstr("float16_t("));
  EXPECT_EQ(Fxc(Compute("enable subgroups;", "o[0] = subgroupAdd(1);")),
            "subgroupAdd needs shader model 6.0, which FXC lacks: use --format hlsl");

  constexpr std::string_view kSized = R"(enable subgroups, subgroup_size_control;
@compute @workgroup_size(32) @subgroup_size(32) fn main() {})";
  EXPECT_EQ(Dxc(kSized), "@subgroup_size needs shader model 6.6: use --hlsl-shader-model 6.6");
  EXPECT_THAT(Dxc(kSized, ShaderModel::k6_6), HasSubstr("[WaveSize(32)]"));
  EXPECT_THAT(
      Dxc(Compute("@group(1) @binding(0) var<uniform> u: array<vec4f, 4097>;", "f[0] = u[1].x;")),
      HasSubstr("'u' is larger than the 65536 bytes of a cbuffer"));
  std::string wide = "@vertex fn main() -> Out { return Out(); } struct Out {";
  for (int i = 0; i < 32; ++i) {
    wide += "@location(" + std::to_string(i) + ") v" + std::to_string(i) + ": vec4f,";
  }
  EXPECT_THAT(Dxc(wide + "@builtin(position) at: vec4f }"),
              HasSubstr("more than the 32 registers"));
}

}  // namespace
}  // namespace woad::hlsl
