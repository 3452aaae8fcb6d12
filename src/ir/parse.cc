#include "ir/parse.h"

#include <algorithm>
#include <map>
#include <vector>

#include "ir/builder.h"
#include "ir/parse_block.h"
#include "ir/parse_operand.h"
#include "ir/static_uses.h"
#include "ir/text_form.h"
#include "ir/text_scanner.h"

namespace woad::ir {
namespace {

class Parser {
 public:
  Parser(Module& m, std::string_view text, IntrinsicNames intrinsics)
      : m_(m), in_(text), operands_(m, in_), blocks_(m, in_, operands_, intrinsics) {}

  // Function bodies come last, so that they can name any declaration.
  const std::string& Run() {
    for (in_.SkipLineBreaks(); !in_.Peek().empty(); in_.SkipLineBreaks()) {
      operands_.locals.clear();
      ParseDeclaration();
    }
    for (Body& body : bodies_) {
      operands_.locals = std::move(body.params);
      in_.Seek(body.position);
      blocks_.Parse(m_[body.function].body);
    }
    if (!in_.failed()) DeriveStaticUses(m_);
    for (const auto& [static_uses, position] : extra_uses_) {
      in_.Seek(position);
      ParseStaticUses(*static_uses);
    }
    return in_.error();
  }

 private:
  struct Body {
    FunctionId function;
    size_t position;
    std::map<std::string_view, Value> params;
  };

  std::string_view TakeLabel(char sigil) {
    if (!in_.Peek().starts_with(sigil)) in_.Fail("expected a name that starts with ", sigil);
    return in_.Take();
  }

  void SkipBrackets(std::string_view open, std::string_view close) {
    in_.Expect(open);
    for (size_t depth = 1; depth != 0 && !in_.failed();) {
      if (in_.Peek().empty()) in_.Expect(close);
      const std::string_view token = in_.Take();
      if (token == open) ++depth;
      if (token == close) --depth;
    }
  }

  void ParseDeclaration() {
    if (in_.Accept("enable")) {
      m_.enabled.Add(in_.TakeSpelling<Feature>());
    } else if (in_.Accept("uniformity_checked")) {
      m_.uniformity_checked = true;
    } else if (in_.Accept("struct")) {
      ParseStruct();
    } else if (in_.Accept("const")) {
      const std::string_view label = TakeLabel('%');
      in_.Expect("=");
      operands_.Define(operands_.globals, label, operands_.ParseOperand());
    } else if (in_.Peek() == "var" || in_.Peek() == "override") {
      ParseGlobal();
    } else if (in_.Accept("fn")) {
      ParseFunction();
    } else {
      in_.Unexpected();
    }
  }

  // `other(name)` reads the arguments of any other attribute that it knows, or returns false.
  template <typename Other>
  void ParseAttributes(IoAttributes& io, Other other) {
    while (in_.Accept("@")) {
      const std::string_view name = in_.Take();
      const bool has_arguments = in_.Accept("(");
      if (!ParseIoAttribute(name, io) && !other(name)) in_.Fail("unexpected attribute @", name);
      if (has_arguments) in_.Expect(")");
    }
  }

  bool ParseIoAttribute(std::string_view name, IoAttributes& io) {
    if (name == "location") {
      io.location = in_.TakeCount();
    } else if (name == "blend_src") {
      io.blend_src = static_cast<int8_t>(in_.TakeCount());
    } else if (name == "builtin") {
      io.builtin = in_.TakeSpelling<BuiltinValue>();
    } else if (name == "interpolate") {
      io.interpolation = in_.TakeSpelling<Interpolation>();
    } else if (name == "sampling") {
      io.sampling = in_.TakeSpelling<Sampling>();
    } else if (name == "depth") {
      io.depth_mode = in_.TakeSpelling<DepthMode>();
    } else if (name == "invariant") {
      io.invariant = true;
    } else if (name == "relaxed_io") {
      io.relaxed_precision = m_.may_be_relaxed = true;
    } else if (name == "follows_sample") {
      io.follows_sample = true;
    } else if (name == "arrayed" || name == "per_patch" || name == "per_primitive") {
      (name == "arrayed"     ? io.arrayed
       : name == "per_patch" ? io.per_patch
                             : io.per_primitive) = true;
    } else if (name == "stream") {
      io.stream = static_cast<uint8_t>(in_.TakeCount());
    } else if (name == "xfb") {
      io.xfb_buffer = static_cast<int8_t>(in_.TakeCount());
      for (uint16_t* bytes : {&io.xfb_offset, &io.xfb_stride}) {
        in_.Expect(",");
        *bytes = static_cast<uint16_t>(in_.TakeCount());
      }
    } else {
      return false;
    }
    return true;
  }

