#include "wgsl/writer/raise/sample_positions.h"

#include <algorithm>
#include <map>
#include <set>

#include "ir/formula.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "wgsl/writer/raise/builtin_inputs.h"

namespace woad::wgsl {

using namespace ir;

namespace {

// Follows the position through copies, in one walk from callers to callees.
class PositionUses {
 public:
  // With `knows_xy`, any use of x and y is harmless. Otherwise they may only find the pixel.
  PositionUses(const Module& m, Value position, bool knows_xy)
      : m_(m), knows_xy_(knows_xy), lanes_({{position.index, kAllLanes}}) {}

  bool AreHarmless(FunctionId entry_point, std::span<const FunctionId> callees_first) {
    std::set<uint32_t> reached = {entry_point.index};
    bool harmless = true;
    for (size_t i = callees_first.size(); i-- > 0;) {
      if (!reached.contains(callees_first[i].index)) continue;
      Walk(m_, m_[callees_first[i]].body, [&](Value value) {
        m_.ApplyReplacements(m_[value]);
        if (m_[value].Is(Op::kCall)) reached.insert(m_[value].callee().index);
        harmless &= Visit(value);
      });
    }
    return harmless;
  }

 private:
  // What a value, or what a pointer leads to, holds of the position.
  enum Lanes : uint8_t { kNone, kOnlyXy, kAllLanes };

  Lanes Of(Value value) const {
    const auto found = lanes_.find(value.index);
    return found == lanes_.end() ? kNone : found->second;
  }

  bool Copy(Lanes lanes, Value to) {
    if (lanes == kNone) return true;
    if (Of(to) != kNone) return Of(to) == lanes;
    lanes_[to.index] = lanes;
    // A loop could bring it to a use that the walk has passed.
    return !used_.contains(to.index);
  }

  bool Visit(Value value) {
    const Inst& inst = m_[value];
    const Lanes first = inst.arg_count == 0 ? kNone : Of(inst.arg(0));
    switch (inst.op) {
      case Op::kStore:
        return Of(inst.arg(1)) == kNone ||
               (!m_[inst.arg(0)].Is(Op::kAccess) && !m_[inst.arg(0)].Is(Op::kParam) &&
                Copy(Of(inst.arg(1)), inst.arg(0)));
      case Op::kCall:
        for (uint32_t i = 0; i < inst.arg_count; ++i) {
          used_.insert(inst.arg(i).index);
          if (!Copy(Of(inst.arg(i)), m_[inst.callee()].params[i])) return false;
        }
        return true;
      case Op::kLet:
      case Op::kVar:
      case Op::kLoad:
        if (inst.arg_count != 0) used_.insert(inst.arg(0).index);
        return Copy(first, value);
      case Op::kAccess:
      case Op::kSwizzle:
        used_.insert(inst.arg(0).index);
        if (first != kAllLanes) return Copy(first, value);
        return PicksOnlyXy(inst) && (knows_xy_ || Copy(kOnlyXy, value));
      case Op::kConstruct:
        return ConstructsXy(value);
      case Op::kFloor:
        return first != kAllLanes;
      case Op::kConvert:
        // Depth becomes 0 or 1 at every sample, and ivec2(gl_FragCoord) may convert it all.
        return first == kNone || IsInteger(m_[inst.type].scalar);
      default:
        return std::ranges::all_of(inst.args(), [&](Value arg) { return Of(arg) == kNone; });
    }
  }

  bool PicksOnlyXy(const Inst& inst) const {
    if (inst.Is(Op::kAccess))
      return m_.IsConstant(inst.arg(1)) && m_[inst.arg(1)].constant_bits < 2;
    for (uint32_t i = 0; i < m_[inst.type].width; ++i) {
      if (inst.swizzle(i) >= 2) return false;
    }
    return true;
  }

  bool ConstructsXy(Value value) {
    Lanes most = kNone;
    for (const Value arg : m_[value].args()) most = std::max(most, Of(arg));
    return most != kAllLanes && Copy(most, value);
  }

  const Module& m_;
  bool knows_xy_;
  std::map<uint32_t, Lanes> lanes_;
  std::set<uint32_t> used_;
};

// Moves x and y from the pixel's centre to the sample.
void MoveToSample(raise::Context& context, FunctionId entry_point, size_t input) {
  Module& m = context.m;
  const Value old = m[entry_point].params[input];
  Builder b(m);
  b.PrependTo(m[entry_point].body);
  const Term centre(b, m.MakeParam(m.NameOf(old), m[old].type));
  m[entry_point].params[input] = centre;
  const Term pixel = centre.Swizzle({0, 1}).Apply(Op::kFloor);
  const Term xy = pixel + SamplePosition(context, b, entry_point);
  m.Replace(old, b.Construct(centre.type(), {xy, centre.Swizzle({2, 3})}));
}

}  // namespace

void RaiseSamplePositions(raise::Context& context) {
  const Module& m = context.m;
  std::span<const FunctionId> order;
  for (const FunctionId id : m.functions()) {
    const Function& function = m[id];
    if (function.stage != Stage::kFragment) continue;
    Value position;
    size_t input = 0;
    bool shades_samples = false;
    for (size_t i = 0; i < function.params.size(); ++i) {
      const IoAttributes& io = function.param_io[i];
      if (io.follows_sample) position = function.params[input = i];
      shades_samples |=
          io.builtin == BuiltinValue::kSampleIndex || io.sampling == Sampling::kSample;
    }
    if (!position || !shades_samples) continue;
    if (order.empty()) order = CalleesFirst(m, context.m.arena);
    if (PositionUses(m, position, false).AreHarmless(id, order)) continue;
    if (PositionUses(m, position, true).AreHarmless(id, order)) {
      MoveToSample(context, id, input);
      continue;
    }
    context.diagnostics.Error(
        function.source, "entry point '", function.name,
        "' shades each sample and reads FragCoord, which is then the sample's position, but WGSL "
        "gives the pixel's centre; use only gl_FragCoord.xy, or pass the depth in an input that is "
        "interpolated at the sample");
  }
}

}  // namespace woad::wgsl
