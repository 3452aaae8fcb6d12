#include "glsl/raise/nested_arrays.h"

#include "ir/resources.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

namespace {

bool IsArrayOfArrays(const Module& m, TypeId id) {
  return m[id].Is(TypeKind::kArray) && m[m[id].element].Is(TypeKind::kArray);
}

class Wrapper {
 public:
  explicit Wrapper(Module& m)
      : m_(m),
        new_types_(m.arena.Array<TypeId>(m.types.size())),
        wrappers_(m.arena.Array<TypeId>(m.types.size())),
        new_constants_(m.arena.Array<Value>(m.value_bound())) {}

  void Run() {
    // Types and constants come after their parts.
    for (TypeId id{kFixedTypeCount}; id.index < new_types_.size(); ++id.index) {
      const TypeId type = MakeType(id);
      if (type != id) new_types_[id.index] = type;
    }
    for (const Value value : m_.values()) {
      const TypeId type = NewType(m_[value].type);
      if (type == m_[value].type) continue;
      if (m_.IsConstant(value)) {
        new_constants_[value.index] = MakeConstant(m_[value], type);
      } else {
        m_[value].type = type;
      }
    }
    for (const FunctionId id : m_.functions()) m_[id].return_type = NewType(m_[id].return_type);
    for (const GlobalId id : m_.globals()) m_[id].initializer = NewValue(m_[id].initializer);
    Rewrite(m_, [&](Builder& b, Value value) { return Update(b, value); });
  }

 private:
  TypeId NewType(TypeId id) const {
    return id.index < new_types_.size() && new_types_[id.index] ? new_types_[id.index] : id;
  }

  Value NewValue(Value value) const {
    const bool changed = value.index < new_constants_.size() && new_constants_[value.index];
    return changed ? new_constants_[value.index] : value;
  }

  TypeId MakeType(TypeId id) {
    const Type type = m_[id];
    if (type.Is(TypeKind::kStruct)) return MakeStruct(id);
    const TypeId element =
        IsArrayOfArrays(m_, id) ? WrapperOf(type.element) : NewType(type.element);
    if (element == type.element) return id;
    if (type.Is(TypeKind::kBindingArray)) return WithElement(m_, id, element);
    return type.Is(TypeKind::kPointer) ? m_.types.Pointer(type.space, element, type.access)
                                       : m_.types.Array(element, type.count, type.stride);
  }

  TypeId MakeStruct(TypeId id) {
    const std::span<Member> members = m_.arena.Copy<Member>(m_.types.Members(id));
    bool changed = false;
    for (Member& member : members) {
      changed |= NewType(member.type) != member.type;
      member.type = NewType(member.type);
    }
    if (!changed) return id;
    return m_.types.Struct(m_.types.Info(id).name, members, m_[id].size, m_[id].align);
  }

  TypeId WrapperOf(TypeId array) {
    TypeId& wrapper = wrappers_[array.index];
    const Member member{"elements", NewType(array)};
    if (!wrapper) {
      wrapper = m_.types.Struct("inner_array", {&member, 1}, m_[array].size, m_[array].align);
    }
    return wrapper;
  }

  // Whether `part`, as an element of `whole`, has to be put in a wrapper or taken out of one.
  bool IsWrapped(const Type& whole, const Type& part) const {
    return whole.Is(TypeKind::kArray) && part.Is(TypeKind::kArray);
  }

  Value MakeConstant(const Inst constant, TypeId type) {
    if (constant.Is(Op::kZero)) return m_.Zero(type);
    const std::span<Value> parts = m_.arena.Copy<Value>(constant.args());
    for (Value& part : parts) {
      part = NewValue(part);
      if (IsWrapped(m_[type], m_.TypeOf(part))) part = m_.Composite(m_[type].element, {&part, 1});
    }
    return m_.Composite(type, parts);
  }

  const Type& Contents(Value value) const {
    return m_.TypeOf(value).Is(TypeKind::kPointer) ? m_.PointeeOf(value) : m_.TypeOf(value);
  }

  Value Update(Builder& b, Value value) {
    const Inst inst = m_[value];
    for (Value& arg : inst.args()) arg = NewValue(arg);
    if (inst.Is(Op::kAccess) && IsWrapped(Contents(inst.arg(0)), Contents(value))) {
      return b.Access(b.Access(inst.arg(0), inst.arg(1), inst.flags), 0U);
    }
    if (inst.Is(Op::kConstruct) && IsWrapped(m_[inst.type], m_.TypeOf(inst.arg(0)))) {
      for (Value& part : inst.args()) part = b.Construct(m_[inst.type].element, {part});
    }
    return value;
  }

  Module& m_;
  // By original type or constant. None where it does not change.
  std::span<TypeId> new_types_;
  std::span<TypeId> wrappers_;
  std::span<Value> new_constants_;
};

}  // namespace

void WrapNestedArrays(raise::Context& context) {
  Module& m = context.m;
  for (TypeId id{kFixedTypeCount}; id.index < m.types.size(); ++id.index) {
    if (IsArrayOfArrays(m, id)) return Wrapper(m).Run();
  }
}

}  // namespace woad::glsl
