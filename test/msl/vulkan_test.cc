// What the MSL writer makes of the IR that WGSL cannot say, and of what Metal is known to get
// wrong.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/concat.h"
#include "woad/woad.h"

namespace woad::msl {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// A refusal comes back as the output's text.
Output Translate(std::string_view ir, WriteOptions options = {}) {
  const ReadResult read = ReadIr(ir);
  if (!read.module) return {"bad IR: " + read.diagnostics.front().message};
  options.format = Format::kMsl;
  options.allow_unchecked_memory = true;
  const WriteResult written = Write(*read.module, options);
  return written.ok() ? written.outputs.front() : Output{written.diagnostics.front().message};
}

Output Kernel(std::string_view globals, std::string_view body, const WriteOptions& options = {}) {
  return Translate(Concat("enable f16\n", globals,
                          "\nfn main(%i: u32 @builtin(local_invocation_index)) @compute "
                          "@workgroup_size(32u, 1u, 1u) {\n",
                          body, "\n}"),
                   options);
}

// Stores `operation`, which may use %x and %i, over the variable that %x was loaded from.
std::string Updated(std::string_view type, std::string_view operation) {
  return Kernel(Concat("var<storage, read_write> %data: ", type, " @binding(0, 0)"),
                Concat("%x = load %data\n", operation, "\nstore %data, %y"))
      .text;
}

// Such as "tint 3", or "tint 1.3" for the id 3 in the argument buffer 1.
std::vector<std::string> Slots(const Output& output) {
  std::vector<std::string> slots;
  for (const OutputBinding& row : output.bindings) {
    const std::string buffer = row.argument_buffer ? Concat(*row.argument_buffer, '.') : "";
    slots.push_back(Concat(row.output_name, ' ', buffer, row.output.binding));
  }
  return slots;
}

TEST(MslIntegers, ANarrowResultIsCutBeforeItIsUsed) {
  EXPECT_THAT(Updated("u8", "%1 = add %x, 200bu; %y = divide %1, 3bu"),
              HasSubstr("uchar(uchar(data + uchar(200)) / uchar(3))"));
  EXPECT_THAT(Updated("u16", "%1 = complement %x; %y = shift_right %1, 4u"),
              HasSubstr("ushort(ushort(~data) >> 4u)"));
}

TEST(MslIntegers, NothingOverflowsASignedType) {
  EXPECT_THAT(Updated("u16", "%y = multiply %x, 65535su"), HasSubstr("uint(data) * 65535u"));
  EXPECT_THAT(Updated("i64", "%y = add %x, 1li"), HasSubstr("long(ulong(data) + 1ul)"));
  EXPECT_THAT(Updated("i64", "%y = shift_left %x, 63u"), HasSubstr("long(ulong(data) << 63u)"));
  EXPECT_THAT(Updated("i64", "%y = xor %x, -9223372036854775808li"),
              HasSubstr("(-9223372036854775807l - 1)"));
}

TEST(MslIntegers, AVectorIsShiftedByItsOwnType) {
  EXPECT_THAT(Updated("vec2<u16>", "%y = shift_right %x, vec2u(1u, 2u)"),
              HasSubstr("data >> ushort2("));
}

TEST(MslIntegers, ABitcastBetweenWidthsKeepsTheBits) {
  EXPECT_THAT(
      Updated("u32", "%1 = bitcast<vec4<u8>> %x; %2 = swizzle wzyx %1; %y = bitcast<u32> %2"),
      HasSubstr("as_type<uint>(as_type<uchar4>(data).wzyx)"));
}

TEST(MslIntegers, SixtyFourBitsCrossASubgroupInHalves) {
  EXPECT_THAT(Updated("u64", "%y = subgroupBroadcastFirst %x"),
              HasSubstr("as_type<ulong>(simd_broadcast_first(as_type<uint2>("));
  EXPECT_THAT(Updated("vec2<u64>", "%y = subgroupAdd %x"),
              AllOf(HasSubstr("simd_shuffle(as_type<uint2>("), Not(HasSubstr("simd_sum"))));
}

TEST(MslFaults, ADividendIsHiddenUnlessTheDivisionIsAShift) {
  EXPECT_THAT(Updated("u32", "%y = remainder 4294967294u, %x"),
              HasSubstr("(4294967294u + woad_zero) %"));
  EXPECT_THAT(Updated("u32", "%y = divide %x, 8u"),
              AllOf(HasSubstr("8u"), Not(HasSubstr("woad_"))));
}

TEST(MslFaults, WorkgroupBoolsAreWords) {
  EXPECT_THAT(Kernel("struct $S { seen: array<bool, 2> }\nvar<workgroup> %flags: $S\n"
                     "var<private> %copy: $S",
                     "%1 = load %flags; store %copy, %1; %2 = load %copy; store %flags, %2")
                  .text,
              AllOf(HasSubstr("array<uint, 2> seen;"), HasSubstr("copy = to_bools_1(flags)"),
                    HasSubstr("flags = to_words_1(copy)")));
}

TEST(MslFaults, ATableOfHalvesIsInAFunction) {
  EXPECT_THAT(Updated("f16", "%y = access array<f16, 2>(1h, 2h), %i"),
              AllOf(HasSubstr("static array<half, 2> constant_1() {"), HasSubstr("constant_1()[")));
}

constexpr std::string_view kArrays = R"(
var<handle> %near: binding_array<texture_2d<f32>, 3> @binding(0, 0)
var<handle> %next: texture_2d<f32> @binding(0, 1)
var<handle> %kept: texture_2d<f32> @binding(0, 4)
var<handle> %pair: binding_array<texture_2d<f32>, 2> @binding(1, 0)
var<handle> %many: binding_array<texture_2d<f32>, 500> @binding(1, 1)
var<storage, read_write> %sizes: binding_array<vec2u, 2> @binding(0, 5)
fn measure(%k: u32) {
  %out = access %sizes, %k
  %1 = access %near, %k; %2 = load %1; %3 = textureDimensions %2; store %out, %3
  %4 = access %pair, %k; %5 = load %4; %6 = textureDimensions %5; store %out, %6
  %7 = access %many, %k; %8 = load %7; %9 = textureDimensions %8; store %out, %9
  %10 = load %next; %11 = textureDimensions %10; store %out, %11
  %12 = load %kept; %13 = textureDimensions %12; store %out, %13
})";

