// Runs one workgroup at a time, its invocations in lockstep: each instruction is done for every
// invocation that reaches it before the next one is. Barriers therefore need no waiting, and
// subgroups reconverge wherever structured control flow does.
//
// WGSL has no recursion, so each value has one slot for each invocation. A slot holds its value in
// its memory layout.
#pragma once

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "base/arena_map.h"
#include "interpreter/interpret.h"
#include "interpreter/races.h"
#include "ir/evaluate.h"

namespace woad::interpreter {

class Machine {
 public:
  Machine(const ir::Module& m, const RunOptions& options, Bindings& bindings,
          Diagnostics& diagnostics, Semantics semantics);

  bool Dispatch(const ir::Function& entry_point);

 private:
  using Value = ir::Value;
  // Local invocation indices, in rising order.
  using Invocations = std::vector<uint32_t>;

  static constexpr uint8_t kGarbage = 0x5B;

  // Work is measured in bytes copied. These give the cost of other things in that unit.
  static constexpr uint64_t kStepWork = 256;
  static constexpr uint64_t kInstructionWork = 32;
  // An operand, a case selector, a component or part of a value, or a cell that is checked for
  // races.
  static constexpr uint64_t kItemWork = 8;

  struct Slot {
    uint8_t* At(uint32_t invocation) const { return data + size_t{stride} * invocation; }

    uint8_t* data = nullptr;
    // From one invocation's copy to the next. 0 if they share one.
    uint32_t stride = 0;
  };

  struct Pointer {
    uint8_t* data;
    // How far the variable, or the view of it, reaches from `data`.
    uint32_t bytes;
    // None for a function's variables.
    ir::GlobalId global;
  };

  // What a global is bound to.
  struct Region {
    uint8_t* data = nullptr;
    BoundTexture* texture = nullptr;
    // Used only for memory that several invocations can write.
    AccessHistory history;
  };

  // The targets of jumps: the invocations that wait after a `break` or a `continue`.
  struct Exits {
    Invocations* breaks = nullptr;
    Invocations* continues = nullptr;
    // The `if` that takes a yield, and the call that takes a result.
    Value branch;
    Value call;
  };

  struct RunningLoop {
    SourcePoint source;
    uint64_t iterations = 0;
  };

  // setup.cc
  bool CheckDispatch(const ir::Function& entry_point);
  bool CheckSupport();
  void Bind(ir::GlobalId id);
  void StartWorkgroup(const ir::Function& entry_point);
  void WriteInput(uint8_t* to, ir::TypeId type, const ir::IoAttributes& io, uint32_t invocation);
  std::string Describe(uint32_t workgroup, uint32_t invocation) const;
  void WriteConstant(uint8_t* to, Value constant);
  void Allocate(Value value);
  // These stop the run at the memory limit.
  void CountMemory(Value user, uint64_t bytes);
  uint8_t* AllocateZeroed(Value user, uint64_t bytes);

  // machine.cc
  void RunBlock(ir::BlockId block, Invocations& active, const Exits& exits);
  void RunBranches(Value value, Invocations& active, Exits exits);
  void RunLoop(const ir::Inst& inst, Invocations& active, Exits exits);
  void RunCall(Value value, const Invocations& active);
  void RunTerminator(const ir::Inst& inst, Invocations& active, const Exits& exits);
  void RunBarrier(const ir::Inst& inst, ir::Barrier barrier, const Invocations& active);
  void RunEach(Value value, const ir::Inst& inst, const Invocations& active);
  // Whether the run goes on. It stops once `work_` has passed the step limit.
  bool CheckSteps(SourcePoint where) {
    if (work_ / kStepWork > options_.step_limit) StopAtStepLimit(where);
    return !stopped_;
  }
  void StopAtStepLimit(SourcePoint where);
  void Run(Value value, const ir::Inst& inst, uint32_t invocation);
  void Compute(Value value, const ir::Inst& inst, uint32_t invocation);
  void CheckDefined(const ir::Inst& inst, std::span<const ir::Lanes> args, uint32_t invocation);

  // memory.cc
  void Access(Value value, const ir::Inst& inst, uint32_t invocation);
  void Store(const ir::Inst& inst, uint32_t invocation);
  void StoreParts(uint8_t* to, const uint8_t* from, ir::TypeId type);
  void Atomic(Value value, const ir::Inst& inst, uint32_t invocation);
  void AtomicStoreMinMax(const ir::Inst& inst, uint8_t* to, uint32_t invocation);
  void View(Value value, const ir::Inst& inst, uint32_t invocation);
  void RecordAccess(const Pointer& pointer, uint32_t bytes, AccessKind kind, const ir::Inst& inst,
                    uint32_t invocation);
  void RecordCells(ir::GlobalId global, size_t first, size_t end, AccessKind kind,
                   const ir::Inst& inst, uint32_t invocation);

