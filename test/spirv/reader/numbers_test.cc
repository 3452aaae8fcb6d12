// Reads instructions on numbers of each width, runs them, and compares with the specification.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <random>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include "ir/print.h"
#include "ir/validate.h"
#include "woad/render.h"
#include "woad/run.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad {
namespace {

using absl::StrCat;
using testing::AllOf;
using testing::HasSubstr;

using Int128 = __int128_t;

constexpr uint32_t kInvocations = 64;

// Each invocation has a row. It loads `%a` and `%b` as `%U`, the unsigned integer of `bits`, and
// stores `%result`, which is one too. `%S` is the signed integer.
struct Kernel {
  std::string body;
  uint32_t bits = 32;
  std::string declarations = {};
  std::string head = {};

  ReadResult Read() const {
    std::string types;
    for (const int width : {8, 16, 32, 64}) {
      types += absl::StrReplaceAll(R"(
        %u# = OpTypeInt # 0
        %s# = OpTypeInt # 1
        %u#x4 = OpTypeVector %u# 4
        %u#pair = OpTypeStruct %u# %u#
        %u#ptr = OpTypePointer StorageBuffer %u#)",
                                   {{"#", StrCat(width)}});
    }
    const std::string text = StrCat(R"(
      OpCapability Shader
      %glsl = OpExtInstImport "GLSL.std.450"
      %amd = OpExtInstImport "SPV_AMD_shader_trinary_minmax"
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" %index
      OpExecutionMode %main LocalSize 64 1 1
      )",
                                    head, R"(
      OpDecorate %index BuiltIn LocalInvocationIndex
      OpDecorate %data DescriptorSet 0
      OpDecorate %data Binding 0
      OpDecorate %Data Block
      OpMemberDecorate %Data 0 Offset 0
      OpDecorate %Rows ArrayStride 24
      OpMemberDecorate %Row 0 Offset 0
      OpMemberDecorate %Row 1 Offset 8
      OpMemberDecorate %Row 2 Offset 16
      %void = OpTypeVoid
      %bool = OpTypeBool
      %f16 = OpTypeFloat 16
      %f32 = OpTypeFloat 32
      %f64 = OpTypeFloat 64)",
                                    types, R"(
      %Row = OpTypeStruct %U %U %U
      %Rows = OpTypeRuntimeArray %Row
      %Data = OpTypeStruct %Rows
      %data_ptr = OpTypePointer StorageBuffer %Data
      %data = OpVariable %data_ptr StorageBuffer
      %index_ptr = OpTypePointer Input %u32
      %index = OpVariable %index_ptr Input
      %action = OpTypeFunction %void
      %0u = OpConstant %u32 0
      %1u = OpConstant %u32 1
      %2u = OpConstant %u32 2
      %3u = OpConstant %u32 3
      %4u = OpConstant %u32 4
      %zero = OpConstant %U 0
      %one = OpConstant %U 1
      )",
                                    declarations, R"(
      %main = OpFunction %void None %action
      %entry = OpLabel
      %own = OpLoad %u32 %index
      %to_a = OpAccessChain %Uptr %data %0u %own %0u
      %to_b = OpAccessChain %Uptr %data %0u %own %1u
      %to_result = OpAccessChain %Uptr %data %0u %own %2u
      %a = OpLoad %U %to_a
      %b = OpLoad %U %to_b
      )",
                                    body, R"(
      OpStore %to_result %result
      OpReturn
      OpFunctionEnd)");
    std::vector<uint32_t> words;
    std::vector<Diagnostic> diagnostics;
    EXPECT_TRUE(tools::Assemble(
        absl::StrReplaceAll(text, {{"%U", StrCat("%u", bits)}, {"%S", StrCat("%s", bits)}}), words,
        diagnostics))
        << RenderDiagnostics(diagnostics, "", "");
    return ReadSpirv("", {reinterpret_cast<const char*>(words.data()), words.size() * 4});
  }

  // Its IR, or its error.
  std::string Text() const {
    const ReadResult read = Read();
    if (!read.module) return RenderDiagnostics(read.diagnostics, "", "");
    EXPECT_EQ(ir::Validate(read.module->contents()), "");
    return ir::Print(read.module->contents());
  }
};

