#include "wgsl/writer/raise/flat_dimensions.h"

#include <algorithm>

#include "ir/walk.h"

namespace woad::wgsl {

using namespace ir;

namespace {

Value FindInput(const Function& function, BuiltinValue builtin) {
  for (size_t i = 0; i < function.params.size(); ++i) {
    if (function.param_io[i].builtin == builtin) return function.params[i];
  }
  return {};
}

Value AddWorkgroupId(Module& m, FunctionId id) {
  Function& function = m[id];
  const std::span<IoAttributes> io = m.arena.Array<IoAttributes>(function.params.size() + 1);
  std::copy_n(function.param_io.begin(), function.params.size(), io.begin());
  io.back().builtin = BuiltinValue::kWorkgroupId;
  function.param_io = io;
  return m.AddParam(id, "workgroup_id", VectorOf(Scalar::kU32, 3));
}

void RewriteEntryPoint(Module& m, FunctionId id) {
  const Function& function = m[id];
  const Value global = FindInput(function, BuiltinValue::kGlobalInvocationId);
  const Value local = FindInput(function, BuiltinValue::kLocalInvocationId);
  Value group = FindInput(function, BuiltinValue::kWorkgroupId);
  Rewrite(m, function.body, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!inst.Is(Op::kAccess) || (inst.arg(0) != global && inst.arg(0) != local)) return value;
    const Inst index = m[inst.arg(1)];
    if (!index.Is(Op::kConstant) || index.constant_bits > 2) return value;
    const Inst size = m[function.workgroup_size[index.constant_bits]];
    if (!size.Is(Op::kConstant) || size.constant_bits != 1) return value;
    if (inst.arg(0) == local) return m.U32(0);
    if (!group) group = AddWorkgroupId(m, id);
    return b.Access(group, inst.arg(1));
  });
}

}  // namespace

void MakeFlatDimensionsUniform(raise::Context& context) {
  for (const FunctionId id : context.m.functions()) {
    if (context.m[id].stage == Stage::kCompute) RewriteEntryPoint(context.m, id);
  }
  context.Finished("flat dimensions");
}

}  // namespace woad::wgsl
