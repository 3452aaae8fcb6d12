// What only Vulkan's SPIR-V can say, from IR text to the HLSL that must stand for it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/concat.h"
#include "woad/woad.h"

namespace woad::hlsl {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using enum ShaderModel;

// A refusal comes back as the output's text.
Output Translate(std::string_view ir, WriteOptions options) {
  const ReadResult read = ReadIr(ir);
  if (!read.module) return {"bad IR: " + read.diagnostics.front().message};
  options.allow_unchecked_memory = true;
  const WriteResult written = Write(*read.module, options);
  return written.ok() ? written.outputs.front() : Output{written.diagnostics.back().message};
}

WriteOptions For(ShaderModel model) {
  return {.format = model == k5_0 || model == k5_1 ? Format::kHlslFxc : Format::kHlsl,
          .hlsl = {.shader_model = model}};
}

void ExpectText(ShaderModel model, std::string_view ir,
                std::initializer_list<std::string_view> pieces) {
  const std::string text = Translate(ir, For(model)).text;
  for (const std::string_view piece : pieces) EXPECT_THAT(text, HasSubstr(std::string(piece)));
}

constexpr std::string_view kComparisons = R"(
var<handle> %t: texture_depth_2d @binding(0, 0)
var<handle> %c: sampler_comparison @binding(0, 1)
fn main(%uv: vec2f @location(0)) -> f32 @location(0) @fragment {
  %1 = load %t; %2 = load %c
  %3 = textureSampleCompareLevel<f32> (t s coords level depth_ref) %1, %2, %uv, 2f, 0.5f
  %4 = textureSampleCompareLevel<f32> (t s coords depth_ref ddx ddy) %1, %2, %uv, %3, vec2f(), vec2f()
  %5 = textureSampleCompare<f32> (t s coords bias depth_ref) %1, %2, %uv, 1f, %4
  %6 = textureSampleCompareLevel<f32> (t s coords depth_ref ddx ddy min_level) %1, %2, %uv, %5, %uv, %uv, 3f
  return %6
})";

TEST(HlslTextures, AComparisonNeverLosesItsLevel) {
  ExpectText(k6_8, kComparisons,
             {"t.SampleCmpLevel(c, input.uv, 0.5f, 2.0f)", "t.SampleCmpLevelZero(",
              "t.SampleCmpBias(", "input.uv, input.uv, (int2)0, 3.0f)"});
  ExpectText(k6_7, kComparisons, {"a depth comparison with gradients needs shader model 6.8"});
}

TEST(HlslTextures, FourOffsetsTakeOneCornerOfEachFootprint) {
  ExpectText(k5_1, R"(
var<handle> %t: texture_2d<f32> @binding(0, 0)
var<handle> %s: sampler @binding(0, 1)
fn main(%uv: vec2f @location(0)) -> vec4f @location(0) @fragment {
  %1 = load %t; %2 = load %s
  %3 = textureGather<vec4f> (component t s coords offset) 1i, %1, %2, %uv, array<vec2i, 4>(vec2i(1i, 2i), vec2i(3i, 4i), vec2i(-20i, 6i), vec2i(7i, 8i))
  return %3
})",
             {"float4(t.GatherGreen(s, input_uv, int2(1, 2)).w, ", "int2(-20, 6)).w"});
}

constexpr std::string_view kSparse = R"(
var<handle> %t: texture_2d<f32> @binding(0, 0)
var<handle> %cube: texture_cube<f32> @binding(0, 2)
var<handle> %image: texture_storage_2d<r32float, read_write> @binding(0, 3)
var<handle> %s: sampler @binding(0, 1)
fn main(%uv: vec2f @location(0)) -> vec4f @location(1) @fragment {
  %1 = load %t; %2 = load %s; %3 = load %cube; %4 = load %image
  %a = textureSample<sparse_result<vec4f>> (t s coords) %1, %2, %uv
  %b = textureSampleLevel<sparse_result<vec4f>> (t s coords level) %3, %2, vec3f(1f), 1f
  %c = textureLoad<sparse_result<vec4f>> (t coords level) %1, vec2i(), 0i
  %d = textureLoad<sparse_result<vec4f>> (t coords) %4, vec2i()
  %e = textureGather<sparse_result<vec4f>> (component t s coords) 0i, %1, %2, %uv
  %5 = access %a, 1u; %6 = texelsResident %5
  %7 = access %b, 0u; %8 = access %c, 0u; %9 = access %d, 0u; %10 = access %e, 0u
  %11 = add %7, %8; %12 = add %9, %10; %13 = select %11, %12, %6
  return %13
})";

