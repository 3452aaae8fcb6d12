// The structs and parameters that hold inputs and outputs, and the expressions that name them.
#include <algorithm>
#include <utility>

#include "hlsl/printer.h"
#include "hlsl/raise/mesh_stages.h"
#include "hlsl/raise/stage_edits.h"
#include "hlsl/signature.h"
#include "hlsl/spellings.h"
#include "ir/resources.h"
#include "raise/stem.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Takes those for which `holds` out of `globals`. Both keep their order.
template <typename Predicate>
std::span<const Global*> Extract(std::span<const Global*>& globals, Predicate holds) {
  const auto taken = std::stable_partition(globals.begin(), globals.end(),
                                           [&](const Global* global) { return !holds(*global); });
  const std::span<const Global*> extracted(taken, globals.end());
  globals = {globals.begin(), taken};
  return extracted;
}

}  // namespace

void Printer::NameBuiltinCalls() {
  for (const GlobalId id : entry_point_.static_uses.globals) {
    if (m[id].io.builtin != BuiltinValue::kNone)
      SetName(m[id].value, SpellingOf(m[id].io.builtin, entry_point_.stage).call);
  }
}

// Direct3D links stages by the order of these members, so unused ones stay.
void Printer::DeclareSignatures() {
  const Stage stage = entry_point_.stage;
  inputs_ = {SignatureOf(context_, AddressSpace::kInput), {}, names.Global("input")};
  outputs_ = {SignatureOf(context_, AddressSpace::kOutput), {}, names.Global("output")};
  if (stage == Stage::kGeometry) {
    loose_inputs_ = Extract(inputs_.globals, [](const Global& input) { return !input.io.arrayed; });
  } else if (target_.fxc && stage != Stage::kCompute) {
    // With a struct, FXC mistakes an array that is filled from its members for an array of inputs.
    loose_inputs_ = std::exchange(inputs_.globals, {});
  }
  if (stage == Stage::kMesh) {
    primitives_.variable = names.Global("primitive");
    primitives_.globals =
        Extract(outputs_.globals, [](const Global& output) { return output.io.per_primitive; });
  }
  // The parameter's type says what primitive a geometry shader takes.
  if (!inputs_.globals.empty() || stage == Stage::kGeometry) DeclareStruct(inputs_, "Inputs");
  if (!outputs_.globals.empty()) DeclareStruct(outputs_, "Outputs");
  if (!primitives_.globals.empty()) DeclareStruct(primitives_, "Primitive");
}

void Printer::DeclareStruct(Block& block, std::string_view type_name) {
  const std::span<ir::Member> members = arena.Array<ir::Member>(block.globals.size());
  for (size_t i = 0; i < members.size(); ++i) members[i].name = block.globals[i]->name;
  block.type = names.Type(type_name);
  const std::span<const std::string_view> member_names = names.Members(members);
  out << "struct " << block.type << " {\n";
  for (size_t i = 0; i < members.size(); ++i) {
    const Global& global = *block.globals[i];
    out << "  ";
    SignatureElement(global, member_names[i]);
    out << ";\n";
    if (global.io.arrayed) {
      if (arrayed_members_.empty())
        arrayed_members_ = arena.Array<std::string_view>(m.globals().bound);
      arrayed_members_[m[global.value].global().index] = member_names[i];
      SetName(global.value, block.variable);
    } else {
      NameElement(global, raise::JoinName(arena, {block.variable, ".", member_names[i]}));
    }
  }
  out << "};\n\n";
}

void Printer::NextParameter() {
  out << std::string_view(std::exchange(has_parameter_, true) ? ",\n    " : "\n    ");
}

void Printer::LooseInputs() {
  for (const Global* global : loose_inputs_) {
    NextParameter();
    const std::string_view name =
        names.Global(raise::JoinName(arena, {"input_", raise::Stem(global->name)}));
    SignatureElement(*global, name);
    NameElement(*global, name);
  }
}

// Only the lowest bit of SV_InnerCoverage is defined.
void Printer::NameElement(const Global& global, std::string_view name) {
  const bool is_bit = global.io.builtin == BuiltinValue::kFullyCovered;
  SetName(global.value, is_bit ? raise::JoinName(arena, {"bool(", name, " & 1u)"}) : name);
}

void Printer::SignatureElement(const Global& global, std::string_view name) {
  Interpolation(global);
  Declarator(global.io.builtin == BuiltinValue::kFullyCovered ? kU32 : ElementOf(m, global), name);
  out << " : ";
  Semantic(global);
}

void Printer::Interpolation(const Global& global) {
  const IoAttributes& io = global.io;
  const bool is_barycentric = InfoOf(io.builtin).capability == Capability::kBarycentrics;
  if (io.invariant) out << "precise ";
  if (io.follows_sample) out << "noperspective sample ";
  if (!io.has_location() && !is_barycentric) return;
  const bool is_fragment = entry_point_.stage == Stage::kFragment;
  if (io.interpolation == woad::Interpolation::kFlat || io.per_primitive ||
      (io.arrayed && is_fragment)) {
    out << "nointerpolation ";
    return;
  }
  if (io.interpolation == woad::Interpolation::kLinear ||
      io.builtin == BuiltinValue::kBarycentricLinear) {
    out << "noperspective ";
  }
  if (io.sampling == Sampling::kCentroid) out << "centroid ";
  if (io.sampling == Sampling::kSample) out << "sample ";
}

void Printer::Semantic(const Global& global) {
  const IoAttributes& io = global.io;
  const AddressSpace space = m.TypeOf(global.value).space;
  if (io.has_location()) {
    if (entry_point_.stage == Stage::kFragment && space == AddressSpace::kOutput) {
      out << "SV_Target" << (io.blend_src == 1 ? 1 : io.location);
    } else {
      out << "TEXCOORD" << io.location;
    }
    return;
  }
  out << SpellingOf(io.builtin, entry_point_.stage).semantic;
  if (io.builtin == BuiltinValue::kClipDistances || io.builtin == BuiltinValue::kCullDistances)
    out << (FindBuiltin(m, space, io.builtin) == global.value ? '0' : '1');
  if (io.builtin == BuiltinValue::kBarycentricLinear &&
      FindBuiltin(m, space, BuiltinValue::kBarycentric)) {
    out << '1';
  }
  // Conservative depth is only a hint, and with it Direct3D demands a position input at the
  // centroid.
  if (io.depth_mode != DepthMode::kNone &&
      !FindBuiltin(m, AddressSpace::kInput, BuiltinValue::kPosition)) {
    out << std::string_view(io.depth_mode == DepthMode::kLess ? "LessEqual" : "GreaterEqual");
  }
}

// An element of an arrayed input or output, or of an array of uniform buffers, may be a member.
void Printer::PartOfGlobal(const Inst& access, Precedence parent) {
  const GlobalId id = m[access.arg(0)].global();
  const bool is_member = m[id].io.arrayed && !IsIndices(m[id].io);
  if (is_member && entry_point_.stage == Stage::kFragment) {
    out << "GetAttributeAtVertex(" << inputs_.variable << '.' << arrayed_members_[id.index] << ", ";
    Expression(access.arg(1));
    out << ')';
    return;
  }
  CommonOperation(access, parent);
  if (is_member) out << '.' << arrayed_members_[id.index];
  const ir::Type& pointer = m[access.type];
  if (pointer.space == AddressSpace::kUniform && PicksResource(m, access) &&
      !m[pointer.element].Is(TypeKind::kStruct)) {
    out << ".value";
  }
}

}  // namespace woad::hlsl
