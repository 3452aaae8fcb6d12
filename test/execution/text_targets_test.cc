// Where the spelling of a text target could change a value.
#include "execution/harness/kernel.h"

namespace woad::test {
namespace {

class TextTargets : public OnRoute {};
INSTANTIATE_TEST_SUITE_P(, TextTargets, kEveryRoute, RouteName);

TEST_P(TextTargets, LiteralsAndNarrowResultsKeep32Bits) {
  const Kernel kernel = {.body = R"(
    let yes = in[0] == 1; let n = u32(in[1]);
    put_u(extractBits(select(0u, 0xF0000000u, yes), 28, n));
    put_u(insertBits(select(0u, 0x10000000u, yes), 1, n, 1));
    put(select(vec2(100001), vec2(200001), vec2(yes, !yes)).x);
    put_f(f32(yes) * 100001); put_u(u32(yes) << 20); put_f(ldexp(1.0001f, 20 * in[0]) - 1048576);
    put_u(countOneBits(n) << 20); put_u(firstTrailingBit(n - 4)); put_u(firstLeadingBit(n - 4));
    put_f(unpack2x16float(0x3C00 * u32(yes)).x * 100001);
    put_u(pack4x8unorm(unpack4x8unorm(0xFDC97F01 * u32(yes))));)",
                         .in = {1, 4}};
  EXPECT_THAT(RunKernel(route(), kernel),
              Gives({15, 0x10000010, 200001, 100001, 1 << 20, 104.875, 1 << 20, 0xFFFFFFFF,
                     0xFFFFFFFF, 100001, 0xFDC97F01}));
}

TEST_P(TextTargets, AnUnusedPointerUndoesNoWrite) {
  const Kernel kernel = {.declarations = R"(
    var<private> g: i32;
    fn by_name(unused: ptr<private, i32>) { g = 7; }
    fn by_first(p: ptr<function, i32>, unused: ptr<function, i32>) { *p = 8; })",
                         .body = "by_name(&g); put(g); var x = in[0]; by_first(&x, &x); put(x);"};
  EXPECT_THAT(RunKernel(route(), kernel), Gives({7, 8}));
}

TEST_P(TextTargets, ContinuingSeesTheBodysVariablesAndPointers) {
  const Kernel kernel = {.body = R"(
    var i = in[0];
    var sums: array<i32, 2>;
    loop {
      var fresh: array<i32, 100>;
      let p = &sums[i & 1];
      fresh[99] += i;
      i++;
      switch i { case 2 { continue; } default {} }
      fresh[99] += 10;
      continuing { *p += fresh[99]; break if i == 4; }
    }
    put(sums[0]); put(sums[1]);)"};
  EXPECT_THAT(RunKernel(route(), kernel), Gives({22, 14}));
}

TEST_P(TextTargets, LargeZerosAreZero) {
  const Kernel kernel = {.declarations = R"(
    struct Big { tag: i32, rows: array<array<i32, 80>, 2> }
    const tagged = Big(5, array<array<i32, 80>, 2>());
    var<private> plain: Big;
    var<private> preset = tagged;)",
                         .body = R"(
    put(plain.rows[1][in[0]]); put(preset.tag + preset.rows[1][in[0]]);
    preset.rows[1][79] = 3; preset = Big(); put(preset.tag + preset.rows[1][in[0]]);)",
                         .in = {79}};
  EXPECT_THAT(RunKernel(route(), kernel), Gives({0, 5, 0}));
}

}  // namespace
}  // namespace woad::test
