#include "woad/run.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>

#include <absl/strings/match.h>
#include <absl/strings/substitute.h>
#include "generator/generate.h"
#include "generator/oracle.h"
#include "generator/raised.h"
#include "generator/reduce.h"
#include "woad/render.h"

namespace woad {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct Outcome {
  std::vector<uint32_t> out;
  std::string messages;
};

Module Kernel(const std::string& body, const std::string& declarations = "", int size = 4) {
  const std::string source = absl::Substitute(
      "enable subgroups; enable f16;\n"
      "@group(0) @binding(0) var<storage, read_write> out: array<u32>;$0"
      "@compute @workgroup_size($1) fn main(@builtin(local_invocation_index) i: u32,"
      "@builtin(global_invocation_index) g: u32) {\n$2}",
      declarations, size, body);
  const ReadResult read = ReadWgsl("test", source);
  EXPECT_EQ(RenderDiagnostics(read.diagnostics, "test", source), "");
  return read.module.value();
}

std::vector<uint32_t> Words(const std::vector<uint8_t>& bytes) {
  std::vector<uint32_t> words(bytes.size() / 4);
  if (!words.empty()) std::memcpy(words.data(), bytes.data(), bytes.size());
  return words;
}

Outcome RunOn(const Module& module, size_t words, const RunOptions& options = {},
              Bindings bindings = {}) {
  bindings.buffers.insert(bindings.buffers.begin(), {{0, 0}, std::vector<uint8_t>(words * 4)});
  const RunResult result = Run(module, options, bindings);
  return {Words(bindings.buffers[0].bytes), RenderDiagnostics(result.diagnostics, "test", {})};
}

MATCHER_P(Gives, words, "") { return arg.messages.empty() && arg.out == words; }
std::vector<uint32_t> List(std::initializer_list<uint32_t> words) { return words; }
void PrintTo(const Outcome& outcome, std::ostream* out) {
  *out << testing::PrintToString(outcome.out) << outcome.messages;
}

TEST(Interpreter, RunsWorkgroupsWithBarriersAtomicsAndOverrides) {
  const Module module = Kernel(
      "cells[i] += g * gain; atomicAdd(&count, 1u); workgroupBarrier();"
      "out[g] = cells[3 - i] + 100 * atomicLoad(&count) + u32(2047h + 2h) - 2048;",
      "override gain = 1u; var<workgroup> cells: array<u32, 4>; var<workgroup> count: "
      "atomic<u32>;");
  EXPECT_THAT(RunOn(module, 8, {.overrides = {{"gain", 2}}, .dispatch = {2, 1, 1}}),
              Gives(List({406, 404, 402, 400, 414, 412, 410, 408})));
}

TEST(Interpreter, SubgroupsHaveTheChosenSizeAndSeeOnlyActiveInvocations) {
  const Module sums = Kernel(
      "out[i] = subgroupAdd(i) * 100 + subgroupExclusiveAdd(1u) * 10 + subgroupShuffleXor(i, 1);",
      "", 6);
  EXPECT_THAT(RunOn(sums, 6, {.subgroup_size = 4}), Gives(List({601, 610, 623, 632, 905, 914})));
  EXPECT_THAT(RunOn(sums, 6, {.subgroup_size = 8}),
              Gives(List({1501, 1510, 1523, 1532, 1545, 1554})));
  const Module some = Kernel(
      "if i != 0 @diagnostic(off, subgroup_uniformity) { out[i] = subgroupBallot(true).x * 10 + "
      "subgroupBroadcastFirst(i); }");
  EXPECT_THAT(RunOn(some, 4), Gives(List({0, 141, 141, 141})));
}

TEST(Interpreter, StoresQuantizeToTheTexelFormat) {
  const Module module = Kernel(
      "textureStore(image, vec2(i, 0), vec4(f32(i) / 2, 0.5, 0.5, 0.5)); textureBarrier();"
      "let texel = textureLoad(image, vec2(3 - i, 0));"
      "out[i] = u32(round(texel.r * 255)) + u32(texel.g + texel.a * 1000) + "
      "textureDimensions(image).y * 10000;",
      "@group(0) @binding(1) var image: texture_storage_2d<r8unorm, read_write>;");
  EXPECT_THAT(
      RunOn(module, 4, {}, {.textures = {{{0, 1}, {4, 2, 1}, 1, 1, std::vector<Texel>(8)}}}),
      Gives(List({21255, 21255, 21128, 21000})));
}

TEST(Interpreter, ReportsRacesWithBothAccesses) {
  const std::string shared = "var<workgroup> cells: array<u32, 4>; var<workgroup> pair: vec2u;";
  EXPECT_THAT(
      RunOn(Kernel("cells[i] = i;\nout[i] = cells[3 - i];", shared), 4).messages,
      AllOf(HasSubstr("test:4:10: error: data race: invocation (0, 0, 0) of workgroup (0, 0, 0) "
                      "reads 'cells' at byte 12"),
            HasSubstr(
                "test:3:10: note: invocation (3, 0, 0) of workgroup (0, 0, 0) writes it here")));
  EXPECT_THAT(RunOn(Kernel("out[i] = i; workgroupBarrier(); _ = out[3 - i];"), 4).messages,
              HasSubstr("no 'storageBarrier()'"));
  EXPECT_THAT(RunOn(Kernel("out[i] = i; storageBarrier();"), 4, {.dispatch = {2, 1, 1}}).messages,
              HasSubstr("two workgroups"));
  EXPECT_THAT(RunOn(Kernel("if i < 2 { pair[i] = 1; }", shared), 4).messages,
              HasSubstr("data race"));
  // Each invocation's own read comes last, and must not hide the others'.
  EXPECT_THAT(RunOn(Kernel("let x = out[0]; if i == 3 { out[0] = x; }"), 4).messages,
              HasSubstr("data race"));
  EXPECT_THAT(RunOn(Kernel("let x = out[0]; storageBarrier(); if i == 3 { out[0] = x + 1; }"), 1),
              Gives(List({1})));
  EXPECT_THAT(RunOn(Kernel("out[0] = 1;"), 1, {.find_races = false}), Gives(List({1})));
}

TEST(Interpreter, ReportsStrayAccessesRunawayLoopsAndWhatIsNotGiven) {
  const Outcome stray = RunOn(Kernel("if i == 3 { out[i] = 7; }"), 3);
  EXPECT_THAT(stray.messages, HasSubstr("test:3:13: error: the index 3 is out of bounds in 'out', "
                                        "where there are 3 elements, in invocation (3, 0, 0)"));
  EXPECT_THAT(stray.out, ElementsAre(0, 0, 7));
  EXPECT_THAT(RunOn(Kernel("while out[0] == 0 {\nfor (var k = 0; k < 9; k++) {} }"), 1,
                    {.step_limit = 1000})
                  .messages,
              HasSubstr("test:3:1: error: this loop passes the limit of 1000 steps"));
  const std::string texture =
      "@group(0) @binding(1) var t: texture_2d<f32>; @group(0) @binding(2) var s: sampler;";
  const Bindings bindings{.textures = {{{0, 1}, {1, 1, 1}, 1, 1, {Texel{}}}}};
  EXPECT_THAT(
      RunOn(Kernel("_ = textureSampleLevel(t, s, vec2f(), 0);", texture), 1, {}, bindings).messages,
      HasSubstr("no sampler is given for 's'"));
  EXPECT_EQ(RunOn(Kernel("_ = s;", texture), 1).messages, "");
  EXPECT_THAT(
      RunOn(Kernel("_ = textureLoad(t, vec2(i, 0), 0);", texture), 1, {}, bindings).messages,
      HasSubstr("the column 1 is out of bounds"));
  EXPECT_THAT(RunOn(Kernel("_ = textureDimensions(t);", texture), 1).messages,
              HasSubstr("no texture is given for 't'"));
  EXPECT_THAT(RunOn(Kernel("out[0] = 1;"), 0).messages,
              HasSubstr("'out' needs 4 bytes, but is given 0"));
}

TEST(Interpreter, RunsRaisedIrAsAStrictTargetWould) {
  const Module module = Kernel(
      "let x = i32(i) - 2; out[i] = u32(-7 % x) + u32(countLeadingZeros(x) << (i * 16)) + cells[i "
      "* 2] + u32(f32(x) * 1e20);",
      "var<workgroup> cells: array<u32, 4>;");
  for (const bool polyfill : {false, true}) {
    Bindings bindings{{{{0, 0}, std::vector<uint8_t>(16)}}};
    EXPECT_EQ(fuzz::RunRaised(module, polyfill, bindings), "");
    EXPECT_THAT(Words(bindings.buffers[0].bytes), ElementsAre(UINT32_MAX, 0, 32, (31 << 16) - 256));
  }
}

TEST(DifferentialTest, TheReducerKeepsOnlyWhatMatters) {
  fuzz::Choices choices(3);
  const std::string program = fuzz::GenerateProgram(choices);
  const std::string reduced = fuzz::Reduce(program, [](const std::string& text) {
    return absl::StrContains(text, "workgroupBarrier") && fuzz::Oracle(text, 3).problem().empty();
  });
  EXPECT_GT(program.size(), 2000U);
  EXPECT_EQ(std::ranges::count(reduced, '\n'), 3) << reduced;
}

}  // namespace
}  // namespace woad
