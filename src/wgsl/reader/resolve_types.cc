// Type specifiers and template lists.
#include <algorithm>

#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;
using Generator = Predeclared::Kind;

namespace {

struct ArgumentCount {
  uint32_t least;
  uint32_t most;
};

ArgumentCount TemplateArguments(Predeclared meaning) {
  switch (meaning.kind) {
    case Generator::kVector:
    case Generator::kMatrix:
    case Generator::kAtomic:
    case Generator::kBuffer:
      return {1, 1};
    case Generator::kArray:
      return {1, 2};
    case Generator::kPointer:
      return {2, 3};
    case Generator::kTexture:
      return static_cast<TextureKind>(meaning.a) == TextureKind::kStorage ? ArgumentCount{2, 2}
                                                                          : ArgumentCount{1, 1};
    case Generator::kBuiltinFunction: {
      const auto op = static_cast<ir::Op>(meaning.a);
      const bool templated =
          op == ir::Op::kBitcast || op == ir::Op::kBufferView || op == ir::Op::kBufferArrayView;
      return {1, templated ? 1U : 0U};
    }
    default:
      return {1, 0};
  }
}

}  // namespace

TypeId Resolver::ResolveType(Expr expr) {
  // What an array's count computes does not belong to the code around the type.
  const ir::Builder::Cursor cursor = b_.cursor;
  if (expr.end - expr.begin > 3) StartOverrideExpression();
  in_type_ = true;
  const Operand operand = Evaluate(expr);
  in_type_ = false;
  b_.cursor = cursor;
  return ExpectType(operand);
}

TypeId Resolver::ExpectType(const Operand& operand) {
  if (operand.Is(Operand::Kind::kType)) return operand.type;
  if (operand.Is(Operand::Kind::kPredeclared)) {
    const Generator kind = MeaningOf(operand).kind;
    if (kind == Generator::kBuffer) return m_.types.Buffer(0);
    if (MeaningOf(operand).IsTypeGenerator()) {
      const bool numeric = kind == Generator::kVector || kind == Generator::kMatrix;
      const std::string_view name = symbols_[Symbol{operand.value.index}].text;
      Error(RangeOf(operand), '\'', name, "' needs a template list here",
            numeric ? Concat(", as in '", name, "<f32>' or '", name, "f'") : "");
      return {};
    }
  }
  if (operand.ok())
    Error(RangeOf(operand), "expected a type, but ", Quote(RangeOf(operand)), " is ",
          KindOf(operand));
  return {};
}

std::optional<uint8_t> Resolver::ExpectEnumerant(const Operand& operand, Generator kind) {
  if (operand.Is(Operand::Kind::kPredeclared) && MeaningOf(operand).kind == kind)
    return MeaningOf(operand).a;
  if (operand.ok()) {
    Error(RangeOf(operand), "expected ",
          kind == Generator::kAddressSpace ? "an address space"
          : kind == Generator::kAccess     ? "an access mode"
                                           : "a texel format",
          ", but ", Quote(RangeOf(operand)), " is ", KindOf(operand));
  }
  return {};
}

Operand Resolver::Instantiate(const Operand& name, Operands args) {
  if (!name.ok()) return {};
  const Predeclared meaning =
      name.Is(Operand::Kind::kPredeclared) ? MeaningOf(name) : Predeclared{};
  const auto [least, most] = TemplateArguments(meaning);
  if (most == 0) return Error(RangeOf(name), Quote(RangeOf(name)), " takes no template arguments");
  if (args.size() < least || args.size() > most) {
    return Error(ast_.nodes[node_].range, Quote(RangeOf(name)), " takes ", least,
                 least == most ? "" : Concat(" or ", most), " template argument",
                 most == 1 ? "" : "s", ", not ", args.size());
  }
  Operand result = name;
  if (meaning.kind == Generator::kBuiltinFunction) {
    result.type = ExpectType(args[0]);
  } else {
    result = {.kind = Operand::Kind::kType, .type = InstantiateType(meaning, args)};
  }
  return result.type ? result : Operand{};
}

TypeId Resolver::ScalarArgument(const Operand& arg, std::initializer_list<Scalar> allowed,
                                const char* what) {
  const TypeId type = ExpectType(arg);
  const auto matches = [&](Scalar scalar) { return type == ScalarOf(scalar); };
  if (!type || std::any_of(allowed.begin(), allowed.end(), matches)) return type;
  Error(RangeOf(arg), what, ", not ", Describe(arg));
  return {};
}

TypeId Resolver::InstantiateType(Predeclared generator, Operands args) {
  TypeId part;
  switch (generator.kind) {
    case Generator::kVector:
      part = ScalarArgument(args[0],
                            {Scalar::kF32, Scalar::kU32, Scalar::kI32, Scalar::kF16, Scalar::kBool},
                            "a vector is made of scalars");
      return part ? VectorOf(m_[part].scalar, generator.a) : part;
    case Generator::kMatrix:
      part =
          ScalarArgument(args[0], {Scalar::kF32, Scalar::kF16}, "a matrix is made of f32 or f16");
      return part ? MatrixOf(m_[part].scalar, generator.a, generator.b) : part;
    case Generator::kAtomic:
      if (args[0].Is(Operand::Kind::kType) && args[0].type == VectorOf(Scalar::kU32, 2)) {
        Require(Feature::kAtomicVec2uMinMax, ast_.nodes[node_].range, {});
        return m_.types.Atomic(args[0].type);
      }
      part = ScalarArgument(args[0], {Scalar::kU32, Scalar::kI32},
                            "an atomic holds i32, u32 or vec2u");
      return part ? m_.types.Atomic(part) : part;
    case Generator::kArray:
      return InstantiateArray(args);
    case Generator::kBuffer:
      return InstantiateBuffer(args[0]);
    case Generator::kPointer:
      return InstantiatePointer(args);
    default:
      return InstantiateTexture(generator, args);
  }
}

