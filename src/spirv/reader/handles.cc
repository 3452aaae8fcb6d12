#include "spirv/reader/handles.h"

#include "spirv/reader/memory.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {

const Handle& HandleOf(Reader& r, uint32_t id) {
  static constexpr Handle kNoHandle;
  if (IsHandle(r, id))
    return r.ids[id].kind == Kind::kHandle ? *r.ids[id].handle : *r.ids[id].variable->handle;
  if (r.ids[id].kind == Kind::kUnsupported) ValueType(r, *r.ids[id].type);
  r.errors.Invalid("id ", id, " is not an image or sampler that is defined before this use");
  return kNoHandle;
}

void DefineHandle(Reader& r, uint32_t id, const Handle& handle) {
  Definition& definition = r.ids.DeclareLocal(id, Kind::kHandle);
  definition.scope = r.function.prologue_scope();
  definition.handle = &handle;
}

Value SourceOfHandlePart(Reader& r, const Pointer& part) {
  const Value source = IndexOf(r, part);
  return r.m[source].Is(Op::kGlobal) ? r.b.Load(source) : source;
}

Value LoadHandlePart(Reader& r, const Pointer* part) {
  if (part == nullptr) return {};
  if (IsInArray(*part)) {
    const Lvalue element = Follow(r, *part);
    const bool is_handle = element.layout == nullptr && r.m.PointeeOf(element.base).IsHandle();
    return r.errors.Expect(is_handle) ? r.b.Load(element.base) : Value{};
  }
  const Value source = SourceOfHandlePart(r, *part);
  const ir::Type& type = r.m.TypeOf(source);
  if (type.IsHandle()) return source;
  if (!r.errors.Expect(type.IsScalarOrVector() && type.size == 8)) return {};
  return r.b.Emit(Op::kAccelerationStructureAt, r.m.types.AccelerationStructure(),
                  {WithSign(r, source, false)});
}

void LowerHandleAccess(Reader& r, Instruction inst) {
  Handle handle = HandleOf(r, inst[3]);
  for (const auto part : kHandleParts) {
    if (handle.*part != nullptr) handle.*part = &Extend(r, *(handle.*part), inst.From(4));
  }
  DefineHandle(r, inst.result_id(), *r.arena.New(handle));
}

void LowerSceneAddress(Reader& r, Instruction inst) {
  const Pointer* address = r.arena.New<Pointer>({.index_id = inst[3]});
  DefineHandle(r, inst.result_id(), *r.arena.New<Handle>({.texture = address}));
}

}  // namespace woad::spirv::reader