TEST(HlslTextures, ASparseCallFillsInTheOperandsBeforeItsStatus) {
  ExpectText(k6_0, kSparse,
             {"t.Sample(s, input.uv, (int2)0, 0.0f, status)", "CheckAccessFullyMapped(status)",
              "cube.SampleLevel(s, (float3)1.0f, 1.0f, status_1)"});
  ExpectText(k5_1, kSparse, {"t.GatherRed(s, input_uv, (int2)0, status_4)"});
}

constexpr std::string_view kTexelAtomics = R"(
var<handle> %floats: texture_storage_2d<r32float, read_write> @binding(0, 0)
var<handle> %longs: texture_storage_2d<r64uint, read_write> @binding(0, 1)
var<storage, read_write> %sum: atomic<f32> @binding(0, 2)
var<storage, read_write> %least: atomic<i64> @binding(0, 3)
var<workgroup> %count: atomic<u64>
fn main(%id: vec3u @builtin(global_invocation_id)) @compute @workgroup_size(1u, 1u, 1u) {
  %at = swizzle xy %id
  %1 = load %floats
  %2 = texelPointer<ptr<texel, atomic<f32>>> (t coords) %1, %at
  %3 = atomicFloatAdd %2, 1f
  %4 = atomicFloatAdd %sum, %3
  %5 = atomicSub %count, 1lu
  %6 = load %longs
  %7 = texelPointer<ptr<texel, atomic<u64>>> (t coords) %6, %at
  %8 = atomicMax %7, %5
  %9 = atomicMin %least, -1li
})";

TEST(HlslAtomics, OfTexelsFloatsAndLongs) {
  ExpectText(k6_6, kTexelAtomics,
             {"RWTexture2D<uint64_t> longs", "InterlockedCompareExchangeFloatBitwise(floats[",
              "InterlockedMax(longs[", "least.InterlockedMin64(0u, -1ll, ",
              "InterlockedAdd(count, 18446744073709551615ull, "});
  ExpectText(k6_5, kTexelAtomics, {"needs shader model 6.6"});
}

constexpr std::string_view kArrays = R"(
var<handle> %roomy: binding_array<texture_2d<f32>, 4> @binding(0, 0)
var<handle> %crowded: binding_array<texture_2d<f32>, 4> @binding(0, 4) @non_uniform
var<handle> %single: texture_2d<f32> @binding(0, 7)
var<uniform> %rows: binding_array<array<mat2x2f, 2>, 3> @binding(1, 0)
fn main(%i: u32 @location(0) @interpolate(flat)) -> vec4f @location(0) @fragment {
  %1 = access %roomy, 1u; %2 = load %1; %a = textureLoad %2, vec2i(), 0i
  %3 = access %crowded, %i; %4 = load %3; %b = textureLoad %4, vec2i(), 0i
  %5 = load %single; %c = textureLoad %5, vec2i(), 0i
  %6 = access %rows, %i; %7 = load %6; %8 = access %7, %i; %9 = access %8, 1u
  %d = construct<vec4f> %9, %9
  %10 = add %a, %b; %11 = add %c, %d; %12 = add %10, %11
  return %12
})";