bool Resolver::CheckElement(TypeId id, SourceRange range, const char* what) {
  const ir::Type& type = m_[id];
  if (type.Is(TypeKind::kPointer) || type.IsHandle() || type.Is(TypeKind::kBuffer)) {
    Error(range, what, " cannot have the type ", Describe(id));
  } else if (type.Has(ir::kOverrideSized)) {
    Error(range, what, " cannot be an array whose size is an override-expression");
  } else if (type.depth >= options_.limits.type_depth) {
    Error(range, "the nesting of types passes the limit of ", options_.limits.type_depth);
  } else {
    return true;
  }
  return false;
}

bool Resolver::ResolveCount(Operand& count, const char* what) {
  if (!ExpectValue(count) || !ExpectPhase(count, in_type_ ? Phase::kOverride : Phase::kConst, what))
    return false;
  if (!IsIntegerScalar(count.type)) {
    Error(RangeOf(count), what, " must be an integer, not ", Describe(count));
    return false;
  }
  if (!Concretize(count)) return false;
  if (count.phase == Phase::kOverride) count.value = FinishOverrideExpression(count);
  if (count.phase == Phase::kOverride || IntegerOf(count) > 0) return true;
  Error(RangeOf(count), what, " must be positive, not ", IntegerOf(count));
  return false;
}

TypeId Resolver::MakeArray(TypeId element, uint32_t count, SourceRange range) {
  const TypeId array = m_.types.Array(element, count);
  if (m_[array].size != UINT32_MAX) return array;
  Error(range, "this array would take 4 GiB or more");
  return {};
}

TypeId Resolver::InstantiateArray(Operands args) {
  const TypeId element = ExpectType(args[0]);
  if (!element || !CheckElement(element, RangeOf(args[0]), "an array's element")) return {};
  if (m_[element].Has(ir::kRuntimeSized)) {
    Error(RangeOf(args[0]), "an array's element cannot be, or contain, a runtime-sized array");
    return {};
  }
  if (args.size() == 1) return m_.types.Array(element, 0);
  Operand& count = args[1];
  if (!ResolveCount(count, "an array's count")) return {};
  if (count.phase == Phase::kOverride) return m_.types.OverrideSizedArray(element, count.value);
  return MakeArray(element, static_cast<uint32_t>(IntegerOf(count)), RangeOf(count));
}

TypeId Resolver::InstantiateBuffer(Operand& size) {
  if (!ResolveCount(size, "a buffer's size")) return {};
  if (size.phase == Phase::kOverride) return m_.types.OverrideSizedBuffer(size.value);
  const int64_t multiple = m_.enabled.Has(Feature::kF16) ? 2 : 4;
  if (IntegerOf(size) % multiple == 0)
    return m_.types.Buffer(static_cast<uint32_t>(IntegerOf(size)));
  Error(RangeOf(size), "a buffer's size must be a multiple of ", multiple, ", not ",
        IntegerOf(size));
  return {};
}

TypeId Resolver::InstantiatePointer(Operands args) {
  ir::AddressSpace space{};
  Access access{};
  if (!ResolveSpace(args[0], args.size() == 3 ? &args[2] : nullptr, space, access)) return {};
  const TypeId pointee = ExpectType(args[1]);
  if (!pointee || !CheckStoreType(space, access, pointee, RangeOf(args[1]), true)) return {};
  return m_.types.Pointer(space, pointee, access);
}

TypeId Resolver::InstantiateTexture(Predeclared generator, Operands args) {
  const auto kind = static_cast<TextureKind>(generator.a);
  const auto dim = static_cast<TextureDim>(generator.b);
  if (kind != TextureKind::kStorage) {
    const TypeId texel = ScalarArgument(args[0], {Scalar::kF32, Scalar::kU32, Scalar::kI32},
                                        "a texture gives f32, i32 or u32");
    return texel ? m_.types.Texture(kind, dim, m_[texel].scalar) : texel;
  }
  const auto format =
      static_cast<TexelFormat>(ExpectEnumerant(args[0], Generator::kTexelFormat).value_or(0));
  const auto access = static_cast<Access>(ExpectEnumerant(args[1], Generator::kAccess).value_or(0));
  if (format == TexelFormat::kNone || access == Access::kNone) return {};
  if (InfoOf(format).support == FormatSupport::kTier1)
    Require(Feature::kTextureFormatsTier1, RangeOf(args[0]), {});
  if (access != Access::kWrite) {
    Require(Feature::kReadonlyAndReadwriteStorageTextures, RangeOf(args[1]),
            "a readable storage texture");
  }
  return m_.types.StorageTexture(dim, format, access);
}

}  // namespace woad::wgsl
