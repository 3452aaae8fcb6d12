#include "raise/stage_variables.h"

#include <algorithm>

#include "base/sort.h"
#include "raise/internal_values.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr uint32_t kGlobalBits = 29;

// Direct3D links stages by this order, and wants the values that it generates last.
uint64_t SortKey(AddressSpace space, const IoAttributes& io, GlobalId id) {
  uint64_t rank = uint64_t{io.location} * 2 + (io.blend_src == 1 ? 1 : 0);
  if (!io.has_location()) {
    const bool position = io.builtin == BuiltinValue::kPosition;
    rank = uint64_t{1} << 33 | (position ? 0 : static_cast<uint64_t>(io.builtin));
  }
  const uint64_t output = space == AddressSpace::kOutput ? 1 : 0;
  return (output << 34 | rank) << kGlobalBits | id.index;
}

Term CenterOf(Term xy) { return xy.Apply(Op::kFloor) + 0.5; }

// When they shade each sample, Vulkan and GL give the sample's position. Depth and 1 / w are
// linear across the screen, so their derivatives lead to the centre.
Term AtPixelCenter(Term position) {
  const Term xy = position.Swizzle({0, 1});
  const Term center = CenterOf(xy);
  const Term step = center - xy;
  const Term zw = position.Swizzle({2, 3});
  const Term by_x = zw.Apply(Op::kDpdx);
  const Term by_y = zw.Apply(Op::kDpdy);
  const Term across = zw + by_x * step[0];
  return position.With(
      position.builder().Construct(position.type(), {center, across + by_y * step[1]}));
}

// Perspective interpolation of the vertices' z and w gives those of the pixel's centre in clip
// space, also where a vertex is behind the eye.
Term FromClipDepth(Context& context, Term position, Term clip_depth) {
  Builder& b = position.builder();
  const Term center = CenterOf(position.Swizzle({0, 1}));
  const Term least(b, LoadInternalValue(context, b, InternalValue::Kind::kMinDepth));
  const Term range = Term(b, LoadInternalValue(context, b, InternalValue::Kind::kMaxDepth)) - least;
  const Term w = clip_depth[1];
  const Term depth = clip_depth[0] / w * range + least;
  return position.With(b.Construct(position.type(), {center, depth, 1.0 / w}));
}

}  // namespace

TypeId DeclaredType(TypeId type, const IoAttributes& io, const InterfaceNeeds& needs) {
  using enum BuiltinValue;
  constexpr EnumSet<BuiltinValue> kSignedInGlsl = {kVertexIndex,
                                                   kInstanceIndex,
                                                   kPrimitiveIndex,
                                                   kSampleIndex,
                                                   kSampleMask,
                                                   kLayer,
                                                   kViewportIndex,
                                                   kViewIndex,
                                                   kDeviceIndex,
                                                   kBaseVertex,
                                                   kBaseInstance,
                                                   kDrawIndex,
                                                   kStencilReference,
                                                   kPrimitiveShadingRate,
                                                   kShadingRate,
                                                   kFragmentSize,
                                                   kFragmentInvocationCount,
                                                   kInvocationId,
                                                   kPatchVertices,
                                                   kHitInstanceIndex,
                                                   kHitInstanceCustomIndex,
                                                   kHitGeometryIndex};
  if (needs.signed_builtins && kSignedInGlsl.Has(io.builtin)) return WithScalar(type, Scalar::kI32);
  const bool widens = needs.widen_f16_io && type.index < kFixedTypeCount &&
                      kFixedTypes[type.index].scalar == Scalar::kF16;
  return widens ? WithScalar(type, Scalar::kF32) : type;
}

void CheckCapture(Context& context, std::string_view name, const IoAttributes& io, TypeId type,
                  TypeId declared) {
  if (io.xfb_buffer < 0 || context.m[type].size == context.m[declared].size) return;
  context.diagnostics.Error(SourcePoint{}, "transform feedback cannot capture '", name,
                            "', since 16-bit outputs are widened; give it 32 bits");
}

Value ToTargetCoordinates(Term position, const InterfaceNeeds& needs) {
  const Term x = position[0];
  const Term y = needs.flips_y ? -position[1] : position[1];
  const Term w = position[3];
  const Term z = needs.remaps_depth ? 2.0 * position[2] - w : position[2];
  return position.builder().Construct(position.type(), {x, y, z, w});
}

