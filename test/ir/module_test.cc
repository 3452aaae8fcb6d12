// What works on whole modules: specialization, dead code, rewriting and validation.
#include <gtest/gtest.h>

#include <gmock/gmock.h>
#include "ir/specialize.h"
#include "ir/static_uses.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "support/ir_testing.h"

namespace woad::ir {
namespace {

using test::Ir;

// Copies the first function. `settings` gives values to the first globals.
std::string Specialized(std::string_view text, std::initializer_list<int64_t> settings,
                        bool keep = false) {
  const auto m = test::ParseIr(text);
  std::vector<OverrideSetting> overrides;
  for (const int64_t value : settings) {
    overrides.push_back(
        {GlobalId{static_cast<uint32_t>(overrides.size() + 1)}, Number::Int(value)});
  }
  const std::string before = Print(*m);
  const FunctionId first{1};
  Diagnostics diagnostics(m->source, 10);
  const auto copy = Specializer(*m).Copy({{&first, 1}, overrides, keep}, diagnostics);
  EXPECT_EQ(Print(*m), before);
  return copy ? test::PrintChecked(*copy) : diagnostics.Take().at(0).message;
}

#ifndef NDEBUG
TEST(Module, TheValidatorFindsAWriteThroughAStaleReference) {
  Module m;
  Inst& stale = m[m.U32(0)];
  for (uint32_t i = 1; i < 100; ++i) m.U32(i);
  EXPECT_EQ(Validate(m), "");
  stale.flags = kPrecise;
  EXPECT_EQ(Validate(m), "an instruction was written through a stale reference");
}
#endif

TEST(Specialize, CopiesWhatAnEntryPointReaches) {
  EXPECT_EQ(Specialized(R"(var<private> %unused: i32
    var<private> %used: i32 = 3i
    var<storage> %named: i32 @binding(0, 0)
    fn main() @compute { call helper } @static_uses(%named)
    fn other() @compute { store %unused, 1i }
    fn helper() { store %used, 2i })",
                        {}),
            Ir(R"(var<private> %used: i32 = 3i
    var<storage> %named: i32 @binding(0, 0)
    fn main() @compute { call helper }
    fn helper() { store %used, 2i })"));
}

constexpr std::string_view kSized = R"(override %n: i32 = 4i
  override %.1: i32 { %1 = subtract %n, 1i @override; yield %1 }
  var<workgroup> %a: array<i32, %.1>
  fn main() @compute @workgroup_size(%n) {
    %1 = access %a, 1u
    %2 = divide 12i, %n @override
    store %1, %2
  })";

TEST(Specialize, FoldsOverridesIntoTypesAttributesAndCode) {
  EXPECT_EQ(Specialized(kSized, {6}), Ir(R"(var<workgroup> %a: array<i32, 5>
    fn main() @compute @workgroup_size(6i) { %1 = access %a, 1u; store %1, 2i })"));
  EXPECT_EQ(Specialized(kSized, {}), Specialized(kSized, {4}));
  EXPECT_EQ(Specialized(kSized, {6}, true), Specialized(kSized, {6}));
  EXPECT_EQ(Specialized(kSized, {}, true), Ir(kSized));
}

TEST(Specialize, ReportsTheErrorsOfPipelineCreation) {
  EXPECT_EQ(Specialized("uniformity_checked\n" + std::string(kSized), {1}),
            "with these overrides the size is 0, but it must be positive");
  EXPECT_EQ(Specialized(kSized, {2}),
            "with these overrides, the index is 1, but must be from 0 to 0");
  EXPECT_EQ(Specialized("override %o: i32\nfn f() -> i32 { return %o }", {}),
            "override 'o' has no default, so it needs a value");
  EXPECT_EQ(Specialized("override %o: i32\nfn f(%x: i32) { %1 = divide %x, %o }", {0}),
            "with these overrides, integer division by zero");
}

TEST(Specialize, WhatIsNoOverrideExpressionCannotFail) {
  EXPECT_EQ(Specialized("override %o: i32\nfn f(%x: i32) { %z = let %o; %1 = divide %x, %z }", {0}),
            Ir("fn f(%x: i32) { %z = let 0i; %1 = divide %x, %z }"));
  EXPECT_EQ(Specialized(R"(override %o: i32
    override %.1: i32 { %1 = divide 7i, %o; yield %1 }
    fn f() -> i32 { return %.1 })",
                        {0}),
            Ir("fn f() -> i32 { return 7i }"));
  EXPECT_EQ(Specialized(R"(override %o: i32
    fn f() -> bool {
      %1 = not_equal %o, 0i @override
      %2 = if<bool> %1 @override {
        %3 = divide 1i, %o @override; %4 = equal %3, 1i @override; yield %4
      } else { yield false }
      return %2
    })",
                        {0}),
            Ir("fn f() -> bool { return false }"));
}

