#include "msl/reserved_words.h"

#include <algorithm>

#include "msl/helpers.h"
#include "text/word_set.h"

namespace woad::msl {
namespace {

constexpr text::WordSet<1024> kWords(
    // C++.
    "alignas alignof and and_eq asm auto bitand bitor break case catch char8_t char16_t char32_t "
    "class co_await co_return co_yield compl concept const const_cast consteval constexpr "
    "constinit continue decltype default defined delete do dynamic_cast else enum explicit export "
    "extern false final for friend goto if inline main mutable namespace new noexcept not not_eq "
    "nullptr operator or or_eq override private protected public register reinterpret_cast "
    "requires restrict return signed sizeof static static_assert static_cast std struct switch "
    "template this thread_local throw true try typedef typeid typename typeof union unsigned "
    "using virtual void volatile wchar_t while xor xor_eq "
    // MSL's keywords, namespaces and macros.
    "coherent constant device fragment kernel object_data ray_data thread threadgroup vertex "
    "metal simd fast precise raytracing interpolation assert offsetof NULL NAN INFINITY MAXFLOAT "
    "MAXHALF MAXBFLOAT HUGE_VAL HUGE_VALF HUGE_VALH HUGE_VALBF CHAR_BIT CHAR_MAX CHAR_MIN "
    "SCHAR_MAX SCHAR_MIN UCHAR_MAX SHRT_MAX SHRT_MIN USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX "
    "LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX SIZE_MAX FP_ILOGB0 FP_ILOGBNAN "
    // Its types, besides scalars, vectors and matrices.
    "access address array array_ref atomic bias bool_constant border_color compare_func component "
    "conditional conditional_t coord depth2d depth2d_array depth2d_ms depth2d_ms_array depthcube "
    "depthcube_array enable_if enable_if_t false_type filter gradient2d gradient3d gradientcube "
    "imageblock int8_t int16_t int32_t int64_t integral_constant interpolant intptr_t "
    "is_arithmetic is_array is_class is_const is_convertible is_empty is_enum is_floating_point "
    "is_function is_integral is_pointer is_reference is_same is_same_v is_scalar is_signed "
    "is_unsigned is_vector is_void level lod_clamp mag_filter make_signed make_unsigned matrix "
    "max_anisotropy mem_flags mesh mesh_grid_properties min_filter min_lod_clamp mip_filter "
    "nullptr_t numeric_limits os_log os_log_default packed_vec patch_control_point ptrdiff_t "
    "r_address reduction remove_cv remove_reference s_address sampler size_t t_address texture1d "
    "texture1d_array texture2d texture2d_array texture2d_ms texture2d_ms_array texture3d "
    "texture_buffer texturecube texturecube_array topology true_type uint8_t uint16_t uint32_t "
    "uint64_t uintptr_t uniform vec visible_function_table command_buffer compute_command "
    "render_command compute_pipeline_state render_pipeline_state primitive_type r8unorm r8snorm "
    "r16unorm r16snorm rg8unorm rg8snorm rg16unorm rg16snorm rgba8unorm rgba8snorm rgba16unorm "
    "rgba16snorm srgba8unorm rgb10a2 rg11b10f rgb9e5 sparse_color vertex_value tensor "
    "imageblock_slice imageblock_layout_implicit imageblock_layout_explicit "
    // Its functions.
    "abs absdiff acos acosh addsat all any as_type asin asinh atan atan2 atanh ceil clamp clz "
    "copysign cos cosh cospi cross ctz determinant dfdx dfdy discard_fragment distance "
    "distance_squared divide dot exp exp10 exp2 extract_bits fabs faceforward fdim floor fma fmax "
    "fmax3 fmedian3 fmin fmin3 fmod fract frexp fwidth get_num_samples get_sample_position hadd "
    "ilogb insert_bits is_function_constant_defined is_null_texture isfinite isinf isnan isnormal "
    "isordered isunordered ldexp length length_squared log log10 log2 mad24 madhi madsat "
    "make_filled_simdgroup_matrix max max3 median3 min min3 mix modf mul24 mulhi nextafter "
    "normalize popcount pow powr reflect refract reverse_bits rhadd rint rotate round rsqrt "
    "saturate select sign signbit sin sincos sinh sinpi smoothstep sqrt step subsat tan tanh "
    "tanpi transpose trunc");

constexpr text::WordSet<32> kScalars(
    "bfloat bool char double float half int long short uchar uint ulong ushort");

// Families of functions, enumerators and macros, which grow with each version.
// clang-format off
constexpr std::string_view kPrefixes[] = {
    "atomic_", "memory_order", "memory_coherence", "thread_scope", "threadgroup_", "simd_",
    "simdgroup_", "quad_", "pack_float_to_", "pack_half_to_", "unpack_snorm", "unpack_unorm", "M_",
    "FLT_", "DBL_", "HALF_", "BFLT_", "METAL_", "ATOMIC_", kHelperPrefix};
// clang-format on

// Such as `float`, `packed_half3` or `float4x4`.
bool IsNumericType(std::string_view name) {
  const auto remove_size = [&] {
    const bool has_size = name.size() > 2 && name.back() >= '2' && name.back() <= '4';
    if (has_size) name.remove_suffix(1);
    return has_size;
  };
  if (remove_size() && name.back() == 'x') {
    name.remove_suffix(1);
    remove_size();
  }
  if (name.size() > 7 && name.starts_with("packed_")) name.remove_prefix(7);
  return kScalars.Has(name);
}

}  // namespace

bool IsReserved(std::string_view name) {
  if (kWords.Has(name) || IsNumericType(name)) return true;
  if (name.find('_') == std::string_view::npos) return false;
  // C++ keeps these for the implementation at module scope.
  if (name[0] == '_') return true;
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) {
    return name[0] == prefix[0] && name.starts_with(prefix);
  });
}

}  // namespace woad::msl
