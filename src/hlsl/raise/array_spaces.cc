#include "hlsl/raise/array_spaces.h"

#include <map>
#include <tuple>

#include "hlsl/raise/shared_registers.h"
#include "hlsl/refusals.h"
#include "raise/bindings.h"
#include "raise/render_stages.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr uint64_t kSpacesPerGroup = 1000;
constexpr uint64_t kSpacesPerView = 1000000;
// Direct3D reserves those above.
constexpr uint64_t kLastSpace = 0xFFFFFFEF;

bool IsArray(const Module& m, const Global& resource) {
  return m.PointeeOf(resource.value).Is(TypeKind::kBindingArray);
}

// Class, space and number.
using Register = std::tuple<char, uint64_t, uint64_t>;

Register RegisterOf(const Module& m, const Global& resource, BindingPoint point) {
  return {RegisterClass(m, resource.value), point.group, point.binding};
}

class ArrayMover {
 public:
  ArrayMover(raise::Context& context, bool renumbers)
      : context_(context), m_(context.m), renumbers_(renumbers) {
    // The other stages count too, so that all agree.
    const raise::BindingMoves moves(context.options.pipeline);
    for (const Module* m : raise::PipelineModules(raise::WholeModule(context))) {
      for (const GlobalId id : m->globals()) {
        const Global& global = (*m)[id];
        if (!global.has_binding || m == &m_) continue;
        const bool pairs = context.binding_rules.pairs_samplers;
        taken_[RegisterOf(*m, global,
                          pairs ? moves.ApplyPaired(global) : moves.Apply(global.binding))];
      }
    }
    for (const GlobalId id : m_.globals()) {
      if (!m_[id].has_binding) continue;
      Views& views = taken_[RegisterOf(m_, m_[id], m_[id].binding)];
      views.has_single |= !IsArray(m_, m_[id]);
    }
  }

  void Run() {
    for (const GlobalId id : m_.globals()) {
      if (m_[id].has_binding && IsArray(m_, m_[id]) && !context_.failed()) Place(id);
    }
  }

 private:
  // The variables at one register.
  struct Views {
    bool has_single = false;
    // The arrays that have been placed, and the last of them.
    uint32_t arrays = 0;
    GlobalId last = {};
  };

  void Place(GlobalId id) {
    Global& array = m_[id];
    if (m_.TypeOf(array.value).space == AddressSpace::kUniform) {
      RequireFeature(context_, ModelFeature::kRegisterSpaces, m_[array.value].source,
                     "an array of uniform buffers");
    }
    const Register first = RegisterOf(m_, array, array.binding);
    Views& views = taken_[first];
    if (views.last && CanShare(m_[views.last], array)) return Move(id, m_[views.last].binding);
    views.last = id;
    const uint32_t view = views.arrays++;
    if (view == 0 && !views.has_single && Fits(first, CountRegisters(m_, array))) return;

    if (!Target(context_.options).model.has_spaces()) {
      return RequireFeature(context_, ModelFeature::kRegisterSpaces, m_[array.value].source,
                            "an array that shares its binding with another type");
    }
    const auto [letter, group, binding] = first;
    const uint64_t space = kSpacesPerView * view + kSpacesPerGroup * (group + 1) + binding;
    const auto next = taken_.lower_bound({letter, space, 0});
    if (space > kLastSpace ||
        (next != taken_.end() && next->first < Register{letter, space + 1, 0})) {
      return context_.diagnostics.Error(m_[array.value].source, "the registers of the array '",
                                        array.name, "' would overlap others, and its own space, ",
                                        space, ", is taken: move it to a free group");
    }
    taken_[{letter, space, 0}];
    Move(id, {static_cast<uint32_t>(space), 0});
  }

  // Storage buffers have no type in HLSL.
  bool CanShare(const Global& a, const Global& b) const {
    return m_[a.value].type == m_[b.value].type ||
           (m_.TypeOf(a.value).space == AddressSpace::kStorage &&
            m_.TypeOf(b.value).space == AddressSpace::kStorage &&
            CountRegisters(m_, a) == CountRegisters(m_, b));
  }

  bool Fits(const Register& first, uint32_t count) const {
    if (renumbers_) return count != 0;
    const auto [letter, space, number] = first;
    const uint64_t end = count == 0 ? UINT32_MAX : number + count;
    const auto next = taken_.upper_bound(first);
    return end <= UINT32_MAX &&
           (next == taken_.end() || next->first >= Register{letter, space, end});
  }

  void Move(GlobalId id, BindingPoint to) {
    m_[id].binding = raise::BindingRow(context_, id).output = to;
  }

  raise::Context& context_;
  Module& m_;
  const bool renumbers_;
  std::map<Register, Views> taken_;
};

}  // namespace

void MoveOverlappingArrays(raise::Context& context, bool renumbers) {
  for (const GlobalId id : context.m.globals()) {
    if (IsArray(context.m, context.m[id])) return ArrayMover(context, renumbers).Run();
  }
}

bool HasOwnSpace(const Module& m, const Global& resource) {
  return IsArray(m, resource) && resource.binding.group >= kSpacesPerGroup &&
         resource.binding.binding == 0;
}

uint32_t CountRegisters(const Module& m, const Global& resource) {
  return IsArray(m, resource) ? m.PointeeOf(resource.value).count : 1;
}

}  // namespace woad::hlsl
