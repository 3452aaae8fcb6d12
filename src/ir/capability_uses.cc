#include "ir/capability_uses.h"

#include <utility>

#include "ir/texture_call.h"

namespace woad::ir {
namespace {

// These call `need(capability, construct)` for all that a declaration needs, scalars aside.
template <typename Need>
void ForEachNeedOfIo(const IoAttributes& io, Need need) {
  const BuiltinValueInfo& info = InfoOf(io.builtin);
  if (info.capability != Capability::kNone) need(info.capability, info.spelling);
  if (io.xfb_buffer >= 0) need(Capability::kTransformFeedback, "xfb_buffer");
  if (io.stream != 0) need(Capability::kGeometryStreams, "stream");
  if (io.per_primitive) need(Capability::kMeshStages, "per_primitive");
}

template <typename Need>
void ForEachNeedOfVariable(const Module& m, const Global& global, Need need) {
  const Type& pointer = m.TypeOf(global.value);
  need(InfoOf(pointer.space).capability, Spelling(pointer.space));
  if (IsStageIo(pointer.space)) ForEachNeedOfIo(global.io, need);
  const Type& whole = m[pointer.element];
  const bool is_array = whole.Is(TypeKind::kBindingArray);
  const Type& type = is_array ? m[whole.element] : whole;
  if (is_array) need(Capability::kBindingArrays, "binding_array");
  if (is_array && whole.count == 0 && !whole.count_override)
    need(Capability::kUnsizedBindingArrays, "binding_array");
  if (global.Has(kNonUniform)) need(Capability::kNonUniformIndexing, "binding_array");
  if (type.Has(kHasInt64Atomic)) need(Capability::kInt64Atomics, "atomic");
  if (type.Has(kHasFloatAtomic)) need(Capability::kFloatAtomics, "atomic");
  if (type.Has(kHasRayQuery) || type.Is(TypeKind::kAccelerationStructure))
    need(Capability::kRayQueries, "type");
  if (!type.Is(TypeKind::kTexture)) return;
  if (type.IsMultisampled() && IsArrayed(type.dim))
    need(Capability::kMultisampledArrays, "texture");
  if (type.IsStorageTexture() && IsCube(type.dim))
    need(Capability::kCubeStorageTextures, "texture");
  if (type.IsStorageTexture() && type.format == TexelFormat::kNone)
    need(Capability::kFormatlessStorageTextures, "texture");
  need(InfoOf(type.texture).capability, "texture");
  need(InfoOf(type.dim).capability, Spelling(type.dim));
  need(InfoOf(type.format).capability(), Spelling(type.format));
}

// `is_read(param, member)` says whether an input counts. A parameter that is no struct is member 0.
template <typename Need, typename IsRead>
void ForEachNeedOfEntryPoint(const Module& m, const Function& function, Need need, IsRead is_read) {
  need(InfoOf(function.stage).capability, Spelling(function.stage));
  for (const ExecutionMode mode : kEnumerators<ExecutionMode>) {
    if (function.modes.Has(mode)) need(InfoOf(mode).capability, Spelling(mode));
  }
  if (function.stage == Stage::kFragment) {
    for (const GlobalId id : function.static_uses.globals) {
      if (m.TypeOf(m[id].value).space != AddressSpace::kInput) continue;
      m[id].io.arrayed ? need(Capability::kBarycentrics, "per-vertex input")
                       : need(Capability::kInterpolationFunctions, "interpolant");
    }
  }
  if (function.subgroup_size) need(Capability::kSubgroupSizeControl, "@subgroup_size");
  const auto builtin = [&](const IoAttributes& io, Value param, uint32_t member) {
    ForEachNeedOfIo(io, [&](Capability capability, std::string_view construct) {
      if (!param || is_read(param, member)) need(capability, construct);
    });
  };
  const auto builtins = [&](TypeId type, const IoAttributes& io, Value param) {
    builtin(io, param, 0);
    const std::span<const Member> members = m.types.Members(type);
    for (uint32_t i = 0; i < members.size(); ++i) builtin(members[i].io, param, i);
  };
  for (size_t i = 0; i < function.params.size(); ++i)
    builtins(m[function.params[i]].type, function.param_io[i], function.params[i]);
  builtins(function.return_type, function.return_io, {});
}

class UseFinder {
 public:
  UseFinder(const Module& m, CapabilitySet available, const Usage* usage)
      : m_(m), available_(available), usage_(usage) {}

