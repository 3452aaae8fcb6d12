// The part of a WebGPU implementation that calls its shader compiler.
#pragma once

#include <woad/reflection.h>
#include <woad/woad.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "device.h"

namespace webgpu {

struct ValidationError : std::runtime_error {
  using runtime_error::runtime_error;
};

// GPUCompilationMessage. Positions count UTF-16 code units, as JavaScript does.
struct CompilationMessage {
  std::string type;
  std::string message;
  size_t line_num = 0;
  size_t line_pos = 0;
  size_t offset = 0;
  size_t length = 0;
};

struct ShaderModule {
  std::string label;
  std::string code;
  std::vector<CompilationMessage> messages;
  // Absent if the shader is invalid.
  std::optional<woad::Module> module;
  woad::Reflection reflection;
};

// GPUProgrammableStage. With no entry point, the module must have exactly one for the stage.
struct ProgrammableStage {
  const ShaderModule& module;
  std::string entry_point;
  std::vector<woad::OverrideValue> constants;
};

ShaderModule CreateShaderModule(std::string label, std::string code);

// Both have `layout: "auto"`, and throw ValidationError.
gpu::Pipeline CreateComputePipeline(gpu::Device& device, const ProgrammableStage& compute);
gpu::Pipeline CreateRenderPipeline(gpu::Device& device, const ProgrammableStage& vertex,
                                   const ProgrammableStage& fragment, uint32_t size);

}  // namespace webgpu
