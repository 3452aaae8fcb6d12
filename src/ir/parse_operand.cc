#include "ir/parse_operand.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "base/parse_float.h"
#include "ir/text_form.h"

namespace woad::ir {
namespace {

constexpr uint32_t kDeepestType = 128;

bool RemovePrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

Scalar ScalarOfSuffix(std::string_view suffix) {
  for (const Scalar scalar : kEnumerators<Scalar>) {
    if (InfoOf(scalar).suffix == suffix) return scalar;
  }
  return Scalar::kNone;
}

template <typename T, typename... Base>
bool ParseWhole(std::string_view text, T& value, Base... base) {
  const char* const end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value, base...);
  return result.ec == std::errc() && result.ptr == end;
}

}  // namespace

TypeId OperandParser::Bounded(TypeId type) {
  if (m_[type].depth > kDeepestType) in_.Fail("types nest too deeply");
  return type;
}

TypeId OperandParser::ParseType() {
  if (++depth_ > kDeepestType) in_.Fail("types nest too deeply");
  const TypeId type = ParseNestedType();
  --depth_;
  if (!type) in_.Fail("expected a type");
  return type ? Bounded(type) : kVoid;
}

TypeId OperandParser::ParseNestedType() {
  std::string_view name = in_.Take();
  Types& types = m_.types;
  if (const auto found = structs.find(name); found != structs.end()) return found->second;
  if (const std::optional<Scalar> scalar = ParseSpelling<Scalar>(name)) return ScalarOf(*scalar);
  if (name == "void") return kVoid;
  if (name == "array" || name == "binding_array") return ParseArray(name != "array");
  if (name == "acceleration_structure") return types.AccelerationStructure();
  if (name == "ray_query") return types.RayQuery();
  if (name == "sampler" || name == "sampler_comparison") return types.Sampler(name != "sampler");
  if (name == "atomic") {
    in_.Expect("<");
    const TypeId element = ParseType();
    in_.Expect(">");
    if (!types[element].IsScalarOrVector()) in_.Fail("an atomic must hold an integer");
    return types.Atomic(element);
  }
  if (RemovePrefix(name, "texture_")) return ParseTexture(name);
  if (name == "buffer" && in_.Peek() != "<") return types.Buffer(0);
  if (name.starts_with("vec") || name.starts_with("mat")) return ParseNumeric(name);
  if (!in_.Accept("<")) return {};

  TypeId type;
  if (name == "buffer") {
    type = in_.Peek().starts_with('%') ? types.OverrideSizedBuffer(ParseOverride())
                                       : types.Buffer(in_.TakeCount());
  } else if (name == "cooperative_matrix") {
    const auto scalar = in_.TakeSpelling<Scalar>();
    in_.Expect(",");
    const auto use = in_.TakeSpelling<MatrixUse>();
    in_.Expect(",");
    const std::vector<Value> sizes = ParseOperands();
    if (sizes.size() == 2 && IsNumber(scalar))
      type = types.CooperativeMatrix(scalar, {sizes[0], sizes[1], use});
  } else if (name == "ptr") {
    const auto space = in_.TakeSpelling<AddressSpace>();
    in_.Expect(",");
    const TypeId pointee = ParseType();
    const Access access = in_.Accept(",") ? in_.TakeSpelling<Access>() : DefaultAccess(space);
    if (!m_[pointee].Is(TypeKind::kPointer)) type = types.Pointer(space, pointee, access);
  }
  for (size_t i = 1; i < std::size(kResultStructSpellings); ++i) {
    if (name != kResultStructSpellings[i]) continue;
    const TypeId first = ParseType();
    if (m_[first].IsScalarOrVector())
      type = types.BuiltinResult(static_cast<ResultStruct>(i), first);
  }
  if (type) in_.Expect(">");
  return type;
}

Scalar OperandParser::ParseScalarArgument() {
  in_.Expect("<");
  const auto scalar = in_.TakeSpelling<Scalar>();
  in_.Expect(">");
  return in_.failed() ? Scalar::kF32 : scalar;
}

TypeId OperandParser::ParseNumeric(std::string_view name) {
  const bool matrix = name.starts_with("mat");
  const size_t length = matrix ? 6 : 4;
  if (name.size() < length || (matrix && name[4] != 'x')) return {};
  const uint32_t columns = name[3] - '0';
  const uint32_t rows = name[length - 1] - '0';
  const Scalar scalar =
      name.size() == length ? ParseScalarArgument() : ScalarOfSuffix(name.substr(length));
  if (std::min(columns, rows) < 2 || std::max(columns, rows) > 4 || scalar == Scalar::kNone)
    return {};
  if (!matrix) return VectorOf(scalar, rows);
  return IsFloat(scalar) ? MatrixOf(scalar, columns, rows) : TypeId{};
}

TypeId OperandParser::ParseArray(bool of_bindings) {
  in_.Expect("<");
  const TypeId element = ParseType();
  uint32_t count = 0;
  uint32_t stride = 0;
  Value count_override;
  while (in_.Accept(",")) {
    if (in_.Accept("stride")) {
      stride = in_.TakeCount();
    } else if (in_.Peek().starts_with('%')) {
      count_override = ParseOverride();
    } else {
      count = in_.TakeCount();
    }
  }
  in_.Expect(">");
  if (of_bindings) return m_.types.BindingArray(element, count, count_override);
  if (m_[element].align == 0) return {};
  return count_override ? m_.types.OverrideSizedArray(element, count_override, stride)
                        : m_.types.Array(element, count, stride);
}