StageVariables::StageVariables(Context& context, const InterfaceNeeds& needs,
                               FunctionId entry_point, Builder& b)
    : context_(context),
      needs_(needs),
      function_(context.m[entry_point]),
      b_(b),
      m_(context.m),
      sort_keys_(context.m.arena),
      in_place_(InterfaceOf(m_, entry_point)) {
  sort_keys_.reserve(16);
  for (const GlobalId id : in_place_)
    sort_keys_.push_back(SortKey(m_.TypeOf(m_[id].value).space, m_[id].io, id));
  const std::optional<uint32_t> location = context.options.pipeline.pixel_center_location;
  if (!location || !(stage_sets::kVertexMakers | stage_sets::kFragment).Has(function_.stage))
    return;
  if (!stage_sets::kWgslStages.Has(function_.stage)) {
    context.diagnostics.Error(function_.source, "pixel_center_location cannot pass through a ",
                              Spelling(function_.stage), " shader");
    return;
  }
  if (location == IoAttributes::kNoLocation) {
    context.diagnostics.Error(SourcePoint{}, "pixel_center_location is too large");
    return;
  }
  // Even where it is not read, since Direct3D links stages by the order of their variables.
  clip_depth_ =
      Declare(function_.stage == Stage::kVertex ? AddressSpace::kOutput : AddressSpace::kInput,
              "clip_depth", VectorOf(Scalar::kF32, 2), {.location = *location});
}

void StageVariables::PassClipDepth(Term position) {
  if (clip_depth_) b_.Store(clip_depth_, position.Swizzle({2, 3}));
}

Value StageVariables::Declare(AddressSpace space, std::string_view name, TypeId type,
                              IoAttributes io) {
  const bool input = space == AddressSpace::kInput;
  for (const GlobalId id : in_place_) {
    if (!io.has_location() && m_[id].io.builtin == io.builtin &&
        m_.TypeOf(m_[id].value).space == space) {
      return m_[id].value;
    }
  }
  const bool between_stages = function_.stage == (input ? Stage::kFragment : Stage::kVertex);
  if (!between_stages) {
    io.interpolation = Interpolation::kNone;
    io.sampling = Sampling::kNone;
  } else if (io.has_location() && IsInteger(m_[type].scalar)) {
    io.interpolation = Interpolation::kFlat;
  }
  if (clip_depth_ && between_stages && io.location == m_[m_[clip_depth_].global()].io.location) {
    context_.diagnostics.Error(function_.source, "pixel_center_location is ", io.location,
                               ", which '", function_.name, "' uses");
  }
  io.invariant &= !input && between_stages;
  if (!io.has_location()) name = Spelling(io.builtin);
  const GlobalId id = m_.AddVariable(name, m_.types.Pointer(space, type));
  m_[id].io = io;
  m_[m_[id].value].source = function_.source;
  sort_keys_.push_back(SortKey(space, io, id));
  return m_[id].value;
}

void StageVariables::Finish() {
  Sort(sort_keys_);
  const std::span<GlobalId> globals = m_.arena.Array<GlobalId>(sort_keys_.size());
  for (size_t i = 0; i < globals.size(); ++i) {
    globals[i] = {static_cast<uint32_t>(sort_keys_[i] & ((1U << kGlobalBits) - 1))};
  }
  function_.static_uses = {globals, {}};
}

Term StageVariables::Builtin(BuiltinValue builtin) {
  if (!Known(builtin)) Known(builtin) = Compute(builtin);
  return {b_, Known(builtin)};
}

Value StageVariables::Compute(BuiltinValue builtin) {
  const PipelineOptions& pipeline = context_.options.pipeline;
  switch (builtin) {
    case BuiltinValue::kVertexIndex:
      return WithOffset(builtin, pipeline.add_first_vertex, InternalValue::Kind::kFirstVertex);
    case BuiltinValue::kInstanceIndex:
      return WithOffset(builtin, pipeline.add_first_instance, InternalValue::Kind::kFirstInstance);
    case BuiltinValue::kPosition:
      return FragmentPosition();
    case BuiltinValue::kGlobalInvocationIndex:
      return LinearIndex(BuiltinValue::kGlobalInvocationId, true);
    case BuiltinValue::kWorkgroupIndex:
      return LinearIndex(BuiltinValue::kWorkgroupId, false);
    case BuiltinValue::kNumWorkgroups:
      if (!needs_.lacks_num_workgroups) break;
      return LoadInternalValue(context_, b_, InternalValue::Kind::kNumWorkgroups);
    case BuiltinValue::kSubgroupId:
    case BuiltinValue::kNumSubgroups:
      if (!needs_.lacks_subgroup_id) break;
      CountSubgroups();
      return Known(builtin);
    default:
      break;
  }
  return Load(builtin);
}

