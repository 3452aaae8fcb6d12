// Shapes of SPIR-V that glslang does not write, but that other compilers and optimizers do.
#include "execution/vulkan_input.h"

namespace woad::test {
namespace {

// One invocation for each word of the buffer. It starts with that word in %x, and ends by storing
// %result there.
struct Assembly {
  std::string decorations;
  std::string declarations;
  std::string body;
  std::string functions;

  std::string Text(size_t invocations) const {
    return R"(
      OpCapability Shader
      %glsl = OpExtInstImport "GLSL.std.450"
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" %index_var
      OpExecutionMode %main LocalSize )" +
           std::to_string(invocations) + R"( 1 1
      OpDecorate %index_var BuiltIn LocalInvocationIndex
      OpDecorate %words ArrayStride 4
      OpDecorate %Block BufferBlock
      OpMemberDecorate %Block 0 Offset 0
      OpDecorate %buffer DescriptorSet 0
      OpDecorate %buffer Binding 0
      )" + decorations +
           R"(
      %void = OpTypeVoid
      %bool = OpTypeBool
      %int = OpTypeInt 32 1
      %uint = OpTypeInt 32 0
      %float = OpTypeFloat 32
      %action = OpTypeFunction %void
      %words = OpTypeRuntimeArray %int
      %Block = OpTypeStruct %words
      %block_ptr = OpTypePointer Uniform %Block
      %word_ptr = OpTypePointer Uniform %int
      %input_ptr = OpTypePointer Input %uint
      %local_ptr = OpTypePointer Function %int
      %buffer = OpVariable %block_ptr Uniform
      %index_var = OpVariable %input_ptr Input
      %i0 = OpConstant %int 0
      %i1 = OpConstant %int 1
      %i2 = OpConstant %int 2
      %i3 = OpConstant %int 3
      %i10 = OpConstant %int 10
      %u0 = OpConstant %uint 0
      %u1 = OpConstant %uint 1
      )" + declarations +
           R"(
      %main = OpFunction %void None %action
      %entry = OpLabel
      %local = OpVariable %local_ptr Function
      %index = OpLoad %uint %index_var
      %slot = OpAccessChain %word_ptr %buffer %i0 %index
      %x = OpLoad %int %slot
      )" + body +
           R"(
      OpStore %slot %result
      OpReturn
      OpFunctionEnd
      )" + functions;
  }
};

void ExpectMaps(const Assembly& assembly, const std::vector<int32_t>& from,
                const std::vector<int32_t>& to, const std::vector<Buffer>& more = {}) {
  Trial trial{{FromAssembly(assembly.Text(from.size()))}};
  trial.resources.buffers = {{{0, 0}, Pack(from)}};
  trial.resources.buffers.insert(trial.resources.buffers.end(), more.begin(), more.end());
  Resources expected = trial.resources;
  expected.buffers[0].bytes = Pack(to);
  ExpectResults(trial, expected);
}

TEST(VulkanAssembly, TheOpcodeDecidesSignedness) {
  const auto with = [](const std::string& instruction) {
    return Assembly{.body = "%u = OpBitcast %uint %x\n%y = " + instruction +
                            "\n%result = OpIAdd %int %y %u0"};
  };
  ExpectMaps(with("OpSDiv %uint %u %i2"), {-7, 7}, {-3, 3});
  ExpectMaps(with("OpShiftRightArithmetic %uint %u %i1"), {-8, 8}, {-4, 4});
  ExpectMaps(with("OpShiftRightLogical %int %x %u1"), {-2, 8}, {INT32_MAX, 4});
  ExpectMaps(with("OpExtInst %int %glsl UMin %x %i3"), {-1, 2}, {3, 2});
  ExpectMaps(with("OpExtInst %uint %glsl SAbs %u"), {-5, 5}, {5, 5});
  ExpectMaps({.body = "%less = OpULessThan %bool %x %i3\n%result = OpSelect %int %less %i1 %i2"},
             {-1, 0}, {2, 1});
}

TEST(VulkanAssembly, NClampPassesOverANaN) {
  constexpr int32_t kOne = 0x3F800000;
  constexpr int32_t kTwo = 0x40000000;
  ExpectMaps({.declarations = "%one = OpConstant %float 1\n%two = OpConstant %float 2", .body = R"(
    %f = OpBitcast %float %x
    %clamped = OpExtInst %float %glsl NClamp %f %one %two
    %result = OpBitcast %int %clamped)"},
             {0x7FC00000, 0, kOne + 5, kTwo + 5}, {kOne, kOne, kOne + 5, kTwo});
}

TEST(VulkanAssembly, AtomicMinimumOfTheOtherSignedness) {
  ExpectMaps({.body = "%old = OpAtomicUMin %int %slot %u1 %u0 %i3\n"
                      "%new = OpAtomicLoad %int %slot %u1 %u0\n%result = OpIMul %int %old %new"},
             {-1, 2}, {-3, 4});
}

