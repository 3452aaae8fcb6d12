#include "hlsl/raise/storage_buffers.h"

#include "hlsl/intrinsics.h"
#include "hlsl/raise/bitcasts.h"
#include "hlsl/raise/buffer_address.h"
#include "ir/walk.h"
#include "raise/parts.h"
#include "raise/reinterpret.h"
#include "raise/stem.h"
#include "raise/texture_operands.h"

namespace woad::hlsl {

using namespace ir;
using raise::HelperCache;

namespace {

using enum Intrinsic;
constexpr Intrinsic kLoads[] = {kLoad, kLoad2, kLoad3, kLoad4};
constexpr Intrinsic kStores[] = {kStore, kStore2, kStore3, kStore4};

// Calls the helper that loads or stores a whole `type` in this buffer. It takes the index into a
// binding array if there is one, the offset, and what it stores. `fill(f, start)` makes its body.
template <typename Fill>
Value CallHelper(Builder& b, const BufferAddress& address, TypeId type, Value stored,
                 HelperCache& helpers, Fill fill) {
  Module& m = b.m;
  const Value global = RootOf(m, address.buffer);
  const bool is_element = global != address.buffer;
  const FunctionId helper = helpers.Get(stored ? Op::kStore : Op::kLoad, type, global.index, [&] {
    const std::string_view what = m[type].Is(TypeKind::kStruct)  ? m.types.Info(type).name
                                  : m[type].Is(TypeKind::kArray) ? "array"
                                                                 : "matrix";
    const std::string_view name = raise::JoinName(
        m.arena,
        {stored ? "store_" : "load_", raise::Stem(m.NameOf(global)), "_", raise::Stem(what)});
    raise::HelperFunction f(m, name, stored ? kVoid : type);
    const Value buffer = is_element ? f.b.Access(global, f.Param("buffer_index", kU32)) : global;
    fill(f, BufferAddress{buffer, f.Param("offset", kU32)});
    return f.id;
  });
  const Value index = is_element ? raise::AsU32(b, m[address.buffer].arg(1)) : Value{};
  return b.Call(helper, raise::OperandList{index, address.Offset(b), stored});
}

// FXC has no typed Load or Store, so a double goes through its two words.
bool IsWordPairs(const Type& type) { return type.scalar == Scalar::kF64; }

Value Load(Builder& b, const BufferAddress& address, TypeId type, HelperCache& helpers);

Value LoadParts(Builder& b, const BufferAddress& address, TypeId type, HelperCache& helpers) {
  return raise::BuildFromParts(b, type, "elements", [&](Value index, TypeId part) {
    return Load(b, address.Part(b, type, index), part, helpers);
  });
}

Value LoadVector(Builder& b, const BufferAddress& address, TypeId id, HelperCache& helpers) {
  const Type type = b.m[id];
  if (IsWordPairs(type) && type.width > 2) return LoadParts(b, address, id, helpers);
  const uint32_t effects = b.m.TypeOf(address.buffer).access == Access::kRead ? 0U : kReads;
  const std::array<Value, 2> args = {address.buffer, address.Offset(b)};
  if (ByteWidth(type.scalar) != 4 && !IsWordPairs(type))
    return b.Intrinsic(kTypedLoad, id, args, effects);
  const uint32_t count = type.size / 4;
  const Value words = b.Intrinsic(kLoads[count - 1], VectorOf(Scalar::kU32, count), args, effects);
  return IsWordPairs(type) ? BitcastThroughWords({b, words}, id, helpers) : b.Bitcast(words, id);
}

Value Load(Builder& b, const BufferAddress& address, TypeId type, HelperCache& helpers) {
  if (b.m[type].IsScalarOrVector()) return LoadVector(b, address, type, helpers);
  return CallHelper(b, address, type, {}, helpers,
                    [&](raise::HelperFunction& f, const BufferAddress& start) {
                      f.b.Return(LoadParts(f.b, start, type, helpers));
                    });
}

void Store(Builder& b, const BufferAddress& address, Value value, HelperCache& helpers);

void StoreParts(Builder& b, const BufferAddress& address, Value whole, HelperCache& helpers) {
  const TypeId type = b.m[whole].type;
  raise::ForEachPart(b, b.m[type], [&](Value index) {
    const BufferAddress part = address.Part(b, type, index);
    Store(b, part, b.Access(whole, index), helpers);
  });
}

void StoreVector(Builder& b, const BufferAddress& address, Value value, HelperCache& helpers) {
  const Type type = b.m.TypeOf(value);
  if (IsWordPairs(type) && type.width > 2) return StoreParts(b, address, value, helpers);
  const Value offset = address.Offset(b);
  if (ByteWidth(type.scalar) != 4 && !IsWordPairs(type)) {
    b.Intrinsic(kTypedStore, kVoid, {address.buffer, offset, value}, kWrites);
    return;
  }
  const uint32_t count = type.size / 4;
  const Value words = IsWordPairs(type)
                          ? BitcastThroughWords({b, value}, VectorOf(Scalar::kU32, count), helpers)
                          : raise::Reinterpret(b, value, Scalar::kU32);
  b.Intrinsic(kStores[count - 1], kVoid, {address.buffer, offset, words}, kWrites);
}

void Store(Builder& b, const BufferAddress& address, Value value, HelperCache& helpers) {
  const TypeId type = b.m[value].type;
  if (b.m[type].IsScalarOrVector()) return StoreVector(b, address, value, helpers);
  CallHelper(b, address, type, value, helpers,
             [&](raise::HelperFunction& f, const BufferAddress& start) {
               StoreParts(f.b, start, f.Param("value", type), helpers);
             });
}

Value ArrayLength(Builder& b, const BufferAddress& address, uint32_t stride) {
  Module& m = b.m;
  const std::string_view name =
      raise::JoinName(m.arena, {raise::Stem(m.NameOf(RootOf(m, address.buffer))), "_bytes"});
  const Value size = raise::UninitializedVar(b, name, kU32);
  b.Intrinsic(kGetDimensions, kVoid, {address.buffer, size}, kWrites);
  const Term bytes(b, b.Load(size));
  return (address.constant == 0 ? bytes : bytes - address.constant) / stride;
}

}  // namespace

Value RaiseStorageAccess(Builder& b, Value value, HelperCache& helpers) {
  const Inst inst = b.m[value];
  const BufferAddress address = BufferAddress::Of(b, inst.arg(0));
  if (inst.Is(Op::kLoad)) return Load(b, address, inst.type, helpers);
  if (inst.Is(Op::kArrayLength)) return ArrayLength(b, address, b.m.PointeeOf(inst.arg(0)).stride);
  Store(b, address, inst.arg(1), helpers);
  return {};
}

}  // namespace woad::hlsl
