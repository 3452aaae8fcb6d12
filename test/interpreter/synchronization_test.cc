// The barriers and atomics that go beyond core WGSL.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "woad/render.h"
#include "woad/run.h"

namespace woad {
namespace {

using testing::HasSubstr;

// Each of 8 invocations writes its own element. After `between` it reads that of `i ^ partner`.
std::string Exchange(const std::string& between, int partner, const std::string& qualifiers = "",
                     uint32_t workgroups = 1) {
  const std::string text = "var<storage, read_write> %data: array<u32, 8> @binding(0, 0) " +
                           qualifiers + R"(
    fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(8u, 1u, 1u) {
      %own = access %data, %i
      store %own, %i
      )" + between + R"(
      %j = xor %i, )" + std::to_string(partner) +
                           R"(u
      %other = access %data, %j
      %value = load %other
    })";
  const ReadResult read = ReadIr(text);
  if (!read.module) return RenderDiagnostics(read.diagnostics, "test", {});
  Bindings bindings{.buffers = {{{0, 0}, std::vector<uint8_t>(32)}}};
  const RunOptions options{.dispatch = {workgroups, 1, 1}, .subgroup_size = 4};
  return RenderDiagnostics(Run(*read.module, options, bindings).diagnostics, "test", {});
}

TEST(Synchronization, AControlBarrierOrdersOnlyItsClasses) {
  EXPECT_EQ(Exchange("control_barrier device, workgroup, storage", 4), "");
  EXPECT_THAT(Exchange("control_barrier device, workgroup, texture", 4), HasSubstr("data race"));
}

TEST(Synchronization, AMemoryBarrierWaitsForNobody) {
  EXPECT_THAT(Exchange("memory_barrier device, storage", 1), HasSubstr("data race"));
  EXPECT_EQ(Exchange("memory_barrier device, storage\n workgroupBarrier", 4), "");
  EXPECT_EQ(Exchange("%first = equal %i, 0u\n if %first { memory_barrier device, storage }", 0),
            "");
}

TEST(Synchronization, ASubgroupBarrierOrdersOnlyItsSubgroup) {
  EXPECT_EQ(Exchange("subgroup_barrier subgroup, storage", 3), "");
  EXPECT_THAT(Exchange("subgroup_barrier subgroup, storage", 4), HasSubstr("data race"));
}

TEST(Synchronization, WorkgroupsMayShareCoherentMemory) {
  EXPECT_THAT(Exchange("storageBarrier", 4, "", 2), HasSubstr("data race"));
  EXPECT_EQ(Exchange("storageBarrier", 4, "@coherent", 2), "");
  EXPECT_THAT(Exchange("", 4, "@coherent", 2), HasSubstr("data race"));
}

TEST(Synchronization, WideAtomicsCompareTheHighHalfFirst) {
  const ReadResult read = ReadIr(R"(
    var<storage, read_write> %pair: array<atomic<vec2u>, 2> @binding(0, 0)
    fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(4u, 1u, 1u) {
      %low = subtract 9u, %i
      %high = divide %i, 2u
      %value = construct<vec2u> %low, %high
      %largest = access %pair, 0u
      %smallest = access %pair, 1u
      atomicStoreMax %largest, %value
      atomicStoreMin %smallest, %value
    })");
  ASSERT_EQ(RenderDiagnostics(read.diagnostics, "test", {}), "");
  const Reflection reflection = Reflect(read.module.value());
  const Resource& pair = reflection.entry_points[0].resources[0];
  Bindings bindings{.buffers = {{pair.binding}}};
  ASSERT_EQ(BufferFromJson(reflection, pair.type, "[[99, 0], [0, 1]]", bindings.buffers[0].bytes),
            "");
  EXPECT_TRUE(woad::Run(read.module.value(), {}, bindings).ok());
  EXPECT_EQ(BindingToJson(reflection, pair, bindings), "[[7,1],[8,0]]\n");
}

}  // namespace
}  // namespace woad
