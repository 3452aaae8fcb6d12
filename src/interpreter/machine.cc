// Control flow, and the instructions that compute a value from others.
#include "interpreter/machine.h"

#include <algorithm>
#include <cmath>

#include "base/counted.h"
#include "ir/integers.h"

namespace woad::interpreter {

using ir::Op;
using ir::Scalar;
using ir::TypeKind;

namespace {

// Blocks and calls within one another. The interpreter recurses for each.
constexpr uint32_t kDeepestNesting = 500;

constexpr ir::Barrier kWorkgroupBarrier = {ir::Scope::kWorkgroup, ir::Scope::kWorkgroup,
                                           ir::kWorkgroupMemory};

// Moves `from` into `into`. Both are sorted.
void Reconverge(std::vector<uint32_t>& into, std::vector<uint32_t>& from) {
  if (from.empty()) return;
  const auto middle = into.insert(into.end(), from.begin(), from.end());
  std::inplace_merge(into.begin(), middle, into.end());
  from.clear();
}

uint32_t ByteOffset(const ir::Type& type, uint32_t lane) {
  const uint32_t within = lane % type.width * ByteWidth(type.scalar);
  return type.Is(TypeKind::kMatrix) ? lane / type.width * type.stride + within : within;
}

// Whether an operation on i32 wraps. One with a single operand ignores `b`.
bool Overflows(Op op, int64_t a, int64_t b) {
  if (op == Op::kNegate || op == Op::kAbs) return a == INT32_MIN;
  return !std::in_range<int32_t>(op == Op::kAdd ? a + b : op == Op::kSubtract ? a - b : a * b);
}

}  // namespace

ir::Lanes Machine::Read(ir::TypeId type, const uint8_t* from) {
  ir::Lanes lanes{type, {}};
  const ir::Type& shape = lanes.shape();
  for (uint32_t i = 0, count = lanes.count(); i < count; ++i) {
    uint64_t bits = 0;
    std::memcpy(&bits, from + ByteOffset(shape, i), ByteWidth(shape.scalar));
    lanes.at[i] = FromMemoryBits(shape.scalar, bits);
  }
  return lanes;
}

void Machine::Write(uint8_t* to, const ir::Lanes& lanes) {
  const ir::Type& shape = lanes.shape();
  for (uint32_t i = 0, count = lanes.count(); i < count; ++i) {
    const uint64_t bits = ToMemoryBits(shape.scalar, lanes.at[i]);
    std::memcpy(to + ByteOffset(shape, i), &bits, ByteWidth(shape.scalar));
  }
}

// Leaves in `active` those that reach the end.
void Machine::RunBlock(ir::BlockId block, Invocations& active, const Exits& exits) {
  ++depth_;
  for (const Value value : m_.Instructions(block)) {
    const ir::Inst& inst = m_[value];
    if (depth_ > kDeepestNesting)
      Stop(inst.source, "the nesting of calls and blocks passes the interpreter's limit of ",
           kDeepestNesting);
    if (active.empty()) break;
    work_ += active.size() * (kInstructionWork + inst.arg_count * kItemWork + m_[inst.type].size);
    if (!CheckSteps(inst.source)) break;
    if (inst.Is(Op::kIf) || inst.Is(Op::kSwitch)) {
      RunBranches(value, active, exits);
    } else if (inst.Is(Op::kLoop)) {
      RunLoop(inst, active, exits);
    } else if (inst.Is(Op::kCall)) {
      RunCall(value, active);
    } else if (Has(inst.op, ir::kTerminator)) {
      RunTerminator(inst, active, exits);
    } else if (Has(inst.op, ir::kOrdersMemory)) {
      RunBarrier(inst, ir::BarrierOf(inst), active);
    } else if (inst.Is(Op::kWorkgroupUniformLoad)) {
      RunBarrier(inst, kWorkgroupBarrier, active);
      RunEach(value, inst, active);
      RunBarrier(inst, kWorkgroupBarrier, active);
    } else if (Has(inst.op, ir::kIsSubgroup)) {
      ForEachCluster(active, subgroup_size_,
                     [&](std::span<const uint32_t> members) { RunSubgroup(value, inst, members); });
    } else {
      RunEach(value, inst, active);
    }
  }
  --depth_;
}

void Machine::RunEach(Value value, const ir::Inst& inst, const Invocations& active) {
  for (const uint32_t invocation : active) {
    Run(value, inst, invocation);
    if (!CheckSteps(inst.source)) return;
  }
}

void Machine::RunBranches(Value value, Invocations& active, Exits exits) {
  const ir::Inst& inst = m_[value];
  const auto block_for = [&](uint32_t selector) {
    if (inst.Is(Op::kIf)) return selector != 0 ? 0U : 1U;
    uint32_t otherwise = 0;
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      const ir::Block& block = m_[inst.block(i)];
      if (block.is_default) otherwise = i;
      work_ += block.selectors.size() * kItemWork;
      for (const Value constant : block.selectors) {
        if (static_cast<uint32_t>(m_[constant].constant_bits) == selector) return i;
      }
    }
    return otherwise;
  };
  std::vector<Invocations> by_block(inst.block_count);
  work_ += inst.block_count * kInstructionWork;
  for (const uint32_t invocation : active)
    by_block[block_for(Get<uint32_t>(inst.arg(0), invocation))].push_back(invocation);
  active.clear();
  exits.branch = value;
  if (inst.Is(Op::kSwitch)) exits.breaks = &active;
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    RunBlock(inst.block(i), by_block[i], exits);
    Reconverge(active, by_block[i]);
  }
}

