#include "ir/overloads.h"

namespace woad::ir {
namespace {

using Form = Pattern::Form;

TextureClassSet ClassesOf(const Type& texture) {
  using enum TextureClass;
  switch (texture.texture) {
    case TextureKind::kSampled:
      return {IsFloat(texture.scalar) ? kSampledFloat : kSampledInt};
    case TextureKind::kMultisampled:
      return {kMultisampled};
    case TextureKind::kDepth:
      return {kDepth};
    case TextureKind::kDepthMultisampled:
      return {kDepthMultisampled};
    case TextureKind::kStorage:
    case TextureKind::kStorageMultisampled:
      return TextureClassSet::Where([&](TextureClass c) {
        return (c == kReadableStorage && texture.access != Access::kWrite) ||
               (c == kWritableStorage && IsWritable(texture.access)) ||
               (c == kMultisampled && texture.IsMultisampled());
      });
    case TextureKind::kExternal:
      break;
  }
  return {kExternal};
}

// The member of `set` that `scalar` converts to at the lowest rank.
Scalar Choose(Scalar scalar, ScalarSet set, bool may_stay_abstract) {
  if (!IsAbstract(scalar)) return set.Has(scalar) ? scalar : Scalar::kNone;
  for (const Scalar to : {Scalar::kAbstractInt, Scalar::kI32, Scalar::kU32, Scalar::kAbstractFloat,
                          Scalar::kF32, Scalar::kF16}) {
    if (set.Has(to) && Converts(scalar, to) && (may_stay_abstract || !IsAbstract(to))) return to;
  }
  return Scalar::kNone;
}

// The values that one attempt has given to an overload's variables.
class Bindings {
 public:
  Bindings(const Types& types, const Overload& overload, bool may_stay_abstract)
      : types_(types), overload_(overload), may_stay_abstract_(may_stay_abstract) {}

  void BindTexture(const Type& texture) {
    texture_ = &texture;
    t_ = texture.scalar;
    sizes_[Pattern::kCoordinates] = static_cast<uint8_t>(CoordinateCount(texture.dim));
    sizes_[Pattern::kTextureSize] = static_cast<uint8_t>(SizeCount(texture.dim));
  }

  bool Bind(const Pattern& pattern, const Type& type) {
    switch (pattern.form) {
      case Form::kOfT:
        return BindShape(pattern, type) && BindT(type.scalar);
      case Form::kOfScalar:
        return BindShape(pattern, type) && Converts(type.scalar, pattern.scalar);
      case Form::kOfAnyInt:
        return BindShape(pattern, type) && IsInteger(type.scalar) && ByteWidth(type.scalar) == 4;
      case Form::kTexture:
        return true;
      case Form::kAccelerationStructure:
        return type.Is(TypeKind::kAccelerationStructure);
      case Form::kSampler:
      case Form::kComparisonSampler:
        return type.Is(TypeKind::kSampler) &&
               type.comparison == (pattern.form == Form::kComparisonSampler);
      default:
        return type.Is(TypeKind::kPointer) && BindPointer(pattern, type);
    }
  }

  void Settle() { t_ = Choose(t_, overload_.scalars, may_stay_abstract_); }

  TypeId ParameterType(const Pattern& pattern, TypeId argument) const {
    if (pattern.form == Form::kOfT) return WithScalar(argument, t_);
    if (pattern.form == Form::kOfScalar) return WithScalar(argument, pattern.scalar);
    const bool abstract = pattern.form == Form::kOfAnyInt && IsAbstract(types_[argument].scalar);
    return abstract ? WithScalar(argument, Scalar::kI32) : argument;
  }

  void SetResult(Match& match) const {
    const Pattern& pattern = overload_.result;
    match.result_struct = ResultStruct::kNone;
    switch (pattern.form) {
      case Form::kOfT:
      case Form::kOfScalar: {
        const Scalar scalar = pattern.form == Form::kOfT ? t_ : pattern.scalar;
        const uint32_t rows = sizes_[Slot(pattern.rows)];
        match.result = pattern.columns == 1 ? VectorOf(scalar, rows)
                                            : MatrixOf(scalar, sizes_[pattern.columns], rows);
        break;
      }
      case Form::kTexel:
        match.result = VectorOf(t_, texture_ != nullptr && texture_->IsDepth() ? 1 : 4);
        break;
      case Form::kPointee:
        match.result = pointee_;
        break;
      case Form::kFrexpResult:
      case Form::kModfResult:
        match.result = match.parameters[0];
        match.result_struct =
            pattern.form == Form::kFrexpResult ? ResultStruct::kFrexp : ResultStruct::kModf;
        break;
      case Form::kCompareExchangeResult:
        match.result = ScalarOf(t_);
        match.result_struct = ResultStruct::kCompareExchange;
        break;
      default:
        match.result = kVoid;
    }
  }

 private:
  static uint8_t Slot(uint8_t size) {
    return size == Pattern::kNOrScalar ? uint8_t{Pattern::kN} : size;
  }

  bool BindSize(uint8_t size, uint32_t actual) {
    if (actual == 1 && Pattern::IsVariable(size)) return false;
    uint8_t& bound = sizes_[Slot(size)];
    if (bound == 0) bound = static_cast<uint8_t>(actual);
    return bound == actual;
  }

  bool BindShape(const Pattern& pattern, const Type& type) {
    return type.IsNumeric() && BindSize(pattern.columns, type.columns()) &&
           BindSize(pattern.rows, type.width);
  }

  bool BindT(Scalar scalar) {
    if (scalar == t_) return true;
    t_ = t_ == Scalar::kNone ? scalar : CommonScalar(t_, scalar);
    return Choose(t_, overload_.scalars, may_stay_abstract_) != Scalar::kNone;
  }

