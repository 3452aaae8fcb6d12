// The scopes, semantics and operands that say who sees an access. The GLSL450 model says most of
// that in a variable's decorations. The Vulkan model bans those, and says it at each access: shared
// memory is "non-private", and barriers make it available and visible.
#pragma once

#include "ir/barrier.h"
#include "spirv/writer/declarations.h"

namespace woad::spirv::writer {

// The last operands of a load or store.
struct AccessOperands {
  void Add(uint32_t word) { words[count++] = word; }

  // Nothing, or a mask and what it announces: an alignment, then a scope.
  std::array<uint32_t, 3> words = {};
  uint32_t count = 0;
};

class MemoryModel {
 public:
  MemoryModel(const ir::Module& m, const Sections& sections, Declarations& declared);

  // A quick test before PointerOperands.
  bool MayHaveOperands(const ir::Inst& access) const {
    return may_have_operands_ || access.HasFlag(ir::kNontemporal);
  }

  SpvId Scope(ir::Scope scope);
  struct BarrierOperands {
    ir::Scope scope = ir::Scope::kNone;
    uint32_t semantics = SpvMemorySemanticsMaskNone;
  };
  // In a function that `stages` call.
  BarrierOperands OperandsOf(const ir::Barrier& barrier, StageSet stages) const;
  SpvId AtomicSemantics(ir::Value pointer);
  // Of a load or store, whole or cooperative.
  AccessOperands PointerOperands(const ir::Inst& access);
  // Of OpImageRead or OpImageWrite.
  AccessOperands TexelOperands(const ir::Type& texture, bool writes);

 private:
  struct Masks {
    uint32_t non_private;
    uint32_t coherent;
    uint32_t is_volatile;
  };

  uint8_t QualifiersOf(ir::Value pointer) const;
  AccessOperands Operands(uint32_t mask, uint32_t alignment, bool is_shared, uint8_t qualifiers,
                          Masks masks);

  const ir::Module& m_;
  Declarations& declared_;
  const bool is_vulkan_;
  const bool may_have_operands_ = is_vulkan_ || m_.MayHold(ir::Op::kDevicePointer);
  // Of all textures together, since a parameter may be any of them.
  uint8_t texture_qualifiers_ = 0;
};

}  // namespace woad::spirv::writer
