#include "raise/constant_binding_indices.h"

#include <algorithm>
#include <utility>

#include "ir/formula.h"
#include "ir/resources.h"
#include "ir/texture_call.h"
#include "raise/direct_variable_access.h"
#include "raise/new_bindings.h"

namespace woad::raise {

using namespace ir;

namespace {

class ConstantIndices {
 public:
  ConstantIndices(Context& context, ArrayFilter filter)
      : context_(context), m_(context.m), filter_(filter) {}

  bool IsAffected(Value value) const {
    return IsBindingArray(m_, value) &&
           (filter_ == nullptr || filter_(context_, m_[value].global()));
  }

  // What leads to a resource, or into one, is removed, and built again at each use.
  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (inst.arg_count == 0 || context_.failed()) return value;
    const bool leads_on = m_[inst.type].Is(TypeKind::kPointer) || m_[inst.type].IsHandle();
    const Value pick = IsAffected(inst.arg(0)) ? value : picks_.Get(inst.arg(0));
    if (leads_on && pick) {
      picks_.Add(value, pick);
      return {};
    }
    if (std::ranges::none_of(inst.args(), [&](Value arg) { return picks_.Has(arg); })) return value;
    if (Has(inst.op, kUsesSampler)) ShareIndex(TextureCall(m_, inst));
    if (Has(inst.op, kIsDerivative) && OpenPick(inst)) PrepareDerivatives(b, value);
    const Value result = Dispatch(b, value);
    return inst.type == kVoid ? Value{} : result;
  }

 private:
  // The element that an index stands for, within one case.
  struct Choice {
    Value index;
    uint32_t element;
  };

  const Global& ArrayOf(Value pick) const { return m_[m_[m_[pick].arg(0)].global()]; }

  // 0 if it is not known.
  uint32_t CountOf(const Global& array) const { return m_.PointeeOf(array.value).count; }

  const Choice* ChoiceFor(Value index) const {
    const auto found = std::ranges::find(choices_, index, &Choice::index);
    return found == choices_.end() ? nullptr : &*found;
  }

  // The `access` behind an operand whose element is not yet known, or none.
  Value OpenPick(const Inst& inst) const {
    for (const Value arg : inst.args()) {
      const Value pick = picks_.Get(arg);
      if (pick && !m_.IsConstant(m_[pick].arg(1)) && ChoiceFor(m_[pick].arg(1)) == nullptr)
        return pick;
    }
    return {};
  }

  // The halves of a combined image-sampler need one `switch`, though a call passes two indices.
  void ShareIndex(const TextureCall& call) {
    const Value texture = picks_.Get(call.texture);
    const Value sampler = picks_.Get(call.sampler);
    if (texture && sampler && ArrayOf(sampler).Has(kCombinedSampler))
      m_[sampler].arg(1) = m_[texture].arg(1);
  }

  void PrepareDerivatives(Builder& b, Value value) {
    const Inst inst = m_[value];
    const bool varies = std::ranges::any_of(inst.args(), [&](Value arg) {
      return picks_.Has(arg) && ArrayOf(picks_.Get(arg)).Has(kNonUniform);
    });
    if (!varies) {
      // Vulkan promises that the index is uniform, though WGSL may be unable to prove it.
      m_[value].flags |= kUniformityOff;
      return;
    }
    TextureCall call(m_, inst);
    const Type texture = m_.TypeOf(call.texture);
    if ((!inst.Is(Op::kTextureSample) && !inst.Is(Op::kTextureSampleBias)) || texture.IsDepth() ||
        CoordinateCount(texture.dim) == 1) {
      return;
    }
    const Value scale = call.bias ? b.Apply(Op::kExp2, {std::exchange(call.bias, {})}) : Value{};
    const auto gradient = [&](Op op) {
      const Value change = b.Apply(op, {call.coords});
      return scale ? b.Apply(Op::kMultiply, {change, scale}) : change;
    };
    call.ddx = gradient(Op::kDpdx);
    call.ddy = gradient(Op::kDpdy);
    m_.SetOp(value, Op::kTextureSampleGrad);
    call.Update(m_, value);
  }

