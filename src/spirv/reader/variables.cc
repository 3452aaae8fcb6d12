#include "spirv/reader/variables.h"

#include <algorithm>
#include <utility>

#include "spirv/reader/builtins.h"
#include "spirv/reader/descriptor_arrays.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/names.h"
#include "spirv/reader/sampler_bindings.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using ir::AddressSpace;

AddressSpace PayloadSpace(uint32_t storage_class) {
  switch (storage_class) {
    // clang-format off
    case SpvStorageClassTaskPayloadWorkgroupEXT: return AddressSpace::kTaskPayload;
    case SpvStorageClassRayPayloadKHR:           return AddressSpace::kRayPayload;
    case SpvStorageClassIncomingRayPayloadKHR:   return AddressSpace::kIncomingRayPayload;
    case SpvStorageClassCallableDataKHR:         return AddressSpace::kCallableData;
    case SpvStorageClassIncomingCallableDataKHR: return AddressSpace::kIncomingCallableData;
    case SpvStorageClassHitAttributeKHR:         return AddressSpace::kHitAttribute;
    default:                                     return AddressSpace::kNone;
      // clang-format on
  }
}

bool IsDescriptor(const Variable& variable) {
  return variable.storage_class() == SpvStorageClassUniformConstant ||
         variable.storage_class() == SpvStorageClassUniform ||
         variable.storage_class() == SpvStorageClassStorageBuffer;
}

// Its type, or that of each element if it is a descriptor array.
TypeInfo& ResourceOf(const Variable& variable) {
  return IsDescriptor(variable) ? variable.type->WithoutArrays() : *variable.type;
}

std::string_view NameOf(const Variable& variable) {
  // GLSL's blocks need no instance name.
  const std::string_view own = variable.decorations->name;
  return own.empty() ? ResourceOf(variable).decorations->name : own;
}

// Its own decorations, and those of any member.
uint16_t FlagsOf(const Variable& variable) {
  return variable.decorations->flags | variable.type->member_flags;
}

// A storage buffer or storage image.
bool MayBeWritable(const Variable& variable) {
  const TypeInfo& type = ResourceOf(variable);
  if (type.op() == SpvOpTypeImage)
    return type.declaration[7] == 2 && type.declaration[3] != SpvDimSubpassData;
  return variable.storage_class() == SpvStorageClassStorageBuffer ||
         (variable.storage_class() == SpvStorageClassUniform &&
          type.decorations->Has(Decorations::kBufferBlock));
}

ir::Global& AddGlobal(Reader& r, const Variable& variable, AddressSpace space, TypeId type,
                      Access access) {
  ir::Global& global =
      r.m[r.m.AddVariable(NameOf(variable), r.m.types.Pointer(space, type, access))];
  r.m[global.value].source = r.b.source;
  global.spirv_id = variable.declaration.result_id();
  return global;
}

const Pointer* PointerTo(Reader& r, const ir::Global& global, const Layout* layout) {
  return r.arena.New<Pointer>({.value = global.value, .layout = layout});
}

// Workgroup variables with an explicit layout, which all start at the same byte.
bool IsAliasedBlock(const Variable& variable) {
  return variable.storage_class() == SpvStorageClassWorkgroup && variable.uses != 0 &&
         variable.decorations->Has(Decorations::kAliased) && !variable.type->members.empty();
}

class ResourceDeclarer {
 public:
  ResourceDeclarer(Reader& reader, const Declarations& module,
                   std::vector<BindingMove>& split_samplers)
      : r(reader), samplers_(reader, module, split_samplers) {
    for (Variable* variable : module.variables) {
      if (IsAliasedBlock(*variable)) aliased_blocks_.push_back(variable);
      if (variable->type->HoldsHandles()) {
        const bool sampler = ResourceOf(*variable).op() == SpvOpTypeSampler;
        (sampler ? sampler_bindings_ : image_bindings_).Add(KeyOf(BindingOf(*variable)));
      }
      if (variable->uses != 0 && MayBeWritable(*variable)) AddBindingUser(*variable);
    }
    const bool writes_by_address = (r.facts.address_uses & kWritten) != 0;
    writes_aliased_ |= writes_by_address;
    r.facts.has_coherent_or_volatile |= writes_by_address;
  }

