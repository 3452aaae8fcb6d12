// What the optional operands of a load, a store or a texel access say about its memory.
#pragma once

#include <bit>

#include "spirv/reader/values.h"

namespace woad::spirv::reader {

// In Vulkan's memory model, a non-private access is coherent within the scope that it names, or
// else within that of some barrier. Writers make any barrier serve within the workgroup.
inline Uses CoherenceUses(const Reader& r, bool is_volatile, bool non_private, uint32_t scope_id) {
  const uint32_t scope = ConstantBits(r, scope_id);
  const bool local =
      scope == SpvScopeWorkgroup || scope == SpvScopeSubgroup || scope == SpvScopeInvocation;
  return (is_volatile ? Uses{kAccessedAsVolatile} : 0) |
         (non_private && !local ? Uses{kAccessedCoherently} : 0);
}

struct MemoryOperands {
  static constexpr uint32_t kScoped =
      SpvMemoryAccessMakePointerAvailableMask | SpvMemoryAccessMakePointerVisibleMask;

  bool Has(uint32_t any_of_bits) const { return (inst[at] & any_of_bits) != 0; }
  uint32_t argument_count() const {
    return std::popcount(inst[at] & (kScoped | SpvMemoryAccessAlignedMask));
  }
  // 0 if it is not given.
  uint32_t alignment() const { return Has(SpvMemoryAccessAlignedMask) ? inst[at + 1] : 0; }

  Uses uses(const Reader& r) const {
    if (inst[at] == 0) return 0;
    return CoherenceUses(r, Has(SpvMemoryAccessVolatileMask),
                         Has(SpvMemoryAccessNonPrivatePointerMask),
                         Has(kScoped) ? inst[at + argument_count()] : 0);
  }

  // OpCopyMemory may have a second set, which is then the source's.
  MemoryOperands OfSource() const {
    const uint32_t second = at + 1 + argument_count();
    return {inst, second < inst.size() ? second : at};
  }

  Instruction inst;
  // The word of the mask.
  uint32_t at;
};

}  // namespace woad::spirv::reader
