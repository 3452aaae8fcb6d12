// The shared guards and lowerings, as IR before and after.
#include "raise/guards.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "raise/bgra_storage.h"
#include "raise/buffer_views.h"
#include "raise/demote_to_helper.h"
#include "raise/external_textures.h"
#include "support/ir_testing.h"

namespace woad::raise {
namespace {

using test::Ir;
using test::RunPass;
using testing::HasSubstr;
using testing::Not;

std::string Guarded(std::string_view text, const TargetNeeds& needs = {},
                    BoundsChecks checks = {}) {
  return RunPass(text, [&](ir::Module& m) { AddGuardsAndPolyfills(m, needs, checks); });
}

std::string InFunction(std::string_view body) {
  return Concat(R"(
    var<private> %fixed: array<f32, 8>
    var<workgroup> %shared: atomic<u32>
    var<handle> %t: texture_2d_array<f32>
    var<handle> %ms: texture_multisampled_2d<f32>
    var<handle> %plain: texture_2d<f32>
    var<handle> %s: sampler
    var<handle> %image: texture_storage_2d_array<r32float, write>
    fn f(%i: i32, %u: u32, %x: f32, %b: bool, %xy: vec2i, %uv: vec2f) {
    )",
                body, "\n}");
}

TEST(Guards, SingleInstructions) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"%1 = divide %u, %u", "%1 = max %u, 1u; %2 = divide %u, %1"},
      {"%1 = remainder %i, 768i",
       "%1 = divide %i, 768i; %2 = multiply 768i, %1; %3 = subtract %i, %2"},
      {"%1 = shift_left %i, %u", "%1 = and %u, 31u; %2 = shift_left %i, %1"},
      {"%1 = convert<u32> %x", "%1 = clamp %x, 0f, 4294967040f; %2 = convert<u32> %1"},
      {"%1 = extractBits %i, 30u, 9u", "%1 = extractBits %i, 30u, 2u"},
      {"%1 = insertBits %i, %i, %u, 3u",
       "%1 = min %u, 32u; %2 = subtract 32u, %1; %3 = min 3u, %2; %4 = insertBits %i, %i, %1, %3"},
      {"%1 = clamp %i, 0i, %i", "%1 = max %i, 0i; %2 = min %1, %i"},
      {"%1 = abs %u; %2 = all %b; %3 = select 0u, %1, %2", "%1 = select 0u, %u, %b"},
      {"%1 = subgroupShuffle %x, %i", "%1 = and %i, 127i; %2 = subgroupShuffle %x, %1"},
      {"%1 = workgroupUniformLoad %shared",
       "workgroupBarrier; %1 = atomicLoad %shared; workgroupBarrier"},
      {"%1 = and %i, 3i; %2 = add %1, 1i; %3 = add %i, 1i",
       "%1 = and %i, 3i; %2 = add %1, 1i @unguarded; %3 = add %i, 1i"},
      {"%1 = access %fixed, %i", "%1 = convert<u32> %i; %2 = min %1, 7u; %3 = access %fixed, %2"},
      {"%1 = access %xy, %u", "%1 = min %u, 1u; %2 = access %xy, %1"},
      {"%1 = load %t; %2 = textureLoad %1, %xy, %u, %u",
       R"(%1 = load %t; %2 = textureNumLevels %1; %3 = subtract %2, 1u; %level = min %u, %3
          %5 = textureDimensions %1, %level; %6 = subtract %5, vec2u(1u); %7 = convert<vec2u> %xy
          %at = min %7, %6; %9 = textureNumLayers %1; %10 = subtract %9, 1u; %layer = min %u, %10
          %12 = textureLoad %1, %at, %layer, %level)"},
      {"%1 = load %image; textureStore %1, %xy, %u, vec4f()",
       R"(%1 = load %image; %2 = textureDimensions %1; %3 = convert<vec2u> %xy; %4 = less %3, %2
          %5 = all %4; %6 = textureNumLayers %1; %7 = less %u, %6; %8 = and %7, %5
          if %8 { textureStore %1, %xy, %u, vec4f() })"},
      {"%1 = load %ms; %2 = textureLoad %1, vec2i(), %u",
       R"(%1 = load %ms; %2 = textureNumSamples %1; %3 = subtract %2, 1u; %4 = min %u, %3
          %5 = textureLoad %1, vec2i(), %4)"},
      {"%1 = load %t; %2 = load %s; %3 = textureSampleBias %1, %2, %uv, %i, %x",
       R"(%1 = load %t; %2 = load %s; %3 = clamp %x, -16f, 15.99f
          %4 = textureSampleBias %1, %2, %uv, %i, %3)"},
      {"%1 = load %plain; %2 = load %s; %3 = textureSampleBaseClampToEdge %1, %2, %uv",
       R"(%1 = load %plain; %2 = load %s; %3 = textureDimensions %1; %4 = convert<vec2f> %3
          %half = divide vec2f(0.5f), %4; %6 = subtract vec2f(1f), %half; %7 = clamp %uv, %half, %6
          %8 = textureSampleLevel %1, %2, %7, 0f)"},
  };
  for (const auto& [before, after] : cases) {
    EXPECT_EQ(Guarded(InFunction(before)), Ir(InFunction(after)));
  }
}

