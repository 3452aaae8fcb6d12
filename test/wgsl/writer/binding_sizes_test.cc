#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "woad/reflection.h"

namespace woad::test {
namespace {

TEST(MinBindingSize, CoversEveryViewOfAnUntypedBuffer) {
  const ReadResult read = ReadWgsl("test", R"(enable f16;
    struct Mesh { bounds: vec4f, points: array<vec3f> }
    @group(0) @binding(0) var<storage> bytes: buffer;
    @group(0) @binding(1) var<storage> odd: buffer<6>;
    fn inner(p: ptr<storage, buffer>) { _ = *bufferView<mat4x4f>(p, 0); }
    fn outer(p: ptr<storage, buffer>) { inner(p); }
    @compute @workgroup_size(1) fn length_only() { _ = bufferLength(&bytes); }
    @compute @workgroup_size(1) fn halves() { _ = *bufferView<vec3h>(&bytes, 0); }
    @compute @workgroup_size(1) fn largest() {
      _ = bufferView<Mesh>(&bytes, 16).bounds;
      _ = *bufferView<u32>(&bytes, 0);
    }
    @compute @workgroup_size(1) fn through_calls() { outer(&bytes); }
    @compute @workgroup_size(1) fn sized() { _ = *bufferView<f16>(&odd, 4); })");
  ASSERT_TRUE(read.module);
  std::vector<uint32_t> sizes;
  for (const EntryPoint& entry : Reflect(*read.module).entry_points)
    sizes.push_back(entry.resources.at(0).min_binding_size);
  EXPECT_THAT(sizes, testing::ElementsAre(4, 8, 32, 64, 8));
}

}  // namespace
}  // namespace woad::test
