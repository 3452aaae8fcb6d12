// SPIR-V may alias several variables at one binding, each a view of the same resource. HLSL allows
// one declaration for a register, so they are merged into one.
//
//   var<storage> %floats: array<f32> @binding(0, 0)          ByteAddressBuffer floats
//   var<storage> %words: array<vec4u> @binding(0, 0)    =>   floats.Load4(...)
//
// Buffers have lost their types by then: see storage_buffers.h and cbuffer_rows.h. Textures and
// samplers that HLSL would declare differently are refused.
#pragma once

#include <span>

#include "raise/context.h"

namespace woad::hlsl {

// 'b', 't', 'u' or 's'.
char RegisterClass(const ir::Module& m, ir::Value resource);

// The storage textures that share a binding with one of another access. Direct3D cannot bind a
// texture both as writable and as read-only, so UseReadWriteViews makes them alike. No function may
// take one as a parameter by then.
ArenaVector<ir::GlobalId> FindMixedTextureViews(ir::Module& m);
void UseReadWriteViews(raise::Context& context, std::span<const ir::GlobalId> textures);

// By global: the global that declares its register if that is shared, and otherwise none. Empty if
// no register is shared.
std::span<const ir::GlobalId> FindSharedRegisters(ir::Module& m);

void MergeSharedRegisters(raise::Context& context, std::span<const ir::GlobalId> declared);

}  // namespace woad::hlsl