TEST(Guards, NoneWhereRangesSuffice) {
  for (const std::string_view body :
       {"%1 = and %u, 7u; %2 = access %fixed, %1; %3 = shift_right %i, %1",
        "%1 = remainder %u, 8u; %2 = access %fixed, %1",
        "%1 = clamp %i, 1i, 7i; %2 = access %fixed, %1; %3 = divide %i, %1; %4 = remainder %1, %1",
        "%1 = less %u, 8u; if %1 { %2 = access %fixed, %u }",
        "%1 = greater %u, 7u; if %1 { return }; %2 = access %fixed, %u",
        "%1 = not_equal %u, 0u; if %1 { %2 = divide 9u, %u }",
        "%1 = smoothstep 0f, 1f, %x; %2 = clamp %x, 0f, 0f",
        R"(loop init { %k = var 0u } body {
                %1 = load %k; %2 = less %1, 4u; if %2 {} else { break }
                %3 = load %k; %4 = multiply %3, 2u; %5 = access %fixed, %4
              } continuing { %6 = load %k; %7 = add %6, 1u; store %k, %7 })",
        R"(%k = var 0i
              loop init {} body {
                %1 = load %k; %2 = less %1, 8i; if %2 { continue } else { store %fixed, array<f32, 8>(); break }
              } continuing { %3 = access %fixed, %1; %4 = add %1, 1i @unguarded; store %k, %4 })"}) {
    EXPECT_EQ(Guarded(InFunction(body)), Ir(InFunction(body)));
  }
}

TEST(Guards, NoneWhereTheTargetOrTheOptionsSay) {
  const std::string text = InFunction(
      "%1 = shift_left %i, %u; %2 = access %fixed, %i; %3 = load %t; %4 = textureLoad %3, %xy, %u, "
      "%u");
  EXPECT_EQ(Guarded(text, {.shifts_wrap = true}, {.textures = false, .variables = false}),
            Ir(text));
}

TEST(Guards, LocalInvocationIds) {
  const auto shader = [](std::string_view check) {
    return Concat(R"(
      var<input> %id: vec3u @builtin(local_invocation_id)
      var<workgroup> %tile: array<f32, 4>
      fn main() @compute @workgroup_size(4u, 5u, 1u) {
        %1 = load %id; %x = access %1, 0u; %y = access %1, 1u; %2 = access %tile, %x
      )",
                  check, "}");
  };
  EXPECT_EQ(Guarded(shader("%3 = access %tile, %y")),
            Ir(shader("%3 = min %y, 3u; %4 = access %tile, %3")));
}

