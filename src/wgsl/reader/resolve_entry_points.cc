// The rules for an entry point's inputs, outputs, stage and resources.
#include <algorithm>

#include "base/sort.h"
#include "ir/reach.h"
#include "ir/static_uses.h"
#include "wgsl/reader/resolve_declarations.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

constexpr int kMaxCallNotes = 8;

// Whether it is immediate data, its group and binding, and the index of the global.
using Resource = std::array<uint32_t, 4>;

// The first two of `globals` that have the same binding, or that are both immediate data.
template <typename Globals>
std::array<ir::GlobalId, 2> FindClash(const ir::Module& m, const Globals& globals,
                                      ArenaVector<Resource>& resources) {
  resources.clear();
  for (const ir::GlobalId id : globals) {
    const ir::Global& global = m[id];
    const bool immediate = m.TypeOf(global.value).space == ir::AddressSpace::kImmediate;
    if (!global.has_binding && !immediate) continue;
    resources.push_back(
        {immediate ? 1U : 0U, global.binding.group, global.binding.binding, id.index});
  }
  Sort(resources);
  const auto first =
      std::ranges::adjacent_find(resources, [](const Resource& a, const Resource& b) {
        return std::equal(a.begin(), a.end() - 1, b.begin());
      });
  if (first == resources.end()) return {};
  return {ir::GlobalId{first[0].back()}, ir::GlobalId{first[1].back()}};
}

}  // namespace

// An entry point's inputs, or its outputs.
struct EntryPointChecker::Interface {
  const char* direction() const { return output ? "output" : "input"; }

  Stage stage;
  bool output;
  EnumSet<BuiltinValue> builtins;
  // A location, with the offset of its use in the low half.
  ArenaVector<uint64_t> locations;
};

void EntryPointChecker::Check(const Declaration& declaration, const DeclarationInfo& info) {
  const ir::Function& function = c.m[info.function];
  const Variable& header = declaration.variable;
  Interface inputs{function.stage, false, {}, ArenaVector<uint64_t>(c.scratch)};
  for (size_t i = 0; i < function.params.size(); ++i) {
    CheckInterface(inputs, c.m[function.params[i]].type, function.param_io[i],
                   declaration.members[i].name.range);
  }
  // A struct's own locations are known to differ, so only several parameters can clash.
  if (function.params.size() > 1) CheckLocations(inputs, header.name);

  const uint32_t errors = c.diagnostics.error_count();
  Interface outputs{function.stage, true, {}, ArenaVector<uint64_t>(c.scratch)};
  if (header.type && !IsMeshStage(function.stage))
    CheckInterface(outputs, function.return_type, function.return_io, c.RangeOf(header.type));
  if (function.stage == Stage::kVertex && !outputs.builtins.Has(BuiltinValue::kPosition) &&
      !outputs.builtins.Has(kUnknownBuiltin) && errors == c.diagnostics.error_count() &&
      interface_steps_ <= c.options.limits.evaluation_steps) {
    c.Error(header.name, "a vertex shader must return '@builtin(position)'");
  }

  const StageConflict* cause = &info.ConflictIn(function.stage);
  if (cause->what == nullptr) return;
  while (cause->callee != 0) cause = &c.module_scope[cause->callee].ConflictIn(function.stage);
  c.Error(cause->range, c.Quote(cause->range), cause->what, " cannot be used in a ",
          ir::Spelling(function.stage), " shader");
  c.NoteAt(header.name, "it is reached from this entry point");
  cause = &info.ConflictIn(function.stage);
  for (int notes = 0; cause->callee != 0 && notes < kMaxCallNotes; ++notes) {
    c.NoteAt(cause->range, "through this call");
    cause = &c.module_scope[cause->callee].ConflictIn(function.stage);
  }
}

void EntryPointChecker::FinishMeshStage(const Declaration& declaration, DeclarationInfo& info) {
  const ir::Function& function = c.m[info.function];
  if (interface_steps_ > c.options.limits.evaluation_steps) return;
  const std::optional<MeshInterface> mesh = ResolveMeshInterface(c, declaration, function);
  if (!mesh) return;
  Interface outputs{function.stage, true, {}, ArenaVector<uint64_t>(c.scratch)};
  for (const MeshInterface::List& list : mesh->lists) {
    if (mesh->output)
      CheckInterface(outputs, list.element_type, {}, declaration.variable.name.range);
  }
  CheckLocations(outputs, declaration.variable.name);
  if (!c.diagnostics.has_errors()) info.function = LowerMeshStage(c, info.function, *mesh);
}

void EntryPointChecker::CheckLocations(Interface& interface, const Name& entry_point) {
  ArenaVector<uint64_t>& locations = interface.locations;
  Sort(locations);
  const auto twice = std::adjacent_find(locations.begin(), locations.end(),
                                        [](uint64_t a, uint64_t b) { return a >> 32 == b >> 32; });
  if (twice == locations.end()) return;
  c.diagnostics.Error(SourcePoint{static_cast<uint32_t>(twice[1])}, "location ", twice[1] >> 32,
                      " is used twice in the ", interface.direction(), "s of ",
                      c.Quote(entry_point));
  c.diagnostics.AddNote(SourcePoint{static_cast<uint32_t>(twice[0])}, "the other use is here");
}

