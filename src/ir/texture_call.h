// A texture builtin's arguments by what they mean.
//
// A call that WGSL could make fits an overload, and its immediate is 0. Any other call lists its
// roles: the immediate has a bit for each Role that is given, and the arguments are in the order of
// the members below. docs/ir.md says which operands each operation may then have.
#pragma once

#include <array>
#include <span>

#include "ir/builder.h"

namespace woad::ir {

// An argument that the call lacks is none.
struct TextureCall {
  // Those that are given, in order.
  struct Arguments {
    explicit Arguments(const TextureCall& call);
    std::span<const Value> list() const { return std::span(storage).first(count); }

    std::array<Value, 14> storage;
    size_t count = 0;
    uint32_t roles = 0;
  };

  TextureCall() = default;
  TextureCall(const Module& m, const Inst& inst);

  // Makes a call that lists its roles. It is sparse if `result` is a ResultStruct::kSparse.
  Value Emit(Builder& b, Op op, TypeId result) const;
  // Puts changed arguments back into `call`.
  void Update(Module& m, Value call) const;

  Value component;
  Value texture;
  Value sampler;
  Value coords;
  Value layer;
  Value level;
  Value sample_index;
  Value bias;
  Value depth_ref;
  Value ddx;
  Value ddy;
  Value value;
  Value offset;
  Value min_level;
};

inline bool ListsRoles(const Inst& inst) { return Has(inst.op, kTexture) && inst.immediate != 0; }

// Whether WGSL has this kind of texture.
bool IsWgslTexture(const Type& texture);
// Whether it is a constant that WGSL allows as an offset.
bool IsImmediateOffset(const Module& m, Value offset);

// A gather with four offsets as four with one, each of which `gather(call)` makes.
template <typename Gather>
Value GatherEachOffset(Builder& b, TextureCall call, Gather gather) {
  const Value offsets = call.offset;
  std::array<Value, 4> texels;
  for (uint32_t i = 0; i < 4; ++i) {
    call.offset = b.m.IsConstant(offsets) ? b.m.Part(offsets, i) : b.Access(offsets, i);
    // Each offset gives the texel at the origin of its own footprint.
    texels[i] = b.Access(gather(call), 3U);
  }
  return b.Construct(VectorOf(b.m.TypeOf(call.texture).scalar, 4), texels);
}

// What a call that lists its roles needs, besides what its operation and its texture do.
CapabilitySet CapabilitiesOfTextureCall(const Module& m, const Inst& inst);

// Whether such a call's arguments and result have the types that their roles ask for.
bool IsWellTypedTextureCall(const Module& m, const Inst& inst);

}  // namespace woad::ir
