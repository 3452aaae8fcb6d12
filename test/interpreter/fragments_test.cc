// What the pictures of test/execution/interpreter_pictures_test.cc do not show.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>

#include "woad/render.h"
#include "woad/run.h"

namespace woad {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Texel Floats(float r, float g = 0, float b = 0, float a = 1) {
  return std::bit_cast<Texel>(std::array{r, g, b, a});
}

// Over 3 by 1 pixels.
std::string Shade(const ReadResult& read, Bindings& bindings) {
  if (!read.module) return RenderDiagnostics(read.diagnostics, "test", {});
  return RenderDiagnostics(Run(*read.module, {.size = std::array{3U, 1U}}, bindings).diagnostics,
                           "test", {});
}

TEST(Fragments, HelpersWriteNothingAndMakeNoMistakes) {
  const auto shade = [](const std::string& body, Bindings& bindings) {
    bindings = {.buffers = {{{0, 0}, std::vector<uint8_t>(16)}},
                .textures = {{{0, 1}, {3, 1, 1}, 1, 1, std::vector<Texel>(3)}}};
    return Shade(ReadWgsl("test", R"(
      struct Data { count: atomic<u32>, items: array<u32> }
      @group(0) @binding(0) var<storage, read_write> data: Data;
      @group(0) @binding(1) var image: texture_storage_2d<r32uint, write>;
      @fragment fn main(@builtin(position) p: vec4f) { let x = u32(p.x);)" +
                                      body + "}"),
                 bindings);
  };
  Bindings bindings;
  EXPECT_EQ(shade("if x == 1 { discard; } atomicAdd(&data.count, 1u); data.items[x] = x + 5;"
                  "textureStore(image, vec2u(p.xy), vec4(7u));",
                  bindings),
            "");
  EXPECT_THAT(bindings.buffers[0].bytes,
              ElementsAre(2, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0));
  EXPECT_THAT(bindings.textures[0].texels,
              ElementsAre(Texel{7, 0, 0, 1}, Texel{}, Texel{7, 0, 0, 1}));
  EXPECT_THAT(shade("if x == 0 { discard; } _ = data.items[data.items[0] + 3];", bindings),
              HasSubstr("where there are 3 elements, in pixel (1, 0)"));
  EXPECT_THAT(shade("data.items[0] = x;", bindings),
              HasSubstr("data race: pixel (1, 0) writes 'data'"));
}

TEST(Fragments, EachOutputIsAPicture) {
  Bindings bindings;
  EXPECT_EQ(Shade(ReadWgsl("test", R"(
    enable f16;
    struct Out {
      @location(3) half: vec2h, @location(0) whole: i32,
      @builtin(frag_depth) depth: f32, @builtin(sample_mask) mask: u32,
    }
    @fragment fn main(@builtin(position) p: vec4f, @builtin(front_facing) front: bool) -> Out {
      return Out(vec2h(p.xy), -i32(front), 0.25, u32(p.x) + 1);
    })"),
                  bindings),
            "");
  ASSERT_EQ(bindings.pictures.size(), 4U);
  EXPECT_THAT(bindings.pictures[0].texels,
              ElementsAre(Floats(0.5, 0.5), Texel{}, Floats(2.5, 0.5)));
  EXPECT_EQ(bindings.pictures[1].texels[0], (Texel{UINT32_MAX, 0, 0, 1}));
  EXPECT_EQ(bindings.pictures[2].texels[2], Floats(0.25));
}

TEST(Fragments, TerminateEndsItsCallersToo) {
  Bindings bindings;
  EXPECT_EQ(Shade(ReadIr(R"(
    fn kill() { terminate }
    fn main(%p: vec4f @builtin(position)) -> f32 @location(0) @fragment {
      %x = access %p, 0u
      %is_second = equal %x, 1.5f
      if %is_second { loop init {} body { call kill } continuing {} } else {}
      return %x
    })"),
                  bindings),
            "");
  EXPECT_THAT(bindings.pictures.at(0).texels, ElementsAre(Floats(0.5), Texel{}, Floats(2.5)));
}

// Level 0 of the texture is 2 by 2 and holds 1 to 4. Level 1 holds 9.
Texel Sampled(const std::string& type, const std::string& call, const BoundSampler& sampler) {
  Bindings bindings = {
      .textures =
          {{{0, 0}, {2, 2, 1}, 2, 1, {Floats(1), Floats(2), Floats(3), Floats(4), Floats(9)}}},
      .samplers = {sampler}};
  bindings.samplers[0].binding = {0, 1};
  EXPECT_EQ(Shade(ReadIr("var<handle> %image: " + type + " @binding(0, 0)\nvar<handle> %blend: " +
                         (sampler.compare ? "sampler_comparison" : "sampler") + R"( @binding(0, 1)
    fn main() -> vec4f @location(0) @fragment {
      %t = load %image
      %s = load %blend
      %color = )" + call +
                         "\nreturn %color }"),
                  bindings),
            "");
  return bindings.pictures.at(0).texels[0];
}

TEST(Sampling, FiltersAndClampsFollowTheLevel) {
  const auto at = [](const std::string& level, const BoundSampler& sampler) {
    return Sampled("texture_2d<f32>", "textureSampleLevel %t, %s, vec2f(0.5f), " + level, sampler);
  };
  constexpr auto kLinear = BoundSampler::Filter::kLinear;
  EXPECT_EQ(at("0f", {.mag_filter = kLinear}), Floats(2.5));
  EXPECT_EQ(at("0.25f", {.mag_filter = kLinear}), Floats(4));
  EXPECT_EQ(at("0.25f", {.min_filter = kLinear}), Floats(2.5));
  EXPECT_EQ(at("0f", {.mipmap_filter = kLinear, .lod_min = 0.5}), Floats(6.5));
  EXPECT_EQ(at("1f", {.lod_max = 0}), Floats(4));
}

TEST(Sampling, EachComparisonHasItsMeaning) {
  using enum BoundSampler::Compare;
  // Gathering gives the texels 3, 4, 2 and 1.
  for (const auto& [compare, wanted] : {std::pair{kNever, Floats(0, 0, 0, 0)},
                                        {kLess, Floats(1, 1, 0, 0)},
                                        {kEqual, Floats(0, 0, 1, 0)},
                                        {kLessEqual, Floats(1, 1, 1, 0)},
                                        {kGreater, Floats(0, 0, 0, 1)},
                                        {kNotEqual, Floats(1, 1, 0, 1)},
                                        {kGreaterEqual, Floats(0, 0, 1, 1)},
                                        {kAlways, Floats(1, 1, 1, 1)}}) {
    EXPECT_EQ(Sampled("texture_depth_2d", "textureGatherCompare %t, %s, vec2f(0.5f), 2f",
                      {.compare = compare}),
              wanted);
  }
}

TEST(Sampling, TakesWhatOnlySpirvCanSay) {
  EXPECT_EQ(Sampled("texture_2d<f32>",
                    "textureSample<vec4f> (t s coords min_level) %t, %s, vec2f(0f), 1f", {}),
            Floats(9));
  EXPECT_EQ(Sampled("texture_2d<f32>",
                    "textureGather<vec4f> (component t s coords offset) 0i, %t, %s, vec2f(0.5f), "
                    "array<vec2i, 4>(vec2i(1i, 0i), vec2i(0i, 1i), vec2i(0i), vec2i(20i))",
                    {}),
            Floats(2, 3, 1, 4));
}

TEST(Sampling, CoordinatesThatAreNoNumbersStayInTheTexture) {
  const BoundSampler sampler = {.address = {BoundSampler::Address::kRepeat}};
  EXPECT_EQ(
      Sampled("texture_2d<f32>",
              "textureSampleLevel %t, %s, vec2f(f32(0x7fc00000), f32(0x7f800000)), f32(0x7fc00000)",
              sampler),
      Floats(3));
}

}  // namespace
}  // namespace woad