  bool CanChoose(Builder& b, const Global& array, uint32_t count) {
    if (context_.failed()) return false;
    if (count == 0 || count > NewBindings::kPerGroup) {
      context_.diagnostics.Error(b.source, "here the descriptor array '", array.name,
                                 "' can have an index that is no constant only if it has a length "
                                 "of at most ",
                                 NewBindings::kPerGroup, "; use an array texture or one buffer");
    } else if (m_.value_bound() > context_.instruction_limit) {
      context_.diagnostics.Error(b.source, "choosing among the elements of '", array.name,
                                 "' would pass the limit output_instructions");
    }
    return !context_.failed();
  }

  // Builds `use` for each element that its operands may stand for.
  Value Dispatch(Builder& b, Value use) {
    const Inst inst = m_[use];
    const Value pick = OpenPick(inst);
    if (!pick) return Rebuild(b, use);
    const Value index = m_[pick].arg(1);
    const uint32_t count = CountOf(ArrayOf(pick));
    if (!CanChoose(b, ArrayOf(pick), count)) return use;
    const auto for_element = [&](uint32_t element) {
      choices_.push_back({index, element});
      const Value result = Dispatch(b, use);
      choices_.pop_back();
      return result;
    };
    const bool samples_all = Has(inst.op, kIsDerivative) && !inst.HasFlag(kUniformityOff);
    if (count == 1 || (samples_all && m_[inst.type].IsScalarOrVector())) {
      Term result(b, for_element(count - 1));
      for (uint32_t i = 0; i + 1 < count; ++i) {
        const Value sample = for_element(i);
        result = Select(result, sample, Term(b, index) == i);
      }
      return result;
    }
    const Value result = inst.type == kVoid ? Value{} : b.Var("chosen", Nameable(inst.type));
    const Value choice = b.Switch(index, count);
    for (uint32_t i = 0; i < count; ++i) {
      const BlockId block = m_[choice].block(i);
      if (i + 1 < count) {
        const Value selector = m_.Splat(m_[index].type, i);
        m_[block].selectors = m_.arena.Copy(std::span<const Value>(&selector, 1));
      }
      m_[block].is_default = i + 1 == count;
      b.In(block, [&] {
        const Value chosen = for_element(i);
        if (result) b.Store(result, As(b, chosen, m_.TypeOf(result).element));
      });
    }
    return result ? b.Load(result) : choice;
  }

  // WGSL cannot declare a variable of the struct that a compare-exchange returns.
  TypeId Nameable(TypeId type) {
    if (m_.types.Info(type).result_of != ResultStruct::kCompareExchange) return type;
    return nameable_.GetOrAdd(
        type, [&] { return m_.types.NaturalStruct("Exchange", m_.types.Members(type)); });
  }
  static Value As(Builder& b, Value value, TypeId type) {
    if (b.m[value].type == type) return value;
    return b.Construct(type, {b.Access(value, 0), b.Access(value, 1)});
  }

  Value Rebuild(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (picks_.Get(value) == value) {
      const Value index = inst.arg(1);
      const uint32_t element = m_.IsConstant(index) ? static_cast<uint32_t>(m_[index].constant_bits)
                                                    : ChoiceFor(index)->element;
      return b.Access(inst.arg(0), std::min(element, CountOf(ArrayOf(value)) - 1));
    }
    const std::span<Value> args = m_.arena.Copy<Value>(inst.args());
    for (Value& arg : args) {
      if (picks_.Has(arg)) arg = Rebuild(b, arg);
    }
    return b.Emit(inst.op, inst.type, std::span<const Value>(args), inst.immediate, inst.flags);
  }

  Context& context_;
  Module& m_;
  ArrayFilter filter_;
  // From a pointer or handle to the `access` that picks its resource.
  ArenaMap<Value, Value> picks_{m_.arena};
  ArenaVector<Choice> choices_{m_.arena};
  ArenaMap<TypeId, TypeId> nameable_{m_.arena};
};

}  // namespace

void UseConstantBindingIndices(Context& context, ArrayFilter filter) {
  Module& m = context.m;
  ConstantIndices indices(context, filter);
  bool any = false;
  for (const GlobalId id : m.globals()) any |= indices.IsAffected(m[id].value);
  if (!any) return;
  UseDirectVariableAccess(context,
                          {AddressSpace::kUniform, AddressSpace::kStorage, AddressSpace::kHandle});
  Rewrite(m, [&](Builder& b, Value value) { return indices.Visit(b, value); });
}

}  // namespace woad::raise
