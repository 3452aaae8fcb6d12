#include "generator/numbers.h"

#include <vector>

#include "base/concat.h"
#include "ir/integers.h"
#include "ir/number.h"

namespace woad::fuzz {
namespace {

using ir::Scalar;

struct Type {
  Scalar scalar;
  uint32_t width = 1;

  std::string name() const {
    const std::string part(ir::Spelling(scalar));
    return width == 1 ? part : Concat("vec", width, '<', part, '>');
  }
  uint32_t bits() const { return InfoOf(scalar).bits; }
  Type With(Scalar other) const { return {other, width}; }
  bool operator==(const Type&) const = default;
};

// A value, or a pointer to one.
struct Named {
  std::string label;
  Type type;
};

// A member of the one struct that all memory holds.
struct Member {
  Type type;
  // Of an array, or 0.
  uint32_t count = 0;
};

// A function that makes a choice is never an argument beside another such: see generator.h.
class NumberGenerator {
 public:
  NumberGenerator(Choices& choices, ir::CapabilitySet allowed) : choices_(choices) {
    for (const Capability capability : kEnumerators<Capability>) {
      if (kNumberCapabilities.Has(capability) && choices.Chance(30))
        allowed = allowed - ir::CapabilitySet{capability};
    }
    for (const Scalar scalar : kEnumerators<Scalar>) {
      const Capability capability = InfoOf(scalar).capability;
      if (!IsNumber(scalar) || IsAbstract(scalar)) continue;
      if (capability == Capability::kNone || allowed.Has(capability))
        (IsFloat(scalar) ? floats_ : integers_).push_back(scalar);
    }
  }

  std::string Program() {
    DeclareGlobals();
    DeclareFunction();
    Line("fn main(%own: u32 @builtin(local_invocation_index)) @compute @workgroup_size(",
         kInvocations, "u, 1u, 1u) {");
    Line("store %lane, %own");
    Statements(choices_.Between(6, 16), 2);
    Line("workgroupBarrier");
    const std::string neighbour = Emit("access %board, ", Emit("xor %own, 1u"));
    const std::string record = Emit("access %records, %own");
    const std::string passed = Emit("load ", neighbour);
    Line("store ", Emit("access ", record, ", 1u"), ", ", passed);
    const std::string trace = Emit("load %trace");
    Line("store ", Emit("access ", record, ", 2u"), ", ", trace);
    Line("}");
    return Concat(kIrProgramMark, text_);
  }

 private:
  void Line(const auto&... pieces) { Append(text_, pieces..., '\n'); }
  std::string Emit(const auto&... pieces) {
    std::string label = Concat('%', ++labels_);
    Line(label, " = ", pieces...);
    return label;
  }

  Type Among(const std::vector<Scalar>& scalars) {
    const Scalar scalar = choices_.Among(scalars);
    return {scalar, choices_.Chance(40) ? choices_.Between(2, 4) : 1};
  }
  std::string Op(std::initializer_list<const char*> ops) { return choices_.Among(ops); }

  void DeclareGlobals() {
    for (const std::vector<Scalar>* scalars : {&integers_, &floats_}) {
      for (const Scalar scalar : *scalars) {
        const Member member = {Among({scalar}), choices_.Chance(30) ? choices_.Between(2, 5) : 0};
        members_.insert(members_.begin() + choices_.Below(members_.size() + 1), member);
      }
    }
    std::string list;
    for (size_t i = 0; i < members_.size(); ++i) {
      const std::string type = members_[i].type.name();
      Append(list, i == 0 ? "m" : ", m", i, ": ",
             members_[i].count == 0 ? type : Concat("array<", type, ", ", members_[i].count, '>'));
    }
    Line("struct $Numbers { ", list, " }");
    Line("struct $Record { kept: $Numbers, passed: $Numbers, trace: u32 }");
    Line("var<storage> %inputs: array<$Numbers> @binding(0, 0)");
    Line("var<uniform> %settings: $Numbers @binding(0, 1)");
    Line("var<storage, read_write> %records: array<$Record> @binding(0, 2)");
    Line("var<workgroup> %board: array<$Numbers, ", kInvocations, '>');
    Line("var<private> %spare: $Numbers");
    Line("var<private> %lane: u32");
    Line("var<private> %trace: u32");
    Line("fn note(%seen: u32) {");
    Line("store %trace, ", Emit("add %seen, ", Emit("multiply 31u, ", Emit("load %trace"))));
    Line("}");
  }

