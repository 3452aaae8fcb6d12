// The matrices of SPV_KHR_cooperative_matrix as values.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

void DeclareCooperativeMatrix(Reader& r, TypeInfo& type);

// False, with an error, in an override's default: only a driver knows what a matrix holds.
bool MayUseCooperativeMatrix(Reader& r);

// Whether `inst` gives such a matrix or its length.
bool IsCooperativeArithmetic(const Reader& r, Instruction inst);
Value LowerCooperativeArithmetic(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
