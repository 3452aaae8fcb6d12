#include "ir/print.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "base/concat.h"
#include "ir/barrier.h"
#include "ir/overloads.h"
#include "ir/resources.h"
#include "ir/result_type.h"
#include "ir/text_form.h"
#include "ir/texture_call.h"

namespace woad::ir {
namespace {

std::string Quoted(std::string_view name) {
  std::string text = "\"";
  for (const char c : name) {
    const auto byte = static_cast<uint8_t>(c);
    if (byte < ' ' || byte > '~' || c == '"' || c == '\\') {
      constexpr std::string_view kHex = "0123456789abcdef";
      Append(text, '\\', kHex[byte / 16], kHex[byte % 16]);
    } else {
      text += c;
    }
  }
  return text + '"';
}

std::string NameText(std::string_view name) {
  const bool plain =
      !name.empty() && !IsDigit(name[0]) && std::all_of(name.begin(), name.end(), IsNameLetter);
  return plain ? std::string(name) : Quoted(name);
}

// Tells apart things of one name: `x`, `x.1`, `x.2`.
using NameCounts = std::map<std::string_view, uint32_t>;
std::string Distinct(std::string_view name, uint32_t earlier) {
  return earlier == 0 ? NameText(name) : Concat(NameText(name), '.', earlier);
}

std::string Literal(Scalar scalar, Number number) {
  const std::string_view suffix = InfoOf(scalar).suffix;
  if (scalar == Scalar::kBool) return number.i() != 0 ? "true" : "false";
  if (scalar == Scalar::kU64) return Concat(number.bits, suffix);
  if (!IsFloat(scalar)) return Concat(number.i(), suffix);
  char digits[32];
  char* const limit = digits + sizeof digits;
  if (scalar == Scalar::kAbstractFloat) {
    return {digits, std::to_chars(digits, limit, number.f(), std::chars_format::scientific).ptr};
  }
  if (!std::isfinite(number.f())) {
    const std::string bits(digits,
                           std::to_chars(digits, limit, ToMemoryBits(scalar, number), 16).ptr);
    return Concat(Spelling(scalar), "(0x", bits, ')');
  }
  char* const end = InfoOf(scalar).bits <= 32
                        ? std::to_chars(digits, limit, static_cast<float>(number.f())).ptr
                        : std::to_chars(digits, limit, number.f()).ptr;
  return Concat(std::string(digits, end), suffix);
}

std::string BitsText(std::string_view prefix, std::span<const std::string_view> spellings,
                     uint32_t bits) {
  std::string text;
  for (size_t bit = 0; bit < spellings.size(); ++bit) {
    if ((bits >> bit & 1) != 0) Append(text, prefix, spellings[bit]);
  }
  return text;
}

std::string FlagsText(uint16_t flags) { return BitsText(" @", kFlagSpellings, flags); }

std::string IoText(const IoAttributes& io) {
  std::string text;
  const auto named = [&](std::string_view attribute, auto value) {
    if (value != decltype(value){}) Append(text, " @", attribute, '(', Spelling(value), ')');
  };
  if (io.has_location()) Append(text, " @location(", io.location, ')');
  if (io.blend_src >= 0) Append(text, " @blend_src(", int{io.blend_src}, ')');
  named("builtin", io.builtin);
  named("interpolate", io.interpolation);
  named("sampling", io.sampling);
  named("depth", io.depth_mode);
  if (io.invariant) text += " @invariant";
  if (io.relaxed_precision) text += " @relaxed_io";
  if (io.follows_sample) text += " @follows_sample";
  if (io.arrayed) text += " @arrayed";
  if (io.per_patch) text += " @per_patch";
  if (io.per_primitive) text += " @per_primitive";
  if (io.stream != 0) Append(text, " @stream(", int{io.stream}, ')');
  if (io.xfb_buffer >= 0)
    Append(text, " @xfb(", int{io.xfb_buffer}, ", ", int{io.xfb_offset}, ", ", int{io.xfb_stride},
           ')');
  return text;
}

class Printer {
 public:
  explicit Printer(const Module& m)
      : m_(m),
        labels_(m.value_bound()),
        struct_labels_(m.types.size()),
        function_labels_(m.functions().bound),
        global_users_(m.globals().bound),
        function_users_(m.functions().bound) {}

