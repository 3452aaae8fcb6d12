// How SPIR-V spells the IR's enumerations. Max stands for what never reaches a printer.
#pragma once

#include "base/spirv.h"

#include "ir/enums.h"

namespace woad::spirv::writer {

template <typename Enum>
struct Capable {
  Enum value;
  SpvCapability capability = SpvCapabilityShader;
};

struct ModeSpelling {
  uint16_t mode;
  uint16_t capability = SpvCapabilityShader;
  // The operand of a mode that controls floats of this width.
  uint16_t bits = 0;
};

// What arithmetic on the type needs.
SpvCapability CapabilityOf(ir::Scalar scalar);
Capable<SpvExecutionModel> ModelOf(Stage stage);
ModeSpelling SpellingOf(ir::ExecutionMode mode);
SpvStorageClass StorageClassOf(ir::AddressSpace space);
SpvDim DimOf(TextureDim dim);
// bgra8unorm has no name in SPIR-V, and gives Unknown.
Capable<SpvImageFormat> ImageFormatOf(TexelFormat format);
// The capability is the one that a fragment shader needs, if it has the builtin.
Capable<SpvBuiltIn> BuiltInOf(BuiltinValue builtin);

}  // namespace woad::spirv::writer
