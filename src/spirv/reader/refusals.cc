#include "spirv/reader/refusals.h"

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
    {SpvOpUConvert, SpvOpSConvert, "8-, 16- and 64-bit integers"},
    {SpvOpConvertPtrToU, SpvOpConvertUToPtr, "physical pointers"},
    {SpvOpEmitVertex, SpvOpEndStreamPrimitive, "the geometry stage"},
    {SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseTexelsResident, "sparse images"},
    {SpvOpImageSparseRead, SpvOpImageSparseRead, "sparse images"},
    {SpvOpSubgroupBallotKHR, SpvOpSubgroupReadInvocationKHR,
     "subgroup operations other than OpGroupNonUniform's core ones"},
    {SpvOpTraceRayKHR, SpvOpTerminateRayKHR, "ray tracing"},
    {SpvOpRayQueryInitializeKHR, SpvOpRayQueryGetIntersectionTypeKHR, "ray queries"},
    {SpvOpReadClockKHR, SpvOpReadClockKHR, "OpReadClockKHR"},
    {SpvOpBeginInvocationInterlockEXT, SpvOpEndInvocationInterlockEXT, "fragment interlocks"},
    {SpvOpIsHelperInvocationEXT, SpvOpIsHelperInvocationEXT, "OpIsHelperInvocationEXT"},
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
    {SpvOpTypeCooperativeMatrixNV, SpvOpTypeCooperativeMatrixNV, "cooperative matrices"},
    {4456, 4456, "cooperative matrices"},
};

constexpr Named kStages[] = {
    {SpvExecutionModelTessellationControl, SpvExecutionModelTessellationEvaluation, "tessellation"},
    {SpvExecutionModelGeometry, SpvExecutionModelGeometry, "geometry"},
    {SpvExecutionModelKernel, SpvExecutionModelKernel, "OpenCL kernel"},
    {SpvExecutionModelTaskNV, SpvExecutionModelTaskNV, "task"},
    {SpvExecutionModelTaskEXT, SpvExecutionModelTaskEXT, "task"},
    {SpvExecutionModelMeshNV, SpvExecutionModelMeshNV, "mesh"},
    {SpvExecutionModelMeshEXT, SpvExecutionModelMeshEXT, "mesh"},
    {SpvExecutionModelRayGenerationKHR, SpvExecutionModelCallableKHR, "ray tracing"},
};

#define WOAD_NAMED(kind, name) \
  { Spv##kind##name, Spv##kind##name, #name }

constexpr Named kStorageClasses[] = {
    WOAD_NAMED(StorageClass, CrossWorkgroup), WOAD_NAMED(StorageClass, Function),
    WOAD_NAMED(StorageClass, AtomicCounter),  WOAD_NAMED(StorageClass, Image),
    WOAD_NAMED(StorageClass, Generic),        WOAD_NAMED(StorageClass, PhysicalStorageBuffer),
};

constexpr Named kBuiltins[] = {
    WOAD_NAMED(BuiltIn, Position),        WOAD_NAMED(BuiltIn, PointSize),
    WOAD_NAMED(BuiltIn, ClipDistance),    WOAD_NAMED(BuiltIn, CullDistance),
    WOAD_NAMED(BuiltIn, VertexId),        WOAD_NAMED(BuiltIn, InstanceId),
    WOAD_NAMED(BuiltIn, Layer),           WOAD_NAMED(BuiltIn, ViewportIndex),
    WOAD_NAMED(BuiltIn, FragCoord),       WOAD_NAMED(BuiltIn, PointCoord),
    WOAD_NAMED(BuiltIn, SamplePosition),  WOAD_NAMED(BuiltIn, HelperInvocation),
    WOAD_NAMED(BuiltIn, WorkgroupSize),   WOAD_NAMED(BuiltIn, BaseVertex),
    WOAD_NAMED(BuiltIn, BaseInstance),    WOAD_NAMED(BuiltIn, DrawIndex),
    WOAD_NAMED(BuiltIn, DeviceIndex),     WOAD_NAMED(BuiltIn, ViewIndex),
    WOAD_NAMED(BuiltIn, ShadingRateKHR),  WOAD_NAMED(BuiltIn, PrimitiveShadingRateKHR),
    WOAD_NAMED(BuiltIn, BaryCoordKHR),    WOAD_NAMED(BuiltIn, BaryCoordNoPerspKHR),
    WOAD_NAMED(BuiltIn, FullyCoveredEXT), WOAD_NAMED(BuiltIn, FragStencilRefEXT),
};

constexpr Named kExecutionModes[] = {
    WOAD_NAMED(ExecutionMode, PixelCenterInteger),
    WOAD_NAMED(ExecutionMode, OriginLowerLeft),
    WOAD_NAMED(ExecutionMode, Xfb),
    WOAD_NAMED(ExecutionMode, PostDepthCoverage),
    WOAD_NAMED(ExecutionMode, DenormPreserve),
    WOAD_NAMED(ExecutionMode, DenormFlushToZero),
    WOAD_NAMED(ExecutionMode, SignedZeroInfNanPreserve),
    WOAD_NAMED(ExecutionMode, RoundingModeRTE),
    WOAD_NAMED(ExecutionMode, RoundingModeRTZ),
    WOAD_NAMED(ExecutionMode, StencilRefReplacingEXT),
    WOAD_NAMED(ExecutionMode, DerivativeGroupQuadsNV),
    WOAD_NAMED(ExecutionMode, DerivativeGroupLinearNV),
    WOAD_NAMED(ExecutionMode, PixelInterlockOrderedEXT),
    WOAD_NAMED(ExecutionMode, PixelInterlockUnorderedEXT),
};

#undef WOAD_NAMED

std::string_view Find(std::span<const Named> names, uint32_t number) {
  for (const Named& row : names) {
    if (number >= row.first && number <= row.last) return row.name;
  }
  return {};
}

std::string NameOrNumber(std::span<const Named> names, uint32_t number) {
  const std::string_view name = Find(names, number);
  return name.empty() ? Concat("number ", number) : std::string(name);
}

}  // namespace

void RefuseInstruction(Reader& r, Instruction inst) {
  const std::string_view name = Find(kInstructions, inst.op());
  if (!name.empty()) {
    r.Unsupported(name);
  } else if (inst.op() == SpvOpExtInst && r[inst[3]].kind == Kind::kUnknownSet) {
    r.Unsupported("the instruction set '", *r[inst[3]].text, '\'');
  } else {
    r.Unsupported("an instruction with opcode ", inst.op(), " in this place");
  }
}

std::string_view LackingTypeName(uint32_t opcode) { return Find(kTypes, opcode); }
std::string StageName(uint32_t execution_model) { return NameOrNumber(kStages, execution_model); }
std::string StorageClassName(uint32_t storage_class) {
  return NameOrNumber(kStorageClasses, storage_class);
}
std::string BuiltinName(uint32_t builtin) { return NameOrNumber(kBuiltins, builtin); }
std::string ExecutionModeName(uint32_t mode) { return NameOrNumber(kExecutionModes, mode); }

}  // namespace woad::spirv::reader
