// Runs one workgroup at a time, its invocations in lockstep: each instruction is done for every
// invocation that reaches it before the next one is. Barriers therefore need no waiting, and
// subgroups reconverge wherever structured control flow does.
//
// A fragment shader's workgroup is a square tile of pixels, whose invocations go quad by quad.
#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>
#include <vector>

#include "base/arena_map.h"
#include "interpreter/claims.h"
#include "interpreter/interpret.h"
#include "interpreter/races.h"
#include "interpreter/slot.h"
#include "ir/evaluate.h"
#include "ir/texture_call.h"

namespace woad::interpreter {

struct Job {
  const ir::Module& m;
  const ir::Function& entry_point;
  const RunOptions& options;
  Bindings& bindings;
  Semantics semantics;
};

// What is known of the accesses to memory that several invocations can write.
struct Watch {
  // Each of these is empty if it is not needed.
  AccessHistory history;
  Claims claims;
};

// What the machines of one run share. There is one for each thread.
struct Team {
  bool is_parallel = false;
  // The work must be done again in order.
  std::atomic<bool> has_failed = false;
  // Guards the rest, and the atomics that machines combine.
  std::mutex mutex;
  uint32_t machines = 0;
  uint32_t workgroups_taken = 0;
  uint32_t workgroups_done = 0;
  // By global.
  std::vector<Watch> watches;
};

// For an operator on 32 bits to which C++ gives the evaluator's meaning, a loop that applies it to
// one component. Otherwise null.
using Operator = void (*)(Slot out, Slot a, Slot b, Active active);
Operator NativeOperator(ir::Op op, ir::Scalar scalar);

class Machine {
 public:
  Machine(const Job& job, Team& team, Diagnostics& diagnostics);

  // Each returns whether the run goes on.
  bool Prepare();
  bool MakePictures();
  // Runs workgroups until the team has none left.
  bool Work();
  // Runs every workgroup on other machines. If that may not give what this one would, it leaves the
  // bindings as they were and returns false.
  bool TryThreads(const Job& job);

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
  static constexpr uint64_t kSamplingWork = 4 * kStepWork;

  static constexpr uint32_t kTileSize = 8;
  // What to add to a quad's first invocation for its neighbor.
  static constexpr uint32_t kAcross = 1;
  static constexpr uint32_t kDown = 2;

  // A helper is outside the picture, or discarded. It runs for its neighbors' derivatives, but
  // writes nothing that they can see and makes no mistakes.
  enum class State : uint8_t { kLive, kHelper, kEnded };

  // What is worked out about a value before the run.
  struct Plan {
    // Where its results go, if they are no part of another value.
    uint8_t* storage = nullptr;
    // The zeros that a view out of bounds points to.
    uint8_t* stray_memory = nullptr;
    Operator native = nullptr;
    // Each is for one invocation.
    uint64_t work = 0;
    uint32_t bytes = 0;
    bool is_used = false;
  };

  // What a global is bound to.
  struct Region {
    const ir::Global* global = nullptr;
    uint8_t* data = nullptr;
    size_t bytes = 0;
    // It is a buffer or texture that the shader may write.
    bool is_writable = false;
    BoundTexture* texture = nullptr;
    const BoundSampler* sampler = nullptr;
    Watch* watch = nullptr;
    const Ordering* ordering = nullptr;
  };

  // The targets of jumps: the invocations that wait after a `break` or a `continue`.
  struct Exits {
    Invocations* breaks = nullptr;
    Invocations* continues = nullptr;
    // Of the `if` that takes a yield, and the call that takes a result.
    Slot branch;
    Slot call;
  };

  struct RunningLoop {
    SourcePoint source;
    uint64_t iterations = 0;
  };

  // dispatch.cc
  void JoinTeam();
  void RunWorkgroup(uint32_t index);
  // Whether the team's work will be done again.
  bool IsInVain() const {
    return team_.is_parallel && (team_.has_failed || diagnostics_.has_errors());
  }

  // setup.cc
  bool CheckDispatch();
  bool CheckSupport();
  void Bind(ir::GlobalId id);
  void PlanInstruction(Value value);
  void StartWorkgroup(uint32_t index);
  void WriteInput(uint8_t* to, ir::TypeId type, const ir::IoAttributes& io, uint32_t invocation);
  std::string Describe(uint32_t workgroup, uint32_t invocation) const;
  void WriteConstant(uint8_t* to, Value constant);
  void Allocate(Value value);
  // These stop the run at the memory limit.
  void CountMemory(Value user, uint64_t bytes, std::string_view what = "one workgroup");
  uint8_t* AllocateZeroed(Value user, uint64_t bytes);

