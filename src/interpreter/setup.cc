// What happens before instructions run: memory, bindings and the inputs of each workgroup.
#include <algorithm>
#include <bit>

#include "base/counted.h"
#include "interpreter/machine.h"
#include "ir/operand_rules.h"
#include "ir/walk.h"

namespace woad::interpreter {

using ir::AddressSpace;
using ir::Op;
using ir::TypeKind;

namespace {

constexpr uint64_t kMostInvocations = 16384;

bool CanRun(Op op) { return op != Op::kIntrinsic && kCapabilities.Has(Info(op).capability); }

std::array<uint32_t, 3> Unflatten(uint32_t index, const std::array<uint32_t, 3>& size) {
  return {index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
}

}  // namespace

Machine::Machine(const Job& job, Team& team, Diagnostics& diagnostics)
    : m_(job.m),
      entry_point_(job.entry_point),
      options_(job.options),
      bindings_(job.bindings),
      target_semantics_(job.semantics == Semantics::kTarget),
      team_(team),
      diagnostics_(diagnostics),
      slots_(m_.value_bound()),
      plans_(m_.value_bound()),
      regions_(m_.globals().bound) {}

bool Machine::Prepare() {
  if (!CheckDispatch() || !CheckSupport()) return false;
  for (const ir::GlobalId id : m_.globals()) {
    if (m_[m_[id].value].Is(Op::kGlobal)) Bind(id);
  }
  for (const ir::FunctionId id : m_.functions()) {
    for (const Value param : m_[id].params) Allocate(param);
    ir::Walk(m_, m_[id].body, [&](Value value) { PlanInstruction(value); });
  }
  const uint32_t bytes = m_[entry_point_.return_type].size;
  outputs_ = {AllocateZeroed({}, uint64_t{bytes} * invocation_count_), bytes};
  states_.resize(invocation_count_);
  return !stopped_;
}

void Machine::PlanInstruction(Value value) {
  const ir::Inst& inst = m_[value];
  Allocate(value);
  Plan& plan = plans_[value.index];
  plan.work = kInstructionWork + inst.arg_count * kItemWork + m_[inst.type].size;
  if (inst.Is(Op::kVar)) plan.work += SlotOf(value).spread;
  if (inst.Is(Op::kCall)) plan.work += kStepWork;
  const bool computes =
      Has(inst.op, ir::kIsLanewise | ir::kIsBuiltinFunction) && Has(inst.op, ir::kFolds);
  bool has_matrix = false;
  for (const Value arg : inst.args()) {
    Allocate(arg);
    plans_[arg.index].is_used = true;
    const ir::Type& type = m_.TypeOf(arg);
    has_matrix |= type.Is(TypeKind::kMatrix);
    if (inst.Is(Op::kCall)) plan.work += type.size;
    if (computes) plan.work += (type.width * type.columns() - 1) * kItemWork;
  }
  if (computes && !has_matrix && !(target_semantics_ && inst.HasFlag(ir::kUnguarded)))
    plan.native = NativeOperator(inst.op, m_.TypeOf(inst.arg(0)).scalar);
}

bool Machine::CheckSupport() {
  for (const ir::FunctionId id : m_.functions()) {
    ir::Walk(m_, m_[id].body, [&](Value value) {
      const ir::Inst& inst = m_[value];
      if (!CanRun(inst.op))
        Stop(inst.source, "the interpreter cannot run '", Info(inst.op).spelling, '\'');
    });
  }
  return !stopped_;
}

bool Machine::CheckDispatch() {
  uint64_t invocations = 1;
  uint64_t workgroups = 1;
  for (size_t i = 0; i < 3; ++i) {
    if (!options_.size) {
      workgroup_size_[i] = static_cast<uint32_t>(m_[entry_point_.workgroup_size[i]].constant_bits);
      dispatch_[i] = options_.dispatch[i];
    } else if (i < 2) {
      workgroup_size_[i] = kTileSize;
      dispatch_[i] = static_cast<uint32_t>(ir::RoundUp((*options_.size)[i], kTileSize) / kTileSize);
    }
    invocations = std::min<uint64_t>(invocations * workgroup_size_[i], UINT32_MAX);
    workgroups = std::min<uint64_t>(workgroups * dispatch_[i], UINT32_MAX);
  }
  invocation_count_ = static_cast<uint32_t>(invocations);
  workgroup_count_ = static_cast<uint32_t>(workgroups);
  subgroup_size_ = entry_point_.subgroup_size
                       ? static_cast<uint32_t>(m_[entry_point_.subgroup_size].constant_bits)
                       : options_.subgroup_size;
  if (invocations > kMostInvocations) {
    Stop(entry_point_.source, "the size of the workgroup passes the interpreter's limit of ",
         kMostInvocations, " invocations");
  } else if (workgroups == UINT32_MAX) {
    Stop(SourcePoint{}, "the dispatch has 2^32 workgroups or more");
  } else if (!std::has_single_bit(subgroup_size_) || subgroup_size_ < 4 || subgroup_size_ > 128) {
    Stop(SourcePoint{}, "the subgroup size must be a power of two from 4 to 128, not ",
         subgroup_size_);
  }
  return !stopped_;
}

void Machine::CountMemory(Value user, uint64_t bytes, std::string_view what) {
  allocated_ += bytes;
  if (allocated_ <= options_.memory_limit || stopped_) return;
  Stop(m_[user].source, "the memory of ", what, " passes the limit of ",
       Counted(options_.memory_limit, "byte"));
  diagnostics_.AddNote(SourcePoint{},
                       "--memory-limit, or RunOptions::memory_limit, raises the limit");
}

uint8_t* Machine::AllocateZeroed(Value user, uint64_t bytes) {
  CountMemory(user, bytes);
  return stopped_ ? nullptr : arena_.Array<uint8_t>(std::max<uint64_t>(bytes, 1)).data();
}

void Machine::Allocate(Value value) {
  Plan& plan = plans_[value.index];
  const ir::Inst& inst = m_[value];
  if (plan.storage != nullptr || stopped_) return;
  const ir::Type& type = m_[inst.type];
  plan.bytes = type.Is(TypeKind::kPointer) ? sizeof(Pointer) : type.size;
  const bool is_shared = IsConstant(inst.op) || inst.Is(Op::kVar) || inst.Is(Op::kGlobal);
  plan.storage = AllocateZeroed(value, uint64_t{plan.bytes} * (is_shared ? 1 : invocation_count_));
  slots_[value.index] = {plan.storage, is_shared ? 0 : plan.bytes};
  if (stopped_) return;
  const uint32_t pointee_bytes = m_[type.element].size;
  if (IsConstant(inst.op)) {
    WriteConstant(plan.storage, value);
  } else if (inst.Is(Op::kVar)) {
    slots_[value.index].spread = pointee_bytes;
    Set(value, 0,
        Pointer{AllocateZeroed(value, uint64_t{pointee_bytes} * invocation_count_), pointee_bytes,
                false});
  } else if (inst.Is(Op::kBufferView) || inst.Is(Op::kBufferArrayView)) {
    plan.stray_memory = AllocateZeroed(value, pointee_bytes);
    cell_shift_ = std::min(cell_shift_, 1);
  }
}

void Machine::WriteConstant(uint8_t* to, Value constant) {
  const ir::Inst& inst = m_[constant];
  work_ += kInstructionWork;
  if (!CheckSteps(inst.source)) return;
  if (inst.Is(Op::kConstant)) return Write(to, {inst.type, {inst.number()}});
  for (uint32_t i = 0; i < inst.arg_count; ++i)
    WriteConstant(to + m_.types.OffsetOf(inst.type, i), inst.arg(i));
}

void Machine::Bind(ir::GlobalId id) {
  const ir::Global& global = m_[id];
  const AddressSpace space = m_.TypeOf(global.value).space;
  const ir::Type& type = m_.PointeeOf(global.value);
  Region& region = regions_[id.index];
  region.global = &global;
  for (const ir::Scalar scalar : kEnumerators<ir::Scalar>) {
    if (type.scalars.Has(scalar))
      cell_shift_ = std::min(cell_shift_, std::countr_zero(ByteWidth(scalar)));
  }
  uint32_t bytes = type.size;
  uint32_t spread = 0;
  if (type.Is(TypeKind::kTexture)) {
    BindTexture(region);
  } else if (type.Is(TypeKind::kSampler)) {
    BindSampler(region);
  } else if (ir::IsBufferSpace(space)) {
    const auto bound = std::ranges::find(bindings_.buffers, global.binding, &BoundBuffer::binding);
    const SourcePoint where = m_[global.value].source;
    if (global.has_binding && bound == bindings_.buffers.end())
      return Stop(where, "no buffer is given for '", global.name, '\'');
    std::vector<uint8_t>& contents = global.has_binding ? bound->bytes : bindings_.immediate_data;
    const uint64_t needed = SmallestSize(m_.types, m_.TypeOf(global.value).element);
    if (contents.size() < needed)
      return Stop(where, '\'', global.name, "' needs ", needed, " bytes, but is given ",
                  contents.size());
    if (contents.size() > UINT32_MAX)
      return Stop(where, '\'', global.name, "' is given 4 GiB or more");
    region.data = contents.data();
    region.bytes = contents.size();
    region.is_writable =
        ir::IsWritable(m_.TypeOf(global.value).access) && space == AddressSpace::kStorage;
    if (type.Has(ir::kRuntimeSized)) bytes = static_cast<uint32_t>(contents.size());
  } else {
    spread = space == AddressSpace::kWorkgroup ? 0 : bytes;
    if (space == AddressSpace::kWorkgroup && options_.find_races) {
      CountMemory(global.value, bytes * RunOptions::kRaceMemoryFactor);
    }
    if (global.initializer) Allocate(global.initializer);
    region.bytes = bytes;
    region.data =
        AllocateZeroed(global.value, spread == 0 ? bytes : uint64_t{bytes} * invocation_count_);
  }
  Allocate(global.value);
  if (stopped_) return;
  slots_[global.value.index].spread = spread;
  slots_[global.value.index].global = id;
  Set(global.value, 0, Pointer{region.data, bytes, false});
}

void Machine::StartWorkgroup(uint32_t index) {
  workgroup_id_ = Unflatten(index, dispatch_);
  workgroup_number_ = index + 1;
  work_ = 0;
  for (Ordering& ordering : orderings_) ordering.StartWorkgroup(invocation_count_, subgroup_size_);
  for (const ir::GlobalId id : m_.globals()) {
    const ir::Global& global = m_[id];
    const AddressSpace space = m_.TypeOf(global.value).space;
    const ir::TypeId type = m_.TypeOf(global.value).element;
    if (!m_[global.value].Is(Op::kGlobal)) continue;
    if (space == AddressSpace::kWorkgroup) {
      work_ += m_[type].size;
      std::memset(regions_[id.index].data, target_semantics_ ? kGarbage : 0, m_[type].size);
    }
    if (space != AddressSpace::kPrivate && space != AddressSpace::kInput) continue;
    for (uint32_t i = 0; i < invocation_count_; ++i) {
      uint8_t* const data = Slot{regions_[id.index].data, m_[type].size}.At(i);
      work_ += m_[type].size;
      if (global.initializer) {
        std::memcpy(data, At(global.initializer, i), m_[type].size);
      } else {
        std::memset(data, 0, m_[type].size);
      }
      if (space == AddressSpace::kInput) WriteInput(data, type, global.io, i);
    }
  }
  for (size_t k = 0; k < entry_point_.params.size(); ++k) {
    const Value param = entry_point_.params[k];
    for (uint32_t i = 0; i < invocation_count_; ++i)
      WriteInput(At(param, i), m_[param].type, entry_point_.param_io[k], i);
  }
}

void Machine::WriteInput(uint8_t* to, ir::TypeId type, const ir::IoAttributes& io,
                         uint32_t invocation) {
  if (m_[type].Is(TypeKind::kStruct)) {
    for (const ir::Member& member : m_.types.Members(type))
      WriteInput(to + member.offset, member.type, member.io, invocation);
    return;
  }
  if (options_.size && (io.has_location() || io.builtin == BuiltinValue::kPosition))
    return Write(to, Interpolate(type, io, invocation));
  const std::array<uint32_t, 3> local = Unflatten(invocation, workgroup_size_);
  std::array<uint32_t, 3> global{};
  uint32_t global_index = 0;
  for (size_t i = 3; i-- > 0;) {
    global[i] = workgroup_id_[i] * workgroup_size_[i] + local[i];
    global_index = global_index * workgroup_size_[i] * dispatch_[i] + global[i];
  }
  std::array<uint32_t, 3> value{};
  // clang-format off
  switch (io.builtin) {
    case BuiltinValue::kLocalInvocationId:     value = local; break;
    case BuiltinValue::kLocalInvocationIndex:  value = {invocation}; break;
    case BuiltinValue::kGlobalInvocationId:    value = global; break;
    case BuiltinValue::kGlobalInvocationIndex: value = {global_index}; break;
    case BuiltinValue::kWorkgroupId:           value = workgroup_id_; break;
    case BuiltinValue::kWorkgroupIndex:        value = {workgroup_number_ - 1}; break;
    case BuiltinValue::kNumWorkgroups:         value = dispatch_; break;
    case BuiltinValue::kSubgroupInvocationId:  value = {invocation % subgroup_size_}; break;
    case BuiltinValue::kSubgroupSize:          value = {subgroup_size_}; break;
    case BuiltinValue::kSubgroupId:            value = {invocation / subgroup_size_}; break;
    case BuiltinValue::kNumSubgroups:          value = {(invocation_count_ - 1) / subgroup_size_ + 1}; break;
    case BuiltinValue::kFrontFacing:
    case BuiltinValue::kSampleMask:            value = {1}; break;
    default:                                   break;
  }
  // clang-format on
  std::memcpy(to, value.data(), std::min<size_t>(m_[type].size, sizeof value));
}

std::string Machine::Describe(uint32_t workgroup, uint32_t invocation) const {
  const auto triple = [](const std::array<uint32_t, 3>& id) {
    return Concat('(', id[0], ", ", id[1], ", ", id[2], ')');
  };
  if (options_.size) {
    const auto [x, y] = PixelOf(workgroup, invocation);
    return Concat("pixel (", x, ", ", y, ')');
  }
  return Concat("invocation ", triple(Unflatten(invocation, workgroup_size_)), " of workgroup ",
                triple(Unflatten(workgroup - 1, dispatch_)));
}

}  // namespace woad::interpreter