  void DeclareFunction() {
    const Type type = Among(integers_);
    Line("fn blend(%given: ", type.name(), ") -> ", type.name(), " {");
    values_ = {{"%given", type}};
    Statements(choices_.Between(1, 4), 1);
    Line("return ", Operand(type));
    Line("}");
    values_.clear();
    variables_.clear();
    callable_ = type;
  }

  // Values.

  static std::string Splat(Type type, const std::string& number) {
    const std::string scalar = Concat(number, InfoOf(type.scalar).suffix);
    return type.width == 1 ? scalar : Concat(type.name(), '(', scalar, ')');
  }

  // Often at an edge of some width.
  std::string Literal(Type type) {
    if (IsFloat(type.scalar)) return Splat(type, Concat(int64_t{choices_.Below(33)} - 16));
    uint64_t bits = choices_.Bits();
    if (type.bits() == 64 && choices_.Chance(60)) bits = uint64_t{choices_.Bits()} << 32 | bits;
    if (choices_.Chance(15)) bits = (uint64_t{1} << (type.bits() - 1)) - choices_.Below(2);
    if (choices_.Chance(10)) bits = UINT64_MAX;
    const ir::Number number = FromMemoryBits(type.scalar, bits);
    return Splat(type, IsSignedInteger(type.scalar) ? Concat(number.i()) : Concat(number.bits));
  }

  // A float in memory or in `values_` is a whole number under 128, so that all arithmetic is exact.
  std::string Adapt(Named value, Type type) {
    if (value.type.width != type.width) {
      if (value.type.width > 1 && type.width > 1) {
        std::string letters;
        while (letters.size() < type.width) letters += "xyzw"[choices_.Below(value.type.width)];
        value.label = Emit("swizzle ", letters, ' ', value.label);
      } else if (type.width == 1) {
        value.label = Emit("access ", value.label, ", ", choices_.Below(value.type.width), 'u');
      } else {
        value.label = Emit("construct<", type.With(value.type.scalar).name(), "> ", value.label);
      }
      value.type.width = type.width;
    }
    if (value.type == type) return value.label;
    if (IsFloat(type.scalar) && !IsFloat(value.type.scalar))
      value.label = Emit("remainder ", value.label, ", ", Splat(value.type, "127"));
    return Emit("convert<", type.name(), "> ", value.label);
  }

  // No constant, with which WGSL could refuse an operation.
  std::string Operand(Type type) {
    if (choices_.Chance(15)) return Emit("let ", Literal(type));
    if (!values_.empty() && choices_.Chance(60)) return Adapt(choices_.Among(values_), type);
    const Named place = Place(false);
    return Adapt({Emit("load ", place.label), place.type}, type);
  }

  // It comes by way of any width.
  std::string Index(uint32_t count) {
    if (values_.empty() || choices_.Chance(40)) return Concat(choices_.Below(count), 'u');
    Type type = {choices_.Among(integers_)};
    if (!may_stray_) type.scalar = IntegerLike(type.scalar, false);
    std::string index = Adapt(choices_.Among(values_), type);
    if (!may_stray_ || choices_.Chance(50))
      index = Emit("remainder ", index, ", ", Splat(type, Concat(count)));
    return Adapt({index, type}, {choices_.Among({Scalar::kU32, Scalar::kI32})});
  }

  // A pointer to a whole `Numbers`.
  std::string Root(bool writable) {
    const uint32_t choice = choices_.Below(writable ? 3 : 8);
    if (choice == 0) return "%spare";
    if (choice == 3 || choice == 4) return "%settings";
    const std::string lane = Emit("load %lane");
    if (choice == 1) return Emit("access ", Emit("access %records, ", lane), ", 0u");
    return Emit("access ", choice == 2 ? "%board, " : "%inputs, ", lane);
  }

