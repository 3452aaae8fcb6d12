// What SPIR-V can say and WGSL cannot. Each case is IR, and names text that has the right meaning.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "base/concat.h"
#include "support/glsl_testing.h"

namespace woad::glsl {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr GlslOptions kVulkan = {.vulkan = true}, kDesktop = {.desktop = true}, kEs = {};

// The diagnostics, and then the text of each entry point.
std::string Written(std::string_view ir, GlslOptions glsl) {
  WriteOptions options = {.glsl = glsl};
  options.allow_unchecked_memory = true;
  const WriteResult result = test::WriteGlsl(ReadIr(ir), options);
  std::string text;
  for (const Diagnostic& diagnostic : result.diagnostics) Append(text, diagnostic.message, '\n');
  for (const Output& output : result.outputs) text += output.text;
  return text;
}

std::string Compute(std::string_view globals, std::string_view body) {
  return Concat(globals, "\nfn main(%i: u32 @builtin(local_invocation_index)) @compute ",
                "@workgroup_size(32u, 1u, 1u) {\n", body, "\n}");
}

// `body` computes %color from %x.
std::string Fragment(std::string_view globals, std::string_view body) {
  return Concat(globals, "\nfn main(%x: vec4f @location(0)) -> vec4f @location(0) @fragment {\n",
                body, "\nreturn %color\n}");
}

template <typename... Texts>
auto HasAll(Texts... texts) {
  return AllOf(HasSubstr("#version"), HasSubstr(texts)...);
}

std::string Stored(std::string_view type, std::string_view from, std::string_view operation) {
  return Written(Compute(Concat("enable f16\nvar<private> %a: ", from,
                                "\nvar<storage, read_write> %b: ", type, " @binding(0, 0)"),
                         Concat("%1 = load %a; %2 = ", operation, "; store %b, %2")),
                 kVulkan);
}

TEST(GlslScalars, LiteralsKeepEveryBit) {
  EXPECT_THAT(Stored("u64", "u64", "xor %1, 18446744073709551615lu"),
              HasAll("a ^ 18446744073709551615ul", "GL_ARB_gpu_shader_int64"));
  EXPECT_THAT(Stored("i64", "i64", "xor %1, -9223372036854775808li"),
              HasAll("(-9223372036854775807l - 1l)"));
  EXPECT_THAT(Stored("i8", "i8", "xor %1, -128bi"), HasAll("a ^ int8_t(-128)"));
  EXPECT_THAT(Stored("f64", "f64", "add %1, 0.30000000000000004lf"),
              HasAll("a + 0.30000000000000004lf", "double a = 0.0lf"));
}

TEST(GlslScalars, BitcastsPutTheFirstComponentLowest) {
  const auto cast = [](std::string_view to, std::string_view from) {
    return Stored(to, from, Concat("bitcast<", to, "> %1"));
  };
  EXPECT_THAT(cast("f64", "vec2u"), AllOf(HasAll("packDouble2x32(a)"), Not(HasSubstr("int64"))));
  EXPECT_THAT(cast("i64", "f64"), HasAll("doubleBitsToInt64(a)"));
  EXPECT_THAT(cast("f16", "vec2<i8>"), HasAll("uint16BitsToFloat16(pack16(u8vec2(a)))"));
  EXPECT_THAT(cast("vec4<u8>", "f32"), HasAll("unpack8(floatBitsToUint(a))"));
  EXPECT_THAT(cast("u64", "vec4<u16>"),
              HasAll("packUint2x32(uvec2(packUint2x16(_1.xy), packUint2x16(_1.zw)))"));
  EXPECT_THAT(cast("vec4<f16>", "i64"), HasAll("unpackUint2x32(uint64_t(a))",
                                               "unpackFloat2x16(_1.x), unpackFloat2x16(_1.y)"));
}

TEST(GlslScalars, BytesArePaddedWithBytes) {
  EXPECT_THAT(Written(Compute("struct $S { a: u8, b: u8 @offset(3) }\n"
                              "var<storage, read_write> %s: $S @binding(0, 0)",
                              "%p = access %s, 1u; store %p, 1bu"),
                      kVulkan),
              HasAll("uint8_t a;\n  uint8_t pad;\n  uint8_t pad_1;\n  uint8_t b;"));
}

TEST(GlslTextures, SparseTexelsComeBeforeTheBias) {
  const std::string ir = Fragment(
      "var<handle> %t: texture_2d<f32> @binding(0, 0)\nvar<handle> %s: sampler @binding(0, 1)", R"(
      %1 = load %t; %2 = load %s; %uv = swizzle xy %x
      %3 = textureSampleBias<sparse_result<vec4f>> (t s coords bias offset min_level) %1, %2, %uv, 1f, vec2i(3i), 2f
      %4 = access %3, 1u; %5 = texelsResident %4; %6 = access %3, 0u
      %color = select %x, %6, %5)");
  EXPECT_THAT(Written(ir, kDesktop),
              HasAll("sparseTextureOffsetClampARB(t_s, ", "ivec2(3), 2.0, texel, 1.0)",
                     "sparseTexelsResidentARB(", "GL_ARB_sparse_texture_clamp"));
  EXPECT_THAT(Written(ir, kEs), HasSubstr("GLSL ES has no sparse residency"));
}

TEST(GlslTextures, TheReferenceOf1DIsTheThirdCoordinate) {
  const std::string ir = Fragment(
      "var<handle> %t: texture_depth_1d @binding(0, 0)\n"
      "var<handle> %s: sampler_comparison @binding(0, 1)",
      R"(%1 = load %t; %2 = load %s
         %3 = textureSampleCompare<f32> (t s coords depth_ref offset) %1, %2, 0.25f, 0.75f, 2i
         %color = construct<vec4f> %3)");
  EXPECT_THAT(Written(ir, kDesktop), HasAll("sampler1DShadow", "vec3(0.25, 0.5, 0.75), 2)"));
  EXPECT_THAT(Written(ir, kEs), HasAll("sampler2DShadow", "vec3(0.25, 0.5, 0.75), ivec2(2, 0))"));
}

TEST(GlslTextures, GlFetchesAnAttachmentAtTheFragment) {
  const std::string ir =
      Fragment("var<handle> %t: texture_subpass<f32> @binding(0, 0) @attachment(2)",
               "%1 = load %t; %color = textureLoad<vec4f> (t) %1");
  EXPECT_THAT(Written(ir, kVulkan), HasAll("input_attachment_index = 2", "subpassLoad(t)"));
  EXPECT_THAT(Written(ir, kEs), HasAll("texelFetch(t, ivec2(gl_FragCoord.xy), 0)"));
}

TEST(GlslAtomics, TexelsAndFloats) {
  EXPECT_THAT(Written(Compute("var<handle> %t: texture_storage_buffer<r32uint, read_write> "
                              "@binding(0, 0)",
                              "%1 = load %t; %p = texelPointer<ptr<texel, atomic<u32>>> (t coords) "
                              "%1, %i; %2 = atomicMax %p, 7u"),
                      kEs),
              HasAll("uimageBuffer", "imageAtomicMax(t, ", "GL_OES_shader_image_atomic"));
  const std::string floats = Compute("var<storage, read_write> %f: atomic<f32> @binding(0, 0)",
                                     "%1 = atomicFloatLoad %f; atomicFloatStore %f, %1");
  EXPECT_THAT(Written(floats, kVulkan), HasAll("atomicLoad(f.data, 1, 0, 0)", "atomicExchange("));
  EXPECT_THAT(Written(floats, kDesktop), HasAll("atomicAdd(f.data, -0.0)"));
}

constexpr std::string_view kArrays = R"(
  var<handle> %t: binding_array<texture_2d<f32>, 3> @binding(0, 0) @non_uniform
  var<handle> %s: binding_array<sampler, 2> @binding(0, 1)
  var<storage, read_write> %b: binding_array<vec4f, 4> @binding(0, 2)
  var<storage> %c: vec2f @binding(0, 3))";
