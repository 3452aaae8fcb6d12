// The constructs of docs/drivers.md. Without the workarounds only the last test fails on Mesa, so
// the tests of the passes check the spellings too.
#include <bit>

#include "base/concat.h"
#include "execution/harness/harness.h"

namespace woad::test {
namespace {

using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;

class DriverFault : public OnPipeline {
 protected:
  // Four invocations `i` each set `o[i]`. No compiler can see that `zero` holds zeros.
  static std::vector<uint32_t> Run(std::string_view declarations, std::string_view body) {
    const std::string source = Concat(R"(
      @group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
      @group(0) @binding(1) var<uniform> given: vec4f;
      var<workgroup> zero: array<u32, 4>;)",
                                      declarations, R"(
      @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {)",
                                      body, "}");
    Resources resources = {
        .buffers = {{{0, 0}, Bytes(16, 0xCD)}, {{0, 1}, Pack<float>({1, 2, 3, 4}), true}}};
    Dispatch(Compile(pipeline(), source), resources);
    return Unpack<uint32_t>(resources.buffers[0].bytes);
  }
};
INSTANTIATE_TEST_SUITE_P(, DriverFault,
                         testing::Values(Pipeline::kSpirv, Pipeline::kGlsl, Pipeline::kGlslDesktop),
                         PipelineName);

TEST_P(DriverFault, GlobalByPointerAndByValue) {
  EXPECT_THAT(Run(R"(
    struct Pair { first: u32, second: u32 }
    var<private> pair: Pair;
    fn set_first(to: ptr<private, Pair>, old: Pair) { to.first = 1 + 4 * old.first; })",
                  R"(
    let copy = pair;
    set_first(&pair, copy);
    o[i] = pair.first;)"),
              Each(1));
}

TEST_P(DriverFault, ComponentOfAMatrixThatIsPassedByPointer) {
  EXPECT_THAT(Run("fn set_corner(m: ptr<function, mat3x2f>) { m[2].y = 1; }", R"(
    var m = mat3x2f();
    if zero[i] == 0 { set_corner(&m); }
    o[i] = u32(m[2].y);)"),
              Each(1));
}

TEST_P(DriverFault, RepeatedStoreIntoAMatrixThatIsPassedByPointer) {
  for (const std::string_view store : {"m[2].y = 1;", "m[2] = vec2(m[2].x, 1);", "m[k].y = 1;",
                                       "m[2][k - 1] = 1;", "m[k] = vec2(m[k].x, 1);"}) {
    EXPECT_THAT(Run(Concat("fn set_corner(m: ptr<function, mat3x2f>, k: u32) {",
                           "for (var n = 0; n < 3; n++) {", store, "} }"),
                    R"(
      var m = mat3x2f(2, 0, 4, 0, 8, 0);
      for (var n = 0u; n <= zero[i]; n++) { set_corner(&m, zero[i] + 2); }
      o[i] = u32(dot(m * vec3f(1), vec2f(1)));)"),
                Each(15))
        << store;
  }
}

TEST_P(DriverFault, StoreIntoANestedArrayAfterAnAtomic) {
  EXPECT_THAT(Run(R"(
    var<private> rows: array<array<u32, 5>, 2>;
    var<workgroup> count: atomic<u32>;)",
                  R"(
    atomicAdd(&count, 1);
    let before = rows[0][0];
    rows[0][i] = 7;
    o[i] = before * 31 + rows[0][0] + 1;)"),
              ElementsAre(8, 1, 1, 1));
}

TEST_P(DriverFault, ComplementOfAComparedValue) {
  EXPECT_THAT(Run("", R"(
    let x = zero[i];
    if x == 0 { o[i] = ~x & 31; } else { o[i] = zero[3 - i]; })"),
              Each(31));
  EXPECT_THAT(Run("", R"(
    let x = zero[i] + 5;
    switch x {
      case 5 { o[i] = (x ^ 0xFFFFFFFF) & 31; }
      default { o[i] = zero[3 - i]; }
    })"),
              Each(26));
}

TEST_P(DriverFault, FieldOfAUniformValue) {
  EXPECT_THAT(Run("", R"(
    var sum = 0u;
    for (var n = 0u; n < u32(abs(given.w)) % 8 + 1; n++) {
      sum = sum * 2 + extractBits(~n, i, zero[n % 4] + 1);
    }
    o[i] = sum;)"),
              ElementsAre(21, 25, 30, 31));
}

TEST_P(DriverFault, TwoCallsReturnFromALoop) {
  EXPECT_THAT(Run(R"(
    var<private> wanted: u32;
    fn find(lane: u32) -> u32 {
      for (var n = lane; n > 0; n--) {
        if wanted == lane { return u32(dot(given, given) * 0.25); }
      }
      return 1;
    })",
                  R"(
    zero[i] = ~find(i);
    wanted = 1;
    zero[i] = ~find(i);
    workgroupBarrier();
    o[i] = ~zero[3 - i];)"),
              ElementsAre(1, 1, 7, 1));
}

