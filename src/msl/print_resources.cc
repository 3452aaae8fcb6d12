// How a resource is declared: as a parameter of the entry point, or in an argument buffer.
#include "ir/resources.h"
#include "msl/printer.h"
#include "msl/raise/memory.h"
#include "raise/stem.h"

namespace woad::msl {

using namespace ir;

void Printer::HandleType(Value resource) {
  const TypeId type = ResourceType(m, m.TypeOf(resource).element);
  if (m[type].Is(TypeKind::kTexture))
    return TextureType(m[type], IsCoherent(m, m[m[resource].global()]));
  if (m[type].IsHandle()) return Type(type);
  PointeeType(resource);
  out << '*';
}

void Printer::BindingArrayType(Value array) {
  const bool is_indirect = m[array].HasFlag(kIndirect);
  if (is_indirect) out << "const device " << helpers_.Use("woad_descriptor");
  out << std::string_view(is_indirect ? "<" : "array<");
  HandleType(array);
  is_indirect ? out << ">*" : out << ", " << m.PointeeOf(array).count << '>';
}

void Printer::PickResource(const Inst& access, Precedence parent) {
  const bool dereferences = IsReference(m[m[access.type].element]);
  const text::Parentheses parentheses(out, dereferences ? Precedence::kUnary : Precedence::kPostfix,
                                      parent);
  if (dereferences) out << '*';
  CommonOperation(access, parent);
  if (m[access.arg(0)].HasFlag(kIndirect)) out << ".value";
}

void Printer::SlotAttributes(std::string_view table, uint32_t index, Value resource) {
  out << " [[" << table << '(' << index << ')';
  if (m[resource].HasFlag(kRasterOrdered)) out << ", raster_order_group(0)";
  out << "]]";
}

// Each id up to the last is declared, so that every entry point finds a binding at one offset.
void Printer::ArgumentBuffers() {
  for (size_t i = 0; i < slots_.size();) {
    if (!slots_[i].is_in_argument_buffer) {
      ++i;
      continue;
    }
    const uint32_t index = slots_[i].index;
    const std::string group = Concat(m[slots_[i].resource].binding.group);
    const Interface buffer = {names.Type(raise::JoinName(arena, {"Group", group})),
                              names.Global(raise::JoinName(arena, {"group", group}))};
    argument_buffers_.Add(index, buffer);
    out << "struct " << buffer.type << " {\n";
    uint32_t id = 0;
    for (; i < slots_.size() && slots_[i].is_in_argument_buffer && slots_[i].index == index; ++i) {
      if (slots_[i].declared != slots_[i].resource) continue;
      const Global& global = m[slots_[i].resource];
      for (; id < global.binding.binding; ++id) {
        out << "  constant uint* _unused" << id << " [[id(" << id << ")]];\n";
      }
      out << "  ";
      m[global.value].HasFlag(kIndirect) ? BindingArrayType(global.value)
                                         : HandleType(global.value);
      out << ' ' << NameOf(global.value);
      SlotAttributes("id", id++, global.value);
      out << ";\n";
    }
    out << "};\n\n";
  }
}

// A parameter cannot be an array of buffers, so each element is one.
bool Printer::IsSpread(Value resource) const {
  const ir::Type& type = m.PointeeOf(resource);
  return type.Is(TypeKind::kBindingArray) && !m[resource].HasFlag(kIndirect) &&
         !m[type.element].IsHandle();
}

void Printer::ResourceParameters() {
  for (const auto& [index, buffer] : argument_buffers_) {
    NextParameter();
    out << "constant " << buffer.type << "& " << buffer.name << " [[buffer(" << index << ")]]";
  }
  for (const Slot& slot : slots_) {
    if (slot.is_in_argument_buffer || slot.declared != slot.resource) continue;
    const Value value = m[slot.resource].value;
    const bool is_spread = IsSpread(value);
    for (uint32_t i = 0; i < (is_spread ? m.PointeeOf(value).count : 1); ++i) {
      NextParameter();
      is_spread ? HandleType(value) : ReferenceType(value);
      out << ' ';
      is_spread ? out << "_buffer" << slot.index + i : out << NameOf(value);
      SlotAttributes(slot.table, slot.index + i, value);
    }
  }
}

// Names the resources that are no parameters: arrays of buffers, aliases, and the members of
// argument buffers.
void Printer::ResourceVariables() {
  for (const Slot& slot : slots_) {
    const Value value = m[slot.resource].value;
    const Value declared = m[slot.declared].value;
    if (value == declared && !slot.is_in_argument_buffer && !IsSpread(value)) continue;
    const auto cast = [&] {
      if (m[value].type == m[declared].type) return;
      out << '(';
      m[value].HasFlag(kIndirect) ? BindingArrayType(value) : HandleType(value);
      out << ')';
    };
    out.Line();
    Reference(value);
    out << " = ";
    if (IsSpread(value)) {
      for (uint32_t i = 0; i < m.PointeeOf(value).count; ++i) {
        out << std::string_view(i == 0 ? "{" : ", ");
        cast();
        out << "_buffer" << slot.index + i;
      }
      out << "};\n";
      continue;
    }
    if (IsReference(m.PointeeOf(value))) out << '*';
    cast();
    if (value == declared) {
      out << argument_buffers_.Get(slot.index).name << '.';
    } else if (IsReference(m.PointeeOf(declared))) {
      out << '&';
    }
    out << NameOf(declared) << ";\n";
  }
}

}  // namespace woad::msl
