#include "spirv/reader/variable_pointers.h"

#include <algorithm>

#include "ir/formula.h"

namespace woad::spirv::reader {

// A part of a variable.
struct Node {
  // Null for the variable itself.
  const Node* parent = nullptr;
  Variable* variable = nullptr;
  TypeInfo* type = nullptr;
  uint32_t number = 0;
  // Which member it is, if its parent is a struct.
  uint32_t member = 0;
  // Those of the innermost member, or else of the variable.
  Uses* uses = nullptr;
  bool is_read_only = false;
  // The next one of its storage class and type.
  const Node* next = nullptr;
};

namespace {

using ir::Term;

constexpr TypeId kPacked = ir::VectorOf(Scalar::kU32, 3);

std::array<uint32_t, 2> KeyOf(uint32_t storage_class, const TypeInfo& pointee) {
  return {storage_class, pointee.declaration[1]};
}

PointerTargets& TargetsOf(Reader& r, const TypeInfo& pointer) {
  return *r.cache.pointer_targets.GetOrAdd(KeyOf(pointer.declaration[2], *pointer.element),
                                           [&] { return r.arena.New<PointerTargets>(); });
}

bool HasElements(const TypeInfo& type) {
  return type.op() == SpvOpTypeArray || type.op() == SpvOpTypeRuntimeArray ||
         type.op() == SpvOpTypeMatrix || type.op() == SpvOpTypeVector;
}

// In a storage buffer, every other array has a stride.
bool IsArrayOfBuffers(const TypeInfo& type, uint32_t storage_class) {
  return storage_class == SpvStorageClassStorageBuffer && type.IsArray() &&
         type.decorations->stride == kAbsent;
}

// Whether the index counts the elements of this node.
bool IsIndexed(const Node& node) {
  return HasElements(*node.type) && !IsArrayOfBuffers(*node.type, node.variable->storage_class());
}

// Numbers `node` and its parts. Returns the number after theirs.
uint32_t AddNodes(Reader& r, Node node) {
  if (!r.errors.Spend(4)) return 0;
  TypeInfo& type = *node.type;
  const Node* added = r.arena.New(node);
  if (PointerTargets* targets =
          r.cache.pointer_targets.Get(KeyOf(node.variable->storage_class(), type))) {
    node.next = targets->first;
    targets->first = r.arena.New(node);
    const bool skips_writes = node.is_read_only && (targets->uses & kWritten) != 0;
    const Uses uses =
        skips_writes ? targets->uses & ~(kWritten | kHoldsAtomics | kLeafUses) : targets->uses;
    node.variable->uses |= uses & ~kLeafUses;
    *node.uses |= uses & kLeafUses;
  }
  Node part{added, node.variable, type.element, node.number + 1, 0, node.uses, node.is_read_only};
  if (HasElements(type)) return AddNodes(r, part);
  for (MemberInfo& member : type.members) {
    member.first_node = part.number - node.number;
    part.type = member.type;
    part.uses = &member.uses;
    part.is_read_only = node.is_read_only || member.decorations.Has(Decorations::kNonWritable);
    part.number = AddNodes(r, part);
    ++part.member;
  }
  return part.number;
}

// None for a runtime-sized array, which no other is around.
Value LengthOf(Reader& r, const TypeInfo& indexed) {
  const ir::Type& type = r.m[indexed.value];
  if (type.count_override) return AsInt(r, r.b.Let({}, type.count_override), Scalar::kU32);
  return type.count == 0 ? Value{} : r.m.U32(type.count);
}

// A variable pointer that is being stepped. The node is `base` plus `node`.
struct Position {
  TypeInfo* type = nullptr;
  uint32_t storage_class = 0;
  Value base;
  uint32_t node = 0;
  Value index;
  Value buffer;
};

// SPIR-V reads an index as signed.
Value IndexBits(Reader& r, Value index) {
  if (r.m[index].Is(Op::kOverride)) index = r.b.Let({}, index);
  return Checked(r, AsInt(r, AsInt(r, index, Scalar::kI32), Scalar::kU32), ir::kU32);
}

Value MultiplyAdd(Reader& r, Value x, Value factor, Value addend) {
  if (!factor || x == r.m.U32(0)) return addend;
  if (r.m.IsConstant(x)) x = r.b.Let({}, x);
  if (factor != r.m.U32(1)) x = Apply(r, Op::kMultiply, {x, factor});
  return addend == r.m.U32(0) ? x : Apply(r, Op::kAdd, {x, addend});
}

void Descend(Reader& r, Position& at, Value index) {
  if (r.failed()) return;
  if (HasElements(*at.type)) {
    if (IsArrayOfBuffers(*at.type, at.storage_class)) {
      at.buffer = IndexBits(r, index);
    } else {
      const Value length = LengthOf(r, *at.type);
      at.index = MultiplyAdd(r, at.index, length, IndexBits(r, index));
    }
    at.type = at.type->element;
    ++at.node;
    return;
  }
  const uint64_t member = r.m[index].Is(Op::kConstant) ? r.m[index].constant_bits : UINT64_MAX;
  if (!r.errors.Expect(member < at.type->members.size())) return;
  at.node += at.type->members[member].first_node;
  at.type = at.type->members[member].type;
}

Position PositionOf(Reader& r, const Pointer& pointer) {
  if (pointer.parent != nullptr) {
    Position at = PositionOf(r, *pointer.parent);
    if (r.errors.Spend(1)) Descend(r, at, IndexOf(r, pointer));
    return at;
  }
  const ir::Inst& root = r.m[pointer.value];
  const Variable* variable =
      root.Is(Op::kGlobal) ? r.ids[r.m[root.global()].spirv_id].variable : nullptr;
  if (variable == nullptr || variable->first_node == 0 || variable->pointer != &pointer) {
    r.errors.Unsupported(kUnsupportedPointers);
    return {};
  }
  const Value zero = r.m.U32(0);
  return {variable->type, variable->storage_class(), zero, variable->first_node, zero, zero};
}

Value Pack(Reader& r, const Position& at) {
  if (r.failed()) return {};
  const Value one = r.m.U32(1);
  return Construct(r, kPacked,
                   {MultiplyAdd(r, at.base, one, r.m.U32(at.node)), at.index, at.buffer});
}

// The innermost one, or null.
const Node* ArrayAround(Reader& r, const Node& node) {
  const Node* array = node.parent;
  while (array != nullptr && !IsIndexed(*array) && r.errors.Spend(1)) array = array->parent;
  return array;
}

// The outermost array gets all that is left of the index, so that its guard sees any excess.
const Pointer& PointerTo(Reader& r, const Node& node, Value index, Value buffer) {
  if (node.parent == nullptr) return PointerOf(r, node.variable->declaration.result_id());
  r.errors.Spend(4);
  Value own = HasElements(*node.parent->type) ? buffer : r.m.U32(node.member);
  if (IsIndexed(*node.parent)) {
    own = index;
    if (const Value length =
            ArrayAround(r, *node.parent) != nullptr ? LengthOf(r, *node.parent->type) : Value{}) {
      own = Apply(r, Op::kRemainder, {index, length});
      index = Apply(r, Op::kDivide, {index, length});
    }
  }
  const Pointer& parent = PointerTo(r, *node.parent, index, buffer);
  return *r.arena.New<Pointer>({.parent = &parent, .value = own, .depth = parent.depth + 1});
}

// Stepping counts elements, so it is right only where they are as far apart as the pointer says.
bool MayStepBy(Reader& r, const TypeInfo& pointer) {
  const uint32_t stride = pointer.decorations->stride;
  if (stride == kAbsent || pointer.declaration[2] == SpvStorageClassWorkgroup) return true;
  for (const Node* node = TargetsOf(r, pointer).first; node != nullptr; node = node->next) {
    const Node* array = ArrayAround(r, *node);
    if (array == nullptr) continue;
    const uint32_t given = array->type->decorations->stride;
    if (stride == (given != kAbsent ? given : r.m[array->type->value].stride)) return true;
  }
  return false;
}

// Of the pointers into a storage buffer, only one to a whole block needs no stride to step.
bool StepsOverBuffers(const TypeInfo& pointer) {
  return pointer.declaration[2] == SpvStorageClassStorageBuffer &&
         pointer.decorations->stride == kAbsent && pointer.element->op() == SpvOpTypeStruct;
}

bool MayBeTarget(const Variable& variable) {
  const TypeInfo& type = *variable.type;
  if (variable.storage_class() == SpvStorageClassWorkgroup) return static_cast<bool>(type.value);
  const TypeInfo& block = type.IsArray() ? *type.element : type;
  return variable.storage_class() == SpvStorageClassStorageBuffer &&
         block.op() == SpvOpTypeStruct && block.value;
}

}  // namespace

Uses& UsesThrough(Reader& r, TypeInfo& pointer) { return TargetsOf(r, pointer).uses; }

void FindPointerTargets(Reader& r, const Declarations& module) {
  for (const Variable* variable : module.variables) {
    const Definition& initializer = r.ids[variable->initializer()];
    if (variable->uses != 0 && initializer.kind == Kind::kVariable)
      initializer.variable->uses |= kReferenced | kEscapes;
  }
  uint32_t next = 1;
  for (Variable* variable : module.variables) {
    if ((variable->uses & kEscapes) == 0 || !MayBeTarget(*variable)) continue;
    variable->first_node = next;
    next = AddNodes(r, {nullptr, variable, variable->type, next, 0, &variable->uses,
                        variable->decorations->Has(Decorations::kNonWritable)});
  }
}

Value AsVariablePointer(Reader& r, uint32_t id) {
  if (IsHandle(r, id)) {
    return r.errors.Unsupported(
        "an image or sampler that is copied, chosen or returned as a value");
  }
  return Pack(r, PositionOf(r, PointerOf(r, id)));
}

Value StepVariablePointer(Reader& r, Instruction inst, TypeInfo& base_type, bool has_element) {
  const Value base = Operand(r, inst[3], kPacked);
  const uint32_t storage_class = base_type.declaration[2];
  Position at{base_type.element,  storage_class,     Index(r, base, 0U), 0,
              Index(r, base, 1U), Index(r, base, 2U)};
  if (!ValueType(r, at.type->WithoutArrays())) return {};
  if (const Value element = has_element ? IndexBits(r, Operand(r, inst[4])) : r.m.U32(0);
      element != r.m.U32(0)) {
    if (!MayStepBy(r, base_type)) {
      return r.errors.Unsupported("OpPtrAccessChain with a stride that no array around it has");
    }
    Value& stepped = StepsOverBuffers(base_type) ? at.buffer : at.index;
    stepped = MultiplyAdd(r, stepped, r.m.U32(1), element);
  }
  for (const uint32_t index : inst.From(has_element ? 5 : 4)) Descend(r, at, Operand(r, index));
  return Pack(r, at);
}

Value ComparePointers(Reader& r, Instruction inst) {
  Value left = Operand(r, inst[3], kPacked);
  const Value right = Operand(r, inst[4], kPacked);
  if (r.failed()) return {};
  if (r.m.IsConstant(left)) left = r.b.Let({}, left);
  if (inst.op() == SpvOpPtrEqual) return (Term(r.b, left) == right).Apply(Op::kAll);
  if (inst.op() == SpvOpPtrNotEqual) return (Term(r.b, left) != right).Apply(Op::kAny);
  const Value distance = (Term(r.b, left) - right)[1];
  return AsInt(r, distance, IntegerLike(r.m[ResultType(r, inst)].scalar, true));
}

Value ForEachTarget(Reader& r, uint32_t id, Uses uses, TypeId result,
                    const std::function<Value(const Pointer&)>& access) {
  Value pointer = Operand(r, id, kPacked);
  if (r.failed() || (result != ir::kVoid && !CheckStorable(r, result))) return {};
  ArenaVector<const Node*> nodes(r.arena);
  const Node* first = TargetsOf(r, *TypeOfPointerValue(r, id)).first;
  // The scan has marked the target that the pointer really has.
  for (const Node* node = first; node != nullptr && r.errors.Spend(8); node = node->next) {
    const Uses allowed = node->variable->uses | (*node->uses & kLeafUses);
    if ((uses & ~allowed) == 0) nodes.push_back(node);
  }
  if (!r.errors.CheckLimit(nodes.size(), r.limits.case_selectors, "a variable pointer is",
                           "targets")) {
    return {};
  }
  if (r.m.IsConstant(pointer)) pointer = r.b.Let({}, pointer);
  const Value index = r.b.Access(pointer, 1U);
  const Value buffer = r.b.Access(pointer, 2U);
  if (nodes.size() == 1) return access(PointerTo(r, *nodes[0], index, buffer));

  const Value variable = result != ir::kVoid ? r.b.Var("pointee", result) : Value{};
  const auto count = static_cast<uint32_t>(nodes.size());
  const ir::Inst choice = r.m[r.b.Switch(r.b.Access(pointer, 0U), count + 1)];
  r.m[choice.block(count)].is_default = true;
  for (uint32_t i = 0; i < count && !r.failed(); ++i) {
    const Node& node = *nodes[count - 1 - i];
    const Value selector = r.m.U32(node.number);
    r.m[choice.block(i)].selectors = r.m.arena.Copy(std::span(&selector, 1));
    r.b.In(choice.block(i), [&] {
      const Value value = access(PointerTo(r, node, index, buffer));
      if (variable) r.b.Store(variable, Coerce(r, value, result));
    });
  }
  return variable ? r.b.Load(variable) : Value{};
}

}  // namespace woad::spirv::reader
