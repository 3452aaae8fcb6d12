#include "ir/parse_block.h"

#include <vector>

#include "ir/barrier.h"
#include "ir/overloads.h"
#include "ir/resources.h"
#include "ir/result_type.h"
#include "ir/text_form.h"

namespace woad::ir {

constexpr uint32_t kDeepestBlock = 512;

void BlockParser::Parse(BlockId block) {
  if (++depth_ > kDeepestBlock) in_.Fail("blocks nest too deeply");
  in_.Expect("{");
  b_.In(block, [&] {
    for (in_.SkipLineBreaks(); !in_.failed() && !in_.Accept("}"); in_.SkipLineBreaks()) {
      ParseNested(ParseInstruction());
    }
  });
  --depth_;
}

Op BlockParser::ParseOp() {
  for (const Op op : kEnumerators<Op>) {
    if (!Has(op, kIsOutsideBlocks) && in_.Accept(Info(op).spelling)) return op;
  }
  in_.Unexpected();
  return Op::kUnreachable;
}

uint32_t BlockParser::ParseIntrinsic() {
  if (intrinsics_.name == nullptr) return in_.TakeCount();
  const std::string name = NameOfLabel(in_.Take());
  for (uint32_t i = 0; i < intrinsics_.count; ++i) {
    if (intrinsics_.name(i) == name) return i;
  }
  in_.Fail("there is no intrinsic '", name, '\'');
  return 0;
}

uint32_t BlockParser::PackSwizzle(std::string_view letters) {
  if (letters.size() < 2 || letters.size() > 4 ||
      letters.find_first_not_of("xyzw") != std::string_view::npos) {
    in_.Fail("a swizzle is two to four of x, y, z and w");
    return 0;
  }
  uint32_t packed = 0;
  for (size_t i = 0; i < letters.size(); ++i) {
    packed |= static_cast<uint32_t>(std::string_view("xyzw").find(letters[i])) << (2 * i);
  }
  return packed;
}

uint32_t BlockParser::ParseBit(std::span<const std::string_view> spellings) {
  const uint32_t bit = BitNamed(spellings, in_.Peek());
  if (bit == 0) in_.Unexpected();
  in_.Take();
  return bit;
}

uint32_t BlockParser::ParseBarrier() {
  const auto visibility = in_.TakeSpelling<Scope>();
  uint8_t memory = 0;
  while (in_.Accept(",")) memory |= ParseBit(kMemoryClassSpellings);
  return BarrierImmediate(visibility, memory);
}

uint16_t BlockParser::ParseFlags() {
  uint16_t flags = 0;
  while (in_.Accept("@")) flags |= ParseBit(kFlagSpellings);
  m_.may_be_precise |= (flags & kPrecise) != 0;
  m_.may_be_relaxed |= (flags & kRelaxedPrecision) != 0;
  return flags;
}

Value BlockParser::ParseInstruction() {
  const std::string_view label = in_.Peek().starts_with('%') ? in_.Take() : "";
  if (!label.empty()) in_.Expect("=");
  const Op op = ParseOp();
  TypeId type;
  if (in_.Accept("<")) {
    type = operands_.ParseType();
    if (op == Op::kVar && m_[type].Is(TypeKind::kPointer)) in_.Fail("a var cannot hold a pointer");
    if (op == Op::kVar && !in_.failed()) type = m_.types.Pointer(AddressSpace::kFunction, type);
    in_.Expect(">");
  }
  const std::string_view letters = op == Op::kSwizzle ? in_.Take() : "";
  uint32_t immediate = 0;
  if (op == Op::kLet || op == Op::kVar) immediate = m_.AddName(operands_.NameAfterSigil(label));
  if (op == Op::kCall) immediate = operands_.ParseCallee().index;
  if (op == Op::kIntrinsic) immediate = ParseIntrinsic();
  if (op == Op::kSwizzle) immediate = PackSwizzle(letters);
  if (HasBarrierImmediate(op)) immediate = ParseBarrier();
  if (op == Op::kDevicePointer && in_.Accept("(")) {
    DeviceAccess access{in_.TakeCount()};
    if (access.alignment > UINT16_MAX) in_.Fail("the alignment is too large");
    while (!in_.failed() && !in_.Accept(")")) access.qualifiers |= ParseBit(kQualifierSpellings);
    immediate = access.immediate();
  }
  if (Has(op, kTexture) && in_.Accept("(")) {
    while (!in_.failed() && !in_.Accept(")")) immediate |= ParseBit(kRoleNames);
    m_.may_list_roles = true;
  }
  const bool has_operands =
      op != Op::kLoop && std::string_view("\n;{}@").find(in_.Peek()) == std::string_view::npos;
  const std::vector<Value> args = has_operands ? operands_.ParseOperands() : std::vector<Value>();
  const uint16_t flags = ParseFlags();
  if (in_.failed()) return {};

  const Value value = b_.Emit(op, type, std::span(args), immediate, flags);
  if (!type) type = ImpliedTypeOf(m_, m_[value]).Make(m_.types);
  if (!type && op == Op::kSwizzle && has_operands && m_.TypeOf(args[0]).Is(TypeKind::kVector)) {
    type = VectorOf(m_.TypeOf(args[0]).scalar, static_cast<uint32_t>(letters.size()));
  }
  if (!type) in_.Fail("the operands of this '", Info(op).spelling, "' imply no type");
  m_[value].type = type;
  if (!label.empty()) operands_.Define(operands_.locals, label, value);
  return in_.failed() ? Value{} : value;
}

Inst BlockParser::AddBlocks(Value value, uint32_t count) {
  m_[value].immediate = m_.AddBlocks(count).index;
  m_[value].block_count = static_cast<uint16_t>(count);
  return m_[value];
}

void BlockParser::ParseNested(Value value) {
  if (m_[value].Is(Op::kIf)) {
    const Inst inst = AddBlocks(value, 2);
    Parse(inst.then_block());
    if (in_.Accept("else")) Parse(inst.else_block());
  } else if (m_[value].Is(Op::kLoop)) {
    const Inst inst = AddBlocks(value, 3);
    if (in_.Accept("init")) Parse(inst.initializer());
    in_.Accept("body");
    Parse(inst.body());
    if (in_.Accept("continuing")) Parse(inst.continuing());
  } else if (m_[value].Is(Op::kSwitch)) {
    ParseCases(value);
  }
}

void BlockParser::ParseCases(Value value) {
  // A switch's blocks need consecutive ids, and their number is known only at the end.
  std::vector<BlockId> cases;
  in_.Expect("{");
  for (in_.SkipLineBreaks(); !in_.failed() && !in_.Accept("}"); in_.SkipLineBreaks()) {
    if (cases.size() == UINT16_MAX) return in_.Fail("too many cases");
    const BlockId id = cases.emplace_back(m_.AddBlocks(1));
    std::vector<Value> selectors;
    if (in_.Peek() != "default") in_.Expect("case");
    do {
      if (in_.Accept("default")) {
        m_[id].is_default = true;
      } else {
        selectors.push_back(operands_.ParseOperand());
      }
    } while (in_.Accept(","));
    m_[id].selectors = m_.arena.Copy<Value>(selectors);
    Parse(id);
  }
  const Inst inst = AddBlocks(value, static_cast<uint32_t>(cases.size()));
  for (uint32_t i = 0; i < cases.size(); ++i) std::swap(m_[inst.block(i)], m_[cases[i]]);
}

}  // namespace woad::ir