TEST(VulkanAssembly, ArmsJoinBeforeTheirMergeOrLeaveEarly) {
  ExpectMaps({.body = R"(
    %small = OpSLessThan %bool %x %i3
    OpSelectionMerge %merge None
    OpBranchConditional %small %then %else
    %then = OpLabel
    %is_one = OpIEqual %bool %x %i1
    OpBranchConditional %is_one %merge %rest
    %rest = OpLabel
    %doubled = OpIMul %int %x %i2
    OpBranch %join
    %else = OpLabel
    OpBranch %join
    %join = OpLabel
    %joined = OpPhi %int %doubled %rest %x %else
    %more = OpIAdd %int %joined %i10
    OpBranch %merge
    %merge = OpLabel
    %result = OpPhi %int %i0 %then %more %join)"},
             {1, 2, 5}, {0, 14, 15});
}

// The search stops at the first multiple of 3, and a pointer made in the loop is used after it.
TEST(VulkanAssembly, ALoopIsLeftFromInsideASwitch) {
  ExpectMaps({.body = R"(
    OpBranch %header
    %header = OpLabel
    %i = OpPhi %int %x %entry %next %continue
    %again = OpAccessChain %word_ptr %buffer %i0 %index
    %tenfold = OpIMul %int %i %i10
    OpLoopMerge %after %continue None
    OpBranch %body
    %body = OpLabel
    %rest = OpSMod %int %i %i3
    OpSelectionMerge %switched None
    OpSwitch %rest %switched 0 %found 1 %continue
    %found = OpLabel
    OpBranch %after
    %switched = OpLabel
    OpBranch %continue
    %continue = OpLabel
    %next = OpIAdd %int %i %i1
    OpBranch %header
    %after = OpLabel
    %first = OpLoad %int %again
    %result = OpIAdd %int %tenfold %first)"},
             {3, 4, 8}, {33, 64, 98});
}

TEST(VulkanAssembly, PhisKeepTheirOldValuesPastAConditionalBackEdge) {
  ExpectMaps({.body = R"(
    OpBranch %header
    %header = OpLabel
    %a = OpPhi %int %i1 %entry %b %continue
    %b = OpPhi %int %i2 %entry %a %continue
    %i = OpPhi %int %i0 %entry %next %continue
    OpLoopMerge %after %continue None
    OpBranch %continue
    %continue = OpLabel
    %next = OpIAdd %int %i %i1
    %more = OpSLessThan %bool %next %x
    OpBranchConditional %more %header %after
    %after = OpLabel
    %tens = OpIMul %int %i %i10
    %result = OpIAdd %int %tens %a)"},
             {1, 2, 3}, {1, 12, 21});
}

TEST(VulkanAssembly, PointerArgumentsAlias) {
  ExpectMaps({.decorations = "OpDecorate %p Aliased\nOpDecorate %q Aliased",
              .declarations = "%type = OpTypeFunction %int %local_ptr %local_ptr",
              .body = "OpStore %local %x\n%result = OpFunctionCall %int %bump %local %local",
              .functions = R"(
    %bump = OpFunction %int None %type
    %p = OpFunctionParameter %local_ptr
    %q = OpFunctionParameter %local_ptr
    %start = OpLabel
    %old = OpLoad %int %p
    %new = OpIAdd %int %old %i10
    OpStore %p %new
    %seen = OpLoad %int %q
    OpReturnValue %seen
    OpFunctionEnd)"},
             {1}, {11});
}

// Direct3D's packing puts `after` into the padding of the array's last element.
TEST(VulkanAssembly, AMemberInsideThePaddingOfAnArray) {
  std::vector<int32_t> counting(16);
  for (int i = 0; i < 16; ++i) counting[i] = i;
  ExpectMaps({.decorations = R"(
    OpDecorate %three ArrayStride 16
    OpDecorate %Packed Block
    OpMemberDecorate %Packed 0 Offset 0
    OpMemberDecorate %Packed 1 Offset 36
    OpDecorate %packed DescriptorSet 0
    OpDecorate %packed Binding 1)",
              .declarations = R"(
    %three = OpTypeArray %int %i3
    %Packed = OpTypeStruct %three %int
    %packed_ptr = OpTypePointer Uniform %Packed
    %packed = OpVariable %packed_ptr Uniform)",
              .body = R"(
    %element_ptr = OpAccessChain %word_ptr %packed %i0 %x
    %element = OpLoad %int %element_ptr
    %whole = OpLoad %Packed %packed
    %last = OpCompositeExtract %int %whole 0 2
    %after = OpCompositeExtract %int %whole 1
    %product = OpIMul %int %last %after
    %result = OpIAdd %int %product %element)"},
             {0, 1, 2}, {72, 76, 80}, {{{0, 1}, Pack(counting), true}});
}

}  // namespace
}  // namespace woad::test
