// The rules for an entry point's inputs, outputs, stage and resources.
#include <algorithm>

#include "ir/reach.h"
#include "ir/static_uses.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {
namespace {

constexpr int kMostCallNotes = 8;

// Two variables may not share one within a shader.
struct Slot {
  bool immediate;
  uint64_t binding;
  ir::GlobalId global;

  bool Clashes(const Slot& other) const {
    return immediate == other.immediate && binding == other.binding;
  }
};

// The first two of `globals` that have the same binding, or that are both immediate data.
template <typename Globals>
std::array<ir::GlobalId, 2> FindClash(const ir::Module& m, const Globals& globals,
                                      ArenaVector<Slot>& slots) {
  slots.clear();
  for (const ir::GlobalId id : globals) {
    const ir::Global& global = m[id];
    const bool immediate = m.TypeOf(global.value).space == ir::AddressSpace::kImmediate;
    if (global.has_binding || immediate) {
      slots.push_back(
          {immediate, uint64_t{global.binding.group} << 32 | global.binding.binding, id});
    }
  }
  std::sort(slots.begin(), slots.end(), [](const Slot& a, const Slot& b) {
    if (a.Clashes(b)) return a.global.index < b.global.index;
    return a.immediate != b.immediate ? b.immediate : a.binding < b.binding;
  });
  const auto first = std::adjacent_find(slots.begin(), slots.end(),
                                        [](const Slot& a, const Slot& b) { return a.Clashes(b); });
  if (first == slots.end()) return {};
  return {first[0].global, first[1].global};
}

}  // namespace

// One direction of an entry point's connections.
struct Resolver::Interface {
  const char* direction() const { return output ? "output" : "input"; }

  Stage stage;
  bool output;
  EnumSet<BuiltinValue> builtins;
  // A location, with the offset of its use in the low half.
  ArenaVector<uint64_t> locations;
};

void Resolver::CheckEntryPoint(const Declaration& declaration, const Entity& entity) {
  const ir::Function& function = m_[entity.function];
  const Variable& header = declaration.variable;
  Interface inputs{function.stage, false, {}, ArenaVector<uint64_t>(scratch_)};
  for (size_t i = 0; i < function.params.size(); ++i) {
    CheckInterface(inputs, m_[function.params[i]].type, function.param_io[i],
                   declaration.members[i].name.range);
  }
  // A struct's own locations are known to differ, so only several parameters can clash.
  if (function.params.size() > 1) {
    std::sort(inputs.locations.begin(), inputs.locations.end());
    const auto twice =
        std::adjacent_find(inputs.locations.begin(), inputs.locations.end(),
                           [](uint64_t a, uint64_t b) { return a >> 32 == b >> 32; });
    if (twice != inputs.locations.end()) {
      diagnostics_.Error(SourcePoint{static_cast<uint32_t>(twice[1])}, "location ", twice[1] >> 32,
                         " is used twice in the inputs of ", Quote(header.name.range));
      diagnostics_.AddNote(SourcePoint{static_cast<uint32_t>(twice[0])}, "the other use is here");
    }
  }

  const uint32_t errors = diagnostics_.error_count();
  Interface outputs{function.stage, true, {}, ArenaVector<uint64_t>(scratch_)};
  if (header.type)
    CheckInterface(outputs, function.return_type, function.return_io, ast_.RangeOf(header.type));
  if (function.stage == Stage::kVertex && !outputs.builtins.Has(BuiltinValue::kPosition) &&
      !outputs.builtins.Has(kUnknownBuiltin) && errors == diagnostics_.error_count() &&
      interface_steps_ <= options_.limits.evaluation_steps) {
    Error(header.name.range, "a vertex shader must return '@builtin(position)'");
  }

  const size_t stage = static_cast<size_t>(function.stage) - 1;
  const StageConflict* cause = &entity.conflicts[stage];
  if (cause->what == nullptr) return;
  while (cause->callee != 0) cause = &entities_[cause->callee].conflicts[stage];
  Error(cause->range, Quote(cause->range), cause->what, " cannot be used in a ",
        ir::Spelling(function.stage), " shader");
  diagnostics_.AddNote(header.name.range, "it is reached from this entry point");
  cause = &entity.conflicts[stage];
  for (int notes = 0; cause->callee != 0 && notes < kMostCallNotes; ++notes) {
    diagnostics_.AddNote(cause->range, "through this call");
    cause = &entities_[cause->callee].conflicts[stage];
  }
}

