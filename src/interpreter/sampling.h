// Where a texture's levels lie, and how a sampler reads them. WebGPU leaves the arithmetic to the
// platform, so this follows Vulkan's, without rounding any weight.
#pragma once

#include <array>
#include <cstdint>

#include "ir/types.h"
#include "woad/run.h"

namespace woad::interpreter {

std::array<uint32_t, 3> SizeAt(const BoundTexture& texture, TextureDim dim, uint32_t level);
// Saturates.
uint64_t TexelsBefore(const BoundTexture& texture, TextureDim dim, uint32_t level);

using Point = std::array<double, 3>;

struct Lookup {
  // For a cube, a direction.
  Point coords;
  int64_t layer = 0;
  std::array<int32_t, 3> offset = {};
  // What the sampler compares each texel with.
  float reference = 0;
};

class TextureSampler {
 public:
  TextureSampler(const BoundTexture& texture, const ir::Type& type, const BoundSampler& sampler)
      : texture_(texture), type_(type), sampler_(sampler) {}

  // From the change in the coordinates to the next pixel, across and down.
  double LevelOfDetail(const Point& coords, const Point& ddx, const Point& ddy) const;
  Texel Sample(const Lookup& lookup, double level) const;
  Texel SampleBaseClampedToEdge(Lookup lookup) const;
  Texel Gather(const Lookup& lookup, uint32_t component) const;

 private:
  using Color = std::array<double, 4>;
  using Index = std::array<int64_t, 3>;

  // The texels around a point.
  struct Footprint {
    const Texel* level;
    std::array<uint32_t, 3> size;
    // The first layer, for a cube that of its first face.
    int64_t layer;
    uint32_t face;
    Index least;
    // The share of the texel after the least, in each dimension.
    Point weights;
    float reference;
  };

  Footprint Locate(const Lookup& lookup, uint32_t level, bool is_linear) const;
  // Each bit of `corner` steps to the next texel in one dimension.
  Texel Fetch(const Footprint& footprint, uint32_t corner) const;
  Texel FetchFromCube(const Footprint& footprint, int64_t x, int64_t y) const;
  Texel Read(const Footprint& footprint, const Index& index) const;
  void AddFiltered(const Lookup& lookup, uint32_t level, bool is_linear, double share,
                   Color& sum) const;

  const BoundTexture& texture_;
  const ir::Type& type_;
  const BoundSampler& sampler_;
};

}  // namespace woad::interpreter
