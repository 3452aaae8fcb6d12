#include "raise/wide_strides.h"

#include "raise/helper_functions.h"
#include "raise/parts.h"
#include "raise/retyping.h"

namespace woad::raise {

using namespace ir;

namespace {

class Wrapper final : public Retyping {
 public:
  Wrapper(Context& context, SpaceSet spaces) : Retyping(context, spaces) {}

 private:
  TypeId NewType(GlobalId /*variable*/, TypeId original) override { return Wrapped(original); }
  bool IsWrapper(TypeId part, TypeId original) override { return part != Wrapped(original); }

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

  Value ConvertUnlike(Builder& b, Value value, TypeId to, Direction direction) override {
    const TypeId from = m_[value].type;
    if (direction == Direction::kLoad && from != Wrapped(to)) {
      return Convert(b, b.Access(value, 0), to, direction);
    }
    if (direction == Direction::kStore && to != Wrapped(from)) {
      return b.Construct(to, {Convert(b, value, Wrapped(from), direction)});
    }
    if (m_[to].Has(kOverrideSized)) {
      context_.diagnostics.Error(b.source, "to copy all of ", m_.types.Name(to),
                                 " in this layout, give the overrides that size it values");
      return value;
    }
    const FunctionId helper = helpers_.Get(direction, to, [&] {
      HelperFunction f(m_, direction == Direction::kStore ? "add_padding" : "strip_padding", to);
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

  HelperCache helpers_{m_};
  // By original type.
  std::span<TypeId> wrapped_;
};

}  // namespace

void WrapWideStrides(Context& context, SpaceSet spaces) { Wrapper(context, spaces).Run(); }

}  // namespace woad::raise
