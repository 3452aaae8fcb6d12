// What pointers and layouts mean, as the interpreter runs them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <random>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include "ir/print.h"
#include "ir/validate.h"
#include "support/text.h"
#include "woad/run.h"
#include "woad/tools.h"
#include "woad/woad.h"

namespace woad {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<uint32_t>;

Words Assemble(const std::string& text) {
  Words words;
  std::vector<Diagnostic> diagnostics;
  EXPECT_TRUE(tools::Assemble(text, words, diagnostics)) << diagnostics[0].message;
  return words;
}

ReadResult Read(const Words& words) {
  return ReadSpirv("test.spv", {reinterpret_cast<const char*>(words.data()), words.size() * 4});
}

// A compute shader with the buffer `%io` of u32. `%p0` to `%p3` point to its first elements, `%x`
// and `%y` are what the first two hold, and `%c` is whether `%x` is not 0.
struct Shader {
  std::string head;
  std::string declarations;
  std::string locals;
  std::string body;
  std::string functions;

  Words Assembled() const {
    return Assemble(absl::StrCat(
        "OpCapability Shader\n", head, R"(
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %io Binding 0  OpDecorate %Io Block  OpMemberDecorate %Io 0 Offset 0
        OpDecorate %Words ArrayStride 4  OpDecorate %Word ArrayStride 4
        %void = OpTypeVoid  %bool = OpTypeBool  %uint = OpTypeInt 32 0  %int = OpTypeInt 32 1
        %uvec2 = OpTypeVector %uint 2  %action = OpTypeFunction %void
        %u0 = OpConstant %uint 0  %u9 = OpConstant %uint 9
        )",
        test::Repeat("%u# = OpConstant %uint #\n", 4), R"(
        %Words = OpTypeRuntimeArray %uint  %Io = OpTypeStruct %Words
        %IoPointer = OpTypePointer StorageBuffer %Io  %io = OpVariable %IoPointer StorageBuffer
        %Word = OpTypePointer StorageBuffer %uint  %Shared = OpTypePointer Workgroup %uint
        )",
        declarations, "\n%main = OpFunction %void None %action\n%entry = OpLabel\n", locals, "\n",
        test::Repeat("%p$ = OpAccessChain %Word %io %u0 %u$\n", 4),
        "%x = OpLoad %uint %p0  %y = OpLoad %uint %p1  %c = OpINotEqual %bool %x %u0\n", body,
        "\nOpReturn\nOpFunctionEnd\n", functions));
  }

  // The IR, or why there is none.
  std::string Text() const {
    const ReadResult read = Read(Assembled());
    return read.module ? ir::Print(read.module->contents()) : read.diagnostics[0].message;
  }

  // Gives what the last buffer holds afterwards. Each is at the binding of its position.
  Words Run(const std::vector<Words>& buffers) const {
    const ReadResult read = Read(Assembled());
    EXPECT_TRUE(read.module) << read.diagnostics[0].message;
    if (!read.module) return {};
    Bindings bindings;
    for (const Words& words : buffers) {
      const auto* bytes = reinterpret_cast<const uint8_t*>(words.data());
      const BindingPoint binding{0, static_cast<uint32_t>(bindings.buffers.size())};
      bindings.buffers.push_back({binding, {bytes, bytes + words.size() * 4}});
    }
    const RunResult result = woad::Run(*read.module, {}, bindings);
    EXPECT_TRUE(result.ok()) << result.diagnostics[0].message;
    Words last = buffers.back();
    std::memcpy(last.data(), bindings.buffers.back().bytes.data(), last.size() * 4);
    return last;
  }
};

constexpr const char* kVariablePointers = "OpCapability VariablePointers\n";

