#include "wgsl/reader/resolve_types.h"

#include <algorithm>

#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using Generator = Predeclared::Kind;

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
    case Generator::kRayType:
      return {1, 1};
    case Generator::kArray:
    case Generator::kBindingArray:
      return {1, 2};
    case Generator::kPointer:
      return {2, 3};
    case Generator::kTexture:
      return static_cast<TextureKind>(meaning.a) == TextureKind::kStorage ? ArgumentCount{2, 2}
                                                                          : ArgumentCount{1, 1};
    case Generator::kBuiltinFunction: {
      const Op op = meaning.op();
      const bool templated =
          op == Op::kBitcast || op == Op::kBufferView || op == Op::kBufferArrayView;
      return {1, templated ? 1U : 0U};
    }
    default:
      return {1, 0};
  }
}

TypeId RayType(Context& c, Predeclared meaning) {
  return meaning.a != 0 ? c.m.types.RayQuery() : c.m.types.AccelerationStructure();
}

// What a name means as a type, if it is not one by itself.
[[gnu::noinline]] TypeId ImpliedType(Context& c, const Operand& operand) {
  if (operand.Is(Operand::Kind::kPredeclared)) {
    const Generator kind = c.MeaningOf(operand).kind;
    if (kind == Generator::kBuffer) return c.m.types.Buffer(0);
    if (kind == Generator::kRayType) return RayType(c, c.MeaningOf(operand));
    if (c.MeaningOf(operand).IsTypeGenerator()) {
      const bool numeric = kind == Generator::kVector || kind == Generator::kMatrix;
      const std::string_view name = c.symbols[Symbol{operand.value.index}].text;
      return c.Error(operand, '\'', name, "' needs a template list here",
                     numeric ? Concat(", as in '", name, "<f32>' or '", name, "f'") : "");
    }
  }
  return ReportWrongKind(c, operand, "a type");
}

TypeId ExpectType(Context& c, const Operand& operand) {
  return operand.Is(Operand::Kind::kType) ? operand.type : ImpliedType(c, operand);
}

// Zero, which is each enum's kNone, after an error.
uint8_t ExpectEnumerant(Context& c, const Operand& operand, Generator kind) {
  if (operand.Is(Operand::Kind::kPredeclared) && c.MeaningOf(operand).kind == kind)
    return c.MeaningOf(operand).a;
  ReportWrongKind(c, operand, KindOf(kind));
  return 0;
}

TypeId ScalarArgument(Context& c, const Operand& arg, std::initializer_list<Scalar> allowed,
                      const char* what) {
  const TypeId type = ExpectType(c, arg);
  const auto matches = [&](Scalar scalar) { return type == ScalarOf(scalar); };
  if (!type || std::any_of(allowed.begin(), allowed.end(), matches)) return type;
  return c.Error(arg, what, ", not ", Describe(c, arg));
}

bool ResolveCount(Context& c, Operand& count, const char* what) {
  if (!ExpectValue(c, count) ||
      !ExpectPhase(c, count, c.expression.in_type ? Phase::kOverride : Phase::kConst, what))
    return false;
  if (!c.IsIntegerScalar(count.type))
    return c.Error(count, what, " must be an integer, not ", Describe(c, count));
  if (!Concretize(c, count)) return false;
  if (count.phase == Phase::kOverride) count.value = FinishOverrideExpression(c, count);
  if (count.phase == Phase::kOverride || c.IntegerOf(count) > 0) return true;
  return c.Error(count, what, " must be positive, not ", c.IntegerOf(count));
}

TypeId InstantiateArray(Context& c, Operands args) {
  const TypeId element = ExpectType(c, args[0]);
  if (!element || !CheckElement(c, element, c.RangeOf(args[0]), "an array's element")) return {};
  if (c.m[element].Has(ir::kRuntimeSized))
    return c.Error(args[0], "an array's element cannot be, or contain, a runtime-sized array");
  if (args.size() == 1) return c.m.types.Array(element, 0);
  Operand& count = args[1];
  if (!ResolveCount(c, count, "an array's count")) return {};
  if (count.phase == Phase::kOverride) return c.m.types.OverrideSizedArray(element, count.value);
  return MakeArray(c, element, static_cast<uint32_t>(c.IntegerOf(count)), c.RangeOf(count));
}

