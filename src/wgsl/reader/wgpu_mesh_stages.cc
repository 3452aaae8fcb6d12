// wgpu's task shaders return their counts, and its mesh shaders fill a workgroup variable. In the
// IR a new entry point calls such a function, and then hands on what it made.
#include <algorithm>

#include "ir/formula.h"
#include "ir/static_uses.h"
#include "ir/walk.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using ir::AddressSpace;
using ir::Term;

constexpr EnumSet<BuiltinValue> kIndices = {BuiltinValue::kPointIndices, BuiltinValue::kLineIndices,
                                            BuiltinValue::kTriangleIndices};
constexpr EnumSet<BuiltinValue> kPerPrimitive = {BuiltinValue::kCullPrimitive,
                                                 BuiltinValue::kPrimitiveIndex};

const Attribute* FindAttribute(Attributes attributes, AttributeKind kind) {
  const auto found = std::ranges::find(attributes, kind, &Attribute::kind);
  return found == attributes.end() ? nullptr : &*found;
}

bool IsBuiltin(const Context& c, Attributes attributes, std::string_view name) {
  const Attribute* builtin = FindAttribute(attributes, AttributeKind::kBuiltin);
  return builtin != nullptr && c.TextOf(builtin->words[0]) == name;
}

// None if the declaration has no such attribute.
ir::GlobalId NamedVariable(Context& c, const Declaration& declaration, AttributeKind kind,
                           AddressSpace space) {
  const Attribute* attribute = FindAttribute(declaration.variable.attributes, kind);
  if (attribute == nullptr) return {};
  const Node& name = c.ast.nodes[attribute->expressions[0].end - 1];
  const ir::GlobalId id =
      c.module_scope[name.kind == NodeKind::kName ? c.symbols[Symbol{name.data}].declaration : 0]
          .global;
  if (id && c.m.TypeOf(c.m[id].value).space == space) return id;
  c.Error(name, "'@", c.TextOf(attribute->name), "' takes the name of a 'var<", Spelling(space),
          ">'");
  return {};
}

bool ReturnsTaskSize(const Context& c, const Declaration& declaration, TypeId type) {
  Attributes attributes = declaration.result_attributes;
  if (const Declaration* structure = c.structs.DeclarationOf(type);
      structure != nullptr && structure->members.size() == 1) {
    attributes = structure->members[0].attributes;
    type = c.m.types.Part(type, 0);
  }
  return type == VectorOf(Scalar::kU32, 3) && IsBuiltin(c, attributes, "mesh_task_size");
}

// False unless the struct has just the four members.
bool FindLists(const Context& c, TypeId output, MeshInterface& mesh) {
  constexpr std::string_view kNames[2][2] = {{"vertices", "vertex_count"},
                                             {"primitives", "primitive_count"}};
  const Declaration* structure = c.structs.DeclarationOf(output);
  if (structure == nullptr || structure->members.size() != 4) return false;
  uint32_t found = 0;
  for (uint32_t i = 0; i < 4; ++i) {
    const TypeId type = c.m.types.Part(output, i);
    for (uint32_t k = 0; k < 2; ++k) {
      MeshInterface::List& list = mesh.lists[k];
      if (IsBuiltin(c, structure->members[i].attributes, kNames[k][0]) &&
          c.m[type].Is(TypeKind::kArray) && c.structs.DeclarationOf(c.m[type].element) != nullptr) {
        list.elements = i;
        list.element_type = c.m[type].element;
        found |= 1U << k;
      }
      if (IsBuiltin(c, structure->members[i].attributes, kNames[k][1]) && type == ir::kU32) {
        list.count = i;
        found |= 4U << k;
      }
    }
  }
  return found == 15;
}

void CheckElement(Context& c, TypeId type, bool is_primitive) {
  const Declaration& structure = *c.structs.DeclarationOf(type);
  uint32_t essentials = 0;
  for (uint32_t i = 0; i < structure.members.size(); ++i) {
    const ir::IoAttributes& io = c.m.types.Members(type)[i].io;
    essentials += kIndices.Has(io.builtin) || io.builtin == BuiltinValue::kPosition ? 1 : 0;
    if (is_primitive == (io.per_primitive || (kIndices | kPerPrimitive).Has(io.builtin))) continue;
    c.Error(structure.members[i].name,
            is_primitive ? "a primitive's member needs '@per_primitive', or a primitive's builtin"
                         : "this is a member of a primitive, not of a vertex");
  }
  if (essentials == 1) return;
  c.Error(structure.variable.name,
          is_primitive
              ? "a primitive needs one of 'point_index', 'line_indices' and 'triangle_indices'"
              : "a vertex needs '@builtin(position)'");
}

