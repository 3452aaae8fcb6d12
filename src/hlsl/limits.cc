#include "hlsl/limits.h"

#include <utility>

#include "ir/resources.h"
#include "ir/walk.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr uint32_t kLargestCbuffer = 65536;
constexpr uint64_t kLargestTaskPayload = 16384;
constexpr uint32_t kMostMeshOutputs = 256;
constexpr uint64_t kMostGeometryWords = 1024;
constexpr uint32_t kMostGeometryInstances = 32;

struct WorkgroupLimits {
  uint64_t invocations;
  uint64_t z;
  uint64_t bytes;
};

constexpr WorkgroupLimits LimitsOf(Stage stage) {
  if (stage == Stage::kCompute) return {1024, 64, 32768};
  return {128, 128, stage == Stage::kMesh ? 28672U : 32768U};
}

// Workgroup memory has no padding in HLSL. `known` is by type.
uint64_t PackedSize(const Module& m, TypeId id, std::span<uint64_t> known) {
  uint64_t& size = known[id.index];
  if (size != 0) return size;
  const Type& type = m[id];
  if (type.Is(TypeKind::kStruct)) {
    for (const Member& member : m.types.Members(id)) size += PackedSize(m, member.type, known);
  } else if (type.Is(TypeKind::kArray) || type.Is(TypeKind::kMatrix)) {
    size = type.count * PackedSize(m, type.element, known);
  } else {
    size = type.size;
  }
  return size;
}

// The compilers drop a variable that is only written.
uint64_t BytesRead(Module& m, const Usage& usage) {
  const std::span<uint64_t> sizes = m.arena.Array<uint64_t>(m.types.size());
  const std::span<bool> counted = m.arena.Array<bool>(m.value_bound());
  uint64_t bytes = 0;
  for (const FunctionId id : usage.functions) {
    Walk(m, m[id].body, [&](Value value) {
      const Inst& inst = m[value];
      if ((!inst.Is(Op::kLoad) && !inst.Is(Op::kIntrinsic)) || inst.arg_count == 0) return;
      if (m.TypeOf(inst.arg(0)).space != AddressSpace::kWorkgroup) return;
      const Value variable = RootOf(m, inst.arg(0));
      if (std::exchange(counted[variable.index], true)) return;
      bytes += PackedSize(m, m.TypeOf(variable).element, sizes);
    });
  }
  return bytes;
}

void CheckWorkgroup(raise::Context& context, const Usage& usage) {
  Module& m = context.m;
  const Function& function = m[usage.functions.back()];
  if (!HasWorkgroups(function.stage)) return;
  const WorkgroupLimits most = LimitsOf(function.stage);
  const auto size = [&](size_t axis) { return m[function.workgroup_size[axis]].constant_bits; };
  if (size(0) > most.invocations || size(1) > most.invocations || size(2) > most.z ||
      size(0) * size(1) * size(2) > most.invocations) {
    context.diagnostics.Error(function.source, '\'', function.name, "' has a workgroup size of ",
                              size(0), " x ", size(1), " x ", size(2), ", but Direct3D allows ",
                              most.invocations, " invocations, and ", most.z, " along z");
  }
  uint64_t declared = 0;
  for (const GlobalId id : m.globals()) {
    const Type& pointer = m.TypeOf(m[id].value);
    if (pointer.space == AddressSpace::kWorkgroup) declared += m[pointer.element].size;
  }
  if (const uint64_t bytes = declared > most.bytes ? BytesRead(m, usage) : 0; bytes > most.bytes) {
    context.diagnostics.Error(
        function.source, '\'', function.name, "' uses ", bytes,
        " bytes of workgroup memory, but Direct3D has ", most.bytes,
        function.stage == Stage::kMesh
            ? " for a mesh shader. Its outputs count, unless the entry point alone stores them, "
              "whole, after one call that sets their number"
            : "");
  }
}

void CheckAtMost(raise::Context& context, const Function& function, uint64_t number, uint64_t most,
                 std::string_view what) {
  if (number <= most) return;
  context.diagnostics.Error(function.source, '\'', function.name, "' has ", number, ' ', what,
                            ", but Direct3D allows ", most);
}

void CheckMeshOrGeometry(raise::Context& context, const Function& function) {
  Module& m = context.m;
  const std::span<uint64_t> sizes = m.arena.Array<uint64_t>(m.types.size());
  for (const GlobalId id : m.globals()) {
    const Type& pointer = m.TypeOf(m[id].value);
    if (pointer.space == AddressSpace::kTaskPayload) {
      CheckAtMost(context, function, PackedSize(m, pointer.element, sizes), kLargestTaskPayload,
                  "bytes of payload");
    }
  }
  if (function.stage != Stage::kGeometry) {
    CheckAtMost(context, function, function.output_vertices, kMostMeshOutputs, "output vertices");
    CheckAtMost(context, function, function.output_primitives, kMostMeshOutputs,
                "output primitives");
    return;
  }
  uint64_t output_words = 0;
  for (const GlobalId id : function.static_uses.globals) {
    const Type& pointer = m.TypeOf(m[id].value);
    if (pointer.space == AddressSpace::kOutput) output_words += m[pointer.element].width;
  }
  CheckAtMost(context, function, output_words * function.output_vertices, kMostGeometryWords,
              "components in all its output vertices");
  CheckAtMost(context, function, function.invocations, kMostGeometryInstances, "invocations");
}

}  // namespace

void CheckLimits(raise::Context& context, const Usage& usage) {
  CheckWorkgroup(context, usage);
  const Module& m = context.m;
  const Function& function = m[usage.functions.back()];
  if ((stage_sets::kTask | stage_sets::kMesh | stage_sets::kGeometry).Has(function.stage))
    CheckMeshOrGeometry(context, function);
  for (const GlobalId id : m.globals()) {
    const Value buffer = m[id].value;
    if (usage[buffer] != 0 && m.TypeOf(buffer).space == AddressSpace::kShaderRecord) {
      context.diagnostics.Error(m[buffer].source, "'", m[id].name,
                                "' is a shader record buffer, which has no register: make it a "
                                "uniform buffer, and bind that in a local root signature");
    }
    if (usage[buffer] == 0 || m.TypeOf(buffer).space != AddressSpace::kUniform ||
        m[ResourceType(m, m.TypeOf(buffer).element)].size <= kLargestCbuffer) {
      continue;
    }
    context.diagnostics.Error(m[buffer].source, "the uniform buffer '", m[id].name,
                              "' is larger than the ", kLargestCbuffer,
                              " bytes of a cbuffer: make it a storage buffer");
  }
}

}  // namespace woad::hlsl
