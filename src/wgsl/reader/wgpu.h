// What wgpu adds to WGSL: see docs/wgpu-dialect.md. The rest of the resolver comes here only in
// that dialect, or for a word that standard WGSL does not know.
#pragma once

#include "wgsl/reader/resolve_attributes.h"

namespace woad::wgsl {

// wgpu_names.cc
// The meaning of the current node's name. An error operand, with no message, if it has none.
Operand UseWgpuName(Context& c, const Node& node);
// False if the extension is not one of wgpu's.
bool EnableWgpuExtension(Context& c, const Name& name);

// wgpu_resources.cc
// `count` is none for an unsized one.
TypeId MakeBindingArray(Context& c, const Operand& element, const Operand& count);
// A reference to one resource of a binding array.
Operand PickResource(Context& c, Operands args);
Operand CallTextureAtomic(Context& c, Op op, Operands args);

// wgpu_calls.cc
Operand CallWgpuFunction(Context& c, const Operand& callee, Operands args);
// A standard builtin, with the overloads that wgpu adds.
Operand CallWgpuBuiltin(Context& c, Op op, const Operand& callee, Operands args);

// wgpu_ray_queries.cc
TypeId RayDescType(Context& c);
TypeId RayIntersectionType(Context& c);
// A member of either. Reports a missing one, for any other struct too.
Operand AccessRayMember(Context& c, const Operand& base, Symbol name);
// kRayQueryType stands for the whole intersection.
Operand CallRayQuery(Context& c, Op op, const Operand& callee, Operands args);

// wgpu_interface.cc
// False if the name is not one of wgpu's. Leaves `builtin` alone for one that the IR lacks.
bool FindWgpuBuiltinValue(Context& c, const Name& name, BuiltinValue& builtin);
// Completes and checks an input or output that has a location, or `@per_primitive`.
void ResolveWgpuIo(Context& c, const AttributeSet& attributes, TypeId type, SourceRange where,
                   ir::IoAttributes& io);
// After the signature.
void ResolveWgpuFunctionAttributes(Context& c, const AttributeSet& attributes,
                                   ir::Function& function);

// wgpu_mesh_stages.cc
// What a task or mesh shader gives to the next stage.
struct MeshInterface {
  // Members of `output`, for the vertices and then for the primitives.
  struct List {
    uint32_t elements = 0;
    uint32_t count = 0;
    TypeId element_type = {};
  };

  ir::GlobalId payload;
  // The workgroup variable that `@mesh` names.
  ir::GlobalId output;
  std::array<List, 2> lists;
};
// Nothing after an error.
std::optional<MeshInterface> ResolveMeshInterface(Context& c, const Declaration& declaration,
                                                  const ir::Function& function);
// Returns a new entry point in the IR's form, which calls the one that was written.
ir::FunctionId LowerMeshStage(Context& c, ir::FunctionId written, const MeshInterface& mesh);
// After all declarations: who may use a task payload, and who may write to it.
void CheckPayloadUses(Context& c);

}  // namespace woad::wgsl
