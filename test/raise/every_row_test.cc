// Takes each builtin function, scalar and stage through the evaluator, every writer and the SPIR-V
// reader. After a row is added, these name what else is missing: see docs/architecture.md.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

#include "base/concat.h"
#include "glsl/reserved_words.h"
#include "glsl/spellings.h"
#include "hlsl/reserved_words.h"
#include "hlsl/spellings.h"
#include "ir/overloads.h"
#include "ir/print.h"
#include "msl/reserved_words.h"
#include "msl/spellings.h"
#include "woad/formats.h"
#include "woad/render.h"
#include "woad/run.h"
#include "woad/tools.h"

namespace woad {
namespace {

using ir::Op;
using ir::Scalar;
using ir::TypeId;
using testing::HasSubstr;

constexpr std::string_view kUnlisted = "list its capability in spirv/writer/enumerants.cc";

std::string Text(const std::vector<Diagnostic>& diagnostics) {
  return RenderDiagnostics(diagnostics, "", "");
}

// Writes `module`, and validates the output where a validator is at hand. Only the lack of a
// capability may refuse it. SPIR-V and WGSL are read again, into `reread`.
std::optional<Output> WriteValid(const Module& module, Format format,
                                 std::optional<Module>& reread) {
  WriteResult written = Write(module, {.format = format, .rename_all = true});
  if (!written.ok()) {
    EXPECT_THAT(Text(written.diagnostics), HasSubstr(" needs"));
    return std::nullopt;
  }
  const Output& output = written.outputs[0];
  ReadResult read;
  if (format == Format::kSpirv) {
    EXPECT_TRUE(tools::ValidateSpirv(output.spirv, SpirvVersion::kAuto, read.diagnostics))
        << Text(read.diagnostics);
    read = ReadSpirv("", {reinterpret_cast<const char*>(output.spirv.data()),
                          output.spirv.size() * sizeof(uint32_t)});
  } else if (format == Format::kGlsl) {
    EXPECT_TRUE(tools::ValidateGlsl(output.text, output.entry_points[0].stage, read.diagnostics))
        << Text(read.diagnostics);
  } else if (format == Format::kWgsl) {
    read = ReadWgsl("", output.text);
  }
  if (format == Format::kSpirv || format == Format::kWgsl) {
    EXPECT_TRUE(read.module) << "the reader refuses the output: " << Text(read.diagnostics);
  }
  reread = read.module;
  return output;
}

// The floats that the kernel leaves in its buffer.
std::vector<float> Results(const Module& kernel) {
  std::vector<float> floats(16);
  Bindings bindings{.buffers = {{{0, 0}, std::vector<uint8_t>(floats.size() * sizeof(float))}}};
  const RunResult result = woad::Run(kernel, {}, bindings);
  EXPECT_TRUE(result.ok()) << Text(result.diagnostics);
  std::memcpy(floats.data(), bindings.buffers[0].bytes.data(), floats.size() * sizeof(float));
  return floats;
}

// A constant whose components all differ, and that is no singular matrix.
std::string Sample(const ir::Types& types, TypeId id, uint32_t& count) {
  const ir::Type& type = types[id];
  if (id == ir::kBool) return ++count % 2 == 0 ? "true" : "false";
  if (type.Is(ir::TypeKind::kScalar)) {
    ++count;
    const uint32_t digits = count * count * 7 % 61 + 1;
    return Concat(IsFloat(type.scalar) ? Concat("0.", digits + 20) : Concat(digits % 13),
                  InfoOf(type.scalar).suffix);
  }
  std::string text = types.Name(id);
  for (uint32_t i = 0; i < type.count; ++i)
    Append(text, i == 0 ? "(" : ", ", Sample(types, type.element, count));
  return text + ')';
}

// Finds operands of 32-bit types that the overload takes, and the result's type.
bool FindOperands(const ir::Types& types, const ir::Overload& overload, std::vector<TypeId>& args,
                  ir::Match& match) {
  if (args.size() == overload.parameter_count)
    return TryOverload(types, overload, args, false, match);
  std::vector<TypeId> candidates = {ir::MatrixOf(Scalar::kF32, 4, 4)};
  for (const Scalar scalar : {Scalar::kF32, Scalar::kU32, Scalar::kI32, Scalar::kBool}) {
    for (const uint32_t width : {3, 2, 4, 1}) candidates.push_back(VectorOf(scalar, width));
  }
  for (const TypeId candidate : candidates) {
    args.push_back(candidate);
    if (FindOperands(types, overload, args, match)) return true;
    args.pop_back();
  }
  return false;
}

std::string KernelThatCalls(Op op) {
  Arena arena;
  const ir::Types types(arena);
  std::vector<TypeId> args;
  ir::Match match;
  for (const ir::Overload& overload : Overloads(op)) {
    if (FindOperands(types, overload, args, match)) break;
  }
  const std::string floats = types.Name(WithScalar(match.result, Scalar::kF32));
  std::string globals = Concat("var<storage, read_write> %out: ", floats, " @binding(0, 0)\n");
  std::string body;
  std::string call = Concat("%result = ", Info(op).spelling);
  uint32_t count = 0;
  for (size_t i = 0; i < args.size(); ++i) {
    Append(globals, "var<private> %in", i, ": ", types.Name(args[i]), " = ",
           Sample(types, args[i], count), '\n');
    Append(body, "%arg", i, " = load %in", i, '\n');
    Append(call, i == 0 ? " %arg" : ", %arg", i);
  }
  const std::string take = match.result_struct != ir::ResultStruct::kNone ? "access %result, 0u"
                           : types[match.result].scalar == Scalar::kF32
                               ? "let %result"
                               : Concat("convert<", floats, "> %result");
  return Concat(globals, "fn main() @compute @workgroup_size(1u, 1u, 1u) {\n", body, call,
                "\n%floats = ", take, "\nstore %out, %floats\n}\n");
}

template <typename Enum, typename Predicate>
auto RowsWhere(Predicate holds) {
  std::vector<Enum> rows;
  std::ranges::copy_if(kEnumerators<Enum>, std::back_inserter(rows), holds);
  return testing::ValuesIn(rows);
}

using EveryBuiltin = testing::TestWithParam<Op>;

TEST_P(EveryBuiltin, IsEvaluatedAndWritten) {
  const Op op = GetParam();
  const ReadResult read = ReadIr(KernelThatCalls(op));
  ASSERT_TRUE(read.module) << Text(read.diagnostics) << KernelThatCalls(op);
  const std::vector<float> expected = Results(*read.module);
  for (const Format format : NamedValues<Format>()) {
    SCOPED_TRACE(NameOf(format));
    std::optional<Module> reread;
    const std::optional<Output> output = WriteValid(*read.module, format, reread);
    // The name of every function of GLSL, HLSL or MSL is reserved there.
    const auto calls = [&](std::string_view name) {
      return output && output->text.find(Concat(name, '(')) != std::string::npos;
    };
    if (format == Format::kGlsl && calls(glsl::FunctionFor(op).text)) {
      EXPECT_TRUE(glsl::IsReserved(glsl::FunctionFor(op).text))
          << "it needs a spelling, a polyfill or a reserved word:\n"
          << output->text;
    }
    if ((format == Format::kHlsl || format == Format::kHlslFxc) &&
        calls(hlsl::SpellingOf(op).name)) {
      EXPECT_TRUE(hlsl::IsReserved(hlsl::SpellingOf(op).name))
          << "it needs a spelling, a polyfill or a reserved word:\n"
          << output->text;
    }
    if (const std::string_view name = msl::SpellingOf(op); format == Format::kMsl && calls(name)) {
      // What follows any namespace.
      EXPECT_TRUE(msl::IsReserved(name.substr(name.rfind(':') + 1)))
          << "it needs a spelling, a polyfill or a reserved word:\n"
          << output->text;
    }
    if (!reread) continue;
    const std::vector<float> actual = Results(*reread);
    for (size_t i = 0; i < expected.size(); ++i) {
      if (!std::isfinite(expected[i])) continue;
      EXPECT_NEAR(actual[i], expected[i], 1e-4 * std::max(1.0F, std::abs(expected[i]))) << i;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, EveryBuiltin, RowsWhere<Op>([](Op op) {
                           return IsBuiltinFunction(op) && Has(op, ir::kFolds) &&
                                  !Overloads(op).empty();
                         }),
                         [](const auto& row) { return std::string(Info(row.param).spelling); });

TEST(Polyfills, TellNansAndInfinitiesApart) {
  const ReadResult read = ReadIr(R"(
    var<storage, read_write> %out: array<vec4f, 4> @binding(0, 0)
    var<private> %bits: vec4u = vec4u(0x7f800001u, 0xff800000u, 0x7f7fffffu, 0xffc00000u)
    fn main() @compute @workgroup_size(1u, 1u, 1u) {
      %1 = load %bits; %x = bitcast<vec4f> %1
      %2 = isnan %x; %nan = convert<vec4f> %2
      %3 = isinf %x; %inf = convert<vec4f> %3
      %min = minNumber %x, vec4f(2f)
      %max = maxNumber vec4f(2f), %x
      %all = construct<array<vec4f, 4>> %nan, %inf, %min, %max
      store %out, %all
    })");
  ASSERT_TRUE(read.module) << Text(read.diagnostics);
  std::optional<Module> polyfilled;
  WriteValid(*read.module, Format::kWgsl, polyfilled);
  ASSERT_TRUE(polyfilled);
  for (const Module& kernel : {*read.module, *polyfilled}) {
    EXPECT_THAT(Results(kernel), testing::ElementsAre(1, 0, 0, 1, 0, 1, 0, 0, 2, -HUGE_VALF, 2, 2,
                                                      2, 2, ir::kLargestF32, 2));
  }
}

using EveryScalar = testing::TestWithParam<Scalar>;

TEST_P(EveryScalar, IsWrittenOrRefused) {
  const ir::ScalarInfo& info = InfoOf(GetParam());
  const ReadResult read = ReadIr(Concat(
      "enable f16\nvar<storage, read_write> %out: vec2<", info.spelling, "> @binding(0, 0)\n",
      // std140 cannot lay this out, so it is read from words.
      "var<uniform> %in: array<", info.spelling, ", 4> @binding(0, 1)\n",
      "fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(1u, 1u, 1u) {\n",
      "%1 = convert<", info.spelling, "> %i; %2 = multiply %1, 117", info.suffix, '\n',
      "%3 = access %in, %i; %4 = load %3; %5 = construct<vec2<", info.spelling, ">> %2, %4\n",
      "store %out, %5 }"));
  ASSERT_TRUE(read.module) << Text(read.diagnostics);
  for (const Format format : NamedValues<Format>()) {
    SCOPED_TRACE(NameOf(format));
    std::optional<Module> reread;
    const bool written = WriteValid(*read.module, format, reread).has_value();
    EXPECT_TRUE(written || format != Format::kSpirv) << kUnlisted;
    // WGSL holds other integers in words.
    if (!reread || (format == Format::kWgsl && !ir::kWgslScalars.Has(GetParam()))) continue;
    EXPECT_THAT(ir::Print(reread->contents()), HasSubstr(Concat(" 117", info.suffix)));
  }
}

TEST_P(EveryScalar, SaturatesOnItsWayToAnInteger) {
  const Scalar scalar = GetParam();
  const ReadResult read = ReadIr(Concat("enable f16\nvar<private> %in: ", ir::Spelling(scalar),
                                        "\nvar<private> %out: i32\n",
                                        "fn main() @compute @workgroup_size(1u, 1u, 1u) {\n",
                                        "%1 = load %in; %2 = convert<i32> %1; store %out, %2 }"));
  ASSERT_TRUE(read.module) << Text(read.diagnostics);
  std::optional<Module> reread;
  WriteValid(*read.module, Format::kSpirv, reread);
  ASSERT_TRUE(reread);
  if (!IsFloat(scalar)) return;
  const ir::Number high = ir::Number::Float(SharedRange(scalar, Scalar::kI32).second);
  const ir::Module& m = reread->contents();
  bool clamps = false;
  for (const ir::Value value : m.values())
    clamps |= m[value].Is(Op::kConstant) && m[value].constant_bits == high.bits;
  EXPECT_TRUE(clamps) << "GuardConversion must clamp to " << high.f();
}

INSTANTIATE_TEST_SUITE_P(Rows, EveryScalar, RowsWhere<Scalar>([](Scalar scalar) {
                           return IsNumber(scalar) && !IsAbstract(scalar);
                         }),
                         [](const auto& row) { return std::string(ir::Spelling(row.param)); });

std::string_view SmallestEntryPoint(Stage stage) {
  switch (stage) {
    case Stage::kVertex:
      return "fn main() -> vec4f @builtin(position) @vertex { return vec4f() }";
    case Stage::kFragment:
      return "fn main() @fragment @early_fragment_tests {}";
    case Stage::kCompute:
      return "fn main() @compute @workgroup_size(1u, 1u, 1u) {}";
    case Stage::kTessControl:
      return "fn main() @tess_control @output_vertices(3) {}";
    case Stage::kTessEvaluation:
      return "fn main() @tess_evaluation @triangles {}";
    case Stage::kGeometry:
      return "fn main() @geometry @input_points @output_points @output_vertices(1) @invocations(1) "
             "{}";
    case Stage::kTask:
      return "fn main() @task @workgroup_size(1u, 1u, 1u) { emitMeshTasks 1u, 1u, 1u }";
    case Stage::kMesh:
      return "fn main() @mesh @workgroup_size(1u, 1u, 1u) @output_points @output_vertices(1) "
             "@output_primitives(1) { setMeshOutputs 0u, 0u }";
    case Stage::kRayGeneration:
      return "fn main() @ray_generation {}";
    case Stage::kIntersection:
      return "fn main() @intersection {}";
    case Stage::kAnyHit:
      return "fn main() @any_hit {}";
    case Stage::kClosestHit:
      return "fn main() @closest_hit {}";
    case Stage::kMiss:
      return "fn main() @miss {}";
    case Stage::kCallable:
      return "fn main() @callable {}";
    case Stage::kNone:
      break;
  }
  return {};
}

using EveryStage = testing::TestWithParam<Stage>;

TEST_P(EveryStage, IsWrittenOrRefused) {
  const ReadResult read = ReadIr(SmallestEntryPoint(GetParam()));
  ASSERT_TRUE(read.module) << Text(read.diagnostics);
  const ir::Function& original = read.module->contents()[ir::FunctionId{1}];
  for (const Format format : NamedValues<Format>()) {
    SCOPED_TRACE(NameOf(format));
    std::optional<Module> reread;
    const bool written = WriteValid(*read.module, format, reread).has_value();
    EXPECT_TRUE(written || format != Format::kSpirv) << kUnlisted;
    if (!reread) continue;
    const ir::Function& function = reread->contents()[ir::FunctionId{1}];
    EXPECT_EQ(function.stage, original.stage);
    EXPECT_TRUE(function.modes == original.modes || format != Format::kSpirv);
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, EveryStage,
                         RowsWhere<Stage>([](Stage stage) { return stage != Stage::kNone; }),
                         [](const auto& row) { return std::string(ir::Spelling(row.param)); });

}  // namespace
}  // namespace woad
