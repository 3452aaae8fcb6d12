#include "mutators.h"

#include <cctype>
#include <cstring>
#include <iterator>
#include <random>
#include <string_view>
#include <vector>

namespace woad::fuzz {
namespace {

constexpr size_t kHeaderWords = 5;
constexpr size_t kBoundWord = 3;

constexpr std::string_view kEdgeNumbers[] = {
    "0",     "1",          "2",          "3",           "4",    "31",    "32", "255",
    "65536", "2147483647", "2147483648", "4294967295u", "1e38", "1e-45", "0u", "0.0"};
constexpr uint32_t kEdgeWords[] = {0,     1,          2,          3,          4,         32,
                                   65536, 0x7F800000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};

struct Range {
  size_t begin;
  size_t size;
};

class Random {
 public:
  explicit Random(uint32_t seed) : engine_(seed) {}

  size_t Below(size_t bound) { return engine_() % bound; }
  template <typename Items>
  auto Pick(const Items& items) {
    return items[Below(std::size(items))];
  }

 private:
  std::minstd_rand engine_;
};

template <typename IsInside>
std::vector<Range> Runs(std::string_view text, IsInside is_inside) {
  std::vector<Range> runs;
  for (size_t at = 0; at < text.size(); ++at) {
    const size_t begin = at;
    while (at < text.size() && is_inside(static_cast<unsigned char>(text[at]))) ++at;
    if (at != begin) runs.push_back({begin, at - begin});
  }
  return runs;
}

void MutateLine(std::string& text, Random& random) {
  const std::vector<Range> lines = Runs(text, [](int c) { return c != '\n'; });
  if (lines.empty()) return;
  const Range line = random.Pick(lines);
  if (random.Below(2) == 0) {
    text.erase(line.begin, line.size + 1);
  } else {
    text.insert(random.Pick(lines).begin, text.substr(line.begin, line.size) + '\n');
  }
}

void MutateWord(std::string& text, Random& random) {
  const std::vector<Range> words =
      Runs(text, [](int c) { return std::isalnum(c) != 0 || c == '_'; });
  if (words.empty()) return;
  const Range word = random.Pick(words);
  if (text[word.begin] <= '9') {
    text.replace(word.begin, word.size, random.Pick(kEdgeNumbers));
    return;
  }
  // Words that the same character follows tend to have the same role.
  const auto after = [&](Range range) { return text[range.begin + range.size]; };
  Range other = random.Pick(words);
  for (int tries = 0; tries < 20 && after(other) != after(word); ++tries)
    other = random.Pick(words);
  text.replace(word.begin, word.size, text.substr(other.begin, other.size));
}

std::vector<Range> Instructions(const std::vector<uint32_t>& words) {
  std::vector<Range> instructions;
  for (size_t at = kHeaderWords; at < words.size(); at += instructions.back().size) {
    const size_t size = words[at] >> 16;
    if (size == 0 || size > words.size() - at) break;
    instructions.push_back({at, size});
  }
  return instructions;
}

void MutateInstruction(std::vector<uint32_t>& words, Range inst, Range other, Random& random) {
  const auto at = [&](size_t index) { return words.begin() + static_cast<ptrdiff_t>(index); };
  const size_t operand = inst.size == 1 ? 0 : 1 + random.Below(inst.size - 1);
  uint32_t& word = words[inst.begin + operand];
  switch (random.Below(8)) {
    case 0:
      words.erase(at(inst.begin), at(inst.begin + inst.size));
      return;
    case 1: {
      std::vector<uint32_t> copy(at(inst.begin), at(inst.begin + inst.size));
      // Most instructions have their result here.
      if (copy.size() > 3) copy[2] = words[kBoundWord]++;
      words.insert(at(other.begin), copy.begin(), copy.end());
      return;
    }
    case 2:
      words[inst.begin] += static_cast<uint32_t>(random.Below(17)) - 8;
      return;
    case 3:
      word = random.Pick(kEdgeWords);
      return;
    case 4:
      word += static_cast<uint32_t>(random.Below(9)) - 4;
      return;
    default:
      if (operand < other.size) word = words[other.begin + operand];
  }
}

}  // namespace

void MutateText(std::string& text, uint32_t seed) {
  Random random(seed);
  random.Below(3) == 0 ? MutateLine(text, random) : MutateWord(text, random);
}

void MutateSpirv(std::string& bytes, uint32_t seed) {
  if (bytes.size() <= kHeaderWords * 4) return;
  std::vector<uint32_t> words(bytes.size() / 4);
  std::memcpy(words.data(), bytes.data(), words.size() * 4);
  const std::vector<Range> instructions = Instructions(words);
  if (instructions.empty()) return;
  Random random(seed);
  const Range inst = random.Pick(instructions);
  Range other = random.Pick(instructions);
  for (size_t tries = random.Below(30); tries > 0 && words[other.begin] != words[inst.begin];
       --tries) {
    other = random.Pick(instructions);
  }
  MutateInstruction(words, inst, other, random);
  bytes.assign(reinterpret_cast<const char*>(words.data()), words.size() * 4);
}

}  // namespace woad::fuzz
