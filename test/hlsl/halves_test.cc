// FXC's f16, kept in f32, computes what real f16 does.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>

#include "hlsl/raise/fxc_halves.h"
#include "support/ir_testing.h"
#include "woad/run.h"
#include "woad/woad.h"

namespace woad::hlsl {
namespace {

std::vector<uint16_t> Results(std::string_view ir, std::vector<uint16_t> halves) {
  const ReadResult read = ReadIr(ir);
  EXPECT_TRUE(read.module) << ir;
  if (!read.module) return {};
  const size_t size = halves.size() * sizeof(uint16_t);
  Bindings bindings{.buffers = {{{0, 0}, std::vector<uint8_t>(size)}}};
  std::memcpy(bindings.buffers[0].bytes.data(), halves.data(), size);
  EXPECT_TRUE(woad::Run(*read.module, {}, bindings).ok());
  std::memcpy(halves.data(), bindings.buffers[0].bytes.data(), size);
  return halves;
}

TEST(HlslHalves, RoundAfterEachOperationAndLeaveTheirNeighbours) {
  constexpr std::string_view kKernel = R"(
enable f16
var<storage, read_write> %data: array<f16, 6> @binding(0, 0)
fn main() @compute @workgroup_size(1u, 1u, 1u) {
  %a = access %data, 0u; %b = access %data, 1u; %c = access %data, 2u; %d = access %data, 4u
  %large = load %a; %small = load %b
  %1 = add %large, %small; %2 = subtract %1, %large; store %c, %2
  %3 = construct<vec2h> %large, %small; %4 = bitcast<u32> %3; %5 = add %4, 65536u
  %6 = bitcast<vec2h> %5; %7 = access %6, 1u; store %d, %7
})";
  // 2048 + 0.5 is 2048 in f16.
  const std::vector<uint16_t> before = {0x6800, 0x3800, 0x3C00, 0x1234, 0, 0x4321};
  const std::vector<uint16_t> after = {0x6800, 0x3800, 0, 0x1234, 0x3801, 0x4321};
  const std::string widened = test::RunPass(kKernel, WidenHalves);
  EXPECT_THAT(widened, testing::Not(testing::HasSubstr("<f16")));
  EXPECT_EQ(Results(kKernel, before), after);
  EXPECT_EQ(Results(widened, before), after);
}

}  // namespace
}  // namespace woad::hlsl
