#include "glsl/raise/large_zeros.h"

#include "ir/walk.h"
#include "raise/scan.h"

namespace woad::glsl {

using namespace ir;

namespace {

// The constants that are or hold a large zero.
class LargeConstants {
 public:
  LargeConstants(Module& m, raise::LargeZeros& zeros) : m_(m), zeros_(zeros), helpers_(m) {
    const auto is_large = [&](const Inst& inst) { return kLargeZeros.IsLarge(m[inst.type]); };
    if (!raise::AnyInstruction(m, Op::kZero, is_large)) return;
    members_ = m.arena.Array<bool>(m.value_bound());
    // A constant comes after its parts.
    for (const Value value : m.values()) {
      if (!m.IsConstant(value) || !is_large(m[value])) continue;
      members_[value.index] = m[value].Is(Op::kZero);
      for (const Value part : m[value].args()) members_[value.index] |= Has(part);
    }
  }

  bool empty() const { return members_.empty(); }
  bool Has(Value value) const { return value.index < members_.size() && members_[value.index]; }

  // A call that returns the constant.
  Value Build(Builder& b, Value constant) {
    const Inst inst = m_[constant];
    if (inst.Is(Op::kZero)) return zeros_.Zero(b, inst.type);
    const FunctionId helper = helpers_.Get(Op::kComposite, inst.type, constant.index, [&] {
      raise::HelperFunction f(m_, "constant", inst.type);
      const std::span<Value> parts = m_.arena.Copy<Value>(inst.args());
      ReplaceIn(f.b, parts);
      f.b.Return(f.b.Construct(inst.type, parts));
      return f.id;
    });
    return b.Call(helper, {});
  }

  void ReplaceIn(Builder& b, std::span<Value> operands) {
    for (Value& operand : operands) {
      if (Has(operand)) operand = Build(b, operand);
    }
  }

 private:
  Module& m_;
  raise::LargeZeros& zeros_;
  raise::HelperCache helpers_;
  // By value.
  std::span<bool> members_;
};

}  // namespace

void RaiseLargeZeros(Module& m, raise::LargeZeros& zeros, FunctionId entry_point) {
  for (const FunctionId id : m.functions()) {
    const Value last = m[m[id].body].last;
    if (!m[last].Is(Op::kUnreachable) || !kLargeZeros.IsLarge(m[m[id].return_type])) continue;
    // The printer would return a zero here, part by part.
    const Value zero = m.Zero(m[id].return_type);
    m.SetOp(last, Op::kReturn);
    m.SetArgs(last, {&zero, 1});
  }
  LargeConstants constants(m, zeros);
  if (!constants.empty()) {
    Rewrite(m, [&](Builder& b, Value value) {
      constants.ReplaceIn(b, m[value].args());
      return value;
    });
  }
  Builder b(m);
  b.PrependTo(m[entry_point].body);
  for (const GlobalId id : m.globals()) {
    Global& global = m[id];
    if (m.TypeOf(global.value).space != AddressSpace::kPrivate ||
        !kLargeZeros.IsLarge(m.PointeeOf(global.value))) {
      continue;
    }
    if (!global.initializer || m[global.initializer].Is(Op::kZero)) {
      zeros.Fill(b, global.value);
    } else if (constants.Has(global.initializer)) {
      b.Store(global.value, constants.Build(b, global.initializer));
    } else {
      continue;
    }
    global.initializer = {};
  }
}

}  // namespace woad::glsl
