#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "base/concat.h"
#include "ir/print.h"
#include "wgsl/writer/wgsl_testing.h"

namespace woad::test {
namespace {

using ::testing::HasSubstr;

std::string Rewritten(std::string_view text, const WriteOptions& options = {}) {
  return ToWgsl(ReadWgsl("input", text), options);
}

TEST(WgslToWgsl, PlainlyWrittenCodeComesBackAsItWas) {
  const std::string_view cases[] = {
      // Control flow.
      "fn f(n: i32) -> i32 { var s = 0; for (var i = 0; i < n; i++) { if i == 3 { continue; } s += "
      "i; } return s; }",
      "fn f(n: u32) { var i = n; while i > 1u && i != 7u { i >>= 1u; } }",
      "fn f() { var i: i32; loop { let c = i < 4; continuing { i++; break if c; } } }",
      "fn f(x: u32) -> f32 { switch x { case 1u, 2u { return 1.0; } case 3u, default { return "
      "-0.0; } } }",
      "fn f(x: i32) -> i32 { if x < 0 { return -1; } else if x > 0 { return 1; } else { return 0; "
      "} }",
      // Expressions.
      "fn f(a: i32, b: i32) -> i32 { return -(-a) * (b - (a - 1)) + ((a & b) | 1); }",
      "fn f(a: u32, b: u32) -> vec2<bool> { return vec2<bool>(a < b, (b > a)); }",
      "fn f(a: u32, b: u32) -> bool { return a < (b >> 1u); }",
      "fn f(x: i32) -> i32 { let zero = 0; return x / zero; }",
      "enable f16; fn f(m: mat2x2h) -> vec2h { return m * vec2h(0.1, 65504.0) + 1.5h; }",
      "fn f() -> f32 { var r = frexp(f32(1.5e+00)); return r.fract; }",
      // Pointers.
      "fn g(p: ptr<function, vec2i>) { (*p).x += 2; } fn f(p: ptr<function, vec2i>) { g(p); var v "
      "= *p; g(&v); }",
      "var<workgroup> n: atomic<u32>; fn f() { atomicAdd(&n, 1u); _ = workgroupUniformLoad(&n); }",
      "@group(0) @binding(0) var<storage> b: buffer; fn f() -> u32 { return *bufferView<u32>(&b, "
      "4); }",
      // Layout.
      "struct S { @align(32) a: f32, @align(16) b: f32, @size(100) c: u32, d: u32, } var<private> "
      "s: S;",
      // Overrides.
      "@id(3) override a: u32; override b: u32 = a * 2u; var<workgroup> w: array<f32, b + 1u>; "
      "@compute @workgroup_size(a, b / 2u) fn main() { w[0] = f32(7u / a); }",
      // Interfaces.
      "enable dual_source_blending; struct O { @location(0) @blend_src(0) a: vec4f, @location(0) "
      "@blend_src(1) b: vec4f, "
      "@builtin(frag_depth, less) z: f32, } "
      "@fragment fn main(@location(1) @interpolate(flat, either) i: u32) -> O { return O(); }",
      "@diagnostic(off, derivative_uniformity) fn f(x: f32) -> f32 { return dpdx(x); }",
      // Names that WGSL predeclares, or that other targets lack.
      "override step: f32; @compute @workgroup_size(1) fn sampler() { _ = step; }",
      "fn größe(a__b: f32, length: f32) -> f32 { return a__b + length; }",
  };
  for (const std::string_view text : cases) EXPECT_EQ(Rewritten(text), text);
}

TEST(WgslToWgsl, ALocalNeverHidesWhatTheOutputNeeds) {
  EXPECT_EQ(
      Rewritten("fn f(vec2f: f32) -> vec2<f32> { let min = min(vec2f, 1); return vec2(min); }"),
      "fn f(vec2f_1: f32) -> vec2f { let min_1 = min(vec2f_1, 1.0); return vec2f(min_1); }");
}

TEST(WgslToWgsl, EnablesOnlyWhatIsUsed) {
  EXPECT_EQ(Rewritten("enable f16, subgroups; const c = 1h; fn f() -> f32 { return f32(c); }"),
            "fn f() -> f32 { return 1.0; }");
}

TEST(WgslToWgsl, AnOverrideSizedTypeKeepsItsIdentity) {
  EXPECT_THAT(
      Rewritten(R"(override n: i32; alias A = array<i32, n * 2>; var<workgroup> a: A;
      fn g(p: ptr<workgroup, A>) {} fn f() { g(&a); })"),
      HasSubstr("alias Sized = array<i32, n * 2>; override n: i32; var<workgroup> a: Sized;"));
}

TEST(WgslToWgsl, ResourcesThatOnlyDeadCodeNamesStayInTheInterface) {
  constexpr std::string_view kShader = R"(
    @group(0) @binding(0) var<storage> a: array<u32>;
    @group(0) @binding(1) var t: texture_2d<f32>;
    @group(0) @binding(2) var<uniform> unnamed: f32;
    fn g() { let size = textureDimensions(t); }
    @compute @workgroup_size(1) fn main() { _ = a[0]; return; g(); })";
  EXPECT_THAT(Rewritten(kShader), HasSubstr("fn main() { _ = &a; _ = t; }"));
  EXPECT_THAT(Rewritten(kShader, {.entry_point = "main"}),
              HasSubstr("fn main() { _ = &a; _ = t; }"));
}

TEST(WgslToWgsl, MovesBindingsAndReportsThem) {
  WriteOptions options{.format = Format::kWgsl};
  options.pipeline.bindings = {{{0, 1}, {2, 3}}};
  options.pipeline.immediate_buffer = BindingPoint{1, 0};
  const ReadResult read = ReadWgsl("input", R"(var<immediate> data: u32;
    @group(0) @binding(1) var<storage, read_write> out: u32;
    @compute @workgroup_size(1) fn main() { out = data; })");
  EXPECT_THAT(ToWgsl(read, options),
              HasSubstr("@group(1) @binding(0) var<uniform> data: u32; "
                        "@group(2) @binding(3) var<storage, read_write> out: u32;"));
  const std::vector<OutputBinding> rows = Write(*read.module, options).outputs.at(0).bindings;
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(std::pair(rows[0].role, rows[0].output_name),
            std::pair(BindingRole::kImmediateData, std::string("data")));
  EXPECT_EQ(std::pair(rows[1].source, rows[1].output_name),
            std::pair(BindingPoint{0, 1}, std::string("out")));
}

TEST(WgslToWgsl, MinifyKeepsTheInterface) {
  EXPECT_EQ(Rewritten(R"(
    struct Pair { first: f32, second: u32 }
    override scale = 0.25;
    @group(0) @binding(0) var<storage, read_write> pairs: array<Pair>;
    var<private> unused: i32;
    fn never() {}
    fn ratio(p: ptr<function, f32>) -> f32 { return 1.0 / *p - -*p; }
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
      var value = 10.0;
      let scaled = ratio(&value) * scale;
      pairs[index + 1u].first = scaled;
    })",
                      {.wgsl = {.minify = true}}),
            "struct c{a:f32,b:u32}override "
            "scale=.25;@group(0)@binding(0)var<storage,read_write>a:array<c>;"
            "fn b(d:ptr<function,f32>)->f32{return 1/ *d- -(*d);}"
            "@compute@workgroup_size(4)fn main(@builtin(local_invocation_index)d:u32){var e=10.;"
            "a[d+1].a=b(&e)*scale;}");
}

