// Guards and polyfills keep values, and leave nothing undefined, on edge and seeded random inputs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "ir/walk.h"
#include "raise/buffer_views.h"
#include "raise/guards.h"
#include "raise/strict_machine.h"
#include "support/ir_testing.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;
using test::StrictMachine;

constexpr ir::FunctionId kFirst{1};

const TargetNeeds kLacksEverything = {
    .polyfills = kZeroCounts | kFirstBits | kBitFields | kPackedDots | kIntegerPacking |
                 kNormalizedPacking | kInverseHyperbolics |
                 OpSet{Op::kSaturate, Op::kDegrees, Op::kRadians, Op::kSmoothstep, Op::kFma,
                       Op::kTrunc, Op::kReflect, Op::kRemainder, Op::kQuantizeToF16},
    .integer_polyfills = {Op::kDot, Op::kSign, Op::kAbs, Op::kClamp}};

class Dice {
 public:
  template <typename T>
  T Pick(std::initializer_list<T> choices) {
    return choices.begin()[Below(choices.size())];
  }
  uint32_t Below(size_t bound) { return static_cast<uint32_t>(engine_() % bound); }

  uint32_t Bits() {
    const auto any = static_cast<uint32_t>(engine_());
    return Pick<uint32_t>({0, 1, 2, 7, 8, 31, 32, 33, any % 8, any % 40, any >> (any & 31), any,
                           0x7FFFFFFE, 0x7FFFFFFF, 0x80000000, 0x80000001, ~1U, ~0U, ~(any % 9)});
  }

  Value Constant(ir::Module& m, ir::TypeId type, bool huge_floats = false) {
    const ir::Type shape = m[type];
    if (shape.Is(ir::TypeKind::kVector)) {
      std::vector<Value> lanes;
      while (lanes.size() < shape.width) lanes.push_back(Constant(m, shape.element, huge_floats));
      return m.Composite(type, lanes);
    }
    if (!ir::IsFloat(shape.scalar)) return m.Splat(type, Bits());
    if (huge_floats && Below(2) == 0) {
      return m.Splat(type, Pick({0x1p31, -0x1p31, 0x1p32, 1e20, -1e20, HUGE_VAL, -HUGE_VAL}));
    }
    return m.Splat(type, (static_cast<double>(Below(1025)) - 512) / Pick({64, 128, 512}));
  }

 private:
  std::mt19937 engine_{1};
};

// `fn f(params) { return op(params) }`, before and after the guards.
void ExpectSameValues(Op op, std::vector<std::string_view> params, std::string_view result) {
  std::string text = "enable f16\nfn f(";
  std::string operands;
  for (size_t i = 0; i < params.size(); ++i) {
    Append(text, i == 0 ? "%p" : ", %p", i, ": ", params[i]);
    Append(operands, i == 0 ? " %p" : ", %p", i);
  }
  Append(text, ") -> ", result, " { %1 = ", ir::Info(op).spelling, '<', result, '>', operands,
         "; return %1 }");
  SCOPED_TRACE(text);
  for (const TargetNeeds& needs : {TargetNeeds{}, kLacksEverything}) {
    const auto m = test::ParseIr(text);
    AddGuardsAndPolyfills(*m, needs, {});
    ASSERT_EQ(ir::Validate(*m), "");
    for (const ir::FunctionId id : m->functions()) {
      ir::Walk(*m, (*m)[id].body, [&](Value value) {
        const ir::Inst& inst = (*m)[value];
        const bool integer = ir::IsInteger((*m)[inst.type].scalar);
        EXPECT_FALSE(needs.polyfills.Has(inst.op) && !(integer && inst.Is(Op::kRemainder)));
        EXPECT_FALSE(needs.integer_polyfills.Has(inst.op) && integer);
      });
    }
    Dice dice;
    for (int round = 0; round < 120; ++round) {
      std::vector<Value> args;
      std::string shown;
      for (const Value param : (*m)[kFirst].params) {
        args.push_back(dice.Constant(*m, (*m)[param].type, op == Op::kConvert));
        Append(shown, ' ', ir::DescribeConstant(*m, args.back()));
      }
      ir::Folder folder(*m, UINT32_MAX);
      const Value expected = folder.Fold(op, (*m)[kFirst].return_type, args);
      const ir::Type type = m->TypeOf(expected);
      if (ir::IsFloat(type.scalar) && !folder.error().empty()) continue;
      StrictMachine machine(*m);
      const Value actual = machine.Call(kFirst, args);
      ASSERT_EQ(machine.fault, "") << shown;
      for (uint32_t lane = 0; lane < type.width; ++lane) {
        const ir::Number got = m->Lane(actual, lane);
        const ir::Number wanted = m->Lane(expected, lane);
        if (ir::IsFloat(type.scalar)) {
          ASSERT_NEAR(got.f(), wanted.f(), 1e-5 * std::max(1.0, std::abs(wanted.f()))) << shown;
        } else {
          ASSERT_EQ(got.i(), wanted.i()) << shown;
        }
      }
    }
  }
}

