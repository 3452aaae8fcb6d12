// Bounds on the work that one shader can cause. Each default is above WGSL's minimum and above
// real use. A caller may lower them; a higher value than the default is not supported.
#pragma once

#include <cstdint>

namespace woad {

struct Limits {
  // Of all of a shader's modules together.
  uint32_t input_bytes = 16U << 20;
  // Brackets, and operators that wait for their right side. Chains do not nest.
  uint32_t expression_depth = 256;
  // Braces in a function. `else if` does not nest.
  uint32_t statement_depth = 127;
  uint32_t type_depth = 64;
  uint32_t struct_members = 16383;
  uint32_t function_parameters = 255;
  uint32_t case_selectors = 16383;
  uint32_t constructor_arguments = 65535;
  // Of a type whose values are held outside buffers: variables, parameters and constants.
  uint32_t value_bytes = 16U << 20;
  // Elements of arrays and structs that constant evaluation may visit in one module.
  uint32_t evaluation_steps = 16U << 20;
  uint32_t spirv_id_bound = 0x3FFFFF;
  // Instructions in the IR of one output, after functions are copied for their arguments.
  uint32_t output_instructions = 4U << 20;
  uint32_t output_bytes = 256U << 20;
  uint32_t diagnostics = 100;
  // WESL modules that one shader may ask for, whether or not they exist.
  uint32_t modules = 16384;
};

}  // namespace woad
