#include "spirv/reader/variables.h"

#include <algorithm>
#include <map>
#include <utility>

#include "spirv/reader/builtins.h"
#include "spirv/reader/image_types.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/refusals.h"

namespace woad::spirv::reader {
namespace {

using ir::AddressSpace;

// A sampler goes this far past its texture. The stages of a pipeline are read one by one, and with
// a fixed distance they agree on it. Bindings below it stay under WebGPU's limit of 1000.
constexpr uint32_t kSamplerDistance = 500;

BindingPoint BindingOf(const Variable& variable) {
  const Decorations& decorations = *variable.decorations;
  return {decorations.set == kAbsent ? 0 : decorations.set, decorations.binding};
}

std::string_view NameOf(const Variable& variable) {
  // GLSL's blocks need no instance name.
  const std::string_view own = variable.decorations->name;
  return own.empty() ? variable.type->decorations->name : own;
}

ir::Global& AddGlobal(Reader& r, std::string_view name, AddressSpace space, TypeId type,
                      Access access) {
  ir::Global& global = r.m[r.m.AddVariable(name, r.m.types.Pointer(space, type, access))];
  r.m[global.value].source = r.b.source;
  return global;
}

void SetPointer(Reader& r, Variable& variable, const ir::Global& global, const Layout* layout) {
  variable.pointer = r.arena.New<Pointer>({.value = global.value, .layout = layout});
}

class ResourceDeclarer {
 public:
  ResourceDeclarer(Reader& reader, std::vector<BindingMove>& split_samplers)
      : r(reader), split_samplers_(split_samplers) {
    for (const EntryPoint& entry : r.entry_points) has_vertex_ |= entry.stage == Stage::kVertex;
    for (const Variable* variable : r.variables) {
      const bool image = variable->type->IsHandle() && variable->type->op() != SpvOpTypeSampler;
      if (image) image_bindings_.push_back(Key(BindingOf(*variable)));
    }
    std::sort(image_bindings_.begin(), image_bindings_.end());
  }

  void Declare(Variable& variable) {
    r.b.source = variable.source;
    r.current = variable.declaration;
    if (!variable.type->lacking.empty()) {
      r.Unsupported(variable.type->lacking, ", in variable '", NameOf(variable), '\'');
      return;
    }
    switch (variable.storage_class()) {
      case SpvStorageClassPrivate:
      case SpvStorageClassInput:
      case SpvStorageClassOutput:
        return DeclarePrivate(r, variable);
      case SpvStorageClassWorkgroup:
        return DeclareWorkgroup(variable);
      case SpvStorageClassUniform:
        return DeclareBuffer(variable, variable.type->decorations->Has(Decorations::kBufferBlock)
                                           ? AddressSpace::kStorage
                                           : AddressSpace::kUniform);
      case SpvStorageClassStorageBuffer:
        return DeclareBuffer(variable, AddressSpace::kStorage);
      case SpvStorageClassPushConstant:
        return DeclareBuffer(variable, AddressSpace::kImmediate);
      case SpvStorageClassUniformConstant:
        return DeclareHandle(variable);
      default:
        r.Unsupported("the storage class ", StorageClassName(variable.storage_class()));
    }
  }

 private:
  static uint64_t Key(BindingPoint point) { return uint64_t{point.group} << 32 | point.binding; }

  void Bind(ir::Global& global, BindingPoint point) {
    if (point.binding == kAbsent) r.Invalid("resource '", global.name, "' has no Binding");
    global.has_binding = true;
    global.binding = point;
  }

  void DeclareWorkgroup(Variable& variable) {
    const TypeInfo& type = *variable.type;
    if (variable.decorations->Has(Decorations::kAliased) && !type.members.empty()) {
      r.Unsupported("workgroup blocks that alias each other");
    }
    const Stored stored = StoredType(r, *variable.type, false, variable.uses);
    if (!r.CheckData(type.value)) return;
    SetPointer(
        r, variable,
        AddGlobal(r, NameOf(variable), AddressSpace::kWorkgroup, stored.type, Access::kReadWrite),
        stored.layout);
  }

  // Many buffers may share one wide struct.
  bool HasOnlyReadOnlyMembers(const TypeInfo& type) {
    const auto [known, is_new] = read_only_structs_.try_emplace(&type);
    if (is_new) {
      known->second = std::ranges::all_of(type.members, [](const MemberInfo& member) {
        return member.decorations.Has(Decorations::kNonWritable);
      });
    }
    return known->second;
  }

  void DeclareBuffer(Variable& variable, AddressSpace space) {
    const TypeInfo& type = *variable.type;
    if (type.op() == SpvOpTypeArray || type.op() == SpvOpTypeRuntimeArray) {
      r.Unsupported("descriptor arrays, in variable '", NameOf(variable), '\'');
    }
    if (!r.Expect(type.op() == SpvOpTypeStruct)) return;
    const bool storage = space == AddressSpace::kStorage;
    const Stored stored = StoredType(r, *variable.type, true, storage ? variable.uses : 0);
    if (!r.Expect(storage || !r.m[stored.type].Has(ir::kRuntimeSized))) return;
    const bool declared_read_only =
        variable.decorations->Has(Decorations::kNonWritable) || HasOnlyReadOnlyMembers(type);
    // WebGPU gives vertex shaders no writable buffer.
    const bool writable = storage && ((variable.uses & (kWritten | kHoldsAtomics)) != 0 ||
                                      (!declared_read_only && !has_vertex_));
    ir::Global& global = AddGlobal(r, NameOf(variable), space, stored.type,
                                   writable ? Access::kReadWrite : Access::kRead);
    if (space != AddressSpace::kImmediate) Bind(global, BindingOf(variable));
    SetPointer(r, variable, global, stored.layout);
  }