class EntryPointBuilder {
 public:
  EntryPointBuilder(ir::Module& module, ir::Function& entry_point)
      : m(module), b(m, entry_point.body), entry_point_(entry_point) {
    b.source = entry_point.source;
  }

  void Build(ir::FunctionId written, const MeshInterface& mesh) {
    entry_point_.params = m.arena.Copy<Value>(m[written].params);
    for (Value& param : entry_point_.params) param = m.MakeParam(m.NameOf(param), m[param].type);
    const Value result = b.Call(written, entry_point_.params);
    if (mesh.payload) uses_.push_back(mesh.payload);
    entry_point_.stage == Stage::kTask ? EmitTasks(result, mesh.payload) : EmitMesh(mesh);
    entry_point_.static_uses = {m.arena.Copy<ir::GlobalId>(uses_),
                                m.arena.Copy<ir::FunctionId>({&written, 1})};
  }

 private:
  Value Declare(std::string_view name, AddressSpace space, TypeId type, ir::IoAttributes io) {
    ir::Global& global = m[uses_.emplace_back(m.AddVariable(name, m.types.Pointer(space, type)))];
    global.io = io;
    m[global.value].source = b.source;
    return global.value;
  }

  Value LocalIndex() {
    constexpr BuiltinValue kIndex = BuiltinValue::kLocalInvocationIndex;
    for (size_t i = 0; i < entry_point_.params.size(); ++i) {
      const Value param = entry_point_.params[i];
      if (entry_point_.param_io[i].builtin == kIndex) return param;
      const std::span<const ir::Member> members = m.types.Members(m[param].type);
      for (uint32_t k = 0; k < members.size(); ++k) {
        if (members[k].io.builtin == kIndex) return b.Access(param, k);
      }
    }
    return b.Load(
        Declare(ir::Spelling(kIndex), AddressSpace::kInput, ir::kU32, {.builtin = kIndex}));
  }

  void EmitTasks(Value result, ir::GlobalId payload) {
    const Term size(b, m.TypeOf(result).Is(TypeKind::kStruct) ? b.Access(result, 0U) : result);
    const Value args[] = {size[0], size[1], size[2], payload ? m[payload].value : Value{}};
    b.Apply(Op::kEmitMeshTasks, std::span(args).first(payload ? 4 : 3));
    if (payload) m[payload].qualifiers |= ir::kZeroInitialized;
  }

  Value InvocationCount() {
    uint32_t known = 1;
    for (const Value size : entry_point_.workgroup_size) {
      if (m.IsConstant(size)) known *= static_cast<uint32_t>(m[size].constant_bits);
    }
    Term count(b, m.U32(known));
    for (const Value size : entry_point_.workgroup_size) {
      if (!m.IsConstant(size)) count = count * b.Convert(b.Let({}, size), Scalar::kU32);
    }
    return count;
  }

  void EmitMesh(const MeshInterface& mesh) {
    const Value output = m[uses_.emplace_back(mesh.output)].value;
    b.Apply(Op::kWorkgroupBarrier, {});
    const Value counts[] = {b.Load(b.Access(output, mesh.lists[0].count)),
                            b.Load(b.Access(output, mesh.lists[1].count))};
    b.Apply(Op::kSetMeshOutputs, counts);
    const Value first = LocalIndex();
    const Value step = InvocationCount();
    for (uint32_t k = 0; k < 2; ++k) {
      const Value list = b.Access(output, mesh.lists[k].elements);
      const uint32_t most = m.PointeeOf(list).count;
      (k == 0 ? entry_point_.output_vertices : entry_point_.output_primitives) = most;
      b.CountedLoop("i", first, Min(Term(b, counts[k]), most), step,
                    [&](Value index) { CopyElement(b.Access(list, index), index, most); });
    }
  }

  void CopyElement(Value element, Value index, uint32_t most) {
    const std::span<const ir::Member> members = m.types.Members(m.TypeOf(element).element);
    for (uint32_t i = 0; i < members.size(); ++i) {
      ir::IoAttributes io = members[i].io;
      io.arrayed = true;
      io.per_primitive |= kPerPrimitive.Has(io.builtin);
      if (kIndices.Has(io.builtin)) {
        using enum ir::ExecutionMode;
        constexpr ir::ExecutionMode kByCorners[] = {kOutputPoints, kOutputLines, kOutputTriangles};
        entry_point_.modes.Add(kByCorners[InfoOf(io.builtin).width - 1]);
      }
      const Value output =
          Declare(members[i].name, AddressSpace::kOutput, m.types.Array(members[i].type, most), io);
      const Value value = b.Load(b.Access(element, i));
      b.Store(b.Access(output, index), value);
    }
  }

