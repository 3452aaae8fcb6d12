#include "wgsl/reader/predeclared.h"

#include <array>
#include <bit>
#include <iterator>

#include "ir/ops.h"
#include "ir/types.h"

namespace woad::wgsl {
namespace {

using Kind = Predeclared::Kind;
using ir::AddressSpace;
using ir::Scalar;

template <typename A = int, typename B = int>
constexpr PredeclaredWord Word(std::string_view text, Kind kind, A a = {}, B b = {}) {
  return {text, {kind, static_cast<uint8_t>(a), static_cast<uint8_t>(b)}};
}
constexpr PredeclaredWord Keyword(std::string_view text, TokenKind kind) {
  return {text, {.kind = Kind::kKeyword, .token = kind}};
}
constexpr PredeclaredWord Reserved(std::string_view text, WeslKeyword in_wesl = {}) {
  return {text, {Kind::kKeyword, static_cast<uint8_t>(in_wesl), 0, TokenKind::kReserved}};
}
constexpr PredeclaredWord Type(std::string_view text, ir::TypeId type) {
  return Word(text, Kind::kType, type.index);
}
constexpr PredeclaredWord HalfType(std::string_view text, ir::TypeId type) {
  return Word(text, Kind::kType, type.index, true);
}
constexpr PredeclaredWord Texture(std::string_view text, TextureKind kind, TextureDim dim) {
  return Word(text, Kind::kTexture, kind, dim);
}
constexpr PredeclaredWord Operation(std::string_view text, ir::Op op) {
  const bool declared = ir::IsBuiltinFunction(op) && !Has(op, ir::kNotInWgsl);
  return declared ? Word(text, Kind::kBuiltinFunction, op, static_cast<uint32_t>(op) >> 8)
                  : PredeclaredWord{};
}

#define WOAD_VECTORS(n)                                                                \
  Word("vec" #n, Kind::kVector, n), Type("vec" #n "i", ir::VectorOf(Scalar::kI32, n)), \
      Type("vec" #n "u", ir::VectorOf(Scalar::kU32, n)),                               \
      Type("vec" #n "f", ir::VectorOf(Scalar::kF32, n)),                               \
      HalfType("vec" #n "h", ir::VectorOf(Scalar::kF16, n))
#define WOAD_MATRICES(c, r)                                        \
  Word("mat" #c "x" #r, Kind::kMatrix, c, r),                      \
      Type("mat" #c "x" #r "f", ir::MatrixOf(Scalar::kF32, c, r)), \
      HalfType("mat" #c "x" #r "h", ir::MatrixOf(Scalar::kF16, c, r))

// clang-format off
constexpr PredeclaredWord kWords[] = {
    {},
    Keyword("alias", TokenKind::kAlias), Keyword("break", TokenKind::kBreak),
    Keyword("case", TokenKind::kCase), Keyword("const", TokenKind::kConst),
    Keyword("const_assert", TokenKind::kConstAssert), Keyword("continue", TokenKind::kContinue),
    Keyword("continuing", TokenKind::kContinuing), Keyword("default", TokenKind::kDefault),
    Keyword("diagnostic", TokenKind::kDiagnostic), Keyword("discard", TokenKind::kDiscard),
    Keyword("else", TokenKind::kElse), Keyword("enable", TokenKind::kEnable),
    Keyword("false", TokenKind::kFalse), Keyword("fn", TokenKind::kFn),
    Keyword("for", TokenKind::kFor), Keyword("if", TokenKind::kIf), Keyword("let", TokenKind::kLet),
    Keyword("loop", TokenKind::kLoop), Keyword("override", TokenKind::kOverride),
    Keyword("requires", TokenKind::kRequires), Keyword("return", TokenKind::kReturn),
    Keyword("struct", TokenKind::kStruct), Keyword("switch", TokenKind::kSwitch),
    Keyword("true", TokenKind::kTrue), Keyword("var", TokenKind::kVar),
    Keyword("while", TokenKind::kWhile), Keyword("_", TokenKind::kUnderscore),

    Reserved("NULL"), Reserved("Self"), Reserved("abstract"), Reserved("active"),
    Reserved("alignas"), Reserved("alignof"), Reserved("asm"),
    Reserved("asm_fragment"), Reserved("async"), Reserved("attribute"), Reserved("auto"),
    Reserved("await"), Reserved("become"), Reserved("cast"), Reserved("catch"), Reserved("class"),
    Reserved("co_await"), Reserved("co_return"), Reserved("co_yield"), Reserved("coherent"),
    Reserved("column_major"), Reserved("common"), Reserved("compile"), Reserved("compile_fragment"),
    Reserved("concept"), Reserved("const_cast"), Reserved("consteval"), Reserved("constexpr"),
    Reserved("constinit"), Reserved("crate"), Reserved("debugger"), Reserved("decltype"),
    Reserved("delete"), Reserved("demote"), Reserved("demote_to_helper"), Reserved("do"),
    Reserved("dynamic_cast"), Reserved("enum"), Reserved("explicit"), Reserved("export"),
    Reserved("extends"), Reserved("extern"), Reserved("external"), Reserved("fallthrough"),
    Reserved("filter"), Reserved("final"), Reserved("finally"), Reserved("friend"),
    Reserved("from"), Reserved("fxgroup"), Reserved("get"), Reserved("goto"),
    Reserved("groupshared"), Reserved("highp"), Reserved("impl"), Reserved("implements"),
    Reserved("inline"), Reserved("instanceof"), Reserved("interface"),
    Reserved("layout"), Reserved("lowp"), Reserved("macro"), Reserved("macro_rules"),
    Reserved("match"), Reserved("mediump"), Reserved("meta"), Reserved("mod"), Reserved("module"),
    Reserved("move"), Reserved("mut"), Reserved("mutable"), Reserved("namespace"), Reserved("new"),
    Reserved("nil"), Reserved("noexcept"), Reserved("noinline"), Reserved("nointerpolation"),
    Reserved("non_coherent"), Reserved("noncoherent"), Reserved("noperspective"), Reserved("null"),
    Reserved("nullptr"), Reserved("of"), Reserved("operator"),
    Reserved("packoffset"), Reserved("partition"), Reserved("pass"), Reserved("patch"),
    Reserved("pixelfragment"), Reserved("precise"), Reserved("precision"), Reserved("premerge"),
    Reserved("priv"), Reserved("protected"), Reserved("pub"), Reserved("public"),
    Reserved("readonly"), Reserved("ref"), Reserved("regardless"), Reserved("register"),
    Reserved("reinterpret_cast"), Reserved("require"), Reserved("resource"), Reserved("restrict"),
    Reserved("set"), Reserved("shared"), Reserved("sizeof"), Reserved("smooth"),
    Reserved("snorm"), Reserved("static"), Reserved("static_assert"), Reserved("static_cast"),
    Reserved("std"), Reserved("subroutine"), Reserved("target"),
    Reserved("template"), Reserved("this"), Reserved("thread_local"), Reserved("throw"),
    Reserved("trait"), Reserved("try"), Reserved("type"), Reserved("typedef"), Reserved("typeid"),
    Reserved("typename"), Reserved("typeof"), Reserved("union"), Reserved("unless"),
    Reserved("unorm"), Reserved("unsafe"), Reserved("unsized"), Reserved("use"), Reserved("using"),
    Reserved("varying"), Reserved("virtual"), Reserved("volatile"), Reserved("wgsl"),
    Reserved("where"), Reserved("with"), Reserved("writeonly"), Reserved("yield"),
    Reserved("as", WeslKeyword::kAs), Reserved("import", WeslKeyword::kImport),
    Reserved("package", WeslKeyword::kPackage), Reserved("self", WeslKeyword::kSelf),
    Reserved("super", WeslKeyword::kSuper),

    Type("bool", ir::kBool), Type("i32", ir::kI32), Type("u32", ir::kU32), Type("f32", ir::kF32),
    HalfType("f16", ir::kF16),
    WOAD_VECTORS(2), WOAD_VECTORS(3), WOAD_VECTORS(4),
    WOAD_MATRICES(2, 2), WOAD_MATRICES(2, 3), WOAD_MATRICES(2, 4),
    WOAD_MATRICES(3, 2), WOAD_MATRICES(3, 3), WOAD_MATRICES(3, 4),
    WOAD_MATRICES(4, 2), WOAD_MATRICES(4, 3), WOAD_MATRICES(4, 4),
    Word("array", Kind::kArray), Word("atomic", Kind::kAtomic), Word("ptr", Kind::kPointer),
    Word("buffer", Kind::kBuffer),
    Word("sampler", Kind::kSampler, false), Word("sampler_comparison", Kind::kSampler, true),
    Texture("texture_1d", TextureKind::kSampled, TextureDim::k1D),
    Texture("texture_2d", TextureKind::kSampled, TextureDim::k2D),
    Texture("texture_2d_array", TextureKind::kSampled, TextureDim::k2DArray),
    Texture("texture_3d", TextureKind::kSampled, TextureDim::k3D),
    Texture("texture_cube", TextureKind::kSampled, TextureDim::kCube),
    Texture("texture_cube_array", TextureKind::kSampled, TextureDim::kCubeArray),
    Texture("texture_multisampled_2d", TextureKind::kMultisampled, TextureDim::k2D),
    Texture("texture_depth_2d", TextureKind::kDepth, TextureDim::k2D),
    Texture("texture_depth_2d_array", TextureKind::kDepth, TextureDim::k2DArray),
    Texture("texture_depth_cube", TextureKind::kDepth, TextureDim::kCube),
    Texture("texture_depth_cube_array", TextureKind::kDepth, TextureDim::kCubeArray),
    Texture("texture_depth_multisampled_2d", TextureKind::kDepthMultisampled, TextureDim::k2D),
    Texture("texture_storage_1d", TextureKind::kStorage, TextureDim::k1D),
    Texture("texture_storage_2d", TextureKind::kStorage, TextureDim::k2D),
    Texture("texture_storage_2d_array", TextureKind::kStorage, TextureDim::k2DArray),
    Texture("texture_storage_3d", TextureKind::kStorage, TextureDim::k3D),
    Texture("texture_external", TextureKind::kExternal, TextureDim::k2D),

    Word("function", Kind::kAddressSpace, AddressSpace::kFunction),
    Word("private", Kind::kAddressSpace, AddressSpace::kPrivate),
    Word("workgroup", Kind::kAddressSpace, AddressSpace::kWorkgroup),
    Word("uniform", Kind::kAddressSpace, AddressSpace::kUniform),
    Word("storage", Kind::kAddressSpace, AddressSpace::kStorage),
    Word("immediate", Kind::kAddressSpace, AddressSpace::kImmediate),
    Word("read", Kind::kAccess, Access::kRead),
    Word("write", Kind::kAccess, Access::kWrite),
    Word("read_write", Kind::kAccess, Access::kReadWrite),

#define WOAD_OP(name, spelling, ...) Operation(spelling, ir::Op::k##name),
#include "ir/ops.def"
#undef WOAD_OP
};
// clang-format on

#undef WOAD_VECTORS
#undef WOAD_MATRICES

constexpr uint32_t kSlotBits = 11;
constexpr uint32_t kSlotMask = (1U << kSlotBits) - 1;

// The table is fixed, so a weak hash costs only a few probes, whatever the input.
constexpr uint32_t FirstSlot(size_t size, uint64_t first_of_head) {
  return static_cast<uint32_t>((first_of_head + size) * 0x9E3779B97F4A7C15 >> (64 - kSlotBits));
}

constexpr uint32_t FirstSlot(std::string_view text) {
  std::array<char, sizeof(uint64_t)> bytes{};
  for (size_t i = 0; i < bytes.size() && i < text.size(); ++i) bytes[i] = text[i];
  return FirstSlot(text.size(), std::bit_cast<uint64_t>(bytes));
}

constexpr std::array<uint16_t, kSlotMask + 1> kSlots = [] {
  std::array<uint16_t, kSlotMask + 1> slots{};
  for (size_t index = 0; index < std::size(kWords); ++index) {
    if (kWords[index].text.empty()) continue;
    uint32_t slot = FirstSlot(kWords[index].text);
    while (slots[slot] != 0) slot = (slot + 1) & kSlotMask;
    slots[slot] = static_cast<uint16_t>(index);
  }
  return slots;
}();

[[gnu::noinline]] Predeclared FindFrom(uint32_t slot, std::string_view text) {
  for (; kSlots[slot] != 0; slot = (slot + 1) & kSlotMask) {
    if (kWords[kSlots[slot]].text == text) return kWords[kSlots[slot]].meaning;
  }
  return {};
}

}  // namespace

Predeclared FindPredeclared(std::string_view text, uint64_t first_of_head) {
  const uint32_t slot = FirstSlot(text.size(), first_of_head);
  return kSlots[slot] == 0 ? Predeclared{} : FindFrom(slot, text);
}

std::span<const PredeclaredWord> PredeclaredWords() { return kWords; }

}  // namespace woad::wgsl
