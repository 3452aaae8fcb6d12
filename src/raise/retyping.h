// The common part of passes that give variables another type with the same parts: it mends their
// accesses, and converts what is loaded and stored whole. No parameter may point into them.
//
//   var %s: $S                    var %s: $Other
//   %p = access %s, 1u            %p = access %s, MemberIndex(1)
//   %v = load %s                  %v = Convert(load %s)
//   store %s, %v                  store %s, Convert(%v)
#pragma once

#include "ir/builder.h"
#include "raise/interface_needs.h"

namespace woad::raise {

class Retyping {
 public:
  Retyping(const Retyping&) = delete;
  Retyping& operator=(const Retyping&) = delete;

  void Run();

 protected:
  enum class Direction : uint8_t { kLoad, kStore };

  Retyping(Context& context, SpaceSet spaces) : context_(context), m_(context.m), spaces_(spaces) {}
  ~Retyping() = default;

  // Asked once for each variable in the spaces. It may be `original`, and may report an error.
  virtual ir::TypeId NewType(ir::GlobalId variable, ir::TypeId original) = 0;
  // `to` is not the type of `value`.
  virtual ir::Value ConvertUnlike(ir::Builder& b, ir::Value value, ir::TypeId to,
                                  Direction direction) = 0;
  // Where the original's member went in a new struct.
  virtual uint32_t MemberIndex(ir::TypeId /*retyped*/, uint32_t original) const { return original; }
  // Whether `part`, of a new type, is a struct whose only member stands for `original`.
  virtual bool IsWrapper(ir::TypeId /*part*/, ir::TypeId /*original*/) { return false; }

  ir::Value Convert(ir::Builder& b, ir::Value value, ir::TypeId to, Direction direction) {
    return m_[value].type == to ? value : ConvertUnlike(b, value, to, direction);
  }

  Context& context_;
  ir::Module& m_;

 private:
  ir::Value Mend(ir::Builder& b, ir::Value value);

  SpaceSet spaces_;
};

}  // namespace woad::raise