  bool ParseHint(std::string_view name, uint16_t& flags, uint16_t allowed) {
    const uint32_t flag = BitNamed(kFlagSpellings, name) & allowed;
    flags |= flag;
    m_.may_be_relaxed |= flag == kRelaxedPrecision;
    return flag != 0;
  }

  void ParseStruct() {
    const std::string_view label = TakeLabel('$');
    uint32_t size = 0;
    uint32_t align = 0;
    IoAttributes unused;
    ParseAttributes(unused, [&](std::string_view name) {
      if (name != "size" && name != "align") return false;
      (name == "size" ? size : align) = in_.TakeCount();
      return true;
    });
    in_.Expect("{");
    std::vector<Member> members;
    uint64_t end = 0;
    uint32_t natural_align = 1;
    for (in_.SkipLineBreaks(); !in_.failed() && !in_.Accept("}"); in_.SkipLineBreaks()) {
      Member& member = members.emplace_back();
      member.name = operands_.Name(in_.Take());
      in_.Expect(":");
      member.type = operands_.ParseType();
      const Type part = m_[member.type];
      if (part.align == 0) return in_.Fail("a member cannot have this type");
      member.offset = static_cast<uint32_t>(RoundUp(end, part.align));
      ParseAttributes(member.io, [&](std::string_view name) {
        if (name == "offset") member.offset = in_.TakeCount();
        return name == "offset";
      });
      end = uint64_t{member.offset} + part.size;
      natural_align = std::max(natural_align, part.align);
      in_.Accept(",");
    }
    if (members.empty()) return in_.Fail("a struct needs a member");
    if (align == 0) align = natural_align;
    if (size == 0)
      size = static_cast<uint32_t>(std::min<uint64_t>(RoundUp(end, align), UINT32_MAX));
    const TypeId type = m_.types.Struct(operands_.NameAfterSigil(label), members, size, align);
    operands_.Define(operands_.structs, label, operands_.Bounded(type));
  }

  void ParseGlobal() {
    const bool is_variable = in_.Take() == "var";
    AddressSpace space = AddressSpace::kNone;
    Access access = Access::kNone;
    if (is_variable) {
      in_.Expect("<");
      space = in_.TakeSpelling<AddressSpace>();
      access = in_.Accept(",") ? in_.TakeSpelling<Access>() : DefaultAccess(space);
      in_.Expect(">");
    }
    const std::string_view label = TakeLabel('%');
    const std::string_view name = operands_.NameAfterSigil(label);
    in_.Expect(":");
    const TypeId type = operands_.ParseType();
    if (m_[type].Is(TypeKind::kPointer)) return in_.Fail("a global cannot hold a pointer");
    Global& global = m_[is_variable ? m_.AddVariable(name, m_.types.Pointer(space, type, access))
                                    : m_.AddOverride(name, type)];
    const Value initializer = in_.Accept("=") ? operands_.ParseOperand() : Value{};
    const bool uses_follow = ParseGlobalAttributes(global);
    if (is_variable) {
      global.initializer = initializer;
    } else if (initializer) {
      global.default_value = m_.AddBlocks(1);
      Builder(m_, global.default_value).Yield(initializer);
    } else if (in_.Peek() == "{") {
      global.default_value = m_.AddBlocks(1);
      blocks_.Parse(global.default_value);
    }
    if (uses_follow || in_.Accept("@")) DeferStaticUses(global.static_uses);
    operands_.Define(operands_.globals, label, global.value);
  }

  // Returns whether it stopped just after the `@` of `@static_uses`.
  bool ParseGlobalAttributes(Global& global) {
    while (in_.Accept("@")) {
      if (in_.Peek() == "static_uses") return true;
      const std::string_view name = in_.Take();
      const bool has_arguments = in_.Accept("(");
      if (name == "id") {
        global.override_id = in_.TakeCount();
      } else if (name == "attachment") {
        global.attachment_index = in_.TakeCount();
      } else if (name == "binding") {
        global.has_binding = true;
        global.binding.group = in_.TakeCount();
        in_.Expect(",");
        global.binding.binding = in_.TakeCount();
      } else if (const uint32_t qualifier = BitNamed(kQualifierSpellings, name)) {
        global.qualifiers |= qualifier;
      } else if (!ParseIoAttribute(name, global.io) &&
                 !ParseHint(name, m_[global.value].flags, kRelaxedPrecision)) {
        in_.Fail("unexpected attribute @", name);
      }
      if (has_arguments) in_.Expect(")");
    }
    return false;
  }