TEST(HlslArrays, OneThatWouldCoverAnotherBindingMoves) {
  const Output output = Translate(kArrays, For(k6_0));
  EXPECT_THAT(output.text, HasSubstr("roomy[4] : register(t0, space0)"));
  EXPECT_THAT(output.text, HasSubstr("crowded[4] : register(t0, space1004)"));
  EXPECT_THAT(output.text, HasSubstr("crowded[NonUniformResourceIndex("));
  for (const OutputBinding& row : output.bindings)
    EXPECT_EQ(row.output == row.source, row.output_name != "crowded") << row.output_name;
  ExpectText(k5_1, kArrays, {"ConstantBuffer<rows_block> rows[3] : register(b0, space1)"});
}

TEST(HlslArrays, RenumberedRegistersDoNotOverlap) {
  WriteOptions options = For(k6_0);
  options.hlsl.pack_bindings = true;
  const std::string text = Translate(kArrays, options).text;
  EXPECT_THAT(text, HasSubstr("crowded[4] : register(t4, space0)"));
  EXPECT_THAT(text, HasSubstr("single : register(t8, space0)"));
  ExpectText(k5_0, kArrays, {"an array of uniform buffers needs shader model 5.1"});
}

TEST(HlslArrays, EachViewOfAnUnsizedArrayHasASpace) {
  ExpectText(k6_0, R"(
var<handle> %flat: binding_array<texture_2d<f32>> @binding(2, 3)
var<handle> %deep: binding_array<texture_3d<f32>> @binding(2, 3)
fn main(%i: u32 @location(0) @interpolate(flat)) -> vec4f @location(0) @fragment {
  %1 = access %flat, %i; %2 = load %1; %a = textureLoad %2, vec2i(), 0i
  %3 = access %deep, %i; %4 = load %3; %b = textureLoad %4, vec3i(), 0i
  %5 = add %a, %b
  return %5
})",
             {"flat[] : register(t3, space2)", "deep[] : register(t0, space1003003)"});
}

constexpr std::string_view kNumbers = R"(
struct $Data { d: vec3<f64>, l: vec2<i64>, s: vec4<i16>, h: vec4h, m: mat2x2h }
var<storage, read_write> %data: $Data @binding(0, 0)
fn main() @compute @workgroup_size(1u, 1u, 1u) {
  %d = access %data, 0u; %l = access %data, 1u; %s = access %data, 2u; %h = access %data, 3u
  %m = access %data, 4u
  %1 = load %d; %2 = multiply %1, 0.1lf; %3 = floor %2; store %d, %3
  %4 = swizzle xy %3; %5 = bitcast<vec2<i64>> %4; %6 = add %5, -5000000000li; store %l, %6
  %7 = access %6, 0u; %8 = bitcast<vec4<i16>> %7
  %9 = convert<vec4u> %8; %10 = shift_left %8, %9; store %s, %10
  %11 = bitcast<vec4h> %10; %12 = multiply %11, %11; %13 = modf %12; %14 = access %13, 0u
  store %h, %14
  %15 = load %m; %16 = multiply %15, %15; store %m, %16
})";

TEST(HlslNumbers, KeepTheirWidthsAndBytes) {
  ExpectText(k6_2, kNumbers,
             {"* 0.1L", "data.Store<int64_t2>(32u, ", "data.Store<int16_t4>(48u, ", " << int16_t4(",
              "asfloat16(", "asuint(x, low, high)"});
}

TEST(HlslNumbers, FxcKeepsThemInWords) {
  const std::string text = Translate(kNumbers, For(k5_1)).text;
  EXPECT_THAT(text, HasSubstr("f16tof32(f32tof16("));
  EXPECT_THAT(text, HasSubstr("asdouble("));
  EXPECT_THAT(text, Not(HasSubstr("16_t")));
  EXPECT_THAT(text, Not(HasSubstr("64_t")));
}

constexpr std::string_view kDrawBases = R"(
fn main(%index: u32 @builtin(vertex_index), %base: u32 @builtin(base_vertex)) -> vec4f @builtin(position) @vertex {
  %1 = subtract %index, %base; %2 = convert<f32> %1; %3 = construct<vec4f> %2
  return %3
})";

