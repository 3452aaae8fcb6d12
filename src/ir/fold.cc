#include "ir/fold.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/concat.h"

namespace woad::ir {

Lanes LanesOf(const Module& m, Value constant) {
  Lanes lanes{m[constant].type, {}};
  for (uint32_t i = 0, count = lanes.count(); i < count; ++i) lanes.at[i] = m.Lane(constant, i);
  return lanes;
}

Value ConstantOf(Module& m, const Lanes& lanes) {
  const Type& type = lanes.shape();
  if (type.width == 1) return m.Constant(lanes.type, lanes.at[0]);
  std::array<Value, 4> columns;
  for (uint32_t column = 0; column < type.columns(); ++column) {
    std::array<Value, 4> parts;
    for (uint32_t row = 0; row < type.width; ++row) {
      parts[row] = m.Constant(ScalarOf(type.scalar), lanes.at[column * type.width + row]);
    }
    columns[column] =
        m.Composite(VectorOf(type.scalar, type.width), std::span(parts).first(type.width));
  }
  return type.columns() == 1 ? columns[0]
                             : m.Composite(lanes.type, std::span(columns).first(type.count));
}

std::string DescribeNumber(Scalar type, Number number) {
  if (type == Scalar::kBool) return number.i() != 0 ? "true" : "false";
  if (type == Scalar::kU64) return Concat(number.bits);
  if (!IsFloat(type)) return Concat(number.i());
  char digits[32];
  char* const limit = digits + sizeof digits;
  std::string text(digits, InfoOf(type).bits == 64
                               ? std::to_chars(digits, limit, number.f()).ptr
                               : std::to_chars(digits, limit, static_cast<float>(number.f())).ptr);
  return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

std::string DescribeConstant(const Module& m, Value constant) {
  const Type& type = m.TypeOf(constant);
  if (type.Is(TypeKind::kScalar)) return DescribeNumber(type.scalar, m[constant].number());
  if (!type.Is(TypeKind::kVector)) return m.types.Name(m[constant].type) + "(...)";
  std::string text = Concat("vec", type.count, '(');
  for (uint32_t i = 0; i < type.count; ++i) {
    Append(text, i == 0 ? "" : ", ", DescribeNumber(type.scalar, m.Lane(constant, i)));
  }
  return text + ')';
}

Value Folder::Fold(Op op, TypeId type, std::span<const Value> args, uint32_t immediate) {
  error_.clear();
  switch (op) {
    case Op::kAccess: {
      const int64_t last = int64_t{m_.TypeOf(args[0]).count} - 1;
      const int64_t index = std::clamp<int64_t>(m_[args[1]].number().i(), 0, last);
      return m_.Part(args[0], static_cast<uint32_t>(index));
    }
    case Op::kSwizzle: {
      std::array<Value, 4> parts;
      for (uint32_t i = 0; i < m_[type].width; ++i)
        parts[i] = m_.Part(args[0], immediate >> (2 * i) & 3);
      return m_.Composite(type, std::span(parts).first(m_[type].width));
    }
    case Op::kConstruct:
      return Construct(type, args);
    case Op::kConvert:
      return ConvertParts(args[0], type);
    default:
      return Compute(op, type, args);
  }
}

Value Folder::Compute(Op op, TypeId type, std::span<const Value> args) {
  Fault fault = Fault::kNone;
  Value result;
  const auto is_scalar = [&](Value arg) { return m_[arg].Is(Op::kConstant); };
  if (Has(op, kIsLanewise) && std::all_of(args.begin(), args.end(), is_scalar)) {
    std::array<Number, 4> in;
    for (size_t i = 0; i < args.size(); ++i) in[i] = m_[args[i]].number();
    ScalarMath math;
    result =
        m_.Constant(type, math.Apply(op, m_.TypeOf(args[0]).scalar, in[0], in[1], in[2], in[3]));
    fault = math.fault();
  } else {
    std::array<Lanes, 4> in;
    for (size_t i = 0; i < args.size(); ++i) in[i] = LanesOf(m_, args[i]);
    const bool pair = m_[type].Is(TypeKind::kStruct);
    std::array<Lanes, 2> out;
    for (uint32_t i = 0; i < out.size(); ++i) out[i].type = pair ? m_.types.Part(type, i) : type;
    fault = Evaluate(op, std::span(in).first(args.size()), out);
    result = ConstantOf(m_, out[0]);
    if (pair) result = m_.Composite(type, std::array{result, ConstantOf(m_, out[1])});
  }
  if (fault != Fault::kNone) Explain(fault, op, type, args);
  return result;
}

Value Folder::Construct(TypeId type, std::span<const Value> args) {
  const Type& shape = m_[type];
  if (!shape.IsNumeric() || (args.size() == shape.count && m_[args[0]].type == shape.element)) {
    return m_.Composite(type, args);
  }
  Lanes lanes{type, {}};
  uint32_t filled = 0;
  for (const Value arg : args) {
    for (uint32_t i = 0; i < m_.TypeOf(arg).width; ++i) lanes.at[filled++] = m_.Lane(arg, i);
  }
  if (filled == 1) lanes.at.fill(lanes.at[0]);
  return ConstantOf(m_, lanes);
}

Value Folder::ConvertParts(Value constant, TypeId type) {
  const Inst& inst = m_[constant];
  if (inst.type == type) return constant;
  if (!inst.Is(Op::kConstant)) return ConvertComposite(constant, type);
  ScalarMath math;
  const Number number = math.Convert(m_[inst.type].scalar, m_[type].scalar, inst.number());
  if (math.fault() != Fault::kNone) Explain(math.fault(), Op::kConvert, type, {&constant, 1});
  return m_.Constant(type, number);
}

[[gnu::noinline]] Value Folder::ConvertComposite(Value constant, TypeId type) {
  const Inst& inst = m_[constant];
  if (inst.Is(Op::kZero)) return m_.Zero(type);
  if (m_[type].IsNumeric()) {
    std::array<Value, 4> parts;
    for (uint32_t i = 0; i < inst.arg_count; ++i)
      parts[i] = ConvertParts(inst.arg(i), m_[type].element);
    return m_.Composite(type, std::span(parts).first(inst.arg_count));
  }

  const std::array key = {constant.index, type.index};
  if (const Value known = conversions_.Get(key)) return known;

  steps_ += inst.arg_count;
  if (steps_ > step_limit_) {
    error_ = Concat("constant evaluation passes the limit of ", step_limit_, " steps");
    return m_.Zero(type);
  }
  std::vector<Value> parts(inst.arg_count);
  for (uint32_t i = 0; i < inst.arg_count && error_.empty(); ++i) {
    parts[i] = ConvertParts(inst.arg(i), m_.types.Part(type, i));
  }
  if (!error_.empty()) return m_.Zero(type);
  return conversions_.Add(key, m_.Composite(type, parts));
}

void Folder::Explain(Fault fault, Op op, TypeId type, std::span<const Value> args) {
  if (!error_.empty()) return;
  const std::string first = DescribeConstant(m_, args[0]);
  std::string text = first;
  if (IsBinaryOperator(op)) {
    Append(text, ' ', OperatorSymbol(op), ' ', DescribeConstant(m_, args[1]));
  } else if (op != Op::kConvert) {
    text = Concat(IsUnaryOperator(op) ? OperatorSymbol(op) : Info(op).spelling, '(', first);
    for (const Value arg : args.subspan(1)) Append(text, ", ", DescribeConstant(m_, arg));
    text += ')';
  }
  const bool narrows = op == Op::kQuantizeToF16 || op == Op::kPack2x16Float;
  const std::string name = narrows ? "f16" : m_.types.Name(type);
  if (fault == Fault::kOverflow) {
    error_ = Concat('\'', text, "' cannot be represented as '", name, '\'');
  } else {
    error_ = Concat(
        '\'', text,
        fault == Fault::kDomain ? "' is outside the domain of the operation" : "' divides by zero");
  }
}

}  // namespace woad::ir
