#include "hlsl/signature.h"

#include <array>

#include "hlsl/raise/stage_edits.h"
#include "hlsl/spellings.h"
#include "hlsl/target.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr uint32_t kRegisters = 32;
constexpr EnumSet<BuiltinValue> kTakeNoRegister = {
    BuiltinValue::kSampleMask,   BuiltinValue::kFullyCovered,      BuiltinValue::kViewIndex,
    BuiltinValue::kBarycentric,  BuiltinValue::kBarycentricLinear, BuiltinValue::kInvocationId,
    BuiltinValue::kCullPrimitive};

// Values share a register only if they are interpolated alike.
struct Packing {
  Interpolation interpolation = Interpolation::kPerspective;
  Sampling sampling = Sampling::kNone;
  // If set, the register is shared only with this builtin.
  BuiltinValue only_with = BuiltinValue::kNone;

  friend bool operator==(Packing, Packing) = default;
};

Packing PackingOf(const IoAttributes& io, const Target& target) {
  switch (io.builtin) {
    case BuiltinValue::kNone:
      if (io.interpolation == Interpolation::kFlat) return {Interpolation::kFlat};
      return {
          io.interpolation == Interpolation::kLinear ? io.interpolation : Packing{}.interpolation,
          io.sampling == Sampling::kCenter ? Sampling::kNone : io.sampling};
    case BuiltinValue::kPrimitiveIndex:
    case BuiltinValue::kLayer:
    case BuiltinValue::kViewportIndex:
      return {Interpolation::kFlat};
    case BuiltinValue::kFrontFacing:
    case BuiltinValue::kSampleIndex:
      if (!target.fxc) return {Interpolation::kFlat};
      return {.only_with = BuiltinValue::kFrontFacing};
    default:
      return {.only_with = io.builtin};
  }
}

// Packs varyings as the compilers do: DXC takes the first register that has room, and FXC the
// emptiest. Stops at one more than the limit.
uint32_t CountVaryingRegisters(const Module& m, std::span<const Global* const> signature,
                               const Target& target) {
  struct Register {
    Packing packing;
    uint32_t components;
  };
  std::array<Register, kRegisters> registers;
  uint32_t count = 0;
  for (const Global* global : signature) {
    const BuiltinValue builtin = global->io.builtin;
    if (kTakeNoRegister.Has(builtin)) continue;
    if (builtin == BuiltinValue::kSampleIndex && !target.fxc) continue;
    const Register wanted = {PackingOf(global->io, target), m[ElementOf(m, *global)].width};
    Register* room = nullptr;
    for (Register& other : std::span(registers).first(count)) {
      if (other.packing != wanted.packing || other.components + wanted.components > 4) continue;
      if (room == nullptr || (target.fxc && other.components < room->components)) room = &other;
    }
    if (room != nullptr) {
      room->components += wanted.components;
    } else if (count == kRegisters) {
      return count + 1;
    } else {
      registers[count++] = wanted;
    }
  }
  return count;
}

// Direct3D links stages by order, so what the earlier stage may lack comes last. FXC wants
// SV_IsFrontFace, and so SV_SampleIndex, after SV_PrimitiveID.
uint32_t RankOf(const IoAttributes& io) {
  // clang-format off
  switch (io.builtin) {
    case BuiltinValue::kNone:           return 0;
    case BuiltinValue::kPosition:       return 1;
    case BuiltinValue::kPrimitiveIndex: return 3;
    case BuiltinValue::kFrontFacing:
    case BuiltinValue::kSampleIndex:    return 4;
    default:                            return 2;
  }
  // clang-format on
}

// An input that the model lacks is here only if nothing reads it.
bool HasSemantic(BuiltinValue builtin, Stage stage, const Target& target) {
  const Capability capability = InfoOf(builtin).capability;
  return !SpellingOf(builtin, stage).semantic.empty() &&
         target.model.capabilities.Has(capability) &&
         (capability != Capability::kDrawBases ||
          target.model.Has(ModelFeature::kDrawBaseSemantics));
}

