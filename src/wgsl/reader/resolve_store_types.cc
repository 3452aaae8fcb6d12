// Which store types each address space allows.
#include <algorithm>

#include "wgsl/reader/resolve_types.h"

namespace woad::wgsl {
namespace {

using ir::AddressSpace;

constexpr uint32_t kUniformAlignment = 16;
constexpr const char* kNoImmediateArrays = "immediate data cannot hold arrays";

// Why the address space cannot hold the type, or null. `viewable` allows what only a buffer view
// can point to.
const char* StoreTypeProblem(AddressSpace space, Access access, const ir::Type& type,
                             bool viewable) {
  const bool shared = ir::IsBufferSpace(space);
  const bool buffers = space == AddressSpace::kStorage || space == AddressSpace::kUniform ||
                       space == AddressSpace::kWorkgroup;
  if (type.Is(TypeKind::kPointer)) return "a pointer cannot be stored";
  if (type.IsHandle())
    return "textures and samplers are declared at module scope, with no address space";
  if (type.Is(TypeKind::kBuffer) && !buffers)
    return "a buffer must be in storage, uniform or workgroup memory";
  if (type.Is(TypeKind::kBindingArray)) return "only a resource variable can be a binding array";
  if (type.Is(TypeKind::kRayQuery) && space != AddressSpace::kFunction)
    return "a ray query must be declared in a function";
  if (type.Has(ir::kHasFloatAtomic) && space != AddressSpace::kStorage)
    return "an 'atomic<f32>' can be only in 'var<storage, read_write>'";
  if (type.Has(ir::kHasWideAtomic) &&
      (space != AddressSpace::kStorage || access != Access::kReadWrite))
    return "an 'atomic<vec2u>' can be only in 'var<storage, read_write>'";
  if (type.Has(ir::kHasAtomic) && space != AddressSpace::kWorkgroup &&
      space != AddressSpace::kTaskPayload &&
      !(space == AddressSpace::kStorage && access == Access::kReadWrite)) {
    return "atomics must be in 'var<workgroup>' or 'var<storage, read_write>'";
  }
  if (type.Has(ir::kOverrideSized) && space != AddressSpace::kWorkgroup) {
    return "only workgroup memory can have a size that is an override-expression";
  }
  if (type.Has(ir::kRuntimeSized) && space != AddressSpace::kStorage &&
      !(viewable && buffers && type.Has(ir::kHostShareable) && !type.Has(ir::kHasAtomic))) {
    return "only a storage buffer can be runtime-sized";
  }
  if (shared && !type.Has(ir::kHostShareable))
    return "a bool cannot be shared with the host; use a u32";
  if (space == AddressSpace::kImmediate && type.Has(ir::kHasArray)) return kNoImmediateArrays;
  return nullptr;
}

// Points at the innermost member that has the problem which `type` has.
[[gnu::cold]] void NoteOffendingMember(Context& c, AddressSpace space, Access access, TypeId type,
                                       bool viewable) {
  const char* const problem = StoreTypeProblem(space, access, c.m[type], viewable);
  const auto has_problem = [&](TypeId part) {
    return StoreTypeProblem(space, access, c.m[part], viewable) == problem;
  };
  const Variable* offender = nullptr;
  while (true) {
    if (c.m[type].Is(TypeKind::kArray) && has_problem(c.m[type].element)) {
      type = c.m[type].element;
      continue;
    }
    const Declaration* declaration = c.structs.DeclarationOf(type);
    if (declaration == nullptr) break;
    const std::span<const ir::Member> members = c.m.types.Members(type);
    const auto member = std::ranges::find_if(members, has_problem, &ir::Member::type);
    if (member == members.end()) break;
    offender = &declaration->members[static_cast<size_t>(member - members.begin())];
    type = member->type;
  }
  if (offender == nullptr) return;
  c.NoteAt(offender->name, "it holds ", c.Quote(offender->name), ", whose type is ",
           c.Quote(offender->type));
}

// The extra rules for uniform buffers, where uniform_buffer_standard_layout is not allowed.
void CheckUniformLayout(Context& c, TypeId id, SourceRange use) {
  const ir::Type& type = c.m[id];
  if (type.Is(TypeKind::kArray)) {
    if (type.stride % kUniformAlignment == 0) return CheckUniformLayout(c, type.element, use);
    c.Error(
        use,
        "in a uniform buffer array elements must be a multiple of 16 bytes apart, but those of ",
        Describe(c, id), " are ", type.stride);
    return c.Note("use a vec4 as the element, or a struct whose member has '@size(",
                  ir::RoundUp(type.stride, kUniformAlignment), ")'");
  }
  const Declaration* declaration = c.structs.DeclarationOf(id);
  if (declaration == nullptr || !c.structs.AddUniformUse(id)) return;
  const std::span<const ir::Member> members = c.m.types.Members(id);
  uint64_t earliest = 0;
  for (size_t i = 0; i < members.size(); ++i) {
    const ir::Type& part = c.m[members[i].type];
    const Variable& variable = declaration->members[i];
    const bool composite = part.Is(TypeKind::kStruct) || part.Is(TypeKind::kArray);
    if (members[i].offset < earliest || (composite && members[i].offset % kUniformAlignment != 0)) {
      c.Error(variable.name, "in a uniform buffer ", c.Quote(variable.name),
              " must start at a multiple of 16 bytes, not at offset ", members[i].offset,
              "; give it '@align(16)'");
      NoteLayout(c, *declaration, members.first(i + 1));
      return c.NoteAt(use, "it is put in a uniform buffer here");
    }
    CheckUniformLayout(c, members[i].type, c.RangeOf(variable.type));
    if (part.Is(TypeKind::kStruct))
      earliest = members[i].offset + ir::RoundUp(part.size, kUniformAlignment);
  }
}

}  // namespace

bool CheckStoreType(Context& c, SpaceAndAccess memory, TypeId type, SourceRange range,
                    bool of_pointer) {
  const auto [space, access] = memory;
  const bool viewable = of_pointer && c.available.Has(Feature::kBufferView);
  const bool is_payload = space == AddressSpace::kTaskPayload;
  if (is_payload && of_pointer)
    return c.Error(range, "'ptr' cannot name the 'task_payload' address space");
  const char* const problem = StoreTypeProblem(space, access, c.m[type], viewable);
  if (problem == kNoImmediateArrays && c.allows_wgpu) {
    c.uses_wgpu = true;
  } else if (problem != nullptr) {
    c.Error(range, Describe(c, type), " cannot be in the '", Spelling(space),
            "' address space: ", problem);
    if (!c.diagnostics.full()) NoteOffendingMember(c, space, access, type, viewable);
    return false;
  }
  if (space == AddressSpace::kUniform && !c.available.Has(Feature::kUniformBufferStandardLayout)) {
    CheckUniformLayout(c, type, range);
  }
  return of_pointer || !(ir::IsShaderMemory(space) || is_payload) || CheckValueSize(c, type, range);
}

bool CheckValueSize(Context& c, TypeId type, SourceRange range) {
  if (c.m[type].size <= c.options.limits.value_bytes) return true;
  return c.Error(range, "a value of ", c.m[type].size,
                 " bytes outside a buffer passes the limit of ", c.options.limits.value_bytes);
}

}  // namespace woad::wgsl
