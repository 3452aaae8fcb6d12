#include "ir/module.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace woad::ir {

Module::Module(const Sizes& expected)
    : types(arena),
      insts_(arena),
      blocks_(arena),
      functions_(1, nullptr, arena),
      globals_(1, nullptr, arena),
      names_(arena),
      constants_(arena, static_cast<uint32_t>(expected.constants)) {
  Reserve(expected);
  insts_.emplace_back();
  AddBlocks(1);
  names_.emplace_back();
}

[[gnu::noinline]] void Module::Reserve(const Sizes& expected) {
#ifdef NDEBUG
  // A debug build lets the table grow, so that HasLostWrite has a chance.
  insts_.reserve(expected.instructions);
#endif
  blocks_.reserve(expected.blocks);
  names_.reserve(expected.names);
  constants_.Reserve(static_cast<uint32_t>(expected.constants));
}

CapabilitySet Module::CapabilitiesOfInstructions() const {
  CapabilitySet needed = held_capabilities_;
  held_scalars_.Any([&](Scalar scalar) {
    needed = needed | CapabilitySet{InfoOf(scalar).capability, InfoOf(scalar).buffer_capability};
    return false;
  });
  return needed;
}

void Module::RetireInstructions() {
  const std::span<const Inst> old = insts_;
  retired_.push_back({old, arena.Copy(old)});
}

bool Module::HasLostWrite() const {
  return std::ranges::any_of(retired_, [](const auto& storage) {
    return std::memcmp(storage[0].data(), storage[1].data(), storage[0].size_bytes()) != 0;
  });
}

void Module::SetArgs(Value value, std::span<const Value> args) {
  Inst& inst = (*this)[value];
  inst.arg_list = arena.Copy(args).data();
  inst.arg_count = static_cast<uint16_t>(args.size());
}

void Module::Replace(Value from, Value to) {
  SetOp(from, Op::kReplaced);
  (*this)[from].immediate = to.index;
}

BlockId Module::AddBlocks(uint32_t count) {
  const BlockId first{block_bound()};
  for (uint32_t i = 0; i < count; ++i) blocks_.emplace_back();
  return first;
}

FunctionId Module::AddFunction(std::string_view name, TypeId return_type) {
  auto* function = arena.New<Function>();
  function->name = name;
  function->return_type = return_type;
  held_scalars_ = held_scalars_ | types[return_type].scalars;
  function->body = AddBlocks(1);
  functions_.push_back(function);
  return {static_cast<uint32_t>(functions_.size() - 1)};
}

Value Module::AddParam(FunctionId function, std::string_view name, TypeId type) {
  std::span<Value>& params = (*this)[function].params;
  const std::span<Value> longer = arena.Array<Value>(params.size() + 1);
  std::copy(params.begin(), params.end(), longer.begin());
  params = longer;
  return params.back() = MakeParam(name, type);
}

GlobalId Module::AddGlobal(std::string_view name, Op op, TypeId type) {
  const GlobalId id{static_cast<uint32_t>(globals_.size())};
  auto* global = arena.New<Global>();
  global->name = name;
  global->value = Add(op, type, {}, id.index);
  globals_.push_back(global);
  return id;
}

GlobalId Module::AddVariable(std::string_view name, TypeId pointer_type) {
  return AddGlobal(name, Op::kGlobal, pointer_type);
}

GlobalId Module::AddOverride(std::string_view name, TypeId type) {
  return AddGlobal(name, Op::kOverride, type);
}

std::string_view Module::NameOf(Value value) const {
  const Inst& inst = (*this)[value];
  if (inst.Is(Op::kGlobal) || inst.Is(Op::kOverride)) return (*this)[inst.global()].name;
  const bool named = inst.Is(Op::kLet) || inst.Is(Op::kVar) || inst.Is(Op::kParam);
  return named ? NameAt(inst.immediate) : std::string_view();
}

inline std::string_view Module::NameAt(uint32_t index) const {
  const Module* owner = this;
  while (index < owner->borrowed_names_) owner = owner->lender_;
  return owner->names_[index - owner->borrowed_names_];
}

void Module::BorrowNames(const Module& lender) {
  lender_ = &lender;
  borrowed_names_ = lender.borrowed_names_ + static_cast<uint32_t>(lender.names_.size());
}

Value Module::Constant(TypeId scalar_type, Number number) {
  const uint64_t hash = HashWord(constants_.seed() * (2 * scalar_type.index + 1), number.bits);
  const uint32_t found = constants_.Find(hash, [&](uint32_t index) {
    return insts_[index].type == scalar_type && insts_[index].constant_bits == number.bits;
  });
  return found != 0 ? Value{found} : AddConstant(scalar_type, number, hash);
}

[[gnu::noinline]] Value Module::AddConstant(TypeId scalar_type, Number number, uint64_t hash) {
  const Value value = AddWithList(Op::kConstant, scalar_type, {}, 0, 0, {});
  insts_.back().constant_bits = number.bits;
  if (scalar_type == kF32 && std::fpclassify(static_cast<float>(number.f())) == FP_SUBNORMAL)
    may_hold_subnormal_f32 = true;
  return {constants_.Add(hash, value.index)};
}

Value Module::Splat(TypeId type, double value) {
  const Type& t = types[type];
  const Number number =
      IsFloat(t.scalar)
          ? Number::Float(RoundTo(t.scalar, value))
          : FromMemoryBits(t.scalar, static_cast<uint64_t>(static_cast<int64_t>(value)));
  const Value lane = Constant(ScalarOf(t.scalar), number);
  const std::array<Value, 4> lanes = {lane, lane, lane, lane};
  return t.width == 1 ? lane : Composite(type, std::span(lanes).first(t.width));
}

Value Module::Zero(TypeId type) {
  if (types[type].Is(TypeKind::kScalar)) return Constant(type, {});
  return {constants_.Intern(
      HashWord(constants_.seed(), type.index),
      [&](uint32_t index) { return insts_[index].type == type && insts_[index].Is(Op::kZero); },
      [&] { return Add(Op::kZero, type, {}).index; })};
}

Value Module::Composite(TypeId type, std::span<const Value> parts) {
  uint64_t hash = HashWord(constants_.seed(), type.index);
  bool all_zero = true;
  for (const Value part : parts) {
    hash = HashWord(hash, part.index);
    const Inst& inst = (*this)[part];
    all_zero &= inst.Is(Op::kZero) || (inst.Is(Op::kConstant) && inst.constant_bits == 0);
  }
  if (all_zero) return Zero(type);
  const auto equals = [&](uint32_t index) {
    const std::span<const Value> other = insts_[index].args();
    return insts_[index].type == type &&
           std::equal(other.begin(), other.end(), parts.begin(), parts.end());
  };
  return {constants_.Intern(hash, equals, [&] { return Add(Op::kComposite, type, parts).index; })};
}

Value Module::Part(Value constant, uint32_t index) {
  const Inst& inst = (*this)[constant];
  return inst.Is(Op::kZero) ? Zero(types.Part(inst.type, index)) : inst.arg(index);
}

Number Module::Lane(Value constant, uint32_t lane) const {
  const Inst& inst = (*this)[constant];
  if (inst.Is(Op::kConstant)) return inst.number();
  if (inst.Is(Op::kZero)) return {};
  const Type& type = types[inst.type];
  if (type.Is(TypeKind::kVector)) return (*this)[inst.arg(lane)].number();
  return Lane(inst.arg(lane / type.width), lane % type.width);
}

}  // namespace woad::ir