TypeId OperandParser::ParseTexture(std::string_view name) {
  if (name == "external") return m_.types.Texture(TextureKind::kExternal, TextureDim::k2D);
  const bool storage = RemovePrefix(name, "storage_");
  const bool depth = RemovePrefix(name, "depth_");
  const bool multisampled = RemovePrefix(name, "multisampled_");
  const std::optional<TextureDim> dim = ParseSpelling<TextureDim>(name);
  if (!dim) return {};
  if (depth) {
    return m_.types.Texture(multisampled ? TextureKind::kDepthMultisampled : TextureKind::kDepth,
                            *dim);
  }
  if (!storage) {
    return m_.types.Texture(multisampled ? TextureKind::kMultisampled : TextureKind::kSampled, *dim,
                            ParseScalarArgument());
  }
  in_.Expect("<");
  const std::optional<Scalar> formatless = ParseSpelling<Scalar>(in_.Peek());
  const auto format =
      formatless && in_.Accept(in_.Peek()) ? TexelFormat::kNone : in_.TakeSpelling<TexelFormat>();
  in_.Expect(",");
  const auto access = in_.TakeSpelling<Access>();
  in_.Expect(">");
  return m_.types.StorageTexture(
      multisampled ? TextureKind::kStorageMultisampled : TextureKind::kStorage, *dim, format,
      access, formatless.value_or(ChannelType(format)));
}

Value OperandParser::ParseOverride() {
  const Value value = ParseOperand();
  if (!m_[value].Is(Op::kOverride)) in_.Fail("a size must be a number or an override");
  return value;
}

Value OperandParser::ParseOperand() {
  const std::string_view token = in_.Peek();
  if (token.starts_with('%')) {
    for (const auto* scope : {&locals, &globals}) {
      if (const auto found = scope->find(token); found != scope->end()) {
        in_.Take();
        return found->second;
      }
    }
    in_.Fail(token, " is not defined");
  }
  if (token == "true" || token == "false") return m_.Bool(in_.Take() == "true");
  if (!token.empty() && (IsDigit(token[0]) || token[0] == '-')) return ParseLiteral();
  if (++depth_ > kDeepestType) in_.Fail("constants nest too deeply");
  const Value value = ParseConstructor();
  --depth_;
  return value;
}

std::vector<Value> OperandParser::ParseOperands() {
  std::vector<Value> values;
  do {
    in_.SkipLineBreaks();
    if (values.size() == UINT16_MAX) in_.Fail("too many operands");
    values.push_back(ParseOperand());
  } while (in_.Accept(","));
  return values;
}

Value OperandParser::ParseLiteral() {
  std::string_view digits = in_.Peek();
  // In hexadecimal, a `b` is a digit.
  const bool is_long = digits.size() > 2 && !digits.starts_with("0x") &&
                       ScalarOfSuffix(digits.substr(digits.size() - 2)) != Scalar::kNone;
  Scalar scalar = ScalarOfSuffix(digits.substr(digits.size() - (is_long ? 2 : 1)));
  if (scalar != Scalar::kNone) {
    digits.remove_suffix(InfoOf(scalar).suffix.size());
  } else {
    const bool whole = digits.find_first_of(".e") == std::string_view::npos;
    scalar = whole ? Scalar::kAbstractInt : Scalar::kAbstractFloat;
  }
  Number number;
  bool fits = false;
  if (scalar == Scalar::kU64) {
    fits = ParseWhole(digits, number.bits);
  } else if (IsInteger(scalar)) {
    int64_t value = 0;
    fits = RemovePrefix(digits, "0x") ? ParseWhole(digits, value, 16) : ParseWhole(digits, value);
    number = Number::Int(value);
    fits &= FromMemoryBits(scalar, number.bits).i() == value;
  } else {
    const double value = scalar == Scalar::kF32 ? ParseFloat<float>(digits).value_or(HUGE_VALF)
                                                : ParseFloat<double>(digits).value_or(HUGE_VAL);
    number = Number::Float(RoundTo(scalar, value));
    fits = std::isfinite(number.f());
  }
  if (!fits) in_.Fail('\'', in_.Peek(), "' is no ", Spelling(scalar));
  in_.Take();
  return m_.Constant(ScalarOf(scalar), number);
}

Value OperandParser::ParseConstructor() {
  const TypeId id = ParseType();
  const Type type = m_[id];
  in_.Expect("(");
  if (!type.Has(kConstructible | kOverrideSized)) in_.Fail("this type has no constants");
  if (in_.failed()) return m_.U32(0);
  if (in_.Accept(")")) return m_.Zero(id);
  if (type.Is(TypeKind::kScalar)) {
    std::string_view digits = in_.Take();
    uint64_t bits = 0;
    if (!RemovePrefix(digits, "0x") || !ParseWhole(digits, bits, 16) || type.Has(kAbstract) ||
        std::bit_width(bits) > InfoOf(type.scalar).bits) {
      in_.Fail("expected the bits of a concrete scalar, in hexadecimal");
    }
    in_.Expect(")");
    return m_.Constant(id, FromMemoryBits(type.scalar, bits));
  }
  std::vector<Value> parts = ParseOperands();
  if (type.Is(TypeKind::kVector) && parts.size() == 1) parts.resize(type.count, parts[0]);
  bool fits = parts.size() == type.count;
  for (uint32_t i = 0; fits && i < type.count; ++i) {
    fits = m_.IsConstant(parts[i]) && m_[parts[i]].type == m_.types.Part(id, i);
  }
  if (!fits) in_.Fail("these are not the parts of a constant ", m_.types.Name(id));
  in_.Expect(")");
  return fits ? m_.Composite(id, parts) : m_.Zero(id);
}

FunctionId OperandParser::ParseCallee() {
  const auto found = functions.find(in_.Peek());
  if (found == functions.end()) in_.Fail("there is no function '", in_.Peek(), '\'');
  in_.Take();
  return found == functions.end() ? FunctionId{} : found->second;
}

}  // namespace woad::ir
