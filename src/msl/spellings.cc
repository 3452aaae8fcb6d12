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
    case Scalar::kI8:   return "char";
    case Scalar::kU8:   return "uchar";
    case Scalar::kI16:  return "short";
    case Scalar::kU16:  return "ushort";
    case Scalar::kI64:  return "long";
    case Scalar::kU64:  return "ulong";
    case Scalar::kNone: case Scalar::kF64: case Scalar::kAbstractInt: case Scalar::kAbstractFloat: break;
  }
  return "void";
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

    case kAtomicLoad: case kAtomicFloatLoad:        return "atomic_load_explicit(&@, memory_order_relaxed)";
    case kAtomicStore: case kAtomicFloatStore:      return "atomic_store_explicit(&@, #, memory_order_relaxed)";
    case kAtomicAdd: case kAtomicFloatAdd:          return "atomic_fetch_add_explicit(&@, #, memory_order_relaxed)";
    case kAtomicExchange: case kAtomicFloatExchange: return "atomic_exchange_explicit(&@, #, memory_order_relaxed)";
    case kAtomicSub:      return "atomic_fetch_sub_explicit(&@, #, memory_order_relaxed)";
    case kAtomicMax:      return "atomic_fetch_max_explicit(&@, #, memory_order_relaxed)";
    case kAtomicMin:      return "atomic_fetch_min_explicit(&@, #, memory_order_relaxed)";
    case kAtomicAnd:      return "atomic_fetch_and_explicit(&@, #, memory_order_relaxed)";
    case kAtomicOr:       return "atomic_fetch_or_explicit(&@, #, memory_order_relaxed)";
    case kAtomicXor:      return "atomic_fetch_xor_explicit(&@, #, memory_order_relaxed)";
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
    case kSubgroupElect:          return "simd_is_first()";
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
    case kQuadAll:                return "quad_all";
    case kQuadAny:                return "quad_any";

    case kTexelsResident:         return "bool";
    case kIsHelperInvocation:     return "simd_is_helper_thread()";
    case kInterpolateAtCentroid:  return "@.interpolate_at_centroid()";
    case kInterpolateAtSample:    return "@.interpolate_at_sample(uint(#))";
    case kInterpolateAtOffset:    return "@.interpolate_at_offset(#)";

    case kRayQueryInitialize:          return "woad_reset";
    case kRayQueryProceed:             return "@.next()";
    case kRayQueryTerminate:           return "@.abort()";
    case kRayQueryGenerate:            return "@.commit_bounding_box_intersection(#)";
    case kRayQueryConfirm:             return "@.commit_triangle_intersection()";
    case kRayQueryTMin:                return "@.get_ray_min_distance()";
    case kRayQueryWorldOrigin:         return "@.get_world_space_ray_origin()";
    case kRayQueryWorldDirection:      return "@.get_world_space_ray_direction()";
    case kRayQueryIsOpaqueBox:         return "(!@.is_candidate_non_opaque_bounding_box())";
    case kRayQueryInstanceCustomIndex: return "@.get_%_user_instance_id()";
    case kRayQueryInstanceIndex:       return "@.get_%_instance_id()";
    case kRayQueryGeometryIndex:       return "@.get_%_geometry_id()";
    case kRayQueryPrimitiveIndex:      return "@.get_%_primitive_id()";
    case kRayQueryBarycentrics:        return "@.get_%_triangle_barycentric_coord()";
    case kRayQueryFrontFace:           return "@.is_%_triangle_front_facing()";
    case kRayQueryObjectOrigin:        return "@.get_%_ray_origin()";
    case kRayQueryObjectDirection:     return "@.get_%_ray_direction()";
    case kRayQueryObjectToWorld:       return "@.get_%_object_to_world_transform()";
    case kRayQueryWorldToObject:       return "@.get_%_world_to_object_transform()";
    default:                           return Info(op).spelling;
  }
}

// Metal numbers no hit, a triangle and a box as SPIR-V does for a committed intersection.
std::string_view SpellingOf(Op op, bool is_committed) {
  if (op == Op::kRayQueryT) return is_committed ? "@.get_%_distance()" : "@.get_%_triangle_distance()";
  return is_committed ? "uint(@.get_%_intersection_type())"
                      : "uint(@.get_%_intersection_type() == raytracing::intersection_type::bounding_box)";
}

std::string_view SpellingOf(Intrinsic intrinsic) {
  using enum Intrinsic;
  switch (intrinsic) {
    case kAsPacked:             return "as_packed";
    case kComponent:            return "component";
    case kVolatileComponent:    return "volatile_component";
    case kFrexp:                return "frexp";
    case kCompareExchange:      return "atomic_compare_exchange_weak_explicit(&@, &@, #, memory_order_relaxed, memory_order_relaxed)";
    case kAtomicMin:            return "atomic_min_explicit(&@, #, memory_order_relaxed)";
    case kAtomicMax:            return "atomic_max_explicit(&@, #, memory_order_relaxed)";
    case kTextureFence:         return "@.fence()";
    case kClampedLevel:         return "@.calculate_clamped_lod(#, #)";
    case kUnclampedLevel:       return "@.calculate_unclamped_lod(#, #)";
    case kDiscardFragment:      return "discard_fragment()";
    case kSamplePosition:       return "get_sample_position";
    case kInterpolateAtCenter:  return "@.interpolate_at_center()";
    case kBallot:               return "woad_ballot";
    case kSimdgroupLoad:        return "simdgroup_load(#, &@, #, ulong2(0), #)";
    case kSimdgroupStore:       return "simdgroup_store(#, &@, #, ulong2(0), #)";
    case kSimdgroupMultiplyAdd: return "simdgroup_multiply_accumulate";
    case kOpaqueZero:           return "woad_zero";
  }
  return {};
}

std::string_view IntrinsicName(uint32_t intrinsic) {
  std::string_view spelling = SpellingOf(static_cast<Intrinsic>(intrinsic));
  if (spelling.starts_with("@.")) spelling.remove_prefix(2);
  return spelling.substr(0, spelling.find('('));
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
    case kPointCoord:           return "point_coord";
    case kLayer:                return "render_target_array_index";
    case kViewportIndex:        return "viewport_array_index";
    case kViewIndex:            return "amplification_id";
    case kBaseVertex:           return "base_vertex";
    case kBaseInstance:         return "base_instance";
    case kStencilReference:     return "stencil";
    case kBarycentric:          return "barycentric_coord";
    case kBarycentricLinear:    return "barycentric_coord, center_no_perspective";
    default:                    return {};
  }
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