  std::string Run() {
    for (const Feature feature : kEnumerators<Feature>) {
      if (feature != Feature::kNone && m_.enabled.Has(feature))
        Append(head_, "enable ", Spelling(feature), '\n');
    }
    if (m_.uniformity_checked) head_ += "uniformity_checked\n";
    NameCounts function_names;
    for (const FunctionId id : m_.functions()) {
      function_labels_[id.index] = Distinct(m_[id].name, function_names[m_[id].name]++);
    }
    for (const GlobalId id : m_.globals()) {
      const std::string_view name = m_[id].name;
      if (IsReplaced(id)) continue;
      labels_[m_[id].value.index] =
          name.empty() ? NewModuleLabel() : '%' + Distinct(name, global_names_[name]++);
    }
    for (const GlobalId id : m_.globals()) {
      if (IsReplaced(id)) continue;
      PrintGlobal(m_[id]);
      head_ += std::exchange(out_, {});
    }
    for (const FunctionId id : m_.functions()) {
      if (!out_.empty()) out_ += '\n';
      PrintFunction(id);
    }
    return Concat(head_, head_.empty() || out_.empty() ? "" : "\n", out_);
  }

 private:
  bool IsReplaced(GlobalId id) const { return m_[m_[id].value].Is(Op::kReplaced); }
  std::string NewModuleLabel() { return Concat("%.", ++module_labels_); }

  void StartDeclaration() {
    ++declaration_;
    local_names_.clear();
    temporaries_ = 0;
  }

  const std::string& Define(Value value) {
    const std::string_view name = m_.NameOf(value);
    if (name.empty()) return labels_[value.index] = Concat('%', ++temporaries_);
    const auto global = global_names_.find(name);
    const uint32_t globals = global == global_names_.end() ? 0 : global->second;
    return labels_[value.index] = '%' + Distinct(name, globals + local_names_[name]++);
  }

  // Structs and large constants are declared ahead of the first declaration that uses them.
  const std::string& StructLabel(TypeId id) {
    if (!struct_labels_[id.index].empty()) return struct_labels_[id.index];
    const std::string_view name = m_.types.Info(id).name;
    std::string members;
    uint64_t end = 0;
    uint32_t align = 1;
    for (const Member& member : m_.types.Members(id)) {
      const uint32_t member_align = std::max(m_[member.type].align, 1U);
      Append(members, members.empty() ? " " : ", ", NameText(member.name), ": ",
             TypeText(member.type));
      if (member.offset != RoundUp(end, member_align))
        Append(members, " @offset(", member.offset, ')');
      members += IoText(member.io);
      end = uint64_t{member.offset} + m_[member.type].size;
      align = std::max(align, member_align);
    }
    struct_labels_[id.index] = '$' + Distinct(name, struct_names_[name]++);
    Append(head_, "struct ", struct_labels_[id.index]);
    if (m_[id].align != align) Append(head_, " @align(", m_[id].align, ')');
    if (m_[id].size != RoundUp(end, std::max(m_[id].align, 1U))) {
      Append(head_, " @size(", m_[id].size, ')');
    }
    Append(head_, " {", members, " }\n");
    return struct_labels_[id.index];
  }

  std::string TypeText(TypeId id) {
    const Type& type = m_[id];
    const std::string_view suffix = InfoOf(type.scalar).suffix;
    switch (type.kind) {
      case TypeKind::kVector:
      case TypeKind::kMatrix: {
        const std::string name = m_.types.Name(id);
        return suffix.empty() ? name : Concat(name.substr(0, name.find('<')), suffix);
      }
      case TypeKind::kCooperativeMatrix: {
        const CooperativeShape shape = m_.types.ShapeOf(id);
        return Concat("cooperative_matrix<", Spelling(type.scalar), ", ", Spelling(shape.use), ", ",
                      Operand(shape.rows), ", ", Operand(shape.columns), '>');
      }
      case TypeKind::kBindingArray:
      case TypeKind::kArray: {
        std::string text =
            Concat(type.Is(TypeKind::kArray) ? "array<" : "binding_array<", TypeText(type.element));
        if (type.count_override) Append(text, ", ", Operand(type.count_override));
        if (type.count != 0) Append(text, ", ", type.count);
        if (type.Is(TypeKind::kArray) && type.stride != m_.types.NaturalStride(type.element))
          Append(text, ", stride ", type.stride);
        return text + '>';
      }
      case TypeKind::kStruct: {
        const StructInfo& info = m_.types.Info(id);
        if (info.result_of == ResultStruct::kNone) return StructLabel(id);
        return Concat(kResultStructSpellings[static_cast<size_t>(info.result_of)], '<',
                      TypeText(info.members[0].type), '>');
      }
      case TypeKind::kPointer:
        return Concat("ptr<", Spelling(type.space), ", ", TypeText(type.element), AccessText(type),
                      '>');
      default:
        return type.count_override ? Concat("buffer<", Operand(type.count_override), '>')
                                   : m_.types.Name(id);
    }
  }

  static std::string AccessText(const Type& pointer) {
    return pointer.access == DefaultAccess(pointer.space) ? ""
                                                          : Concat(", ", Spelling(pointer.access));
  }

