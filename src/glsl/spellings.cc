#include "glsl/spellings.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>

#include "base/concat.h"
#include "glsl/version.h"

namespace woad::glsl {

using namespace ir;

namespace {

struct Row {
  Op op;
  // Empty where it is WGSL's.
  std::string_view text;
  Extension extension = Extension::kNone;
};

// An operation with no row has WGSL's spelling, unless a pass replaces it.
constexpr Row kRows[] = {
    {Op::kEqual, "equal"},
    {Op::kNotEqual, "notEqual"},
    {Op::kLess, "lessThan"},
    {Op::kLessEqual, "lessThanEqual"},
    {Op::kGreater, "greaterThan"},
    {Op::kGreaterEqual, "greaterThanEqual"},
    {Op::kSelect, "mix"},
    {Op::kAtan2, "atan"},
    {Op::kFaceForward, "faceforward"},
    {Op::kInverseSqrt, "inversesqrt"},
    {Op::kRound, "roundEven"},
    {Op::kReverseBits, "bitfieldReverse"},
    {Op::kPack4x8Snorm, "packSnorm4x8"},
    {Op::kPack4x8Unorm, "packUnorm4x8"},
    {Op::kPack2x16Snorm, "packSnorm2x16"},
    {Op::kPack2x16Unorm, "packUnorm2x16"},
    {Op::kPack2x16Float, "packHalf2x16"},
    {Op::kUnpack4x8Snorm, "unpackSnorm4x8"},
    {Op::kUnpack4x8Unorm, "unpackUnorm4x8"},
    {Op::kUnpack2x16Snorm, "unpackSnorm2x16"},
    {Op::kUnpack2x16Unorm, "unpackUnorm2x16"},
    {Op::kUnpack2x16Float, "unpackHalf2x16"},
    {Op::kDpdx, "dFdx"},
    {Op::kDpdxCoarse, "dFdxCoarse"},
    {Op::kDpdxFine, "dFdxFine", Extension::kFineDerivatives},
    {Op::kDpdy, "dFdy"},
    {Op::kDpdyCoarse, "dFdyCoarse"},
    {Op::kDpdyFine, "dFdyFine", Extension::kFineDerivatives},
    {Op::kFwidthFine, {}, Extension::kFineDerivatives},
    {Op::kAtomicStoreMax, "atomicMax", Extension::kInt64Atomics},
    {Op::kAtomicStoreMin, "atomicMin", Extension::kInt64Atomics},
    {Op::kSubgroupAdd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveAdd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveAdd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupMul, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupExclusiveMul, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupInclusiveMul, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupMax, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupMin, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupAnd, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupOr, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupXor, {}, Extension::kSubgroupArithmetic},
    {Op::kSubgroupAll, {}, Extension::kSubgroupVote},
    {Op::kSubgroupAny, {}, Extension::kSubgroupVote},
    {Op::kSubgroupBallot, {}, Extension::kSubgroupBallot},
    {Op::kSubgroupElect, {}, Extension::kSubgroupBasic},
    {Op::kSubgroupBroadcast, {}, Extension::kSubgroupBallot},
    {Op::kSubgroupBroadcastFirst, {}, Extension::kSubgroupBallot},
    {Op::kSubgroupShuffle, {}, Extension::kSubgroupShuffle},
    {Op::kSubgroupShuffleXor, {}, Extension::kSubgroupShuffle},
    {Op::kSubgroupShuffleDown, {}, Extension::kSubgroupShuffleRelative},
    {Op::kSubgroupShuffleUp, {}, Extension::kSubgroupShuffleRelative},
    {Op::kQuadBroadcast, "subgroupQuadBroadcast", Extension::kSubgroupQuad},
    {Op::kQuadSwapDiagonal, "subgroupQuadSwapDiagonal", Extension::kSubgroupQuad},
    {Op::kQuadSwapX, "subgroupQuadSwapHorizontal", Extension::kSubgroupQuad},
    {Op::kQuadSwapY, "subgroupQuadSwapVertical", Extension::kSubgroupQuad},
};

// Counting from 1.
constexpr auto kRowNumbers = [] {
  std::array<uint8_t, kOpCount> numbers = {};
  uint8_t number = 0;
  for (const Row& row : kRows) numbers[static_cast<size_t>(row.op)] = ++number;
  return numbers;
}();

// The scalar's name, and what starts the names of its vectors and matrices.
constexpr std::pair<std::string_view, std::string_view> NamesOf(Scalar scalar) {
  // clang-format off
  switch (scalar) {
    case Scalar::kBool: return {"bool", "b"};
    case Scalar::kI32:  return {"int", "i"};
    case Scalar::kU32:  return {"uint", "u"};
    case Scalar::kF32:  return {"float", ""};
    case Scalar::kF16:  return {"float16_t", "f16"};
    default:            return {"void", ""};
  }
  // clang-format on
}
static_assert(!ScalarsWithin(kDesktop460.capabilities).Any([](Scalar scalar) {
  return NamesOf(scalar).first == "void";
}),
              "NamesOf lacks a scalar that a version of GLSL lists");

std::string NameOf(const Type& type) {
  const auto [name, prefix] = NamesOf(type.scalar);
  const uint32_t rows = type.width;
  if (type.Is(TypeKind::kVector)) return Concat(prefix, "vec", rows);
  if (!type.Is(TypeKind::kMatrix)) return std::string(name);
  return Concat(prefix, "mat", type.count, type.count == rows ? "" : Concat('x', rows));
}

}  // namespace

Spelling FunctionFor(Op op) {
  const uint8_t number = kRowNumbers[static_cast<size_t>(op)];
  if (number == 0) return {Info(op).spelling};
  const Row& row = kRows[number - 1];
  return {row.text.empty() ? Info(op).spelling : row.text, row.extension};
}

std::string_view NumericTypeName(TypeId type) {
  static const auto kNames = [] {
    std::array<std::string, kFixedTypeCount> names;
    for (uint32_t i = 0; i < kFixedTypeCount; ++i) names[i] = NameOf(kFixedTypes[i]);
    return names;
  }();
  return kNames[type.index];
}

Spelling BuiltinVariable(BuiltinValue builtin, Stage stage, bool is_input, bool for_vulkan) {
  using enum BuiltinValue;
  switch (builtin) {
    case kVertexIndex:
      return {for_vulkan ? "gl_VertexIndex" : "gl_VertexID"};
    case kInstanceIndex:
      return {for_vulkan ? "gl_InstanceIndex" : "gl_InstanceID"};
    case kClipDistances:
      return {"gl_ClipDistance", Extension::kClipDistances};
    case kPosition:
      return {stage == Stage::kVertex ? "gl_Position" : "gl_FragCoord"};
    case kPointSize:
      return {"gl_PointSize"};
    case kFrontFacing:
      return {"gl_FrontFacing"};
    case kFragDepth:
      return {"gl_FragDepth"};
    case kPrimitiveIndex:
      return {"gl_PrimitiveID", Extension::kPrimitiveId};
    case kSampleIndex:
      return {"gl_SampleID", Extension::kSampleVariables};
    case kSampleMask:
      if (is_input) return {"gl_SampleMaskIn[0]", Extension::kSampleMaskInput};
      return {"gl_SampleMask[0]", Extension::kSampleVariables};
    case kLocalInvocationId:
      return {"gl_LocalInvocationID"};
    case kLocalInvocationIndex:
      return {"gl_LocalInvocationIndex"};
    case kGlobalInvocationId:
      return {"gl_GlobalInvocationID"};
    case kWorkgroupId:
      return {"gl_WorkGroupID"};
    case kNumWorkgroups:
      return {"gl_NumWorkGroups"};
    case kSubgroupInvocationId:
      return {"gl_SubgroupInvocationID", Extension::kSubgroupBasic};
    case kSubgroupSize:
      return {"gl_SubgroupSize", Extension::kSubgroupBasic};
    case kSubgroupId:
      return {"gl_SubgroupID", Extension::kSubgroupBasic};
    case kNumSubgroups:
      return {"gl_NumSubgroups", Extension::kSubgroupBasic};
    case kNone:
    case kGlobalInvocationIndex:
    case kWorkgroupIndex:
      break;
    default:  // UNSPELLED
      break;
  }
  return {};
}

bool IsImageFormatName(std::string_view name) {
  return name.starts_with('r') &&
         std::ranges::any_of(kEnumerators<TexelFormat>,
                             [&](TexelFormat format) { return InfoOf(format).qualifier == name; });
}

}  // namespace woad::glsl