void Resolver::CheckInterface(Interface& interface, TypeId type, const ir::IoAttributes& io,
                              SourceRange range) {
  const Declaration* structure = DeclarationOf(type);
  if (structure == nullptr) return CheckConnection(interface, type, io, range);
  const std::span<const ir::Member> members = m_.types.Members(type);
  if (std::exchange(structs_[m_[type].struct_index].interface_checked, true)) {
    const uint32_t limit = options_.limits.evaluation_steps;
    if (interface_steps_ > limit) return;
    for (const ir::Member& member : members) interface_steps_ += ir::StepsToDescribe(member.name);
    if (interface_steps_ > limit)
      Error(range, "sharing structs among entry points passes the limit of ", limit, " steps");
  }
  for (size_t i = 0; i < members.size(); ++i) {
    CheckConnection(interface, members[i].type, members[i].io, structure->members[i].name.range);
  }
}

void Resolver::CheckConnection(Interface& interface, TypeId type, const ir::IoAttributes& io,
                               SourceRange range) {
  const std::string_view stage = ir::Spelling(interface.stage);
  if (io.builtin != BuiltinValue::kNone) {
    if (io.builtin != kUnknownBuiltin &&
        !InfoOf(io.builtin).IsIn(interface.stage, interface.output)) {
      Error(range, "'@builtin(", ir::Spelling(io.builtin), ")' is not an ", interface.direction(),
            " of a ", stage, " shader");
    } else if (interface.builtins.Has(io.builtin) && io.builtin != kUnknownBuiltin) {
      Error(range, "'@builtin(", ir::Spelling(io.builtin), ")' is an ", interface.direction(),
            " twice");
    }
    interface.builtins.Add(io.builtin);
  } else if (!io.has_location()) {
    Error(range, "an entry point's ", interface.direction(),
          m_[type].Is(ir::TypeKind::kStruct) ? " cannot be a struct within a struct"
                                             : " needs '@location' or '@builtin'");
  } else if (interface.stage == Stage::kCompute) {
    Error(range, "a compute shader cannot have an ", interface.direction(), " with '@location'");
  } else if (io.blend_src >= 0 && !(interface.stage == Stage::kFragment && interface.output)) {
    Error(range, "'@blend_src' is only for the outputs of a fragment shader");
  } else {
    const bool between_stages = interface.output == (interface.stage == Stage::kVertex);
    if (between_stages && IsInteger(m_[type].scalar) && io.interpolation != Interpolation::kFlat) {
      Error(range, "an integer ", interface.direction(), " of a ", stage,
            " shader needs '@interpolate(flat)'");
    }
    interface.locations.push_back(uint64_t{io.location} << 32 | range.point().index);
  }
}

void Resolver::CheckResources() {
  if (!ir::CheckReachOfEntryPoints(m_, options_.limits.evaluation_steps, diagnostics_)) return;
  ArenaVector<Slot> slots(scratch_);
  slots.reserve(m_.globals().bound);
  if (!FindClash(m_, m_.globals(), slots)[0]) return;
  ir::StaticUseFinder finder(m_, scratch_);
  for (const ir::FunctionId id : m_.functions()) {
    if (!m_[id].is_entry_point()) continue;
    const auto [first, second] = FindClash(m_, finder.Find({&id, 1}), slots);
    if (!first) continue;
    const ir::Global& global = m_[second];
    diagnostics_.Error(m_[global.value].source, '\'', m_[id].name, "' uses both '", m_[first].name,
                       "' and '", global.name,
                       global.has_binding
                           ? Concat("', which have the same @group(", global.binding.group,
                                    ") @binding(", global.binding.binding, ')')
                           : "', but may use only one immediate variable");
    diagnostics_.AddNote(m_[m_[first].value].source, "the other one is here");
  }
}

}  // namespace woad::wgsl
