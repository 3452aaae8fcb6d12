// Descriptor arrays, textures and builtins that WGSL lacks: their values, and what the host is
// told.
#include <gmock/gmock.h>

#include <bit>
#include <numeric>

#include "base/concat.h"
#include "wgsl/writer/lowering_testing.h"

namespace woad::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Kind = InternalValue::Kind;

std::string FromIr(const std::string& ir, const WriteOptions& options = {}) {
  return ToWgsl(ReadIr(ir), options);
}

// `body` has %i, which counts `size` invocations, and gives the u32 %r for out[%i].
std::string Kernel(std::string_view globals, uint32_t size, std::string_view body) {
  return Concat(globals, "\nvar<storage, read_write> %out: array<u32> @binding(0, 9)\n",
                "fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(", size,
                "u, 1u, 1u) {\n", body, "\n%result = access %out, %i; store %result, %r\n}");
}

BoundBuffer Out(size_t size) { return Words(9, std::vector<uint32_t>(size)); }

// Each texel holds its place in the list, in every channel.
BoundTexture Counting(std::array<uint32_t, 3> size, uint32_t levels, uint32_t texels) {
  BoundTexture texture{{0, 1}, size, levels};
  for (uint32_t i = 0; i < texels; ++i) texture.texels.push_back({i, i, i, i});
  return texture;
}

TEST(BindingArrays, AnIndexChoosesItsBindingOrTheLast) {
  const Output output = WriteWgsl(Kernel(
      "var<storage, read_write> %a: binding_array<atomic<u32>, 3> @binding(0, 1) @non_uniform", 4,
      R"(
      %p = access %a, %i; %swap = atomicCompareExchangeWeak %p, 20u, 21u; %r = access %swap, 0u)"));
  ASSERT_EQ(output.bindings.size(), 4);
  for (const OutputBinding& row : output.bindings) {
    if (!row.element) continue;
    EXPECT_EQ(row.split_from, (BindingPoint{0, 1}));
    EXPECT_EQ(row.output, (BindingPoint{0, 1 + 30 * *row.element}));
  }
  const Bindings after =
      RunWgsl(output, {{Out(4), Words(1, {10}), Words(31, {20}), Words(61, {30})}});
  EXPECT_THAT(ItemsOf(after.buffers[0]), ElementsAre(10, 20, 30, 30));
  EXPECT_THAT(ItemsOf(after.buffers[2]), ElementsAre(21));
}

TEST(BindingArrays, AnElementAvoidsTakenBindingsAndCanBeMoved) {
  const std::string ir = Kernel(R"(
      var<uniform> %a: binding_array<u32> @binding(0, 1)
      var<uniform> %taken: u32 @binding(0, 61))",
                                1, R"(
      %p = access %a, 2u; %x = load %p; %y = load %taken; %r = add %x, %y)");
  EXPECT_THAT(FromIr(ir), AllOf(HasSubstr("@binding(62) var<uniform> a_2"), Not(HasSubstr("a_0"))));
  EXPECT_THAT(FromIr(ir, {.pipeline = {.bindings = {{{0, 62}, {1, 0}}}}}),
              HasSubstr("@group(1) @binding(0) var<uniform> a_2"));
}

TEST(BindingArrays, AnUnsizedOneNeedsALengthForAnIndexThatVaries) {
  const std::string ir = Kernel("var<uniform> %a: binding_array<u32> @binding(0, 1)", 2,
                                "%p = access %a, %i; %r = load %p");
  EXPECT_THAT(FromIr(ir), HasSubstr("--binding-array-size 0,1=N"));
  const Output output = WriteWgsl(ir, {.wgsl = {.binding_array_sizes = {{{0, 1}, 2}}}});
  EXPECT_THAT(ItemsOf(RunWgsl(output, {{Out(2), Words(1, {7}), Words(31, {8})}}).buffers[0]),
              ElementsAre(7, 8));
  EXPECT_THAT(FromIr(ir, {.wgsl = {.binding_array_sizes = {{{0, 1}, 1001}}}}),
              HasSubstr("at most 1000"));
  EXPECT_THAT(FromIr(ir, {.wgsl = {.binding_array_sizes = {{{0, 1}, 1000}}}}),
              HasSubstr("more than 1000 bindings"));
}