TEST(MslArrays, TakeSlotsThatDoNotOverlap) {
  const Output output = Kernel(kArrays, "call measure %i");
  EXPECT_THAT(Slots(output),
              ElementsAre("near 0", "next 3", "kept 4", "pair 5", "many 0.0", "sizes 5"));
  EXPECT_THAT(output.text,
              AllOf(HasSubstr("array<texture2d<float>, 3> near [[texture(0)]]"),
                    HasSubstr("const device woad_descriptor<texture2d<float>>* many [[buffer(0)]]"),
                    HasSubstr("device uint2* _buffer6 [[buffer(6)]]"),
                    HasSubstr("array<device uint2*, 2> sizes = {_buffer5, _buffer6};")));
}

TEST(MslArrays, TakeOneIdOfAnArgumentBuffer) {
  WriteOptions options;
  options.msl.argument_buffers = {0};
  EXPECT_THAT(Kernel(kArrays, "call measure %i", options).text,
              AllOf(HasSubstr("woad_descriptor<texture2d<float>>* near [[id(0)]]"),
                    HasSubstr("texture2d<float> next [[id(1)]]"),
                    HasSubstr("woad_descriptor<device uint2*>* sizes [[id(5)]]")));
}

TEST(MslBindings, UnlikeAliasesGetAnIndexEach) {
  constexpr std::string_view kAliases =
      "var<storage, read_write> %out: u32 @binding(0, 0)\nvar<uniform> %view: u32 @binding(0, 0)";
  constexpr std::string_view kCopy = "%1 = load %view; store %out, %1";
  EXPECT_THAT(Slots(Kernel(kAliases, kCopy)), ElementsAre("out 0", "view 1"));
  WriteOptions options;
  options.msl.argument_buffers = {0};
  EXPECT_THAT(Kernel(kAliases, kCopy, options).text,
              HasSubstr("cannot hold both 'out' and 'view'"));
}

TEST(MslMemory, CoherenceIsKeptWhereSomethingCouldOrderAccesses) {
  constexpr std::string_view kBuffer =
      "var<storage, read_write> %out: u32 @binding(0, 0) @coherent";
  EXPECT_EQ(Kernel(kBuffer, "store %out, %i").least_version, "2.3");
  EXPECT_THAT(Kernel(kBuffer, "store %out, %i; memory_barrier device, storage").text,
              HasSubstr("coherent(device) device uint& out"));
}

