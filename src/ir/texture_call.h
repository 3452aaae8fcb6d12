#pragma once

#include "ir/module.h"

namespace woad::ir {

// A texture builtin's arguments by what they mean. One that the call lacks is none.
struct TextureCall {
  TextureCall(const Module& m, const Inst& inst);

  // The arguments in WGSL's order, into `storage`. Use it to put changed ones back with SetArgs.
  std::span<const Value> List(std::array<Value, 7>& storage) const;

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
};

}  // namespace woad::ir