void CheckSignature(raise::Context& context, AddressSpace space) {
  const Module& m = context.m;
  const FunctionId id = raise::EntryPointOf(m);
  const Function& function = m[id];
  const bool is_input = space == AddressSpace::kInput;
  const auto signature = SignatureOf(context, space);
  for (const Global* global : signature) {
    if (ByteWidth(m[ElementOf(m, *global)].scalar) != 8) continue;
    return context.diagnostics.Error(function.source, '\'', global->name,
                                     "' has 64-bit components, which a Direct3D signature cannot "
                                     "hold: pass their bits in 32-bit ones");
  }
  if (function.stage == Stage::kFragment && !is_input) {
    for (const Global* global : signature) {
      if (!global->io.has_location() || global->io.location < kRenderTargets) continue;
      return context.diagnostics.Error(
          function.source, '\'', function.name, "' has an output at location ", global->io.location,
          ", but Direct3D's last render target is SV_Target", kRenderTargets - 1);
    }
    return;
  }
  // A vertex shader's inputs are never packed.
  const bool is_packed = function.stage != Stage::kVertex || !is_input;
  if (signature.size() <= kRegisters ||
      (is_packed && CountVaryingRegisters(m, signature, Target(context.options)) <= kRegisters)) {
    return;
  }
  context.diagnostics.Error(function.source, "the ", is_input ? "inputs" : "outputs", " of '",
                            function.name, "' need more than the ", kRegisters,
                            " registers of a Direct3D signature");
}

}  // namespace

TypeId ElementOf(const Module& m, const Global& global) {
  const TypeId type = m.TypeOf(global.value).element;
  return global.io.arrayed ? m[type].element : type;
}

std::span<const Global*> SignatureOf(const raise::Context& context, AddressSpace space) {
  Module& m = context.m;
  const FunctionId entry_point = raise::EntryPointOf(m);
  const std::span<const GlobalId> all = raise::InterfaceOf(m, entry_point);
  const std::span<const Global*> signature = m.arena.Array<const Global*>(all.size());
  const Target target(context.options);
  size_t count = 0;
  for (const uint32_t rank : {0, 1, 2, 3, 4}) {
    for (const GlobalId id : all) {
      const IoAttributes& io = m[id].io;
      if (RankOf(io) == rank && m.TypeOf(m[id].value).space == space &&
          (io.has_location() || HasSemantic(io.builtin, m[entry_point].stage, target))) {
        signature[count++] = &m[id];
      }
    }
  }
  return signature.first(count);
}

void AddPositionInput(raise::Context& context) {
  using enum BuiltinValue;
  constexpr EnumSet<BuiltinValue> kFollowers = {kClipDistances, kCullDistances, kLayer,
                                                kViewportIndex, kShadingRate};
  Module& m = context.m;
  for (const GlobalId id : raise::InterfaceOf(m, raise::EntryPointOf(m))) {
    const Global& input = m[id];
    if (!kFollowers.Has(input.io.builtin) || m.TypeOf(input.value).space != AddressSpace::kInput)
      continue;
    if (FindBuiltin(m, AddressSpace::kInput, kPosition)) return;
    const TypeId type = TypeOfBuiltin(kPosition);
    AddToInterface(m, AddressSpace::kInput, "position",
                   input.io.arrayed ? m.types.Array(type, m.PointeeOf(input.value).count) : type,
                   {.builtin = kPosition, .arrayed = input.io.arrayed});
    return;
  }
}

void CheckSignatures(raise::Context& context) {
  const Module& m = context.m;
  const Function& function = m[raise::EntryPointOf(m)];
  if (function.stage == Stage::kCompute) return;
  const auto has = [&](BuiltinValue builtin) {
    return static_cast<bool>(FindBuiltin(m, AddressSpace::kInput, builtin));
  };
  if (stage_sets::kRayStages.Has(function.stage)) {
    if (!has(BuiltinValue::kRayCullMask)) return;
    return context.diagnostics.Error(function.source, "Direct3D does not tell a shader its ",
                                     "ray_cull_mask: pass it in the payload");
  }
  if (function.stage == Stage::kFragment && has(BuiltinValue::kFullyCovered) &&
      has(BuiltinValue::kSampleMask)) {
    return context.diagnostics.Error(function.source, "Direct3D lets a shader read fully_covered ",
                                     "or sample_mask, but not both");
  }
  if (function.stage == Stage::kTask && has(BuiltinValue::kViewIndex)) {
    return context.diagnostics.Error(function.source, "Direct3D does not tell a task shader its ",
                                     "view_index: read it in the mesh shader");
  }
  CheckSignature(context, AddressSpace::kInput);
  CheckSignature(context, AddressSpace::kOutput);
}

}  // namespace woad::hlsl
