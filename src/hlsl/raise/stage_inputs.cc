#include "hlsl/raise/stage_inputs.h"

#include <algorithm>
#include <array>

#include "hlsl/intrinsics.h"
#include "hlsl/raise/stage_edits.h"
#include "hlsl/spellings.h"
#include "hlsl/target.h"
#include "ir/formula.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"
#include "raise/internal_values.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Direct3D takes sixteenths of a pixel, and wraps those outside this range.
Value SnapOffset(Term offset) {
  return Clamp((offset * 16.0).Apply(Op::kFloor), -8.0, 7.0).To(Scalar::kI32);
}

// DXC evaluates only a whole input.
Value Interpolate(Builder& b, const Inst& call, Value pointer) {
  if (const Inst part = b.m[pointer]; part.Is(Op::kAccess))
    return b.Access(Interpolate(b, call, part.arg(0)), part.arg(1), kUnguarded);
  const TypeId type = b.m.TypeOf(pointer).element;
  if (call.Is(Op::kInterpolateAtCentroid))
    return b.Intrinsic(Intrinsic::kEvaluateCentroid, type, {pointer});
  if (call.Is(Op::kInterpolateAtSample))
    return b.Intrinsic(Intrinsic::kEvaluateAtSample, type, {pointer, call.arg(1)});
  return b.Intrinsic(Intrinsic::kEvaluateSnapped, type, {pointer, SnapOffset({b, call.arg(1)})});
}

// By value.
std::span<const bool> RaiseInterpolationAndFindShared(Module& m) {
  constexpr OpSet kInterpolations = {Op::kInterpolateAtCentroid, Op::kInterpolateAtSample,
                                     Op::kInterpolateAtOffset};
  const std::span<bool> is_shared = m.arena.Array<bool>(m.value_bound());
  for (const FunctionId id : m.functions()) {
    Rewrite(m, m[id].body, [&](Builder& b, Value value) {
      const Inst inst = m[value];
      if (inst.arg_count != 0 && m[inst.arg(0)].Is(Op::kGlobal) && !m[id].is_entry_point())
        is_shared[inst.arg(0).index] = true;
      return kInterpolations.Has(inst.op) ? Interpolate(b, inst, inst.arg(0)) : value;
    });
  }
  return is_shared;
}

Value AddBuiltinParameter(Module& m, BuiltinValue builtin) {
  const FunctionId id = raise::EntryPointOf(m);
  const std::span<const IoAttributes> old = m[id].param_io.first(m[id].params.size());
  m[id].param_io = m.arena.Array<IoAttributes>(old.size() + 1);
  *std::ranges::copy(old, m[id].param_io.begin()).out = {.builtin = builtin};
  return m.AddParam(id, {}, TypeOfBuiltin(builtin));
}

class MissingInputs {
 public:
  explicit MissingInputs(raise::Context& context) : context_(context), m_(context.m), b_(m_) {
    b_.PrependTo(m_[raise::EntryPointOf(m_)].body);
  }

  void Run() {
    using Kind = InternalValue::Kind;
    const PipelineOptions& pipeline = context_.options.pipeline;
    DrawBase(BuiltinValue::kBaseVertex, Kind::kFirstVertex, BuiltinValue::kVertexIndex,
             pipeline.add_first_vertex);
    DrawBase(BuiltinValue::kBaseInstance, Kind::kFirstInstance, BuiltinValue::kInstanceIndex,
             pipeline.add_first_instance);
    if (const Value index = Take(BuiltinValue::kDrawIndex))
      b_.Store(index, LoadInternalValue(context_, b_, Kind::kDrawIndex));
    if (const Value position = Take(BuiltinValue::kSamplePosition)) {
      const Value sample = LoadBuiltin(b_, BuiltinValue::kSampleIndex);
      const TypeId type = m_.TypeOf(position).element;
      b_.Store(position, Term(b_, b_.Intrinsic(Intrinsic::kSamplePosition, type, {sample})) + 0.5);
    }
    if (const Value size = FindBuiltin(m_, AddressSpace::kInput, BuiltinValue::kPointSize)) {
      MoveToSpace(m_, size, AddressSpace::kPrivate);
      const Type type = m_.PointeeOf(size);
      const std::span<Value> ones = m_.arena.Array<Value>(type.count);
      std::ranges::fill(ones, m_.F32(1));
      b_.Store(size, m_.Composite(m_.TypeOf(size).element, ones));
    }
    RemoveMovedFromInterface(m_);
    UpdatePointers(m_);
  }