constexpr std::string_view kUseOfArrays = R"(
  %1 = access %t, %i; %2 = load %1; %3 = access %s, 1u; %4 = load %3; %uv = load %c
  %5 = textureSampleLevel %2, %4, %uv, 0f; %6 = access %b, %i; store %6, %5)";

TEST(GlslDescriptorArrays, VulkanMarksTheIndexAndTheCombination) {
  EXPECT_THAT(Written(Compute(kArrays, kUseOfArrays), kVulkan),
              HasAll("nonuniformEXT(sampler2D(t[nonuniformEXT(", "} b[4];", "].data = "));
}

TEST(GlslDescriptorArrays, GlNumbersEachElement) {
  const WriteResult result =
      test::WriteGlsl(ReadIr(Compute(kArrays, kUseOfArrays)), {.glsl = kDesktop});
  ASSERT_TRUE(result.ok());
  std::vector<std::string> rows;
  for (const OutputBinding& row : result.outputs[0].bindings) {
    rows.push_back(Concat(row.output_name, ' ', row.output.binding, ' ',
                          row.source_sampler_element.value_or(9)));
  }
  // `b` has 2 to 5, so `c` cannot keep 3.
  EXPECT_THAT(rows, ElementsAre("b_block 2 9", "c_block 0 9", "t_s_1 0 1"));
}