  std::string Operand(Value value) {
    if (!value || value.index >= m_.value_bound()) return "%?";
    value = Forwarded(m_, value);
    const Inst& inst = m_[value];
    if (inst.Is(Op::kGlobal) || inst.Is(Op::kOverride))
      global_users_[inst.immediate] = declaration_;
    if (!labels_[value.index].empty()) return labels_[value.index];
    if (inst.Is(Op::kConstant)) return Literal(m_[inst.type].scalar, inst.number());
    if (!IsConstant(inst.op)) return Concat("%?", Info(inst.op).spelling);

    std::span<const Value> parts = inst.args();
    const bool splat = m_[inst.type].Is(TypeKind::kVector) && !parts.empty() &&
                       std::equal(parts.begin() + 1, parts.end(), parts.begin());
    if (splat) parts = parts.first(1);
    std::string text = TypeText(inst.type);
    Append(text, '(', Operands(parts), ')');
    // Written at each use, constants that hold others many times would grow without bound.
    constexpr size_t kLongestInline = 120;
    if (text.size() <= kLongestInline || m_[inst.type].IsNumeric()) return text;
    labels_[value.index] = NewModuleLabel();
    Append(head_, "const ", labels_[value.index], " = ", text, '\n');
    return labels_[value.index];
  }

  std::string Operands(std::span<const Value> values) {
    std::string text;
    for (const Value value : values) Append(text, text.empty() ? "" : ", ", Operand(value));
    return text;
  }

  // The static uses that the text of the current declaration does not show.
  std::string StaticUsesText(const StaticUses& static_uses) {
    std::string list;
    for (const GlobalId id : static_uses.globals) {
      if (global_users_[id.index] == declaration_ || IsReplaced(id)) continue;
      Append(list, list.empty() ? "" : ", ", Operand(m_[id].value));
    }
    for (const FunctionId id : static_uses.functions) {
      if (function_users_[id.index] == declaration_) continue;
      Append(list, list.empty() ? "" : ", ", function_labels_[id.index]);
    }
    return list.empty() ? list : Concat(" @static_uses(", list, ')');
  }

  void PrintGlobal(const Global& global) {
    StartDeclaration();
    const Inst& inst = m_[global.value];
    const std::string& label = labels_[global.value.index];
    const Type& type = m_[inst.type];
    Value initializer = global.initializer;
    BlockId block = global.default_value;
    if (block && m_[m_[block].first].Is(Op::kYield) && m_[m_[block].first].arg_count == 1) {
      initializer = m_[m_[std::exchange(block, {})].first].arg(0);
    }
    if (inst.Is(Op::kOverride)) {
      Append(out_, "override ", label, ": ", TypeText(inst.type));
    } else {
      Append(out_, "var<", Spelling(type.space), AccessText(type), "> ", label, ": ",
             TypeText(type.element));
    }
    if (initializer) Append(out_, " = ", Operand(initializer));
    if (global.has_binding) {
      Append(out_, " @binding(", global.binding.group, ", ", global.binding.binding, ')');
    }
    if (global.attachment_index != 0) Append(out_, " @attachment(", global.attachment_index, ')');
    if (global.override_id != Global::kNoOverrideId) Append(out_, " @id(", global.override_id, ')');
    Append(out_, IoText(global.io), BitsText(" @", kQualifierSpellings, global.qualifiers),
           FlagsText(inst.flags & kRelaxedPrecision));
    if (block) PrintBlock(block, 0);
    Append(out_, StaticUsesText(global.static_uses), '\n');
  }

  void PrintFunction(FunctionId id) {
    StartDeclaration();
    const Function& function = m_[id];
    Append(out_, "fn ", function_labels_[id.index], '(');
    for (size_t i = 0; i < function.params.size(); ++i) {
      const Value param = function.params[i];
      Append(out_, i == 0 ? "" : ", ", Define(param), ": ", TypeText(m_[param].type));
      if (i < function.param_io.size()) out_ += IoText(function.param_io[i]);
      out_ += FlagsText(m_[param].flags & kRelaxedPrecision);
    }
    out_ += ')';
    if (function.return_type != kVoid) Append(out_, " -> ", TypeText(function.return_type));
    out_ += IoText(function.return_io);
    if (function.is_entry_point()) Append(out_, " @", Spelling(function.stage));
    for (const ExecutionMode mode : kEnumerators<ExecutionMode>) {
      if (function.modes.Has(mode)) Append(out_, " @", Spelling(mode));
    }
    for (const auto& [name, member] : kStageCounts) {
      if (function.*member != 0) Append(out_, " @", name, '(', function.*member, ')');
    }
    out_ += FlagsText(function.flags);
    if (function.workgroup_size[0]) {
      const std::string sizes = Operands(function.workgroup_size);
      if (sizes != "1u, 1u, 1u") Append(out_, " @workgroup_size(", sizes, ')');
    }
    if (function.subgroup_size)
      Append(out_, " @subgroup_size(", Operand(function.subgroup_size), ')');
    PrintBlock(function.body, 0);
    Append(out_, StaticUsesText(function.static_uses), '\n');
  }