void Machine::RunLoop(const ir::Inst& inst, Invocations& active, Exits exits) {
  RunBlock(inst.initializer(), active, exits);
  Invocations looping = std::exchange(active, {});
  Invocations continuing;
  exits.breaks = &active;
  exits.continues = &continuing;
  loops_.push_back({inst.source});
  while (!looping.empty() && CheckSteps(inst.source)) {
    ++loops_.back().iterations;
    work_ += looping.size() * kStepWork;
    RunBlock(inst.body(), looping, exits);
    Reconverge(looping, continuing);
    RunBlock(inst.continuing(), looping, exits);
  }
  loops_.pop_back();
}

void Machine::RunCall(Value value, const Invocations& active) {
  const ir::Inst& inst = m_[value];
  const ir::Function& callee = m_[inst.callee()];
  work_ += active.size() * kStepWork;
  for (uint32_t i = 0; i < inst.arg_count; ++i) {
    work_ += active.size() * m_.TypeOf(inst.arg(i)).size;
    for (const uint32_t invocation : active) Copy(callee.params[i], inst.arg(i), invocation);
  }
  Invocations within = active;
  RunBlock(callee.body, within, {.call = value});
}

void Machine::RunTerminator(const ir::Inst& inst, Invocations& active, const Exits& exits) {
  const Value destination = inst.Is(Op::kYield)    ? exits.branch
                            : inst.Is(Op::kReturn) ? exits.call
                                                   : Value{};
  for (const uint32_t invocation : active) {
    if (destination && inst.arg_count != 0) Copy(destination, inst.arg(0), invocation);
  }
  if (inst.Is(Op::kBreakIf)) {
    const auto stays = [&](uint32_t invocation) {
      return Get<uint32_t>(inst.arg(0), invocation) == 0;
    };
    const auto first_leaving = std::stable_partition(active.begin(), active.end(), stays);
    Invocations leaving(first_leaving, active.end());
    active.erase(first_leaving, active.end());
    Reconverge(*exits.breaks, leaving);
  } else if (inst.Is(Op::kBreak) || inst.Is(Op::kContinue)) {
    Reconverge(inst.Is(Op::kBreak) ? *exits.breaks : *exits.continues, active);
  } else if (!inst.Is(Op::kYield)) {
    if (inst.Is(Op::kUnreachable))
      Report(inst, active[0], "code that is marked unreachable is reached");
    active.clear();
  }
}

void Machine::RunBarrier(const ir::Inst& inst, ir::Barrier barrier, const Invocations& active) {
  if (barrier.execution == ir::Scope::kWorkgroup && active.size() != invocation_count_) {
    Report(inst, active[0], "only ", active.size(), " of ", invocation_count_, " invocations ",
           active.size() == 1 ? "reaches this barrier" : "reach this barrier together");
  }
  for (size_t bit = 0; bit < orderings_.size(); ++bit) {
    orderings_[bit].PassBarrier(barrier, (barrier.memory >> bit & 1) != 0, active);
  }
}

void Machine::StopAtStepLimit(SourcePoint where) {
  if (stopped_) return;
  const std::string limit = Concat(" passes the limit of ", Counted(options_.step_limit, "step"));
  // The loop that has gone round most often is the likely culprit, wherever the count ran out.
  const auto longest = std::ranges::max_element(loops_, {}, &RunningLoop::iterations);
  if (longest == loops_.end()) {
    Stop(where, "the workgroup", limit);
  } else {
    Stop(longest->source, "this loop", limit, ", in its iteration ", longest->iterations);
  }
  diagnostics_.AddNote(SourcePoint{}, "--step-limit, or RunOptions::step_limit, raises the limit");
}

