#include "spirv/writer/entry_points.h"

#include <algorithm>

#include "spirv/writer/enumerants.h"
#include "spirv/writer/inputs_and_outputs.h"
#include "spirv/writer/specialization_constants.h"

namespace woad::spirv::writer {

using ir::AddressSpace;

namespace {

EnumSet<ir::ExecutionMode> ModesOf(const ir::Module& m, const ir::Function& entry_point,
                                   const SpirvOptions& options) {
  EnumSet<ir::ExecutionMode> modes = entry_point.modes;
  if (options.maximal_reconvergence) {
    modes.Add(ir::ExecutionMode::kMaximallyReconverges);
  } else if (options.subgroup_uniform_control_flow &&
             (entry_point.stage == Stage::kCompute || entry_point.stage == Stage::kFragment) &&
             m.MayHoldAny(ir::kIsSubgroup)) {
    // Vulkan allows this only in the stages for which the device has subgroups.
    modes.Add(ir::ExecutionMode::kSubgroupUniformControlFlow);
  }
  return modes;
}

}  // namespace

void EntryPointPrinter::Print(ir::FunctionId id, SpvId function,
                              std::span<const ir::GlobalId> inputs_and_outputs) {
  const ir::Function& entry_point = m_[id];
  Words& out = sections_.entry_points;
  const Capable<SpvExecutionModel> model = ModelOf(entry_point.stage);
  sections_.Require(model.capability);
  const size_t start = out.Start(SpvOpEntryPoint, {model.value, function});
  out.AddString(entry_point.name);
  if (HasWorkgroups(entry_point.stage)) AddWorkgroupSize(entry_point, function);
  if (entry_point.stage == Stage::kFragment) AddMode(function, SpvExecutionModeOriginUpperLeft);
  const EnumSet<ir::ExecutionMode> modes = ModesOf(m_, entry_point, context_.options.spirv);
  if (!modes.empty()) AddModes(modes, function);
  AddCounts(entry_point, function);

  bool captures = false;
  for (const ir::GlobalId global : inputs_and_outputs) {
    if (!IsNeeded(global)) continue;
    out.Add(declared_.Variable(global));
    DecorateInputOrOutput(m_, global, declared_.Variable(global), entry_point.stage, sections_);
    AddModesOfOutput(m_[global].io, entry_point, function);
    captures |= m_[global].io.xfb_buffer >= 0;
  }
  if (captures) AddMode(function, SpvExecutionModeXfb);
  if (entry_point.stage == Stage::kFragment && declared_.helper_invocation() != 0) {
    out.Add(declared_.helper_invocation());
  }
  if (sections_.version.lists_all_variables()) {
    if (!static_uses_) static_uses_.emplace(m_, m_.arena);
    for (const ir::GlobalId global : static_uses_->Find({&id, 1})) {
      const AddressSpace space = m_.TypeOf(m_[global].value).space;
      if (space != AddressSpace::kInput && space != AddressSpace::kOutput) {
        out.Add(declared_.Variable(global));
      }
    }
  }
  out.End(start);
}

// An unread builtin would only ask for capabilities, but these two make each sample run.
bool EntryPointPrinter::IsNeeded(ir::GlobalId id) const {
  const ir::IoAttributes& io = m_[id].io;
  return declared_.IsDeclared(id) || io.has_location() ||
         io.builtin == BuiltinValue::kSampleIndex || io.builtin == BuiltinValue::kSamplePosition ||
         m_.TypeOf(m_[id].value).space == AddressSpace::kOutput;
}

void EntryPointPrinter::AddMode(SpvId function, uint32_t mode, std::optional<uint32_t> operand) {
  Words& out = sections_.execution_modes;
  const size_t start = out.Start(SpvOpExecutionMode, {function, mode});
  if (operand) out.Add(*operand);
  out.End(start);
}

void EntryPointPrinter::AddModes(EnumSet<ir::ExecutionMode> modes, SpvId function) {
  using enum ir::ExecutionMode;
  if (modes.Has(kSubgroupUniformControlFlow))
    sections_.RequireExtension("KHR_subgroup_uniform_control_flow");
  if (modes.Has(kMaximallyReconverges)) sections_.RequireExtension("KHR_maximal_reconvergence");
  for (const ir::ExecutionMode mode : kEnumerators<ir::ExecutionMode>) {
    if (!modes.Has(mode) || mode == kDepthUnchanged) continue;
    const ModeSpelling spelling = SpellingOf(mode);
    sections_.Require(static_cast<SpvCapability>(spelling.capability));
    AddMode(function, spelling.mode,
            spelling.bits != 0 ? std::optional<uint32_t>(spelling.bits) : std::nullopt);
  }
}

void EntryPointPrinter::AddCounts(const ir::Function& entry_point, SpvId function) {
  const bool is_geometry = entry_point.stage == Stage::kGeometry;
  const bool is_mesh = entry_point.stage == Stage::kMesh;
  if (is_geometry)
    AddMode(function, SpvExecutionModeInvocations, std::max(entry_point.invocations, 1U));
  if (is_geometry || is_mesh || entry_point.output_vertices != 0) {
    AddMode(function, SpvExecutionModeOutputVertices, entry_point.output_vertices);
  }
  if (is_mesh)
    AddMode(function, SpvExecutionModeOutputPrimitivesEXT, entry_point.output_primitives);
}

void EntryPointPrinter::AddModesOfOutput(const ir::IoAttributes& io,
                                         const ir::Function& entry_point, SpvId function) {
  if (io.builtin == BuiltinValue::kStencilReference)
    AddMode(function, SpvExecutionModeStencilRefReplacingEXT);
  if (io.builtin != BuiltinValue::kFragDepth) return;
  AddMode(function, SpvExecutionModeDepthReplacing);
  if (io.depth_mode == DepthMode::kLess) AddMode(function, SpvExecutionModeDepthLess);
  if (io.depth_mode == DepthMode::kGreater) AddMode(function, SpvExecutionModeDepthGreater);
  if (entry_point.modes.Has(ir::ExecutionMode::kDepthUnchanged)) {
    AddMode(function, SpvExecutionModeDepthUnchanged);
  }
}

void EntryPointPrinter::AddWorkgroupSize(const ir::Function& entry_point, SpvId function) {
  const std::array<ir::Value, 3>& size = entry_point.workgroup_size;
  std::array<uint32_t, 3> known = {};
  for (size_t i = 0; i < 3; ++i) {
    known[i] = m_.IsConstant(size[i]) ? static_cast<uint32_t>(m_[size[i]].constant_bits) : 1;
  }
  sections_.execution_modes.Emit(
      SpvOpExecutionMode, {function, SpvExecutionModeLocalSize, known[0], known[1], known[2]});

  // Vulkan 1.1 specializes a size only through a constant that holds for the whole module.
  const bool specialized =
      !std::all_of(size.begin(), size.end(), [&](ir::Value v) { return m_.IsConstant(v); });
  const bool first = !workgroup_size_;
  if (first) workgroup_size_ = size;
  size_is_specialized_ |= specialized;
  if (size_is_specialized_ && size != *workgroup_size_) {
    context_.diagnostics.Error(entry_point.source,
                               "a SPIR-V module whose workgroup size depends on ",
                               "overrides can have only that size; choose one entry point with ",
                               "--entry-point, or give the overrides values");
  }
  if (!specialized || !first) return;
  std::array<SpvId, 3> ids = {};
  for (size_t i = 0; i < 3; ++i) {
    ids[i] = m_.IsConstant(size[i]) ? declared_.U32(known[i]) : declared_.Id(size[i]);
    if (!m_.IsConstant(size[i]) && m_[size[i]].type != ir::kU32) {
      ids[i] = WithSignedness(ir::kU32, ids[i], sections_, declared_);
    }
  }
  const SpvId id = sections_.NewId();
  sections_.declarations.Emit(
      SpvOpSpecConstantComposite,
      {declared_.Type(ir::VectorOf(ir::Scalar::kU32, 3)), id, ids[0], ids[1], ids[2]});
  sections_.Decorate(id, SpvDecorationBuiltIn, SpvBuiltInWorkgroupSize);
}

}  // namespace woad::spirv::writer
