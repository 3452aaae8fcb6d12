// Uniform values that share memory with varying ones reach barriers in WGSL, and compute the same.
#include "execution/vulkan_input.h"

namespace woad::test {
namespace {

// `given[i]` is i. `sync` needs uniform control flow, and leaves a mark in the output.
VulkanShader Shader(const std::string& glsl) {
  return FromGlsl(Stage::kCompute, R"(
    layout(local_size_x = 4) in;
    layout(binding = 0) buffer Out { int results[4]; };
    layout(binding = 1) readonly buffer In { int given[]; };
    #define lane int(gl_LocalInvocationIndex)
    #define sync(mark) { barrier(); results[lane] = results[lane] * 10 + (mark); }
    struct Inner { int own; int list[3]; };
    struct State { int own; int mode; Inner inner; ivec4 mixed; };
    )" + glsl,
                  false);
}

void ExpectKept(const std::string& glsl) {
  SCOPED_TRACE(glsl);
  Trial trial{{Shader(glsl)}};
  trial.resources.buffers = {{{0, 0}, Bytes(16)}, {{0, 1}, Pack<int32_t>({0, 1, 2, 3, 4, 5})}};
  ExpectSameResults(trial);
}

std::string Refusal(const std::string& glsl) {
  const std::vector<uint32_t> words = Shader(glsl).words;
  const ReadResult read =
      ReadSpirv("test", {reinterpret_cast<const char*>(words.data()), words.size() * 4});
  if (!read.module) return "not read";
  const WriteResult written = Write(*read.module, {.format = Format::kWgsl});
  return written.ok() ? "" : written.diagnostics.at(0).message;
}

TEST(UniformParts, InVariables) {
  ExpectKept(R"(void main() {
    State s; s.own = lane; s.mode = given[1]; s.inner = Inner(lane, int[](given[2], given[0], 3));
    s.mixed = ivec4(lane, given[1], given[2], lane);
    if (s.mode == 1) sync(1);
    State copy = s;
    s.mode = 0;
    if (s.mode == 1) sync(2);
    if (copy.inner.list[copy.mode] == 0) sync(3);
    copy.inner.list[given[1]] = 7;
    if (copy.inner.list[1] == 7) sync(4);
    if (all(equal((s.mixed * 2).yz, ivec2(2, 4)))) sync(5);
    int pair[2]; pair[0] = lane; pair[1] = given[2];
    for (; pair[1] > 0; --pair[1]) sync(6 + pair[0]);
  })");
}

TEST(UniformParts, AcrossCalls) {
  ExpectKept(R"(
    State Make(int mode) {
      State s; s.own = lane; s.mode = 5;
      if (mode == 0) return s;
      s.mode = mode;
      return s;
    }
    void Step(inout State s) { s.mode += given[1]; s.own *= 2; }
    void Twice(inout State s) { Step(s); Step(s); }
    void Use(State s) { if (s.mode == 4) sync(s.own + 1); }
    void Direct(const State s) { if (s.mode == 5) sync(9); }
    void main() {
      State s = Make(given[2]);
      Use(s); Twice(s); Use(s); Direct(Make(given[0])); Direct(s);
      State chosen = given[1] == 1 ? Make(given[3]) : s;
      if (chosen.mode == 3) sync(8);
    })");
}

TEST(UniformParts, InPrivateVariables) {
  ExpectKept(R"(
    int rounds = 1; State shared_state;
    void Set() { shared_state.own = lane; shared_state.mode = given[2]; }
    void Bump() { if (shared_state.mode == 2) rounds++; }
    void Run() { for (int i = 0; i < rounds; ++i) sync(i + 1 + shared_state.own); }
    void Outer() { Run(); Bump(); }
    void main() { shared_state.own = shared_state.mode = 0; Outer(); Set(); Outer(); Outer(); })");
}

TEST(UniformParts, CopiedUnchangedUnderVaryingConditions) {
  ExpectKept(R"(
    void Grow(inout State s) { s.own += 1; }
    void Swap(inout int a, inout int b) { int kept = a; a = b; b = kept; }
    State Flip(State s) { if (s.own > 1) { s.own = -s.own; return s; } return s; }
    void main() {
      State s; s.own = lane; s.mode = given[2];
      if (lane > 1) Grow(s);
      for (int i = 0; i < lane; ++i) Grow(s);
      s = Flip(s);
      State other = s;
      other.own = 1;
      State either = lane == 0 ? other : s;
      if (either.mode == 2) sync(either.own);

      int a = given[1], b = given[3];
      for (int i = 0; i < given[3]; ++i) {
        Swap(a, b);
        switch (i) { case 0: a += 1; if (a > 0) break; a -= 1; break; case 1: continue; }
        b += a;
      }
      sync(a); sync(b);
    })");
}

TEST(UniformParts, WhatVariesIsStillRefused) {
  for (const std::string body : {
           "State s; s.own = lane; s.mode = s.own; if (s.mode == 1) sync(1);",
           "State s; s.mode = 0; if (lane == 0) s.mode = 1; if (s.mode == 1) sync(1);",
           "int a[2]; a[0] = 0; a[1] = 0; a[lane & 1] = 1; if (a[1] == 1) sync(1);",
           "if (lane == 0) Set(); if (flag == 1) sync(1);",
       }) {
    EXPECT_EQ(Refusal("int flag; void Set() { flag = 1; } void main() {" + body + "}"),
              "'workgroupBarrier' must be called in uniform control flow, in 'main'")
        << body;
  }
}

}  // namespace
}  // namespace woad::test