// The start of an instruction that Debian 12's assembler does not know, with so many operands.
std::string Raw(uint32_t opcode, uint32_t operands) {
  return StrCat("\nOpNop\n!", (operands + 1) << 16 | opcode, " ");
}

struct Row {
  uint64_t a;
  uint64_t b;
  uint64_t result = 0;
};

uint64_t Mask(uint32_t bits) { return bits == 0 ? 0 : UINT64_MAX >> (64 - bits); }
int64_t Signed(uint64_t value, uint32_t bits) {
  return static_cast<int64_t>(value << (64 - bits)) >> (64 - bits);
}

// Every pair of six edges, and then random numbers.
std::vector<Row> Inputs(uint32_t bits) {
  const uint64_t all = Mask(bits);
  const std::array<uint64_t, 6> edges = {0, 1, all, all / 2, all / 2 + 1, uint64_t{1} << bits / 2};
  std::vector<Row> rows;
  for (const uint64_t a : edges) {
    for (const uint64_t b : edges) rows.push_back({a, b});
  }
  std::mt19937_64 random(bits);
  while (rows.size() < kInvocations)
    rows.push_back({random() & all, (random() & all) >> rows.size() % bits});
  return rows;
}

std::vector<Row> Results(const Kernel& kernel, std::vector<Row> rows, RunOptions options = {}) {
  rows.resize(kInvocations, {0, 0});
  const ReadResult read = kernel.Read();
  EXPECT_TRUE(read.module) << RenderDiagnostics(read.diagnostics, "", "") << kernel.body;
  if (!read.module) return rows;
  Bindings bindings{.buffers = {{{0, 0}, std::vector<uint8_t>(rows.size() * sizeof(Row))}}};
  std::vector<uint8_t>& bytes = bindings.buffers[0].bytes;
  std::memcpy(bytes.data(), rows.data(), bytes.size());
  options.subgroup_size = 16;
  const RunResult run = woad::Run(*read.module, options, bindings);
  EXPECT_TRUE(run.ok()) << RenderDiagnostics(run.diagnostics, "", "");
  std::memcpy(rows.data(), bytes.data(), bytes.size());
  return rows;
}

// `expected` takes `a` and `b`.
void Expect(const Kernel& kernel, auto expected, const RunOptions& options = {}) {
  for (const Row& row : Results(kernel, Inputs(kernel.bits), options)) {
    ASSERT_EQ(row.result, static_cast<uint64_t>(expected(row.a, row.b)) & Mask(kernel.bits))
        << kernel.body << "\nof " << row.a << " and " << row.b;
  }
}

#define OF_A_AND_B(...) \
  [=]([[maybe_unused]] uint64_t a, [[maybe_unused]] uint64_t b) { return __VA_ARGS__; }

using EachWidth = testing::TestWithParam<uint32_t>;
INSTANTIATE_TEST_SUITE_P(SpirvNumbers, EachWidth, testing::Values(8, 16, 32, 64));

