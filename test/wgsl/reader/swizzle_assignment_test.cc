#include "ir/print.h"
#include "wgsl/reader/reading.h"

namespace woad::test {
namespace {

std::string Shader(const std::string& body) {
  return R"(@group(0) @binding(0) var<storage> fixed: vec4f;
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
      var v: vec4f; var k: vec4u; let p = &v; let varies = f32(i);)" +
         body + "}";
}

TEST(SwizzleAssignment, Targets) {
  ExpectVerdicts({
      {"requires swizzle_assignment;" +
       Shader("v.rgb *= v.a; p.wx = vec2(1); (*p).xy *= mat2x2f();")},
      {Shader("(v.xy).yx += 1; v.xxy.yz = vec2f(); v.xx.y = 1; v.zz[i] = 1; k.xy <<= vec2u(1);")},
      {Shader("v.xx = vec2f();"), "names a component twice"},
      {Shader("v.xxy.xy += 1;"), "names a component twice"},
      {Shader("v.xy.z = 1;"), "has no member 'z'"},
      {Shader("v.xy[2] = 1;"), "the index is 2, but must be from 0 to 1"},
      {Shader("v.xy = 1;"), "expected 'vec2<f32>'"},
      {Shader("fixed.xy = vec2f();"), "read-only"},
      {Shader("fixed.xy[i] = 1;"), "read-only"},
      {Shader("let c = v; c.xy = vec2f();"), "not a variable"},
      {Shader("k.xy++;"), "needs an i32 or u32"},
      {Shader("k.xy.x++;"), "write '+= 1'"},
      {Shader("let q = &v.xy;"), "cannot take the address of 'v.xy'"},
      {Shader("let q = &v.xy[0];"), "cannot take the address of a vector's component"},
  });
}

TEST(SwizzleAssignment, CanBeWithheld) {
  ReadOptions options;
  options.features.Remove(Feature::kSwizzleAssignment);
  ExpectVerdicts({{Shader("v.xy = vec2f();"), "'swizzle_assignment' is not allowed"},
                  {Shader("v.xy.x = 1;"), "cannot assign"},
                  {Shader("v.x = v.zw.y + v.xy[i];")}},
                 options);
}

TEST(SwizzleAssignment, OnlyAllComponentsMakeAVectorUniformAgain) {
  const auto after = [](const std::string& statements) {
    return Shader(statements + "if v.x > 0 { workgroupBarrier(); }");
  };
  ExpectVerdicts({
      {after("v = vec4(varies); v.wzyx = vec4f(1);")},
      {after("v.xy = vec2f(1);")},
      {after("v = vec4(varies); v.xy = vec2f(1);"), "uniform control flow"},
      {after("v = vec4(varies); v.wzyx += 1;"), "uniform control flow"},
      {after("v.zw = vec2(varies);"), "uniform control flow"},
      {after("v.zw[i] = 1;"), "uniform control flow"},
  });
}

TEST(SwizzleAssignment, IsAWriteToAliasAnalysis) {
  ExpectVerdicts({{R"(fn f(a: ptr<function, vec4f>, b: ptr<function, vec4f>) { a.xy = b.zw; }
                      fn g() { var v: vec4f; f(&v, &v); })",
                   "two pointers into 'v'"}});
}

TEST(SwizzleAssignment, TouchesOnlyTheNamedComponents) {
  std::vector<Diagnostic> diagnostics;
  const auto module = wgsl::Read("test", "var<workgroup> w: vec4u; fn f() { w.wy = vec2(5, 6); }",
                                 nullptr, {}, diagnostics);
  ASSERT_TRUE(module);
  EXPECT_THAT(ir::Print(*module), testing::HasSubstr("{\n  %1 = access %w, 3u\n  store %1, 5u\n"
                                                     "  %2 = access %w, 1u\n  store %2, 6u\n}"));
}

}  // namespace
}  // namespace woad::test