  void PrintBlock(BlockId block, size_t depth) {
    out_ += m_[block].empty() ? " {" : " {\n";
    for (const Value value : m_.Instructions(block)) {
      out_.append(2 * depth + 2, ' ');
      PrintInstruction(value, depth + 1);
      out_ += '\n';
    }
    if (!m_[block].empty()) out_.append(2 * depth, ' ');
    out_ += '}';
  }

  void PrintInstruction(Value value, size_t depth) {
    const Inst& inst = m_[value];
    const Type& type = m_[inst.type];
    if (inst.type != kVoid) Append(out_, Define(value), " = ");
    out_ += Info(inst.op).spelling;
    const bool plain_swizzle = inst.Is(Op::kSwizzle) && inst.arg_count == 1 &&
                               m_.TypeOf(Forwarded(m_, inst.arg(0))).scalar == type.scalar;
    if (!plain_swizzle && !ImpliedTypeOf(m_, inst).Is(m_.types, inst.type)) {
      Append(out_, '<', TypeText(inst.Is(Op::kVar) ? type.element : inst.type), '>');
    }
    if (inst.Is(Op::kCall)) {
      Append(out_, ' ', function_labels_[inst.immediate]);
      function_users_[inst.immediate] = declaration_;
    } else if (inst.Is(Op::kIntrinsic)) {
      Append(out_, ' ',
             m_.intrinsic_name != nullptr ? NameText(m_.intrinsic_name(inst.immediate))
                                          : Concat(inst.immediate));
    } else if (inst.Is(Op::kSwizzle)) {
      out_ += ' ';
      for (uint32_t i = 0; i < type.width; ++i) out_ += "xyzw"[inst.swizzle(i)];
    } else if (HasBarrierImmediate(inst.op)) {
      const Barrier barrier = BarrierOf(inst);
      Append(out_, ' ', Spelling(barrier.visibility),
             BitsText(", ", kMemoryClassSpellings, barrier.memory));
    } else if (inst.Is(Op::kDevicePointer) && inst.immediate != 0) {
      const DeviceAccess access = DeviceAccess::Of(inst);
      Append(out_, " (", access.alignment, BitsText(" ", kQualifierSpellings, access.qualifiers),
             ')');
    }
    if (ListsRoles(inst))
      Append(out_, " (", BitsText(" ", kRoleNames, inst.immediate).substr(1), ')');
    if (inst.arg_count != 0) Append(out_, ' ', Operands(inst.args()));
    out_ += FlagsText(inst.flags);
    if (inst.block_count != 0) PrintBlocks(inst, depth);
  }

  void PrintBlocks(const Inst& inst, size_t depth) {
    const auto print_unless_empty = [&](std::string_view word, BlockId block) {
      if (m_[block].empty()) return false;
      out_ += word;
      PrintBlock(block, depth);
      return true;
    };
    if (inst.Is(Op::kIf)) {
      PrintBlock(inst.then_block(), depth);
      print_unless_empty(" else", inst.else_block());
    } else if (inst.Is(Op::kLoop)) {
      if (print_unless_empty(" init", inst.initializer())) out_ += " body";
      PrintBlock(inst.body(), depth);
      print_unless_empty(" continuing", inst.continuing());
    } else {
      out_ += " {\n";
      for (uint32_t i = 0; i < inst.block_count; ++i) {
        const Block& block = m_[inst.block(i)];
        out_.append(2 * depth + 2, ' ');
        if (!block.selectors.empty()) Append(out_, "case ", Operands(block.selectors));
        if (block.is_default) out_ += block.selectors.empty() ? "default" : ", default";
        PrintBlock(inst.block(i), depth + 1);
        out_ += '\n';
      }
      out_.append(2 * depth, ' ');
      out_ += '}';
    }
  }

  const Module& m_;
  // What comes before the functions, and the text in progress.
  std::string head_;
  std::string out_;
  std::vector<std::string> labels_;
  std::vector<std::string> struct_labels_;
  std::vector<std::string> function_labels_;
  NameCounts global_names_;
  NameCounts local_names_;
  NameCounts struct_names_;
  uint32_t module_labels_ = 0;
  uint32_t temporaries_ = 0;
  // The latest declaration whose text names each global and function.
  uint32_t declaration_ = 0;
  std::vector<uint32_t> global_users_;
  std::vector<uint32_t> function_users_;
};

}  // namespace

std::string Print(const Module& m) { return Printer(m).Run(); }

}  // namespace woad::ir