TEST_P(EachWidth, OpcodesDecideSignedness) {
  const uint32_t w = GetParam();
  const auto s = [w](uint64_t value) { return Int128{Signed(value, w)}; };
  const auto binary = [w](const char* op) { return Kernel{StrCat("%result = ", op, " %a %b"), w}; };
  const auto compare = [w](const char* op) {
    return Kernel{StrCat("%holds = ", op, " %bool %a %b\n%result = OpSelect %U %holds %one %zero"),
                  w};
  };
  Expect(binary("OpIMul %U"), OF_A_AND_B(a * b));
  Expect(binary("OpUDiv %U"), OF_A_AND_B(b == 0 ? a : a / b));
  Expect(binary("OpUMod %U"), OF_A_AND_B(b == 0 ? 0 : a % b));
  Expect(binary("OpSDiv %U"), OF_A_AND_B(b == 0 ? s(a) : s(a) / s(b)));
  Expect(binary("OpSRem %U"), OF_A_AND_B(b == 0 ? 0 : s(a) % s(b)));
  Expect(binary("OpSMod %U"), OF_A_AND_B(b == 0 ? 0 : (s(a) % s(b) + s(b)) % s(b)));
  Expect(binary("OpShiftLeftLogical %U"), OF_A_AND_B(a << b % w));
  Expect(binary("OpShiftRightLogical %U"), OF_A_AND_B(a >> b % w));
  Expect(binary("OpShiftRightArithmetic %U"), OF_A_AND_B(s(a) >> b % w));
  Expect(binary("OpExtInst %U %glsl UMin"), OF_A_AND_B(std::min(a, b)));
  Expect(binary("OpExtInst %U %glsl SMax"), OF_A_AND_B(std::max(s(a), s(b))));
  Expect({"%result = OpExtInst %U %glsl UClamp %a %one %b", w},
         OF_A_AND_B(std::min(std::max<uint64_t>(a, 1), b)));
  Expect({"%result = OpExtInst %U %glsl SAbs %a", w}, OF_A_AND_B(s(a) < 0 ? -s(a) : s(a)));
  Expect({"%result = OpExtInst %U %amd UMin3AMD %a %b %one", w},
         OF_A_AND_B(std::min({a, b, uint64_t{1}})));
  Expect({"%result = OpExtInst %U %amd SMax3AMD %a %one %b", w},
         OF_A_AND_B(std::max({s(a), s(b), Int128{1}})));
  Expect({"%result = OpExtInst %U %amd SMid3AMD %a %b %one", w},
         OF_A_AND_B(std::clamp(Int128{1}, std::min(s(a), s(b)), std::max(s(a), s(b)))));
  Expect(compare("OpULessThan"), OF_A_AND_B(a < b));
  Expect(compare("OpSLessThan"), OF_A_AND_B(s(a) < s(b)));
}

TEST_P(EachWidth, Converts) {
  const uint32_t w = GetParam();
  for (const uint32_t other : {8U, 16U, 32U, 64U}) {
    if (other == w) continue;
    const uint32_t kept = std::min(w, other);
    Expect({StrCat("%x = OpUConvert %u", other, " %a\n%result = OpUConvert %U %x"), w},
           OF_A_AND_B(a & Mask(kept)));
    Expect({StrCat("%x = OpSConvert %u", other, " %a\n%result = OpSConvert %U %x"), w},
           OF_A_AND_B(Signed(a, kept)));
  }
  Expect({"%x = OpConvertUToF %f64 %a\n%y = OpFMul %f64 %x %half\n%result = OpConvertFToU %U %y", w,
          "%half = OpConstant %f64 0.5"},
         OF_A_AND_B(static_cast<uint64_t>(static_cast<double>(a) / 2)));
  Expect({"%x = OpConvertSToF %f32 %a\n%y = OpFMul %f32 %x %half\n%result = OpConvertFToS %U %y", w,
          "%half = OpConstant %f32 0.5"},
         OF_A_AND_B(static_cast<int64_t>(static_cast<float>(Signed(a, w)) / 2)));
}

TEST_P(EachWidth, ExtendedArithmetic) {
  const uint32_t w = GetParam();
  const auto second = [w](const char* op) {
    return Kernel{StrCat("%both = ", op, " %Upair %a %b\n%result = OpCompositeExtract %U %both 1"),
                  w};
  };
  Expect(second("OpIAddCarry"), OF_A_AND_B((Int128{a} + b) >> w));
  Expect(second("OpISubBorrow"), OF_A_AND_B(a < b));
  Expect(second("OpUMulExtended"), OF_A_AND_B(__uint128_t{a} * b >> w));
  Expect(second("OpSMulExtended"), OF_A_AND_B(Int128{Signed(a, w)} * Signed(b, w) >> w));
}

