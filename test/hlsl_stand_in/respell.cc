#include "hlsl_stand_in/respell.h"

#include <regex>

namespace woad::test {
namespace {

// glslang would number the inputs and outputs in their order, whatever their semantics.
std::string LocateBySemantics(const std::string& text) {
  static const std::regex declaration(R"(\n( +)(.* : TEXCOORD(\d+)))");
  return std::regex_replace(text, declaration, "\n$1[[vk::location($3)]] $2");
}

// As a parameter, SV_Coverage reads as 0 in glslang unless it is an array, as it is in SPIR-V.
std::string IndexCoverageParameter(const std::string& text) {
  static const std::regex parameter(R"(uint (\w+) : SV_Coverage[,)])");
  std::smatch match;
  if (!std::regex_search(text, match, parameter)) return text;
  const std::regex use("\\b" + match.str(1) + "\\b");
  return std::string(text.begin(), match[1].second) + "[1]" +
         std::regex_replace(std::string(match[1].second, text.end()), use, "$&[0]");
}

// glslang cannot cast 0 to an array, but it fills a short list with zeros.
std::string ListZeroArrays(const std::string& text) {
  static const std::regex cast(R"(\(\w+(\[\d+\])+\)0)");
  return std::regex_replace(text, cast, "{}");
}

// glslang leaves most of a constant matrix uninitialized if it is cast from a scalar.
std::string ListZeroMatrices(const std::string& text) {
  static const std::regex cast(R"(\((float(\d)x(\d))\)0\b(?!\.))");
  std::string listed;
  auto rest = text.begin();
  for (std::sregex_iterator it(text.begin(), text.end(), cast), end; it != end; ++it) {
    listed.append(rest, (*it)[0].first).append(it->format("$1(0"));
    for (int i = std::stoi(it->str(2)) * std::stoi(it->str(3)); i > 1; --i) listed += ", 0";
    listed += ')';
    rest = (*it)[0].second;
  }
  return listed.append(rest, text.end());
}

// HLSL zeroes a static variable that has no initializer, and glslang does not.
std::string ZeroStatics(const std::string& text) {
  static const std::regex uninitialized(R"(\b(static [^=;]*);)");
  return std::regex_replace(text, uninitialized, "$1 = {};");
}

// glslang 16 folds asint and asuint of an integer constant as if it were a float.
std::string ConvertIntegerConstants(const std::string& text) {
  static const std::regex bitcast(R"(\bas(u?int)\((\d+u|u?int(\d?)\([-\du, ]+\))\))");
  return std::regex_replace(text, bitcast, "$1$3($2)");
}

// glslang gives the size of a ByteAddressBuffer in words.
std::string MeasureBuffersInBytes(const std::string& text) {
  static const std::regex buffer(R"(ByteAddressBuffer (\w+) :)");
  std::string measured = text;
  for (std::sregex_iterator it(text.begin(), text.end(), buffer), end; it != end; ++it) {
    const std::regex query(it->format(R"( $1\.GetDimensions\((\w+)\);)"));
    measured = std::regex_replace(measured, query, "$& $1 *= 4u;");
  }
  return measured;
}

}  // namespace

// glslang predates the first three, which came with HLSL 2021, and its ldexp is invalid SPIR-V.
const char kGlslangPreamble[] = R"(
#define select(condition, yes, no) ((condition) ? (yes) : (no))
#define and(a, b) ((a) && (b))
#define or(a, b) ((a) || (b))
#define ldexp(x, exponent) ((x) * exp2(exponent))
)";

std::string RespellForGlslang(std::string hlsl) {
  for (const auto respell :
       {LocateBySemantics, IndexCoverageParameter, ListZeroArrays, ListZeroMatrices, ZeroStatics,
        ConvertIntegerConstants, MeasureBuffersInBytes}) {
    hlsl = respell(hlsl);
  }
  return hlsl;
}

}  // namespace woad::test