  // machine.cc
  void RunBlock(ir::BlockId block, Invocations& active, const Exits& exits);
  void Run(Value value, const ir::Inst& inst, Invocations& active, const Exits& exits);
  void RunBranches(Value value, Invocations& active, Exits exits);
  void RunLoop(const ir::Inst& inst, Invocations& active, Exits exits);
  void RunCall(Value value, Invocations& active);
  void RunTerminator(const ir::Inst& inst, Invocations& active, const Exits& exits);
  void RunBarrier(const ir::Inst& inst, ir::Barrier barrier, const Invocations& active);
  // Whether the run goes on. It stops once `work_` has passed the step limit.
  bool CheckSteps(SourcePoint where) {
    if (work_ / kStepWork > options_.step_limit) StopAtStepLimit(where);
    return !stopped_;
  }
  void StopAtStepLimit(SourcePoint where);

  // compute.cc
  void Assemble(Value value, const ir::Inst& inst, Active active);
  void Compute(Value value, const ir::Inst& inst, Active active);
  void CheckDefined(const ir::Inst& inst, std::span<const ir::Lanes> args, uint32_t invocation);
  static void ReadInto(ir::Lanes& lanes, const uint8_t* from);
  static void Write(uint8_t* to, const ir::Lanes& lanes);

  // memory.cc
  void Declare(Value value, const ir::Inst& inst, Active active);
  void Access(Value value, const ir::Inst& inst, Active active);
  // Reports an index that is out of bounds, and gives the one to use.
  [[gnu::cold]] uint32_t LastElement(const ir::Inst& inst, uint32_t count, uint32_t invocation);
  void Measure(Value value, const ir::Inst& inst, Active active);
  void Load(Value value, const ir::Inst& inst, Active active);
  void Store(const ir::Inst& inst, Active active);
  void StoreParts(uint8_t* to, const uint8_t* from, ir::TypeId type);
  void RunAtomic(Value value, const ir::Inst& inst, Active active);
  void Atomic(Value value, const ir::Inst& inst, uint32_t invocation);
  void AtomicStoreMinMax(const ir::Inst& inst, uint8_t* to, uint32_t invocation);
  void View(Value value, const ir::Inst& inst, Active active);
  bool RecordAccesses(const ir::Inst& inst, Value pointer, AccessKind kind, Active active,
                      uint32_t combining = 0);
  // Stops this machine if another has a claim to the cell.
  void RecordCell(const ir::Inst& inst, const Region& region, size_t cell, AccessKind kind,
                  uint32_t invocation, uint32_t combining) {
    Watch& watch = *region.watch;
    if (!watch.claims.empty()) {
      const uint32_t use = combining != 0 ? combining
                           : Writes(kind) ? Claims::kAnyUse
                                          : Claims::kReading;
      const Claims::Outcome outcome = watch.claims.Claim(cell, number_, use);
      stopped_ |= outcome == Claims::kRefused;
      // A cell that machines may share has no races.
      if (outcome != Claims::kOwned) return;
    }
    if (watch.history.empty() || IsHelper(invocation)) return;
    const MemoryAccess access = {workgroup_number_, invocation, region.ordering->epoch(),
                                 inst.source};
    watch.history.Record(cell, kind, access, *region.ordering, [&](const Race& race) {
      ReportRace(inst, region, cell, kind, invocation, race);
    });
  }
  [[gnu::cold]] void ReportRace(const ir::Inst& inst, const Region& region, size_t cell,
                                AccessKind kind, uint32_t invocation, const Race& race);

  // fragments.cc
  std::array<uint32_t, 2> PixelOf(uint32_t tile_number, uint32_t invocation) const;
  void StartTile(Invocations& active);
  ir::Lanes Interpolate(ir::TypeId type, const ir::IoAttributes& io, uint32_t invocation) const;
  void RunDiscard(Value value, const ir::Inst& inst, Invocations& active);
  void RunDerivative(Value value, const ir::Inst& inst, Active active);
  std::array<float, 4> Difference(Value value, uint32_t invocation, uint32_t axis,
                                  Active active) const;
  void FinishTile();

  // subgroups.cc
  void RunSubgroup(Value value, const ir::Inst& inst, Active members);
  uint32_t ClusterSize(const ir::Inst& inst, uint32_t invocation);
  void RunShuffle(Value value, const ir::Inst& inst, Active members);
  void RunCombination(Value value, const ir::Inst& inst, Active members);

