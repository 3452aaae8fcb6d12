#include "ir/static_uses.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "ir/walk.h"

namespace woad::ir {
namespace {

class StaticUseCollector {
 public:
  explicit StaticUseCollector(Module& m)
      : m_(m),
        global_rounds_(m.arena.Array<uint32_t>(m.globals().bound)),
        function_rounds_(m.arena.Array<uint32_t>(m.functions().bound)) {
    if (!m.MayHold(Op::kOverride)) return;
    for (TypeId id{kFixedTypeCount}; id.index < m.types.size(); ++id.index)
      has_cooperative_matrices_ |= m[id].Is(TypeKind::kCooperativeMatrix);
  }

  void AddValue(Value value) {
    const Inst& inst = m_[value];
    if (inst.Is(Op::kGlobal) || inst.Is(Op::kOverride)) AddGlobal(inst.global());
  }

  [[gnu::noinline]] void AddBlock(BlockId block) {
    for (Value value = m_[block].first; value;) {
      const Inst& inst = m_[value];
      value = inst.next;
      for (Value *arg = inst.arg_list, *end = arg + inst.arg_count; arg != end; ++arg) {
        const Inst& operand = m_[*arg];
        if (operand.Is(Op::kGlobal) || operand.Is(Op::kOverride)) {
          AddGlobal(operand.global());
        } else if (operand.Is(Op::kReplaced)) {
          m_.ApplyReplacement(*arg);
          AddValue(*arg);
        }
      }
      // Any value may be the only one whose shape names an override.
      if (has_cooperative_matrices_) [[unlikely]] {
        AddType(inst.type);
        for (const Value arg : inst.args()) AddType(m_[arg].type);
      }
      if (inst.Is(Op::kVar)) {
        AddType(inst.type);
      } else if (inst.Is(Op::kCall)) {
        AddFunction(inst.callee());
      }
      for (uint32_t i = 0; i < inst.block_count; ++i) AddBlock(inst.block(i));
    }
  }

  void AddType(TypeId id) {
    const Type& type = m_[id];
    if (!type.Is(TypeKind::kPointer) && !type.Is(TypeKind::kBindingArray) &&
        !type.Has(kOverrideSized | kHasCooperativeMatrix))
      return;
    if (type.Is(TypeKind::kStruct)) {
      // Structs can double at each level.
      struct_rounds_.resize(m_.types.size());
      if (std::exchange(struct_rounds_[id.index], round_) == round_) return;
    }
    if (type.Is(TypeKind::kCooperativeMatrix)) {
      AddValue(m_.types.ShapeOf(id).rows);
      AddValue(m_.types.ShapeOf(id).columns);
    }
    AddValue(type.count_override);
    AddType(type.element);
    for (const Member& member : m_.types.Members(id)) AddType(member.type);
  }

  StaticUses Take() {
    const StaticUses static_uses{m_.arena.Copy<GlobalId>(globals_),
                                 m_.arena.Copy<FunctionId>(functions_)};
    globals_.clear();
    functions_.clear();
    ++round_;
    return static_uses;
  }

 private:
  void AddGlobal(GlobalId id) {
    if (global_rounds_[id.index] == round_) [[likely]]
      return;
    global_rounds_[id.index] = round_;
    globals_.push_back(id);
  }

  void AddFunction(FunctionId id) {
    if (std::exchange(function_rounds_[id.index], round_) != round_) functions_.push_back(id);
  }

  Module& m_;
  bool has_cooperative_matrices_ = false;
  uint32_t round_ = 1;
  std::span<uint32_t> global_rounds_;
  std::span<uint32_t> function_rounds_;
  ArenaVector<uint32_t> struct_rounds_{m_.arena};
  ArenaVector<GlobalId> globals_{m_.arena};
  ArenaVector<FunctionId> functions_{m_.arena};
};

}  // namespace

void DeriveStaticUses(Module& m) {
  StaticUseCollector collector(m);
  for (const GlobalId id : m.globals()) {
    Global& global = m[id];
    collector.AddType(m[global.value].type);
    collector.AddValue(global.initializer);
    if (global.default_value) collector.AddBlock(global.default_value);
    global.static_uses = collector.Take();
  }
  for (const FunctionId id : m.functions()) {
    Function& function = m[id];
    for (const GlobalId global : function.static_uses.globals) {
      if (function.is_entry_point() && IsStageIo(m.TypeOf(m[global].value).space))
        collector.AddValue(m[global].value);
    }
    for (const Value size : function.workgroup_size) collector.AddValue(size);
    collector.AddValue(function.subgroup_size);
    for (const Value param : function.params) collector.AddType(m[param].type);
    collector.AddBlock(function.body);
    function.static_uses = collector.Take();
  }
}

StaticUseFinder::StaticUseFinder(const Module& m, Arena& arena)
    : m_(m),
      function_rounds_(arena.Array<uint32_t>(m.functions().bound)),
      global_rounds_(arena.Array<uint32_t>(m.globals().bound)),
      functions_(arena),
      globals_(arena) {}

void StaticUseFinder::Add(const StaticUses& static_uses) {
  for (const FunctionId id : static_uses.functions) {
    if (std::exchange(function_rounds_[id.index], round_) != round_) functions_.push_back(id);
  }
  for (const GlobalId id : static_uses.globals) {
    if (std::exchange(global_rounds_[id.index], round_) != round_) globals_.push_back(id);
  }
}

std::span<const GlobalId> StaticUseFinder::Find(std::span<const FunctionId> functions) {
  ++round_;
  functions_.clear();
  globals_.clear();
  Add({{}, functions});
  // Both lists grow as they are read.
  for (size_t i = 0; i < functions_.size(); ++i) Add(m_[functions_[i]].static_uses);
  for (size_t i = 0; i < globals_.size(); ++i) Add(m_[globals_[i]].static_uses);
  Sort(globals_, &GlobalId::index);
  return globals_;
}

}  // namespace woad::ir
