// SPIRV-Headers, and the enumerants that Debian 12's copy lacks, under Khronos's names. Within
// woad::spirv these hide the same names of a newer copy. Switch on them as words, not as enums.
#pragma once

#include <spirv/unified1/spirv.h>

#include <cstdint>
#include <string_view>

namespace woad::spirv {

// An OpSourceExtension of woad's: the shader declared nothing coherent, and each Coherent is there
// only so that barriers within a workgroup order the memory.
constexpr std::string_view kCoherentForBarriers = "WOAD_coherent_for_barriers";

#define WOAD_SPV(kind, name, value) constexpr auto Spv##kind##name = static_cast<Spv##kind>(value);
// clang-format off
WOAD_SPV(Op, FmaKHR,                                            4427)
WOAD_SPV(Op, ExtInstWithForwardRefsKHR,                         4433)
WOAD_SPV(Op, TypeCooperativeMatrixKHR,                          4456)
WOAD_SPV(Op, CooperativeMatrixLoadKHR,                          4457)
WOAD_SPV(Op, CooperativeMatrixStoreKHR,                         4458)
WOAD_SPV(Op, CooperativeMatrixMulAddKHR,                        4459)
WOAD_SPV(Op, CooperativeMatrixLengthKHR,                        4460)
WOAD_SPV(Op, ConstantCompositeReplicateEXT,                     4461)
WOAD_SPV(Op, SpecConstantCompositeReplicateEXT,                 4462)
WOAD_SPV(Op, CompositeConstructReplicateEXT,                    4463)
WOAD_SPV(Op, GroupNonUniformQuadAllKHR,                         5110)
WOAD_SPV(Op, GroupNonUniformQuadAnyKHR,                         5111)
WOAD_SPV(Op, RayQueryGetIntersectionTriangleVertexPositionsKHR, 5340)

WOAD_SPV(ExecutionMode, QuadDerivativesKHR,       5088)
WOAD_SPV(ExecutionMode, RequireFullQuadsKHR,      5089)
WOAD_SPV(ExecutionMode, DerivativeGroupQuadsKHR,  5289)
WOAD_SPV(ExecutionMode, DerivativeGroupLinearKHR, 5290)
WOAD_SPV(ExecutionMode, MaximallyReconvergesKHR,  6023)
WOAD_SPV(ExecutionMode, FPFastMathDefault,        6028)

WOAD_SPV(BuiltIn, HitTriangleVertexPositionsKHR, 5335)

WOAD_SPV(Capability, QuadControlKHR,                  5087)
WOAD_SPV(Capability, ComputeDerivativeGroupQuadsKHR,  5288)
WOAD_SPV(Capability, RayTracingPositionFetchKHR,      5336)
WOAD_SPV(Capability, ComputeDerivativeGroupLinearKHR, 5350)
WOAD_SPV(Capability, RayQueryPositionFetchKHR,        5391)
WOAD_SPV(Capability, CooperativeMatrixKHR,            6022)
WOAD_SPV(Capability, FloatControls2,                  6029)
// clang-format on
#undef WOAD_SPV

constexpr uint32_t SpvFPFastMathModeAllowContractMask = 0x10000;
constexpr uint32_t SpvFPFastMathModeAllowReassocMask = 0x20000;
constexpr uint32_t SpvFPFastMathModeAllowTransformMask = 0x40000;

constexpr uint32_t SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask = 0x1;
constexpr uint32_t SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask = 0x2;
constexpr uint32_t SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask = 0x4;
constexpr uint32_t SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask = 0x8;
constexpr uint32_t SpvCooperativeMatrixOperandsSaturatingAccumulationKHRMask = 0x10;

constexpr uint32_t SpvCooperativeMatrixLayoutRowMajorKHR = 0;
constexpr uint32_t SpvCooperativeMatrixLayoutColumnMajorKHR = 1;

constexpr uint32_t SpvCooperativeMatrixUseMatrixAKHR = 0;
constexpr uint32_t SpvCooperativeMatrixUseMatrixBKHR = 1;
constexpr uint32_t SpvCooperativeMatrixUseMatrixAccumulatorKHR = 2;

}  // namespace woad::spirv
