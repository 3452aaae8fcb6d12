#include "hlsl_stand_in/mend.h"

#include <regex>
#include <spirv/unified1/spirv.hpp11>

namespace woad::test {
namespace {

// glslang would number the inputs and outputs in their order, whatever their semantics.
std::string LocateBySemantics(const std::string& text) {
  static const std::regex member(R"(\n  (.* : TEXCOORD(\d+);))");
  return std::regex_replace(text, member, "\n  [[vk::location($2)]] $1");
}

// glslang cannot cast 0 to an array, but it fills a short list with zeros.
std::string ListZeroArrays(const std::string& text) {
  static const std::regex cast(R"(\(\w+(\[\d+\])+\)0)");
  return std::regex_replace(text, cast, "{}");
}

// HLSL zeroes a static variable that has no initializer, and glslang does not.
std::string ZeroStatics(const std::string& text) {
  static const std::regex uninitialized(R"(\b(static [^=;]*);)");
  return std::regex_replace(text, uninitialized, "$1 = {};");
}

// glslang gives the size of a ByteAddressBuffer in words.
std::string MeasureBuffersInBytes(std::string text) {
  static const std::regex buffer(R"(ByteAddressBuffer (\w+) :)");
  const std::string declarations = text;
  for (std::sregex_iterator it(declarations.begin(), declarations.end(), buffer), end; it != end;
       ++it) {
    const std::regex query(" " + it->str(1) + R"(\.GetDimensions\((\w+)\);)");
    text = std::regex_replace(text, query, "$& $1 *= 4u;");
  }
  return text;
}

void MendInstruction(std::vector<uint32_t>& words) {
  const auto op = static_cast<spv::Op>(words[0] & spv::OpCodeMask);
  // A GatherCmp without an offset gets its reference a second time, as a bias.
  constexpr size_t kImageOperands = 6;
  if (op == spv::Op::OpImageDrefGather && words.size() > kImageOperands &&
      words[kImageOperands] == static_cast<uint32_t>(spv::ImageOperandsMask::Bias)) {
    words.resize(kImageOperands);
    words[0] = kImageOperands << spv::WordCountShift | static_cast<uint32_t>(op);
  }
  // WavePrefixSum and WavePrefixProduct include their own lane. HLSL has no inclusive scan.
  constexpr size_t kGroupOperation = 4;
  const bool arithmetic =
      op == spv::Op::OpGroupNonUniformIAdd || op == spv::Op::OpGroupNonUniformFAdd ||
      op == spv::Op::OpGroupNonUniformIMul || op == spv::Op::OpGroupNonUniformFMul;
  if (arithmetic &&
      words[kGroupOperation] == static_cast<uint32_t>(spv::GroupOperation::InclusiveScan)) {
    words[kGroupOperation] = static_cast<uint32_t>(spv::GroupOperation::ExclusiveScan);
  }
}

}  // namespace

// glslang predates the first three, which came with HLSL 2021, and its ldexp is invalid SPIR-V.
const char kGlslangPreamble[] = R"(
#define select(condition, yes, no) ((condition) ? (yes) : (no))
#define and(a, b) ((a) && (b))
#define or(a, b) ((a) || (b))
#define ldexp(x, exponent) ((x) * exp2(exponent))
)";

std::string RespellForGlslang(const std::string& hlsl) {
  return MeasureBuffersInBytes(ZeroStatics(ListZeroArrays(LocateBySemantics(hlsl))));
}

std::vector<uint32_t> MendGlslangSpirv(const std::vector<uint32_t>& words) {
  constexpr int kHeaderWords = 5;
  auto next = words.begin() + kHeaderWords;
  std::vector<uint32_t> mended(words.begin(), next);
  while (next != words.end()) {
    std::vector<uint32_t> instruction(next, next + (*next >> spv::WordCountShift));
    next += std::ssize(instruction);
    MendInstruction(instruction);
    mended.insert(mended.end(), instruction.begin(), instruction.end());
  }
  return mended;
}

}  // namespace woad::test