void EntryPointChecker::CheckInterface(Interface& interface, TypeId type,
                                       const ir::IoAttributes& io, SourceRange range) {
  const Declaration* structure = c.structs.DeclarationOf(type);
  if (structure == nullptr) return CheckInputOrOutput(interface, type, io, range);
  const std::span<const ir::Member> members = c.m.types.Members(type);
  if (!seen_structs_.Add(type)) {
    const uint32_t limit = c.options.limits.evaluation_steps;
    if (interface_steps_ > limit) return;
    for (const ir::Member& member : members) interface_steps_ += ir::StepsToDescribe(member.name);
    if (interface_steps_ > limit)
      c.Error(range, "sharing structs among entry points passes the limit of ", limit, " steps");
  }
  for (size_t i = 0; i < members.size(); ++i) {
    CheckInputOrOutput(interface, members[i].type, members[i].io, structure->members[i].name.range);
  }
}

void EntryPointChecker::CheckInputOrOutput(Interface& interface, TypeId type,
                                           const ir::IoAttributes& io, SourceRange range) {
  const std::string_view stage = ir::Spelling(interface.stage);
  if (io.builtin != BuiltinValue::kNone) {
    const BuiltinValueInfo& builtin = InfoOf(io.builtin);
    if (io.builtin != kUnknownBuiltin &&
        !(builtin.in_wgsl ? builtin.IsInWgsl(interface.stage, interface.output)
                          : builtin.IsIn(interface.stage, interface.output))) {
      c.Error(range, "'@builtin(", ir::Spelling(io.builtin), ")' is not an ", interface.direction(),
              " of a ", stage, " shader");
    } else if (interface.builtins.Has(io.builtin) && io.builtin != kUnknownBuiltin) {
      c.Error(range, "'@builtin(", ir::Spelling(io.builtin), ")' is an ", interface.direction(),
              " twice");
    }
    interface.builtins.Add(io.builtin);
  } else if (!io.has_location()) {
    c.Error(range, "an entry point's ", interface.direction(),
            c.m[type].Is(TypeKind::kStruct) ? " cannot be a struct within a struct"
                                            : " needs '@location' or '@builtin'");
  } else if (HasWorkgroups(interface.stage) &&
             !(interface.stage == Stage::kMesh && interface.output)) {
    c.Error(range, "a ", stage, " shader cannot have an ", interface.direction(),
            " with '@location'");
  } else if (io.per_primitive &&
             interface.stage != (interface.output ? Stage::kMesh : Stage::kFragment)) {
    c.Error(range, "'@per_primitive' is only between a mesh shader and a fragment shader");
  } else if (interface.stage == Stage::kFragment && interface.output &&
             ByteWidth(c.m[type].scalar) == 8) {
    c.Error(range, "a fragment shader cannot have a 64-bit output");
  } else if (io.blend_src >= 0 && !(interface.stage == Stage::kFragment && interface.output)) {
    c.Error(range, "'@blend_src' is only for the outputs of a fragment shader");
  } else {
    const bool between_stages = interface.output == (interface.stage != Stage::kFragment);
    if (between_stages && io.interpolation != Interpolation::kFlat &&
        (IsInteger(c.m[type].scalar) || c.m[type].scalar == Scalar::kF64)) {
      c.Error(range, IsInteger(c.m[type].scalar) ? "an integer " : "an f64 ", interface.direction(),
              " of a ", stage, " shader needs '@interpolate(flat)'");
    }
    interface.locations.push_back(uint64_t{io.location} << 32 | range.point().index);
  }
}

void CheckResources(Context& c) {
  if (!ir::CheckReachOfEntryPoints(c.m, c.options.limits.evaluation_steps, c.diagnostics)) return;
  ArenaVector<Resource> resources(c.scratch);
  resources.reserve(c.m.globals().bound);
  if (!FindClash(c.m, c.m.globals(), resources)[0]) return;
  ir::StaticUseFinder finder(c.m, c.scratch);
  for (const ir::FunctionId id : c.m.functions()) {
    if (!c.m[id].is_entry_point()) continue;
    const auto [first, second] = FindClash(c.m, finder.Find({&id, 1}), resources);
    if (!first) continue;
    const ir::Global& global = c.m[second];
    c.diagnostics.Error(c.m[global.value].source, '\'', c.m[id].name, "' uses both '",
                        c.m[first].name, "' and '", global.name,
                        global.has_binding
                            ? Concat("', which have the same @group(", global.binding.group,
                                     ") @binding(", global.binding.binding, ')')
                            : "', but may use only one immediate variable");
    c.diagnostics.AddNote(c.m[c.m[first].value].source, "the other one is here");
  }
}

}  // namespace woad::wgsl
