// The specification's names for SPIR-V's numbers, for messages.
#pragma once

#include <cstdint>
#include <string>

namespace woad::spirv::reader {

std::string OpcodeName(uint32_t opcode);
std::string ExecutionModelName(uint32_t model);
std::string ExecutionModeName(uint32_t mode);
std::string StorageClassName(uint32_t storage_class);
std::string DecorationName(uint32_t decoration);
std::string BuiltinName(uint32_t builtin);

}  // namespace woad::spirv::reader