TEST_P(DriverFault, InvocationIndexShiftedBy32) {
  EXPECT_THAT(Run(R"(
    var<private> counts = array(vec4(32u), vec4u(), vec4u());
    var<workgroup> arrived: atomic<u32>;
    var<workgroup> tile: array<array<vec4u, 3>, 4>;)",
                  R"(
    var sum = 0u;
    if (i >> counts[0].x) % 5 < 2 {
      for (var n = -1; n <= 3; n += 2) {
        if (i32(tile[i][1].z) + n) % 5 != 0 { sum = sum * 31 + 1; }
      }
    }
    counts[zero[0]].w++;
    atomicAdd(&arrived, 1);
    workgroupBarrier();
    o[i] = sum + atomicLoad(&arrived);)"),
              ElementsAre(997, 997, 4, 4));
}

TEST_P(DriverFault, VectorDivisionWithOneKnownComponent) {
  EXPECT_THAT(Run("", R"(
    let counts = vec3(i, zero[i] + 768 * i, zero[0]) / 768;
    let shifted = vec4(zero[1] + 64) >> vec4(1, counts);
    o[i] = shifted.x + shifted.y + shifted.z + shifted.w;)"),
              ElementsAre(224, 192, 176, 168));
  EXPECT_THAT(Run("var<private> divisors = vec4(128, 1, -1, 1);", R"(
    divisors.y--;
    o[i] = u32((vec4(i32(zero[i] + 140 + i)) % divisors).x);)"),
              ElementsAre(12, 13, 14, 15));
}

TEST_P(DriverFault, IndexedStoresThatNothingReads) {
  EXPECT_THAT(Run(R"(
    var<workgroup> entries: array<f32, 4>;)",
                  R"(
    var sum = 1u;
    for (var n = 0; n < 2; n++) {
      var m = mat3x4f();
      sum = sum * 31 + u32(m[0].w);
      m[zero[0]].x = entries[0];
    }
    var m: mat3x4f;
    for (var n = 0; n < 2; n++) {
      m = mat3x4f();
      sum = sum * 31 + u32(m[0].w);
      m[zero[i]].x = entries[i];
    }
    o[i] = sum;)"),
              Each(31 * 31 * 31 * 31));
}

// The product may be flushed to zero.
TEST_P(DriverFault, ProductWithASubnormalConstant) {
  EXPECT_THAT(Run("", R"(
    let tiny = 0x1p-127f;
    o[i] = bitcast<u32>(fma(given.w + 17, tiny, given.x * 0));)"),
              Each(AnyOf(0, std::bit_cast<uint32_t>(21 * 0x1p-127F))));
}

TEST_P(DriverFault, ACounterWrapsBeforeABreak) {
  for (const std::string_view header :
       {"var c = 7u; c > 0; c -= 2", "var c = 3u; c >= 0; c--", "var c = 15u; c > 2; c -= 4"}) {
    EXPECT_THAT(Run("", Concat("var left = 6; var n = 0u; for (", header,
                               ") { if left == 0 { break; } left--; n = n * 2 + 1; } o[i] = n;")),
                ElementsAre(63, 63, 63, 63))
        << header;
  }
}

TEST_P(DriverFault, AConditionThatAlwaysHolds) {
  for (const std::string_view header : {"; p <= 4294967295u; p++", "var c = 1u; c >= p; c--"}) {
    EXPECT_THAT(Run("var<private> p: u32;",
                    Concat("var left = 6; var n = 0u; p = 0; for (", header,
                           ") { if left == 0 { break; } left--; n = n * 2 + 1; } o[i] = n;")),
                ElementsAre(63, 63, 63, 63))
        << header;
  }
}

TEST_P(DriverFault, ABreakThatIsNeverTaken) {
  EXPECT_THAT(Run("var<private> p: u32;",
                  "var left = 5; var n = 0u; p = 4294967293u;"
                  "loop { if !(4294967295u >= p) { break; } if left == 0 { break; }"
                  "  left--; n = n * 2 + 1; p += u32(zero[0]) + 1; } o[i] = n;"),
              ElementsAre(31, 31, 31, 31));
}

TEST_P(DriverFault, AnInnerLoopWhoseCounterIsNotStartedAgain) {
  EXPECT_THAT(Run("",
                  "var c = 2; var n = 0u; for (var k = zero[0]; k <= 6; k += 3) {"
                  "  while c <= 4 { c++; n = n * 2 + 1; } } o[i] = n;"),
              ElementsAre(7, 7, 7, 7));
}

TEST_P(DriverFault, LoopsThatInvocationsLeaveAfterALoad) {
  constexpr std::string_view kLoops[] = {
      "loop { last = zero[i]; n++; continuing { break if n > i; } }",
      "loop { last = zero[i]; if n >= i { break; } n++; }",
      "loop { last = zero[i]; if n > i { break; } if last == n + 9 { break; } n++; }",
      "for (; load(i) > n * 3; n++) {}", "for (; n < load(i) * i; n++) {}"};
  for (const std::string_view loop : kLoops) {
    EXPECT_THAT(
        Run(R"(
      var<private> last: u32;
      fn load(i: u32) -> u32 { last = zero[i]; return last; })",
            Concat("zero[i] = 2 * i + 1; workgroupBarrier(); var n = 0u;", loop, "o[i] = last;")),
        ElementsAre(1, 3, 5, 7))
        << loop;
  }
}

}  // namespace
}  // namespace woad::test
