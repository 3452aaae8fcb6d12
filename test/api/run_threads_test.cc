// Threads give the bytes and the reports of one. The preset `thread` runs this too.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <thread>

#include "woad/render.h"
#include "woad/run.h"

namespace woad {
namespace {

using testing::HasSubstr;

constexpr uint32_t kWorkgroups = 48;

struct Outcome {
  Bindings bindings;
  std::string messages;
  // Whether the threads' work was kept.
  bool was_parallel = false;
};

Outcome RunOnThreads(const Module& module, RunOptions options, uint32_t threads) {
  Outcome outcome = {
      {.buffers = {{{0, 0}, std::vector<uint8_t>(4096, 1)}, {{0, 1}, std::vector<uint8_t>(64)}},
       .textures = {
           {{0, 2}, {4, kWorkgroups, 1}, 1, 1, std::vector<Texel>(size_t{4} * kWorkgroups)}}}};
  const std::thread::id caller = std::this_thread::get_id();
  std::thread::id latest = caller;
  options.on_progress = [&](uint32_t /*done*/, uint32_t /*total*/) {
    latest = std::this_thread::get_id();
  };
  if (threads > 1) {
    options.on_threads = [&](uint32_t most, const std::function<void()>& work) {
      std::vector<std::thread> started;
      while (started.size() < std::min(threads, most)) started.emplace_back(work);
      for (std::thread& thread : started) thread.join();
    };
  }
  outcome.messages =
      RenderDiagnostics(Run(module, options, outcome.bindings).diagnostics, "test", {});
  outcome.was_parallel = latest != caller;
  return outcome;
}

// Each workgroup is slow enough that the threads take turns.
Outcome ExpectSameAsOnOne(const std::string& body, RunOptions options = {}) {
  SCOPED_TRACE(body);
  const std::string start =
      options.size
          ? "@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {"
          : "@compute @workgroup_size(4) fn main(@builtin(global_invocation_index) g: u32) {";
  const std::string source = R"(
    @group(0) @binding(0) var<storage, read_write> data: array<u32>;
    @group(0) @binding(1) var<storage, read_write> counts: array<atomic<u32>>;
    @group(0) @binding(2) var image: texture_storage_2d<r32uint, read_write>;
    var<workgroup> tile: array<u32, 4>;)" +
                             start + "for (var k = 0; k < 2000; k++) {}" + body + "}";
  const ReadResult read = ReadWgsl("test", source);
  EXPECT_EQ(RenderDiagnostics(read.diagnostics, "test", source), "");
  options.dispatch = {kWorkgroups, 1, 1};
  const Outcome alone = RunOnThreads(read.module.value(), options, 1);
  Outcome together = RunOnThreads(read.module.value(), options, 4);
  EXPECT_EQ(together.messages, alone.messages);
  for (size_t i = 0; i < alone.bindings.buffers.size(); ++i)
    EXPECT_EQ(together.bindings.buffers[i].bytes, alone.bindings.buffers[i].bytes);
  EXPECT_EQ(together.bindings.textures[0].texels, alone.bindings.textures[0].texels);
  for (size_t i = 0; i < alone.bindings.pictures.size(); ++i)
    EXPECT_EQ(together.bindings.pictures.at(i).texels, alone.bindings.pictures[i].texels);
  return together;
}

TEST(InterpreterThreads, WorkWhoseOrderCannotShowIsKept) {
  for (const char* body : {"data[g] += g + data[1000];",
                           "tile[g % 4] = g; workgroupBarrier(); data[g] = tile[3 - g % 4];",
                           "atomicAdd(&counts[g % 3], g); atomicMax(&counts[4], g * 77 % 101);",
                           "textureStore(image, vec2(g % 4, g / 4), vec4(g));"}) {
    for (const bool find_races : {false, true}) {
      const Outcome outcome = ExpectSameAsOnOne(body, {.find_races = find_races});
      EXPECT_EQ(outcome.messages, "");
      EXPECT_TRUE(outcome.was_parallel) << body;
    }
  }
  EXPECT_TRUE(
      ExpectSameAsOnOne("atomicAdd(&counts[0], 1u); if p.x < p.y { discard; } return dpdx(p * p);",
                        {.size = std::array{41U, 39U}})
          .was_parallel);
}

TEST(InterpreterThreads, WorkWhoseOrderShowsIsDoneInOrder) {
  for (const char* body :
       {"data[atomicAdd(&counts[0], 1u)] = g;", "atomicStore(&counts[0], g);",
        "atomicAdd(&counts[0], g); atomicXor(&counts[0], g * 5);",
        "atomicAdd(&counts[0], g); data[g] = atomicLoad(&counts[0]);",
        "while atomicLoad(&counts[0]) < g / 4 * 4 {} atomicAdd(&counts[0], 1u);"})
    EXPECT_EQ(ExpectSameAsOnOne(body).messages, "");
  for (const char* body :
       {"data[g + 4] += data[g];", "data[g % 4] = data[g % 4] * 3 + g;",
        "textureStore(image, vec2(g % 4, 0), textureLoad(image, vec2(g % 4, 0)) * 3 + g);"}) {
    EXPECT_THAT(ExpectSameAsOnOne(body).messages, HasSubstr("nothing can order two workgroups"));
    EXPECT_EQ(ExpectSameAsOnOne(body, {.find_races = false}).messages, "");
  }
}

TEST(InterpreterThreads, MistakesAreReportedAsOnOne) {
  EXPECT_THAT(ExpectSameAsOnOne("data[g] += 1; _ = data[g * 9];").messages,
              HasSubstr("out of bounds"));
  EXPECT_THAT(ExpectSameAsOnOne("data[g] += 1; if g > 99 { tile[0] = g; }").messages,
              HasSubstr("of workgroup (25, 0, 0) writes 'tile'"));
  EXPECT_THAT(ExpectSameAsOnOne("data[g] += 1; while g == 90 {}", {.step_limit = 50000}).messages,
              HasSubstr("passes the limit of 50000 steps"));
  EXPECT_THAT(ExpectSameAsOnOne("while p.x == 20.5 && p.y == 9.5 {} return p;",
                                {.step_limit = 500000, .size = std::array{41U, 39U}})
                  .messages,
              HasSubstr("passes the limit of 500000 steps"));
}

TEST(InterpreterThreads, TwoVariablesOfOneBindingAreRunInOrder) {
  const Module module = ReadIr(R"(
    var<storage, read_write> %a: array<u32> @binding(0, 0) @aliased
    var<storage, read_write> %b: array<u32> @binding(0, 0) @aliased
    fn main(%g: u32 @builtin(workgroup_index)) @compute @workgroup_size(1u, 1u, 1u) {
      %from = access %a, %g
      %value = load %from
      %next = add %g, 1u
      %to = access %b, %next
      store %to, %value
    })")
                            .module.value();
  const Outcome outcome = RunOnThreads(module, {.dispatch = {kWorkgroups, 1, 1}}, 4);
  EXPECT_EQ(outcome.messages, "");
  EXPECT_FALSE(outcome.was_parallel);
}

TEST(InterpreterThreads, TheCallersThreadDoesWhatNoOtherDid) {
  const Module module = ReadWgsl("test", R"(
    @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
    @compute @workgroup_size(1) fn main() { atomicAdd(&count, 1u); })")
                            .module.value();
  Bindings bindings = {.buffers = {{{0, 0}, {0, 0, 0, 0}}}};
  std::vector<uint32_t> progress;
  const RunOptions options = {
      .dispatch = {3, 1, 1},
      .on_threads = [](uint32_t /*most*/, const std::function<void()>& /*work*/) {},
      .on_progress = [&](uint32_t done, uint32_t total) { progress.push_back(done * 10 + total); }};
  EXPECT_TRUE(woad::Run(module, options, bindings).ok());
  EXPECT_EQ(bindings.buffers[0].bytes[0], 3);
  EXPECT_THAT(progress, testing::ElementsAre(3, 13, 23, 33));
}

}  // namespace
}  // namespace woad
