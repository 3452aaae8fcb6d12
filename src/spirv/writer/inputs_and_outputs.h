#pragma once

#include "spirv/writer/sections.h"

namespace woad::spirv::writer {

// Says how `variable`, which declares the global `id`, is connected, and requires what that needs.
void DecorateInputOrOutput(const ir::Module& m, ir::GlobalId id, SpvId variable, Stage stage,
                           Sections& sections);

}  // namespace woad::spirv::writer
