#include "glsl/spellings.h"

#include <algorithm>
#include <array>
#include <iterator>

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

// clang-format off
// In the order of the types' ids. Abstract types never get here.
constexpr std::string_view kNumericTypes[] = {
    "", "void",
    "bool", "bvec2", "bvec3", "bvec4",
    "int", "ivec2", "ivec3", "ivec4",
    "uint", "uvec2", "uvec3", "uvec4",
    "float", "vec2", "vec3", "vec4",
    "float16_t", "f16vec2", "f16vec3", "f16vec4",
    "", "", "", "", "", "", "", "",
    "mat2", "mat2x3", "mat2x4", "mat3x2", "mat3", "mat3x4", "mat4x2", "mat4x3", "mat4",
    "f16mat2", "f16mat2x3", "f16mat2x4", "f16mat3x2", "f16mat3", "f16mat3x4",
    "f16mat4x2", "f16mat4x3", "f16mat4",
};

constexpr std::string_view kImageFormats[] = {
    "",
    "rgba8", "rgba8_snorm", "rgba8ui", "rgba8i", "rgba16ui", "rgba16i", "rgba16f",
    "r32ui", "r32i", "r32f", "rg32ui", "rg32i", "rg32f",
    "rgba32ui", "rgba32i", "rgba32f", "",
    "rgba16", "rgba16_snorm", "rg8", "rg8_snorm", "rg8ui", "rg8i",
    "rg16", "rg16_snorm", "rg16ui", "rg16i", "rg16f",
    "r8", "r8_snorm", "r8ui", "r8i", "r16", "r16_snorm", "r16ui", "r16i", "r16f",
    "rgb10_a2", "rgb10_a2ui", "r11f_g11f_b10f",
};
// clang-format on
static_assert(std::size(kNumericTypes) == MatrixOf(Scalar::kF16, 4, 4).index + 1);
static_assert(std::size(kImageFormats) == static_cast<size_t>(TexelFormat::kRg11B10Ufloat) + 1);

}  // namespace

Spelling FunctionFor(Op op) {
  const uint8_t number = kRowNumbers[static_cast<size_t>(op)];
  if (number == 0) return {Info(op).spelling};
  const Row& row = kRows[number - 1];
  return {row.text.empty() ? Info(op).spelling : row.text, row.extension};
}

std::string_view NumericTypeName(TypeId type) { return kNumericTypes[type.index]; }

Spelling BuiltinVariable(BuiltinValue builtin, Stage stage, bool is_input) {
  using enum BuiltinValue;
  switch (builtin) {
    case kVertexIndex:
      return {"gl_VertexID"};
    case kInstanceIndex:
      return {"gl_InstanceID"};
    case kClipDistances:
      return {"gl_ClipDistance"};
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
      return {is_input ? "gl_SampleMaskIn[0]" : "gl_SampleMask[0]", Extension::kSampleVariables};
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
  }
  return {};
}

std::string_view ImageFormatName(TexelFormat format) {
  return kImageFormats[static_cast<size_t>(format)];
}

bool IsImageFormatName(std::string_view name) {
  return name.starts_with('r') && std::ranges::find(kImageFormats, name) != std::end(kImageFormats);
}

bool EsHasImageFormat(TexelFormat format) {
  return format <= TexelFormat::kR32Float ||
         (format >= TexelFormat::kRgba32Uint && format <= TexelFormat::kBgra8Unorm);
}

}  // namespace woad::glsl