  Named Place(bool writable) {
    if (!variables_.empty() && choices_.Chance(25)) return choices_.Among(variables_);
    const uint32_t which = choices_.Below(members_.size());
    const Member member = members_[which];
    Named place = {Emit("access ", Root(writable), ", ", which, 'u'), member.type};
    if (member.count != 0) place.label = Emit("access ", place.label, ", ", Index(member.count));
    if (member.type.width == 1 || choices_.Chance(70)) return place;
    return {Emit("access ", place.label, ", ", Index(member.type.width)), {member.type.scalar}};
  }

  std::string Apply(const std::string& op, Type type, uint32_t count) {
    std::string operands = Operand(type);
    while (--count != 0) Append(operands, ", ", Operand(type));
    return Emit(op, ' ', operands);
  }

  std::string Condition(uint32_t width) {
    const Type type = {choices_.Among(choices_.Chance(15) ? floats_ : integers_), width};
    return Apply(Op({"equal", "not_equal", "less", "less_equal", "greater", "greater_equal"}), type,
                 2);
  }

  std::string Bitcast(Type type) {
    std::vector<Type> sources;
    for (const Scalar scalar : integers_) {
      for (uint32_t width = 1; width <= 4; ++width) {
        const Type source = {scalar, width};
        if (source != type && source.bits() * width == type.bits() * type.width)
          sources.push_back(source);
      }
    }
    if (type.bits() * type.width == 64 && floats_.size() > 1) sources.push_back({Scalar::kF64});
    const Type source = choices_.Among(sources);
    // Adding a half leaves no zero, which could have either sign.
    std::string operand = Operand(source);
    if (IsFloat(source.scalar)) operand = Emit("add ", operand, ", 0.5lf");
    return Emit("bitcast<", type.name(), "> ", operand);
  }

  // It may be past what the integer holds.
  std::string FromFloat(Type type) {
    const Type real = type.With(choices_.Among(floats_));
    std::string value = Apply(Op({"add", "subtract", "multiply", "min", "max"}), real, 2);
    const std::string factor = Op({"1", "0.25", "4096", "4294967296", "1152921504606846976"});
    value = Emit("multiply ", value, ", ", Splat(real, factor));
    value =
        Emit(Op({"let", "floor", "ceil", "trunc", "round", "negate", "abs", "sign"}), ' ', value);
    return Emit("convert<", type.name(), "> ", value);
  }

  std::string Integer(Type type) {
    const bool is_signed = IsSignedInteger(type.scalar);
    switch (choices_.Below(12)) {
      case 0:
        return Apply(
            is_signed ? Op({"complement", "negate", "abs", "sign"}) : Op({"complement", "abs"}),
            type, 1);
      case 1: {
        const std::string shifted = Operand(type);
        const Type counts = type.With(Scalar::kU32);
        const std::string count = choices_.Chance(40)
                                      ? Splat(counts, Concat(choices_.Below(type.bits())))
                                      : Operand(counts);
        return Emit(Op({"shift_left ", "shift_right "}), shifted, ", ", count);
      }
      case 2: {
        const std::string left = Operand(type);
        const std::string right = Literal(type);
        const bool is_zero = right == Splat(type, "0");
        return Emit(
            is_zero ? "add " : Op({"divide ", "remainder ", "multiply ", "and ", "subtract "}),
            left, ", ", right);
      }
      case 3: {
        const std::string left = Operand(type);
        const std::string right = Operand({type.scalar});
        return Emit(Op({"add ", "multiply ", "divide ", "remainder "}), left, ", ", right);
      }
      case 4: {
        const std::string if_false = Operand(type);
        const std::string if_true = Operand(type);
        return Emit("select ", if_false, ", ", if_true, ", ",
                    Condition(choices_.Among({1U, type.width})));
      }
      case 5:
        return type.width == 1 ? Apply("dot", {type.scalar, choices_.Between(2, 4)}, 2)
                               : Apply("clamp", type, 3);
      case 6:
        return Bitcast(type);
      case 7:
        return FromFloat(type);
      case 8:
        if (callable_.scalar == Scalar::kNone)
          return Emit("convert<", type.name(), "> ", Condition(type.width));
        return Adapt({Emit("call blend ", Operand(callable_)), callable_}, type);
      default:
        return Apply(Op({"add", "subtract", "multiply", "divide", "remainder", "and", "or", "xor",
                         "min", "max"}),
                     type, 2);
    }
  }