TEST(WgslToWgsl, RenamingSparesTheMembersOfBuiltinResults) {
  EXPECT_EQ(Rewritten("fn f(x: f32) -> f32 { return modf(x).whole; }", {.rename_all = true}),
            "fn a(b: f32) -> f32 { return modf(b).whole; }");
}

TEST(WgslToWgsl, EveryFloatKeepsItsBits) {
  std::mt19937 random(1);
  std::string text = "enable f16;\nvar<private> x: f32;\nvar<private> h: vec2h;\nfn f() {\n";
  std::vector<uint32_t> patterns = {0x7F7FFFFF, 0x80000000, 1, 0x7BFF8001, 0x4B800000, 0x3F800000};
  while (patterns.size() < 600) patterns.push_back(random());
  for (const uint32_t bits : patterns) {
    if ((bits & 0x7F800000) != 0x7F800000) Append(text, "x = bitcast<f32>(", bits, "u);\n");
    if ((bits & 0x7C00) != 0x7C00 && (bits & 0x7C000000) != 0x7C000000)
      Append(text, "h = bitcast<vec2h>(", bits, "u);\n");
  }
  text += "}\n@compute @workgroup_size(1) fn main() { f(); }";
  const auto minified = [](const std::string& wgsl) {
    return Rewritten(wgsl, {.wgsl = {.minify = true}});
  };
  const auto ir = [](const std::string& wgsl) {
    return ir::Print(ReadWgsl("input", wgsl).module.value().contents());
  };
  EXPECT_EQ(ir(Rewritten(text)), ir(text));
  EXPECT_EQ(Rewritten(minified(text), {.rename_all = true}), Rewritten(text, {.rename_all = true}));
}

}  // namespace
}  // namespace woad::test
