#include "spirv/reader/decode.h"
#include "spirv/reader/execution_modes.h"
#include "spirv/reader/names.h"

namespace woad::spirv::reader {
namespace {

// A name may be repeated for each use. This is one byte more than writers leave unshortened.
constexpr size_t kMaxDebugNameLength = 1001;

using Field = uint32_t Decorations::*;

Field FieldOf(uint32_t decoration) {
  switch (decoration) {
    // clang-format off
    case SpvDecorationBuiltIn:       return &Decorations::builtin;
    case SpvDecorationLocation:      return &Decorations::location;
    case SpvDecorationComponent:     return &Decorations::component;
    case SpvDecorationIndex:         return &Decorations::blend_index;
    case SpvDecorationStream:        return &Decorations::stream;
    case SpvDecorationXfbBuffer:     return &Decorations::xfb_buffer;
    case SpvDecorationXfbStride:     return &Decorations::xfb_stride;
    case SpvDecorationDescriptorSet: return &Decorations::set;
    case SpvDecorationBinding:       return &Decorations::binding;
    case SpvDecorationSpecId:        return &Decorations::spec_id;
    case SpvDecorationOffset:        return &Decorations::offset;
    case SpvDecorationFPRoundingMode: return &Decorations::rounding_mode;
    case SpvDecorationInputAttachmentIndex: return &Decorations::attachment_index;
    case SpvDecorationArrayStride:
    case SpvDecorationMatrixStride:  return &Decorations::stride;
    default:                         return nullptr;
      // clang-format on
  }
}

uint16_t FlagOf(uint32_t decoration) {
  switch (decoration) {
    // clang-format off
    case SpvDecorationBufferBlock:       return Decorations::kBufferBlock;
    case SpvDecorationRowMajor:          return Decorations::kRowMajor;
    case SpvDecorationNonWritable:       return Decorations::kNonWritable;
    case SpvDecorationNonReadable:       return Decorations::kNonReadable;
    case SpvDecorationFlat:              return Decorations::kFlat;
    case SpvDecorationNoPerspective:     return Decorations::kNoPerspective;
    case SpvDecorationCentroid:          return Decorations::kCentroid;
    case SpvDecorationSample:            return Decorations::kSample;
    case SpvDecorationInvariant:         return Decorations::kInvariant;
    case SpvDecorationAliased:           return Decorations::kAliased;
    case SpvDecorationRestrict:          return Decorations::kRestrict;
    case SpvDecorationCoherent:          return Decorations::kCoherent;
    case SpvDecorationVolatile:          return Decorations::kVolatile;
    case SpvDecorationRelaxedPrecision:  return Decorations::kRelaxedPrecision;
    case SpvDecorationNoContraction:     return Decorations::kNoContraction;
    case SpvDecorationPerVertexKHR:      return Decorations::kPerVertex;
    default:                             return 0;
      // clang-format on
  }
}

// No output could differ for these. They restate a default, make a promise that woad does not rely
// on or pass on, serve other tools, or matter only to a feature that is refused where it is used.
bool IsIgnored(uint32_t decoration) {
  switch (decoration) {
    case SpvDecorationBlock:
    case SpvDecorationColMajor:
    case SpvDecorationGLSLShared:
    case SpvDecorationGLSLPacked:
    case SpvDecorationUniform:
    case SpvDecorationUniformId:
    case SpvDecorationNoSignedWrap:
    case SpvDecorationNoUnsignedWrap:
    case SpvDecorationAlignment:
    case SpvDecorationAlignmentId:
    case SpvDecorationLinkageAttributes:
    case SpvDecorationCounterBuffer:
    case SpvDecorationUserSemantic:
    case SpvDecorationUserTypeGOOGLE:
    case SpvDecorationRestrictPointer:
    case SpvDecorationAliasedPointer:
      return true;
    default:
      return false;
  }
}

// These vendors' decorations change what a shader does, so they cannot just be dropped.
bool IsRefused(uint32_t decoration) {
  return decoration == SpvDecorationExplicitInterpAMD ||
         (decoration >= SpvDecorationOverrideCoverageNV &&
          decoration <= SpvDecorationSecondaryViewportRelativeNV) ||
         decoration == SpvDecorationPerViewNV || decoration == SpvDecorationPerTaskNV;
}

Decorations& Target(Reader& r, uint32_t id, uint32_t member = kAbsent) {
  Decorations*& whole = r.ids.Edit(id).decorations;
  if (whole == nullptr) whole = r.arena.New<Decorations>();
  if (member == kAbsent) return *whole;
  if (whole->members == nullptr || whole->members->member != member) {
    whole->members = r.arena.New<MemberDecorations>({member, {}, whole->members});
  }
  return whole->members->decorations;
}

// `at` is the word that says which decoration it is.
void Decorate(Reader& r, Instruction inst, uint32_t member, uint32_t at) {
  if (const Field field = FieldOf(inst[at])) {
    if (r.errors.Expect(at + 1 < inst.size() && inst[at + 1] != kAbsent)) {
      Target(r, inst[1], member).*field = inst[at + 1];
    }
  } else if (const uint16_t flag = FlagOf(inst[at])) {
    Target(r, inst[1], member).flags |= flag;
  } else if (inst[at] == SpvDecorationPatch || inst[at] == SpvDecorationPerPrimitiveEXT) {
    Target(r, inst[1], member).io_flags |=
        inst[at] == SpvDecorationPatch ? Decorations::kPatch : Decorations::kPerPrimitive;
  } else if (inst[at] == SpvDecorationNonUniform) {
    Target(r, inst[1], member).is_non_uniform = r.facts.has_non_uniform = true;
  } else if (inst[at] == SpvDecorationFPFastMathMode) {
    if (!MayRearrange(inst[at + 1]))
      Target(r, inst[1], member).flags |= Decorations::kNoContraction;
    r.facts.keeps_special_floats |= KeepsSpecialFloats(inst[at + 1]);
  } else if (IsRefused(inst[at])) {
    r.errors.Unsupported("the decoration ", DecorationName(inst[at]));
  } else if (!IsIgnored(inst[at]) && r.errors.IsNewWarning(SpvOpDecorate, inst[at])) {
    r.errors.Warn("the decoration ", DecorationName(inst[at]), " is not kept");
  }
}

}  // namespace

void MergeDecorations(Decorations& to, const Decorations& from) {
  if (!from.name.empty()) to.name = from.name;
  to.flags |= from.flags;
  to.io_flags |= from.io_flags;
  to.is_non_uniform |= from.is_non_uniform;
  for (const Field field :
       {&Decorations::builtin, &Decorations::location, &Decorations::component,
        &Decorations::blend_index, &Decorations::set, &Decorations::binding, &Decorations::spec_id,
        &Decorations::offset, &Decorations::stride, &Decorations::rounding_mode,
        &Decorations::stream, &Decorations::xfb_buffer, &Decorations::xfb_stride,
        &Decorations::attachment_index}) {
    if (from.*field != kAbsent) to.*field = from.*field;
  }
}

void ReadDecoration(Reader& r, Instruction inst) {
  const bool on_member = inst.op() == SpvOpMemberName || inst.op() == SpvOpMemberDecorate ||
                         inst.op() == SpvOpMemberDecorateString;
  const uint32_t member = on_member ? inst[2] : kAbsent;
  uint32_t at = on_member ? 3 : 2;
  if (inst.op() == SpvOpName || inst.op() == SpvOpMemberName) {
    Target(r, inst[1], member).name = LiteralString(r, inst, at).substr(0, kMaxDebugNameLength);
  } else if (inst.op() != SpvOpGroupDecorate && inst.op() != SpvOpGroupMemberDecorate) {
    Decorate(r, inst, member, at);
  } else {
    Decorations group = r.ids.DecorationsOf(inst[1]);
    group.name = {};
    const bool pairs = inst.op() == SpvOpGroupMemberDecorate;
    for (; at < inst.size(); at += pairs ? 2 : 1) {
      MergeDecorations(Target(r, inst[at], pairs ? inst[at + 1] : kAbsent), group);
    }
  }
}

}  // namespace woad::spirv::reader
