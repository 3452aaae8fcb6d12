#include <gtest/gtest.h>

#include <random>

#include "ir/walk.h"
#include "support/ir_testing.h"

namespace woad::ir {
namespace {

constexpr std::string_view kEverything = R"(enable f16
uniformity_checked
override %count: u32 = 4u @id(7)
override %free: f32
override %.1: u32 {
  %1 = multiply %count, 2u @override
  yield %1
} @static_uses(%free)
struct $Light @align(32) @size(96) { color: vec3f, power: f32 @offset(16), "a b\0a": mat2x3h }
var<storage, read_write> %lights: array<$Light> @binding(0, 1)
var<workgroup> %tile: array<atomic<u32>, %.1, stride 16>
var<handle> %image: texture_storage_2d_array<rgba8unorm, write> @binding(1, 2)
var<handle> %depth: texture_depth_multisampled_2d
var<handle> %s: sampler_comparison
var<storage> %bytes: buffer<64>
var<private> %p: vec3<bool> = vec3<bool>(true, false, true)
var<input> %in: vec4f @location(2) @interpolate(linear) @sampling(centroid)
struct $Light.1 { z: f32 @builtin(frag_depth) @depth(less), c: vec4f @location(0) @blend_src(1) }

fn main(%id: vec3u @builtin(global_invocation_id)) @compute @workgroup_size(8i, %count, 1u) @subgroup_size(4u) {
  %p.1 = var<vec2f> @uninitialized
  loop @unguarded init {
    %i = var 0u
  } body {
    %1 = load %i
    %2 = less %1, %count
    if %2 {} else {
      break
    }
    %3 = access %lights, %1 @unguarded @target1
    %4 = access %3, 0u
    %5 = load %4
    %6 = swizzle zx %5
    %7 = call "my scale" %6, f32(0x7f800000)
    store %p.1, %7
  } continuing {
    %8 = if<bool> %2 {
      yield true
    } else {
      yield %2
    }
    break_if %8
  }
  %9 = access %tile, -2147483648i
  %10 = atomicCompareExchangeWeak %9, 0u, 4294967295u
  %11 = var<compare_exchange_result<u32>>
  %12 = bufferView<ptr<storage, vec2h>> %bytes, 0u
  %13 = intrinsic<f16> 3 -0f, 1e-45f, 0.099975586h @reads @convergent
} @static_uses(%image, unused)

fn "my scale"(%v: vec2f, %1: f32) -> vec2f {
  %2 = convert<i32> %1
  switch %2 {
    case 1i, 2i {
      return vec2f(1f, 2.5f)
    }
    case 3i, default {}
  }
  %v.1 = let vec2f(3f)
  return %v.1
}

fn unused() {}

fn frag(%at: vec4f @builtin(position) @invariant) -> $Light.1 @fragment {
  return $Light.1()
}
)";

TEST(TextForm, RoundTrips) { EXPECT_EQ(Print(*test::ParseIr(kEverything)), kEverything); }

TEST(TextForm, LabelsAndSpacingAreFree) {
  EXPECT_EQ(test::Ir("fn f(%x: vec2<f32>) -> f32 { // note\n %len = length<f32> %x; return %len }"),
            "fn f(%x: vec2f) -> f32 {\n  %1 = length %x\n  return %1\n}\n");
}

TEST(TextForm, NamesIntrinsics) {
  const IntrinsicNames names{[](uint32_t i) -> std::string_view { return i == 0 ? "a" : "b.c"; },
                             2};
  constexpr std::string_view kText = "fn f() {\n  intrinsic a\n  intrinsic \"b.c\" 1u @writes\n}\n";
  EXPECT_EQ(test::Ir(kText, names), kText);
}

TEST(TextForm, FollowsPendingReplacements) {
  const auto replace = [](Module& m) { m.Replace(m[GlobalId{1}].value, m[GlobalId{2}].value); };
  EXPECT_EQ(
      test::RunPass("var<private> %a: i32\nvar<private> %b: i32\nfn f() { store %a, 1i }", replace),
      test::Ir("var<private> %b: i32\nfn f() { store %b, 1i }"));
}

TEST(TextForm, DoublingConstantsStaySmall) {
  std::string text = "struct $S0 { a: i32 }\nconst %c0 = $S0(1i)\n";
  for (int i = 1; i <= 28; ++i) {
    Append(text, "struct $S", i, " { a: $S", i - 1, ", b: $S", i - 1, " }\nconst %c", i, " = $S", i,
           "(%c", i - 1, ", %c", i - 1, ")\n");
  }
  const std::string printed = test::Ir(text + "var<private> %v: $S28 = %c28");
  EXPECT_LT(printed.size(), 8000U);
  EXPECT_EQ(test::Ir(printed), printed);
}

TEST(TextForm, SaysWhatIsWrong) {
  const std::pair<std::string, std::string_view> cases[] = {
      {"fn f() {\n  store %x, 1i\n}", "line 2: %x is not defined"},
      {"fn f() { %a = let 1i; %a = let 2i }", "line 1: %a is defined twice"},
      {"fn f() { %a = add 1i, 1u }", "line 1: the operands of this 'add' imply no type"},
      {"fn f() { call g }", "line 1: there is no function 'g'"},
      {"const %c = 4294967296u", "line 1: '4294967296u' is no u32"},
      {"const %c = 70000h", "line 1: '70000h' is no f16"},
      {"const %c = vec2f(1i)", "line 1: these are not the parts of a constant vec2<f32>"},
      {"var<private> %v: vec5f", "line 1: expected a type"},
      {"fn f() {", "line 1: expected '}'"},
  };
  for (const auto& [text, expected] : cases) {
    std::string error;
    EXPECT_EQ(Parse(text, error), nullptr);
    EXPECT_EQ(error, expected);
  }
}

TEST(TextForm, BoundsNesting) {
  std::string blocks = "fn f() {";
  std::string types = "var<private> %v: ";
  for (int i = 0; i < 20000; ++i) {
    blocks += "loop {";
    types += "array<";
  }
  std::string error;
  EXPECT_EQ(Parse(blocks + std::string(20001, '}'), error), nullptr);
  EXPECT_EQ(error, "line 1: blocks nest too deeply");
  EXPECT_EQ(Parse(types, error), nullptr);
  EXPECT_EQ(error, "line 1: types nest too deeply");
}

TEST(TextForm, DamagedTextIsRefusedOrRoundTrips) {
  std::mt19937 random(1);
  int accepted = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text(kEverything);
    const size_t at = random() % text.size();
    const size_t erased = random() % 6;
    const size_t from = random() % text.size();
    text.replace(at, erased, kEverything.substr(from, random() % 6));
    if (round % 10 == 0) text[at % text.size()] = static_cast<char>(random());
    std::string error;
    const std::unique_ptr<Module> m = test::ParseValid(text, error);
    if (!m) continue;
    ++accepted;
    const std::string printed = Print(*m);
    const std::unique_ptr<Module> again = test::ParseValid(printed, error);
    ASSERT_NE(again, nullptr) << error << '\n' << printed;
    ASSERT_EQ(Print(*again), printed);
  }
  EXPECT_GT(accepted, 30);
}

}  // namespace
}  // namespace woad::ir