// A fragment shader that gives %r, from the texture %t, the sampler %s and the input %uv.
std::string Fragment(std::string_view texture, std::string_view sampler, std::string_view body) {
  const bool is_array = texture.starts_with("binding_array");
  return Concat("var<handle> %image: ", texture, " @binding(0, 1)\nvar<handle> %sampler: ", sampler,
                R"( @binding(0, 2)
      fn main(%uv: vec2f @location(0), %n: i32 @location(1) @interpolate(flat)) -> vec4f @location(0) @fragment {
      %s = load %sampler; )",
                is_array ? "%p = access %image, %n; %t = load %p\n" : "%t = load %image\n", body,
                "\nreturn %r }");
}

TEST(BindingArrays, DerivativesStayInUniformControlFlow) {
  const std::string_view biased = "%r = textureSampleBias %t, %s, %uv, 1f";
  EXPECT_THAT(FromIr(Fragment("binding_array<texture_2d<f32>, 2>", "sampler", biased)),
              AllOf(HasSubstr("@diagnostic(off, derivative_uniformity)"),
                    HasSubstr("textureSampleBias(image_1")));
  EXPECT_THAT(FromIr(Fragment("binding_array<texture_2d<f32>, 2> @non_uniform", "sampler", biased)),
              AllOf(Not(HasSubstr("@diagnostic")), HasSubstr("dpdy(uv) * 2"),
                    HasSubstr("textureSampleGrad(image_1")));
  EXPECT_THAT(
      FromIr(Fragment("binding_array<texture_depth_2d, 2> @non_uniform", "sampler_comparison",
                      "%d = textureSampleCompare %t, %s, %uv, 0.5f; %r = construct<vec4f> %d")),
      AllOf(Not(HasSubstr("@diagnostic")), Not(HasSubstr("switch")), HasSubstr("n == 0")));
}

TEST(AliasedResources, ThoseThatAreOnlyReadGetBindingsOfTheirOwn) {
  const Output output = WriteWgsl(Kernel(R"(
      var<storage, read> %a: u32 @binding(0, 1)
      var<storage, read> %b: vec2u @binding(0, 1))",
                                         1, R"(
      %x = load %a; %pair = load %b; %y = access %pair, 1u; %r = add %x, %y)"));
  EXPECT_EQ(output.bindings.at(1).split_from, (BindingPoint{0, 1}));
  EXPECT_THAT(ItemsOf(RunWgsl(output, {{Out(1), Words(1, {3, 4}), Words(31, {3, 4})}}).buffers[0]),
              ElementsAre(7));
}

TEST(AliasedResources, BuffersThatAreWrittenBecomeOne) {
  const Output output = WriteWgsl(Kernel(R"(
      var<storage, read_write> %bytes: binding_array<array<u8>, 1> @binding(0, 1) @aliased
      var<storage, read_write> %wide: binding_array<array<u64, 1>, 2> @binding(0, 1) @aliased)",
                                         1, R"(
      %b = access %bytes, %i; %p = access %b, 5u; store %p, 171bu
      %w = access %wide, %i; %all = load %w; %x = access %all, 0u; %top = shift_right %x, 24u
      %r = convert<u32> %top)"));
  const Bindings after =
      RunWgsl(output, {{Out(1), Words(1, {0x33221100, 0x77665544}), Words(31, {0, 0})}});
  EXPECT_THAT(ItemsOf(after.buffers[0]), ElementsAre(0x66AB4433));
  EXPECT_EQ(output.bindings.size(), 3);
}

