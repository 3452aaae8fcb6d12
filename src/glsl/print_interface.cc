#include "glsl/builtin_variables.h"
#include "glsl/printer.h"
#include "raise/interface_needs.h"
#include "raise/stem.h"

namespace woad::glsl {

using namespace ir;

namespace {

bool IsInput(const Module& m, const Global& global) {
  return m.TypeOf(global.value).space == AddressSpace::kInput;
}

// GLSL gives these arrays no size.
bool IsDistances(BuiltinValue builtin) {
  return builtin == BuiltinValue::kClipDistances || builtin == BuiltinValue::kCullDistances;
}

// What one vertex or primitive has of it.
TypeId ElementType(const Module& m, const Global& global) {
  const TypeId type = m.TypeOf(global.value).element;
  if (!global.io.arrayed) return type;
  // A struct here is the wrapper of raise/nested_arrays.h.
  const TypeId element = m[type].element;
  return m[element].Is(TypeKind::kStruct) ? m.types.Part(element, 0) : element;
}

}  // namespace

bool Printer::IsVarying(const Global& global) const {
  return global.io.has_location() &&
         stage_ != (IsInput(m, global) ? Stage::kVertex : Stage::kFragment);
}

// A `sample` input makes the shader run for each sample, even if it is not read.
bool Printer::IsDeclared(const Global& global) const {
  return !IsInput(m, global) || usage[global.value] != 0 || global.io.sampling == Sampling::kSample;
}

void Printer::InputsAndOutputs() {
  const bool has_blocks = stage_sets::kVertexMakers.Has(stage_);
  const bool has_input_block = has_blocks && RedeclareBuiltinBlock(AddressSpace::kInput);
  const bool has_output_block = has_blocks && RedeclareBuiltinBlock(AddressSpace::kOutput);
  for (const GlobalId id : raise::InterfaceOf(m, entry_point_)) {
    const Global& global = m[id];
    if (!IsDeclared(global)) continue;
    if (global.io.builtin == BuiltinValue::kNone) {
      InputOrOutput(global);
    } else {
      BuiltinInputOrOutput(global, IsInput(m, global) ? has_input_block : has_output_block);
    }
  }
}

// Only its block can give a vertex's builtin a stream or a place in a feedback buffer, and an
// arrayed one a size or invariance. Returns whether there was a need.
bool Printer::RedeclareBuiltinBlock(AddressSpace space) {
  const bool is_input = space == AddressSpace::kInput;
  const auto for_each_member = [&](auto visit) {
    for (const GlobalId id : raise::InterfaceOf(m, entry_point_)) {
      const Global& global = m[id];
      if (global.io.builtin != BuiltinValue::kNone && m.TypeOf(global.value).space == space &&
          !global.io.per_primitive && !BlockOf(global.io, stage_, is_input).name.empty() &&
          IsDeclared(global)) {
        visit(global);
      }
    }
  };
  const IoAttributes* whole = nullptr;
  for_each_member([&](const Global& member) {
    const IoAttributes& io = member.io;
    const bool is_needed =
        io.stream != 0 || (io.arrayed && (IsDistances(io.builtin) || io.invariant));
    if (io.xfb_buffer >= 0 || (is_needed && whole == nullptr)) whole = &io;
  });
  if (whole == nullptr) return false;

  const BuiltinBlock block = BlockOf(*whole, stage_, is_input);
  extensions_.Add(Extension::kBuiltinBlocks);
  if (!is_input) OutputLayout(*whole, false);
  out << std::string_view(is_input ? "in " : "out ") << block.name << " {\n";
  for_each_member([&](const Global& member) {
    const IoAttributes& io = member.io;
    if (io.stream != whole->stream || (io.xfb_buffer >= 0 && io.xfb_buffer != whole->xfb_buffer)) {
      context_.diagnostics.Error(m[entry_point_].source,
                                 "in GLSL a vertex's builtins share one stream and one feedback "
                                 "buffer, but '",
                                 ir::Spelling(io.builtin), "' and '", ir::Spelling(whole->builtin),
                                 "' do not; write SPIR-V");
    }
    out << "  ";
    if (io.xfb_buffer >= 0) out << "layout(xfb_offset = " << uint32_t{io.xfb_offset} << ") ";
    if (io.invariant && !is_input) out << "invariant ";
    Declarator(ElementType(m, member),
               BuiltinVariable(io.builtin, stage_, is_input, version_).text);
    out << ";\n";
  });
  out << '}';
  if (whole->arrayed) out << ' ' << block.instance << "[]";
  out << ";\n";
  return true;
}

void Printer::BuiltinInputOrOutput(const Global& global, bool block_is_redeclared) {
  const IoAttributes& io = global.io;
  const bool is_input = IsInput(m, global);
  const Spelling variable = BuiltinVariable(io.builtin, stage_, is_input, version_);
  const BuiltinBlock block = BlockOf(io, stage_, is_input);
  extensions_.Add(variable.extension);
  if (!block.instance.empty()) {
    SetName(global.value, block.instance);
    element_members_.Add(global.value, variable.text);
    return;
  }
  SetName(global.value, variable.text);
  if (block_is_redeclared && !block.name.empty()) return;
  if (io.xfb_buffer >= 0) {
    context_.diagnostics.Error(m[entry_point_].source, "GLSL cannot capture '",
                               ir::Spelling(io.builtin),
                               "' in a feedback buffer; copy it to an output with a location");
  }
  if (io.invariant) out << "invariant " << variable.text << ";\n";
  if (io.builtin == BuiltinValue::kInstanceIndex && version_.has_draw_parameters &&
      !version_.is_vulkan && !context_.options.pipeline.add_first_instance) {
    SetName(global.value, "(gl_BaseInstance + gl_InstanceID)");
  }
  // These cannot be redeclared with a qualifier.
  if (variable.extension == Extension::kBarycentrics && io.sampling == Sampling::kCentroid) {
    SetName(global.value, raise::JoinName(arena, {"interpolateAtCentroid(", variable.text, ")"}));
  } else if (variable.extension == Extension::kBarycentrics && io.sampling == Sampling::kSample) {
    SetName(global.value,
            raise::JoinName(arena, {"interpolateAtSample(", variable.text, ", gl_SampleID)"}));
  }
  std::string_view depth_layout = ir::Spelling(io.depth_mode);
  if (io.builtin == BuiltinValue::kFragDepth &&
      m[entry_point_].modes.Has(ExecutionMode::kDepthUnchanged)) {
    depth_layout = "unchanged";
  }
  if (!version_.has_depth_layouts) depth_layout = {};
  if (!depth_layout.empty()) out << "layout(depth_" << depth_layout << ") ";
  if (!depth_layout.empty() || IsDistances(io.builtin)) {
    out << std::string_view(is_input ? "in " : "out ");
    Declarator(m.TypeOf(global.value).element, variable.text);
    out << ";\n";
  }
}

void Printer::OutputLayout(const IoAttributes& io, bool with_offset) {
  if (io.stream != 0) out << "layout(stream = " << uint32_t{io.stream} << ") ";
  if (io.xfb_buffer < 0) return;
  out << "layout(xfb_buffer = " << static_cast<uint32_t>(io.xfb_buffer);
  if (io.xfb_stride != 0) out << ", xfb_stride = " << uint32_t{io.xfb_stride};
  if (with_offset) out << ", xfb_offset = " << uint32_t{io.xfb_offset};
  out << ") ";
}

void Printer::VaryingQualifiers(const IoAttributes& io) {
  if (io.per_patch) {
    out << "patch ";
    return;
  }
  if (io.arrayed && stage_ == Stage::kFragment) {
    extensions_.Add(Extension::kBarycentrics);
    out << "pervertexEXT ";
    return;
  }
  if (io.per_primitive) {
    extensions_.Add(Extension::kMesh);
    out << "perprimitiveEXT ";
  }
  if (io.interpolation == Interpolation::kFlat) out << "flat ";
  if (io.interpolation == Interpolation::kLinear) {
    extensions_.Add(Extension::kNoPerspective);
    out << "noperspective ";
  }
  if (io.sampling == Sampling::kCentroid) out << "centroid ";
  if (io.sampling == Sampling::kSample) {
    extensions_.Add(Extension::kSampleInterpolation);
    out << "sample ";
  }
}

void Printer::InputOrOutput(const Global& global) {
  const IoAttributes& io = global.io;
  const bool is_input = IsInput(m, global);
  const TypeId type = ElementType(m, global);
  // Before 4.20 a declaration has one layout.
  if (version_.has_varying_locations || !IsVarying(global)) {
    out << "layout(location = " << io.location;
    if (io.blend_src >= 0) {
      extensions_.Add(Extension::kDualSourceBlending);
      out << ", index = " << static_cast<uint32_t>(io.blend_src);
    }
    if (io.stream != 0 && io.xfb_buffer < 0) out << ", stream = " << uint32_t{io.stream};
    out << ") ";
    if (io.xfb_buffer >= 0) OutputLayout(io, true);
  } else {
    OutputLayout(io, true);
  }
  if (stage_ == Stage::kVertex && is_input && m[type].scalar == Scalar::kF64) {
    extensions_.Add(Extension::kDoubleAttributes);
  }
  if (io.invariant && version_.has_one_sided_invariance) out << "invariant ";
  all_outputs_are_invariant_ |= io.invariant && !version_.has_one_sided_invariance;
  // Old versions link only if both sides agree, and a vertex shader's integers are always flat.
  IoAttributes linked = io;
  if (!version_.is_vulkan && IsVarying(global) && IsInteger(m[type].scalar)) {
    linked.interpolation = Interpolation::kFlat;
  }
  VaryingQualifiers(linked);
  out << std::string_view(is_input ? "in " : "out ");
  RelaxedPrecision(io.relaxed_precision, type);
  if (NameOf(global.value).empty()) {
    SetName(global.value,
            names.Global(raise::JoinName(arena, {is_input ? "in_" : "out_", global.name})));
  }
  Declarator(type, NameOf(global.value));
  // The stage's layout gives the size.
  if (io.arrayed) out << "[]";
  out << ";\n";
}

}  // namespace woad::glsl
