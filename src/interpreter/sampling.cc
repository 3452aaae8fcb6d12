#include "interpreter/sampling.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace woad::interpreter {
namespace {

using Address = BoundSampler::Address;
using Filter = BoundSampler::Filter;

// For each face of a cube, the directions of its columns, of its rows, and of its center.
constexpr std::array<Point, 3> kFaces[] = {
    {{{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}}, {{{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}}},
    {{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}}},   {{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}},
    {{{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}},  {{{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}}};

double Dot(const Point& a, const Point& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

// Ties go to z, and then to y.
uint32_t FaceOf(const Point& direction) {
  uint32_t axis = 0;
  for (const uint32_t other : {1U, 2U}) {
    if (std::abs(direction[other]) >= std::abs(direction[axis])) axis = other;
  }
  return 2 * axis + (direction[axis] < 0 ? 1 : 0);
}

// From 0 to 1.
Point OnFace(uint32_t face, const Point& direction) {
  const auto& [across, down, out] = kFaces[face];
  const double depth = 2 * Dot(direction, out);
  return {Dot(direction, across) / depth + 0.5, Dot(direction, down) / depth + 0.5, 0};
}

// A NaN gives `low`.
double Clamp(double value, double low, double high) {
  return value > low ? std::min(value, high) : low;
}

int64_t Wrap(int64_t index, int64_t size, Address address) {
  if (index >= 0 && index < size) return index;
  if (address == Address::kClampToEdge) return index < 0 ? 0 : size - 1;
  const int64_t period = address == Address::kRepeat ? size : 2 * size;
  const int64_t within = (index % period + period) % period;
  return within < size ? within : period - 1 - within;
}

uint32_t BitsOf(double value) { return std::bit_cast<uint32_t>(static_cast<float>(value)); }

}  // namespace

std::array<uint32_t, 3> SizeAt(const BoundTexture& texture, TextureDim dim, uint32_t level) {
  const auto halved = [&](uint32_t size) { return std::max(size >> level, 1U); };
  return {halved(texture.size[0]), halved(texture.size[1]),
          dim == TextureDim::k3D ? halved(texture.size[2]) : texture.size[2]};
}

uint64_t TexelsBefore(const BoundTexture& texture, TextureDim dim, uint32_t level) {
  uint64_t total = 0;
  for (uint32_t i = 0; i < level; ++i) {
    uint64_t count = texture.samples;
    for (const uint32_t size : SizeAt(texture, dim, i))
      count = std::min<uint64_t>(count * size, UINT32_MAX);
    total += count;
  }
  return total;
}

double TextureSampler::LevelOfDetail(const Point& coords, const Point& ddx,
                                     const Point& ddy) const {
  const auto squared_texels = [&](Point slope) {
    if (ir::IsCube(type_.dim)) {
      // The derivative of OnFace.
      const auto& [across, down, out] = kFaces[FaceOf(coords)];
      const double depth = Dot(coords, out);
      const double depth_slope = Dot(slope, out);
      const auto along = [&](const Point& axis) {
        return (Dot(slope, axis) * depth - Dot(coords, axis) * depth_slope) / (2 * depth * depth);
      };
      slope = {along(across), along(down), 0};
    }
    for (size_t i = 0; i < slope.size(); ++i) slope[i] *= texture_.size[i];
    return Dot(slope, slope);
  };
  return std::log2(std::max(squared_texels(ddx), squared_texels(ddy))) / 2;
}

Texel TextureSampler::Sample(const Lookup& lookup, double level) const {
  level = Clamp(level, sampler_.lod_min, sampler_.lod_max);
  const bool is_linear = (level > 0 ? sampler_.min_filter : sampler_.mag_filter) == Filter::kLinear;
  level = Clamp(level, 0, texture_.levels - 1);
  // Integers cannot be filtered.
  const bool is_integer = !IsFloat(type_.scalar);
  if (sampler_.mipmap_filter == Filter::kNearest || is_integer) level = std::ceil(level + 0.5) - 1;
  const auto finer = static_cast<uint32_t>(level);
  if (is_integer) return Fetch(Locate(lookup, finer, false), 0);
  Color sum{};
  AddFiltered(lookup, finer, is_linear, 1 - (level - finer), sum);
  if (level > finer) AddFiltered(lookup, finer + 1, is_linear, level - finer, sum);
  return {BitsOf(sum[0]), BitsOf(sum[1]), BitsOf(sum[2]), BitsOf(sum[3])};
}

Texel TextureSampler::SampleBaseClampedToEdge(Lookup lookup) const {
  for (size_t i = 0; i < 2; ++i) {
    const double half_texel = 0.5 / texture_.size[i];
    lookup.coords[i] = Clamp(lookup.coords[i], half_texel, 1 - half_texel);
  }
  BoundSampler at_base = sampler_;
  at_base.lod_min = at_base.lod_max = 0;
  return TextureSampler(texture_, type_, at_base).Sample(lookup, 0);
}

Texel TextureSampler::Gather(const Lookup& lookup, uint32_t component) const {
  const Footprint footprint = Locate(lookup, 0, true);
  const auto at = [&](uint32_t corner) { return Fetch(footprint, corner)[component]; };
  return {at(2), at(3), at(1), at(0)};
}

void TextureSampler::AddFiltered(const Lookup& lookup, uint32_t level, bool is_linear, double share,
                                 Color& sum) const {
  const Footprint footprint = Locate(lookup, level, is_linear);
  const uint32_t dimensions = is_linear ? ir::SizeCount(type_.dim) : 0;
  for (uint32_t corner = 0; corner < 1U << dimensions; ++corner) {
    double weight = share;
    for (uint32_t i = 0; i < dimensions; ++i)
      weight *= (corner >> i & 1) != 0 ? footprint.weights[i] : 1 - footprint.weights[i];
    // A neighbor that has no share may be infinite.
    if (weight == 0) continue;
    const Texel texel = Fetch(footprint, corner);
    for (size_t i = 0; i < sum.size(); ++i) sum[i] += weight * std::bit_cast<float>(texel[i]);
  }
}

TextureSampler::Footprint TextureSampler::Locate(const Lookup& lookup, uint32_t level,
                                                 bool is_linear) const {
  const bool is_cube = ir::IsCube(type_.dim);
  const int64_t faces = is_cube ? 6 : 1;
  Footprint footprint = {
      .level = &texture_.texels[TexelsBefore(texture_, type_.dim, level)],
      .size = SizeAt(texture_, type_.dim, level),
      .layer = faces * std::clamp<int64_t>(lookup.layer, 0, texture_.size[2] / faces - 1),
      .face = is_cube ? FaceOf(lookup.coords) : 0,
      .reference = lookup.reference};
  const Point coords = is_cube ? OnFace(footprint.face, lookup.coords) : lookup.coords;
  for (uint32_t i = 0; i < ir::SizeCount(type_.dim); ++i) {
    const double size = footprint.size[i];
    const double texels = is_cube ? Clamp(coords[i] * size, 0, is_linear ? size : size - 1)
                                  : Clamp(coords[i] * size, -0x1p52, 0x1p52) + lookup.offset[i];
    const double from_center = is_linear ? texels - 0.5 : texels;
    const double least = std::floor(from_center);
    footprint.least[i] = static_cast<int64_t>(least);
    footprint.weights[i] = from_center - least;
  }
  return footprint;
}

Texel TextureSampler::Fetch(const Footprint& footprint, uint32_t corner) const {
  Index index = footprint.least;
  for (size_t i = 0; i < index.size(); ++i) index[i] += corner >> i & 1;
  if (ir::IsCube(type_.dim)) return FetchFromCube(footprint, index[0], index[1]);
  for (size_t i = 0; i < index.size(); ++i)
    index[i] = Wrap(index[i], footprint.size[i], sampler_.address[i]);
  return Read(footprint, index);
}

// A texel beyond an edge is on the next face, and one beyond a corner is the mean of the three
// there.
Texel TextureSampler::FetchFromCube(const Footprint& footprint, int64_t x, int64_t y) const {
  const int64_t last = int64_t{footprint.size[0]} - 1;
  const int64_t inner_x = std::clamp<int64_t>(x, 0, last);
  const int64_t inner_y = std::clamp<int64_t>(y, 0, last);
  if (x == inner_x && y == inner_y) return Read(footprint, {x, y, footprint.face});
  if (x != inner_x && y != inner_y) {
    Texel mean = FetchFromCube(footprint, inner_x, inner_y);
    const Texel beside = FetchFromCube(footprint, x, inner_y);
    const Texel below = FetchFromCube(footprint, inner_x, y);
    const auto real = [](uint32_t bits) { return double{std::bit_cast<float>(bits)}; };
    for (size_t i = 0; i < mean.size() && IsFloat(type_.scalar); ++i)
      mean[i] = BitsOf((real(mean[i]) + real(beside[i]) + real(below[i])) / 3);
    return mean;
  }
  // The direction of the texel's center in the plane of its own face points into the right texel.
  const auto& [across, down, out] = kFaces[footprint.face];
  Point direction{};
  for (size_t i = 0; i < direction.size(); ++i) {
    direction[i] = across[i] * static_cast<double>(2 * x - last) +
                   down[i] * static_cast<double>(2 * y - last) + out[i] * footprint.size[0];
  }
  const uint32_t face = FaceOf(direction);
  const Point on_face = OnFace(face, direction);
  return Read(footprint, {static_cast<int64_t>(on_face[0] * footprint.size[0]),
                          static_cast<int64_t>(on_face[1] * footprint.size[0]), face});
}

Texel TextureSampler::Read(const Footprint& footprint, const Index& index) const {
  const auto& [x, y, z] = index;
  const Texel& texel =
      footprint.level[((footprint.layer + z) * footprint.size[1] + y) * footprint.size[0] + x];
  if (!sampler_.compare) return texel;
  const auto depth = std::bit_cast<float>(texel[0]);
  const int order = footprint.reference < depth ? 0 : footprint.reference == depth ? 1 : 2;
  return {BitsOf(static_cast<int>(*sampler_.compare) >> order & 1)};
}

}  // namespace woad::interpreter
