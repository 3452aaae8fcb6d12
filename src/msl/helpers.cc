#include "msl/helpers.h"

#include <iterator>

#include "base/concat.h"

namespace woad::msl {
namespace {

struct Helper {
  std::string_view name;
  std::string_view definition;
};

constexpr Helper kHelpers[] = {
    {"woad_zero", "volatile constexpr constant uint woad_zero = 0u;"},
    // A pointer can point to a struct, but not to a texture.
    {"woad_descriptor", "template <typename T>\nstruct woad_descriptor {\n  T value;\n};"},
    // A ballot's bits are undefined past the size of the SIMD-group.
    {"woad_ballot", R"(static uint4 woad_ballot(bool condition, uint size) {
  ulong bits = (simd_vote::vote_t)simd_ballot(condition) & (~0ul >> (64u - size));
  return uint4(as_type<uint2>(bits), 0u, 0u);
})"},
    {"woad_ray_query", R"(using woad_ray_query =
    raytracing::intersection_query<raytracing::instancing, raytracing::triangle_data>;)"},
    {"woad_reset", R"(static void woad_reset(
    thread woad_ray_query& query, raytracing::instance_acceleration_structure scene, uint flags,
    uint mask, float3 origin, float t_min, float3 direction, float t_max) {
  using namespace raytracing;
  intersection_params params;
  params.accept_any_intersection((flags & 0x4u) != 0u);
  if (flags & 0x3u)
    params.force_opacity(flags & 0x1u ? forced_opacity::opaque : forced_opacity::non_opaque);
  if (flags & 0x30u)
    params.set_triangle_cull_mode(flags & 0x10u ? triangle_cull_mode::back : triangle_cull_mode::front);
  if (flags & 0xC0u)
    params.set_opacity_cull_mode(flags & 0x40u ? opacity_cull_mode::opaque : opacity_cull_mode::non_opaque);
  if (flags & 0x300u)
    params.set_geometry_cull_mode(flags & 0x100u ? geometry_cull_mode::triangle : geometry_cull_mode::bounding_box);
  query.reset(ray(origin, direction, t_min, t_max), scene, mask & 0xFFu, params);
})"},
    {"woad_sparse", R"(template <typename Result, typename T>
static Result woad_sparse(sparse_color<T> color) {
  return Result{color.value(), int(color.resident())};
})"},
};

}  // namespace

std::string_view Helpers::Use(std::string_view text) {
  for (size_t i = 0; i < std::size(kHelpers); ++i) {
    if (text.starts_with(kHelpers[i].name)) used_ |= 1U << i;
  }
  return text;
}

std::string Helpers::Header() const {
  std::string header = "#include <metal_stdlib>\nusing namespace metal;\n\n";
  for (size_t i = 0; (used_ >> i) != 0; ++i) {
    if ((used_ >> i & 1) != 0) Append(header, kHelpers[i].definition, "\n\n");
  }
  return header;
}

}  // namespace woad::msl
