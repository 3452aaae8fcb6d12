#include <gtest/gtest.h>

#include "glsl/intrinsics.h"
#include "glsl/raise/flags.h"
#include "glsl/raise/instructions.h"
#include "glsl/raise/padding.h"
#include "support/ir_testing.h"

namespace woad::glsl {
namespace {

using test::RunPass;

std::string Ir(std::string_view text) {
  return test::Ir(text, {IntrinsicName, static_cast<uint32_t>(kEnumCount<Intrinsic>)});
}

// The first function stands as the entry point.
std::string Lower(std::string_view text, bool desktop = false) {
  WriteOptions options;
  options.glsl.desktop = desktop;
  return RunPass(
      text, [](raise::Context& context) { RaiseInstructions(context, {1}); }, options);
}

TEST(Bitcast, Between32BitTypes) {
  EXPECT_EQ(Lower(R"(fn f(%i: i32, %u: vec2u, %f: vec3f) {
    %1 = bitcast<f32> %i
    %2 = bitcast<u32> %i
    %3 = bitcast<vec2f> %u
    %4 = bitcast<vec2i> %u
    %5 = bitcast<vec3i> %f
    %6 = bitcast<vec3u> %f
  })"),
            Ir(R"(fn f(%i: i32, %u: vec2u, %f: vec3f) {
    %1 = intrinsic<f32> intBitsToFloat %i
    %2 = convert<u32> %i
    %3 = intrinsic<vec2f> uintBitsToFloat %u
    %4 = convert<vec2i> %u
    %5 = intrinsic<vec3i> floatBitsToInt %f
    %6 = intrinsic<vec3u> floatBitsToUint %f
  })"));
}

TEST(Bitcast, HalvesGoThroughU32) {
  EXPECT_EQ(Lower(R"(fn f(%h: vec2h, %i: vec2i) {
    %1 = bitcast<f32> %h
    %2 = bitcast<vec4h> %i
  })"),
            Ir(R"(fn f(%h: vec2h, %i: vec2i) {
    %1 = intrinsic<u32> packFloat2x16 %h
    %2 = intrinsic<f32> uintBitsToFloat %1
    %3 = convert<vec2u> %i
    %4 = access %3, 0u
    %5 = intrinsic<vec2h> unpackFloat2x16 %4
    %6 = access %3, 1u
    %7 = intrinsic<vec2h> unpackFloat2x16 %6
    %8 = construct<vec4h> %5, %7
  })"));
}

TEST(Synchronization, AtomicsStayAtomic) {
  EXPECT_EQ(Lower(R"(var<workgroup> %a: atomic<u32>
  fn f(%x: u32) {
    %1 = atomicLoad %a
    atomicStore %a, %x
    %2 = atomicSub %a, %x
    %3 = atomicCompareExchangeWeak %a, %x, 7u
    storageBarrier
  })"),
            Ir(R"(var<workgroup> %a: atomic<u32>
  fn f(%x: u32) {
    %1 = atomicOr %a, 0u
    %2 = atomicExchange %a, %x
    %3 = subtract 0u, %x
    %4 = atomicAdd %a, %3
    %5 = intrinsic<u32> atomicCompSwap %a, %x, 7u @reads @writes
    %6 = equal %5, %x
    %7 = construct<compare_exchange_result<u32>> %5, %6
    intrinsic memoryBarrierBuffer @reads @writes
    intrinsic barrier @reads @writes @convergent
  })"));
}

TEST(Builtins, TakeGlslTypesAndHighPrecision) {
  EXPECT_EQ(Lower(R"(fn f(%u: u32, %b: vec2<bool>) {
    %1 = firstLeadingBit %u
    %2 = extractBits %u, %u, 3u
    %3 = or %b, %b
  })"),
            Ir(R"(fn f(%u: u32, %b: vec2<bool>) {
    %1 = intrinsic<i32> findMSB %u
    %2 = let %1
    %3 = convert<u32> %2
    %4 = convert<i32> %u
    %5 = intrinsic<u32> bitfieldExtract %u, %4, 3i
    %6 = convert<vec2u> %b
    %7 = convert<vec2u> %b
    %8 = or %6, %7
    %9 = convert<vec2<bool>> %8
  })"));
}

