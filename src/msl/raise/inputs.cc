#include "msl/raise/inputs.h"

#include <algorithm>

#include "ir/formula.h"
#include "ir/walk.h"
#include "msl/intrinsics.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"
#include "raise/internal_values.h"

namespace woad::msl {

using namespace ir;

namespace {

constexpr OpSet kInterpolations = {Op::kInterpolateAtCentroid, Op::kInterpolateAtSample,
                                   Op::kInterpolateAtOffset};

Term SampleIndex(Builder& b) { return {b, b.Load(BuiltinInput(b.m, BuiltinValue::kSampleIndex))}; }

Value SamplePosition(Builder& b) {
  return b.Intrinsic(Intrinsic::kSamplePosition, VectorOf(Scalar::kF32, 2), {SampleIndex(b)});
}

Value Interpolate(Builder& b, const Inst& read, Value input) {
  const TypeId type = b.m.TypeOf(input).element;
  const Sampling sampling = b.m[b.m[input].global()].io.sampling;
  if (read.Is(Op::kInterpolateAtOffset))
    return b.Emit(read.op, type, {input, Term(b, read.arg(1)) + 0.5});
  if (read.Is(Op::kInterpolateAtSample)) return b.Emit(read.op, type, {input, read.arg(1)});
  if (!read.Is(Op::kLoad) || sampling == Sampling::kCentroid)
    return b.Emit(Op::kInterpolateAtCentroid, type, {input});
  if (sampling != Sampling::kSample)
    return b.Intrinsic(Intrinsic::kInterpolateAtCenter, type, {input});
  return b.Emit(Op::kInterpolateAtSample, type, {input, SampleIndex(b).To(Scalar::kI32)});
}

Value RaiseRead(raise::Context& context, Builder& b, Value value, bool shades_samples) {
  Module& m = b.m;
  const Inst read = m[value];
  const Value input = RootOf(m, read.arg(0));
  if (m[input].HasFlag(kInterpolant)) {
    const Value whole = Interpolate(b, read, input);
    return input == read.arg(0) ? whole : b.Access(whole, m[read.arg(0)].arg(1));
  }
  // A flat input is the same everywhere.
  if (!read.Is(Op::kLoad)) return b.Load(read.arg(0));
  const IoAttributes io = m[m[input].global()].io;
  if (io.builtin == BuiltinValue::kDeviceIndex) return m.U32(0);
  if (io.builtin == BuiltinValue::kDrawIndex)
    return raise::LoadInternalValue(context, b, InternalValue::Kind::kDrawIndex);
  if (io.builtin == BuiltinValue::kSamplePosition) return SamplePosition(b);
  if (io.builtin == BuiltinValue::kSampleMask && shades_samples) {
    const Term own_sample = Term(b, m.U32(1)) << SampleIndex(b);
    return Term(b, b.Load(input)) & own_sample;
  }
  if (!io.follows_sample) return value;
  const Term position(b, b.Load(input));
  const Term corner = position.Swizzle({0, 1}).Apply(Op::kFloor);
  return b.Construct(read.type, {corner + SamplePosition(b), position.Swizzle({2, 3})});
}

}  // namespace

Value BuiltinInput(Module& m, BuiltinValue builtin) {
  const FunctionId entry_point = raise::EntryPointOf(m);
  const std::span<const GlobalId> before = raise::InterfaceOf(m, entry_point);
  for (const GlobalId id : before) {
    if (m[id].io.builtin == builtin) return m[id].value;
  }
  const GlobalId id = m.AddVariable(InfoOf(builtin).spelling,
                                    m.types.Pointer(AddressSpace::kInput, TypeOfBuiltin(builtin)));
  m[id].io.builtin = builtin;
  const std::span<GlobalId> after = m.arena.Array<GlobalId>(before.size() + 1);
  after.front() = id;
  std::ranges::copy(before, after.begin() + 1);
  m[entry_point].static_uses.globals = after;
  return m[id].value;
}

void RaiseInputs(raise::Context& context) {
  using enum BuiltinValue;
  Module& m = context.m;
  const bool interpolates = kInterpolations.Any([&](Op op) { return m.MayHold(op); });
  bool shades_samples = false;
  bool has_draw_inputs = false;
  for (const GlobalId id : raise::InterfaceOf(m, raise::EntryPointOf(m))) {
    const IoAttributes& io = m[id].io;
    if (m.TypeOf(m[id].value).space != AddressSpace::kInput) continue;
    shades_samples |= io.builtin == kSampleIndex || io.builtin == kSamplePosition ||
                      io.sampling == Sampling::kSample || io.follows_sample;
    has_draw_inputs |= io.builtin == kDeviceIndex || io.builtin == kDrawIndex;
    if (io.builtin == kSamplePosition || (interpolates && io.sampling == Sampling::kSample))
      BuiltinInput(m, kSampleIndex);
  }
  if (!interpolates && !shades_samples && !has_draw_inputs) return;
  for (const Value value : m.values()) {
    if (!kInterpolations.Has(m[value].op)) continue;
    Inst& input = m[RootOf(m, m[value].arg(0))];
    if (m[input.global()].io.interpolation != Interpolation::kFlat) input.flags |= kInterpolant;
  }
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst& inst = m[value];
    const bool is_read = (inst.Is(Op::kLoad) || kInterpolations.Has(inst.op)) &&
                         m.TypeOf(inst.arg(0)).space == AddressSpace::kInput;
    return is_read ? RaiseRead(context, b, value, shades_samples) : value;
  });
}

}  // namespace woad::msl