TEST_P(EachWidth, Bits) {
  const uint32_t w = GetParam();
  const auto highest = [](uint64_t x) { return 63 - std::countl_zero(x); };
  Expect({"%result = OpBitCount %U %a", w}, OF_A_AND_B(std::popcount(a)));
  Expect({"%result = OpExtInst %U %glsl FindILsb %b", w},
         OF_A_AND_B(b == 0 ? -1 : std::countr_zero(b)));
  Expect({"%result = OpExtInst %U %glsl FindUMsb %b", w}, OF_A_AND_B(highest(b)));
  Expect({"%result = OpExtInst %U %glsl FindSMsb %b", w},
         OF_A_AND_B(highest(Signed(b, w) < 0 ? ~b & Mask(w) : b)));
  Expect({"%result = OpBitReverse %U %a", w}, [w](uint64_t a, uint64_t) {
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < w; ++i) reversed = reversed << 1 | (a >> i & 1);
    return reversed;
  });
  for (const auto& field : {std::array{0U, w}, {3U, 0U}, {1U, w - 1}, {w / 2 - 1, 3U}}) {
    const uint32_t offset = field[0];
    const uint32_t count = field[1];
    const std::string constants =
        StrCat("%offset = OpConstant %u8 ", offset, "\n%count = OpConstant %u64 ", count);
    Expect({"%result = OpBitFieldUExtract %U %a %offset %count", w, constants},
           OF_A_AND_B(a >> offset & Mask(count)));
    Expect({"%result = OpBitFieldSExtract %U %a %offset %count", w, constants},
           OF_A_AND_B(count == 0 ? 0 : Signed(a >> offset, count)));
    Expect({"%result = OpBitFieldInsert %U %a %b %offset %count", w, constants},
           OF_A_AND_B((a & ~(Mask(count) << offset)) | (b & Mask(count)) << offset));
  }
}

TEST_P(EachWidth, DotProducts) {
  const uint32_t w = GetParam();
  // Four copies of each low byte.
  const std::string operands = R"(
    %x = OpUConvert %u8 %a
    %y = OpUConvert %u8 %b
    %xs = OpCompositeConstruct %u8x4 %x %x %x %x
    %ys = OpCompositeConstruct %u8x4 %y %y %y %y
    %packed_xs = OpBitcast %u32 %xs
    %packed_ys = OpBitcast %u32 %ys
    %result = )";
  for (const std::string kind : {"SDot", "UDot", "SUDot"}) {
    const bool is_signed = kind != "UDot";
    const auto dot = [=](uint64_t a, uint64_t b) {
      return Int128{4} * (is_signed ? Signed(a, 8) : static_cast<int64_t>(a & 255)) *
             (kind == "SDot" ? Signed(b, 8) : static_cast<int64_t>(b & 255));
    };
    const std::string start = StrCat(operands, "Op", kind);
    Expect({start + " %U %xs %ys", w}, dot);
    Expect({start + " %U %packed_xs %packed_ys PackedVectorFormat4x8Bit", w}, dot);
    // A product that overflows by itself is undefined.
    if (w < 32) continue;
    Expect({start + "AccSat %U %xs %ys %a", w}, [=](uint64_t a, uint64_t b) {
      if (!is_signed) return std::min(dot(a, b) + a, Int128{Mask(w)});
      return std::clamp(dot(a, b) + Signed(a, w), -Int128{Mask(w - 1)} - 1, Int128{Mask(w - 1)});
    });
  }
}

TEST_P(EachWidth, SwitchesAndIndexes) {
  const uint32_t w = GetParam();
  const uint64_t middle = uint64_t{1} << w / 2;
  Expect({StrCat(R"(
    %selector = OpBitcast %S %a
    OpSelectionMerge %merge None
    OpSwitch %selector %merge -1 %first )",
                 middle, R"( %second 0 %first
    %first = OpLabel
    OpBranch %merge
    %second = OpLabel
    OpBranch %merge
    %merge = OpLabel
    %result = OpPhi %U %zero %entry %one %first %b %second)"),
          w},
         OF_A_AND_B(a == 0 || a == Mask(w) ? 1
                    : a == middle          ? b
                                           : 0));
  Expect({R"(
    %i = OpBitwiseAnd %U %b %one
    %parts = OpCompositeConstruct %Ux4 %a %b %a %a
    %changed = OpVectorInsertDynamic %Ux4 %parts %one %one
    %result = OpVectorExtractDynamic %U %changed %i)",
          w},
         OF_A_AND_B(b % 2 == 0 ? a : 1));
}