TEST(DeadCode, KeepsEffectsAndWhatTheyUse) {
  const auto m = test::ParseIr(R"(var<workgroup> %a: atomic<u32>
    fn main() @compute {
      %v = var 1u; %1 = load %v; %2 = add %1, %1
      %3 = atomicAdd %a, 1u
      %4 = add %3, 1u
      if true { %5 = call used %4, %4; %6 = not false }
    }
    fn unused() {}
    fn used(%x: u32, %y: u32) -> u32 { return %x })");
  const Usage usage = RemoveDeadCode(*m);
  EXPECT_EQ(test::PrintChecked(*m), Ir(R"(var<workgroup> %a: atomic<u32>
    fn main() @compute { %3 = atomicAdd %a, 1u; %4 = add %3, 1u; if true { %5 = call used %4, %4 } }
    fn unused() {}
    fn used(%x: u32, %y: u32) -> u32 { return %x })"));
  EXPECT_EQ(std::vector(usage.functions.begin(), usage.functions.end()),
            (std::vector<FunctionId>{{3}, {1}}));
  const Value atomic = (*m)[(*m)[FunctionId{1}].body].first;
  EXPECT_EQ(usage[atomic], 1U);
  EXPECT_EQ(usage[(*m)[atomic].next], 2U);
}

TEST(Calls, LongChainsNeedNoStack) {
  constexpr uint32_t kLength = 50000;
  Module m;
  for (uint32_t i = 0; i < kLength; ++i) m.AddFunction("f", kVoid);
  for (uint32_t i = 1; i < kLength; ++i) Builder(m, m[FunctionId{i}].body).Call({i + 1}, {});
  DeriveStaticUses(m);
  const FunctionId first{1};
  Diagnostics diagnostics(m.source, 1);
  const auto copy = Specializer(m).Copy({{&first, 1}}, diagnostics);
  EXPECT_EQ(Validate(*copy), "");
  EXPECT_EQ(RemoveDeadCode(*copy, Keep::kAllFunctions).functions[0].index, kLength);
}

TEST(Rewrite, ReplacesRemovesAndInserts) {
  const auto pass = [](Module& m) {
    Rewrite(m, [&](Builder& b, Value value) -> Value {
      if (m[value].Is(Op::kDiscard)) return {};
      return m[value].Is(Op::kNegate) ? b.Apply(Op::kSubtract, {m.I32(0), m[value].arg(0)}) : value;
    });
  };
  EXPECT_EQ(test::RunPass(R"(fn f(%x: i32) -> i32 {
      %1 = negate %x; if true { %2 = negate %1; return %2 } else { discard }; return %1 })",
                          pass),
            Ir(R"(fn f(%x: i32) -> i32 {
      %1 = subtract 0i, %x; if true { %2 = subtract 0i, %1; return %2 }; return %1 })"));
}

std::string Complaint(const std::string& text) {
  std::string error;
  const std::unique_ptr<Module> m = Parse(text, error);
  return m ? Validate(*m) : "does not parse: " + error;
}

