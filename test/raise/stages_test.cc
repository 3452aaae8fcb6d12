// The shared passes, on the stages and operations that WGSL lacks.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "raise/demote_to_helper.h"
#include "raise/entry_point_io.h"
#include "raise/ray_query_states.h"
#include "support/ir_testing.h"

namespace woad::raise {
namespace {

using test::Ir;
using test::RunPass;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string RaiseIo(std::string_view text, const InterfaceNeeds& needs,
                    const WriteOptions& options = {}) {
  return RunPass(
      text, [&](Context& context) { RaiseEntryPointIo(context, needs); }, options);
}

TEST(InPlaceIo, TakesTheTargetsTypes) {
  EXPECT_EQ(RaiseIo(R"(
var<input> %id: u32 @builtin(invocation_id)
var<output> %shade: array<f16, 3> @location(0) @arrayed
fn set() {
  %1 = load %id
  %2 = access %shade, %1 @unguarded
  %3 = load %2
  store %2, %3
}
fn main() @tess_control @output_vertices(3) { call set } @static_uses(%id, %shade))",
                    {.widen_f16_io = true, .signed_builtins = true}),
            Ir(R"(
var<input> %id: i32 @builtin(invocation_id)
var<output> %shade: array<f32, 3> @location(0) @arrayed
fn set() {
  %1 = load %id
  %2 = convert<u32> %1
  %3 = access %shade, %1 @unguarded
  %4 = load %3
  %5 = convert<f16> %4
  %6 = convert<f32> %5
  store %3, %6
}
fn main() @tess_control @output_vertices(3) { call set })"));
}

TEST(InPlaceIo, WhatIsCapturedCannotBeWidened) {
  EXPECT_THAT(RaiseIo(R"(
var<output> %age: f16 @location(0) @xfb(0, 0, 2)
fn main() @tess_evaluation { store %age, 1h })",
                      {.widen_f16_io = true}),
              HasSubstr("error: transform feedback cannot capture 'age'"));
}

TEST(InPlaceIo, PositionsAreReadAndWrittenInTheTargetsCoordinates) {
  EXPECT_EQ(RaiseIo(R"(
var<input> %in: array<vec4f, 1> @builtin(position) @arrayed
var<output> %out: vec4f @builtin(position)
fn main() @tess_evaluation {
  %1 = access %in, 0u
  %2 = access %1, 2u
  %3 = load %2
  %4 = access %out, 3u
  store %4, %3
})",
                    {.flips_y = true, .remaps_depth = true}),
            Ir(R"(
var<input> %in: array<vec4f, 1> @builtin(position) @arrayed
var<output> %out: vec4f @builtin(position)
var<private> %own_position: vec4f
fn main() @tess_evaluation {
  %1 = access %in, 0u; %2 = access %1, 2u
  %3 = load %1
  %4 = access %3, 0u
  %5 = access %3, 1u; %6 = negate %5
  %7 = access %3, 3u
  %8 = access %3, 2u; %9 = add %8, %7; %10 = multiply %9, 0.5f
  %11 = construct<vec4f> %4, %6, %10, %7
  %12 = access %11, 2u
  %13 = access %out, 3u
  %14 = access %own_position, 3u
  store %14, %12
  %15 = load %own_position
  %16 = access %15, 0u
  %17 = access %15, 1u; %18 = negate %17
  %19 = access %15, 3u
  %20 = access %15, 2u; %21 = multiply 2f, %20; %22 = subtract %21, %19
  %23 = construct<vec4f> %16, %18, %22, %19
  store %out, %23
})"));
}

TEST(InPlaceIo, MeshesStayInBounds) {
  constexpr std::string_view kMesh = R"(
var<input> %n: u32 @builtin(local_invocation_index)
var<output> %lines: array<vec2u, 2> @builtin(line_indices) @arrayed
fn main() @mesh @workgroup_size(1u, 1u, 1u) @output_lines @output_vertices(4) @output_primitives(2) {
  %1 = load %n
  setMeshOutputs %1, 2u
  %2 = access %lines, 0u
  store %2, vec2u(0u, 3u)
  store %2, vec2u(0u, 4u)
})";
  EXPECT_THAT(RaiseIo(kMesh, {}),
              AllOf(HasSubstr("%2 = min %1, 4u\n  setMeshOutputs %2, 2u"),
                    HasSubstr("store %3, vec2u(0u, 3u)\n  %4 = min vec2u(0u, 4u), vec2u(3u")));
  WriteOptions unchecked;
  unchecked.bounds_checks.variables = false;
  EXPECT_THAT(RaiseIo(kMesh, {}, unchecked),
              AllOf(HasSubstr("setMeshOutputs %1"), Not(HasSubstr("min"))));
}

TEST(DemoteToHelper, ADemotedInvocationKnowsThatItIsAHelper) {
  EXPECT_THAT(RunPass(R"(
var<private> %seen: bool
fn main() @fragment {
  discard
  %1 = isHelperInvocation
  store %seen, %1
})",
                      DemoteToHelper),
              HasSubstr("%1 = isHelperInvocation\n  %2 = load %discarded\n  %3 = or %1, %2\n"
                        "  store %seen, %3"));
}

TEST(RayQueryStates, FollowQueriesThroughArraysAndCalls) {
  EXPECT_EQ(RunPass(R"(
fn step(%q: ptr<function, ray_query>) -> bool {
  %1 = rayQueryProceed %q
  return %1
}
fn main() @vertex {
  %all = var<array<ray_query, 2>>
  %1 = access %all, 1u
  %2 = call step %1
  rayQueryGenerate %1, 1f
})",
                    GuardRayQueryStates),
            Ir(R"(
fn step(%q: ptr<function, ray_query>, %query_state: ptr<function, u32>) -> bool {
  %1 = load %query_state
  %2 = greater_equal %1, 2u
  %3 = if<bool> %2 {
    %4 = rayQueryProceed %q
    %5 = select 1u, 3u, %4
    store %query_state, %5
    yield %4
  } else { yield false }
  return %3
}
fn main() @vertex {
  %query_state = var<array<u32, 2>>
  %all = var<array<ray_query, 2>>
  %1 = access %query_state, 1u
  %2 = access %all, 1u
  %3 = call step %2, %1
  %4 = load %1
  %5 = equal %4, 3u
  %6 = if<bool> %5 {
    %7 = rayQueryType %2, false
    %8 = equal %7, 1u
    yield %8
  } else { yield false }
  if %6 { rayQueryGenerate %2, 1f }
})"));
}

TEST(RayQueryStates, ACommittedValueNeedsAHitOfItsKind) {
  const auto guarded = [](std::string_view call) {
    return RunPass(Concat("var<private> %q: ray_query\nfn main() @vertex { %1 = ", call, " }"),
                   GuardRayQueryStates);
  };
  const auto needs = [](std::string_view test) {
    return AllOf(HasSubstr("not_equal %1, 0u"),
                 HasSubstr(Concat("rayQueryType %q, true\n    %5 = ", test)));
  };
  EXPECT_THAT(guarded("rayQueryT %q, true"), needs("not_equal %4, 0u"));
  EXPECT_THAT(guarded("rayQueryBarycentrics %q, true"), needs("equal %4, 1u"));
  EXPECT_THAT(guarded("rayQueryFlags %q"),
              AllOf(HasSubstr("not_equal %1, 0u"), Not(HasSubstr("rayQueryType"))));
}

}  // namespace
}  // namespace woad::raise
