#include "wgsl/reader/reading.h"

namespace woad::test {
namespace {

TEST(Messages, PointAtTheMemberThatAnAddressSpaceCannotHold) {
  const std::string structs = R"(
    struct Light { color: vec4f, on: vec2<bool> }
    struct Counters { total: u32, hits: atomic<u32> }
    struct Scene { time: f32, lights: array<array<Light, 2>, 2> })";
  ExpectVerdicts({
      {structs + "@group(0) @binding(0) var<uniform> u: Scene;",
       "it holds 'on', whose type is 'vec2<bool>'"},
      {structs + "var<private> p: array<Counters, 2>;", "it holds 'hits'"},
  });
}

TEST(Messages, PushConstantsAreImmediate) {
  ExpectVerdicts({{"var<push_constant> p: f32;", "in WGSL that is 'immediate'"}});
}

}  // namespace
}  // namespace woad::test
