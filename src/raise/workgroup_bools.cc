#include "raise/workgroup_bools.h"

#include "raise/helper_functions.h"
#include "raise/parts.h"
#include "raise/retyping.h"

namespace woad::raise {

using namespace ir;

namespace {

class BoolsAsWords final : public Retyping {
 public:
  explicit BoolsAsWords(Context& context) : Retyping(context, {AddressSpace::kWorkgroup}) {}

 private:
  TypeId NewType(GlobalId variable, TypeId id) override {
    const Type type = m_[id];
    if (!type.scalars.Has(Scalar::kBool)) return id;
    if (type.IsNumeric()) return WithScalar(id, Scalar::kU32);
    return widened_.GetOrAdd(id, [&] {
      if (type.Is(TypeKind::kArray))
        return m_.types.Array(NewType(variable, type.element), type.count, type.stride);
      const std::span<Member> members = m_.arena.Copy(m_.types.Members(id));
      for (Member& member : members) member.type = NewType(variable, member.type);
      return m_.types.Struct(m_.types.Info(id).name, members, type.size, type.align);
    });
  }

  Value ConvertUnlike(Builder& b, Value value, TypeId to, Direction direction) override {
    if (m_[value].Is(Op::kZero)) return m_.Zero(to);
    if (m_[to].IsNumeric()) return b.Convert(value, m_[to].scalar);
    const FunctionId helper = helpers_.Get(direction, to, [&] {
      HelperFunction f(m_, direction == Direction::kStore ? "to_words" : "to_bools", to);
      const Value whole = f.Param("value", m_[value].type);
      f.b.Return(BuildFromParts(f.b, to, "result", [&](Value index, TypeId part) {
        return Convert(f.b, f.b.Access(whole, index), part, direction);
      }));
      return f.id;
    });
    return b.Call(helper, {value});
  }

  HelperCache helpers_{m_};
  ArenaMap<TypeId, TypeId> widened_{m_.arena};
};

}  // namespace

void WidenWorkgroupBools(Context& context) { BoolsAsWords(context).Run(); }

}  // namespace woad::raise