  void Declare(Variable& variable) {
    r.b.source = variable.source;
    r.errors.SetInstruction(variable.declaration);
    const TypeInfo& type = ResourceOf(variable);
    if (!type.unsupported.empty()) {
      r.errors.Unsupported(type.unsupported, ", in variable '", NameOf(variable), '\'');
      return;
    }
    switch (variable.storage_class()) {
      case SpvStorageClassPrivate:
      case SpvStorageClassInput:
      case SpvStorageClassOutput:
        return DeclarePrivate(r, variable);
      case SpvStorageClassWorkgroup:
        return IsAliasedBlock(variable) && aliased_blocks_.size() > 1
                   ? DeclareAliasedBlocks(variable)
                   : DeclareWorkgroup(variable);
      case SpvStorageClassUniform:
        return DeclareBuffer(variable, type.decorations->Has(Decorations::kBufferBlock)
                                           ? AddressSpace::kStorage
                                           : AddressSpace::kUniform);
      case SpvStorageClassStorageBuffer:
        return DeclareBuffer(variable, AddressSpace::kStorage);
      case SpvStorageClassPushConstant:
        return DeclareBuffer(variable, AddressSpace::kImmediate);
      case SpvStorageClassUniformConstant:
        return DeclareHandle(variable);
      case SpvStorageClassShaderRecordBufferKHR:
        return DeclareBuffer(variable, AddressSpace::kShaderRecord);
      default:
        return DeclarePayload(variable);
    }
  }

 private:
  struct BindingUsers {
    uint32_t count = 0;
    bool written = false;
  };

  static bool IsWritten(const Variable& variable) {
    return (variable.uses & (kWritten | kHoldsAtomics)) != 0;
  }

  void AddBindingUser(const Variable& variable) {
    BindingUsers& users = binding_users_[KeyOf(BindingOf(variable))];
    ++users.count;
    users.written |= IsWritten(variable);
    writes_aliased_ |= IsWritten(variable) && (FlagsOf(variable) & Decorations::kAliased) != 0;
  }

  // Whether the shader may change its memory through another variable.
  bool HasWrittenAlias(const Variable& variable) {
    const BindingUsers& users = binding_users_[KeyOf(BindingOf(variable))];
    return (users.count > 1 && users.written) ||
           (writes_aliased_ && (FlagsOf(variable) & Decorations::kAliased) != 0);
  }

  // Of a storage buffer or image. A member's qualifiers apply to its whole buffer.
  uint8_t QualifiersOf(const Variable& variable) {
    const uint16_t flags = FlagsOf(variable);
    uint8_t qualifiers = VolatileQualifier(variable);
    const bool declared =
        (flags & Decorations::kCoherent) != 0 && !r.facts.coherent_is_for_barriers;
    if (declared || (variable.uses & kAccessedCoherently) != 0) {
      qualifiers |= ir::kCoherent;
      r.facts.has_coherent_or_volatile = true;
    }
    if ((flags & Decorations::kAliased) != 0 || HasWrittenAlias(variable)) {
      qualifiers |= ir::kAliased;
    } else if (variable.decorations->Has(Decorations::kRestrict) ||
               AllMembersHave(ResourceOf(variable), Decorations::kRestrict)) {
      qualifiers |= ir::kRestrict;
    }
    return qualifiers;
  }

  uint8_t VolatileQualifier(const Variable& variable) {
    if ((FlagsOf(variable) & Decorations::kVolatile) == 0 &&
        (variable.uses & kAccessedAsVolatile) == 0) {
      return 0;
    }
    r.facts.has_coherent_or_volatile = true;
    return ir::kVolatile;
  }

  // `stored` is that of one resource.
  const Pointer* AddResource(const Variable& variable, AddressSpace space, Stored stored,
                             Access access, BindingPoint point, uint8_t qualifiers) {
    if (IsDescriptor(variable)) stored = InArrays(r, *variable.type, stored);
    ir::Global& global = AddGlobal(r, variable, space, stored.type, access);
    global.qualifiers = qualifiers;
    if (variable.type->IsArray() && (variable.uses & kUsedNonUniformly) != 0)
      global.qualifiers |= ir::kNonUniform;
    if (IsDescriptor(variable)) {
      if (point.binding == kAbsent) r.errors.Invalid("resource '", global.name, "' has no Binding");
      global.has_binding = true;
      global.binding = point;
    }
    return PointerTo(r, global, stored.layout);
  }

  ir::Global& GlobalOf(const Pointer& root) { return r.m[r.m[root.value].global()]; }

  uint8_t WorkgroupQualifiers(const Variable& variable) {
    if (!variable.has_initializer()) return VolatileQualifier(variable);
    const Definition& initializer = r.ids[variable.initializer()];
    if (initializer.kind != Kind::kConstant ||
        initializer.value != r.m.Zero(variable.type->value)) {
      r.errors.Unsupported("a workgroup variable that starts at anything but zero");
    }
    return VolatileQualifier(variable) | ir::kZeroInitialized;
  }

