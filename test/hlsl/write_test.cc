// What the HLSL writer reports and refuses. Its code is run in test/execution, and shown in
// expectations/hlsl.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/concat.h"
#include "hlsl/reserved_words.h"
#include "support/text.h"
#include "woad/woad.h"

namespace woad::hlsl {
namespace {

using ::testing::HasSubstr;

// A refusal comes back as the output's text.
Output Translate(std::string_view wgsl, const WriteOptions& options) {
  const ReadResult read = ReadWgsl("test.wgsl", wgsl);
  if (!read.module) return {"bad WGSL: " + read.diagnostics.front().message};
  const WriteResult written = Write(*read.module, options);
  return written.ok() ? written.outputs.front() : Output{written.diagnostics.front().message};
}

std::string Dxc(std::string_view wgsl) { return Translate(wgsl, {.format = Format::kHlsl}).text; }
std::string Fxc(std::string_view wgsl) {
  return Translate(wgsl, {.format = Format::kHlslFxc}).text;
}

// A compute shader with the buffers `o`, of i32, and `f`.
std::string Compute(std::string_view declarations, std::string_view body) {
  return Concat(declarations, R"(
@group(0) @binding(0) var<storage, read_write> o: array<i32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;
@compute @workgroup_size(4) fn main() {)",
                body, "}");
}

TEST(Hlsl, HelpersForManyBuffersAreLimited) {
  std::string declarations = "struct S {";
  std::string body;
  declarations += test::Repeat("m$: f32,", 50);
  declarations += "}";
  for (int i = 0; i < 50; ++i) {
    Append(declarations, "@group(1) @binding(", i, ") var<storage> b", i, ": S;");
    Append(body, "let s", i, " = b", i, "; f[0] += s", i, ".m1;");
  }
  WriteOptions options = {.format = Format::kHlsl};
  options.limits.output_instructions = 3000;
  EXPECT_EQ(Translate(Compute(declarations, body), options).text,
            "addressing storage would pass the limit output_instructions");
}

TEST(Hlsl, ReportsTheNamesThatItChanged) {
  const Output output = Translate(R"(
@group(1) @binding(2) var texture: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(0) var<storage> linear: vec4f;
@compute @workgroup_size(1) fn float4() { textureStore(texture, vec2(0), linear); })",
                                  {.format = Format::kHlsl});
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
  EXPECT_THAT(Fxc(half), HasSubstr("f16tof32(f32tof16(asfloat(f.Load(4u)))) * 2.0f"));
  EXPECT_EQ(Fxc(Compute("enable subgroups;", "o[0] = subgroupAdd(1);")),
            "subgroupAdd needs shader model 6.0, which FXC lacks: use --format hlsl");

  constexpr std::string_view kSized = R"(enable subgroups, subgroup_size_control;
@compute @workgroup_size(32) @subgroup_size(32) fn main() {})";
  EXPECT_EQ(Dxc(kSized), "@subgroup_size needs shader model 6.6: use --hlsl-shader-model 6.6");
  EXPECT_THAT(
      Dxc(Compute("@group(1) @binding(0) var<uniform> u: array<vec4f, 4097>;", "f[0] = u[1].x;")),
      HasSubstr("'u' is larger than the 65536 bytes of a cbuffer"));
  std::string wide = "@vertex fn main() -> Out { return Out(); } struct Out {";
  wide += test::Repeat("@location($) v$: vec4f,", 32);
  EXPECT_THAT(Dxc(wide + "@builtin(position) at: vec4f }"),
              HasSubstr("more than the 32 registers"));
}

}  // namespace
}  // namespace woad::hlsl
