#include "spirv/reader/calls.h"

#include <algorithm>

#include "spirv/reader/hints.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

// Goes through a call's arguments: first to list them and make the key, and if that is new, again
// to make the callee's parameters.
class ArgumentWalk {
 public:
  ArgumentWalk(Reader& reader, Instruction call, const FunctionInfo& callee, Instance* to_fill)
      : r(reader), call_(call), instance_(to_fill) {
    key_.reserve(callee.params.size() * 2 + 1);
    values_.reserve(callee.params.size());
    key_.push_back(call[3]);
    for (uint32_t i = 0; i < callee.params.size() && !r.failed(); ++i) {
      const size_t first = values_.size();
      const Definition param = PassArgument(call[i + 4], callee.params[i], callee.param_uses[i]);
      if (instance_ == nullptr) continue;
      instance_->params[i] = param;
      if (first < values_.size()) CopyPrecision(values_[first], callee.params[i]);
    }
    for (uint32_t i = 0; callee.builtins >> i != 0; ++i) {
      if ((callee.builtins >> i & 1) == 0) continue;
      const Value param = Pass(PassedBuiltin(r, i), ir::Spelling(BuiltinInputs()[i].builtin));
      if (instance_ != nullptr) instance_->builtins[i] = param;
    }
  }

  std::span<const uint32_t> key() const { return key_; }
  // The arguments, or on the second walk the parameters.
  std::span<const Value> values() const { return values_; }

 private:
  enum Mark : uint32_t {
    kCopied,
    kGlobalRoot,
    kOwnRoot,
    kSharedRoot,
    kConstantIndex,
    kPassedIndex,
    kPointerValue,
    kHandlePart
  };

  struct Root {
    Value variable;
    const Pointer* param;
  };

  Value Pass(Value argument, std::string_view name) {
    return values_.emplace_back(instance_ != nullptr ? r.m.MakeParam(name, r.TypeOf(argument))
                                                     : argument);
  }

  // Skips the root of an access chain, which covers more memory than the SPIR-V parameter does.
  void CopyPrecision(Value param, Instruction declaration) {
    const TypeInfo& declared = r.ids.Type(declaration.type_id());
    const TypeId type =
        declared.op() == SpvOpTypePointer ? declared.element->value : declared.value;
    const ir::Type& passed = r.m.TypeOf(param);
    if (type != (passed.Is(TypeKind::kPointer) ? passed.element : r.TypeOf(param))) return;
    r.m[param].flags = PrecisionFlag(r, r.ids.DecorationsOf(declaration.result_id()).flags, type);
  }

  void Note(Mark mark, uint32_t detail) {
    key_.push_back(mark);
    key_.push_back(detail);
  }

  Definition PassArgument(uint32_t id, Instruction param, Uses uses) {
    const std::string_view name = r.ids.DecorationsOf(param.result_id()).name;
    const TypeInfo& type = r.ids.Type(param.type_id());
    Definition result;
    if (type.HoldsHandles() || (type.op() == SpvOpTypePointer && type.element->HoldsHandles())) {
      result.kind = Kind::kHandle;
      result.handle = PassHandle(HandleOf(r, id), name, uses);
    } else if (type.op() == SpvOpTypePointer && !(type.value && IsPointerValue(r, id))) {
      result.kind = Kind::kPointer;
      const Pointer& pointer = PointerOf(r, id);
      const bool copied = (uses & kWritten) == 0 && IsWorthCopying(pointer, *type.element);
      result.pointer = copied ? PassCopy(pointer, name) : PassPointer(pointer, name);
    } else {
      if (type.op() == SpvOpTypePointer) Note(kPointerValue, 0);
      result.kind = Kind::kValue;
      result.value = Pass(Operand(r, id, ValueType(r, type)), name);
    }
    return result;
  }

  const Handle* PassHandle(const Handle& given, std::string_view name, Uses uses) {
    if ((uses & kLevelQueried) != 0) uses |= given.sampler != nullptr ? kSampled : kCompared;
    Handle handle{.texture = PassHandlePart(given.texture, name)};
    if (given.texture != nullptr && instance_ != nullptr)
      name = r.m.arena.CopyText(Concat(name, "_sampler"));
    handle.sampler = PassHandlePart((uses & kSampled) != 0 ? given.sampler : nullptr, name);
    handle.comparison_sampler =
        PassHandlePart((uses & kCompared) != 0 ? given.comparison_sampler : nullptr, name);
    return r.arena.New(handle);
  }

  const Pointer* PassHandlePart(const Pointer* part, std::string_view name) {
    if (part != nullptr && IsInArray(*part)) return PassPointer(*part, name);
    const Value source = part != nullptr ? SourceOfHandlePart(r, *part) : Value{};
    Note(kHandlePart, r.TypeOf(source).index);
    return source ? r.arena.New<Pointer>({.value = Pass(source, name)}) : nullptr;
  }