TEST(HlslInputs, TheVertexIndexCountsFromABaseThatIsRead) {
  const Output output = Translate(kDrawBases, For(k6_0));
  ASSERT_EQ(output.internal_values.size(), 1U);
  EXPECT_EQ(output.internal_values[0].kind, InternalValue::Kind::kFirstVertex);
  EXPECT_THAT(output.text, HasSubstr(" + input.vertex_index;"));
  ExpectText(k6_8, kDrawBases,
             {": SV_StartVertexLocation", "input.base_vertex + input.vertex_index"});
}

TEST(HlslInputs, ClipAndCullDistancesFitTwoRegisters) {
  const auto shader = [](int clips, int culls) {
    return Concat("fn main(%a: array<f32, ", clips, "> @builtin(clip_distances), %b: array<f32, ",
                  culls, "> @builtin(cull_distances)) -> f32 @location(0) @fragment {\n",
                  "%1 = access %a, 0u; %2 = access %b, 4u; %3 = add %1, %2; return %3\n}");
  };
  ExpectText(k6_0, shader(3, 5),
             {"struct Inputs {\n  float4 position : SV_Position;",
              "float3 clip_distances : SV_ClipDistance0", "float cull_distances : SV_CullDistance0",
              "float4 cull_distances_1 : SV_CullDistance1"});
  ExpectText(k6_0, shader(4, 5), {"at most 8 clip and cull distances"});
}

TEST(HlslModes, BecomeFlagsOrRefusals) {
  const auto shader = [](std::string_view modes) {
    return Concat("fn main() @compute @workgroup_size(1u, 1u, 1u) ", modes, " {}");
  };
  EXPECT_THAT(Translate(shader("@denorm_preserve_32 @signed_zero_inf_nan_preserve_32"), For(k6_2))
                  .compiler_flags,
              ElementsAre("-denorm", "preserve", "-Gis"));
  ExpectText(k6_0, shader("@denorm_preserve_32"), {"needs shader model 6.2"});
  ExpectText(k6_2, shader("@round_to_zero_32"), {"Direct3D's arithmetic rounds to even"});
  ExpectText(k6_2, shader("@round_to_zero_64"), {"void main()"});
}

std::string Mesh(std::string_view functions, std::string_view body, int vertices = 3) {
  return Concat("var<output> %position: array<vec4f, ", vertices,
                "> @builtin(position) @arrayed\n"
                "var<output> %indices: array<vec3u, 1> @builtin(triangle_indices) @arrayed\n",
                functions,
                "\nfn main() @mesh @workgroup_size(2u, 1u, 1u) @output_triangles @output_vertices(",
                vertices, ") @output_primitives(1) {\n", body, "\n}",
                functions.empty() ? "" : " @static_uses(%position)");
}

TEST(HlslMeshes, APlainShaderWritesItsOutputsDirectly) {
  const std::string shader = Mesh("", R"(setMeshOutputs 3u, 1u
    %1 = access %position, 0u; store %1, vec4f(1f)
    %2 = access %indices, 0u; store %2, vec3u(0u, 1u, 2u))");
  const std::string text = Translate(shader, For(k6_5)).text;
  EXPECT_THAT(text, HasSubstr("output[0].position = "));
  EXPECT_THAT(text, Not(HasSubstr("groupshared")));
  ExpectText(k6_4, shader, {"a mesh shader needs shader model 6.5"});
}

TEST(HlslMeshes, AnyOtherWritesThemAtItsEnd) {
  constexpr std::string_view kFill = "fn fill() { %1 = access %position, 0u; store %1, vec4f(1f) }";
  ExpectText(k6_5, Mesh(kFill, "setMeshOutputs 3u, 1u; call fill"),
             {"groupshared float4 position[3]", "GroupMemoryBarrierWithGroupSync", "i += 2u"});
  ExpectText(k6_5, Mesh(kFill, "setMeshOutputs 3u, 1u; call fill", 257),
             {"257 output vertices, but Direct3D allows 256"});
}

