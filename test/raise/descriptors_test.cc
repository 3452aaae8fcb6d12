// The guards and layouts of descriptor arrays, texel atomics and cooperative matrices.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "interpreter/interpret.h"
#include "ir/walk.h"
#include "raise/guards.h"
#include "raise/queries_from_uniform.h"
#include "raise/skipped_accesses.h"
#include "raise/std140.h"
#include "support/ir_testing.h"

namespace woad::raise {
namespace {

using test::Ir;
using test::RunPass;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string Guard(std::string_view text, const BoundsChecks& checks = {}) {
  return RunPass(text, [&](ir::Module& m) { AddGuardsAndPolyfills(m, {}, checks); });
}

std::string ReadsFromBuffers(std::string_view count) {
  return Concat("struct $B { all: array<u32> }\nvar<storage> %b: binding_array<$B", count,
                R"(> @binding(0, 0)
fn main(%i: u32, %j: u32) -> u32 {
  %1 = access %b, %i
  %2 = access %1, 0u
  %3 = access %2, %j
  %4 = load %3
  return %4
})");
}

TEST(DescriptorArrays, TheIndexIsClampedWhateverTheDriverChecks) {
  EXPECT_THAT(Guard(ReadsFromBuffers(", 3")), AllOf(HasSubstr("min %i, 2u"), HasSubstr("min %j")));
  BoundsChecks robust_driver;
  robust_driver.storage_buffers = false;
  EXPECT_THAT(Guard(ReadsFromBuffers(", 3"), robust_driver),
              AllOf(HasSubstr("min %i, 2u"), Not(HasSubstr("min %j"))));
  EXPECT_THAT(Guard(ReadsFromBuffers("")), AllOf(Not(HasSubstr("min %i")), HasSubstr("min %j")));
}

TEST(DescriptorArrays, OneBuffersLengthSaysNothingOfAnothers) {
  EXPECT_THAT(Guard(R"(
struct $B { all: array<u32> }
var<storage, read_write> %b: binding_array<$B, 2> @binding(0, 0)
fn main(%j: u32) {
  %1 = access %b, 0u
  %2 = access %1, 0u
  %3 = arrayLength %2
  %4 = less %j, %3
  if %4 {
    %5 = access %b, 1u
    %6 = access %5, 0u
    %7 = access %6, %j
    store %7, 1u
  }
})"),
              HasSubstr("min %j"));
}

TEST(DescriptorArrays, TheHostSuppliesASizeForEachBuffer) {
  const auto pass = [](Context& c) {
    AddGuardsAndPolyfills(c.m, {}, {});
    AnswerQueriesFromUniform(c, {.array_lengths = true});
  };
  EXPECT_THAT(RunPass(ReadsFromBuffers(", 5"), pass),
              AllOf(HasSubstr("%internal_values: array<vec4u, 2>"), Not(HasSubstr("arrayLength"))));
  EXPECT_THAT(RunPass(ReadsFromBuffers(""), pass), Not(HasSubstr("internal_values")));
  EXPECT_THAT(RunPass(ReadsFromBuffers(", 5000"), pass), HasSubstr("at most 4096"));
}

TEST(DescriptorArrays, AWholeUniformBufferIsLoadedFromItsOwnRows) {
  EXPECT_THAT(RunPass(R"(
struct $U { color: vec4f, turn: mat2x2f }
var<uniform> %u: binding_array<$U, 4> @binding(0, 0)
fn main(%i: u32) -> $U {
  %1 = access %u, %i
  %2 = load %1
  %3 = access %u, 3u
  %4 = load %3
  return %2
})",
                      UseStd140),
              AllOf(HasSubstr("binding_array<$U_std140, 4>"), HasSubstr("call load_u %i"),
                    HasSubstr("access %u, %element"), HasSubstr("access %u, 3u @unguarded")));
}

TEST(SkippedAccesses, AStrayCompareExchangeEndsItsRetryLoop) {
  constexpr std::string_view kHead = R"(
var<handle> %image: texture_storage_1d<r32uint, read_write> @binding(0, 0)
fn main(%x: u32) {
  %1 = load %image
  %2 = texelPointer<ptr<texel, atomic<u32>>> (t coords) %1, %x
)";
  EXPECT_EQ(
      RunPass(Concat(kHead, "%3 = atomicCompareExchangeWeak %2, 1u, 2u\n}"), SkipStrayAccesses),
      Ir(Concat(kHead, R"(
  %3 = textureDimensions %1
  %4 = less %x, %3
  %5 = if<compare_exchange_result<u32>> %4 {
    %6 = texelPointer<ptr<texel, atomic<u32>>> (t coords) %1, %x
    %7 = atomicCompareExchangeWeak %6, 1u, 2u
    yield %7
  } else {
    yield compare_exchange_result<u32>(0u, true)
  }
})")));
}

// Whether 4 rows of 6 f16 would be stored in an array of 20 vec2u.
bool Stores(uint32_t offset, uint32_t stride, bool column_major) {
  const auto m = test::ParseIr(
      Concat(R"(enable f16
var<storage, read_write> %words: array<vec2u> @binding(0, 0)
fn main() @compute @workgroup_size(1u, 1u, 1u) {
  %at = let )",
             offset, "u\n%stride = let ", stride, "u\ncooperativeStore %words, %at, %stride, ",
             column_major ? "true" : "false", ", cooperative_matrix<f16, a, 4u, 6u>()\n}"));
  const WriteOptions options;
  Diagnostics diagnostics(m->source, options.limits.diagnostics);
  Output output;
  Context context{*m, options, diagnostics, output};
  SkipStrayAccesses(context);
  // The interpreter has no such matrices, so a plain store shows that this one runs.
  ir::Rewrite(*m, [&](ir::Builder& b, ir::Value value) {
    if (!(*m)[value].Is(ir::Op::kCooperativeStore)) return value;
    b.Store(b.Access(b.Access((*m)[value].arg(0), 0U), 0U), m->U32(1));
    return ir::Value{};
  });
  Bindings bindings{.buffers = {{{0, 0}, std::vector<uint8_t>(size_t{20} * 8)}}};
  EXPECT_TRUE(interpreter::Interpret(*m, {1}, {}, bindings, diagnostics));
  return bindings.buffers[0].bytes[0] == 1;
}

TEST(SkippedAccesses, ACooperativeMatrixIsStoredOnlyIfAllOfItFits) {
  for (const bool column_major : {false, true}) {
    const uint64_t lines = column_major ? 6 : 4;
    const uint64_t elements_in_line = column_major ? 1 : 2;
    for (const uint32_t offset : {0U, 3U, 4U, 5U, 18U, 19U, 20U, 21U, UINT32_MAX}) {
      for (const uint32_t stride : {0U, 3U, 5U, 6U, 7U, 0x55555556U, UINT32_MAX}) {
        EXPECT_EQ(Stores(offset, stride, column_major),
                  offset + (lines - 1) * stride + elements_in_line <= 20)
            << offset << ' ' << stride << ' ' << column_major;
      }
    }
  }
}

}  // namespace
}  // namespace woad::raise
