#include "ir/specialize.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "ir/builder.h"
#include "ir/fold.h"
#include "ir/operand_rules.h"

namespace woad::ir {

class Specializer::Copier {
 public:
  Copier(Specializer& owner, const Specialization& request, Module& out, Diagnostics& diagnostics)
      : owner_(owner),
        in_(owner.source_),
        out_(out),
        values_(owner.values_.data()),
        request_(request),
        diagnostics_(diagnostics),
        b_(out),
        folder_(out, UINT32_MAX),
        pending_(out.arena),
        round_(++owner.round_),
        has_overrides_(in_.MayHold(Op::kOverride)) {}

  bool Run() {
    out_.source = in_.source;
    out_.BorrowNames(in_);
    out_.enabled = in_.enabled;
    out_.uniformity_checked = in_.uniformity_checked;
    out_.may_be_precise = in_.may_be_precise;
    out_.may_be_relaxed = in_.may_be_relaxed;
    out_.may_list_roles = in_.may_list_roles;
    for (const OverrideSetting& setting : request_.overrides) {
      const Value value = in_[setting.id].value;
      Bind(value, out_.Constant(in_[value].type, setting.value));
    }
    if (request_.keep_unused_globals) {
      for (const GlobalId id : in_.globals()) CopyGlobal(id);
    } else {
      for (const GlobalId id : owner_.static_uses_.Find(request_.functions)) CopyGlobal(id);
    }
    if (failed_) return false;
    for (const FunctionId id : request_.functions) Map(id);
    // The list grows as calls are met.
    for (size_t i = 0; i < pending_.size(); ++i) CopyFunction(pending_[i]);
    if (request_.keep_unused_globals) {
      for (const FunctionId id : pending_) out_[Map(id)].static_uses = Map(in_[id].static_uses);
    }
    return !failed_;
  }

 private:
  template <typename... Pieces>
  void Fail(SourcePoint where, const Pieces&... pieces) {
    diagnostics_.Error(where, pieces...);
    failed_ = true;
  }

  // For a constant, a global or an override.
  Value Bind(Value from, Value to) {
    owner_.shared_values_.push_back(from);
    return values_[from.index] = to;
  }

  Value Map(Value value) {
    const Value copy = values_[value.index];
    if (!copy) [[unlikely]]
      return CopyConstant(value);
    return copy;
  }

  [[gnu::noinline]] Value CopyConstant(Value value) {
    if (!value) return {};
    const Inst& inst = in_[value];
    if (inst.Is(Op::kConstant)) return Bind(value, out_.Constant(inst.type, inst.number()));
    if (inst.Is(Op::kZero)) return Bind(value, out_.Zero(Map(inst.type)));
    const std::span<Value> parts = out_.arena.Copy<Value>(inst.args());
    for (Value& part : parts) part = Map(part);
    return Bind(value, out_.Composite(Map(inst.type), parts));
  }

  TypeId Map(TypeId id) {
    if (id.index < kFixedTypeCount) return id;
    Entry& entry = owner_.types_[id.index];
    if (entry.round != round_) [[unlikely]]
      entry = {round_, CopyType(id).index};
    return {entry.index};
  }

  [[gnu::noinline]] TypeId CopyType(TypeId id) {
    const Type& type = in_[id];
    Types& types = out_.types;
    const Value open_count = Map(type.count_override);
    const bool open = open_count && !out_.IsConstant(open_count);
    const uint32_t count = open_count && !open ? Count(type, open_count) : type.count;
    switch (type.kind) {
      case TypeKind::kArray: {
        const TypeId element = Map(type.element);
        // In SPIR-V an override may size the element too.
        const uint32_t stride = in_[type.element].Has(kOverrideSized)
                                    ? std::max(type.stride, types.NaturalStride(element))
                                    : type.stride;
        return open ? types.OverrideSizedArray(element, open_count, stride)
                    : types.Array(element, count, stride);
      }
      case TypeKind::kBuffer:
        return open ? types.OverrideSizedBuffer(open_count) : types.Buffer(count);
      case TypeKind::kStruct:
        return CopyStruct(id);
      case TypeKind::kAtomic:
        return types.Atomic(type.element);
      case TypeKind::kPointer:
        return types.Pointer(type.space, Map(type.element), type.access);
      case TypeKind::kSampler:
        return types.Sampler(type.comparison);
      case TypeKind::kBindingArray:
        return types.BindingArray(Map(type.element), count, open ? open_count : Value{});
      case TypeKind::kAccelerationStructure:
        return types.AccelerationStructure();
      case TypeKind::kRayQuery:
        return types.RayQuery();
      case TypeKind::kCooperativeMatrix: {
        const CooperativeShape shape = in_.types.ShapeOf(id);
        return types.CooperativeMatrix(type.scalar,
                                       {Map(shape.rows), Map(shape.columns), shape.use});
      }
      default:
        return type.IsStorageTexture() ? types.StorageTexture(type.texture, type.dim, type.format,
                                                              type.access, type.scalar)
                                       : types.Texture(type.texture, type.dim, type.scalar);
    }
  }

