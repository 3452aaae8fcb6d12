#include "spirv/writer/raise/plain_workgroup_types.h"

#include "ir/walk.h"
#include "raise/helper_functions.h"
#include "raise/parts.h"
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

// Whether it points to an array or struct that must have no layout.
bool PointsToPlainComposite(const ir::Module& m, const ir::Type& pointer) {
  return (pointer.space == AddressSpace::kWorkgroup || pointer.space == AddressSpace::kInput ||
          pointer.space == AddressSpace::kOutput) &&
         (m[pointer.element].Is(TypeKind::kArray) || m[pointer.element].Is(TypeKind::kStruct));
}

class PlainTypes {
 public:
  explicit PlainTypes(raise::Context& context)
      : m_(context.m),
        has_copy_logical_(VersionOf(context.options).has_copy_logical),
        layouts_(m_),
        plain_types_(m_.arena.Array<TypeId>(m_.types.size())),
        helpers_(m_) {}

  // Returns whether that changed its type.
  bool Retype(Value pointer) {
    const ir::Type type = m_.TypeOf(pointer);
    if (!PointsToPlainComposite(m_, type)) return false;
    const TypeId plain = PlainType(type.element);
    m_[pointer].type = m_.types.Pointer(type.space, plain, type.access);
    return plain != type.element;
  }

  Value Rule(Builder& b, Value value) {
    const ir::Inst inst = m_[value];
    if (inst.Is(Op::kAccess)) Retype(value);
    if (inst.Is(Op::kStore)) inst.arg(1) = Copy(b, inst.arg(1), m_.TypeOf(inst.arg(0)).element);
    if (inst.Is(Op::kLoad) && m_.TypeOf(inst.arg(0)).element != inst.type) {
      return Copy(b, b.Load(inst.arg(0)), inst.type);
    }
    return value;
  }

 private:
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
      if (!layouts_.IsExplicit(plain)) return plain;
    }
  }

  TypeId PlainStruct(TypeId id) {
    const std::span<ir::Member> members = m_.arena.Copy(m_.types.Members(id));
    bool differs = layouts_.IsExplicit(id);
    for (ir::Member& member : members) {
      const TypeId plain = PlainType(member.type);
      differs |= plain != member.type;
      member.type = plain;
    }
    if (!differs) return id;
    return m_.types.NaturalStruct(
        m_.arena.CopyText(Concat(raise::Stem(m_.types.Info(id).name), "_plain")), members);
  }

  // From a type to its plain copy, or back.
  Value Copy(Builder& b, Value value, TypeId to) {
    const TypeId from = m_[value].type;
    if (from == to) return value;
    if (m_[value].Is(Op::kZero)) return m_.Zero(to);
    if (has_copy_logical_) return b.Intrinsic(Intrinsic::kCopyLogical, to, {value});
    return b.Call(helpers_.Get(from.index, to, [&] { return MakeCopy(from, to); }), {value});
  }

  ir::FunctionId MakeCopy(TypeId from, TypeId to) {
    raise::HelperFunction f(m_, "copy", to);
    const Value source = f.Param("source", from);
    f.b.Return(raise::BuildFromParts(f.b, to, "result", [&](Value i, TypeId part) {
      return Copy(f.b, f.b.Access(source, i), part);
    }));
    return f.id;
  }

  ir::Module& m_;
  bool has_copy_logical_;
  Layouts layouts_;
  std::span<TypeId> plain_types_;
  raise::HelperCache helpers_;
};

}  // namespace

void UsePlainWorkgroupTypes(raise::Context& context) {
  ir::Module& m = context.m;
  std::optional<PlainTypes> plain_types;
  bool changed = false;
  for (const ir::GlobalId id : m.globals()) {
    const Value value = m[id].value;
    if (!m[value].Is(Op::kGlobal) || !PointsToPlainComposite(m, m.TypeOf(value))) continue;
    if (!plain_types) plain_types.emplace(context);
    changed |= plain_types->Retype(value);
  }
  if (!changed) return;
  ir::Rewrite(m, [&](Builder& b, Value value) { return plain_types->Rule(b, value); });
}

}  // namespace woad::spirv::writer
