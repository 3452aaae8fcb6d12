#include "wgsl/writer/interface_rules.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "ir/static_uses.h"
#include "ir/walk.h"
#include "raise/bindings.h"

namespace woad::wgsl {

using namespace ir;

namespace {

// The default of the limit maxImmediateSize.
constexpr uint32_t kDefaultImmediateBytes = 64;

constexpr EnumSet<ExecutionMode> kKeepsSpecialFloats = {ExecutionMode::kSignedZeroInfNanPreserve16,
                                                        ExecutionMode::kSignedZeroInfNanPreserve32,
                                                        ExecutionMode::kSignedZeroInfNanPreserve64};

bool ReturnsPosition(const Module& m, const Function& function) {
  const std::span<const Member> members = m.types.Members(function.return_type);
  return function.return_io.builtin == BuiltinValue::kPosition ||
         std::any_of(members.begin(), members.end(), [](const Member& member) {
           return member.io.builtin == BuiltinValue::kPosition;
         });
}

std::string_view WayOut(BuiltinValue builtin, bool is_output) {
  if (builtin == BuiltinValue::kLayer) return "draw each layer in a pass of its own";
  if (builtin == BuiltinValue::kViewportIndex) return "draw once for each viewport";
  return builtin == BuiltinValue::kClipDistances && !is_output
             ? "pass the distances at a location too"
             : "remove it";
}

void CheckBuiltins(raise::Context& context, const Function& function) {
  const auto check = [&](BuiltinValue builtin, bool is_output) {
    if (builtin == BuiltinValue::kNone || InfoOf(builtin).IsInWgsl(function.stage, is_output))
      return;
    context.diagnostics.Error(function.source, "WGSL has no '", Spelling(builtin), "' as an ",
                              is_output ? "output" : "input", " of a ", Spelling(function.stage),
                              " shader; ", WayOut(builtin, is_output));
  };
  for (size_t i = 0; i < function.params.size(); ++i) check(function.param_io[i].builtin, false);
  check(function.return_io.builtin, true);
  for (const Member& output : context.m.types.Members(function.return_type))
    check(output.io.builtin, true);
}

void Check(raise::Context& context, const Function& function, std::span<const GlobalId> globals) {
  const Module& m = context.m;
  const auto refuse = [&](const auto&... pieces) {
    context.diagnostics.Error(function.source, "entry point '", function.name, "' ", pieces...);
  };
  CheckBuiltins(context, function);
  if (!(function.modes & kKeepsSpecialFloats).empty()) {
    context.diagnostics.Report(
        Severity::kWarning, {}, function.source, "entry point '", function.name,
        "' preserves signed zeros, infinities and NaNs, which WGSL does not promise");
  }
  if (function.stage == Stage::kVertex && !ReturnsPosition(m, function)) {
    refuse("has no position output, which WGSL requires of a vertex shader");
  }
  for (const Member& output : m.types.Members(function.return_type)) {
    if (!output.io.invariant || output.io.builtin == BuiltinValue::kPosition) continue;
    context.diagnostics.Report(Severity::kWarning, {}, function.source, "output '", output.name,
                               "' is invariant, which in WGSL only the position can be");
  }
  ArenaVector<std::pair<uint64_t, uint32_t>> bindings(context.m.arena);
  uint32_t immediates = 0;
  for (const GlobalId id : globals) {
    const Global& global = m[id];
    if (IsStageIo(m.TypeOf(global.value).space)) {
      refuse("reads '", global.name,
             "' for each vertex, which WGSL cannot; draw without indices, and "
             "pass each vertex's value in a flat input");
    }
    if (global.has_binding)
      bindings.emplace_back(uint64_t{global.binding.group} << 32 | global.binding.binding,
                            id.index);
    if (m.TypeOf(global.value).space == AddressSpace::kImmediate && ++immediates == 2) {
      refuse("uses two blocks of push constants, and WGSL allows one");
    }
    if (m.TypeOf(global.value).space == AddressSpace::kImmediate &&
        m.PointeeOf(global.value).size > kDefaultImmediateBytes) {
      context.diagnostics.Report(
          Severity::kWarning, {}, function.source, "entry point '", function.name, "' has ",
          m.PointeeOf(global.value).size, " bytes of push constants, and WebGPU allows ",
          kDefaultImmediateBytes, " by default; --immediate-buffer makes them a uniform buffer");
    }
    if (function.stage == Stage::kVertex && global.has_binding &&
        raise::IsWritableResource(m, global.value)) {
      refuse("uses '", global.name,
             "', which is written, but a WGSL vertex shader can only have read-only resources");
    }
  }
  Sort(bindings);
  for (size_t i = 1; i < bindings.size(); ++i) {
    if (bindings[i - 1].first != bindings[i].first) continue;
    const Global& second = m[GlobalId{bindings[i].second}];
    refuse("uses both '", m[GlobalId{bindings[i - 1].second}].name, "' and '", second.name,
           "' at @group(", second.binding.group, ") @binding(", second.binding.binding,
           "), and WGSL has no aliased resources that are written; declare one, or give each its "
           "own binding");
  }
}

// By function: an atomic or subgroup operation in its body, if it has one.
std::span<Value> FindNonVertexOperations(Module& m) {
  const std::span<Value> found = m.arena.Array<Value>(m.functions().bound);
  if (!m.MayHoldAny(kNotInVertex)) return found;
  for (const FunctionId id : m.functions()) {
    Walk(m, m[id].body, [&](Value value) {
      if (Has(m[value].op, kNotInVertex)) found[id.index] = value;
    });
  }
  return found;
}

}  // namespace

void CheckInterfaceRules(raise::Context& context) {
  Module& m = context.m;
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    if (global.override_id != Global::kNoOverrideId && global.override_id > UINT16_MAX) {
      context.diagnostics.Error(m[global.value].source, "override '", global.name, "' has the id ",
                                global.override_id,
                                ", and WGSL's end at 65535; --overrides can give it a value");
    }
  }
  StaticUseFinder finder(m, m.arena);
  const std::span<const Value> non_vertex = FindNonVertexOperations(m);
  for (const FunctionId id : m.functions()) {
    if (!m[id].is_entry_point()) continue;
    Check(context, m[id], finder.Find({&id, 1}));
    if (m[id].stage != Stage::kVertex) continue;
    for (const FunctionId reached : finder.functions()) {
      const Value value = non_vertex[reached.index];
      if (!value) continue;
      context.diagnostics.Error(m[value].source, "entry point '", m[id].name, "' uses '",
                                Info(m[value].op).spelling, "', which a WGSL vertex shader cannot");
      break;
    }
  }
}

}  // namespace woad::wgsl