  void DeclareWorkgroup(Variable& variable) {
    const Stored stored = StoredType(r, *variable.type, false, variable.uses);
    if (!CheckStorable(r, variable.type->value)) return;
    variable.pointer = AddResource(variable, AddressSpace::kWorkgroup, stored, Access::kReadWrite,
                                   {}, WorkgroupQualifiers(variable));
  }

  // They become one array of words.
  void DeclareAliasedBlocks(const Variable& first) {
    if (first.pointer != nullptr) return;
    ir::ScalarSet scalars;
    for (const Variable* block : aliased_blocks_) {
      const TypeId type = ValueType(r, *block->type);
      if (!CheckStorable(r, type)) return;
      if (r.m[type].Has(ir::kOverrideSized)) {
        r.errors.Unsupported(
            "workgroup blocks that alias each other, if a specialization constant sizes one");
      }
      scalars = scalars | r.m[type].scalars;
    }
    const Scalar word = WordFor(scalars);
    ir::Global& global =
        AddGlobal(r, first, AddressSpace::kWorkgroup, ir::kU32, Access::kReadWrite);
    uint64_t count = 1;
    for (Variable* block : aliased_blocks_) {
      const Scattered words =
          Scatter(r, *block->type, nullptr, Layout::Form::kWords, ByteWidth(word));
      if (!r.errors.Expect(words.layout != nullptr)) return;
      count = std::max(count, words.units);
      global.qualifiers |= WorkgroupQualifiers(*block);
      block->pointer = PointerTo(r, global, words.layout);
    }
    r.errors.CheckLimit(count * ByteWidth(word), r.limits.value_bytes, "a variable is", "bytes");
    const TypeId words = r.m.types.Array(ir::ScalarOf(word), static_cast<uint32_t>(count));
    r.m[global.value].type = r.m.types.Pointer(AddressSpace::kWorkgroup, words);
  }

  void DeclarePayload(Variable& variable) {
    const AddressSpace space = PayloadSpace(variable.storage_class());
    if (space == AddressSpace::kNone) {
      r.errors.Unsupported("the storage class ", StorageClassName(variable.storage_class()));
      return;
    }
    const Stored stored = StoredType(r, *variable.type, false,
                                     space == AddressSpace::kTaskPayload ? variable.uses : 0);
    if (!CheckStorable(r, variable.type->value) || !r.errors.Expect(!variable.has_initializer()))
      return;
    variable.pointer = AddResource(variable, space, stored, Access::kReadWrite, {}, 0);
  }

  // Cached, since many buffers may share one wide struct.
  bool AllMembersHave(const TypeInfo& type, uint16_t flag) {
    if ((type.member_flags & flag) == 0) return false;
    const uint16_t common = common_flags_.GetOrAdd(&type, [&] {
      uint16_t flags = UINT16_MAX;
      for (const MemberInfo& member : type.members) flags &= member.decorations.flags;
      return flags;
    });
    return (common & flag) != 0;
  }

  void DeclareBuffer(Variable& variable, AddressSpace space) {
    TypeInfo& type = ResourceOf(variable);
    if (!r.errors.Expect(type.op() == SpvOpTypeStruct)) return;
    const bool storage = space == AddressSpace::kStorage;
    const Stored stored = StoredType(r, type, true, storage ? variable.uses : 0);
    if (!storage && r.m[stored.type].Has(ir::kRuntimeSized)) {
      r.errors.Unsupported("a runtime array outside a storage buffer, in '", NameOf(variable),
                           '\'');
    }
    if (r.failed()) return;
    const uint8_t qualifiers = storage ? QualifiersOf(variable) : 0;
    const bool declared_read_only = variable.decorations->Has(Decorations::kNonWritable) ||
                                    AllMembersHave(type, Decorations::kNonWritable);
    // What is read-only is taken not to change while the shader runs.
    const bool changes_meanwhile = (qualifiers & ir::kVolatile) != 0 && !declared_read_only;
    const bool writable =
        storage && (IsWritten(variable) || HasWrittenAlias(variable) || changes_meanwhile);
    variable.pointer =
        AddResource(variable, space, stored, writable ? Access::kReadWrite : Access::kRead,
                    BindingOf(variable), qualifiers);
  }

  const Pointer* AddHandle(const Variable& variable, TypeId type, BindingPoint point,
                           uint8_t qualifiers = 0) {
    return AddResource(variable, AddressSpace::kHandle, {type}, Access::kRead, point, qualifiers);
  }