  void DeferStaticUses(StaticUses& static_uses) {
    in_.Expect("static_uses");
    extra_uses_.emplace_back(&static_uses, in_.position());
    SkipBrackets("(", ")");
  }

  void ParseStaticUses(StaticUses& static_uses) {
    std::vector<GlobalId> globals(static_uses.globals.begin(), static_uses.globals.end());
    std::vector<FunctionId> functions(static_uses.functions.begin(), static_uses.functions.end());
    operands_.locals.clear();
    in_.Expect("(");
    do {
      if (!in_.Peek().starts_with('%')) {
        functions.push_back(operands_.ParseCallee());
        continue;
      }
      const Inst inst = m_[operands_.ParseOperand()];
      if (IsConstant(inst.op)) in_.Fail("only a variable, override or function can be used");
      globals.push_back(inst.global());
    } while (in_.Accept(","));
    in_.Expect(")");
    static_uses = {m_.arena.Copy<GlobalId>(globals), m_.arena.Copy<FunctionId>(functions)};
  }

  void ParseFunction() {
    const std::string_view label = in_.Take();
    const FunctionId id = m_.AddFunction(operands_.Name(label), kVoid);
    operands_.Define(operands_.functions, label, id);
    Function& function = m_[id];
    std::vector<Value> params;
    std::vector<IoAttributes> param_io;
    in_.Expect("(");
    for (in_.SkipLineBreaks(); !in_.failed() && !in_.Accept(")"); in_.SkipLineBreaks()) {
      const std::string_view param = TakeLabel('%');
      in_.Expect(":");
      const TypeId type = operands_.ParseType();
      params.push_back(m_.MakeParam(operands_.NameAfterSigil(param), type));
      operands_.Define(operands_.locals, param, params.back());
      ParseAttributes(param_io.emplace_back(), [&](std::string_view name) {
        return ParseHint(name, m_[params.back()].flags, kRelaxedPrecision);
      });
      in_.Accept(",");
    }
    if (in_.Accept("->")) function.return_type = operands_.ParseType();
    ParseAttributes(function.return_io,
                    [&](std::string_view name) { return ParseStageAttribute(name, function); });
    function.params = m_.arena.Copy<Value>(params);
    if (function.is_entry_point()) function.param_io = m_.arena.Copy<IoAttributes>(param_io);
    for (Value& size : function.workgroup_size) {
      if (!size && HasWorkgroups(function.stage)) size = m_.U32(1);
    }
    bodies_.push_back({id, in_.position(), std::move(operands_.locals)});
    SkipBrackets("{", "}");
    if (in_.Accept("@")) DeferStaticUses(function.static_uses);
  }

  bool ParseStageAttribute(std::string_view name, Function& function) {
    for (const auto& [spelling, member] : kStageCounts) {
      if (name != spelling) continue;
      function.*member = in_.TakeCount();
      return true;
    }
    if (const std::optional<Stage> stage = ParseSpelling<Stage>(name)) {
      function.stage = *stage;
    } else if (const std::optional<ExecutionMode> mode = ParseSpelling<ExecutionMode>(name)) {
      function.modes.Add(*mode);
    } else if (name == "subgroup_size") {
      function.subgroup_size = operands_.ParseOperand();
    } else if (name == "workgroup_size") {
      const std::vector<Value> sizes = operands_.ParseOperands();
      if (sizes.size() > function.workgroup_size.size()) return false;
      std::copy(sizes.begin(), sizes.end(), function.workgroup_size.begin());
    } else {
      return ParseHint(name, function.flags, kFlatten | kDontFlatten | kRelaxedPrecision);
    }
    return true;
  }

  Module& m_;
  TextScanner in_;
  OperandParser operands_;
  BlockParser blocks_;
  std::vector<Body> bodies_;
  std::vector<std::pair<StaticUses*, size_t>> extra_uses_;
};

}  // namespace

std::unique_ptr<Module> Parse(std::string_view text, std::string& error,
                              IntrinsicNames intrinsics) {
  auto module = std::make_unique<Module>();
  module->intrinsic_name = intrinsics.name;
  error = Parser(*module, text, intrinsics).Run();
  if (!error.empty()) return nullptr;
  return module;
}

}  // namespace woad::ir