Shader ChoosesAmongNestedArrays() {
  return {.head = kVariablePointers + std::string(R"(
              OpDecorate %table Binding 1  OpDecorate %Table Block  OpDecorate %Row ArrayStride 4
              OpMemberDecorate %Entry 0 Offset 0  OpMemberDecorate %Entry 1 Offset 4
              OpDecorate %Entries ArrayStride 16  OpMemberDecorate %Table 0 Offset 0)"),
          .declarations = R"(%Row = OpTypeArray %uint %u3  %Entry = OpTypeStruct %uint %Row
              %Entries = OpTypeRuntimeArray %Entry  %Table = OpTypeStruct %Entries
              %TablePointer = OpTypePointer StorageBuffer %Table
              %EntryPointer = OpTypePointer StorageBuffer %Entry
              %table = OpVariable %TablePointer StorageBuffer)",
          .body = R"(%first = OpAccessChain %EntryPointer %table %u0 %u0
              %second = OpAccessChain %EntryPointer %table %u0 %u1
              %chosen = OpSelect %EntryPointer %c %second %first
              %in_row = OpAccessChain %Word %chosen %u1 %u0
              %stepped = OpPtrAccessChain %Word %in_row %y
              OpStore %stepped %u9
              %key = OpAccessChain %Word %chosen %u0
              %old = OpAtomicIAdd %uint %key %u1 %u0 %u4)"};
}

TEST(VariablePointers, LeadThroughStructsAndNestedArrays) {
  const Shader shader = ChoosesAmongNestedArrays();
  EXPECT_THAT(shader.Run({{0, 1, 0, 0}, Words(8, 1)}), ElementsAre(5, 1, 9, 1, 1, 1, 1, 1));
  EXPECT_THAT(shader.Run({{1, 2, 0, 0}, Words(8, 1)}), ElementsAre(1, 1, 1, 1, 5, 1, 1, 9));
}

Shader PassesPointersAround() {
  return {.head = kVariablePointers,
          .declarations = R"(%next_type = OpTypeFunction %Word %Word  %null = OpConstantNull %Word
              %Slot = OpTypePointer Function %Word)",
          .locals = "%slot = OpVariable %Slot Function",
          .body = R"(%second = OpFunctionCall %Word %next %p0
              %third = OpFunctionCall %Word %next %second
              OpSelectionMerge %after None
              OpBranchConditional %c %taken %after
              %taken = OpLabel
              OpBranch %after
              %after = OpLabel
              %merged = OpPhi %Word %third %taken %null %entry
              OpStore %slot %merged
              %kept = OpLoad %Word %slot
              %is_null = OpPtrEqual %bool %kept %null
              %differs = OpPtrNotEqual %bool %kept %p2
              %a = OpSelect %uint %is_null %u1 %u0
              %b = OpSelect %uint %differs %u1 %u0
              %back = OpPtrDiff %uint %p0 %third
              OpStore %p0 %a  OpStore %second %b  OpCopyMemory %third %p3  OpStore %p3 %back)",
          .functions = R"(%next = OpFunction %Word None %next_type
              %given = OpFunctionParameter %Word
              %start = OpLabel
              %later = OpPtrAccessChain %Word %given %u1
              OpReturnValue %later
              OpFunctionEnd)"};
}

TEST(VariablePointers, AreReturnedStoredAndCompared) {
  EXPECT_THAT(PassesPointersAround().Run({{0, 5, 6, 7}}), ElementsAre(1, 1, 7, -2U));
  EXPECT_THAT(PassesPointersAround().Run({{1, 5, 6, 7}}), ElementsAre(0, 0, 7, -2U));
}

TEST(VariablePointers, ChooseAmongVariables) {
  const Shader shader = {
      .head = kVariablePointers,
      .declarations = R"(%left = OpVariable %Shared Workgroup  %right = OpVariable %Shared Workgroup
          %Slot = OpTypePointer Private %Shared  %slot = OpVariable %Slot Private %right)",
      .body = R"(OpStore %left %u1  OpStore %right %u2
          %initial = OpLoad %Shared %slot
          %chosen = OpSelect %Shared %c %left %initial
          %value = OpLoad %uint %chosen  OpStore %p1 %value
          OpStore %chosen %u9  OpCopyMemory %p2 %left  OpCopyMemory %p3 %right)"};
  EXPECT_THAT(shader.Run({{0, 0, 0, 0}}), ElementsAre(0, 2, 1, 9));
  EXPECT_THAT(shader.Run({{1, 0, 0, 0}}), ElementsAre(1, 1, 9, 2));
}

