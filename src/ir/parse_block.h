// The part of the IR's parser that reads instructions.
#pragma once

#include <cstdint>
#include <string_view>

#include "ir/builder.h"
#include "ir/parse.h"
#include "ir/parse_operand.h"
#include "ir/text_scanner.h"

namespace woad::ir {

class BlockParser {
 public:
  BlockParser(Module& m, TextScanner& in, OperandParser& operands, IntrinsicNames intrinsics)
      : m_(m), in_(in), operands_(operands), b_(m), intrinsics_(intrinsics) {}

  // From `{` to `}`.
  void Parse(BlockId block);

 private:
  // All but its blocks. None after an error.
  Value ParseInstruction();
  Op ParseOp();
  uint32_t ParseIntrinsic();
  uint32_t PackSwizzle(std::string_view letters);
  uint32_t ParseBit(std::span<const std::string_view> spellings);
  uint32_t ParseBarrier();
  uint16_t ParseFlags();
  void ParseNested(Value value);
  void ParseCases(Value value);
  Inst AddBlocks(Value value, uint32_t count);

  Module& m_;
  TextScanner& in_;
  OperandParser& operands_;
  Builder b_;
  IntrinsicNames intrinsics_;
  uint32_t depth_ = 0;
};

}  // namespace woad::ir