TEST_P(EachWidth, Specializes) {
  const uint32_t w = GetParam();
  const Kernel kernel = {"%last = OpCompositeExtract %U %filled 1\n%result = OpIAdd %U %last %a", w,
                         StrCat(R"(
    %given = OpSpecConstant %s16 -3
    %narrow = OpSpecConstantOp %s8 SConvert %given
    %wide = OpSpecConstantOp %s64 SConvert %narrow
    %own_width = OpSpecConstantOp %U )",
                                w == 64 ? "Not" : "UConvert", R"( %wide
    %length = OpSpecConstant %u64 3
    %array = OpTypeArray %U %length)",
                                Raw(4462, 3), "%array %filled %own_width"),
                         "OpDecorate %given SpecId 7\nOpDecorate %length SpecId 8"};
  Expect(kernel, OF_A_AND_B(a + (w == 64 ? 2 : -3)));
  Expect(kernel, OF_A_AND_B(a + (w == 64 ? -5 : 4)), {.overrides = {{"7", 260}}});
}

TEST(SpirvNumbers, Doubles) {
  const auto of_double = [](const std::string& body, const std::string& declarations = {}) {
    return Kernel{"%x = OpBitcast %f64 %a\n" + body + "\n%result = OpBitcast %U %y", 64,
                  declarations};
  };
  Expect(of_double("%y = OpCopyObject %f64 %c", "%c = OpConstant %f64 -0x1p+1024"),
         OF_A_AND_B(std::bit_cast<uint64_t>(-HUGE_VAL)));
  Expect(of_double("%y = OpCopyObject %f64 %c", "%c = OpConstant %f64 0.1"),
         OF_A_AND_B(std::bit_cast<uint64_t>(0.1)));
  Expect(of_double(R"(
    %words = OpExtInst %pair %glsl UnpackDouble2x32 %x
    %swapped = OpVectorShuffle %pair %words %words 1 0
    %y = OpExtInst %f64 %glsl PackDouble2x32 %swapped)",
                   "%pair = OpTypeVector %u32 2"),
         OF_A_AND_B(std::rotl(a, 32)));
  EXPECT_THAT(of_double("%y = OpExtInst %f64 %glsl Sin %x").Text(), HasSubstr("invalid SPIR-V"));
  EXPECT_THAT(of_double(Raw(4427, 5) + "%f64 %y %x %x %x").Text(),
              testing::ContainsRegex("fma .*@precise"));
}

TEST(SpirvNumbers, RoundsDoublesToHalvesOnce) {
  const auto round = [](const char* mode, double x) {
    const Kernel kernel = {R"(
      %x = OpBitcast %f64 %a
      %half = OpFConvert %f16 %x
      %y = OpFConvert %f64 %half
      %result = OpBitcast %U %y)",
                           64, "", StrCat("OpDecorate %half FPRoundingMode ", mode)};
    return std::bit_cast<double>(Results(kernel, {{std::bit_cast<uint64_t>(x), 0}})[0].result);
  };
  EXPECT_EQ(round("RTE", 1 + 0x1p-11 + 0x1p-40), 1 + 0x1p-10);
  EXPECT_EQ(round("RTP", 1 + 0x1p-40), 1 + 0x1p-10);
  EXPECT_EQ(round("RTZ", 1 - 0x1p-40), 1 - 0x1p-11);
  EXPECT_EQ(round("RTZ", 1e300), 65504);
}

