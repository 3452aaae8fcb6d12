#include "raise/inout_parameters.h"

#include <gtest/gtest.h>

#include "support/ir_testing.h"

namespace woad::raise {
namespace {

TEST(InOutParameters, OnlyThoseWrittenThrough) {
  const auto m = test::ParseIr(R"(
  fn set(%p: ptr<function, i32>, %q: ptr<function, i32>) {
    %1 = load %q
    store %p, %1
  }
  fn pass(%p: ptr<function, i32>, %q: ptr<function, i32>) { call set %q, %p })");
  const WriteOptions options;
  Diagnostics diagnostics(m->source, options.limits.diagnostics);
  Output output;
  Context context{*m, options, diagnostics, output};
  UseInOutParameters(context);
  const auto is_inout = [&](uint32_t function, size_t param) {
    return (*m)[(*m)[ir::FunctionId{function}].params[param]].HasFlag(kInOut);
  };
  EXPECT_TRUE(is_inout(1, 0) && is_inout(2, 1));
  EXPECT_FALSE(is_inout(1, 1) || is_inout(2, 0));
}

TEST(InOutParameters, TheirArgumentsHaveIndicesThatCannotChange) {
  constexpr std::string_view kCallee = R"(
  var<private> %a: array<array<i32, 4>, 4>
  var<private> %i: u32
  fn set(%p: ptr<private, i32>, %q: ptr<private, i32>) { store %i, 0u; store %p, 1i }
  fn f(%j: u32) { %1 = load %i; %2 = access %a, %1; %3 = access %2, %j; )";
  EXPECT_EQ(
      test::RunPass(Concat(kCallee, "call set %3, %3 }"), UseInOutParameters),
      test::Ir(Concat(kCallee,
                      "%4 = let %1; %5 = access %a, %4; %6 = access %5, %j; call set %6, %3 }")));
}

}  // namespace
}  // namespace woad::raise