  // Statements.

  void Observe(const Named& value) {
    for (uint32_t i = 0; i < value.type.width; ++i) {
      const Named part = {
          value.type.width == 1 ? value.label : Emit("access ", value.label, ", ", i, 'u'),
          {value.type.scalar}};
      Line("call note ", Adapt(part, {Scalar::kU32}));
      if (value.type.bits() != 64) continue;
      Line("call note ", Emit("convert<u32> ", Emit("shift_right ", part.label, ", 32u")));
    }
    values_.push_back(value);
  }

  void Block(int depth) {
    const size_t values = values_.size();
    const size_t variables = variables_.size();
    Statements(choices_.Between(1, 3), depth);
    values_.resize(values);
    variables_.resize(variables);
  }

  // Its counter runs up to the end of its type, or across the middle.
  void Loop(int depth) {
    const Type type = {choices_.Among(integers_)};
    const bool rises = choices_.Chance(60);
    const std::string step = Splat(type, Concat(choices_.Between(1, 3)));
    const std::string end = Emit("let ", Literal(type));
    const std::string start = Emit(rises ? "subtract " : "add ", end, ", ",
                                   Emit("multiply ", step, ", ", Splat(type, "3")));
    Line("loop init {");
    const std::string counter = Emit("var ", start);
    Line("} body {");
    const std::string value = Emit("load ", counter);
    Line("if ",
         Emit(choices_.Chance(25) ? "not_equal "
              : rises             ? "less "
                                  : "greater ",
              value, ", ", end),
         " {} else { break }");
    Observe({value, type});
    Block(depth);
    values_.pop_back();
    Line("} continuing {");
    Line("store ", counter, ", ",
         Emit(rises ? "add " : "subtract ", Emit("load ", counter), ", ", step));
    Line("}");
  }

  void Statements(uint32_t count, int depth) {
    for (; count != 0; --count) {
      const uint32_t choice = choices_.Below(depth > 0 ? 14 : 12);
      if (choice < 7) {
        const Type type = Among(integers_);
        Observe({Integer(type), type});
      } else if (choice < 10) {
        const Named place = Place(true);
        Line("store ", place.label, ", ", Operand(place.type));
      } else if (choice == 10) {
        const Type type = Among(choices_.Chance(20) ? floats_ : integers_);
        variables_.push_back({Emit("var ", Operand(type)), type});
      } else if (choice == 11) {
        const std::string whole = Emit("load ", Root(false));
        Line("store ", Root(true), ", ", whole);
      } else if (choice == 12) {
        Line("if ", Condition(1), " {");
        Block(depth - 1);
        Line("} else {");
        Block(depth - 1);
        Line("}");
      } else {
        Loop(depth - 1);
      }
    }
  }

  Choices& choices_;
  // Whether an index may be out of bounds.
  bool may_stray_ = choices_.Chance(25);
  std::vector<Scalar> integers_;
  std::vector<Scalar> floats_;
  std::vector<Member> members_;
  std::string text_;
  uint32_t labels_ = 0;
  // Those in scope.
  std::vector<Named> values_;
  std::vector<Named> variables_;
  // What the function takes and gives, once it is declared.
  Type callable_ = {Scalar::kNone};
};

}  // namespace

std::string GenerateNumberProgram(Choices& choices, ir::CapabilitySet allowed) {
  return NumberGenerator(choices, allowed).Program();
}

}  // namespace woad::fuzz