  bool BindPointer(const Pattern& pattern, const Type& pointer) {
    const Type& pointee = types_[pointer.element];
    const bool atomic = pointee.Is(TypeKind::kAtomic);
    pointee_ = atomic ? pointee.element : pointer.element;
    switch (pattern.form) {
      case Form::kAtomicPointer:
        return atomic && pointer.access == Access::kReadWrite &&
               types_[pointee_].width == pattern.rows &&
               (pointee.IsWideAtomic() || BindT(pointee.scalar));
      case Form::kInputPointer:
        return pointer.space == AddressSpace::kInput && pointee.IsScalarOrVector() &&
               IsFloat(pointee.scalar);
      case Form::kRayQueryPointer:
        return pointee.Is(TypeKind::kRayQuery);
      case Form::kPayloadPointer:
        return InfoOf(pointer.space).kind == MemoryKind::kPayload;
      case Form::kRuntimeArrayPointer:
        return pointee.Is(TypeKind::kArray) && pointee.Has(kRuntimeSized);
      case Form::kWorkgroupPointer:
        return pointer.space == AddressSpace::kWorkgroup && (atomic || pointee.Has(kConstructible));
      default:
        return pointee.Is(TypeKind::kBuffer);
    }
  }

  const Types& types_;
  const Overload& overload_;
  bool may_stay_abstract_;
  Scalar t_ = Scalar::kNone;
  const Type* texture_ = nullptr;
  TypeId pointee_;
  std::array<uint8_t, Pattern::kTextureSize + 1> sizes_ = {0, 1, 2, 3, 4};
};

// The direct path for most calls: all arguments have one type, which the overload takes as it is.
bool TryAlike(const Types& types, const Overload& overload, std::span<const TypeId> arguments,
              Match& match) {
  if (arguments.size() != overload.parameter_count || arguments.empty()) return false;
  const Type& type = types[arguments[0]];
  const Pattern& result = overload.result;
  if (!type.IsScalarOrVector() || !overload.scalars.Has(type.scalar) || IsAbstract(type.scalar) ||
      result.form != Form::kOfT)
    return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Pattern& pattern = overload.parameters[i];
    const bool fits =
        pattern.rows == Pattern::kNOrScalar || (pattern.rows == Pattern::kN && type.width > 1);
    if (arguments[i] != arguments[0] || pattern.form != Form::kOfT || pattern.columns != 1 || !fits)
      return false;
    match.parameters[i] = arguments[0];
    match.roles[i] = Role::kNone;
  }
  match.result = result.rows == 1 ? ScalarOf(type.scalar) : arguments[0];
  match.result_struct = ResultStruct::kNone;
  return true;
}

// Rules out most of an operator's overloads cheaply, by which operands are matrices.
bool CouldFit(const Types& types, const Overload& overload, std::span<const TypeId> arguments) {
  const auto agrees = [&](size_t i) {
    return (overload.parameters[i].columns != 1) == types[arguments[i]].Is(TypeKind::kMatrix);
  };
  return arguments.size() != 2 || (agrees(0) && agrees(1));
}

}  // namespace

bool AcceptsTexture(const Overload& overload, const Type& texture) {
  return texture.Is(TypeKind::kTexture) && !(overload.textures & ClassesOf(texture)).empty() &&
         overload.dims.Has(texture.dim);
}

bool HasParameter(const Pattern& parameter, TextureDim dim) {
  if (parameter.role == Role::kLayer) return IsArrayed(dim);
  return parameter.role != Role::kOffset || (CoordinateCount(dim) > 1 && !IsCube(dim));
}

bool TryOverload(const Types& types, const Overload& overload, std::span<const TypeId> arguments,
                 bool may_stay_abstract, Match& match) {
  Bindings bindings(types, overload, may_stay_abstract);
  const auto given = static_cast<uint32_t>(arguments.size());
  TextureDim dim = TextureDim::k2D;
  match.count_fits = false;
  if (!overload.textures.empty()) {
    const uint32_t at = overload.parameters[0].role == Role::kTexture ? 0 : 1;
    match.bad_argument = at;
    if (at >= given || !AcceptsTexture(overload, types[arguments[at]])) return false;
    bindings.BindTexture(types[arguments[at]]);
    dim = types[arguments[at]].dim;
  }

  std::array<const Pattern*, kMaxBuiltinArguments> patterns;
  uint32_t count = 0;
  for (uint32_t i = 0; i < overload.parameter_count; ++i) {
    const Pattern& pattern = overload.parameters[i];
    if (pattern.role == Role::kNone ||
        (HasParameter(pattern, dim) && !(pattern.role == Role::kOffset && count >= given))) {
      patterns[count++] = &pattern;
    }
  }
  match.count_fits = count == given;
  for (uint32_t i = 0; i < count || i < given; ++i) {
    match.bad_argument = i;
    if (i >= count || i >= given || !bindings.Bind(*patterns[i], types[arguments[i]])) return false;
  }

  bindings.Settle();
  for (uint32_t i = 0; i < count; ++i) {
    match.parameters[i] = bindings.ParameterType(*patterns[i], arguments[i]);
    match.roles[i] = patterns[i]->role;
  }
  bindings.SetResult(match);
  return true;
}

bool Resolve(const Types& types, Op op, std::span<const TypeId> arguments, bool may_stay_abstract,
             Match& match) {
  const std::span<const Overload> overloads = Overloads(op);
  if (!overloads.empty() && TryAlike(types, overloads[0], arguments, match)) return true;
  for (const Overload& overload : overloads) {
    if (!CouldFit(types, overload, arguments)) continue;
    if (TryOverload(types, overload, arguments, may_stay_abstract, match)) return true;
  }
  return false;
}

}  // namespace woad::ir