TEST(HlslMeshes, NothingRunsAfterTasksAreEmitted) {
  ExpectText(k6_5, R"(
var<storage, read_write> %out: u32 @binding(0, 0)
var<task_payload> %payload: u32
fn launch(%n: u32) {
  %1 = equal %n, 0u
  if %1 { emitMeshTasks 1u, 2u, 3u, %payload }
}
fn main() @task @workgroup_size(1u, 1u, 1u) {
  %1 = load %out; store %payload, %1
  call launch %1
  store %out, 7u
  emitMeshTasks 0u, 0u, 0u, %payload
})",
             {"  if (ended) {\n    return;\n  }\n  out_1.Store(0u, 7u);",
              "payload_1.value = ", "DispatchMesh("});
}

TEST(HlslMeshes, CountsThatDirect3dLacksAreComputed) {
  ExpectText(k6_5, R"(
var<input> %groups: vec3u @builtin(num_workgroups)
var<input> %waves: u32 @builtin(num_subgroups)
fn main() @task @workgroup_size(64u, 1u, 1u) {
  %1 = access %groups, 1u; %2 = load %1; %3 = load %waves
  emitMeshTasks %2, %3, 1u
})",
             {"internal_values[0].xyz", "InterlockedAdd(subgroup_counter, "});
}

TEST(HlslGeometry, AShaderThatEmitsNothingStillCompiles) {
  ExpectText(k6_0, R"(
var<input> %clip: array<array<f32, 5>, 2> @builtin(clip_distances) @arrayed
var<input> %size: array<f32, 2> @builtin(point_size) @arrayed
var<output> %clip_out: array<f32, 5> @builtin(clip_distances)
fn main() @geometry @input_lines @output_points @output_vertices(1) {
  %1 = access %clip, 1u; %2 = load %1; store %clip_out, %2
  %3 = access %size, 0u; %4 = load %3; %5 = access %clip_out, 4u; store %5, %4
})",
             {"line Inputs input[2]", "inout PointStream<Outputs> stream", " == 2u) {",
              "input[1].clip_3}", "stream.Append(output)"});
}

TEST(HlslRays, AHitIsIgnoredAfterThePayloadIsCopiedBack) {
  ExpectText(k6_5, R"(
var<incoming_ray_payload> %color: vec3f
var<hit_attribute> %weights: vec2f
fn shade() {
  %1 = load %weights; %2 = construct<vec3f> %1, 1f; store %color, %2
  ignoreIntersection
}
fn main() @any_hit { call shade })",
             {"[shader(\"anyhit\")]", "void shade(inout color_block color, weights_block weights)",
              "  main_body(color, weights);\n  if (ignores_hit) {\n    IgnoreHit();"});
}

TEST(HlslRays, LaterModelsAreToldThatPayloadsHaveNoQualifiers) {
  EXPECT_THAT(Translate("fn main() @miss {}", For(k6_7)).compiler_flags,
              ElementsAre("-disable-payload-qualifiers"));
}

TEST(HlslRays, AQueryIsNeverCopied) {
  ExpectText(
      k6_5, R"(
var<handle> %scene: acceleration_structure @binding(0, 0)
var<storage, read_write> %out: vec3f @binding(0, 1)
fn step(%q: ptr<function, ray_query>) -> bool { %1 = rayQueryProceed %q; return %1 }
fn main() @compute @workgroup_size(1u, 1u, 1u) {
  %query = var<ray_query>
  %1 = load %scene
  rayQueryInitialize %query, %1, 4u, 255u, vec3f(), 0.5f, vec3f(1f), 9f
  %2 = call step %query
  %3 = rayQueryIsOpaqueBox %query
  %4 = rayQueryT %query, false
  %5 = rayQueryObjectToWorld %query, true; %6 = access %5, 3u
  %7 = multiply %6, %4; %8 = select %6, %7, %3
  store %out, %8
})",
      {"inout RayQuery<RAY_FLAG_NONE> q",
       "query.TraceRayInline(scene, 4u, 255u, make_ray((float3)0, 0.5f, (float3)1.0f, 9.0f))",
       "!query.CandidateProceduralPrimitiveNonOpaque()", "query.CandidateTriangleRayT()",
       "query.CommittedObjectToWorld4x3()"});
}

}  // namespace
}  // namespace woad::hlsl
