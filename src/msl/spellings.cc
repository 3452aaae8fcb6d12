#include "msl/spellings.h"

namespace woad::msl {

using namespace ir;

// clang-format off
std::string_view ScalarName(Scalar scalar) {
  switch (scalar) {
    case Scalar::kBool: return "bool";
    case Scalar::kI32:  return "int";
    case Scalar::kU32:  return "uint";
    case Scalar::kF32:  return "float";
    case Scalar::kF16:  return "half";
    case Scalar::kNone: case Scalar::kAbstractInt: case Scalar::kAbstractFloat: break;
    default:  // UNSPELLED
      break;
  }
  return "void";
}

std::string_view DimensionName(TextureDim dim) {
  switch (dim) {
    case TextureDim::k1D:        return "1d";
    case TextureDim::k2D:        return "2d";
    case TextureDim::k2DArray:   return "2d_array";
    case TextureDim::k3D:        return "3d";
    case TextureDim::kCube:      return "cube";
    case TextureDim::kCubeArray: return "cube_array";
    default:  // UNSPELLED
      break;
  }
  return {};
}

std::string_view SpellingOf(Op op) {
  using enum Op;
  switch (op) {
    case kBitcast:            return "as_type<$>(#)";
    // The fast ones give NaN for a large operand, and for two zeros.
    case kTanh:               return "precise::tanh";
    case kAtan2:              return "precise::atan2";
    case kFaceForward:        return "faceforward";
    case kInverseSqrt:        return "rsqrt";
    // `round` takes halves away from zero.
    case kRound:              return "rint";
    case kMinNumber:          return "fmin";
    case kMaxNumber:          return "fmax";

    case kCountLeadingZeros:  return "clz";
    case kCountTrailingZeros: return "ctz";
    case kCountOneBits:       return "popcount";
    case kExtractBits:        return "extract_bits";
    case kInsertBits:         return "insert_bits";
    case kReverseBits:        return "reverse_bits";

    case kPack4x8Snorm:       return "pack_float_to_snorm4x8";
    case kPack4x8Unorm:       return "pack_float_to_unorm4x8";
    case kPack2x16Snorm:      return "pack_float_to_snorm2x16";
    case kPack2x16Unorm:      return "pack_float_to_unorm2x16";
    case kPack2x16Float:      return "as_type<uint>(half2(#))";
    case kUnpack4x8Snorm:     return "unpack_snorm4x8_to_float";
    case kUnpack4x8Unorm:     return "unpack_unorm4x8_to_float";
    case kUnpack2x16Float:    return "float2(as_type<half2>(#))";

    case kDpdx: case kDpdxCoarse: case kDpdxFine: return "dfdx";
    case kDpdy: case kDpdyCoarse: case kDpdyFine: return "dfdy";
    case kFwidthCoarse: case kFwidthFine:         return "fwidth";

    case kAtomicLoad:     return "atomic_load_explicit(&@, memory_order_relaxed)";
    case kAtomicStore:    return "atomic_store_explicit(&@, #, memory_order_relaxed)";
    case kAtomicAdd:      return "atomic_fetch_add_explicit(&@, #, memory_order_relaxed)";
    case kAtomicSub:      return "atomic_fetch_sub_explicit(&@, #, memory_order_relaxed)";
    case kAtomicMax:      return "atomic_fetch_max_explicit(&@, #, memory_order_relaxed)";
    case kAtomicMin:      return "atomic_fetch_min_explicit(&@, #, memory_order_relaxed)";
    case kAtomicAnd:      return "atomic_fetch_and_explicit(&@, #, memory_order_relaxed)";
    case kAtomicOr:       return "atomic_fetch_or_explicit(&@, #, memory_order_relaxed)";
    case kAtomicXor:      return "atomic_fetch_xor_explicit(&@, #, memory_order_relaxed)";
    case kAtomicExchange: return "atomic_exchange_explicit(&@, #, memory_order_relaxed)";
    case kAtomicStoreMax: return "atomic_max_explicit(&@, as_type<ulong>(#), memory_order_relaxed)";
    case kAtomicStoreMin: return "atomic_min_explicit(&@, as_type<ulong>(#), memory_order_relaxed)";

    case kSubgroupAdd:            return "simd_sum";
    case kSubgroupExclusiveAdd:   return "simd_prefix_exclusive_sum";
    case kSubgroupInclusiveAdd:   return "simd_prefix_inclusive_sum";
    case kSubgroupMul:            return "simd_product";
    case kSubgroupExclusiveMul:   return "simd_prefix_exclusive_product";
    case kSubgroupInclusiveMul:   return "simd_prefix_inclusive_product";
    case kSubgroupMax:            return "simd_max";
    case kSubgroupMin:            return "simd_min";
    case kSubgroupAnd:            return "simd_and";
    case kSubgroupOr:             return "simd_or";
    case kSubgroupXor:            return "simd_xor";
    case kSubgroupAll:            return "simd_all";
    case kSubgroupAny:            return "simd_any";
    case kSubgroupBallot:         return "uint4(as_type<uint2>((simd_vote::vote_t)simd_ballot(#)), 0u, 0u)";
    case kSubgroupElect:          return "simd_is_first";
    case kSubgroupBroadcast:      return "simd_broadcast(#, ushort(#))";
    case kSubgroupBroadcastFirst: return "simd_broadcast_first";
    case kSubgroupShuffle:        return "simd_shuffle(#, ushort(#))";
    case kSubgroupShuffleDown:    return "simd_shuffle_down(#, ushort(#))";
    case kSubgroupShuffleUp:      return "simd_shuffle_up(#, ushort(#))";
    case kSubgroupShuffleXor:     return "simd_shuffle_xor(#, ushort(#))";
    case kQuadBroadcast:          return "quad_broadcast(#, ushort(#))";
    case kQuadSwapX:              return "quad_shuffle_xor(#, 1)";
    case kQuadSwapY:              return "quad_shuffle_xor(#, 2)";
    case kQuadSwapDiagonal:       return "quad_shuffle_xor(#, 3)";
    default:                      return Info(op).spelling;
  }
}

std::string_view SpellingOf(Intrinsic intrinsic) {
  switch (intrinsic) {
    case Intrinsic::kFrexp:           return "frexp";
    case Intrinsic::kCompareExchange: return "atomic_compare_exchange_weak_explicit(&@, &@, #, memory_order_relaxed, memory_order_relaxed)";
    case Intrinsic::kTextureFence:    return "@.fence()";
    case Intrinsic::kDiscardFragment: return "discard_fragment";
    case Intrinsic::kAsPacked: case Intrinsic::kComponent: case Intrinsic::kVolatileComponent: break;
  }
  return {};
}

std::string_view AttributeOf(BuiltinValue builtin) {
  using enum BuiltinValue;
  switch (builtin) {
    case kVertexIndex:          return "vertex_id";
    case kInstanceIndex:        return "instance_id";
    case kClipDistances:        return "clip_distance";
    case kPosition:             return "position";
    case kPointSize:            return "point_size";
    case kFrontFacing:          return "front_facing";
    case kFragDepth:            return "depth";
    case kPrimitiveIndex:       return "primitive_id";
    case kSampleIndex:          return "sample_id";
    case kSampleMask:           return "sample_mask";
    case kLocalInvocationId:    return "thread_position_in_threadgroup";
    case kLocalInvocationIndex: return "thread_index_in_threadgroup";
    case kGlobalInvocationId:   return "thread_position_in_grid";
    case kWorkgroupId:          return "threadgroup_position_in_grid";
    case kNumWorkgroups:        return "threadgroups_per_grid";
    case kSubgroupInvocationId: return "thread_index_in_simdgroup";
    case kSubgroupSize:         return "threads_per_simdgroup";
    case kSubgroupId:           return "simdgroup_index_in_threadgroup";
    case kNumSubgroups:         return "simdgroups_per_threadgroup";
    // These are locations, or are computed.
    case kNone: case kGlobalInvocationIndex: case kWorkgroupIndex: break;
    default:  // UNSPELLED
      break;
  }
  return {};
}
// clang-format on

std::string_view InterpolationOf(const IoAttributes& io) {
  if (io.interpolation == Interpolation::kFlat) return "flat";
  const bool is_linear = io.interpolation == Interpolation::kLinear;
  if (io.sampling == Sampling::kCentroid) {
    return is_linear ? "centroid_no_perspective" : "centroid_perspective";
  }
  if (io.sampling == Sampling::kSample) {
    return is_linear ? "sample_no_perspective" : "sample_perspective";
  }
  return is_linear ? "center_no_perspective" : "";
}

}  // namespace woad::msl
