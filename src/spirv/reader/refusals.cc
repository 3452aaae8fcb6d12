#include "spirv/reader/names.h"

namespace woad::spirv::reader {
namespace {

struct Named {
  uint32_t first;
  uint32_t last;
  const char* name;
};

// Numbers stand where the enumerant is newer than the oldest headers that woad builds with.
constexpr Named kInstructions[] = {
    {SpvOpImageTexelPointer, SpvOpImageTexelPointer, "image atomics (OpImageTexelPointer)"},
    {SpvOpPtrAccessChain, SpvOpPtrAccessChain, "variable pointers (OpPtrAccessChain)"},
    {SpvOpPtrEqual, SpvOpPtrDiff, "comparisons of pointers"},
    {SpvOpImageQueryLod, SpvOpImageQueryLod, "OpImageQueryLod"},
    {SpvOpConvertPtrToU, SpvOpConvertUToPtr, "physical pointers"},
    {SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseTexelsResident, "sparse images"},
    {SpvOpImageSparseRead, SpvOpImageSparseRead, "sparse images"},
    {SpvOpAtomicFMinEXT, SpvOpAtomicFMaxEXT, "atomic arithmetic on floats"},
    {SpvOpAtomicFAddEXT, SpvOpAtomicFAddEXT, "atomic arithmetic on floats"},
    {4457, 4460, "cooperative matrices"},
};

constexpr Named kTypes[] = {
    {SpvOpTypeOpaque, SpvOpTypeOpaque, "OpenCL's types"},
    {SpvOpTypeEvent, SpvOpTypePipe, "OpenCL's types"},
    {SpvOpTypeRayQueryKHR, SpvOpTypeRayQueryKHR, "ray queries"},
    {SpvOpTypeAccelerationStructureKHR, SpvOpTypeAccelerationStructureKHR,
     "acceleration structures"},
    {SpvOpTypeCooperativeMatrixNV, SpvOpTypeCooperativeMatrixNV, "NVIDIA's cooperative matrices"},
};

std::string_view Find(std::span<const Named> names, uint32_t number) {
  for (const Named& row : names) {
    if (number >= row.first && number <= row.last) return row.name;
  }
  return {};
}

}  // namespace

void RefuseInstruction(Reader& r, Instruction inst) {
  const std::string_view name = Find(kInstructions, inst.op());
  if (!name.empty()) {
    r.errors.Unsupported(name);
  } else if (inst.op() == SpvOpExtInst && r.ids[inst[3]].kind == Kind::kUnknownSet) {
    r.errors.Unsupported("the instruction set '", *r.ids[inst[3]].text, '\'');
  } else {
    r.errors.Unsupported(OpcodeName(inst.op()));
  }
}

std::string_view UnsupportedTypeName(uint32_t opcode) { return Find(kTypes, opcode); }

}  // namespace woad::spirv::reader