TEST(GlslDescriptorArrays, EsTakesOnlyConstantIndices) {
  EXPECT_THAT(Written(Compute("var<storage, read_write> %b: binding_array<u32, 2> @binding(0, 0)",
                              "%1 = access %b, %i; store %1, 5u"),
                      kEs),
              HasAll("switch", "b[0].data = 5u", "b[1].data = 5u"));
}

TEST(GlslDescriptorArrays, AnArrayInEachBufferStaysInItsBlock) {
  EXPECT_THAT(
      Written(Compute("var<storage, read_write> %b: binding_array<array<u32>, 2> @binding(0, 0)",
                      "%1 = access %b, 1u; %2 = access %1, %i; store %2, 5u"),
              kVulkan),
      HasAll("uint data[];\n} b[2];", "b[1].data.length()"));
}

TEST(GlslAddresses, EachAccessIsACast) {
  EXPECT_THAT(Written(Compute("var<uniform> %a: vec2u @binding(0, 0)",
                              "%1 = load %a; %p = devicePointer<ptr<device, vec4f>> %1\n"
                              "store %p, vec4f(1f)"),
                      kVulkan),
              HasAll("buffer_reference_align = 16) buffer vec4_ref { vec4 data; };",
                     "vec4_ref(a.data).data = vec4(1.0)", "GL_EXT_buffer_reference_uvec2"));
}

TEST(GlslCooperativeMatrices, LayoutsAndSaturation) {
  const std::string ir = Compute("var<storage, read_write> %b: array<i32, 512> @binding(0, 0)", R"(
    %1 = cooperativeLoad<cooperative_matrix<i32, a, 16u, 8u>> %b, 0u, 16u, true
    %2 = cooperativeLoad<cooperative_matrix<i32, b, 8u, 16u>> %b, 0u, 16u, false
    %3 = construct<cooperative_matrix<i32, accumulator, 16u, 16u>> 1i
    %4 = cooperativeMultiplyAdd<cooperative_matrix<i32, accumulator, 16u, 16u>> %1, %2, %3, true
    cooperativeStore %b, 0u, 16u, false, %4)");
  EXPECT_THAT(Written(ir, kVulkan),
              HasAll("coopmat<int, gl_ScopeSubgroup, 16u, 8u, gl_MatrixUseA>", "0u, 16u, 1);",
                     "gl_MatrixUseAccumulator>(1), 16)", "b.data, 0u, 16u, 0);"));
  EXPECT_THAT(Written(ir, kDesktop), HasSubstr("use --glsl-version vulkan"));
}

TEST(GlslCooperativeMatrices, AnArrayOfThemHasNoConstructor) {
  const std::string ir = Compute(R"(
    var<storage, read_write> %b: array<f32, 512> @binding(0, 0)
    var<private> %kept: array<cooperative_matrix<f32, accumulator, 8u, 8u>, 2>)",
                                 R"(
    %v = var<array<cooperative_matrix<f32, accumulator, 8u, 8u>, 2>>
    %1 = access %v, %i; %2 = load %1
    %3 = construct<array<cooperative_matrix<f32, accumulator, 8u, 8u>, 2>> %2, %2
    store %kept, %3; %4 = access %kept, %i; %5 = load %4
    cooperativeStore %b, 0u, 8u, false, %5)");
  EXPECT_THAT(Written(ir, kVulkan), AllOf(HasAll("matrices[1] = "), Not(HasSubstr("[2]("))));
}

TEST(GlslRays, PayloadsAreNamedByLocation) {
  EXPECT_THAT(Written(R"(
    var<handle> %scene: acceleration_structure @binding(0, 0)
    var<callable_data> %first: f32
    var<ray_payload> %second: vec3f
    fn main() @ray_generation {
      %1 = load %scene
      executeCallable 4u, %first
      traceRay %1, 256u, 255u, 0u, 0u, 0u, vec3f(0f), 0f, vec3f(1f), 9f, %second
      %q = var<ray_query>
      rayQueryInitialize %q, %1, 0u, 255u, vec3f(0f), 0f, vec3f(1f), 9f
      %2 = rayQueryPrimitiveIndex %q, true
      executeCallable %2, %first
    })",
                      kVulkan),
              HasAll("layout(location = 1) rayPayloadEXT vec3 second;", "9.0, 1);",
                     "executeCallableEXT(4u, 0);", "layout(primitive_culling);", "rayQueryEXT q;",
                     "uint(rayQueryGetIntersectionPrimitiveIndexEXT(q, true))"));
}

constexpr std::string_view kTessellation = R"(
  fn control() @tess_control @spacing_fractional_odd @clockwise {}
  fn evaluation() @tess_evaluation @quads @output_vertices(4) {})";

