// For passes that give module-scope variables another type. No parameter may point into them.
#pragma once

#include "ir/resources.h"
#include "raise/interface_needs.h"

namespace woad::raise {

// Gives each variable in `spaces` the type `new_type(variable, original)`, which may be the
// original and may report an error. For a binding array, both are the types of its elements.
// Returns whether any changed, with no error.
template <typename NewType>
bool RetypeVariables(Context& context, SpaceSet spaces, NewType new_type) {
  ir::Module& m = context.m;
  bool changed = false;
  for (const ir::GlobalId id : m.globals()) {
    const ir::Type pointer = m.TypeOf(m[id].value);
    if (!spaces.Has(pointer.space)) continue;
    const ir::TypeId original = ResourceType(m, pointer.element);
    ir::TypeId type = new_type(id, original);
    if (context.failed()) return false;
    if (type == original) continue;
    if (original != pointer.element) type = WithElement(m, pointer.element, type);
    m[m[id].value].type = m.types.Pointer(pointer.space, type, pointer.access);
    changed = true;
  }
  return changed;
}

// For a new type with the same parts: updates accesses, and converts whole loads and stores.
//
//   var %s: $S                    var %s: $Other
//   %p = access %s, 1u            %p = access %s, MemberIndex(1)
//   %v = load %s                  %v = Convert(load %s)
//   store %s, %v                  store %s, Convert(%v)
class Retyping {
 public:
  Retyping(const Retyping&) = delete;
  Retyping& operator=(const Retyping&) = delete;

  void Run();

 protected:
  enum class Direction : uint8_t { kLoad, kStore };

  Retyping(Context& context, SpaceSet spaces) : context_(context), m_(context.m), spaces_(spaces) {}
  ~Retyping() = default;

  // As for RetypeVariables.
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
  ir::Value Update(ir::Builder& b, ir::Value value);

  SpaceSet spaces_;
};

}  // namespace woad::raise