  std::vector<CapabilityUse> Run() {
    for (const Value value : m_.values()) {
      const Inst& inst = m_[value];
      Note({Info(inst.op).capability, Info(inst.op).spelling, inst.source});
      if (ListsRoles(inst)) {
        CapabilitiesOfTextureCall(m_, inst).Any([&](Capability capability) {
          return Note({capability, Info(inst.op).spelling, inst.source});
        });
      }
      // What computes a value is the best place to report its scalar.
      if (IsUsed(value) && !IsConstant(inst.op) && !m_[inst.type].Is(TypeKind::kPointer))
        NoteScalars(inst.type, inst.source);
    }
    for (const FunctionId id : m_.functions()) NoteFunction(m_[id]);
    for (const Value value : m_.values()) {
      if (IsUsed(value)) NoteScalars(m_[value].type, m_[value].source);
    }
    for (const GlobalId id : m_.globals()) {
      const Global& global = m_[id];
      if (!IsUsed(global.value)) continue;
      ForEachNeedOfVariable(m_, global, [&](Capability capability, std::string_view construct) {
        Note({capability, construct, m_[global.value].source, global.name});
      });
    }
    return std::move(uses_);
  }

 private:
  // Workgroup memory is zeroed even if nothing else touches it.
  bool IsUsed(Value value) const {
    return usage_ == nullptr || (*usage_)[value] != 0 ||
           (m_[value].Is(Op::kGlobal) && m_.TypeOf(value).space == AddressSpace::kWorkgroup);
  }

  // Whether anything uses `param`, other than to take another member of it.
  bool IsRead(Value param, uint32_t member) const {
    if (usage_ == nullptr || !m_.TypeOf(param).Is(TypeKind::kStruct)) return IsUsed(param);
    uint32_t uses = (*usage_)[param];
    for (const Value value : m_.values()) {
      const Inst& inst = m_[value];
      if (IsUsed(value) && inst.Is(Op::kAccess) && inst.arg(0) == param)
        uses -= m_[inst.arg(1)].constant_bits != member ? 1 : 0;
    }
    return uses != 0;
  }

  void NoteFunction(const Function& function) {
    for (const Value param : function.params) NoteScalars(m_[param].type, function.source);
    NoteScalars(function.return_type, function.source);
    if (!function.is_entry_point()) return;
    ForEachNeedOfEntryPoint(
        m_, function,
        [&](Capability capability, std::string_view construct) {
          Note({capability, construct, function.source});
        },
        [&](Value param, uint32_t member) { return IsRead(param, member); });
  }

  void NoteScalars(TypeId id, SourcePoint source) {
    const Type& type = m_[id];
    const Type& held = type.Is(TypeKind::kPointer) ? m_[type.element] : type;
    if (held.Has(kHasCooperativeMatrix) && !std::exchange(noted_matrix_, true))
      Note({Capability::kCooperativeMatrices, "cooperative_matrix", source});
    for (const Scalar scalar : kEnumerators<Scalar>) {
      if (!(type.scalars - noted_).Has(scalar)) continue;
      const ScalarInfo& info = InfoOf(scalar);
      const Capability needed =
          IsBufferSpace(type.space) ? info.buffer_capability : info.capability;
      if (Note({needed, info.spelling, source})) noted_.Add(scalar);
    }
  }

  bool Note(const CapabilityUse& use) {
    if (available_.Has(use.capability)) return false;
    uses_.push_back(use);
    return true;
  }

  const Module& m_;
  CapabilitySet available_;
  const Usage* usage_;
  ScalarSet noted_;
  bool noted_matrix_ = false;
  std::vector<CapabilityUse> uses_;
};

}  // namespace

CapabilitySet MayNeed(const Module& m) {
  CapabilitySet needed = m.CapabilitiesOfInstructions();
  const auto need = [&](Capability capability, std::string_view) { needed.Add(capability); };
  for (const GlobalId id : m.globals()) ForEachNeedOfVariable(m, m[id], need);
  for (TypeId id{kFixedTypeCount}; id.index < m.types.size(); ++id.index) {
    if (m[id].Is(TypeKind::kCooperativeMatrix)) needed.Add(Capability::kCooperativeMatrices);
  }
  if (m.may_list_roles) {
    for (const Value value : m.values()) {
      if (ListsRoles(m[value])) needed = needed | CapabilitiesOfTextureCall(m, m[value]);
    }
  }
  for (const FunctionId id : m.functions()) {
    if (m[id].is_entry_point())
      ForEachNeedOfEntryPoint(m, m[id], need, [](Value, uint32_t) { return true; });
  }
  return needed;
}

std::vector<CapabilityUse> FindUsesOutside(const Module& m, CapabilitySet available,
                                           const Usage* usage) {
  return UseFinder(m, available, usage).Run();
}

}  // namespace woad::ir