void Machine::Run(Value value, const ir::Inst& inst, uint32_t invocation) {
  uint8_t* out = At(value, invocation);
  const ir::Type& type = m_[inst.type];
  switch (inst.op) {
    case Op::kLet:
    case Op::kBitcast:
      return Copy(value, inst.arg(0), invocation);
    case Op::kVar: {
      const Slot& memory = variables_[value.index];
      uint8_t* const data = memory.At(invocation);
      work_ += memory.stride;
      std::memset(data, target_semantics_ && inst.HasFlag(ir::kUninitialized) ? kGarbage : 0,
                  memory.stride);
      if (inst.arg_count != 0) std::memcpy(data, At(inst.arg(0), invocation), memory.stride);
      return Set(value, invocation, Pointer{data, memory.stride, {}});
    }
    case Op::kLoad:
    case Op::kWorkgroupUniformLoad: {
      if (type.IsHandle()) return Copy(value, inst.arg(0), invocation);
      const auto pointer = Get<Pointer>(inst.arg(0), invocation);
      RecordAccess(pointer, type.size, AccessKind::kRead, inst, invocation);
      std::memcpy(out, pointer.data, type.size);
      return;
    }
    case Op::kStore:
      return Store(inst, invocation);
    case Op::kAccess:
      return Access(value, inst, invocation);
    case Op::kSwizzle:
      for (uint32_t i = 0; i < type.count; ++i) {
        std::memcpy(out + i * type.stride,
                    At(inst.arg(0), invocation) + inst.swizzle(i) * type.stride, type.stride);
      }
      return;
    case Op::kConstruct:
      for (uint32_t i = 0, part = 0; part < type.count; ++i) {
        // One scalar fills a vector.
        const Value arg = inst.arg(i % inst.arg_count);
        std::memcpy(out + m_.types.OffsetOf(inst.type, part), At(arg, invocation),
                    m_.TypeOf(arg).size);
        part += type.Is(TypeKind::kVector) ? m_.TypeOf(arg).width : 1;
      }
      return;
    case Op::kArrayLength:
    case Op::kBufferLength:
      return Set(value, invocation,
                 Get<Pointer>(inst.arg(0), invocation).bytes / m_.PointeeOf(inst.arg(0)).stride);
    default:
      if (type.Is(TypeKind::kPointer)) return View(value, inst, invocation);
      if (Has(inst.op, ir::kIsAtomic)) return Atomic(value, inst, invocation);
      if (Has(inst.op, ir::kTexture)) return RunTexture(value, inst, invocation);
      Compute(value, inst, invocation);
  }
}

void Machine::Compute(Value value, const ir::Inst& inst, uint32_t invocation) {
  std::array<ir::Lanes, 4> in;
  for (uint32_t i = 0; i < inst.arg_count; ++i) {
    in[i] = Read(m_[inst.arg(i)].type, At(inst.arg(i), invocation));
    work_ += (in[i].count() - 1) * kItemWork;
  }
  const std::span<const ir::Lanes> args(in.data(), inst.arg_count);
  if (target_semantics_) CheckDefined(inst, args, invocation);
  const std::span<const ir::Member> members = m_.types.Members(inst.type);
  std::array<ir::Lanes, 2> results;
  results[0].type = inst.type;
  for (size_t i = 0; i < members.size(); ++i) results[i].type = members[i].type;
  Evaluate(inst.op, args, results);
  Write(At(value, invocation), results[0]);
  if (!members.empty()) Write(At(value, invocation) + members[1].offset, results[1]);
}

// Reports operands that the guards should have ruled out: see raise/shared_passes.h.
void Machine::CheckDefined(const ir::Inst& inst, std::span<const ir::Lanes> args,
                           uint32_t invocation) {
  const Scalar from = args[0].shape().scalar;
  const Scalar to = m_[inst.type].scalar;
  for (uint32_t lane = 0; lane < m_[inst.type].width; ++lane) {
    std::array<ir::Number, 4> n;
    for (size_t i = 0; i < args.size(); ++i) n[i] = args[i].at[args[i].count() == 1 ? 0 : lane];
    const auto holds = [&](Op op, size_t a, size_t b) {
      return ir::ScalarMath().Apply(op, from, n[a], n[b]).i() != 0;
    };
    bool defined = true;
    switch (inst.op) {
      case Op::kAdd:
      case Op::kSubtract:
      case Op::kMultiply:
      case Op::kNegate:
      case Op::kAbs:
        defined = from != Scalar::kI32 || !inst.HasFlag(ir::kUnguarded) ||
                  !Overflows(inst.op, n[0].i(), n[1].i());
        break;
      case Op::kDivide:
      case Op::kRemainder: {
        ir::ScalarMath math;
        math.Apply(inst.op, from, n[0], n[1]);
        const bool has_negative = IsSignedInteger(from) && (n[0].i() < 0 || n[1].i() < 0);
        defined = IsFloat(from) ||
                  (math.fault() == ir::Fault::kNone && !(has_negative && inst.Is(Op::kRemainder)));
        break;
      }
      case Op::kShiftLeft:
      case Op::kShiftRight:
        defined = n[1].i() < InfoOf(from).bits;
        break;
      case Op::kExtractBits:
      case Op::kInsertBits:
        defined = n[args.size() - 2].i() + n[args.size() - 1].i() <= 32;
        break;
      case Op::kClamp:
        defined = holds(Op::kLessEqual, 1, 2);
        break;
      case Op::kSmoothstep:
        defined = holds(Op::kLess, 0, 1);
        break;
      case Op::kConvert:
        if (IsFloat(from) && IsInteger(to)) {
          // In GLSL, not even -0.5 may become a uint.
          const double low = IsSignedInteger(to) ? SmallestOf(to) : 0;
          defined = n[0].f() >= low && n[0].f() < low + std::ldexp(1.0, InfoOf(to).bits);
        }
        break;
      default:
        break;
    }
    if (!defined)
      Report(inst, invocation, '\'', Info(inst.op).spelling,
             "' has operands for which targets leave it undefined");
  }
}

}  // namespace woad::interpreter
