// The interpreter's pictures against a driver's.
#include <random>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include "execution/harness/harness.h"
#include "woad/render.h"
#include "woad/run.h"

namespace woad::test {
namespace {

using enum TextureDim;

// Neither is whole quads or tiles.
constexpr uint32_t kWidth = 37;
constexpr uint32_t kHeight = 21;
// A driver may round the weights of texels and levels.
constexpr float kTolerance = 1.0F / 128;

struct Scene {
  // The body of a fragment shader with the position `p`, the texture `t` and the sampler `s`.
  std::string body;
  std::string type = "texture_2d<f32>";
  TextureDim dim = k2D;
  Sampler sampler = {};
};

// `r` has random numbers from 0 to 1 for each pixel. They are odd multiples of 1/1024, so that no
// coordinate lies on the edge between two texels, and no direction between two faces.
constexpr const char* kShader = R"(
  @group(0) @binding(0) var t: TEXTURE;
  @group(0) @binding(1) var s: SAMPLER;
  struct Corner { @builtin(position) p: vec4f, @location(0) uv: vec2f }
  @vertex fn vs(@builtin(vertex_index) i: u32) -> Corner {
    let uv = vec2(f32(i & 1) * 2, f32(i & 2));
    return Corner(vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
  }
  @fragment fn fs(@builtin(position) p: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    var h = (u32(p.x) * 977 + u32(p.y) * 7919 + 1) * vec4(2654435761u, 2246822519, 3266489917, 668265263);
    h = (h ^ (h >> vec4(15))) * 2246822519;
    let r = vec4f((h >> vec4(23)) * 2 + 1) / 1024;
    let wide = r * 5 - 2;
    let direction = (r.xyz - 0.5) * vec3(1, 1.013, 0.971);
    let layer = i32(h.w >> 8) % 5 - 1;
    BODY
  })";

// Random texels, the same for the driver and the interpreter.
void MakeTextures(const Scene& scene, Texture& texture, BoundTexture& bound) {
  const bool is_depth = scene.type.starts_with("texture_depth");
  const std::map<TextureDim, std::array<uint32_t, 3>> sizes = {
      {k1D, {8, 1, 1}}, {k2D, {8, 4, 1}},   {k2DArray, {8, 4, 3}},
      {k3D, {8, 4, 4}}, {kCube, {4, 4, 6}}, {kCubeArray, {4, 4, 12}}};
  texture = {{0, 0},
             scene.dim,
             is_depth ? PixelFormat::kDepth32Float : PixelFormat::kRgba32Float,
             sizes.at(scene.dim)};
  bound = {texture.binding, texture.size, scene.dim == k1D ? 1U : 3U};
  std::minstd_rand random(1);
  for (uint32_t level = 0; level < bound.levels; ++level) {
    const auto [width, height, layers] = texture.SizeOf(level);
    std::vector<uint32_t> channels;
    for (uint32_t i = 0; i < width * height * layers; ++i) {
      Texel& texel = bound.texels.emplace_back();
      for (uint32_t k = 0; k < (is_depth ? 1 : 4); ++k) {
        texel[k] = std::bit_cast<uint32_t>(static_cast<float>(random() % 256) / 256);
        channels.push_back(texel[k]);
      }
    }
    texture.levels.push_back(Pack(channels));
  }
}

BoundSampler ForInterpreter(const Sampler& sampler) {
  using enum BoundSampler::Address;
  using enum BoundSampler::Filter;
  BoundSampler bound = {sampler.binding};
  bound.address.fill(sampler.mirror ? kMirrorRepeat : sampler.repeat ? kRepeat : kClampToEdge);
  bound.mag_filter = bound.min_filter = sampler.linear ? kLinear : kNearest;
  bound.mipmap_filter = sampler.blends_levels ? kLinear : kNearest;
  if (sampler.comparison) bound.compare = BoundSampler::Compare::kLess;
  return bound;
}

void ExpectSamePicture(Scene scene) {
  scene.sampler.binding = {0, 1};
  SCOPED_TRACE(absl::StrCat(scene.type, ": ", scene.body, " linear ", scene.sampler.linear,
                            " repeat ", scene.sampler.repeat, " mirror ", scene.sampler.mirror));
  const std::string source = absl::StrReplaceAll(
      kShader, {{"TEXTURE", scene.type},
                {"BODY", scene.body},
                {"SAMPLER", scene.sampler.comparison ? "sampler_comparison" : "sampler"}});
  const ReadResult read = ReadWgsl("test", source);
  ASSERT_TRUE(read.module) << RenderDiagnostics(read.diagnostics, "test", source);
  Resources resources = {.textures = {{}}, .samplers = {scene.sampler}};
  Bindings bindings = {.textures = {{}}, .samplers = {ForInterpreter(scene.sampler)}};
  MakeTextures(scene, resources.textures[0], bindings.textures[0]);
  const Picture expected =
      Draw(Compile(Pipeline::kSpirv, *read.module), resources, {kWidth, kHeight});
  const RunResult result = Run(*read.module, {.size = std::array{kWidth, kHeight}}, bindings);
  ASSERT_TRUE(result.ok()) << RenderDiagnostics(result.diagnostics, "test", source);
  ASSERT_NE(std::ranges::count(expected.colors, expected.colors[0]), kWidth * kHeight);
  uint32_t wrong = 0;
  std::string first;
  for (uint32_t i = 0; i < kWidth * kHeight * 4; ++i) {
    const auto got = std::bit_cast<float>(bindings.pictures.at(0).texels.at(i / 4)[i % 4]);
    const float wanted = expected.colors[i / 4][i % 4];
    if (std::abs(got - wanted) <= kTolerance || wrong++ != 0) continue;
    first = absl::StrCat(got, " for ", wanted, " at ", i / 4 % kWidth, ", ", i / 4 / kWidth);
  }
  EXPECT_EQ(wrong, 0U) << "the first is " << first;
}

struct Shape {
  TextureDim dim;
  std::string name;
  // Random coordinates, some that change evenly over the picture, and what follows either.
  std::string coords;
  std::string even_coords;
  std::string layer;
  std::string offset;
};

// The even coordinates of a cube stay on one face.
std::vector<Shape> Shapes() {
  return {{k2D, "2d", "wide.xy", "(p.xy + 0.13) * vec2(0.3, 0.1)", "", ", vec2(-3, 2)"},
          {k2DArray, "2d_array", "wide.xy", "(p.yx + 0.13) * vec2(0.05, 0.55)", ", layer",
           ", vec2(7, -8)"},
          {k3D, "3d", "wide.xyz", "(p.xyy + 0.13) * vec3(0.1, 0.01, 0.6)", "", ", vec3(1, -2, 3)"},
          {kCube, "cube", "direction", "vec3(p.xy - 18.13, 23)", "", ""},
          {kCubeArray, "cube_array", "direction", "vec3(-23, p.xy - 18.13)", ", layer", ""}};
}

const Sampler kSamplers[] = {{},
                             {.repeat = true},
                             {.mirror = true, .blends_levels = true},
                             {.linear = true},
                             {.linear = true, .repeat = true, .blends_levels = true},
                             {.linear = true, .mirror = true}};
const Sampler kSmooth = {.linear = true, .repeat = true, .blends_levels = true};

TEST(InterpreterPictures, InputsDerivativesAndDiscard) {
  for (const char* body : {
           "return p + vec4(0, 0, uv * 10);",
           "let v = r.x; return vec4(dpdxFine(v), dpdyFine(v), fwidthFine(v), 1);",
           "let v = p.xy * p.xy; return vec4(dpdx(v).x, dpdy(v).y, fwidth(v));",
           "let v = p.xy * p.xy; return vec4(dpdxCoarse(v).x, dpdyCoarse(v).y, fwidthCoarse(v));",
           "var v = r.y; if r.x < 0.4 { discard; } v *= 3; return vec4(dpdxFine(v), dpdyFine(v), "
           "v, 1);",
           "if r.x < 0.4 { discard; } return textureSample(t, s, p.xy * vec2(0.25, 0.1));",
       })
    ExpectSamePicture({.body = body, .sampler = kSmooth});
}

TEST(InterpreterPictures, ChosenLevelsWithEverySampler) {
  for (const Sampler& sampler : kSamplers) {
    ExpectSamePicture({"return textureSample(t, s, wide.x);", "texture_1d<f32>", k1D, sampler});
    ExpectSamePicture(
        {.body = "return textureSampleBaseClampToEdge(t, s, wide.xy);", .sampler = sampler});
    for (const Shape& shape : Shapes()) {
      ExpectSamePicture({absl::StrCat("return textureSampleLevel(t, s, ", shape.coords, shape.layer,
                                      ", r.w * 4 - 1", shape.offset, ");"),
                         "texture_" + shape.name + "<f32>", shape.dim, sampler});
    }
  }
}

// A driver may only approximate a level of detail, so these take the nearest level.
TEST(InterpreterPictures, LevelsFromDerivatives) {
  for (const Shape& shape : Shapes()) {
    const auto expect = [&](const std::string& function, const std::string& coords,
                            const std::string& more) {
      ExpectSamePicture({absl::StrCat("return ", function, "(t, s, ", coords, shape.layer, more,
                                      shape.offset, ");"),
                         "texture_" + shape.name + "<f32>",
                         shape.dim,
                         {.linear = true, .repeat = true}});
    };
    expect("textureSample", shape.even_coords, "");
    expect("textureSampleBias", shape.even_coords, ", f32(i32(p.x) / 4 - 3)");
    const std::string scale = ") * exp2(f32(i32(p.x) / 4 - 3))";
    expect("textureSampleGrad", shape.even_coords,
           absl::StrCat(", dpdx(", shape.even_coords, scale, ", dpdy(", shape.even_coords, scale));
  }
}

TEST(InterpreterPictures, Gathers) {
  for (const Shape& shape : Shapes()) {
    if (shape.dim == k3D) continue;
    const std::string rest = absl::StrCat("t, s, ", shape.coords, shape.layer, shape.offset, ");");
    ExpectSamePicture(
        {"return textureGather(2, " + rest, "texture_" + shape.name + "<f32>", shape.dim, kSmooth});
    ExpectSamePicture({"return textureGather(" + rest, "texture_depth_" + shape.name, shape.dim});
  }
}

TEST(InterpreterPictures, Depths) {
  for (const Shape& shape : Shapes()) {
    if (shape.dim == k3D) continue;
    const auto expect = [&](const std::string& function, const std::string& coords,
                            const std::string& more, const Sampler& sampler) {
      ExpectSamePicture({absl::StrCat("return vec4f(", function, "(t, s, ", coords, shape.layer,
                                      more, shape.offset, "));"),
                         "texture_depth_" + shape.name, shape.dim, sampler});
    };
    expect("textureSample", shape.even_coords, "", {.repeat = true});
    expect("textureSampleLevel", shape.coords, ", h.w % 3", {.repeat = true});
    for (const bool linear : {false, true}) {
      const Sampler less = {.linear = linear, .comparison = true, .repeat = true};
      expect("textureSampleCompare", shape.even_coords, ", r.w", less);
      expect("textureSampleCompareLevel", shape.coords, ", r.w", less);
      expect("textureGatherCompare", shape.coords, ", r.w", less);
    }
  }
}

}  // namespace
}  // namespace woad::test