 private:
  Value FindUsed(BuiltinValue builtin) const {
    const Value input = FindBuiltin(m_, AddressSpace::kInput, builtin);
    return input && usage_[input] != 0 ? input : Value{};
  }

  // Makes the input a private variable.
  Value Take(BuiltinValue builtin) {
    const Value input = FindUsed(builtin);
    if (input) MoveToSpace(m_, input, AddressSpace::kPrivate);
    return input;
  }

  // A shader that knows the base expects its index to count from there.
  void DrawBase(BuiltinValue builtin, InternalValue::Kind kind, BuiltinValue index,
                bool index_has_base) {
    const Value input = FindUsed(builtin);
    if (!input) return;
    const bool is_native = Target(context_.options).model.Has(ModelFeature::kDrawBaseSemantics);
    const Term base(b_, is_native ? b_.Load(input) : LoadInternalValue(context_, b_, kind));
    if (!is_native) b_.Store(Take(builtin), base);
    const Value counter = FindUsed(index);
    if (!counter || index_has_base) return;
    const InterfaceCopy copy = ReplaceWithCopies(m_, {&counter, 1}, AddressSpace::kPrivate)[0];
    b_.Store(copy.variable, base + b_.Load(copy.io));
  }

  raise::Context& context_;
  Module& m_;
  const Usage usage_ = RemoveDeadCode(m_, Keep::kAllFunctions);
  Builder b_;
};

constexpr EnumSet<BuiltinValue> kComputedInputs = {
    BuiltinValue::kBaseVertex, BuiltinValue::kBaseInstance, BuiltinValue::kDrawIndex,
    BuiltinValue::kSamplePosition, BuiltinValue::kPointSize};

}  // namespace

bool HasSharedIo(const Module& m) {
  for (const GlobalId id : m.globals()) {
    if (IsStageIo(m.TypeOf(m[id].value).space)) return true;
  }
  return false;
}

void TakeCountsAsParameters(raise::Context& context) {
  using enum BuiltinValue;
  Module& m = context.m;
  constexpr std::array kCounts = {kNumWorkgroups, kSubgroupId, kNumSubgroups, kWorkgroupIndex,
                                  kGlobalInvocationIndex};
  Builder b(m);
  b.PrependTo(m[raise::EntryPointOf(m)].body);
  for (const BuiltinValue builtin : kCounts) {
    const Value input = FindBuiltin(m, AddressSpace::kInput, builtin);
    if (!input) continue;
    MoveToSpace(m, input, AddressSpace::kPrivate);
    b.Store(input, AddBuiltinParameter(m, builtin));
  }
  UpdatePointers(m);
}

void CopyInputs(raise::Context& context) {
  Module& m = context.m;
  const FunctionId entry_point = raise::EntryPointOf(m);
  const std::span<const bool> is_shared = RaiseInterpolationAndFindShared(m);
  ArenaVector<Value> inputs(m.arena);
  for (const GlobalId id : raise::InterfaceOf(m, entry_point)) {
    const Value input = m[id].value;
    if (m.TypeOf(input).space == AddressSpace::kInput &&
        (is_shared[input.index] || m.PointeeOf(input).Is(TypeKind::kArray)) &&
        SpellingOf(m[id].io.builtin, m[entry_point].stage).call.empty()) {
      inputs.push_back(input);
    }
  }
  Builder b(m);
  b.PrependTo(m[entry_point].body);
  for (const auto [variable, io] : ReplaceWithCopies(m, inputs, AddressSpace::kPrivate)) {
    if (!m[m[io].global()].io.arrayed) {
      b.Store(variable, b.Load(io));
      continue;
    }
    // GetAttributeAtVertex takes only a constant, and only up to 2.
    const uint32_t count = m.PointeeOf(io).count;
    const bool is_fragment = m[entry_point].stage == Stage::kFragment;
    for (uint32_t i = 0; i < (is_fragment ? std::min(count, 3U) : count); ++i) {
      const Value element = b.Load(b.Access(io, i));
      b.Store(b.Access(variable, i), element);
    }
  }
  UpdatePointers(m);
}

void ComputeMissingInputs(raise::Context& context) {
  const Module& m = context.m;
  const auto is_computed = [&](GlobalId id) {
    return kComputedInputs.Has(m[id].io.builtin) &&
           m.TypeOf(m[id].value).space == AddressSpace::kInput;
  };
  if (std::ranges::any_of(raise::InterfaceOf(m, raise::EntryPointOf(m)), is_computed))
    MissingInputs(context).Run();
}

}  // namespace woad::hlsl
