// The specification's names for SPIR-V's numbers, for messages.
#pragma once

#include <string>

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

std::string OpcodeName(uint32_t opcode);
std::string ExecutionModelName(uint32_t model);
std::string ExecutionModeName(uint32_t mode);
std::string StorageClassName(uint32_t storage_class);
std::string DecorationName(uint32_t decoration);
std::string BuiltinName(uint32_t builtin);

// refusals.cc: the features that the IR lacks.
void RefuseInstruction(Reader& r, Instruction inst);

// Empty if `opcode` is not that of a type which the IR lacks.
std::string_view UnsupportedTypeName(uint32_t opcode);

}  // namespace woad::spirv::reader