TEST(MslMemory, AnAddressIsCast) {
  EXPECT_THAT(Updated("vec2u", "%1 = devicePointer<ptr<device, vec2u>> %x; %y = load %1"),
              HasSubstr("*reinterpret_cast<device uint2*>(as_type<ulong>("));
}

TEST(MslAtomics, FloatsAreMetalsOwnOnlyForWhatItHas) {
  constexpr std::string_view kSum = "var<storage, read_write> %sum: atomic<f32> @binding(0, 0)";
  const Output added = Kernel(kSum, "atomicFloatAdd %sum, 1f");
  EXPECT_THAT(added.text, HasSubstr("atomic_fetch_add_explicit(&sum, 1.0f,"));
  EXPECT_EQ(added.least_version, "3.0");
  EXPECT_THAT(Kernel(kSum, "atomicFloatMin %sum, 1f").text, HasSubstr("compare_exchange_weak"));
  EXPECT_THAT(Kernel("var<workgroup> %sum: atomic<f32>", "atomicFloatAdd %sum, 1f").text,
              HasSubstr("threadgroup atomic_uint sum;"));
}

TEST(MslAtomics, SixtyFourBitsHaveOnlyExtremesWithNoResult) {
  constexpr std::string_view kDepth = "var<storage, read_write> %depth: atomic<u64> @binding(0, 0)";
  EXPECT_THAT(Kernel(kDepth, "atomicMax %depth, 5lu").text,
              HasSubstr("atomic_max_explicit(&depth, 5ul,"));
  for (const char* body :
       {"atomicAdd %depth, 5lu", "%1 = atomicMax %depth, 5lu; atomicMin %depth, %1"})
    EXPECT_THAT(Kernel(kDepth, body).text, HasSubstr("MSL has no 64-bit atomics but"));
}

TEST(MslTextures, AStorageCubeTakesItsFaceAndThenItsLayer) {
  const Output output =
      Kernel("var<handle> %sky: texture_storage_cube_array<r32uint, read_write> @binding(0, 0)",
             "%t = load %sky; %at = construct<vec3u> 1u, 2u, %i\n"
             "%p = texelPointer<ptr<texel, atomic<u32>>> (t coords) %t, %at\n"
             "atomicCompareExchangeWeak %p, 3u, 4u");
  EXPECT_THAT(output.text, testing::ContainsRegex(R"(old_value = uint4\(3u\))"));
  EXPECT_THAT(output.text,
              testing::ContainsRegex(R"(sky.atomic_compare_exchange_weak\(.*xy, .* % 6u, )"
                                     R"(.* / 6u, &old_value, uint4\(4u\)\))"));
  EXPECT_EQ(output.least_version, "3.1");
}

TEST(MslTextures, OperandsAreInMetalsOrder) {
  EXPECT_THAT(Translate(R"(
    var<handle> %image: texture_2d<f32> @binding(0, 0)
    var<handle> %linear: sampler @binding(0, 1)
    fn main(%uv: vec2f @location(0)) -> vec2f @location(0) @fragment {
      %t = load %image; %s = load %linear
      %1 = textureSampleBias<sparse_result<vec4f>> (t s coords bias offset min_level) %t, %s, %uv, 1f, vec2i(3i), 2f
      %2 = access %1, 1u; %resident = texelsResident %2
      %level = textureQueryLevel %t, %s, %uv
      %3 = select %uv, %level, %resident
      return %3
    })")
                  .text,
              AllOf(HasSubstr("image.sparse_sample(linear, in.uv, bias(1.0f), min_lod_clamp(2.0f), "
                              "int2(3))"),
                    HasSubstr("float2(image.calculate_clamped_lod(linear, in.uv), "
                              "image.calculate_unclamped_lod(linear, in.uv))")));
}

TEST(MslInputs, AnInterpolantIsReadFromAnyFunction) {
  EXPECT_THAT(
      Translate(R"(
    var<input> %uv: vec2f @location(0) @interpolate(linear) @sampling(sample)
    var<input> %id: f32 @location(1) @interpolate(flat)
    fn shifted() -> f32 {
      %1 = access %uv, 1u; %2 = interpolateAtOffset %1, vec2f(0.25f)
      %3 = interpolateAtCentroid %id; %4 = add %2, %3
      return %4
    }
    fn main() -> vec2f @location(0) @fragment {
      %1 = load %uv; %2 = call shifted; %3 = multiply %1, %2
      return %3
    } @static_uses(%id))")
          .text,
      AllOf(HasSubstr("interpolant<float2, interpolation::no_perspective> uv [[user(locn0)]]"),
            HasSubstr("shifted(thread Inputs& in)"),
            HasSubstr("in.uv.interpolate_at_offset(float2(0.25f) + float2(0.5f)).y + in.id"),
            HasSubstr("in.uv.interpolate_at_sample(uint(int(sample_index)))")));
}