  Value AddHandle(std::string_view name, TypeId type, BindingPoint point) {
    ir::Global& global = AddGlobal(r, name, AddressSpace::kHandle, type, Access::kRead);
    Bind(global, point);
    return global.value;
  }

  void DeclareHandle(Variable& variable) {
    const TypeInfo& type = *variable.type;
    if (!type.IsHandle()) {
      r.Unsupported("uniforms outside a block, such as '", NameOf(variable), '\'');
      return;
    }
    Handle& handle = *r.arena.New<Handle>();
    variable.handle = &handle;
    const BindingPoint point = BindingOf(variable);
    if (type.op() != SpvOpTypeSampler) {
      const TypeId texture = TextureType(r, variable);
      if (!texture) return;
      handle.texture = AddHandle(NameOf(variable), texture, point);
      if (type.op() == SpvOpTypeImage || r.m[texture].IsMultisampled()) return;
    }
    // DXC and rust-gpu write a combined descriptor as an image and a sampler at one binding.
    const bool combined = type.op() == SpvOpTypeSampledImage;
    bool split = combined || std::ranges::binary_search(image_bindings_, Key(point));
    // A sampler that is used both ways becomes two.
    const auto add_sampler = [&](bool comparison) {
      const std::string_view name =
          combined ? r.m.arena.CopyText(Concat(NameOf(variable), "_sampler")) : NameOf(variable);
      const BindingPoint to = std::exchange(split, true) ? SplitBinding(point) : point;
      return AddHandle(name, r.m.types.Sampler(comparison), to);
    };
    const bool compared = (variable.uses & kCompared) != 0;
    if ((variable.uses & kSampled) != 0 || !compared) handle.sampler = add_sampler(false);
    if (compared) handle.comparison_sampler = add_sampler(true);
  }

  // Unused variables count too: another stage may use them.
  void FindTakenBindings() {
    for (const Variable* variable : r.variables) {
      if (variable->decorations->binding != kAbsent) Take(Key(BindingOf(*variable)));
    }
    for (const BindingMove& move : r.options.sampler_mapping) {
      if (!Take(Key(move.to)) || !mapped_.emplace(Key(move.from), move.to).second) {
        r.Fail("the sampler mapping from ", move.from.group, ',', move.from.binding, " to ",
               move.to.group, ',', move.to.binding, " collides with a binding or another mapping");
      }
    }
  }

  bool Take(uint64_t key) { return next_free_.emplace(key, key + 1).second; }

  BindingPoint SplitBinding(BindingPoint from) {
    if (next_free_.empty()) FindTakenBindings();
    BindingPoint to;
    if (const auto mapped = mapped_.find(Key(from)); mapped != mapped_.end()) {
      to = mapped->second;
      mapped_.erase(mapped);
    } else {
      const uint64_t wanted = Key(from) + kSamplerDistance;
      uint64_t key = wanted;
      while (!Take(key) && r.Spend(1)) key = next_free_[key];
      next_free_[wanted] = key + 1;
      to = {from.group, static_cast<uint32_t>(key)};
      if (key >> 32 != from.group) r.Fail("no binding is free for the sampler of ", from.binding);
    }
    split_samplers_.push_back({from, to});
    return to;
  }

  Reader& r;
  std::vector<BindingMove>& split_samplers_;
  bool has_vertex_ = false;
  std::vector<uint64_t> image_bindings_;
  // From each taken binding to a later one that may be free.
  std::map<uint64_t, uint64_t> next_free_;
  std::map<const TypeInfo*, bool> read_only_structs_;
  std::map<uint64_t, BindingPoint> mapped_;
};

}  // namespace

void DeclarePrivate(Reader& r, Variable& variable) {
  const TypeId type = r.ValueType(*variable.type);
  if (!r.CheckData(type)) return;
  if (BuiltinsBehind(variable) != 0) {
    variable.pointer = r.arena.New<Pointer>({.builtin = &variable});
    return;
  }
  ir::Global& global =
      AddGlobal(r, NameOf(variable), AddressSpace::kPrivate, type, Access::kReadWrite);
  SetPointer(r, variable, global, nullptr);
  if (variable.declaration.size() <= 4) return;
  const uint32_t initializer = variable.declaration[4];
  if (r[initializer].kind == Kind::kDeferred) {
    r.late_initialized.push_back(&variable);
  } else if (r.Expect(r[initializer].kind == Kind::kConstant)) {
    const Value value = r.Operand(initializer, type);
    if (value != r.m.Zero(type)) global.initializer = value;
  }
}

void DeclareVariables(Reader& r, std::vector<BindingMove>& split_samplers) {
  ResourceDeclarer declarer(r, split_samplers);
  for (Variable* variable : r.variables) {
    if (variable->uses != 0 && !r.failed()) declarer.Declare(*variable);
  }
}

}  // namespace woad::spirv::reader