  static const Pointer& RootOf(const Pointer& pointer) {
    const Pointer* root = &pointer;
    while (root->parent != nullptr) root = root->parent;
    return *root;
  }

  // Whether it leads to a small local that the callee cannot reach through another argument.
  bool IsWorthCopying(const Pointer& pointer, const TypeInfo& pointee) const {
    const Pointer& root = RootOf(pointer);
    if (r.m[root.value].Is(Op::kGlobal) || r.m[pointee.value].Has(ir::kHasArray | ir::kHasRayQuery))
      return false;
    return std::ranges::count_if(call_.From(4), [&](uint32_t id) {
             return r.ids[id].kind == Kind::kPointer && &RootOf(*r.ids[id].pointer) == &root;
           }) == 1;
  }

  const Pointer* PassCopy(const Pointer& pointer, std::string_view name) {
    const Value value = LoadFrom(r, Follow(r, pointer));
    Note(kCopied, r.TypeOf(value).index);
    return r.arena.New<Pointer>({.value = Pass(value, name)});
  }

  const Pointer* PassPointer(const Pointer& pointer, std::string_view name) {
    const Pointer* result = PassChain(pointer, name);
    key_.push_back(kAbsent);
    return result;
  }

  const Pointer* PassChain(const Pointer& link, std::string_view name) {
    if (link.parent == nullptr) return PassRoot(link, name);
    const Pointer* parent = PassChain(*link.parent, name);
    Value index = IndexOf(r, link);
    if (r.m.IsConstant(index)) {
      Note(kConstantIndex, index.index);
    } else {
      Note(kPassedIndex, r.TypeOf(index).index);
      index = Pass(index, "index");
    }
    return r.arena.New<Pointer>({.parent = parent, .value = index, .depth = link.depth});
  }

  const Pointer* PassRoot(const Pointer& root, std::string_view name) {
    if (r.m[root.value].Is(Op::kGlobal)) {
      Note(kGlobalRoot, root.value.index);
      // Workgroup blocks that alias are one global.
      if (root.layout != nullptr) key_.push_back(root.layout->value.index);
      return &root;
    }
    for (uint32_t i = 0; i < roots_.size() && root.value; ++i) {
      if (roots_[i].variable != root.value) continue;
      Note(kSharedRoot, i);
      return roots_[i].param;
    }
    Value variable = root.value;
    if (!r.m.TypeOf(variable).Is(TypeKind::kPointer)) {
      const Value value = Follow(r, root).base;
      variable = r.b.Var({}, r.TypeOf(value), value);
    }
    Note(kOwnRoot, r.TypeOf(variable).index);
    const Pointer* param = r.arena.New<Pointer>({.value = Pass(variable, name)});
    roots_.push_back({variable, param});
    return param;
  }

  Reader& r;
  Instruction call_;
  Instance* instance_;
  ArenaVector<uint32_t> key_{r.arena};
  ArenaVector<Value> values_{r.arena};
  ArenaVector<Root> roots_{r.arena};
};

Instance* NewInstance(Reader& r, Instruction call, FunctionInfo& callee) {
  auto* instance = r.arena.New<Instance>({.source = &callee});
  instance->id = r.m.AddFunction(callee.name, ResultType(r, callee.declaration));
  instance->params = r.arena.Array<Definition>(callee.params.size());
  ir::Function& function = r.m[instance->id];
  function.source = callee.source;
  function.spirv_id = callee.declaration.result_id();
  function.flags = FunctionFlags(r, callee.declaration);
  function.params = r.m.arena.Copy(ArgumentWalk(r, call, callee, instance).values());
  if (function.return_type != ir::kVoid) CheckStorable(r, function.return_type);
  return instance;
}

}  // namespace

void LowerCall(Reader& r, Instruction inst) {
  FunctionInfo& callee = *r.ids[inst[3]].function;
  const auto fits = [&](size_t count) {
    return r.errors.CheckLimit(count, r.limits.function_parameters, "a function is", "parameters");
  };
  if (!fits(callee.params.size()) || !r.errors.Expect(inst.size() == callee.params.size() + 4))
    return;
  const ArgumentWalk arguments(r, inst, callee, nullptr);
  if (!fits(arguments.values().size())) return;
  const Instance* instance =
      r.cache.instances.GetOrAdd(arguments.key(), [&] { return NewInstance(r, inst, callee); });
  const Value result = r.b.Call(instance->id, arguments.values());
  if (r.TypeOf(result) != ir::kVoid) Define(r, inst, result);
}

}  // namespace woad::spirv::reader