  uint32_t Count(const Type& type, Value constant) {
    const int64_t count = out_[constant].number().i();
    const SourcePoint where = in_[type.count_override].source;
    const int64_t multiple = in_.enabled.Has(Feature::kF16) ? 2 : 4;
    // GLSL shaders size an array at 0 in the variants that do not use it, and drivers take that.
    if (count == 0 && type.Is(TypeKind::kArray) && !in_.uniformity_checked) return 1;
    if (count <= 0) {
      Fail(where, "with these overrides the size is ", count, ", but it must be positive");
    } else if (type.Is(TypeKind::kBuffer) && count % multiple != 0) {
      Fail(where, "with these overrides the buffer has ", count,
           " bytes, but it must have a multiple of ", multiple);
    } else if (count > UINT32_MAX / std::max(type.stride, 1U)) {
      Fail(where, "with these overrides the array has ", count,
           " elements, which is 4 GiB or more");
    } else {
      return static_cast<uint32_t>(count);
    }
    return 4;
  }

  TypeId CopyStruct(TypeId id) {
    const StructInfo& info = in_.types.Info(id);
    if (info.result_of != ResultStruct::kNone) {
      return out_.types.BuiltinResult(info.result_of, info.members[0].type);
    }
    const std::span<Member> members = out_.arena.Copy(info.members);
    // SPIR-V may size a member with an override, and those after it must then make room.
    const bool grows = in_[id].Has(kOverrideSized);
    uint64_t end = 0;
    for (Member& member : members) {
      member.type = Map(member.type);
      if (grows && member.offset < end) {
        member.offset = static_cast<uint32_t>(
            std::min<uint64_t>(RoundUp(end, out_[member.type].align), UINT32_MAX));
      }
      end = uint64_t{member.offset} + out_[member.type].size;
    }
    const uint64_t size = std::max<uint64_t>(in_[id].size, RoundUp(end, in_[id].align));
    return out_.types.Struct(info.name, members,
                             static_cast<uint32_t>(std::min<uint64_t>(size, UINT32_MAX)),
                             in_[id].align);
  }

  [[gnu::noinline]] FunctionId Map(FunctionId id) {
    Entry& entry = owner_.functions_[id.index];
    if (entry.round != round_) {
      entry = {round_, out_.AddFunction(in_[id].name, Map(in_[id].return_type)).index};
      pending_.push_back(id);
    }
    return {entry.index};
  }

  StaticUses Map(const StaticUses& static_uses) {
    const std::span<GlobalId> globals = out_.arena.Array<GlobalId>(static_uses.globals.size());
    size_t count = 0;
    for (const GlobalId id : static_uses.globals) {
      const Value value = Map(in_[id].value);
      if (!out_.IsConstant(value)) globals[count++] = out_[value].global();
    }
    const std::span<FunctionId> functions = out_.arena.Copy(static_uses.functions);
    for (FunctionId& id : functions) id = Map(id);
    return {globals.first(count), functions};
  }

  void CopyGlobal(GlobalId id) {
    const Global& global = in_[id];
    const Inst& inst = in_[global.value];
    if (values_[global.value.index] || (failed_ && !inst.Is(Op::kOverride))) return;
    GlobalId copy;
    BlockId default_value;
    if (inst.Is(Op::kGlobal)) {
      copy = out_.AddVariable(global.name, Map(inst.type));
    } else {
      Value value;
      if (global.default_value) {
        default_value = out_.AddBlocks(1);
        b_.AppendTo(default_value);
        value = CopyAndFold(global.default_value, true);
      } else if (!request_.keep_overrides) {
        Fail(inst.source, "override '", global.name, "' has no default, so it needs a value");
        value = out_.Zero(Map(inst.type));
      }
      if (value && out_.IsConstant(value) && (!request_.keep_overrides || global.name.empty())) {
        Bind(global.value, value);
        return;
      }
      if (value) b_.Yield(value);
      copy = out_.AddOverride(global.name, Map(inst.type));
    }
    const Value value = Bind(global.value, out_[copy].value);
    out_[value].source = inst.source;
    out_[value].flags = inst.flags;
    out_[copy] = global;
    out_[copy].value = value;
    out_[copy].static_uses = {};
    out_[copy].shares_id_of = {};
    out_[copy].initializer = Map(global.initializer);
    out_[copy].default_value = default_value;
  }

