// Images, samplers and acceleration structures. Like a pointer, a handle is no value here: it is
// loaded from its variable at every use.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// An image, a sampler, or both. Each part leads to a global, an element of one, or a parameter.
struct Handle {
  // Or an acceleration structure, which may be given by its address.
  const Pointer* texture = nullptr;
  const Pointer* sampler = nullptr;
  const Pointer* comparison_sampler = nullptr;
  // Set if this is the pointer to one texel.
  Instruction texel = {};
};

constexpr const Pointer* Handle::*kHandleParts[] = {&Handle::texture, &Handle::sampler,
                                                    &Handle::comparison_sampler};

// Gives a placeholder after an error.
const Handle& HandleOf(Reader& r, uint32_t id);
inline bool IsHandle(const Reader& r, uint32_t id) {
  const Definition& definition = r.ids[id];
  return definition.kind == Kind::kVariable
             ? definition.variable->handle != nullptr
             : definition.kind == Kind::kHandle && definition.scope == r.function.prologue_scope();
}
void DefineHandle(Reader& r, uint32_t id, const Handle& handle);

// What a part that is in no array is made from: a loaded global, a parameter or an address.
Value SourceOfHandlePart(Reader& r, const Pointer& part);
// A part as a value. None if it is null.
Value LoadHandlePart(Reader& r, const Pointer* part);

// OpAccessChain into an array of handles.
void LowerHandleAccess(Reader& r, Instruction inst);
// OpConvertUToAccelerationStructureKHR.
void LowerSceneAddress(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