TEST(TexelBuffers, OneWithNoFormatIsATextureOfRows) {
  const std::string ir = Kernel("var<handle> %b: texture_buffer<u32> @binding(0, 1)", 5, R"(
      %t = load %b; %n = textureDimensions %t; %last = subtract %n, 1u; %at = subtract %last, %i
      %texel = textureLoad<vec4u> (t coords) %t, %at; %r = access %texel, 0u)");
  const Output output = WriteWgsl(ir);
  EXPECT_EQ(output.bindings.at(0).form, BindingForm::kTexelRows);
  const auto size = [](const InternalValue&) { return std::vector<uint32_t>{7, 1, 1}; };
  const Bindings rows{{Out(5), InternalValues(output, size)}, {Counting({3, 3, 1}, 1, 9)}};
  EXPECT_THAT(ItemsOf(RunWgsl(output, rows).buffers[0]), ElementsAre(6, 5, 4, 3, 2));

  const Output plain =
      WriteWgsl(ir, {.wgsl = {.texel_formats = {{BindingPoint{0, 1}, "r32uint"}}}});
  EXPECT_EQ(plain.bindings.at(0).form, BindingForm::kStorageBuffer);
  EXPECT_THAT(ItemsOf(RunWgsl(plain, {{Out(5), Words(1, {1, 2, 3, 4, 5})}}).buffers[0]),
              ElementsAre(5, 4, 3, 2, 1));
}