  void DeclareHandle(Variable& variable) {
    const TypeInfo& type = ResourceOf(variable);
    if (!type.IsHandle()) {
      r.errors.Unsupported("uniforms outside a block, such as '", NameOf(variable), '\'');
      return;
    }
    Handle& handle = *r.arena.New<Handle>();
    variable.handle = &handle;
    if (type.op() == SpvOpTypeAccelerationStructureKHR) {
      handle.texture = AddHandle(variable, r.m.types.AccelerationStructure(), BindingOf(variable));
      return;
    }
    if (type.op() == SpvOpTypeSampler) return DeclareSamplers(variable, handle);
    const TypeId id = TextureType(r, variable);
    if (!id) return;
    const ir::Type texture = r.m[id];
    const BindingPoint point = BindingOf(variable);
    const bool combined = type.op() == SpvOpTypeSampledImage;
    const bool may_have_sampler =
        texture.dim != TextureDim::kBuffer && texture.dim != TextureDim::kSubpass;
    const bool has_sampler = may_have_sampler && (combined || sampler_bindings_.Has(KeyOf(point)));
    handle.texture = AddHandle(variable, id, point,
                               MayBeWritable(variable) ? QualifiersOf(variable)
                               : has_sampler           ? ir::kCombinedSampler
                                                       : 0);
    r.m[handle.texture->value].flags = PrecisionFlag(r, variable.decorations->flags, id);
    if (texture.dim == TextureDim::kSubpass) {
      const uint32_t index = GlobalOf(*handle.texture).attachment_index =
          variable.decorations->attachment_index;
      if (index == kAbsent)
        r.errors.Unsupported("an input attachment with no InputAttachmentIndex");
    }
    if (combined && has_sampler && !texture.IsMultisampled()) DeclareSamplers(variable, handle);
  }

  // A sampler that is used both ways becomes two.
  void DeclareSamplers(const Variable& variable, Handle& handle) {
    const BindingPoint point = BindingOf(variable);
    const bool combined = handle.texture != nullptr;
    // DXC and rust-gpu write a combined descriptor as an image and a sampler at one binding.
    const bool has_texture = combined || image_bindings_.Has(KeyOf(point));
    bool is_taken = has_texture;
    const auto add_sampler = [&](bool comparison) {
      const BindingPoint own = std::exchange(is_taken, true) ? samplers_.Split(point) : point;
      const bool stays = combined && !samplers_.IsMapped(point);
      const Pointer* part =
          AddHandle(variable, r.m.types.Sampler(comparison), own, stays ? ir::kCombinedSampler : 0);
      ir::Global& sampler = GlobalOf(*part);
      if (has_texture && samplers_.MayFollowTexture(point)) sampler.split_from = point;
      if (combined) sampler.name = r.m.arena.CopyText(Concat(sampler.name, "_sampler"));
      return part;
    };
    const bool compared = (variable.uses & kCompared) != 0;
    if ((variable.uses & kSampled) != 0 || !compared) handle.sampler = add_sampler(false);
    if (compared) handle.comparison_sampler = add_sampler(true);
  }

  Reader& r;
  SamplerBindings samplers_;
  ArenaVector<Variable*> aliased_blocks_{r.arena};
  // Of the storage buffers and images that are used, each with whether one is written there.
  ArenaMap<uint64_t, BindingUsers> binding_users_{r.arena};
  bool writes_aliased_ = false;
  ArenaSet<uint64_t> image_bindings_{r.arena};
  ArenaSet<uint64_t> sampler_bindings_{r.arena};
  ArenaMap<const TypeInfo*, uint16_t> common_flags_{r.arena};
};

}  // namespace

void DeclarePrivate(Reader& r, Variable& variable) {
  const TypeId type = ValueType(r, *variable.type);
  if (!CheckVariableType(r, type, variable.has_initializer())) return;
  if (BuiltinsNeededBy(variable) != 0) {
    variable.pointer = r.arena.New<Pointer>({.builtin = &variable});
    return;
  }
  ir::Global& global = AddGlobal(r, variable, AddressSpace::kPrivate, type, Access::kReadWrite);
  r.m[global.value].flags = PrecisionFlag(r, variable.decorations->flags, type);
  variable.pointer = PointerTo(r, global, nullptr);
  if (!variable.has_initializer()) return;
  const uint32_t initializer = variable.initializer();
  if (r.ids[initializer].kind == Kind::kDeferred || r.ids[initializer].kind == Kind::kVariable) {
    r.facts.late_initialized.push_back(&variable);
  } else if (r.errors.Expect(r.ids[initializer].kind == Kind::kConstant)) {
    const Value value = Operand(r, initializer, type);
    if (value != r.m.Zero(type)) global.initializer = value;
  }
}

void DeclareVariables(Reader& r, const Declarations& module,
                      std::vector<BindingMove>& split_samplers) {
  ResourceDeclarer declarer(r, module, split_samplers);
  for (Variable* variable : module.variables) {
    if (variable->uses != 0 && !r.failed()) declarer.Declare(*variable);
  }
}

}  // namespace woad::spirv::reader