TEST(Guards, RuntimeArraysShareTheirLength) {
  constexpr std::string_view kHead =
      "struct $B { n: u32, a: array<f32> }\nvar<storage> %b: $B\nfn f(%i: u32, %c: bool) {\n";
  EXPECT_EQ(Guarded(Concat(kHead, R"(%a = access %b, 1u; if %c { %1 = access %a, %i }
                                     %2 = access %a, 3u; %3 = access %a, 0u })")),
            Ir(Concat(kHead, R"(%1 = access %b, 1u; %2 = arrayLength %1; %8 = subtract %2, 1u
                                %last_of_a = let %8
                                %a = access %b, 1u; if %c { %3 = min %i, %last_of_a; %4 = access %a, %3 }
                                %5 = min 3u, %last_of_a; %6 = access %a, %5; %7 = access %a, 0u })")));
}

TEST(Guards, PolyfillsOfOtherInvocations) {
  const TargetNeeds needs = {.polyfills = {ir::Op::kFwidthFine, ir::Op::kSubgroupInclusiveMul}};
  EXPECT_EQ(Guarded(InFunction("%1 = fwidthFine %x; %2 = subgroupInclusiveMul %i"), needs),
            Ir(InFunction(R"(%1 = dpdxFine %x; %2 = abs %1; %3 = dpdyFine %x; %4 = abs %3
                             %5 = add %2, %4; %6 = subgroupExclusiveMul %i; %7 = multiply %6, %i)")));
}

TEST(LoopGuards, CountDownAfterTheCondition) {
  EXPECT_EQ(Guarded(InFunction("loop init {} body { if %b {} else { break } } continuing {}")),
            Ir(InFunction(R"(
              %loop_budget = var vec2u(4294967295u)
              loop init {} body {
                if %b {} else { break }
                %1 = load %loop_budget; %2 = equal %1, vec2u(); %3 = all %2; if %3 { break }
                %4 = access %2, 0u; %5 = convert<u32> %4; %6 = construct<vec2u> 1u, %5
                %7 = subtract %1, %6; store %loop_budget, %7
              } continuing {})")));
}

TEST(LoopGuards, OnlyWhereALoopMightNotEnd) {
  struct Case {
    bool ends;
    std::string_view start, test, step, before_test = "", after_test = "";
  };
  const Case cases[] = {
      {true, "%i", "less %1, %i", "add %3, 1i"},
      {true, "%u", "greater %u, %1", "add 1u, %3"},
      {true, "%u", "less %1, 1000u", "add %3, 64u"},
      {true, "%i", "greater_equal %1, 0i", "subtract %3, 1i"},
      {true, "%u", "greater %1, 0u", "shift_right %3, 1u"},
      {true, "%u", "not_equal %1, 0u", "divide %3, 2u"},
      {true, "1u", "less %1, 256u", "multiply %3, 2u"},
      {true, "0i", "not_equal %1, 9i", "add %3, 1i"},
      {true, "-1f", "less_equal %1, 1f", "add %3, 0.25f"},
      {true, "0u", "less %1, %u", "add %3, 1u", "", "if %b { continue }"},
      {false, "0u", "less %1, %u", "add %3, 7u"},
      {false, "0u", "less %1, 9u", "add %3, %u"},
      {false, "%u", "greater %1, 0u", "subtract %3, 3u"},
      {false, "%u", "less %1, 256u", "multiply %3, 2u"},
      {false, "3u", "less %1, %u", "shift_left %3, 1u"},
      {false, "%i", "not_equal %1, 0i", "shift_right %3, 1u"},
      {false, "0i", "not_equal %1, 9i", "add %3, 2i"},
      {false, "0f", "less %1, 1e9f", "add %3, 1f"},
      {false, "0u", "less %1, 9u", "subtract 1u, %3"},
      {false, "0u", "less %stale, 9u", "add %3, 1u"},
      {false, "0u", "less %1, 9u", "add %stale, 1u"},
      {false, "0u", "less %1, 9u", "add %3, 1u", "if %b { continue }"},
      {false, "0u", "less %1, 9u", "add %3, 1u", "", "if %b { store %k, 0u }"},
      {false, "0u", "less %1, 9u", "add %3, 1u", "", "call g %k"},
  };
  for (const Case& c : cases) {
    const std::string loop =
        Concat("%k = var ", c.start, "; %stale = load %k\nloop init {} body {", c.before_test,
               "\n%1 = load %k; %2 = ", c.test, "; if %2 {} else { break }\n", c.after_test,
               "} continuing { %3 = load %k; %4 = ", c.step, "; store %k, %4 }");
    const std::string after = Guarded(InFunction(loop) + "\nfn g(%p: ptr<function, u32>) {}");
    ASSERT_THAT(after, HasSubstr("fn g("));
    EXPECT_EQ(after.find("loop_budget") == std::string::npos, c.ends) << loop;
  }
}

TEST(Discard, StaysWhenNoHelperIsNeeded) {
  constexpr std::string_view kText =
      "fn main(%x: f32 @location(0)) @fragment { %1 = dpdx %x; %2 = less %1, 0f; if %2 { discard } "
      "}";
  EXPECT_EQ(RunPass(kText, DemoteToHelper), Ir(kText));
  EXPECT_THAT(
      RunPass("fn main() @fragment { loop { %1 = dpdx 1f; if true { discard } } }", DemoteToHelper),
      HasSubstr("store %discarded, true"));
}

TEST(Discard, NeverEndsTheInvocationInAContinuingBlock) {
  const auto is_demoted = [](std::string_view loop) {
    return RunPass(Concat("fn main() @fragment { loop init {} ", loop, " }"), DemoteToHelper)
               .find("store %discarded, true") != std::string::npos;
  };
  EXPECT_TRUE(is_demoted("body {} continuing { if true { discard } }"));
  EXPECT_TRUE(is_demoted("body {} continuing { loop { if true { discard }; break } }"));
  EXPECT_FALSE(is_demoted("body { if true { discard } } continuing {}"));
  EXPECT_FALSE(is_demoted("body { break } continuing {}; if true { discard }"));
}

TEST(Discard, HelpersRunOnAndWriteNothing) {
  constexpr std::string_view kGlobals =
      "var<storage, read_write> %n: atomic<u32>\nvar<storage, read_write> %out: u32\n";
  constexpr std::string_view kOtherStage =
      "fn other() @compute @workgroup_size(1u, 1u, 1u) { store %out, 2u }";
  EXPECT_EQ(RunPass(Concat(kGlobals, R"(
      fn main() @fragment { call cut true; %1 = dpdx 1f; call write }
      fn cut(%c: bool) { if %c { discard } }
      fn write() { %1 = atomicAdd %n, 1u; store %out, %1 }
      )",
                           kOtherStage),
                    DemoteToHelper),
            Ir(Concat(kGlobals, R"(
      var<private> %discarded: bool
      fn main() @fragment {
        call cut true; %1 = dpdx 1f; call write; %2 = load %discarded; if %2 { discard }
      }
      fn cut(%c: bool) { if %c { store %discarded, true } }
      fn write() {
        %1 = load %discarded; %2 = not %1
        %3 = if<u32> %2 { %4 = atomicAdd %n, 1u; yield %4 } else { yield 0u }
        %5 = load %discarded; %6 = not %5; if %6 { store %out, %3 }
      }
      )",
                      kOtherStage)));
}

TEST(BgraStorage, SwapsRedAndBlue) {
  EXPECT_EQ(RunPass(R"(var<handle> %t: texture_storage_1d<bgra8unorm, read_write>
      fn f() { %1 = load %t; %2 = textureLoad %1, 0i; textureStore %1, 1i, %2 })",
                    SwizzleBgraStorage),
            Ir(R"(var<handle> %t: texture_storage_1d<rgba8unorm, read_write>
      fn f() {
        %1 = load %t; %2 = textureLoad %1, 0i; %3 = swizzle zyxw %2
        %4 = swizzle zyxw %3; textureStore %1, 1i, %4
      })"));
}

constexpr std::string_view kExternal = R"(
  var<handle> %t: texture_external @binding(0, 1)
  var<handle> %s: sampler @binding(0, 2)
  fn f(%xy: vec2i, %uv: vec2f) {
    %1 = load %t; %2 = load %s; %3 = textureLoad %1, %xy; %4 = textureDimensions %1
    %5 = textureSampleBaseClampToEdge %1, %2, %uv
  })";

TEST(ExternalTextures, OnePlaneByDefault) {
  EXPECT_EQ(RunPass(kExternal, RaiseExternalTextures), Ir(R"(
    var<handle> %t: texture_2d<f32> @binding(0, 1)
    var<handle> %s: sampler @binding(0, 2)
    fn f(%xy: vec2i, %uv: vec2f) {
      %1 = load %t; %2 = load %s; %3 = textureLoad %1, %xy, 0u; %4 = textureDimensions %1
      %5 = textureSampleBaseClampToEdge %1, %2, %uv
    })"));
}

TEST(ExternalTextures, TwoPlanesAndTheirParameters) {
  WriteOptions options;
  options.pipeline.multi_planar_textures = {{{0, 1}, {1, 0}, {1, 1}}};
  Output output;
  const std::string after = RunPass(kExternal, RaiseExternalTextures, options, &output);
  EXPECT_THAT(after, Not(HasSubstr("invalid")));
  EXPECT_THAT(after, HasSubstr("%t_second_plane: texture_2d<f32> @binding(1, 0)"));
  EXPECT_THAT(after, HasSubstr("%t_parameters: $ExternalTextureParameters @binding(1, 1)"));
  ASSERT_EQ(output.bindings.size(), 2U);
  EXPECT_EQ(output.bindings[0].role, BindingRole::kSecondPlane);
  EXPECT_EQ(output.bindings[1].role, BindingRole::kPlaneParameters);
  EXPECT_EQ(output.bindings[1].source, (BindingPoint{0, 1}));
}

TEST(BufferViews, BecomeWords) {
  EXPECT_EQ(RunPass(R"(
    var<uniform> %u: buffer<24>
    var<storage, read_write> %s: buffer
    fn f(%at: u32) -> u32 {
      %1 = bufferView<ptr<uniform, vec2f>> %u, 16u; %2 = access %1, 1u; %3 = load %2
      %4 = bufferView<ptr<storage, f32, read_write>> %s, %at; store %4, %3
      %5 = convert<ptr<uniform, buffer<8>>> %u; %6 = convert<ptr<uniform, buffer>> %5
      %7 = bufferLength %6; %8 = bufferLength %s; %9 = add %7, %8; return %9
    })",
                    RaiseBufferViews),
            Ir(R"(
    var<uniform> %u: array<vec4u, 2>
    var<storage, read_write> %s: array<u32>
    fn f(%at: u32) -> u32 {
      %1 = access %u, 1u; %2 = access %1, 1u; %3 = load %2; %4 = bitcast<f32> %3
      %5 = and %at, 4294967292u; %6 = bitcast<u32> %4
      %7 = shift_right %5, 2u; %8 = access %s, %7; store %8, %6
      %9 = arrayLength %s; %10 = multiply %9, 4u; %11 = add 8u, %10; return %11
    })"));
}

TEST(BufferViews, HalvesLeaveTheirNeighbours) {
  EXPECT_EQ(RunPass(R"(enable f16
    var<workgroup> %w: buffer<6>
    fn f(%h: f16) { %1 = bufferView<ptr<workgroup, f16>> %w, 2u; store %1, %h })",
                    RaiseBufferViews),
            Ir(R"(enable f16
    var<workgroup> %w: array<atomic<u32>, 2>
    fn f(%h: f16) {
      %1 = access %w, 0u; %2 = construct<vec2h> %h, 0h; %3 = bitcast<u32> %2
      %4 = atomicAnd %1, 65535u; %5 = shift_left %3, 16u; %6 = atomicOr %1, %5
    })"));
}

}  // namespace
}  // namespace woad::raise
