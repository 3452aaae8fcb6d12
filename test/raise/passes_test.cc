#include "raise/passes.h"

#include <gtest/gtest.h>

#include "support/ir_testing.h"

namespace woad::raise {
namespace {

using enum Guarantee;

// Runs the passes on a module of one empty function.
std::string Outcome(std::initializer_list<Pass> passes) {
  return test::RunPass("fn f() {}", [&](Context& context) { RunPasses(context, passes); });
}

void Nothing(Context& /*context*/) {}

TEST(RunPasses, SkipsWhatIsNotWantedAndStopsAtAnError) {
  std::string log;
  const auto note = [&](Context& /*context*/) { log += "ran "; };
  const auto fail = [](Context& context) { context.diagnostics.Error(SourcePoint{}, "no"); };
  EXPECT_EQ(Outcome({{"a", note}, {"b", note, {.when = false}}, {"c", fail}, {"d", note}}),
            "error: no");
  EXPECT_EQ(log, "ran ");
}

TEST(RunPassesDeathTest, ADebugBuildNamesAPassThatIsOutOfOrder) {
  const Pass gives{"guards", Nothing, {.gives = {kGuarded}, .when = false}};
  const Pass late{"rows", Nothing, {.needs = {kGuarded}}};
  const Pass early{"views", Nothing, {.precedes = {kGuarded}}};
  EXPECT_EQ(Outcome({early, gives, late}), test::Ir("fn f() {}"));
  EXPECT_DEBUG_DEATH(Outcome({late, gives}), "'rows' must come after the one that gives guards");
  EXPECT_DEBUG_DEATH(Outcome({gives, early}), "'views' must come before the one that gives guards");
}

}  // namespace
}  // namespace woad::raise
