// Decides which types carry offsets and strides, and which are blocks.
//
// Buffers need an explicit layout. Up to SPIR-V 1.4, Vulkan also lets function and private
// variables have one, so one SPIR-V type serves both; workgroup variables must not. Later versions
// have two types: see Declarations::TypeInBuffer.
#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"

namespace woad::spirv::writer {

// Knows the types that the module has when it is made.
class Layouts {
 public:
  explicit Layouts(ir::Module& m);

  // Whether it is an array or struct that some buffer holds.
  bool IsExplicit(ir::TypeId type) const { return (Uses(type) & kInBuffer) != 0; }
  // Whether it is a struct that is only ever a whole buffer. A buffer of any other type is wrapped
  // in a block of its own, since blocks cannot nest.
  bool IsBlock(ir::TypeId type) const { return Uses(type) == (kInBuffer | kWholeBuffer); }

 private:
  enum Use : uint8_t { kInBuffer = 1, kWholeBuffer = 2, kElsewhere = 4 };

  uint8_t Uses(ir::TypeId type) const {
    return type.index >= ir::kFixedTypeCount && type.index < uses_.size() ? uses_[type.index] : 0;
  }

  std::span<uint8_t> uses_;
};

}  // namespace woad::spirv::writer
