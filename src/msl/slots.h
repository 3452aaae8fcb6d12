// Gives each resource that the code uses its index in Metal's table of buffers, textures or
// samplers, or its id in an argument buffer. Group 0 keeps the numbers that fit, and the rest are
// packed around them. A descriptor array takes an index for each element.
#pragma once

#include <span>

#include "ir/usage.h"
#include "raise/context.h"

namespace woad::msl {

// 'b', 't' or 's'.
char TableOf(const ir::Module& m, ir::Value resource);

// On a descriptor array's value: it is a pointer to a buffer of descriptors, since it is unsized,
// too long for its table, or in an argument buffer.
constexpr uint16_t kIndirect = ir::kFirstTargetFlag;

struct Slot {
  ir::GlobalId resource;
  // "buffer", "texture" or "sampler".
  std::string_view table;
  // In its table, or that of its argument buffer in the table of buffers.
  uint32_t index = 0;
  // Its binding is then its id.
  bool is_in_argument_buffer = false;
  // The resource that is declared there: this one, or an earlier one that SPIR-V aliases it with.
  ir::GlobalId declared = {};
};

// In the order of their bindings. Also fills in `output.bindings`.
std::span<const Slot> AssignSlots(raise::Context& context, const ir::Usage& usage);

}  // namespace woad::msl