TEST(SpirvNumbers, ReplicatesAndIgnoresPromises) {
  const std::string types = "%array = OpTypeArray %Ux4 %3u\n%false = OpConstantFalse %bool";
  Expect({StrCat(Raw(4463, 3), "%Ux4 %vector %a", Raw(4463, 3), "%array %all %vector", R"(
    OpAssumeTrueKHR %false
    %x = OpCompositeExtract %U %all 2 3
    %y = OpCompositeExtract %U %ones 1
    %z = OpIAdd %U %x %y
    %result = OpExpectKHR %U %z %zero)"),
          32, types + Raw(4461, 3) + "%Upair %ones %one"},
         OF_A_AND_B(a + 1));
}

TEST(SpirvNumbers, RefusesMismatchedWidths) {
  for (const char* body :
       {"%result = OpIAdd %U %a %1u", "%result = OpIAdd %U %1u %1u", "%result = OpBitcast %U %1u",
        "%result = OpBitFieldInsert %U %a %1u %1u %1u", "%result = OpSDot %U %a %b"}) {
    EXPECT_THAT((Kernel{body, 16}.Text()), HasSubstr("invalid SPIR-V")) << body;
  }
}

// The results of the first eight invocations, whose `%a` are 5, 4, 3, 7, 1, 6, 2, 9.
std::vector<uint64_t> OfSubgroup(const std::string& body, const RunOptions& options = {}) {
  const Kernel kernel = {body, 16, "%size = OpSpecConstant %u32 2", "OpDecorate %size SpecId 0"};
  std::vector<uint64_t> results;
  for (const Row& row :
       Results(kernel, {{5, 0}, {4, 0}, {3, 0}, {7, 0}, {1, 0}, {6, 0}, {2, 0}, {9, 0}}, options))
    results.push_back(row.result);
  results.resize(8);
  return results;
}

TEST(SpirvSubgroups, ScansClustersAndRotates) {
  using testing::ElementsAre;
  const auto of = [](const std::string& op, const RunOptions& options = {}) {
    return OfSubgroup("%result = Op" + op, options);
  };
  const auto of_bools = [](const std::string& op) {
    return OfSubgroup("%wide = OpUConvert %u32 %a\n%big = OpUGreaterThan %bool %wide %4u\n" + op +
                      "\n%result = OpSelect %U %holds %one %zero");
  };
  EXPECT_THAT(of("GroupNonUniformUMin %U %3u ExclusiveScan %a"),
              ElementsAre(65535, 5, 4, 3, 3, 1, 1, 1));
  EXPECT_THAT(of("GroupNonUniformSMax %U %3u ExclusiveScan %a"),
              ElementsAre(32768, 5, 5, 5, 7, 7, 7, 7));
  EXPECT_THAT(of("GroupNonUniformBitwiseXor %U %3u InclusiveScan %a"),
              ElementsAre(5, 1, 2, 5, 4, 2, 0, 9));
  EXPECT_THAT(of("GroupNonUniformIAdd %U %3u ClusteredReduce %a %4u"),
              ElementsAre(19, 19, 19, 19, 18, 18, 18, 18));
  EXPECT_THAT(of("GroupNonUniformIMul %U %3u ClusteredReduce %a %size"),
              ElementsAre(20, 20, 21, 21, 6, 6, 18, 18));
  EXPECT_THAT(of("GroupNonUniformUMax %U %3u ClusteredReduce %a %size", {.overrides = {{"0", 4}}}),
              ElementsAre(7, 7, 7, 7, 9, 9, 9, 9));
  EXPECT_THAT(of("GroupNonUniformRotateKHR %U %3u %a %2u"), ElementsAre(3, 7, 1, 6, 2, 9, 0, 0));
  EXPECT_THAT(of("GroupNonUniformRotateKHR %U %3u %a %1u %4u"),
              ElementsAre(4, 3, 7, 5, 6, 2, 9, 1));
  EXPECT_THAT(of("SubgroupReadInvocationKHR %U %a %3u"), testing::Each(7));
  EXPECT_THAT(of("SubgroupFirstInvocationKHR %U %a"), testing::Each(5));
  EXPECT_THAT(of_bools("%holds = OpGroupNonUniformLogicalAnd %bool %3u ExclusiveScan %big"),
              ElementsAre(1, 1, 0, 0, 0, 0, 0, 0));
  EXPECT_THAT(of_bools("%holds = OpSubgroupAnyKHR %bool %big"), testing::Each(1));
  EXPECT_THAT(of_bools("%holds = OpSubgroupAllEqualKHR %bool %big"), testing::Each(0));
  EXPECT_THAT(of_bools("%is_one = OpIEqual %bool %a %one" + Raw(5111, 3) + "%bool %holds %is_one"),
              ElementsAre(0, 0, 0, 0, 1, 1, 1, 1));
  EXPECT_THAT(Kernel{"%result = OpGroupNonUniformIAdd %U %3u ClusteredReduce %a %3u"}.Text(),
              HasSubstr("invalid SPIR-V"));
}