TEST(GuardValues, Integers) {
  for (const auto& [t, counts] :
       {std::pair{"i32", "u32"}, {"u32", "u32"}, {"vec3i", "vec3u"}, {"vec2u", "vec2u"}}) {
    for (const Op op : {Op::kAbs, Op::kCountLeadingZeros, Op::kCountTrailingZeros,
                        Op::kFirstLeadingBit, Op::kFirstTrailingBit}) {
      ExpectSameValues(op, {t}, t);
    }
    for (const Op op : {Op::kDivide, Op::kRemainder}) ExpectSameValues(op, {t, t}, t);
    for (const Op op : {Op::kShiftLeft, Op::kShiftRight}) ExpectSameValues(op, {t, counts}, t);
    ExpectSameValues(Op::kClamp, {t, t, t}, t);
    ExpectSameValues(Op::kExtractBits, {t, "u32", "u32"}, t);
    ExpectSameValues(Op::kInsertBits, {t, t, "u32", "u32"}, t);
  }
  for (const Op op : {Op::kDivide, Op::kRemainder}) {
    ExpectSameValues(op, {"vec2i", "i32"}, "vec2i");
    ExpectSameValues(op, {"u32", "vec2u"}, "vec2u");
  }
  ExpectSameValues(Op::kSign, {"vec2i"}, "vec2i");
  ExpectSameValues(Op::kDot, {"vec3i", "vec3i"}, "i32");
}

TEST(GuardValues, Floats) {
  for (const char* t : {"f32", "vec2f", "vec3f", "vec4f"}) {
    for (const Op op : {Op::kSaturate, Op::kDegrees, Op::kRadians, Op::kTrunc, Op::kAcosh,
                        Op::kAsinh, Op::kAtanh, Op::kQuantizeToF16}) {
      ExpectSameValues(op, {t}, t);
    }
    ExpectSameValues(Op::kRemainder, {t, t}, t);
    for (const Op op : {Op::kFma, Op::kClamp, Op::kSmoothstep}) ExpectSameValues(op, {t, t, t}, t);
  }
  ExpectSameValues(Op::kReflect, {"vec3f", "vec3f"}, "vec3f");
  for (const char* from : {"vec2f", "vec2h"}) {
    for (const char* to : {"vec2i", "vec2u"}) ExpectSameValues(Op::kConvert, {from}, to);
  }
}

TEST(GuardValues, Packing) {
  const std::tuple<Op, Op, std::string_view> pairs[] = {
      {Op::kPack4xI8, Op::kUnpack4xI8, "vec4i"},
      {Op::kPack4xU8, Op::kUnpack4xU8, "vec4u"},
      {Op::kPack4x8Snorm, Op::kUnpack4x8Snorm, "vec4f"},
      {Op::kPack4x8Unorm, Op::kUnpack4x8Unorm, "vec4f"},
      {Op::kPack2x16Snorm, Op::kUnpack2x16Snorm, "vec2f"},
      {Op::kPack2x16Unorm, Op::kUnpack2x16Unorm, "vec2f"}};
  for (const auto& [pack, unpack, type] : pairs) {
    ExpectSameValues(pack, {type}, "u32");
    ExpectSameValues(unpack, {"u32"}, type);
  }
  ExpectSameValues(Op::kPack4xI8Clamp, {"vec4i"}, "u32");
  ExpectSameValues(Op::kPack4xU8Clamp, {"vec4u"}, "u32");
  ExpectSameValues(Op::kDot4I8Packed, {"u32", "u32"}, "i32");
  ExpectSameValues(Op::kDot4U8Packed, {"u32", "u32"}, "u32");
}

