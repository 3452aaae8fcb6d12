#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// The one pass over all words that follow the header. It declares types and constants, notes
// variables and entry points, and cuts functions into blocks.
void Decode(Reader& r, std::span<const uint32_t> words);

// Whether `inst` only carries debug information. If that is a line, it becomes the current one.
bool ReadDebugInstruction(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