// `%A` and `%B` hold u8, `%C` u32 and `%F` f32.
Kernel WithMatrices(const std::string& body, const std::string& more = {}) {
  return {
      body, 32,
      StrCat(Raw(4456, 6), "%A %u8 %3u %4u %4u %0u", Raw(4456, 6), "%B %u8 %3u %4u %4u %1u",
             Raw(4456, 6), "%C %u32 %3u %4u %4u %2u", Raw(4456, 6), "%F %f32 %3u %4u %4u %2u", R"(
    %left = OpConstantNull %A
    %right = OpConstantNull %B
    %ones = OpConstantComposite %C %one
    )",
             more)};
}

TEST(SpirvCooperativeMatrices, AreValues) {
  const std::string text =
      WithMatrices(
          StrCat(Raw(4459, 6), "%C %product %left %right %ones 29", R"(
    %filled = OpCompositeConstruct %C %a
    %quotient = OpSDiv %C %product %filled
    %scaled = OpMatrixTimesScalar %C %quotient %b
    %real = OpConvertUToF %F %scaled
    %negated = OpFNegate %F %real
    %bits = OpBitcast %C %negated
    %changed = OpCompositeInsert %C %length %bits 5
    %result = OpCompositeExtract %U %changed 6)"),
          Raw(52, 4) + "%u32 %count 4460 %C\n%length = OpSpecConstantOp %u32 IAdd %count %1u")
          .Text();
  EXPECT_THAT(text,
              AllOf(HasSubstr("bitcast<cooperative_matrix<i8"),
                    HasSubstr("cooperativeMultiplyAdd<cooperative_matrix<i32"), HasSubstr(", true"),
                    HasSubstr("convert<cooperative_matrix<f32"), HasSubstr("cooperativeLength")));
  EXPECT_THAT(text, testing::Not(HasSubstr("override")));
  const ReadResult read = WithMatrices("%result = OpCompositeExtract %U %ones 0").Read();
  Bindings bindings;
  EXPECT_THAT(RenderDiagnostics(woad::Run(*read.module, {}, bindings).diagnostics, "", ""),
              HasSubstr("the interpreter has no cooperative matrices"));
}

TEST(SpirvCooperativeMatrices, MustFit) {
  const auto error = [](const std::string& body) { return WithMatrices(body).Text(); };
  EXPECT_THAT(error(Raw(4459, 5) + "%C %x %right %left %ones"), HasSubstr("invalid SPIR-V"));
  EXPECT_THAT(error("%x = OpIAdd %C %ones %left"), HasSubstr("invalid SPIR-V"));
  EXPECT_THAT(error("%x = OpIAdd %C %ones %a"), HasSubstr("invalid SPIR-V"));
  EXPECT_THAT(error("%x = OpIAdd %U %ones %ones"), HasSubstr("invalid SPIR-V"));
  EXPECT_THAT(error("%x = OpUConvert %C %left"), HasSubstr("changing the use"));
  EXPECT_THAT(error("%x = OpUMod %C %ones %ones"), HasSubstr("OpUMod on cooperative matrices"));
}

}  // namespace
}  // namespace woad
