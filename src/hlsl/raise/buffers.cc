#include "hlsl/raise/buffers.h"

#include "base/concat.h"
#include "hlsl/cbuffer_layout.h"
#include "hlsl/intrinsics.h"
#include "hlsl/raise/cbuffer_rows.h"
#include "hlsl/raise/reinterpret.h"
#include "ir/walk.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// The kinds of helper. One that takes a row is kLoadFromRow plus its first byte within that row.
enum : uint32_t { kStoreAtByte, kLoadAtByte, kLoadFromRow };

bool IsUniform(const Module& m, Value pointer) {
  return m.TypeOf(pointer).space == AddressSpace::kUniform;
}

Value LoadVector(Builder& b, const BufferAddress& address, TypeId id) {
  if (IsUniform(b.m, address.buffer)) return LoadFromRows(b, address, id);
  const Type& type = b.m[id];
  const uint32_t effects = b.m.TypeOf(address.buffer).access == Access::kRead ? 0U : kReads;
  const std::array<Value, 2> args = {address.buffer, address.InBytes(b)};
  if (type.scalar == Scalar::kF16) return b.Intrinsic(Intrinsic::kTypedLoad, id, args, effects);
  const TypeId words = VectorOf(Scalar::kU32, type.width);
  return b.Bitcast(b.Intrinsic(After(Intrinsic::kLoad, type.width - 1), words, args, effects), id);
}

void StoreVector(Builder& b, const BufferAddress& address, Value value) {
  const Type& type = b.m.TypeOf(value);
  const Value offset = address.InBytes(b);
  if (type.scalar == Scalar::kF16) {
    b.Intrinsic(Intrinsic::kTypedStore, kVoid, {address.buffer, offset, value}, kWrites);
  } else {
    b.Intrinsic(After(Intrinsic::kStore, type.width - 1), kVoid,
                {address.buffer, offset, Reinterpret(b, value, Scalar::kU32)}, kWrites);
  }
}

uint32_t OffsetOfPart(const Types& types, TypeId type, uint32_t part) {
  return types[type].Is(TypeKind::kStruct) ? types.Members(type)[part].offset
                                           : part * types[type].stride;
}

}  // namespace

BufferAccess::BufferAccess(Module& m)
    : m_(m), helpers_(m), buffers_(m.arena.Array<Buffer>(m.globals().bound)) {
  CbufferLayout layout(m);
  for (const GlobalId id : m.globals()) {
    if (IsUniform(m, m[id].value) && !layout.Fits(m.TypeOf(m[id].value).element)) {
      has_rows_ = buffers_[id.index].is_rows = true;
    }
  }
}

bool BufferAccess::IsInRows(Value pointer) const {
  return buffers_[m_[RootOf(m_, pointer)].immediate].is_rows;
}

Value BufferAccess::Load(Builder& b, Value load) {
  const BufferAddress address = BufferAddress::Of(b, m_[load].arg(0));
  return LoadAt(b, address, m_[load].type);
}

Value BufferAccess::Store(Builder& b, Value store) {
  const BufferAddress address = BufferAddress::Of(b, m_[store].arg(0));
  StoreAt(b, address, m_[store].arg(1));
  return {};
}

Value BufferAccess::ArrayLength(Builder& b, Value call) {
  const Value pointer = m_[call].arg(0);
  const BufferAddress address = BufferAddress::Of(b, pointer);
  Buffer& buffer = buffers_[m_[address.buffer].immediate];
  if (!prologue_) prologue_ = m_.AddBlocks(1);
  if (buffer.prologue == prologue_) return buffer.length;

  Builder start(m_, prologue_);
  const std::string_view name = m_.NameOf(address.buffer);
  const Value size = start.Var(m_.arena.CopyText(Concat(name, "_bytes")), kU32);
  m_[size].flags = kUninitialized;
  start.Intrinsic(Intrinsic::kGetDimensions, kVoid, {address.buffer, size}, kWrites);
  Term bytes(start, start.Load(size));
  if (address.offset != 0) bytes = bytes - address.offset;
  const Value length = bytes / m_.PointeeOf(pointer).stride;
  buffer.prologue = prologue_;
  return buffer.length = start.Let(m_.arena.CopyText(Concat(name, "_length")), length);
}

void BufferAccess::FinishFunction(FunctionId function) {
  if (!prologue_) return;
  Block& body = m_[m_[function].body];
  m_[m_[prologue_].last].next = body.first;
  if (body.empty()) body.last = m_[prologue_].last;
  body.first = m_[prologue_].first;
  m_[prologue_] = {};
  prologue_ = {};
}

