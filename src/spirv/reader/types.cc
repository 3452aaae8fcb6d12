#include "spirv/reader/cooperative_matrices.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/names.h"

namespace woad::spirv::reader {
namespace {

// A variable may have such a type.
constexpr std::string_view kDescriptorArrays = "a descriptor array as a value, or in a struct";

// Why no composite can be made of `part`. Empty if one can.
std::string_view UnsupportedAsPart(Reader& r, const TypeInfo& part, std::string_view of_handles) {
  if (!part.unsupported.empty()) return part.unsupported;
  if (part.IsHandle()) return of_handles;
  if (part.op() == SpvOpTypePointer && !part.value) return kUnsupportedPointers;
  r.errors.Expect(part.value && part.value != ir::kVoid);
  return {};
}

void DeclareScalar(Reader& r, TypeInfo& type) {
  const Instruction inst = type.declaration;
  const bool is_float = inst.op() == SpvOpTypeFloat;
  const ir::ScalarKind kind = is_float       ? ir::ScalarKind::kFloat
                              : inst[3] != 0 ? ir::ScalarKind::kSigned
                                             : ir::ScalarKind::kUnsigned;
  const Scalar scalar = ir::FindScalar(kind, inst[2]);
  if (scalar == Scalar::kNone || (is_float && inst.size() != 3)) {
    type.unsupported = is_float ? "floats other than IEEE 754's 16, 32 and 64 bits"
                                : "integers other than those of 8, 16, 32 and 64 bits";
    return;
  }
  type.value = ir::ScalarOf(scalar);
  r.facts.has_wide_integers |= !is_float && inst[2] == 64;
}

void DeclareVectorOrMatrix(Reader& r, TypeInfo& type) {
  const uint32_t count = type.declaration[3];
  const ir::Type& part = r.m[type.element->value];
  if (!r.errors.Expect(count >= 2 && count <= 4)) return;
  if (type.op() == SpvOpTypeVector) {
    if (r.errors.Expect(part.Is(TypeKind::kScalar))) type.value = ir::VectorOf(part.scalar, count);
  } else if (r.errors.Expect(part.Is(TypeKind::kVector) && ir::IsFloat(part.scalar))) {
    type.value = ir::MatrixOf(part.scalar, count, part.width);
  }
}

void DeclareArray(Reader& r, TypeInfo& type) {
  const TypeId element = type.element->value;
  if (r.m[element].Has(ir::kRuntimeSized)) {
    type.unsupported = kDescriptorArrays;
    return;
  }
  if (type.op() == SpvOpTypeRuntimeArray) {
    type.value = r.m.types.Array(element, 0);
    return;
  }
  const Definition& length = r.ids[type.declaration[3]];
  if (length.kind == Kind::kUnsupported) {
    type.unsupported = length.type->unsupported;
    return;
  }
  const Value count = SizeOperand(r, type.declaration[3]);
  if (r.failed()) return;
  type.value = r.m[count].Is(Op::kOverride)
                   ? r.m.types.OverrideSizedArray(element, count)
                   : r.m.types.Array(element, static_cast<uint32_t>(r.m[count].constant_bits));
}

void DeclareStruct(Reader& r, TypeInfo& type) {
  const std::span<const uint32_t> ids = type.declaration.From(2);
  if (!r.errors.CheckLimit(ids.size(), r.limits.struct_members, "a struct is", "members")) return;
  type.members = r.arena.Array<MemberInfo>(ids.size());
  for (const MemberDecorations* note = type.decorations->members; note != nullptr;
       note = note->next) {
    // Optimizers leave the names of members that they removed.
    if (note->member >= ids.size()) continue;
    MergeDecorations(type.members[note->member].decorations, note->decorations);
  }
  type.is_empty = true;
  for (size_t i = 0; i < ids.size() && !r.failed(); ++i) {
    MemberInfo& member = type.members[i];
    member.type = &r.ids.Type(ids[i]);
    type.is_empty &= member.type->is_empty;
    type.member_flags |= member.decorations.flags | member.type->member_flags;
    if (member.decorations.name.empty()) {
      member.decorations.name = r.m.arena.CopyText(Concat("member", i));
    }
    if (type.unsupported.empty()) {
      type.unsupported = UnsupportedAsPart(r, *member.type, "images and samplers in structs");
    }
    if (i + 1 < ids.size() && r.m[member.type->value].Has(ir::kRuntimeSized)) {
      r.errors.Invalid("only the last member of a struct may be a runtime array");
    }
  }
  if (type.unsupported.empty() && !r.failed()) type.value = StructValueType(r, type);
}

void DeclareComposite(Reader& r, TypeInfo& type) {
  if (type.op() == SpvOpTypeStruct) {
    DeclareStruct(r, type);
  } else {
    type.element = &r.ids.Type(type.declaration[2]);
    type.member_flags = type.element->member_flags;
    type.is_empty = type.element->is_empty && type.op() == SpvOpTypeArray;
    if (type.IsArray()) type.innermost = &type.element->WithoutArrays();
    type.unsupported = UnsupportedAsPart(r, *type.element, kDescriptorArrays);
    if (!type.unsupported.empty() || r.failed()) return;
    if (type.op() <= SpvOpTypeMatrix) return DeclareVectorOrMatrix(r, type);
    DeclareArray(r, type);
  }
  r.errors.CheckLimit(r.m[type.value].depth, r.limits.type_depth, "a type nests", "levels");
  if (r.m[type.value].size != UINT32_MAX) return;
  // The sizes of the buffers in a descriptor array do not add up.
  if (type.IsArray() && type.decorations->stride == kAbsent && !type.innermost->members.empty()) {
    type.value = {};
    type.unsupported = "a type of 4 GiB or more";
  } else {
    r.errors.Fail("a type has 4 GiB or more");
  }
}

// Device addresses and variable pointers are values: see addresses.h and variable_pointers.h.
void DeclarePointer(Reader& r, TypeInfo& type) {
  const uint32_t storage_class = type.declaration[2];
  const bool is_address = storage_class == SpvStorageClassPhysicalStorageBuffer;
  const bool may_vary =
      r.facts.allows_variable_pointers &&
      (storage_class == SpvStorageClassStorageBuffer || storage_class == SpvStorageClassWorkgroup);
  if (type.op() == SpvOpTypePointer) {
    type.element = &r.ids.Type(type.declaration[3]);
  } else {
    r.errors.Expect(is_address);
  }
  if (!is_address && !may_vary) return;
  type.value = is_address && r.facts.allows_int64 ? ir::ScalarOf(Scalar::kU64)
                                                  : ir::VectorOf(Scalar::kU32, is_address ? 2 : 3);
  r.facts.has_pointer_values = true;
}

bool IsTypeDeclaration(uint32_t op) {
  return (op >= SpvOpTypeVoid && op <= SpvOpTypeForwardPointer) ||
         op == SpvOpTypeCooperativeMatrixKHR || op == SpvOpTypeRayQueryKHR ||
         op == SpvOpTypeAccelerationStructureKHR || !UnsupportedTypeName(op).empty();
}

}  // namespace

bool DeclareType(Reader& r, Instruction inst) {
  if (!IsTypeDeclaration(inst.op())) return false;
  const Definition& earlier = r.ids[inst[1]];
  if (earlier.kind == Kind::kType && earlier.type->op() == SpvOpTypeForwardPointer) {
    if (r.errors.Expect(inst.op() == SpvOpTypePointer && inst[2] == earlier.type->declaration[2])) {
      earlier.type->declaration = inst;
      DeclarePointer(r, *earlier.type);
    }
    return true;
  }

  TypeInfo& type = *r.arena.New<TypeInfo>({inst, &r.ids.DecorationsOf(inst[1])});
  switch (inst.op()) {
    case SpvOpTypeVoid:
      type.value = ir::kVoid;
      break;
    case SpvOpTypeBool:
      type.value = ir::kBool;
      break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
      DeclareScalar(r, type);
      break;
    case SpvOpTypeCooperativeMatrixKHR:
      DeclareCooperativeMatrix(r, type);
      break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeStruct:
      DeclareComposite(r, type);
      break;
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage:
      type.element = &r.ids.Type(inst[2]);
      r.errors.Expect(inst.op() == SpvOpTypeImage ? inst.size() >= 9
                                                  : type.element->op() == SpvOpTypeImage);
      break;
    case SpvOpTypePointer:
    case SpvOpTypeForwardPointer:
      DeclarePointer(r, type);
      break;
    case SpvOpTypeRayQueryKHR:
      type.value = r.m.types.RayQuery();
      break;
    case SpvOpTypeFunction:
      type.unsupported = "function pointers";
      break;
    default:
      type.unsupported = UnsupportedTypeName(inst.op());
  }
  r.ids.Declare(inst[1], Kind::kType).type = &type;
  return true;
}

}  // namespace woad::spirv::reader
