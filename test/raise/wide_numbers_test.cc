// The guards of integers that are not of 32 bits, and the polyfills for doubles and subgroups.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <random>

#include "base/concat.h"
#include "generator/numbers.h"
#include "generator/oracle.h"
#include "generator/raised.h"
#include "ir/overloads.h"
#include "raise/double_polyfills.h"
#include "raise/guards.h"
#include "raise/subgroup_polyfills.h"
#include "support/ir_testing.h"
#include "woad/render.h"
#include "woad/woad.h"

namespace woad {
namespace {

using testing::HasSubstr;
using testing::Not;

// What the kernel leaves in a buffer that starts as `contents`: as it is, and with every polyfill.
template <typename T>
std::array<std::vector<T>, 2> RunBothWays(const std::string& kernel,
                                          const std::vector<T>& contents) {
  std::array<std::vector<T>, 2> results = {contents, contents};
  const ReadResult read = ReadIr(kernel);
  EXPECT_TRUE(read.module) << RenderDiagnostics(read.diagnostics, "", "") << kernel;
  for (size_t i = 0; i < 2 && read.module; ++i) {
    Bindings bindings{.buffers = {{{0, 0}, std::vector<uint8_t>(contents.size() * sizeof(T))}}};
    std::vector<uint8_t>& bytes = bindings.buffers[0].bytes;
    std::memcpy(bytes.data(), contents.data(), bytes.size());
    EXPECT_EQ(i == 0 ? RenderDiagnostics(woad::Run(*read.module, {}, bindings).diagnostics, "", "")
                     : fuzz::RunRaised(*read.module, true, bindings),
              "")
        << kernel;
    std::memcpy(results[i].data(), bytes.data(), bytes.size());
  }
  return results;
}

TEST(WideNumbers, GeneratedProgramsKeepTheirMeaning) {
  for (uint64_t seed = 0; seed < 40; ++seed) {
    fuzz::Choices choices(seed);
    const fuzz::Oracle oracle(GenerateNumberProgram(choices), seed);
    ASSERT_EQ(oracle.problem(), "") << seed;
    Bindings bindings = oracle.Inputs();
    EXPECT_EQ(fuzz::RunRaised(oracle.module(), seed % 2 == 0, bindings), "") << seed;
    EXPECT_EQ(oracle.Compare(bindings), "") << seed;
  }
}

std::string Guarded(const std::string& text) {
  return test::RunPass(text, [](ir::Module& m) { raise::AddGuardsAndPolyfills(m, {}, {}); });
}

TEST(WideNumbers, RangesDoNotPassThroughAConversionThatWraps) {
  const auto indexed = [](const std::string& index) {
    return Guarded("var<private> %a: array<f32, 256>\nfn f(%x: u32) -> f32 {\n" + index +
                   "\n%p = access %a, %i; %v = load %p; return %v }");
  };
  EXPECT_THAT(indexed("%1 = convert<u8> %x; %i = convert<u32> %1"), Not(HasSubstr("min")));
  EXPECT_THAT(indexed("%1 = and %x, 255u; %2 = convert<i8> %1; %i = convert<u32> %2"),
              HasSubstr("min"));
  EXPECT_THAT(
      indexed(
          "%1 = convert<u16> %x; %2 = and %1, 1su; %3 = subtract %2, 1su; %i = convert<u32> %3"),
      HasSubstr("min"));
  EXPECT_THAT(indexed("%1 = construct<vec2<u16>> 1su; %i = bitcast<u32> %1"), HasSubstr("min"));
}

TEST(WideNumbers, LoopsThatMayWrapGetABudget) {
  const auto has_budget = [](std::string_view test, std::string_view step) {
    const std::string text =
        Guarded(Concat("fn f(%n: u8) { loop init { %i = var 1bu } body { %1 = load %i; %2 = ", test,
                       "; if %2 {} else { break } } continuing { %3 = load %i; %4 = ", step,
                       "; store %i, %4 } }"));
    EXPECT_THAT(text, testing::StartsWith("fn f"));
    return text.find("loop_budget") != std::string::npos;
  };
  EXPECT_FALSE(has_budget("less %1, %n", "add %3, 1bu"));
  EXPECT_FALSE(has_budget("greater %1, %n", "subtract %3, 1bu"));
  EXPECT_FALSE(has_budget("less_equal %1, 250bu", "add %3, 5bu"));
  EXPECT_TRUE(has_budget("less_equal %1, %n", "add %3, 1bu"));
  EXPECT_TRUE(has_budget("less %1, %n", "add %3, 2bu"));
  EXPECT_TRUE(has_budget("less %1, 200bu", "add %3, 128bu"));
  EXPECT_TRUE(has_budget("greater_equal %1, 0bu", "subtract %3, 1bu"));
}

TEST(WideNumbers, CooperativeMatricesAreGuardedByElement) {
  const std::string text = Guarded(R"(
    fn f(%x: cooperative_matrix<f32, accumulator, 8u, 8u>) -> cooperative_matrix<i8, accumulator, 8u, 8u> {
      %1 = convert<cooperative_matrix<i8, accumulator, 8u, 8u>> %x
      %2 = divide %1, %1
      return %2
    })");
  EXPECT_THAT(text, testing::AllOf(testing::StartsWith("fn f"), HasSubstr("call clamp_elements"),
                                   HasSubstr("-128f, 127f"), HasSubstr("call safe_divisors"),
                                   HasSubstr("-128bi")));
}

TEST(SubgroupPolyfills, HoldWhicheverInvocationsAreActive) {
  std::mt19937 random(1);
  for (const ir::Op op : kEnumerators<ir::Op>) {
    if (!raise::kExtendedSubgroupOps.Has(op)) continue;
    const ir::Overload& overload = Overloads(op)[0];
    const bool rotates = op == ir::Op::kSubgroupRotate || op == ir::Op::kSubgroupClusteredRotate;
    const std::string operands = overload.parameter_count == 3   ? ", 6u, 4u"
                                 : rotates                       ? ", 21u"
                                 : overload.parameter_count == 2 ? ", 4u"
                                                                 : "";
    for (const std::string type : {"vec2<i16>", "vec2f"}) {
      if (type == "vec2f" && !overload.scalars.Has(ir::Scalar::kF32)) continue;
      const std::string call =
          overload.scalars.empty()
              ? Concat("%4 = not_equal %given, 2i; %5 = ", Info(op).spelling,
                       " %4; %7 = convert<i32> %5")
              : Concat("%4 = construct<vec2i> %given; %x = convert<", type,
                       "> %4; %5 = ", Info(op).spelling, " %x", operands,
                       "; %6 = access %5, 1u; %real = convert<f32> %6; %7 = bitcast<i32> %real");
      for (const uint32_t size : {8, 32, 128}) {
        // An invocation that is given 0 takes no part. Nor does any of the last 20.
        std::vector<int32_t> given(128);
        for (int32_t& number : given) number = std::array{0, 1, 2, -1}[random() % 4];
        std::fill(given.end() - 20, given.end(), 0);
        const auto [expected, actual] = RunBothWays(Concat(R"(
          var<storage, read_write> %data: array<i32> @binding(0, 0)
          fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(128u, 1u, 1u) @subgroup_size()",
                                                           size, R"(u) {
            %1 = access %data, %i; %given = load %1; %2 = not_equal %given, 0i
            if %2 { )",
                                                           call, "; store %1, %7 } }"),
                                                    given);
        for (size_t i = 0; i < given.size(); ++i) {
          // The interpreter reads 0 from an invocation that is not active, and any value will do.
          if (rotates && expected[i] == 0) continue;
          ASSERT_EQ(actual[i], expected[i])
              << Info(op).spelling << " of " << type << " in " << size << " at " << i;
        }
      }
    }
  }
}

// `body` makes `%r`, of the type of `%x` and `%y`, which are vectors of three doubles.
void ExpectAsEvaluated(const std::string& body, const std::vector<double>& numbers,
                       double tolerance) {
  std::vector<double> contents;
  for (size_t i = 0; i < numbers.size() * 8; ++i)
    contents.push_back(numbers[(i + i / 8) % numbers.size()]);
  const std::string kernel = Concat(R"(
    var<storage, read_write> %data: array<array<vec3<f64>, 2>> @binding(0, 0)
    fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size()",
                                    numbers.size(), R"(u, 1u, 1u) {
      %row = access %data, %i; %to_x = access %row, 0u; %to_y = access %row, 1u
      %x = load %to_x; %y = load %to_y
      )",
                                    body, "\nstore %to_x, %r }");
  EXPECT_NE(test::RunPass(kernel, raise::ExpandDoubleFunctions), test::Ir(kernel)) << body;
  const auto [expected, actual] = RunBothWays(kernel, contents);
  for (size_t i = 0; i < contents.size(); ++i) {
    if (expected[i] == actual[i] || (std::isnan(expected[i]) && std::isnan(actual[i]))) continue;
    ASSERT_NEAR(actual[i], expected[i], tolerance * std::abs(expected[i]))
        << body << " of " << contents[i];
  }
}

TEST(DoublePolyfills, AreExactAtTheEdges) {
  const std::vector<double> finite = {0,
                                      -0.0,
                                      0.5,
                                      -0.5,
                                      1.5,
                                      2.5,
                                      -3.5,
                                      0.49999999999999994,
                                      1e-320,
                                      3e-308,
                                      1e300,
                                      -1e300,
                                      0x1p20 + 0.25,
                                      0x1p21 - 0.5,
                                      0x1p32 + 0.5,
                                      0x1p52 - 0.5,
                                      0x1p52 + 1,
                                      0x1p53,
                                      2,
                                      -7};
  std::vector<double> all = finite;
  all.insert(all.end(), {HUGE_VAL, -HUGE_VAL, NAN});
  for (const char* op : {"trunc", "floor", "ceil", "round", "fract", "sign"})
    ExpectAsEvaluated(Concat("%r = ", op, " %x"), all, 0);
  for (const char* op : {"step", "minNumber", "maxNumber"})
    ExpectAsEvaluated(Concat("%r = ", op, " %x, %y"), all, 0);
  for (const char* op : {"isnan", "isinf"})
    ExpectAsEvaluated(Concat("%1 = ", op, " %x; %r = convert<vec3<f64>> %1"), all, 0);
  for (const char* op : {"frexp", "modf"}) {
    for (const char* member : {"0u", "1u"})
      ExpectAsEvaluated(
          Concat("%1 = ", op, " %x; %2 = access %1, ", member, "; %r = convert<vec3<f64>> %2"),
          finite, 0);
  }
  ExpectAsEvaluated("%r = ldexp %x, vec3i(2090i, -1075i, -2000i)", all, 0);
  ExpectAsEvaluated("%1 = abs %x; %r = sqrt %1", all, 3e-16);
}

TEST(DoublePolyfills, KeepTheirPrecision) {
  const std::vector<double> numbers = {0.1, -0.37, 0.731, 1.9, -2.3, 0.57, 0.013};
  for (const char* body :
       {"%r = cross %x, %y", "%r = normalize %x", "%r = reflect %x, %y",
        "%r = refract %x, %y, 0.9lf", "%r = faceForward %x, %y, %x", "%r = mix %x, %y, 0.3lf",
        "%r = mod %x, %y", "%r = remainder %x, %y", "%r = saturate %x",
        "%r = smoothstep vec3<f64>(-1lf), vec3<f64>(2lf), %x", "%1 = abs %x; %r = inverseSqrt %1",
        "%1 = distance %x, %y; %r = multiply %x, %1",
        "%1 = multiply %x, %y; %2 = construct<mat3x3<f64>> %x, %y, %1; %3 = determinant %2; %r = "
        "multiply %x, %3"}) {
    ExpectAsEvaluated(body, numbers, 1e-12);
  }
}

}  // namespace
}  // namespace woad