// Random arithmetic, branches and loops in one integer type, that index an array at every turn.
class ProgramMaker {
 public:
  ProgramMaker(Dice& dice, bool is_signed) : dice_(dice), is_signed_(is_signed) {}

  std::string Make() {
    const std::string_view type = is_signed_ ? "i32" : "u32";
    Append(text_, "var<private> %array: array<u32, 8>\nvar<private> %seen: ", type,
           "\nfn f(%a: ", type, ", %b: ", type, ") {\n");
    Statements(2);
    return text_ + "}\n";
  }

 private:
  std::string Literal() {
    const uint32_t bits = dice_.Below(3) == 0 ? dice_.Bits() : dice_.Below(10);
    return is_signed_ ? Concat(static_cast<int32_t>(bits), 'i') : Concat(bits, 'u');
  }
  std::string Operand() {
    if (dice_.Below(5) < 2) return Literal();
    return visible_[visible_.size() - 1 - dice_.Below(std::min<size_t>(visible_.size(), 4))];
  }
  std::string Emit(std::string_view op, std::initializer_list<std::string> operands) {
    Append(text_, '%', ++labels_, " = ", op);
    for (const std::string& operand : operands)
      Append(text_, &operand == operands.begin() ? " " : ", ", operand);
    text_ += '\n';
    return Concat('%', labels_);
  }
  std::string Unsigned(const std::string& value) {
    return is_signed_ ? Emit("convert<u32>", {value}) : value;
  }
  std::string Binary(std::string_view op, const std::string& left) {
    const std::string right = Operand();
    return Emit(op, {left, op.starts_with("shift") ? Unsigned(right) : right});
  }
  std::string Compare(const std::string& left) {
    const char* op =
        dice_.Pick({"less", "less_equal", "greater", "greater_equal", "equal", "not_equal"});
    const std::string right = Operand();
    std::string result = dice_.Below(4) == 0 ? Emit(op, {right, left}) : Emit(op, {left, right});
    if (dice_.Below(5) != 0) return result;
    const char* join = dice_.Pick({"and", "or", "not"});
    return join[0] == 'n' ? Emit(join, {result}) : Emit(join, {result, Compare(Operand())});
  }
  void Use(const std::string& value) {
    visible_.push_back(value);
    Emit("access", {"%array", value});
    Append(text_, "store %seen, ", value, '\n');
  }

  void Arithmetic() {
    const std::string x = Operand();
    switch (dice_.Below(12)) {
      case 0:
        return Use(Emit(dice_.Pick({"abs", "countOneBits", is_signed_ ? "negate" : "let"}), {x}));
      case 1:
        return Use(Emit("clamp", {x, Operand(), Operand()}));
      case 2:
        return Use(Emit("select", {x, Operand(), Compare(x)}));
      case 3:
        return Use(Emit("extractBits", {x, Concat(dice_.Below(36), 'u'), Unsigned(Operand())}));
      default:
        return Use(Binary(dice_.Pick({"add", "subtract", "multiply", "divide", "remainder", "and",
                                      "or", "xor", "shift_left", "shift_right", "min", "max"}),
                          x));
    }
  }

  void Step(const std::string& counter) {
    const char* op = dice_.Pick({"add", "add", "add", "subtract", "subtract", "multiply", "divide",
                                 "shift_left", "shift_right"});
    const std::string old = Emit("load", {counter});
    const bool by_one = op[1] != 'h' && dice_.Below(2) == 0;
    const std::string next = by_one ? Emit(op, {old, is_signed_ ? "1i" : "1u"}) : Binary(op, old);
    Append(text_, "store ", counter, ", ", next, '\n');
  }

  void Loop(int depth) {
    const std::string counter = Concat("%i", ++labels_);
    Append(text_, counter, " = var ", Operand(), "\nloop init {} body {\n");
    const size_t outer = visible_.size();
    const auto maybe_disturb = [&] {
      if (dice_.Below(10) == 0) Step(counter);
      if (dice_.Below(10) == 0) Append(text_, "if ", Compare(Operand()), " { continue }\n");
    };
    maybe_disturb();
    const std::string tested = Emit("load", {counter});
    const std::string condition = Compare(tested);
    Append(text_, "if ", condition,
           dice_.Pick({" {} else { break }\n", " { break }\n", " { continue } else { break }\n"}));
    Use(tested);
    maybe_disturb();
    Use(Emit("load", {counter}));
    Statements(depth - 1);
    visible_.resize(outer);
    const bool step_in_body = dice_.Below(4) == 0;
    if (step_in_body) Step(counter);
    text_ += "} continuing {\n";
    if (!step_in_body) Step(counter);
    Use(Emit("load", {counter}));
    text_ += "}\n";
    visible_.resize(outer);
    Use(Emit("load", {counter}));
  }

