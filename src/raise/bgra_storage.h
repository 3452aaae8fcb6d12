// Makes bgra8unorm storage textures rgba8unorm ones, for a host that binds them through such views:
//
//   textureStore(t, xy, v)    textureStore(t, xy, v.bgra)
//   textureLoad(t, xy)        textureLoad(t, xy).bgra
#pragma once

#include "ir/module.h"

namespace woad::raise {

// Returns whether it changed anything.
bool SwizzleBgraStorage(ir::Module& m);

}  // namespace woad::raise