TEST(Textures, DepthIsAShadowOnlyWhereCompared) {
  constexpr std::string_view kGlobals = R"(
  var<handle> %t: texture_depth_2d @binding(0, 0)
  var<handle> %s: sampler @binding(0, 1)
  var<handle> %c: sampler_comparison @binding(0, 2)
  )";
  constexpr std::string_view kStart =
      "fn f(%uv: vec2f) {\n%1 = load %t; %2 = load %s; %3 = load %c";
  EXPECT_EQ(Lower(Concat(kGlobals, kStart, R"(
    %4 = textureSampleLevel %1, %2, %uv, 2i
    %5 = textureSampleCompareLevel %1, %3, %uv, 0.5f
    %6 = textureDimensions %1
  })")),
            Ir(Concat(kGlobals, R"(
  var<handle> %t_s: texture_2d<f32>
  var<handle> %t_c: texture_depth_2d
  )",
                      kStart, R"(
    %4 = load %t_s
    %5 = intrinsic<vec4f> textureLod %4, %uv, 2f
    %6 = access %5, 0u
    %7 = load %t_c
    %8 = construct<vec3f> %uv, 0.5f
    %9 = intrinsic<f32> textureLod %7, %8, 0f
    %10 = load %t_s
    %11 = intrinsic<vec2i> textureSize %10, 0i
    %12 = convert<vec2u> %11
  })")));
}

TEST(ZeroValues, LargeOnesAreFilledByLoops) {
  constexpr std::string_view kFill = R"(
    loop @unguarded init { %i = var 0u } body {
      %1 = load %i
      %2 = less %1, 1000u
      if %2 {} else { break }
      %3 = load %i
      %4 = access %result, %3
      store %4, 0f
    } continuing {
      %5 = load %i
      %6 = add %5, 1u
      store %i, %6
    }
  )";
  EXPECT_EQ(Lower(R"(fn f() {
    %small = var<array<f32, 4>>
    %result = var<array<f32, 1000>>
    store %result, array<f32, 1000>()
  })"),
            Ir(Concat(R"(fn f() {
    %small = var<array<f32, 4>>
    %result = var<array<f32, 1000>> @uninitialized)",
                      kFill, R"(
    %7 = call zero
    store %result, %7
  }
  fn zero() -> array<f32, 1000> {
    %result = var<array<f32, 1000>> @uninitialized)",
                      kFill, R"(
    %7 = load %result
    return %7
  })")));
}

TEST(Padding, GapsBecomeMembers) {
  EXPECT_EQ(RunPass(R"(
  struct $S @size(48) { a: f32, b: f32 @offset(12) }
  var<storage, read> %s: $S @binding(0, 0)
  fn f() {
    %1 = access %s, 1u
    %2 = load %s
  })",
                    AddPadding),
            Ir(R"(
  struct $S @size(48) { a: f32, b: f32 @offset(12) }
  struct $S_padded { a: f32, pad: u32, pad: u32, b: f32, pad: array<u32, 8> }
  var<storage, read> %s: $S_padded @binding(0, 0)
  fn f() {
    %1 = access %s, 3u
    %2 = load %s
    %3 = call unpad %2
  }
  fn unpad(%padded: $S_padded) -> $S {
    %1 = access %padded, 0u
    %2 = access %padded, 3u
    %3 = construct<$S> %1, %2
    return %3
  })"));
}

TEST(Padding, RefusesWhatItCannotReach) {
  EXPECT_EQ(RunPass("var<uniform> %u: array<f32, 4> @binding(0, 0)", AddPadding),
            "error: GLSL's std140 cannot give 'array<f32, 4>' the layout that it has in 'u'");
}

}  // namespace
}  // namespace woad::glsl
