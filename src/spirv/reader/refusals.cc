#include "spirv/reader/names.h"

namespace woad::spirv::reader {
namespace {

struct Named {
  uint32_t first;
  uint32_t last;
  const char* name;
};

constexpr Named kTypes[] = {
    {SpvOpTypeOpaque, SpvOpTypeOpaque, "OpenCL's types"},
    {SpvOpTypeEvent, SpvOpTypePipe, "OpenCL's types"},
    {SpvOpTypeCooperativeMatrixNV, SpvOpTypeCooperativeMatrixNV, "NVIDIA's cooperative matrices"},
};

}  // namespace

void RefuseInstruction(Reader& r, Instruction inst) {
  if (inst.op() == SpvOpExtInst && r.ids[inst[3]].kind == Kind::kUnknownSet) {
    r.errors.Unsupported("the instruction set '", *r.ids[inst[3]].text, '\'');
  } else {
    r.errors.Unsupported(OpcodeName(inst.op()));
  }
}

std::string_view UnsupportedTypeName(uint32_t opcode) {
  for (const Named& row : kTypes) {
    if (opcode >= row.first && opcode <= row.last) return row.name;
  }
  return {};
}

}  // namespace woad::spirv::reader
