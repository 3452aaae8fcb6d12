#include <string>

#include "ir/print.h"
#include "wgsl/reader/reading.h"

namespace woad::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const ReadOptions kWgpu = {.wgsl_dialect = WgslDialect::kWgpu};
const std::string kBound = "@group(0) @binding(0) var";

std::string Ir(const std::string& source) {
  std::vector<Diagnostic> diagnostics;
  const auto module = wgsl::Read("test.wgsl", source, nullptr, kWgpu, diagnostics);
  return module ? ir::Print(*module) : "refused";
}

std::string Mesh(const std::string& vertex, const std::string& primitive,
                 const std::string& body = "") {
  return "struct V {" + vertex + "} struct P {" + primitive + R"(}
    struct M { @builtin(vertices) v: array<V, 3>, @builtin(primitives) p: array<P, 1>,
               @builtin(vertex_count) n: u32, @builtin(primitive_count) k: u32 }
    struct In { @builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) i: u32 }
    var<workgroup> m: M; var<task_payload> load: u32; override size = 2;
    fn write() { load = 1; }
    @mesh(m) @payload(load) @workgroup_size(size, 2) fn main(in: In) {)" +
         body + "}";
}

TEST(WgpuDialect, EachFeatureNamesTheFlag) {
  for (const std::string& source : std::initializer_list<std::string>{
           "enable wgpu_mesh_shader;", "const a = 1lu;", "var<private> a: vec2<f64>;",
           kBound + " t: binding_array<sampler, 2>;",
           kBound + "<storage, read_write> a: atomic<f32>;",
           kBound + " t: texture_storage_2d<r32uint, atomic>;", "var<push_constant> a: u32;",
           "fn f() { var q: ray_query; }", "const a = RAY_FLAG_NONE;", "const a = RayDesc();",
           "@task @workgroup_size(1) fn f() -> @builtin(mesh_task_size) vec3u { return vec3u(); }",
           "@fragment fn f(@builtin(barycentric) b: vec3f) {}",
           "@vertex fn f(@builtin(view_index) v: u32) -> @builtin(position) vec4f { return "
           "vec4f(); }",
           "@fragment fn f(@builtin(primitive_index) p: u32) {}",
           "@fragment @early_depth_test fn f() {}", "fn f() { _ = subgroupAdd(1); }"}) {
    EXPECT_THAT(Messages(source), HasSubstr("--wgsl-dialect wgpu")) << source;
    EXPECT_EQ(Messages(source, kWgpu), "") << source;
  }
}

TEST(WgpuDialect, NoNameIsReserved) {
  const std::string source = R"(alias f64 = f32; struct RayDesc { a: f64 } const RAY_FLAG_NONE = 7;
    fn rayQueryProceed(ray_query: RayDesc) { let binding_array = 1; const_assert RAY_FLAG_NONE == 7; })";
  ExpectVerdicts({{source}});
  ExpectVerdicts({{source}, {"enable wgpu_int16;", "does not read wgpu's extension"}}, kWgpu);
}

TEST(WgpuDialect, Numbers) {
  ExpectVerdicts(
      {
          {"const_assert 18446744073709551615lu == 0xfffffffffffffffflu;"},
          {"const_assert 0x1.0000000000001p0lf > 1 && 0.1lf != f64(0.1f) && sin(0lf) == 0;"},
          {"const a = 18446744073709551616lu;", "too large"},
          {"const a = 9223372036854775808li;", "cannot be represented as 'i64'"},
          {"const a: u64 = -1;", "cannot be represented as 'u64'"},
          {"const a = 1lh;", "not a valid number"},
          {"const a = 1.5li;", "not a valid number"},
          {"fn f(x: f64) { _ = sin(x); }", "only in a const-expression"},
          {"fn f(x: u64) { _ = vec2f()[x]; }", "must be an i32 or u32"},
          {"fn f(x: u64) { switch x { default {} } }", "needs an i32 or u32"},
          {"var<workgroup> a: atomic<f32>;", "only in 'var<storage, read_write>'"},
          {kBound + "<storage, read_write> a: atomic<f32>; fn f() { atomicMax(&a, 1); }",
           "atomicMax"},
          {"@fragment fn f(@location(0) a: vec3<f64>) {}", "does not fit in one location"},
          {"@fragment fn f(@location(0) @interpolate(linear) a: f64) {}",
           "needs '@interpolate(flat)'"},
          {"@fragment fn f() -> @location(0) u64 { return 1; }", "64-bit output"},
      },
      kWgpu);
}