TEST(VariablePointers, RefuseWhatTheyCannotFollow) {
  EXPECT_THAT((Shader{.head = kVariablePointers + std::string("OpDecorate %Odd ArrayStride 12"),
                      .declarations = "%Odd = OpTypePointer StorageBuffer %uint",
                      .body = R"(%odd = OpAccessChain %Odd %io %u0 %u0
                                 %far = OpPtrAccessChain %Odd %odd %u1)"}
                   .Text()),
              HasSubstr("a stride that no array around it has"));
  EXPECT_THAT(Shader{.body = "%chosen = OpSelect %Word %c %p0 %p1"}.Text(),
              HasSubstr("not supported: variable pointers"));
}

// Steps from the address in the first two words by the third, and then goes to a member.
Shader StepsAnAddress(const std::string& head, uint32_t stride) {
  return {.head = absl::StrCat(head, "\nOpDecorate %Far ArrayStride ", stride, R"(
              OpMemberDecorate %Pair 0 Offset 0  OpMemberDecorate %Pair 1 Offset 4)"),
          .declarations = R"(%Pair = OpTypeStruct %uint %uint
              %Far = OpTypePointer PhysicalStorageBuffer %Pair
              %FarWord = OpTypePointer PhysicalStorageBuffer %uint)",
          .body = R"(%halves = OpCompositeConstruct %uvec2 %x %y
              %base = OpBitcast %Far %halves
              %steps = OpLoad %uint %p2
              %member = OpPtrAccessChain %FarWord %base %steps %u1
              %result = OpBitcast %uvec2 %member
              %low = OpConvertPtrToU %uint %member
              %high = OpCompositeExtract %uint %result 1
              OpStore %p0 %low  OpStore %p1 %high)"};
}

TEST(DeviceAddresses, StepExactlyWithAndWithout64BitIntegers) {
  for (const char* head : {"", "OpCapability Int64"}) {
    for (const uint32_t stride : {8U, 0xFFF8U, 0x10000U, 0xFFFFFFF8U}) {
      for (const int32_t steps : {0, 1, -1, 70000, INT32_MAX, INT32_MIN}) {
        constexpr uint64_t kBase = 0x12345678FFFFFFFC;
        const uint64_t wanted = kBase + static_cast<uint64_t>(int64_t{steps} * stride) + 4;
        const Words words = StepsAnAddress(head, stride)
                                .Run({{0xFFFFFFFC, 0x12345678, static_cast<uint32_t>(steps), 0}});
        ASSERT_EQ(words.size(), 4U);
        EXPECT_EQ(uint64_t{words[1]} << 32 | words[0], wanted) << head << stride << ' ' << steps;
      }
    }
  }
}

Shader CopiesAVector(const std::string& operands) {
  return {.declarations = R"(%Far = OpTypePointer PhysicalStorageBuffer %uvec2)",
          .body = R"(%from = OpConvertUToPtr %Far %x  %to = OpConvertUToPtr %Far %y
                     OpCopyMemory %to %from )" +
                  operands};
}

TEST(DeviceAddresses, SplitAVectorThatIsNotAligned) {
  EXPECT_THAT(CopiesAVector("Aligned 8").Text(), Not(HasSubstr("ptr<device, u32")));
  EXPECT_THAT(CopiesAVector("Aligned 4").Text(),
              AllOf(HasSubstr("ptr<device, u32"), Not(HasSubstr("ptr<device, vec2"))));
}

TEST(DeviceAddresses, KeepEachSideOfACopyAlignedAndVolatile) {
  const std::string text = CopiesAVector("Aligned 16 Volatile|Aligned 8").Text();
  EXPECT_THAT(text, AllOf(HasSubstr(">> (16) "), HasSubstr(">> (8 volatile) ")));
}

TEST(DeviceAddresses, AreRefusedUnlessAllowed) {
  const ReadResult read = Read(CopiesAVector("Aligned 8").Assembled());
  ASSERT_TRUE(read.module);
  const WriteResult refused = Write(*read.module, {.format = Format::kSpirv});
  ASSERT_FALSE(refused.ok());
  EXPECT_THAT(refused.diagnostics[0].message, HasSubstr("allow-unchecked-memory"));
}

