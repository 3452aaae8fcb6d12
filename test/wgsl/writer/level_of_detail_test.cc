// The levels that Vulkan's specification gives for a call's gradients.
#include "wgsl/writer/raise/level_of_detail.h"

#include <gtest/gtest.h>

#include "interpreter/interpret.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "support/ir_testing.h"
#include "wgsl/writer/lowering_testing.h"

namespace woad::test {
namespace {

// On a texture 16 texels wide and high. `operands` are the coordinates and the two gradients.
float Level(std::string_view dim, std::string_view operands, float anisotropy) {
  const std::unique_ptr<ir::Module> m =
      ParseIr(Concat("var<handle> %image: texture_", dim, R"(<f32> @binding(0, 1)
    var<handle> %sampler: sampler @binding(0, 2)
    var<storage, read_write> %out: vec4f @binding(0, 0)
    fn main() @compute @workgroup_size(1u, 1u, 1u) {
      %t = load %image; %s = load %sampler; %r = textureSampleGrad %t, %s, )",
                     operands, "; store %out, %r }"));
  Rewrite(*m, [&](ir::Builder& b, ir::Value value) -> ir::Value {
    if (!(*m)[value].Is(ir::Op::kTextureSampleGrad)) return value;
    return wgsl::LevelOfDetail(b, {*m, (*m)[value]}, m->F32(anisotropy)).Splat(4);
  });
  RemoveDeadCode(*m);
  const uint32_t layers = dim == "cube" ? 6 : 1;
  Bindings bindings{{Words(0, {0, 0, 0, 0})},
                    {{{0, 1}, {16, 16, layers}, 1, 1, std::vector<Texel>(size_t{256} * layers)}}};
  Diagnostics diagnostics(m->source, 10);
  EXPECT_TRUE(interpreter::Interpret(*m, ir::FunctionId{1}, {}, bindings, diagnostics))
      << Describe(diagnostics.Take());
  return ItemsOf<float>(bindings.buffers[0])[0];
}

TEST(LevelOfDetail, AnisotropyShortensTheLongerAxis) {
  const std::string_view eight_by_one = "vec2f(), vec2f(0.3f, 0.4f), vec2f(0f, 0.0625f)";
  EXPECT_NEAR(Level("2d", eight_by_one, 1), 3, 1e-5);
  EXPECT_NEAR(Level("2d", eight_by_one, 4), 1, 1e-5);
  EXPECT_NEAR(Level("2d", eight_by_one, 16), 0, 1e-5);
  EXPECT_EQ(Level("2d", "vec2f(), vec2f(), vec2f()", 1), -126);
}

TEST(LevelOfDetail, OnACubeItFollowsTheFace) {
  // A quarter of the face that is 2 away, and so 4 wide.
  EXPECT_NEAR(Level("cube", "vec3f(0f, -2f, 0f), vec3f(1f, 0f, 0f), vec3f()", 1), 2, 1e-5);
  // s = (x / z + 1) / 2 changes by -x dz / (2 z z), and not at all along the ray.
  EXPECT_NEAR(Level("cube", "vec3f(1f, 0f, 2f), vec3f(1f, 0f, 2f), vec3f(0f, 0f, 1f)", 1), 1, 1e-5);
}

}  // namespace
}  // namespace woad::test