  ir::Module& m;
  ir::Builder b;
  ir::Function& entry_point_;
  ArenaVector<ir::GlobalId> uses_{m.arena};
};

// By function: an instruction that writes to a payload, there or in a callee.
std::span<const Value> FindPayloadWrites(Context& c) {
  const std::span<Value> writes = c.scratch.Array<Value>(c.m.functions().bound);
  for (const ir::FunctionId id : c.m.functions()) {
    Walk(c.m, c.m[id].body, [&](Value value) {
      const ir::Inst& inst = c.m[value];
      Value& write = writes[id.index];
      if (!write && inst.Is(Op::kCall)) write = writes[inst.callee().index];
      if ((inst.Is(Op::kStore) || Has(inst.op, ir::kIsAtomic)) && !inst.Is(Op::kAtomicLoad) &&
          c.m.TypeOf(inst.arg(0)).space == AddressSpace::kTaskPayload)
        write = value;
    });
  }
  return writes;
}

}  // namespace

std::optional<MeshInterface> ResolveMeshInterface(Context& c, const Declaration& declaration,
                                                  const ir::Function& function) {
  const Name& name = declaration.variable.name;
  const uint32_t errors = c.diagnostics.error_count();
  MeshInterface mesh;
  mesh.payload = NamedVariable(c, declaration, AttributeKind::kPayload, AddressSpace::kTaskPayload);
  mesh.output = NamedVariable(c, declaration, AttributeKind::kMesh, AddressSpace::kWorkgroup);
  if (function.stage == Stage::kTask) {
    if (!ReturnsTaskSize(c, declaration, function.return_type))
      c.Error(name, "a task shader must return just '@builtin(mesh_task_size) vec3u'");
  } else if (function.return_type != ir::kVoid) {
    c.Error(name, "a mesh shader cannot have a result");
  } else if (mesh.output && !FindLists(c, c.m.TypeOf(c.m[mesh.output].value).element, mesh)) {
    c.Error(name,
            "a mesh shader's variable must be a struct of four builtins: 'vertices' and "
            "'primitives', which are arrays of structs, and the u32s 'vertex_count' and "
            "'primitive_count'");
  } else if (mesh.output) {
    CheckElement(c, mesh.lists[0].element_type, false);
    CheckElement(c, mesh.lists[1].element_type, true);
  }
  return errors == c.diagnostics.error_count() ? std::optional(mesh) : std::nullopt;
}

ir::FunctionId LowerMeshStage(Context& c, ir::FunctionId written, const MeshInterface& mesh) {
  ir::Function& inner = c.m[written];
  const ir::FunctionId id = c.m.AddFunction(inner.name, ir::kVoid);
  ir::Function& entry_point = c.m[id];
  entry_point.source = inner.source;
  std::swap(entry_point.stage, inner.stage);
  std::swap(entry_point.param_io, inner.param_io);
  std::swap(entry_point.workgroup_size, inner.workgroup_size);
  std::swap(entry_point.subgroup_size, inner.subgroup_size);
  EntryPointBuilder(c.m, entry_point).Build(written, mesh);
  inner.name = c.m.arena.CopyText(Concat(inner.name, "_body"));
  inner.return_io = {};
  return id;
}

void CheckPayloadUses(Context& c) {
  const std::span<const Value> writes = FindPayloadWrites(c);
  ir::StaticUseFinder finder(c.m, c.scratch);
  for (const ir::FunctionId id : c.m.functions()) {
    const ir::Function& function = c.m[id];
    if (!function.is_entry_point()) continue;
    for (const ir::GlobalId used : finder.Find({&id, 1})) {
      if (c.m.TypeOf(c.m[used].value).space != AddressSpace::kTaskPayload) continue;
      // Of the payloads, what LowerMeshStage made lists only the one in `@payload`.
      if (IsMeshStage(function.stage) &&
          std::ranges::count(function.static_uses.globals, used) != 0)
        continue;
      c.diagnostics.Error(function.source, '\'', function.name, "' uses '", c.m[used].name,
                          "', so it must be a task or mesh shader with '@payload(", c.m[used].name,
                          ")'");
      break;
    }
    if (function.stage == Stage::kMesh && writes[id.index])
      c.diagnostics.Error(c.m[writes[id.index]].source,
                          "a mesh shader cannot write to its payload");
  }
}

}  // namespace woad::wgsl
