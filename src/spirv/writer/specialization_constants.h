#pragma once

#include "spirv/writer/declarations.h"

namespace woad::spirv::writer {

// Declares the overrides that raise/open_overrides.h left, before anything that may use them.
void DeclareSpecializationConstants(raise::Context& context, Sections& sections,
                                    Declarations& declared, DebugInfo& debug);

// An integer constant or override as one of the other signedness.
SpvId WithSignedness(ir::TypeId type, SpvId constant, Sections& sections, Declarations& declared);

}  // namespace woad::spirv::writer
