#include <array>

#include "glsl/printer.h"
#include "glsl/raise/flags.h"
#include "glsl/raise/padding.h"
#include "glsl/spellings.h"
#include "ir/barrier.h"
#include "ir/resources.h"
#include "raise/stem.h"

namespace woad::glsl {

using namespace ir;

namespace {

struct PayloadKind {
  AddressSpace space;
  std::string_view keyword;
  bool has_location;
};

constexpr PayloadKind kPayloadKinds[] = {
    {AddressSpace::kRayPayload, "rayPayloadEXT", true},
    {AddressSpace::kIncomingRayPayload, "rayPayloadInEXT", true},
    {AddressSpace::kCallableData, "callableDataEXT", true},
    {AddressSpace::kIncomingCallableData, "callableDataInEXT", true},
    {AddressSpace::kHitAttribute, "hitAttributeEXT", false},
    {AddressSpace::kTaskPayload, "taskPayloadSharedEXT", false},
};

}  // namespace

void Printer::Resources(std::span<const GlobalId> resources) {
  if (m.MayHold(Op::kDevicePointer)) ReferenceTypes();
  for (size_t i = 0; i < resources.size(); ++i) {
    const GlobalId id = resources[i];
    const bool is_handle = m.TypeOf(m[id].value).space == AddressSpace::kHandle;
    context_.output.bindings[i].output_name = is_handle ? Handle(id) : Block(id);
  }
  if (!version_.is_vulkan) return;
  for (const GlobalId id : m.globals()) {
    if (usage[m[id].value] == 0) continue;
    const AddressSpace space = m.TypeOf(m[id].value).space;
    if (space == AddressSpace::kImmediate || space == AddressSpace::kShaderRecord) Block(id);
    if (InfoOf(space).kind == MemoryKind::kPayload) Payload(m[id]);
  }
}

void Printer::MemoryQualifiers(uint8_t qualifiers) {
  if ((qualifiers & kCoherent) != 0) out << "coherent ";
  if ((qualifiers & kVolatile) != 0) out << "volatile ";
  if ((qualifiers & kRestrict) != 0) out << "restrict ";
}

// `qualifier` follows the binding. Either may be absent.
void Printer::Layout(const Global& global, std::string_view qualifier) {
  if (!version_.has_bindings) {
    if (!qualifier.empty()) out << "layout(" << qualifier << ") ";
    return;
  }
  out << "layout(";
  if (!global.has_binding) {
    const bool is_record = m.TypeOf(global.value).space == AddressSpace::kShaderRecord;
    out << std::string_view(is_record ? "shaderRecordEXT" : "push_constant");
  } else {
    if (version_.is_vulkan) out << "set = " << global.binding.group << ", ";
    out << "binding = " << global.binding.binding;
  }
  if (!qualifier.empty()) out << ", " << qualifier;
  out << ") ";
}

// What follows a resource's name.
void Printer::EndResource(const Global& global) {
  if (const ir::Type& type = m.PointeeOf(global.value); type.Is(TypeKind::kBindingArray)) {
    Dimension(type);
    if (global.Has(kNonUniform) || (type.count == 0 && !type.count_override)) {
      extensions_.Add(version_.is_vulkan ? Extension::kNonUniform : Extension::kDivergentIndices);
    }
  }
  out << ";\n";
}

// With offsets in place of padding, since the block must lie within its stage's range.
void Printer::PushConstantMembers(const Global& global) {
  const TypeId type = m.TypeOf(global.value).element;
  const std::span<const ir::Member> members = m.types.Members(type);
  const std::span<bool> is_read = arena.Array<bool>(members.size());
  for (const Value value : m.values()) {
    const Inst& inst = m[value];
    if (usage[value] != 0 && inst.Is(Op::kAccess) && inst.arg(0) == global.value) {
      is_read[m[inst.arg(1)].constant_bits] = true;
    }
  }
  for (size_t i = 0; i < members.size(); ++i) {
    if (members[i].name == kPaddingName && !is_read[i]) continue;
    out << "  layout(offset = " << members[i].offset << ") ";
    Declarator(members[i].type, MemberNames(type)[i]);
    out << ";\n";
  }
}

std::string_view Printer::Block(GlobalId id) {
  const Global& global = m[id];
  const ir::Type& pointer = m.TypeOf(global.value);
  const TypeId type = ResourceType(m, pointer.element);
  const std::string_view name = NameOf(global.value);
  const std::string_view block_name = linked_names_.Block(id);
  Layout(global, pointer.space == AddressSpace::kUniform ? "std140" : "std430");
  if (pointer.space == AddressSpace::kUniform || pointer.space == AddressSpace::kImmediate) {
    out << "uniform ";
  } else {
    MemoryQualifiers(global.qualifiers);
    out << std::string_view(pointer.access == Access::kRead ? "readonly buffer " : "buffer ");
  }
  out << block_name << " {\n";
  if (m[type].Is(TypeKind::kStruct) && !m[global.value].HasFlag(kUsedWhole)) {
    pointer.space == AddressSpace::kImmediate ? PushConstantMembers(global) : Members(type);
  } else {
    const ir::Member data{"data", type};
    const std::string_view member = names.Members({&data, 1})[0];
    out << "  ";
    Declarator(type, member);
    out << ";\n";
    if (type == pointer.element) {
      SetName(global.value, raise::JoinName(arena, {name, ".", member}));
    } else {
      element_members_.Add(global.value, member);
    }
  }
  out << "} " << name;
  EndResource(global);
  return block_name;
}

void Printer::ImageFormat(const ir::Type& image) {
  if (InfoOf(image.format).capability() == Capability::kExtendedStorageFormats) {
    extensions_.Add(Extension::kImageFormats);
  }
  // For Vulkan bgra8unorm has no format either, as in SPIR-V.
  if (InfoOf(image.format).qualifier.empty()) {
    extensions_.Add(image.access == Access::kWrite ? Extension::kStoreWithoutFormat
                                                   : Extension::kLoadWithoutFormat);
  }
}

std::string_view Printer::Handle(GlobalId id) {
  const Global& global = m[id];
  const TypeId type_id = ResourceType(m, m.TypeOf(global.value).element);
  const ir::Type& type = m[type_id];
  if (type.dim == TextureDim::kSubpass && version_.is_vulkan) {
    Layout(global, Concat("input_attachment_index = ", global.attachment_index));
  } else {
    Layout(global, InfoOf(type.format).qualifier);
  }
  if (type.IsStorageTexture()) ImageFormat(type);
  out << "uniform ";
  MemoryQualifiers(global.qualifiers);
  if (type.access == Access::kRead) out << "readonly ";
  if (type.access == Access::kWrite) out << "writeonly ";
  if (version_.has_precision) {
    out << std::string_view(m[global.value].HasFlag(kRelaxedPrecision) ? "mediump " : "highp ");
  }
  if (type.Is(TypeKind::kSampler)) {
    out << std::string_view(type.comparison ? "samplerShadow" : "sampler");
  } else if (type.Is(TypeKind::kTexture)) {
    TextureType(type, m[global.value].HasFlag(kHasItsSampler));
  } else {
    BasicType(type_id);
  }
  SetName(global.value, linked_names_.Uniform(id));
  out << ' ' << NameOf(global.value);
  EndResource(global);
  return NameOf(global.value);
}

void Printer::Payload(const Global& global) {
  const ir::Type& pointer = m.TypeOf(global.value);
  for (const PayloadKind& kind : kPayloadKinds) {
    if (kind.space != pointer.space) continue;
    if (kind.has_location) {
      const auto location = static_cast<uint32_t>(payload_locations_.size());
      out << "layout(location = " << payload_locations_.Add(global.value, location) << ") ";
    }
    out << kind.keyword << ' ';
  }
  SetName(global.value, names.Global(global.name));
  Declarator(pointer.element, NameOf(global.value));
  out << ";\n";
}

// A device address becomes a pointer by way of a block type: `vec4_ref(address).data`.
void Printer::ReferenceTypes() {
  const uint8_t ordered = (OrderedResources(m) & kStorageMemory) != 0 ? kCoherent : 0;
  ArenaMap<std::array<uint32_t, 2>, std::string_view> declared(arena);
  for (const Value value : m.values()) {
    const Inst& inst = m[value];
    if (!inst.Is(Op::kDevicePointer) || usage[value] == 0) continue;
    const TypeId type = m[inst.type].element;
    DeviceAccess access = DeviceAccess::Of(inst);
    if (access.alignment == 0) access.alignment = m[type].align;
    const auto declare = [&] {
      const TypeId held = m[type].IsNumeric() ? type : m[type].element;
      const std::string_view stem = m[held].IsNumeric() ? NumericTypeName(held) : "memory";
      const std::string_view name = names.Type(raise::JoinName(arena, {stem, "_ref"}));
      out << "layout(buffer_reference, std430, buffer_reference_align = " << access.alignment
          << ") ";
      MemoryQualifiers(access.qualifiers | ordered);
      out << "buffer " << name << " { ";
      Declarator(type, "data");
      out << "; };\n";
      return name;
    };
    reference_types_.Add(value, declared.GetOrAdd({type.index, access.immediate()}, declare));
    extensions_.Add(Extension::kBufferReference);
    if (m.TypeOf(inst.arg(0)).width == 2) extensions_.Add(Extension::kBufferReferenceUvec2);
  }
}

}  // namespace woad::glsl