  // subgroups.cc
  void RunSubgroup(Value value, const ir::Inst& inst, std::span<const uint32_t> members);
  uint32_t ClusterSize(const ir::Inst& inst, uint32_t invocation);
  void RunShuffle(Value value, const ir::Inst& inst, std::span<const uint32_t> members);
  void RunCombination(Value value, const ir::Inst& inst, std::span<const uint32_t> members);

  // Calls `visit` with those of `members` that are in each aligned run of `size` invocations.
  template <typename Visit>
  static void ForEachCluster(std::span<const uint32_t> members, uint32_t size, Visit visit) {
    for (auto first = members.begin(); first != members.end();) {
      const auto end = std::lower_bound(first, members.end(), (*first / size + 1) * size);
      visit(std::span<const uint32_t>(first, end));
      first = end;
    }
  }

  // textures.cc
  void BindTexture(ir::GlobalId id);
  void RunTexture(Value value, const ir::Inst& inst, uint32_t invocation);

  uint8_t* At(Value value, uint32_t invocation) const { return slots_[value.index].At(invocation); }
  template <typename T>
  T Get(Value value, uint32_t invocation) const {
    T result;
    std::memcpy(&result, At(value, invocation), sizeof result);
    return result;
  }
  template <typename T>
  void Set(Value value, uint32_t invocation, const T& contents) {
    std::memcpy(At(value, invocation), &contents, sizeof contents);
  }
  // Of an integer scalar or vector.
  int64_t Integer(Value value, uint32_t invocation, uint32_t component = 0) const {
    return Read(m_[value].type, At(value, invocation)).at[component].i();
  }
  void Copy(Value to, Value from, uint32_t invocation) {
    std::memcpy(At(to, invocation), At(from, invocation), SlotBytes(m_[from].type));
  }
  uint32_t SlotBytes(ir::TypeId id) const {
    return m_[id].Is(ir::TypeKind::kPointer) || m_[id].IsHandle() ? sizeof(Pointer) : m_[id].size;
  }
  static ir::Lanes Read(ir::TypeId type, const uint8_t* from);
  static void Write(uint8_t* to, const ir::Lanes& lanes);

  bool HasReported(const ir::Inst& inst) const { return reported_.Has({inst.source.index, 0}); }
  // An error that does not stop the run. Each instruction reports at most one.
  template <typename... Pieces>
  void Report(const ir::Inst& inst, uint32_t invocation, const Pieces&... pieces) {
    if (reported_.Add({inst.source.index, 0})) {
      diagnostics_.Error(inst.source, pieces..., ", in ", Describe(workgroup_number_, invocation));
    }
  }
  template <typename... Pieces>
  void Stop(SourcePoint where, const Pieces&... pieces) {
    if (!std::exchange(stopped_, true)) diagnostics_.Error(where, pieces...);
  }

  const ir::Module& m_;
  const RunOptions& options_;
  Bindings& bindings_;
  Diagnostics& diagnostics_;
  bool target_semantics_;

  Arena arena_;
  uint64_t allocated_ = 0;
  std::vector<Slot> slots_;
  // By value: the memory of a `var`, or the zeros that a view out of bounds points to.
  std::vector<Slot> variables_;
  std::vector<Region> regions_;
  std::array<uint32_t, 3> workgroup_size_ = {};
  uint32_t invocation_count_ = 0;
  uint32_t subgroup_size_ = 0;
  // Races are found in units of this many bytes.
  uint32_t cell_bytes_ = 4;

  uint32_t workgroup_number_ = 0;
  std::array<uint32_t, 3> workgroup_id_ = {};
  // By bit of ir::MemoryClass.
  std::array<Ordering, std::size(ir::kMemoryClassSpellings)> orderings_;
  uint64_t work_ = 0;
  uint32_t depth_ = 0;
  std::vector<RunningLoop> loops_;
  // The source point of each error, with 0, and the two of each race.
  ArenaSet<std::array<uint32_t, 2>> reported_{arena_};
  bool stopped_ = false;
};

}  // namespace woad::interpreter
