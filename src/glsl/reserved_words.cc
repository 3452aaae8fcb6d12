#include "glsl/reserved_words.h"

#include <cstring>
#include <initializer_list>

#include "glsl/spellings.h"
#include "text/word_set.h"

namespace woad::glsl {
namespace {

constexpr text::WordSet<2048> kWords(
    // Keywords, and words kept for the future.
    "attribute const uniform varying buffer shared coherent volatile restrict readonly writeonly "
    "atomic_uint layout centroid flat smooth noperspective patch sample invariant precise break "
    "continue do for while switch case default if else subroutine in out inout int void bool true "
    "false float double discard return uint lowp mediump highp precision struct common partition "
    "active asm class union enum typedef template this resource goto inline noinline public "
    "static extern external interface long short half fixed unsigned superp input output filter "
    "sizeof cast namespace using packed row_major main defined demote terminateInvocation "
    "devicecoherent "
    "queuefamilycoherent workgroupcoherent subgroupcoherent shadercallcoherent nonprivate sampler "
    "samplerShadow subpassInput subpassInputMS isubpassInput isubpassInputMS usubpassInput "
    "usubpassInputMS f16subpassInput f16subpassInputMS spirv_instruction spirv_execution_mode "
    "spirv_execution_mode_id spirv_decorate spirv_decorate_id spirv_decorate_string spirv_type "
    "spirv_storage_class spirv_by_reference spirv_literal int8_t int16_t int32_t int64_t uint8_t "
    "uint16_t uint32_t uint64_t float16_t float32_t float64_t VULKAN "
    // Those of the ray and mesh extensions that start with a capital.
    "EmitMeshTasksEXT SetMeshOutputsEXT "
    // The macros of directives.cc.
    "HINT_UNROLL HINT_DONT_UNROLL HINT_FLATTEN HINT_DONT_FLATTEN "
    // Built-in functions.
    "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 "
    "log2 sqrt inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp "
    "mix step smoothstep isnan isinf fma frexp ldexp length distance dot cross normalize "
    "ftransform faceforward reflect refract matrixCompMult outerProduct transpose determinant "
    "inverse lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all not "
    "uaddCarry usubBorrow umulExtended imulExtended bitfieldExtract bitfieldInsert "
    "bitfieldReverse bitCount findLSB findMSB min3 max3 mid3 floatBitsToInt floatBitsToUint "
    "intBitsToFloat uintBitsToFloat doubleBitsToInt64 doubleBitsToUint64 int64BitsToDouble "
    "uint64BitsToDouble float16BitsToInt16 float16BitsToUint16 int16BitsToFloat16 "
    "uint16BitsToFloat16 halfBitsToInt16 halfBitsToUint16 int16BitsToHalf uint16BitsToHalf "
    "packUnorm2x16 unpackUnorm2x16 packSnorm2x16 unpackSnorm2x16 packUnorm4x8 unpackUnorm4x8 "
    "packSnorm4x8 unpackSnorm4x8 packHalf2x16 unpackHalf2x16 packDouble2x32 unpackDouble2x32 "
    "packFloat2x16 unpackFloat2x16 packInt2x16 unpackInt2x16 packUint2x16 unpackUint2x16 "
    "packInt4x16 unpackInt4x16 packUint4x16 unpackUint4x16 packInt2x32 unpackInt2x32 packUint2x32 "
    "unpackUint2x32 pack8 unpack8 pack16 unpack16 pack32 unpack32 pack64 unpack64 texture "
    "textureSize textureQueryLod textureQueryLOD textureQueryLevels textureSamples textureProj "
    "textureLod textureOffset texelFetch texelFetchOffset textureProjOffset textureLodOffset "
    "textureProjLod textureProjLodOffset textureGrad textureGradOffset textureProjGrad "
    "textureProjGradOffset textureGather textureGatherOffset textureGatherOffsets "
    "subpassLoad atomicCounter atomicCounterIncrement atomicCounterDecrement "
    "atomicCounterAdd atomicCounterSubtract atomicCounterMin atomicCounterMax atomicCounterAnd "
    "atomicCounterOr atomicCounterXor atomicCounterExchange atomicCounterCompSwap atomicAdd "
    "atomicMin atomicMax atomicAnd atomicOr atomicXor atomicExchange atomicCompSwap atomicLoad "
    "atomicStore imageAtomicAdd imageAtomicMin imageAtomicMax imageAtomicAnd imageAtomicOr "
    "imageAtomicXor imageAtomicExchange imageAtomicCompSwap imageAtomicLoad imageAtomicStore "
    "imageSize imageSamples imageLoad imageStore dFdx dFdy dFdxFine dFdyFine dFdxCoarse "
    "dFdyCoarse fwidth fwidthFine fwidthCoarse interpolateAtCentroid interpolateAtSample "
    "interpolateAtOffset noise1 noise2 noise3 noise4 EmitVertex EndPrimitive EmitStreamVertex "
    "EndStreamPrimitive barrier controlBarrier memoryBarrier memoryBarrierAtomicCounter "
    "memoryBarrierBuffer memoryBarrierShared memoryBarrierImage groupMemoryBarrier anyInvocation "
    "allInvocations allInvocationsEqual countLeadingZeros countTrailingZeros absoluteDifference "
    "addSaturate subtractSaturate average averageRounded multiply32x16 subgroupBarrier "
    "subgroupMemoryBarrier subgroupMemoryBarrierBuffer subgroupMemoryBarrierShared "
    "subgroupMemoryBarrierImage subgroupElect subgroupAll subgroupAny subgroupAllEqual "
    "subgroupBroadcast subgroupBroadcastFirst subgroupBallot subgroupInverseBallot "
    "subgroupBallotBitExtract subgroupBallotBitCount subgroupBallotInclusiveBitCount "
    "subgroupBallotExclusiveBitCount subgroupBallotFindLSB subgroupBallotFindMSB subgroupShuffle "
    "subgroupShuffleXor subgroupShuffleUp subgroupShuffleDown subgroupRotate "
    "subgroupClusteredRotate subgroupQuadBroadcast subgroupQuadSwapHorizontal "
    "subgroupQuadSwapVertical subgroupQuadSwapDiagonal subgroupQuadAll subgroupQuadAny "
    "subgroupAdd subgroupMul subgroupMin subgroupMax subgroupAnd subgroupOr subgroupXor "
    "subgroupInclusiveAdd subgroupInclusiveMul subgroupInclusiveMin subgroupInclusiveMax "
    "subgroupInclusiveAnd subgroupInclusiveOr subgroupInclusiveXor subgroupExclusiveAdd "
    "subgroupExclusiveMul subgroupExclusiveMin subgroupExclusiveMax subgroupExclusiveAnd "
    "subgroupExclusiveOr subgroupExclusiveXor subgroupClusteredAdd subgroupClusteredMul "
    "subgroupClusteredMin subgroupClusteredMax subgroupClusteredAnd subgroupClusteredOr "
    "subgroupClusteredXor imageAtomicIncWrap imageAtomicDecWrap controlBarrierArrive "
    "controlBarrierWait length64 coopmat coopMatLoad coopMatStore coopMatMulAdd nontemporal "
    // glslang's own spelling.
    "halhBitsToInt16 ");

// The layout qualifiers and attributes that the printer writes, other than image formats.
constexpr text::WordSet<128> kQualifiers(
    "binding location index std140 std430 local_size_x local_size_y local_size_z depth_unchanged "
    "depth_less depth_greater early_fragment_tests unroll dont_unroll flatten dont_flatten "
    "post_depth_coverage pixel_interlock_ordered pixel_interlock_unordered "
    "sample_interlock_ordered sample_interlock_unordered shading_rate_interlock_ordered "
    "shading_rate_interlock_unordered points lines lines_adjacency triangles triangles_adjacency "
    "line_strip triangle_strip quads isolines equal_spacing fractional_even_spacing "
    "fractional_odd_spacing cw ccw point_mode vertices max_vertices invocations stream xfb_buffer "
    "xfb_offset xfb_stride");

constexpr text::WordSet<32> kVulkanQualifiers(
    "set offset push_constant constant_id local_size_x_id local_size_y_id local_size_z_id "
    "input_attachment_index max_primitives buffer_reference buffer_reference_align "
    "quad_derivatives full_quads primitive_culling extensions capabilities");

// Removes the first of `choices` that starts `text`.
template <size_t... kSizes>
[[gnu::always_inline]] inline bool Skip(std::string_view& text, const char (&... choices)[kSizes]) {
  return ((text.size() >= kSizes - 1 && std::memcmp(text.data(), choices, kSizes - 1) == 0 &&
           (text.remove_prefix(kSizes - 1), true)) ||
          ...);
}

// Such as `vec3`, `u16vec2`, `dmat2x4`, `isampler2DArray` and `texture2DLod`.
bool IsTypeOrOldFunction(std::string_view name) {
  std::string_view image = name;
  if (!Skip(image, "image") && Skip(name, "i", "u", "f", "b", "d", "h")) {
    Skip(name, "8", "16", "32", "64");
  }
  if (Skip(name, "vec", "mat")) {
    if (!Skip(name, "2", "3", "4")) return false;
    Skip(name, "x2", "x3", "x4");
    return name.empty();
  }
  return Skip(name, "sampler", "image", "texture", "shadow") &&
         Skip(name, "1D", "2D", "3D", "Cube", "Buffer", "External") &&
         name.find('_') == std::string_view::npos;
}

// The keywords and functions of extensions end in their vendor's tag.
bool HasVendorSuffix(std::string_view name) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  if (!is_capital(name.back()) || !is_capital(name[name.size() - 2]) || is_capital(name[0])) {
    return false;
  }
  for (const std::string_view vendor :
       {"AMD", "ARB", "ARM", "EXT", "INTEL", "KHR", "NV", "OES", "QCOM"}) {
    if (name.ends_with(vendor)) return true;
  }
  return false;
}

}  // namespace

bool IsReserved(std::string_view name) {
  if (name.size() < 2) return false;
  if (std::string_view rest = name; Skip(rest, "gl_", "GL_")) return true;
  return kWords.Has(name) ||
         (name.size() > 3 && (IsTypeOrOldFunction(name) || HasVendorSuffix(name)));
}

bool IsReservedInWebGl(std::string_view name) {
  return IsReserved(name) || name.starts_with("webgl_") || name.starts_with("_webgl_");
}

bool IsReservedAsVulkanTypeName(std::string_view name) { return kVulkanQualifiers.Has(name); }

bool IsReservedAsTypeName(std::string_view name) {
  return kQualifiers.Has(name) || IsImageFormatName(name);
}

}  // namespace woad::glsl
