#include "raise/wide_strides.h"

#include "ir/walk.h"
#include "raise/helper_functions.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

class Wrapper {
 public:
  Wrapper(Context& context, SpaceSet spaces)
      : context_(context), m_(context.m), spaces_(spaces), helpers_(m_) {}

  void Run() {
    bool changed = false;
    for (const GlobalId id : m_.globals()) {
      const Value global = m_[id].value;
      const Type& pointer = m_.TypeOf(global);
      if (!spaces_.Has(pointer.space) || Wrapped(pointer.element) == pointer.element) continue;
      m_[global].type = m_.types.Pointer(pointer.space, Wrapped(pointer.element), pointer.access);
      changed = true;
    }
    if (!changed) return;
    Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
  }

 private:
  enum Direction : uint8_t { kFromBuffer, kToBuffer };

  TypeId Wrapped(TypeId id) {
    if (!m_[id].Has(kHasArray) || !m_[id].Has(kHasPadding)) return id;
    if (wrapped_.empty()) wrapped_ = m_.arena.Array<TypeId>(m_.types.size());
    if (!wrapped_[id.index]) {
      wrapped_[id.index] = m_[id].Is(TypeKind::kArray) ? WrapArray(id) : WrapStruct(id);
    }
    return wrapped_[id.index];
  }

  TypeId WrapArray(TypeId id) {
    const Type type = m_[id];
    TypeId element = Wrapped(type.element);
    if (type.stride != m_.types.NaturalStride(element)) {
      const Member member{"value", element};
      element = m_.types.Struct("Padded", {&member, 1}, type.stride, type.align);
    }
    if (element == type.element) return id;
    return type.count_override ? m_.types.OverrideSizedArray(element, type.count_override)
                               : m_.types.Array(element, type.count);
  }

  TypeId WrapStruct(TypeId id) {
    const std::span<const Member> members = m_.types.Members(id);
    std::span<Member> changed;
    for (size_t i = 0; i < members.size(); ++i) {
      const TypeId type = Wrapped(members[i].type);
      if (type == members[i].type) continue;
      if (changed.empty()) changed = m_.arena.Copy(members);
      changed[i].type = type;
    }
    if (changed.empty()) return id;
    return m_.types.Struct(m_.types.Info(id).name, changed, m_[id].size, m_[id].align);
  }

  // The pointer that an instruction uses has its new type already, and the instruction its old.
  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (!inst.Is(Op::kAccess) && !inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return value;
    const Type pointer = m_.TypeOf(inst.arg(0));
    if (!spaces_.Has(pointer.space)) return value;
    if (inst.Is(Op::kStore)) {
      inst.arg(1) = Convert(b, inst.arg(1), pointer.element, kToBuffer);
      return value;
    }
    if (inst.Is(Op::kLoad)) {
      if (pointer.element == inst.type) return value;
      return Convert(b, b.Load(inst.arg(0)), inst.type, kFromBuffer);
    }
    const bool member = m_[pointer.element].Is(TypeKind::kStruct);
    const TypeId part = m_.types.Part(
        pointer.element, member ? static_cast<uint32_t>(m_[inst.arg(1)].constant_bits) : 0);
    const TypeId original = m_[inst.type].element;
    if (part == original) return value;
    const Value access = b.Access(inst.arg(0), inst.arg(1), inst.flags);
    return part == Wrapped(original) ? access : b.Access(access, 0);
  }

  Value Convert(Builder& b, Value value, TypeId to, Direction direction) {
    const TypeId from = m_[value].type;
    if (from == to) return value;
    if (direction == kFromBuffer && from != Wrapped(to)) {
      return Convert(b, b.Access(value, 0), to, direction);
    }
    if (direction == kToBuffer && to != Wrapped(from)) {
      return b.Construct(to, {Convert(b, value, Wrapped(from), direction)});
    }
    if (m_[to].Has(kOverrideSized)) {
      context_.diagnostics.Error(b.source, "to copy all of ", m_.types.Name(to),
                                 " in this layout, give the overrides that size it values");
      return value;
    }
    const FunctionId helper = helpers_.Get(direction, to, [&] {
      HelperFunction f(m_, direction == kToBuffer ? "add_padding" : "strip_padding", to);
      f.b.Return(ConvertParts(f.b, f.Param("value", from), to, direction));
      return f.id;
    });
    return b.Call(helper, {value});
  }

  Value ConvertParts(Builder& b, Value value, TypeId to, Direction direction) {
    // SPIR-V indexes only variables at run time.
    const Value source =
        m_[to].Is(TypeKind::kArray) ? b.Var("source", m_[value].type, value) : Value{};
    return BuildFromParts(b, to, "result", [&](Value i, TypeId type) {
      const Value part = source ? b.Load(b.Access(source, i, kUnguarded)) : b.Access(value, i);
      return Convert(b, part, type, direction);
    });
  }

  Context& context_;
  Module& m_;
  SpaceSet spaces_;
  HelperCache helpers_;
  // By original type.
  std::span<TypeId> wrapped_;
};

}  // namespace

void WrapWideStrides(Context& context, SpaceSet spaces) { Wrapper(context, spaces).Run(); }

}  // namespace woad::raise