void BufferAccess::FinishModule() {
  for (uint32_t i = 1; has_rows_ && i < buffers_.size(); ++i) {
    if (!buffers_[i].is_rows) continue;
    const Value buffer = m_[GlobalId{i}].value;
    const TypeId rows = RowsFor(m_.types, m_.TypeOf(buffer).element);
    m_[buffer].type = m_.types.Pointer(AddressSpace::kUniform, rows);
  }
}

Value BufferAccess::LoadAt(Builder& b, const BufferAddress& address, TypeId type) {
  if (m_[type].IsScalarOrVector()) return LoadVector(b, address, type);
  if (m_[type].Is(TypeKind::kMatrix)) return LoadParts(b, address, type);
  return LoadAggregate(b, address, type);
}

Value BufferAccess::LoadAggregate(Builder& b, const BufferAddress& address, TypeId type) {
  const bool by_row = IsUniform(m_, address.buffer) && !address.bytes;
  const uint32_t first_byte = address.offset % kRowBytes;
  const uint32_t kind = by_row ? kLoadFromRow + first_byte : kLoadAtByte;
  const FunctionId helper = helpers_.Get(kind, type, address.buffer.index, [&] {
    raise::HelperFunction f(m_, HelperName("load_", address.buffer, type), type);
    const Value start = f.Param(by_row ? "row" : "offset", kU32);
    const BufferAddress inner = by_row ? BufferAddress{address.buffer, start, {}, first_byte}
                                       : BufferAddress{address.buffer, {}, start};
    f.b.Return(LoadParts(f.b, inner, type));
    return f.id;
  });
  return b.Call(helper, {by_row ? AddConstant(b, address.rows, address.offset / kRowBytes)
                                : address.InBytes(b)});
}

Value BufferAccess::LoadParts(Builder& b, const BufferAddress& address, TypeId id) {
  const Type type = m_[id];
  if (type.Is(TypeKind::kArray)) {
    const Value result = b.Var("result", id);
    m_[result].flags = kUninitialized;
    const Value zero = m_.U32(0);
    const Value one = m_.U32(1);
    b.CountedLoop("i", zero, m_.U32(type.count), one, [&](Value i) {
      const Value element = LoadAt(b, address.Indexed(b, i, type.stride), type.element);
      b.Store(b.Access(result, i), element);
    });
    return b.Load(result);
  }
  const std::span<Value> parts = m_.arena.Array<Value>(type.count);
  for (uint32_t i = 0; i < type.count; ++i) {
    parts[i] = LoadAt(b, address.Plus(OffsetOfPart(m_.types, id, i)), m_.types.Part(id, i));
  }
  return b.Construct(id, parts);
}

void BufferAccess::StoreAt(Builder& b, const BufferAddress& address, Value value) {
  const TypeId type = m_[value].type;
  if (m_[type].IsScalarOrVector()) return StoreVector(b, address, value);
  const FunctionId helper = helpers_.Get(kStoreAtByte, type, address.buffer.index, [&] {
    raise::HelperFunction f(m_, HelperName("store_", address.buffer, type), kVoid);
    const Value offset = f.Param("offset", kU32);
    StoreParts(f.b, {address.buffer, {}, offset}, f.Param("value", type));
    return f.id;
  });
  b.Call(helper, {address.InBytes(b), value});
}

void BufferAccess::StoreParts(Builder& b, const BufferAddress& address, Value value) {
  const TypeId id = m_[value].type;
  const Type type = m_[id];
  if (type.Is(TypeKind::kArray)) {
    const Value zero = m_.U32(0);
    const Value one = m_.U32(1);
    b.CountedLoop("i", zero, m_.U32(type.count), one, [&](Value i) {
      const BufferAddress element = address.Indexed(b, i, type.stride);
      StoreAt(b, element, b.Access(value, i));
    });
    return;
  }
  for (uint32_t i = 0; i < type.count; ++i) {
    StoreAt(b, address.Plus(OffsetOfPart(m_.types, id, i)), b.Access(value, i));
  }
}

std::string_view BufferAccess::HelperName(std::string_view verb, Value buffer, TypeId type) {
  const std::string_view what = m_[type].Is(TypeKind::kStruct)  ? m_.types.Info(type).name
                                : m_[type].Is(TypeKind::kArray) ? "array"
                                                                : "matrix";
  return m_.arena.CopyText(Concat(verb, m_.NameOf(buffer), '_', what));
}

}  // namespace woad::hlsl