TEST(GlslStages, TessellationModesMoveToTheStageThatTakesThem) {
  const std::string vulkan = Written(kTessellation, kVulkan);
  const size_t second = vulkan.rfind("#version");
  EXPECT_THAT(vulkan.substr(0, second), AllOf(HasAll("vertices = 4"), Not(HasSubstr("spacing"))));
  EXPECT_THAT(vulkan.substr(second), HasAll("(quads)", "(fractional_odd_spacing)", "(cw)"));
  EXPECT_THAT(Written(kTessellation, kDesktop), HasAll("(ccw)"));
  EXPECT_THAT(Written("fn main() @tess_control @quads @output_vertices(4) {}", kVulkan),
              HasSubstr("only from the evaluation stage"));
  EXPECT_THAT(Written("fn main() @tess_evaluation {}", kVulkan), HasSubstr("needs the domain"));
}

TEST(GlslStages, AControlShaderWritesOnlyItsOwnVertex) {
  EXPECT_THAT(Written(R"(
    var<output> %v: array<f32, 3> @location(0) @arrayed
    fn main() @tess_control @output_vertices(3) {
      %1 = access %v, 2u; store %1, 1f
    })",
                      kVulkan),
              HasAll("is skipped", "if (gl_InvocationID == 2)", "out_v[gl_InvocationID] = 1.0"));
}

TEST(GlslStages, OldVersionsNameEachJoinOfStages) {
  const std::string text = Written(R"(
    var<input> %a: array<f32, 1> @location(0) @arrayed
    var<output> %b: f32 @location(0)
    fn vertex() -> f32 @location(0) @vertex { return 1f }
    fn geometry() @geometry @input_points @output_points @output_vertices(1) {
      %1 = load %a; %2 = access %1, 0u; store %b, %2; emitVertex 0u
    })",
                                   {.version = 330});
  EXPECT_THAT(text, HasAll("out float vertex_0;", "in float vertex_0[];", "out float location_0;"));
}

TEST(GlslStages, IntegersAreFlatOnBothSides) {
  EXPECT_THAT(Written(R"(
    var<input> %a: array<u32, 1> @location(0) @arrayed
    fn main() @geometry @input_points @output_points @output_vertices(1) {
      %1 = access %a, 0u; %2 = load %1; %3 = equal %2, 0u
      if %3 { emitVertex 0u }
    })",
                      {.version = 410}),
              HasAll("flat in uint vertex_0[];"));
}

TEST(GlslStages, ArrayedDistancesRedeclareTheirBlock) {
  constexpr std::string_view kIr = R"(
    var<input> %a: array<array<f32, 2>, 1> @builtin(clip_distances) @arrayed
    var<output> %b: array<f32, 2> @builtin(clip_distances)
    fn main() @geometry @input_points @output_points @output_vertices(1) {
      %1 = access %a, 0u; %2 = load %1; store %b, %2; emitVertex 0u
    })";
  for (const uint32_t version : {330, 460}) {
    EXPECT_THAT(Written(kIr, {.version = version}),
                HasAll("in gl_PerVertex {\n  float gl_ClipDistance[2];\n} gl_in[];",
                       "gl_ClipDistance = gl_in[0].gl_ClipDistance;"));
  }
}

TEST(GlslStages, AnInterlockInABranchWidensToTheShader) {
  EXPECT_THAT(Written(R"(
    var<storage, read_write> %b: u32 @binding(0, 0)
    fn main(%c: bool @builtin(front_facing)) @fragment @pixel_interlock_ordered {
      if %c { beginInterlock; store %b, 1u; endInterlock }
    })",
                      kDesktop),
              HasAll("beginInvocationInterlockARB();\n  critical_section();\n  endInvocation"));
}

TEST(GlslBuiltins, ConventionsOfGl) {
  constexpr std::string_view kPoint =
      "fn main(%p: vec2f @builtin(point_coord)) -> vec2f @location(0) @fragment { return %p }";
  EXPECT_THAT(Written(kPoint, kDesktop), HasAll("1.0 - "));
  EXPECT_THAT(Written(kPoint, kVulkan), HasAll(" = gl_PointCoord;"));
  constexpr std::string_view kBase =
      "fn main(%b: u32 @builtin(base_vertex)) -> u32 @location(0) @vertex { return %b }";
  EXPECT_THAT(Written(kBase, kDesktop), HasAll("gl_BaseVertex"));
  EXPECT_THAT(Written(kBase, {.version = 330}), HasAll("internal_values"));
  EXPECT_THAT(Written("fn main() -> u32 @builtin(layer) @vertex { return 1u }", kEs),
              HasSubstr("GLSL ES has no layer or viewport index from this stage"));
}

}  // namespace
}  // namespace woad::glsl