TypeId InstantiateBindingArray(Context& c, Operands args) {
  args[0].type = ExpectType(c, args[0]);
  if (!args[0].type || (args.size() == 2 && !ResolveCount(c, args[1], "an array's count")))
    return {};
  return MakeBindingArray(c, args[0], args.size() == 2 ? args[1] : Operand{});
}

TypeId InstantiateBuffer(Context& c, Operand& size) {
  if (!ResolveCount(c, size, "a buffer's size")) return {};
  if (size.phase == Phase::kOverride) return c.m.types.OverrideSizedBuffer(size.value);
  const int64_t multiple = c.m.enabled.Has(Feature::kF16) ? 2 : 4;
  if (c.IntegerOf(size) % multiple == 0)
    return c.m.types.Buffer(static_cast<uint32_t>(c.IntegerOf(size)));
  return c.Error(size, "a buffer's size must be a multiple of ", multiple, ", not ",
                 c.IntegerOf(size));
}

TypeId InstantiatePointer(Context& c, Operands args) {
  const auto memory = ResolveSpace(c, args[0], args.size() == 3 ? &args[2] : nullptr);
  if (!memory) return {};
  const TypeId pointee = ExpectType(c, args[1]);
  if (!pointee || !CheckStoreType(c, *memory, pointee, c.RangeOf(args[1]), true)) return {};
  return c.m.types.Pointer(memory->space, pointee, memory->access);
}

TypeId InstantiateTexture(Context& c, Predeclared generator, Operands args) {
  const auto kind = static_cast<TextureKind>(generator.a);
  const auto dim = static_cast<TextureDim>(generator.b);
  if (kind != TextureKind::kStorage) {
    const TypeId texel = ScalarArgument(c, args[0], {Scalar::kF32, Scalar::kU32, Scalar::kI32},
                                        "a texture gives f32, i32 or u32");
    return texel ? c.m.types.Texture(kind, dim, c.m[texel].scalar) : texel;
  }
  const auto format =
      static_cast<TexelFormat>(ExpectEnumerant(c, args[0], Generator::kTexelFormat));
  const bool atomic =
      args[1].Is(Operand::Kind::kPredeclared) && c.MeaningOf(args[1]).kind == Generator::kAtomic;
  const auto access = atomic ? Access::kReadWrite
                             : static_cast<Access>(ExpectEnumerant(c, args[1], Generator::kAccess));
  if (format == TexelFormat::kNone || access == Access::kNone) return {};
  if (atomic) {
    if (!HasAtomics(format)) return c.Error(args[0], "atomics need r32uint, r32sint or r64uint");
    c.RequireWgpu(c.RangeOf(args[1]), "an atomic texture");
  }
  if (InfoOf(format).support == FormatSupport::kTier1)
    c.Require(Feature::kTextureFormatsTier1, args[0]);
  if (access != Access::kWrite) {
    c.Require(Feature::kReadonlyAndReadwriteStorageTextures, args[1], "a readable storage texture");
  }
  return c.m.types.StorageTexture(dim, format, access);
}

TypeId InstantiateType(Context& c, Predeclared generator, Operands args) {
  TypeId part;
  switch (generator.kind) {
    case Generator::kVector:
      // Instantiate has taken every valid one.
      return ScalarArgument(c, args[0], {}, "a vector is made of scalars");
    case Generator::kMatrix:
      part = ScalarArgument(c, args[0], {Scalar::kF32, Scalar::kF16, Scalar::kF64},
                            "a matrix is made of f32 or f16");
      return part ? MatrixOf(c.m[part].scalar, generator.a, generator.b) : part;
    case Generator::kAtomic:
      if (args[0].Is(Operand::Kind::kType) && args[0].type == VectorOf(Scalar::kU32, 2)) {
        c.Require(Feature::kAtomicVec2uMinMax, c.node());
        return c.m.types.Atomic(args[0].type);
      }
      part = ScalarArgument(c, args[0],
                            {Scalar::kU32, Scalar::kI32, Scalar::kF32, Scalar::kU64, Scalar::kI64},
                            "an atomic holds i32, u32 or vec2u");
      if (part == ir::kF32 && !c.RequireWgpu(c.node().range)) return {};
      return part ? c.m.types.Atomic(part) : part;
    case Generator::kArray:
      return InstantiateArray(c, args);
    case Generator::kBuffer:
      return InstantiateBuffer(c, args[0]);
    case Generator::kBindingArray:
      return InstantiateBindingArray(c, args);
    case Generator::kRayType:
      // The flag only asks for a feature of the device.
      return ExpectEnumerant(c, args[0], Generator::kRayFlag) != 0 ? RayType(c, generator) : part;
    case Generator::kPointer:
      return InstantiatePointer(c, args);
    default:
      return InstantiateTexture(c, generator, args);
  }
}

