// What happens before instructions run: memory, bindings and the inputs of each workgroup.
#include <algorithm>
#include <bit>
#include <numeric>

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

bool CanRun(Op op) {
  return op != Op::kIntrinsic && kCapabilities.Has(Info(op).capability) &&
         !Has(op, ir::kFragmentOnly | ir::kUsesSampler);
}

std::array<uint32_t, 3> Unflatten(uint32_t index, const std::array<uint32_t, 3>& size) {
  return {index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
}

}  // namespace

bool Interpret(const ir::Module& m, ir::FunctionId entry_point, const RunOptions& options,
               Bindings& bindings, Diagnostics& diagnostics, Semantics semantics) {
  return Machine(m, options, bindings, diagnostics, semantics).Dispatch(m[entry_point]);
}

Machine::Machine(const ir::Module& m, const RunOptions& options, Bindings& bindings,
                 Diagnostics& diagnostics, Semantics semantics)
    : m_(m),
      options_(options),
      bindings_(bindings),
      diagnostics_(diagnostics),
      target_semantics_(semantics == Semantics::kTarget),
      slots_(m.value_bound()),
      variables_(m.value_bound()),
      regions_(m.globals().bound) {}

bool Machine::Dispatch(const ir::Function& entry_point) {
  if (!CheckDispatch(entry_point) || !CheckSupport()) return false;
  for (const ir::GlobalId id : m_.globals()) {
    if (m_[m_[id].value].Is(Op::kGlobal)) Bind(id);
  }
  for (const ir::FunctionId id : m_.functions()) {
    for (const Value param : m_[id].params) Allocate(param);
    ir::Walk(m_, m_[id].body, [&](Value value) {
      const ir::Inst& inst = m_[value];
      Allocate(value);
      for (const Value arg : inst.args()) Allocate(arg);
    });
  }
  const uint32_t workgroups = options_.dispatch[0] * options_.dispatch[1] * options_.dispatch[2];
  while (workgroup_number_ < workgroups && !stopped_) {
    StartWorkgroup(entry_point);
    Invocations active(invocation_count_);
    std::iota(active.begin(), active.end(), 0);
    RunBlock(entry_point.body, active, {});
  }
  return !stopped_;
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

bool Machine::CheckDispatch(const ir::Function& entry_point) {
  uint64_t invocations = 1;
  uint64_t workgroups = 1;
  for (size_t i = 0; i < 3; ++i) {
    workgroup_size_[i] = static_cast<uint32_t>(m_[entry_point.workgroup_size[i]].constant_bits);
    invocations = std::min<uint64_t>(invocations * workgroup_size_[i], UINT32_MAX);
    workgroups = std::min<uint64_t>(workgroups * options_.dispatch[i], UINT32_MAX);
  }
  invocation_count_ = static_cast<uint32_t>(invocations);
  subgroup_size_ = entry_point.subgroup_size
                       ? static_cast<uint32_t>(m_[entry_point.subgroup_size].constant_bits)
                       : options_.subgroup_size;
  if (invocations > kMostInvocations) {
    Stop(entry_point.source, "the size of the workgroup passes the interpreter's limit of ",
         kMostInvocations, " invocations");
  } else if (workgroups == UINT32_MAX) {
    Stop(SourcePoint{}, "the dispatch has 2^32 workgroups or more");
  } else if (!std::has_single_bit(subgroup_size_) || subgroup_size_ < 4 || subgroup_size_ > 128) {
    Stop(SourcePoint{}, "the subgroup size must be a power of two from 4 to 128, not ",
         subgroup_size_);
  }
  return !stopped_;
}

void Machine::CountMemory(Value user, uint64_t bytes) {
  allocated_ += bytes;
  if (allocated_ <= options_.memory_limit || stopped_) return;
  Stop(m_[user].source, "the memory of one workgroup passes the limit of ",
       Counted(options_.memory_limit, "byte"));
  diagnostics_.AddNote(SourcePoint{},
                       "--memory-limit, or RunOptions::memory_limit, raises the limit");
}

uint8_t* Machine::AllocateZeroed(Value user, uint64_t bytes) {
  CountMemory(user, bytes);
  return stopped_ ? nullptr : arena_.Array<uint8_t>(std::max<uint64_t>(bytes, 1)).data();
}

void Machine::Allocate(Value value) {
  Slot& slot = slots_[value.index];
  const ir::Inst& inst = m_[value];
  if (slot.data != nullptr || stopped_) return;
  const uint32_t bytes = SlotBytes(inst.type);
  if (IsConstant(inst.op)) {
    slot.data = AllocateZeroed(value, bytes);
    if (!stopped_) WriteConstant(slot.data, value);
    return;
  }
  slot = {AllocateZeroed(value, uint64_t{bytes} * invocation_count_), bytes};
  const ir::TypeId pointee = m_[inst.type].element;
  if (inst.Is(Op::kVar)) {
    variables_[value.index] = {
        AllocateZeroed(value, uint64_t{m_[pointee].size} * invocation_count_), m_[pointee].size};
  } else if (inst.Is(Op::kBufferView) || inst.Is(Op::kBufferArrayView)) {
    variables_[value.index] = {AllocateZeroed(value, m_[pointee].size), 0};
    cell_bytes_ = std::min(cell_bytes_, 2U);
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
  if (global.Has(ir::kCoherent | ir::kVolatile)) region.history.AllowSharingBetweenWorkgroups();
  for (const ir::Scalar scalar : kEnumerators<ir::Scalar>) {
    if (type.scalars.Has(scalar)) cell_bytes_ = std::min(cell_bytes_, ByteWidth(scalar));
  }
  uint32_t bytes = type.size;
  uint32_t stride = 0;
  if (type.Is(TypeKind::kTexture)) {
    BindTexture(id);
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
    if (type.Has(ir::kRuntimeSized)) bytes = static_cast<uint32_t>(contents.size());
  } else {
    stride = space == AddressSpace::kWorkgroup ? 0 : bytes;
    if (space == AddressSpace::kWorkgroup && options_.find_races) {
      CountMemory(global.value, bytes * RunOptions::kRaceMemoryFactor);
    }
    if (global.initializer) Allocate(global.initializer);
    region.data =
        AllocateZeroed(global.value, stride == 0 ? bytes : uint64_t{bytes} * invocation_count_);
  }
  Allocate(global.value);
  for (uint32_t i = 0; i < invocation_count_ && !stopped_; ++i)
    Set(global.value, i, Pointer{Slot{region.data, stride}.At(i), bytes, id});
}

void Machine::StartWorkgroup(const ir::Function& entry_point) {
  workgroup_id_ = Unflatten(workgroup_number_++, options_.dispatch);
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
      regions_[id.index].history.Clear();
    }
    if (space != AddressSpace::kPrivate && space != AddressSpace::kInput) continue;
    for (uint32_t i = 0; i < invocation_count_; ++i) {
      uint8_t* const data = Get<Pointer>(global.value, i).data;
      work_ += m_[type].size;
      if (global.initializer) {
        std::memcpy(data, At(global.initializer, i), m_[type].size);
      } else {
        std::memset(data, 0, m_[type].size);
      }
      if (space == AddressSpace::kInput) WriteInput(data, type, global.io, i);
    }
  }
  for (size_t k = 0; k < entry_point.params.size(); ++k) {
    const Value param = entry_point.params[k];
    for (uint32_t i = 0; i < invocation_count_; ++i)
      WriteInput(At(param, i), m_[param].type, entry_point.param_io[k], i);
  }
}

