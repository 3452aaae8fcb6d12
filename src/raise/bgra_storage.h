// Makes bgra8unorm storage textures rgba8unorm ones, for a host that binds them through such views:
//
//   textureStore(t, xy, v)    textureStore(t, xy, v.bgra)
//   textureLoad(t, xy)        textureLoad(t, xy).bgra
#pragma once

#include "raise/context.h"

namespace woad::raise {

void SwizzleBgraStorage(Context& context);

}  // namespace woad::raise
