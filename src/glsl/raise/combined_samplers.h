// GLSL has one variable for a texture and its sampler, so each pair in use gets a global. A depth
// texture becomes a shadow sampler if it is paired with a comparison sampler, and otherwise an
// ordinary one.
//
//   var<handle> %t: texture_depth_2d         var<handle> %t_c: texture_depth_2d
//   var<handle> %s: sampler                  var<handle> %t_s: texture_2d<f32>
//   var<handle> %c: sampler_comparison
//
// GLSL ES reads and writes through one image variable only in the r32 formats. Any other read_write
// texture becomes a read-only and a write-only variable, which share an image unit.
//
// An array of textures gives an array of pairs. An array of samplers has constant indices, and each
// element counts as a sampler, unless they are the halves of an array of combined image-samplers.
//
// For Vulkan only a combined image-sampler gets such a global. The other variables stay as they
// are, and each call combines its texture and sampler.
#pragma once

#include <optional>
#include <span>

#include "base/arena_map.h"
#include "glsl/version.h"
#include "ir/builder.h"

namespace woad::glsl {

struct CombinedSampler {
  ir::GlobalId global = {};
  ir::GlobalId texture;
  // None for a texture that is only loaded, stored or queried, and for Vulkan.
  ir::GlobalId sampler = {};
  std::optional<uint32_t> sampler_element = {};
};

class CombinedSamplers {
 public:
  CombinedSamplers(ir::Module& m, const Version& version);

  // `texture` and `sampler` are loads of globals or of their elements. `access` matters to storage
  // textures.
  ir::Value Load(ir::Builder& b, ir::Value texture, ir::Value sampler, Access access);
  // For a query, which any variable of the texture can answer. Finish chooses one.
  ir::Value LoadAny(ir::Builder& b, ir::Value texture);

  std::span<const CombinedSampler> Finish();

 private:
  struct Key {
    ir::GlobalId texture;
    ir::GlobalId sampler;
    uint32_t sampler_element;
    ir::TypeId pointer;
  };

  bool StaysSeparate(ir::GlobalId texture) const;
  ir::GlobalId Find(CombinedSampler pair, ir::TypeId type);
  ir::TypeId CombinedType(ir::GlobalId texture, bool compares, Access access);

  ir::Module& m_;
  const Version& version_;
  ArenaMap<Key, ir::GlobalId> globals_;
  ArenaVector<CombinedSampler> list_;
  ArenaVector<ir::Value> queries_;
};

}  // namespace woad::glsl