Shader UsesTheEndPaddingOfAStruct() {
  return {.head = R"(OpDecorate %data Binding 1  OpDecorate %Data Block
              OpMemberDecorate %Key 0 Offset 0  OpMemberDecorate %Key 1 Offset 8
              OpMemberDecorate %Data 0 Offset 0  OpMemberDecorate %Data 1 Offset 9
              OpMemberDecorate %Data 2 Offset 10  OpMemberDecorate %Data 3 Offset 10)",
          .declarations = R"(%byte = OpTypeInt 8 0  %short = OpTypeInt 16 0  %long = OpTypeInt 64 0
              %Key = OpTypeStruct %long %byte  %Nothing = OpTypeStruct
              %Data = OpTypeStruct %Key %byte %Nothing %short
              %DataPointer = OpTypePointer StorageBuffer %Data
              %data = OpVariable %DataPointer StorageBuffer)",
          .body = R"(%all = OpLoad %Data %data
              %id = OpCompositeExtract %long %all 0 0
              %kind = OpCompositeExtract %byte %all 0 1
              %wide = OpUConvert %long %kind
              %sum = OpIAdd %long %id %wide
              %changed = OpCompositeInsert %Data %sum %all 0 0
              %flagged = OpCompositeInsert %Data %kind %changed 1
              OpStore %data %flagged)"};
}

TEST(Layouts, AMemberMayLieInThePaddingOfAnother) {
  EXPECT_THAT(UsesTheEndPaddingOfAStruct().Run({Words(4), {0xFFFFFFFF, 0x01020304, 0xAABBCC03, 7}}),
              ElementsAre(2, 0x01020305, 0xAABB0303, 7));
}

Shader AliasesWorkgroupBlocks() {
  return {.head = R"(OpDecorate %words Aliased  OpDecorate %halves Aliased
              OpDecorate %A Block  OpMemberDecorate %A 0 Offset 4
              OpDecorate %B Block  OpMemberDecorate %B 0 Offset 0  OpDecorate %Four ArrayStride 2)",
          .declarations = R"(%short = OpTypeInt 16 0  %Four = OpTypeArray %short %u4
              %A = OpTypeStruct %uint  %B = OpTypeStruct %Four
              %PA = OpTypePointer Workgroup %A  %PB = OpTypePointer Workgroup %B
              %Short = OpTypePointer Workgroup %short
              %words = OpVariable %PA Workgroup  %halves = OpVariable %PB Workgroup)",
          .body = R"(%word = OpAccessChain %Shared %words %u0  OpStore %word %x
              %half = OpAccessChain %Short %halves %u0 %y
              %narrow = OpLoad %short %half  %wide = OpUConvert %uint %narrow  OpStore %p2 %wide)"};
}

TEST(Layouts, WorkgroupBlocksShareTheirBytes) {
  EXPECT_THAT(AliasesWorkgroupBlocks().Run({{0x11112222, 3, 0, 0}}),
              ElementsAre(0x11112222, 3, 0x1111, 0));
}

TEST(Layouts, AnArrayThatIsSizedAtZeroHasOneElement) {
  const Shader shader = {
      .head = "OpDecorate %n SpecId 0",
      .declarations = R"(%n = OpSpecConstant %uint 0  %None = OpTypeArray %uint %n
              %P = OpTypePointer Workgroup %None  %none = OpVariable %P Workgroup)",
      .body = R"(%at = OpAccessChain %Shared %none %x  OpStore %at %u9
              OpCopyMemory %p1 %at  OpStore %p2 %n)"};
  EXPECT_THAT(shader.Run({{0, 1, 2, 3}}), ElementsAre(0, 9, 0, 3));
}

Shader IndexesTwoDimensionsOfBuffers() {
  return {.head = "OpDecorate %all Binding 1  OpDecorate %y NonUniform",
          .declarations = R"(%Row = OpTypeArray %Io %u3  %Grid = OpTypeArray %Row %u2
              %P = OpTypePointer StorageBuffer %Grid  %all = OpVariable %P StorageBuffer)",
          .body = R"(%known = OpAccessChain %Word %all %u1 %u2 %u0 %u0  OpStore %known %x
                     %chosen = OpAccessChain %Word %all %x %y %u0 %u0  OpStore %chosen %x)"};
}

TEST(DescriptorArrays, AreFlattened) {
  EXPECT_THAT(IndexesTwoDimensionsOfBuffers().Text(),
              AllOf(HasSubstr(", 6> @binding(0, 1) @non_uniform"), HasSubstr(", 5u\n")));
}