TEST(TexelBuffers, MissingChannelsAreFilledAndStrayWritesDropped) {
  const Output output = WriteWgsl(
      Kernel("var<handle> %b: texture_storage_buffer<rg32uint, read_write> @binding(0, 1)", 1, R"(
      %t = load %b; %texel = textureLoad<vec4u> (t coords) %t, 0i; %turned = swizzle wzxy %texel
      textureStore<void> (t coords value) %t, 1i, %turned
      textureStore<void> (t coords value) %t, -1i, %turned
      %r = access %texel, 1u)"));
  const Bindings after = RunWgsl(output, {{Out(1), Words(1, {5, 6, 7, 8})}});
  EXPECT_THAT(ItemsOf(after.buffers[0]), ElementsAre(6));
  EXPECT_THAT(ItemsOf(after.buffers[1]), ElementsAre(5, 6, 1, 0));
}

TEST(TextureAtomics, WorkOnABufferWithPaddedRows) {
  const Output output = WriteWgsl(Kernel(
      "var<handle> %image: texture_storage_2d_array<r32uint, read_write> @binding(0, 1)", 4, R"(
      %t = load %image; %at = construct<vec2u> %i, 1u
      %p = texelPointer<ptr<texel, atomic<u32>>> (t coords array_index) %t, %at, 1u
      %r = atomicAdd %p, 1000u)"));
  std::vector<uint32_t> texels(64 * 2 * 2);
  std::iota(texels.begin(), texels.end(), 0);
  const auto size = [](const InternalValue&) { return std::vector<uint32_t>{3, 2, 2}; };
  const Bindings after =
      RunWgsl(output, {{Out(4), Words(1, texels), InternalValues(output, size)}});
  EXPECT_THAT(ItemsOf(after.buffers[0]), ElementsAre(192, 193, 194, 0));
  for (const uint32_t i : {192, 193, 194}) texels[i] += 1000;
  EXPECT_EQ(ItemsOf(after.buffers[1]), texels);
}

TEST(StorageTextures, OneWithNoFormatTakesTheOptions) {
  const std::string ir =
      Kernel("var<handle> %image: texture_storage_2d<f32, write> @binding(0, 1)", 1, R"(
      %t = load %image; textureStore<void> (t coords value) %t, vec2i(), vec4f(1f); %r = let 0u)");
  EXPECT_THAT(FromIr(ir), HasSubstr("--texel-format 0,1=FORMAT"));
  WriteOptions options{.wgsl = {.texel_formats = {{std::nullopt, "rgba8uint"}}}};
  EXPECT_THAT(FromIr(ir, options), HasSubstr("'rgba8uint' is none of WGSL's for texels of f32"));
  options.wgsl.texel_formats.push_back({BindingPoint{0, 1}, "rgba16float"});
  EXPECT_THAT(FromIr(ir, options), HasSubstr("texture_storage_2d<rgba16float, write>"));
}

TEST(TextureKinds, ACubeArrayHasALayerForEachFace) {
  const Output output = WriteWgsl(
      Kernel("var<handle> %image: texture_storage_cube_array<r32uint, read> @binding(0, 1)", 2, R"(
      %t = load %image; %cubes = textureNumLayers %t; %face = add %i, 6u
      %at = construct<vec3u> 1u, 0u, %face; %texel = textureLoad<vec4u> (t coords) %t, %at
      %x = access %texel, 0u; %r = multiply %x, %cubes)"));
  EXPECT_EQ(output.bindings.at(0).form, BindingForm::kTexture2DArray);
  EXPECT_THAT(ItemsOf(RunWgsl(output, {{Out(2)}, {Counting({2, 2, 12}, 1, 48)}}).buffers[0]),
              ElementsAre(2 * 25, 2 * 29));
}

TEST(TextureKinds, AttachmentsAndRowsBecomeTwoDimensional) {
  EXPECT_THAT(FromIr(Fragment("texture_subpass<f32>", "sampler", "%r = textureLoad<vec4f> (t) %t")),
              HasSubstr("textureLoad(image, vec2i(position.xy), 0)"));
  EXPECT_THAT(FromIr(Fragment("texture_1d_array<f32>", "sampler", R"(
      %x = access %uv, 0u; %r = textureSample<vec4f> (t s coords array_index offset) %t, %s, %x, %n, 3i)")),
              HasSubstr("vec2f(uv.x, 0.5), n, vec2i(3, 0))"));
}

// Samples a texture of 4 by 4, 2 by 2 and 1 texels, at x = (%i - 4) * 0.25 + 0.125.
std::vector<uint32_t> SampleIntegers(std::string_view call, uint32_t modes, float max_level = 32) {
  const Output output = WriteWgsl(Kernel(R"(
      var<handle> %image: texture_2d<u32> @binding(0, 1)
      var<handle> %sampler: sampler @binding(0, 2))",
                                         10,
                                         Concat(R"(
      %t = load %image; %s = load %sampler; %f = convert<f32> %i; %g = multiply %f, 0.25f
      %x = subtract %g, 0.875f; %uv = construct<vec2f> %x, 0.3f
      %texel = )",
                                                call, "\n%r = access %texel, 0u")));
  const auto state = [&](const InternalValue& value) {
    const float level = value.kind == Kind::kMaxLevel ? max_level : 0;
    return std::vector{value.kind == Kind::kSamplerModes ? modes : std::bit_cast<uint32_t>(level)};
  };
  const Bindings bindings{{Out(10), InternalValues(output, state)}, {Counting({4, 4, 1}, 3, 21)}};
  return ItemsOf(RunWgsl(output, bindings).buffers[0]);
}

TEST(Sampling, IntegersFollowTheSamplersAddressModes) {
  const std::string_view call = "textureSampleLevel<vec4u> (t s coords level) %t, %s, %uv, 0.5f";
  EXPECT_THAT(SampleIntegers(call, 0), ElementsAre(4, 4, 4, 4, 4, 5, 6, 7, 7, 7));
  EXPECT_THAT(SampleIntegers(call, 1), ElementsAre(4, 5, 6, 7, 4, 5, 6, 7, 4, 5));
  EXPECT_THAT(SampleIntegers(call, 2), ElementsAre(7, 6, 5, 4, 4, 5, 6, 7, 7, 6));
  EXPECT_THAT(SampleIntegers("textureSampleLevel<vec4u> (t s coords level offset) %t, %s, %uv, 0f, "
                             "vec2i(1i, -2i)",
                             0x100),
              ElementsAre(12, 12, 12, 12, 13, 14, 15, 15, 15, 15));
}

TEST(Sampling, GradientsChooseTheNearestLevelThatIsAllowed) {
  const std::string_view call =
      "textureSampleGrad<vec4u> (t s coords ddx ddy) %t, %s, %uv, vec2f(0.1f, 0f), vec2f(0.6f, "
      "0.8f)";
  EXPECT_THAT(SampleIntegers(call, 0), testing::Each(20));
  EXPECT_THAT(SampleIntegers(call, 0, 1.25), ElementsAre(16, 16, 16, 16, 16, 16, 17, 17, 17, 17));
}

TEST(Sampling, GathersTakeAnyOffsets) {
  EXPECT_THAT(FromIr(Fragment("texture_2d<f32>", "sampler", R"(%by = construct<vec2i> %n
      %r = textureGather<vec4f> (component t s coords offset) 1i, %t, %s, %uv, %by)")),
              HasSubstr("uv + vec2f(vec2i(n)) / vec2f(textureDimensions(image)))"));
  EXPECT_THAT(FromIr(Fragment("texture_2d<f32>", "sampler", R"(
      %r = textureGather<vec4f> (component t s coords offset) 1i, %t, %s, %uv, array<vec2i, 4>(vec2i(1i), vec2i(2i), vec2i(3i), vec2i(30i)))")),
              AllOf(HasSubstr("uv, vec2i(3)).w"), HasSubstr("vec2f(30.0) /")));
}

TEST(Sampling, LevelsComeFromDerivatives) {
  const std::string query = R"(%d = construct<vec3f> %uv, 1f; %l = textureQueryLevel %t, %s, %d
      %r = construct<vec4f> %l, %l)";
  const Output output =
      WriteWgsl(Fragment("binding_array<texture_cube<f32>, 2>", "sampler", query));
  EXPECT_THAT(output.text, AllOf(HasSubstr("dpdy("), HasSubstr("textureNumLevels(image_1)")));
  EXPECT_THAT(output.internal_values,
              testing::Each(testing::Field(&InternalValue::resource, BindingPoint{0, 2})));
  EXPECT_THAT(FromIr(Fragment("texture_depth_2d", "sampler", R"(%x = access %uv, 0u
      %d = textureSampleLevel<f32> (t s coords level) %t, %s, %uv, %x; %r = construct<vec4f> %d)")),
              HasSubstr("uv, i32(max(ceil(uv.x - 0.5), 0.0)))"));
}

TEST(Sampling, RefusesWhatNoCallCanDo) {
  EXPECT_THAT(
      FromIr(Fragment("texture_depth_2d", "sampler_comparison", R"(
      %d = textureSampleCompareLevel<f32> (t s coords level depth_ref) %t, %s, %uv, 1f, 0.5f
      %r = construct<vec4f> %d)")),
      HasSubstr("WGSL cannot compare with a bias, a gradient or a level other than 0; bind"));
}

TEST(BuiltinInputs, ComeFromTheHostOrHaveOneValue) {
  const std::string ir = R"(
      fn main(%base: u32 @builtin(base_vertex), %id: u32 @builtin(vertex_index), %device: u32 @builtin(device_index), %view: u32 @builtin(view_index)) -> vec4f @builtin(position) @vertex {
        %v = construct<vec4u> %base, %id, %device, %view; %r = convert<vec4f> %v; return %r
      })";
  const Output output =
      WriteWgsl(ir, {.pipeline = {.immediate_values = {{Kind::kFirstVertex, {}, 4}}}});
  EXPECT_THAT(output.text, HasSubstr("fn main(@builtin(vertex_index) id: u32)"));
  EXPECT_THAT(output.text,
              HasSubstr("vec4u(immediates.word, id, device_index, internal_values[0].x)"));
  EXPECT_EQ(output.internal_values.at(0).kind, Kind::kViewIndex);
  EXPECT_THAT(FromIr(R"(
      struct $Out { at: vec4f @builtin(position), layer: u32 @builtin(layer) }
      fn main() -> $Out @vertex { return $Out() })"),
              HasSubstr("WGSL has no 'layer' as an output of a vertex shader; draw each layer"));
}

TEST(LoneMembers, KeepTheSizeOfAVec3) {
  const Output output = WriteWgsl(R"(
      struct $Block { v: vec3u }
      var<uniform> %from: $Block @binding(0, 0)
      var<storage, read_write> %to: $Block @binding(0, 1)
      fn main() @compute @workgroup_size(1u, 1u, 1u) {
        %all = load %from; store %to, %all
        %p = access %to, 0u; %v = load %p; %turned = swizzle zyx %v; store %p, %turned
      })");
  EXPECT_THAT(ItemsOf(RunWgsl(output, {{Words(0, {1, 2, 3}), Words(1, {0, 0, 0})}}).buffers[1]),
              ElementsAre(3, 2, 1));
}

}  // namespace
}  // namespace woad::test
