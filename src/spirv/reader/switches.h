// The IR switches only on 32 bits. A narrower selector is extended, as its literals already are. A
// wider one becomes the position in OpSwitch of the literal that it equals, or 0.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Sets `literal_words` of each block whose switch has a 64-bit selector.
void FindWideSwitches(Reader& r, FunctionInfo& function);

// What stands for the literal that starts at word `at` of the block's switch.
inline uint32_t CaseSelector(const BasicBlock& block, uint32_t at) {
  return block.literal_words == 1 ? block.terminator[at] : at;
}

// An i32 or u32.
Value SwitchSelector(Reader& r, const BasicBlock& block);

}  // namespace woad::spirv::reader
