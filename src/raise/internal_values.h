// The host supplies the values that a target cannot compute, in one uniform buffer. It is an array
// of vec4<u32>, which has the same layout everywhere, and grows as values are asked for. The host
// may put some in the immediate data instead.
//
//   %n = textureNumLevels %t        %row = access $internal_values, 0u
//                                   %lane = access %row, 2u
//                                   %n = load %lane
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::raise {

constexpr bool DescribesResource(InternalValue::Kind kind) {
  using enum InternalValue::Kind;
  return kind == kBufferBytes || kind == kBufferOffset || kind == kTextureLevels ||
         kind == kTextureSamples || kind == kTextureSize || kind == kMinLevel ||
         kind == kMaxLevel || kind == kSamplerModes;
}

// Gives the immediate data a member for each word of `PipelineOptions::immediate_values`. No
// parameter may point into it.
//
//   var<immediate> tint: vec4f       struct Immediates { tint: vec4f, @offset(20) word: u32 }
//                                    var<immediate> immediates: Immediates
void AddImmediateValues(Context& context);

// Loads a value at the builder's cursor, and lists it in the output. Any pass may call this, a
// writer's own too, until uniform buffers are fitted to the target's layout. The type is vec3<u32>,
// u32 or f32, as woad/shader.h says. With an `element`, the resource is a binding array of a
// known size, which has a u32 for each.
ir::Value LoadInternalValue(Context& context, ir::Builder& b, InternalValue::Kind kind,
                            ir::GlobalId resource = {}, ir::Value element = {});

}  // namespace woad::raise
