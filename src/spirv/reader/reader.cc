#include "spirv/reader/reader.h"

#include <algorithm>
#include <array>
#include <string>

#include "ir/operand_rules.h"
#include "ir/overloads.h"
#include "spirv/reader/constants.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/names.h"

namespace woad::spirv::reader {

Reader::Reader(ir::Module& module, const ReadOptions& read_options, Diagnostics& sink,
               size_t word_count, uint32_t id_bound)
    : m(module),
      b(module),
      options(read_options),
      diagnostics(sink),
      slots_(arena.Array<uint32_t>(id_bound)),
      definitions_(arena.Uninitialized<Definition>(std::min<size_t>(id_bound, word_count) + 1)),
      scopes_(1, arena),
      prologue_(module.AddBlocks(1)),
      lines_(module.arena) {
  static constexpr uint32_t kNop = 1U << SpvWordCountShift;
  new (definitions_) Definition();
  no_type_.declaration = current = {&kNop};
  no_type_.decorations = &no_decorations_;
}

void Reader::Report(Severity severity, std::initializer_list<TextPiece> pieces) {
  if (failed()) return;
  std::string message;
  AppendPieces(message, pieces);
  // Names come from the input, and must not steer a terminal.
  std::replace_if(
      message.begin(), message.end(), [](char c) { return (c >= 0 && c < ' ') || c == '\x7f'; },
      '?');
  diagnostics.Report(severity, {}, b.source, message);
}

Value Reader::BadOperands() {
  return Invalid("the operands do not fit ", OpcodeName(current.op()));
}

Value Reader::WrongType(Value value, TypeId expected) {
  return Invalid(OpcodeName(current.op()), " has '", m.types.Name(TypeOf(value)), "' where '",
                 m.types.Name(expected), "' belongs");
}

bool Reader::Spend(uint64_t instructions) {
  spent_ += instructions;
  if (spent_ > options.limits.output_instructions) {
    Fail("the module expands past the limit of ", options.limits.output_instructions,
         " instructions");
  }
  return !failed();
}

Definition& Reader::OutOfBound(uint32_t id) {
  Invalid("id ", id, " is outside the module's bound");
  return discarded_ = {};
}

Definition& Reader::Declare(uint32_t id, Kind kind) {
  Definition& definition = Edit(id);
  if (definition.kind != Kind::kNone) {
    Invalid("id ", id, " is defined twice");
    return discarded_ = {};
  }
  definition.kind = kind;
  return definition;
}

TypeInfo& Reader::NoType(uint32_t id) {
  Invalid("id ", id, " is not a type");
  return no_type_;
}

TypeId Reader::NoValueType(const TypeInfo& type) {
  if (!type.lacking.empty()) {
    Unsupported(type.lacking);
  } else if (type.op() == SpvOpTypePointer) {
    Unsupported("variable pointers");
  } else {
    Unsupported("an image or sampler that is copied, chosen or returned as a value");
  }
  return {};
}

Value Reader::FarOperand(uint32_t id) {
  const Definition& found = (*this)[id];
  if (found.kind == Kind::kDeferred) return DeferredConstant(*this, id);
  if (found.kind == Kind::kLacking) {
    NoValueType(*found.type);
    return {};
  }
  if (found.kind != Kind::kValue || found.scope < prologue_scope_) {
    return Invalid("id ", id, " is not a value that is defined before this use");
  }
  if (m.IsConstant(found.value) && found.value) return found.value;
  Definition& definition = Edit(id);
  if (!definition.carrier) {
    definition.carrier = Temporary(DecorationsOf(id).name, TypeOf(definition.value));
    ir::Builder at_definition(m);
    at_definition.cursor = {scopes_[definition.scope].block, definition.after};
    at_definition.source = m[definition.value].source;
    at_definition.Store(definition.carrier, definition.value);
  }
  // Out of its scope nothing shows that the definition dominates the use.
  if (scopes_[definition.scope].visible_below != UINT32_MAX)
    m[definition.carrier].flags &= ~ir::kUninitialized;
  return b.Load(definition.carrier);
}

Value Reader::Reinterpreted(Value value, Scalar as) {
  const ir::Type& type = m.TypeOf(value);
  if (!type.IsScalarOrVector() || !ir::IsInteger(type.scalar) || !ir::IsInteger(as)) {
    return BadOperands();
  }
  const TypeId to = ir::VectorOf(as, type.width);
  if (m[value].Is(Op::kBitcast) && TypeOf(m[value].arg(0)) == to) return m[value].arg(0);
  if (!m.IsConstant(value)) return b.Bitcast(value, to);
  std::array<Value, 4> lanes;
  for (uint32_t i = 0; i < type.width; ++i) {
    lanes[i] = m.Splat(ir::ScalarOf(as), static_cast<double>(m.Lane(value, i).i()));
  }
  return type.width == 1 ? lanes[0] : m.Composite(to, std::span(lanes).first(type.width));
}

uint32_t Reader::ConstantBits(uint32_t id) const {
  const Definition& definition = (*this)[id];
  const ir::Inst& inst = m[definition.value];
  const bool known = definition.kind == Kind::kConstant && inst.Is(Op::kConstant) &&
                     (inst.type == ir::kI32 || inst.type == ir::kU32);
  return known ? static_cast<uint32_t>(inst.constant_bits) : kAbsent;
}

void Reader::Define(Instruction inst, Value value) {
  const Definition& type = (*this)[inst.type_id()];
  const bool plain = type.kind == Kind::kType && type.type->value == TypeOf(value) && value &&
                     IsUnmentioned(inst.result_id());
  if (!plain) return DefineInFull(inst, value);
  Definition& definition = AddDefinition(inst.result_id());
  definition.kind = Kind::kValue;
  Bind(definition, value);
}

void Reader::DefineInFull(Instruction inst, Value value) {
  const TypeId type = ResultType(inst);
  if (TypeOf(value) != type) {
    const bool integers = ir::IsInteger(m[type].scalar) && ir::IsInteger(m.TypeOf(value).scalar);
    value = Checked(integers ? AsInt(value, m[type].scalar) : value, type);
  }
  Definition& definition = DeclareLocal(inst.result_id(), Kind::kValue);
  const Decorations* decorations = definition.decorations;
  if (decorations != nullptr && !failed()) {
    if (decorations->flags != 0) ApplyResultDecorations(*this, *decorations, value);
    if (!decorations->name.empty() && !m.IsConstant(value)) {
      value = b.Let(decorations->name, value);
      m[value].flags = PrecisionFlag(*this, decorations->flags, type);
    }
  }
  Bind(definition, value);
}

// SPIR-V has no const-expressions, so an operand that WGSL's rules would catch goes into a `let`.
void Reader::ShieldOperands(Op op, TypeId type, std::span<Value> args) {
  bool any_constant = false;
  for (Value& arg : args) {
    if (m[arg].Is(Op::kOverride) && instance != nullptr) arg = b.Let({}, arg);
    any_constant |= m.IsConstant(arg);
  }
  if (!any_constant) return;
  if (const ir::OperandError error = ir::CheckConstantOperands(m, op, type, args)) {
    if (ir::Has(op, ir::kTexture) || op == Op::kQuadBroadcast || op == Op::kSubgroupBroadcast) {
      Unsupported("a call of '", ir::Info(op).spelling, "' where ", error.message);
    }
    args[error.operand] = b.Let({}, args[error.operand]);
  }
}

Value Reader::Apply(Op op, ir::Values given) {
  if (failed()) return {};
  std::array<TypeId, ir::kMaxBuiltinArguments> types;
  std::array<Value, ir::kMaxBuiltinArguments> values;
  for (size_t i = 0; i < given.size(); ++i) types[i] = TypeOf(values[i] = given[i]);
  const std::span<Value> args = std::span(values).first(given.size());
  ir::Match match;
  if (!ir::Resolve(m.types, op, std::span(types).first(args.size()), false, match)) {
    return BadOperands();
  }
  const TypeId type = match.ResultType(m.types);
  if (ir::HasOperandRules(op)) ShieldOperands(op, type, args);
  traits |= ir::TraitsOf(op);
  return b.Emit(op, type, args);
}

Value Reader::Access(Value base, Value index) {
  const bool pointer = m.TypeOf(base).Is(TypeKind::kPointer);
  const ir::Type& type = pointer ? m.PointeeOf(base) : m.TypeOf(base);
  if (!type.IsComposite() || (TypeOf(index) != ir::kU32 && TypeOf(index) != ir::kI32)) {
    return BadOperands();
  }
  const bool known = m.IsConstant(index);
  const uint64_t bits = known ? m[index].constant_bits : UINT64_MAX;
  if (bits < type.count) {
    const auto part = static_cast<uint32_t>(bits);
    const ir::Inst& whole = m[base];
    if (m.IsConstant(base)) return m.Part(base, part);
    if (whole.Is(Op::kConstruct) && whole.arg_count == type.count) return whole.arg(part);
    if (whole.Is(Op::kSwizzle)) return Access(whole.arg(0), whole.swizzle(part));
    return b.Access(base, type.Is(TypeKind::kStruct) ? m.U32(part) : index);
  }
  if (type.Is(TypeKind::kStruct)) return BadOperands();
  // Such an index may be out of bounds on a path that is never taken.
  const bool in_any_array = bits == 0 || (bits <= INT32_MAX && type.Has(ir::kRuntimeSized));
  if ((known && !in_any_array) || m[index].Is(Op::kOverride)) index = b.Let({}, index);
  return b.Access(base, index);
}

Value Reader::Construct(TypeId type, ir::Values parts) {
  if (failed()) return {};
  const bool constant =
      parts.size() == m[type].count &&
      std::all_of(parts.begin(), parts.end(), [&](Value part) { return m.IsConstant(part); });
  return constant ? m.Composite(type, parts) : b.Construct(type, parts);
}

bool Reader::CheckData(TypeId type) {
  const ir::Type& t = m[type];
  if (!t.Has(ir::kConstructible | ir::kOverrideSized) || t.Has(ir::kRuntimeSized)) {
    Invalid("no value or variable can have the type '", m.types.Name(type), '\'');
  } else if (t.size > options.limits.value_bytes) {
    Fail("a value of ", t.size, " bytes is past the limit of ", options.limits.value_bytes);
  }
  return !failed();
}

void Reader::OpenScope(ir::BlockId block) {
  scope = static_cast<uint32_t>(scopes_.size());
  scopes_.push_back({block, UINT32_MAX});
  b.AppendTo(block);
}

void Reader::StartBody(ir::BlockId block) {
  OpenScope(prologue_);
  prologue_scope_ = scope;
  OpenScope(block);
}

void Reader::FinishBody() {
  ir::Block& body = m[scopes_[prologue_scope_ + 1].block];
  ir::Block& prologue = m[prologue_];
  if (!prologue.empty()) {
    m[prologue.last].next = body.first;
    if (body.empty()) body.last = prologue.last;
    body.first = prologue.first;
    prologue = {};
  }
  HideScope(prologue_scope_);
  HideScope(scope);
}

Value Reader::Temporary(std::string_view name, TypeId type) {
  Value variable;
  InPrologue([&] { variable = b.Var(name, type); });
  return variable;
}

void Reader::SetLine(std::string_view file, uint32_t line, uint32_t column) {
  lines_.push_back({file, line, column});
  m.source.debug_lines = lines_;
  b.source = {static_cast<uint32_t>(lines_.size())};
}

std::string_view Reader::String(Instruction inst, uint32_t& at) {
  const std::span<const uint32_t> words = inst.From(at);
  char* const text = m.arena.Uninitialized<char>(words.size_bytes());
  char* end = text;
  for (const uint32_t word : words) {
    for (uint32_t shift = 0; shift < 32; shift += 8) *end++ = static_cast<char>(word >> shift);
  }
  const size_t length = std::string_view(text, end).find('\0');
  if (length == std::string_view::npos) {
    Invalid("a string has no terminating null");
    return {};
  }
  at += static_cast<uint32_t>(length / 4 + 1);
  return {text, length};
}

}  // namespace woad::spirv::reader
