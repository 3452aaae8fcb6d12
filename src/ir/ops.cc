// Expands ops.def into tables, and defines the notation that it is written in.
#include "ir/ops.h"

#include "ir/overloads.h"

namespace woad::ir {
namespace {

constexpr ScalarSet kBools = {Scalar::kBool};
constexpr ScalarSet kF32s = {Scalar::kF32};
constexpr ScalarSet kAbstractFloats = {Scalar::kAbstractFloat};
constexpr ScalarSet kInts = kIntegerScalars;
constexpr ScalarSet kFloats = kFloatScalars;
constexpr ScalarSet kNumbers = kNumberScalars;
constexpr ScalarSet kSigned = kSignedScalars | kFloats;
constexpr ScalarSet kConcreteInts = kInts - kAbstractScalars;
constexpr ScalarSet kInts32 = {Scalar::kI32, Scalar::kU32};
constexpr ScalarSet kConcreteFloats = kFloats - kAbstractScalars;
constexpr ScalarSet kConcreteNumbers = kNumbers - kAbstractScalars;

constexpr TextureClassSet kSampledFloat = {TextureClass::kSampledFloat};
constexpr TextureClassSet kSampled = {TextureClass::kSampledFloat, TextureClass::kSampledInt};
constexpr TextureClassSet kMultisampled = {TextureClass::kMultisampled};
constexpr TextureClassSet kDepth = {TextureClass::kDepth};
constexpr TextureClassSet kDepthMultisampled = {TextureClass::kDepthMultisampled};
constexpr TextureClassSet kReadableStorage = {TextureClass::kReadableStorage};
constexpr TextureClassSet kWritableStorage = {TextureClass::kWritableStorage};
constexpr TextureClassSet kExternal = {TextureClass::kExternal};
constexpr TextureClassSet kAnyTexture = TextureClassSet::All();

constexpr DimSet kAnyDim = DimSet::All();
constexpr DimSet kOnly2D = {TextureDim::k2D};
constexpr DimSet kArrayedDims = DimSet::Where(IsArrayed);
constexpr DimSet kFlatDims = kAnyDim - DimSet::Where(IsCube);
constexpr DimSet kDimsBut1D = kAnyDim - DimSet{TextureDim::k1D, TextureDim::k1DArray};
constexpr DimSet kGatherDims = kDimsBut1D - DimSet{TextureDim::k3D};

using Form = Pattern::Form;
using enum Pattern::Size;

constexpr Pattern OfT(uint8_t rows, uint8_t columns = 1) { return {Form::kOfT, rows, columns}; }
constexpr Pattern Of(Scalar scalar, uint8_t rows, Role role = Role::kNone) {
  return {Form::kOfScalar, rows, 1, scalar, role};
}
constexpr Pattern OfAnyInt(uint8_t rows, Role role) {
  return {Form::kOfAnyInt, rows, 1, Scalar::kNone, role};
}

// S is T itself, V is vecN<T>, and G is either. A matrix is named by its columns, then its rows.
constexpr Pattern S = OfT(1), V = OfT(kN), G = OfT(kNOrScalar), VecC = OfT(kC);
constexpr Pattern Vec3 = OfT(3), Vec4 = OfT(4);
constexpr Pattern MatCN = OfT(kN, kC), MatNC = OfT(kC, kN), MatKN = OfT(kN, kK);
constexpr Pattern MatCK = OfT(kK, kC), MatNN = OfT(kN, kN);
constexpr Pattern Bool = Of(Scalar::kBool, 1), GBool = Of(Scalar::kBool, kNOrScalar);
constexpr Pattern I32 = Of(Scalar::kI32, 1), GI32 = Of(Scalar::kI32, kNOrScalar);
constexpr Pattern U32 = Of(Scalar::kU32, 1), GU32 = Of(Scalar::kU32, kNOrScalar);
constexpr Pattern GAbstractInt = Of(Scalar::kAbstractInt, kNOrScalar);
constexpr Pattern Vec2F32 = Of(Scalar::kF32, 2), Vec4F32 = Of(Scalar::kF32, 4);
constexpr Pattern F32 = Of(Scalar::kF32, 1), Vec3F32 = Of(Scalar::kF32, 3);
constexpr Pattern Mat4x3F32{Form::kOfScalar, 3, 4, Scalar::kF32};
constexpr Pattern ConstantBool = Of(Scalar::kBool, 1, Role::kConstantId);
constexpr Pattern ConstantU32 = Of(Scalar::kU32, 1, Role::kConstantId);
constexpr Pattern Vec2U32 = Of(Scalar::kU32, 2);
constexpr Pattern Vec4I32 = Of(Scalar::kI32, 4), Vec4U32 = Of(Scalar::kU32, 4);
constexpr Pattern AnyInt = OfAnyInt(1, Role::kNone), ConstantId = OfAnyInt(1, Role::kConstantId);

constexpr Pattern Void{}, Texel{Form::kTexel}, Pointee{Form::kPointee};
constexpr Pattern FrexpResult{Form::kFrexpResult}, ModfResult{Form::kModfResult};
constexpr Pattern CompareExchangeResult{Form::kCompareExchangeResult};
constexpr Pattern AtomicPointer{Form::kAtomicPointer}, WorkgroupPointer{Form::kWorkgroupPointer};
constexpr Pattern WideAtomicPointer{.form = Form::kAtomicPointer, .rows = 2};
constexpr Pattern RuntimeArrayPointer{Form::kRuntimeArrayPointer};
constexpr Pattern BufferPointer{Form::kBufferPointer}, InputPointer{Form::kInputPointer};
constexpr Pattern Query{Form::kRayQueryPointer}, Scene{Form::kAccelerationStructure};
constexpr Pattern Payload{Form::kPayloadPointer};

constexpr Pattern Tex{.form = Form::kTexture, .role = Role::kTexture};
constexpr Pattern Sampler{.form = Form::kSampler, .role = Role::kSampler};
constexpr Pattern Comparer{.form = Form::kComparisonSampler, .role = Role::kSampler};
constexpr Pattern Stored{.form = Form::kOfT, .rows = 4, .role = Role::kValue};
constexpr Pattern Size = Of(Scalar::kU32, kTextureSize);
constexpr Pattern Coords = Of(Scalar::kF32, kCoordinates, Role::kCoords);
constexpr Pattern Ddx = Of(Scalar::kF32, kCoordinates, Role::kDdx);
constexpr Pattern Ddy = Of(Scalar::kF32, kCoordinates, Role::kDdy);
constexpr Pattern Offset = Of(Scalar::kI32, kCoordinates, Role::kOffset);
constexpr Pattern Level = Of(Scalar::kF32, 1, Role::kLevel);
constexpr Pattern Bias = Of(Scalar::kF32, 1, Role::kBias);
constexpr Pattern DepthRef = Of(Scalar::kF32, 1, Role::kDepthRef);
constexpr Pattern IntCoords = OfAnyInt(kCoordinates, Role::kCoords);
constexpr Pattern IntLevel = OfAnyInt(1, Role::kLevel);
constexpr Pattern Layer = OfAnyInt(1, Role::kLayer);
constexpr Pattern SampleIndex = OfAnyInt(1, Role::kSampleIndex);
constexpr Pattern Component = OfAnyInt(1, Role::kComponent);

template <typename... Patterns>
constexpr Overload Sig(ScalarSet scalars, Pattern result, Patterns... parameters) {
  return {scalars, {}, {}, sizeof...(parameters), result, {parameters...}};
}

template <typename... Patterns>
constexpr Overload TexSig(TextureClassSet textures, DimSet dims, Pattern result,
                          Patterns... parameters) {
  return {kConcreteNumbers, textures, dims, sizeof...(parameters), result, {parameters...}};
}

constexpr Overload kOverloads[] = {
#define WOAD_OP(name, spelling, traits, capability, ...) __VA_ARGS__ __VA_OPT__(, )
#include "ir/ops.def"
#undef WOAD_OP
};

// Where each operation's overloads start.
constexpr std::array<uint16_t, kOpCount + 1> kOverloadStarts = [] {
  std::array<uint16_t, kOpCount + 1> starts{};
  size_t op = 0;
#define WOAD_OP(name, spelling, traits, capability, ...)                             \
  starts[op + 1] = starts[op] + std::initializer_list<Overload>{__VA_ARGS__}.size(); \
  ++op;
#include "ir/ops.def"
#undef WOAD_OP
  return starts;
}();

}  // namespace

constexpr OpInfo kOpInfo[kOpCount] = {
#define WOAD_OP(name, spelling, traits, capability, ...) \
  {spelling, Capability::k##capability, InfoOf(Capability::k##capability).feature},
#define WOAD_OPERATOR(name, spelling, symbol, ...) \
  {spelling, Capability::kNone, Feature::kNone, symbol},
#include "ir/ops.def"
#undef WOAD_OP
};

std::span<const Overload> Overloads(Op op) {
  const auto index = static_cast<size_t>(op);
  return {kOverloads + kOverloadStarts[index], kOverloads + kOverloadStarts[index + 1]};
}

}  // namespace woad::ir