Value StageVariables::FragmentPosition() {
  bool shades_samples = false;
  IoAttributes io;
  const auto note = [&](const IoAttributes& input) {
    shades_samples |= input.builtin == BuiltinValue::kSampleIndex ||
                      input.builtin == BuiltinValue::kSamplePosition ||
                      input.sampling == Sampling::kSample;
    if (input.builtin == BuiltinValue::kPosition) io = input;
  };
  for (size_t i = 0; i < function_.params.size(); ++i) {
    note(function_.param_io[i]);
    for (const Member& member : m_.types.Members(m_[function_.params[i]].type)) note(member.io);
  }
  for (const GlobalId id : in_place_) note(m_[id].io);
  io.follows_sample &= shades_samples;
  Term position(b_, b_.Load(Declare(AddressSpace::kInput, {}, VectorOf(Scalar::kF32, 4), io)));
  if (shades_samples && !io.follows_sample) {
    if (clip_depth_) return FromClipDepth(context_, position, {b_, b_.Load(clip_depth_)});
    position = AtPixelCenter(position);
  }
  if (!needs_.invert_fragment_w) return position;
  return b_.Construct(position.type(), {position.Swizzle({0, 1, 2}), 1.0 / position[3]});
}

Term StageVariables::Load(BuiltinValue builtin) {
  const TypeId type = DeclaredType(TypeOfBuiltin(builtin), {.builtin = builtin}, needs_);
  const bool array = builtin == BuiltinValue::kSampleMask && needs_.sample_mask_is_array;
  Value value = b_.Load(Declare(AddressSpace::kInput, {}, array ? m_.types.Array(type, 1) : type,
                                {.builtin = builtin}));
  if (array) value = b_.Access(value, 0);
  return {b_, m_[type].scalar == Scalar::kI32 ? b_.Convert(value, Scalar::kU32) : value};
}

Term StageVariables::WithOffset(BuiltinValue builtin, bool wanted, InternalValue::Kind offset) {
  const Term index = Load(builtin);
  return wanted ? index + LoadInternalValue(context_, b_, offset) : index;
}

// x + width * (y + height * z), over the whole dispatch.
Term StageVariables::LinearIndex(BuiltinValue id, bool counts_invocations) {
  const Term point = Builtin(id);
  const Term workgroups = Builtin(BuiltinValue::kNumWorkgroups);
  Term index = point[2];
  for (const uint32_t axis : {1U, 0U}) {
    Term extent = workgroups[axis];
    const Value size = AsU32(b_, function_.workgroup_size[axis]);
    if (counts_invocations && size != m_.U32(1)) extent = extent * size;
    const Term skipped = index * extent;
    index = skipped + point[axis];
  }
  return index;
}

// Direct3D does not say how invocations fall into waves, so each wave takes an id from a counter.
void StageVariables::CountSubgroups() {
  const TypeId type = m_.types.Pointer(AddressSpace::kWorkgroup, m_.types.Atomic(Scalar::kU32));
  const Value counter = m_[m_.AddVariable("subgroup_counter", type)].value;
  b_.IfThen(Builtin(BuiltinValue::kLocalInvocationIndex) == 0, [&] {
    b_.Apply(Op::kAtomicStore, {counter, m_.U32(0)});
  });
  b_.Apply(Op::kWorkgroupBarrier, {});
  const Value own_id = b_.Var("drawn_subgroup_id", kU32);
  b_.IfThen(b_.Apply(Op::kSubgroupElect, {}), [&] {
    b_.Store(own_id, b_.Apply(Op::kAtomicAdd, {counter, m_.U32(1)}));
  });
  b_.Apply(Op::kWorkgroupBarrier, {});
  Known(BuiltinValue::kSubgroupId) = b_.Apply(Op::kSubgroupBroadcastFirst, {b_.Load(own_id)});
  Known(BuiltinValue::kNumSubgroups) = b_.Apply(Op::kAtomicLoad, {counter});
}

}  // namespace woad::raise