  // Calls `visit` with those of `members` that are in each aligned run of `size` invocations.
  template <typename Visit>
  static void ForEachCluster(Active members, uint32_t size, Visit visit) {
    for (auto first = members.begin(); first != members.end();) {
      const auto end = std::lower_bound(first, members.end(), (*first / size + 1) * size);
      visit(Active(first, end));
      first = end;
    }
  }

  // textures.cc
  void BindTexture(Region& region);
  void BindSampler(Region& region);
  void RunSampling(Value value, const ir::Inst& inst, Active active);
  void RunTexture(Value value, const ir::Inst& inst, Active active);
  void AccessTexture(Value value, const ir::Inst& inst, const ir::TextureCall& call,
                     uint32_t invocation);

  const Slot& SlotOf(Value value) const { return slots_[value.index]; }
  uint8_t* At(Value value, uint32_t invocation) const { return SlotOf(value).At(invocation); }
  template <typename T>
  T Get(Value value, uint32_t invocation) const {
    return Take<T>(At(value, invocation));
  }
  template <typename T>
  void Set(Value value, uint32_t invocation, const T& contents) {
    Put(At(value, invocation), contents);
  }
  // Of an integer scalar or vector.
  int64_t Integer(Value value, uint32_t invocation, uint32_t component = 0) const {
    return Read(m_[value].type, At(value, invocation)).at[component].i();
  }
  static ir::Lanes Read(ir::TypeId type, const uint8_t* from) {
    ir::Lanes lanes{type, {}};
    ReadInto(lanes, from);
    return lanes;
  }
  bool IsHelper(uint32_t invocation) const { return states_[invocation] != State::kLive; }
  // The one that does the work of all, and to which a mistake is reported.
  Active Representative(Active active) const {
    size_t i = 0;
    while (i + 1 < active.size() && IsHelper(active[i])) ++i;
    return active.subspan(i, 1);
  }
  // Gives the slot for a result that depends only on its operands. If the invocations share those,
  // they share it too, and `active` shrinks to one.
  Slot StartResult(Value value, Active& active) {
    const ir::Inst& inst = m_[value];
    const Plan& plan = plans_[value.index];
    const bool is_shared =
        std::ranges::all_of(inst.args(), [&](Value arg) { return SlotOf(arg).stride == 0; });
    if (is_shared) active = Representative(active);
    const Slot& first = SlotOf(inst.arg(0));
    return slots_[value.index] = {plan.storage, is_shared ? 0 : plan.bytes, first.spread,
                                  first.global};
  }

  bool HasReported(const ir::Inst& inst) const { return reported_.Has({inst.source.index, 0}); }
  // An error that does not stop the run. Each instruction reports at most one.
  template <typename... Pieces>
  void Report(const ir::Inst& inst, uint32_t invocation, const Pieces&... pieces) {
    if (!IsHelper(invocation) && reported_.Add({inst.source.index, 0})) {
      diagnostics_.Error(inst.source, pieces..., ", in ", Describe(workgroup_number_, invocation));
    }
  }
  template <typename... Pieces>
  void Stop(SourcePoint where, const Pieces&... pieces) {
    if (!std::exchange(stopped_, true)) diagnostics_.Error(where, pieces...);
  }

  const ir::Module& m_;
  const ir::Function& entry_point_;
  const RunOptions& options_;
  Bindings& bindings_;
  bool target_semantics_;
  Team& team_;
  // Within the team, from 1.
  uint32_t number_ = 0;
  Diagnostics& diagnostics_;

  Arena arena_;
  uint64_t allocated_ = 0;
  // By value.
  std::vector<Slot> slots_;
  std::vector<Plan> plans_;
  // By global. The watches are of workgroup memory.
  std::vector<Region> regions_;
  std::vector<Watch> own_watches_;
  // What the entry point returns.
  Slot outputs_;
  std::array<ir::Lanes, 4> operands_;
  std::array<ir::Lanes, 2> results_;
  std::array<uint32_t, 3> dispatch_ = {1, 1, 1};
  std::array<uint32_t, 3> workgroup_size_ = {1, 1, 1};
  uint32_t workgroup_count_ = 0;
  uint32_t invocation_count_ = 0;
  uint32_t subgroup_size_ = 0;
  // Races are found in cells of 2 to this power of bytes.
  int cell_shift_ = 2;

  uint32_t workgroup_number_ = 0;
  std::array<uint32_t, 3> workgroup_id_ = {};
  std::vector<State> states_;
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
