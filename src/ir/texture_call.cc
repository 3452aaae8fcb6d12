#include "ir/texture_call.h"

#include "ir/overloads.h"

namespace woad::ir {

TextureCall::TextureCall(const Module& m, const Inst& inst) {
  Value* const by_role[] = {nullptr,       &texture, &sampler,   &coords,   &layer,
                            &level,        &bias,    &depth_ref, &ddx,      &ddy,
                            &sample_index, &value,   &offset,    &component};
  const Type& type = m.TypeOf(inst.arg(m.TypeOf(inst.arg(0)).Is(TypeKind::kTexture) ? 0 : 1));
  for (const Overload& overload : Overloads(inst.op)) {
    if (overload.parameter_count < inst.arg_count || !AcceptsTexture(overload, type)) continue;
    uint32_t at = 0;
    for (uint32_t i = 0; i < overload.parameter_count && at < inst.arg_count; ++i) {
      const Pattern& parameter = overload.parameters[i];
      if (HasParameter(parameter, type.dim)) {
        *by_role[static_cast<size_t>(parameter.role)] = inst.arg(at++);
      }
    }
    return;
  }
}

std::span<const Value> TextureCall::List(std::array<Value, 7>& storage) const {
  size_t count = 0;
  for (const Value arg : {component, texture, sampler, coords, layer, level, sample_index, bias,
                          depth_ref, ddx, ddy, value, offset}) {
    if (arg) storage[count++] = arg;
  }
  return std::span(storage).first(count);
}

}  // namespace woad::ir
