// Stores that NVIDIA's GL driver loses in their plainest spelling, and Mesa does not.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/concat.h"
#include "woad/woad.h"

namespace woad::glsl {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string Glsl(std::string_view declarations, std::string_view body) {
  const ReadResult read = ReadWgsl(
      "test.wgsl", Concat(declarations, "@compute @workgroup_size(4) ",
                          "fn main(@builtin(local_invocation_index) i: u32) {", body, "}"));
  if (!read.module) return read.diagnostics.at(0).message;
  return Write(*read.module, {.format = Format::kGlsl}).outputs.at(0).text;
}

TEST(DriverSpellings, NoGlobalIsPassedInOut) {
  EXPECT_THAT(Glsl("var<private> pair: vec2u; fn clear(p: ptr<private, vec2u>) { p.x = 0; }",
                   "clear(&pair);"),
              AllOf(HasSubstr("pair.x = 0u;"), Not(HasSubstr("inout"))));
}

TEST(DriverSpellings, MatricesAreStoredByColumnOrWhole) {
  EXPECT_THAT(Glsl("var<private> m: mat3x4f;", "m[2].y = 1;"),
              AllOf(HasSubstr("column.y = 1.0;"), HasSubstr("m[2] = column;")));
  EXPECT_THAT(Glsl("var<private> m: mat3x2f;", "m[2].y = 1;"),
              AllOf(HasSubstr("column.y = 1.0;"), HasSubstr("m = mat3x2(m[0], m[1], column);")));
}

TEST(DriverSpellings, OnlyANestedArrayBesideAnAtomicIsStoredInABlock) {
  constexpr std::string_view kVariables = R"(
    var<private> rows: array<array<u32, 5>, 2>;
    var<private> row: array<u32, 5>;
    var<workgroup> count: atomic<u32>;)";
  EXPECT_THAT(Glsl(kVariables, "atomicAdd(&count, 1); rows[0][i] = 7; row[i] = 8;"),
              ContainsRegex(R"(if \(i < 5u\) \{\s*rows\[0\]\[i\] = 7u;\s*\}\s*row\[i\] = 8u;)"));
  EXPECT_THAT(Glsl(kVariables, "rows[0][i] = 7;"),
              AllOf(HasSubstr("rows[0][i] = 7u;"), Not(HasSubstr("if ("))));
}

}  // namespace
}  // namespace woad::glsl
