#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Notes a name or decoration on its target. Those that mean nothing to any target are ignored.
void ReadDecoration(Reader& r, Instruction inst);

// Adds what `from` sets to `to`.
void MergeDecorations(Decorations& to, const Decorations& from);

}  // namespace woad::spirv::reader