Shader StepsOverBuffers() {
  return {.head = kVariablePointers + std::string("OpDecorate %all Binding 1"),
          .declarations = R"(%Row = OpTypeArray %Io %u3  %P = OpTypePointer StorageBuffer %Row
              %all = OpVariable %P StorageBuffer)",
          .body = R"(%second = OpAccessChain %IoPointer %all %u1
                     %word = OpPtrAccessChain %Word %second %x %u0 %y  OpStore %word %u9)"};
}

TEST(DescriptorArrays, MayBeWhereAVariablePointerLeads) {
  // Its third component picks the buffer, and its second the word.
  EXPECT_THAT(test::OneLine(StepsOverBuffers().Text()),
              AllOf(HasSubstr("%9 = let 1u %10 = add %9, %3"),
                    HasSubstr("%14 = construct<vec3u> %13, %6, %10 %15 = access %14, 1u "
                              "%16 = access %14, 2u %17 = access %.2, %16")));
}

Words FromExpectation(const std::string& name) {
  return Assemble(
      test::FileContents(WOAD_SOURCE_DIR "/expectations/from_spirv/" + name + ".spvasm"));
}

// Debian 12's assembler lacks these instructions, so they are given by number.
Shader CopiesACooperativeMatrix(const std::string& layout) {
  return {.head = "OpDecorate %sixteen SpecId 0",
          .declarations = R"(%scope = OpConstant %uint 3  %sixteen = OpSpecConstant %uint 16
              !0x00071168 %Matrix %uint %scope %u4 %sixteen %u2
              %last = OpConstant %uint 8)",
          .body = absl::StrCat("%a = OpCopyObject %uint %x\n!0x00061169 %Matrix %m %p1 ", layout,
                               " %y\n%b = OpCopyObject %uint %x\n!0x0005116A %p2 %m ", layout,
                               " %y\n%d = OpCopyObject %uint %x")};
}

TEST(CooperativeMatrices, AreLoadedFromTheArrayOfTheirFirstElement) {
  EXPECT_THAT(CopiesACooperativeMatrix("%u1").Text(),
              AllOf(testing::ContainsRegex("cooperativeLoad.* %[0-9]+, 1u, %[0-9]+, true"),
                    testing::ContainsRegex("cooperativeStore %[0-9]+, 2u, %[0-9]+, true")));
  EXPECT_THAT(CopiesACooperativeMatrix("%sixteen").Text(),
              AllOf(testing::ContainsRegex("cooperativeLoad[^\n]*true"),
                    testing::ContainsRegex("cooperativeLoad[^\n]*false")));
  EXPECT_THAT(CopiesACooperativeMatrix("%u4").Text(), HasSubstr("neither RowMajor"));
}

TEST(Memory, WhateverIsAcceptedIsValid) {
  std::vector<Words> modules;
  for (const Shader& shader :
       {ChoosesAmongNestedArrays(), PassesPointersAround(), StepsAnAddress("", 12),
        CopiesAVector("Aligned 4"), UsesTheEndPaddingOfAStruct(), AliasesWorkgroupBlocks(),
        IndexesTwoDimensionsOfBuffers(), StepsOverBuffers(), CopiesACooperativeMatrix("%u0")}) {
    modules.push_back(shader.Assembled());
  }
  for (const char* name :
       {"layered_images", "image_atomics", "wide_atomics", "float_atomics", "sparse_residency",
        "extended_sampling", "four_gather_offsets", "level_query", "input_attachments",
        "descriptor_arrays", "device_addresses"}) {
    modules.push_back(FromExpectation(name));
  }
  std::mt19937 random(1);
  size_t accepted = 0;
  for (const Words& original : modules) {
    for (int round = 0; round < 500; ++round) {
      Words words = original;
      uint32_t& word = words[5 + random() % (words.size() - 5)];
      word = (word & 0xFFFF0000) | random() % (word > 0xFFFF ? 410 : original[3]);
      const ReadResult read = Read(words);
      if (!read.module) continue;
      ++accepted;
      ASSERT_EQ(ir::Validate(read.module->contents()), "");
    }
  }
  EXPECT_GT(accepted, 500U);
}

}  // namespace
}  // namespace woad