  void CopyFunction(FunctionId id) {
    const Function& function = in_[id];
    Function& copy = out_[Map(id)];
    const Function fresh = std::exchange(copy, function);
    copy.return_type = fresh.return_type;
    copy.body = fresh.body;
    copy.static_uses = {};
    copy.params = out_.arena.Copy<Value>(function.params);
    for (Value& param : copy.params) {
      const Inst& original = in_[param];
      const Value made = out_.Add(Op::kParam, Map(original.type), {}, original.immediate,
                                  original.flags, original.source);
      values_[param.index] = made;
      param = made;
    }
    if (function.is_entry_point()) {
      copy.param_io = out_.arena.Copy<IoAttributes>(function.param_io);
      for (size_t i = 0; i < 3; ++i) copy.workgroup_size[i] = Map(function.workgroup_size[i]);
      copy.subgroup_size = Map(function.subgroup_size);
      copy.static_uses.globals = MapInterface(function.static_uses.globals);
      CheckSizes(copy);
    }
    CopyBlock(function.body, copy.body);
  }

  // The inputs and outputs among an entry point's static uses.
  std::span<const GlobalId> MapInterface(std::span<const GlobalId> globals) {
    const auto is_io = [&](GlobalId id) { return IsStageIo(in_.TypeOf(in_[id].value).space); };
    const std::span<GlobalId> copies =
        out_.arena.Array<GlobalId>(std::ranges::count_if(globals, is_io));
    size_t count = 0;
    for (const GlobalId id : globals) {
      if (is_io(id)) copies[count++] = out_[Map(in_[id].value)].global();
    }
    return copies;
  }

  void CheckSizes(const Function& function) {
    const auto known = [&](Value size) { return size && out_.IsConstant(size); };
    for (const Value size : function.workgroup_size) {
      if (known(size) && out_[size].number().i() <= 0) {
        Fail(function.source, "with these overrides a workgroup size of '", function.name, "' is ",
             out_[size].number().i(), ", but it must be positive");
      }
    }
    if (!known(function.subgroup_size)) return;
    const int64_t size = out_[function.subgroup_size].number().i();
    if (size <= 0 || !std::has_single_bit(static_cast<uint64_t>(size))) {
      Fail(function.source, "the subgroup size is ", size, ", but it must be a power of two");
    } else if (known(function.workgroup_size[0]) &&
               out_[function.workgroup_size[0]].number().i() % size != 0) {
      Fail(function.source, "the workgroup's width must be a multiple of the subgroup size, ",
           size);
    }
  }

  // With `take_yield`, returns what the block yields instead of copying the `yield`.
  [[gnu::noinline]] Value CopyAndFold(BlockId block, bool take_yield) {
    for (const Value value : in_.Instructions(block)) {
      const Inst& inst = in_[value];
      if (take_yield && inst.Is(Op::kYield)) return Map(inst.arg(0));
      const Value copy = CopyOperation(inst);
      const bool may_fold = take_yield || inst.HasFlag(kOverrideExpression) || inst.Is(Op::kIf) ||
                            HasOperandRules(inst.op);
      const Value folded = may_fold ? Fold(inst, copy, take_yield) : Value{};
      values_[value.index] = folded ? folded : b_.Insert(copy);
      if (!folded) CopyImmediate(inst, copy);
    }
    return {};
  }

  [[gnu::noinline]] void CopyBlock(BlockId from, BlockId to) {
    if (has_overrides_) return b_.In(to, [&] { CopyAndFold(from, false); });
    const Inst* const insts = &in_[Value{}];
    Value first;
    Value last;
    for (Value value = in_[from].first; value;) {
      const Inst& inst = insts[value.index];
      const Value copy = values_[value.index] = CopyOperation(inst);
      (last ? out_[last].next : first) = copy;
      last = copy;
      value = inst.next;
      CopyImmediate(inst, copy);
    }
    out_[to].first = first;
    out_[to].last = last;
  }

  [[gnu::always_inline]] Value CopyOperation(const Inst& inst) {
    const size_t count = inst.arg_count;
    Value* const args = out_.arena.Uninitialized<Value>(count);
    for (size_t i = 0; i < count; ++i) args[i] = Map(inst.arg(i));
    return out_.AddLike(inst, Map(inst.type), args);
  }

