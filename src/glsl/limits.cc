#include "glsl/limits.h"

#include <utility>

#include "glsl/raise/binding_class.h"
#include "glsl/version.h"
#include "raise/render_stages.h"

namespace woad::glsl {

using namespace ir;

namespace {

class Checker {
 public:
  Checker(raise::Context& context, const Function& entry_point)
      : m_(context.m),
        options_(context.options.glsl),
        version_(VersionOf(context.options)),
        diagnostics_(context.diagnostics),
        entry_point_(entry_point),
        whole_module_(raise::WholeModule(context)) {}

  void Run(const Usage& usage) {
    for (const GlobalId id : m_.globals()) {
      const Global& global = m_[id];
      if (usage[global.value] == 0) continue;
      if (global.has_binding) version_.is_vulkan ? CheckDescriptor(global) : CheckBinding(id);
      if (IsRasterized(global) && !version_.is_vulkan) CheckProvokingVertex(global);
    }
    if (!version_.has_varying_locations) CheckVaryingNames(usage);
    if (m_.may_be_precise && !version_.has_precise) CheckPrecise(usage);
    if (entry_point_.modes.Has(ExecutionMode::kEarlyFragmentTests)) CheckEarlyFragmentTests();
  }

 private:
  SourcePoint SourceOf(const Global& global) const {
    return m_[global.value].source ? m_[global.value].source : entry_point_.source;
  }

  bool IsRasterized(const Global& global) const {
    if (!global.io.has_location()) return false;
    if (m_.TypeOf(global.value).space == AddressSpace::kOutput) {
      return stage_sets::kLastMakers.Has(entry_point_.stage);
    }
    return entry_point_.stage == Stage::kFragment && !global.io.arrayed;
  }

  std::string FlagForOldest(bool Version::*feature) const {
    return FlagFor(*OldestLike(version_, [&](const Version& other) { return other.*feature; }));
  }

  // The stage before names its outputs for a fragment shader, unless it knows better.
  void CheckVaryingNames(const Usage& usage) {
    if (entry_point_.stage != Stage::kGeometry && entry_point_.stage != Stage::kTessControl) return;
    if (!raise::EntryPointsOf(whole_module_, {Stage::kVertex}).empty()) return;
    for (const GlobalId id : entry_point_.static_uses.globals) {
      const Global& global = m_[id];
      if (!global.io.has_location() || usage[global.value] == 0 ||
          m_.TypeOf(global.value).space != AddressSpace::kInput) {
        continue;
      }
      return diagnostics_.Report(
          Severity::kWarning, {}, entry_point_.source, LanguageName(version_),
          " matches varyings by name, and the stage before this one names them for it only if both "
          "are in one module; join them with spirv-link, or use ",
          FlagForOldest(&Version::has_varying_locations));
    }
  }

  void CheckPrecise(const Usage& usage) {
    for (const Value value : m_.values()) {
      if (usage[value] == 0 || !m_[value].HasFlag(kPrecise)) continue;
      return diagnostics_.Report(Severity::kWarning, {}, m_[value].source, LanguageName(version_),
                                 " has no 'precise', so the driver may fuse or reorder this "
                                 "arithmetic; ",
                                 FlagForOldest(&Version::has_precise), " keeps it");
    }
  }

  void CheckEarlyFragmentTests() {
    if (version_.has_early_fragment_tests || !EarlyTestsCanShow(m_)) return;
    diagnostics_.Error(entry_point_.source, LanguageName(version_),
                       " has no early fragment tests, which change what this shader does when it "
                       "drops a fragment or a sample; use ",
                       FlagForOldest(&Version::has_early_fragment_tests));
  }

  // glslang, which compiles GLSL for Vulkan, keeps each of these in a field of its own size.
  void CheckDescriptor(const Global& global) {
    constexpr BindingPoint kLast = {62, 65534};
    if (global.binding.group <= kLast.group && global.binding.binding <= kLast.binding) return;
    diagnostics_.Error(SourceOf(global), "'", global.name, "' is past set ", kLast.group,
                       " or binding ", kLast.binding,
                       ", the last that glslang takes; move it with the 'bindings' option");
  }

  void CheckBinding(GlobalId id) {
    const Global& global = m_[id];
    const uint32_t number = global.binding.binding;
    if (number > INT32_MAX) {
      return diagnostics_.Error(SourceOf(global), "the binding of '", global.name,
                                "' is too large for GLSL; move it with the 'bindings' option, or "
                                "use --glsl-pack-bindings");
    }
    const BindingClass kind = BindingClassOf(m_, id);
    const uint32_t count = version_.bindings.*InfoOf(kind).limit;
    // The source has passed the check of capabilities, so this is a pulled vertex buffer.
    if (count == 0) {
      return diagnostics_.Error(SourceOf(global), LanguageName(version_),
                                " has no storage buffers, which the option 'vertex_pulling' needs");
    }
    const uint32_t elements = BindingCount(m_, id);
    // Compilers refuse a `layout(binding)` past their last texture unit.
    if (elements > kDesktop460.bindings.textures && version_.has_bindings &&
        m_.TypeOf(global.value).space == AddressSpace::kHandle) {
      return diagnostics_.Error(SourceOf(global), "'", global.name, "' has ", elements,
                                " elements, each with its own ", InfoOf(kind).noun, ", but ",
                                ApiName(version_), " guarantees only ", count,
                                "; shorten it, or use --glsl-version vulkan");
    }
    const uint64_t last = uint64_t{number} + elements - 1;
    if (last < count || warned_of_.Has(kind)) return;
    warned_of_.Add(kind);
    diagnostics_.Report(
        Severity::kWarning, {}, SourceOf(global), "'", global.name, "' is at ", InfoOf(kind).noun,
        ' ', last, ", but ", ApiName(version_), " guarantees only 0 to ", count - 1,
        options_.pack_bindings ? "" : "; --glsl-pack-bindings numbers them with no gaps");
  }

  // WebGPU and Vulkan take a flat value from a primitive's first vertex, and GL from its last.
  void CheckProvokingVertex(const Global& global) {
    if (global.io.interpolation != Interpolation::kFlat ||
        global.io.sampling == Sampling::kEither || options_.first_vertex ||
        std::exchange(reported_flat_, true)) {
      return;
    }
    diagnostics_.Report(
        version_.has_provoking_vertex ? Severity::kWarning : Severity::kError, {}, SourceOf(global),
        "'", global.name, "' at location ", global.io.location,
        " is flat and comes from a primitive's first vertex, but ",
        version_.has_provoking_vertex ? "GL takes the last unless the host calls glProvokingVertex"
                                      : "OpenGL ES takes the last",
        "; if any vertex will do, write '@interpolate(flat, either)' in WGSL, and if the host "
        "provides the first, say so with --glsl-first-vertex");
  }

  const Module& m_;
  const GlslOptions& options_;
  const Version& version_;
  Diagnostics& diagnostics_;
  const Function& entry_point_;
  const Module& whole_module_;
  EnumSet<BindingClass> warned_of_;
  bool reported_flat_ = false;
};

}  // namespace

bool EarlyTestsCanShow(const Module& m) {
  for (const GlobalId id : m.globals()) {
    const Type& pointer = m.TypeOf(m[id].value);
    const bool is_mask = m[id].io.builtin == BuiltinValue::kSampleMask;
    if (is_mask && pointer.space == AddressSpace::kOutput) return true;
  }
  return m.MayHold(Op::kDiscard);
}

void CheckLimits(raise::Context& context, FunctionId entry_point, const Usage& usage) {
  Checker(context, context.m[entry_point]).Run(usage);
}

}  // namespace woad::glsl