TEST(WgpuDialect, Resources) {
  const std::string array = kBound + " t: binding_array<texture_2d<f32>, 2>;";
  const std::string image = kBound + " t: texture_storage_2d<r32sint, atomic>;";
  ExpectVerdicts(
      {
          {"override n = 4;" + kBound + " s: binding_array<sampler, n>; fn f() { _ = s[9]; }"},
          {"var<push_constant> a: array<vec4f, 2>;"},
          {array + "fn f() { _ = t[2]; }", "must be from 0 to 1"},
          {array + "fn f() { _ = &t; }", "address of a binding array"},
          {array + "fn f() { _ = t; }", "cannot be used as a value"},
          {"struct S { a: u32 } var<private> a: binding_array<S, 2>;", "only a resource variable"},
          {"struct S { a: binding_array<sampler> }", "cannot have the type"},
          {kBound + "<storage> a: binding_array<u32, 2>;", "must be a struct"},
          {kBound + " t: texture_storage_2d<r32float, atomic>;", "atomics need"},
          {image + "fn f() { textureAtomicOr(t, vec2(0), 1u); }", "expected 'i32'"},
          {image + "fn f() { textureAtomicOr(t, 0, 1); }", "expected 'vec2<i32>'"},
          {image + "fn f() { textureAtomicOr(t, 1); }", "its coordinates and a value"},
          {"fn f() { textureAtomicOr(); }", "needs a storage texture"},
      },
      kWgpu);
  const auto indexed = [&](const std::string& index) {
    return Ir(array + "var<immediate> u: vec2u; var<private> p: u32; fn f(i: u32) { _ = t[" +
              index + "]; }");
  };
  for (const char* index : {"i", "p", "u[i]"})
    EXPECT_THAT(indexed(index), HasSubstr("@non_uniform"));
  EXPECT_THAT(indexed("u.y * 2"),
              testing::AllOf(HasSubstr("access"), Not(HasSubstr("@non_uniform"))));
}

TEST(WgpuDialect, RayQueries) {
  const auto with = [](const std::string& body) {
    return "fn f(q: ptr<function, ray_query<vertex_return>>) {" + body + "}";
  };
  ExpectVerdicts(
      {
          {with("let h = rayQueryGetCommittedIntersection(q); _ = h.instance_id + "
                "h.instance_index;")},
          {with("var d: RayDesc; d.tmin = getCandidateHitVertexPositions(q)[2].x;")},
          {with("_ = RayDesc().kind;"), "has no member 'kind'"},
          {with("rayQueryProceed();"), "takes 1 argument, not 0"},
          {with("rayQueryProceed(1);"), "expected 'ptr<function, ray_query>'"},
          {with("var copy = *q;"), "cannot be used as a value"},
          {"var<private> q: ray_query;", "declared in a function"},
          {"alias A = array<ray_query, 2>;", "cannot have the type"},
      },
      kWgpu);
}

TEST(WgpuDialect, Stages) {
  const std::string position = "@builtin(position) p: vec4f,";
  const std::string point = "@builtin(point_index) i: u32,";
  ExpectVerdicts(
      {
          {Mesh(position, point + "@builtin(primitive_index) id: u32", "m.n = load;")},
          {Mesh(position, point, "write();"), "cannot write to its payload"},
          {Mesh(position, point, "discard;"), "cannot be used in a mesh shader"},
          {Mesh("@location(0) a: f32", point), "a vertex needs"},
          {Mesh(position, point + "@builtin(line_indices) l: vec2u"), "a primitive needs one of"},
          {Mesh(position, point + "@location(0) a: f32"), "needs '@per_primitive'"},
          {Mesh(position + "@location(1) a: f32", point + "@per_primitive @location(1) b: f32"),
           "location 1 is used twice in the outputs"},
          {Mesh(position, point) + "@compute @workgroup_size(1) fn c() { write(); }",
           "with '@payload(load)'"},
          {"var<workgroup> m: u32; @mesh(m) @workgroup_size(1) fn f() {}",
           "struct of four builtins"},
          {"@mesh(1) @workgroup_size(1) fn f() {}", "the name of a 'var<workgroup>'"},
          {"@task @workgroup_size(1) fn f() {}", "must return just"},
          {"@fragment fn f() -> @per_primitive @location(0) f32 { return 1; }", "only between"},
          {"@fragment @early_depth_test(force) fn f() -> @builtin(frag_depth) f32 { return 1; }",
           "would ignore"},
          {"@fragment @early_depth_test(less) fn f() {}", "unknown depth test"},
      },
      kWgpu);
  EXPECT_THAT(Ir("@fragment @early_depth_test(force) fn f() {}"),
              HasSubstr("@early_fragment_tests"));
}

}  // namespace
}  // namespace woad::test