  void CopyImmediate(const Inst& inst, Value copy) {
    if (inst.Is(Op::kCall)) {
      const FunctionId callee = Map(inst.callee());
      out_[copy].immediate = callee.index;
    } else if (inst.block_count != 0) {
      CopyBlocks(inst, copy);
    }
  }

  [[gnu::noinline]] void CopyBlocks(const Inst& inst, Value copy) {
    out_[copy].immediate = out_.AddBlocks(inst.block_count).index;
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      const Block& block = in_[inst.block(i)];
      const BlockId id = out_[copy].block(i);
      if (inst.Is(Op::kSwitch)) {
        const std::span<Value> selectors = out_.arena.Copy(block.selectors);
        for (Value& selector : selectors) selector = Map(selector);
        out_[id].selectors = selectors;
        out_[id].is_default = block.is_default;
      }
      if (!block.empty()) CopyBlock(inst.block(i), id);
    }
  }

  // The value that stands for `copy`, if the overrides decide it. In an override's default every
  // instruction folds, but only an override-expression can be an error.
  [[gnu::noinline]] Value Fold(const Inst& original, Value copy, bool fold_all) {
    const Inst inst = out_[copy];
    const auto is_constant = [&](Value arg) { return out_.IsConstant(arg); };
    const bool known = std::all_of(inst.args().begin(), inst.args().end(), is_constant);
    if (inst.Is(Op::kIf)) {
      // The side of && or || that is short-circuited is not evaluated, and so cannot be an error.
      if (!known || inst.type == kVoid || (!fold_all && in_.IsConstant(original.arg(0)))) return {};
      return CopyAndFold(original.block(out_[inst.arg(0)].constant_bits != 0 ? 0 : 1), true);
    }
    const bool strict = inst.HasFlag(kOverrideExpression);
    const bool folds = known && (strict || fold_all);
    if (folds && inst.Is(Op::kLet)) return inst.arg(0);
    if (HasOperandRules(inst.op) && !failed_ &&
        (strict || (!fold_all && HasOverrideOperand(original)))) {
      if (const OperandError error = CheckConstantOperands(out_, inst.op, inst.type, inst.args())) {
        Fail(inst.source, "with these overrides, ", error.message);
      }
    }
    if (!folds || !Has(inst.op, kFolds)) return {};
    const Value result = folder_.Fold(inst.op, inst.type, inst.args(), inst.immediate);
    if (strict && !failed_ && !folder_.error().empty())
      Fail(inst.source, "with these overrides, ", folder_.error());
    return result;
  }

  bool HasOverrideOperand(const Inst& inst) const {
    return std::any_of(inst.args().begin(), inst.args().end(), [&](Value arg) {
      const Type& type = in_.TypeOf(arg);
      return in_[arg].Is(Op::kOverride) || in_[arg].HasFlag(kOverrideExpression) ||
             (type.Is(TypeKind::kPointer) && in_[type.element].count_override);
    });
  }

  Specializer& owner_;
  const Module& in_;
  Module& out_;
  Value* const values_;
  const Specialization& request_;
  Diagnostics& diagnostics_;
  Builder b_;
  Folder folder_;
  ArenaVector<FunctionId> pending_;
  uint32_t round_;
  bool has_overrides_;
  bool failed_ = false;
};

Specializer::Specializer(const Module& source)
    : source_(source),
      static_uses_(source, arena_),
      values_(arena_.Array<Value>(source.value_bound())),
      types_(arena_.Array<Entry>(source.types.size())),
      functions_(arena_.Array<Entry>(source.functions().bound)) {
  for (const FunctionId id : source.functions())
    entry_points_ += source[id].is_entry_point() ? 1 : 0;
}

std::unique_ptr<Module> Specializer::Copy(const Specialization& request, Diagnostics& diagnostics) {
  // Raise passes add up to half again. With many entry points, each is taken to have its share.
  const size_t shares = std::max<size_t>(entry_points_, 1);
  const size_t share = std::min(request.functions.size() + 1, shares);
  const auto expect = [&](uint64_t count) { return static_cast<size_t>(count * share / shares); };
  auto copy = std::make_unique<Module>(
      Module::Sizes{.instructions = expect(source_.value_bound()) * 3 / 2 + 64,
                    .blocks = expect(source_.block_bound()) * 3 / 2 + 8,
                    .names = 16,
                    .constants = expect(source_.constant_count()) * 3 / 4 + 15});
  for (const Value value : shared_values_) values_[value.index] = {};
  shared_values_.clear();
  if (!Copier(*this, request, *copy, diagnostics).Run()) return nullptr;
  return copy;
}

}  // namespace woad::ir