TEST(MslInputs, TheDrawIndexComesFromTheHost) {
  const Output output = Translate(R"(
    fn main(%draw: u32 @builtin(draw_index), %gpu: u32 @builtin(device_index)) -> vec4f @builtin(position) @vertex {
      %1 = add %draw, %gpu; %2 = convert<f32> %1; %3 = construct<vec4f> %2
      return %3
    })");
  EXPECT_THAT(output.internal_values,
              ElementsAre(testing::Field(&InternalValue::kind, InternalValue::Kind::kDrawIndex)));
  EXPECT_THAT(output.text, Not(HasSubstr("device_index")));
}

constexpr std::string_view kScene = R"(
var<handle> %scene: acceleration_structure @binding(0, 0)
var<storage, read_write> %out: u32 @binding(0, 1)
var<private> %queries: array<ray_query, 2>
fn start() {
  %s = load %scene; %q = access %queries, 1u
  rayQueryInitialize %q, %s, 4u, 255u, vec3f(1f), 2f, vec3f(3f), 4f
})";

TEST(MslRays, AQueryIsMetals) {
  const Output output = Kernel(kScene, R"(
    call start; %q = access %queries, 1u; rayQueryProceed %q
    %1 = rayQueryType %q, false; store %out, %1
    %2 = rayQueryType %q, true; store %out, %2
    %3 = rayQueryT %q, false; rayQueryGenerate %q, %3
    %4 = rayQueryInstanceCustomIndex %q, true; store %out, %4)");
  EXPECT_THAT(
      output.text,
      AllOf(
          HasSubstr("  woad_ray_query queries[2];"),
          HasSubstr("typedef woad_ray_query RayQueries[2];"),
          HasSubstr(
              "woad_reset(queries[1], scene, 4u, 255u, float3(1.0f), 2.0f, float3(3.0f), 4.0f)"),
          HasSubstr("candidate_intersection_type() == raytracing::intersection_type::bounding_box"),
          HasSubstr("uint(queries[1].get_committed_intersection_type());"),
          HasSubstr("get_candidate_triangle_distance()"),
          HasSubstr("get_committed_user_instance_id()")));
  EXPECT_EQ(output.least_version, "2.4");
  EXPECT_THAT(
      Kernel(kScene, "%q = access %queries, 0u; %1 = rayQueryFlags %q; store %out, %1").text,
      HasSubstr("MSL has no query of a ray's flags"));
}

TEST(MslMatrices, AStrideCountsTheMatrixsScalars) {
  constexpr std::string_view kWords = "var<workgroup> %words: array<vec2u, 64>";
  const auto square = [&](std::string_view size, std::string_view operation) {
    const auto type = [&](std::string_view use) {
      return Concat("<cooperative_matrix<f16, ", use, ", ", size, "u, ", size, "u>> ");
    };
    return Kernel(kWords,
                  Concat("%a = cooperativeLoad", type("a"), "%words, 1u, 2u, false\n",
                         "%b = cooperativeLoad", type("b"), "%words, 0u, 2u, true\n",
                         "%c = construct", type("accumulator"), "1h\n",
                         "%d = cooperativeMultiplyAdd", type("accumulator"), "%a, %b, %c, false\n",
                         "%e = ", operation, " %d; cooperativeStore %words, 0u, 2u, false, %e"))
        .text;
  };
  EXPECT_THAT(
      square("8", "let"),
      AllOf(HasSubstr("&((threadgroup half*)&words[1])[0u], 2u * 8u / 2u, ulong2(0), false)"),
            HasSubstr("make_filled_simdgroup_matrix<half, 8, 8>(1.0h)"),
            HasSubstr("simdgroup_multiply_accumulate(")));
  EXPECT_THAT(square("16", "let"), HasSubstr("MSL has no cooperative matrices but of 8 by 8"));
  EXPECT_THAT(square("8", "negate"), HasSubstr("MSL has no operations on the elements"));
}

}  // namespace
}  // namespace woad::msl