void Machine::WriteInput(uint8_t* to, ir::TypeId type, const ir::IoAttributes& io,
                         uint32_t invocation) {
  if (m_[type].Is(TypeKind::kStruct)) {
    for (const ir::Member& member : m_.types.Members(type))
      WriteInput(to + member.offset, member.type, member.io, invocation);
    return;
  }
  const std::array<uint32_t, 3> local = Unflatten(invocation, workgroup_size_);
  std::array<uint32_t, 3> global{};
  uint32_t global_index = 0;
  for (size_t i = 3; i-- > 0;) {
    global[i] = workgroup_id_[i] * workgroup_size_[i] + local[i];
    global_index = global_index * workgroup_size_[i] * options_.dispatch[i] + global[i];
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
    case BuiltinValue::kNumWorkgroups:         value = options_.dispatch; break;
    case BuiltinValue::kSubgroupInvocationId:  value = {invocation % subgroup_size_}; break;
    case BuiltinValue::kSubgroupSize:          value = {subgroup_size_}; break;
    case BuiltinValue::kSubgroupId:            value = {invocation / subgroup_size_}; break;
    case BuiltinValue::kNumSubgroups:          value = {(invocation_count_ - 1) / subgroup_size_ + 1}; break;
    default:                                   break;
  }
  // clang-format on
  std::memcpy(to, value.data(), std::min<size_t>(m_[type].size, sizeof value));
}

std::string Machine::Describe(uint32_t workgroup, uint32_t invocation) const {
  const auto triple = [](const std::array<uint32_t, 3>& id) {
    return Concat('(', id[0], ", ", id[1], ", ", id[2], ')');
  };
  return Concat("invocation ", triple(Unflatten(invocation, workgroup_size_)), " of workgroup ",
                triple(Unflatten(workgroup - 1, options_.dispatch)));
}

}  // namespace woad::interpreter
