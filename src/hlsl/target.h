// What the compiler that will read the output can do.
#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "ir/types.h"
#include "woad/options.h"

namespace woad::hlsl {

struct Target {
  explicit Target(const WriteOptions& options)
      : fxc(options.format == Format::kHlslFxc), model(options.hlsl.shader_model) {}

  bool Has(ShaderModel least) const { return !fxc && model >= least; }

  // Reports that `construct` needs a shader model that this target is not.
  void Refuse(Diagnostics& diagnostics, SourcePoint where, std::string_view construct,
              ShaderModel least) const {
    const int minor = 2 * static_cast<int>(least);
    diagnostics.Error(where, construct, " needs shader model 6.", minor,
                      fxc ? ", which FXC lacks: use --format hlsl" : ": use",
                      minor == 0 ? "" : Concat(" --hlsl-shader-model 6.", minor));
  }

  bool fxc;
  ShaderModel model;
};

// Whether a texture's texel is a scalar in HLSL. Direct3D can always load from a writable texture
// of one 32-bit channel, but only if it is declared with one.
inline bool HasScalarTexel(const ir::Type& texture) {
  const bool one_word = InfoOf(texture.format).IsOneWord();
  return texture.IsDepth() || (one_word && texture.access == Access::kReadWrite);
}

}  // namespace woad::hlsl