[[gnu::noinline]] Operand InstantiateOther(Context& c, const Operand& name, Operands args) {
  if (!name.ok()) return {};
  const Predeclared meaning =
      name.Is(Operand::Kind::kPredeclared) ? c.MeaningOf(name) : Predeclared{};
  const auto [least, most] = TemplateArguments(meaning);
  if (most == 0) return c.Error(name, c.Quote(name), " takes no template arguments");
  if (args.size() < least || args.size() > most) {
    return c.Error(c.node(), c.Quote(name), " takes ", least,
                   least == most ? "" : Concat(" or ", most), " template argument",
                   most == 1 ? "" : "s", ", not ", args.size());
  }
  Operand result = name;
  if (meaning.kind == Generator::kBuiltinFunction) {
    result.type = ExpectType(c, args[0]);
  } else {
    result = {.kind = Operand::Kind::kType, .type = InstantiateType(c, meaning, args)};
  }
  return result.type ? result : Operand{};
}

}  // namespace

TypeId ResolveWrittenType(Context& c, Expr expr) {
  // What an array's count computes does not belong to the code around the type.
  const ir::Builder::Cursor cursor = c.b.cursor;
  if (expr.end - expr.begin > 3) StartOverrideExpression(c);
  c.expression.in_type = true;
  const Operand operand = Evaluate(c, expr);
  c.expression.in_type = false;
  c.b.cursor = cursor;
  return ExpectType(c, operand);
}

Operand Instantiate(Context& c, const Operand& name, Operands args) {
  // Most template lists are those of vectors, so they come first.
  if (name.Is(Operand::Kind::kPredeclared) && c.MeaningOf(name).kind == Generator::kVector &&
      args.size() == 1 && args[0].Is(Operand::Kind::kType) &&
      c.m[args[0].type].Is(TypeKind::kScalar)) {
    return {.kind = Operand::Kind::kType,
            .type = VectorOf(c.m[args[0].type].scalar, c.MeaningOf(name).a)};
  }
  return InstantiateOther(c, name, args);
}

bool CheckElement(Context& c, TypeId id, SourceRange range, const char* what) {
  const ir::Type& type = c.m[id];
  if (type.Is(TypeKind::kPointer) || type.IsHandle() || type.Is(TypeKind::kBuffer) ||
      type.Is(TypeKind::kBindingArray) || type.Is(TypeKind::kRayQuery))
    return c.Error(range, what, " cannot have the type ", Describe(c, id));
  if (type.Has(ir::kOverrideSized))
    return c.Error(range, what, " cannot be an array whose size is an override-expression");
  if (type.depth < c.options.limits.type_depth) return true;
  return c.Error(range, "the nesting of types passes the limit of ", c.options.limits.type_depth);
}

TypeId MakeArray(Context& c, TypeId element, uint32_t count, SourceRange range) {
  const TypeId array = c.m.types.Array(element, count);
  if (c.m[array].size != UINT32_MAX) return array;
  return c.Error(range, "this array would take 4 GiB or more");
}

std::optional<SpaceAndAccess> ResolveSpace(Context& c, const Operand& space,
                                           const Operand* access) {
  const auto found =
      static_cast<ir::AddressSpace>(ExpectEnumerant(c, space, Generator::kAddressSpace));
  if (found == ir::AddressSpace::kNone) return {};
  if (found == ir::AddressSpace::kImmediate) c.Require(Feature::kImmediateAddressSpace, space);
  if (access == nullptr) return {{found, DefaultAccess(found)}};
  const auto mode = static_cast<Access>(ExpectEnumerant(c, *access, Generator::kAccess));
  if (mode == Access::kNone) return {};
  const bool storage = found == ir::AddressSpace::kStorage;
  if (storage && mode != Access::kWrite) return {{found, mode}};
  c.Error(*access, storage ? "a storage buffer is 'read' or 'read_write'"
                           : "only the 'storage' address space takes an access mode");
  return {};
}

}  // namespace woad::wgsl
