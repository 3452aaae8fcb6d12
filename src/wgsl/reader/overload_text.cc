#include <vector>

#include "wgsl/reader/explain.h"

namespace woad::wgsl {
namespace {

using ir::Pattern;
using Form = Pattern::Form;

std::string JoinWithOr(const std::vector<std::string_view>& items) {
  std::string text;
  for (size_t i = 0; i < items.size(); ++i)
    Append(text, i == 0 ? "" : i + 1 == items.size() ? " or " : ", ", items[i]);
  return text;
}

class Describer {
 public:
  Describer(const ir::Types& types, ir::TypeId texture) : types_(types), texture_(texture) {}

  std::string Describe(const Pattern& pattern) {
    const ir::Type& texture = types_[texture_];
    const std::string_view t = texture_ ? Spelling(texture.scalar) : "T";
    switch (pattern.form) {
      case Form::kOfT:
        return Shape(pattern, t);
      case Form::kOfScalar:
        return Shape(pattern, Spelling(pattern.scalar));
      case Form::kOfAnyInt:
        return Shape(pattern, "i32|u32");
      case Form::kTexture:
        return types_.Name(texture_);
      case Form::kSampler:
        return "sampler";
      case Form::kComparisonSampler:
        return "sampler_comparison";
      case Form::kAtomicPointer:
        return "ptr<storage|workgroup, atomic<T>, read_write>";
      case Form::kRuntimeArrayPointer:
        return "ptr<storage, array<E>>";
      case Form::kWorkgroupPointer:
        return "ptr<workgroup, E>";
      case Form::kBufferPointer:
        return "ptr<storage|uniform|workgroup, buffer>";
      case Form::kTexel:
        return texture.IsDepth() ? "f32" : Concat("vec4<", t, '>');
      default:
        return {};
    }
  }

  bool scalar_or_vector() const { return scalar_or_vector_; }

 private:
  std::string Size(uint8_t size) const {
    if (size == Pattern::kCoordinates) return Concat(ir::CoordinateCount(types_[texture_].dim));
    if (size == Pattern::kTextureSize) return Concat(ir::SizeCount(types_[texture_].dim));
    return Concat("01234NCKN"[size]);
  }

  std::string Shape(const Pattern& pattern, std::string_view scalar) {
    const std::string rows = Size(pattern.rows);
    if (pattern.columns != 1)
      return Concat("mat", Size(pattern.columns), 'x', rows, '<', scalar, '>');
    scalar_or_vector_ |= pattern.rows == Pattern::kNOrScalar;
    return rows == "1" ? std::string(scalar) : Concat("vec", rows, '<', scalar, '>');
  }

  const ir::Types& types_;
  ir::TypeId texture_;
  bool scalar_or_vector_ = false;
};

}  // namespace

std::string DescribeOverload(const ir::Types& types, ir::Op op, const ir::Overload& overload,
                             ir::TypeId texture) {
  Describer describer(types, texture);
  const bool binary = IsBinaryOperator(op);
  std::string text = binary                ? ""
                     : IsUnaryOperator(op) ? std::string(OperatorSymbol(op))
                                           : Concat(Info(op).spelling, '(');
  for (uint32_t i = 0; i < overload.parameter_count; ++i) {
    const Pattern& parameter = overload.parameters[i];
    if (texture && !HasParameter(parameter, types[texture].dim)) continue;
    if (i != 0) text += binary ? Concat(' ', OperatorSymbol(op), ' ') : ", ";
    const bool optional = parameter.role == ir::Role::kOffset;
    Append(text, optional ? "[" : "", RoleName(parameter.role),
           parameter.role == ir::Role::kNone ? "" : ": ", describer.Describe(parameter),
           optional ? "]" : "");
  }
  if (IsBuiltinFunction(op)) text += ')';
  if (const std::string result = describer.Describe(overload.result); !result.empty())
    Append(text, " -> ", result);
  if (describer.scalar_or_vector()) text += ", or the same with scalars";
  std::vector<std::string_view> scalars;
  constexpr ir::ScalarSet kInWgsl = ir::ScalarsWithin(ir::kWgslCapabilities);
  for (const Scalar scalar : kEnumerators<Scalar>) {
    if (overload.scalars.Has(scalar) && kInWgsl.Has(scalar)) scalars.push_back(Spelling(scalar));
  }
  if (!texture && !overload.scalars.empty())
    Append(text, "; T is ", scalars.empty() ? "abstract-float" : JoinWithOr(scalars));
  return text;
}

std::string DescribeTextures(ir::Op op) {
  const auto list = []<typename Enum>(EnumSet<Enum> set) {
    std::vector<std::string_view> names;
    for (const Enum value : kEnumerators<Enum>) {
      if (set.Has(value)) names.push_back(ir::Spelling(value));
    }
    return JoinWithOr(names);
  };
  std::string text;
  for (const ir::Overload& overload : Overloads(op)) {
    Append(text, text.empty() ? "" : "; and ",
           overload.textures == ir::TextureClassSet::All() ? "all" : list(overload.textures),
           " textures");
    constexpr auto kDims = ir::DimSet::Where(
        [](TextureDim dim) { return ir::kWgslCapabilities.Has(InfoOf(dim).capability); });
    if (overload.dims != ir::DimSet::All()) Append(text, " that are ", list(overload.dims & kDims));
  }
  return text;
}

}  // namespace woad::wgsl