TEST(Validate, RefusesEachBrokenRule) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"if true { %1 = let 1i }; %2 = let %1", "not in scope"},
      {"loop { if true { continue }; %1 = let 1i } continuing { %2 = let %1 }", "not in scope"},
      {"loop init { %1 = let 1i } body { break }; %2 = let %1", "not in scope"},
      {"%1 = let 1", "abstract"},
      {"%1 = let %p", "only a constructible value"},
      {"%1 = add<i32> 1i, 1u", "no overload"},
      {"%1 = add<u32> 1i, 1i", "do not give its type"},
      {"store %p, 1f", "read-only"},
      {"%v = var<i32>; store %v, 1u", "a value of that"},
      {"%1 = access<f32> vec2f(), 1f", "do not give its type"},
      {"%1 = swizzle xz vec2f()", "no such component"},
      {"%1 = construct<vec3f> vec2f()", "not the parts"},
      {"%1 = construct<mat2x2f> 1f, 2f, 3f, 4f", "not the parts"},
      {"%1 = convert<vec2i> 1f", "no such conversion"},
      {"%1 = bitcast<f16> 1f", "of one size"},
      {"%1 = let 1u; %2 = quadBroadcast 1f, %1", "must be a constant"},
      {"call f %p", "recursive"},
      {"call f 1f", "does not fit"},
      {"return; discard", "must end its block"},
      {"return 1i", "does not return this"},
      {"break", "no loop body or switch"},
      {"switch 1i { default { continue } }", "not in a loop's body"},
      {"loop { loop {} continuing { break } }", "no loop body or switch"},
      {"loop {} continuing { return }", "cannot leave"},
      {"loop { break_if true }", "must end a continuing block"},
      {"loop {} continuing { if true { break_if true } }", "must end a continuing block"},
      {"if 1i {}", "one bool"},
      {"%1 = if<i32> true { yield 1i }", "must end in 'yield'"},
      {"if true { yield 1i }", "does not yield this"},
      {"switch 1i { case 1i {} }", "exactly one block"},
      {"switch 1i { case 1i {}; case 1i, default {} }", "is repeated"},
      {"switch 1i { case 1u, default {} }", "operand's type"},
      {"}\nfn g() -> i32 { if true { return 1i } else { return 2i }", "must end in 'return'"},
      {"call e }\nfn e() @compute {", "cannot be called"},
      {"}\nvar<private> %t: sampler\nfn g() {", "handle space"},
      {"}\nvar<private> %v: i32 = 1u\nfn g() {", "an initializer"},
      {"}\noverride %o: vec2f\nfn g() {", "concrete scalar"},
      {"}\nvar<private> %v: i32\noverride %o: i32 { %1 = load %v; yield %1", "uses a variable"},
      {"}\nfn g() @compute @workgroup_size(1f) {", "workgroup size"},
  };
  for (const auto& [body, expected] : cases) {
    const std::string complaint = Complaint(Concat("fn f(%p: ptr<uniform, f32>) { ", body, " }"));
    EXPECT_THAT(complaint, testing::HasSubstr(expected)) << body;
  }
}

TEST(Validate, ContinuingSeesTheInitializerAndTheBodyBeforeAContinue) {
  EXPECT_EQ(Complaint(R"(fn f() {
    loop init { %a = let 1i } body {
      loop { continue } continuing { break_if true }
      %b = let %a
      if true { continue }
    } continuing { %c = add %a, %b }
  })"),
            "");
}

TEST(Validate, RefusesBrokenLinks) {
  const auto m = test::ParseIr("fn f() { discard; discard }");
  const Block body = (*m)[(*m)[FunctionId{1}].body];
  (*m)[body.last].next = body.first;
  EXPECT_THAT(Validate(*m), testing::HasSubstr("two places"));
}

}  // namespace
}  // namespace woad::ir
