// Adds instructions at a cursor in a module. Nothing here folds, checks or converts.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>

#include "ir/module.h"

namespace woad::ir {

// Operands, as a braced list or as a span.
struct Values : std::span<const Value> {
  using std::span<const Value>::span;
  Values(std::initializer_list<Value> list) : span(list.begin(), list.size()) {}
  Values(std::span<const Value> list) : span(list) {}  // NOLINT(google-explicit-constructor)
};

class Builder {
 public:
  // New instructions go after `previous`, or first in `block` if that is none.
  struct Cursor {
    BlockId block;
    Value previous;
  };

  explicit Builder(Module& module) : m(module) {}
  Builder(Module& module, BlockId append_to) : m(module) { AppendTo(append_to); }

  void AppendTo(BlockId block) { cursor = {block, m[block].last}; }
  void PrependTo(BlockId block) { cursor = {block, {}}; }

  // Runs `fill` with the cursor at the end of `block`, then puts the cursor back.
  template <typename Fill>
  void In(BlockId block, Fill fill) {
    const Cursor saved = cursor;
    AppendTo(block);
    fill();
    cursor = saved;
  }

  // Links an instruction that is in no block.
  Value Insert(Value value) {
    Value& link = cursor.previous ? m[cursor.previous].next : m[cursor.block].first;
    const Value next = link;
    link = value;
    m[value].next = next;
    if (!next) m[cursor.block].last = value;
    return cursor.previous = value;
  }

  // Unlinks the instruction after the cursor.
  void RemoveNext() {
    Block& block = m[cursor.block];
    Value& link = cursor.previous ? m[cursor.previous].next : block.first;
    link = m[link].next;
    if (!link) block.last = cursor.previous;
  }

  Value Emit(Op op, TypeId type, Values args, uint32_t immediate = 0, uint16_t flags = 0);
  // The same, for the few places that add most of a module's instructions.
  [[gnu::always_inline]] Value EmitInline(Op op, TypeId type, Values args, uint32_t immediate = 0,
                                          uint16_t flags = 0) {
    return Insert(m.Add(op, type, args, immediate, flags, source));
  }

  // An operator or builtin function, whose overload gives the result's type.
  Value Apply(Op op, Values args, uint16_t flags = 0);
  // A copy of an instruction that has no blocks.
  Value Clone(Value value);

  Value Let(std::string_view name, Value value) {
    return Emit(Op::kLet, m[value].type, {value}, m.AddName(name));
  }
  // With no initializer it starts at zero.
  Value Var(std::string_view name, TypeId type, Value initializer = {});
  Value Load(Value pointer) { return Emit(Op::kLoad, m.TypeOf(pointer).element, {pointer}); }
  Value Store(Value pointer, Value value) { return Emit(Op::kStore, kVoid, {pointer, value}); }
  // A part of a composite, or the pointer to a part of what `base` points to.
  Value Access(Value base, Value index, uint16_t flags = 0);
  Value Access(Value base, uint32_t index) { return Access(base, m.U32(index)); }
  // One component gives an Access.
  Value Swizzle(Value vector, std::initializer_list<uint32_t> components);
  Value Construct(TypeId type, Values args) { return Emit(Op::kConstruct, type, args); }
  // These three return `value` itself if it has the right type already.
  Value Splat(Value value, uint32_t width);
  Value Convert(Value value, Scalar to, uint16_t flags = 0);
  Value Bitcast(Value value, TypeId to);
  Value Call(FunctionId callee, Values args) {
    return Emit(Op::kCall, m[callee].return_type, args, callee.index);
  }
  // An operation that only one writer knows. `effects` is of kReads, kWrites and kConvergent.
  template <typename Enum>
  Value Intrinsic(Enum which, TypeId type, Values args, uint32_t effects = 0) {
    return Emit(Op::kIntrinsic, type, args, static_cast<uint32_t>(which),
                static_cast<uint16_t>(effects * kIntrinsicReads));
  }

  // Each of these has empty blocks, to be filled with In.
  Value If(Value condition, TypeId result = kVoid) {
    return Control(Op::kIf, result, {condition}, 2);
  }
  Value Loop() { return Control(Op::kLoop, kVoid, {}, 3); }
  Value Switch(Value selector, uint32_t cases) {
    return Control(Op::kSwitch, kVoid, {selector}, cases);
  }

  template <typename Fill>
  Value IfThen(Value condition, Fill fill) {
    const Value branch = If(condition);
    In(m[branch].then_block(), fill);
    return branch;
  }

  // `for (var name = first; name < end; name += step) fill(name)`, in u32 and marked as finite.
  template <typename Fill>
  Value CountedLoop(std::string_view name, Value first, Value end, Value step, Fill fill) {
    const Value counter = StartCountedLoop(name, first, end, step);
    const Value loop = cursor.previous;
    In(m[loop].body(), [&] { fill(Load(counter)); });
    return loop;
  }

  // `if (condition) {} else { break; }`: what a `for` or `while` body starts with.
  void BreakUnless(Value condition);
  Value Yield(Value value) { return Emit(Op::kYield, kVoid, {value}); }
  Value Break() { return Emit(Op::kBreak, kVoid, {}); }
  Value Continue() { return Emit(Op::kContinue, kVoid, {}); }
  Value Return() { return Emit(Op::kReturn, kVoid, {}); }
  Value Return(Value value) { return Emit(Op::kReturn, kVoid, {value}); }

  Module& m;
  Cursor cursor;
  // Given to each new instruction.
  SourcePoint source;

 private:
  Value Control(Op op, TypeId type, Values args, uint32_t block_count);
  Value StartCountedLoop(std::string_view name, Value first, Value end, Value step);
};

}  // namespace woad::ir
