#include <iterator>
#include <optional>

#include "spirv/reader/values.h"
#include "spirv/reader/variables.h"

namespace woad::spirv::reader {
namespace {

using F = TexelFormat;

// clang-format off
// Indexed by SpvImageFormat.
constexpr TexelFormat kFormats[] = {
    F::kNone,        F::kRgba32Float, F::kRgba16Float, F::kR32Float,      F::kRgba8Unorm,
    F::kRgba8Snorm,  F::kRg32Float,   F::kRg16Float,   F::kRg11B10Ufloat, F::kR16Float,
    F::kRgba16Unorm, F::kRgb10A2Unorm, F::kRg16Unorm,  F::kRg8Unorm,      F::kR16Unorm,
    F::kR8Unorm,     F::kRgba16Snorm, F::kRg16Snorm,   F::kRg8Snorm,      F::kR16Snorm,
    F::kR8Snorm,     F::kRgba32Sint,  F::kRgba16Sint,  F::kRgba8Sint,     F::kR32Sint,
    F::kRg32Sint,    F::kRg16Sint,    F::kRg8Sint,     F::kR16Sint,       F::kR8Sint,
    F::kRgba32Uint,  F::kRgba16Uint,  F::kRgba8Uint,   F::kR32Uint,       F::kRgb10A2Uint,
    F::kRg32Uint,    F::kRg16Uint,    F::kRg8Uint,     F::kR16Uint,       F::kR8Uint,
    F::kR64Uint,     F::kR64Sint,
};
// clang-format on
static_assert(std::size(kFormats) == SpvImageFormatR64i + 1);

// The operands of OpTypeImage.
struct Image {
  explicit Image(const TypeInfo& type)
      : texel(type.element->value),
        dim(type.declaration[3]),
        depth(type.declaration[4] == 1),
        arrayed(type.declaration[5] != 0),
        multisampled(type.declaration[6] != 0),
        storage(type.declaration[7] == 2 && dim != SpvDimSubpassData),
        format(type.declaration[8]) {}

  TypeId texel;
  uint32_t dim;
  bool depth;
  bool arrayed;
  bool multisampled;
  bool storage;
  uint32_t format;
};

// None if Vulkan has no such image.
std::optional<TextureDim> DimOf(const Image& image) {
  using enum TextureDim;
  if (image.multisampled && image.dim != SpvDim2D && image.dim != SpvDimSubpassData) return {};
  if (image.dim == SpvDim1D) return image.arrayed ? k1DArray : k1D;
  if (image.dim == SpvDim2D) return image.arrayed ? k2DArray : k2D;
  if (image.dim == SpvDimCube) return image.arrayed ? kCubeArray : kCube;
  if (image.arrayed) return {};
  if (image.dim == SpvDim3D) return k3D;
  if (image.dim == SpvDimBuffer) return kBuffer;
  return image.dim == SpvDimSubpassData ? std::optional(kSubpass) : std::nullopt;
}

// An access may say how the texel's integers are extended, whatever the image's type says.
Scalar ScalarOf(const ir::Type& texel, Uses uses) {
  const bool is_told = ir::IsInteger(texel.scalar) && (uses & (kSignExtended | kZeroExtended)) != 0;
  return is_told ? IntegerLike(texel.scalar, (uses & kSignExtended) != 0) : texel.scalar;
}

// The least access that the code needs, since WebGPU can both read and write only a few formats.
Access StorageAccess(const Variable& variable) {
  const bool read = (variable.uses & (kRead | kHoldsAtomics)) != 0;
  if ((variable.uses & (kWritten | kHoldsAtomics)) != 0)
    return read ? Access::kReadWrite : Access::kWrite;
  const bool write_only = !read && variable.decorations->Has(Decorations::kNonReadable);
  return write_only ? Access::kWrite : Access::kRead;
}

TypeId StorageType(Reader& r, const Variable& variable, const Image& image, TextureDim dim,
                   Scalar scalar) {
  if (!r.errors.Expect(image.format < std::size(kFormats))) return {};
  const TexelFormat format = kFormats[image.format];
  if (format != TexelFormat::kNone) {
    const Scalar channel = ir::ChannelType(format);
    if (!r.errors.Expect(ir::IsFloat(channel) == ir::IsFloat(scalar) &&
                         ByteWidth(channel) == ByteWidth(scalar)))
      return {};
    scalar = channel;
  }
  const TextureKind kind =
      image.multisampled ? TextureKind::kStorageMultisampled : TextureKind::kStorage;
  return r.m.types.StorageTexture(kind, dim, format, StorageAccess(variable), scalar);
}

bool IsDepth(const Image& image, Uses uses) {
  if (image.texel != ir::kF32) return false;
  const bool in_wgsl = image.dim == SpvDim2D || image.dim == SpvDimCube;
  if ((uses & kCompared) != 0) return in_wgsl || image.dim == SpvDim1D;
  return in_wgsl && image.depth && (uses & kSampledAsColor) == 0;
}

}  // namespace

TypeId TextureType(Reader& r, const Variable& variable) {
  const TypeInfo& type = variable.type->WithoutArrays();
  const Image image(type.op() == SpvOpTypeImage ? type : *type.element);
  const auto refuse = [&](std::string_view feature) {
    r.errors.Unsupported(feature, ", in variable '", variable.decorations->name, '\'');
    return TypeId{};
  };
  const std::optional<TextureDim> dim = DimOf(image);
  if (!dim) return refuse("rectangle and tile images, and others whose shape Vulkan lacks");
  const ir::Type& texel = r.m[image.texel];
  if (image.texel != ir::kF32 &&
      !(texel.Is(TypeKind::kScalar) && ir::IsInteger(texel.scalar) && texel.size >= 4)) {
    return refuse("images whose texels are not of 32-bit floats, or of 32- or 64-bit integers");
  }
  if ((variable.uses & kSignExtended) != 0 && (variable.uses & kZeroExtended) != 0) {
    return refuse("an image that is accessed both as signed and as unsigned");
  }
  const Scalar scalar = ScalarOf(texel, variable.uses);
  if (image.storage) return StorageType(r, variable, image, *dim, scalar);
  const bool depth = IsDepth(image, variable.uses);
  const TextureKind kind =
      image.multisampled ? (depth ? TextureKind::kDepthMultisampled : TextureKind::kMultisampled)
                         : (depth ? TextureKind::kDepth : TextureKind::kSampled);
  return r.m.types.Texture(kind, *dim, scalar);
}

}  // namespace woad::spirv::reader