  void Statements(int depth) {
    const size_t outer = visible_.size();
    for (uint32_t count = 1 + dice_.Below(4); count-- > 0;) {
      const uint32_t kind = depth == 0 ? 9 : dice_.Below(6);
      if (kind == 0) {
        Loop(depth);
      } else if (kind <= 2) {
        const std::string subject = visible_.back();
        const std::string condition = Compare(subject);
        Append(text_, "if ", condition, " {\n");
        const size_t before = visible_.size();
        Use(subject);
        Statements(depth - 1);
        visible_.resize(before);
        text_ += kind == 1 ? "}\n" : "return }\n";
        Use(subject);
      } else {
        Arithmetic();
      }
    }
    visible_.resize(outer);
  }

  Dice& dice_;
  bool is_signed_;
  std::string text_;
  std::vector<std::string> visible_ = {"%a", "%b"};
  uint32_t labels_ = 0;
};

TEST(GuardValues, WhatIsProvedAwayNeverHappens) {
  Dice dice;
  for (int round = 0; round < 400; ++round) {
    const std::string text = ProgramMaker(dice, round % 2 == 0).Make();
    const auto original = test::ParseIr(text);
    const auto guarded = test::ParseIr(text);
    AddGuardsAndPolyfills(*guarded, round % 4 < 2 ? TargetNeeds{} : kLacksEverything, {});
    ASSERT_EQ(ir::Validate(*guarded), "") << text;
    for (int run = 0; run < 4; ++run) {
      const double a = dice.Bits();
      const double b = dice.Bits();
      const auto trace = [&](ir::Module& m, bool strict) {
        StrictMachine machine(m);
        machine.strict = strict;
        machine.fuel = 12;
        const ir::TypeId type = m[m[kFirst].params[0]].type;
        machine.Call(kFirst, {m.Splat(type, a), m.Splat(type, b)});
        std::string seen = machine.fault;
        for (const Value value : machine.stores["seen"]) Append(seen, ' ', m[value].number().i());
        return seen;
      };
      ASSERT_EQ(trace(*guarded, true), trace(*original, false)) << text << a << ' ' << b;
    }
  }
}

TEST(GuardValues, ViewsReadWhatOtherViewsWrote) {
  const auto m = test::ParseIr(R"(
    struct $S { a: f32, b: array<vec2i, 2>, c: mat2x2f }
    var<workgroup> %bytes: buffer<64>
    fn f(%at: u32, %word: u32) -> u32 {
      %1 = bufferView<ptr<workgroup, $S>> %bytes, %at
      store %1, $S(1f, array<vec2i, 2>(vec2i(2i, 3i), vec2i(4i, -5i)), mat2x2f(vec2f(0f), vec2f(0f, 2f)))
      %2 = load %1
      %3 = bufferView<ptr<workgroup, $S>> %bytes, 8u
      store %3, %2
      %4 = bufferArrayView<ptr<workgroup, array<u32>>> %bytes, 8u, 42u
      %5 = access %4, %word
      %6 = load %5
      %7 = arrayLength %4
      %8 = add %6, %7
      return %8
    })");
  const WriteOptions options;
  Diagnostics diagnostics(m->source, options.limits.diagnostics);
  Output output;
  Context context{*m, options, diagnostics, output};
  ASSERT_TRUE(LowerBufferViews(context));
  AddGuardsAndPolyfills(*m, {}, {});
  ASSERT_EQ(ir::Validate(*m), "");
  const uint32_t words[] = {0x3F800000, 0, 2, 3, 4, ~4U, 0, 0, 0, 0x40000000};
  for (uint32_t word = 0; word < 10; ++word) {
    StrictMachine machine(*m);
    // An offset is rounded down to the type's alignment.
    EXPECT_EQ(machine.Call(kFirst, {m->U32(15), m->U32(word)}), m->U32(words[word] + 10)) << word;
    machine.Call(kFirst, {m->U32(~word), m->U32(word << 28)});
    EXPECT_EQ(machine.fault, "");
  }
}

}  // namespace
}  // namespace woad::raise
