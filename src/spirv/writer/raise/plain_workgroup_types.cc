#include "spirv/writer/raise/plain_workgroup_types.h"

#include "raise/helper_functions.h"
#include "raise/parts.h"
#include "raise/retyping.h"
#include "raise/stem.h"
#include "spirv/writer/intrinsics.h"
#include "spirv/writer/layouts.h"
#include "spirv/writer/version.h"

namespace woad::spirv::writer {
namespace {

using ir::AddressSpace;
using ir::Builder;
using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using ir::Value;

constexpr ir::SpaceSet kPlainSpaces = ir::SpaceSet::Where([](AddressSpace space) {
  return space == AddressSpace::kWorkgroup || IsStageIo(space) ||
         InfoOf(space).kind == ir::MemoryKind::kPayload;
});

class PlainTypes final : public raise::Retyping {
 public:
  explicit PlainTypes(raise::Context& context) : Retyping(context, kPlainSpaces) {}

 private:
  TypeId NewType(ir::GlobalId /*variable*/, TypeId original) override {
    if (!m_[original].Is(TypeKind::kArray) && !m_[original].Is(TypeKind::kStruct)) return original;
    if (!layouts_) {
      layouts_.emplace(m_);
      plain_types_ = m_.arena.Array<TypeId>(m_.types.size());
    }
    return PlainType(original);
  }

  // The type itself, if nothing in it has a layout.
  TypeId PlainType(TypeId id) {
    if (plain_types_[id.index]) return plain_types_[id.index];
    const TypeKind kind = m_[id].kind;
    return plain_types_[id.index] = kind == TypeKind::kArray    ? PlainArray(id)
                                    : kind == TypeKind::kStruct ? PlainStruct(id)
                                                                : id;
  }

  // Arrays are interned, so the plain type takes a stride that no buffer has. Nothing reads it.
  TypeId PlainArray(TypeId id) {
    const ir::Type type = m_[id];
    const TypeId element = PlainType(type.element);
    for (uint32_t stride = type.stride;; stride += type.align) {
      const TypeId plain = type.count_override
                               ? m_.types.OverrideSizedArray(element, type.count_override, stride)
                               : m_.types.Array(element, type.count, stride);
      if (!layouts_->IsExplicit(plain)) return plain;
    }
  }

  TypeId PlainStruct(TypeId id) {
    const std::span<ir::Member> members = m_.arena.Copy(m_.types.Members(id));
    bool differs = layouts_->IsExplicit(id);
    for (ir::Member& member : members) {
      const TypeId plain = PlainType(member.type);
      differs |= plain != member.type;
      member.type = plain;
    }
    if (!differs) return id;
    return m_.types.NaturalStruct(
        m_.arena.CopyText(Concat(raise::Stem(m_.types.Info(id).name), "_plain")), members);
  }

  Value ConvertUnlike(Builder& b, Value value, TypeId to, Direction direction) override {
    const TypeId from = m_[value].type;
    if (m_[value].Is(Op::kZero)) return m_.Zero(to);
    if (version_.has_copy_logical()) {
      return b.Intrinsic(Intrinsic::kCopyLogical, to, {value});
    }
    return b.Call(helpers_.Get(from.index, to, [&] { return MakeCopy(from, to, direction); }),
                  {value});
  }

  ir::FunctionId MakeCopy(TypeId from, TypeId to, Direction direction) {
    raise::HelperFunction f(m_, "copy", to);
    const Value source = f.Param("source", from);
    f.b.Return(raise::BuildFromParts(f.b, to, "result", [&](Value i, TypeId part) {
      return Convert(f.b, f.b.Access(source, i), part, direction);
    }));
    return f.id;
  }

  const Version version_ = VersionOf(context_);
  std::optional<Layouts> layouts_;
  std::span<TypeId> plain_types_;
  raise::HelperCache helpers_{m_};
};

}  // namespace

void UsePlainWorkgroupTypes(raise::Context& context) { PlainTypes(context).Run(); }

}  // namespace woad::spirv::writer
